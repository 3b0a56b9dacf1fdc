//! The author's picture for the front or for the whole sheet.

use std::sync::Arc;

use crate::art;
use crate::diagnostic::{Remedy, Result};
use crate::frame::{Raster, Space};
use crate::plan::{ArtCache, Stock};
use crate::spec::Spec;
use crate::spec::book::{CoverSpec, TextPlace};

pub struct OwnArt {
    pub raster: Arc<Raster>,
    /// Whether it fills the whole sheet, and not only the front.
    pub is_wrap: bool,
    /// False if it has its own lettering.
    pub has_words: bool,
    pub text_place: Option<TextPlace>,
    /// Whether it is the child's photograph, which stands in a frame under the title.
    pub is_framed: bool,
}

impl OwnArt {
    /// What is clear in it shows the `backdrop`.
    pub fn load(
        spec: &Spec,
        cover: &CoverSpec,
        stock: &Stock,
        cache: &ArtCache,
        backdrop: [u8; 3],
        needs_cmyk: bool,
    ) -> Result<Option<Self>> {
        let (panel, wrap) = (stock.cover_panel(), stock.cover_wrap());
        // The whole sheet's shape waits for the page count.
        let (key, name, aspect) = match (&cover.picture, &cover.wrap) {
            (None, None) => return Ok(None),
            (Some(name), None) => {
                ("cover.picture", name, Some((panel.width + wrap) / (panel.height + 2.0 * wrap)))
            }
            (None, Some(name)) => ("cover.wrap", name, None),
            (Some(_), Some(_)) => {
                return Err(error!(
                    "picture-with-wrap",
                    "`picture` and `wrap` both fill the front", "remove one of them"
                )
                .with_remedy(Remedy::remove("Keep the picture for the whole cover", "cover.picture"))
                .at(spec.at("cover.wrap")));
            }
        };
        let data = spec.inputs.picture(name).map_err(spec.blame(key))?;
        let has_words = cover.title_on_picture.is_none_or(|flag| flag.0);
        let is_left_to_us = aspect.is_some() && has_words && cover.text_place.is_none();
        let is_framed = is_left_to_us && spec.book.child().is_some() && art::is_photograph(&data);
        let read = |ink_limit: Option<f32>| match ink_limit {
            _ if is_framed => cache.snapshot(&data, true, ink_limit),
            Some(limit) => cache.photograph_in_cmyk(&data, aspect, backdrop, limit),
            None => cache.photograph(&data, aspect, backdrop),
        };
        let mut raster = read(None).map_err(|cause| cause.about_file(name).at(spec.at(key)))?;
        if needs_cmyk || raster.space() == Space::Cmyk {
            raster = read(Some(stock.printer.ink_limit))?;
        }
        Ok(Some(Self {
            raster,
            is_wrap: cover.wrap.is_some(),
            has_words,
            is_framed,
            text_place: cover.text_place,
        }))
    }
}
