//! A second game on a scene that has no rule or lesson: a few of its pictures stand at the foot, to be found and ticked.

use crate::art::scenery::is_vignette;
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Size, size};
use crate::frame::Paint;
use crate::layout::scene::{self, Stage};
use crate::layout::styles::StyleSheet;
use crate::layout::symbols::rounded;
use crate::layout::text::Block;
use crate::spec::scene::SceneSpec;

const FINDS: usize = 3;
/// In points: the side of a picture and of its box to tick, the gap between two parts, and a picture's lines.
const PICTURE: f32 = 29.0;
const TICK_BOX: f32 = 10.0;
const GAP: f32 = 9.0;
const LINE: f32 = 0.75;
/// From the plate's edge to what is on it, across and down.
const PADDING: [f32; 2] = [12.0, 3.0];
/// Where a house is 10. A larger thing is seen without looking.
const LARGEST_FIND: f32 = 6.5;

fn question(styles: StyleSheet) -> Block {
    styles.strong().colored(Color::BLACK).tight_line(styles.labels.get("caption_hunt"))
}

/// The size of its plate. An author turns the game off by leaving its label empty.
pub fn plate(styles: StyleSheet) -> Option<Size> {
    let finds = FINDS as f32 * (PICTURE + TICK_BOX + 1.5 * GAP);
    let width = question(styles).size.width + finds + 2.0 * PADDING[0];
    (!styles.labels.get("caption_hunt").is_empty()).then_some(size(width, PICTURE + 2.0 * PADDING[1]))
}

/// Each is on the page just once, with nothing that looks like it. Plants and planets are too much alike to be hunted.
/// Strays come first, and large things last.
fn finds<'a>(scene: &SceneSpec, scenery: &'a [(String, Rect)]) -> Vec<&'a str> {
    let is_plant = |name: &String| scene.looks.iter().any(|look| look.plants.contains(name));
    let is_alone =
        |name: &String| scenery.iter().filter(|other| scene.are_alike(name, &other.0)).count() == 1;
    let mut finds: Vec<&String> = scenery.iter().map(|piece| &piece.0).collect();
    finds.retain(|name| !is_vignette(name) && !is_plant(name));
    finds.sort_by_cached_key(|name| {
        (scene.size_of(name) > LARGEST_FIND, !scene.strays.contains(name), scene.ends.contains(name))
    });
    finds.into_iter().filter(|name| is_alone(name)).take(FINDS).map(String::as_str).collect()
}

/// What stands on the plate, unless the page has too few things to find.
pub fn block(styles: StyleSheet, stage: &Stage, scenery: &[(String, Rect)]) -> Option<Block> {
    let square = |side: f32| Block { size: size(side, side), ..Block::default() };
    let find = |name: &&str| {
        let [mut picture, mut tick] = [PICTURE, TICK_BOX].map(square);
        scene::draw_picture(&mut picture.frame, stage, name, picture.size.rect().inset(1.0), false, LINE);
        picture.frame.restyle(|paint| paint.with_color(styles.printable(paint.color())));
        rounded(&mut tick.frame, tick.size.rect(), 2.0, Paint::line(Color::BLACK, styles.weight(LINE)));
        Block::row([picture, tick], GAP / 2.0)
    };
    let finds = finds(stage.scene, scenery);
    (finds.len() > 1).then(|| Block::row([question(styles)].into_iter().chain(finds.iter().map(find)), GAP))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_things_that_are_there_once_are_hunted() {
        let scene = SceneSpec::parse("zoo.toml", "strays = ['🦜', '🐒']\nends = ['rock']").unwrap();
        let names = ["rock", "barn", "🐒", "🐒", "red-crab", "🦞", "seal-ball", "🐢", "🦜"];
        let scenery = names.map(|name| (name.to_owned(), Rect::default()));
        assert_eq!(finds(&scene, &scenery), ["🦜", "🐢", "rock"]);
    }
}
