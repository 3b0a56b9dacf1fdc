//! Why a line is not TOML, in words for people who have never met it.

use crate::basics::choice::canonical;
use crate::diagnostic::Diagnostic;

const CURLY: [char; 5] = ['“', '”', '„', '‘', '’'];
const NO_BREAK_SPACE: char = '\u{a0}';

/// `message` is the parser's, and `line` the one that it stopped at.
pub fn explain(message: &str, line: &str) -> Diagnostic {
    let (key, value) =
        line.split_once(['=', ':']).map_or((line, ""), |(key, value)| (key.trim(), value.trim()));

    let starts_list = value.starts_with(['[', '{']);
    if line.starts_with("```") || line.starts_with("~~~") {
        error!(
            "code-fence",
            "this is a fence from a chat or a web page, and no part of the spec",
            "delete this line, and the one like it at the other end of what you pasted"
        )
    } else if value.starts_with(CURLY) || value.ends_with(CURLY) || (starts_list && value.contains(CURLY)) {
        error!(
            "curly-quotes",
            "curly quotes are not quotes in a spec",
            "use straight ones: {line}",
            line = line.replace(CURLY, "\"")
        )
    } else if line.split(['"', '\'']).next().is_some_and(|bare| bare.contains(NO_BREAK_SPACE)) {
        error!("no-break-space", "there is a no-break space here", "type a plain space instead")
    } else if canonical(line).starts_with("[section]") {
        double_brackets("section")
    } else if value.contains('\\') && !value.starts_with('\'') {
        backslash(line, value)
    } else if value.starts_with('"') && value.matches('"').count() > 2 || value.contains("\"x") {
        let bare = value.strip_prefix('"').map_or(value, |rest| rest.strip_suffix('"').unwrap_or(rest));
        error!(
            "quote-inside-value",
            "a \" inside a value ends it too early",
            "use single quotes: {key} = '{value}'",
            key,
            value = bare
        )
    } else if !line.contains('=') && !value.is_empty() {
        let joined = format!("{key} = {value}");
        error!(
            "no-equals-sign",
            "a key and its value are joined by `=`",
            "write {line}",
            line = with_quotes(&joined).unwrap_or(joined)
        )
    } else if message.contains("duplicate") {
        given_twice(key)
    } else if line.contains('=') && (value.is_empty() || value.starts_with("# ")) {
        error!("no-value", "`{key}` has no value", "write one after the `=`, or remove the line", key)
    } else if let Some(quote) = unclosed_quote(value) {
        error!(
            "unclosed-quote",
            "a quote is never closed",
            "close it: {key} = {value}{quote}",
            key,
            value = without_comment(value),
            quote
        )
    } else if let Some(quoted) = with_quotes(line) {
        error!("text-without-quotes", "text needs quotes", "put the value in quotes: {line}", line = quoted)
    } else {
        error!(
            "not-toml",
            "{cause}",
            "write each line as `key = value` or as a `[table]` heading, and close every quote and bracket",
            cause = message
        )
    }
}

/// Where a text in triple quotes starts that has no end, and which quotes those are.
pub fn unclosed_long_text(text: &str) -> Option<(usize, &'static str)> {
    let mut kinds = ["\"\"\"", "'''"].into_iter().filter(|quotes| text.matches(quotes).count() % 2 == 1);
    kinds.find_map(|quotes| Some((text.rfind(quotes)?, quotes)))
}

pub fn given_twice(key: &str) -> Diagnostic {
    error!("key-given-twice", "`{key}` is given twice", "remove one", key)
}

pub fn double_brackets(name: &str) -> Diagnostic {
    error!(
        "single-brackets",
        "`[{name}]` needs double brackets, since there can be several", "write [[{name}]]", name
    )
}

fn backslash(line: &str, value: &str) -> Diagnostic {
    let ending = without_comment(value).trim_end_matches(['"', ']', '}', ' ']).rsplit_once('.');
    let is_path =
        ending.is_some_and(|(_, ending)| ending.len() > 1 && ending.chars().all(char::is_alphanumeric));
    if is_path {
        let slashed = line.replace("\\\\", "/").replace('\\', "/");
        return error!(
            "backslash-in-path",
            "a backslash does not separate folders here",
            "use / in paths: {line}",
            line = with_quotes(&slashed).unwrap_or(slashed)
        );
    }
    let doubled = line.replace("\\\\", "\\").replace('\\', "\\\\");
    error!(
        "backslash-in-text",
        "in double quotes, a backslash and the letter after it mean something else",
        "write it twice: {line}",
        line = with_quotes(&doubled).unwrap_or(doubled)
    )
}

fn unclosed_quote(value: &str) -> Option<char> {
    let quote = value.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    (value.matches(quote).count() == 1).then_some(quote)
}

/// A `#` starts a comment only with a space on each side, since colours and "Book #2" have one too.
fn without_comment(value: &str) -> &str {
    value.split(" # ").next().unwrap_or_default().trim()
}

/// The line with quotes round each bare word of its value, if it has any.
pub fn with_quotes(line: &str) -> Option<String> {
    let (key, value) = line.split_once('=')?;
    let value = without_comment(value);
    let quoted = quote(value, true);
    let is_mended = !value.is_empty() && quoted != value && quoted.parse::<toml::Value>().is_ok();
    is_mended.then(|| format!("{} = {quoted}", key.trim()))
}

/// Lists and inline tables are opened only one level deep.
fn quote(value: &str, may_open: bool) -> String {
    let inside = |open: char, close: char| value.strip_prefix(open)?.strip_suffix(close).filter(|_| may_open);
    if value.is_empty() || value.parse::<toml::Value>().is_ok() || value.starts_with(['"', '\'']) {
        value.to_owned()
    } else if let Some(items) = inside('[', ']') {
        let items: Vec<String> = items.split(',').map(|item| quote(item.trim(), false)).collect();
        format!("[{}]", items.join(", "))
    } else if let Some(pairs) = inside('{', '}') {
        let pairs = pairs.split(',').filter_map(|pair| pair.split_once('='));
        let pairs = pairs.map(|(key, value)| format!("{} = {}", key.trim(), quote(value.trim(), false)));
        format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
    } else if value.starts_with(['[', '{']) {
        value.to_owned()
    } else {
        format!("\"{}\"", value.replace('"', "\\\""))
    }
}
