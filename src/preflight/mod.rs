//! The frames that were drawn, held against the printer's rules. Every violation is reported at once.

mod cover;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use cover::cover;

use crate::basics::color::Color;
use crate::basics::geom::{INCH, Size, inches, magnification};
use crate::diagnostic::{Diagnostic, Remedy, counted};
use crate::frame::{Content, Item, Layer, Page, Paint};
use crate::plan::Stock;
use crate::spec::book::Binding;
use crate::spec::{key_alone, measures};

/// Rounding in the layout is not a violation.
const SLACK: f32 = 0.01;
const LEAST_DPI: f32 = 300.0;
/// Mazes suit a page whose sides differ from their own page's by less than this share.
const NEAR_TRIM: f32 = 0.1;

/// A cause and its fix.
type Fault = (String, &'static str);

/// Turns pages too few, or too many, into mazes.
pub struct MazesPerPage<'a> {
    /// So many more are sure to add a page.
    pub least_added: f32,
    /// With their answers.
    pub mean: f32,
    /// The index and the count of the section that they would be taken from.
    pub last_section: (usize, usize),
    /// Completes the error of a book that needs so many more.
    pub offer_more: Box<dyn Fn(Diagnostic, usize) -> Diagnostic + 'a>,
}

pub fn interior(stock: &Stock, pages: &[Page], mazes_per_page: MazesPerPage) -> Vec<Diagnostic> {
    let mut found = extent(stock, pages.len(), mazes_per_page);
    found.extend(blanks(stock, pages));
    found.extend(coarse_pictures(stock, pages));
    let mut faults: BTreeMap<Fault, Vec<usize>> = BTreeMap::new();
    let (gutter, margin) = (stock.gutter(pages.len()), stock.margin());
    // A cover runs to the edges, and is in colour whatever the ink.
    for (index, page) in pages.iter().enumerate().skip(usize::from(stock.starts_with_cover)) {
        let safe = stock.safe_area(page.trim, index, pages.len()).inset(-SLACK);
        for item in page.frame.items.iter().filter(|item| !matches!(item.content, Content::Foreign(_))) {
            let may_bleed = stock.has_bleed && item.layer == Layer::Ground;
            let in_margin = (!may_bleed && !safe.contains(item.bounds())).then(|| {
                let cause = format!(
                    "ink in the margin, which is {} in at the spine and {} in elsewhere",
                    inches(gutter),
                    inches(margin)
                );
                (cause, "shorten the text there, or use a larger page or smaller type")
            });
            for fault in item_faults(stock, item, stock.has_color).into_iter().chain(in_margin) {
                let pages = faults.entry(fault).or_default();
                pages.extend((pages.last() != Some(&index)).then_some(index));
            }
        }
    }
    found.extend(
        faults
            .into_iter()
            .map(|((cause, fix), pages)| Diagnostic::error(cause).fix(fix).about(listed(&pages))),
    );
    found
}

fn coarse_pictures(stock: &Stock, pages: &[Page]) -> Option<Diagnostic> {
    let is_coarse = |item: &Item| matches!(&item.content, Content::Image(raster) if raster.width as f32 / item.bounds().width * INCH < LEAST_DPI - 0.5);
    let coarse: Vec<usize> =
        (0..pages.len()).filter(|&index| pages[index].frame.items.iter().any(is_coarse)).collect();
    (stock.printer.is_print_shop && !coarse.is_empty()).then(|| {
        let doubt = Diagnostic::warning("a picture has under the 300 dpi that print needs");
        doubt.fix("use one with more pixels, or an SVG").about(listed(&coarse))
    })
}

fn listed(pages: &[usize]) -> String {
    let first: Vec<String> = pages.iter().take(5).map(|page| (page + 1).to_string()).collect();
    let more = if pages.len() > 5 { format!(" and {} more", pages.len() - 5) } else { String::new() };
    format!("page{} {}{more}", if pages.len() == 1 { "" } else { "s" }, first.join(", "))
}

fn extent(stock: &Stock, pages: usize, per_page: MazesPerPage) -> Vec<Diagnostic> {
    let (name, [least, most]) = (&stock.printer.name, stock.page_limits());
    let mazes = |pages: usize, per_page: f32| (pages as f32 * per_page).ceil() as usize;
    let fault = |cause: String, fix: String| Diagnostic::error(cause).fix(fix);
    let trim = stock.trim.in_inches();
    let (bound, this_way) = match stock.binding {
        Binding::Paperback => (String::new(), " on this paper".to_owned()),
        other => (format!(" for {} binding", other.name()), format!(" with {} binding", other.name())),
    };
    let multiple = stock.printer.page_multiple.filter(|multiple| !pages.is_multiple_of(*multiple));
    let rules = [
        stock.nearest_trim().map(|[width, height]| {
            fault(
                format!("{name} does not print {trim}{this_way}"),
                format!("the nearest size is \"{width}x{height}in\""),
            )
            .with_remedy(other_trim(stock, [width, height]))
            .at(key_alone("page.size"))
        }),
        (most == 0).then(|| {
            fault(
                format!("{name} does not offer this paper at {trim}"),
                "choose another paper or size".into(),
            )
            .at(key_alone("page.paper"))
        }),
        (pages < least).then(|| {
            let error = Diagnostic::error(format!("{pages} pages; {name} needs {least}{bound}"));
            (per_page.offer_more)(error, mazes(least - pages, per_page.least_added))
        }),
        (most > 0 && pages > most).then(|| {
            let (fewer, (section, count)) = (mazes(pages - most, per_page.mean), per_page.last_section);
            let (key, those) = (format!("section.{section}.count"), counted(fewer, "maze"));
            fault(
                format!("{pages} pages; {name} takes at most {most}{bound}"),
                format!("remove about {those}, or put more on a page"),
            )
            .with_remedy(
                (fewer < count).then(|| Remedy::set(format!("Remove the last {those}"), key, count - fewer)),
            )
        }),
        (stock.printer.is_print_shop && pages % 2 == 1)
            .then(|| fault(format!("{pages} pages; {name} needs an even number"), "add a page".into())),
        multiple.map(|multiple| {
            fault(format!("{pages} pages; {name} needs a multiple of {multiple}{bound}"), "add pages".into())
        }),
    ];
    rules.into_iter().flatten().collect()
}

/// On nearly the same paper the book keeps its mazes, which its author may have chosen one by one.
fn other_trim(stock: &Stock, [width, height]: [f32; 2]) -> Remedy {
    let remedy =
        Remedy::set(format!("Use {width} x {height} in"), "page.size", format!("{width}x{height}in"))
            .and_remove("page.orientation");
    let is_near = |new: f32, old: f32| (new * INCH / old - 1.0).abs() < NEAR_TRIM;
    let Size { width: old_width, height: old_height } = stock.sized_for;
    match is_near(width, old_width) && is_near(height, old_height) {
        true => remedy.and_set("page.sized_for", measures::page_size_text(stock.sized_for)),
        false => remedy,
    }
}

fn blanks(stock: &Stock, pages: &[Page]) -> Vec<Diagnostic> {
    let (printer, mut found) = (&stock.printer, Vec::new());
    let (name, is_blank) = (&printer.name, |page: &Page| page.frame.items.is_empty());
    let mut end = 0;
    for run in pages.chunk_by(|a, b| is_blank(a) == is_blank(b)) {
        end += run.len();
        let most = printer.blank_run.map_or(usize::MAX, |most| most[usize::from(end == pages.len())]);
        if is_blank(&run[0]) && run.len() > most {
            let cause =
                format!("pages {} to {end} are blank; {name} allows {most} in a row", end - run.len() + 1);
            found.push(Diagnostic::error(cause).fix("put something on them"));
        }
    }
    let count = pages.iter().filter(|page| is_blank(page)).count();
    if let Some(share) =
        printer.blank_share.filter(|share| count as f32 > (share * pages.len() as f32).max(1.0))
    {
        found.push(
            Diagnostic::error(format!("{count} pages are blank; {name} allows {:.0}%", share * 100.0))
                .fix("put something on them"),
        );
    }
    if printer.blank_last_page && !pages.last().is_some_and(is_blank) {
        found.push(
            Diagnostic::error(format!("page {} is the last, which {name} needs blank", pages.len()))
                .fix("add a blank page"),
        );
    }
    found
}

fn item_faults(stock: &Stock, item: &Item, may_have_color: bool) -> Vec<Fault> {
    let (printer, name) = (&stock.printer, &stock.printer.name);
    let mut faults = Vec::new();
    let color = match item.content {
        Content::Shape(_, paint) => {
            if matches!(paint, Paint::Stroke(_, width, _) if width < printer.least_line - SLACK / 10.0) {
                faults.push((
                    format!("a line thinner than the {} pt that {name} needs", printer.least_line),
                    "raise the layout's wall weight",
                ));
            }
            paint.color()
        }
        Content::Text(_, color) => {
            if magnification(item.place) < printer.least_text - SLACK {
                faults.push((
                    format!("text smaller than the {} pt that {name} needs", printer.least_text),
                    "raise the layout's type sizes",
                ));
            }
            color
        }
        Content::Link(_) if printer.is_print_shop => {
            return vec![(format!("a link, which {name} refuses"), "remove it")];
        }
        _ => return faults,
    };
    match color {
        Color::Gray(light) if light < 1.0 && 1.0 - light < printer.least_tint - SLACK / 10.0 => {
            faults.push((
                format!("a grey paler than the {:.0}% that {name} can hold", printer.least_tint * 100.0),
                "darken it, or make it white",
            ));
        }
        Color::Gray(_) => {}
        _ if !may_have_color => {
            faults.push(("colour in a black-ink book".into(), "set ink = \"color\" under [page]"))
        }
        _ if color.cmyk().iter().sum::<f32>() > printer.ink_limit + SLACK / 10.0 => {
            faults.push((
                format!(
                    "a colour with more than the {:.0}% of ink that {name} allows",
                    printer.ink_limit * 100.0
                ),
                "use less cyan, magenta and yellow in it",
            ));
        }
        _ => {}
    }
    faults
}

pub fn file_size(stock: &Stock, bytes: usize) -> Option<Diagnostic> {
    let most = stock.printer.most_megabytes.filter(|most| bytes > most * 1_000_000)?;
    Some(
        Diagnostic::error(format!("the file is over the {most} MB that {} takes", stock.printer.name))
            .fix("use smaller pictures or inserted pages"),
    )
}
