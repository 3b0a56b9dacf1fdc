//! The level that a difficulty curve asks of each maze.

use crate::spec::values::{Curve, Difficulty};

const STEPS: usize = 5;
const WAVES: f64 = 3.0;
const WAVE_HEIGHT: f64 = 0.14;

/// From 0 at a section's first maze to 1 at its last.
pub fn progress(place: usize, count: usize) -> f64 {
    place as f64 / (count.max(2) - 1) as f64
}

pub fn target(difficulty: &Difficulty, place: usize, count: usize) -> f64 {
    let along = progress(place, count);
    let eased = match difficulty.curve {
        Curve::Linear => along,
        Curve::EaseIn => along * along,
        Curve::EaseOut => along * (2.0 - along),
        Curve::Steps => {
            let steps = STEPS.min(count.div_ceil(2).max(2));
            progress(place * steps / count, steps)
        }
        Curve::Wave => {
            (along + WAVE_HEIGHT * libm::sin(along * WAVES * std::f64::consts::TAU)).clamp(0.0, 1.0)
        }
    };
    let last = difficulty.points.len() - 1;
    let position = eased * last as f64;
    let before = (position as usize).min(last);
    let (from, to) = (difficulty.points[before], difficulty.points[(before + 1).min(last)]);
    rounded(from + (to - from) * (position - before as f64))
}

/// A level to aim at, in thousandths.
pub fn rounded(level: f64) -> f64 {
    (level * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets(points: &[f64], curve: Curve, count: usize) -> Vec<f64> {
        (0..count).map(|place| target(&Difficulty { points: points.to_vec(), curve }, place, count)).collect()
    }

    #[test]
    fn curves_have_their_shapes() {
        assert_eq!(targets(&[2.0, 6.0], Curve::Linear, 3), [2.0, 4.0, 6.0]);
        assert_eq!(targets(&[2.0, 6.0], Curve::EaseIn, 3), [2.0, 3.0, 6.0]);
        assert_eq!(targets(&[2.0, 6.0], Curve::EaseOut, 3), [2.0, 5.0, 6.0]);
        assert_eq!(
            targets(&[2.0, 6.0], Curve::Steps, 10),
            [2.0, 2.0, 3.0, 3.0, 4.0, 4.0, 5.0, 5.0, 6.0, 6.0]
        );
        assert_eq!(targets(&[2.0, 8.0, 4.0], Curve::Linear, 5), [2.0, 5.0, 8.0, 6.0, 4.0]);
        assert_eq!(targets(&[3.0, 9.0], Curve::Linear, 1), [3.0]);
        let wave = targets(&[2.0, 8.0], Curve::Wave, 61);
        let peaks = wave.windows(3).filter(|three| three[1] > three[0] && three[1] > three[2]).count();
        assert_eq!((wave[0], wave[60], peaks), (2.0, 8.0, 3));
    }
}
