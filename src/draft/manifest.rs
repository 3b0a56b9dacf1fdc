//! The manifest: every maze's graph, solution and place, as JSON.

use serde::{Serialize, Serializer};

use super::Draft;
use crate::basics::geom::{Point, Rect, point, size};
use crate::grid::{Cell, Side};
use crate::layout::{self, Country, Spot};
use crate::maze::marks::{Asked, Item, ItemRole};
use crate::maze::{Door, Stats};
use crate::plan::ROAD_WIDTH;

#[derive(Serialize)]
struct Manifest<'a> {
    format: u64,
    title: &'a str,
    pages: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<TilesEntry>,
    puzzles: Puzzles<'a>,
}

#[derive(Serialize)]
struct TilesEntry {
    columns: usize,
    rows: usize,
    step: [f32; 2],
}

/// Makes each entry as it is written, since all of them together can be far larger than the book.
struct Puzzles<'a> {
    draft: &'a Draft,
    answers_file: &'a str,
}

#[derive(Serialize)]
struct Entry<'a> {
    number: usize,
    page: usize,
    section: usize,
    section_title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<&'a str>,
    id: String,
    grid: &'static str,
    kind: &'static str,
    algorithm: &'static str,
    doors: &'static str,
    style: &'static str,
    mask: Option<&'a str>,
    picture: Option<&'a str>,
    outline: Option<&'static str>,
    drawing: Option<&'a str>,
    heading: Option<&'a str>,
    caption: Option<&'a str>,
    scene: Option<&'a str>,
    portrait: Option<&'a str>,
    rule: Option<&'static str>,
    walls: bool,
    spread: bool,
    columns: u32,
    rows: u32,
    level: f64,
    target: Option<f64>,
    r#box: [f32; 4],
    cells: Vec<[f32; 2]>,
    passages: Vec<[Cell; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gates: Option<Vec<[f32; 4]>>,
    tunnels: Vec<[Cell; 3]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    one_way: Vec<[Cell; 2]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    links: &'a [[Cell; 2]],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    colors: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<Vec<ItemEntry>>,
    rim: Vec<Cell>,
    entrance: DoorEntry,
    exit: DoorEntry,
    solution: Vec<Cell>,
    answer: Option<AnswerEntry<'a>>,
    marks: Vec<MarkEntry<'a>>,
    questions: Vec<QuestionEntry<'a>>,
    stats: Stats,
    #[serde(flatten)]
    ways: Option<WaysEntry>,
    #[serde(flatten)]
    country: Option<CountryEntry<'a>>,
}

#[derive(Serialize)]
struct WaysEntry {
    lines: Vec<Vec<f32>>,
    tunnel_lines: Vec<Vec<f32>>,
    door_lines: Vec<Vec<f32>>,
    road_width: f32,
    crossings: Vec<[f32; 2]>,
}

#[derive(Serialize)]
struct CountryEntry<'a> {
    characters: [[f32; 4]; 2],
    scenery: Vec<SceneryEntry<'a>>,
}

#[derive(Serialize)]
struct SceneryEntry<'a> {
    name: &'a str,
    r#box: [f32; 4],
}

#[derive(Serialize)]
struct ItemEntry {
    cell: Cell,
    role: &'static str,
    name: String,
    r#box: [f32; 4],
    #[serde(skip_serializing_if = "Option::is_none")]
    pair: Option<usize>,
}

#[derive(Serialize)]
struct MarkEntry<'a> {
    cell: Cell,
    text: &'a str,
}

#[derive(Serialize)]
struct QuestionEntry<'a> {
    cell: Cell,
    prompt: &'a str,
    answer: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    choices: &'a [(String, String)],
}

#[derive(Serialize)]
struct DoorEntry {
    cell: Cell,
    gap: Option<[f32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gate: Option<[f32; 4]>,
}

#[derive(Serialize)]
struct AnswerEntry<'a> {
    page: usize,
    r#box: [f32; 4],
    style: &'static str,
    file: Option<&'a str>,
}

impl Draft {
    /// The manifest as JSON. `answers_file` is the name under which you save the separate answers, if there are any.
    pub fn manifest(&self, answers_file: &str) -> String {
        let puzzles = Puzzles { draft: self, answers_file };
        let manifest = Manifest {
            format: self.plan.format.number,
            title: &self.plan.title,
            pages: self.page_count(),
            tiles: self.plan.tiles.map(|tiles| TilesEntry {
                columns: tiles.columns,
                rows: tiles.rows,
                step: [tiles.step().width, tiles.step().height].map(rounded),
            }),
            puzzles,
        };
        // Only a map with keys that are not text could fail here, and there is none.
        serde_json::to_string(&manifest).unwrap_or_default() + "\n"
    }
}

impl Serialize for Puzzles<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut printed: Vec<&Spot> = self.draft.typeset.puzzles.iter().collect();
        printed.sort_by_key(|spot| spot.page);
        serializer.collect_seq(printed.into_iter().map(|spot| self.entry(spot.puzzle)))
    }
}

fn rounded(value: f32) -> f32 {
    (value * 1000.0).round() / 1000.0
}

impl Puzzles<'_> {
    /// The page, from 1, and a function from the grid to that page, in the file as it is written. A piece on a later
    /// page lies beyond this one's right edge.
    fn written<'s>(&'s self, spot: &'s Spot, is_in_interior: bool) -> (usize, impl Fn(Point) -> Point + 's) {
        let Draft { plan, typeset, .. } = self.draft;
        let (page, corner) = match is_in_interior && plan.stock.is_booklet {
            _ if let Some(tiles) = plan.tiles => (spot.page * tiles.count(), tiles.corner(0, 0)),
            true => layout::imposition::booklet::position(&typeset.interior, spot.page),
            false => (spot.page, Point::default()),
        };
        let width = plan.stock.sheet(spot.page).0.width;
        let place = move |at: Point| {
            let (later, at) = spot.locate(at);
            at + corner + point(later as f32 * width, 0.0)
        };
        (page + 1, place)
    }

    fn entry(&self, index: usize) -> Entry<'_> {
        let Draft { plan, mazes, typeset, .. } = self.draft;
        let (puzzle, maze) = (&plan.puzzles[index], &mazes.list[index]);
        let (recipe, grid) = (&mazes.recipes[index], maze.grid());
        let (page, place) = self.written(&typeset.puzzles[index], true);
        let on_page = |at: Point| [place(at).x, place(at).y].map(rounded);
        let country = typeset.puzzles[index].country.as_ref();
        let boxed = |area: Rect, place: &dyn Fn(Point) -> Point| {
            Rect::around(area.corners().map(place)).numbers().map(rounded)
        };
        let bounds = country.map_or(grid.bounds, |country| country.roads.reach());
        let lines = |lines: &[Vec<Point>]| {
            lines.iter().map(|line| line.iter().flat_map(|&at| on_page(at)).collect()).collect()
        };
        let has_gates = !grid.is_regular() && !recipe.is_on_terraces();
        let gate = |side: Side| {
            let [[x1, y1], [x2, y2]] = grid.opening(side).map(on_page);
            [x1, y1, x2, y2]
        };
        let door = |which: usize| {
            let Door { cell, gap } = maze.doors[which];
            let middle = |gap| match country {
                Some(country) => country.roads.pads[which].center,
                None if recipe.is_on_terraces() => grid.mouth(gap),
                None => grid.midpoint(gap),
            };
            DoorEntry {
                cell,
                gap: gap.map(|gap| on_page(middle(gap))),
                gate: gap.filter(|_| has_gates).map(gate),
            }
        };
        let (centers, side) =
            (country.map_or(&grid.centers, |country| &country.roads.cells), typeset.puzzles[index].item_side);
        // The ends of leaps are given as `links`.
        let items = maze
            .marks
            .items
            .iter()
            .filter(|item| !maze.network.leaps.iter().any(|ends| ends.contains(&item.cell)));
        let item = |item: &Item| ItemEntry {
            cell: item.cell,
            role: item.role.name(),
            name: item
                .tag()
                .or_else(|| Some(puzzle.decor.item_pictures.first()?.0.clone()))
                .unwrap_or_default(),
            r#box: boxed(Rect::centered(centers[item.cell as usize], size(side, side)), &place),
            pair: matches!(item.role, ItemRole::Key | ItemRole::Lock).then_some(item.number + 1),
        };
        let mut rim: Vec<Cell> = grid.rim.iter().map(|&gap| grid.cell(gap)).collect();
        rim.dedup();
        let of_terraces = || {
            let walkways = |sides: Vec<Side>| {
                lines(&sides.into_iter().map(|side| grid.walkway(side)).collect::<Vec<_>>())
            };
            recipe.is_on_terraces().then(|| WaysEntry {
                lines: walkways(maze.network.links().collect()),
                tunnel_lines: Vec::new(),
                door_lines: walkways(maze.doors.iter().filter_map(|door| door.gap).collect()),
                road_width: rounded(layout::WAY_WIDTH * typeset.puzzles[index].place.sx),
                crossings: Vec::new(),
            })
        };
        Entry {
            number: puzzle.number,
            page,
            section: puzzle.section + 1,
            section_title: plan.sections[puzzle.section].title.as_deref(),
            pupil: puzzle.set.map(|set| plan.sets[set].pupil.as_str()),
            set: puzzle.set.map(|set| set + 1),
            group: puzzle.set.and_then(|set| plan.sets[set].group.as_deref()),
            id: maze.id(),
            grid: recipe.tiling.name(),
            kind: recipe.traits().kind,
            algorithm: maze.algorithm,
            doors: recipe.family.doors_name(recipe),
            style: puzzle.style.name(),
            mask: recipe.mask.as_ref().map(|mask| mask.name.as_str()),
            picture: recipe.family.route_shape().map(|picture| picture.name.as_str()),
            outline: recipe.mask.as_ref().map(|_| recipe.outline.name()),
            drawing: recipe.drawing.as_ref().map(|drawing| drawing.name.as_str()),
            heading: puzzle.decor.heading.as_deref(),
            caption: puzzle.decor.caption.as_deref().filter(|_| typeset.puzzles[index].has_caption),
            scene: puzzle.decor.scene.as_ref().map(|visit| visit.scene.name.as_str()),
            portrait: recipe.portrait.as_ref().map(|portrait| portrait.name.as_str()),
            rule: recipe.traits().rule,
            walls: maze.has_walls,
            spread: recipe.has_seam,
            columns: maze.dimensions.columns,
            rows: maze.dimensions.rows,
            level: maze.reported_level(),
            target: recipe.target,
            r#box: boxed(bounds, &place),
            cells: centers.iter().copied().map(on_page).collect(),
            passages: maze.passages(),
            gates: has_gates.then(|| maze.network.links().map(gate).collect()),
            tunnels: maze.tunnels(),
            one_way: maze
                .network
                .one_way
                .iter()
                .map(|&side| [grid.cell(side), maze.network.beyond(side)])
                .collect(),
            links: &maze.network.leaps,
            colors: maze.marks.colors.iter().map(|&(_, color)| color).collect(),
            items: recipe.traits().rule.map(|_| items.map(item).collect()),
            rim,
            entrance: door(0),
            exit: door(1),
            solution: maze.solution(),
            answer: typeset.answer_to(index).map(|spot| {
                let (page, place) = self.written(spot, typeset.key.is_none());
                AnswerEntry {
                    page,
                    // An answer lies in one piece, with no gap for the spine.
                    r#box: boxed(
                        bounds.inset_sides(0.0, 0.0, country.map_or(0.0, |country| country.roads.gap), 0.0),
                        &place,
                    ),
                    style: layout::answer_style(plan, index),
                    file: typeset.key.as_ref().map(|_| self.answers_file),
                }
            }),
            marks: maze
                .marks
                .list
                .iter()
                .map(|mark| MarkEntry { cell: mark.cell, text: &mark.text })
                .collect(),
            questions: maze
                .marks
                .questions
                .iter()
                .map(|Asked { cell, prompt, answer, choices, .. }| QuestionEntry {
                    cell: *cell,
                    prompt,
                    answer,
                    choices,
                })
                .collect(),
            stats: Stats::of(maze),
            ways: country
                .map(|Country { roads, .. }| WaysEntry {
                    lines: lines(&roads.passages),
                    tunnel_lines: lines(&roads.tunnels),
                    door_lines: lines(&roads.leads),
                    road_width: rounded(ROAD_WIDTH * typeset.puzzles[index].place.sx),
                    crossings: roads.crossings.iter().map(|&at| on_page(at)).collect(),
                })
                .or_else(of_terraces),
            country: country.map(|Country { scenery, characters, .. }| CountryEntry {
                characters: characters.map(|area| boxed(area, &place)),
                scenery: scenery
                    .iter()
                    .map(|(name, area)| SceneryEntry { name, r#box: boxed(*area, &place) })
                    .collect(),
            }),
        }
    }
}
