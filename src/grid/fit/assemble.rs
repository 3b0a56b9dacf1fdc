//! A floor plan as a [`Grid`], and what such a grid knows beyond its graph.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use super::floor_plan::FloorPlan;
use super::ground::{Ground, PixelKind};
use super::{Art, Gate, cracks, spots, stubs};
use crate::basics::bitmap::{Bitmap, Ring};
use crate::basics::geom::{Path, PathBuilder, Point, Rect, Transform, point, rect};
use crate::grid::heading::Heading;
use crate::grid::{Cell, Grid, MOST_SIDES, NONE, Side, Tiling, Vertex};

/// Cells along an outline are smaller than the tiling's.
const PITCH_SHARE: f32 = 0.85;
/// A door within this share of the width from either side, that faces that way, leaves its label no room.
const CRAMPED_SHARE: f32 = 0.11;
const SIDEWAYS: f32 = 0.55;
/// Cramped doors are given up only if so many others are left.
const ENOUGH_DOORS: usize = 5;
/// Doors that lie within this share of the height are in one row.
const ROW_SHARE: f32 = 0.2;
/// The paper that a motif takes is told in strips of this many corridors.
const STRIP: f32 = 0.35;

/// All of it is in the grid's units.
#[derive(Clone)]
pub struct Fitted {
    pub art: Arc<Art>,
    /// As [`LineArt::illustration`](super::LineArt).
    pub illustration: Option<&'static str>,
    /// A drawing's pattern, to be filled like the rest of it.
    pub spots: Option<Arc<Path>>,
    /// Walls that are no side of a cell. A cut may go through one that closes a gap in a drawing.
    pub walls: Vec<[Point; 2]>,
    /// Boxes that cover the motif, for marks to keep clear of.
    pub boxes: Vec<Rect>,
    /// The share of the motif that could hold a maze but cannot be reached.
    pub stranded: f32,
    gates: Vec<Gate>,
    /// For each side, its gate and which of the gate's cells it belongs to.
    gate_of_side: Vec<(usize, usize)>,
    /// For each vertex, whether ink touches it whatever the maze does.
    is_anchored: Vec<bool>,
    floor: Arc<Floor>,
    /// For each cell, its number on the floor.
    rooms: Vec<u32>,
    /// For each of those numbers, the direction that its corridor runs in. Empty if the corridors have none.
    flow: Arc<[Point]>,
}

/// Cells of any shape that were not found by laying a tiling over a motif.
pub struct Parts {
    pub centers: Vec<Point>,
    /// For each cell, the direction that its corridor runs in.
    pub flow: Vec<Point>,
    pub gates: Vec<Gate>,
    pub walls: Vec<[Point; 2]>,
    pub outline: Vec<Ring>,
    /// The cell of each pixel, with so many of them to a corridor, from this corner.
    pub floor: Bitmap<Cell>,
    pub floor_scale: f32,
    pub floor_corner: Point,
}

impl Parts {
    pub fn into_grid(self, tiling: Tiling) -> Grid {
        let bounds = Rect::around(self.outline.iter().flatten().copied());
        let fitted = Fitted {
            boxes: self
                .outline
                .iter()
                .flat_map(|ring| ring.windows(2))
                .map(|ends| Rect::around([ends[0], ends[1]]))
                .collect(),
            art: Arc::new(Art::Outline(self.outline)),
            illustration: None,
            spots: None,
            walls: self.walls,
            stranded: 0.0,
            gates: self.gates,
            gate_of_side: Vec::new(),
            is_anchored: Vec::new(),
            floor: Floor::of(&self.floor, self.floor_scale, self.floor_corner),
            rooms: (0..self.centers.len() as u32).collect(),
            flow: self.flow.into(),
        };
        Grid::of_gates(tiling, self.centers, bounds, PITCH_SHARE, fitted)
    }
}

/// The room of each pixel, in runs, since a cache holds many of these.
struct Floor {
    runs: Vec<(u32, u32)>,
    width: usize,
    scale: f32,
    corner: Point,
}

impl Floor {
    fn of(rooms: &Bitmap<u32>, scale: f32, corner: Point) -> Arc<Self> {
        let runs = rooms.pixels.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32));
        Arc::new(Self { runs: runs.collect(), width: rooms.width, scale, corner })
    }
}

impl Fitted {
    pub fn gate(&self, side: Side) -> &Gate {
        &self.gates[self.gate_of_side[side as usize].0]
    }

    /// The turns on the way from the middle of a side's cell to its gate.
    pub fn way(&self, side: Side) -> &[Point] {
        &self.gate(side).ways[self.gate_of_side[side as usize].1]
    }

    /// What its cells cover, in square corridors.
    pub fn area(&self) -> f32 {
        let own = self.floor.runs.iter().filter(|(room, _)| self.rooms.binary_search(room).is_ok());
        own.map(|&(_, length)| length as f32).sum::<f32>() / (self.floor.scale * self.floor.scale)
    }

    pub fn is_anchored(&self, vertex: Vertex) -> bool {
        self.is_anchored[vertex as usize]
    }

    /// The outline of some of the cells, to within a twelfth of a corridor.
    pub fn region(&self, is_member: &[bool]) -> Vec<Ring> {
        let Floor { runs, width, scale, corner } = &*self.floor;
        let is_in = |room: u32| self.rooms.binary_search(&room).is_ok_and(|cell| is_member[cell]);
        let pixels: Vec<bool> = runs
            .iter()
            .flat_map(|&(room, length)| std::iter::repeat_n(is_in(room), length as usize))
            .collect();
        let mut members = Bitmap { width: *width, height: pixels.len() / width, pixels };
        // Under the walls, so that no white shows beside them.
        members.spread(false, 1, |_| true);
        let mut rings = members.tones().softened().trace();
        rings.iter_mut().flatten().for_each(|at| *at = *corner + *at * (1.0 / scale));
        rings
    }
}

pub fn grid(ground: Ground, mut plan: FloorPlan, tiling: &Grid, is_wide: bool) -> Grid {
    let mut walls = fixed_walls(&ground, &plan);
    stubs::absorb(&ground, &mut plan.gates, &mut walls);
    let shrink = |at: Point| at * (1.0 / ground.scale);
    let to_corridors = Transform::from_scale(1.0 / ground.scale, 1.0 / ground.scale);
    let rooms: Vec<u32> = plan.cells.iter().copied().collect();
    let cell_of = |room: u32| rooms.binary_search(&room).map_or(NONE, |cell| cell as u32);
    let gate = |gate: &Gate| Gate {
        cells: gate.cells.map(cell_of),
        ends: gate.ends.map(shrink),
        crossing: shrink(gate.crossing),
        ways: gate.ways.clone().map(|way| way.into_iter().map(shrink).collect()),
        cut: gate.cut.map(|cut| cut.moved(shrink)),
    };
    let bounds = ground.bounds.transformed(to_corridors);
    let mut gates: Vec<Gate> = plan.gates.iter().map(gate).collect();
    let is_good_door = |gate: &Gate| gate.cells[1] == NONE && !is_cramped(gate, bounds);
    let good: Vec<Point> = gates.iter().filter(|gate| is_good_door(gate)).map(|gate| gate.crossing).collect();
    // An illustration that was left only the doors along its foot would have its start beside its finish.
    let are_in_a_row = || {
        ground.illustration.is_some() && Rect::around(good.iter().copied()).height < ROW_SHARE * bounds.height
    };
    if is_wide && good.len() >= ENOUGH_DOORS && !are_in_a_row() {
        gates.retain(|gate| gate.cells[1] != NONE || is_good_door(gate));
    }
    let mut spots = PathBuilder::new();
    spots::put_back(&ground, &plan).iter().for_each(|spot| spots.push_path(spot));
    let fitted = Fitted {
        illustration: ground.illustration,
        stranded: plan.stranded,
        walls: walls.into_iter().map(|wall| wall.map(shrink)).collect(),
        boxes: strips(&ground).into_iter().map(|strip| strip.transformed(to_corridors)).collect(),
        floor: Floor::of(&plan.rooms.numbers, ground.scale, Point::default()),
        flow: Arc::default(),
        gates,
        gate_of_side: Vec::new(),
        is_anchored: Vec::new(),
        rooms: rooms.clone(),
        spots: spots.finish().and_then(|spots| spots.transform(to_corridors)).map(Arc::new),
        art: Arc::new(ground.art),
    };
    let centers = rooms.iter().map(|room| shrink(plan.rooms.points[room])).collect();
    Grid::of_gates(tiling.tiling, centers, bounds, PITCH_SHARE * tiling.pitch, fitted)
}

/// The walls that no maze opens, with those that close cracks and gaps.
fn fixed_walls(ground: &Ground, plan: &FloorPlan) -> Vec<[Point; 2]> {
    let gates = plan.gates.iter().filter(|gate| gate.cut.is_none()).map(|gate| gate.ends);
    let ties = cracks::ties(ground, gates.chain(plan.walls.iter().copied()).flatten());
    let seals = ground.seals.iter().copied().filter(|seal| plan.is_closed_by(seal)).collect();
    [plan.walls.clone(), cracks::plugs(ground, &plan.rooms), ties, seals].concat()
}

fn is_cramped(door: &Gate, bounds: Rect) -> bool {
    let outward = (door.ends[0] - door.ends[1]).unit().turned();
    let to_edge = if outward.x > 0.0 { bounds.right() - door.crossing.x } else { door.crossing.x - bounds.x };
    outward.x.abs() > SIDEWAYS && to_edge < CRAMPED_SHARE * bounds.width
}

/// Boxes over all that is not outside.
fn strips(ground: &Ground) -> Vec<Rect> {
    let (paper, height) = (&ground.paper, (STRIP * ground.scale) as usize);
    let mut strips = Vec::new();
    for top in (0..paper.height).step_by(height) {
        let rows = top..paper.height.min(top + height);
        let is_taken: Vec<bool> = (0..paper.width)
            .map(|x| rows.clone().any(|y| paper[y * paper.width + x] != PixelKind::Outside))
            .collect();
        let mut left = 0;
        for run in is_taken.chunk_by(|a, b| a == b) {
            strips.extend(run[0].then(|| rect(left as f32, top as f32, run.len() as f32, rows.len() as f32)));
            left += run.len();
        }
    }
    strips
}

impl Grid {
    /// A cell's only sides are its gates.
    fn of_gates(tiling: Tiling, centers: Vec<Point>, bounds: Rect, pitch: f32, mut fitted: Fitted) -> Self {
        let (shift, slots) = (MOST_SIDES.ilog2(), centers.len() * MOST_SIDES);
        let mut grid = Self {
            tiling,
            side_counts: vec![0; centers.len()],
            centers,
            vertices: Vec::new(),
            hub: None,
            bounds,
            pitch,
            boundary: Vec::new(),
            rim: Vec::new(),
            fitted: None,
            seam: None,
            leanings: Vec::new(),
            plots: Vec::new(),
            inner_sides: Vec::new(),
            shift,
            first_vertex: vec![NONE; slots],
            last_vertex: vec![NONE; slots],
            twins: vec![NONE; slots],
            headings: vec![Heading::default(); slots],
            spokes: OnceLock::new(),
        };
        let name = |at: Point| [at.x, at.y].map(f32::to_bits);
        let mut vertices: HashMap<[u32; 2], Vertex> = HashMap::new();
        let mut gates_at: BTreeMap<Vertex, usize> = BTreeMap::new();
        fitted.gate_of_side = vec![(0, 0); slots];
        for (index, gate) in fitted.gates.iter().enumerate() {
            let [from, to] = gate.ends.map(|end| {
                let vertex = *vertices.entry(name(end)).or_insert_with(|| {
                    grid.vertices.push(end);
                    grid.vertices.len() as Vertex - 1
                });
                *gates_at.entry(vertex).or_default() += 1;
                vertex
            });
            let own = grid.add_side(gate.cells[0], from, to);
            fitted.gate_of_side[own as usize] = (index, 0);
            if gate.cells[1] == NONE {
                grid.boundary.push(own);
            } else {
                let twin = grid.add_side(gate.cells[1], to, from);
                fitted.gate_of_side[twin as usize] = (index, 1);
                (grid.twins[own as usize], grid.twins[twin as usize]) = (twin, own);
                grid.inner_sides.push(own.min(twin));
            }
        }
        // It takes three gates to surround a corner; where fewer end, there is ink.
        fitted.is_anchored = gates_at.values().map(|&gates| gates < 3).collect();
        for vertex in fitted.walls.iter().flatten().filter_map(|&end| vertices.get(&name(end))) {
            fitted.is_anchored[*vertex as usize] = true;
        }
        grid.boundary.sort_unstable();
        grid.rim = grid.boundary.clone();
        if !fitted.flow.is_empty() {
            grid.follow(fitted.rooms.iter().map(|&room| fitted.flow[room as usize]));
        }
        grid.fitted = Some(fitted);
        grid
    }

    /// Measures directions against each cell's own corridor instead of the page, and leans carvers along that.
    fn follow(&mut self, flow: impl Iterator<Item = Point>) {
        for (cell, flow) in self.cells().zip(flow) {
            let mut along = 0;
            for side in self.sides(cell) {
                let [ahead, aside] = [flow, flow.turned()].map(|way| self.outward(side).dot(way));
                let is_along = ahead.abs() > aside.abs();
                let heading = if is_along { point(0.0, ahead.signum()) } else { point(aside.signum(), 0.0) };
                self.headings[side as usize] = Heading::of(heading);
                along |= self.bit(side) * u8::from(is_along);
            }
            // One long corridor inside the outline would lead from door to door, so those cells have no lean.
            let is_at_edge = !self.is_enclosed(cell);
            self.leanings.push(if is_at_edge { 0 } else { along });
        }
    }

    fn add_side(&mut self, cell: Cell, from: Vertex, to: Vertex) -> Side {
        let side = self.side(cell, self.side_counts[cell as usize].into());
        self.side_counts[cell as usize] += 1;
        (self.first_vertex[side as usize], self.last_vertex[side as usize]) = (from, to);
        self.headings[side as usize] = self.measure_heading(side);
        side
    }

    /// The cells that are kept. The others stay on the page, walled in.
    pub(in crate::grid) fn fitted_subset(&self, fitted: &Fitted, keep: &[bool]) -> Self {
        let kept: Vec<Cell> = self.cells().filter(|&cell| keep[cell as usize]).collect();
        let renamed = |cell: Cell| kept.binary_search(&cell).map_or(NONE, |cell| cell as Cell);
        let mut fewer = Fitted {
            gates: Vec::new(),
            rooms: kept.iter().map(|&cell| fitted.rooms[cell as usize]).collect(),
            ..fitted.clone()
        };
        for gate in &fitted.gates {
            match gate.cells.map(|cell| cell == NONE || keep[cell as usize]) {
                [true, true] => fewer.gates.push(Gate { cells: gate.cells.map(renamed), ..gate.clone() }),
                // Cells that are left out on both sides still have their wall, where it follows a corridor.
                [false, false] => fewer.walls.extend((!fitted.flow.is_empty()).then_some(gate.ends)),
                _ => fewer.walls.extend(gate.cut.is_none().then_some(gate.ends)),
            }
        }
        let centers = kept.iter().map(|&cell| self.center(cell)).collect();
        Self { seam: self.seam, ..Self::of_gates(self.tiling, centers, self.bounds, self.pitch, fewer) }
    }
}
