//! Rings around one central cell. `columns` counts the rings, that cell among them.

use std::f32::consts::TAU;

use super::polygons::Polygons;
use super::tiling::{Dimensions, Lattice, Source};
use crate::basics::geom::{Point, size};

const CORE_RADIUS: f32 = 0.7;
/// A ring whose cells would be longer than this gets twice as many.
const LONGEST_CELL: f32 = 1.42;

pub const LATTICE: Lattice = Lattice {
    source: Source::Polygons(polygons),
    cells: |of| 1 + ring_counts(of.columns.min(10_000)).map(u64::from).sum::<u64>(),
    extent: |of| {
        let diameter = 2.0 * (CORE_RADIUS + of.columns as f32 - 1.0);
        size(diameter, diameter)
    },
    is_round: true,
    is_square: false,
    is_regular: true,
    is_curved: false,
    least_useful_columns: 3,
    // Ways out of the first ring start only 0.62 apart.
    tube_width: 0.48,
    pencil_radius: 0.32,
    least_gate: 0.6,
};

/// The number of cells in each ring outside the core.
fn ring_counts(rings: u32) -> impl Iterator<Item = u32> {
    (1..rings).scan(6, |count, ring| {
        if TAU * (CORE_RADIUS + ring as f32 - 0.5) / *count as f32 > LONGEST_CELL {
            *count *= 2;
        }
        Some(*count)
    })
}

fn polygons(dimensions: Dimensions) -> Polygons {
    let counts: Vec<u32> = ring_counts(dimensions.columns).collect();
    // Each circle has the vertices of the ring outside it; the last repeats the count.
    let circles: Vec<u32> = counts.iter().chain(counts.last()).copied().collect();
    let at = |radius: f32, step: f32, count: u32| Point::polar(radius, TAU * (step / count as f32 - 0.25));
    let vertices = circles.iter().enumerate().flat_map(|(circle, &count)| {
        (0..count).map(move |step| at(CORE_RADIUS + circle as f32, step as f32, count))
    });
    let mut polygons = Polygons::new(vertices.collect(), Some(Point::default()));
    polygons.push(Point::default(), 0..6);
    let mut inner = 0;
    for (ring, pair) in circles.windows(2).enumerate() {
        let (count, outer_count) = (pair[0], pair[1]);
        let (outer, split) = (inner + count, outer_count / count);
        for step in 0..count {
            let outside = (0..=split).map(|part| outer + (step * split + part) % outer_count);
            let center = at(CORE_RADIUS + ring as f32 + 0.5, step as f32 + 0.5, count);
            polygons.push(center, outside.chain([inner + (step + 1) % count, inner + step]));
        }
        inner = outer;
    }
    polygons
}
