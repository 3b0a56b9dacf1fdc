//! The author's line at the foot of every page.

use crate::basics::geom::size;
use crate::frame::{Content, Target};
use crate::layout::styles::StyleSheet;
use crate::layout::text::{Align, Block};

const GAP: f32 = 3.0;
/// It shrinks before it takes more lines than this.
const LINES: f32 = 2.0;

pub fn footer(styles: StyleSheet, width: f32) -> Block {
    let Some(text) = &styles.plan.footer else { return Block::default() };
    let style = styles.small().scaled(0.85 * styles.scale_for(size(width, width)));
    let mut words = style.fitted(text, size(width, LINES * style.leading()), Align::Center);
    if let Some(address) = text.split_whitespace().find_map(web_address).filter(|_| styles.has_links()) {
        words.frame.stretch(words.size.rect(), Content::Link(Target::Web(address.into())));
    }
    Block::column([Block::gap(GAP), words], Align::Center)
}

/// A word such as "example.com/shop" as a whole address, in the ASCII that a PDF requires.
fn web_address(word: &str) -> Option<String> {
    let word = word.trim_start_matches(['(', '<']).trim_end_matches(['.', ',', ';', '!', ')', '>']);
    let (scheme, rest) = word.split_once("://").unwrap_or(("https", word));
    let (name, ending) = rest.split(['/', '?', '#']).next()?.rsplit_once('.')?;
    // "J.Smith" is no address, nor is one for e-mail.
    let is_host = name.len() > 1
        && !name.contains('@')
        && ending.len() > 1
        && ending.bytes().all(|byte| byte.is_ascii_lowercase());
    let escaped =
        |byte: u8| if byte.is_ascii() { char::from(byte).to_string() } else { format!("%{byte:02X}") };
    (is_host && ["http", "https"].contains(&scheme))
        .then(|| format!("{scheme}://{}", rest.bytes().map(escaped).collect::<String>()))
}
