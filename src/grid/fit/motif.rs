//! What a maze can be fitted into.

use std::sync::Arc;

use crate::basics::bitmap::{Bitmap, Touch};
use crate::basics::geom::{Path, Rect, Size, rect};
use crate::basics::random::Fingerprint;
use crate::grid::{Origin, Stencil};

/// The side of the small bitmap on which a drawing's white is measured.
const SURVEY_SIDE: usize = 160;
const FINE_SURVEY_SIDE: usize = 480;

/// A drawing in black on white.
#[derive(Debug)]
pub struct LineArt {
    pub name: String,
    pub fingerprint: Fingerprint,
    pub origin: Origin,
    /// To be filled by the non-zero rule.
    pub ink: Arc<Path>,
    pub bounds: Rect,
    /// Whether its outline may have gaps that are wider than a pencil, as a scan's or clip art's often has.
    pub may_have_gaps: bool,
    /// The name of the picture that is printed in place of the ink.
    pub illustration: Option<&'static str>,
    /// The share of its bounds that is white and enclosed.
    white_share: f32,
}

impl LineArt {
    /// `None` if the path has no extent.
    pub fn new(name: &str, ink: Path, may_have_gaps: bool) -> Option<Self> {
        let bounds = Rect::from(ink.compute_tight_bounds()?);
        if bounds.width <= 0.0 || bounds.height <= 0.0 {
            return None;
        }
        let fingerprint =
            ink.points().iter().fold(Fingerprint::default().number(may_have_gaps.into()), |key, at| {
                key.number(at.x.to_bits().into()).number(at.y.to_bits().into())
            });
        let white_share = white_share(&ink, bounds, SURVEY_SIDE);
        Some(Self {
            name: name.to_owned(),
            fingerprint,
            origin: Origin::BuiltIn,
            ink: Arc::new(ink),
            bounds,
            may_have_gaps,
            illustration: None,
            white_share,
        })
    }

    /// For ink whose lines the usual survey would miss.
    pub fn with_fine_lines(self) -> Self {
        Self { white_share: white_share(&self.ink, self.bounds, FINE_SURVEY_SIDE), ..self }
    }

    /// `bounds` are those of the picture that is printed, where it lies over the ink.
    pub fn of_illustration(self, name: &'static str, bounds: Rect) -> Self {
        Self { illustration: Some(name), may_have_gaps: false, bounds, ..self }.with_fine_lines()
    }

    pub fn of_origin(self, origin: Origin) -> Self {
        Self { origin, fingerprint: self.fingerprint.number(origin as u64), ..self }
    }
}

fn white_share(ink: &Path, bounds: Rect, side: usize) -> f32 {
    let place = bounds.fitted_into(rect(0.0, 0.0, side as f32, side as f32).inset(1.0));
    let (_, areas) = Bitmap::of_path(side, side, ink, place).regions(true, Touch::Sides);
    let shown = bounds.transformed(place);
    // The first region is the paper round it.
    areas.iter().skip(1).sum::<usize>() as f32 / (shown.width * shown.height)
}

#[derive(Clone, Copy)]
pub enum Motif<'a> {
    /// The maze fills its white parts, and its lines stay.
    Drawing(&'a LineArt),
    /// The maze fills it, within one smooth outline.
    Silhouette(&'a Stencil),
}

impl Motif<'_> {
    pub fn size(self) -> Size {
        match self {
            Self::Drawing(art) => art.bounds.size(),
            Self::Silhouette(stencil) => stencil.bounds().size(),
        }
    }

    /// What the maze may fill, in the square of the units of [`Self::size`].
    pub fn white_area(self) -> f32 {
        match self {
            Self::Drawing(art) => art.white_share * art.bounds.width * art.bounds.height,
            Self::Silhouette(stencil) => stencil.area(),
        }
    }

    pub fn illustration(self) -> Option<&'static str> {
        match self {
            Self::Drawing(art) => art.illustration,
            Self::Silhouette(_) => None,
        }
    }

    pub fn fingerprint(self) -> Fingerprint {
        match self {
            Self::Drawing(art) => art.fingerprint,
            Self::Silhouette(stencil) => stencil.fingerprint,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Drawing(art) => &art.name,
            Self::Silhouette(stencil) => &stencil.name,
        }
    }
}
