//! The cover's colours, words and pictures.

use std::sync::Arc;

use super::artwork::ArtCache;
use super::stock::{BLEED, Stock};
use super::typefaces::Typefaces;
use crate::color::Color;
use crate::diagnostic::Result;
use crate::frame::{Raster, Space};
use crate::spec::Spec;
use crate::spec::book::CoverSpec;
use crate::spec::layout::LayoutSpec;

pub struct Cover {
    pub blurb: Option<String>,
    pub spine: Option<f32>,
    pub bleed: f32,
    pub background: Color,
    pub accent: Color,
    pub text: Color,
    pub picture: Option<Arc<Raster>>,
    pub has_title_on_picture: bool,
}

impl Cover {
    pub fn resolve(
        spec: &Spec,
        cover: &CoverSpec,
        layout: &LayoutSpec,
        stock: &Stock,
        typefaces: &Typefaces,
        cache: &ArtCache,
    ) -> Result<Self> {
        let background = cover.background.unwrap_or(layout.colors.cover_background);
        let bleed = if stock.printer.is_print_shop || stock.has_bleed { BLEED } else { 0.0 };
        let aspect = (stock.trim.width + bleed) / (stock.trim.height + 2.0 * bleed);
        let load = |name: &String| {
            let (data, backdrop) = (spec.inputs.bytes(name)?, background.bytes());
            let picture =
                cache.photograph(&data, Some(aspect), backdrop).map_err(|cause| cause.about(name))?;
            match picture.space() {
                Space::Cmyk => {
                    cache.photograph_in_cmyk(&data, Some(aspect), backdrop, stock.printer.ink_limit)
                }
                _ => Ok(picture),
            }
        };
        Ok(Self {
            blurb: typefaces.checked(spec, "cover.blurb", cover.blurb.as_ref())?,
            spine: cover.spine.map(|spine| spine.0).or(stock.is_booklet.then_some(0.0)),
            bleed,
            background,
            accent: cover
                .accent
                .or(Some(layout.colors.cover_accent).filter(|accent| accent.shows_on(background)))
                .unwrap_or(background.contrast()),
            text: cover.text_color.unwrap_or(background.contrast()),
            picture: cover.picture.as_ref().map(load).transpose().map_err(spec.blame("cover.picture"))?,
            has_title_on_picture: cover.title_on_picture.is_none_or(|flag| flag.0),
        })
    }
}
