//! Each kind of page, drawn with its live area's top left corner at the origin.

pub mod decorated;
pub mod display;
pub mod grids;
pub mod reading;
