//! The `bold` front: one huge word, in a window of a maze that runs to the edges.

use super::backdrop::Field;
use super::badges;
use super::designer::Designer;
use super::headline::Headline;
use super::lettering::{Finish, label, one_line_if_near, stack};
use crate::basics::color::Color;
use crate::basics::geom::{Rect, point, size};
use crate::diagnostic::Result;
use crate::frame::Frame;

const COLUMNS: f32 = 22.0;
/// The maze beside the window is about so many cells thick.
const BORDER: f32 = 2.0;
/// These are in points on a Letter cover.
const SEAL: f32 = 138.0;
const GAP: f32 = 14.0;

pub fn front(designer: &Designer, frame: &mut Frame) -> Result<()> {
    let (plan, colors, scale) = (designer.styles.plan, designer.colors, designer.scale);
    let (panel, stage, gap) = (designer.panels.front, designer.stage(), GAP * scale);
    let field = Field::new(designer.panels.front_to_edges(), panel, COLUMNS);
    let air = 0.7 * field.cell;
    let widest = field.window(panel.inset(((BORDER + 0.5) * field.cell).max(designer.margin))).inset(air);
    let width = widest.width.min(stage.width);

    let author_style = designer.strong(23.0).colored(Color::WHITE);
    let author =
        label(plan.author.as_deref(), author_style, designer.deep(), size(width, 0.1 * stage.height));
    let has_badges = !designer.cover.badges.is_empty();
    let seal = if has_badges { SEAL * scale } else { 0.0 };
    let tag = badges::volume(designer, 25.0, size(width, 0.1 * stage.height));
    let top = (stage.y + tag.size.height / 2.0 + 0.6 * field.cell).max(panel.y + BORDER * field.cell);
    let floor = stage.bottom() - author.size.height - (0.8 * seal + gap).max(3.0 * field.cell);
    let room = floor - top - 2.0 * air - 0.5 * tag.size.height;

    let tagline = designer
        .tagline()
        .map(|text| one_line_if_near(&text, designer.strong(29.0), size(width, 0.2 * room)));
    let tagline = tagline.unwrap_or_default();
    let finish = Finish { gain: designer.poster.gain, ..Finish::default() };
    let headline = Headline {
        poster: &designer.poster,
        big_color: colors.accent,
        color: colors.text,
        finish,
        others: 0.85,
        largest: 400.0,
    };
    let title = headline
        .title(designer, size(width, (room - tagline.size.height - gap - field.cell / 2.0).max(1.0)))?;
    let words = stack([title, tagline], gap)
        .within(size(width, room), "the front cover", || plan.at_longest_title())?;
    let author = author.within(stage.size(), "the front cover", || plan.at("author"))?;

    // The tag and the seals each reach a little way into the window.
    let (above, below) = (0.3 * tag.size.height, 0.12 * seal);
    let needed = size(words.size.width + air, words.size.height + air + above + below);
    let middle = top + needed.height / 2.0 + 0.4 * (floor - top - needed.height);
    let window = field.window(Rect::centered(point(panel.center().x, middle), needed));
    field.draw(designer, frame, window, designer.tone(0.36), Some(colors.accent));
    words.put_centered(frame, window.center() + point(0.0, (above - below) / 2.0));
    let tag_middle = window.y.max(stage.y + tag.size.height / 2.0);
    tag.put_centered(frame, point(panel.center().x, tag_middle));
    let byline = stage.bottom() - author.size.height / 2.0;
    let row = (window.bottom() + 0.36 * seal).min(stage.bottom() - author.size.height - 0.54 * seal);
    author.put_centered(frame, point(panel.center().x, byline));
    badges::seals(designer, frame, badges::in_a_row(designer, point(panel.center().x, row), seal))
}
