//! The library's way in: a whole book, one maze, or only a maze's walls.
//!
//! These types hide the stages from a program that uses the crate, so their names are promised and the stages' are not.

pub mod book;
pub mod carving;
pub mod form_options;
pub mod single;
