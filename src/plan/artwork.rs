//! The door pictures and photographs that sections name, each loaded once.

use std::collections::HashMap;
use std::sync::Arc;

use super::section::shapes::ShapeCache;
use crate::art::scenery::{self, Inking};
use crate::art::{self, PAIRS, library};

use crate::diagnostic::{Diagnostic, Result, unknown};
use crate::frame::{Frame, Raster};

use crate::basics::memo::Memo;
use crate::basics::random::Fingerprint;
use crate::spec::readers::Many;
use crate::spec::values::PictureSource;
use crate::spec::{FileRef, Inputs, is_path};

/// The drawings for the start and the finish.
pub type DoorPictures = Arc<[Frame; 2]>;

/// Beyond what the last build used, so many pixels of each kind are kept.
const SPARE_PIXELS: usize = 30_000_000;
const SPARE_PICTURES: usize = 4;
const SPARE_COUNTS: usize = 10_000;

/// Pictures that are slow to read, by their content, kept from one build to the next.
#[derive(Default)]
pub struct ArtCache {
    pub(super) shapes: ShapeCache,
    pub(super) cells_in_drawings: Memo<u64>,
    photographs: Memo<Arc<Raster>>,
    pictures: Memo<Frame>,
}

impl ArtCache {
    /// Cropped to `aspect`, if there is one, and laid on `backdrop`.
    pub fn photograph(&self, data: &[u8], aspect: Option<f32>, backdrop: [u8; 3]) -> Result<Arc<Raster>> {
        let key = Fingerprint::default().bytes(data).bytes(format!("{aspect:?} {backdrop:?}"));
        self.photographs.get_or_make(key, || art::photograph(data, aspect, backdrop).map(Arc::new))
    }

    /// The same, as a press with this limit on its inks prints it.
    pub fn photograph_in_cmyk(
        &self,
        data: &[u8],
        aspect: Option<f32>,
        backdrop: [u8; 3],
        ink_limit: f32,
    ) -> Result<Arc<Raster>> {
        let shown = self.photograph(data, aspect, backdrop)?;
        let key = Fingerprint::default().bytes(data).bytes(format!("{aspect:?} {backdrop:?} {ink_limit}"));
        self.photographs.get_or_make(key, || Ok(Arc::new(shown.in_cmyk(ink_limit))))
    }

    /// For a frame or a page of its own: cropped to its subject, and in grey unless it `has_color`.
    pub fn snapshot(&self, data: &[u8], has_color: bool, ink_limit: Option<f32>) -> Result<Arc<Raster>> {
        let key = Fingerprint::default().bytes(data).bytes(format!("{has_color} {ink_limit:?}"));
        self.photographs.get_or_make(key, || {
            let shown = art::snapshot(data, has_color)?;
            Ok(Arc::new(ink_limit.map_or_else(|| shown.clone(), |limit| shown.in_cmyk(limit))))
        })
    }

    pub fn end_round(&self) {
        self.shapes.end_round(SPARE_PIXELS);
        self.cells_in_drawings.end_round(SPARE_COUNTS, |_| 1);
        self.pictures.end_round(SPARE_PICTURES, |_| 1);
        self.photographs.end_round(SPARE_PIXELS, |raster| raster.rgb.len());
    }
}

/// The pictures at two doors.
#[derive(Clone)]
pub struct Pair {
    /// A built-in picture's usual name, or a file's.
    pub names: [String; 2],
    pub pictures: DoorPictures,
}

/// Every use of a picture shares its paths, which is how a PDF knows to store it once.
pub struct Artwork<'a> {
    inputs: &'a Inputs,
    has_color: bool,
    cache: Option<&'a ArtCache>,
    pictures: HashMap<String, Arc<Frame>>,
    /// By the values that name them, those that are cycled through. `None` stands for a maze without pictures.
    pairs: HashMap<String, Many<Option<Pair>>>,
}

impl<'a> Artwork<'a> {
    pub fn new(inputs: &'a Inputs, has_color: bool) -> Self {
        Self { inputs, has_color, cache: None, pictures: HashMap::new(), pairs: HashMap::new() }
    }

    /// So that the author's files are not read again in the next build.
    pub fn kept_in(self, cache: &'a ArtCache) -> Self {
        Self { cache: Some(cache), ..self }
    }

    /// In the book's ink.
    pub fn picture(&mut self, name: &str) -> Result<Arc<Frame>> {
        let usual = library::usual_name(name).filter(|_| self.has_color);
        usual.and_then(|usual| scenery::picture(usual, Inking::Color)).map_or_else(|| self.line_art(name), Ok)
    }

    /// As a scene draws it, where a prop comes before an emoji of the same name.
    pub fn in_scene(&self, name: &str) -> Result<Arc<Frame>> {
        let inking = if self.has_color { Inking::Color } else { Inking::Black };
        scenery::picture(name, inking).ok_or_else(|| library::unknown_picture(name))
    }

    /// A built-in picture to be coloured in. The author's own stays as it is.
    pub fn line_art(&mut self, name: &str) -> Result<Arc<Frame>> {
        let usual = library::usual_name(name);
        if let Some(known) = self.pictures.get(usual.unwrap_or(name)) {
            return Ok(known.clone());
        }
        let from_file = |data: Vec<u8>| {
            let read = || library::from_file(&data, self.has_color).map_err(|cause| cause.about_file(name));
            let key = Fingerprint::default().bytes(&data).number(self.has_color.into());
            self.cache.map_or_else(read, |cache| cache.pictures.get_or_make(key, read))
        };
        let picture = match usual {
            Some(usual) => library::built_in(usual)?,
            None if is_path(name) => from_file(self.inputs.picture(name)?)?,
            // A file's name needs no ending.
            None if let Ok(data) = self.inputs.picture(name) => from_file(data)?,
            None => return self.in_scene(name),
        };
        Ok(self.pictures.entry(usual.unwrap_or(name).to_owned()).or_insert(Arc::new(picture)).clone())
    }

    pub fn pictures(&mut self, names: &[FileRef], is_line_art: bool) -> Result<Arc<[Frame]>> {
        let pictures =
            names.iter().map(|name| if is_line_art { self.line_art(name) } else { self.picture(name) });
        pictures.map(|picture| picture.map(Arc::unwrap_or_clone)).collect()
    }

    pub fn pair(&mut self, names: [&str; 2]) -> Result<Pair> {
        let pictures = [self.picture(names[0])?, self.picture(names[1])?].map(Arc::unwrap_or_clone);
        let names = names.map(|name| library::usual_name(name).unwrap_or(name).to_owned());
        Ok(Pair { names, pictures: Arc::new(pictures) })
    }

    /// One that a theme names. A built-in one is drawn as in a scene, so that a book has one style.
    pub fn character(&mut self, name: &str) -> Result<Arc<Frame>> {
        if is_path(name) && library::usual_name(name).is_none() {
            self.picture(name)
        } else {
            self.in_scene(name)
        }
    }

    pub fn characters(&mut self, names: [&str; 2]) -> Result<Pair> {
        let pictures = [self.character(names[0])?, self.character(names[1])?].map(Arc::unwrap_or_clone);
        Ok(Pair { names: names.map(str::to_owned), pictures: Arc::new(pictures) })
    }

    pub fn pairs(&mut self, sources: &Many<PictureSource>) -> Result<&Many<Option<Pair>>> {
        let key = format!("{sources:?}");
        if !self.pairs.contains_key(&key) {
            let mut pairs = Vec::new();
            for source in &sources.0 {
                pairs.extend(self.pairs_of(source)?);
            }
            self.pairs.insert(key.clone(), Many(pairs));
        }
        Ok(&self.pairs[&key])
    }

    fn pairs_of(&mut self, source: &PictureSource) -> Result<Vec<Option<Pair>>> {
        let names: Vec<[&str; 2]> = match source {
            PictureSource::Chosen([start, finish]) => vec![[start, finish]],
            PictureSource::Named(name) if name == "none" => return Ok(vec![None]),
            PictureSource::Named(name) if name == "all" => PAIRS.to_vec(),
            PictureSource::Named(name) => {
                vec![PAIRS.into_iter().find(|pair| pair[0] == name).ok_or_else(|| unknown_pair(name))?]
            }
        };
        names.into_iter().map(|names| self.pair(names).map(Some)).collect()
    }
}

fn unknown_pair(name: &str) -> Diagnostic {
    let cause =
        unknown("pair of pictures", name, PAIRS.map(|pair| pair[0]).into_iter().chain(["all", "none"]));
    match library::usual_name(name) {
        Some(_) => {
            cause.fix(phrase!("name both pictures: {{ start = \"{name}\", finish = \"star\" }}", name))
        }
        None => cause,
    }
}
