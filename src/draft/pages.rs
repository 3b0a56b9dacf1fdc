//! A draft's pages and mazes, one at a time.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::basics::color::Color;
use crate::basics::geom::{INCH, Rect};
use crate::diagnostic::{Error, unknown};
use crate::export::picture::Picture;
use crate::frame::{Content, Frame, Layer, Page};
use crate::layout;

/// The colour of routes that are laid over puzzles.
const OVERLAY: Color = Color::Rgb([0.87, 0.16, 0.2]);

/// One of the files that a spec can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Part {
    /// The book itself.
    Book,
    /// The answers, if they are in a separate file.
    Answers,
    /// The cover: back, spine and front on one page.
    Cover,
}

impl Part {
    /// Every part, the book first.
    pub const ALL: &[Self] = &[Self::Book, Self::Answers, Self::Cover];

    /// `book`, `answers` or `cover`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Book => "book",
            Self::Answers => "answers",
            Self::Cover => "cover",
        }
    }

    /// Its file's name, where the book's is `STEM.pdf`.
    pub fn file_name(self, stem: &str) -> String {
        if self == Self::Book { format!("{stem}.pdf") } else { format!("{stem}-{}.pdf", self.name()) }
    }
}

impl FromStr for Part {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().copied().find(|part| part.name() == name);
        Ok(found.ok_or_else(|| unknown("part", name, Self::ALL.iter().map(|part| part.name())))?)
    }
}

/// The shape of a page. Lengths are in points from its top left corner, and an area is `[x, y, width, height]`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PageInfo {
    /// Its width and height, bleed included.
    pub size: [f32; 2],
    /// What is left after trimming.
    pub trim: [f32; 4],
    /// The area that may hold ink; on a cover, the safe part of each panel, the spine and the barcode's place.
    pub zones: Vec<[f32; 4]>,
    /// The name of an inserted PDF page, which is blank as a [`Picture`].
    pub inserted: Option<String>,
}

impl Draft {
    pub(super) fn pages_of(&self, part: Part) -> &[Page] {
        match part {
            Part::Book => &self.typeset.interior.pages,
            Part::Answers => self.typeset.key.as_ref().map_or(&[], |key| &key.pages),
            Part::Cover => self.typeset.cover.as_ref().map_or(&[], |cover| std::slice::from_ref(&cover.page)),
        }
    }

    /// The pages of a part in reading order, even in a booklet. There are none if the spec has no such part.
    pub fn pages(&self, part: Part) -> Vec<PageInfo> {
        let describe = |(index, page): (usize, &Page)| PageInfo {
            size: [page.size.width, page.size.height],
            trim: page.trim.numbers(),
            zones: self.zones(part, index, page).into_iter().map(Rect::numbers).collect(),
            inserted: page.frame.items.iter().find_map(|item| match &item.content {
                Content::Foreign(inserted) => Some(inserted.name.clone()),
                _ => None,
            }),
        };
        self.pages_of(part).iter().enumerate().map(describe).collect()
    }

    fn zones(&self, part: Part, index: usize, page: &Page) -> Vec<Rect> {
        let stock = &self.plan.stock;
        let Some(cover) = self.typeset.cover.as_ref().filter(|_| part == Part::Cover) else {
            return vec![stock.safe_area(page.trim, index, self.typeset.interior.pages.len())];
        };
        let panels = &cover.panels;
        let safe = [panels.back, panels.front].map(|panel| panel.inset(stock.printer.cover.safe_zone * INCH));
        safe.into_iter().chain([panels.spine]).chain(panels.barcode).collect()
    }

    /// The page at `index`, from 0, among [`Self::pages`].
    pub fn page(&self, part: Part, index: usize) -> Option<Picture> {
        let page = match &self.typeset.cover {
            Some(cover) if part == Part::Cover && index == 0 => cover.as_printed(),
            _ => self.pages_of(part).get(index)?.clone(),
        };
        Some(Picture::new(page, &self.plan.title))
    }

    /// A page of the book, with each solution laid over its puzzle in red.
    pub fn page_with_routes(&self, index: usize) -> Option<Picture> {
        let mut page = self.pages_of(Part::Book).get(index)?.clone();
        for spot in &self.typeset.puzzles {
            let pages = spot.pieces.iter().map(|piece| piece.page).max().unwrap_or(0);
            if (spot.page..=spot.page + pages).contains(&index) {
                let route = layout::route_in_place(
                    &self.plan,
                    &self.mazes.list[spot.puzzle],
                    spot.puzzle,
                    spot,
                    OVERLAY,
                );
                page.frame.items.extend(spot.part_on(index - spot.page, &route).items);
            }
        }
        Some(Picture::new(page, &self.plan.title))
    }

    /// The index of each maze, in the order of the pages. A class's mazes are indexed pupil by pupil, and may be
    /// printed maze by maze.
    pub fn printing_order(&self) -> Vec<usize> {
        let mut indexes = Vec::from_iter(0..self.maze_count());
        indexes.sort_by_key(|&index| self.typeset.puzzles[index].page);
        indexes
    }

    /// The maze at `index`, from 0, with its marks, and its answer. One can be laid over the other.
    pub fn maze_pictures(&self, index: usize) -> Option<[Picture; 2]> {
        Some(Picture::pair(self.maze_frames(index)?, &self.plan.title))
    }

    /// The same maze and its route alone, both [transparent](Picture::transparent).
    pub fn transparent_maze_pictures(&self, index: usize) -> Option<[Picture; 2]> {
        let ([mut puzzle, _], plan) = (self.maze_frames(index)?, &self.plan);
        puzzle.items.retain(|item| item.layer != Layer::Ground);
        let color = if plan.stock.has_color { plan.layout.colors.accent } else { Color::BLACK };
        let route =
            layout::route_in_place(plan, &self.mazes.list[index], index, &self.typeset.puzzles[index], color);
        Some(Picture::pair([puzzle, route], &plan.title).map(Picture::transparent))
    }

    /// A maze and its answer, where the maze stands on its page.
    pub(super) fn maze_frames(&self, index: usize) -> Option<[Frame; 2]> {
        let spot = self.typeset.puzzles.get(index)?;
        Some([spot.art.clone(), layout::answer_in_place(&self.plan, &self.mazes.list[index], index, spot)])
    }
}
