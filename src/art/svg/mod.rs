//! SVG files. The author's are shown as a browser would: as `vectors` where those are faithful, or else as `pixels`.

mod effort;
mod file;
mod nesting;
mod pixels;
mod plain;
mod text;
mod vectors;

pub use file::{SvgFile, encoding_doubt, live_text_warning};
pub use nesting::on_deep_stack;
pub use plain::{drawing, fitted};
