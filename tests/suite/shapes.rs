//! Masks and pictures.

use std::collections::HashSet;

use mazepress::Severity;
use png::{BitDepth, ColorType};

use crate::rules;
use crate::support::*;

fn built_in() -> Vec<String> {
    let files = std::fs::read_dir("assets/shapes").unwrap();
    let mut names: Vec<String> =
        files.map(|file| file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned()).collect();
    names.sort();
    names
}

#[test]
fn every_built_in_shape_takes_every_grid_and_kind() {
    let names = built_in();
    let extras = ["grid = 'square'", "grid = 'hex'", "grid = 'triangle'"]
        .into_iter()
        .flat_map(|grid| ["", "kind = 'braid'"].map(|kind| format!("{grid}; {kind}")));
    let sections: String = extras
        .chain(["weave = true".into()])
        .map(|extra| section(&format!("count = {}; size = 22; mask = {names:?}; {extra}", names.len())))
        .collect();
    manifest(&build(&spec(&sections))).puzzles.iter().for_each(rules::check);
}

/// A square ring, 12 pixels wide and 3 thick, in a picture of 16 by 14.
fn is_ring(x: u32, y: u32) -> bool {
    (2..14).contains(&x) && (1..13).contains(&y) && !((5..11).contains(&x) && (4..10).contains(&y))
}

#[test]
fn every_kind_of_file_gives_the_same_ring() {
    let image = |color, depth, outside: &[u8], inside: &[u8]| {
        png(16, 14, color, depth, |x, y| if is_ring(x, y) { inside } else { outside }.to_vec())
    };
    let drawing: String = (0..14)
        .map(|y| (0..16).map(|x| if is_ring(x, y) { '#' } else { '.' }).collect::<String>() + "\r\n")
        .collect();
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 14'><rect width='16' height='14' fill='white'/><path fill='red' fill-rule='evenodd' d='M2 1h12v12h-12zM5 4h6v6h-6z'/></svg>";
    let files = [
        ("grey.png", image(ColorType::Grayscale, BitDepth::Eight, &[250], &[30])),
        ("deep.png", image(ColorType::Grayscale, BitDepth::Sixteen, &[255, 0], &[0, 255])),
        ("palette.png", image(ColorType::Indexed, BitDepth::Eight, &[0], &[1])),
        ("clear.PNG", image(ColorType::Rgba, BitDepth::Eight, &[0, 0, 0, 0], &[255, 255, 0, 255])),
        ("binary.txt", drawing.replace('#', "1").replace('.', "0").into_bytes()),
        ("ring.txt", drawing.into_bytes()),
        ("ring.svg", svg.into()),
    ];
    let mut all = HashSet::new();
    for (name, data) in &files {
        let book = build_in(
            folder_with(&[(name, data)]).path(),
            &spec(&section(&format!("count = 1; size = '12x20'; outline = 'steps'; mask = '{name}'"))),
        );
        let maze = manifest(&book).puzzles.remove(0);
        rules::check(&maze);
        assert_eq!(
            (maze.cells.len(), maze.rim.len()),
            (144 - 36, 44),
            "{name} keeps its hole, and has no door there"
        );
        assert!((maze.area[2] - maze.area[3]).abs() < 0.01, "{name} keeps its proportions");
        all.insert(maze.id);
    }
    assert_eq!(all.len(), 1);
}

#[test]
fn parts_are_bridged_and_specks_dropped() {
    let folder = folder_with(&[("parts.txt", b"####..####..\n####..####..\n####..####..\n####..####.#\n")]);
    let book = build_in(
        folder.path(),
        &spec(&section("count = 1; size = '12x4'; outline = 'steps'; mask = 'parts.txt'")),
    );
    assert_eq!(manifest(&book).puzzles[0].cells.len(), 16 + 2 + 16);
    assert_says(&remarks(&book, Severity::Note), "`parts.txt`: dropped 1 speck");
    mazes("count = 6; size = 60; mask = { text = 'Zoë 7' }; grid = ['square', 'hex', 'triangle']; kind = ['perfect', 'braid']").iter().for_each(rules::check);
}

#[test]
fn a_bad_mask_is_named_with_its_cause() {
    let white = png(9, 9, ColorType::Grayscale, BitDepth::Eight, |_, _| vec![255]);
    let files: [(&str, &[u8], &str); 7] = [
        (
            "words.svg",
            "<s:svg xmlns:s='http://www.w3.org/2000/svg'><s:text>迷</s:text></s:svg>".as_bytes(),
            "live text",
        ),
        ("white.png", &white, "empty"),
        ("cut.png", &white[..40], "not a readable PNG"),
        ("text.png", b"hello", "not a readable PNG"),
        ("blank.txt", b" . \n", "empty"),
        ("cut.svg", b"<svg xmlns='http://www.w3.org/2000/svg'><path", "not a readable SVG"),
        ("bare.svg", b"<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>", "draws nothing"),
    ];
    for (name, data, cause) in files {
        let said = refusal_in(
            folder_with(&[(name, data)]).path(),
            &spec(&section(&format!("count = 1; mask = '{name}'"))),
        );
        assert_says(&said, name);
        assert_says(&said, cause);
    }
    assert_says(&refusal(&spec(&section("count = 1; mask = 'hart'"))), "did you mean `heart`?");
    assert_says(&refusal(&spec(&section("count = 1; mask = 'gone.png'"))), "gone.png: no such file");
}

#[test]
fn the_route_draws_the_picture_and_the_maze_hides_it() {
    // A cross of 18 by 18 blocks, which fills a 40x40 maze but for one block all round.
    let is_cross = |x: usize, y: usize| x < 18 && y < 18 && ((5..13).contains(&x) || (5..13).contains(&y));
    let drawing: String = (0..18)
        .map(|y| (0..18).map(|x| if is_cross(x, y) { '#' } else { ' ' }).collect::<String>() + "\n")
        .collect();
    let book = build_in(
        folder_with(&[("cross.txt", drawing.as_bytes())]).path(),
        &spec(&section("count = 12; size = '40x40'; picture = 'cross.txt'")),
    );
    let is_drawn = |cell: usize| is_cross((cell % 40 / 2).wrapping_sub(1), (cell / 40 / 2).wrapping_sub(1));
    let drawn = (0..1600).filter(|&cell| is_drawn(cell)).count();
    let mut dead_ends = [0.0; 2];
    for maze in manifest(&book).puzzles {
        rules::check(&maze);
        let covered = maze.solution.iter().filter(|&&cell| is_drawn(cell)).count();
        assert!(
            covered * 100 >= 95 * drawn && covered * 100 >= 85 * maze.solution.len(),
            "{covered} of {drawn}"
        );
        assert_eq!((&*maze.doors, &*maze.answer.as_ref().unwrap().style), ("picture", "shaded"));
        let graph = rules::graph(&maze);
        (0..1600)
            .filter(|&cell| graph[cell].len() == 1)
            .for_each(|cell| dead_ends[usize::from(is_drawn(cell))] += 1.0);
    }
    let ratio = (dead_ends[0] / (1600 - drawn) as f64) / (dead_ends[1] / drawn as f64);
    assert!((0.6..1.7).contains(&ratio), "dead ends are {ratio} times as common outside the picture");
}

#[test]
fn a_picture_refuses_what_it_cannot_have() {
    for extra in [
        "grid = 'hex'",
        "kind = 'braid'",
        "weave = true",
        "mask = 'star'",
        "doors = 'inside'",
        "algorithm = 'prim'",
    ] {
        assert_says(
            &refusal(&spec(&section(&format!("count = 1; picture = 'heart'; {extra}")))),
            "a picture maze",
        );
    }
    assert_says(
        &refusal(&spec(&section("count = 1; picture = 'heart'; size = '31x40'"))),
        "use size = \"32x40\"",
    );
}

#[test]
fn a_shape_gets_enough_cells_or_a_warning() {
    let name = mazes("count = 1; age = '6-8'; mask = { text = 'Anna' }").remove(0);
    let cell = name.cells[1][0] - name.cells[0][0];
    assert!(name.area[3] / cell > 10.5, "the letters are {} cells tall", name.area[3] / cell);
    mazes("count = 2; age = '3-5'; per_page = 4; mask = ['moon', 'star']").iter().for_each(rules::check);
    let folder =
        folder_with(&[("hoop.txt", b"#########\n#.......#\n#.......#\n#.......#\n#.......#\n#########")]);
    for (keys, doubt) in [
        ("size = 16; outline = 'steps'; mask = { text = 'Anna' }", "hard to recognise"),
        ("size = '9x6'; outline = 'steps'; mask = 'hoop.txt'", "fill the shape in"),
    ] {
        assert_says(
            &remarks(
                &build_in(folder.path(), &spec(&section(&format!("count = 1; {keys}")))),
                Severity::Warning,
            ),
            doubt,
        );
    }
}

#[test]
fn a_light_colour_on_white_is_inside_beside_a_dark_one() {
    let pixel = |x, y| match (is_ring(x, y), x) {
        (false, _) => vec![255; 3],
        (true, 2) => vec![0; 3],
        (true, _) => vec![255, 230, 0],
    };
    let folder = folder_with(&[("ring.png", &png(16, 14, ColorType::Rgb, BitDepth::Eight, pixel))]);
    let book = build_in(folder.path(), &spec(&section("count = 1; size = '12x20'; mask = 'ring.png'")));
    assert_eq!(manifest(&book).puzzles[0].cells.len(), 144 - 36);
}

#[test]
fn a_hole_is_tinted_or_hatched() {
    for layout in ["classic", "worksheet"] {
        let book = build(&spec(&format!(
            "layout = '{layout}'{}",
            section("count = 1; size = 14; mask = { text = 'O' }")
        )));
        let maze = manifest(&book).puzzles.remove(0);
        let [x, y] = [0, 1].map(|axis| maze.area[axis] + maze.area[axis + 2] / 2.0);
        let page = Picture::of(&book.pdf().unwrap(), maze.page, 3.0);
        assert!(page.is_inked_between([x - 5.0, y], [x + 5.0, y]), "{layout}");
    }
}

#[test]
fn the_gaps_in_a_weave_are_tinted_or_hatched_and_its_tubes_are_white() {
    for layout in ["classic", "worksheet"] {
        let book =
            build(&spec(&format!("layout = '{layout}'{}", section("count = 1; size = '6x6'; weave = true"))));
        let maze = manifest(&book).puzzles.remove(0);
        let page = Picture::of(&book.pdf().unwrap(), maze.page, 3.0);
        let is_marked_at = |cells: f64| {
            let [x, y] = [0, 1].map(|axis| maze.area[axis] + maze.area[axis + 2] * cells / 6.0);
            (-10..10).any(|step| page.tone([x + f64::from(step) / 4.0, y]) < 230)
        };
        // Where four cells meet is always a gap, and the middle of a cell never is.
        assert!((1..6).all(|corner| is_marked_at(corner.into())), "{layout}");
        assert!((1..5).all(|cell| !is_marked_at(f64::from(cell) + 0.5)), "{layout}");
    }
}

#[test]
fn the_maze_reaches_every_letter_of_a_name() {
    for (name, size) in [("Mia", 60), ("Emily", 40), ("Łucja", 60), ("Noah", 40), ("Noah", 60), ("Sofia", 30)]
    {
        let keys = format!("count = 1; size = {size}; mask = {{ text = '{name}' }}");
        let book = build(&spec(&section(&keys)));
        let maze = manifest(&book).puzzles.remove(0);
        let across = maze.cells.iter().map(|cell| (cell[0] - maze.area[0]) / maze.area[2]);
        let (left, right) = across.fold((1.0_f64, 0.0_f64), |(left, right), x| (left.min(x), right.max(x)));
        assert!(left < 0.08 && right > 0.92, "{name} at {size}: {left} to {right}");
        assert_eq!(remarks(&book, Severity::Warning), "", "{name} at {size}");
    }
}

#[test]
fn a_text_mask_takes_a_fallback_font_for_what_the_built_in_ones_lack() {
    let folder = folder_with(&[("own.ttf", &std::fs::read("fonts/Vollkorn-Italic.ttf").unwrap())]);
    let text = |top: &str| spec(&format!("{top}{}", section("count = 1; size = 20; mask = { text = '◆' }")));
    assert_says(&refusal_in(folder.path(), &text("")), "U+25C6");
    assert!(
        manifest(&build_in(folder.path(), &text("fallback_fonts = ['own.ttf']"))).puzzles[0].cells.len() > 50
    );
}
