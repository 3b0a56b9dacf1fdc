//! A photograph in a frame.

use std::sync::Arc;

use super::text::Block;
use crate::basics::color::Color;
use crate::basics::geom::{INCH, Size, size};
use crate::frame::{Content, Paint, Raster};

/// The white round it, as a share of its longer side.
const MOUNT: f32 = 0.035;
/// It is no larger than keeps it this sharp, unless it would then have less than this share of its room.
const SHARP_DPI: f32 = 300.0;
const LEAST_SHARE: f32 = 0.6;

/// As large as fits `room`, on a white mount with an `edge` of that weight.
pub fn framed(raster: &Arc<Raster>, room: Size, edge: Color, weight: f32) -> Block {
    let own = size(raster.width as f32, raster.height as f32);
    let mount = MOUNT * own.width.max(own.height);
    let whole = own.rect().inset(-mount).size();
    let largest = whole.scale_into(room.rect().inset(weight).size()).max(0.0);
    let scale = largest.min((INCH / SHARP_DPI).max(LEAST_SHARE * largest));
    let mut block =
        Block { size: size(scale * whole.width + weight, scale * whole.height + weight), ..Block::default() };
    let outer = block.size.rect().inset(weight / 2.0);
    block.frame.polygon(&outer.corners(), Paint::Fill(Color::WHITE));
    block.frame.polygon(&outer.corners(), Paint::line(edge, weight));
    block.frame.stretch(outer.inset(scale * mount), Content::Image(raster.clone()));
    block
}
