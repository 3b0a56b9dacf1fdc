//! A book's leading characters, on the title page, the bookplate and the certificate.

use crate::basics::geom::Size;
use crate::layout::puzzle::door_marks::printable;
use crate::layout::styles::StyleSheet;
use crate::layout::text::Block;

/// The first hero stands in the middle, and the next two beside it at this share of its size.
pub const COMPANION: f32 = 0.58;

/// Side by side, in the ink of the pages.
pub fn row(styles: StyleSheet, room: Size) -> Block {
    let side = room.height.min(room.width / (1.3 + 2.0 * COMPANION));
    let drawn = |(place, share): (usize, f32)| {
        styles.plan.heroes.get(place).map(|hero| printable(styles, &hero.picture, share * side))
    };
    Block::row([(1, COMPANION), (0, 1.0), (2, COMPANION)].into_iter().filter_map(drawn), 0.1 * side)
}
