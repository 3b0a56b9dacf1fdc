//! Words that many diagnostics share.

use super::Diagnostic;

/// Comparing more of a name than this would only cost time.
const LONGEST_NAME: usize = 60;

/// Without the characters that would steer a terminal or turn its text round.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// The one of `known` that `name` is likely a slip for.
fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed: String = name.to_lowercase().chars().take(LONGEST_NAME).collect();
    let (edits, option) =
        known.iter().map(|&option| (strsim::damerau_levenshtein(&typed, option), option)).min()?;
    (edits <= 1 + option.len() / 4 && 2 * edits < option.len()).then_some(option)
}

/// An error for a name that is not among `known`, with the likeliest one as its fix.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    let known: Vec<&str> = known.into_iter().collect();
    let hint = match nearest(name, &known) {
        Some(option) => format!("did you mean `{option}`?"),
        None => format!("use one of: {}", known.join(", ")),
    };
    Diagnostic::error(format!("unknown {what} `{name}`")).fix(hint)
}

/// "1 maze", "2 mazes".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
