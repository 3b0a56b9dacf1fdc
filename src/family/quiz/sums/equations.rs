//! Equations with one unknown, which is a whole number.

use super::{AgeBand, Sum, Sums, between};
use crate::basics::random::Random;

/// The largest number that multiplies the unknown, and the largest unknown that is multiplied.
const LARGEST_FACTOR: i64 = 9;
const LARGEST_MULTIPLIED: i64 = 12;
/// The largest that is added to a multiple, so that the sum can be done in the head.
const LARGEST_TERM: i64 = 20;

pub(super) fn equation(sums: &Sums, random: &mut Random) -> Sum {
    let (most, name) = (sums.up_to as i64, sums.unknown().unwrap_or_default());
    let sorts = match sums.stage {
        AgeBand::UpToEight => 0..3,
        AgeBand::NineToTwelve => 1..6,
        AgeBand::Older => 4..8,
    };
    let sort = sorts.start + random.below(sorts.len());
    if sort < 3 {
        let total = between(most / 3, most, random);
        let part = between(1, total - 1, random);
        let rest = total - part;
        // The two numbers that are seen are joined by the sign that is seen, or one of them is copied.
        return match sort {
            0 => Sum::whole(format!("{part} + {name} = {total}"), rest, &[total + part, total]),
            1 => Sum::whole(format!("{name} + {part} = {total}"), rest, &[total + part, total]),
            _ => Sum::whole(format!("{name} − {part} = {rest}"), total, &[(rest - part).abs(), rest]),
        };
    }
    // There is room for one more multiple, which bounds what is added.
    let a = between(2, (most / 3).min(LARGEST_FACTOR), random);
    let x = between(2, (most / a - 1).min(LARGEST_MULTIPLIED), random);
    let b = between(1, (most - a * x).min(a * x - 1).min(LARGEST_TERM), random);
    let exactly = |number: i64, divisor: i64| if number % divisor == 0 { number / divisor } else { 0 };
    let (prompt, typical) = match sort {
        // The factor is subtracted, or added.
        3 => (format!("{a}x = {}", a * x), [a * x - a, a * x + a]),
        // The dividing is forgotten, or the term keeps its sign when it changes sides.
        4 => (format!("{a}x + {b} = {}", a * x + b), [a * x, exactly(a * x + 2 * b, a)]),
        5 => (format!("{a}x − {b} = {}", a * x - b), [a * x, exactly(a * x - 2 * b, a)]),
        // Only the x in the brackets is multiplied, or the term is forgotten.
        6 => {
            let b = between(1, (most / a - x).min(LARGEST_FACTOR), random);
            (format!("{a}(x + {b}) = {}", a * (x + b)), [exactly(a * (x + b) - b, a), x + b])
        }
        // The dividing is forgotten, or the multiples of x on the two sides are added.
        _ => {
            let c = between(1, a - 1, random);
            let (right, rest) = (if c == 1 { "x".into() } else { format!("{c}x") }, (a - c) * x);
            (format!("{a}x + {b} = {right} + {}", rest + b), [rest, exactly(rest, a + c)])
        }
    };
    Sum::whole(prompt, x, &typical)
}
