//! What a shop's page shows of a book: its front, its spine, and a choice of its pages.

use std::sync::Arc;

use super::designer::{Poster, SIGNAL_RED, promise};
use super::lettering::{Finish, as_shapes, one_line_if_near};
use super::sheet::cut_out;
use super::variety::most_varied;
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Size, point, size};
use crate::frame::{Content, Frame, Page, Paint};
use crate::layout::styles::StyleSheet;
use crate::layout::text::Type;
use crate::layout::{Typeset, route_in_place};
use crate::maze::Maze;
use crate::plan::Plan;

/// The board that the pages are laid out on. These are in points.
const BOARD: Size = size(720.0, 720.0);
const MARGIN: f32 = 22.0;
const GAP: f32 = 14.0;
const HEADING: f32 = 92.0;
const MOST_PAGES: usize = 6;

pub struct Showpieces {
    pub front: Page,
    /// There is none without a cover, or if the book has no spine.
    pub spine: Option<Page>,
    /// The most varied pages of puzzles, the first one solved.
    pub samples: Vec<Page>,
    /// Those, and a page of answers, on one square.
    pub board: Page,
    pub background: Color,
}

pub fn showpieces(plan: &Plan, mazes: &[Arc<Maze>], typeset: &Typeset) -> Showpieces {
    let (pages, spots) = (&typeset.interior.pages, &typeset.puzzles);
    let is_new =
        |index: usize, chosen: &[usize]| chosen.iter().all(|&other| spots[other].page != spots[index].page);
    let chosen = most_varied(plan, MOST_PAGES, is_new);
    let mut samples: Vec<Page> = chosen.iter().map(|&index| trimmed(&pages[spots[index].page])).collect();
    if let (Some(&index), Some(first)) = (chosen.first(), samples.first_mut()) {
        let route = route_in_place(plan, &mazes[index], index, &spots[index], SIGNAL_RED);
        first.frame.append(route, (pages[spots[index].page].trim.origin() * -1.0).translation());
    }
    let answer_pages = typeset.key.as_ref().map_or(pages, |key| &key.pages);
    let answers =
        typeset.answers.get(typeset.answers.len() / 2).map(|spot| trimmed(&answer_pages[spot.page]));
    let puzzles = samples.iter().take(MOST_PAGES - usize::from(answers.is_some()));
    let shown: Vec<&Page> = puzzles.chain(&answers).collect();

    let background = plan.cover.as_ref().map_or(plan.layout.colors.cover_background, |cover| {
        cover.colors.background.in_space(cover.colors.is_cmyk)
    });
    let (front, spine) = match &typeset.cover {
        Some(cover) => {
            let (sheet, panels) = (cover.as_printed(), cover.panels);
            let front = panels.front.inset_sides(panels.spine.right() - panels.front.x, 0.0, 0.0, 0.0);
            (cut_out(&sheet, front), (panels.spine.width > 1.0).then(|| cut_out(&sheet, panels.spine)))
        }
        None => (trimmed(pages.iter().find(|page| is_drawn(page)).unwrap_or(&pages[0])), None),
    };
    Showpieces { board: board(plan, &shown, background), front, spine, samples, background }
}

/// Neither blank nor taken from the author's PDF.
fn is_drawn(page: &Page) -> bool {
    page.frame.items.iter().any(|item| matches!(item.content, Content::Shape(..)))
}

fn trimmed(page: &Page) -> Page {
    Page::untrimmed(
        page.trim.size(),
        page.frame.clone().transformed((page.trim.origin() * -1.0).translation()),
    )
}

fn board(plan: &Plan, pages: &[&Page], background: Color) -> Page {
    let (styles, trim, mut frame) =
        (StyleSheet { plan, labels: &plan.wording() }, plan.stock.trim, Frame::default());
    frame.polygon(&BOARD.rect().corners(), Paint::Fill(background));
    let room = BOARD.rect().inset(MARGIN).inset_sides(0.0, HEADING, 0.0, 0.0).inset(-GAP / 2.0);
    let scale_with = |across: usize| {
        let slot = size(room.width / across as f32, room.height / pages.len().div_ceil(across) as f32);
        trim.scale_into(slot.rect().inset(GAP / 2.0).size())
    };
    let across = (1..=pages.len()).max_by(|&a, &b| scale_with(a).total_cmp(&scale_with(b))).unwrap_or(1);
    let (scale, rows) = (scale_with(across), pages.len().div_ceil(across));
    let step = point(scale * trim.width + GAP, scale * trim.height + GAP);
    for (row, pages) in pages.chunks(across).enumerate() {
        for (column, page) in pages.iter().enumerate() {
            let from_middle = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
            let offset = point(step.x * from_middle(column, pages.len()), step.y * from_middle(row, rows));
            let place = trim.rect().scaled_onto(scale, room.center() + offset);
            let sheet = trim.rect().transformed(place);
            let shadow = Rect { x: sheet.x + 1.5, y: sheet.y + 2.5, ..sheet }.inset(-0.5);
            frame.polygon(&shadow.corners(), Paint::Fill(background.toward(Color::BLACK, 0.45)));
            frame.polygon(&sheet.corners(), Paint::Fill(Color::WHITE));
            frame.append(as_shapes(&page.frame), place);
        }
    }

    let words =
        Some(promise(styles)).filter(|_| plan.puzzles.len() > 1).unwrap_or_else(|| plan.title.clone());
    let poster = Poster::condensed(styles, &words);
    let style = Type { face: &poster.face, size: 58.0, least: 8.0, color: background.contrast() };
    let heading = one_line_if_near(&poster.cased(&words), style, size(room.width - 2.0 * GAP, HEADING));
    let above = room.center().y - rows as f32 * step.y / 2.0;
    let heading = Finish { gain: poster.gain, ..Finish::default() }.apply(heading);
    heading.put_centered(&mut frame, point(room.center().x, 0.53 * above));
    Page::untrimmed(BOARD, frame)
}
