//! Every built-in picture in colour, and as line art on an opaque body that can stand over a ground.
//!
//! A picture is an emoji, one of the drawings and shapes of [`super::library`], or a prop: a thing that scenes need and
//! no emoji shows. All this is looks. No maze depends on a prop or a stand-in, so any may be redrawn.

mod lines;
mod main_colors;
mod props;
mod stand_ins;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use lines::Tones;
pub use main_colors::main_colors;
#[cfg(test)]
use props::prop_names;
pub use props::{is_vignette, prop_name};

use super::emoji::{self, Emoji};
use super::{library, svg};
use crate::basics::geom::Transform;
use crate::frame::{Content, Frame, Item, Paint};

/// How a picture is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inking {
    Color,
    /// Black lines on a white body, for a child to colour.
    Black,
}

/// The widths that line art comes in, in hundredths of its longer side. They are few, since a PDF stores each apart.
const LINES: [f32; 5] = [0.9, 1.3, 1.9, 2.7, 3.8];
/// The one that suits a picture of about an inch.
const USUAL_LINE: f32 = LINES[2];

/// Takes a prop's name, or any that the library does. A prop comes first, so an emoji of the same name is asked for by
/// itself. The picture's longer side is 100, and it is centred in a square of that side. It is made of opaque fills
/// with no transform of their own, so a PDF stores it once, at whatever sizes it is printed.
pub fn picture(name: &str, inking: Inking) -> Option<Arc<Frame>> {
    match inking {
        Inking::Color => made_once(name, None, || colored(name)),
        Inking::Black => line_art(name, USUAL_LINE),
    }
}

/// As the font draws it, with no stand-in. A portrait's maze depends on this, so formats freeze it.
pub fn emoji_in_color(emoji: Emoji) -> Option<Frame> {
    colored_emoji(emoji).map(|picture| svg::fitted(lines::as_fills(picture)))
}

/// The black form, with lines of about so many hundredths of its side. With this, large and small pictures on one page
/// look drawn with one pen.
pub fn line_art(name: &str, line: f32) -> Option<Arc<Frame>> {
    toned_art(name, line, Tones::White)
}

/// The same, but a prop's dark parts may be grey.
pub fn toned_art(name: &str, line: f32, tones: Tones) -> Option<Arc<Frame>> {
    let index = LINES.windows(2).take_while(|pair| pair[0] * pair[1] < line * line).count();
    made_once(name, Some((index, tones)), || outlined(name, LINES[index], tones))
}

/// The props, drawings and shapes from here that the frames hold, in either ink. A model made those, and people the emoji.
pub fn model_made_among<'a>(frames: impl Iterator<Item = &'a Frame>) -> BTreeSet<&'static str> {
    // A picture's paths are shared with wherever it is placed, so the address of its first tells it.
    let address = |item: &Item| match &item.content {
        Content::Shape(path, _) => Some(Arc::as_ptr(path)),
        _ => None,
    };
    let names: BTreeMap<_, _> = made()
        .iter()
        .filter_map(|((name, line), picture)| {
            Some((address(picture.items.first()?)?, model_made_name(name, line.is_none())?))
        })
        .collect();
    frames.flat_map(|frame| &frame.items).filter_map(|item| names.get(&address(item)?).copied()).collect()
}

/// A drawing may be replaced by an emoji, and an emoji by a prop.
fn model_made_name(name: &str, has_color: bool) -> Option<&'static str> {
    if let Some(prop) = props::find(name) {
        return Some(prop.name);
    }
    let name = library::usual_name(name)?;
    match stand_ins::find(name, has_color) {
        Some(other) => model_made_name(other, has_color),
        None => library::is_model_made(name).then_some(name),
    }
}

/// A place in [`LINES`], and its tones. A picture in colour has neither.
type Pen = Option<(usize, Tones)>;
type Made = BTreeMap<(String, Pen), Arc<Frame>>;

fn made() -> MutexGuard<'static, Made> {
    static MADE: Mutex<Made> = Mutex::new(BTreeMap::new());
    MADE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn made_once(name: &str, line: Pen, make: impl FnOnce() -> Option<Frame>) -> Option<Arc<Frame>> {
    let key = (name.to_owned(), line);
    if let Some(known) = made().get(&key) {
        return Some(known.clone());
    }
    // This runs without the lock, so that other threads can go on.
    let picture = Arc::new(svg::fitted(lines::as_fills(make()?)));
    Some(made().entry(key).or_insert(picture).clone())
}

fn colored(name: &str) -> Option<Frame> {
    if let Some(prop) = props::find(name) {
        return prop.colored();
    }
    let name = library::usual_name(name)?;
    match stand_ins::find(name, true) {
        Some(other) => colored(other),
        None => {
            emoji::find(name).and_then(colored_emoji).or_else(|| outlined(name, USUAL_LINE, Tones::White))
        }
    }
}

fn colored_emoji(emoji: Emoji) -> Option<Frame> {
    let mut picture = Frame::default();
    for (path, color) in emoji.colored_shapes() {
        picture.push(Content::Shape(Arc::new(path), Paint::Fill(color)), Transform::identity());
    }
    (!picture.items.is_empty()).then_some(picture)
}

fn outlined(name: &str, line: f32, tones: Tones) -> Option<Frame> {
    if let Some(prop) = props::find(name) {
        return Some(lines::round_shapes(&prop.unshaded()?, line, tones));
    }
    let name = library::usual_name(name)?;
    if let Some(prop) = stand_ins::find(name, false) {
        return outlined(prop, line, tones);
    }
    let drawing = library::built_in(name).ok()?;
    if library::is_model_made(name) {
        Some(lines::with_pen(drawing, line))
    } else {
        lines::on_body(&drawing, line)
    }
}
