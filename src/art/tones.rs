//! The contrast that lets a few weights of wall show a picture. A tone is from 0 for white to 1 for black. Formats freeze this.

use crate::basics::bitmap::Bitmap;

/// This share of the pixels at each end of the scale is made fully light or fully dark.
const CLIPPED: f32 = 0.03;
/// Walls have few tones, so features are strengthened: against what lies within so many pixels, and by so much.
const SHARPENING: [(usize, f32); 2] = [(3, 0.5), (12, 0.5)];
/// How steep the curve of contrast is, and how dark the middle tone of the subject becomes.
const CONTRAST: f32 = 1.6;
const MIDDLE: f32 = 0.42;
/// Where this share of the picture is white, the subject is darker, to stand out from it.
const MUCH_WHITE: f32 = 0.25;
const MIDDLE_ON_WHITE: f32 = 0.62;
/// A subject that is this much lighter than its ground gets a dark one, and then has this darkest tone and, like a face, this middle one.
const CLEARLY_LIGHTER: f32 = 0.15;
const DARKEST_ON_DARK: f32 = 0.6;
const LIGHT_MIDDLE: f32 = 0.3;
/// A subject with this share of skin is taken for a face.
const SKIN_IN_FACE: f32 = 0.35;
/// Within so many pixels of the ground, a subject keeps this far from the ground's tone, so that its outline is whole.
const OUTLINE: f32 = 3.0;
const FROM_GROUND: f32 = 0.85;

/// The lightest, the middle and the darkest of some tones, but for a few at each end.
fn spread(tones: impl Iterator<Item = f32>) -> Option<[f32; 3]> {
    let mut all: Vec<f32> = tones.collect();
    all.sort_by(f32::total_cmp);
    (!all.is_empty())
        .then(|| [CLIPPED, 0.5, 1.0 - CLIPPED].map(|share| all[(share * all.len() as f32) as usize]))
}

/// The lightest and the darkest, but for a few.
pub fn range(tones: &Bitmap<f32>) -> [f32; 2] {
    let [light, _, dark] = spread(tones.pixels.iter().copied()).unwrap_or_default();
    [light, dark]
}

/// The mean of the square that reaches so many pixels each way.
pub fn blurred(tones: &Bitmap<f32>, reach: usize) -> Bitmap<f32> {
    let (width, height) = (tones.width, tones.height);
    let mean = |middle: usize, side: usize, tone: &dyn Fn(usize) -> f32| {
        let span = middle.saturating_sub(reach)..side.min(middle + reach + 1);
        span.clone().map(tone).sum::<f32>() / span.len() as f32
    };
    let across = Bitmap::from_fn(width, height, |x, y| mean(x, width, &|x| tones[y * width + x]));
    Bitmap::from_fn(width, height, |x, y| mean(y, height, &|y| across[y * width + x]))
}

fn stretched(tones: &Bitmap<f32>, [light, dark]: [f32; 2]) -> Bitmap<f32> {
    tones.map(|tone| ((tone - light) / (dark - light).max(f32::EPSILON)).clamp(0.0, 1.0))
}

/// With its `middle` tone moved to the `wanted` one, and its features strengthened.
fn sharpened(tones: &Bitmap<f32>, middle: f32, wanted: f32) -> Bitmap<f32> {
    let even = tones.map(|tone| libm::powf(tone, libm::logf(wanted) / libm::logf(middle.clamp(0.25, 0.75))));
    // Finer than a cell, detail would only be noise.
    let even = blurred(&even, 1);
    let around = SHARPENING.map(|(reach, strength)| (blurred(&even, reach), strength));
    even.derive(|pixel| {
        let detail: f32 = around.iter().map(|(mean, strength)| strength * (even[pixel] - mean[pixel])).sum();
        MIDDLE + CONTRAST * (even[pixel] - MIDDLE) + detail
    })
}

fn as_byte(tone: f32) -> u8 {
    (tone * f32::from(u8::MAX)) as u8
}

pub fn with_contrast(tones: &Bitmap<f32>) -> Bitmap<u8> {
    let tones = stretched(tones, range(tones));
    // A plain white or black ground says nothing of the subject's own tones.
    let subject = spread(tones.pixels.iter().copied().filter(|tone| (0.02..0.98).contains(tone)));
    let white = tones.pixels.iter().filter(|&&tone| tone < 0.02).count() as f32;
    let wanted = if white > MUCH_WHITE * tones.pixels.len() as f32 { MIDDLE_ON_WHITE } else { MIDDLE };
    sharpened(&tones, subject.map_or(MIDDLE, |[_, middle, _]| middle), wanted).map(as_byte)
}

/// The subject has the whole scale of tones to itself, and its ground is all white or all black.
pub fn on_plain_ground(tones: &Bitmap<f32>, is_subject: &Bitmap<bool>, is_skin: &Bitmap<bool>) -> Bitmap<u8> {
    let of =
        |side: bool| spread(tones.all().filter(|&pixel| is_subject[pixel] == side).map(|pixel| tones[pixel]));
    let (Some([light, middle, dark]), Some([_, ground, _])) = (of(true), of(false)) else {
        return with_contrast(tones);
    };
    let count = |mask: &Bitmap<bool>| mask.pixels.iter().filter(|&&is_set| is_set).count() as f32;
    let skin = spread(tones.all().filter(|&pixel| is_skin[pixel]).map(|pixel| tones[pixel]))
        .filter(|_| count(is_skin) > SKIN_IN_FACE * count(is_subject));
    // A face is read from dark features on light skin, whatever the clothes.
    let ([light, middle], is_face) =
        (skin.map_or([light, middle], |[light, middle, _]| [light, middle]), skin.is_some());
    // Dark hair would be lost on a dark ground.
    let is_on_dark = !is_face && ground - middle > CLEARLY_LIGHTER;
    let wanted = if is_face || is_on_dark { LIGHT_MIDDLE } else { MIDDLE_ON_WHITE };
    // What lay round it must not count as contrast.
    let alone = stretched(
        &tones.derive(|pixel| if is_subject[pixel] { tones[pixel] } else { middle }),
        [light, dark],
    );
    let own = sharpened(&alone, (middle - light) / (dark - light).max(f32::EPSILON), wanted);
    let depths = is_subject.clearance();
    own.derive(|pixel| {
        as_byte(match (is_subject[pixel], depths[pixel] < OUTLINE, is_on_dark) {
            (false, ..) => f32::from(is_on_dark),
            (true, true, true) => own[pixel].min(1.0 - FROM_GROUND),
            (true, true, false) => own[pixel].max(FROM_GROUND),
            (true, false, true) => own[pixel].min(DARKEST_ON_DARK),
            (true, false, false) => own[pixel],
        })
    })
}
