//! From fragments to one connected set of cells, with their gates, walls and doors.

use std::collections::{BTreeMap, BTreeSet};

use super::cuts::{Cutter, KnownRays};
use super::details::Details;
use super::fragments::Fragments;
use super::ground::Ground;
use super::rooms::Rooms;
use super::{Art, Cutting, Gate, gates};
use crate::basics::geom::Point;
use crate::basics::sets::Sets;
use crate::grid::{MOST_SIDES, NONE};

/// Each round of merging surveys the whole ground again.
const SLIVER_ROUNDS: usize = 3;
const NECK_ROUNDS: usize = 4;
/// So many are spent on a mask of which a part, such as a letter, is still cut off.
const NECK_ROUNDS_WHILE_STRANDED: usize = 16;
/// A share of the cells. Fewer are only the tips of a shape.
pub const FEW_STRANDED: f32 = 0.03;
/// A region with fewer cells, or a smaller share of them, is an eye or a window and stays as it was drawn.
const LEAST_REGION: usize = 2;
const LEAST_REGION_SHARE: f32 = 0.008;
/// In corridors. Cuts between the same two regions keep far apart, so that the line between them is still seen whole.
const CUT_SPACING: f32 = 4.0;
const DOOR_SPACING: f32 = 1.2;
/// In pixels: just clear of a seal's own.
const BESIDE_SEAL: f32 = 2.0;

/// Cells are named as their rooms are, and points are in pixels.
pub struct FloorPlan {
    pub rooms: Rooms,
    pub cells: BTreeSet<u32>,
    /// The cells, and the rooms that lie open to one.
    reached: BTreeSet<u32>,
    pub gates: Vec<Gate>,
    /// Walls that no maze opens.
    pub walls: Vec<[Point; 2]>,
    /// The share of the cells that are left out: in a mask they lie behind too narrow a neck, and in a drawing
    /// behind lines that cannot be cut.
    pub stranded: f32,
}

impl FloorPlan {
    pub fn new(
        ground: &Ground,
        details: &Details,
        fragments: &Fragments,
        least_gate: f32,
        cutting: Cutting,
    ) -> Self {
        let mut merged = Sets::new(fragments.areas.len());
        let mut rooms = Rooms::survey(ground, fragments);
        let is_cell: Vec<bool> = rooms.of_fragment.iter().map(|&room| rooms.is_cell(room)).collect();
        details.clear(fragments, &is_cell, &mut merged);
        rooms = rooms.resurveyed(ground, fragments, &mut merged);
        for round in 0..SLIVER_ROUNDS {
            if !rooms.absorb(ground, fragments, |room| rooms.is_cell(room), round == 0, &mut merged) {
                break;
            }
            rooms = rooms.resurveyed(ground, fragments, &mut merged);
        }
        let mut plan = Self::with_gates(ground, fragments, rooms, least_gate);
        let is_mask = matches!(ground.art, Art::Outline(_));
        for round in 0..NECK_ROUNDS_WHILE_STRANDED {
            let goes_on = round < NECK_ROUNDS || (is_mask && plan.stranded_share(fragments) > FEW_STRANDED);
            if !goes_on || !plan.widen_necks(ground, fragments, &mut merged) {
                break;
            }
            plan = Self::with_gates(
                ground,
                fragments,
                plan.rooms.resurveyed(ground, fragments, &mut merged),
                least_gate,
            );
        }
        let mut rays = KnownRays::default();
        if is_mask {
            plan.stranded = plan.stranded_share(fragments);
        }
        if !is_mask || ground.seam.is_some() {
            plan.join_regions(ground, cutting, &mut rays);
        }
        plan.keep_largest();
        plan.add_doors(ground, cutting, &mut rays);
        plan.add_walls(fragments);
        plan
    }

    fn with_gates(ground: &Ground, fragments: &Fragments, rooms: Rooms, least_gate: f32) -> Self {
        let pairs = gates::between_rooms(fragments, &rooms);
        let found =
            pairs.iter().filter_map(|(&pair, lines)| gates::widest(ground, &rooms, pair, lines, least_gate));
        let mut found: Vec<Gate> = found.collect();
        found.sort_by(|a, b| b.width().total_cmp(&a.width()));
        let mut plan = Self {
            cells: rooms.points.keys().copied().collect(),
            rooms,
            gates: Vec::new(),
            walls: Vec::new(),
            reached: BTreeSet::new(),
            stranded: 0.0,
        };
        // One side of each cell is kept free for a cut or a door.
        let mut sides = vec![1; plan.rooms.of_fragment.len()];
        for gate in found {
            if gate.cells.iter().all(|&cell| sides[cell as usize] < MOST_SIDES) {
                gate.cells.iter().for_each(|&cell| sides[cell as usize] += 1);
                plan.gates.push(gate);
            }
        }
        plan
    }

    /// The cells, by which can reach each other.
    fn regions(&self) -> Sets {
        let mut regions = Sets::new(self.rooms.of_fragment.len());
        for gate in &self.gates {
            regions.join(gate.cells[0], gate.cells[1]);
        }
        regions
    }

    /// Of the cells in the same piece of paper as the largest region, the share that no gates join to it.
    fn stranded_share(&self, fragments: &Fragments) -> f32 {
        let (mut regions, mut pieces) = (self.regions(), Sets::new(self.rooms.of_fragment.len()));
        for border in &fragments.borders {
            let [a, b] = border.fragments.map(|fragment| self.rooms.of_fragment[fragment as usize]);
            pieces.join(a, b);
        }
        let Some(main) = self.cells.iter().copied().max_by_key(|&cell| regions.size_of(cell)) else {
            return 0.0;
        };
        let in_piece = self.cells.iter().filter(|&&cell| pieces.together(cell, main)).count();
        1.0 - regions.size_of(main) as f32 / in_piece as f32
    }

    /// In a neck, the tiling can split the way so that no gate is wide enough. Two rooms there become one.
    fn widen_necks(&self, ground: &Ground, fragments: &Fragments, merged: &mut Sets) -> bool {
        let (mut regions, mut necks) = (self.regions(), Vec::new());
        for border in &fragments.borders {
            let [a, b] = border.fragments.map(|fragment| self.rooms.of_fragment[fragment as usize]);
            if !regions.together(a, b) {
                necks.push((border.points().map(|at| ground.room_at(at)).fold(0.0, f32::max), a, b));
            }
        }
        necks.retain(|&(room, ..)| room >= ground.pencil);
        necks.sort_by(|a, b| b.0.total_cmp(&a.0));
        // One merge for each region in a round, since it may be all that the others needed too.
        let mut mended = BTreeSet::new();
        for &(_, a, b) in &necks {
            let smaller = if regions.size_of(a) < regions.size_of(b) { a } else { b };
            if mended.insert(regions.find(smaller)) {
                merged.join(a, b);
            }
        }
        !necks.is_empty()
    }

    /// Every straight piece of the ways from the cells' points through their gates.
    pub fn pencil_lines(&self) -> impl Iterator<Item = [Point; 2]> {
        let halves = self.gates.iter().flat_map(move |gate| {
            (0..2).filter_map(move |half| {
                Some(
                    [&[*self.rooms.points.get(&gate.cells[half])?], &gate.ways[half][..], &[gate.crossing]]
                        .concat(),
                )
            })
        });
        halves.flat_map(|way| (1..way.len()).map(move |step| [way[step - 1], way[step]]))
    }

    /// Whether a seal keeps the maze in, and not just some paper between a drawing's parts.
    pub fn is_closed_by(&self, &[from, to]: &[Point; 2]) -> bool {
        let aside = (to - from).unit().turned() * BESIDE_SEAL;
        let steps = (to - from).length().ceil().max(1.0);
        let along = (0..steps as usize).map(|step| from + (to - from) * ((step as f32 + 0.5) / steps));
        let beside = along.flat_map(|at| [at + aside, at - aside]);
        beside.filter_map(|at| self.rooms.numbers.at(at)).any(|room| self.reached.contains(&room))
    }

    fn sides_of(&self, cell: u32) -> usize {
        self.gates.iter().filter(|gate| gate.cells.contains(&cell)).count()
    }

    fn join_regions(&mut self, ground: &Ground, cutting: Cutting, rays: &mut KnownRays) {
        let mut regions = self.regions();
        let least = LEAST_REGION.max((LEAST_REGION_SHARE * self.cells.len() as f32) as usize);
        let large: Vec<u32> =
            self.cells.iter().copied().filter(|&cell| regions.size_of(cell) >= least).collect();
        let region_of: BTreeMap<u32, u32> =
            large.into_iter().map(|cell| (cell, regions.find(cell))).collect();
        let cutter = Cutter::new(ground, &self.rooms, cutting);
        let mut cuts = Vec::new();
        let is_whole = region_of.values().all(|region| Some(region) == region_of.values().next());
        for (&cell, region) in region_of.iter().filter(|_| !is_whole) {
            cuts.extend(
                cutter.cuts_from(cell, rays, |other| {
                    region_of.get(&other).is_some_and(|other| other != region)
                }),
            );
        }
        cuts.retain(|cut| ground.suits_seam(cut));
        cuts.sort_by(|a, b| a.depth().total_cmp(&b.depth()));
        let joins = |gate: &Gate| BTreeSet::from(gate.cells.map(|cell| region_of[&cell]));
        let first_cut = self.gates.len();
        for cut in cuts {
            let is_too_near = |other: &Gate| {
                let spacing = if joins(other) == joins(&cut) { CUT_SPACING } else { DOOR_SPACING };
                (other.crossing - cut.crossing).length() < spacing * ground.scale
                    || BTreeSet::from(other.cells) == BTreeSet::from(cut.cells)
            };
            if !self.gates[first_cut..].iter().any(is_too_near)
                && cut.cells.iter().all(|&cell| self.sides_of(cell) < MOST_SIDES)
            {
                self.gates.push(cut);
            }
        }
        let mut joined = self.regions();
        let largest = region_of.keys().map(|&cell| joined.size_of(cell) as f32).fold(0.0, f32::max);
        self.stranded = (region_of.len() as f32 - largest) / self.cells.len().max(1) as f32;
    }

    fn keep_largest(&mut self) {
        let mut regions = self.regions();
        let Some(main) = self.cells.iter().copied().max_by_key(|&cell| regions.size_of(cell)) else { return };
        self.cells.retain(|&cell| regions.together(cell, main));
        self.gates.retain(|gate| self.cells.contains(&gate.cells[0]));
    }

    fn add_doors(&mut self, ground: &Ground, cutting: Cutting, rays: &mut KnownRays) {
        // A door is found at a glance only in a line, never as a tunnel through a black patch.
        let cutting = if cutting == Cutting::Patches { Cutting::DoubleLines } else { cutting };
        let cutter = Cutter::new(ground, &self.rooms, cutting);
        let cuts: Vec<Point> =
            self.gates.iter().filter(|gate| gate.cut.is_some()).map(|gate| gate.crossing).collect();
        let is_free = |door: &Gate| {
            cuts.iter().all(|&cut| (cut - door.crossing).length() >= DOOR_SPACING * ground.scale)
                && self.sides_of(door.cells[0]) < MOST_SIDES
        };
        let doors = self.cells.iter().flat_map(|&cell| cutter.cuts_from(cell, rays, |other| other == NONE));
        let doors: Vec<Gate> = doors.filter(is_free).collect();
        self.gates.extend(doors);
    }

    /// A room that is no cell is left open to the first cell that it touches, so that it is no closed box.
    fn add_walls(&mut self, fragments: &Fragments) {
        let opened: BTreeMap<[u32; 2], [Point; 2]> =
            self.gates.iter().map(|gate| (gate.cells, gate.ends)).collect();
        let pairs = gates::between_rooms(fragments, &self.rooms);
        let mut owners = Sets::new(self.rooms.of_fragment.len());
        for &[a, b] in pairs.keys().filter(|pair| !pair.iter().any(|room| self.cells.contains(room))) {
            owners.join(a, b);
        }
        let mut owned = BTreeMap::new();
        for (pair, lines) in pairs {
            let is_open = match pair.map(|room| self.cells.contains(&room)) {
                [false, false] => true,
                [true, true] => false,
                [first_is_cell, _] => {
                    let [cell, other] = if first_is_cell { pair } else { [pair[1], pair[0]] };
                    *owned.entry(owners.find(other)).or_insert(cell) == cell
                }
            };
            self.walls.extend(lines.into_iter().filter(|line| !is_open && opened.get(&pair) != Some(line)));
        }
        let rooms = 0..self.rooms.of_fragment.len() as u32;
        self.reached = rooms
            .filter(|&room| self.cells.contains(&room) || owned.contains_key(&owners.find(room)))
            .collect();
    }
}
