//! Mazes solved from the pixels of the written PDF.

use crate::rules::{Graph, distance, steps};
use crate::support::*;

const ZOOM: f32 = 3.0;

/// Reads the walls off the page, solves what it reads, and holds that against the printed answer.
fn proofread(pdf: &[u8], maze: &Puzzle) -> Result<(), &'static str> {
    let (page, cells) = (Picture::of(pdf, maze.page, ZOOM), &maze.cells);
    let pitch = cells[1..].iter().map(|&cell| distance(cells[0], cell)).fold(f64::MAX, f64::min);
    let is_open = |a: usize, b: usize| {
        a != b && distance(cells[a], cells[b]) < 1.05 * pitch && !page.is_inked_between(cells[a], cells[b])
    };
    let mut graph: Graph =
        (0..cells.len()).map(|a| (0..cells.len()).filter(|&b| is_open(a, b)).collect()).collect();
    for &[a, _, b] in &maze.tunnels {
        graph[a].push(b);
        graph[b].push(a);
    }
    let [from_start, from_exit] = [&maze.entrance, &maze.exit].map(|door| steps(&graph, door.cell));
    if from_start.contains(&usize::MAX) {
        return Err("a wall too many");
    }
    if graph.iter().map(Vec::len).sum::<usize>() != 2 * (cells.len() - 1) {
        return Err("a wall too few");
    }
    if [&maze.entrance, &maze.exit]
        .iter()
        .any(|door| page.is_inked_between(cells[door.cell], door.gap.unwrap()))
    {
        return Err("a door is shut");
    }
    let answer = maze.answer.as_ref().unwrap();
    let (key, scale) = (Picture::of(pdf, answer.page, ZOOM), answer.area[2] / maze.area[2]);
    let is_right = |cell: usize| {
        let at = [0, 1].map(|axis| answer.area[axis] + (cells[cell][axis] - maze.area[axis]) * scale);
        let is_on_route = from_start[cell] + from_exit[cell] == from_start[maze.exit.cell];
        // A rounded bend passes beside the centre of its cell.
        let mut around = (0..48).map(|step| {
            (f64::from(step / 16) * 0.12 * pitch * scale, f64::from(step) * std::f64::consts::TAU / 16.0)
        });
        let is_dark = around.any(|(radius, angle)| {
            key.tone([at[0] + radius * angle.cos(), at[1] + radius * angle.sin()]) < 90
        });
        let is_shown = if answer.style == "line" { is_dark } else { key.tone(at) > 240 };
        is_shown == is_on_route || maze.tunnels.iter().any(|tunnel| tunnel[1] == cell)
    };
    if (0..cells.len()).all(is_right) { Ok(()) } else { Err("the answer is wrong") }
}

#[test]
fn printed_mazes_solve_to_their_printed_answers() {
    let styles = "style = ['line', 'block', 'tube']";
    let sections = [
        "grid = 'square'",
        "grid = 'hex'",
        "grid = 'triangle'",
        "weave = true",
        "mask = 'star'; outline = 'steps'; per_page = 2",
    ];
    let sections = sections.map(|keys| section(&format!("count = 3; size = 13; {styles}; {keys}"))).concat();
    for answers in ["line", "dead-end-fill"] {
        let book = build(&spec(&format!("[answers]\nstyle = '{answers}'\nper_page = 4{sections}")));
        let pdf = book.pdf().unwrap();
        for maze in manifest(&book).puzzles {
            assert_eq!(proofread(&pdf, &maze), Ok(()), "maze {}, {answers}", maze.number);
        }
    }
}

#[test]
fn a_wall_added_or_dropped_is_caught() {
    let book = build(&spec(&section("count = 1; size = '12x15'")));
    let maze = manifest(&book).puzzles.remove(0);
    let with_line = |[a, b]: [usize; 2], paint: &str| {
        let mut document = open(&book.pdf().unwrap());
        let page = document.page_iter().nth(maze.page - 1).unwrap();
        let ([ax, ay], [bx, by]) = (maze.cells[a], maze.cells[b]);
        document
            .add_page_contents(
                page,
                format!("\n{paint} {ax} {} m {bx} {} l S", 792.0 - ay, 792.0 - by).into_bytes(),
            )
            .unwrap();
        let mut pdf = Vec::new();
        document.save_to(&mut pdf).unwrap();
        proofread(&pdf, &maze)
    };
    let wall = (0..11).map(|cell| [cell + 60, cell + 61]).find(|pair| !maze.passages.contains(pair)).unwrap();
    assert_eq!(with_line(maze.passages[0], "1 G 3 w"), Ok(()));
    assert_eq!(with_line(maze.passages[0], "0 G 3 w"), Err("a wall too many"));
    assert_eq!(with_line(wall, "1 G 9 w"), Err("a wall too few"));
}

#[test]
fn svg_png_and_pdf_of_a_page_look_alike() {
    let text = spec(&format!(
        "layout = 'kids'{}",
        section("count = 2; size = 8; grid = ['circle', 'square']; style = ['line', 'tube']; per_page = 2")
    ));
    let folder = folder_with(&[("book.toml", text.as_bytes())]);
    for arguments in
        ["build", "export --pages --format svg -o .", "export --pages --format png --dpi 144 -o ."]
    {
        run(folder.path(), arguments, 0);
    }
    let read = |name: String| std::fs::read(folder.path().join(name)).unwrap();
    for page in [1, 3, 4] {
        let pdf = Picture::of(&read("book.pdf".into()), page, 2.0);
        let png =
            image::load_from_memory(&read(format!("page-00{page}.png"))).unwrap().into_luma8().into_raw();
        let tree = resvg::usvg::Tree::from_data(
            &read(format!("page-00{page}.svg")),
            &Default::default(),
            &Default::default(),
        )
        .unwrap();
        assert!((tree.size().width() - 8.5 * 96.0).abs() < 0.1, "the SVG has its real size");
        let mut svg = resvg::tiny_skia::Pixmap::new(1224, 1584).unwrap();
        resvg::render(&tree, resvg::tiny_skia::Transform::from_scale(1.5, 1.5), &mut svg.as_mut());
        let inked = pdf.tones.iter().filter(|&&tone| tone < 200).count();
        for other in [png, svg.pixels().iter().map(|pixel| pixel.green()).collect()] {
            let unlike = pdf.tones.iter().zip(&other).filter(|(a, b)| a.abs_diff(**b) > 128).count();
            assert!(
                other.len() == pdf.tones.len() && inked > 10_000 && unlike * 100 < inked,
                "page {page}: {unlike} of {inked}"
            );
        }
    }
}

#[test]
fn tubes_on_a_small_circle_keep_their_walls() {
    let book =
        build(&spec(&section("count = 12; size = 3; grid = 'circle'; style = 'tube'; kind = 'braid'")));
    let pdf = book.pdf().unwrap();
    for maze in manifest(&book).puzzles {
        let page = Picture::of(&pdf, maze.page, 1.0);
        let (hub, radius) = (maze.cells[0], distance(maze.cells[0], maze.cells[1]));
        // Cells 1 to 6 are the first ring.
        for (a, b) in (1..=6).map(|cell| (cell, cell % 6 + 1)) {
            let middle = [0, 1].map(|axis| (maze.cells[a][axis] + maze.cells[b][axis]) / 2.0);
            let on_ring =
                [0, 1].map(|axis| hub[axis] + (middle[axis] - hub[axis]) * radius / distance(hub, middle));
            let is_walled = [a, b].iter().any(|&cell| page.is_inked_between(maze.cells[cell], on_ring));
            assert_eq!(
                is_walled,
                !maze.passages.contains(&[a.min(b), a.max(b)]),
                "maze {}: {a} to {b}",
                maze.number
            );
        }
    }
}
