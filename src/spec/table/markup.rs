//! The text of a cell without the markup that flash-card programs and web pages leave in it.

use html_escape::decode_html_entities;

use super::raised::{self, Height};
use super::tidy;

/// Any other word in angle brackets is the teacher's own text.
const INLINE_TAGS: [&str; 15] =
    ["b", "i", "u", "s", "em", "strong", "span", "font", "a", "code", "mark", "small", "big", "sup", "sub"];
const BLOCK_TAGS: [&str; 12] =
    ["div", "p", "ul", "ol", "li", "h1", "h2", "h3", "table", "tr", "td", "center"];
const LONE_TAGS: [&str; 3] = ["br", "hr", "img"];
const FORMULA_MARKS: [&str; 6] = ["\\(", "\\[", "\\frac", "\\sqrt", "[latex]", "[$]"];
/// No question is this long, even with its markup, and the search for closing tags is not linear.
const LONGEST: usize = 5000;
const GAP: &str = "____";

pub fn ends_in_entity(cell: &str) -> bool {
    let entity = cell.rfind('&').map(|start| format!("{};", &cell[start..]));
    entity.is_some_and(|entity| decode_html_entities(&entity) != entity)
}

/// Whether it shows a picture or a typeset formula, without which it may make no sense.
pub fn has_picture(cell: &str) -> bool {
    cell.contains("<img ") || FORMULA_MARKS.iter().any(|mark| cell.contains(mark))
}

/// The tag that `text` starts with: its name, whether it closes, and its length.
fn tag(text: &str) -> Option<(String, bool, usize)> {
    let inside = &text[1..text.find('>')?];
    let body = inside.trim_matches('/').trim_end();
    let (name, attributes) = body.split_once(' ').unwrap_or((body, ""));
    let name = name.to_lowercase();
    let is_known = [&INLINE_TAGS[..], &BLOCK_TAGS, &LONE_TAGS].concat().contains(&name.as_str());
    // "a<b and c>d" is a sum.
    (is_known && (attributes.is_empty() || attributes.contains('=')))
        .then(|| (name, inside.starts_with('/'), inside.len() + 2))
}

fn without_tags(cell: &str) -> String {
    let (mut plain, mut rest, mut height) = (String::new(), cell, Height::OnLine);
    let small = cell.to_lowercase();
    // A question about HTML may show a tag by itself.
    let is_markup = |name: &str| {
        LONE_TAGS.contains(&name)
            || (small.contains(&format!("</{name}>")) && small.contains(&format!("<{name}")))
    };
    while !rest.is_empty() {
        let found = rest
            .match_indices('<')
            .find_map(|(at, _)| Some((at, tag(&rest[at..]).filter(|tag| is_markup(&tag.0))?)));
        let (start, (name, is_closing, length)) = found.unwrap_or((rest.len(), Default::default()));
        plain += &raised::written(&decode_html_entities(&rest[..start]), height);
        match name.as_str() {
            "sup" | "sub" if is_closing => height = Height::OnLine,
            "sup" => height = Height::Raised,
            "sub" => height = Height::Lowered,
            name if !INLINE_TAGS.contains(&name) => plain.push(' '),
            _ => {}
        }
        rest = &rest[start + length..];
    }
    plain
}

/// The text with each stretch from `open` to `close` replaced.
fn replace_between(text: &str, [open, close]: [&str; 2], mut with: impl FnMut(&str) -> String) -> String {
    let (mut replaced, mut rest) = (String::new(), text);
    while let Some((before, (inside, after))) =
        rest.split_once(open).and_then(|(before, on)| Some((before, on.split_once(close)?)))
    {
        replaced += before;
        replaced += &with(inside);
        rest = after;
    }
    replaced + rest
}

pub fn plain(cell: &str) -> String {
    if cell.len() > LONGEST {
        return cell.to_owned();
    }
    let text = replace_between(&without_tags(cell), ["[sound:", "]"], |_| String::new());
    let is_bold = |inside: &str| inside.starts_with(char::is_alphabetic) && !inside.ends_with(' ');
    let text = tidy(&replace_between(&text, ["**", "**"], |inside| {
        if is_bold(inside) { inside.into() } else { format!("**{inside}**") }
    }));
    // An answer that is nothing but `<br>` is about that tag.
    if text.is_empty() && cell.starts_with('<') && cell.matches('<').count() == 1 { tidy(cell) } else { text }
}

/// The question and the answer of a card such as "{{c1::Paris}} is in France". Any later gap is filled in.
pub fn cloze(text: &str) -> Option<(String, String)> {
    let mut answer = None;
    let question = replace_between(text, ["{{c", "}}"], |inside| {
        let hidden = inside.split("::").nth(1).unwrap_or_default().to_owned();
        if answer.is_some() {
            return hidden;
        }
        answer = Some(hidden);
        GAP.to_owned()
    });
    Some((question, answer?))
}
