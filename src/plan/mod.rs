//! A spec resolved into a read-only plan: every default chosen, every file read, every text checked.
//!
//! This is the only stage that reads the spec. It decides each maze's recipe without looking at the layout or the
//! printer, so that changing how a book looks never changes its mazes. Only an automatic mix asks whether pages face
//! each other. Later stages get the plan by shared reference, and of the spec they can ask only where a key stands, for
//! a message.

mod artwork;
mod claims;
mod class;
mod cover;
mod labels;
mod matter;
mod more_mazes;
mod press;
mod puzzles;
mod section;
mod sides;
mod theme;
mod typefaces;

pub use artwork::{ArtCache, DoorPictures};
pub use claims::holds_answers;
pub use class::Set;
pub use cover::{Cover, CoverColors, OwnArt, find_words};
pub use labels::{Labels, Wording};
pub use matter::isbn::Isbn;
pub use matter::{Matter, OwnPages, OwnPicture};
pub use press::poster::Tiles;
pub use press::printer::Printer;
pub use press::stock::{Stock, is_recto};
pub use section::corridor::ROAD_WIDTH;
pub use section::corridor::{BLOCK_WALL, Corridor, HEAVIEST_WALL, PENCIL, tube_width};
pub use section::sizes::ROADS_SHARE;
pub use section::sizes::arrangement;
pub use section::{Puzzle, Section};
pub use sides::Sides;
pub use theme::Hero;
pub use theme::coloring::Coloring;
pub use theme::decor::Border;
pub use theme::roles::Story;
pub use theme::scenes::Visit;
pub use theme::wash::Wash;
pub use typefaces::Typefaces;

use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Location, Result};
use crate::family::Kept;
use crate::format::Format;
use crate::maze::GridCache;
use crate::spec::Spec;
use crate::spec::book::{AnswerPlace, AnswerStyle, Language, Order, Show, Style};
use crate::spec::layout::LayoutSpec;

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
    pub made_for: Option<String>,
    pub story: Option<Story>,
    pub volume: Option<u64>,
    pub footer: Option<String>,
    pub language: Language,
    pub format: Format,
    pub seed: Fingerprint,
    pub stock: Stock,
    /// Set for a poster.
    pub tiles: Option<Tiles>,
    pub layout: LayoutSpec,
    pub typefaces: Typefaces,
    pub labels: Labels,
    /// The names of those that are already part of a planned text.
    labels_in_use: Vec<String>,
    pub answers: Answers,
    pub matter: Matter,
    pub cover: Option<Cover>,
    /// For the title page and the certificate: the theme's, or else those of the first scenes.
    pub heroes: Vec<Hero>,
    pub sections: Vec<Section>,
    /// Empty unless the book is for a class.
    pub sets: Vec<Set>,
    /// Whether a mask is made of each pupil's name, and whether that is their whole name.
    pub has_names_as_shapes: bool,
    pub shows_whole_names: bool,
    pub is_ordered_by_maze: bool,
    pub sides: Sides,
    /// For the places of its keys, and for edits that are offered to its author.
    spec: Spec,
    /// For a class, one set after the other.
    pub puzzles: Vec<Puzzle>,
    /// Those that were fitted to see whether a drawing suits, so that its maze need not fit one again.
    pub tried_grids: GridCache,
}

impl Plan {
    /// A road to trace needs none.
    pub fn has_answer(&self, puzzle: usize) -> bool {
        let puzzle = &self.puzzles[puzzle];
        !self.format.saves_pages || puzzle.recipe.has_choices() || puzzle.has_marks()
    }

    pub fn is_full_page_scene(&self, puzzle: usize) -> bool {
        let puzzle = &self.puzzles[puzzle];
        puzzle.recipe.is_scene && self.sections[puzzle.section].per_page == 1
    }

    /// Whether the ways of a maze on two pages run right over the spine, and so need no signs. In a booklet their ink
    /// would spill onto the sheet's other page, and a tube may end at the very seam.
    pub fn crosses_spine(&self, puzzle: &Puzzle) -> bool {
        let recipe = &puzzle.recipe;
        let has_tubes = !recipe.is_scene && (puzzle.style == Style::Tube || recipe.is_woven());
        let has_corridors = recipe.has_seam && !recipe.has_seam_along_wall();
        has_corridors && self.stock.has_bleed && !self.stock.is_booklet && !has_tubes
    }

    /// For a stage that sets labels.
    pub fn wording(&self) -> Wording {
        self.labels.wording(&self.labels_in_use)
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

    /// Whether the puzzles of a section are headed as worksheets.
    pub fn is_worksheet(&self, section: usize) -> bool {
        self.sides.has_sheet_headings || self.sections[section].has_name_line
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
        let wording = labels.wording(&[]);
        let title = typefaces.checked(spec, "title", Some(&book.title))?;
        let title = title.ok_or_else(|| {
            error!("empty-title", "the title is empty", "give the book one").at(spec.at("title"))
        })?;
        let seed = section::seeds::of_book(spec, stock.printer.is_print_shop, remarks)?;
        let sets = book
            .class
            .as_ref()
            .map(|class| class::sets(spec, class, &typefaces, &wording, remarks))
            .transpose()?
            .unwrap_or_default();
        let context = section::Context {
            spec,
            seed,
            layout: &layout,
            stock: &stock,
            typefaces: &typefaces,
            themes: &themes,
            cache,
        };
        let sections = (0..book.section.len()).map(|index| Section::resolve(&context, index, remarks));
        let sections = sections.collect::<Result<Vec<_>>>()?;
        let tiles = Tiles::resolve(spec, &stock)?;
        let sides = Sides::of(spec, &stock, &layout, tiles.as_ref(), Answers::place_in(spec));
        let mut planner = section::Planner {
            spec,
            sections: &sections,
            labels: &wording,
            typefaces: &typefaces,
            cache,
            shapes: section::shapes::Shapes::new(spec, &cache.shapes),
            grids: GridCache::default(),
            has_color: stock.has_color,
            has_facing_pages: sides.has_facing_pages,
            sets: &sets,
            pupil: None,
            kept: Kept::default(),
            lack_of_drawings: None,
        };
        let mut decorator = theme::decor::Decorator {
            spec,
            sections: &sections,
            layout: &layout,
            typefaces: &typefaces,
            labels: &wording,
            themes: &themes,
            seed,
            has_color: stock.has_color,
            artwork: artwork::Artwork::new(&spec.inputs, stock.has_color).kept_in(cache),
        };
        let (puzzles, story) = puzzles::all(&mut planner, &mut decorator)?;
        remarks.append(&mut planner.kept.remarks);
        if puzzles.iter().all(|puzzle| puzzle.recipe.drawing.is_none()) {
            remarks.extend(planner.lack_of_drawings);
        }
        let tried_grids = planner.grids;
        let heroes = themes.heroes(&mut decorator.artwork).map_err(spec.blame("theme"))?;
        let heroes = if heroes.is_empty() { theme::heroes_of_scenes(&puzzles) } else { heroes };
        let first_set = &puzzles[..puzzles.len() / sets.len().max(1)];
        let cover = (book.cover.as_ref())
            .map(|cover| Cover::resolve(cover, &stock, &mut decorator, first_set, cache, remarks))
            .transpose()?;
        remarks.extend(spec.inputs.remarks());
        remarks.extend(spec.doubts_of_inherited());
        let (class, matter) =
            (book.class.as_ref(), Matter::resolve(&context, &wording, story.is_some(), remarks)?);
        let mut plan = Self {
            title,
            subtitle: typefaces.checked(spec, "subtitle", book.subtitle.as_ref())?,
            author: typefaces.checked(spec, "author", book.author.as_ref())?,
            made_for: typefaces.checked(spec, "made_for", book.made_for.as_ref())?,
            story,
            footer: typefaces.checked(spec, "footer", book.footer.as_ref())?,
            tiles,
            sides,
            volume: book.volume.map(|volume| volume.0),
            language: book.language.unwrap_or_default(),
            seed,
            answers: Answers {
                place: Answers::place_in(spec),
                per_page: book.answers.per_page.map(|per_page| per_page.0),
                style: book.answers.style.unwrap_or_default(),
            },
            matter,
            cover,
            sections,
            format: spec.format,
            has_names_as_shapes: class.is_some() && class::first_personal_shape(spec).is_some(),
            shows_whole_names: class.is_some_and(|class| class.show != Some(Show::First)),
            is_ordered_by_maze: class.is_some_and(|class| class.order == Some(Order::Maze)),
            labels_in_use: wording.built_in_and_used().map(|(name, _)| name.to_owned()).collect(),
            heroes,
            spec: spec.clone(),
            sets,
            puzzles,
            tried_grids,
            stock,
            layout,
            typefaces,
            labels,
        };
        if !(0..plan.puzzles.len()).any(|puzzle| plan.has_answer(puzzle)) {
            plan.answers.place = AnswerPlace::None;
            plan.sides = Sides::of(spec, &plan.stock, &plan.layout, plan.tiles.as_ref(), plan.answers.place);
        }
        for puzzle in plan.one_set() {
            puzzle.variant.check_spread(spec, plan.sides.has_facing_pages)?;
        }
        remarks.extend(claims::false_claims(&plan));
        Ok(plan)
    }
}
