//! The shapes and pictures that sections name, each loaded once.

use std::collections::HashMap;
use std::sync::Arc;

use crate::art::{self, PICTURE_PAIRS, SHAPES};
use crate::choice::canonical;
use crate::diagnostic::{Result, unknown};
use crate::frame::{Frame, Raster};
use crate::grid::Stencil;
use crate::memo::Memo;
use crate::random::Key;
use crate::spec::Inputs;
use crate::spec::values::{Many, PictureSource, ShapeSource};

/// The drawings for the start and the finish.
pub type DoorPictures = Arc<[Frame; 2]>;

/// Beyond what the last build used, so many pixels of each kind are kept.
const SPARE_PIXELS: usize = 30_000_000;

/// Pictures that are slow to read, by their content, kept from one build to the next.
#[derive(Default)]
pub struct ArtCache {
    stencils: Memo<Arc<Stencil>>,
    photographs: Memo<Arc<Raster>>,
}

impl ArtCache {
    pub fn photograph(&self, data: &[u8], aspect: f32, backdrop: [u8; 3]) -> Result<Arc<Raster>> {
        let key = Key::default().bytes(data).number(aspect.to_bits().into()).bytes(backdrop);
        self.photographs.get_or_make(key, || art::photograph(data, aspect, backdrop).map(Arc::new))
    }

    fn stencil(&self, key: Key, make: impl FnOnce() -> Result<Stencil>) -> Result<Arc<Stencil>> {
        self.stencils.get_or_make(key, || make().map(Arc::new))
    }

    pub fn end_round(&self) {
        self.stencils
            .end_round(SPARE_PIXELS, |stencil| (stencil.bounds().width * stencil.bounds().height) as usize);
        self.photographs.end_round(SPARE_PIXELS, |raster| raster.rgb.len());
    }
}

pub struct Artwork<'a> {
    inputs: &'a Inputs,
    cache: &'a ArtCache,
    stencils: HashMap<ShapeSource, Arc<Stencil>>,
    pairs: HashMap<&'static str, DoorPictures>,
}

impl<'a> Artwork<'a> {
    pub fn new(inputs: &'a Inputs, cache: &'a ArtCache) -> Self {
        Self { inputs, cache, stencils: HashMap::new(), pairs: HashMap::new() }
    }

    pub fn stencil(&mut self, source: ShapeSource) -> Result<Arc<Stencil>> {
        if let Some(known) = self.stencils.get(&source) {
            return Ok(known.clone());
        }
        let key = Key::default().bytes(format!("{source:?}"));
        let stencil = match &source {
            ShapeSource::Letters(text) => self.cache.stencil(key, || art::stencil_from_letters(text))?,
            ShapeSource::Named(name) => match SHAPES.iter().find(|shape| shape.0 == canonical(name)) {
                Some((name, svg)) => {
                    self.cache.stencil(key, || art::stencil_from_svg(name, svg.as_bytes()))?
                }
                None if name.contains(['.', '/', '\\']) => {
                    let data = self.inputs.bytes(name)?;
                    let stencil =
                        self.cache.stencil(key.bytes(&data), || art::stencil_from_file(name, &data));
                    stencil.map_err(|cause| cause.about(name))?
                }
                None => {
                    let known = SHAPES.map(|shape| shape.0).into_iter().chain(["a file", "{ text = \"A\" }"]);
                    return Err(unknown("shape", name, known));
                }
            },
        };
        self.stencils.insert(source, stencil.clone());
        Ok(stencil)
    }

    /// The pairs to cycle through; `None` stands for a maze without pictures.
    pub fn door_pictures(&mut self, sources: &Many<PictureSource>) -> Result<Many<Option<DoorPictures>>> {
        let mut pairs = Vec::new();
        for source in &sources.0 {
            match source {
                PictureSource::Files(names) => {
                    let load = |name: &String| {
                        art::picture(&self.inputs.bytes(name)?).map_err(|cause| cause.about(name))
                    };
                    pairs.push(Some(Arc::new([load(&names[0])?, load(&names[1])?])));
                }
                PictureSource::Named(name) if name == "none" => pairs.push(None),
                PictureSource::Named(name) => {
                    let before = pairs.len();
                    for (own, [start, finish]) in
                        PICTURE_PAIRS.into_iter().filter(|pair| name == "all" || name == pair.0)
                    {
                        if !self.pairs.contains_key(own) {
                            self.pairs.insert(
                                own,
                                Arc::new([art::picture(start.as_bytes())?, art::picture(finish.as_bytes())?]),
                            );
                        }
                        pairs.push(self.pairs.get(own).cloned());
                    }
                    if pairs.len() == before {
                        return Err(unknown(
                            "pair of pictures",
                            name,
                            PICTURE_PAIRS.map(|pair| pair.0).into_iter().chain(["all", "none"]),
                        ));
                    }
                }
            }
        }
        Ok(Many(pairs))
    }
}
