//! A mask that is typed in characters.

use std::collections::HashSet;

use crate::art::stencil::nothing_inside;
use crate::basics::limits;
use crate::diagnostic::Result;
use crate::grid::Stencil;

/// More kinds of character than this are words or data.
const MOST_KINDS: usize = 12;

/// Whether a file that is not named as text holds one: several lines of a few kinds of character.
pub fn is_drawing(text: &str) -> bool {
    let kinds: HashSet<char> = text.chars().filter(|letter| !letter.is_whitespace()).collect();
    text.lines().count() > 1 && kinds.len() <= MOST_KINDS && !kinds.iter().any(|letter| letter.is_control())
}

/// Each character is one square pixel. Spaces and dots are outside, and so are zeros among ones.
pub fn stencil(name: &str, text: &str) -> Result<Stencil> {
    let is_binary =
        text.contains('1') && text.chars().all(|letter| letter.is_whitespace() || "01".contains(letter));
    let is_ink = |letter: char| {
        !(letter.is_whitespace() || matches!(letter, '.' | '·') || (is_binary && letter == '0'))
    };
    let rows: Vec<Vec<bool>> = text.lines().map(|line| line.chars().map(is_ink).collect()).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width as u64 * rows.len() as u64 > limits::IMAGE_PIXELS {
        return Err(error!(
            "text-drawing-too-large",
            "the drawing is over the limit of 50 megapixels", "use a smaller one"
        ));
    }
    Stencil::new(name, width, rows.len(), |x, y| rows[y].get(x) == Some(&true))
        .ok_or_else(|| nothing_inside("any character but a space or a dot"))
}
