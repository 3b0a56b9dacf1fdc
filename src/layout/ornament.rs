//! Real mazes as decoration: a frame around a title, and a round emblem.

use super::figure::{Figure, Inks};
use super::styles::StyleSheet;
use super::text::Block;
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Size, Transform, point, size};
use crate::frame::Frame;
use crate::grid::{Dimensions, Tiling};
use crate::maze::{DoorRule, Maze};

/// No ornament has more cells across than this, however large the page.
const MOST_CELLS: f32 = 60.0;

#[derive(Clone, Copy)]
pub struct Palette {
    pub wall: Color,
    pub route: Color,
    pub ground: Color,
    /// The walls' weight as a share of the cell.
    pub weight: f32,
}

impl Palette {
    pub fn on_paper(styles: StyleSheet) -> Self {
        Self {
            wall: styles.tint(0.3),
            route: styles.accent().toward(Color::WHITE, 0.25),
            ground: Color::WHITE,
            weight: 0.075,
        }
    }
}

fn draw(styles: StyleSheet, frame: &mut Frame, maze: &Maze, place: Transform, palette: Palette) {
    let figure = Figure::new(maze, styles.plan.layout.pages.ornament_style);
    let inks = Inks {
        wall: palette.wall,
        ground: palette.ground,
        paper: palette.ground,
        weight: styles.weight(palette.weight * place.sx),
        outer: 1.0,
    };
    figure.draw(frame, place, inks, None);
    figure.draw_route(frame, place, palette.route, styles.weight(figure.route_width(place.sx)), 0.0);
}

/// A lattice of square cells that fills an area, from which windows are cut.
pub struct Trellis {
    dimensions: Dimensions,
    pub cell: f32,
    pub area: Rect,
}

impl Trellis {
    pub fn new(room: Rect, cell: f32) -> Self {
        let cell = cell.clamp(room.width.max(room.height) / MOST_CELLS, room.width.max(room.height) / 22.0);
        let count = |length: f32| ((length / cell).round() as u32).max(6);
        let dimensions = Dimensions { columns: count(room.width), rows: count(room.height) };
        // Half a cell is left at each edge for the walls' ink and the ends of the route.
        let cell =
            size(dimensions.columns as f32 + 0.8, dimensions.rows as f32 + 0.8).scale_into(room.size());
        Self {
            dimensions,
            cell,
            area: Rect::centered(
                room.center(),
                size(dimensions.columns as f32 * cell, dimensions.rows as f32 * cell),
            ),
        }
    }

    /// The most that a window can hold and still leave `border` cells around it.
    pub fn widest(&self, border: f32) -> Size {
        self.area.inset((border + 1.0) * self.cell).size()
    }

    /// A window of whole cells around `content`, its middle about `down` of the way down.
    pub fn window(&self, content: Size, down: f32) -> Rect {
        let Self { cell, area, dimensions } = *self;
        let side = ((area.width - content.width) / 2.0 / cell - 0.8).floor().max(1.0);
        let rows = (content.height / cell + 1.2).ceil().min(dimensions.rows as f32 - 2.0);
        // A border of one cell could only be a straight corridor.
        let top = (down * dimensions.rows as f32 - rows / 2.0)
            .round()
            .min(dimensions.rows as f32 - rows - 2.0)
            .max(2.0)
            .clamp(1.0, dimensions.rows as f32 - rows - 1.0);
        Rect {
            x: area.x + side * cell,
            y: area.y + top * cell,
            width: area.width - 2.0 * side * cell,
            height: rows * cell,
        }
    }

    /// Draws a solved maze everywhere but in the windows, and centres each block in its own.
    pub fn draw(
        &self,
        styles: StyleSheet,
        frame: &mut Frame,
        windows: Vec<(Rect, Block)>,
        palette: Palette,
        name: &str,
    ) {
        let whole = Tiling::Square.grid(self.dimensions);
        let place = whole.bounds.scaled_onto(self.cell, self.area.center());
        let is_kept =
            |center| !windows.iter().any(|window| window.0.contains(Rect::centered(center, Size::default())));
        let keep: Vec<bool> = whole.centers.iter().map(|center| is_kept(center.transformed(place))).collect();
        if let Some(maze) = Maze::ornament(
            whole.subset(&keep),
            self.dimensions,
            DoorRule::Opposite,
            styles.plan.seed.bytes(name),
        ) {
            draw(styles, frame, &maze, place, palette);
        }
        windows.into_iter().for_each(|(window, block)| block.put_centered(frame, window.center()));
    }
}

/// A round maze, solved to its centre.
pub fn emblem(styles: StyleSheet, diameter: f32, variant: u64) -> Block {
    let rings = ((diameter / styles.plan.layout.pages.ornament_cell.0.max(1.0) / 1.7) as u32).clamp(3, 9);
    let dimensions = Dimensions { columns: rings, rows: rings };
    let key = styles.plan.seed.bytes("emblem").number(variant);
    let mut block = Block { size: size(diameter, diameter), ..Block::default() };
    if let Some(maze) = Maze::ornament(Tiling::Circle.grid(dimensions), dimensions, DoorRule::Center, key) {
        let bounds = maze.grid().bounds;
        let place = bounds.scaled_onto(diameter / (bounds.width + 1.0), point(0.5, 0.5) * diameter);
        let palette = Palette::on_paper(styles);
        draw(styles, &mut block.frame, &maze, place, palette);
        super::symbols::inner_door(
            &mut block.frame,
            0,
            point(0.5, 0.5) * diameter,
            0.42 * place.sx,
            palette.route,
        );
    }
    block
}
