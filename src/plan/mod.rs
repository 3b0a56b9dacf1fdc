//! A spec resolved into a read-only plan: every default chosen, every file read, every text checked.

mod artwork;
mod claims;
mod class;
mod cover;
pub mod labels;
mod lesson_quizzes;
mod lesson_review;
mod lesson_sizes;
mod lessons;
mod matter;
pub mod press;
mod puzzles;
mod section;
pub mod theme;
mod typefaces;

pub use artwork::{ArtCache, DoorPictures};
pub use claims::{false_claims, holds_answers};
pub use class::Set;
pub use class::anonymous::without_pupils;
pub use class::first_personal_shape;
pub use cover::{Cover, CoverColors, OwnArt, find_words};
pub use labels::Labels;
pub use lesson_review::{borrowed_answers, lesson_remarks};
pub use lessons::is_symbol;
pub use matter::isbn::Isbn;
pub use matter::{Matter, OwnPages};
pub use press::poster::Tiles;
pub use press::printer::Printer;
pub use press::stock::{Stock, is_recto};
pub use section::Puzzle;
pub use section::corridor::{BLOCK_WALL, Corridor, PENCIL, tube_width};
pub use section::sizes::arrangement;
pub use theme::Hero;
pub use theme::decor::{Border, Decor};
pub use typefaces::Typefaces;

use crate::diagnostic::{Diagnostic, Location, Result};

use crate::basics::random::Key;
use crate::spec::Spec;
use crate::spec::book::{AnswerPlace, AnswerStyle, Language, Order};
use crate::spec::layout::LayoutSpec;

pub struct Section {
    pub title: Option<String>,
    pub text: Option<String>,
    pub per_page: usize,
    pub answers_per_page: Option<usize>,
    pub has_stats: bool,
    pub has_name_line: bool,
    pub has_time_box: bool,
    /// The author's own pages before it.
    pub pages: Vec<OwnPages>,
}

pub struct Answers {
    pub place: AnswerPlace,
    pub per_page: Option<usize>,
    pub style: AnswerStyle,
}

impl Answers {
    fn place_in(spec: &Spec) -> AnswerPlace {
        // Pupils must not be handed each other's answers.
        let usual = if spec.book.class.is_some() { AnswerPlace::Separate } else { AnswerPlace::Appendix };
        spec.book.answers.place.unwrap_or(usual)
    }

    pub fn have_own_pages(&self) -> bool {
        matches!(self.place, AnswerPlace::Appendix | AnswerPlace::Separate)
    }
}

pub struct Plan {
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub volume: Option<u64>,
    pub footer: Option<String>,
    pub language: Language,
    pub seed: Key,
    pub stock: Stock,
    /// Set for a poster.
    pub tiles: Option<Tiles>,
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
    /// For a class, one set after the other.
    pub puzzles: Vec<Puzzle>,
}

impl Plan {
    /// Whether the back of each puzzle page is kept free, or holds its answers.
    pub fn has_puzzles_on_rectos_only(&self) -> bool {
        self.stock.is_one_sided || self.answers.place == AnswerPlace::Back
    }

    /// Whether blank pages keep things on right-hand pages and pupils on sheets of their own.
    pub fn is_two_sided(&self) -> bool {
        let usual = if self.sets.is_empty() {
            !self.is_loose()
        } else {
            !self.is_ordered_by_maze() && self.tiles.is_none()
        };
        let asked = self.spec.book.class.as_ref().and_then(|class| class.two_sided);
        asked.map_or(usual, |flag| flag.0) || self.stock.is_booklet || self.has_puzzles_on_rectos_only()
    }

    /// Whether it is single sheets, with no spine and no facing pages.
    pub fn is_loose(&self) -> bool {
        let usual = self.has_sheet_headings() || self.tiles.is_some();
        !self.stock.is_bound && self.spec.book.page.loose.map_or(usual, |flag| flag.0)
    }

    pub fn is_ordered_by_maze(&self) -> bool {
        self.spec.book.class.as_ref().is_some_and(|class| class.order == Some(Order::Maze))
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
    pub fn has_sheet_headings(&self) -> bool {
        self.layout.pages.sheet_heading.0 || self.layout.pages.name_line.0 || !self.sets.is_empty()
    }

    /// The same for the puzzles of one section.
    pub fn is_worksheet(&self, section: usize) -> bool {
        self.has_sheet_headings() || self.sections[section].has_name_line
    }

    pub fn new(spec: &Spec, cache: &ArtCache, remarks: &mut Vec<Diagnostic>) -> Result<Self> {
        let book = &spec.book;
        let stock = Stock::resolve(spec)?;
        let mut layout = LayoutSpec::load(book.layout.as_deref().unwrap_or("classic"), &spec.inputs)
            .map_err(spec.blame("layout"))?;
        let themes = theme::Themes::load(spec)?;
        themes.recolor(spec, &mut layout.colors);
        let typefaces = Typefaces::load(spec, &layout)?;
        let labels = Labels::load(spec, &typefaces)?;
        let title = typefaces.checked(spec, "title", Some(&book.title))?;
        let title = title.ok_or_else(|| {
            Diagnostic::error("the title is empty").fix("give the book one").at(spec.at("title"))
        })?;
        let seed = section::seeds::of_book(spec, stock.printer.is_print_shop, remarks)?;
        let sets = book
            .class
            .as_ref()
            .map(|class| class::sets(spec, class, &typefaces, &labels, remarks))
            .transpose()?
            .unwrap_or_default();
        let mut context = section::Sections {
            spec,
            sized_for: stock.sized_for,
            seed,
            cache,
            shapes: section::shapes::Shapes::new(spec, &cache.shapes),
            lessons: lessons::Lessons::new(spec, &labels, &typefaces),
            pupil: None,
            lack_of_drawings: None,
        };
        let mut decorator = theme::decor::Decorator {
            spec,
            layout: &layout,
            typefaces: &typefaces,
            labels: &labels,
            themes: &themes,
            artwork: artwork::Artwork::new(&spec.inputs, stock.has_color).kept_in(cache),
        };
        let puzzles = puzzles::all(&mut context, &mut decorator, &sets)?;
        if puzzles.iter().all(|puzzle| puzzle.recipe.drawing.is_none()) {
            remarks.extend(context.lack_of_drawings);
        }
        let heroes = themes.heroes(&mut decorator.artwork).map_err(spec.blame("theme"))?;
        let first_set = &puzzles[..puzzles.len() / sets.len().max(1)];
        let cover = (book.cover.as_ref())
            .map(|cover| Cover::resolve(cover, &stock, &mut decorator, first_set, cache, remarks))
            .transpose()?;
        remarks.extend(spec.inputs.remarks());
        remarks.extend(spec.doubts_of_inherited());
        Ok(Self {
            title,
            subtitle: typefaces.checked(spec, "subtitle", book.subtitle.as_ref())?,
            author: typefaces.checked(spec, "author", book.author.as_ref())?,
            footer: typefaces.checked(spec, "footer", book.footer.as_ref())?,
            tiles: Tiles::resolve(spec, &stock)?,
            volume: book.volume.map(|volume| volume.0),
            language: book.language.unwrap_or_default(),
            seed,
            answers: Answers {
                place: Answers::place_in(spec),
                per_page: book.answers.per_page.map(|per_page| per_page.0),
                style: book.answers.style.unwrap_or_default(),
            },
            matter: Matter::resolve(spec, &layout, &stock, &typefaces, &labels, remarks)?,
            cover,
            sections: sections(spec, &layout, &stock, &typefaces, remarks)?,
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

fn sections(
    spec: &Spec,
    layout: &LayoutSpec,
    stock: &Stock,
    typefaces: &Typefaces,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Vec<Section>> {
    // A class needs its names, unless a layout of worksheets has turned their lines off.
    let has_name_lines =
        layout.pages.name_line.0 || (spec.book.class.is_some() && !layout.pages.sheet_heading.0);
    let sections = spec.book.section.iter().enumerate().map(|(index, section)| {
        Ok(Section {
            title: typefaces.checked(spec, &format!("section.{index}.title"), section.title.as_ref())?,
            text: typefaces.checked(spec, &format!("section.{index}.text"), section.text.as_ref())?,
            per_page: section.per_page.map_or(1, |per_page| per_page.0),
            answers_per_page: section.answers_per_page.map(|per_page| per_page.0),
            has_stats: section.stats.unwrap_or_default().0,
            has_name_line: section.name_line.map_or(has_name_lines, |flag| flag.0),
            has_time_box: section.time_box.unwrap_or_default().0,
            pages: matter::own_pages(
                spec,
                &format!("section.{index}"),
                &section.page,
                stock,
                typefaces,
                remarks,
            )?,
        })
    });
    sections.collect()
}
