//! Why a line is not TOML, in words for people who have never met it.

use crate::basics::choice::canonical;
use crate::diagnostic::Diagnostic;

const CURLY: [char; 5] = ['“', '”', '„', '‘', '’'];
const NO_BREAK_SPACE: char = '\u{a0}';

/// `message` is the parser's, and `line` the one that it stopped at.
pub fn explain(message: &str, line: &str) -> Diagnostic {
    let (key, value) =
        line.split_once(['=', ':']).map_or((line, ""), |(key, value)| (key.trim(), value.trim()));
    let fault = |cause: &str, fix: String| Diagnostic::error(cause).fix(fix);
    let starts_list = value.starts_with(['[', '{']);
    if line.starts_with("```") || line.starts_with("~~~") {
        let fix = "delete this line, and the one like it at the other end of what you pasted";
        fault("this is a fence from a chat or a web page, and no part of the spec", fix.into())
    } else if value.starts_with(CURLY) || value.ends_with(CURLY) || (starts_list && value.contains(CURLY)) {
        fault(
            "curly quotes are not quotes in a spec",
            format!("use straight ones: {}", line.replace(CURLY, "\"")),
        )
    } else if line.split(['"', '\'']).next().is_some_and(|bare| bare.contains(NO_BREAK_SPACE)) {
        fault("there is a no-break space here", "type a plain space instead".into())
    } else if canonical(line).starts_with("[section]") {
        double_brackets("section")
    } else if value.contains('\\') && !value.starts_with('\'') {
        backslash(line, value)
    } else if value.starts_with('"') && value.matches('"').count() > 2 || value.contains("\"x") {
        let bare = value.strip_prefix('"').map_or(value, |rest| rest.strip_suffix('"').unwrap_or(rest));
        fault("a \" inside a value ends it too early", format!("use single quotes: {key} = '{bare}'"))
    } else if !line.contains('=') && !value.is_empty() {
        let joined = format!("{key} = {value}");
        fault(
            "a key and its value are joined by `=`",
            format!("write {}", with_quotes(&joined).unwrap_or(joined)),
        )
    } else if message.contains("duplicate") {
        fault(&format!("`{key}` is given twice"), "remove one".into())
    } else if line.contains('=') && (value.is_empty() || value.starts_with("# ")) {
        fault(&format!("`{key}` has no value"), "write one after the `=`, or remove the line".into())
    } else if let Some(quote) = unclosed_quote(value) {
        fault("a quote is never closed", format!("close it: {key} = {}{quote}", without_comment(value)))
    } else if let Some(quoted) = with_quotes(line) {
        fault("text needs quotes", format!("put the value in quotes: {quoted}"))
    } else {
        let fix =
            "write each line as `key = value` or as a `[table]` heading, and close every quote and bracket";
        fault(message, fix.into())
    }
}

/// Where a text in triple quotes starts that has no end, and which quotes those are.
pub fn unclosed_long_text(text: &str) -> Option<(usize, &'static str)> {
    let mut kinds = ["\"\"\"", "'''"].into_iter().filter(|quotes| text.matches(quotes).count() % 2 == 1);
    kinds.find_map(|quotes| Some((text.rfind(quotes)?, quotes)))
}

pub fn double_brackets(name: &str) -> Diagnostic {
    Diagnostic::error(format!("`[{name}]` needs double brackets, since there can be several"))
        .fix(format!("write [[{name}]]"))
}

fn backslash(line: &str, value: &str) -> Diagnostic {
    let ending = without_comment(value).trim_end_matches(['"', ']', '}', ' ']).rsplit_once('.');
    let is_path =
        ending.is_some_and(|(_, ending)| ending.len() > 1 && ending.chars().all(char::is_alphanumeric));
    if is_path {
        let slashed = line.replace("\\\\", "/").replace('\\', "/");
        return Diagnostic::error("a backslash does not separate folders here")
            .fix(format!("use / in paths: {}", with_quotes(&slashed).unwrap_or(slashed)));
    }
    let doubled = line.replace("\\\\", "\\").replace('\\', "\\\\");
    Diagnostic::error("in double quotes, a backslash and the letter after it mean something else")
        .fix(format!("write it twice: {}", with_quotes(&doubled).unwrap_or(doubled)))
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
