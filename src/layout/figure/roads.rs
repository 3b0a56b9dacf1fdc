//! A maze as the roads of a scene, for its page and for its answer.

use std::collections::HashMap;

use crate::basics::geom::{Path, PathBuilder, Point, Rect, rect};
use crate::grid::Cell;
use crate::layout::scene::{MARGIN, Plot, Roads};
use crate::maze::marks::ItemRole;
use crate::maze::{Maze, Recipe};

/// The route leaves off so many cells before and after a bridge that it passes under.
const UNDER_BRIDGE: f32 = 0.4;

impl Roads {
    /// All that the roads and the characters' places cover.
    pub fn reach(&self) -> Rect {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        rect(0.0, 0.0, columns + self.gap, rows).inset(-MARGIN * columns.min(rows))
    }
}

pub fn plot(maze: &Maze, recipe: &Recipe) -> Plot {
    let grid = maze.grid();
    let cells_with = |roles: &[ItemRole]| {
        let items = maze.marks.items.iter().filter(|item| roles.contains(&item.role));
        items.map(|item| item.cell as usize).collect()
    };
    Plot {
        // A seam may add a column.
        columns: maze.dimensions.columns.max(grid.bounds.right() as u32),
        rows: maze.dimensions.rows,
        cells: grid.centers.iter().map(|center| [center.x as u32, center.y as u32]).collect(),
        passages: maze.passages().into_iter().map(|cells| cells.map(|cell| cell as usize)).collect(),
        tunnels: maze.tunnels().into_iter().map(|cells| cells.map(|cell| cell as usize)).collect(),
        doors: maze.doors.map(|door| (door.cell as usize, door.gap.map(|gap| grid.outward(gap)))),
        starts: cells_with(&[ItemRole::Start]),
        things: cells_with(&[ItemRole::Treasure, ItemRole::Hazard]),
        keeps_shape: recipe.mask.is_some(),
        seam: grid.seam,
        gap: 0.0,
        // Pupils who share a maze share its look.
        key: maze.walls_key(),
    }
}

/// The solution, from the middle of one pad to the middle of the other.
pub fn route(maze: &Maze, roads: &Roads) -> Option<Path> {
    let on_top = maze.passages().into_iter().zip(&roads.passages).map(|(ends, line)| (ends, (line, None)));
    let beneath = maze.tunnels().into_iter().zip(roads.tunnels.iter().zip(&roads.crossings));
    let beneath = beneath.map(|([from, _, to], (line, &bridge))| ([from, to], (line, Some(bridge))));
    let ways: HashMap<[Cell; 2], (&Vec<Point>, Option<Point>)> = on_top.chain(beneath).collect();
    let (mut path, mut is_down) = (PathBuilder::new(), false);
    let mut follow = |line: &[Point], is_backward: bool, bridge: Option<Point>| {
        for index in 0..line.len() {
            let at = line[if is_backward { line.len() - 1 - index } else { index }];
            let is_seen = bridge.is_none_or(|bridge| (at - bridge).length() > UNDER_BRIDGE);
            match (is_seen, is_down) {
                (true, true) if index > 0 => path.line_to(at.x, at.y),
                (true, false) => path.move_to(at.x, at.y),
                _ => {}
            }
            is_down = is_seen;
        }
    };
    follow(&roads.leads[0], true, None);
    for step in maze.solution().windows(2) {
        let forward = ways.get(&[step[0], step[1]]);
        let (line, bridge) = forward.or(ways.get(&[step[1], step[0]]))?;
        follow(line, forward.is_none(), *bridge);
    }
    follow(&roads.leads[1], false, None);
    path.finish()
}
