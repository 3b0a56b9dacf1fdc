//! A spec resolved into a read-only plan: every default chosen, every file read, every text checked.

mod artwork;
mod class;
mod curve;
mod generate;
mod matter;
mod printer;
mod review;
mod section;
mod wording;

pub use artwork::DoorPictures;
pub use class::Set;
pub use matter::{Cover, Matter, OwnPages};
pub use printer::{Stock, is_recto};
pub use review::MISS;
pub use section::{PENCIL, Puzzle, arrangement};
pub use wording::{Faces, Labels};

use crate::diagnostic::{Diagnostic, Location, Result};
use crate::limits;
use crate::random::Key;
use crate::spec::Spec;
use crate::spec::book::{AnswerPlace, AnswerStyle, Language};
use crate::spec::theme::Theme;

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
    pub language: Language,
    pub seed: Key,
    pub stock: Stock,
    pub theme: Theme,
    pub faces: Faces,
    pub labels: Labels,
    pub answers: Answers,
    pub matter: Matter,
    pub cover: Option<Cover>,
    pub sections: Vec<Section>,
    /// Empty unless the book is for a class.
    pub sets: Vec<Set>,
    spec: Spec,
    /// In the order of printing. For a class, those of one set until [`Self::deal`] is called.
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
        self.theme.pages.name_line.0 || !self.sets.is_empty()
    }

    pub fn new(spec: &Spec, remarks: &mut Vec<Diagnostic>) -> Result<Self> {
        let book = &spec.book;
        let stock = Stock::resolve(spec)?;
        let theme = Theme::load(book.layout.as_deref().unwrap_or("classic"), &spec.inputs)
            .map_err(spec.blame("layout"))?;
        let faces = Faces::load(spec, &theme)?;
        let labels = Labels::load(spec, &faces)?;
        let title = faces.checked(spec, "title", Some(&book.title))?;
        let title = title.ok_or_else(|| {
            Diagnostic::error("the title is empty").fix("give the book one").at(spec.at("title"))
        })?;
        let seed = seed(spec, &stock, remarks)?;
        let sets = book
            .class
            .as_ref()
            .map(|class| class::sets(spec, class, &faces, &labels, remarks))
            .transpose()?
            .unwrap_or_default();
        let context = section::Context {
            spec,
            theme: &theme,
            trim: stock.trim,
            seed,
            artwork: artwork::Artwork::new(&spec.inputs),
        };
        let puzzles = puzzles(context, &sets)?;
        Ok(Self {
            title,
            subtitle: faces.checked(spec, "subtitle", book.subtitle.as_ref())?,
            author: faces.checked(spec, "author", book.author.as_ref())?,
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
            matter: Matter::resolve(spec, &theme, &stock, &faces, &labels)?,
            cover: book
                .cover
                .as_ref()
                .map(|cover| Cover::resolve(spec, cover, &theme, &stock, &faces))
                .transpose()?,
            sections: sections(spec, &faces)?,
            spec: spec.clone(),
            sets,
            puzzles,
            stock,
            theme,
            faces,
            labels,
        })
    }
}

fn seed(spec: &Spec, stock: &Stock, remarks: &mut Vec<Diagnostic>) -> Result<Key> {
    let book = &spec.book;
    if book.seed.is_none() {
        if stock.printer.is_press {
            let cause = Diagnostic::error(
                "a book for sale needs a `seed`, so that nobody else publishes the same mazes",
            );
            return Err(cause
                .fix("add seed = \"any words of your own\" under the title")
                .at(spec.at("page.printer")));
        }
        remarks.push(Diagnostic::note(
            "there is no `seed`, so the title serves as one and a new title will mean new mazes",
        ));
    }
    Ok(Key::default().text(&book.seed.as_ref().unwrap_or(&book.title).0))
}

fn sections(spec: &Spec, faces: &Faces) -> Result<Vec<Section>> {
    let sections = spec.book.section.iter().enumerate().map(|(index, section)| {
        Ok(Section {
            title: faces.checked(spec, &format!("section.{index}.title"), section.title.as_ref())?,
            text: faces.checked(spec, &format!("section.{index}.text"), section.text.as_ref())?,
            per_page: section.per_page.map_or(1, |per_page| per_page.0),
            has_stats: section.stats.unwrap_or_default().0,
        })
    });
    sections.collect()
}

fn puzzles(mut context: section::Context, sets: &[Set]) -> Result<Vec<Puzzle>> {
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
        let own = context.puzzles(index, puzzles.len())?;
        cells += copies * own.iter().map(|puzzle| puzzle.recipe.expected_cells()).sum::<u64>();
        if cells > limits::CELLS_IN_BOOK {
            return over("200,000,000 cells");
        }
        puzzles.extend(own);
    }
    Ok(puzzles)
}
