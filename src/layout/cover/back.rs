//! The back: the title, the blurb, sample mazes and what the book holds. All else gives way to the blurb.

use super::designer::Designer;
use super::lettering::{Finish, one_line_if_near, rounded, stack};
use super::{backdrop, blurb, samples};
use crate::basics::geom::{Rect, Size, size};
use crate::diagnostic::Result;
use crate::frame::{Frame, Paint};
use crate::layout::text::{Align, Block, Type};
use crate::spec::book::Design;

/// The blurb shrinks by this much at a time, and to the second share of its size before the samples go.
const SHRINK: f32 = 0.94;
const COMFORTABLE: f32 = 0.7;
/// The samples take between these shares of the height.
const LEAST_SAMPLES: f32 = 0.22;
const MOST_SAMPLES: f32 = 0.42;
/// The strip of maze, as a share of the panel's height.
const FRIEZE: f32 = 0.1;
/// In points on a Letter cover.
const LARGEST_BODY: f32 = 20.0;
const ABOVE_BARCODE: f32 = 12.0;

pub fn draw(designer: &Designer, frame: &mut Frame) -> Result<()> {
    let back = designer.panels.back;
    let margin = designer.margin.max(0.09 * back.width.min(back.height));
    let floor =
        designer.panels.barcode.map_or(margin, |zone| back.bottom() - zone.y + ABOVE_BARCODE).max(margin);
    let area = back.inset_sides(margin, margin, margin, floor);
    if designer.cover.art.as_ref().is_some_and(|art| art.is_wrap) {
        return on_panel(designer, frame, area);
    }
    let below_frieze = area.inset_sides(0.0, (FRIEZE * back.height - 0.4 * margin).max(0.0), 0.0, 0.0);
    if designer.cover.design != Design::Frame
        && let Some(block) = with_samples(designer, below_frieze.size())
    {
        backdrop::frieze(designer, frame, FRIEZE * back.height);
        block.put_centered(frame, below_frieze.center());
        return Ok(());
    }
    let block = with_samples(designer, area.size()).or_else(|| without_samples(designer, area.size()));
    block.map_or_else(|| blurb_alone(designer, area.size()), Ok)?.put_centered(frame, area.center());
    Ok(())
}

/// On the author's art there is only the blurb, on a panel that is no larger than it needs.
fn on_panel(designer: &Designer, frame: &mut Frame, area: Rect) -> Result<()> {
    if designer.cover.blurb.is_some() {
        let padding = 0.05 * area.width;
        let words = blurb_alone(designer, area.inset(padding).size())?;
        let panel = Rect::centered(area.center(), words.size).inset(-padding);
        rounded(frame, panel, padding, Paint::Fill(designer.colors.background));
        words.put_centered(frame, area.center());
    }
    Ok(())
}

fn body<'a>(designer: &Designer<'a>) -> Type<'a> {
    let usual = designer.styled(designer.styles.body(), 1.55);
    // A small book is held no nearer than a large one.
    Type { size: usual.size.min(LARGEST_BODY * designer.scale).max(designer.styles.body().size), ..usual }
}

/// The blurb at the largest size, down to `least`, at which it fits `room`.
fn blurb_within(designer: &Designer, text: &str, room: Size, least: f32) -> Option<Block> {
    let mut style = Type { least, ..body(designer) };
    loop {
        let block = blurb::set(text, style, designer.colors.accent, room.width);
        if block.size.height <= room.height && block.size.width <= room.width {
            return Some(block);
        } else if style.size <= least {
            return None;
        }
        style = style.scaled(SHRINK);
    }
}

fn heading(designer: &Designer, room: Size) -> Block {
    let (plan, poster) = (designer.styles.plan, &designer.poster);
    let style = designer.sized(&poster.face, if poster.has_capitals { 46.0 } else { 40.0 });
    let title = one_line_if_near(&plan.title, style, size(room.width, 0.17 * room.height));
    Finish { gain: poster.gain, ..Finish::default() }.apply(title)
}

fn promise(designer: &Designer, room: Size) -> Block {
    let style = designer.styled(designer.styles.subtitle(), 1.25).colored(designer.colors.accent);
    let to_color =
        designer.styles.plan.puzzles.iter().filter(|puzzle| puzzle.decor.coloring.is_some()).count();
    let coloring = (to_color > 1).then(|| designer.styles.labels.numbered("coloring_count", to_color));
    let parts = designer.volume().into_iter().chain([designer.promise()]).chain(coloring);
    let parts: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
    style.fitted(&parts.join(" · "), size(room.width, 0.075 * room.height), Align::Center)
}

fn with_samples(designer: &Designer, room: Size) -> Option<Block> {
    let (heading, promise, gap) = (heading(designer, room), promise(designer, room), 0.035 * room.height);
    let left = room.height - heading.size.height - promise.size.height - 3.0 * gap;
    let (style, text) = (body(designer), designer.cover.blurb.as_deref().unwrap_or_default());
    let for_blurb = size(0.92 * room.width, left - LEAST_SAMPLES * room.height);
    let blurb = blurb_within(designer, text, for_blurb, style.scaled(COMFORTABLE).size)?;
    let cards = samples::cards(
        designer,
        size(room.width, (left - blurb.size.height).min(MOST_SAMPLES * room.height)),
    );
    Some(stack([heading, blurb, cards, promise], gap))
}

fn without_samples(designer: &Designer, room: Size) -> Option<Block> {
    let (heading, gap) = (heading(designer, room), 0.035 * room.height);
    let for_blurb = size(room.width, room.height - heading.size.height - gap);
    let blurb = blurb_within(designer, designer.cover.blurb.as_deref()?, for_blurb, body(designer).least)?;
    Some(stack([heading, blurb], gap))
}

fn blurb_alone(designer: &Designer, room: Size) -> Result<Block> {
    let Some(text) = designer.cover.blurb.as_deref() else { return Ok(Block::default()) };
    let least = body(designer).least;
    blurb_within(designer, text, room, least).ok_or_else(|| {
        let smallest = Type { size: least, ..body(designer) };
        let fits = |&end: &usize| {
            blurb::set(&text[..end], smallest, smallest.color, room.width).size.height <= room.height
        };
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
        let excess =
            (ends.len() + 1 - ends.partition_point(fits).max(1)).next_multiple_of(10).min(ends.len());
        error!(
            "blurb-too-long",
            "the blurb does not fit the back cover, even at {least} pt",
            "cut about {excess} of its {characters} characters, or use a larger page",
            least,
            excess,
            characters = ends.len()
        )
        .at(designer.styles.plan.at("cover.blurb"))
    })
}
