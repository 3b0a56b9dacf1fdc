//! The front of a book for one child: their photograph in a frame, under the title and among the book's characters.

use super::backdrop::rays;
use super::characters::companions;
use super::designer::Designer;
use super::hero;
use crate::basics::geom::{Rect, point};
use crate::diagnostic::Result;
use crate::frame::Frame;
use crate::layout::scene::{self, Edge, Tableau};
use crate::layout::snapshot;
use crate::plan::OwnArt;

/// The title's share of the height, and the photograph's of the width.
const TITLE_SHARE: f32 = 0.24;
const PHOTOGRAPH_SHARE: f32 = 0.74;
/// A character's size, as a share of the cover's shorter side.
const CHARACTER: f32 = 0.25;
/// In points on a Letter cover.
const GAP: f32 = 16.0;
const EDGE: f32 = 4.0;

pub fn front(designer: &Designer, frame: &mut Frame, art: &OwnArt) -> Result<()> {
    let (stage, gap) = (designer.stage(), GAP * designer.scale);
    let [head, foot] = hero::words(designer, stage.size(), TITLE_SHARE, 0)?;
    let (aside, character) =
        ((1.0 - PHOTOGRAPH_SHARE) / 2.0 * stage.width, CHARACTER * stage.width.min(stage.height));
    let room =
        stage.inset_sides(aside, head.size.height + gap, aside, foot.size.height + gap + character / 2.0);
    let photograph =
        snapshot::framed(&art.raster, room.size(), designer.colors.accent, EDGE * designer.scale);
    let centers =
        [stage.y + head.size.height / 2.0, room.center().y, stage.bottom() - foot.size.height / 2.0];
    let parts = [head, photograph, foot].into_iter().zip(centers.map(|y| point(stage.center().x, y)));
    let parts: Vec<_> = parts.collect();
    let taken: Vec<Rect> = parts.iter().map(|(block, center)| Rect::centered(*center, block.size)).collect();
    let ground = designer.panels.front_to_edges();
    match designer.cover.cast.scenes.iter().flatten().next() {
        Some(visit) => {
            let key = designer.styles.plan.seed.bytes("keepsake");
            let least_line = designer.styles.weight(0.0);
            let tableau =
                Tableau { visit, has_color: true, key, ground, edge: Edge::Bleed, safe: stage, least_line };
            frame.items.extend(scene::backdrop(&tableau, &taken).items);
        }
        None => rays(frame, ground, room.center(), designer.tone(0.17)),
    }
    // They stand at its lower corners, well below any face.
    let floor = point(stage.center().x, (taken[1].bottom() + 0.6 * character).min(taken[2].y));
    parts.into_iter().for_each(|(block, center)| block.put_centered(frame, center));
    companions(designer, frame, floor, stage.width / 2.0, character);
    Ok(())
}
