//! Finished pages rearranged on sheets, for a booklet or a poster.

pub mod booklet;
pub mod poster;
