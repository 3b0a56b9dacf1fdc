//! The door pictures and photographs that sections name, each loaded once.

use std::collections::HashMap;
use std::sync::Arc;

use super::shapes::ShapeCache;
use crate::art::{self, PICTURE_PAIRS};

use crate::diagnostic::{Result, unknown};
use crate::frame::{Frame, Raster};

use crate::memo::Memo;
use crate::random::Key;
use crate::spec::Inputs;
use crate::spec::values::{Many, PictureSource};

/// The drawings for the start and the finish.
pub type DoorPictures = Arc<[Frame; 2]>;

/// Beyond what the last build used, so many pixels of each kind are kept.
const SPARE_PIXELS: usize = 30_000_000;

/// Pictures that are slow to read, by their content, kept from one build to the next.
#[derive(Default)]
pub struct ArtCache {
    pub(super) shapes: ShapeCache,
    photographs: Memo<Arc<Raster>>,
}

impl ArtCache {
    pub fn photograph(&self, data: &[u8], aspect: f32, backdrop: [u8; 3]) -> Result<Arc<Raster>> {
        let key = Key::default().bytes(data).number(aspect.to_bits().into()).bytes(backdrop);
        self.photographs.get_or_make(key, || art::photograph(data, aspect, backdrop).map(Arc::new))
    }

    pub fn end_round(&self) {
        self.shapes.end_round(SPARE_PIXELS);
        self.photographs.end_round(SPARE_PIXELS, |raster| raster.rgb.len());
    }
}

pub struct Artwork<'a> {
    inputs: &'a Inputs,

    pairs: HashMap<&'static str, DoorPictures>,
}

impl<'a> Artwork<'a> {
    pub fn new(inputs: &'a Inputs) -> Self {
        Self { inputs, pairs: HashMap::new() }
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
