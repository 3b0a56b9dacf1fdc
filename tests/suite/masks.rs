//! What is inside the author's own mask.

use mazepress::{Book, Severity};
use png::{BitDepth, ColorType};

use crate::rules;
use crate::support::*;

const SIDE: u32 = 120;
const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const CLEAR: [u8; 4] = [0; 4];

/// Each pixel by its distance from the middle, and its place right of and below that.
fn round(pixel: impl Fn(f64, f64, f64) -> [u8; 4]) -> Vec<u8> {
    png(SIDE, SIDE, ColorType::Rgba, BitDepth::Eight, |x, y| {
        let [x, y] = [x, y].map(|at| f64::from(at) - 59.5);
        pixel(x.hypot(y), x, y).to_vec()
    })
}

fn disc(figure: [u8; 4], ground: [u8; 4]) -> Vec<u8> {
    round(|radius, _, _| if radius < 50.0 { figure } else { ground })
}

fn svg(body: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-60 -60 120 120'>{body}</svg>").into_bytes()
}

fn masked(format: u32, file: &[u8], keys: &str) -> Book {
    let keys = format!("count = 1; size = '20x20'; outline = 'steps'; mask = 'shape'; {keys}");
    build_in(folder_with(&[("shape", file)]).path(), &spec(&format!("format = {format}{}", section(&keys))))
}

fn cells(book: &Book) -> usize {
    manifest(book).puzzles[0].cells.len()
}

/// Of 400.
const IN_DISC: usize = 316;

#[test]
fn the_figure_is_found_however_it_is_drawn() {
    let outline = |has_ink: fn(f64, f64) -> bool| {
        round(move |radius, x, y| if (47.0..50.0).contains(&radius) && has_ink(x, y) { BLACK } else { WHITE })
    };
    let scan = |radius: f64, x: f64, y: f64| {
        let tone = if radius < 50.0 || (x, y) == (55.5, 55.5) { 90.0 } else { 215.0 + x / 4.0 } as u8;
        [tone, tone, tone, 255]
    };
    let files = [
        ("dark", disc(BLACK, WHITE)),
        ("light", disc(WHITE, BLACK)),
        ("pale", disc([255, 240, 225, 255], WHITE)),
        ("equally light", disc([200, 60, 60, 255], [40, 140, 60, 255])),
        ("white on clear", disc(WHITE, CLEAR)),
        (
            "framed",
            round(|radius, x, y| if radius < 50.0 || x.abs().max(y.abs()) > 57.0 { BLACK } else { WHITE }),
        ),
        (
            "on a chequerboard",
            round(|radius, x, y| match ((x / 8.0).floor() + (y / 8.0).floor()) % 2.0 {
                _ if radius < 50.0 => [220, 0, 0, 255],
                0.0 => WHITE,
                _ => [204, 204, 204, 255],
            }),
        ),
        (
            "half pale",
            round(|radius, x, _| {
                if radius >= 50.0 {
                    WHITE
                } else if x < 0.0 {
                    BLACK
                } else {
                    [255, 215, 225, 255]
                }
            }),
        ),
        ("scan", round(scan)),
        ("outline", outline(|_, _| true)),
        ("outline with gaps", outline(|_, y| y.abs() > 6.0)),
        (
            "white body",
            svg("<circle r='48' fill='#fff' stroke='#000' stroke-width='4'/><circle cx='20' r='6'/>"),
        ),
        ("line", svg("<circle r='49' fill='none' stroke='#000' stroke-width='2'/>")),
        ("icon", svg("<path d='M-60-60h120v120h-120z'/><circle r='50' fill='#fff'/>")),
        ("sheet", svg("<path d='M-55-55h110v110h-110z' fill='#fff'/><circle r='50' fill='gold'/>")),
        (
            "clipped",
            svg(
                "<clipPath id='c'><circle r='50'/></clipPath><path d='M-55-55h110v110h-110z' clip-path='url(#c)'/>",
            ),
        ),
    ];
    for (kind, file) in files {
        let book = masked(2, &file, "");
        assert!(cells(&book).abs_diff(IN_DISC) <= 8, "{kind}: {}", cells(&book));
        assert_eq!(remarks(&book, Severity::Warning), "", "{kind}");
    }
}

#[test]
fn a_colour_that_is_cropped_tight_is_not_taken_for_the_ground() {
    let button = round(|radius, _, _| if radius < 76.0 { [40, 110, 200, 255] } else { WHITE });
    assert!(cells(&masked(2, &button, "")) > 380);
    let house = round(|_, x, y| if y + 60.0 > 0.75 * x.abs() { BLACK } else { WHITE });
    assert!(cells(&masked(2, &house, "")).abs_diff(325) < 15);
}

#[test]
fn a_drawing_in_hairlines_keeps_them() {
    let folder =
        folder_with(&[("ring.svg", &svg("<circle r='50' fill='none' stroke='#000' stroke-width='0.05'/>"))]);
    assert!(
        cells(&build_in(folder.path(), &spec(&section("count = 1; size = 14; drawing = 'ring.svg'")))) > 100
    );
}

#[test]
fn an_em_in_a_mask_is_twelve_units_as_in_the_release() {
    let bar = |height: &str| {
        ids(&masked(1, &svg(&format!("<rect x='-48' y='-48' width='96' height='{height}'/>")), ""))
    };
    assert_eq!(bar("4em"), bar("48"));
    assert_ne!(bar("4em"), bar("64"));
}

#[test]
fn a_hole_in_a_solid_shape_stays() {
    let ring = round(|radius, _, _| if (25.0..50.0).contains(&radius) { BLACK } else { WHITE });
    for file in [ring, svg("<circle r='37.5' fill='none' stroke='red' stroke-width='25'/>")] {
        assert!(cells(&masked(2, &file, "")).abs_diff(IN_DISC * 3 / 4) <= 8);
    }
}

#[test]
fn format_1_keeps_its_shape_and_gets_a_note() {
    let book = masked(1, &disc(WHITE, BLACK), "doors = 'corners'");
    assert!(cells(&book) < 200);
    assert_says(&remarks(&book, Severity::Note), "the figure that a person sees");
    assert_eq!(remarks(&masked(1, &disc(BLACK, WHITE), "doors = 'corners'"), Severity::Note), "");
    assert!(cells(&masked(1, &disc(WHITE, BLACK), "invert = true")).abs_diff(IN_DISC) <= 8);
    // It refused this one, so there is nothing to keep.
    let masked_away = svg("<mask id='m'><circle r='50' fill='#fff'/></mask><circle r='58' mask='url(#m)'/>");
    assert!(cells(&masked(1, &masked_away, "")).abs_diff(IN_DISC) <= 8);
}

#[test]
fn a_spec_that_names_no_format_keeps_only_the_masks_that_were_read_rightly() {
    let unnamed = |file: &[u8]| {
        let keys = section("count = 1; size = '20x20'; mask = 'shape'");
        build_in(folder_with(&[("shape", file)]).path(), &spec_without_format(&keys))
    };
    assert!(cells(&unnamed(&disc(WHITE, BLACK))).abs_diff(IN_DISC) <= 8);
    assert_eq!(ids(&unnamed(&disc(BLACK, WHITE))), ids(&masked(1, &disc(BLACK, WHITE), "")));
}

#[test]
fn scattered_parts_are_offered_invert() {
    let corners = b"XXX....XXX\nXX......XX\nX........X\n..........\n..........\n..........\n..........\nX........X\nXX......XX\nXXX....XXX\n";
    let book = masked(2, corners, "");
    assert_says(&remarks(&book, Severity::Warning), "use invert = true");
    let inverted = masked(2, corners, "invert = true");
    assert_eq!((cells(&inverted), &*remarks(&inverted, Severity::Warning)), (4 * 76, ""));
}

#[test]
fn an_inverted_shape_is_a_hole_in_a_frame() {
    for maze in mazes("count = 2; size = 24; mask = ['heart', { text = 'A' }]; invert = true") {
        rules::check(&maze);
        let [x, y, width, height] = maze.area;
        let has_cell_at =
            |at: [f64; 2]| maze.cells.iter().any(|&cell| rules::distance(cell, at) < width / 20.0);
        assert!(
            has_cell_at([x + 0.04 * width, y + 0.04 * height])
                && !has_cell_at([x + width / 2.0, y + 0.23 * height + 0.1 * width])
        );
    }
}

#[test]
fn a_thin_built_in_picture_builds_at_the_smallest_sizes() {
    for size in ["'12x12'", "'12x30'", "'16x20'", "24"] {
        let keys =
            format!("count = 6; size = {size}; picture = ['snowman', 'apple', 'moon', 'rocket', '🥖', '➗']");
        manifest(&build(&spec(&format!("format = 2{}", section(&keys)))))
            .puzzles
            .iter()
            .for_each(rules::check);
    }
}

#[test]
fn a_drawing_without_room_has_a_remedy() {
    for (keys, key) in
        [("drawing = '➕'; size = 20", "section.0.mask"), ("drawing = '🍐'; size = 3", "section.0.size")]
    {
        let error = try_build_in(".".as_ref(), &spec(&section(&format!("count = 1; {keys}")))).unwrap_err();
        assert_eq!(error.diagnostics()[0].remedy().unwrap().edits[0].key, key);
    }
}
