//! Layout keeps within the rules by itself, so each rule is tripped here with frames made by hand.

use std::sync::Arc;

use super::*;
use crate::basics::geom::{Rect, Transform, point, rect, size};
use crate::font::{Font, Typeface};
use crate::frame::{Frame, Raster};
use crate::layout::{CoverSheet, Panels};

fn stock(page: &str) -> Stock {
    Stock::for_page(&toml::from_str(page).unwrap(), |fault, _| fault).unwrap()
}

fn dot(frame: &mut Frame, x: f32, color: Color) {
    frame.dots([point(x, 300.0)], 1.0, color);
}

fn text(frame: &mut Frame, x: f32, points: f32) {
    let span = Typeface(vec![Font::built_in("lato").unwrap()]).set("i").spans.remove(0);
    frame.push(Content::Text(span, Color::BLACK), Transform::from_row(points, 0.0, 0.0, points, x, 300.0));
}

/// What is found in a clean book of `count` pages, the last one blank, after `spoil`.
fn found(page: &str, count: usize, spoil: impl Fn(&mut [Page])) -> String {
    let stock = stock(page);
    let mut pages = vec![Page::untrimmed(stock.trim, Frame::default()); count];
    pages[..count - 1].iter_mut().for_each(|page| dot(&mut page.frame, 200.0, Color::BLACK));
    spoil(&mut pages);
    interior(
        &stock,
        &pages,
        MazesPerPage {
            least_added: 1.0,
            mean: 1.0,
            last_section: (0, 1),
            offer_more: Box::new(|error, count| error.fix(phrase!("add {count}", count))),
        },
    )
    .iter()
    .map(|found| format!("{found}\n"))
    .collect()
}

const KDP: &str = "printer = 'kdp'";
const INGRAM: &str = "printer = 'ingramspark'";

#[track_caller]
fn trips(found: String, expected: &str) {
    assert!(
        found.contains(expected) && found.lines().count() == 1,
        "wanted only {expected:?}, found {found:?}"
    );
}

#[test]
fn rules_of_extent() {
    assert_eq!(found(KDP, 24, |_| {}), "");
    trips(found(KDP, 22, |_| {}), "22 pages; KDP needs 24: add 2");
    trips(found(KDP, 592, |_| {}), "KDP takes at most 590: remove about 2 mazes");
    trips(found(KDP, 25, |_| {}), "needs an even number");
    trips(found("printer = 'lulu'\nbinding = 'saddle'", 10, |_| {}), "a multiple of 4 for saddle binding");
    trips(found("printer = 'lulu'\nsize = '6.1x9in'", 32, |_| {}), "the nearest size is \"6x9in\"");
    trips(
        found("printer = 'kdp'\nsize = 'a4'\nink = 'color'\npaper = 'standard-color'", 72, |_| {}),
        "does not offer this paper",
    );
}

#[test]
fn rules_of_blank_pages() {
    let clear = |pages: &mut [Page]| pages.iter_mut().for_each(|page| page.frame.items.clear());
    assert_eq!(found(KDP, 40, |pages| clear(&mut pages[30..])), "");
    trips(found(KDP, 40, |pages| clear(&mut pages[29..])), "pages 30 to 40 are blank");
    trips(found(KDP, 40, |pages| clear(&mut pages[4..7])), "pages 5 to 7 are blank");
    trips(found(INGRAM, 40, |pages| clear(&mut pages[4..8])), "5 pages are blank");
    trips(found(INGRAM, 40, |pages| dot(&mut pages[39].frame, 200.0, Color::BLACK)), "needs blank");
}

#[test]
fn rules_of_ink() {
    let on_third = |page: &str, draw: fn(&mut Frame)| found(page, 160, |pages| draw(&mut pages[2].frame));
    assert_eq!(on_third(KDP, |frame| dot(frame, 37.5, Color::Gray(0.9))), "");
    trips(
        on_third(KDP, |frame| dot(frame, 35.0, Color::BLACK)),
        "page 3: ink in the margin, which is 0.5 in at the spine",
    );
    trips(on_third(KDP, |frame| dot(frame, 595.0, Color::BLACK)), "page 3: ink in the margin");
    trips(
        on_third(KDP, |frame| {
            frame.line(point(99.0, 99.0), point(99.0, 199.0), Paint::line(Color::BLACK, 0.7))
        }),
        "0.75 pt",
    );
    trips(on_third(KDP, |frame| text(frame, 200.0, 6.9)), "7 pt");
    trips(on_third(KDP, |frame| dot(frame, 200.0, Color::Gray(0.95))), "paler than the 10%");
    trips(
        on_third(KDP, |frame| dot(frame, 200.0, Color::Rgb([1.0, 0.0, 0.0]))),
        "colour in a black-ink book",
    );
    trips(
        on_third(KDP, |frame| {
            frame.stretch(rect(99.0, 99.0, 9.0, 9.0), Content::Link(crate::frame::Target::Page(0)))
        }),
        "a link",
    );
    trips(
        on_third("printer = 'ingramspark'\nink = 'color'", |frame| dot(frame, 200.0, Color::Cmyk([0.7; 4]))),
        "240% of ink",
    );
}

#[test]
fn all_violations_come_at_once() {
    let report =
        found(KDP, 22, |pages| pages[..8].iter_mut().for_each(|page| text(&mut page.frame, 2.0, 5.0)));
    assert_eq!(report.lines().count(), 3, "{report}");
    assert!(report.contains("pages 1, 2, 3, 4, 5 and 3 more"), "{report}");
}

#[test]
fn rules_of_the_cover() {
    let check = |pages: usize, draw: fn(&mut Frame)| -> String {
        let back = rect(9.0, 9.0, 612.0, 792.0);
        let mut page = Page::untrimmed(size(1262.0, 810.0), Frame::default());
        page.frame.polygon(&page.size.rect().corners(), Paint::Fill(Color::BLACK));
        draw(&mut page.frame);
        let (spine, front) = (Rect { x: 621.0, width: 20.0, ..back }, Rect { x: 641.0, ..back });
        let barcode = Some(rect(450.0, 250.0, 144.0, 86.0));
        let panels = Panels { whole: page.size.rect(), back, spine, front, barcode };
        let sheet = CoverSheet { artwork: 1..page.frame.items.len(), page, panels, is_cmyk: true };
        cover(&stock(KDP), &sheet, pages).iter().map(|found| format!("{found}\n")).collect()
    };
    assert_eq!(check(80, |frame| text(frame, 630.0, 8.0)), "");
    trips(check(78, |frame| text(frame, 630.0, 8.0)), "text on the spine");
    trips(check(80, |frame| text(frame, 623.0, 8.0)), "outside the safe zone");
    trips(check(80, |frame| text(frame, 20.0, 8.0)), "outside the safe zone");
    trips(check(80, |frame| dot(frame, 500.0, Color::WHITE)), "barcode");
    let coarse = |frame: &mut Frame| {
        frame.stretch(
            rect(700.0, 9.0, 72.0, 72.0),
            Content::Image(Arc::new(Raster::new(150, 150, Vec::new()))),
        )
    };
    trips(check(80, coarse), "150 dpi");
}

#[test]
fn rule_of_file_size() {
    assert!(file_size(&stock(KDP), 650_000_000).is_none());
    assert!(file_size(&stock(KDP), 650_000_001).is_some());
}
