//! Sums with negative numbers.

use super::{AgeBand, Sum, Sums, between, one_of, written};
use crate::basics::random::Random;

/// The largest factor of a product.
const LAST_TABLE: i64 = 12;

fn shown(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// In brackets if it is negative, since it follows a sign.
fn operand(number: i64) -> String {
    if number < 0 { format!("({})", shown(number)) } else { shown(number) }
}

pub(super) fn sum(sums: &Sums, random: &mut Random) -> Sum {
    let most = sums.up_to as i64;
    let (prompt, answer, typical) = if sums.stage == AgeBand::Older && random.chance(0.3) {
        let a = between(2, (most / 2).min(LAST_TABLE), random);
        let b = between(2, (most / a).min(LAST_TABLE), random);
        let [a, b] = one_of([[-a, b], [a, -b], [-a, -b]], random);
        // The sign is wrong, or the numbers are added.
        (written(&sums.notation.times, shown(a), operand(b)), a * b, vec![-a * b, a + b])
    } else {
        let (a, is_added, b) = step_on_number_line(sums.stage, most, random);
        let (sign, answer, other_way) = if is_added { ('+', a + b, a - b) } else { ('−', a - b, a + b) };
        // The sign is wrong, or the step is taken the other way, or both.
        (format!("{} {sign} {}", shown(a), operand(b)), answer, vec![-answer, other_way, -other_way])
    };
    let all = |numbers: &[i64]| numbers.iter().copied().map(shown).collect();
    Sum { prompt, answer: shown(answer), typical: all(&typical), near: all(&[answer + 1, answer - 1]) }
}

/// A start, whether to add, and a step. Either the start, the step or the end is negative, and none is beyond `most`.
fn step_on_number_line(stage: AgeBand, most: i64, random: &mut Random) -> (i64, bool, i64) {
    loop {
        let (a, is_added) = (between(-most, most, random), random.chance(0.5));
        let b = between(if stage == AgeBand::Older { -most } else { 1 }, most, random);
        let end = if is_added { a + b } else { a - b };
        if a.min(b).min(end) < 0 && a != 0 && b != 0 && end.abs() <= most {
            return (a, is_added, b);
        }
    }
}
