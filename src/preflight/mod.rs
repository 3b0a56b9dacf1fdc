//! The frames that were drawn, held against the printer's rules. Every violation is reported at once.
//!
//! It reads the finished pages and the cover, and not the spec, so it judges what will be printed. The rules themselves are
//! data in `assets/printers`. It changes nothing.

mod cover;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use cover::cover;

use crate::basics::color::Color;
use crate::basics::geom::{INCH, Size, inches, magnification};
use crate::diagnostic::{Diagnostic, Phrase, Remedy};
use crate::frame::{Content, Item, Layer, Page, Paint};
use crate::plan::Stock;
use crate::spec::book::Binding;
use crate::spec::{key_alone, measures};

/// Rounding in the layout is not a violation.
const SLACK: f32 = 0.01;
const LEAST_DPI: f32 = 300.0;
/// Mazes suit a page whose sides differ from their own page's by less than this share.
const NEAR_TRIM: f32 = 0.1;
/// A fault names this many of its pages.
const MOST_LISTED: usize = 5;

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
    // Each is said once, with all the pages that have it.
    let mut faults: BTreeMap<String, (Diagnostic, Vec<usize>)> = BTreeMap::new();
    let (gutter, margin) = (stock.gutter(pages.len()), stock.margin());
    // A cover runs to the edges, and is in colour whatever the ink.
    for (index, page) in pages.iter().enumerate().skip(usize::from(stock.starts_with_cover)) {
        let safe = stock.safe_area(page.trim, index, pages.len()).inset(-SLACK);
        for item in page.frame.items.iter().filter(|item| !matches!(item.content, Content::Foreign(_))) {
            let may_bleed = stock.has_bleed && item.layer == Layer::Ground;
            let in_margin = (!may_bleed && !safe.contains(item.bounds())).then(|| {
                error!(
                    "ink-in-margin",
                    "ink in the margin, which is {gutter} in at the spine and {margin} in elsewhere",
                    "shorten the text there, or use a larger page or smaller type",
                    gutter = inches(gutter),
                    margin = inches(margin)
                )
            });
            for fault in item_faults(stock, item, stock.has_color).into_iter().chain(in_margin) {
                let (_, pages) = faults.entry(fault.message().to_owned()).or_insert((fault, Vec::new()));
                pages.extend((pages.last() != Some(&index)).then_some(index));
            }
        }
    }
    found.extend(faults.into_values().map(|(fault, pages)| fault.about(listed(&pages))));
    found
}

fn coarse_pictures(stock: &Stock, pages: &[Page]) -> Option<Diagnostic> {
    let is_coarse = |item: &Item| matches!(&item.content, Content::Image(raster) if raster.width as f32 / item.bounds().width * INCH < LEAST_DPI - 0.5);
    let coarse: Vec<usize> =
        (0..pages.len()).filter(|&index| pages[index].frame.items.iter().any(is_coarse)).collect();
    (stock.printer.is_print_shop && !coarse.is_empty()).then(|| {
        let doubt = warning!(
            "coarse-picture",
            "a picture has under the 300 dpi that print needs",
            "use one with more pixels, or an SVG"
        );
        doubt.about(listed(&coarse))
    })
}

fn listed(pages: &[usize]) -> Phrase {
    let first: Vec<usize> = pages.iter().take(MOST_LISTED).map(|page| page + 1).collect();
    match pages.len() {
        1 => phrase!("page {pages}", pages = first),
        ..=MOST_LISTED => phrase!("pages {pages}", pages = first),
        all => phrase!("pages {pages} and {more} more", pages = first, more = all - MOST_LISTED),
    }
}

fn extent(stock: &Stock, pages: usize, per_page: MazesPerPage) -> Vec<Diagnostic> {
    let (printer, [least, most]) = (&stock.printer.name, stock.page_limits());
    let mazes = |pages: usize, per_page: f32| (pages as f32 * per_page).ceil() as usize;

    let trim = stock.trim.in_inches();
    let (bound, this_way) = match stock.binding {
        Binding::Paperback => (None, phrase!(" on this paper")),
        other => (
            Some(phrase!(" for {binding} binding", binding = other.name())),
            phrase!(" with {binding} binding", binding = other.name()),
        ),
    };
    let multiple = stock.printer.page_multiple.filter(|multiple| !pages.is_multiple_of(*multiple));
    let rules =
        [
            stock.nearest_trim().map(|[width, height]| {
                error!(
                    "trim-not-offered",
                    "{printer} does not print {trim}{this_way}",
                    "the nearest size is \"{width}x{height}in\"",
                    printer,
                    trim,
                    this_way,
                    width,
                    height
                )
                .with_remedy(other_trim(stock, [width, height]))
                .at(key_alone("page.size"))
            }),
            (most == 0).then(|| {
                error!(
                    "paper-not-offered-at-trim",
                    "{printer} does not offer this paper at {trim}",
                    "choose another paper or size",
                    printer,
                    trim
                )
                .at(key_alone("page.paper"))
            }),
            (pages < least).then(|| {
                let error = error!(
                    "too-few-pages",
                    "{pages} pages; {printer} needs {least}{bound}", pages, printer, least, bound
                );
                (per_page.offer_more)(error, mazes(least - pages, per_page.least_added))
            }),
            (most > 0 && pages > most).then(|| {
                let (fewer, (section, count)) = (mazes(pages - most, per_page.mean), per_page.last_section);
                let key = format!("section.{section}.count");
                error!(
                    "too-many-pages",
                    "{pages} pages; {printer} takes at most {most}{bound}",
                    "remove about {fewer:#maze}, or put more on a page",
                    pages,
                    printer,
                    most,
                    bound,
                    fewer
                )
                .with_remedy((fewer < count).then(|| {
                    Remedy::set(phrase!("Remove the last {fewer:#maze}", fewer), key, count - fewer)
                }))
            }),
            (stock.printer.is_print_shop && pages % 2 == 1).then(|| {
                error!(
                    "odd-page-count",
                    "{pages} pages; {printer} needs an even number", "add a page", pages, printer
                )
            }),
            multiple.map(|multiple| {
                error!(
                    "pages-not-a-multiple",
                    "{pages} pages; {printer} needs a multiple of {multiple}{bound}",
                    "add pages",
                    pages,
                    printer,
                    multiple,
                    bound
                )
            }),
        ];
    rules.into_iter().flatten().collect()
}

/// On nearly the same paper the book keeps its mazes, which its author may have chosen one by one.
fn other_trim(stock: &Stock, [width, height]: [f32; 2]) -> Remedy {
    let remedy = Remedy::set(
        phrase!("Use {width} x {height} in", width, height),
        "page.size",
        format!("{width}x{height}in"),
    )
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
            found.push(error!(
                "blank-pages-in-a-row",
                "pages {first} to {last} are blank; {printer} allows {most} in a row",
                "put something on them",
                first = end - run.len() + 1,
                last = end,
                printer = name,
                most
            ));
        }
    }
    let count = pages.iter().filter(|page| is_blank(page)).count();
    if let Some(share) =
        printer.blank_share.filter(|share| count as f32 > (share * pages.len() as f32).max(1.0))
    {
        found.push(error!(
            "too-many-blank-pages",
            "{count} pages are blank; {printer} allows {percent:.0}%",
            "put something on them",
            count,
            printer = name,
            percent = share * 100.0
        ));
    }
    if printer.blank_last_page && !pages.last().is_some_and(is_blank) {
        found.push(error!(
            "last-page-not-blank",
            "page {page} is the last, which {printer} needs blank",
            "add a blank page",
            page = pages.len(),
            printer = name
        ));
    }
    found
}

fn item_faults(stock: &Stock, item: &Item, may_have_color: bool) -> Vec<Diagnostic> {
    let (printer, name) = (&stock.printer, &stock.printer.name);
    let mut faults = Vec::new();
    let color = match item.content {
        Content::Shape(_, paint) => {
            if matches!(paint, Paint::Stroke(_, width, _) if width < printer.least_line - SLACK / 10.0) {
                faults.push(error!(
                    "line-too-thin",
                    "a line thinner than the {least} pt that {printer} needs",
                    "raise the layout's wall weight",
                    least = printer.least_line,
                    printer = name
                ));
            }
            paint.color()
        }
        Content::Text(_, color) => {
            if magnification(item.place) < printer.least_text - SLACK {
                faults.push(error!(
                    "text-too-small",
                    "text smaller than the {least} pt that {printer} needs",
                    "raise the layout's type sizes",
                    least = printer.least_text,
                    printer = name
                ));
            }
            color
        }
        Content::Link(_) if printer.is_print_shop => {
            return vec![error!(
                "link-refused",
                "a link, which {printer} refuses",
                "remove it",
                printer = name
            )];
        }
        _ => return faults,
    };
    match color {
        Color::Gray(light) if light < 1.0 && 1.0 - light < printer.least_tint - SLACK / 10.0 => {
            faults.push(error!(
                "grey-too-pale",
                "a grey paler than the {percent:.0}% that {printer} can hold",
                "darken it, or make it white",
                percent = printer.least_tint * 100.0,
                printer = name
            ));
        }
        Color::Gray(_) => {}
        _ if !may_have_color => faults.push(error!(
            "color-in-black-book",
            "colour in a black-ink book", "<set ink = \"color\">< under [page]|>"
        )),
        _ if color.cmyk().iter().sum::<f32>() > printer.ink_limit + SLACK / 10.0 => {
            faults.push(error!(
                "too-much-ink",
                "a colour with more than the {percent:.0}% of ink that {printer} allows",
                "use less cyan, magenta and yellow in it",
                percent = printer.ink_limit * 100.0,
                printer = name
            ));
        }
        _ => {}
    }
    faults
}

pub fn file_size(stock: &Stock, bytes: usize) -> Option<Diagnostic> {
    let most = stock.printer.most_megabytes.filter(|most| bytes > most * 1_000_000)?;
    Some(error!(
        "pdf-too-large",
        "the file is over the {megabytes} MB that {printer} takes",
        "use smaller pictures or inserted pages",
        megabytes = most,
        printer = stock.printer.name
    ))
}
