use tiny_skia::Pixmap;

use super::*;
use crate::art::{PICTURES, SHAPES};
use crate::basics::color::Color;
use crate::basics::geom::rect;
use crate::frame::pixels;

/// The colour font lacks these, and nothing stands in for them.
const ONLY_LINES: [&str; 5] =
    ["cracking face", "leftwards thumb sign", "rightwards thumb sign", "eraser", "net with handle"];

/// The colours of a picture, once it is seen to be fills that just fit their square.
fn checked_colors(name: &str, inking: Inking) -> Vec<Color> {
    let picture = picture(name, inking).unwrap_or_else(|| panic!("no picture of {name}"));
    let bounds = picture.bounds();
    assert!(rect(0.0, 0.0, 100.0, 100.0).inset(-0.1).contains(bounds), "{name}: {bounds:?}");
    assert!(bounds.width.max(bounds.height) > 99.0, "{name}: {bounds:?}");
    let color = |item: &Item| match item.content {
        Content::Shape(_, Paint::Fill(color) | Paint::EvenOdd(color)) if item.place.is_identity() => color,
        _ => panic!("{name} is more than plain fills"),
    };
    picture.items.iter().map(color).collect()
}

fn is_line_art(colors: &[Color]) -> bool {
    colors.contains(&Color::BLACK) && colors.iter().all(|color| [Color::BLACK, Color::WHITE].contains(color))
}

fn painted(picture: &Frame) -> Pixmap {
    let mut pixmap = Pixmap::new(100, 100).unwrap();
    pixels::paint(picture, &mut pixmap, Transform::identity(), false);
    pixmap
}

#[test]
fn every_emoji_has_a_color_form_within_its_square() {
    let lacking = emoji::all().filter(|emoji| {
        // Some speech bubbles are black and white in the colour font too.
        is_line_art(&checked_colors(emoji.text, Inking::Color)) && emoji.colored_shapes().is_empty()
    });
    assert_eq!(lacking.map(|emoji| emoji.name).collect::<Vec<_>>(), ONLY_LINES);
}

#[test]
fn every_prop_drawing_and_shape_comes_in_both_inks() {
    for name in prop_names().chain(PICTURES.iter().chain(&SHAPES).map(|own| own.0)) {
        assert!(!is_line_art(&checked_colors(name, Inking::Color)), "{name}");
        assert!(is_line_art(&checked_colors(name, Inking::Black)), "{name}");
    }
}

/// The squares are late in the table, so this also fails if a line is added and the font is not made again.
#[test]
fn main_colors_are_those_of_the_subject() {
    for (name, strongest) in
        [("red square", 0), ("green square", 1), ("blue square", 2), ("barn", 0), ("frog", 1)]
    {
        let rgb = main_colors(name)[0].bytes();
        assert_eq!((0..3).max_by_key(|&part| rgb[part]), Some(strongest), "{name}");
    }
    assert!(main_colors("no such thing").is_empty());
}

#[test]
fn line_art_hides_the_ground_under_its_body_only() {
    for name in ["🐖", "🌲", "🐬", "oak-tree"] {
        let pixmap = painted(&picture(name, Inking::Black).unwrap());
        assert!(pixmap.pixel(1, 1).unwrap().alpha() == 0, "{name}");
        assert!((42..52).all(|at| pixmap.pixel(at, 40).unwrap().is_opaque()), "{name}");
    }
}

#[test]
fn a_wider_line_puts_down_more_ink() {
    for name in ["🐖", "barn", "little-pig"] {
        let [fine, bold] = [1.0, 4.0].map(|line| {
            let pixmap = painted(&line_art(name, line).unwrap());
            pixmap.pixels().iter().filter(|pixel| pixel.is_opaque() && pixel.red() == 0).count()
        });
        assert!(bold > fine * 3 / 2, "{name}: {fine} and {bold}");
    }
}

#[test]
fn only_what_a_model_drew_is_listed_as_such() {
    let mut page = Frame::default();
    // In colour the first is an emoji and the second a prop.
    let colored = ["mouse", "treasure", "🐄", "Hay Bale"].map(|name| (name, Inking::Color));
    for (name, inking) in colored.into_iter().chain([("cheese", Inking::Black), ("🧭", Inking::Black)]) {
        page.append(Frame::clone(&picture(name, inking).unwrap()), Transform::from_scale(0.5, 0.5));
    }
    picture("silo", Inking::Color).unwrap();
    assert_eq!(
        Vec::from_iter(model_made_among([&page].into_iter())),
        ["cheese", "hay-bale", "treasure-chest"]
    );
}
