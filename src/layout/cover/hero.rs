//! The `hero` front: a big character before a round maze, under a title in fat outlined letters.

use super::backdrop::{draw_maze, rays};
use super::badges;
use super::characters::{companions, leader, own_maze};
use super::designer::Designer;
use super::headline::Headline;
use super::lettering::{Finish, label, row_or_stack, stack};

use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Size, point, size};
use crate::diagnostic::Result;
use crate::frame::Frame;
use crate::grid::{Dimensions, Tiling};

use crate::layout::text::Block;
use crate::maze::{DoorRule, Maze};

const ROUTE_ON_RED: Color = Color::Rgb([0.1, 0.55, 0.85]);
const RINGS: u32 = 7;
/// A cover is wide from this many times its height.
const WIDE: f32 = 1.15;
/// In points on a Letter cover.
const GAP: f32 = 9.0;
const LEAST_SEAL: f32 = 115.0;
/// The title's share of the height.
const TITLE_SHARE: f32 = 0.32;
/// These are shares of the round maze's diameter.
const HERO: f32 = 0.8;
const COMPANION: f32 = 0.37;
const SEAL: f32 = 0.31;
/// Outlined letters, in colours that show within the outline.
pub fn headline<'a>(designer: &'a Designer) -> Headline<'a> {
    let colors = designer.colors;
    let (outline, color) = (designer.ink_on(colors.text), colors.text);
    let big_color = if colors.accent.shows_on(outline) { colors.accent } else { color };
    let finish = Finish { gain: designer.poster.gain, outline: Some((outline, 0.065)), shadow: 0.05 };
    Headline { poster: &designer.poster, big_color, color, finish, others: 0.62, largest: 230.0 }
}

pub fn front(designer: &Designer, frame: &mut Frame) -> Result<()> {
    let (stage, gap) = (designer.stage(), GAP * designer.scale);
    // On a wide cover the words stand beside the hero.
    let is_wide = stage.width > WIDE * stage.height;
    let column = if is_wide { Rect { width: 0.43 * stage.width, ..stage } } else { stage };
    let title_share = if is_wide { 0.55 } else { TITLE_SHARE };
    let [head, foot] = words(designer, column.size(), title_share, 2)?;
    let (scene, head_top) = if is_wide {
        let spare = stage.height - head.size.height - foot.size.height;
        (stage.inset_sides(column.width + gap, 0.0, 0.0, 0.0), stage.y + 0.45 * spare)
    } else {
        (stage.inset_sides(0.0, head.size.height + 1.5 * gap, 0.0, foot.size.height + gap), stage.y)
    };
    let floor = stage.bottom() - if is_wide { 0.0 } else { foot.size.height };
    self::scene(designer, frame, scene, floor)?;
    let (head_y, foot_y) = (head_top + head.size.height / 2.0, stage.bottom() - foot.size.height / 2.0);
    head.put_centered(frame, point(column.center().x, head_y));
    foot.put_centered(frame, point(column.center().x, foot_y));
    Ok(())
}

/// The title with its subtitle, and what stands at the foot. The first so many badges are left for `seals`.
pub fn words(designer: &Designer, room: Size, title_share: f32, seals: usize) -> Result<[Block; 2]> {
    let (plan, gap) = (designer.styles.plan, GAP * designer.scale);
    let part = |share: f32| size(room.width, share * room.height);
    let on_deep = |text: Option<&str>, points: f32, share: f32| {
        label(text, designer.strong(points).colored(Color::WHITE), designer.deep(), part(share))
    };
    let title = headline(designer).title(designer, part(title_share))?;
    let head = stack([title, on_deep(designer.tagline().as_deref(), 24.0, 0.12)], 1.5 * gap);
    let (volume, author) =
        (badges::volume(designer, 21.0, part(0.08)), on_deep(plan.author.as_deref(), 18.0, 0.08));
    let byline = row_or_stack([volume, author], gap, room.width);
    let foot = stack([badges::labels(designer, seals, 20.0, room.width)?, byline], gap);
    Ok([
        head.within(part(title_share + 0.15), "the front cover", || plan.at_longest_title())?,
        foot.within(part(0.3), "the front cover", || plan.at("author"))?,
    ])
}

/// The hero in the middle of `room`, with seals above and companions, who stand no lower than `floor`, below.
fn scene(designer: &Designer, frame: &mut Frame, room: Rect, floor: f32) -> Result<()> {
    let (center, diameter) = (room.center(), room.height.min(0.94 * room.width));
    rays(frame, designer.panels.front_to_edges(), center, designer.tone(0.17));
    match own_maze(designer, size(0.98 * diameter, 0.96 * diameter)) {
        Some(block) => block.put_centered(frame, center),
        None => {
            round_maze(designer, frame, center, diameter);
            leader(designer, HERO * diameter)?.put_centered(frame, center);
        }
    }
    let spread = room.width.min(1.5 * diameter) / 2.0;
    // Where there is height to spare, the others move out of the hero's way.
    let reach = (room.height / 2.0).min(0.64 * diameter);
    let foot = point(center.x, (center.y + 1.04 * reach).min(floor));
    companions(designer, frame, foot, spread, COMPANION * diameter);
    let seal = (SEAL * diameter).max(LEAST_SEAL * designer.scale);
    let corner = |side: f32| (center + point(side * (spread - 0.5 * seal), 0.52 * seal - reach), seal);
    badges::seals(designer, frame, [corner(1.0), corner(-1.0)])
}

fn round_maze(designer: &Designer, frame: &mut Frame, center: Point, diameter: f32) {
    let plan = designer.styles.plan;
    let (paper, dimensions) = (Color::Rgb([1.0, 0.97, 0.86]), Dimensions { columns: RINGS, rows: RINGS });
    frame.dots([center + point(0.006, 0.012) * diameter], diameter / 2.0, designer.deep());
    frame.dots([center], diameter / 2.0, paper);
    let key = plan.seed.bytes("cover").number(plan.volume.unwrap_or(0));
    if let Some(maze) = Maze::ornament(Tiling::Circle.grid(dimensions), dimensions, DoorRule::Center, key) {
        let place =
            maze.grid().bounds.fitted_into(Rect::centered(center, size(0.94 * diameter, 0.94 * diameter)));
        let wall = if designer.is_dark() { designer.colors.background } else { designer.deep() };
        let route = designer.signal().unwrap_or(ROUTE_ON_RED);
        draw_maze(frame, &maze, place, [wall, paper], Some(route));
    }
}
