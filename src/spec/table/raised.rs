//! Superscripts and subscripts as plain text, so that 5² does not become 52.

const PLAIN: &str = "0123456789+-−=()";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎";
/// The endings of "1st", "2e" and "3o", which read as well on the line.
const ORDINALS: [&str; 17] =
    ["st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "eme", "es", "de", "ste", "o", "a", "º", "ª"];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Height {
    #[default]
    OnLine,
    Raised,
    Lowered,
}

/// The text at this height. Where Unicode has no such letters, it is marked as on a calculator: 2^x.
pub fn written(text: &str, height: Height) -> String {
    let (letters, mark) = match height {
        Height::Raised if !ORDINALS.contains(&text.trim()) => (RAISED, '^'),
        Height::Lowered => (LOWERED, '_'),
        _ => return text.to_owned(),
    };
    // A space or a question mark is often raised along with the power before it.
    let core = text.trim_end_matches(|letter: char| letter.is_whitespace() || "?.,:!°™®".contains(letter));
    let moved = |letter: char| letters.chars().nth(PLAIN.chars().position(|plain| plain == letter)?);
    let shifted = match core.chars().filter(|letter| *letter != ' ').map(moved).collect::<Option<String>>() {
        Some(shifted) => shifted,
        None if core.chars().count() == 1 => format!("{mark}{core}"),
        None => format!("{mark}({core})"),
    };
    shifted + &text[core.len()..]
}
