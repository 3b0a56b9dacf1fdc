//! Accents that a font has no rule to place, as Lato has for none. The shaper leaves those at the right edge of
//! their letter and at one height, so that they are off its centre and lie on each other.

use unicode_normalization::char::canonical_combining_class;

use super::{Font, Glyph};
use crate::basics::geom::{Point, Rect, point};

/// Unicode's classes of the marks that are centred below a letter and above it.
const CENTERED: [u8; 2] = [220, 230];
/// In ems: a mark that lies wholly higher than this is above its letter, and the least white between the two.
const HALF_A_LETTER: f32 = 0.4;
const GAP: f32 = 0.04;

pub fn place_if_the_font_does_not(font: &Font, text: &str, glyphs: &mut [Glyph]) {
    let is_centered = |mark: char| CENTERED.contains(&canonical_combining_class(mark));
    for cluster in glyphs.chunk_by_mut(|one, next| one.letters == next.letters) {
        let letters = text.get(cluster[0].letters.clone()).unwrap_or_default();
        if cluster.len() > 1 && letters.chars().skip(1).all(is_centered) {
            stack(font, cluster);
        }
    }
}

fn stack(font: &Font, cluster: &mut [Glyph]) {
    let [letter, marks @ ..] = cluster else { return };
    let Some(mut taken) = font.measures(letter.id).ink else { return };
    let (center, mut x) = (taken.center().x, letter.advance + letter.kern);
    for mark in marks {
        let is_unplaced = mark.advance == 0.0 && mark.offset == Point::default();
        if let Some(ink) = font.measures(mark.id).ink {
            if let Some(drop) = drop_to_clear(ink, taken).filter(|_| is_unplaced) {
                mark.offset = point(center - x - ink.center().x, drop);
            }
            taken = taken.union(Rect { y: ink.y + mark.offset.y, ..ink });
        }
        x += mark.advance + mark.kern;
    }
}

/// How far a mark must move down to be clear of what is `taken`. None if it is neither above nor below.
fn drop_to_clear(mark: Rect, taken: Rect) -> Option<f32> {
    if mark.bottom() < -HALF_A_LETTER {
        Some((taken.y - GAP - mark.bottom()).min(0.0))
    } else {
        (mark.y > 0.0).then(|| (taken.bottom() + GAP - mark.y).max(0.0))
    }
}
