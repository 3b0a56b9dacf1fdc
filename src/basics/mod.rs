//! What every stage builds on: geometry, colour, pixels, seeded randomness, files and limits.
//!
//! Nothing here knows of mazes or books.

pub mod bitmap;
pub mod choice;
pub mod color;
pub mod files;
pub mod geom;
pub mod limits;
pub mod memo;
pub mod number;
pub mod random;
pub mod sets;
pub mod text_file;
