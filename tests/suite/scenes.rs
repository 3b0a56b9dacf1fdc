//! Scenes, held against their manifest and their pixels. `SCENES=500` tries more.

use mazepress::{Book, Severity};
use rayon::prelude::*;
use serde::Deserialize;

use crate::rules::{distance, graph, steps};
use crate::support::*;

const SCENES: [&str; 12] = [
    "farm", "town", "forest", "river", "beach", "reef", "space", "snow", "haunted", "volcano", "castle",
    "party",
];
const TRIMS: [&str; 7] = ["letter", "a4", "8.5x8.5in", "6x9in", "11x8.5in", "8x10in", "a3"];
const MM: f64 = 72.0 / 25.4;

/// What a scene adds to a puzzle of the manifest.
#[derive(Deserialize)]
struct Scene {
    scene: Option<String>,
    caption: Option<String>,
    #[serde(default)]
    lines: Vec<Vec<f64>>,
    #[serde(default)]
    tunnel_lines: Vec<Vec<f64>>,
    #[serde(default)]
    door_lines: Vec<Vec<f64>>,
    #[serde(default)]
    road_width: f64,
    #[serde(default)]
    crossings: Vec<[f64; 2]>,
    #[serde(default)]
    scenery: Vec<Scenery>,
}

#[derive(Deserialize)]
struct Scenery {
    name: String,
    #[serde(rename = "box")]
    area: [f64; 4],
}

fn scenes(book: &Book) -> Vec<Scene> {
    let manifest: serde_json::Value = serde_json::from_str(&book.manifest("")).unwrap();
    serde_json::from_value(manifest["puzzles"].clone()).unwrap()
}

fn book(top: &str, keys: &str) -> Book {
    build(&spec(&format!("{top}{}", section(keys))))
}

/// Points along a line, at most `step` apart.
fn points(line: &[f64], step: f64) -> Vec<[f64; 2]> {
    let corners: Vec<[f64; 2]> = line.chunks(2).map(|at| [at[0], at[1]]).collect();
    let along = |ends: &[[f64; 2]]| {
        let (from, to, parts) = (ends[0], ends[1], (distance(ends[0], ends[1]) / step).ceil().max(1.0));
        (0..=parts as u32).map(move |part| {
            [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(part) / parts)
        })
    };
    corners.windows(2).flat_map(along).collect()
}

/// Each road with the cells that it touches.
fn roads(maze: &Puzzle, scene: &Scene) -> Vec<(Vec<usize>, Vec<[f64; 2]>)> {
    let cells =
        maze.passages.iter().map(|ends| ends.to_vec()).chain(maze.tunnels.iter().map(|cells| cells.to_vec()));
    let cells = cells.chain([vec![maze.entrance.cell], vec![maze.exit.cell]]);
    let lines = scene.lines.iter().chain(&scene.tunnel_lines).chain(&scene.door_lines);
    cells.zip(lines.map(|line| points(line, scene.road_width / 4.0))).collect()
}

fn check(maze: &Puzzle, scene: &Scene, [left, top, right, bottom]: [f64; 4]) -> Result<(), String> {
    let (roads, width) = (roads(maze, scene), scene.road_width);
    if scene.lines.len() != maze.passages.len() || scene.crossings.len() != maze.tunnels.len() {
        return Err("a road has no line".into());
    }
    for (index, (cells, line)) in roads.iter().enumerate() {
        let is_near = |other: &[[f64; 2]]| distance(line[0], other[0]) < 25.0 * width;
        for (others, other) in roads[..index].iter().filter(|(_, other)| is_near(other)) {
            let are_joined = cells.iter().any(|cell| others.contains(cell));
            if !are_joined && line.iter().any(|&a| other.iter().any(|&b| distance(a, b) < 1.2 * width)) {
                return Err(format!("the roads at cells {cells:?} and {others:?} touch"));
            }
        }
    }
    for Scenery { name, area: [x, y, across, down] } in &scene.scenery {
        let gap = |at: &[f64; 2]| distance(*at, [at[0].clamp(*x, x + across), at[1].clamp(*y, y + down)]);
        if roads.iter().flat_map(|road| &road.1).any(|at| gap(at) < width / 2.0) {
            return Err(format!("{name} stands on a road"));
        } else if *x < left || *y < top || x + across > right || y + down > bottom {
            return Err(format!("{name} is off the page"));
        }
    }
    let joined = graph(maze);
    let longest = maze.rim.iter().flat_map(|&from| {
        let steps = steps(&joined, from);
        maze.rim.iter().map(move |&to| steps[to])
    });
    if longest.max() != Some(maze.solution.len() - 1) {
        return Err("the doors are not the longest pair".into());
    }
    if scene.scenery.len() < 5 { Err("the place is bare".into()) } else { Ok(()) }
}

#[test]
fn no_roads_touch_and_no_scenery_is_on_one_or_off_the_page() {
    let count: usize = std::env::var("SCENES").map_or(24, |count| count.parse().unwrap());
    let fault = |seed: usize| {
        let (trim, ink) = (TRIMS[seed % TRIMS.len()], ["color", "black"][seed / 12 % 2]);
        let page = format!("page = {{ size = '{trim}', ink = '{ink}', bleed = {} }}", seed % 5 < 2);
        let (name, age, weave) = (SCENES[seed % 12], 3 + (seed + seed / 12) % 10, seed % 11 < 3);
        let keys = format!("count = 1; seed = {seed}; scene = '{name}'; age = {age}; weave = {weave}");
        let book = book(&format!("front.title_page = false\nanswers.place = 'none'\n{page}"), &keys);
        let trim =
            page_box(&open(&book.pdf().unwrap()), 1, if seed % 5 < 2 { "TrimBox" } else { "MediaBox" })
                .map(f64::from);
        let checked = check(&manifest(&book).puzzles[0], &scenes(&book)[0], trim);
        checked.err().map(|fault| format!("{fault}: {page}; {keys}"))
    };
    let faults: Vec<String> = (0..count).into_par_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_ink_and_the_place_change_no_maze() {
    let with = |ink: &str, scene: &str| {
        ids(&book(&format!("page.ink = '{ink}'"), &format!("count = 2; age = 6; scene = '{scene}'")))
    };
    assert_eq!(with("black", "farm"), with("color", "farm"));
    assert_eq!(with("black", "farm"), with("black", "space"));
    assert_ne!(with("black", "farm"), with("black", "none"));
}

#[test]
fn a_road_is_as_wide_as_its_age_needs() {
    for (age, corridor) in [(3, 17.0), (6, 11.0), (10, 6.0)] {
        let book = book("layout = 'kids'", &format!("count = 2; age = {age}; scene = 'town'"));
        assert!(scenes(&book).iter().all(|scene| scene.road_width >= 0.7 * corridor * MM), "at {age}");
        assert_eq!(remarks(&book, Severity::Warning), "");
    }
}

#[test]
fn the_answer_is_a_bold_route_along_the_right_roads() {
    let book = book("answers.per_page = 1", "count = 1; age = 7; scene = 'river'");
    let maze = &manifest(&book).puzzles[0];
    let answer = maze.answer.as_ref().unwrap();
    let (key, scale) = (Picture::of(&book.pdf().unwrap(), answer.page, 1.0), answer.area[2] / maze.area[2]);
    for (cell, center) in maze.cells.iter().enumerate() {
        let at = [0, 1].map(|axis| answer.area[axis] + (center[axis] - maze.area[axis]) * scale);
        assert_eq!(key.tone(at) < 90, maze.solution.contains(&cell), "cell {cell}");
    }
}

#[test]
fn with_bleed_the_ground_runs_to_the_edge_and_without_it_stays_within_the_margins() {
    for has_bleed in [true, false] {
        let top = format!("front.title_page = false\npage = {{ ink = 'color', bleed = {has_bleed} }}");
        let pdf = book(&top, "count = 1; scene = 'farm'").pdf().unwrap();
        let ([.., width, height], page) =
            (page_box(&open(&pdf), 1, "MediaBox").map(f64::from), Picture::of(&pdf, 1, 0.5));
        for corner in [[3.0, 3.0], [width - 4.0, 3.0], [3.0, height - 4.0], [width - 4.0, height - 4.0]] {
            assert_eq!(page.is_colored(corner), has_bleed, "at {corner:?}");
        }
    }
}

#[test]
fn lessons_tracing_braids_and_classes_are_set_in_scenes() {
    let sections = [
        "trail = { text = 'rabbit' }",
        "quiz = 'add'",
        "kind = 'tracing'",
        "kind = 'braid'",
        "kind = 'single-braid'",
        "mask = 'heart'",
        "doors = 'center'",
    ];
    let sections: String =
        sections.map(|keys| section(&format!("count = 1; age = 8; scene = 'farm'; {keys}"))).concat();
    let book = build(&spec(&format!("layout = 'worksheet'\nclass.names = ['Ada', 'Ben']{sections}")));
    assert!(scenes(&book).iter().all(|scene| scene.scene.as_deref() == Some("farm")));
    let (ids, texts) = (ids(&book), page_texts(&book.pdf().unwrap()));
    assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), 14);
    assert!(texts[0].contains("Ada") && "rabit".chars().all(|letter| texts[0].contains(letter)));
    assert_says(&texts[1], "+");
}

#[test]
fn what_cannot_be_a_scene_is_refused() {
    for (keys, words) in [
        ("scene = 'fram'", "did you mean `farm`"),
        ("scene = 'theme'", "no theme with scenes"),
        ("scene = 'farm'; grid = 'hex'", "remove `grid`"),
        ("scene = 'farm'; drawing = 'barn'", "remove `drawing`"),
        ("scene = 'farm'; size = 200", "at most 80"),
    ] {
        assert_says(&refusal(&spec(&section(&format!("count = 1; {keys}")))), words);
    }
    assert_says(&refusal(&spec(&format!("cover.design = 'scene'{}", section("count = 1")))), "it has none");
}

#[test]
fn an_author_writes_a_scene_with_pictures_of_their_own() {
    let gnome = b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 9L4 0L9 9Z' fill='red'/></svg>";
    let with = |scene: &str| {
        let folder = folder_with(&[("garden.toml", scene.as_bytes()), ("gnome.svg", gnome)]);
        try_build_in(folder.path(), &spec(&section("count = 1; age = 6; scene = 'garden.toml'")))
    };
    let own = "pairs = [{ start = 'gnome.svg', finish = '🌷', caption = 'Off we go!' }]\nstrays = ['gnome.svg']\n\
        groups = [{ main = ['well'], with = ['🌷'] }]";
    let scene = scenes(&with(own).unwrap()).remove(0);
    assert_eq!((scene.scene.as_deref(), scene.caption.as_deref()), (Some("garden.toml"), Some("Off we go!")));
    assert!(scene.scenery.iter().any(|piece| piece.name == "well"));
    assert_says(&with("strays = ['gnom']").unwrap_err().to_string(), "unknown picture `gnom`");
    assert_says(&with("\nstray = ['🌷']").unwrap_err().to_string(), "garden.toml:2");
}

#[test]
fn from_format_3_a_theme_deals_out_its_scenes() {
    let dealt = |format: u32, theme: &str| {
        let book = book(&format!("format = {format}\ntheme = '{theme}'"), "count = 4; age = 6");
        scenes(&book).into_iter().map(|scene| scene.scene).collect::<Vec<_>>()
    };
    assert_eq!(dealt(2, "ocean"), [None, None, None, None]);
    assert_eq!(dealt(3, "ocean"), [Some("reef".into()), None, None, Some("beach".into())]);
    for theme in mazepress::choices()["themes"].as_array().unwrap() {
        let name = theme["name"].as_str().unwrap();
        assert!(
            scenes(&book(&format!("theme = '{name}'"), "count = 1; age = 5"))[0].scene.is_some(),
            "{name}"
        );
    }
}

fn shows(scene: &Scene, name: &str) -> bool {
    scene.scenery.iter().any(|piece| piece.name == name)
}

#[test]
fn older_children_get_no_toys_in_their_scenery() {
    let has_toys = |age: u8| {
        let pages = scenes(&book("page.ink = 'color'", &format!("count = 4; age = {age}; scene = 'castle'")));
        pages.iter().any(|page| shows(page, "pony-unicorn") || shows(page, "princess"))
    };
    assert_eq!([7, 8].map(has_toys), [true, false]);
}

#[test]
fn a_story_hides_its_goal_and_ends_on_a_scene_even_after_a_short_section() {
    let top = "layout = 'kids'\ntheme = 'dinosaurs'\n[[section]]\ncount = 20\nage = 5";
    let pages = scenes(&book(top, "count = 3; age = 6"));
    let is_in_story = |page: &&Scene| page.caption.as_ref().is_some_and(|caption| caption.contains("Tiko"));
    let (story, others): (Vec<&Scene>, Vec<&Scene>) = pages.iter().partition(is_in_story);
    assert_eq!(story.len(), 6);
    assert!(!story.iter().any(|page| shows(page, "big-rex")));
    assert!(others.iter().any(|page| shows(page, "big-rex")));
    assert!(!pages.iter().any(|page| shows(page, "baby-dinosaur")));
    assert!(pages.last().filter(is_in_story).is_some_and(|page| page.scene.is_some()));
}

/// The share of a page that is in colour.
fn colored_share(pdf: &[u8], page: usize) -> f64 {
    let picture = Picture::of(pdf, page, 0.5);
    let points = (0..120).flat_map(|x| (0..156).map(move |y| [5.0 * f64::from(x), 5.0 * f64::from(y)]));
    points.filter(|&at| picture.is_colored(at)).count() as f64 / (120.0 * 156.0)
}

#[test]
fn with_colour_the_mazes_are_tinted_and_the_colouring_pages_are_not() {
    let pdf = |ink: &str| {
        let page = format!("page = {{ ink = '{ink}', one_sided = true, backs = 'coloring' }}");
        let top = format!("front.title_page = false\ntheme = 'farm'\n{page}");
        book(&top, "count = 2; age = 7; scene = 'none'; drawing = ['none', '🍅']").pdf().unwrap()
    };
    let (in_color, in_black) = (pdf("color"), pdf("black"));
    for puzzle in [1, 3] {
        assert!(
            colored_share(&in_color, puzzle) > 0.1 && colored_share(&in_black, puzzle) == 0.0,
            "page {puzzle}"
        );
        // Only the heading and the border's lines have the book's colour.
        assert!(colored_share(&in_color, puzzle + 1) < 0.03);
    }
}

#[test]
fn a_book_in_black_ink_has_its_own_scene_in_colour_on_the_cover() {
    let book = book("cover = {}", "count = 2; age = 5; scene = 'castle'");
    let cover = book.cover_pdf().unwrap().unwrap();
    let ([.., width, height], front) =
        (page_box(&open(&cover), 1, "MediaBox").map(f64::from), Picture::of(&cover, 1, 0.3));
    let tones: std::collections::HashSet<u8> = (0..400)
        .map(|step| {
            front.tone([
                width * (0.55 + 0.02 * f64::from(step % 20)),
                height * (0.4 + 0.025 * f64::from(step / 20)),
            ])
        })
        .collect();
    assert!(tones.len() > 40 && front.is_colored([width - 5.0, height - 5.0]));
    assert_eq!(colored_share(&book.pdf().unwrap(), manifest(&book).puzzles[0].page), 0.0);
}

#[test]
fn in_black_ink_the_roads_are_white_and_the_land_is_grey_except_on_a_worksheet() {
    let grey_share = |layout: &str, age: u32| {
        let book = book(&format!("layout = '{layout}'"), &format!("count = 1; scene = 'farm'; age = {age}"));
        let maze = &manifest(&book).puzzles[0];
        let (page, [x, y, width, height]) = (Picture::of(&book.pdf().unwrap(), maze.page, 2.0), maze.area);
        assert!(maze.cells.iter().all(|&at| page.tone(at) > 240) || layout == "worksheet");
        let at =
            |step: u32| [x + width * f64::from(step % 40) / 40.0, y + height * f64::from(step / 40) / 40.0];
        (0..1600).filter(|&step| (200..232).contains(&page.tone(at(step)))).count() / 16
    };
    let [older, youngest, sheet] =
        [("kids", 8), ("kids", 3), ("worksheet", 8)].map(|(layout, age)| grey_share(layout, age));
    assert!(older > 30 && youngest > 25 && sheet < 4, "{older} {youngest} {sheet}");
}

#[test]
fn in_black_ink_a_street_is_grey_on_white_land_and_space_is_darker_than_a_farm() {
    // The median tone along the roads, and in the whole maze.
    let tones = |scene: &str| {
        let book = book("layout = 'kids'", &format!("count = 1; scene = '{scene}'; age = 8"));
        let maze = &manifest(&book).puzzles[0];
        let (page, [x, y, width, height]) = (Picture::of(&book.pdf().unwrap(), maze.page, 2.0), maze.area);
        let all = (0..1600)
            .map(|step| [x + width * f64::from(step % 40) / 40.0, y + height * f64::from(step / 40) / 40.0]);
        [maze.cells.clone(), all.collect()].map(|points| {
            let mut tones: Vec<u8> = points.into_iter().map(|at| page.tone(at)).collect();
            tones.sort_unstable();
            tones[tones.len() / 2]
        })
    };
    let [[street, _], [trail, night], [_, farm]] = ["town", "space", "farm"].map(tones);
    assert!(
        (185..210).contains(&street) && trail == 255 && night + 10 < farm,
        "{street} {trail} {night} {farm}"
    );
}

#[test]
fn a_slanting_bridge_with_thin_rails_passes_the_proof() {
    let book = book("page.size = 'a4'", "count = 1; seed = 232; scene = 'beach'; age = 4; weave = true");
    assert_eq!(scenes(&book)[0].crossings.len(), 1);
}

#[test]
fn things_on_narrow_roads_are_large_enough_to_know_and_seldom_hide_a_fork() {
    let book = book("layout = 'kids'", "count = 6; scene = 'farm'; age = 10; rule = ['count', 'collect']");
    let json: serde_json::Value = serde_json::from_str(&book.manifest("")).unwrap();
    let (mut things, mut on_forks) = (0, 0);
    for (maze, json) in manifest(&book).puzzles.iter().zip(json["puzzles"].as_array().unwrap()) {
        let joined = graph(maze);
        for item in json["items"].as_array().unwrap() {
            assert!(item["box"][2].as_f64().unwrap() > 8.0 * MM, "{item}");
            things += 1;
            on_forks += usize::from(joined[item["cell"].as_u64().unwrap() as usize].len() > 2);
        }
    }
    assert!(things > 30 && on_forks * 20 <= things, "{on_forks} of {things}");
}

#[test]
fn a_plain_scene_has_things_to_spot_unless_its_label_is_empty() {
    let asks = |top: &str, keys: &str| {
        let book = book(top, &format!("count = 1; scene = 'farm'; age = 6; {keys}"));
        page_texts(&book.pdf().unwrap())[manifest(&book).puzzles[0].page - 1].contains("Can you spot")
    };
    assert!(asks("", "") && asks("page.bleed = true", ""));
    assert!(
        !asks("labels.caption_hunt = ''", "")
            && !asks("", "rule = 'count'")
            && !asks("layout = 'worksheet'", "")
    );
}
