//! The shapes and pictures that sections name, each loaded once.

use std::collections::HashMap;
use std::sync::Arc;

use crate::art::{self, PICTURE_PAIRS, SHAPES};
use crate::choice::canonical;
use crate::diagnostic::{Result, unknown};
use crate::frame::Frame;
use crate::grid::Stencil;
use crate::spec::Inputs;
use crate::spec::values::{Many, PictureSource, ShapeSource};

/// The drawings for the start and the finish.
pub type DoorPictures = Arc<[Frame; 2]>;

pub struct Artwork<'a> {
    inputs: &'a Inputs,
    stencils: HashMap<ShapeSource, Arc<Stencil>>,
    pairs: HashMap<&'static str, DoorPictures>,
}

impl<'a> Artwork<'a> {
    pub fn new(inputs: &'a Inputs) -> Self {
        Self { inputs, stencils: HashMap::new(), pairs: HashMap::new() }
    }

    pub fn stencil(&mut self, source: ShapeSource) -> Result<Arc<Stencil>> {
        if let Some(known) = self.stencils.get(&source) {
            return Ok(known.clone());
        }
        let stencil = match &source {
            ShapeSource::Letters(text) => art::stencil_from_letters(text)?,
            ShapeSource::Named(name) => match SHAPES.iter().find(|shape| shape.0 == canonical(name)) {
                Some((name, svg)) => art::stencil_from_svg(name, svg.as_bytes())?,
                None if name.contains(['.', '/', '\\']) => {
                    art::stencil_from_file(name, &self.inputs.bytes(name)?)
                        .map_err(|cause| cause.about(name))?
                }
                None => {
                    return Err(unknown(
                        "shape",
                        name,
                        SHAPES.map(|shape| shape.0).into_iter().chain(["a file", "{ text = \"A\" }"]),
                    ));
                }
            },
        };
        Ok(self.stencils.entry(source).or_insert(Arc::new(stencil)).clone())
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
