//! The text of a page.

use super::fonts::Fonts;
use super::operators::{POSITION_DECIMALS, Writer};
use crate::basics::color::Color;
use crate::basics::geom::magnification;
use crate::frame::{Content, Page, Paint};

pub fn draw(out: &mut Writer, page: &Page, fonts: &Fonts, is_cmyk: bool) {
    if !page.frame.items.iter().any(|item| matches!(item.content, Content::Text(..))) {
        return;
    }
    out.raw(b"BT\n");
    let mut current_color = Color::BLACK;
    for item in &page.frame.items {
        let (Content::Text(span, color), place) = (&item.content, item.place) else { continue };
        if std::mem::replace(&mut current_color, *color) != *color {
            out.color(Paint::Fill(*color), is_cmyk);
        }
        let ((font, glyphs), size) = (fonts.encode(span), magnification(place));
        out.raw(format!("/F{font} ").as_bytes());
        out.operation(&[size], POSITION_DECIMALS, "Tf");
        let [a, b, c, d] = [place.sx, -place.ky, -place.kx, place.sy].map(|part| part / size);
        out.operation(&[a, b, c, d, place.tx, page.size.height - place.ty], POSITION_DECIMALS, "Tm");
        out.glyphs(glyphs);
    }
    out.raw(b"ET\n");
}
