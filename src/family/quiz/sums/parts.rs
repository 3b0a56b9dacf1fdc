//! Sums in fractions, decimals and percentages.

use super::{AgeBand, Sum, Sums, between, one_of, written};
use crate::basics::random::Random;
use crate::family::quiz::values::DecimalMark;

/// An amount is at most so many times its smallest share, so that the tables are enough to find that.
const MOST_SHARES: i64 = 12;
/// Decimals are worked out in whole hundredths.
const ONE: i64 = 100;
const TENTH: i64 = 10;

/// The numerator and the denominator.
type Fraction = (i64, i64);

fn common_factor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_factor(b, a % b) }
}

fn lowest((above, below): Fraction) -> Fraction {
    let factor = common_factor(above, below);
    (above / factor, below / factor)
}

fn shown((above, below): Fraction) -> String {
    format!("{above}/{below}")
}

/// One below 1, in its lowest terms.
fn proper(below: i64, random: &mut Random) -> Fraction {
    let numerators: Vec<i64> = (1..below).filter(|&above| common_factor(above, below) == 1).collect();
    (random.pick(&numerators).unwrap_or(1), below)
}

pub(super) fn fraction(sums: &Sums, random: &mut Random) -> Sum {
    if sums.stage == AgeBand::UpToEight || random.chance(0.25) {
        return fraction_of_amount(sums, random);
    }
    loop {
        let (denominators, sign) = match sums.stage {
            AgeBand::Older => {
                let unlike = [[2, 3], [2, 5], [3, 4], [3, 5], [4, 5], [4, 6], [3, 8], [6, 8], [2, 7], [6, 9]];
                (one_of(unlike, random), one_of(['+', '−', '×'], random))
            }
            _ if random.chance(0.6) => {
                ([one_of([5, 7, 8, 9, 10, 11, 12], random); 2], one_of(['+', '−'], random))
            }
            _ => {
                let related = [[2, 4], [2, 8], [4, 8], [3, 6], [3, 9], [2, 10], [5, 10], [3, 12], [4, 12]];
                (one_of(related, random), one_of(['+', '−'], random))
            }
        };
        let is_in_range = denominators[1] <= sums.up_to as i64;
        let mut pair = denominators.map(|below| proper(below, random));
        random.shuffle(&mut pair);
        if let Some(sum) = two_fractions(pair, sign).filter(|_| is_in_range) {
            return sum;
        }
    }
}

/// `None` unless the result lies between 0 and 1 and needs no cancelling, so that it has only one right form.
fn two_fractions([(a, b), (c, d)]: [Fraction; 2], sign: char) -> Option<Sum> {
    let common = b * d / common_factor(b, d);
    let (first, second) = (a * common / b, c * common / d);
    let (result, typical) = match sign {
        // The denominators are added too, or the numerators are not converted, or the wrong sign is read.
        '+' => {
            ((first + second, common), [(a + c, b + d), (a + c, common), ((first - second).abs(), common)])
        }
        '−' => {
            ((first - second, common), [(a - c, (b - d).abs()), (a - c, common), (first + second, common)])
        }
        // They are multiplied crosswise, or one pair is added.
        _ => ((a * c, b * d), [(a * d, b * c), (a + c, b * d), (a * c, b + d)]),
    };
    let (above, below) = result;
    let all = |fractions: &[Fraction]| {
        fractions
            .iter()
            .copied()
            .filter(|&(above, below)| above > 0 && below > 1 && above != below)
            .map(shown)
            .collect()
    };
    ((1..below).contains(&above) && lowest(result) == result).then(|| Sum {
        prompt: format!("{} {sign} {}", shown((a, b)), shown((c, d))),
        answer: shown(result),
        typical: all(&typical),
        near: all(&[(above + 1, below), (above - 1, below), (above, 2 * below), (above + 2, below)]),
    })
}

/// An amount within the limit of which `1/below` is a whole number.
fn amount(sums: &Sums, below: i64, step: i64, random: &mut Random) -> i64 {
    let most = sums.up_to as i64;
    let step = if 2 * step <= most { step } else { below };
    step * between(2.min(most / step), (most / step).min(MOST_SHARES), random)
}

fn fraction_of_amount(sums: &Sums, random: &mut Random) -> Sum {
    let below = match sums.stage {
        AgeBand::UpToEight => one_of([2, 2, 3, 4, 4], random),
        _ => one_of([3, 4, 5, 6, 8, 10], random),
    };
    let (above, _) = proper(below, random);
    let amount = amount(sums, below, below, random);
    let (share, answer) = (amount / below, amount / below * above);
    // Only one share is taken, or the rest, or the denominator is subtracted, or the amount is just halved.
    let typical = [share, amount - answer, amount - below, if amount % 2 == 0 { amount / 2 } else { 0 }];
    Sum::whole(written(&sums.notation.share, shown((above, below)), amount), answer, &typical)
}

pub(super) fn percentage(sums: &Sums, random: &mut Random) -> Sum {
    let known: &[i64] = match sums.stage {
        AgeBand::UpToEight => &[50, 50, 25, 10],
        AgeBand::NineToTwelve => &[10, 20, 25, 30, 50, 75],
        AgeBand::Older => &[5, 15, 20, 30, 35, 40, 45, 60, 70, 75, 80, 90],
    };
    let fits = |&percent: &i64| lowest((percent, 100)).1 <= sums.up_to as i64;
    let percent = random.pick(&known.iter().copied().filter(fits).collect::<Vec<_>>()).unwrap_or(50);
    let below = lowest((percent, 100)).1;
    // Older pupils find a tenth first, so their amounts are round.
    let step = if sums.stage == AgeBand::UpToEight { below } else { below * 10 / common_factor(below, 10) };
    let amount = amount(sums, below, step, random);
    let answer = amount * percent / 100;
    let divided_by = |number: i64| if amount % number == 0 { amount / number } else { 0 };
    // The amount is divided by the percentage or just by ten, or the rest is given, or the percentage is subtracted.
    let typical = [divided_by(percent), divided_by(10), amount - answer, amount - percent, percent];
    Sum::whole(written(&sums.notation.share, format!("{percent}%"), amount), answer, &typical)
}

pub(super) fn decimal(sums: &Sums, random: &mut Random) -> Sum {
    let write = |hundredths: i64| {
        let mark = if sums.notation.decimal_mark == DecimalMark::Comma { ',' } else { '.' };
        let text = format!("{}{mark}{:02}", hundredths / ONE, hundredths % ONE);
        text.trim_end_matches('0').trim_end_matches(mark).to_owned()
    };
    let most = sums.up_to as i64 * ONE;
    let (a, pattern, b, answer, typical) = if sums.stage > AgeBand::UpToEight && random.chance(0.35) {
        let tenths = between(2, 9, random);
        let b = match sums.stage {
            AgeBand::Older if random.chance(0.5) => between(2, 9, random) * TENTH,
            _ => between(2, (most / ONE).min(9), random) * ONE,
        };
        let (a, answer) = (tenths * TENTH, tenths * b / TENTH);
        // The point is put one place out, or the numbers are added.
        let smaller = if answer % 10 == 0 { answer / 10 } else { 0 };
        (a, &*sums.notation.times, b, answer, vec![answer * 10, smaller, a + b])
    } else {
        let [a, b] = two_decimals(sums.stage, most, random);
        // The digits after the point are taken for a whole number, so that 0.7 + 0.5 gives 0.12.
        let tail = |number: i64| if number % TENTH == 0 { number % ONE / TENTH } else { number % ONE };
        let joined = |wholes: i64, tail: i64| {
            wholes * ONE + if tail < 10 && b % TENTH == 0 { tail * TENTH } else { tail }
        };
        if random.chance(0.5) {
            let lost_carry = if a % ONE + b % ONE >= ONE { a + b - ONE } else { a + b + ONE };
            (a, "{a} + {b}", b, a + b, vec![joined(a / ONE + b / ONE, tail(a) + tail(b)), lost_carry])
        } else {
            let total = a + b;
            let smaller_from_larger = joined(total / ONE - b / ONE, (tail(total) - tail(b)).abs());
            (total, "{a} − {b}", b, a, vec![smaller_from_larger, a + ONE])
        }
    };
    Sum {
        near: [answer + TENTH, answer - TENTH, answer + ONE]
            .into_iter()
            .filter(|&near| near > 0)
            .map(write)
            .collect(),
        ..Sum::counting(written(pattern, write(a), write(b)), answer, &typical, write)
    }
}

/// Two that are not whole, and add up to no more than `most`. For older pupils, the second has hundredths.
fn two_decimals(stage: AgeBand, most: i64, random: &mut Random) -> [i64; 2] {
    let step = if stage == AgeBand::Older { 5 } else { TENTH };
    loop {
        let a = between(1, most / TENTH - 1, random) * TENTH;
        let b = between(1, (most - a) / step, random) * step;
        if a % ONE != 0 && b % ONE != 0 {
            return [a, b];
        }
    }
}
