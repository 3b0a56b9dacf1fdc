//! The ground that the roads leave free: where the horizon is, how much room a point has, and whether a box is clear.

use super::brush::between;
use super::{Edge, ROAD_WIDTH, Stage, trim};
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, point, size};
use crate::spec::scene::{SceneLook, Skyline};

/// The ground that is kept between a road and a picture, in cells.
const VERGE: f32 = 0.05;
/// However small the pictures are, the page is sampled at no more points than this.
const MOST_SPOTS: f32 = 5500.0;

/// A point of the land.
#[derive(Clone, Copy)]
pub struct LandPoint {
    pub at: Point,
    /// The distance to the nearest road's edge.
    pub clearance: f32,
    /// That, or the distance to where pictures may not be, if it is less.
    pub room: f32,
}

pub struct Land {
    /// The land's edge is nowhere lower than this.
    pub horizon: f32,
    /// The part of the sky between the heading and the horizon.
    pub sky: Rect,
    /// What stands on the land reaches no higher. In line art it would tangle with a skyline of buildings.
    pub ceiling: f32,
    /// The lower edge of the roads and their pads.
    pub lowest_road: f32,
    /// Where pictures may be.
    pub bounds: Rect,
    /// All over the land, in no order.
    pub spots: Vec<LandPoint>,
    keep_clear: Vec<Rect>,
    pads: [(Point, f32); 2],
    /// Points along the middle of every road, sorted into squares of one cell's side.
    squares: Vec<Vec<Point>>,
    columns: usize,
    ground: Rect,
    cell: f32,
}

fn distance(area: Rect, to: Point) -> f32 {
    point(
        (area.x - to.x).max(to.x - area.right()).max(0.0),
        (area.y - to.y).max(to.y - area.bottom()).max(0.0),
    )
    .length()
}

impl Land {
    pub fn new(stage: &Stage, look: &SceneLook) -> Self {
        let (cell, ground) = (stage.cell().max(0.5), stage.ground);
        let points: Vec<Point> =
            stage.roads.curves.iter().flat_map(|curve| curve.transformed(stage.place).points()).collect();
        let pads = stage.roads.pads.map(|pad| (pad.center.transformed(stage.place), pad.radius * cell));
        let mut bounds = stage.safe;
        if stage.edge == Edge::Framed {
            let inside = ground.inset(trim::depth(stage));
            let far = point(bounds.right().min(inside.right()), bounds.bottom().min(inside.bottom()));
            bounds = Rect::around([point(bounds.x.max(inside.x), bounds.y.max(inside.y)), far]);
        }
        let top_road = points.iter().map(|at| at.y).fold(stage.place.ty + 0.6 * cell, f32::min);
        let horizon = top_road - cell * (ROAD_WIDTH / 2.0 + 0.1) - 0.5 * stage.unit();
        // The sky goes on beside a legend that hangs under the heading.
        let is_heading = |area: &&Rect| area.center().y < horizon && area.y < bounds.y + 0.1 * bounds.height;
        let headings = stage.keep_clear.iter().filter(is_heading).take(usize::from(!stage.has_title));
        let top = headings.map(|area| area.bottom()).fold(bounds.y, f32::max).min(horizon - stage.unit());
        let mut land = Self {
            horizon: if look.skyline == Skyline::Open { ground.y } else { horizon },
            sky: Rect { y: top, height: horizon - top, ..bounds },
            ceiling: match look.skyline {
                Skyline::City | Skyline::Battlements | Skyline::Fence
                    if !stage.has_color && !points.is_empty() =>
                {
                    horizon - stage.unit()
                }
                _ => f32::MIN,
            },
            lowest_road: (points.iter().map(|at| at.y + cell * ROAD_WIDTH))
                .chain(pads.map(|(center, radius)| center.y + radius))
                .fold(horizon, f32::max),
            bounds,
            spots: Vec::new(),
            keep_clear: stage.keep_clear.iter().map(|area| area.inset(-0.2 * stage.unit())).collect(),
            pads,
            squares: Vec::new(),
            columns: (ground.width / cell) as usize + 1,
            ground,
            cell,
        };
        land.squares = vec![Vec::new(); land.columns * ((ground.height / cell) as usize + 1)];
        for at in points {
            let (column, row) = land.square(at);
            land.squares[row * land.columns + column].push(at);
        }
        land.spots = land.sample(stage);
        land
    }

    fn sample(&self, stage: &Stage) -> Vec<LandPoint> {
        let (mut random, ground) = (stage.random("spots"), self.ground);
        let step = (0.78 * stage.unit()).max((ground.width * ground.height / MOST_SPOTS).sqrt());
        let mut spots = Vec::new();
        for row in 0..((ground.bottom() - self.horizon) / step) as usize {
            for column in 0..(ground.width / step) as usize {
                let mut within = |index: usize| (index as f32 + between(&mut random, 0.2, 0.8)) * step;
                let at = point(ground.x + within(column), self.horizon + within(row));
                let clearance = self.clearance(at);
                if clearance > 0.0 {
                    spots.push(LandPoint { at, clearance, room: clearance.min(self.to_bounds(at)) });
                }
            }
        }
        random.shuffle(&mut spots);
        spots
    }

    fn square(&self, at: Point) -> (usize, usize) {
        let along = |length: f32, count: usize| ((length / self.cell) as usize).min(count - 1);
        (
            along(at.x - self.ground.x, self.columns),
            along(at.y - self.ground.y, self.squares.len() / self.columns),
        )
    }

    fn points_near(&self, area: Rect) -> impl Iterator<Item = Point> {
        let ((left, top), (right, bottom)) = (self.square(area.origin()), self.square(area.corners()[2]));
        (top..=bottom)
            .flat_map(move |row| &self.squares[row * self.columns..][left..=right])
            .flatten()
            .copied()
    }

    /// The distance to the edge of the nearest road or pad, which is negative on one. Far from all, it is about three cells.
    pub fn clearance(&self, at: Point) -> f32 {
        let within = |reach: f32| {
            let near = self.points_near(Rect::centered(at, size(2.0 * reach, 2.0 * reach)));
            let squares = near.map(|on| (on - at).dot(on - at));
            squares.fold(reach * reach, |least, square| if square < least { square } else { least }).sqrt()
        };
        let found =
            [0.5, 1.0, 2.0].into_iter().map(|cells| (within(cells * self.cell), cells * self.cell * 0.99));
        let nearest = found.into_iter().find(|(found, reach)| found < reach).map(|(found, _)| found);
        let to_road = nearest.unwrap_or_else(|| within(3.5 * self.cell)) - self.cell * ROAD_WIDTH / 2.0;
        self.pads.iter().map(|&(center, radius)| (at - center).length() - radius).fold(to_road, f32::min)
    }

    /// The distance to the horizon, to text or to the margin.
    pub fn to_bounds(&self, at: Point) -> f32 {
        let (bounds, top) = (self.bounds, self.bounds.y.max(self.horizon));
        let to_sides =
            (at.x - bounds.x).min(bounds.right() - at.x).min(at.y - top).min(bounds.bottom() - at.y);
        self.keep_clear.iter().map(|&area| distance(area, at)).fold(to_sides, f32::min)
    }

    /// Whether a box is in bounds, and clear of text and of every road but the pads.
    pub fn is_off_roads(&self, area: Rect) -> bool {
        self.bounds.contains(area) && self.is_off_text_and_roads(area)
    }

    fn is_off_text_and_roads(&self, area: Rect) -> bool {
        let reach = self.cell * (ROAD_WIDTH / 2.0 + VERGE);
        !self.keep_clear.iter().any(|text| text.overlaps(area))
            && self.points_near(area.inset(-reach)).all(|at| distance(area, at) >= reach)
    }

    /// Whether a box is clear of text, roads and pads, wherever it lies.
    pub fn is_free(&self, area: Rect) -> bool {
        self.pads.iter().all(|&(center, radius)| distance(area, center) >= 1.1 * radius)
            && self.is_off_text_and_roads(area)
    }

    /// The land's own colour at some height on the page.
    pub fn color(&self, look: &SceneLook, y: f32) -> Color {
        look.land[0].toward(
            look.land[1],
            ((y - self.horizon) / (self.ground.bottom() - self.horizon)).clamp(0.0, 1.0),
        )
    }
}
