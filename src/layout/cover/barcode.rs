//! The ISBN as an EAN-13 barcode.

use super::designer::Designer;
use crate::basics::color::Color;
use crate::basics::geom::{INCH, Rect, Size, point, rect, size};
use crate::font::{Font, Typeface};
use crate::frame::{Frame, Paint};
use crate::layout::text::Type;
use crate::plan::Isbn;

/// The white field, which holds the quiet zones too.
pub const LABEL: Size = size(2.0 * INCH, 1.2 * INCH);
/// The thinnest bar: five dots at 300 dpi.
const MODULE: f32 = 1.2;
const MODULES: usize = 95;
const DIGIT_MODULES: usize = 7;
/// From the label's corner to the bars'.
const LEFT: f32 = 17.0;
const TOP: f32 = 17.0;
const BAR_HEIGHT: f32 = 53.0;
/// The guard bars run on between the digits.
const GUARD_DROP: f32 = 6.0;

/// Each digit in the left half's odd set. Inverted it is the right half's, and that backwards is the even set.
const ODD_SET: [&str; 10] = [
    "0001101", "0011001", "0010011", "0111101", "0100011", "0110001", "0101111", "0111011", "0110111",
    "0001011",
];
/// The first digit has no bars. An ISBN's is 9, which is told by these digits of the left half being in the even set.
const EVEN_FOR_NINE: [bool; 6] = [false, true, true, false, true, false];

/// For each module: whether it is black, and whether it belongs to a guard.
fn modules(ean: &[u8; 13]) -> Vec<(bool, bool)> {
    let guard = |pattern: &'static str| pattern.chars().map(|bit| (bit == '1', true));
    let odd = |digit: u8| ODD_SET[usize::from(digit)].chars().map(|bit| (bit == '1', false));
    let inverted = |digit: u8| odd(digit).map(|(is_black, is_guard)| (!is_black, is_guard));
    let mut modules: Vec<_> = guard("101").collect();
    for (&digit, is_even) in ean[1..7].iter().zip(EVEN_FOR_NINE) {
        if is_even { modules.extend(inverted(digit).rev()) } else { modules.extend(odd(digit)) }
    }
    modules.extend(guard("01010"));
    modules.extend(ean[7..].iter().flat_map(|&digit| inverted(digit)));
    modules.extend(guard("101"));
    modules
}

pub fn draw(designer: &Designer, frame: &mut Frame, isbn: &Isbn, zone: Rect) {
    let safe = designer.panels.back.inset(designer.styles.plan.stock.printer.cover.safe_zone * INCH);
    let (right, bottom) = (zone.right().min(safe.right()), zone.bottom().min(safe.bottom()));
    let label = rect(right - LABEL.width, bottom - LABEL.height, LABEL.width, LABEL.height);
    frame.polygon(&label.corners(), Paint::Fill(Color::WHITE));
    let (mut x, top) = (label.x + LEFT, label.y + TOP);
    for run in modules(&isbn.ean).chunk_by(|a, b| a == b) {
        let ((is_black, is_guard), width) = (run[0], run.len() as f32 * MODULE);
        if is_black {
            let height = BAR_HEIGHT + if is_guard { GUARD_DROP } else { 0.0 };
            frame.polygon(&rect(x, top, width, height).corners(), Paint::Fill(Color::BLACK));
        }
        x += width;
    }

    let face = Typeface(Font::built_in("lato").into_iter().collect());
    let style = Type { face: &face, size: 11.0, least: 7.0, ..designer.styles.body() };
    let across = |module: f32| label.x + LEFT + module * MODULE;
    for (place, digit) in isbn.ean.iter().enumerate() {
        let first_module = match place {
            0 => -8.0,
            1..=6 => (3 + (place - 1) * DIGIT_MODULES) as f32,
            _ => (8 + (place - 1) * DIGIT_MODULES) as f32,
        };
        let center = point(across(first_module + DIGIT_MODULES as f32 / 2.0), top + BAR_HEIGHT + 7.0);
        style.line(&digit.to_string()).put_centered(frame, center);
    }
    // The line above gives the author's grouping, unless that is of the old ten digits or is stretched out.
    let digits: String = isbn.ean.iter().map(u8::to_string).collect();
    let style = Type { size: 9.0, ..style };
    let is_usable = isbn.printed.replace(['-', ' '], "").ends_with(&digits)
        && style.width(&isbn.printed) < LABEL.width - LEFT;
    let heading = if is_usable { isbn.printed.clone() } else { format!("ISBN {digits}") };
    style.line(&heading).put_centered(frame, point(across(MODULES as f32 / 2.0), label.y + 0.55 * TOP));
}
