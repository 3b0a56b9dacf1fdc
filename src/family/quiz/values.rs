//! What an answer is worth, so that "1½" is never set against "1.5".

use unicode_normalization::UnicodeNormalization;

use crate::family::letters::are_alike;

/// Values that differ by less than this share differ only by rounding.
const ROUNDING: f64 = 1e-12;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const CURRENCIES: &str = "£$€¥₹";

/// What "1,500" and "1.500" mean depends on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DecimalMark {
    Point,
    Comma,
}

/// Whether two answers are the same word or the same amount.
pub fn are_equal(a: &str, b: &str, mark: DecimalMark) -> bool {
    let is_same_amount = Amount::read(a, mark).zip(Amount::read(b, mark)).is_some_and(|(a, b)| {
        let is_same_unit = a.unit == b.unit || a.unit.is_empty() || b.unit.is_empty();
        is_same_unit && (a.value - b.value).abs() <= ROUNDING * a.value.abs()
    });
    are_alike(a, b) || is_same_amount
}

pub(super) fn value_of(answer: &str, mark: DecimalMark) -> Option<f64> {
    Amount::read(answer, mark).map(|amount| amount.value)
}

struct Amount {
    value: f64,
    /// Such as "kg" or "£".
    unit: String,
}

impl Amount {
    fn read(answer: &str, mark: DecimalMark) -> Option<Self> {
        let text = spelled_out(answer);
        // "x = 3" is worth 3.
        let text =
            text.split_once('=').filter(|(name, _)| name.trim().chars().count() == 1).map_or(&*text, |x| x.1);
        let (currency, text): (String, String) = text.chars().partition(|&sign| CURRENCIES.contains(sign));
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let number = number.trim();
        let (sign, number) = number.strip_prefix('-').map_or((1.0, number), |rest| (-1.0, rest));
        let (share, number) = number.strip_suffix('%').map_or((1.0, number), |rest| (0.01, rest));
        let value = sign * share * unsigned(number.trim(), mark)?;
        // "2x + 1" and "2nd" are not two of anything, but "2 cm²" is.
        let is_unit =
            !unit.contains(['+', '-', '*']) && !["x", "y", "n", "st", "nd", "rd", "th"].contains(&unit);
        (value.is_finite() && is_unit).then(|| Self { value, unit: currency + unit })
    }
}

/// In ASCII signs: "1½" as "1 1/2", "5²" as "5^2" and "−3" as "-3".
fn spelled_out(answer: &str) -> String {
    let (mut text, is_built_fraction) = (String::new(), answer.contains(['⁄', '/']));
    let mut was_raised = false;
    for sign in answer.trim().chars() {
        let (parts, is_raised): (String, _) = (sign.nfkc().collect(), SUPERSCRIPTS.contains(sign));
        if is_raised && !was_raised {
            text.push(if is_built_fraction { ' ' } else { '^' });
        } else if sign != '⁄' && parts.contains('⁄') {
            text.push(' ');
        }
        text.push_str(&parts);
        was_raised = is_raised;
    }
    text.replace('⁄', "/").replace(['−', '–'], "-")
}

/// A decimal, a power, a fraction or a mixed number.
fn unsigned(text: &str, mark: DecimalMark) -> Option<f64> {
    if let Some((base, exponent)) = text.split_once('^') {
        return Some(libm::pow(decimal(base, mark)?, exponent.parse().ok()?));
    }
    let Some((above, below)) = text.split_once('/') else { return decimal(text, mark) };
    let (whole, above) = above.trim().rsplit_once([' ', '-']).unwrap_or(("0", above));
    Some(decimal(whole, mark)? + decimal(above, mark)? / decimal(below, mark)?)
}

/// The other mark parts thousands where it can, and is otherwise a decimal mark too.
fn decimal(text: &str, mark: DecimalMark) -> Option<f64> {
    let (own, other) = if mark == DecimalMark::Point { ('.', ',') } else { (',', '.') };
    let (whole, decimals) = text.trim().split_once(own).unwrap_or((text.trim(), "0"));
    let mut groups = whole.split([other, ' ', '\'']);
    let is_grouped = groups.next() != Some("0") && groups.all(|group| group.len() == 3);
    match is_grouped {
        true => format!("{}.{decimals}", whole.replace([other, ' ', '\''], "")).parse().ok(),
        false => crate::basics::number::number(text),
    }
}
