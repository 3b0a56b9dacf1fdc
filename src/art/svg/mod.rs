//! SVG files. The author's are shown as a browser would: as `vectors` where those are faithful, or else as `pixels`.

mod effort;
mod file;
mod pixels;
mod plain;
mod vectors;

pub use file::SvgFile;
pub use plain::{drawing, fitted};
