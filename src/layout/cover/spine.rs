//! The spine, which reads from top to bottom.

use super::designer::Designer;
use super::lettering::{Finish, tight};
use crate::basics::geom::{INCH, Point, Transform};
use crate::diagnostic::Diagnostic;
use crate::frame::{ASCENT, DESCENT, Frame};
use crate::layout::text::{Block, Type};

const LARGEST: f32 = 30.0;
const SIZE_STEP: f32 = 0.5;
/// Words keep at least this far from the head and the foot.
const END_MARGIN: f32 = 0.6 * INCH;

pub fn draw(designer: &Designer, frame: &mut Frame, remarks: &mut Vec<Diagnostic>) {
    let (plan, spine, art) = (designer.styles.plan, designer.panels.spine, designer.cover.art.as_ref());
    let (printer, wrap) = (&plan.stock.printer, art.filter(|art| art.is_wrap));
    let is_allowed = plan.stock.has_spine() && designer.inside.pages.len() >= printer.cover.spine_text_from;
    if !is_allowed || wrap.is_some_and(|wrap| !wrap.has_words) {
        return;
    }
    let thickness = spine.width - 2.0 * printer.cover.spine_clearance(spine.width);
    let (length, least) = (spine.height - 2.0 * designer.margin.max(END_MARGIN), printer.least_text);
    let outline = wrap.map(|_| (designer.ink_on(designer.colors.text), 0.08));
    let line = |size: f32, author: Option<&str>| {
        let title = Type { size, ..designer.sized(&designer.poster.face, 0.0) };
        let title = Finish { gain: designer.poster.gain / 2.0, outline, shadow: 0.0 }
            .apply(title.line(&designer.poster.cased(&plan.title)));
        let color = if wrap.is_some() { designer.colors.text } else { designer.colors.accent };
        let lesser = Type { size: (0.75 * size).max(least), color, ..designer.strong(0.0) };
        let lesser = |text: Option<&str>| {
            Finish { outline, ..Finish::default() }.apply(lesser.line(text.unwrap_or_default()))
        };
        // It is measured by its ink, since accents and some scripts reach beyond the line.
        tight(Block::row([title, lesser(designer.volume().as_deref()), lesser(author)], 2.0 * size))
    };
    let largest = (0.96 * thickness / (ASCENT + DESCENT)).min(LARGEST);
    let fits = |block: &Block| block.size.width <= length && block.size.height <= thickness;
    let fitting = |author: Option<&str>| {
        let sizes = (0..).map(|step| largest - SIZE_STEP * step as f32).take_while(|&size| size >= least);
        sizes.map(|size| line(size, author)).find(fits)
    };
    // The author's name gives way to the title.
    let Some(block) = fitting(plan.author.as_deref()).or_else(|| fitting(None)) else {
        let note = note!(
            "spine-left-plain",
            "the spine has no room for the title at {least} pt, so it is left plain",
            least
        );
        return remarks.push(note);
    };
    let (mut level, center) = (Frame::default(), spine.center());
    block.put_centered(&mut level, Point::default());
    frame.append(level, Transform::from_row(0.0, 1.0, -1.0, 0.0, center.x, center.y));
}
