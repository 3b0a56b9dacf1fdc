//! Drawing leaves as pages, once every page number is known.

use rayon::prelude::*;

use super::decorative;
use super::geometry::Geometry;
use super::grids::GridPage;
use crate::basics::geom::point;
use crate::diagnostic::Result;
use crate::frame::{Bookmark, Content, Frame, Page};
use crate::layout::figure::Figure;
use crate::layout::paginate::{Leaf, Pagination};
use crate::layout::puzzle::Room;
use crate::layout::spot::Spot;
use crate::layout::styles::StyleSheet;
use crate::layout::theme::pages;
use crate::plan::Coloring;

pub struct PageDrawer<'a> {
    styles: StyleSheet<'a>,
    figures: &'a [Figure<'a>],
    geometry: Geometry,
    puzzle_pages: Vec<Option<usize>>,
    answer_pages: Vec<Option<usize>>,
}

impl<'a> PageDrawer<'a> {
    pub fn new(
        styles: StyleSheet<'a>,
        figures: &'a [Figure<'a>],
        geometry: Geometry,
        leaves: &[Leaf],
    ) -> Self {
        let (mut puzzle_pages, mut answer_pages) = (vec![None; figures.len()], vec![None; figures.len()]);
        for (page, leaf) in leaves.iter().enumerate() {
            match leaf {
                Leaf::Puzzles(range) => puzzle_pages[range.clone()].fill(Some(page)),
                Leaf::HalfOfSpread { puzzle, half: 0 } => puzzle_pages[*puzzle] = Some(page),
                Leaf::Answers(answers) => answers
                    .entries
                    .iter()
                    .flat_map(|entry| &entry.puzzles)
                    .for_each(|&puzzle| answer_pages[puzzle] = Some(page)),
                _ => {}
            }
        }
        Self { styles, figures, geometry, puzzle_pages, answer_pages }
    }

    pub fn bookmarks(&self, pagination: &Pagination) -> Vec<Bookmark> {
        let plan = self.styles.plan;
        let maze = |index: usize| Bookmark {
            title: self.styles.labels.numbered("maze", plan.puzzles[index].number),
            page: self.puzzle_pages[index].unwrap_or_default(),
            children: Vec::new(),
        };
        let parts = pagination.parts.iter();
        parts
            .map(|(entry, puzzles)| Bookmark {
                title: entry.title.clone(),
                page: entry.page,
                children: puzzles.clone().map(maze).collect(),
            })
            .collect()
    }

    /// The pages, and the spots of their puzzles and of their answers in the plan's order.
    pub fn draw(&self, leaves: Vec<Leaf>) -> Result<(Vec<Page>, Vec<Spot>, Vec<Spot>)> {
        let printed: Vec<_> = leaves
            .into_par_iter()
            .enumerate()
            .with_max_len(2)
            .map(|(index, leaf)| {
                (matches!(leaf, Leaf::Puzzles(_) | Leaf::HalfOfSpread { .. }), self.page(index, leaf))
            })
            .collect();
        let (mut pages, mut puzzles, mut answers) = (Vec::new(), Vec::new(), Vec::new());
        for (holds_puzzles, result) in printed {
            let (page, spots) = result?;
            pages.push(page);
            if holds_puzzles { &mut puzzles } else { &mut answers }.extend(spots);
        }
        [&mut puzzles, &mut answers].into_iter().for_each(|spots| spots.sort_by_key(|spot| spot.puzzle));
        Ok((pages, puzzles, answers))
    }

    fn page(&self, index: usize, leaf: Leaf) -> Result<(Page, Vec<Spot>)> {
        let (styles, plan) = (self.styles, self.styles.plan);
        let sheet = GridPage { styles, figures: self.figures, live: self.geometry.live, page: index };
        // Without folios a page number would lead nowhere.
        let refer =
            |pages: &[Option<usize>], puzzle: usize| pages[puzzle].filter(|_| plan.layout.pages.folios.0);
        let running_title = |puzzle: usize| {
            plan.sections[plan.puzzles[puzzle].section].title.as_deref().unwrap_or(&plan.title)
        };
        let is_scene = matches!(&leaf, Leaf::Puzzles(range) if plan.is_full_page_scene(range.start));
        let is_picture = is_scene || matches!(leaf, Leaf::Coloring(Coloring::Scene(..)));
        let geometry = if is_picture { self.geometry.with_low_foot() } else { self.geometry };
        let is_across = matches!(leaf, Leaf::HalfOfSpread { puzzle, .. } if plan.puzzles[puzzle].recipe.is_scene && plan.crosses_spine(&plan.puzzles[puzzle]));
        let is_on_ground = (is_scene && plan.stock.has_bleed) || is_across;
        let reach = geometry.reach_of_border(index);
        let whole = plan.stock.sheet(index).0.rect();
        let whole = whole.transformed((self.geometry.corner(styles, index) * -1.0).translation());
        let ((frame, mut spots), running) = match leaf {
            Leaf::Blank => {
                let (size, trim) = plan.stock.sheet(index);
                return Ok((Page { size, trim, frame: Frame::default() }, Vec::new()));
            }
            Leaf::Title(set) => {
                let owner = set.map(|set| &plan.sets[set]);
                ((decorative::title(styles, self.geometry.live, owner)?, Vec::new()), None)
            }
            Leaf::Display(frame) => ((frame, Vec::new()), None),
            Leaf::Reading(frame) => ((frame, Vec::new()), Some("")),
            Leaf::Foreign(foreign) => {
                let ((size, trim), mut frame) = (plan.stock.sheet(index), Frame::default());
                // It has the size of the sheet, or else that of the trim with any bleed all round.
                let own = foreign.size();
                let fills_sheet = (own.width - size.width).abs().max((own.height - size.height).abs()) < 1.0;
                let corner = if fills_sheet { point(0.0, 0.0) } else { trim.center() - own.rect().center() };
                frame.push(Content::Foreign(foreign), corner.translation());
                return Ok((Page { size, trim, frame }, Vec::new()));
            }
            Leaf::Puzzles(range) if is_scene => {
                let room = Room { bleed: is_on_ground.then_some(whole), ..Room::of_slot(reach) };
                let (frame, spot) = sheet.alone(range.start, room, refer(&self.answer_pages, range.start))?;
                ((frame, vec![spot]), Some(if is_on_ground { "" } else { running_title(range.start) }))
            }
            Leaf::Puzzles(range) => {
                let title = running_title(range.start);
                let answer_page = |puzzle| refer(&self.answer_pages, puzzle);
                (pages::puzzles(&sheet, range, reach, answer_page)?, Some(title))
            }
            Leaf::HalfOfSpread { puzzle, half } => {
                let gutter = plan.crosses_spine(&plan.puzzles[puzzle]).then_some(self.geometry.inside);
                let (frame, mut spot) = sheet.alone(
                    puzzle,
                    Room {
                        slot: sheet.live.rect(),
                        half: Some(half),
                        bleed: gutter.and(Some(whole)),
                        gutter,
                    },
                    refer(&self.answer_pages, puzzle),
                )?;
                // The live area of the right-hand page has another corner.
                let corner = |page: usize| self.geometry.corner(styles, index - half + page);
                spot.pieces
                    .iter_mut()
                    .for_each(|piece| piece.shift = piece.shift + corner(piece.page) - corner(0));
                (
                    (frame, Vec::from_iter((half == 0).then_some(spot))),
                    Some(if is_on_ground { "" } else { running_title(puzzle) }),
                )
            }
            Leaf::Coloring(coloring) => {
                let frame = pages::coloring(styles, &coloring, index, sheet.live.rect(), reach);
                ((frame, Vec::new()), Some(""))
            }
            Leaf::Answers(answers) => {
                (sheet.answers(&answers, |puzzle| refer(&self.puzzle_pages, puzzle))?, Some(""))
            }
            Leaf::AnswersBehind(range) => {
                (sheet.answers_behind(range)?, Some(self.styles.labels.get("answers")))
            }
        };
        let corner = self.geometry.corner(styles, index);
        spots.iter_mut().for_each(|spot| spot.move_by(corner));
        Ok((geometry.page(styles, index, frame, running, is_on_ground), spots))
    }
}
