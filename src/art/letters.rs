//! A word as a mask. With a smooth outline it is broken into lines and drawn tall, so that it fills its room.
//! Formats freeze this.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::stencil::stencil_from_frame;
use super::syllables;
use crate::basics::color::Color;
use crate::basics::geom::{Path, PathBuilder, Rect, Size, Transform, size};
use crate::diagnostic::{Diagnostic, Result};
use crate::font::{Font, MASK_FONT, Span, Typeface, is_right_to_left, pairs};
use crate::frame::{Frame, Paint};
use crate::grid::Stencil;

// These are in ems.
/// Letters are thickened by this, so that their strokes hold a maze.
const STROKE: f32 = 0.075;
/// The white between the ink of neighbouring letters, and of lines.
const LETTER_GAP: f32 = 0.1;
const LINE_GAP: f32 = 0.1;
const SPACE: f32 = 0.3;
/// Letters are drawn up to this many times as tall as their font has them.
const MOST_STRETCH: f32 = 1.9;
/// The same for a mask in steps, whose letters are spaced by their widths.
const LETTER_STROKE: f32 = 0.07;
const LETTER_SPACING: f32 = 0.13;
const LEADING: f32 = 0.95;
const MOST_LETTERS: usize = 40;
/// A longer word may be turned, if its letters are then so many times as large.
const MOST_LETTERS_UPRIGHT: usize = 5;
const CLEARLY_LARGER: f32 = 1.2;

fn check_letters(text: &str, face: &Typeface) -> Result<()> {
    if text.chars().count() > MOST_LETTERS {
        return Err(error!(
            "too-many-mask-letters",
            "a text <mask|shape> takes at most {most} characters",
            "shorten it",
            most = MOST_LETTERS
        ));
    }
    face.check(text).map_err(|cause| {
        cause.fix(phrase!(
            "name a font that has it<, as in {{ text = \"A\", font = \"mine.ttf\" }}|>, or draw it as an \
             SVG <mask|shape>"
        ))
    })
}

/// The lines as they were typed, for a mask whose edge is in steps.
pub fn stencil_from_letters(text: &str) -> Result<Stencil> {
    let face = typeface(None);
    check_letters(text, &face)?;
    let frame = face.0.first().and_then(|font| widely_spaced(text, font)).unwrap_or_else(|| {
        let lines: Vec<String> = text.lines().map(str::to_owned).collect();
        thickened(set(&face, &lines), 1.0)
    });
    stencil_from_frame(text, frame).ok_or_else(nothing_to_draw)
}

fn nothing_to_draw() -> Diagnostic {
    error!("empty-text-mask", "the text <mask|shape> is empty", "give it a letter or a digit")
}

/// None if the font lacks a letter.
fn widely_spaced(text: &str, font: &Font) -> Option<Frame> {
    let mut frame = Frame::default();
    for (row, line) in text.lines().enumerate() {
        let mut glyphs = pairs::set(font, line)?;
        glyphs.iter_mut().for_each(|glyph| glyph.kern += LETTER_SPACING);
        let width: f32 = glyphs.iter().map(|glyph| glyph.advance + glyph.kern).sum();
        let place = Transform::from_translate(-width / 2.0, row as f32 * LEADING);
        for paint in [Paint::Fill(Color::BLACK), Paint::line(Color::BLACK, LETTER_STROKE)] {
            frame.shape(paint, |path| font.outline(&glyphs, place, path));
        }
    }
    Some(frame)
}

fn thickened(letters: Vec<Path>, stretch: f32) -> Frame {
    let mut frame = Frame::default();
    for letter in letters {
        let tall = letter.transform(Transform::from_scale(1.0, stretch)).map(Arc::new);
        frame.draw(&tall, Transform::identity(), Paint::Fill(Color::BLACK));
        frame.draw(&tall, Transform::identity(), Paint::line(Color::BLACK, STROKE));
    }
    frame
}

/// `font` is the author's own; the built-in one supplies what it lacks.
fn typeface(font: Option<Arc<Font>>) -> Typeface {
    Typeface(font.into_iter().chain(Font::built_in(MASK_FONT)).collect())
}

pub fn can_be_mask(text: &str, font: Option<Arc<Font>>) -> bool {
    typeface(font).check(text).is_ok()
}

pub fn smooth_letters(text: &str, font: Option<Arc<Font>>, room: Size) -> Result<Stencil> {
    let face = typeface(font);
    check_letters(text, &face)?;
    let typed: Vec<String> = text.lines().map(str::to_owned).collect();
    let mut choices = vec![typed.clone()];
    if let [line] = &typed[..] {
        let words: Vec<String> =
            line.split_inclusive([' ', '-']).map(|word| word.trim().to_owned()).collect();
        let split = words.iter().flat_map(|word| in_parts(word, &face)).collect();
        choices.extend([words, split]);
    }
    // The first choice is kept unless a later one is clearly larger.
    let mut best: Option<(f32, Vec<Path>)> = None;
    for letters in choices.iter().map(|lines| set(&face, lines)) {
        let em = bounds_of(&letters).map_or(0.0, |bounds| bounds.size().scale_into(room));
        if best.as_ref().is_none_or(|(largest, _)| em > 1.3 * largest) {
            best = Some((em, letters));
        }
    }
    let letters = best.map(|(_, letters)| letters).unwrap_or_default();
    let stencil = bounds_of(&letters).and_then(|bounds| {
        let stretch = (room.height / room.width * bounds.width / bounds.height).clamp(1.0, MOST_STRETCH);
        stencil_from_frame(text, thickened(letters, stretch))
    });
    stencil.ok_or_else(nothing_to_draw)
}

/// Words stay whole. Where that makes them clearly larger, they are turned to run down the page.
pub fn whole_letters(text: &str, font: Option<Arc<Font>>, room: Size) -> Result<Stencil> {
    let face = typeface(font);
    check_letters(text, &face)?;
    let typed: Vec<String> = text.lines().map(str::to_owned).collect();
    let words = text.split_inclusive([' ', '-']).map(|word| word.trim().to_owned()).collect();
    let choices = if typed.len() == 1 { vec![typed, words] } else { vec![typed] };
    let settings = [room, size(room.height, room.width)]
        .into_iter()
        .zip([false, true])
        .flat_map(|(room, is_turned)| choices.iter().map(move |lines| (lines, room, is_turned)));
    // The first choice is kept unless a later one is clearly larger.
    let mut best: Option<(f32, Vec<Path>, Size, bool)> = None;
    for (lines, room, is_turned) in settings {
        let letters = set(&face, lines);
        let em = bounds_of(&letters).map_or(0.0, |bounds| bounds.size().scale_into(room));
        let may_turn = !is_turned || letters.len() > MOST_LETTERS_UPRIGHT;
        if may_turn && best.as_ref().is_none_or(|(largest, ..)| em > CLEARLY_LARGER * largest) {
            best = Some((em, letters, room, is_turned));
        }
    }
    let stencil = best.and_then(|(_, letters, room, is_turned)| {
        let bounds = bounds_of(&letters)?;
        let stretch = (room.height / room.width * bounds.width / bounds.height).clamp(1.0, MOST_STRETCH);
        let turn = if is_turned {
            Transform::from_row(0.0, 1.0, -1.0, 0.0, 0.0, 0.0)
        } else {
            Transform::identity()
        };
        let mut ends = [letters.first()?, letters.last()?]
            .map(|letter| thickened(vec![letter.clone()], stretch).transformed(turn).bounds());
        // Letters are set from the left, whichever way they are read.
        if is_right_to_left(text) && ends[0].overlaps(Rect { x: ends[0].x, ..ends[1] }) != is_turned {
            ends.reverse();
        }
        let has_ends = letters.len() > 1;
        let frame = thickened(letters, stretch).transformed(turn);
        let whole = frame.bounds();
        let stencil = stencil_from_frame(text, frame)?;
        let ends = ends.map(|letter| letter.transformed(whole.fitted_into(stencil.bounds())));
        Some(stencil.with_ends(has_ends.then_some(ends)))
    });
    stencil.ok_or_else(nothing_to_draw)
}

/// A long word in about equal parts, unless its script joins its letters.
fn in_parts(word: &str, face: &Typeface) -> Vec<String> {
    if !face.set(word).spans.iter().all(Span::has_separate_letters) {
        return vec![word.to_owned()];
    }
    syllables::in_lines(&word.graphemes(true).collect::<Vec<_>>())
}

/// Each letter's outline, in centred lines. They are spaced by their ink, so that none touches another,
/// but a word in a script that joins its letters stays in one piece.
fn set(face: &Typeface, lines: &[String]) -> Vec<Path> {
    let (mut all, mut top) = (Vec::new(), 0.0);
    for line in lines {
        let (mut letters, mut x) = (Vec::new(), 0.0);
        for span in face.set(line).spans {
            let is_joined = !span.has_separate_letters();
            for glyphs in span.glyphs.chunk_by(|one, next| is_joined || one.letters == next.letters) {
                let mut path = PathBuilder::new();
                span.font.outline(glyphs, Transform::identity(), &mut path);
                let Some((path, ink)) = path.finish().map(|path| (path.clone(), Rect::from(path.bounds())))
                else {
                    x += SPACE;
                    continue;
                };
                letters.extend(path.transform(Transform::from_translate(x - ink.x, 0.0)));
                x += ink.width + STROKE + LETTER_GAP;
            }
        }
        let Some(ink) = bounds_of(&letters) else { continue };
        let place = Transform::from_translate(-ink.center().x, top - ink.y);
        all.extend(letters.into_iter().filter_map(|letter| letter.transform(place)));
        top += ink.height + STROKE + LINE_GAP;
    }
    all
}

fn bounds_of(letters: &[Path]) -> Option<Rect> {
    letters.iter().map(|letter| Rect::from(letter.bounds())).reduce(Rect::union)
}
