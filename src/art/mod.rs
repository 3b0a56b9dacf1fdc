//! Artwork from files, or built in: drawings, stencils, photographs and PDF pages.

pub mod emoji;
mod foreign;
mod letters;
pub mod library;
mod line_art;
mod raster;
mod stencil;
mod svg;

pub use foreign::{ForeignFile, inherited};
pub use letters::smooth_letters;
pub use line_art::{line_art_from_file, line_art_from_stencil};
pub use raster::photograph;
pub use stencil::{stencil_from_file, stencil_from_letters, stencil_from_line_art, stencil_from_svg};
pub use svg::picture;

macro_rules! shapes {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../../assets/shapes/", $name, ".svg")))),+] };
}

macro_rules! pairs {
    ($($start:literal $finish:literal),+) => { [$(($start, [pairs!(@ $start), pairs!(@ $finish)])),+] };
    (@ $name:literal) => { include_str!(concat!("../../assets/pictures/", $name, ".svg")) };
}

/// Masks by name. Mazes depend on them, so a released shape is never redrawn.
pub const SHAPES: [(&str, &str); 18] = shapes!(
    "heart" "star" "circle" "diamond" "moon" "cat" "fish" "butterfly" "rabbit" "dinosaur" "rocket" "tree" "house"
    "apple" "pumpkin" "snowman" "ghost" "egg"
);

/// Start and finish pictures, by the name of the first.
pub const PICTURE_PAIRS: [(&str, [&str; 2]); 8] = pairs!(
    "mouse" "cheese", "rocket" "planet", "bee" "flower", "rabbit" "carrot", "dog" "bone", "ship" "treasure",
    "car" "house", "frog" "pond"
);

macro_rules! pictures {
    ($($name:literal)+) => { [$(($name, pairs!(@ $name))),+] };
}

/// Line drawings by name: those of the pairs, and what the themes need and no emoji shows. Like a shape, none is redrawn.
pub const PICTURES: [(&str, &str); 34] = pictures!(
    "mouse" "cheese" "rocket" "planet" "bee" "flower" "rabbit" "carrot" "dog" "bone" "ship" "treasure" "car" "house"
    "frog" "pond" "santa" "stocking" "bauble" "gingerbread-man" "mitten" "easter-egg" "witch-hat" "cauldron" "barn"
    "starfish" "triceratops" "stegosaurus" "pterodactyl" "ankylosaurus" "plesiosaur" "baby-dinosaur"
    "dinosaur-footprint" "space-rocket"
);
