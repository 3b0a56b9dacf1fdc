//! A motif as pixels: its ink, the paper within it and the paper round it.

use std::sync::Arc;

use super::edges::Edges;
use super::motif::{LineArt, Motif};
use super::spots::{self, InkShape};
use super::{Art, cracks, silhouette};
use crate::basics::bitmap::{Bitmap, NO_REGION, Ring, Touch, flatten, rings_to_path};
use crate::basics::geom::{Path, Point, Rect, Size, Transform, point, rect, size};

/// A small maze gets more pixels to a corridor, so that the motif keeps its details.
const LEAST_SIDE: f32 = 260.0;
const PIXELS_IN_CORRIDOR: f32 = 12.0;
/// Half of the widest gap that is closed in an outline, as a share of the drawing's longer side.
const WIDEST_GAP: f32 = 0.065;
/// The paper round the motif, in corridors, besides that.
const MARGIN: f32 = 1.0;
/// An outline leaks if more than this share of what it should hold is open to the outside.
const LEAK: f32 = 0.3;
/// In pixels.
const LEAP: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum PixelKind {
    Ink,
    Inside,
    Outside,
    /// A hole in a silhouette.
    Hole,
}

/// Points and lengths are in pixels.
pub struct Ground {
    /// Pixels to a corridor.
    pub scale: f32,
    /// Half the width that every way must have.
    pub pencil: f32,
    pub bounds: Rect,
    pub paper: Bitmap<PixelKind>,
    /// Inside, the distance to the ink.
    pub clearance: Bitmap<f32>,
    /// For each square of [`LEAP`] pixels, whether it and those round it are all outside.
    is_far_out: Bitmap<bool>,
    pub edges: Edges,
    /// Walls that close the gaps in a drawing's outline, or part it for two pages.
    pub seals: Vec<[Point; 2]>,
    /// The `x` of the wall that parts it, if it lies on two pages.
    pub seam: Option<f32>,
    /// Lines across the white that is too thin for its pixels.
    pub cracks: Vec<[Point; 2]>,
    /// Lifted out of the drawing.
    pub spots: Vec<InkShape>,
    pub art: Art,
    pub illustration: Option<&'static str>,
}

impl Ground {
    /// The motif as large as it fits into `extent`. That and the `pencil`'s radius are in corridors.
    pub fn new(motif: Motif, extent: Size, pencil: f32) -> Option<Self> {
        let (own, fit) = (motif.size(), motif.size().scale_into(extent));
        let longer = fit * own.width.max(own.height);
        let scale = (LEAST_SIDE / longer).max(PIXELS_IN_CORRIDOR).ceil();
        let margin = (scale * (MARGIN + WIDEST_GAP * longer)).ceil();
        let bounds = rect(margin, margin, own.width * fit * scale, own.height * fit * scale);
        let (width, height) = ((bounds.right() + margin) as usize, (bounds.bottom() + margin) as usize);
        let to_corridors = Transform::from_scale(1.0 / scale, 1.0 / scale);
        let mut spots = Vec::new();
        let (rings, paper, art) = match motif {
            Motif::Drawing(art) => {
                let whole = Path::clone(&art.ink).transform(art.bounds.fitted_into(bounds))?;
                let pixels = |ink: &Path| Bitmap::of_path(width, height, ink, Transform::identity());
                let with_spots = pixels(&whole);
                let lifted = art.illustration.is_none().then(|| spots::lift(&whole, &with_spots, scale));
                let ink;
                (ink, spots) = lifted.flatten().unwrap_or((Some(whole), Vec::new()));
                let ink = ink?;
                let is_ink = if spots.is_empty() { with_spots } else { pixels(&ink) };
                let paper = is_ink.map(|is_ink| if is_ink { PixelKind::Ink } else { PixelKind::Inside });
                (flatten(&ink), paper, Art::Ink(Arc::new(ink.transform(to_corridors)?)))
            }
            Motif::Silhouette(stencil) => {
                let rings =
                    moved(silhouette::outline(stencil, 1.0 / fit), stencil.bounds().fitted_into(bounds));
                let inside = Bitmap::of_path(width, height, &rings_to_path(&rings)?, Transform::identity());
                let paper =
                    inside.map(|is_inside| if is_inside { PixelKind::Inside } else { PixelKind::Hole });
                (rings.clone(), paper, Art::Outline(moved(rings, to_corridors)))
            }
        };
        let (clearance, edges) = (Bitmap::filled(0, 0, 0.0), Edges::new(width, height));
        let mut ground = Self {
            scale,
            pencil: pencil * scale,
            bounds,
            paper,
            clearance,
            is_far_out: Bitmap::filled(0, 0, false),
            edges,
            seals: Vec::new(),
            seam: None,
            cracks: Vec::new(),
            spots,
            art,
            illustration: motif.illustration(),
        };
        for ring in &rings {
            ring.iter().zip(ring.iter().cycle().skip(1)).for_each(|(&from, &to)| ground.add_line(from, to));
        }
        let (mut regions, _) = ground.paper.regions(PixelKind::Ink, Touch::Sides);
        if let Motif::Drawing(art) = motif {
            ground.cracks = cracks::find(&rings, &ground.edges);
            ground.clearance = ground.paper.clearance();
            // An illustration has no gaps. Sealing would add the paper between its parts to the maze.
            if art.illustration.is_none() {
                ground.seal_gaps(art, &regions);
            }
            if !ground.seals.is_empty() {
                (regions, _) = ground.paper.regions(PixelKind::Ink, Touch::Sides);
            }
        }
        for (paper, &region) in ground.paper.pixels.iter_mut().zip(&regions.pixels) {
            *paper = if region == regions.pixels[0] { PixelKind::Outside } else { *paper };
        }
        // Ink parts the inside from the outside, so what was measured holds unless a seal has been added since.
        if ground.clearance.pixels.is_empty() || !ground.seals.is_empty() {
            ground.clearance = ground.paper.clearance_without(PixelKind::Outside);
        }
        ground.is_far_out = far_out(&ground.paper);
        Some(ground)
    }

    /// Whether a ray meets nothing but the paper outside. It is looked at a pixel at a time, except far from the motif.
    pub fn is_outside_along(&self, start: Point, ahead: Point) -> bool {
        let mut step = 0;
        loop {
            let at = start + ahead * step as f32;
            match self.paper.at(at) {
                None => return true,
                Some(PixelKind::Outside) if self.is_far_out.at(at * (1.0 / LEAP as f32)) == Some(true) => {
                    step += LEAP - 1
                }
                Some(PixelKind::Outside) => step += 1,
                Some(_) => return false,
            }
        }
    }

    fn add_line(&mut self, from: Point, to: Point) {
        self.paper.draw_line(from, to, PixelKind::Ink);
        self.edges.add(from, to);
    }

    pub(super) fn add_seal(&mut self, seal: [Point; 2]) {
        self.add_line(seal[0], seal[1]);
        self.seals.push(seal);
    }

    /// How far before a gate a pencil must have room. The extra pixel makes up for the gate's lying between two.
    pub fn threshold_depth(&self) -> f32 {
        self.pencil + 1.0
    }

    pub fn longer_side(&self) -> f32 {
        self.bounds.width.max(self.bounds.height)
    }

    /// How far a pencil at this point is from the ink. It is 0 anywhere but inside.
    pub fn room_at(&self, at: Point) -> f32 {
        let pixel = self.paper.pixel_at(at).filter(|&pixel| self.paper[pixel] == PixelKind::Inside);
        pixel.map_or(0.0, |pixel| self.clearance[pixel])
    }

    /// Closes each opening between the inside and the outside with a wall across its narrowest place.
    /// `regions` are those of the paper between the ink.
    fn seal_gaps(&mut self, art: &LineArt, regions: &Bitmap<u32>) {
        let mut sides = self.sides_of_outline(art);
        if !sides
            .runs(None)
            .any(|run| sides[run.start] == Some(PixelKind::Inside) && regions[run.start] == regions[0])
        {
            return;
        }
        sides.spread(None, usize::MAX, |pixel| self.paper[pixel] != PixelKind::Ink);
        let is_open = |pixel: usize| {
            sides[pixel] == Some(PixelKind::Inside)
                // The inside never reaches the bitmap's edge.
                && [pixel - 1, pixel + 1, pixel - sides.width, pixel + sides.width].iter().any(|&next| sides[next] == Some(PixelKind::Outside))
        };
        let open = sides.derive(is_open);
        if !open.pixels.contains(&true) {
            return;
        }
        let (openings, areas) = open.regions(false, Touch::SidesOrCorners);
        let mut points = vec![Vec::new(); areas.len()];
        for pixel in openings.all().filter(|&pixel| openings[pixel] != NO_REGION) {
            points[openings[pixel] as usize].push(openings.center(pixel));
        }
        for opening in points {
            let farthest = |from: Point| {
                opening
                    .iter()
                    .copied()
                    .max_by(|a, b| (*a - from).length().total_cmp(&(*b - from).length()))
                    .unwrap_or(from)
            };
            let first = farthest(opening[0]);
            let last = farthest(first);
            let along = if first == last { self.toward_ink(first) } else { (last - first).unit() };
            self.add_seal([self.edges.landing(first, along * -1.0), self.edges.landing(last, along)]);
        }
    }

    fn toward_ink(&self, at: Point) -> Point {
        if self.paper.at(at + point(1.0, 0.0)) == Some(PixelKind::Ink) {
            point(1.0, 0.0)
        } else {
            point(0.0, 1.0)
        }
    }

    /// Where a ball can lie, by whether it can roll there from outside. It is as small as keeps it out of the drawing.
    fn sides_of_outline(&self, art: &LineArt) -> Bitmap<Option<PixelKind>> {
        let clearance = &self.clearance;
        let (is_outside, middle) =
            (|at: Point| !self.bounds.contains(Rect::centered(at, size(0.0, 0.0))), self.bounds.center());
        let columns: Vec<bool> =
            (0..clearance.width).map(|x| is_outside(point(x as f32 + 0.5, middle.y))).collect();
        let rows: Vec<bool> =
            (0..clearance.height).map(|y| is_outside(point(middle.x, y as f32 + 0.5))).collect();
        let is_at_border = Bitmap::from_fn(clearance.width, clearance.height, |x, y| columns[x] | rows[y]);
        let with_ball = |radius: f32| {
            let mut fits = is_at_border.clone();
            for ((fits, &paper), &room) in
                fits.pixels.iter_mut().zip(&self.paper.pixels).zip(&clearance.pixels)
            {
                *fits = (paper != PixelKind::Ink) & (*fits | (room > radius));
            }
            let (regions, _) = fits.regions(false, Touch::Sides);
            regions.map(|region| match region {
                NO_REGION => None,
                _ if region == regions[0] => Some(PixelKind::Outside),
                _ => Some(PixelKind::Inside),
            })
        };
        let widest = WIDEST_GAP * self.longer_side();
        if !art.may_have_gaps || widest <= self.pencil {
            return with_ball(self.pencil);
        }
        let tight = with_ball(widest);
        let held: Vec<_> =
            tight.runs(None).filter(|run| tight[run.start] == Some(PixelKind::Inside)).collect();
        let area: usize = held.iter().map(|run| run.len()).sum();
        let holds = |sides: &Bitmap<Option<PixelKind>>| {
            // A smaller ball fits wherever a larger does, so a run is lost whole or not at all.
            let lost = held.iter().filter(|run| sides[run.start] == Some(PixelKind::Outside));
            lost.map(|run| run.len()).sum::<usize>() as f32 <= LEAK * area as f32
        };
        let radii =
            [self.pencil, widest / 4.0, widest / 2.0].into_iter().filter(|&radius| radius >= self.pencil);
        radii.map(with_ball).find(holds).unwrap_or(tight)
    }
}

fn far_out(paper: &Bitmap<PixelKind>) -> Bitmap<bool> {
    let mut is_out = Bitmap::filled(paper.width.div_ceil(LEAP), paper.height.div_ceil(LEAP), true);
    for (y, row) in paper.pixels.chunks(paper.width).enumerate() {
        for (square, part) in is_out.pixels[y / LEAP * is_out.width..].iter_mut().zip(row.chunks(LEAP)) {
            *square = *square && part.iter().all(|&pixel| pixel == PixelKind::Outside);
        }
    }
    is_out.derive(|square| {
        is_out[square] && is_out.neighbors(square, Touch::SidesOrCorners).all(|next| is_out[next])
    })
}

fn moved(mut rings: Vec<Ring>, by: Transform) -> Vec<Ring> {
    rings.iter_mut().flatten().for_each(|at| *at = at.transformed(by));
    rings
}
