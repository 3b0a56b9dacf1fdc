//! The inks for a colour of the screen. One that a press cannot reach loses strength, and keeps its hue.

use std::sync::OnceLock;

use super::{linear, press};

/// It stays under the strictest printer's limit of 240%.
const MOST_INK: f32 = 2.35;
const BLACK: usize = 3;
/// The table has so many steps from 0 to 1 in each of red, green and blue.
const STEPS: usize = 16;
const NODES: usize = (STEPS + 1) * (STEPS + 1) * (STEPS + 1);
/// How much a wrong hue and a wrong strength count, beside a wrong lightness.
const HUE_WEIGHT: f32 = 12.0;
const CHROMA_WEIGHT: f32 = 1.8;
/// The search starts with steps of this much ink, and ends below the second.
const FIRST_STRIDE: f32 = 0.125;
const LAST_STRIDE: f32 = 0.003;

/// Each entry is searched for when it is first needed, since most books have few colours.
static TABLE: [OnceLock<[f32; 4]>; NODES] = [const { OnceLock::new() }; NODES];

/// Interpolates within a tetrahedron of the table, so that a grey takes only from greys, which are black ink alone.
pub fn inks_for(rgb: [f32; 3]) -> [f32; 4] {
    let scaled = rgb.map(|part| part.clamp(0.0, 1.0) * STEPS as f32);
    let mut node = scaled.map(|part| (part as usize).min(STEPS - 1));
    let beyond = [0, 1, 2].map(|axis| scaled[axis] - node[axis] as f32);
    let mut axes = [0, 1, 2];
    axes.sort_unstable_by(|&a, &b| beyond[b].total_cmp(&beyond[a]));
    let (mut inks, mut left) = ([0.0; 4], 1.0);
    let mut add = |node: [usize; 3], weight: f32| {
        if weight > 0.0 {
            inks.iter_mut().zip(entry(node)).for_each(|(sum, ink)| *sum += weight * ink);
        }
    };
    for axis in axes {
        add(node, left - beyond[axis]);
        left = beyond[axis];
        node[axis] += 1;
    }
    add(node, left);
    inks.map(|ink| ink.min(1.0))
}

fn entry(node: [usize; 3]) -> [f32; 4] {
    let index = node.iter().fold(0, |index, step| index * (STEPS + 1) + step);
    *TABLE[index].get_or_init(|| search(node.map(|step| step as f32 / STEPS as f32)))
}

/// All the grey in a colour goes to black ink, so one of the other three is always left out.
fn search(rgb: [f32; 3]) -> [f32; 4] {
    let wanted = oklab(rgb);
    if rgb[0] == rgb[1] && rgb[1] == rgb[2] {
        return descend(wanted, [0.0, 0.0, 0.0, 1.0 - rgb[0]], &[BLACK]).0;
    }
    let lightest = rgb.into_iter().fold(0.0, f32::max);
    let without = |left_out: usize| {
        let guess = |ink: usize| if ink == left_out { 0.0 } else { 0.65 * (1.0 - rgb[ink] / lightest) };
        let start = [guess(0), guess(1), guess(2), 1.0 - lightest];
        descend(wanted, start, &[(left_out + 1) % 3, (left_out + 2) % 3, BLACK])
    };
    let [first, second, third] = [0, 1, 2].map(without);
    [second, third].into_iter().fold(first, |best, other| if other.1 < best.1 { other } else { best }).0
}

/// Moves the `free` inks, alone and in pairs, for as long as that helps. Returns the inks and their miss.
fn descend(wanted: [f32; 3], start: [f32; 4], free: &[usize]) -> ([f32; 4], f32) {
    let mut moves = Vec::new();
    for (place, &first) in free.iter().enumerate() {
        for sign in [1.0, -1.0] {
            moves.push([(first, sign), (first, 0.0)]);
            for &second in &free[..place] {
                moves.extend([[(first, sign), (second, 1.0)], [(first, sign), (second, -1.0)]]);
            }
        }
    }
    let (mut best, mut stride) = ((start, miss(wanted, start)), FIRST_STRIDE);
    while stride > LAST_STRIDE {
        let before = best.1;
        for step in &moves {
            let mut inks = best.0;
            step.iter().for_each(|&(ink, sign)| inks[ink] = (inks[ink] + sign * stride).clamp(0.0, 1.0));
            if inks != best.0 && inks.iter().sum::<f32>() <= MOST_INK {
                let miss = miss(wanted, inks);
                best = if miss < best.1 { (inks, miss) } else { best };
            }
        }
        if best.1 == before {
            stride /= 2.0;
        }
    }
    best
}

fn miss([light, a, b]: [f32; 3], inks: [f32; 4]) -> f32 {
    let [found_light, found_a, found_b] = oklab(press::appearance(inks).map(|part| part.max(0.0)));
    let square = |value: f32| value * value;
    let chroma = square((found_a * found_a + found_b * found_b).sqrt() - (a * a + b * b).sqrt());
    // What is left of the difference in colour, once that in strength is taken out.
    let hue = square(found_a - a) + square(found_b - b) - chroma;
    square(found_light - light) + CHROMA_WEIGHT * chroma + HUE_WEIGHT * hue
}

/// Oklab, in which equal hues look alike: lightness, green to red, and blue to yellow.
fn oklab(rgb: [f32; 3]) -> [f32; 3] {
    const TO_CONES: [[f32; 3]; 3] =
        [[0.4122, 0.5363, 0.0515], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
    const TO_LAB: [[f32; 3]; 3] =
        [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let times =
        |matrix: [[f32; 3]; 3], [x, y, z]: [f32; 3]| matrix.map(|row| row[0] * x + row[1] * y + row[2] * z);
    times(TO_LAB, times(TO_CONES, rgb.map(linear)).map(libm::cbrtf))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn greys_are_black_ink_alone_and_no_colour_is_over_the_limit() {
        assert_eq!([inks_for([1.0; 3]), inks_for([0.0; 3])], [[0.0; 4], [0.0, 0.0, 0.0, 1.0]]);
        assert_eq!(inks_for([0.37; 3])[..3], [0.0; 3]);
        for dark in [[0.06, 0.0, 0.25], [0.2, 0.0, 0.0], [0.0, 0.13, 0.0], [0.0, 0.0, 1.0]] {
            assert!(inks_for(dark).iter().sum::<f32>() < 2.4, "{dark:?}");
        }
    }
}
