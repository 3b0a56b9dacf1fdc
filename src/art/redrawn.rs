//! Built-in drawings that a format has anew. A drawing decides the maze in it, so the older formats keep the old file.

use super::PICTURES;
use crate::format::Format;

macro_rules! redrawn {
    ($($format:literal $name:literal)+) => {
        &[$(($format, $name, include_str!(concat!("../../assets/pictures/format-", $format, "/", $name, ".svg")))),+]
    };
}

/// The first format that has each, its name and its SVG. The oldest come first.
const REDRAWN: &[(u64, &str, &str)] = redrawn!(3 "camper");

/// The SVG of a built-in drawing, by its exact name.
pub fn drawing_in(format: Format, name: &str) -> Option<&'static str> {
    let newest = REDRAWN.iter().rfind(|&&(first, redrawn, _)| first <= format.number && redrawn == name);
    newest.map(|&(.., svg)| svg).or_else(|| Some(PICTURES.iter().find(|picture| picture.0 == name)?.1))
}
