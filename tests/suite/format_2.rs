//! What format 2 promises, and the note that format 1 gets instead.

use mazepress::{Book, Severity};

use crate::support::*;

const MM: f64 = 72.0 / 25.4;

fn in_format(format: u32, top: &str, keys: &str) -> Book {
    build(&spec(&format!("format = {format}\n{top}{}", section(keys))))
}

/// The distance between the gaps, as a share of the diagonal.
fn door_distance(maze: &Puzzle) -> f64 {
    let (from, to) = (maze.entrance.gap.unwrap(), maze.exit.gap.unwrap());
    (from[0] - to[0]).hypot(from[1] - to[1]) / maze.area[2].hypot(maze.area[3])
}

#[test]
fn doors_stand_apart_on_every_grid_and_at_every_age() {
    let grids = "grid = ['square', 'hex', 'triangle', 'circle', 'organic', 'octagon', 'cairo']";
    let mut sections =
        ["3-5", "6-8", "9-12", "adult"].map(|age| format!("count = 112; age = '{age}'; {grids}")).to_vec();
    sections.extend([
        format!("count = 16; size = 10; kind = 'braid'; {grids}"),
        "count = 12; size = '24x8'; kind = 'single-braid'".into(),
        "count = 12; size = '40x6'; doors = 'opposite'".into(),
        "count = 12; size = 18; weave = true; mask = ['heart', 'moon', 'cat']".into(),
    ]);
    let mazes: Vec<Puzzle> =
        sections.iter().flat_map(|keys| manifest(&in_format(2, "", keys)).puzzles).collect();
    assert_eq!(mazes.len(), 500);
    for maze in &mazes {
        assert!(door_distance(maze) >= 1.0 / 3.0, "{} {}x{}", maze.grid, maze.columns, maze.rows);
        crate::rules::check(maze);
    }
    let released = manifest(&in_format(1, "", &sections[1])).puzzles;
    assert!(released.iter().filter(|maze| door_distance(maze) < 1.0 / 3.0).count() > 10);
}

#[test]
fn a_shape_whose_ends_meet_keeps_its_longest_route_and_says_so() {
    let ring = "#########\n#.......#\n#.......#\n#........\n#.......#\n#.......#\n#########";
    let folder = folder_with(&[("ring.txt", ring.as_bytes())]);
    let text = spec(&format!(
        "format = 2{}",
        section("count = 1; size = '9x7'; mask = 'ring.txt'; outline = 'steps'")
    ));
    let book = build_in(folder.path(), &text);
    assert_says(&remarks(&book, Severity::Note), "the longest route ends near its start");
    assert_eq!(manifest(&book).puzzles[0].solution.len(), 27);
}

#[test]
fn the_manifest_names_the_specs_format() {
    for (line, format) in [("", 1), ("format = 1", 1), ("format = 2", 2), ("format = '2'", 2)] {
        let book = build(&spec_without_format(&format!("{line}{}", section("count = 1"))));
        assert!(book.manifest("").starts_with(&format!("{{\"format\":{format},")), "{line}");
    }
    assert_says(&refusal(&spec("format = 4")), "update mazepress");
}

#[test]
fn a_sections_seed_is_combined_with_the_books_and_can_still_move() {
    let own = section("count = 2; size = 9; seed = 'mine'");
    let with = |format: u32, seed: u32, before: &str| {
        let ids = ids(&build(&format!("format = {format}\ntitle = 'T'\nseed = {seed}{before}{own}")));
        ids[ids.len() - 2..].to_vec()
    };
    assert_eq!(with(1, 1, ""), with(1, 2, ""));
    assert_ne!(with(2, 1, ""), with(2, 2, ""));
    assert_eq!(with(2, 1, ""), with(2, 1, &section("count = 3")));
}

/// The narrowest run of white, across or down, through the middle of a straight corridor.
fn narrowest_white(book: &Book) -> f64 {
    let (pdf, mut narrowest) = (book.pdf().unwrap(), f64::MAX);
    for maze in manifest(book).puzzles {
        let page = Picture::of(&pdf, maze.page, 4.0);
        for steps in maze.solution.windows(3) {
            let [from, at, to] = [0, 1, 2].map(|step| maze.cells[steps[step]]);
            let Some(axis) = (0..2).find(|&axis| from[axis] == to[axis]) else { continue };
            let white_toward = |sign: f64| {
                let is_white = |step: &u32| {
                    let mut spot = at;
                    spot[axis] += sign * f64::from(*step) / 4.0;
                    page.tone(spot) > 127
                };
                (0..200).take_while(is_white).count() as f64 / 4.0
            };
            narrowest = narrowest.min(white_toward(1.0) + white_toward(-1.0));
        }
    }
    narrowest / MM
}

#[test]
fn an_ages_corridor_is_the_white_between_the_walls_in_every_style() {
    for (age, least) in [("6-8", 11.0), ("9-12", 8.0)] {
        for style in ["line", "block", "tube"] {
            let book =
                in_format(2, "layout = 'kids'", &format!("count = 2; age = '{age}'; style = '{style}'"));
            assert_eq!(remarks(&book, Severity::Warning), "");
            let white = narrowest_white(&book);
            assert!((least..3.0 * least).contains(&white), "{style} at {age}: {white} mm");
        }
    }
    assert!(narrowest_white(&in_format(1, "", "count = 2; age = '6-8'; style = 'tube'")) < 11.0);
    let too_fine = in_format(2, "", "count = 1; age = '6-8'; size = 12; style = 'tube'");
    assert_says(&remarks(&too_fine, Severity::Warning), "this age needs 11.0 mm");
}

#[test]
fn a_repeat_takes_one_more_search() {
    let class = "format = 2\nlayout = 'worksheet'\nclass.copies = 30";
    let text = spec(&format!("{class}{}", section("count = 8; age = '3-5'; per_page = 4")));
    let (cache, spec) = (mazepress::Cache::new(), mazepress::Spec::parse(&text, ".").unwrap());
    let draft = mazepress::Draft::new(&spec, &mazepress::DraftOptions::new().cache(&cache)).unwrap();
    let mazes = manifest(&draft.approve().unwrap()).puzzles;
    let walls: std::collections::HashSet<_> = mazes.iter().map(|maze| &maze.passages).collect();
    assert_eq!(walls.len(), 240);
    assert!((241..2 * 240).contains(&cache.mazes_carved()), "{}", cache.mazes_carved());
}

#[test]
fn a_level_out_of_reach_gets_its_warning_and_one_in_reach_is_met() {
    let book = in_format(2, "", "count = 3; kind = 'braid'; size = 30; difficulty = 3");
    assert_says(&remarks(&book, Severity::Warning), "3 mazes missed the level asked for");
    let book = in_format(2, "", "count = 30; size = '20x26'; difficulty = { from = 4.5, to = 6 }");
    assert_eq!(remarks(&book, Severity::Warning), "");
}

#[test]
fn format_1_gets_one_note_of_what_the_newest_would_mend() {
    let keys = "count = 12; age = '6-8'; style = 'tube'; seed = 'own'";
    let notes = remarks(&in_format(1, "", keys), Severity::Note);
    assert_eq!(notes.matches("format = 3").count(), 1, "{notes}");
    for part in ["start and finish apart", "book's seed", "between the walls", "changes the mazes"] {
        assert_says(&notes, part);
    }
    assert!(!remarks(&in_format(2, "", keys), Severity::Note).contains("format"));
    assert_eq!(remarks(&in_format(1, "", "count = 3; size = 9; doors = 'corners'"), Severity::Note), "");
}

#[test]
fn sized_for_keeps_the_mazes_on_other_paper() {
    let on = |page: &str| ids(&in_format(2, page, "count = 6; difficulty = { from = 3, to = 8 }"));
    assert_ne!(on("page.size = 'a4'"), on(""));
    assert_eq!(on("page = { size = 'a4', sized_for = 'letter' }"), on(""));
}

#[test]
fn a_seed_without_a_format_takes_the_newest() {
    let folder = folder_with(&[]);
    let maze = |flags: &str| {
        let said = run(folder.path(), &format!("maze {flags} -o a.svg"), 0);
        (said, std::fs::read(folder.path().join("a.svg")).unwrap())
    };
    let (said, fresh) = maze("--size 9");
    let flags = said.lines().next().unwrap().split("again with ").nth(1).unwrap();
    assert!(flags.starts_with("--format 3 --seed "));
    assert!(maze(&format!("--size 9 {flags}")).1 == fresh);
    let differs = |seed: u32| {
        let [plain, first, newest] = ["", " --format 1", " --format 3"]
            .map(|format| maze(&format!("--size 9 --seed {seed}{format}")).1);
        assert!(plain == newest);
        plain != first
    };
    assert!((0..20).any(differs));
}

#[test]
fn a_small_maze_has_wrong_turns_though_its_level_is_out_of_reach() {
    let sections = [
        "age = 5; per_page = 2",
        "age = 5; grid = ['circle', 'octagon']",
        "age = 5; style = 'tube'",
        "age = 5; weave = true",
        "size = '4x5'; difficulty = 1",
    ];
    for keys in sections {
        for maze in manifest(&in_format(2, "", &format!("count = 20; {keys}"))).puzzles {
            let ways_from = |cell: &usize| {
                let tunnels = maze.tunnels.iter().filter(|tunnel| [tunnel[0], tunnel[2]].contains(cell));
                maze.passages.iter().filter(|passage| passage.contains(cell)).count() + tunnels.count()
            };
            let forks = maze.solution.iter().filter(|cell| ways_from(cell) > 2).count();
            assert!(forks >= 2, "{keys}: maze {} has {forks} forks", maze.number);
            assert!(maze.cells.len() - maze.solution.len() >= maze.cells.len() / 5, "{keys}");
        }
    }
    let released = in_format(1, "", "count = 20; size = '4x5'; difficulty = 1");
    assert_says(&remarks(&released, Severity::Note), "give every maze wrong turns");
}

#[test]
fn the_doors_of_an_open_grid_stand_apart_where_its_trail_is_long_enough() {
    for keys in
        ["trail = { text = 'because' }", "size = 12; trail = { text = 'caterpillar' }", "trail = 'alphabet'"]
    {
        for maze in manifest(&in_format(2, "", &format!("count = 12; walls = false; {keys}"))).puzzles {
            assert!(door_distance(&maze) >= 1.0 / 3.0, "{keys}: {}", door_distance(&maze));
        }
    }
    let short =
        manifest(&in_format(2, "", "count = 30; age = 6; walls = false; trail = { text = 'frog' }")).puzzles;
    let routes: std::collections::HashSet<_> = short.iter().map(|maze| &maze.solution).collect();
    assert!(routes.len() >= 8, "a short word keeps its variety, but has {} routes", routes.len());
}

#[test]
fn a_pupils_level_rises_gently_unless_a_curve_is_asked_for() {
    let folder = folder_with(&[("p.csv", b"Name,Level\nAda,1\nBen,4")]);
    let text = spec(&format!("format = 2\nclass.names = 'p.csv'{}", section("count = 3")));
    let targets: Vec<_> =
        manifest(&build_in(folder.path(), &text)).puzzles.iter().map(|maze| maze.target.unwrap()).collect();
    assert_eq!(targets, [1.0, 1.25, 1.5, 4.0, 4.25, 4.5]);
}

#[test]
fn one_pupils_level_changes_nobody_elses_mazes() {
    let sections = [
        "count = 2; trail = { text = 'because' }",
        "count = 2; quiz = 'add'",
        "count = 2; age = 7; theme = 'animals'",
        "count = 1; kind = 'tracing'",
    ];
    let class_of = |list: &str, keys: &str| {
        let text = spec(&format!("format = 2\nclass.names = 'p.csv'{}", section(keys)));
        manifest(&build_in(folder_with(&[("p.csv", format!("Name,Level\n{list}").as_bytes())]).path(), &text))
            .puzzles
    };
    let of = |mazes: &[Puzzle], pupil: &str| -> Vec<String> {
        mazes.iter().filter(|maze| maze.pupil.as_deref() == Some(pupil)).map(|maze| maze.id.clone()).collect()
    };
    for keys in sections {
        let before = of(&class_of("Ada,\nBen,", keys), "Ada");
        assert!(!before.is_empty());
        assert_eq!(of(&class_of("Dee,2\nAda,\nBen,", keys), "Ada"), before, "{keys}");
    }
    let roads = class_of("Ada,1\nBen,3", "count = 1; kind = 'tracing'");
    assert_eq!([roads[0].columns, roads[1].columns], [4, 6]);
}
