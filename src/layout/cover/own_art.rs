//! The author's own picture, and outlined words that leave most of it clear.

use super::designer::Designer;
use super::headline::Headline;
use super::lettering::{Finish, one_line_if_near, row_or_stack, stack};
use super::{badges, hero};
use crate::basics::geom::{Rect, inches, point, size};
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{Content, Frame, Raster};
use crate::layout::text::Block;
use crate::plan::OwnArt;
use crate::spec::book::{Design, TextPlace};

const TITLE_SHARE: f32 = 0.23;
/// A wrap that loses more than this share of a side was made for some other sheet.
const MOST_CROPPED: f32 = 0.04;
/// Detail is measured at so many places along each side of an area.
const PROBES: usize = 48;
/// A title belongs at the top, unless that is this many times as busy as the bottom.
const TOP_PREFERENCE: f32 = 1.5;

/// Where the picture lies. A wrap keeps its shape, and may run off the sheet.
fn area_of(designer: &Designer, art: &OwnArt) -> Rect {
    let whole = designer.panels.whole;
    if !art.is_wrap {
        return designer.panels.front_to_edges();
    }
    let (width, height) = (art.raster.width as f32, art.raster.height as f32);
    let scale = (whole.width / width).max(whole.height / height);
    Rect::centered(whole.center(), size(scale * width, scale * height))
}

pub fn picture(designer: &Designer, frame: &mut Frame, art: &OwnArt, remarks: &mut Vec<Diagnostic>) {
    let (area, whole) = (area_of(designer, art), designer.panels.whole);
    frame.stretch(area, Content::Image(art.raster.clone()));
    let cropped = 1.0 - (whole.width / area.width).min(whole.height / area.height);
    if art.is_wrap && cropped > MOST_CROPPED {
        let [across, down] = [whole.width, whole.height].map(|side| (300.0 * inches(side)).ceil());
        remarks.push(
            warning!(
                "wrap-cropped",
                "the wrap has another shape than the cover, so {percent:.0}% of it is cut off",
                "make it {size}, which is {across} x {down} pixels",
                percent = 100.0 * cropped,
                size = whole.size().in_inches(),
                across,
                down
            )
            .at(designer.styles.plan.at("cover.wrap")),
        );
    }
}

/// An outline keeps words apart from whatever lies behind them.
pub fn outlined(designer: &Designer, block: Block) -> Block {
    Finish { outline: Some((designer.ink_on(designer.colors.text), 0.11)), ..Finish::default() }.apply(block)
}

pub fn words(designer: &Designer, frame: &mut Frame, art: &OwnArt) -> Result<()> {
    let (plan, stage, gap) = (designer.styles.plan, designer.stage(), 9.0 * designer.scale);
    let part = |share: f32| size(0.96 * stage.width, share * stage.height);
    let line = |text: &str, points: f32| {
        outlined(designer, one_line_if_near(text, designer.strong(points), part(0.08)))
    };
    let mut blocks = Vec::new();
    if art.has_words {
        let usual = hero::headline(designer);
        let finish = Finish {
            outline: usual.finish.outline.map(|(color, _)| (color, 0.04)),
            shadow: 0.025,
            ..usual.finish
        };
        let headline = match designer.cover.design {
            Design::Frame => Headline { finish, big_color: usual.color, others: 1.0, largest: 96.0, ..usual },
            Design::Hero => usual,
            _ => Headline { finish, ..usual },
        };
        blocks.push(headline.title(designer, part(TITLE_SHARE))?);
        blocks.extend(plan.subtitle.as_deref().map(|text| line(text, 24.0)));
        blocks.extend(plan.author.as_deref().map(|text| line(text, 19.0)));
    }
    let volume = if art.has_words { badges::volume(designer, 18.0, part(0.06)) } else { Block::default() };
    blocks.push(row_or_stack([volume, badges::labels(designer, 0, 18.0, stage.width)?], gap, stage.width));
    let words = stack(blocks, gap).within(part(0.95), "the front cover", || plan.at_longest_title())?;

    let at = |share: f32| {
        let y = stage.y + gap + share * (stage.height - 2.0 * gap - words.size.height);
        Rect { y, height: words.size.height, ..stage }
    };
    let detail = |share: f32| detail(&art.raster, area_of(designer, art), at(share));
    let share = match art.text_place {
        Some(TextPlace::Middle) => 0.5,
        Some(TextPlace::Bottom) => 1.0,
        None if detail(0.0) > TOP_PREFERENCE * detail(1.0) => 1.0,
        Some(TextPlace::Top) | None => 0.0,
    };
    let center = at(share).center();
    words.put_centered(frame, center);
    Ok(())
}

/// How much the colour changes from left to right within `band`, where the picture fills `area`. A sky changes
/// only from top to bottom, so it counts as empty.
fn detail(raster: &Raster, area: Rect, band: Rect) -> f32 {
    let color = |across: usize, down: usize| {
        let step = point(band.width * across as f32, band.height * down as f32) * (1.0 / PROBES as f32);
        let at = band.origin() + step - area.origin();
        let x = ((at.x / area.width * raster.width as f32) as usize).min(raster.width as usize - 1);
        let y = ((at.y / area.height * raster.height as f32) as usize).min(raster.height as usize - 1);
        &raster.rgb[3 * (y * raster.width as usize + x)..][..3]
    };
    let change = |probe: usize| -> f32 {
        let (across, down) = (probe % PROBES, probe / PROBES);
        color(across, down).iter().zip(color(across + 1, down)).map(|(a, b)| f32::from(a.abs_diff(*b))).sum()
    };
    (0..PROBES * PROBES).map(change).sum()
}
