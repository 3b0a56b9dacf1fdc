//! Words that many diagnostics share.

use super::{Diagnostic, Phrase};

/// Comparing more of a name than this would only cost time.
const LONGEST_NAME: usize = 60;
/// A message names this many of a list.
const MOST_NAMED: usize = 40;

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
pub fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed: String = name.to_lowercase().chars().take(LONGEST_NAME).collect();
    let (edits, option) =
        known.iter().map(|&option| (strsim::damerau_levenshtein(&typed, option), option)).min()?;
    (edits <= 1 + option.len() / 4 && 2 * edits < option.len()).then_some(option)
}

/// An error for a name that is not among `known`, with the likeliest one as its fix.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    let known: Vec<&str> = known.into_iter().collect();
    error!("unknown-name", "unknown {what} `{name}`", what, name).fix(guess(name, &known))
}

pub fn unknown_key<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    let known: Vec<&str> = known.into_iter().collect();
    error!("unknown-key", "unknown key `{name}`", name).fix(guess(name, &known))
}

fn guess(name: &str, known: &[&str]) -> Phrase {
    match nearest(name, known) {
        Some(nearest) => phrase!("did you mean <`{nearest}`>?", nearest),
        None => phrase!("use one of: {known}", known),
    }
}

/// "1 maze", "2 mazes".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What the author gave as a value, to start a sentence with.
pub fn typed(text: &str) -> Phrase {
    match text {
        "" => phrase!("<``|an empty box>", text),
        _ => phrase!("`{text}`", text),
    }
}

/// A file that is longer than `limit` bytes.
pub fn too_large(limit: u64) -> Diagnostic {
    error!(
        "file-too-large",
        "over the limit of {megabytes} MB",
        "check that it is the right file",
        megabytes = limit / 1_000_000
    )
}

pub fn cancelled() -> Diagnostic {
    error!("cancelled", "the build was cancelled", "start it again")
}

/// The start of a list that may be long, and then how many more there are. `None` if it is empty.
pub fn first_few(things: impl Iterator<Item = Phrase>) -> Option<Vec<Phrase>> {
    let mut things: Vec<Phrase> = things.collect();
    let more = things.len().saturating_sub(MOST_NAMED);
    things.truncate(MOST_NAMED);
    things.extend((more > 0).then(|| phrase!("and {more} more", more)));
    (!things.is_empty()).then_some(things)
}

/// A file that is compiled in does not parse, which the tests rule out.
pub fn broken_built_in(cause: toml::de::Error) -> Diagnostic {
    error!("broken-built-in-file", "{cause}", cause = cause.to_string())
}
