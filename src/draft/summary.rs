//! A book in figures, as `mazepress check --json` prints it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Draft;
pub use super::selling::{ModelMade, Policy, Selling};
use crate::basics::geom::inches;
use crate::diagnostic::Diagnostic;
use crate::generate::MISS;
use crate::spec::book::Binding;

/// A book in figures.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Whether it meets its printer's rules.
    pub ok: bool,
    /// The book's title.
    pub title: String,
    /// The number of mazes.
    pub mazes: usize,
    /// The number of pages, before any imposition.
    pub pages: usize,
    /// Whether it is loose sheets, with no spine and no facing pages.
    pub is_loose: bool,
    /// How to print and fold it, where that matters.
    pub advice: Option<String>,
    /// The figures that a printer asks for.
    pub print: Print,
    /// What a shop will ask, for a book that goes to a print shop.
    pub selling: Option<Selling>,
    /// Each section, in order.
    pub sections: Vec<Section>,
    /// Each maze, in the order of printing.
    pub puzzles: Vec<Puzzle>,
    /// As [`Draft::remarks`].
    pub diagnostics: Vec<Diagnostic>,
}

/// The figures that a printer asks for. Lengths are in inches and prices in US dollars.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Print {
    /// The printer's name.
    pub printer: String,
    /// As `page.binding` names it.
    pub binding: &'static str,
    /// Where its rules are published.
    pub sources: Vec<String>,
    /// The width and height of a trimmed page.
    pub trim: [f64; 2],
    /// The inside margin.
    pub gutter: f64,
    /// The least inside margin that the printer allows.
    pub least_gutter: f64,
    /// The spine's width.
    pub spine: f64,
    /// The width and height of the cover's file.
    pub cover: Option<[f64; 2]>,
    /// An estimate, for one copy.
    pub printing_cost: Option<f64>,
    /// The price at which the royalty covers that cost, where the printer sets the royalty.
    pub least_list_price: Option<f64>,
    /// Whose rates those are, as in "Lulu's standard colour rates".
    pub rates: Option<String>,
    /// When those rates were current.
    pub prices_dated: Option<String>,
}

/// One section in figures.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// Its title.
    pub title: Option<String>,
    /// The number of its mazes, those of every pupil included.
    pub count: usize,
    /// The size of its smallest maze, such as `6x7`.
    pub smallest: String,
    /// The size of its largest.
    pub largest: String,
    /// The lowest and the highest level aimed at.
    pub asked: Option<[f64; 2]>,
    /// The lowest and the highest level reached.
    pub measured: [f64; 2],
    /// The furthest that a maze is from its target.
    pub worst_miss: Option<f64>,
    /// How many are far enough from it to be reported.
    pub missed: usize,
    /// Each of the author's questions that has no wrong answer of its own, with those that it was given from others.
    pub borrowed_answers: BTreeMap<String, Vec<String>>,
}

/// One maze in figures. Numbers count from 1.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// As printed.
    pub number: usize,
    /// Its section.
    pub section: usize,
    /// Its place in the section, which is what `reroll` takes.
    pub place: usize,
    /// Its page, before any imposition.
    pub page: usize,
    /// Its grid on that page, as `[x, y, width, height]` in points.
    #[serde(rename = "box")]
    pub area: [f32; 4],
    /// As in the manifest.
    pub id: String,
    /// Its columns and rows, such as `20x26`.
    pub size: String,
    /// What made it.
    pub algorithm: &'static str,
    /// Whether it fills a drawing.
    pub in_drawing: bool,
    /// The level aimed at.
    pub target: Option<f64>,
    /// The measured level.
    pub level: f64,
}

fn range(levels: impl Iterator<Item = f64>) -> Option<[f64; 2]> {
    levels.map(|level| [level; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
}

impl Draft {
    /// The book in figures.
    pub fn summary(&self) -> Summary {
        let Self { plan, typeset, .. } = self;
        let mazes = &self.mazes.list;
        let describe = |index: usize| {
            let (puzzle, maze, spot) = (&plan.puzzles[index], &mazes[index], &typeset.puzzles[index]);
            Puzzle {
                number: puzzle.number,
                section: puzzle.section + 1,
                place: puzzle.recipe.place + 1,
                page: spot.page + 1,
                area: maze.grid().bounds.transformed(spot.place).numbers(),
                id: maze.id(),
                size: maze.dimensions.to_string(),
                algorithm: maze.algorithm,
                in_drawing: puzzle.recipe.drawing.is_some(),
                target: self.mazes.recipes[index].target,
                level: maze.reported_level(),
            }
        };
        let mut puzzles: Vec<Puzzle> = (0..mazes.len()).map(describe).collect();
        let sections = plan.sections.iter().enumerate().map(|(index, section)| {
            let own = || puzzles.iter().zip(mazes).filter(move |(puzzle, _)| puzzle.section == index + 1);
            let misses = || {
                own().filter_map(|(puzzle, maze)| {
                    Some((puzzle.target? - maze.level_for(puzzle.target?)).abs())
                })
            };
            let sizes = || own().map(|(puzzle, maze)| (maze.dimensions.product(), puzzle.size.clone()));
            Section {
                title: section.title.clone(),
                count: own().count(),
                smallest: sizes().min().unwrap_or_default().1,
                largest: sizes().max().unwrap_or_default().1,
                asked: range(own().filter_map(|(puzzle, _)| puzzle.target)),
                measured: range(own().map(|(puzzle, _)| puzzle.level)).unwrap_or_default(),
                worst_miss: range(misses()).map(|range| (range[1] * 1000.0).round() / 1000.0),
                missed: misses().filter(|&miss| miss > MISS).count(),
                borrowed_answers: self.mazes.borrowed_answers(plan, index),
            }
        });
        let sections = sections.collect();
        // A class's pages may come maze by maze, and not pupil by pupil as they are planned.
        puzzles.sort_by_key(|puzzle| puzzle.page);
        Summary {
            ok: self.check().is_ok(),
            title: plan.title.clone(),
            mazes: mazes.len(),
            pages: typeset.interior.pages.len(),
            is_loose: plan.sides.is_loose,
            advice: self.printing_advice(),
            print: Print::of(self),
            selling: self.selling(),
            sections,
            diagnostics: self.remarks.clone(),
            puzzles,
        }
    }
}

impl Print {
    fn of(Draft { plan, typeset, .. }: &Draft) -> Self {
        let (stock, pages, cover) = (&plan.stock, typeset.interior.pages.len(), typeset.cover.as_ref());
        let estimate = stock.estimate(pages);
        Self {
            printer: stock.printer.name.clone(),
            binding: stock.binding.name(),
            sources: stock.printer.sources.clone(),
            trim: [stock.trim.width, stock.trim.height].map(inches),
            gutter: inches(typeset.inside_margin),
            least_gutter: inches(stock.gutter(pages)),
            spine: inches(cover.map_or(stock.spine(pages), |cover| cover.panels.spine.width)),
            cover: cover.map(|cover| [cover.page.size.width, cover.page.size.height].map(inches)),
            printing_cost: estimate.as_ref().map(|estimate| estimate.printing_cost),
            least_list_price: estimate.as_ref().and_then(|estimate| estimate.least_list_price),
            rates: estimate.as_ref().map(|estimate| estimate.rates.clone()),
            prices_dated: estimate.map(|estimate| estimate.dated),
        }
    }

    /// Each figure with its name, for people.
    pub fn rows(&self, pages: usize) -> Vec<(&'static str, String)> {
        let mut rows = vec![
            ("Printer", self.printer.clone()),
            ("Trim", format!("{} x {} in", self.trim[0], self.trim[1])),
            ("Pages", pages.to_string()),
            ("Gutter", format!("{} in (at least {})", self.gutter, self.least_gutter)),
            ("Spine", format!("{} in", self.spine)),
        ];
        if self.binding != Binding::Paperback.name() {
            rows.insert(1, ("Binding", self.binding.to_owned()));
        }
        rows.extend(self.cover.map(|[width, height]| ("Cover", format!("{width} x {height} in"))));
        if let (Some(cost), Some(rates), Some(dated)) = (self.printing_cost, &self.rates, &self.prices_dated)
        {
            rows.push(("Printing cost", format!("${cost:.2} (an estimate from {rates} of {dated})")));
        }
        rows.extend(self.least_list_price.map(|price| ("Least list price", format!("${price:.2}"))));
        rows
    }
}
