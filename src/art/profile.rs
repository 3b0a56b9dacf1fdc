//! Pixels from the colour profile that their file holds to sRGB, which everything else assumes.

use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// A profile that moves no colour by more than this, of 255, is one of the many copies of sRGB.
const UNSEEN: u8 = 3;
const TRIED_TONES: [u8; 5] = [10, 70, 128, 190, 245];

/// `None` if the pixels are right as they are. As in a browser, a damaged profile is ignored.
pub fn in_srgb(rgba: &[u8], profile: &[u8]) -> Option<Vec<u8>> {
    let own =
        ColorProfile::new_from_slice(profile).ok().filter(|own| own.color_space == DataColorSpace::Rgb)?;
    let transform = own
        .create_transform_8bit(
            Layout::Rgba,
            &ColorProfile::new_srgb(),
            Layout::Rgba,
            TransformOptions::default(),
        )
        .ok()?;
    let convert = |from: &[u8]| {
        let mut to = vec![0; from.len()];
        transform.transform(from, &mut to).ok().map(|()| to)
    };
    let mut tried = Vec::new();
    for red in TRIED_TONES {
        for green in TRIED_TONES {
            tried.extend(TRIED_TONES.into_iter().flat_map(|blue| [red, green, blue, u8::MAX]));
        }
    }
    let is_srgb =
        convert(&tried)?.iter().zip(&tried).all(|(after, &before)| after.abs_diff(before) <= UNSEEN);
    if is_srgb { None } else { convert(rgba) }
}
