//! Making one candidate for a recipe, and making small changes to it.

use super::carve::Carver;
use super::grid_cache::ShapedGrid;
use super::network::Network;
use super::recipe::{Kind, Recipe};
use super::single_braid::single_braid;
use super::solve::Sweep;
use super::{Doors, Maze, braid, decoys, doors};
use crate::basics::random::Random;
use crate::grid::Side;

/// Changes on the route matter most; those beside it give the wrong turns their depth.
const CHANGES_ON_ROUTE: f32 = 0.6;

/// `None` if this try came to nothing, or if its doors must stand apart and do not.
pub fn candidate(
    recipe: &Recipe,
    shaped: &ShapedGrid,
    carver: Carver,
    keeps_doors_apart: bool,
    random: &mut Random,
) -> Option<Maze> {
    let (grid, rule) = (&shaped.grid, recipe.door_rule());
    let is_usable = |doors: &Doors| !(keeps_doors_apart && doors::are_close(grid, *doors));
    let ((network, doors), made_by) = match (&shaped.canvas, recipe.kind) {
        (Some(canvas), _) => (canvas.paint(grid, random), "picture"),
        (None, Kind::SingleBraid) => {
            let made = single_braid(grid, shaped.dimensions.columns, random);
            (made.filter(|(_, doors)| is_usable(doors))?, "loop-cover")
        }
        (None, Kind::Braid) => {
            let mut network = carver.carve(grid, random);
            let doors = doors::place(&network, rule, &braid::rim_without_corners(grid)).filter(is_usable)?;
            braid::braid_between(&mut network, doors, random).then_some(())?;
            ((network, doors), carver.algorithm.name())
        }
        (None, Kind::Perfect | Kind::Tracing) => {
            let is_free = recipe.has_decoys && recipe.algorithm.is_none() && !recipe.is_woven();
            let carver = if is_free { decoys::carver(carver, grid) } else { carver };
            let mut network = carver.carve(grid, random);
            if recipe.has_decoys {
                let doors = doors::place(&network, rule, &grid.rim).filter(is_usable)?;
                network = decoys::rehang(&network, doors, random);
            }
            let doors = doors::place(&network, rule, &grid.rim).filter(is_usable)?;
            ((network, doors), carver.algorithm.name())
        }
    };
    let picture = shaped.canvas.as_ref().map(|canvas| canvas.picture.clone());
    (network.has_tunnels == recipe.is_woven()).then(|| Maze {
        picture,
        specks: shaped.specks,
        ..Maze::new(network, doors, shaped.dimensions, made_by)
    })
}

/// The work of one [`candidate`], counted in [`variation`]s.
pub fn candidate_cost(recipe: &Recipe, cells: usize) -> usize {
    match recipe.kind {
        Kind::Perfect | Kind::Tracing if recipe.has_decoys => 3,
        Kind::Perfect | Kind::Tracing => 1,
        Kind::Braid => 1 + braid::climbing_tries(cells) / 16,
        Kind::SingleBraid => 6,
    }
}

pub fn can_vary(recipe: &Recipe) -> bool {
    recipe.picture.is_none() && recipe.kind != Kind::SingleBraid
}

/// The maze with one passage shut and mended elsewhere.
pub fn variation(recipe: &Recipe, maze: &Maze, random: &mut Random) -> Option<Maze> {
    let mut network = maze.network.clone();
    let passage = match random.chance(CHANGES_ON_ROUTE) {
        true => random.pick(&maze.route)?,
        false => {
            let cell = random.below(network.grid.len()) as u32;
            network.openings(cell).nth(random.below(network.degree(cell) as usize))?
        }
    };
    let doors = match recipe.kind {
        Kind::Braid => braid::reroute(&mut network, maze.doors, passage, random).then_some(maze.doors)?,
        _ => {
            rewire(&mut network, passage, random)?;
            doors::place(&network, recipe.door_rule(), &network.grid.rim)?
        }
    };
    let varied = Maze { specks: maze.specks, ..Maze::new(network, doors, maze.dimensions, maze.algorithm) };
    // A shortcut is the cheapest way to make a braid easier, and it spoils the maze.
    let least =
        if recipe.kind == Kind::Braid { maze.route.len().min(braid::long_route(maze.grid())) } else { 0 };
    let keeps_decoys = !recipe.has_decoys || decoys::count(&varied) >= decoys::count(maze);
    (varied.route.len() >= least && keeps_decoys).then_some(varied)
}

/// Cuts a tree in two and joins the halves at a random wall. Crossings stay as they are.
fn rewire(network: &mut Network, passage: Side, random: &mut Random) -> Option<()> {
    let grid = network.grid.clone();
    let is_plain = |network: &Network, side: Side| {
        let (a, b) = grid.pair(side);
        !network.is_bridge(a) && !network.is_bridge(b)
    };
    is_plain(network, passage).then(|| network.toggle(passage))?;
    let half = Sweep::of_tree(network, grid.cell(passage));
    let joins_halves = |&side: &Side| {
        let (a, b) = grid.pair(side);
        (half.distance(a) == u32::MAX) != (half.distance(b) == u32::MAX) && is_plain(network, side)
    };
    let walls: Vec<Side> = grid.inner_sides().iter().copied().filter(joins_halves).collect();
    network.toggle(random.pick(&walls)?);
    Some(())
}
