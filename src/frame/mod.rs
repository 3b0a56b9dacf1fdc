//! The display list that layout makes and every exporter reads.
//!
//! A [`Frame`] is a list of shapes, text and images, each with its place. It knows nothing of mazes, so PDF, SVG and
//! PNG cannot disagree about one. A page is a frame whose items are stacked in [`Layer`]s.

mod cut;
pub mod pixels;
mod raster;

use std::sync::Arc;

pub use raster::{Jpeg, Raster, Space};

use crate::basics::color::Color;
use crate::basics::geom::{Path, PathBuilder, Point, Rect, Size, Transform, magnification, point, rect};
use crate::font::Span;

/// How a line ends and turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nib {
    Round,
    /// Square ends that overhang, and sharp corners.
    Square,
    /// Ends cut flush, and round corners.
    Flush,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill(Color),
    EvenOdd(Color),
    /// The width is on the page, whatever the path's transform.
    Stroke(Color, f32, Nib),
}

impl Paint {
    pub fn line(color: Color, width: f32) -> Self {
        Self::Stroke(color, width, Nib::Round)
    }

    pub fn color(self) -> Color {
        let (Self::Fill(color) | Self::EvenOdd(color) | Self::Stroke(color, ..)) = self;
        color
    }

    pub fn with_color(mut self, new: Color) -> Self {
        let (Self::Fill(color) | Self::EvenOdd(color) | Self::Stroke(color, ..)) = &mut self;
        *color = new;
        self
    }
}

/// A page of someone else's PDF.
pub struct ForeignPage {
    pub document: Arc<lopdf::Document>,
    pub id: lopdf::ObjectId,
    /// In that page's own coordinates, where y grows upward.
    pub media: Rect,
    /// Clockwise, for showing it.
    pub quarter_turns: usize,
    /// The name that the page has in messages.
    pub name: String,
}

impl ForeignPage {
    /// From its own coordinates to those of the page as shown, where y grows downward.
    pub fn upright(&self) -> Transform {
        let (cos, sin) = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)][self.quarter_turns];
        let turn = Transform::from_row(cos, sin, sin, -cos, 0.0, 0.0);
        let shown = self.media.transformed(turn);
        turn.post_translate(-shown.x, -shown.y)
    }

    pub fn size(&self) -> Size {
        self.media.transformed(self.upright()).size()
    }
}

#[derive(Clone)]
pub enum Content {
    /// A path that appears twice in a document is stored once.
    Shape(Arc<Path>, Paint),
    /// One em to the unit, with the baseline starting at the origin. Text lies above everything else.
    Text(Span, Color),
    /// Fills the unit square.
    Image(Arc<Raster>),
    /// At its own size, with its top left corner at the origin.
    Foreign(Arc<ForeignPage>),
    /// The unit square leads somewhere.
    Link(Target),
}

#[derive(Clone)]
pub enum Target {
    /// The page of this index.
    Page(usize),
    Web(Arc<str>),
}

/// What an item is to its page, from the bottom up. The parts of a page may be drawn in any order, since
/// [`Page::stacked`] puts each item with its layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Sky, grass or a tint. Only this may run past the margins, into the bleed.
    Ground,
    /// Walls or ways: all that decides where a pencil may go, and all that the proof looks at.
    Maze,
    /// Pictures, arrows and signs.
    Things,
    /// Text, and any plate that it stands on.
    Words,
}

#[derive(Clone)]
pub struct Item {
    pub content: Content,
    pub place: Transform,
    pub layer: Layer,
}

/// How far ordinary letters reach above and below the baseline, in ems.
pub const ASCENT: f32 = 0.78;
pub const DESCENT: f32 = 0.24;

impl Item {
    pub fn bounds(&self) -> Rect {
        let own = match &self.content {
            // Control points may lie outside a curve, but only a small drawing has them far out.
            Content::Shape(path, _) if path.len() > 200 => path.bounds().into(),
            Content::Shape(path, _) => path.compute_tight_bounds().unwrap_or(path.bounds()).into(),
            Content::Text(span, _) => {
                let usual = rect(0.0, -ASCENT, span.width(), ASCENT + DESCENT);
                span.ink.map_or(usual, |ink| usual.union(ink))
            }
            Content::Foreign(page) => page.size().rect(),
            Content::Image(_) | Content::Link(_) => rect(0.0, 0.0, 1.0, 1.0),
        };
        match &self.content {
            // A line cut flush reaches out to its sides but not beyond its ends.
            Content::Shape(path, Paint::Stroke(_, width, Nib::Flush)) if path.len() <= 200 => {
                let (width, line_join) = (width / magnification(self.place), tiny_skia::LineJoin::Round);
                let pen = tiny_skia::Stroke { width, line_join, ..Default::default() };
                path.stroke(&pen, magnification(self.place))
                    .map_or(own, |outline| outline.bounds().into())
                    .transformed(self.place)
            }
            Content::Shape(_, Paint::Stroke(_, width, _)) => own.transformed(self.place).inset(-width / 2.0),
            _ => own.transformed(self.place),
        }
    }

    /// The width of the unit square on the page, however it is turned.
    pub fn unit_width(&self) -> f32 {
        point(self.place.sx, self.place.ky).length()
    }

    /// A shape as it is, or text as its outlines, in page coordinates.
    pub fn outline(&self) -> Option<(Path, Paint)> {
        match &self.content {
            Content::Shape(path, paint) => Some((Path::clone(path).transform(self.place)?, *paint)),
            Content::Text(span, color) => {
                let mut path = PathBuilder::new();
                span.font.outline(&span.glyphs, self.place, &mut path);
                Some((path.finish()?, Paint::Fill(*color)))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Frame {
    pub items: Vec<Item>,
}

impl Frame {
    pub fn push(&mut self, content: Content, place: Transform) {
        let layer = if matches!(content, Content::Text(..)) { Layer::Words } else { Layer::Things };
        self.items.push(Item { content, place, layer });
    }

    /// Puts all that `draw` adds on one layer. Otherwise text is among the words, and all else among the things.
    pub fn on_layer<T>(&mut self, layer: Layer, draw: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.items.len();
        let result = draw(self);
        self.items[first..].iter_mut().for_each(|item| item.layer = layer);
        result
    }

    /// A copy of the items on one layer.
    pub fn layer(&self, layer: Layer) -> Self {
        Self { items: self.items.iter().filter(|item| item.layer == layer).cloned().collect() }
    }

    /// Adds content that fills the unit square, stretched over `area`.
    pub fn stretch(&mut self, area: Rect, content: Content) {
        self.push(content, Transform::from_row(area.width, 0.0, 0.0, area.height, area.x, area.y));
    }

    /// An empty path draws nothing.
    pub fn draw(&mut self, path: &Option<Arc<Path>>, place: Transform, paint: Paint) {
        if let Some(path) = path {
            self.push(Content::Shape(path.clone(), paint), place);
        }
    }

    pub fn shape(&mut self, paint: Paint, build: impl FnOnce(&mut PathBuilder)) {
        let mut path = PathBuilder::new();
        build(&mut path);
        self.draw(&path.finish().map(Arc::new), Transform::identity(), paint);
    }

    pub fn line(&mut self, from: Point, to: Point, paint: Paint) {
        self.shape(paint, |path| {
            path.move_to(from.x, from.y);
            path.line_to(to.x, to.y);
        });
    }

    pub fn polygon(&mut self, corners: &[Point], paint: Paint) {
        self.shape(paint, |path| {
            for (index, corner) in corners.iter().enumerate() {
                if index == 0 { path.move_to(corner.x, corner.y) } else { path.line_to(corner.x, corner.y) }
            }
            path.close();
        });
    }

    /// Each is a line of almost no length, which takes a tenth of the bytes of a circle.
    pub fn dots(&mut self, centers: impl IntoIterator<Item = Point>, radius: f32, color: Color) {
        self.shape(Paint::line(color, 2.0 * radius), |path| {
            for center in centers {
                path.move_to(center.x - 0.06, center.y);
                path.line_to(center.x + 0.06, center.y);
            }
        });
    }

    /// With a line of this width round the outside of its shapes, as a sticker has. Specks within need none.
    pub fn with_contour(self, color: Color, width: f32) -> Self {
        const SPECK: f32 = 0.1;
        let side = |area: Rect| area.width.max(area.height);
        let least = SPECK * side(self.bounds());
        let contour = self.items.iter().filter(|item| side(item.bounds()) >= least).filter_map(|item| {
            let Content::Shape(path, Paint::Fill(_)) = &item.content else { return None };
            Some(Item {
                content: Content::Shape(path.clone(), Paint::line(color, 2.0 * width)),
                ..item.clone()
            })
        });
        Self { items: contour.chain(self.items.iter().cloned()).collect() }
    }

    /// Adds all of another frame. Its lines are scaled with it.
    pub fn append(&mut self, other: Frame, by: Transform) {
        self.items.extend(other.items.into_iter().map(|mut item| {
            if let Content::Shape(_, Paint::Stroke(_, width, _)) = &mut item.content {
                *width *= magnification(by);
            }
            Item { place: item.place.post_concat(by), ..item }
        }));
    }

    pub fn restyle(&mut self, change: impl Fn(Paint) -> Paint) {
        for item in &mut self.items {
            if let Content::Shape(_, paint) = &mut item.content {
                *paint = change(*paint);
            }
        }
    }

    pub fn transformed(self, by: Transform) -> Self {
        let mut moved = Self::default();
        moved.append(self, by);
        moved
    }

    pub fn bounds(&self) -> Rect {
        self.items.iter().map(Item::bounds).reduce(Rect::union).unwrap_or_default()
    }

    /// Text comes last, wherever it stands in the list.
    pub fn in_painting_order(&self) -> impl Iterator<Item = &Item> {
        let is_text = |item: &&Item| matches!(item.content, Content::Text(..));
        self.items.iter().filter(move |item| !is_text(item)).chain(self.items.iter().filter(is_text))
    }
}

#[derive(Clone)]
pub struct Page {
    pub size: Size,
    /// What is left of the page after cutting off the bleed.
    pub trim: Rect,
    pub frame: Frame,
}

impl Page {
    /// A page whose layers lie in order. Within each, items keep the order in which they were drawn.
    pub fn stacked(size: Size, trim: Rect, mut frame: Frame) -> Self {
        frame.items.sort_by_key(|item| item.layer);
        Self { size, trim, frame }
    }

    pub fn untrimmed(size: Size, frame: Frame) -> Self {
        Self { size, trim: size.rect(), frame }
    }
}

#[derive(Clone)]
pub struct Bookmark {
    pub title: String,
    pub page: usize,
    pub children: Vec<Bookmark>,
}

#[derive(Clone, Default)]
pub struct Document {
    pub pages: Vec<Page>,
    pub bookmarks: Vec<Bookmark>,
    /// The number of pages up to the end of each pupil's booklet, which is a multiple of four.
    pub booklet_ends: Vec<usize>,
}
