//! Artwork from files, or built in: drawings, stencils, photographs and PDF pages.
//!
//! Each reader turns a file's bytes into a `Frame` to print or a stencil to fill, within the limits of `basics/limits.rs`.
//! `library` finds the built-in pictures by name, and `scenery` gives them in colour. Nothing here knows of books or mazes.

mod cut_out;
pub mod emoji;
mod face;
mod fine_lines;
mod foreground;
mod foreign;
pub mod illustration;
mod jpeg;
mod letters;
pub mod library;
mod line_art;
mod mask;
mod other_formats;
mod photograph;
mod portrait;
mod profile;
mod raster;
mod redrawn;
pub mod scenery;
mod stencil;
mod subject;
mod svg;
mod syllables;
mod tones;
mod uncolor;

pub use foreign::{ColorModel, Findings, ForeignFile, Needs};
pub use letters::{can_be_mask, smooth_letters, stencil_from_letters, whole_letters};
pub use line_art::{
    line_art_from_built_in, line_art_from_emoji, line_art_from_file, line_art_from_illustration,
    line_art_from_stencil,
};
pub use mask::stencil_from_file;
pub use photograph::{is_photograph, photograph, snapshot};
pub use portrait::{Aspects, portrait_from_file, portrait_from_shapes};
pub use redrawn::drawing_in;
pub use stencil::{stencil_from_line_art, stencil_from_svg};
pub use svg::{encoding_doubt, live_text_warning};

/// Curves and outlines are exact enough for a picture of so many pixels.
const FINEST: f32 = 3000.0;

macro_rules! shapes {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../../assets/shapes/", $name, ".svg")))),+] };
}

macro_rules! pictures {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../../assets/pictures/", $name, ".svg")))),+] };
}

/// Masks by name. Mazes depend on them, so a released shape is never redrawn.
pub const SHAPES: [(&str, &str); 18] = shapes!(
    "heart" "star" "circle" "diamond" "moon" "cat" "fish" "butterfly" "rabbit" "dinosaur" "rocket" "tree" "house"
    "apple" "pumpkin" "snowman" "ghost" "egg"
);

/// Start and finish pictures. A pair goes by the name of its first.
pub const PAIRS: [[&str; 2]; 8] = [
    ["mouse", "cheese"],
    ["rocket", "planet"],
    ["bee", "flower"],
    ["rabbit", "carrot"],
    ["dog", "bone"],
    ["ship", "treasure"],
    ["car", "house"],
    ["frog", "pond"],
];

/// Line drawings by name: those of the pairs, and what the themes need and no emoji shows. Like a shape, none is redrawn.
pub const PICTURES: [(&str, &str); 85] = pictures!(
    "mouse" "cheese" "rocket" "planet" "bee" "flower" "rabbit" "carrot" "dog" "bone" "ship" "treasure" "car"
    "house" "frog" "pond" "santa" "stocking" "bauble" "gingerbread-man" "mitten" "easter-egg" "witch-hat"
    "cauldron" "barn" "starfish" "triceratops" "stegosaurus" "pterodactyl" "ankylosaurus" "plesiosaur"
    "baby-dinosaur" "dinosaur-footprint" "space-rocket" "tyrannosaurus" "fir-tree" "carved-pumpkin"
    "hot-air-balloon" "submarine" "double-decker" "toy-car" "toy-train" "toy-truck" "toy-boat" "airship"
    "camper" "smiling-sun" "saturn" "alien-ship" "goldfish" "little-whale" "little-octopus"
    "fairy-castle" "fiery-comet" "friendly-ghost" "gift-box" "little-alien" "little-astronaut"
    "little-elephant" "little-jellyfish" "little-monster" "magic-potion" "royal-crown" "sleepy-moon"
    "smoking-volcano" "space-capsule" "space-shuttle" "spooky-house" "toadstool" "toy-robot" "snow-globe" "cocoa-mug"
    "woolly-sheep" "little-pig" "little-cow" "big-strawberry" "apple-tree" "little-turtle" "little-dolphin"
    "scallop-shell" "big-tulip" "little-bat" "little-hen" "knight-shield" "little-mouse"
);
