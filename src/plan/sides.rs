//! How the pages of a book lie: bound or loose, and on one side of the paper or on both.

use super::{Stock, Tiles};
use crate::spec::Spec;
use crate::spec::book::{AnswerPlace, Order};
use crate::spec::layout::LayoutSpec;

#[derive(Clone, Copy)]
pub struct Sides {
    /// Whether each puzzle is headed as a worksheet.
    pub has_sheet_headings: bool,
    /// Whether it is single sheets, with no spine.
    pub is_loose: bool,
    /// Whether the back of each puzzle page is kept free, or holds its answers.
    pub has_puzzles_on_rectos_only: bool,
    /// Whether blank pages keep things on right-hand pages and pupils on sheets of their own.
    pub is_two_sided: bool,
    /// Whether a maze can lie across two pages.
    pub has_facing_pages: bool,
}

impl Sides {
    pub fn of(
        spec: &Spec,
        stock: &Stock,
        layout: &LayoutSpec,
        tiles: Option<&Tiles>,
        answers: AnswerPlace,
    ) -> Self {
        let class = spec.book.class.as_ref();
        let has_sheet_headings = layout.pages.sheet_heading.0 || layout.pages.name_line.0 || class.is_some();
        let is_loose = !stock.is_bound
            && spec.book.page.loose.map_or(has_sheet_headings || tiles.is_some(), |flag| flag.0);
        let has_puzzles_on_rectos_only = stock.is_one_sided || answers == AnswerPlace::Back;
        let asks_two_sided = class.map_or(!is_loose, |class| {
            class.two_sided.map_or(class.order != Some(Order::Maze) && tiles.is_none(), |flag| flag.0)
        });
        let is_two_sided = asks_two_sided || stock.is_booklet || has_puzzles_on_rectos_only;
        let has_facing_pages = !is_loose && is_two_sided && !has_puzzles_on_rectos_only && tiles.is_none();
        Self { has_sheet_headings, is_loose, has_puzzles_on_rectos_only, is_two_sided, has_facing_pages }
    }
}
