//! Numbers, lengths and sizes as people type them.

use crate::basics::choice::canonical;
use crate::basics::geom::{INCH, MM, Size, size};
use crate::basics::limits;
use crate::basics::number::number;
use crate::diagnostic::{Result, typed, unknown};

pub const PAPER_SIZES: [(&str, Size); 12] = [
    ("letter", size(8.5 * INCH, 11.0 * INCH)),
    ("half-letter", size(5.5 * INCH, 8.5 * INCH)),
    ("legal", size(8.5 * INCH, 14.0 * INCH)),
    ("tabloid", size(11.0 * INCH, 17.0 * INCH)),
    ("a0", size(841.0 * MM, 1189.0 * MM)),
    ("a1", size(594.0 * MM, 841.0 * MM)),
    ("a2", size(420.0 * MM, 594.0 * MM)),
    ("a3", size(297.0 * MM, 420.0 * MM)),
    ("a4", size(210.0 * MM, 297.0 * MM)),
    ("a5", size(148.0 * MM, 210.0 * MM)),
    ("a6", size(105.0 * MM, 148.0 * MM)),
    ("b5", size(176.0 * MM, 250.0 * MM)),
];

const UNITS: [(&str, f32); 11] = [
    ("inches", INCH),
    ("inch", INCH),
    ("in", INCH),
    ("\"", INCH),
    ("''", INCH),
    ("″", INCH),
    ("”", INCH),
    ("“", INCH),
    ("mm", MM),
    ("cm", 10.0 * MM),
    ("pt", 1.0),
];

fn quantity(text: &str) -> Option<(f32, Option<f32>)> {
    let text = text.trim().to_lowercase();
    let text = text.trim_end_matches('.');
    let unit = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, Some(unit))));
    let (digits, unit) = unit.unwrap_or((text, None));
    Some((number(digits)? as f32, unit))
}

fn split_by(text: &str) -> Option<(&str, &str)> {
    text.split_once(['x', 'X', '×', '*']).or_else(|| text.split_once(" by "))
}

/// In points.
pub fn length(text: &str) -> Result<f32> {
    match quantity(text) {
        Some((amount, Some(unit))) if (0.0..=limits::PAGE_SIDE).contains(&(amount * unit)) => {
            Ok(amount * unit)
        }
        Some((_, Some(_))) => Err(error!(
            "length-out-of-range",
            "`{text}` is out of range", "use a length from 0 to 200 in", text
        )),
        Some((0.0, None)) => Ok(0.0),
        Some((_, None)) => Err(error!(
            "length-without-unit",
            "the length `{text}` has no unit", "write \"{text}in\" or \"{text}mm\"", text
        )),
        None => Err(error!(
            "not-a-length",
            "{text} is not a length",
            "write it like \"0.5in\", \"12mm\" or \"9pt\"",
            text = typed(text)
        )),
    }
}

pub fn turned(page: Size, is_landscape: bool) -> Size {
    let (short, long) = (page.width.min(page.height), page.width.max(page.height));
    if is_landscape { size(long, short) } else { size(short, long) }
}

/// It may end in `landscape` or `portrait`.
pub fn page_size(text: &str) -> Result<Size> {
    match text
        .trim()
        .rsplit_once([' ', '-'])
        .map(|(rest, last)| (rest.trim_end_matches(','), canonical(last)))
    {
        Some((rest, way)) if way == "landscape" || way == "portrait" => {
            Ok(turned(sheet(rest)?, way == "landscape"))
        }
        _ => sheet(text),
    }
}

/// The plainest text that [`page_size`] reads as exactly this size.
pub fn page_size_text(page: Size) -> String {
    let in_units = |name: &str, unit: f32| {
        let [width, height] = [page.width, page.height].map(|side| (side / unit * 1000.0).round() / 1000.0);
        format!("{width}x{height}{name}")
    };
    let names = PAPER_SIZES.iter().map(|paper| paper.0.to_owned());
    let mut texts = names.chain([in_units("in", INCH), in_units("mm", MM)]);
    let exact = texts.find(|text| page_size(text).is_ok_and(|read| read == page));
    exact.unwrap_or_else(|| format!("{}x{}pt", page.width, page.height))
}

fn sheet(text: &str) -> Result<Size> {
    let name = canonical(text);
    if let Some(paper) =
        PAPER_SIZES.iter().find(|paper| paper.0 == name.trim_start_matches("us-").trim_start_matches("din-"))
    {
        return Ok(paper.1);
    }
    let Some(((width, width_unit), (height, height_unit))) =
        split_by(text).and_then(|(width, height)| quantity(width).zip(quantity(height)))
    else {
        return Err(unknown(
            "page size",
            text,
            PAPER_SIZES.map(|paper| paper.0).into_iter().chain(["6x9in", "210x297mm"]),
        ));
    };
    let Some(unit) = height_unit.or(width_unit) else {
        let likely = if width > 60.0 {
            "mm"
        } else if width > 12.0 {
            "cm"
        } else {
            "in"
        };
        return Err(error!(
            "page-size-without-unit",
            "the page size `{text}` has no unit",
            "<write size = \"{size}\">",
            text,
            size = format!("{width}x{height}{likely}")
        ));
    };
    let page = size(width * width_unit.unwrap_or(unit), height * unit);
    if page.width.max(page.height) > limits::PAGE_SIDE {
        return Err(error!(
            "page-too-large",
            "`{text}` is over the limit of 200 in for a page side", "use a smaller page", text
        ));
    }
    if page.width.min(page.height) < 2.0 * INCH {
        return Err(error!(
            "page-too-small",
            "`{text}` is too small for a page", "make each side at least 2 in", text
        ));
    }
    Ok(page)
}

/// Columns, and rows if they are given.
pub fn maze_size(text: &str) -> Result<(u32, Option<u32>)> {
    let side = |part: &str| match number(part).filter(|count| count.fract() == 0.0 && !part.contains(',')) {
        Some(count) if count > limits::CELLS_IN_MAZE as f64 => Err(error!(
            "maze-size-too-large",
            "`{text}` is over the limit of 1,000,000 cells in a maze", "use a smaller size", text
        )),
        Some(count) if count >= 2.0 => Ok(count as u32),
        Some(_) => Err(error!(
            "maze-size-too-small",
            "`{text}` is too small for a maze", "use at least 2 columns and 2 rows", text
        )),
        None => Err(error!(
            "not-a-maze-size",
            "{text} is not a maze size",
            "write columns by rows, like \"20x26\", or only the columns, like 20",
            text = typed(text)
        )),
    };
    match split_by(text) {
        Some((columns, rows)) => Ok((side(columns)?, Some(side(rows)?))),
        None => Ok((side(text)?, None)),
    }
}

pub const LEVEL_NAMES: [(&str, f64); 5] =
    [("beginner", 1.5), ("easy", 3.0), ("medium", 5.0), ("hard", 7.0), ("expert", 9.0)];

pub fn level(text: &str) -> Result<f64> {
    let named = LEVEL_NAMES.iter().find(|level| level.0 == canonical(text)).map(|level| level.1);
    match named.or_else(|| number(text)) {
        Some(level) if (limits::LEVELS[0]..=limits::LEVELS[1]).contains(&level) => Ok(level),
        Some(_) => Err(error!("no-such-level", "there is no level {text}", "use a level from 1 to 13", text)),
        None => Err(unknown("level", text, LEVEL_NAMES.map(|level| level.0).into_iter().chain(["1 to 13"]))),
    }
}
