//! A page, or a maze by itself, ready to be saved as SVG or PNG.

use std::fmt;

use super::{png, svg};
use std::sync::Arc;

use crate::art::library;
use crate::art::scenery::{self, Inking};
use crate::basics::geom::size;
use crate::diagnostic::Error;
use crate::frame::{Frame, Page};

/// White space around a maze that stands by itself.
const MARGIN: f32 = 9.0;

/// A page or a maze, at its printed size.
#[derive(Clone)]
pub struct Picture {
    page: Page,
    title: String,
    is_transparent: bool,
}

impl Picture {
    pub(crate) fn new(page: Page, title: &str) -> Self {
        Self { page, title: title.to_owned(), is_transparent: false }
    }

    /// The same with no white ground. In a PNG all white is clear; an SVG keeps the white that is drawn over ink.
    pub fn transparent(self) -> Self {
        Self { is_transparent: true, ..self }
    }

    /// One picture of the library, by any name that a spec may give it.
    ///
    /// ```
    /// assert!(mazepress::Picture::built_in("jack-o-lantern")?.svg()?.contains("<path"));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn built_in(name: &str) -> Result<Self, Error> {
        let prop = || scenery::picture(name, Inking::Black).map(Arc::unwrap_or_clone);
        let frame = library::built_in(name).or_else(|cause| prop().ok_or(cause))?;
        let [picture, _] = Self::pair([frame.clone(), frame], name);
        Ok(picture)
    }

    /// A puzzle and its answer, cropped alike, so that one can be laid over the other.
    pub(crate) fn pair(frames: [Frame; 2], title: &str) -> [Self; 2] {
        let crop = frames[0].bounds().union(frames[1].bounds()).inset(-MARGIN);
        frames.map(|frame| {
            let moved = frame.transformed((crop.origin() * -1.0).translation());
            Self::new(Page::untrimmed(size(crop.width.ceil(), crop.height.ceil()), moved), title)
        })
    }

    /// As SVG of plain paths, with text as outlines.
    pub fn svg(&self) -> Result<String, Error> {
        let file = svg::render(&self.page, &self.title, !self.is_transparent)?;
        Ok(String::from_utf8_lossy(&file).into_owned())
    }

    /// As PNG, with so many pixels to the inch.
    pub fn png(&self, dpi: u32) -> Result<Vec<u8>, Error> {
        let render = if self.is_transparent { png::render_transparent } else { png::render };
        Ok(render(&self.page, dpi)?)
    }

    /// The width and height that [`Self::png`] would give. It fails as that would, but at once.
    pub fn pixel_size(&self, dpi: u32) -> Result<[u32; 2], Error> {
        Ok(png::pixel_size(&self.page, dpi)?)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Picture")
            .field("title", &self.title)
            .field("size", &self.page.size)
            .finish_non_exhaustive()
    }
}
