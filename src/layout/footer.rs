//! The author's line at the foot of every page.

use super::styles::StyleSheet;
use super::text::{Align, Block};
use crate::geom::size;

const GAP: f32 = 3.0;
/// It shrinks before it takes more lines than this.
const LINES: f32 = 2.0;

pub fn footer(styles: StyleSheet, width: f32) -> Block {
    let Some(text) = &styles.plan.footer else { return Block::default() };
    let style = styles.small().scaled(0.85 * styles.scale_for(size(width, width)));
    let words = style.fitted(text, size(width, LINES * style.leading()), Align::Center);
    Block::column([Block::gap(GAP), words], Align::Center)
}
