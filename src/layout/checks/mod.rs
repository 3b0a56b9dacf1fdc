//! Whether what was drawn can be used: cells and corridors that are wide enough, and labels in the book's language.

pub mod cells;
pub mod corridors;
pub mod crowding;
pub mod printed;
pub mod untranslated;
