//! Each kind of page, drawn with its live area's top left corner at the origin.

pub mod decorative;
pub mod drawer;
pub mod footer;
pub mod geometry;
pub mod grids;
pub mod how_to_play;
pub mod reading;
