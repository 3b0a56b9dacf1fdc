//! The cover's design, words, colours and pictures.

mod cast;
mod colors;
mod own_art;

use std::ops::Range;

pub use cast::Cast;
pub use colors::CoverColors;
pub use own_art::OwnArt;

use super::artwork::ArtCache;
use super::matter::isbn::{self, Isbn};
use super::press::stock::Stock;
use super::section::Puzzle;
use super::theme::decor::Decorator;
use super::typefaces::Typefaces;
use super::{Answers, Wording, claims};
use crate::diagnostic::{Diagnostic, Phrase, Remedy, Result};

use crate::basics::choice::canonical;
use crate::basics::geom::INCH;
use crate::font::Typeface;
use crate::spec::Spec;
use crate::spec::age::{Age, GROWN_UP};
use crate::spec::book::{CoverSpec, Design};
use crate::spec::values::Text;

const MOST_BADGES: usize = 4;
const BADGE_CHARACTERS: usize = 40;
/// A smaller back has no room for a barcode.
const LEAST_SIDE_FOR_BARCODE: f32 = 3.9 * INCH;

pub struct Cover {
    pub design: Design,
    /// The title's font, if the author has chosen one, with its name in the standard spelling.
    pub font: Option<(String, Typeface)>,
    pub blurb: Option<String>,
    pub badges: Vec<String>,
    pub big_word: Option<String>,
    pub spine: Option<f32>,
    pub colors: CoverColors,
    pub art: Option<OwnArt>,
    pub cast: Cast,
    /// Only if the barcode is ours to draw.
    pub isbn: Option<Isbn>,
}

impl Cover {
    /// `puzzles` are those of the book or of one pupil, and `decorator` has decorated them.
    pub fn resolve(
        cover: &CoverSpec,
        stock: &Stock,
        decorator: &mut Decorator,
        puzzles: &[Puzzle],
        cache: &ArtCache,
        remarks: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let (spec, typefaces) = (decorator.spec, decorator.typefaces);
        check_first_page(spec, cover, stock)?;
        let cast = Cast::resolve(cover, decorator, puzzles)?;
        let has_hero = cover.hero.is_some() || !cast.heroes.is_empty();
        let has_scene = cast.scenes.iter().any(Option::is_some);
        let design = match cover.design {
            Some(Design::Scene) if !has_scene => {
                let cause = error!(
                    "no-scene-for-cover",
                    "this cover shows one of the book's scenes, and it has none",
                    "give a section a `scene`, or <remove `design`>"
                );
                let remedy = Remedy::remove("Use the usual design", "cover.design");
                return Err(cause.with_remedy(remedy).at(spec.at("cover.design")));
            }
            Some(design) => design,
            None if has_scene && cover.hero.is_none() && cover.hero_color.is_none() => Design::Scene,
            None if has_hero => Design::Hero,
            None => Design::Frame,
        };
        let layout = &decorator.layout.colors;
        let needs_cmyk = colors::need_cmyk(cover, layout, stock);
        let backdrop = cover.background.unwrap_or(layout.cover_background).bytes();
        let art = OwnArt::load(spec, cover, stock, cache, backdrop, needs_cmyk)?;
        remarks.extend(idle_keys(spec, cover, design));
        // A book for sale needs words on its back, and a present would look bare without.
        let needs_words = stock.printer.is_print_shop || spec.book.child().is_some();
        let lacks_blurb = cover.blurb.is_none() && cover.wrap.is_none() && needs_words;
        let of_story = cast.opening.clone().filter(|_| lacks_blurb);
        Ok(Self {
            design,
            font: font(spec, cover, typefaces, remarks)?,
            blurb: typefaces.checked(spec, "cover.blurb", cover.blurb.as_ref())?.or(of_story),
            badges: match &cover.badges {
                Some(given) => badges(spec, &given.0, typefaces, decorator.labels)?,
                None => for_shoppers(spec, stock, decorator.labels).unwrap_or_default(),
            },
            big_word: big_word(spec, cover, typefaces)?,
            spine: spine(spec, cover, stock)?,
            colors: CoverColors::resolve(cover, layout, stock, art.as_ref(), remarks),
            isbn: barcode(spec, cover, stock)?,
            art,
            cast,
        })
    }
}

fn check_first_page(spec: &Spec, cover: &CoverSpec, stock: &Stock) -> Result<()> {
    let cause = if !stock.starts_with_cover {
        return Ok(());
    } else if stock.printer.is_print_shop {
        error!(
            "first-page-at-printer",
            "{printer} takes the cover as a file of its own",
            printer = stock.printer.name
        )
    } else if spec.book.class.is_some() {
        error!("first-page-in-class", "class sets have no cover page")
    } else if stock.is_booklet && cover.wrap.is_some() {
        error!(
            "first-page-with-wrap",
            "a `wrap` needs a booklet's whole outer sheet, which is the cover's own file"
        )
    } else {
        return Ok(());
    };
    Err(cause
        .fix(phrase!("<remove `first_page`>"))
        .with_remedy(Remedy::remove("Keep the cover out of the book", "cover.first_page"))
        .at(spec.at("cover.first_page")))
}

fn spine(spec: &Spec, cover: &CoverSpec, stock: &Stock) -> Result<Option<f32>> {
    match cover.spine {
        Some(spine) if spine.0 > 0.0 && !stock.has_spine() => Err(error!(
            "binding-has-no-spine",
            "a book with {binding} binding has no spine",
            "<remove `spine`>",
            binding = stock.binding.name()
        )
        .with_remedy(Remedy::remove("Remove the spine's width", "cover.spine"))
        .at(spec.at("cover.spine"))),
        Some(spine) => Ok(Some(spine.0)),
        None => Ok(stock.is_booklet.then_some(0.0)),
    }
}

/// A shopper looks first for the ages, so a theme's book says them unasked, and with them what it holds.
fn for_shoppers(spec: &Spec, stock: &Stock, labels: &Wording) -> Option<Vec<String>> {
    let book = &spec.book;
    let is_for_sale = spec.format.deals_courses
        && book.theme.is_some()
        && stock.printer.is_print_shop
        && book.child().is_none();
    let ages: Vec<Age> = book.section.iter().map(|section| section.age).collect::<Option<_>>()?;
    let youngest = ages.iter().map(|age| age.year_at(0.0)).min()?;
    let oldest = ages.iter().map(|age| age.year_at(1.0)).max()?;
    (is_for_sale && youngest < oldest && oldest < GROWN_UP).then(|| {
        let count = labels.numbered("maze_count", claims::maze_count(spec));
        let answers = claims::badge_or_slot(claims::ANSWERS_SLOT.to_owned(), Answers::place_in(spec), labels);
        [labels.range("ages", youngest, oldest), count].into_iter().chain(answers).collect()
    })
}

fn badges(spec: &Spec, given: &[Text], typefaces: &Typefaces, labels: &Wording) -> Result<Vec<String>> {
    let checked = given.iter().map(|badge| typefaces.checked(spec, "cover.badges", Some(badge)));
    let badges: Vec<String> = checked.filter_map(Result::transpose).collect::<Result<_>>()?;
    let said = |badge| claims::badge_or_slot(badge, Answers::place_in(spec), labels);
    let badges: Vec<String> = badges.into_iter().filter_map(said).collect();
    let cause = if badges.len() > MOST_BADGES {
        error!("too-many-badges", "a cover has room for {most} badges", most = MOST_BADGES)
    } else if let Some(long) = badges.iter().find(|badge| badge.chars().count() > BADGE_CHARACTERS) {
        error!(
            "badge-too-long",
            "the badge `{text}` is over the limit of {most} characters",
            text = long,
            most = BADGE_CHARACTERS
        )
    } else {
        return Ok(badges);
    };
    Err(cause.fix(phrase!("say the rest in the `blurb`")).at(spec.at("cover.badges")))
}

fn font(
    spec: &Spec,
    cover: &CoverSpec,
    typefaces: &Typefaces,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Option<(String, Typeface)>> {
    let Some(name) = &cover.font else { return Ok(None) };
    let face = typefaces.for_titles(name, &spec.inputs).map_err(spec.blame("cover.font"))?;
    let title = typefaces.checked(spec, "title", Some(&spec.book.title))?.unwrap_or_default();
    if Typeface(face.0[..1].to_vec()).check(&title).is_err() {
        let doubt = warning!(
            "cover-font-lacks-letters",
            "{font} lacks some letters of the title, so those are in another font",
            "choose a font that has them",
            font = name
        );
        remarks.push(doubt.at(spec.at("cover.font")));
    }
    Ok(Some((canonical(name), face)))
}

fn big_word(spec: &Spec, cover: &CoverSpec, typefaces: &Typefaces) -> Result<Option<String>> {
    let word = typefaces.checked(spec, "cover.big_word", cover.big_word.as_ref())?;
    let title = typefaces.checked(spec, "title", Some(&spec.book.title))?.unwrap_or_default();
    match word {
        Some(word) if find_words(&title, &word).is_none() => Err(error!(
            "big-word-not-in-title",
            "`{word}` is not a word of the title", "write one of its words, or <remove `big_word`>", word
        )
        .with_remedy(Remedy::remove("Choose the big word for me", "cover.big_word"))
        .at(spec.at("cover.big_word"))),
        word => Ok(word),
    }
}

/// Which of the words of `text` are `wanted`, whatever their case and punctuation.
pub fn find_words(text: &str, wanted: &str) -> Option<Range<usize>> {
    let plain = |text: &str| -> Vec<String> {
        let bare = |word: &str| word.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
        text.split_whitespace().map(bare).collect()
    };
    let (words, wanted) = (plain(text), plain(wanted));
    let start = words.windows(wanted.len().max(1)).position(|run| run == wanted)?;
    Some(start..start + wanted.len())
}

fn barcode(spec: &Spec, cover: &CoverSpec, stock: &Stock) -> Result<Option<Isbn>> {
    let isbn = spec.book.front.isbn.as_ref().map(|text| isbn::read(&text.0));
    let isbn = isbn.transpose().map_err(spec.blame("front.isbn"))?;
    let has_room = stock.trim.width.min(stock.trim.height) > LEAST_SIDE_FOR_BARCODE;
    let cause = match cover.barcode.map(|flag| flag.0) {
        None => return Ok(isbn.filter(|_| has_room && !stock.printer.cover.adds_barcode)),
        Some(false) => return Ok(None),
        Some(true) if isbn.is_none() => {
            error!("barcode-without-isbn", "a barcode needs an ISBN", "add `isbn`< under [front]|>")
        }
        Some(true) if !has_room => {
            error!("no-room-for-barcode", "the back is too small for a barcode", "use a larger page")
        }
        Some(true) => return Ok(isbn),
    };
    Err(cause
        .with_remedy(Remedy::remove("Leave out the barcode", "cover.barcode"))
        .at(spec.at("cover.barcode")))
}

/// A note for each key that this cover has no use for.
fn idle_keys(spec: &Spec, cover: &CoverSpec, design: Design) -> Vec<Diagnostic> {
    let has_art = cover.picture.is_some() || cover.wrap.is_some();
    let keys = [
        (
            "hero",
            cover.hero.is_some() && (has_art || design != Design::Hero),
            phrase!("the hero design, and no `picture` or `wrap`"),
        ),
        (
            "big_word",
            cover.big_word.is_some() && design == Design::Frame,
            phrase!("a `design` other than frame"),
        ),
        ("text_place", cover.text_place.is_some() && !has_art, phrase!("a `picture` or a `wrap`")),
    ];
    let note = |(key, _, need): (&str, bool, Phrase)| {
        note!("idle-cover-key", "`{key:key}` shows only with {need}", key, need)
            .at(spec.at(&format!("cover.{key}")))
    };
    keys.into_iter().filter(|key| key.1).map(note).collect()
}
