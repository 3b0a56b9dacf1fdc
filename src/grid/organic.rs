//! Four-sided cells that flow as if drawn by hand.
//!
//! Neighbours in a lattice of triangles are paired at random, each pair and each single one is split into cells at its
//! middle, and the corners are then relaxed until every cell is about a square of the same size. A small grid has no room for that,
//! and is made of squares with shaken corners.

use std::collections::HashMap;
use std::f32::consts::FRAC_1_SQRT_2;

use super::Vertex;
use super::polygons::Polygons;
use super::tiling::{Dimensions, Lattice, Source};
use crate::basics::geom::{Point, Size, point, size};
use crate::basics::random::{Fingerprint, Random};

/// The side and the height of a triangle that gives cells of one square corridor.
const BASE: f32 = 2.3;
const HEIGHT: f32 = 2.0;
const RELAXING_ROUNDS: usize = 60;
/// The share of the way to its ideal place that a corner moves in a round.
const PULL: f32 = 0.3;
/// A side or diagonal shorter than this share of the mean would pinch its corridor, so it pushes its ends apart this much harder.
const LEAST_SIDE: f32 = 0.95;
const STIFFNESS: f32 = 2.5;
/// The room that each corner should have to the far sides of its cell, in corridors.
const LEAST_WIDTH: f32 = 0.7;
const WIDENING_ROUNDS: usize = 20;
/// With fewer columns or rows, the straight edges would squeeze the cells into wedges.
const LEAST_RELAXED: u32 = 11;
/// How far a corner of a smaller grid may be moved, in corridors.
const SHIFTS: [f32; 4] = [-0.16, -0.07, 0.07, 0.16];

pub const LATTICE: Lattice = Lattice {
    source: Source::Polygons(polygons),
    cells: Dimensions::product,
    extent,
    is_round: false,
    is_square: false,
    is_regular: false,
    is_curved: true,
    least_useful_columns: 5,
    tube_width: 0.5,
    pencil_radius: 0.35,
    least_gate: 0.62,
};

/// Cells vary, so they get a little more than a corridor each.
const CELL: f32 = 1.08;

fn extent(of: Dimensions) -> Size {
    size(of.columns as f32 * CELL, of.rows as f32 * CELL)
}

fn polygons(dimensions: Dimensions) -> Polygons {
    let (vertices, cells) = mesh(dimensions);
    let mut polygons = Polygons::new(vertices, None);
    cells.iter().for_each(|corners| polygons.push_irregular(corners));
    polygons
}

/// The corners, and the four that make each cell.
fn mesh(dimensions: Dimensions) -> (Vec<Point>, Vec<[Vertex; 4]>) {
    let mut random =
        Random::new(Fingerprint::default().number(dimensions.columns.into()).number(dimensions.rows.into()));
    let is_small = dimensions.columns.min(dimensions.rows) < LEAST_RELAXED;
    if is_small { shaken(dimensions, &mut random) } else { relaxed(dimensions, &mut random) }
}

fn relaxed(dimensions: Dimensions, random: &mut Random) -> (Vec<Point>, Vec<[Vertex; 4]>) {
    let count = |cells: u32, step: f32| (cells as f32 / step).round() as u32;
    let area = extent(dimensions);
    let (mut vertices, triangles) =
        triangles(count(dimensions.columns, BASE), count(dimensions.rows, HEIGHT), area);
    let cells = split(&paired(triangles, random), &mut vertices);
    let freedom = freedom(&vertices, area);
    relax(&mut vertices, &cells, &freedom, area);
    widen(&mut vertices, &cells, &freedom);
    (vertices, cells)
}

/// Squares whose corners are each moved a little. Those on the edge stay on it.
fn shaken(Dimensions { columns, rows }: Dimensions, random: &mut Random) -> (Vec<Point>, Vec<[Vertex; 4]>) {
    let mut place = |line: u32, last: u32| {
        let shift = if line == 0 || line == last { 0.0 } else { SHIFTS[random.below(SHIFTS.len())] };
        line as f32 * CELL + shift
    };
    let (mut vertices, mut cells) = (Vec::new(), Vec::new());
    for row in 0..=rows {
        for column in 0..=columns {
            let (corner, below) = (vertices.len() as Vertex, vertices.len() as Vertex + columns + 1);
            vertices.push(point(place(column, columns), place(row, rows)));
            if row < rows && column < columns {
                cells.push([corner, corner + 1, below + 1, below]);
            }
        }
    }
    (vertices, cells)
}

/// Rows of triangles that fill `area`. Every second line has a corner fewer, so the sides stay straight.
fn triangles(across: u32, down: u32, area: Size) -> (Vec<Point>, Vec<[Vertex; 3]>) {
    let (mut vertices, mut lines) = (Vec::new(), Vec::new());
    for line in 0..=down {
        let (gaps, first) = (across - line % 2, vertices.len() as Vertex);
        let y = area.height * (line as f32 / down as f32);
        vertices.extend((0..=gaps).map(|step| point(area.width * (step as f32 / gaps as f32), y)));
        lines.push((first, first + gaps));
    }
    let mut triangles = Vec::new();
    for pair in lines.windows(2) {
        let ((mut top, top_end), (mut bottom, bottom_end)) = (pair[0], pair[1]);
        while top < top_end || bottom < bottom_end {
            if top_end - top > bottom_end - bottom
                || (top_end - top == bottom_end - bottom && top_end - pair[0].0 < across)
            {
                triangles.push([top, top + 1, bottom]);
                top += 1;
            } else {
                triangles.push([top, bottom + 1, bottom]);
                bottom += 1;
            }
        }
    }
    (vertices, triangles)
}

/// Joins as many neighbours into rhombuses as a random order allows.
fn paired(triangles: Vec<[Vertex; 3]>, random: &mut Random) -> Vec<Vec<Vertex>> {
    let turned = |[a, b, c]: [Vertex; 3]| [[a, b, c], [b, c, a], [c, a, b]];
    let mut by_side = HashMap::new();
    let mut sides = Vec::new();
    for (index, &triangle) in triangles.iter().enumerate() {
        for [from, to, apex] in turned(triangle) {
            by_side.insert((from, to), (index, apex));
            sides.push((index, from, to, apex));
        }
    }
    random.shuffle(&mut sides);
    let mut shapes: Vec<Vec<Vertex>> = triangles.iter().map(|triangle| triangle.to_vec()).collect();
    for (index, from, to, apex) in sides {
        if let Some(&(other, other_apex)) = by_side.get(&(to, from))
            && shapes[index].len() == 3
            && shapes[other].len() == 3
        {
            shapes[index] = vec![from, other_apex, to, apex];
            shapes[other].clear();
        }
    }
    shapes.retain(|shape| !shape.is_empty());
    shapes
}

/// One cell at each corner of each shape.
fn split(shapes: &[Vec<Vertex>], vertices: &mut Vec<Point>) -> Vec<[Vertex; 4]> {
    let (mut middles, mut cells) = (HashMap::new(), Vec::new());
    let mut add = |of: &[Vertex]| {
        let sum = of.iter().fold(Point::default(), |sum, &vertex| sum + vertices[vertex as usize]);
        vertices.push(sum * (1.0 / of.len() as f32));
        vertices.len() as Vertex - 1
    };
    for shape in shapes {
        let center = add(shape);
        let mut middle =
            |a: Vertex, b: Vertex| *middles.entry((a.min(b), a.max(b))).or_insert_with(|| add(&[a, b]));
        for (index, &corner) in shape.iter().enumerate() {
            let (before, after) =
                (shape[(index + shape.len() - 1) % shape.len()], shape[(index + 1) % shape.len()]);
            cells.push([corner, middle(corner, after), center, middle(before, corner)]);
        }
    }
    cells
}

/// For each corner, 1 in a direction that it may move in and 0 in any other. Those on the edge slide along it.
fn freedom(vertices: &[Point], area: Size) -> Vec<Point> {
    let is_free = |at: f32, end: f32| f32::from(at != 0.0 && at != end);
    vertices.iter().map(|at| point(is_free(at.x, area.width), is_free(at.y, area.height))).collect()
}

/// Pulls each cell toward the square of the mean area that is nearest to it.
fn relax(vertices: &mut [Point], cells: &[[Vertex; 4]], freedom: &[Point], area: Size) {
    let side = (area.width * area.height / cells.len() as f32).sqrt();
    let (half_diagonal, least_side) = (side * FRAC_1_SQRT_2, side * LEAST_SIDE);
    for _ in 0..RELAXING_ROUNDS {
        let mut pulls = vec![(Point::default(), 0.0); vertices.len()];
        for cell in cells {
            let [a, b, c, d] = cell.map(|vertex| vertices[vertex as usize]);
            let center = a.halfway(c).halfway(b.halfway(d));
            let mut spoke = ((a - c) - (b - d).turned()).unit() * half_diagonal;
            for &vertex in cell {
                let (sum, count) = &mut pulls[vertex as usize];
                (*sum, *count) = (*sum + center + spoke - vertices[vertex as usize], *count + 1.0);
                spoke = spoke.turned();
            }
            // The four sides, and the diagonals, which keep a cell from collapsing into a wedge.
            for [from, to] in
                [[0, 1], [1, 2], [2, 3], [3, 0], [0, 2], [1, 3]].map(|ends| ends.map(|end| cell[end]))
            {
                let along = vertices[to as usize] - vertices[from as usize];
                let push = along.unit() * (STIFFNESS * (least_side - along.length()).max(0.0));
                pulls[to as usize].0 = pulls[to as usize].0 + push;
                pulls[from as usize].0 = pulls[from as usize].0 - push;
            }
        }
        for ((at, (sum, count)), free) in vertices.iter_mut().zip(pulls).zip(freedom) {
            *at = *at + point(sum.x * free.x, sum.y * free.y) * (PULL / count);
        }
    }
}

/// A slanted cell can have long sides and still be narrow, so corners are moved away from the sides that they face.
/// This comes after relaxing, since the two forces together would swing a corner back and forth.
fn widen(vertices: &mut [Point], cells: &[[Vertex; 4]], freedom: &[Point]) {
    for _ in 0..WIDENING_ROUNDS {
        for (corner, [from, to]) in cells.iter().flat_map(facing) {
            let away = vertices[corner] - vertices[corner].nearest_on([vertices[from], vertices[to]]);
            if away.length() >= LEAST_WIDTH {
                continue;
            }
            let lack = away.unit() * (LEAST_WIDTH - away.length());
            for (vertex, share) in [(corner, 0.5), (from, -0.25), (to, -0.25)] {
                let free = freedom[vertex];
                vertices[vertex] = vertices[vertex] + point(lack.x * free.x, lack.y * free.y) * share;
            }
        }
    }
}

/// Each corner of a cell with each side that it does not touch.
fn facing(cell: &[Vertex; 4]) -> [(usize, [usize; 2]); 8] {
    let [a, b, c, d] = cell.map(|vertex| vertex as usize);
    [(c, [a, b]), (d, [a, b]), (d, [b, c]), (a, [b, c]), (a, [c, d]), (b, [c, d]), (b, [d, a]), (c, [d, a])]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_narrower_than_a_gate_in_a_drawing() {
        for (columns, rows) in (3..40).step_by(2).flat_map(|columns| [(columns, 11), (columns, columns + 8)])
        {
            let (vertices, cells) = mesh(Dimensions { columns, rows });
            for (corner, side) in cells.iter().flat_map(facing) {
                let at = vertices[corner];
                let width = (at - at.nearest_on(side.map(|end| vertices[end]))).length();
                assert!(width >= LATTICE.least_gate, "{columns}x{rows} is {width} wide at {at:?}");
            }
        }
    }
}
