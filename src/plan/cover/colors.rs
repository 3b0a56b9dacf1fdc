//! The cover's colours, and the one space that they are written in.

use super::OwnArt;
use crate::basics::color::{Color, LEAST_CONTRAST};
use crate::diagnostic::{Diagnostic, Remedy};
use crate::frame::Space;
use crate::plan::Stock;
use crate::spec::book::CoverSpec;
use crate::spec::key_alone;
use crate::spec::layout::Colors;

/// A highlight differs from its ground in hue too, and is set large.
const LEAST_ACCENT_CONTRAST: f32 = 2.3;

#[derive(Clone, Copy)]
pub struct CoverColors {
    pub background: Color,
    pub accent: Color,
    pub text: Color,
    pub is_cmyk: bool,
}

impl CoverColors {
    pub fn resolve(
        cover: &CoverSpec,
        layout: &Colors,
        stock: &Stock,
        art: Option<&OwnArt>,
        remarks: &mut Vec<Diagnostic>,
    ) -> Self {
        let background = cover.background.unwrap_or(layout.cover_background);
        // Where the printer takes either, the author's picture stays as it is and the colours follow it.
        let is_cmyk = need_cmyk(cover, layout, stock)
            || match art.map(|art| art.raster.space()) {
                Some(Space::Cmyk) => true,
                Some(Space::Rgb) => false,
                Some(Space::Gray) | None => stock.printer.cover.cmyk,
            };
        let contrast = |color: Color| color.in_space(is_cmyk).contrast_with(background.in_space(is_cmyk));
        let plain = background.in_space(is_cmyk).contrast();
        let usual_accent =
            Some(layout.cover_accent).filter(|&accent| contrast(accent) >= LEAST_ACCENT_CONTRAST);
        let (accent, text) =
            (cover.accent.or(usual_accent).unwrap_or(plain), cover.text_color.unwrap_or(plain));
        for (key, color, least) in
            [("text_color", text, LEAST_CONTRAST), ("accent", accent, LEAST_ACCENT_CONTRAST)]
        {
            // Words on a picture have an outline, and the back of a wrap may have none.
            let is_seen = art.is_none_or(|art| !art.is_wrap) || cover.blurb.is_some();
            if is_seen && contrast(color) < least {
                remarks.push(low_contrast(key, contrast(color), least));
            }
        }
        Self { background, accent, text, is_cmyk }
    }
}

/// Whether the printer takes nothing else, or the author has named inks.
pub fn need_cmyk(cover: &CoverSpec, layout: &Colors, stock: &Stock) -> bool {
    let background = cover.background.or(Some(layout.cover_background));
    let given = [background, cover.accent.or(Some(layout.cover_accent)), cover.text_color, cover.hero_color];
    stock.printer.pdfx || given.iter().any(|color| matches!(color, Some(Color::Cmyk(_))))
}

fn low_contrast(key: &str, found: f32, least: f32) -> Diagnostic {
    let path = format!("cover.{key}");
    warning!(
        "low-contrast",
        "the cover's text hardly shows on its background: the contrast is {contrast:.1} to 1, and should \
         be {least} or more",
        "make `{key:key}` much lighter or darker than `background`",
        contrast = found,
        least,
        key
    )
    .with_remedy(Remedy::remove("Choose a colour that shows", &path))
    .at(key_alone(&path))
}
