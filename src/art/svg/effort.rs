//! What an SVG would cost to render, so that a few lines of it cannot take hours or all the memory.

use svgtypes::{Length, NumberListParser, PathParser, PathSegment};
use usvg::{Group, Node, Paint, roxmltree};

use super::SvgFile;
use crate::basics::geom::{Rect, magnification};
use crate::diagnostic::Result;

/// Passes over a pixel: some seconds' worth.
const BUDGET: f32 = 1.5e9;
/// The most pixels of one layer.
const LARGEST_LAYER: f32 = 6e7;
/// A picture is refused before it is rendered with fewer pixels along its side.
const LEAST_SIDE: f32 = 250.0;
const LARGEST_NUMBER: f64 = 1e10;
const COARSER: f32 = 0.8;
/// The renderer keeps a layer within this many times the picture's width and height.
const LAYER_REACH: f32 = 5.0;
/// In passes over each of their pixels.
const SHAPE: f32 = 0.2;
const LAYER: f32 = 2.0;
const FILTER_STEP: f32 = 12.0;
/// What even the smallest shape or layer costs.
const LEAST_PASSES: f32 = 1000.0;

/// An arc is split into more pieces the larger it is, without limit.
pub fn has_vast_curve(node: roxmltree::Node) -> bool {
    let is_vast = |number: f64| number.abs() > LARGEST_NUMBER;
    let is_vast_step = |step: PathSegment| match step {
        PathSegment::EllipticalArc { rx, ry, x, y, .. } => [rx, ry, x, y].into_iter().any(is_vast),
        PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::CurveTo { x, y, .. }
        | PathSegment::SmoothCurveTo { x, y, .. }
        | PathSegment::Quadratic { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. } => is_vast(x) || is_vast(y),
        PathSegment::HorizontalLineTo { x: end, .. } | PathSegment::VerticalLineTo { y: end, .. } => {
            is_vast(end)
        }
        PathSegment::ClosePath { .. } => false,
    };
    let mut radii =
        ["r", "rx", "ry"].into_iter().filter_map(|name| node.attribute(name)?.parse::<Length>().ok());
    radii.any(|radius| is_vast(radius.number))
        || PathParser::from(node.attribute("d").unwrap_or_default()).map_while(Result::ok).any(is_vast_step)
}

/// The most pixels along the longer side of `window`, up to those `wanted`, that the budget allows.
pub fn affordable_side(file: &SvgFile, window: Rect, wanted: f32) -> Result<f32> {
    let is_affordable = |&side: &f32| {
        let mut estimate = Estimate { side, filter: file.worst_filter, passes: 0.0 };
        estimate.add_group(file.tree.root(), side / window.width.max(window.height));
        estimate.passes <= BUDGET
    };
    let mut sides =
        std::iter::successors(Some(wanted), |side| Some(side * COARSER).filter(|&side| side >= LEAST_SIDE));
    sides.find(is_affordable).ok_or_else(|| {
        error!("svg-too-slow", "the SVG has effects that would take too long to draw", "save it as a PNG")
    })
}

struct Estimate {
    side: f32,
    filter: WorstFilter,
    passes: f32,
}

impl Estimate {
    /// `scale` is the pixels to a unit of what holds the group.
    fn add_group(&mut self, group: &Group, scale: f32) {
        let scale = scale * magnification(group.transform());
        if let Some(layer) = group.layer_bounding_box().filter(|_| group.should_isolate()) {
            let passes = LAYER + group.filters().len() as f32 * self.filter.passes_at(scale);
            let reach = if group.filters().is_empty() { self.side } else { LAYER_REACH * self.side };
            self.add_layer([layer.width(), layer.height()].map(|side| (side * scale).min(reach)), passes);
        }
        for node in group.children() {
            // Masks and patterns may be used within each other, so that even counting would never end.
            if self.passes > BUDGET {
                return;
            }
            match node {
                Node::Group(inner) => self.add_group(inner, scale),
                Node::Path(path) => self.add_path(path, scale),
                Node::Text(text) => self.add_group(text.flattened(), scale),
                Node::Image(_) => self.passes += LAYER * self.side * self.side,
            }
            if matches!(node, Node::Group(_) | Node::Image(_)) {
                node.subroots(|root| self.add_group(root, scale));
            }
        }
    }

    fn add_path(&mut self, path: &usvg::Path, scale: f32) {
        let bounds = path.data().bounds();
        let [width, height] = [bounds.width(), bounds.height()].map(|side| (side * scale).min(self.side));
        self.passes += LEAST_PASSES + SHAPE * width * height;
        for paint in
            path.fill().map(usvg::Fill::paint).into_iter().chain(path.stroke().map(usvg::Stroke::paint))
        {
            if let Paint::Pattern(pattern) = paint {
                let scale = scale * magnification(pattern.transform());
                self.add_layer([pattern.rect().width() * scale, pattern.rect().height() * scale], LAYER);
                self.add_group(pattern.root(), scale);
            }
        }
    }

    fn add_layer(&mut self, [width, height]: [f32; 2], passes: f32) {
        self.passes += if width * height <= LARGEST_LAYER {
            LEAST_PASSES + width * height * passes
        } else {
            f32::INFINITY
        };
    }
}

/// The costliest of a file's filters, which stands for them all, since usvg does not tell what a filter holds.
#[derive(Clone, Copy, Default)]
pub struct WorstFilter {
    passes: f32,
    /// Of the brush that thickens or thins a shape.
    radius: f32,
}

impl WorstFilter {
    pub fn of(document: &roxmltree::Document) -> Self {
        let mut worst = Self::default();
        for filter in document.descendants().filter(|node| node.tag_name().name() == "filter") {
            let mut passes = 0.0;
            for step in filter.children().filter(roxmltree::Node::is_element) {
                let numbers = |name: &str| {
                    NumberListParser::from(step.attribute(name).unwrap_or_default()).map_while(Result::ok)
                };
                let largest = |name: &str| numbers(name).fold(0.0, f64::max) as f32;
                passes +=
                    FILTER_STEP * (1.0 + largest("numOctaves")) + numbers("kernelMatrix").count() as f32;
                worst.radius = worst.radius.max(largest("radius"));
            }
            worst.passes = worst.passes.max(passes);
        }
        worst
    }

    fn passes_at(self, scale: f32) -> f32 {
        let brush = 2.0 * self.radius * scale;
        self.passes + brush * brush
    }
}
