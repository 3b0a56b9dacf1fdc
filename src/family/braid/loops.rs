//! Braids: no dead ends, no rooms, and still a long way through.

use crate::basics::random::Random;
use crate::grid::{Cell, Grid, NONE, Side, Vertex};
use crate::maze::Network;
use crate::maze::doors::Doors;
use crate::maze::solve::Sweep;

/// Each try at lengthening the route searches the whole maze; this bounds the cells searched.
const CLIMB_WORK: usize = 60_000_000;
/// The walls that may be opened to rid a tree of its dead ends, and to mend one blocked passage.
const FIRST_HEALING_STEPS_PER_CELL: usize = 200;
const LOCAL_HEALING_STEPS: usize = 12;

/// The rim without corners. A corner must be a through passage, so an exit there would either have two
/// ways to it or a branch that nobody takes. Shapes whose whole edge is steps keep all of it.
pub fn rim_without_corners(grid: &Grid) -> Vec<Side> {
    let is_corner = |cell: Cell| grid.neighbors(cell).count() == 2 && grid.sides(cell).len() > 3;
    let rim: Vec<Side> = grid.rim.iter().copied().filter(|&gap| !is_corner(grid.cell(gap))).collect();
    if rim.len() < 4 { grid.rim.clone() } else { rim }
}

/// The steps in a route that is long enough: 304 at 39x39.
pub fn long_route(grid: &Grid) -> usize {
    grid.len() / 5
}

pub fn climbing_tries(cells: usize) -> usize {
    (cells / 2).min(CLIMB_WORK / cells.max(1))
}

/// Turns a tree into a braid. False if this try came to nothing.
pub fn braid_between(network: &mut Network, doors: Doors, random: &mut Random) -> bool {
    let mut cells: Vec<Cell> = network.grid.cells().collect();
    random.shuffle(&mut cells);
    let (budget, tries) = (FIRST_HEALING_STEPS_PER_CELL * cells.len(), climbing_tries(cells.len()));
    let mut braider = Braider { network, doors, changes: Vec::new() };
    if !braider.heal(cells, NONE, budget, random) {
        return false;
    }
    // Opening the dead ends leaves a short route, so climb back: block it wherever that makes it no shorter.
    let mut sweep = Sweep::from(braider.network, doors[1].cell);
    let mut route = sweep.way_back(braider.network, doors[0].cell);
    for _ in 0..tries {
        if random.pick(&route).is_some_and(|side| braider.block(side, random)) {
            sweep.run(braider.network, doors[1].cell);
            if sweep.reached_all() && sweep.distance(doors[0].cell) as usize >= route.len() {
                route = sweep.way_back(braider.network, doors[0].cell);
                continue;
            }
        }
        braider.undo();
    }
    true
}

/// Shuts a passage and mends the braid around it. False if the network is no longer a braid.
pub fn reroute(network: &mut Network, doors: Doors, passage: Side, random: &mut Random) -> bool {
    Braider { network, doors, changes: Vec::new() }.block(passage, random)
        && Sweep::from(network, 0).reached_all()
}

struct Braider<'a> {
    network: &'a mut Network,
    doors: Doors,
    changes: Vec<Side>,
}

impl Braider<'_> {
    fn toggle(&mut self, side: Side) {
        self.network.toggle(side);
        self.changes.push(side);
    }

    fn undo(&mut self) {
        self.changes.drain(..).for_each(|side| self.network.toggle(side));
    }

    fn is_dead_end(&self, cell: Cell) -> bool {
        let has_gap = self.doors.iter().any(|door| door.cell == cell && door.gap.is_some());
        self.network.degree(cell) + u32::from(has_gap) < 2
    }

    fn walls_at(&self, vertex: Vertex) -> usize {
        let is_wall =
            |side: Side| !self.network.is_open(side) && self.doors.iter().all(|door| door.gap != Some(side));
        let grid = &self.network.grid;
        grid.spokes().at(vertex).iter().filter(|spoke| is_wall(spoke.side)).count()
            + usize::from(grid.is_anchored(vertex))
    }

    /// The other passages of a ring of three cells, or four squares, through `side`. In a motif, one can close round a spot of ink.
    fn short_ring(&self, side: Side) -> Option<Vec<Side>> {
        let (network, (home, _)) = (&*self.network, self.network.grid.pair(side));
        let is_square = network.grid.tiling.lattice().is_square;
        let onward = |from: Side| {
            network.openings(network.beyond(from)).filter(move |&next| next != network.arrival(from))
        };
        for first in onward(side) {
            for second in onward(first) {
                if network.beyond(second) == home {
                    return Some(vec![first, second]);
                }
                if let Some(third) = onward(second).find(|&third| is_square && network.beyond(third) == home)
                {
                    return Some(vec![first, second, third]);
                }
            }
        }
        None
    }

    fn block(&mut self, passage: Side, random: &mut Random) -> bool {
        self.changes.clear();
        self.toggle(passage);
        self.heal(
            <[Cell; 2]>::from(self.network.grid.pair(passage)).to_vec(),
            passage,
            LOCAL_HEALING_STEPS,
            random,
        )
    }

    /// Opens each dead end among `suspects`, never at `blocked`. False if `budget` steps are not enough.
    fn heal(
        &mut self,
        mut suspects: Vec<Cell>,
        blocked: Side,
        mut budget: usize,
        random: &mut Random,
    ) -> bool {
        let grid = &*self.network.grid.clone();
        while let Some(cell) = suspects.pop() {
            if !self.is_dead_end(cell) {
                continue;
            }
            let may_open = |&side: &Side| {
                self.network.is_inner_wall(side) && side != blocked && grid.twin(side) != blocked
            };
            let walls: Vec<Side> = grid.sides(cell).filter(may_open).collect();
            let ends = |side: Side| <[Vertex; 2]>::from(grid.ends(side));
            let makes_no_room = |&side: &Side| ends(side).iter().all(|&end| self.walls_at(end) > 1);
            let harmless: Vec<Side> = walls.iter().copied().filter(makes_no_room).collect();
            let Some(side) = random.pick(&harmless).or_else(|| random.pick(&walls)).filter(|_| budget > 0)
            else {
                return false;
            };
            budget -= 1;
            self.toggle(side);
            suspects.push(cell);
            // A bare vertex has a loop around it, so moving the wall there cuts nothing off.
            for vertex in ends(side) {
                if self.walls_at(vertex) == 0 {
                    let spokes = grid.spokes().at(vertex).iter().map(|spoke| spoke.side);
                    let others: Vec<Side> =
                        spokes.filter(|&other| other != side.min(grid.twin(side))).collect();
                    let Some(moved) = random.pick(&others).filter(|&other| grid.twin(other) != NONE) else {
                        return false;
                    };
                    self.toggle(moved);
                    suspects.extend(<[Cell; 2]>::from(grid.pair(moved)));
                }
            }
            while let Some(ring) = grid.fitted.as_ref().and_then(|_| self.short_ring(side)) {
                let moved = ring[random.below(ring.len())];
                self.toggle(moved);
                suspects.extend(<[Cell; 2]>::from(grid.pair(moved)));
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::basics::random::Fingerprint;
    use crate::grid::{Dimensions, Tiling};
    use crate::maze::carve::Carver;
    use crate::maze::doors::{self, Door, DoorRule};

    /// The least and the median route over 200 braids of 39x39.
    fn routes(place: impl Fn(&Network, &[Side], &mut Random) -> Doors) -> (u32, u32) {
        let grid = Arc::new(Tiling::Square.grid(Dimensions { columns: 39, rows: 39 }));
        let rim = rim_without_corners(&grid);
        let route = |seed| {
            let mut random = Random::new(Fingerprint(seed));
            let mut network = Carver::default().carve(&grid, &mut random);
            let doors = place(&network, &rim, &mut random);
            assert!(braid_between(&mut network, doors, &mut random));
            Sweep::from(&network, doors[0].cell).distance(doors[1].cell) + 1
        };
        let mut lengths: Vec<u32> = (0..200).map(route).collect();
        lengths.sort_unstable();
        (lengths[0], lengths[100])
    }

    #[test]
    #[ignore = "prints the table in docs/mazes.md"]
    fn door_placements_compared() {
        let by_rule = |rule| routes(|network, rim, _| doors::place(network, rule, rim).unwrap());
        let at_random = routes(|network, rim, random| {
            let first = random.below(rim.len());
            [first, (first + 2 + random.below(rim.len() - 3)) % rim.len()]
                .map(|at| Door::at(&network.grid, rim[at]))
        });
        let table = [
            ("longest pair of the tree", by_rule(DoorRule::Longest)),
            ("longest pair on opposite sides", by_rule(DoorRule::Opposite)),
            ("beside opposite corners", by_rule(DoorRule::Corners)),
            ("at random", at_random),
        ];
        println!("{table:#?}");
        assert!(table.iter().all(|row| row.1.1 >= 300));
    }
}
