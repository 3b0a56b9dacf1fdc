//! An SVG as resvg renders it.

use image::RgbaImage;
use tiny_skia::Pixmap;

use super::effort;
use super::file::{SvgFile, draws_nothing, shared};
use crate::art::cut_out::is_painted;
use crate::art::raster::extent;
use crate::basics::geom::{Rect, Transform, rect};
use crate::diagnostic::Result;

/// Pixels along the longer side of a first look at where the picture lies.
const SURVEY_SIDE: f32 = 300.0;
/// As a share of the longer side.
const MARGIN: f32 = 0.15;

impl SvgFile {
    /// All of its page, with so many pixels along the longer side.
    pub fn whole(&self, side: f32) -> Result<RgbaImage> {
        self.render(self.canvas, side)
    }

    /// All that it paints, with about so many pixels along the longer side.
    pub fn painted(&self, side: f32) -> Result<RgbaImage> {
        self.render(self.painted_part()?, side)
    }

    /// The same with a margin, as far as its page has one.
    pub fn surroundings(&self, side: f32) -> Result<RgbaImage> {
        let part = self.painted_part()?;
        let longer = part.width.max(part.height);
        let window = shared(part.inset(-MARGIN * longer), self.canvas);
        self.render(window, side * window.width.max(window.height) / longer)
    }

    /// What is clipped or clear can make its shapes' bounds far too wide.
    fn painted_part(&self) -> Result<Rect> {
        let survey = self.render(self.content, SURVEY_SIDE)?;
        let [left, top, width, height] =
            extent(&survey, is_painted).ok_or_else(draws_nothing)?.map(|number| number as f32);
        let (across, down) = (survey.width() as f32, survey.height() as f32);
        // A pixel more on each side, for what the survey was too coarse to see.
        let (x, y) = ((left - 1.0).max(0.0), (top - 1.0).max(0.0));
        let part = rect(x, y, (left + width + 1.0).min(across) - x, (top + height + 1.0).min(down) - y);
        let Rect { x, y, width, height } = self.content;
        Ok(part.transformed(Transform::from_row(width / across, 0.0, 0.0, height / down, x, y)))
    }

    fn render(&self, window: Rect, side: f32) -> Result<RgbaImage> {
        if !(window.width > 0.0 && window.height > 0.0) {
            return Err(draws_nothing());
        }
        let scale = effort::affordable_side(self, window, side)? / window.width.max(window.height);
        let [width, height] = [window.width, window.height].map(|length| (length * scale).round().max(1.0));
        let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or_else(draws_nothing)?;
        let view = Transform::from_translate(-window.x, -window.y)
            .post_scale(width / window.width, height / window.height);
        resvg::render(&self.tree, view, &mut pixmap.as_mut());
        RgbaImage::from_raw(width as u32, height as u32, pixmap.take_demultiplied()).ok_or_else(draws_nothing)
    }
}
