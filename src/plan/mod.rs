//! A spec resolved into a read-only plan: every default chosen, every file read, every text checked.

mod age;
mod artwork;
mod captions;
mod class;
mod corridor;
mod cost;
mod cover;
mod curve;
mod decor;
mod inserted;
mod isbn;
mod matter;
mod printer;
mod section;
mod seeds;
mod shapes;
mod sizes;
mod stock;
mod themed;
mod themes;
mod turns;
mod typefaces;
mod wording;

pub use artwork::{ArtCache, DoorPictures};
pub use class::Set;
pub use corridor::{BLOCK_WALL, Corridor, PENCIL, tube_width};
pub use cover::{Cover, CoverColors, OwnArt, find_words};
pub use decor::{Border, Decor};
pub use isbn::Isbn;
pub use matter::{Matter, OwnPages};
pub use printer::Printer;
pub use section::Puzzle;
pub use sizes::arrangement;
pub use stock::{Stock, is_recto};
pub use themes::Hero;
pub use typefaces::Typefaces;
pub use wording::Labels;

use crate::diagnostic::{Diagnostic, Location, Result};
use crate::limits;
use crate::random::Key;
use crate::spec::Spec;
use crate::spec::book::{AnswerPlace, AnswerStyle, Language};
use crate::spec::layout::LayoutSpec;

pub struct Section {
    pub title: Option<String>,
    pub text: Option<String>,
    pub per_page: usize,
    pub has_stats: bool,
}

pub struct Answers {
    pub place: AnswerPlace,
    pub per_page: Option<usize>,
    pub style: AnswerStyle,
}

impl Answers {
    pub fn have_own_pages(&self) -> bool {
        matches!(self.place, AnswerPlace::Appendix | AnswerPlace::Separate)
    }
}

pub struct Plan {
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub volume: Option<u64>,
    pub language: Language,
    pub seed: Key,
    pub stock: Stock,
    pub layout: LayoutSpec,
    pub typefaces: Typefaces,
    pub labels: Labels,
    pub answers: Answers,
    pub matter: Matter,
    pub cover: Option<Cover>,
    /// The theme's, for the title page.
    pub heroes: Vec<Hero>,
    pub sections: Vec<Section>,
    /// Empty unless the book is for a class.
    pub sets: Vec<Set>,
    pub spec: Spec,
    /// In the order of printing; for a class, one set after the other.
    pub puzzles: Vec<Puzzle>,
}

impl Plan {
    /// Whether the back of each puzzle page is kept free, or holds its answers.
    pub fn has_puzzles_on_rectos_only(&self) -> bool {
        self.stock.is_one_sided || self.answers.place == AnswerPlace::Back
    }

    /// False only for class sets that are printed on one side, which need no blank backs.
    pub fn is_two_sided(&self) -> bool {
        let asked = self.spec.book.class.as_ref().and_then(|class| class.two_sided);
        asked.is_none_or(|flag| flag.0) || self.stock.is_booklet || self.has_puzzles_on_rectos_only()
    }

    /// The puzzles of the whole book, or of its first pupil.
    pub fn one_set(&self) -> &[Puzzle] {
        &self.puzzles[..self.puzzles.len() / self.sets.len().max(1)]
    }

    /// Where a key stands in the spec.
    pub fn at(&self, key: &str) -> Option<Location> {
        self.spec.at(key)
    }

    pub fn at_section(&self, index: usize) -> Option<Location> {
        self.at(&format!("section.{index}"))
    }

    /// Where the longest of title, subtitle and author stands.
    pub fn at_longest_title(&self) -> Option<Location> {
        let texts = [
            ("title", Some(&self.title)),
            ("subtitle", self.subtitle.as_ref()),
            ("author", self.author.as_ref()),
        ];
        self.at(texts.iter().max_by_key(|(_, text)| text.map(String::len))?.0)
    }

    /// Whether each puzzle is headed as a worksheet.
    pub fn has_name_lines(&self) -> bool {
        self.layout.pages.name_line.0 || !self.sets.is_empty()
    }

    pub fn new(spec: &Spec, cache: &ArtCache, remarks: &mut Vec<Diagnostic>) -> Result<Self> {
        let book = &spec.book;
        let stock = Stock::resolve(spec)?;
        let mut layout = LayoutSpec::load(book.layout.as_deref().unwrap_or("classic"), &spec.inputs)
            .map_err(spec.blame("layout"))?;
        let themes = themes::Themes::load(spec)?;
        themes.recolor(spec, &mut layout.colors);
        let typefaces = Typefaces::load(spec, &layout)?;
        let labels = Labels::load(spec, &typefaces)?;
        let title = typefaces.checked(spec, "title", Some(&book.title))?;
        let title = title.ok_or_else(|| {
            Diagnostic::error("the title is empty").fix("give the book one").at(spec.at("title"))
        })?;
        let seed = seeds::of_book(spec, stock.printer.is_print_shop, remarks)?;
        let sets = book
            .class
            .as_ref()
            .map(|class| class::sets(spec, class, &typefaces, &labels, remarks))
            .transpose()?
            .unwrap_or_default();
        let context = section::Sections {
            spec,
            sized_for: stock.sized_for,
            seed,
            has_pupils_levels: sets.iter().any(Set::has_level),
            cache,
            shapes: shapes::Shapes::new(&spec.inputs, &cache.shapes),
        };
        let mut puzzles = puzzles(context, &themes, &sets)?;
        let mut decorator = decor::Decorator {
            spec,
            layout: &layout,
            typefaces: &typefaces,
            labels: &labels,
            themes: &themes,
            artwork: artwork::Artwork::new(&spec.inputs, stock.has_color),
        };
        decorator.decorate(&mut puzzles)?;
        let heroes = themes.heroes(&mut decorator.artwork).map_err(spec.blame("theme"))?;
        let cover = (book.cover.as_ref())
            .map(|cover| Cover::resolve(cover, &stock, &mut decorator, &puzzles, cache, remarks))
            .transpose()?;
        let puzzles = class::deal(puzzles, &sets);
        Ok(Self {
            title,
            subtitle: typefaces.checked(spec, "subtitle", book.subtitle.as_ref())?,
            author: typefaces.checked(spec, "author", book.author.as_ref())?,
            volume: book.volume.map(|volume| volume.0),
            language: book.language.unwrap_or_default(),
            seed,
            answers: Answers {
                // Pupils must not be handed each other's answers.
                place: book.answers.place.unwrap_or(if sets.is_empty() {
                    AnswerPlace::Appendix
                } else {
                    AnswerPlace::Separate
                }),
                per_page: book.answers.per_page.map(|per_page| per_page.0),
                style: book.answers.style.unwrap_or_default(),
            },
            matter: Matter::resolve(spec, &layout, &stock, &typefaces, &labels)?,
            cover,
            sections: sections(spec, &typefaces)?,
            heroes,
            spec: spec.clone(),
            sets,
            puzzles,
            stock,
            layout,
            typefaces,
            labels,
        })
    }
}

fn sections(spec: &Spec, typefaces: &Typefaces) -> Result<Vec<Section>> {
    let sections = spec.book.section.iter().enumerate().map(|(index, section)| {
        Ok(Section {
            title: typefaces.checked(spec, &format!("section.{index}.title"), section.title.as_ref())?,
            text: typefaces.checked(spec, &format!("section.{index}.text"), section.text.as_ref())?,
            per_page: section.per_page.map_or(1, |per_page| per_page.0),
            has_stats: section.stats.unwrap_or_default().0,
        })
    });
    sections.collect()
}

fn puzzles(mut context: section::Sections, themes: &themes::Themes, sets: &[Set]) -> Result<Vec<Puzzle>> {
    let (spec, copies) = (context.spec, sets.len().max(1) as u64);
    if spec.book.section.is_empty() {
        return Err(Diagnostic::error("the book has no mazes")
            .fix("add a line [[section]] and under it count = 20")
            .at(spec.at("title")));
    }
    let (mut mazes, mut cells, mut puzzles) = (0_u64, 0, Vec::new());
    for (index, section) in spec.book.section.iter().enumerate() {
        let over = |limit: &str| {
            let cause = Diagnostic::error(format!("the book is over the limit of {limit}"))
                .fix("split it into several books");
            Err(cause.at(spec.at(&format!("section.{index}.count"))))
        };
        mazes = mazes.saturating_add(section.count.0.saturating_mul(copies));
        if mazes > limits::MAZES {
            return over("10,000 mazes");
        }
        let mut own = context.puzzles(index, puzzles.len())?;
        if let Some(theme) = themes.of_section(index) {
            context.apply_theme(index, theme, &mut own).map_err(themes::blame(spec, index))?;
        }
        cells += copies * own.iter().map(|puzzle| puzzle.recipe.expected_cells()).sum::<u64>();
        if cells > limits::CELLS_IN_BOOK {
            return over("200,000,000 cells");
        }
        puzzles.extend(own);
    }
    Ok(puzzles)
}
