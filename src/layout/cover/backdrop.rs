//! What runs out to the sheet's edges behind a design: a maze, or rays.

use std::f32::consts::TAU;

use super::designer::Designer;
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Size, Transform, point, rect};
use crate::frame::{Frame, Paint};
use crate::grid::{Dimensions, Tiling};
use crate::layout::figure::{Figure, Inks};
use crate::maze::{DoorRule, Maze};
use crate::spec::book::Style;

/// No backdrop has more cells along a side, however long the page.
const MOST_CELLS: f32 = 60.0;
/// The walls' weight and the route's, as shares of a cell.
const WALL: f32 = 0.24;
const ROUTE: f32 = 0.3;
const RAYS: usize = 16;

/// Square cells that start at the spine and run off the other edges.
pub struct Field {
    dimensions: Dimensions,
    pub cell: f32,
    pub area: Rect,
}

impl Field {
    /// Covers `area`, with about so many `columns` in `panel`, on which it is centred.
    pub fn new(area: Rect, panel: Rect, columns: f32) -> Self {
        let cell = (panel.width.min(panel.height) / columns).max(area.width.max(area.height) / MOST_CELLS);
        let is_front = area.x > 0.0;
        // Whole cells lie between the spine and the panel's middle, and the wall stays off the spine.
        let to_spine = if is_front { panel.center().x - area.x } else { area.right() - panel.center().x };
        let cell = to_spine / ((to_spine / cell).round().max(1.0) + WALL / 2.0);
        let count = |length: f32| (length / cell).ceil().max(2.0);
        let (across, down) = (count(area.width), count(area.height + WALL * cell));
        let x =
            if is_front { area.x + WALL / 2.0 * cell } else { area.right() - (across + WALL / 2.0) * cell };
        let area = rect(x, area.center().y - down * cell / 2.0, across * cell, down * cell);
        Self { dimensions: Dimensions { columns: across as u32, rows: down as u32 }, cell, area }
    }

    /// The whole cells that `content` touches.
    pub fn window(&self, content: Rect) -> Rect {
        let cells = |at: Point| (at - self.area.origin()) * (1.0 / self.cell);
        let (low, high) = (cells(content.origin()), cells(content.corners()[2]));
        let corners = [point(low.x.floor(), low.y.floor()), point(high.x.ceil(), high.y.ceil())];
        Rect::around(corners.map(|corner| self.area.origin() + corner * self.cell))
    }

    /// A maze everywhere but in `window`, solved if there is a colour for its `route`.
    pub fn draw(
        &self,
        designer: &Designer,
        frame: &mut Frame,
        window: Rect,
        wall: Color,
        route: Option<Color>,
    ) {
        let whole = Tiling::Square.grid(self.dimensions);
        let place = whole.bounds.scaled_onto(self.cell, self.area.center());
        let is_kept =
            |center: &Point| !window.contains(Rect::centered(center.transformed(place), Size::default()));
        let mut keep: Vec<bool> = whole.centers.iter().map(is_kept).collect();
        // A window from side to side would part the maze.
        if !self.area.inset(self.cell / 2.0).contains(window) {
            keep.fill(true);
        }
        let key = designer.styles.plan.seed.bytes("cover").number(designer.styles.plan.volume.unwrap_or(0));
        let Some(maze) = Maze::ornament(whole.subset(&keep), self.dimensions, DoorRule::Opposite, key) else {
            return;
        };
        draw_maze(frame, &maze, place, [wall, designer.colors.background], route);
        frame.polygon(
            &window.inset(WALL / 2.0 * self.cell).corners(),
            Paint::Fill(designer.colors.background),
        );
    }
}

/// In heavy lines of the first colour, on the second.
pub fn draw_maze(
    frame: &mut Frame,
    maze: &Maze,
    place: Transform,
    [wall, ground]: [Color; 2],
    route: Option<Color>,
) {
    let figure = Figure::new(maze, Style::Line);
    figure.draw(
        frame,
        place,
        Inks { wall, ground, paper: ground, weight: WALL * place.sx, outer: 1.0 },
        None,
    );
    if let Some(color) = route {
        figure.draw_route(frame, place, color, ROUTE * place.sx, 0.0);
    }
}

/// A strip of maze along the top of the back, down to about `height` below the panel's edge.
pub fn frieze(designer: &Designer, frame: &mut Frame, height: f32) {
    let (panel, edges) = (designer.panels.back, designer.panels.back_to_edges());
    let mut field = Field::new(Rect { height: panel.y + height, ..edges }, panel, 24.0);
    field.area.y = panel.y + height - field.area.height;
    let key = designer.styles.plan.seed.bytes("back cover");
    let grid = Tiling::Square.grid(field.dimensions);
    let place = grid.bounds.scaled_onto(field.cell, field.area.center());
    if let Some(maze) = Maze::ornament(grid, field.dimensions, DoorRule::Corners, key) {
        draw_maze(frame, &maze, place, [designer.tone(0.22), designer.colors.background], None);
    }
}

/// Wedges from `center` out to the edges of `area`.
pub fn rays(frame: &mut Frame, area: Rect, center: Point, color: Color) {
    let to_edge = |way: Point| {
        let across = if way.x > 0.0 { area.right() - center.x } else { center.x - area.x } / way.x.abs();
        let down = if way.y > 0.0 { area.bottom() - center.y } else { center.y - area.y } / way.y.abs();
        center + way * across.min(down)
    };
    for ray in 0..RAYS {
        let [from, to] = [-0.25, 0.25].map(|side| Point::polar(1.0, TAU * (ray as f32 + side) / RAYS as f32));
        let is_between =
            |corner: &Point| from.cross(*corner - center) > 0.0 && (*corner - center).cross(to) > 0.0;
        let corner = area.corners().into_iter().find(is_between);
        let wedge: Vec<Point> =
            [center, to_edge(from)].into_iter().chain(corner).chain([to_edge(to)]).collect();
        frame.polygon(&wedge, Paint::Fill(color));
    }
}
