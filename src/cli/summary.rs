//! A book in figures, for `check` and the preview.

use serde::Serialize;

use super::terminal::{describe, severity_name};
use crate::book::Book;
use crate::diagnostic::Diagnostic;
use crate::geom::inches;
use crate::plan::MISS;

#[derive(Serialize)]
pub struct Summary {
    pub ok: bool,
    pub title: String,
    pub mazes: usize,
    /// Before any imposition.
    pub pages: usize,
    pub print: Print,
    pub sections: Vec<Section>,
    pub puzzles: Vec<Puzzle>,
    pub diagnostics: Vec<Remark>,
}

/// Lengths are in inches and prices in US dollars.
#[derive(Serialize)]
pub struct Print {
    pub printer: String,
    pub sources: Vec<String>,
    pub trim: [f64; 2],
    pub gutter: f64,
    pub least_gutter: f64,
    pub spine: f64,
    pub cover: Option<[f64; 2]>,
    pub printing_cost: Option<f64>,
    pub least_list_price: Option<f64>,
    pub prices_dated: Option<String>,
}

#[derive(Serialize)]
pub struct Section {
    pub title: Option<String>,
    pub count: usize,
    pub smallest: String,
    pub largest: String,
    pub asked: Option<[f64; 2]>,
    pub measured: [f64; 2],
    pub worst_miss: Option<f64>,
    pub missed: usize,
}

#[derive(Serialize)]
pub struct Puzzle {
    pub number: usize,
    pub section: usize,
    pub page: usize,
    pub id: String,
    pub size: String,
    pub algorithm: &'static str,
    pub target: Option<f64>,
    pub level: f64,
}

#[derive(Clone, Serialize)]
pub struct Remark {
    pub severity: &'static str,
    pub message: String,
    pub hint: Option<String>,
    pub file: Option<String>,
    pub line: Option<usize>,
    /// As the terminal would show it.
    pub text: String,
}

pub fn remarks(diagnostics: &[Diagnostic]) -> Vec<Remark> {
    let remark = |diagnostic: &Diagnostic| Remark {
        severity: severity_name(diagnostic.severity),
        message: diagnostic.message.clone(),
        hint: diagnostic.hint.clone(),
        file: diagnostic.place().map(|place| place.0.to_owned()),
        line: diagnostic.place().map(|place| place.1),
        text: describe(diagnostic, false),
    };
    diagnostics.iter().map(remark).collect()
}

fn range(levels: impl Iterator<Item = f64>) -> Option<[f64; 2]> {
    levels.map(|level| [level; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
}

impl Summary {
    pub fn of(book: &Book) -> Self {
        let Book { plan, mazes, typeset, .. } = book;
        let puzzles =
            plan.puzzles.iter().zip(mazes).zip(&typeset.puzzles).map(|((puzzle, maze), spot)| Puzzle {
                number: puzzle.number,
                section: puzzle.section + 1,
                page: spot.page + 1,
                id: maze.id(),
                size: maze.dimensions.to_string(),
                algorithm: maze.algorithm,
                target: puzzle.recipe.target,
                level: maze.reported_level(),
            });
        let puzzles: Vec<Puzzle> = puzzles.collect();
        let sections = plan.sections.iter().enumerate().map(|(index, section)| {
            let own = || puzzles.iter().zip(mazes).filter(move |(puzzle, _)| puzzle.section == index + 1);
            let misses = || own().filter_map(|(puzzle, _)| Some((puzzle.target? - puzzle.level).abs()));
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
            }
        });
        Self {
            ok: book.violations().next().is_none(),
            title: plan.title.clone(),
            mazes: mazes.len(),
            pages: typeset.interior.pages.len(),
            print: Print::of(book),
            sections: sections.collect(),
            diagnostics: remarks(&book.remarks),
            puzzles,
        }
    }
}

impl Print {
    fn of(Book { plan, typeset, .. }: &Book) -> Self {
        let (stock, pages, cover) = (&plan.stock, typeset.interior.pages.len(), typeset.cover.as_ref());
        let estimate = stock.estimate(pages);
        Self {
            printer: stock.printer.name.clone(),
            sources: stock.printer.sources.clone(),
            trim: [stock.trim.width, stock.trim.height].map(inches),
            gutter: inches(typeset.inside_margin),
            least_gutter: inches(stock.gutter(pages)),
            spine: inches(cover.map_or(stock.spine(pages), |cover| cover.spine.width)),
            cover: cover.map(|cover| [cover.page.size.width, cover.page.size.height].map(inches)),
            printing_cost: estimate.as_ref().map(|estimate| estimate.printing_cost),
            least_list_price: estimate.as_ref().map(|estimate| estimate.least_list_price),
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
        rows.extend(self.cover.map(|[width, height]| ("Cover", format!("{width} x {height} in"))));
        if let (Some(cost), Some(price), Some(dated)) =
            (self.printing_cost, self.least_list_price, &self.prices_dated)
        {
            rows.push((
                "Printing cost",
                format!("${cost:.2} (an estimate from Amazon.com's rates of {dated})"),
            ));
            rows.push(("Least list price", format!("${price:.2}")));
        }
        rows
    }
}
