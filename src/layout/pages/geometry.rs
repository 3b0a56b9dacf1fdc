//! Margins, the live area and the running foot of a page.

use super::footer::footer;
use crate::basics::color::Color;
use crate::basics::geom::{INCH, Point, Rect, Size, point, size};
use crate::diagnostic::Result;
use crate::frame::{Frame, Layer, Page, Paint};
use crate::layout::styles::StyleSheet;
use crate::layout::symbols::rounded;
use crate::layout::text::Block;
use crate::plan::is_recto;
use crate::spec::values::Margin;

/// Kept between the live area and a printer's least margin, for letters that lean out of their box.
const SAFETY: f32 = 2.0;
/// A poster needs no wider margins than a large book.
const WIDEST_BASIS: f32 = 12.0 * INCH;
/// A border any nearer the trim would show up a cut that is slightly off.
const LEAST_BORDER_MARGIN: f32 = 0.375 * INCH;
/// Beside the words on a plate.
const PLATE: f32 = 6.0;
const LEAST_LIVE: f32 = 72.0;

#[derive(Clone, Copy)]
pub struct Geometry {
    pub inside: f32,
    outside: f32,
    top: f32,
    /// Above the running foot.
    pub live: Size,
    foot: f32,
    /// What a border may take of the inside, outside, top and bottom margins.
    spare: [f32; 4],
    /// What the foot may take of the bottom margin.
    below_foot: f32,
}

impl Geometry {
    /// The layout's margins, widened to the printer's for a book of so many pages.
    pub fn new(styles: StyleSheet, pages: usize) -> Result<Self> {
        let (stock, margins) = (&styles.plan.stock, &styles.plan.layout.margins);
        let width = |margin: Margin, least: f32| {
            let wanted = match margin {
                Margin::Points(points) => points,
                Margin::Share(share) => share * stock.trim.width.min(stock.trim.height).min(WIDEST_BASIS),
            };
            wanted.max(least + SAFETY)
        };
        let inside = width(margins.inside, stock.gutter(pages));
        let [outside, top, bottom] =
            [margins.outside, margins.top, margins.bottom].map(|margin| width(margin, stock.margin()));
        let foot = if styles.plan.layout.pages.folios.0 { styles.small().leading() + 6.0 } else { 0.0 };
        let across = stock.trim.width - inside - outside;
        let footer = footer(styles, across).size.height;
        let live = size(across, stock.trim.height - top - bottom - foot - footer);
        if live.width.min(live.height) < LEAST_LIVE {
            let cause = error!(
                "margins-too-wide",
                "the margins leave no room on a page of {size}",
                "narrow the layout's margins, or use a larger page",
                size = stock.trim.in_inches()
            );
            return Err(cause);
        }
        let spare = |margin: f32, least: f32| (margin - least.max(LEAST_BORDER_MARGIN) - SAFETY).max(0.0);
        let [at_side, above, below] = [outside, top, bottom].map(|margin| spare(margin, stock.margin()));
        // The spine swallows some of its margin, so a border takes no more there than at the other side.
        let at_spine = spare(inside, stock.gutter(pages)).min(at_side);
        let spare = [at_spine, at_side, above, if foot + footer > 0.0 { 0.0 } else { below }];
        Ok(Self { inside, outside, top, live, foot, spare, below_foot: below })
    }

    /// The live area, with what a border may take of the margins of the page at `index`.
    pub fn reach_of_border(&self, index: usize) -> Rect {
        let [inside, outside, top, bottom] = self.spare;
        let (left, right) = if is_recto(index) { (inside, outside) } else { (outside, inside) };
        self.live.rect().inset_sides(-left, -top, -right, -bottom)
    }

    /// The same with its foot as low as the printer allows, for a scene.
    pub fn with_low_foot(self) -> Self {
        let live = size(self.live.width, self.live.height + self.below_foot);
        Self { live, spare: [self.spare[0], self.spare[1], self.spare[2], 0.0], below_foot: 0.0, ..self }
    }

    /// The live area's top left corner on the page at `index`.
    pub fn corner(&self, styles: StyleSheet, index: usize) -> Point {
        styles.plan.stock.sheet(index).1.origin()
            + point(if is_recto(index) { self.inside } else { self.outside }, self.top)
    }

    /// Puts `content` on its page. With a `running` title, which may be empty, the page gets a folio. If a ground
    /// runs under the foot, its words get a white plate.
    pub fn page(
        &self,
        styles: StyleSheet,
        index: usize,
        mut content: Frame,
        running: Option<&str>,
        is_on_ground: bool,
    ) -> Page {
        let put = |content: &mut Frame, words: Block, corner: Point| {
            if is_on_ground && !words.frame.items.is_empty() {
                let plate = words
                    .frame
                    .bounds()
                    .transformed(corner.translation())
                    .inset_sides(-PLATE, -2.0, -PLATE, -0.5);
                content.on_layer(Layer::Ground, |content| {
                    rounded(content, plate, PLATE, Paint::Fill(Color::WHITE));
                    if !styles.plan.stock.has_color {
                        rounded(content, plate, PLATE, Paint::line(Color::BLACK, styles.weight(0.6)));
                    }
                });
            }
            words.put(content, corner);
        };
        if let Some(running) = running.filter(|_| self.foot > 0.0) {
            let folio = styles.label().colored(Color::BLACK).line(&(index + 1).to_string());
            let title = styles.small().caption(running, self.live.width - folio.size.width - 12.0);
            // The running title only repeats what stands elsewhere, so one too long for its line is left out.
            let title = if title.size.height > folio.size.height { Block::default() } else { title };
            let foot = Block::row(if is_recto(index) { [title, folio] } else { [folio, title] }, 9.0);
            let x = if is_recto(index) { self.live.width - foot.size.width } else { 0.0 };
            let y = self.live.height + self.foot - foot.size.height;
            put(&mut content, foot, point(x, y));
        }
        let footer = footer(styles, self.live.width);
        let corner = point((self.live.width - footer.size.width) / 2.0, self.live.height + self.foot);
        put(&mut content, footer, corner);
        let (size, trim) = styles.plan.stock.sheet(index);
        Page::stacked(size, trim, content.transformed(self.corner(styles, index).translation()))
    }
}
