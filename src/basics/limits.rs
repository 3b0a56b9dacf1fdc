//! What is refused at once, before any memory is spent on it.

use super::geom::{INCH, MM};

pub const SPEC_BYTES: u64 = 1_000_000;
pub const MAZES: u64 = 10_000;
pub const PAGES_IN_CLASS: usize = 40_000;
pub const CELLS_IN_MAZE: u64 = 1_000_000;
pub const CELLS_IN_BOOK: u64 = 200_000_000;
/// A drawing or a smooth outline is worked out in pixels, many to a corridor.
pub const CORRIDORS_ALONG_MOTIF: f32 = 160.0;
pub const PIXELS_ALONG_SMOOTH_MASK: f32 = 20_000.0;
pub const PAGE_SIDE: f32 = 200.0 * INCH;
pub const PRINTED_CELL: f32 = MM;
pub const IMAGE_PIXELS: u64 = 50_000_000;
/// Elements of an SVG that lie in, or are drawn with, each other. A browser gives no larger stack on request.
pub const SVG_DEPTH: usize = if cfg!(target_family = "wasm") { 128 } else { 1024 };
/// Any font, picture or PDF that a spec names.
pub const ASSET_BYTES: u64 = 500_000_000;
pub const TEXT_CHARACTERS: usize = 2000;
/// The easiest and the hardest level that can be asked for.
pub const LEVELS: [f64; 2] = [1.0, 13.0];
/// A rule multiplies a maze's states, and a logic maze is searched whole for each small change.
pub const CELLS_UNDER_RULE: u64 = 10_000;
pub const CELLS_IN_LOGIC_MAZE: u64 = 400;
pub const SYMBOLS_IN_TRAIL: usize = 200;
/// The largest number in a trail or a sum.
pub const NUMBER_IN_LESSON: u64 = 1_000_000;
/// A spreadsheet's file, and what it unpacks to.
pub const SPREADSHEET_BYTES: u64 = 20_000_000;
/// In the rectangles round all that its sheets hold.
pub const SPREADSHEET_CELLS: u64 = 3_000_000;

/// Finer roads would leave no room for scenery, and take long to wind.
pub const ROADS_ALONG_SCENE: u32 = 80;
/// The same for terraces, contours and portraits.
pub const CORRIDORS_ALONG_SHOWPIECE: u32 = 300;
