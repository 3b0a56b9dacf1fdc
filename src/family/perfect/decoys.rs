//! Deep wrong turns. A carved maze keeps its route, and the cells beside it are dealt out among many long branches.

use crate::basics::random::Random;
use crate::basics::sets::Sets;
use crate::grid::{Cell, Grid, MOST_SIDES, Side};
use crate::maze::Network;
use crate::maze::branches::Branches;
use crate::maze::carve::{Algorithm, Carver};
use crate::maze::solve::route_in_tree;
use crate::maze::{Doors, Maze};

/// A wrong turn deceives if it leads so many cells from the route.
const DEEP: usize = 10;
/// The steps that the search for one branch may try.
const PATIENCE: usize = 60;

/// How often in one maze the carver starts afresh. That leaves a route of about a third of the cells.
const RESTARTS: f32 = 7.0;

/// A backtracker's route takes so many cells that too few are left for wrong turns.
pub fn carver(usual: Carver, grid: &Grid) -> Carver {
    Carver { algorithm: Algorithm::GrowingTree, bias: RESTARTS / grid.len() as f32, ..usual }
}

/// The ways off the route that are deep.
pub fn count(maze: &Maze) -> usize {
    let Branches { wrong, depth, reach, .. } = Branches::of(maze);
    wrong.iter().filter(|&&cell| depth[cell as usize] == 1 && reach[cell as usize] as usize >= DEEP).count()
}

/// A tree with the same route between the doors, and the same crossings.
pub fn rehang(carved: &Network, doors: Doors, random: &mut Random) -> Network {
    let grid = &*carved.grid;
    let route = route_in_tree(carved, doors.map(|door| door.cell));
    let mut tree = Tree { network: carved.clone(), parts: Sets::new(grid.len()), root: doors[0].cell };
    let mut is_kept = vec![false; grid.side_limit()];
    route.iter().for_each(|&side| is_kept[side.min(carved.arrival(side)) as usize] = true);
    let mut shut = Vec::new();
    for side in carved.links() {
        if is_kept[side as usize] || !is_plain(carved, side) {
            tree.parts.join(grid.cell(side), carved.beyond(side));
        } else {
            tree.network.toggle(side);
            shut.push(side);
        }
    }

    let mut mouths: Vec<Side> = route.iter().flat_map(|&side| grid.sides(grid.cell(side))).collect();
    random.shuffle(&mut mouths);
    for mouth in mouths {
        let mut branch = Branch {
            sides: [0; DEEP],
            parts: [tree.parts.find(tree.root); DEEP + 1],
            length: 0,
            patience: PATIENCE,
        };
        if tree.find_branch(mouth, &mut branch, random) {
            branch.sides.into_iter().for_each(|side| tree.open(side));
        }
    }
    // The cells that are left over keep their old passages, and so their texture, where they can.
    let mut walls: Vec<Side> =
        grid.inner_sides().iter().copied().filter(|&side| is_plain(carved, side)).collect();
    random.shuffle(&mut walls);
    shut.into_iter().chain(walls).for_each(|side| tree.open(side));
    tree.network
}

/// Whether a side lies between two cells of which neither is a bridge.
fn is_plain(network: &Network, side: Side) -> bool {
    let beyond = network.grid.across(side);
    beyond.is_some_and(|beyond| !network.is_bridge(beyond) && !network.is_bridge(network.grid.cell(side)))
}

/// A wrong turn that is being looked for.
struct Branch {
    sides: [Side; DEEP],
    /// The route's part of the tree, and then that which each side leads into.
    parts: [Cell; DEEP + 1],
    length: usize,
    patience: usize,
}

struct Tree {
    network: Network,
    parts: Sets,
    /// A cell of the route.
    root: Cell,
}

impl Tree {
    /// Opens a wall, unless that would close a loop.
    fn open(&mut self, side: Side) {
        let (from, to) = self.network.grid.pair(side);
        if self.parts.join(from, to) {
            self.network.toggle(side);
        }
    }

    /// Lengthens `branch` by `side`, and from there on through loose cells until it is deep.
    fn find_branch(&mut self, side: Side, branch: &mut Branch, random: &mut Random) -> bool {
        if branch.patience == 0 || !is_plain(&self.network, side) {
            return false;
        }
        let cell = self.network.grid.pair(side).1;
        let part = self.parts.find(cell);
        if branch.parts[..=branch.length].contains(&part) {
            return false;
        }
        (branch.sides[branch.length], branch.parts[branch.length + 1]) = (side, part);
        (branch.length, branch.patience) = (branch.length + 1, branch.patience - 1);
        let sides = self.network.grid.sides(cell);
        let onward = &mut std::array::from_fn::<Side, MOST_SIDES, _>(|index| sides.start + index as Side)
            [..sides.len()];
        random.shuffle(onward);
        if branch.length == DEEP || onward.iter().any(|&next| self.find_branch(next, branch, random)) {
            return true;
        }
        branch.length -= 1;
        false
    }
}
