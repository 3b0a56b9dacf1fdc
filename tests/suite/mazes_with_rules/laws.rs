//! What must hold under each rule, worked out from the manifest alone.

use std::collections::{BTreeSet, HashMap, VecDeque};

use serde::Deserialize;

use crate::support::Door;

#[derive(Deserialize)]
pub struct Ruled {
    pub number: usize,
    pub rule: Option<String>,
    pub scene: Option<String>,
    pub level: f64,
    pub target: Option<f64>,
    pub columns: usize,
    pub walls: bool,
    pub cells: Vec<[f64; 2]>,
    pub passages: Vec<[usize; 2]>,
    pub tunnels: Vec<[usize; 3]>,
    pub entrance: Door,
    pub exit: Door,
    pub solution: Vec<usize>,
    pub items: Vec<Item>,
    pub marks: Vec<Mark>,
    #[serde(default)]
    pub links: Vec<[usize; 2]>,
    #[serde(default)]
    pub one_way: Vec<[usize; 2]>,
    #[serde(default)]
    pub colors: Vec<usize>,
    #[serde(default)]
    pub scenery: Vec<Named>,
}

#[derive(Deserialize)]
pub struct Item {
    pub cell: usize,
    pub role: String,
    pub name: String,
    pub pair: Option<usize>,
    #[serde(rename = "box")]
    pub area: [f64; 4],
}

#[derive(Deserialize)]
pub struct Mark {
    cell: usize,
    text: String,
}

#[derive(Deserialize)]
pub struct Named {
    pub name: String,
}

/// A cell, and what the solver must remember there.
type State = (usize, usize);
type Graph = Vec<Vec<usize>>;

impl Ruled {
    fn graph(&self) -> Graph {
        let mut graph = vec![Vec::new(); self.cells.len()];
        let beneath = self.tunnels.iter().map(|&[a, _, b]| [a, b]);
        for [a, b] in self.passages.iter().chain(&self.links).copied().chain(beneath) {
            graph[a].push(b);
            graph[b].push(a);
        }
        graph
    }

    fn with_role(&self, role: &str) -> Vec<usize> {
        self.items.iter().filter(|item| item.role == role).map(|item| item.cell).collect()
    }

    /// 0 is up the page, and the others follow clockwise.
    fn heading(from: [f64; 2], to: [f64; 2]) -> usize {
        let (across, down) = (to[0] - from[0], to[1] - from[1]);
        if across.abs() > down.abs() { if across > 0.0 { 1 } else { 3 } } else { 2 * usize::from(down > 0.0) }
    }

    fn first_state(&self) -> State {
        let entered = || Self::heading(self.entrance.gap.unwrap(), self.cells[self.entrance.cell]);
        (self.entrance.cell, if self.rule.as_deref() == Some("no-left-turn") { entered() } else { 0 })
    }

    /// The moves that its rule allows.
    fn moves(&self, graph: &Graph, (cell, memory): State) -> Vec<State> {
        let rule = self.rule.as_deref().unwrap();
        if rule == "jumps" {
            let length: usize =
                self.marks.iter().find(|mark| mark.cell == cell).unwrap().text.parse().unwrap();
            let apart = |other: usize| {
                [
                    (other % self.columns).abs_diff(cell % self.columns),
                    (other / self.columns).abs_diff(cell / self.columns),
                ]
            };
            return (0..self.cells.len())
                .filter(|&other| [[length, 0], [0, length]].contains(&apart(other)))
                .map(|other| (other, 0))
                .collect();
        }
        let after = |next: usize| match (rule, self.items.iter().find(|item| item.cell == next)) {
            ("keys", Some(item)) if item.role == "key" => Some(memory | 1 << item.pair.unwrap()),
            ("keys", Some(lock)) => (memory >> lock.pair.unwrap() & 1 == 1).then_some(memory),
            ("one-way", _) => (!self.one_way.contains(&[next, cell])).then_some(0),
            ("colors", _) => {
                let passage =
                    self.passages.iter().position(|ends| ends.contains(&cell) && ends.contains(&next));
                (self.colors[passage.unwrap()] == memory).then_some((memory + 1) % 3)
            }
            ("no-left-turn", _) => Some(Self::heading(self.cells[cell], self.cells[next]))
                .filter(|&way| way == memory || way == (memory + 1) % 4),
            _ => Some(memory),
        };
        graph[cell].iter().filter_map(|&next| Some((next, after(next)?))).collect()
    }

    /// The length in cells of the shortest walks from a state to the exit, and how many there are.
    fn shortest(&self, first: State, moves: impl Fn(State) -> Vec<State>) -> Option<(usize, u64)> {
        let (mut found, mut waiting) = (HashMap::from([(first, (1, 1_u64))]), VecDeque::from([first]));
        while let Some(state) = waiting.pop_front() {
            let (length, walks) = found[&state];
            for next in if state.0 == self.exit.cell { Vec::new() } else { moves(state) } {
                let known = found.entry(next).or_insert_with(|| {
                    waiting.push_back(next);
                    (length + 1, 0)
                });
                known.1 = known.1.saturating_add(if known.0 == length + 1 { walks } else { 0 });
            }
        }
        let ends: Vec<_> =
            found.into_iter().filter(|(state, _)| state.0 == self.exit.cell).map(|end| end.1).collect();
        let least = ends.iter().map(|end| end.0).min()?;
        Some((least, ends.iter().filter(|end| end.0 == least).map(|end| end.1).sum()))
    }

    /// Every route to the exit that goes on from `path`, uses no cell twice, and keeps out of `shut`.
    fn routes(&self, graph: &Graph, path: &mut Vec<usize>, shut: &[usize], found: &mut Vec<Vec<usize>>) {
        let cell = path[path.len() - 1];
        if cell == self.exit.cell {
            return found.push(path.clone());
        }
        for &next in &graph[cell] {
            if !path.contains(&next) && !shut.contains(&next) {
                path.push(next);
                self.routes(graph, path, shut, found);
                path.pop();
            }
        }
    }

    /// The answer as states. It fails at a move that the rule forbids.
    fn walk(&self, graph: &Graph) -> Vec<State> {
        let mut walk = vec![self.first_state()];
        for &cell in &self.solution[1..] {
            let next = self.moves(graph, walk[walk.len() - 1]).into_iter().find(|next| next.0 == cell);
            walk.push(next.unwrap_or_else(|| panic!("the answer of maze {} breaks its rule", self.number)));
        }
        walk
    }
}

pub fn check(maze: &Ruled) {
    let (graph, rule, answer) = (maze.graph(), maze.rule.as_deref().unwrap(), &maze.solution);
    let holds = |is_so: bool, law: &str| assert!(is_so, "maze {}, {rule}: {law}", maze.number);
    let without_rule = |from: usize| {
        maze.shortest((from, 0), |(cell, _)| graph[cell].iter().map(|&next| (next, 0)).collect())
    };
    let routes = |shut: &[usize]| {
        let mut found = Vec::new();
        maze.routes(&graph, &mut vec![maze.entrance.cell], shut, &mut found);
        found
    };
    let loops = (graph.iter().map(Vec::len).sum::<usize>() / 2 + 1) as i64 - graph.len() as i64;
    let is_shorter_without_rule = || without_rule(maze.entrance.cell).unwrap().0 < answer.len();
    holds(answer[0] == maze.entrance.cell && answer.last() == Some(&maze.exit.cell), "from door to door");
    maze.walk(&graph);
    holds(
        maze.items.iter().map(|item| item.cell).collect::<BTreeSet<_>>().len() == maze.items.len(),
        "one thing in a cell",
    );
    for Item { cell, area: [x, y, width, height], .. } in &maze.items {
        let [at_x, at_y] = maze.cells[*cell];
        holds(
            (x + width / 2.0 - at_x).abs() + (y + height / 2.0 - at_y).abs() < 0.1 && *width >= 6.0,
            "each box in its cell",
        );
    }
    let things = maze.with_role("item");
    match rule {
        "count" => {
            let on_the_way = things.iter().filter(|cell| answer.contains(cell)).count();
            holds(loops == 0 && routes(&[]) == [answer.clone()], "a perfect maze");
            holds(on_the_way > 0 && on_the_way < things.len(), "things on the way and off it");
        }
        "avoid" => {
            holds(
                loops > 0 && routes(&maze.with_role("hazard")) == [answer.clone()],
                "one route free of hazards",
            );
            holds(is_shorter_without_rule(), "the shortest route has a hazard");
        }
        "collect" => {
            holds((1..=16).contains(&loops) && !things.is_empty(), "at most 16 loops");
            let mut full = routes(&[]);
            full.retain(|route| things.iter().all(|thing| route.contains(thing)));
            holds(
                full == [answer.clone()] && is_shorter_without_rule(),
                "one route has all, and it is not the shortest",
            );
        }
        "which-way" => {
            let mut starts = maze.with_role("start");
            holds((3..=5).contains(&starts.len()), "three to five starts");
            starts.retain(|&start| without_rule(start).is_some());
            holds(starts == [maze.entrance.cell] && routes(&[]) == [answer.clone()], "one leads to the goal");
        }
        "warps" | "floors" => {
            let leaps: Vec<&[usize]> = answer
                .windows(2)
                .filter(|step| maze.links.iter().any(|ends| step.iter().all(|cell| ends.contains(cell))))
                .collect();
            holds(
                loops == 0 && routes(&[]) == [answer.clone()] && leaps.len() >= 2,
                "one route, with two leaps or more",
            );
            // A higher floor lies further up the page, or else further right.
            let rises = |step: &&[usize]| {
                let [from, to] = [step[0], step[1]].map(|cell| maze.cells[cell]);
                if (from[1] - to[1]).abs() > 1.0 { to[1] < from[1] } else { to[0] > from[0] }
            };
            holds(
                rule == "warps" || (leaps.iter().any(rises) && !leaps.iter().all(rises)),
                "both up and down",
            );
        }
        _ => {
            let shortest = maze.shortest(maze.first_state(), |state| maze.moves(&graph, state));
            holds(shortest == Some((answer.len(), 1)), "one shortest walk");
            holds(if rule == "jumps" { !maze.walls } else { is_shorter_without_rule() }, "the rule matters");
        }
    }
    if rule == "no-left-turn" {
        let (cell, heading) = *maze.walk(&graph).last().unwrap();
        holds(
            (Ruled::heading(maze.cells[cell], maze.exit.gap.unwrap()) + 4 - heading) % 4 <= 1,
            "no left turn at the exit",
        );
    }
}

/// In a logic maze, the places on the answer with more than one move: going forward, and going backward.
pub fn choices(maze: &Ruled) -> [usize; 2] {
    let memories = match maze.rule.as_deref() {
        Some("jumps") => 1,
        Some("colors") => 3,
        Some("no-left-turn") => 4,
        _ => return [0; 2],
    };
    let (graph, mut arrivals) = (maze.graph(), HashMap::new());
    let states = (0..maze.cells.len()).flat_map(|cell| (0..memories).map(move |memory| (cell, memory)));
    states
        .flat_map(|state| maze.moves(&graph, state))
        .for_each(|next| *arrivals.entry(next).or_insert(0) += 1);
    let walk = maze.walk(&graph);
    [
        walk[..walk.len() - 1].iter().filter(|&&state| maze.moves(&graph, state).len() > 1).count(),
        walk[1..].iter().filter(|state| arrivals[state] > 1).count(),
    ]
}
