//! Deciding what goes on which page.

mod class;

use std::ops::Range;
use std::sync::Arc;

use super::answer::key::{self, KeyPage};
use super::figure::Figure;
use super::pages::decorative::{self, OpenerText};
use super::pages::grids::GridPage;
use super::pages::how_to_play;
use super::pages::reading::{self, ContentsLine};
use super::styles::StyleSheet;
use super::theme::postcards;
use crate::basics::geom::Size;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{ForeignPage, Frame};
use crate::generate::Mazes;

use crate::plan::{Coloring, OwnPages, is_recto};
use crate::spec::book::AnswerPlace;

pub enum Leaf {
    Blank,
    /// With the set whose it is.
    Title(Option<usize>),
    /// Without a folio.
    Display(Frame),
    Reading(Frame),
    Foreign(Arc<ForeignPage>),
    Puzzles(Range<usize>),
    /// The left page is half 0.
    HalfOfSpread {
        puzzle: usize,
        half: usize,
    },
    Coloring(Coloring),
    Answers(KeyPage),
    AnswersBehind(Range<usize>),
}

pub struct Pagination {
    pub leaves: Vec<Leaf>,
    /// The pages of the separate answer file.
    pub key: Vec<Leaf>,
    /// The parts of the book, each with the puzzles in it.
    pub parts: Vec<(ContentsLine, Range<usize>)>,
    pub booklet_ends: Vec<usize>,
    pub remarks: Vec<Diagnostic>,
}

struct Flow<'a> {
    mazes: &'a Mazes,
    styles: StyleSheet<'a>,
    live: Size,
    leaves: Vec<Leaf>,
    parts: Vec<(ContentsLine, Range<usize>)>,
}

pub fn paginate(styles: StyleSheet, figures: &[Figure], mazes: &Mazes, live: Size) -> Result<Pagination> {
    let (plan, mut remarks) = (styles.plan, Vec::new());
    let sheet = GridPage { styles, figures, live, page: 0 };
    let answer_pages =
        if plan.answers.have_own_pages() { key::pages(&sheet, &mut remarks) } else { Vec::new() };
    let answers = |place| -> Vec<Leaf> {
        answer_pages.iter().filter(|_| plan.answers.place == place).cloned().map(Leaf::Answers).collect()
    };
    // The contents need page numbers, and move them by their own length, which a first pass finds.
    let mut contents = Vec::new();
    let mut passes = if plan.matter.has_contents { 3 } else { 1 };
    loop {
        let mut flow = Flow { mazes, styles, live, leaves: Vec::new(), parts: Vec::new() };
        let booklet_ends = match plan.sets.is_empty() {
            true => flow.book(contents, answers(AnswerPlace::Appendix)).map(|()| Vec::new())?,
            false => flow.class(answers(AnswerPlace::Appendix))?,
        };
        passes -= 1;
        if passes == 0 {
            let key = answers(AnswerPlace::Separate);
            return Ok(Pagination { leaves: flow.leaves, key, parts: flow.parts, booklet_ends, remarks });
        }
        contents =
            reading::contents(styles, live, &flow.parts.into_iter().map(|part| part.0).collect::<Vec<_>>());
    }
}

impl Flow<'_> {
    fn book(&mut self, contents: Vec<Frame>, answers: Vec<Leaf>) -> Result<()> {
        self.front(contents, None)?;
        self.puzzles(0..self.styles.plan.puzzles.len())?;
        self.certificate(self.styles.plan.made_for.as_deref())?;
        self.appendix(answers)?;
        self.styles.plan.matter.back.iter().try_for_each(|pages| self.own(pages))?;
        self.close();
        Ok(())
    }

    /// A page with nothing to solve or read.
    fn rest(&mut self) {
        let counts_blanks = self.styles.plan.stock.printer.blank_share.is_some();
        self.leaves.push(if counts_blanks {
            Leaf::Reading(decorative::vignette(self.styles, self.live, self.leaves.len()))
        } else {
            Leaf::Blank
        });
    }

    fn turn_to_recto(&mut self) {
        if self.styles.plan.sides.is_two_sided && !is_recto(self.leaves.len()) {
            self.rest();
        }
    }

    /// A page that only moves the next one on. A book with scenes has one to colour there, like the last before this puzzle.
    fn fill(&mut self, puzzle: usize) {
        let plan = self.styles.plan;
        let is_free = plan.format.saves_pages && !plan.sides.has_puzzles_on_rectos_only;
        let visit = match puzzle == plan.one_set().len() {
            true => postcards::last_visit(plan),
            false => {
                postcards::visits(plan, 0..puzzle).next_back().or_else(|| postcards::all_visits(plan).next())
            }
        };
        match visit.filter(|_| is_free) {
            Some(visit) => self.leaves.push(Leaf::Coloring(Coloring::Scene(visit.clone(), None))),
            None => self.rest(),
        }
    }

    fn fill_to_recto(&mut self, puzzle: usize) {
        if self.styles.plan.sides.is_two_sided && !is_recto(self.leaves.len()) {
            self.fill(puzzle);
        }
    }

    /// Where custom alone would turn to a right-hand page.
    fn prefer_recto(&mut self) {
        if !self.styles.plan.format.saves_pages || self.styles.plan.sides.has_puzzles_on_rectos_only {
            self.turn_to_recto();
        }
    }

    fn on_recto(&mut self, leaves: impl IntoIterator<Item = Leaf>) {
        let mut leaves = leaves.into_iter().peekable();
        if leaves.peek().is_some() {
            self.turn_to_recto();
            self.leaves.extend(leaves);
        }
    }

    fn part(&mut self, title: String, detail: Option<String>, puzzles: Range<usize>) {
        self.parts.push((ContentsLine { title, detail, page: self.leaves.len() }, puzzles));
    }

    fn own(&mut self, pages: &OwnPages) -> Result<()> {
        match pages {
            OwnPages::Pdf(pages) => self.leaves.extend(pages.iter().cloned().map(Leaf::Foreign)),
            OwnPages::Text { title, picture, text } => {
                title.iter().for_each(|title| self.part(title.clone(), None, 0..0));
                self.leaves.extend(
                    reading::own_text(self.styles, self.live, title.as_deref(), picture.as_ref(), text)
                        .into_iter()
                        .map(Leaf::Reading),
                );
            }
        }
        Ok(())
    }

    fn front(&mut self, contents: Vec<Frame>, set: Option<usize>) -> Result<()> {
        let owner = set.and_then(|set| self.styles.plan.sets[set].printed_name());
        let owner = owner.or(self.styles.plan.made_for.as_deref());
        let (styles, live, matter) = (self.styles, self.live, &self.styles.plan.matter);
        if styles.plan.stock.starts_with_cover {
            // The cover shows other pages, so it is drawn after them and takes this one's place.
            self.leaves.push(Leaf::Display(Frame::default()));
        }
        if matter.has_title_page {
            self.on_recto([Leaf::Title(set)]);
        }
        if let Some(text) = &matter.copyright {
            self.leaves.push(Leaf::Display(reading::copyright(styles, live, text)?));
        }
        if matter.has_belongs_to {
            if !styles.plan.format.saves_pages {
                self.turn_to_recto();
            }
            self.leaves.push(Leaf::Display(decorative::belongs_to(styles, live, owner)?));
        }
        if !contents.is_empty() {
            self.prefer_recto();
            self.leaves.extend(contents.into_iter().map(Leaf::Reading));
        }
        if matches!(self.leaves.last(), Some(Leaf::Title(_))) && !styles.plan.format.saves_pages {
            self.turn_to_recto();
        }
        matter.front.iter().try_for_each(|pages| self.own(pages))?;
        if !self.mazes.examples.is_empty() {
            self.part(self.styles.labels.get("how_to_play").to_owned(), None, 0..0);
            self.leaves.extend(
                how_to_play::pages(styles, live, &self.mazes.examples).into_iter().map(Leaf::Reading),
            );
        }
        if let Some(story) = &styles.plan.story {
            self.leaves.push(Leaf::Display(decorative::story(styles, live, story)?));
        }
        // No maze is printed on the back of the title.
        if matches!(self.leaves.last(), Some(Leaf::Title(_))) {
            self.turn_to_recto();
        }
        self.prefer_recto();
        Ok(())
    }

    fn puzzles(&mut self, all: Range<usize>) -> Result<()> {
        let plan = self.styles.plan;
        let (mut start, mut titled) = (all.start, 0);
        for run in plan.puzzles[all].chunk_by(|a, b| a.section == b.section) {
            let (first, range) = (&run[0], start..start + run.len());
            let section = &plan.sections[first.section];
            start = range.end;
            let numbers = self.styles.labels.maze_range(first.number, first.number + run.len() - 1);
            let opens = first.recipe.place == 0;
            section.pages.iter().filter(|_| opens).try_for_each(|pages| self.own(pages))?;
            let is_part = plan.matter.has_openers && section.title.is_some();
            let has_opener =
                opens && (is_part || (section.text.is_some() && !plan.is_worksheet(first.section)));
            let starts_sheet = plan.sides.has_puzzles_on_rectos_only;
            if has_opener || starts_sheet {
                self.fill_to_recto(range.start);
            }
            if first.recipe.has_seam && !has_opener {
                self.turn_to_verso(range.start);
            }
            match &section.title {
                Some(title) => self.part(title.clone(), Some(numbers.clone()), range.clone()),
                None => self.part(numbers.clone(), None, range.clone()),
            }
            if has_opener {
                titled += usize::from(is_part);
                let opening = OpenerText {
                    above: is_part.then(|| self.styles.labels.numbered("part", titled)),
                    title: section.title.as_ref().unwrap_or(&numbers),
                    below: section.title.as_ref().map(|_| numbers.clone()),
                    text: section.text.as_deref(),
                    location: plan.at_section(first.section),
                    scene: postcards::visits(plan, range.clone()).next(),
                    characters: first.door_pictures.as_ref().filter(|_| first.decor.is_themed),
                };
                self.leaves.push(Leaf::Display(decorative::opener(
                    self.styles,
                    self.live,
                    &opening,
                    first.section,
                )?));
            }
            for first in range.clone().step_by(section.per_page) {
                if plan.puzzles[first].recipe.has_seam {
                    self.spread(first);
                    continue;
                }
                let on_page = first..range.end.min(first + section.per_page);
                if starts_sheet {
                    self.turn_to_recto();
                }
                self.leaves.push(Leaf::Puzzles(on_page.clone()));
                self.leaves.extend(plan.puzzles[first].decor.coloring.clone().map(Leaf::Coloring));
                if plan.answers.place == AnswerPlace::Back
                    && on_page.clone().any(|puzzle| plan.has_answer(puzzle))
                {
                    self.leaves.push(Leaf::AnswersBehind(on_page));
                }
            }
        }
        Ok(())
    }

    /// A left-hand page that was left blank is taken back, or two blank pages would face each other.
    fn turn_to_verso(&mut self, puzzle: usize) {
        let was_blank = |leaves: &mut Vec<Leaf>| leaves.pop_if(|leaf| matches!(leaf, Leaf::Blank)).is_some();
        // A pupil's booklet is cut from the others, and keeps its own pages.
        let is_one_book = self.styles.plan.sets.is_empty();
        if is_recto(self.leaves.len()) && !(is_one_book && was_blank(&mut self.leaves)) {
            self.fill(puzzle);
        }
    }

    fn spread(&mut self, puzzle: usize) {
        self.turn_to_verso(puzzle);
        self.leaves.extend([0, 1].map(|half| Leaf::HalfOfSpread { puzzle, half }));
    }

    fn certificate(&mut self, owner: Option<&str>) -> Result<()> {
        if self.styles.plan.matter.has_certificate {
            self.fill_to_recto(self.styles.plan.one_set().len());
            // It is made to be cut out, so nothing is printed behind it.
            self.on_recto([Leaf::Display(decorative::certificate(self.styles, self.live, owner)?)]);
            self.turn_to_recto();
        }
        Ok(())
    }

    fn appendix(&mut self, answers: Vec<Leaf>) -> Result<()> {
        let (styles, plan) = (self.styles, self.styles.plan);
        // On a right-hand page no answer shows through the last puzzle.
        if plan.stock.is_one_sided || (!answers.is_empty() && !plan.format.saves_pages) {
            self.turn_to_recto();
        }
        if !answers.is_empty() {
            let title = self.styles.labels.get("answers");
            self.part(title.to_owned(), None, 0..0);
            if plan.matter.has_openers {
                let opening =
                    OpenerText { title, scene: postcards::last_visit(plan), ..OpenerText::default() };
                self.leaves.push(Leaf::Display(decorative::opener(
                    styles,
                    self.live,
                    &opening,
                    plan.sections.len(),
                )?));
            }
            self.leaves.extend(answers);
        }
        Ok(())
    }

    /// The last pages that the printer asks for.
    fn close(&mut self) {
        let plan = self.styles.plan;
        let ends_blank = matches!(self.leaves.last(), Some(Leaf::Blank));
        if plan.stock.printer.blank_last_page && is_recto(self.leaves.len()) && !ends_blank {
            self.rest();
        }
        if plan.stock.printer.is_print_shop && !is_recto(self.leaves.len()) {
            self.leaves.push(Leaf::Blank);
        }
        let multiple = plan.stock.printer.page_multiple.unwrap_or(1);
        self.leaves.resize_with(self.leaves.len().next_multiple_of(multiple), || Leaf::Blank);
    }
}
