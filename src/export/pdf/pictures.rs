//! Pictures of many shapes that are drawn more than once, so that each can be stored as one form.

use std::collections::HashMap;

use super::sameness::{SamePath, grouped};
use crate::basics::geom::magnification;
use crate::frame::{Content, Item, Page, Paint};

/// Fewer shapes are shared well enough one by one.
const LEAST_SHAPES: usize = 3;
/// Lines that differ by less than this in the picture's own units count as equally wide.
const WIDTH_STEP: f32 = 0.000_01;

/// For each shape: its path, its colour, and how it is painted.
type Look<'a> = Vec<(SamePath<'a>, [u32; 4], u32)>;

/// A page's items, with the shapes of a picture together. They are known by having one transform.
pub fn runs(page: &Page) -> impl Iterator<Item = &[Item]> {
    let is_shape = |item: &Item| matches!(item.content, Content::Shape(..));
    page.frame.items.chunk_by(move |a, b| a.place == b.place && is_shape(a) && is_shape(b))
}

fn look<'a>(run: &'a [Item]) -> Option<Look<'a>> {
    let of_shape = |item: &'a Item| {
        let Content::Shape(path, paint) = &item.content else { return None };
        let manner = match *paint {
            Paint::Fill(_) => u32::MAX,
            Paint::EvenOdd(_) => u32::MAX - 1,
            Paint::Stroke(_, width, _) => (width / magnification(item.place) / WIDTH_STEP).round() as u32,
        };
        Some((SamePath(path), paint.color().cmyk().map(f32::to_bits), manner))
    };
    if run.len() < LEAST_SHAPES { None } else { run.iter().map(of_shape).collect() }
}

pub struct Pictures<'a> {
    /// In the order of first use.
    pub list: Vec<&'a [Item]>,
    /// For each use, by where its first item lies in memory: the place in `list`.
    indexes: HashMap<usize, usize>,
}

impl<'a> Pictures<'a> {
    pub fn of(pages: &'a [Page]) -> Self {
        let uses = grouped(pages.iter().flat_map(runs).filter_map(|run| Some((look(run)?, run))));
        let mut pictures = Self { list: Vec::new(), indexes: HashMap::new() };
        for runs in uses.into_iter().filter(|runs| runs.len() > 1) {
            let index = pictures.list.len();
            pictures.indexes.extend(runs.iter().map(|run| (run.as_ptr().addr(), index)));
            pictures.list.push(runs[0]);
        }
        pictures
    }

    pub fn index(&self, run: &[Item]) -> Option<usize> {
        self.indexes.get(&run.as_ptr().addr()).copied()
    }
}
