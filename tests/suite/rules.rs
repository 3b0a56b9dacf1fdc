//! What must hold of every maze, worked out from the manifest alone. Nothing here is shared with the generators.

use std::collections::{HashSet, VecDeque};

use crate::support::Puzzle;

pub type Graph = Vec<Vec<usize>>;

pub fn graph(maze: &Puzzle) -> Graph {
    let mut graph = vec![Vec::new(); maze.cells.len()];
    for [a, b] in
        maze.passages.iter().copied().chain(maze.tunnels.iter().map(|tunnel| [tunnel[0], tunnel[2]]))
    {
        graph[a].push(b);
        graph[b].push(a);
    }
    graph
}

/// Steps from `start` to each cell; `usize::MAX` where there is no way.
pub fn steps(graph: &Graph, start: usize) -> Vec<usize> {
    let mut steps = vec![usize::MAX; graph.len()];
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for &next in &graph[cell] {
            if steps[next] == usize::MAX {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

pub fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub fn check(maze: &Puzzle) {
    let about = format!(
        "maze {} ({} {} {}x{} {} {:?})",
        maze.number, maze.kind, maze.grid, maze.columns, maze.rows, maze.doors, maze.mask
    );
    if let Err(fault) = faults(maze) {
        panic!("{about}: {fault}");
    }
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn faults(maze: &Puzzle) -> Result<(), String> {
    let (graph, route) = (graph(maze), &maze.solution);
    let (start, end) = (maze.entrance.cell, maze.exit.cell);
    let from_start = steps(&graph, start);
    require(!from_start.contains(&usize::MAX), "some cells cannot be reached")?;
    require(
        route[0] == start && route[route.len() - 1] == end && start != end,
        "the solution misses a door",
    )?;
    require(route.windows(2).all(|step| graph[step[0]].contains(&step[1])), "the solution crosses a wall")?;
    require(route.len() == from_start[end] + 1, "the solution is not the shortest")?;
    require(
        [&maze.entrance, &maze.exit].iter().all(|door| door.gap.is_none() || maze.rim.contains(&door.cell)),
        "a door is off the rim",
    )?;
    require(
        maze.entrance.gap.is_none() == matches!(maze.doors.as_str(), "inside" | "from-center")
            && maze.exit.gap.is_none() == (maze.doors == "center"),
        "a door is of the wrong sort",
    )?;
    statistics(maze, &graph)?;
    for &[a, over, b] in &maze.tunnels {
        let middle = [0, 1].map(|axis| (maze.cells[a][axis] + maze.cells[b][axis]) / 2.0);
        // The gutter of a spread lengthens one half of a level tunnel.
        let is_level = [a, b].iter().all(|&end| (maze.cells[end][1] - maze.cells[over][1]).abs() < 0.01);
        let is_straight = distance(middle, maze.cells[over]) < 0.01 || (maze.spread && is_level);
        require(maze.scene.is_some() || is_straight, "a tunnel bends")?;
        require(
            graph[over].len() == 2 && !graph[over].contains(&a) && !graph[over].contains(&b),
            "a bridge is not a plain crossing",
        )?;
        require(over != start && over != end, "a door is on a bridge")?;
    }
    if maze.kind == "perfect" { perfect(maze, &graph) } else { braid(maze, &graph) }
}

fn statistics(maze: &Puzzle, graph: &Graph) -> Result<(), String> {
    let inner = || (0..graph.len()).filter(|&cell| cell != maze.entrance.cell && cell != maze.exit.cell);
    let with = |wanted: fn(usize) -> bool| inner().filter(|&cell| wanted(graph[cell].len())).count();
    let on_route: HashSet<&usize> = maze.solution.iter().collect();
    let turns = |&cell: &usize| {
        let [to_a, to_b] =
            [0, 1].map(|way| [0, 1].map(|axis| maze.cells[graph[cell][way]][axis] - maze.cells[cell][axis]));
        (to_a[0] * to_b[1] - to_a[1] * to_b[0]).abs() > 1.0
    };
    let counted = [
        ("dead_ends", with(|openings| openings == 1)),
        ("passages", with(|openings| openings == 2)),
        ("forks", with(|openings| openings == 3)),
        ("crossroads", with(|openings| openings > 3)),
        ("decisions", inner().map(|cell| graph[cell].len().saturating_sub(2)).sum()),
        (
            "branches",
            inner()
                .filter(|cell| on_route.contains(cell))
                .flat_map(|cell| &graph[cell])
                .filter(|next| !on_route.contains(next))
                .count(),
        ),
        ("corners", inner().filter(|&cell| graph[cell].len() == 2).filter(turns).count()),
        ("solution_length", maze.solution.len()),
    ];
    // Along a ring or a road, and between cells that differ, centres alone do not show where the way turns.
    let shows_turns =
        !["circle", "terraces"].contains(&&*maze.grid) && maze.gates.is_none() && maze.scene.is_none();
    let mut judged = counted.into_iter().filter(|(name, _)| *name != "corners" || shows_turns);
    judged.try_for_each(|(name, count)| {
        require(maze.stats[name] == count, &format!("{name} is {}, counted {count}", maze.stats[name]))
    })
}

fn perfect(maze: &Puzzle, graph: &Graph) -> Result<(), String> {
    require(maze.passages.len() + maze.tunnels.len() == graph.len() - 1, "it has a loop")?;
    let farthest = |from: usize, among: &[usize]| {
        let steps = steps(graph, from);
        among.iter().map(|&cell| steps[cell] + 1).max().unwrap()
    };
    let longest = |from: &[usize], to: &[usize]| from.iter().map(|&cell| farthest(cell, to)).max().unwrap();
    let (columns, rows) = (maze.columns, maze.rows);
    let edge = |is_on: &dyn Fn(usize, usize) -> bool| {
        (0..graph.len()).filter(|cell| is_on(cell % columns, cell / columns)).collect::<Vec<_>>()
    };
    let is_rectangle =
        maze.grid == "square" && maze.mask.is_none() && maze.drawing.is_none() && maze.scene.is_none();
    let best = match maze.doors.as_str() {
        "longest" => longest(&maze.rim, &maze.rim),
        "inside" | "from-center" => farthest(maze.entrance.cell, &maze.rim),
        "center" => farthest(maze.exit.cell, &maze.rim),
        "opposite" if is_rectangle => {
            let down = longest(&edge(&|_, y| y == 0), &edge(&|_, y| y == rows - 1));
            down.max(longest(&edge(&|x, _| x == 0), &edge(&|x, _| x == columns - 1)))
        }
        "corners" if is_rectangle => {
            return require(
                (maze.entrance.cell, maze.exit.cell) == (0, graph.len() - 1),
                "its doors are not the corners",
            );
        }
        _ => return Ok(()),
    };
    require(maze.solution.len() == best, "another pair of doors gives a longer solution")
}

/// Whether a ring of at most `most` cells runs through the passage from `a` to `b`.
fn is_on_ring(graph: &Graph, a: usize, b: usize, most: usize) -> bool {
    let mut ends = vec![(a, b)];
    (2..=most).any(|_| {
        ends = ends
            .iter()
            .flat_map(|&(from, at)| {
                graph[at].iter().filter(move |&&next| next != from).map(move |&next| (at, next))
            })
            .collect();
        ends.iter().any(|end| end.1 == a)
    })
}

fn braid(maze: &Puzzle, graph: &Graph) -> Result<(), String> {
    let gaps = |cell: usize| {
        [&maze.entrance, &maze.exit].iter().filter(|door| door.cell == cell && door.gap.is_some()).count()
    };
    require((0..graph.len()).all(|cell| graph[cell].len() + gaps(cell) >= 2), "it has a dead end")?;
    // The shortest ring of a tiling is the one around a vertex. On a circle that is three or four cells.
    let room = match maze.grid.as_str() {
        "hex" | "organic" | "octagon" | "cairo" => 3,
        "triangle" if maze.gates.is_some() => 4,
        "triangle" => 6,
        _ => 4,
    };
    // Four cells that take in a circle's core go round a wall, so the core is judged by rings of three.
    let mut outside_core = graph.clone();
    if maze.grid == "circle" {
        require(!graph[0].iter().any(|&next| is_on_ring(graph, 0, next, 3)), "it has a room")?;
        outside_core.iter_mut().for_each(|ways| ways.retain(|&next| next != 0));
    }
    require(!maze.passages.iter().any(|&[a, b]| is_on_ring(&outside_core, a, b, room)), "it has a room")?;
    let is_outermost = |cell: usize, axis: usize| {
        [0, graph.len() - 1].iter().any(|&end| (maze.cells[end][axis] - maze.cells[cell][axis]).abs() < 0.01)
    };
    let is_corner = |cell: usize| is_outermost(cell, 0) && is_outermost(cell, 1);
    let is_rectangle =
        maze.grid == "square" && maze.mask.is_none() && maze.drawing.is_none() && maze.scene.is_none();
    require(
        !is_rectangle || !(is_corner(maze.entrance.cell) || is_corner(maze.exit.cell)),
        "a door is in a corner",
    )?;
    if maze.kind == "braid" {
        return Ok(());
    }
    require(graph[maze.exit.cell].len() == 1, "a branch is wasted at the exit")?;
    // With the route's own steps shut, no cell of it may reach another.
    let on_route: HashSet<usize> = maze.solution.iter().copied().collect();
    let mut rest = graph.clone();
    for step in maze.solution.windows(2) {
        rest[step[0]].retain(|&next| next != step[1]);
        rest[step[1]].retain(|&next| next != step[0]);
    }
    let leads_back = |&cell: &usize| {
        !rest[cell].is_empty()
            && steps(&rest, cell)
                .iter()
                .enumerate()
                .any(|(other, &far)| other != cell && far != usize::MAX && on_route.contains(&other))
    };
    require(!maze.solution.iter().any(leads_back), "it has a second solution")?;
    let (shorter_side, share) =
        (maze.columns.min(maze.rows), maze.solution.len() as f64 / graph.len() as f64);
    require(shorter_side < 20 || (0.15..=0.55).contains(&share), "its solution is too short or too long")?;
    require(
        maze.stats["branches"]
            >= [1, 6, 12][usize::from(shorter_side >= 20) + usize::from(shorter_side >= 39)],
        "it has too few branches",
    )
}

#[test]
fn the_rules_catch_a_spoiled_maze() {
    for kind in ["perfect", "single-braid"] {
        let maze = crate::support::mazes(&format!("count = 1; size = '12x12'; kind = '{kind}'")).remove(0);
        assert_eq!(faults(&maze), Ok(()));
        let (mut walled, mut opened) = (maze.clone(), maze.clone());
        walled
            .passages
            .retain(|passage| !passage.contains(&maze.solution[3]) || !passage.contains(&maze.solution[4]));
        opened.passages.push([maze.solution[0], maze.solution[5]]);
        assert!(faults(&walled).is_err() && faults(&opened).is_err());
    }
}
