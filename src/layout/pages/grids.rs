//! Pages that hold puzzles or answers in rows and columns.

use std::ops::Range;

use crate::basics::geom::{Point, Rect, Size, point, rect};
use crate::basics::limits;
use crate::diagnostic::Result;
use crate::frame::{Frame, Nib, Paint};
use crate::layout::answer::key::{AnswerEntry, KeyPage};
use crate::layout::figure::Figure;
use crate::layout::puzzle::{self, heading};
use crate::layout::styles::StyleSheet;
use crate::layout::text::{Align, Block};
use crate::layout::{Spot, answer};
use crate::plan::{Puzzle, arrangement};
use crate::spec::book::AnswerPlace;

fn slots(styles: StyleSheet, area: Rect, per_page: usize, gap: f32) -> Vec<Rect> {
    let (across, down) = arrangement(per_page, styles.plan.stock.trim);
    let part = |length: f32, count: usize| (length - gap * (count - 1) as f32) / count as f32;
    let (width, height) = (part(area.width, across), part(area.height, down));
    let slot = |index: usize| {
        rect(
            area.x + (index % across) as f32 * (width + gap),
            area.y + (index / across) as f32 * (height + gap),
            width,
            height,
        )
    };
    (0..per_page).map(slot).collect()
}

pub fn puzzle_slots(styles: StyleSheet, live: Size, per_page: usize) -> Vec<Rect> {
    slots(styles, live.rect(), per_page, if styles.plan.layout.pages.cut_lines.0 { 28.0 } else { 18.0 })
}

pub struct GridPage<'a> {
    pub styles: StyleSheet<'a>,
    pub figures: &'a [Figure<'a>],
    pub live: Size,
    pub page: usize,
}

impl GridPage<'_> {
    /// The `puzzles` that start at the index `first`. `answer_page` gives the page to refer to for one, if any.
    pub fn puzzles(
        &self,
        first: usize,
        puzzles: &[Puzzle],
        answer_page: impl Fn(usize) -> Option<usize>,
    ) -> Result<(Frame, Vec<Spot>)> {
        let (styles, mut frame) = (self.styles, Frame::default());
        let per_page = styles.plan.sections[puzzles[0].section].per_page;
        let spots = (first..).zip(puzzles).zip(puzzle_slots(styles, self.live, per_page)).map(
            |((index, puzzle), slot)| {
                let spot = puzzle::draw(
                    styles,
                    &mut frame,
                    puzzle,
                    &self.figures[index],
                    puzzle::Room::of_slot(slot),
                    answer_page(index),
                )?;
                Ok(Spot { puzzle: index, page: self.page, ..spot })
            },
        );
        let spots = spots.collect::<Result<_>>()?;
        if styles.plan.layout.pages.cut_lines.0 {
            self.cut_lines(&mut frame, per_page);
        }
        Ok((frame, spots))
    }

    /// A puzzle that has the page to itself, in a room of its own: a scene, or half of a maze across two pages.
    pub fn alone(
        &self,
        index: usize,
        room: puzzle::Room,
        answer_page: Option<usize>,
    ) -> Result<(Frame, Spot)> {
        let (puzzle, figure, mut frame) =
            (&self.styles.plan.puzzles[index], &self.figures[index], Frame::default());
        let spot = puzzle::draw(self.styles, &mut frame, puzzle, figure, room, answer_page)?;
        Ok((frame, Spot { puzzle: index, page: self.page, ..spot }))
    }

    fn cut_lines(&self, frame: &mut Frame, per_page: usize) {
        let (across, down) = arrangement(per_page, self.styles.plan.stock.trim);
        let slots = puzzle_slots(self.styles, self.live, per_page);
        let upright = (1..across).map(|column| {
            (point((slots[column - 1].right() + slots[column].x) / 2.0, 0.0), point(0.0, self.live.height))
        });
        let level = (1..down).map(|row| {
            (
                point(0.0, (slots[(row - 1) * across].bottom() + slots[row * across].y) / 2.0),
                point(self.live.width, 0.0),
            )
        });
        frame.shape(Paint::Stroke(self.styles.quiet(), self.styles.weight(0.5), Nib::Flush), |path| {
            for (start, span) in upright.chain(level) {
                let steps = (span.length() / 10.0) as usize * 2 + 1;
                for step in (0..steps).step_by(2) {
                    let [from, to]: [Point; 2] = [step, step + 1].map(|step| {
                        start + span.unit() * (0.5 + (span.length() - 1.0) * step as f32 / steps as f32)
                    });
                    path.move_to(from.x, from.y);
                    path.line_to(to.x, to.y);
                }
            }
        });
    }

    fn answer_heading(&self) -> Block {
        let (styles, width) = (self.styles, self.live.width);
        let heading =
            styles.heading().scaled(styles.scale_for(self.live)).caption(styles.labels.get("answers"), width);
        let book = (styles.plan.answers.place == AnswerPlace::Separate)
            .then(|| styles.body().caption(&styles.plan.title, width));
        Block::column(
            [
                Block::apart(heading, book.unwrap_or_default(), width),
                heading::rule(styles, width),
                Block::gap(8.0),
            ],
            Align::Left,
        )
    }

    fn answer_slots(&self, heading: &Block, per_page: usize) -> Vec<Rect> {
        slots(self.styles, self.live.rect().inset_sides(0.0, heading.size.height, 0.0, 0.0), per_page, 6.0)
    }

    pub fn answer_slot(&self, per_page: usize) -> Size {
        self.answer_slots(&self.answer_heading(), per_page)[0].size()
    }

    /// `puzzle_page` gives the page to refer to for an answer, if there is one.
    pub fn answers(
        &self,
        page: &KeyPage,
        puzzle_page: impl Fn(usize) -> Option<usize>,
    ) -> Result<(Frame, Vec<Spot>)> {
        let heading = self.answer_heading();
        let places = self.answer_slots(&heading, page.per_page);
        let joined = |taken: &Range<usize>| {
            Rect::around(places[taken.clone()].iter().flat_map(|place| place.corners()))
        };
        let (mut frame, spots) =
            self.answers_in(&page.entries, page.places.iter().map(joined).collect(), puzzle_page)?;
        heading.put(&mut frame, Point::default());
        Ok((frame, spots))
    }

    /// The back of a puzzle page: columns are mirrored, so that each answer lies behind its own puzzle.
    pub fn answers_behind(&self, range: Range<usize>) -> Result<(Frame, Vec<Spot>)> {
        let plan = self.styles.plan;
        let slots =
            puzzle_slots(self.styles, self.live, plan.sections[plan.puzzles[range.start].section].per_page);
        let mirrored = slots.into_iter().map(|slot| Rect { x: self.live.width - slot.right(), ..slot });
        let answered = range.zip(mirrored).filter(|(puzzle, _)| plan.has_answer(*puzzle));
        let (entries, slots): (Vec<_>, _) =
            answered.map(|(puzzle, slot)| (AnswerEntry::of(plan, puzzle), slot)).unzip();
        self.answers_in(&entries, slots, |_| None)
    }

    fn answers_in(
        &self,
        entries: &[AnswerEntry],
        slots: Vec<Rect>,
        puzzle_page: impl Fn(usize) -> Option<usize>,
    ) -> Result<(Frame, Vec<Spot>)> {
        let (styles, height) = (self.styles, slots[0].height);
        let block = |(entry, slot): (&AnswerEntry, &Rect)| {
            answer::block(
                styles,
                entry,
                &self.figures[entry.puzzle()],
                slot.size(),
                puzzle_page(entry.puzzle()),
            )
        };
        let blocks: Vec<_> = entries.iter().zip(&slots).map(block).collect();
        if let Some((entry, _)) =
            entries.iter().zip(&blocks).find(|(_, (_, place))| place.sx < limits::PRINTED_CELL)
        {
            return Err(answer::too_fine(styles.plan.puzzles[entry.puzzle()].number));
        }
        // One drop for the whole page keeps the captions of a row level.
        let drop = blocks.iter().map(|(block, _)| height - block.size.height).fold(f32::MAX, f32::min) / 2.0;
        let (mut frame, mut spots) = (Frame::default(), Vec::new());
        for ((entry, (block, place)), slot) in entries.iter().zip(blocks).zip(slots) {
            let corner = slot.origin() + point(0.0, drop);
            block.put(&mut frame, corner);
            let place = place.post_translate(corner.x, corner.y);
            spots.extend(entry.puzzles.iter().map(|&puzzle| Spot {
                puzzle,
                page: self.page,
                place,
                ..Spot::default()
            }));
        }
        Ok((frame, spots))
    }
}
