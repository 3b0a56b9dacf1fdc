//! The wrap-around cover: back, spine and front on one page.

mod back;
mod backdrop;
mod badges;
mod barcode;
mod blurb;
mod bold;
mod characters;
mod designer;
mod framed;
mod headline;
mod hero;
mod keepsake;
mod lettering;
mod own_art;
mod panels;
mod samples;
mod scene;
mod sheet;
pub mod shop;
mod showcase;
mod spine;
mod sticker;
mod variety;

use designer::Designer;
pub use panels::Panels;
pub use samples::Inside;
pub use sheet::CoverSheet;

use super::styles::StyleSheet;
use crate::basics::color::Color;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{Content, Frame, Page, Paint};

use crate::plan::Cover;
use crate::spec::book::Design;

pub fn draw(
    styles: StyleSheet,
    cover: &Cover,
    inside: Inside,
    remarks: &mut Vec<Diagnostic>,
) -> Result<CoverSheet> {
    let pages = inside.pages.len();
    let panels = Panels::new(styles.plan, cover, pages, remarks)?;
    let designer = Designer::new(styles, cover, &panels, inside);
    let mut frame = Frame::default();
    frame.polygon(&panels.whole.corners(), Paint::Fill(cover.colors.background));
    if let Some(art) = cover.art.as_ref().filter(|art| !art.is_framed) {
        own_art::picture(&designer, &mut frame, art, remarks);
    }
    let first = frame.items.len();
    match (&cover.art, cover.design) {
        (Some(art), _) if art.is_framed => keepsake::front(&designer, &mut frame, art)?,
        (Some(art), _) => own_art::words(&designer, &mut frame, art)?,
        (None, Design::Frame) => framed::front(&designer, &mut frame)?,
        (None, Design::Bold) => bold::front(&designer, &mut frame)?,
        (None, Design::Hero) => hero::front(&designer, &mut frame)?,
        (None, Design::Scene) => scene::front(&designer, &mut frame)?,
        (None, Design::Showcase) => showcase::front(&designer, &mut frame)?,
    }
    back::draw(&designer, &mut frame)?;
    spine::draw(&designer, &mut frame, remarks);
    let artwork = first..frame.items.len();
    if let Some((isbn, zone)) = cover.isbn.as_ref().zip(panels.barcode) {
        barcode::draw(&designer, &mut frame, isbn, zone);
    }
    make_printable(styles, cover, &mut frame);
    let page = Page { size: panels.whole.size(), trim: panels.back.union(panels.front), frame };
    Ok(CoverSheet { page, panels, artwork, is_cmyk: cover.colors.is_cmyk })
}

/// Puts every colour in the cover's space, so that the screen shows what is written, and keeps what the designs
/// mixed or shrank within the printer's limits. The author's own colours are left for preflight to judge.
fn make_printable(styles: StyleSheet, cover: &Cover, frame: &mut Frame) {
    let colors = cover.colors;
    let printable = |color: Color| match color {
        Color::Gray(light)
            if light < 1.0 && ![colors.background, colors.accent, colors.text].contains(&color) =>
        {
            styles.tint(1.0 - light)
        }
        _ => color.in_space(colors.is_cmyk),
    };
    for item in &mut frame.items {
        match &mut item.content {
            Content::Shape(_, paint) => {
                if let Paint::Stroke(_, width, _) = paint {
                    *width = styles.weight(*width);
                }
                *paint = paint.with_color(printable(paint.color()));
            }
            Content::Text(_, color) => *color = printable(*color),
            _ => {}
        }
    }
}
