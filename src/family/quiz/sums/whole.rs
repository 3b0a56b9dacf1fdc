//! Adding, subtracting, multiplying and dividing whole numbers. Formats freeze this.

use super::{Operation, Sums, between, lead_with_either_side, written};
use crate::basics::random::Random;
use crate::family::quiz::question::slips;
use crate::spec::question::Question;

pub(super) fn question(sums: &Sums, operation: Operation, random: &mut Random) -> Question {
    let (table, last) = random.pick(&sums.tables).map_or((2, 2), |(table, last)| (table as i64, last as i64));
    let (total, part) = total_and_part(sums, random);
    let factor = between(last.min(2), last, random);
    let (pattern, a, b, answer) = match operation {
        Operation::Subtract => ("{a} − {b}", total, part, total - part),
        Operation::Times => (&*sums.notation.times, factor, table, factor * table),
        Operation::Divide => (&*sums.notation.divide, factor * table, table, factor),
        _ => ("{a} + {b}", part, total - part, total),
    };
    let mut mistakes = mistakes(operation, a, b, answer);
    mistakes.retain(|&wrong| wrong > 0);
    random.shuffle(&mut mistakes);
    lead_with_either_side(&mut mistakes, |&wrong| (wrong != answer).then_some(wrong > answer), random);
    let (slips, answer) = (slips(answer as u64, random), answer.to_string());
    let mut wrong: Vec<String> = Vec::new();
    for mistake in mistakes.iter().map(i64::to_string).chain(slips) {
        wrong.extend((mistake != answer && !wrong.contains(&mistake)).then_some(mistake));
    }
    Question { prompt: written(pattern, a, b), answer, wrong }
}

/// A number, and a smaller one to take from it.
fn total_and_part(sums: &Sums, random: &mut Random) -> (i64, i64) {
    let most = sums.up_to as i64;
    loop {
        // Totals from the upper part of the range are what the age is practising.
        let total = between((most / 3).max(2), most, random);
        if sums.may_carry {
            return (total, between(1, total - 1, random));
        }
        // Nothing is carried if no digit of the part is larger than the total's. 10 and 100 have no such part.
        let places = (0..=total.ilog10()).map(|power| 10_i64.pow(power));
        let part = places.map(|place| place * between(0, total / place % 10, random)).sum();
        if (1..total).contains(&part) {
            return (total, part);
        }
    }
}

fn mistakes(operation: Operation, a: i64, b: i64, answer: i64) -> Vec<i64> {
    let typical = match operation {
        // The smaller digit is taken from the larger, or the borrowed ten is kept.
        Operation::Subtract if a % 10 < b % 10 => vec![(a / 10 - b / 10) * 10 + b % 10 - a % 10, answer + 10],
        // The wrong sign is read.
        Operation::Subtract => vec![a + b],
        // A neighbour in either table is recalled, or the numbers are added.
        Operation::Times => return vec![answer + b, answer - b, answer + a, answer - a, a + b],
        Operation::Divide => vec![b, answer + 2],
        // The ten that should be carried is lost.
        _ if a % 10 + b % 10 >= 10 && a.max(b) >= 10 => vec![answer - 10, answer - 10],
        _ => vec![(a - b).abs()],
    };
    typical.into_iter().chain([answer + 1, answer - 1]).collect()
}
