//! The masks, pictures and drawings that sections name, each read once. Formats freeze what a name means.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use rayon::prelude::*;

use crate::art::scenery;
use crate::art::{self, Aspects, SHAPES, emoji};
use crate::basics::choice::canonical;
use crate::basics::geom::Size;
use crate::basics::memo::Memo;
use crate::basics::random::Fingerprint;
use crate::diagnostic::Result;
use crate::format::Format;
use crate::grid::{LineArt, Origin, Portrait, Stencil};
use crate::maze::Outline;
use crate::plan::typefaces::font;
use crate::spec::values::ShapeSource;
use crate::spec::{FileRef, Inputs, Spec, is_path};

const SPARE_PORTRAITS: usize = 50;

/// Shapes by their content, kept from one build to the next.
#[derive(Default)]
pub struct ShapeCache {
    stencils: Memo<Arc<Stencil>>,
    drawings: Memo<Arc<LineArt>>,
    portraits: Memo<Arc<Portrait>>,
}

impl ShapeCache {
    /// Beyond what the last build used, about so many `bytes` of each kind are kept.
    pub fn end_round(&self, bytes: usize) {
        self.stencils.end_round(bytes, |stencil| (stencil.bounds().width * stencil.bounds().height) as usize);
        self.drawings.end_round(bytes, |drawing| size_of_val(drawing.ink.points()));
        self.portraits.end_round(SPARE_PORTRAITS, |_| 1);
    }
}

pub struct Shapes<'a> {
    inputs: &'a Inputs,
    cache: &'a ShapeCache,
    format: Format,
    fallback_fonts: &'a [FileRef],
    /// So that a file is not read again for each maze.
    named_stencils: HashMap<FileRef, Arc<Stencil>>,
    named_drawings: HashMap<String, Arc<LineArt>>,
}

impl<'a> Shapes<'a> {
    pub fn new(spec: &'a Spec, cache: &'a ShapeCache) -> Self {
        Self {
            inputs: &spec.inputs,
            cache,
            format: spec.format,
            fallback_fonts: &spec.book.fallback_fonts.0,
            named_stencils: HashMap::new(),
            named_drawings: HashMap::new(),
        }
    }

    /// Letters with a smooth outline are set to suit the proportions of `room`.
    pub fn stencil(&mut self, source: &ShapeSource, outline: Outline, room: Size) -> Result<Arc<Stencil>> {
        match source {
            ShapeSource::Letters { text, font: None } if let Some(name) = self.fallback_for(text) => {
                self.stencil(&ShapeSource::Letters { text: text.clone(), font: Some(name) }, outline, room)
            }
            ShapeSource::Letters { text, font: None } if outline == Outline::Steps => self
                .cached(Fingerprint::default().bytes("steps").bytes(text), || {
                    art::stencil_from_letters(text)
                }),
            ShapeSource::Letters { text, font: name } => {
                let font = name.as_ref().map(|name| font(name, self.inputs)).transpose()?;
                let key = font
                    .as_ref()
                    .map_or(Fingerprint::default(), |font| font.key)
                    .bytes(format!("{text:?} {room:?}"));
                if self.format.keeps_names_whole {
                    self.cached(key.bytes("whole"), || art::whole_letters(text, font, room))
                } else {
                    self.cached(key, || art::smooth_letters(text, font, room))
                }
            }
            ShapeSource::Named(name) => {
                if !self.named_stencils.contains_key(name) {
                    let stencil = self.named_stencil(name)?;
                    self.named_stencils.insert(name.clone(), stencil);
                }
                Ok(self.named_stencils[name].clone())
            }
        }
    }

    /// The first of the book's fallback fonts that sets a text which the built-in ones cannot.
    fn fallback_for(&self, text: &str) -> Option<FileRef> {
        if self.fallback_fonts.is_empty() || art::can_be_mask(text, None) {
            return None;
        }
        let sets_it =
            |name: &&FileRef| font(name, self.inputs).is_ok_and(|font| art::can_be_mask(text, Some(font)));
        self.fallback_fonts.iter().find(sets_it).cloned()
    }

    /// With inside and outside swapped.
    pub fn inverted(&self, stencil: &Stencil) -> Result<Arc<Stencil>> {
        self.cached(stencil.key_with_sheet().bytes(&stencil.name), || {
            let cause =
                || error!("nothing-to-invert", "`{shape}` has no outside to swap with", shape = stencil.name);
            stencil.inverted().ok_or_else(|| cause().fix(phrase!("<remove `invert`>")))
        })
    }

    pub fn drawing(&mut self, name: &str) -> Result<Arc<LineArt>> {
        if !self.named_drawings.contains_key(name) {
            let drawing = self.named_drawing(name, self.format.fills_drawings)?;
            self.named_drawings.insert(name.to_owned(), drawing);
        }
        Ok(self.named_drawings[name].clone())
    }

    pub fn portrait(&self, name: &str, aspects: Aspects) -> Result<Arc<Portrait>> {
        let (key, cache) =
            (Fingerprint::default().bytes(format!("{name:?} {aspects:?}")), &self.cache.portraits);
        if self.is_file(name) {
            let data = self.inputs.picture(name)?;
            let read = || art::portrait_from_file(name, &data, aspects).map(Arc::new);
            return cache.get_or_make(key.bytes(&data), read).map_err(|cause| cause.about_file(name));
        }
        // Of the built-in pictures, only the emoji are never redrawn in colour.
        let shapes =
            emoji::find(name).and_then(scenery::emoji_in_color).ok_or_else(
                || match art::library::usual_name(name) {
                    Some(_) => error!(
                        "portrait-of-line-art",
                        "`{name}` has only lines, and a portrait needs tones", "use it as a `drawing`", name
                    ),
                    None => art::library::unknown_picture(name),
                },
            )?;
        let paint = || art::portrait_from_shapes(name, &shapes, aspects).map(Arc::new);
        cache.get_or_make(key, paint).map_err(|cause| cause.about(phrase!("`{name}`", name)))
    }

    /// Reads several at once, since each is slow to trace. Any fault shows when that one is asked for.
    pub fn read_ahead(&self, names: &[&str]) {
        let unread: BTreeSet<&str> =
            names.iter().copied().filter(|&name| !self.named_drawings.contains_key(name)).collect();
        unread.par_iter().for_each(|name| drop(self.named_drawing(name, self.format.fills_drawings)));
    }

    fn cached(&self, key: Fingerprint, make: impl FnOnce() -> Result<Stencil>) -> Result<Arc<Stencil>> {
        self.cache.stencils.get_or_make(key, || make().map(Arc::new))
    }

    fn named_stencil(&self, name: &str) -> Result<Arc<Stencil>> {
        let key = Fingerprint::default().bytes(name);
        if let Some((name, svg)) = built_in_shape(name) {
            self.cached(key, || Ok(art::stencil_from_svg(name, svg.as_bytes())?.of_origin(Origin::BuiltIn)))
        } else if self.is_file(name) {
            let data = self.inputs.picture(name)?;
            self.cached(key.bytes(&data).bytes(format!("{:?}", self.format)), || {
                art::stencil_from_file(name, &data, self.format)
            })
            .map_err(|cause| cause.about_file(name))
        } else {
            self.cached(key.number(self.format.number), || {
                Ok(art::stencil_from_line_art(&*self.named_drawing(name, false)?)?.of_origin(Origin::BuiltIn))
            })
        }
    }

    /// A built-in door picture or shape comes before an emoji of the same name, since it was released first.
    fn named_drawing(&self, name: &str, has_fine_lines: bool) -> Result<Arc<LineArt>> {
        let cached = |key: Fingerprint, make: &dyn Fn() -> Result<LineArt>| {
            self.cache.drawings.get_or_make(key, || make().map(Arc::new))
        };
        let key = Fingerprint::default().bytes(name).number(has_fine_lines.into());
        if let Some(svg) = art::drawing_in(self.format, &canonical(name)) {
            cached(key.bytes(svg), &|| art::line_art_from_built_in(name, svg, has_fine_lines))
        } else if built_in_shape(name).is_some() {
            cached(key, &|| art::line_art_from_stencil(&*self.named_stencil(name)?))
        } else if self.is_file(name) {
            let data = self.inputs.picture(name)?;
            cached(key.bytes(&data), &|| Ok(art::line_art_from_file(name, &data)?.of_origin(Origin::File)))
                .map_err(|cause| cause.about_file(name))
        } else {
            let unknown = || art::library::unknown_picture(name);
            cached(key, &|| {
                if let Some(illustration) = art::illustration::find(name) {
                    return art::line_art_from_illustration(illustration);
                }
                let ink = emoji::find(name).and_then(|emoji| emoji.outline()).ok_or_else(unknown)?;
                if has_fine_lines {
                    art::line_art_from_emoji(name, ink)
                } else {
                    LineArt::new(name, ink, false).ok_or_else(unknown)
                }
            })
        }
    }

    /// Whether it is a built-in picture that is known by its lines, as a shape is by its outline.
    pub fn is_line_art(&self, name: &str) -> bool {
        built_in_shape(name).is_none() && !self.is_file(name)
    }

    /// A file's name needs no ending, and a few emoji have a full stop in theirs.
    fn is_file(&self, name: &str) -> bool {
        art::library::usual_name(name).is_none() && (is_path(name) || self.inputs.bytes(name).is_ok())
    }
}

fn built_in_shape(name: &str) -> Option<(&'static str, &'static str)> {
    SHAPES.into_iter().find(|shape| shape.0 == canonical(name))
}
