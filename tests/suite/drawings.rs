//! Mazes in drawings, in smooth outlines, and on the grids whose cells differ.

use std::collections::BTreeSet;
use std::path::Path;

use mazepress::{Book, Severity};
use rayon::prelude::*;

use crate::support::*;
use crate::{pixel_solver, rules};

/// A small page is quicker to read back.
const TOP: &str = "page.size = 'a5'\nanswers.place = 'none'\nfront.title_page = false";

fn text_of(keys: &str) -> String {
    spec(&format!("{TOP}{}", section(keys)))
}

fn printed_faults(book: &Book) -> Vec<String> {
    let pdf = book.pdf().unwrap();
    let fault = |maze: &Puzzle| {
        rules::check(maze);
        let name = maze.drawing.as_ref().or(maze.mask.as_ref());
        Some(format!(
            "{name:?}, {} at {}: {}",
            maze.grid,
            maze.columns,
            pixel_solver::fault(&pdf, maze).err()?
        ))
    };
    manifest(book).puzzles.iter().filter_map(fault).collect()
}

#[track_caller]
fn assert_all_print_right(sections: &[String]) {
    let faults: Vec<String> =
        sections.par_iter().flat_map(|keys| printed_faults(&build(&text_of(keys)))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_themes_drawings_are_solved_from_their_pixels_at_two_sizes() {
    let mut names = BTreeSet::new();
    for file in std::fs::read_dir("assets/themes").unwrap() {
        let theme: toml::Table = std::fs::read_to_string(file.unwrap().path()).unwrap().parse().unwrap();
        names.extend(theme["drawings"].as_array().unwrap().iter().map(toml::Value::to_string));
    }
    assert!(names.len() >= 90, "the themes share a few");
    let both_sizes = |name: &String| format!("count = 2; size = {{ from = 17, to = 26 }}; drawing = {name}");
    assert_all_print_right(&names.iter().map(both_sizes).collect::<Vec<_>>());
}

/// `GLYPH_STEP=1 cargo test any_glyph -- --nocapture` tries them all.
#[test]
fn any_glyph_builds_right_or_is_refused_clearly() {
    let step = std::env::var("GLYPH_STEP").map_or(83, |step| step.parse().unwrap());
    let list = std::fs::read_to_string("assets/emoji.txt").unwrap();
    let lines = list.lines().filter(|line| line.contains('\t')).step_by(step);
    let glyphs: Vec<&str> = lines.map(|line| line.split('\t').next().unwrap()).collect();
    let faults_if_built = |glyph: &&str| match try_build_in(
        Path::new("."),
        &text_of(&format!("count = 1; size = 24; drawing = '{glyph}'")),
    ) {
        Ok(book) => Some(printed_faults(&book)),
        Err(error) => {
            assert!(
                error.diagnostics()[0].hint().is_some() && error.to_string().contains("24x"),
                "{glyph}: {error}"
            );
            None
        }
    };
    let built: Vec<Vec<String>> = glyphs.par_iter().filter_map(faults_if_built).collect();
    println!("{} of {} glyphs hold a maze at 24 columns", built.len(), glyphs.len());
    assert!(built.concat().is_empty(), "{}", built.concat().join("\n"));
    assert!(built.len() * step >= 600);
}

#[test]
fn every_grid_door_and_kind_prints_right_in_a_motif() {
    let mut sections = Vec::new();
    for grid in ["square", "hex", "triangle", "organic", "octagon", "cairo"] {
        let size = if grid == "octagon" { 11 } else { 22 };
        sections.push(format!(
            "count = 2; size = {size}; grid = '{grid}'; drawing = ['🐢', 'pear']; kind = ['perfect', 'braid']"
        ));
        sections.push(format!(
            "count = 2; size = {size}; grid = '{grid}'; mask = ['ghost', 'star']; kind = ['braid', 'perfect']"
        ));
    }
    for doors in ["opposite", "corners", "inside", "center"] {
        sections.push(format!("count = 1; size = 18; drawing = '⛄'; doors = '{doors}'"));
    }
    sections.push(
        "count = 3; size = 44; mask = [{ text = 'Mia' }, { text = 'Łucja' }, { text = 'Muhammad' }]".into(),
    );
    assert_all_print_right(&sections);
}

#[test]
fn the_irregular_grids_print_right_in_every_style_and_kind() {
    let styles = "['line', 'tube', 'block']";
    let sections = [("organic", "'line'"), ("octagon", styles), ("cairo", styles)].map(|(grid, styles)| {
        format!(
            "count = 6; size = {{ from = 6, to = 12 }}; grid = '{grid}'; style = {styles}; kind = ['perfect', 'braid']"
        )
    });
    assert_all_print_right(&sections);
}

#[test]
fn the_smallest_organic_grids_have_no_pinch() {
    let sizes = ["5", "'3x4'", "'8x8'", "'11x11'", "11", "12", "13"];
    assert_all_print_right(&sizes.map(|size| format!("count = 3; size = {size}; grid = 'organic'")));
}

#[test]
fn a_drawing_is_steered_to_its_level() {
    let book = build(&spec(&section("count = 3; drawing = 'pear'; difficulty = { from = 3, to = 6 }")));
    assert_eq!(remarks(&book, Severity::Warning), "");
    assert!(manifest(&book).puzzles.iter().all(|maze| (maze.level - maze.target.unwrap()).abs() <= 0.25));
}

#[test]
fn a_smooth_outline_is_the_shapes_own_curve() {
    let radii = |outline: &str| {
        let book = build(&text_of(&format!("count = 1; size = 12; mask = 'circle'; {outline}")));
        let (maze, page) = (&manifest(&book).puzzles[0], Picture::of(&book.pdf().unwrap(), 1, 2.0));
        let [x, y, width, height] = maze.area;
        let outermost_ink = |degrees: u32| {
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            let mut radii = (0..200).map(|step| width / 2.0 + 1.5 - f64::from(step) / 4.0);
            radii.find(|radius| {
                page.tone([x + width / 2.0 + radius * cos, y + height / 2.0 + radius * sin]) < 128
            })
        };
        let on_circle =
            (0..360).filter_map(outermost_ink).filter(|radius| (radius - width / 2.0).abs() < 2.0);
        (maze.outline.clone().unwrap(), on_circle.count())
    };
    let [(smooth, on_curve), (steps, on_stairs)] = ["", "outline = 'steps'"].map(radii);
    assert_eq!([smooth, steps], ["smooth", "steps"]);
    assert!(on_curve > 335 && on_stairs < 200, "{on_curve} {on_stairs}");
}

#[test]
fn in_format_2_a_long_name_fills_the_page_in_the_authors_font() {
    let maze = |mask: &str| {
        let keys = section(&format!("count = 1; size = 44; mask = {mask}"));
        manifest(&build(&spec(&format!("format = 2\n{TOP}{keys}")))).puzzles.remove(0)
    };
    let plain = maze("{ text = 'Muhammad' }");
    assert!(plain.area[3] > 0.8 * plain.area[2] && plain.cells.len() > 400, "{:?}", plain.area);
    assert_ne!(maze("{ text = 'Muhammad', font = 'fonts/Comfortaa-Bold.ttf' }").id, plain.id);
}

#[test]
fn a_scan_with_shadows_dust_and_a_gap_in_its_outline_does_not_leak() {
    let scan = png(400, 460, png::ColorType::Grayscale, png::BitDepth::Eight, |x, y| {
        let (paper, from_middle) = (235 - x / 8, (f64::from(x) - 200.0).hypot(f64::from(y) - 230.0));
        let is_outline = (from_middle - 185.0).abs() < 3.0 && !(x > 200 && y.abs_diff(230) < 18);
        let is_eye = (f64::from(x) - 140.0).hypot(f64::from(y) - 170.0) < 12.0;
        let is_dust = (x * 31 + y * 17) % 1009 == 0;
        vec![if is_outline || is_eye || is_dust { 60 } else { paper as u8 }]
    });
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><g fill='#fe8' stroke='#000' stroke-width='1.5'>\
        <path d='M5 45L50 5L95 45Z'/><rect x='15' y='45' width='70' height='50'/></g></svg>";
    let folder = folder_with(&[("scan.png", &scan), ("house.svg", svg.as_bytes())]);
    let book = build_in(folder.path(), &text_of("count = 2; size = 20; drawing = ['scan.png', 'house.svg']"));
    assert_eq!(printed_faults(&book), [""; 0]);
    let [round, house] = &manifest(&book).puzzles[..] else { panic!() };
    assert!(round.cells.len() > 240, "{}", round.cells.len());
    let is_in_roof = |cell: &&[f64; 2]| cell[1] < house.area[1] + 0.4 * house.area[3];
    assert!((40..house.cells.len() - 100).contains(&house.cells.iter().filter(is_in_roof).count()));
}

#[test]
fn what_a_motif_cannot_do_is_refused_with_what_can() {
    let cases = [
        ("drawing = 'pear'; weave = true", "use the drawing as a `mask`"),
        ("drawing = 'pear'; kind = 'single-braid'", "use kind = \"braid\""),
        ("drawing = 'pear'; style = 'tube'", "use style = \"line\""),
        ("drawing = 'pear'; grid = 'circle'", "use grid = \"organic\""),
        ("drawing = 'pear'; mask = 'cat'", "remove `mask`"),
        ("mask = 'cat'; outline = 'smooth'; weave = true", "use outline = \"steps\""),
        ("drawing = '➕'; size = 20", "use it as a `mask`"),
        ("grid = 'organic'; style = 'tube'", "use style = \"line\""),
        ("drawing = 'elefant'", "did you mean `elephant`?"),
    ];
    for (keys, expected) in cases {
        assert_says(&refusal(&text_of(&format!("count = 1; {keys}"))), expected);
    }
    let too_small = refusal(&text_of("count = 1; drawing = '🐘'; size = 5"));
    build(&text_of(&format!("count = 1; drawing = '🐘'; {}", too_small.split("use ").last().unwrap())));
    for keys in ["weave = true", "style = 'block'"] {
        let maze =
            &manifest(&build(&text_of(&format!("count = 1; size = 20; mask = 'heart'; {keys}")))).puzzles[0];
        assert_eq!(maze.outline.as_deref(), Some("steps"));
    }
}

#[test]
fn a_drawings_answer_runs_through_its_solution_and_no_other_cell() {
    for style in ["line", "dead-end-fill"] {
        let top = format!("answers = {{ per_page = 1, style = '{style}' }}");
        let book = build(&spec(&format!("{top}{}", section("count = 1; size = 20; drawing = '🐢'"))));
        let maze = &manifest(&book).puzzles[0];
        let answer = maze.answer.as_ref().unwrap();
        let (page, scale) =
            (Picture::of(&book.pdf().unwrap(), answer.page, 2.0), answer.area[2] / maze.area[2]);
        for (cell, at) in maze.cells.iter().enumerate() {
            let is_inked =
                page.tone([0, 1].map(|axis| answer.area[axis] + (at[axis] - maze.area[axis]) * scale)) < 215;
            assert_eq!(is_inked, maze.solution.contains(&cell) == (style == "line"), "{style}, cell {cell}");
        }
    }
}

#[test]
fn coloured_clip_art_is_filled_like_its_colouring_page() {
    let cells_in = |paint: &str| {
        let art = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>\
             <circle cx='50' cy='50' r='45' {paint}/><circle cx='35' cy='40' r='6'/></svg>"
        );
        let folder = folder_with(&[("ball.svg", art.as_bytes())]);
        let book = build_in(folder.path(), &text_of("count = 1; size = 16; drawing = 'ball.svg'"));
        manifest(&book).puzzles[0].cells.len()
    };
    let plain = cells_in("fill='#fff' stroke='#000'");
    for paint in ["fill='#6a462f' stroke='#000'", "fill='#00c'", "fill='#ff0'", "fill='#777' stroke='#000'"] {
        assert!(cells_in(paint).abs_diff(plain) < plain / 10, "{paint}");
    }
}

#[test]
fn a_drawing_that_holds_one_path_at_an_age_gets_a_finer_grid_and_a_warning() {
    let book = build(&spec(&format!(
        "format = 2\nclass.copies = 28{}",
        section("count = 1; age = '3-5'; drawing = '🐘'")
    )));
    assert_eq!(ids(&book).into_iter().collect::<std::collections::HashSet<_>>().len(), 28);
    assert_says(&remarks(&book, mazepress::Severity::Warning), "a drawing with more white room");
}

#[test]
fn pupils_with_the_same_name_get_different_mazes_though_it_holds_only_one() {
    let class = "layout = 'worksheet'\npage.size = 'a4'\nclass = { names = ['Emma A', 'Emma B', 'Emma C'], show = 'first' }";
    let book =
        build(&spec(&format!("{class}{}", section("count = 1; age = 10; mask = { text = '{name}' }"))));
    assert_eq!(ids(&book).into_iter().collect::<std::collections::HashSet<_>>().len(), 3);
}
