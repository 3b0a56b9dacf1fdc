//! Pictures to print: the built-in ones by name, and the author's files.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use image::RgbaImage;

use super::cut_out::cut_out;
use super::raster::{self, ImageFile};
use super::svg::{self, SvgFile};
use super::{PICTURES, SHAPES, emoji, fine_lines};
use crate::diagnostic::{Diagnostic, Result, nearest};

use crate::basics::choice::canonical;
use crate::basics::color::Color;
use crate::basics::geom::{Path, Rect, Transform, rect};
use crate::frame::{Content, Frame, Paint};

/// Every picture is drawn in a square of this side.
const SIDE: f32 = 100.0;
/// Pixels along an SVG that shapes cannot show: 300 dpi when it fills a colouring page.
const FLATTENED_SIDE: f32 = 2400.0;
/// The line round a built-in shape, which is otherwise a silhouette.
const SHAPE_LINE: f32 = 2.5;

enum BuiltIn {
    Drawn(&'static str, &'static str),
    Shape(&'static str, &'static str),
    Emoji(emoji::Emoji),
}

/// A released name keeps its meaning, so an emoji of the same name comes last.
fn find(name: &str) -> Option<BuiltIn> {
    let wanted = canonical(name);
    let named = |list: &[(&'static str, &'static str)]| list.iter().copied().find(|own| own.0 == wanted);
    named(&PICTURES)
        .map(|(name, svg)| BuiltIn::Drawn(name, svg))
        .or_else(|| named(&SHAPES).map(|(name, svg)| BuiltIn::Shape(name, svg)))
        .or_else(|| emoji::find(name).map(BuiltIn::Emoji))
}

/// One spelling for all the ways to name a built-in picture.
pub fn usual_name(name: &str) -> Option<&'static str> {
    find(name).map(|found| match found {
        BuiltIn::Drawn(name, _) | BuiltIn::Shape(name, _) => name,
        BuiltIn::Emoji(emoji) => emoji.text,
    })
}

pub fn built_in(name: &str) -> Result<Frame> {
    match find(name).ok_or_else(|| unknown_picture(name))? {
        BuiltIn::Drawn(_, svg) => svg::drawing(svg.as_bytes()).map(svg::fitted),
        BuiltIn::Shape(_, svg) => {
            let mut edge = svg::fitted(svg::drawing(svg.as_bytes())?);
            let mut picture = edge.clone();
            picture.restyle(|fill| fill.with_color(Color::WHITE));
            edge.restyle(|_| Paint::line(Color::BLACK, SHAPE_LINE));
            picture.append(edge, Transform::identity());
            Ok(picture)
        }
        BuiltIn::Emoji(emoji) => {
            let fitted = |ink: Path| {
                let fit = Rect::from(ink.bounds()).fitted_into(rect(0.0, 0.0, SIDE, SIDE));
                ink.transform(fit).map(Arc::new)
            };
            let mut picture = Frame::default();
            picture.draw(&emoji.outline().and_then(fitted), Transform::identity(), Paint::Fill(Color::BLACK));
            Ok(picture)
        }
    }
}

/// Among so many emoji one is near almost any slip, so the other names are tried first.
pub fn unknown_picture(name: &str) -> Diagnostic {
    let drawn: Vec<&str> = PICTURES.iter().chain(&SHAPES).map(|picture| picture.0).collect();
    let emoji: Vec<&str> = emoji::all().map(|emoji| emoji.name).collect();
    let cause = error!("unknown-picture", "unknown picture `{name}`", name);
    if let Some(nearest) = nearest(name, &drawn).or_else(|| nearest(name, &emoji)) {
        cause.fix(phrase!("did you mean `{nearest}`?", nearest))
    } else {
        cause.fix(phrase!(
            "<use an emoji, a name that `mazepress pictures` lists, or a picture's file|press “Find a \
             picture”, or add a file of your own>"
        ))
    }
}

/// An SVG, or a file of pixels. Pixels are made grey unless the book `has_color`.
pub fn from_file(data: &[u8], has_color: bool) -> Result<Frame> {
    if raster::is_image(data) {
        return of_pixels(&ImageFile::open(data)?.colors()?.0, has_color);
    }
    svg::on_deep_stack(|| {
        let file = SvgFile::read(data)?;
        let Some(shapes) = file.vectors() else {
            return of_pixels(&file.painted(FLATTENED_SIDE)?, has_color);
        };
        let mut picture = svg::fitted(shapes);
        fine_lines::keep_true(&mut picture);
        Ok(picture)
    })
}

fn of_pixels(image: &RgbaImage, has_color: bool) -> Result<Frame> {
    let raster = cut_out(image, has_color)?;
    let own = rect(0.0, 0.0, raster.width as f32, raster.height as f32);
    let mut picture = Frame::default();
    picture.stretch(
        own.transformed(own.fitted_into(rect(0.0, 0.0, SIDE, SIDE))),
        Content::Image(Arc::new(raster)),
    );
    Ok(picture)
}

/// Whether it is one of mazepress's own pictures or shapes, which a model drew. People drew the emoji.
pub fn is_model_made(usual_name: &str) -> bool {
    PICTURES.iter().chain(&SHAPES).any(|(name, _)| *name == usual_name)
}

/// Those of them that the frames hold. A picture keeps its paths wherever it is placed, so its longest tells it.
pub fn model_made_among<'a>(frames: impl Iterator<Item = &'a Frame>) -> BTreeSet<&'static str> {
    fn paths(frame: &Frame) -> impl Iterator<Item = &Arc<Path>> {
        frame.items.iter().filter_map(|item| match &item.content {
            Content::Shape(path, _) => Some(path),
            _ => None,
        })
    }
    static LONGEST_PATHS: LazyLock<Vec<(&str, Arc<Path>)>> = LazyLock::new(|| {
        let longest =
            |name| Some((name, paths(&built_in(name).ok()?).max_by_key(|path| path.len())?.clone()));
        PICTURES.iter().chain(&SHAPES).filter_map(|(name, _)| longest(*name)).collect()
    });
    let matches =
        |path| LONGEST_PATHS.iter().filter(move |(_, own)| own.len() == Path::len(path) && **own == *path);
    frames.flat_map(paths).flat_map(|path| matches(path)).map(|(name, _)| *name).collect()
}
