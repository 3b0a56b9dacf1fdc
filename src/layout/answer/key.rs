//! Which answers there are, and how they are divided among pages.

use std::collections::HashMap;
use std::ops::Range;

use super::Captions;
use crate::basics::geom::{MM, Size};
use crate::basics::limits;
use crate::diagnostic::Diagnostic;
use crate::layout::answer;
use crate::layout::figure::Figure;
use crate::layout::pages::grids::GridPage;
use crate::maze::Maze;
use crate::plan::{Plan, arrangement};
use crate::spec::values::ANSWERS_PER_PAGE;

/// Six or more to a page of a book look crowded unless their cells are at least this wide.
const UNCROWDED_CELL: f32 = 1.45 * MM;
/// How much larger the cells of tubes, blocks, weaves and triangles must be to read as well.
const DENSE_ALLOWANCE: f32 = 1.3;
/// Captions that wrap may take this much of a readable cell, which still leaves it over the limit.
const CAPTION_ALLOWANCE: f32 = 0.92;
/// The least that an answer measures along its longer side, in ems of the layout's smallest type.
const LEAST_SIDE: f32 = 9.5;
const LEAST_SIDE_IN_CLASS: f32 = 7.5;
/// Only a teacher's key has more answers on a page, unless they are asked for.
const MOST_IN_A_BOOK: usize = 12;
/// A drawing's maze is finer than those beside it, and would otherwise take a page for its answer. It may have this share
/// of the layout's least cell.
const IN_A_DRAWING: f32 = 0.6;
const FEWEST_ON_EVEN_PAGES: usize = 4;
/// A maze that had two pages has half a page for its answer.
const MOST_SPREADS: usize = 2;

/// One answer.
#[derive(Clone)]
pub struct AnswerEntry {
    /// All that have this maze.
    pub puzzles: Vec<usize>,
    pub owner: Option<String>,
}

impl AnswerEntry {
    pub fn of(plan: &Plan, puzzle: usize) -> Self {
        Self {
            puzzles: vec![puzzle],
            owner: plan.puzzles[puzzle].set.map(|set| plan.sets[set].label.clone()),
        }
    }

    pub fn puzzle(&self) -> usize {
        self.puzzles[0]
    }
}

/// A maze that pupils share is answered once.
fn entries(plan: &Plan, figures: &[Figure]) -> Vec<AnswerEntry> {
    let mut entries: Vec<AnswerEntry> = Vec::new();
    let mut places: HashMap<*const Maze, usize> = HashMap::new();
    for (puzzle, figure) in figures.iter().enumerate().filter(|(puzzle, _)| plan.has_answer(*puzzle)) {
        let place = *places.entry(figure.maze).or_insert(entries.len());
        match entries.get_mut(place) {
            Some(entry) => entry.puzzles.push(puzzle),
            None => entries.push(AnswerEntry::of(plan, puzzle)),
        }
    }
    for entry in entries.iter_mut().filter(|entry| entry.puzzles.len() > 1) {
        entry.owner = sharers(plan, &entry.puzzles);
    }
    if plan.is_ordered_by_maze {
        entries.sort_by_key(|entry| plan.puzzles[entry.puzzle()].number);
    }
    entries
}

/// Their group, if they are all of it, or else their names. The whole class needs no name.
fn sharers(plan: &Plan, puzzles: &[usize]) -> Option<String> {
    let sets: Vec<_> =
        puzzles.iter().filter_map(|&puzzle| Some(&plan.sets[plan.puzzles[puzzle].set?])).collect();
    let is_whole = |group: &&String| {
        let members = plan.sets.iter().filter(|set| set.group.as_ref() == Some(group)).count();
        members == sets.len() && plan.typefaces.text.check(group).is_ok()
    };
    let names = || sets.iter().map(|set| set.label.as_str()).collect::<Vec<_>>().join(", ");
    (sets.len() < plan.sets.len())
        .then(|| sets[0].group.as_ref().filter(is_whole).cloned().unwrap_or_else(names))
}

/// The answers on one page.
#[derive(Clone)]
pub struct KeyPage {
    pub entries: Vec<AnswerEntry>,
    /// How many places the page has, and which of them each answer takes.
    pub per_page: usize,
    pub places: Vec<Range<usize>>,
}

struct Divider<'a> {
    sheet: &'a GridPage<'a>,
    slots: [(usize, Size); ANSWERS_PER_PAGE.len()],
}

/// Each page takes the most answers that stay readable, or as many as are asked for and can be printed.
pub fn pages(sheet: &GridPage, remarks: &mut Vec<Diagnostic>) -> Vec<KeyPage> {
    let plan = sheet.styles.plan;
    let divider =
        Divider { sheet, slots: ANSWERS_PER_PAGE.map(|per_page| (per_page, sheet.answer_slot(per_page))) };
    let asked = |entry: &AnswerEntry| {
        plan.sections[plan.puzzles[entry.puzzle()].section].answers_per_page.or(plan.answers.per_page)
    };
    let (all, mut pages, mut roomier) = (entries(plan, sheet.figures), Vec::new(), 0);
    for mut rest in all.chunk_by(|a, b| asked(a) == asked(b)) {
        let asked = asked(&rest[0]);
        if asked.is_none()
            && plan.format.saves_pages
            && plan.sets.is_empty()
            && let Some(even) = divider.even_pages(rest)
        {
            pages.extend(even);
            continue;
        }
        while !rest.is_empty() {
            let (count, per_page) = divider.next_page(rest, asked);
            roomier += usize::from(asked.is_some_and(|asked| per_page < asked));
            let places = (0..count).map(|place| place..place + 1).collect();
            pages.push(KeyPage { entries: rest[..count].to_vec(), per_page, places });
            rest = &rest[count..];
        }
    }
    if roomier > 0 {
        let note = note!(
            "fewer-answers-on-page",
            "some mazes are too fine for so many answers on a page, so there are fewer on {pages:#page}",
            pages = roomier
        );
        remarks.push(note.at(plan.at("answers.per_page")));
    }
    pages
}

impl Divider<'_> {
    /// Pages that all have the same number of places, and of which the last is not nearly empty. `None` if a few fine
    /// mazes would then spread the others too thinly.
    fn even_pages(&self, entries: &[AnswerEntry]) -> Option<Vec<KeyPage>> {
        let mut choices = self
            .slots
            .iter()
            .rev()
            .filter(|(per_page, _)| (FEWEST_ON_EVEN_PAGES..=MOST_IN_A_BOOK).contains(per_page));
        // The last mazes are usually the finest.
        let most = choices
            .find(|&&(per_page, slot)| {
                entries.iter().rev().all(|entry| self.fits_evenly(entry, per_page, slot))
            })?
            .0;
        let densest = self.in_rows(entries, most);
        // Larger answers, where that takes no more pages.
        let roomier = choices.map(|choice| self.in_rows(entries, choice.0));
        Some(roomier.take_while(|pages| pages.len() <= densest.len()).last().unwrap_or(densest))
    }

    fn in_rows(&self, entries: &[AnswerEntry], per_page: usize) -> Vec<KeyPage> {
        let (across, down) = arrangement(per_page, self.sheet.styles.plan.stock.trim);
        let runs = entries.chunk_by(|one, next| !self.is_spread(one) && !self.is_spread(next));
        let rows: Vec<&[AnswerEntry]> = runs.flat_map(|run| run.chunks(across)).collect();
        let mut lengths: Vec<usize> = rows.chunks(down).map(<[_]>::len).collect();
        if let [.., before, last] = &mut lengths[..]
            && *last + 1 < *before
        {
            (*before, *last) = (*before - 1, *last + 1);
        }
        let mut rest = rows.into_iter().peekable();
        let page = |length: usize| {
            let mut page = KeyPage { entries: Vec::new(), per_page, places: Vec::new() };
            for row in 0..length {
                let entries = rest.next().unwrap_or_default();
                // An answer that a spread leaves alone in its row stands in the middle of it.
                let is_before_spread = rest.peek().is_some_and(|next| self.is_spread(&next[0]));
                let is_wide = self.is_spread(&entries[0]) || (entries.len() == 1 && is_before_spread);
                let starts = (row * across..).take(entries.len());
                page.places.extend(starts.map(|start| start..start + if is_wide { across } else { 1 }));
                page.entries.extend_from_slice(entries);
            }
            page
        };
        lengths.into_iter().map(page).collect()
    }

    fn is_spread(&self, entry: &AnswerEntry) -> bool {
        self.sheet.figures[entry.puzzle()].maze.grid().seam.is_some()
    }

    /// A spread takes a whole row, which is half of a page that has the fewest places.
    fn fits_evenly(&self, entry: &AnswerEntry, per_page: usize, slot: Size) -> bool {
        if !self.is_spread(entry) {
            return self.fits(entry, per_page, slot, false);
        }
        let across = arrangement(per_page, self.sheet.styles.plan.stock.trim).0;
        let row = Size { width: across as f32 * slot.width, ..slot };
        per_page <= FEWEST_ON_EVEN_PAGES && self.fits(entry, per_page, row, false)
    }

    /// How many of these answers go on the next page, and among how many places.
    fn next_page(&self, entries: &[AnswerEntry], asked: Option<usize>) -> (usize, usize) {
        let most =
            asked.unwrap_or(if self.sheet.styles.plan.sets.is_empty() { MOST_IN_A_BOOK } else { usize::MAX });
        let mut best = (1, 1);
        for &(per_page, slot) in self.slots.iter().rev().filter(|(per_page, _)| *per_page <= most) {
            if per_page < best.0 {
                break;
            }
            let count = entries
                .iter()
                .take(per_page)
                .take_while(|entry| asked.is_some() || per_page <= MOST_SPREADS || !self.is_spread(entry))
                .take_while(|entry| self.fits(entry, per_page, slot, asked.is_some()))
                .count();
            // The last page keeps the look of those before it, unless its answers would be needlessly tiny.
            let is_last = count == entries.len() && (asked.is_some() || per_page < MOST_IN_A_BOOK);
            if count >= best.0 {
                best = (count, per_page);
            }
            if count == per_page || is_last {
                break;
            }
        }
        best
    }

    fn fits(&self, entry: &AnswerEntry, per_page: usize, slot: Size, is_asked: bool) -> bool {
        let (styles, figure) = (self.sheet.styles, &self.sheet.figures[entry.puzzle()]);
        let least = if is_asked { limits::PRINTED_CELL } else { self.readable_cell(figure, per_page) };
        let least = least.max(answer::walk::least_cell(styles, figure.maze));
        // Any page number will do for measuring, if it is as long as the real one can be.
        let page = styles.plan.layout.pages.folios.0.then_some(2 * self.sheet.figures.len() + 100);
        // The captions take time to set, so a rough measure comes first.
        let may_fit = is_asked || answer::cell_size(styles, figure, slot) >= least;
        may_fit
            && Captions::new(styles, entry, figure, slot, page).cell
                >= if is_asked { least } else { CAPTION_ALLOWANCE * least }
    }

    fn readable_cell(&self, figure: &Figure, per_page: usize) -> f32 {
        let (styles, grid) = (self.sheet.styles, figure.maze.grid());
        let usual = styles.plan.layout.walls.least_answer_cell.0.max(1.1 * limits::PRINTED_CELL);
        let is_eased =
            styles.plan.format.saves_pages && grid.is_in_motif() && per_page <= FEWEST_ON_EVEN_PAGES;
        let usual = if is_eased { (IN_A_DRAWING * usual).max(usual.min(UNCROWDED_CELL)) } else { usual };
        let uncrowded = if per_page > 4 { usual.max(UNCROWDED_CELL) } else { usual };
        let allowance = if figure.is_dense() { DENSE_ALLOWANCE } else { 1.0 } / grid.pitch.sqrt();
        let side = if styles.plan.sets.is_empty() { LEAST_SIDE } else { LEAST_SIDE_IN_CLASS };
        (allowance * uncrowded).max(side * styles.strong().least / grid.bounds.width.max(grid.bounds.height))
    }
}
