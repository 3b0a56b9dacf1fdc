//! Whole random specs: each gives a valid book or a diagnostic. RANDOM_SPECS sets how many are tried.

use mazepress::{Draft, DraftOptions, Error, Spec};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::support::*;
use crate::{mazes_with_rules, rules};

/// A key, the chance in 100 that it is given, and its values between `|`.
type Keys = &'static [(&'static str, u32, &'static str)];

const BOOK: Keys = &[
    ("extends", 4, "'series.toml'|'series.toml'\nwithout = ['page.size']"),
    ("fallback_fonts", 3, "'../../fonts/Anton-Regular.ttf'"),
    ("labels.maze", 5, "'Puzzle number {n} of this book'|''"),
    ("page.sized_for", 6, "'letter'|'a5'"),
    ("page.orientation", 8, "'landscape'"),
    ("page.binding", 2, "'hardcover'|'coil'|'saddle'"),
    ("page.paper", 2, "'cream'"),
    ("front.title_page", 15, "true|false"),
    ("front.story", 6, "true|false"),
    ("made_for", 6, "'Mia'|'Maximiliane-Charlotte'"),
    ("front.year", 5, "2031"),
    ("front.isbn", 5, "'978-3-16-148410-0'"),
    ("front.notice", 5, "'All rights reserved, but teachers may copy these pages for their own class.'"),
    (
        "front.page",
        5,
        "[{ title = 'Hello', text = 'A word before you start.' }]|[{ picture = 'photo.jpg' }]|[{ title = 'Cake', picture = '🎂' }]",
    ),
    ("back.page", 5, "[{ text = 'The end.' }]"),
    ("cover.badges", 5, "['Ages 6 to 8', 'Big paths']"),
    ("cover.big_word", 2, "'T'"),
    ("cover.font", 3, "'Comfortaa Bold'"),
    ("cover.hero", 3, "'🐢'|'maze'"),
    ("cover.hero_color", 2, "'gold'"),
    ("cover.spine", 2, "'8mm'"),
    ("cover.background", 3, "'navy'|'white'"),
    ("cover.accent", 3, "'#ffe066'"),
    ("cover.text_color", 2, "'black'"),
    ("cover.picture", 2, "'photo.jpg'"),
    ("cover.wrap", 1, "'photo.jpg'"),
    ("cover.text_place", 2, "'bottom'"),
    ("cover.title_on_picture", 1, "false"),
    ("cover.barcode", 2, "true|false"),
    ("cover.first_page", 3, "true"),
    ("class.copies", 4, "3"),
    (
        "title",
        100,
        "'T'|'A rather long title that has to wrap over (several) lines & <more>'|'Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww'",
    ),
    ("subtitle", 40, "'Λαβύρινθοι'|''|'one two three four five six seven eight nine ten eleven twelve'"),
    ("author", 40, "'Me'|'Maria Magdalena von und zu Irrgarten-Oberlabyrinthhausen'"),
    ("layout", 70, "'classic'|'kids'|'large-print'|'worksheet'"),
    ("theme", 12, "'ocean'|'halloween'"),
    ("language", 30, "'es'|'fr'|'de'|'pl'"),
    ("page.size", 70, "'a4'|'a5'|'a6'|'6x9in'|'11x8.5in'|'2x2in'|'3x12in'|'8.5x8.5in'|'30x20in'"),
    ("page.printer", 10, "'kdp'|'ingramspark'|'lulu'"),
    ("page.tile", 3, "'a5'"),
    ("page.loose", 5, "true|false"),
    (
        "footer",
        10,
        "'© Me, example.org'|'A footer that is much too long for one line of a small page, and has to wrap or shrink'",
    ),
    ("volume", 10, "2"),
    ("page.ink", 20, "'color'"),
    ("page.bleed", 15, "true"),
    ("page.one_sided", 20, "true"),
    ("page.backs", 6, "'coloring'"),
    ("page.booklet", 15, "true"),
    ("answers.place", 50, "'separate'|'back'|'none'"),
    ("answers.per_page", 20, "1|2|4|9|30"),
    ("answers.style", 30, "'dead-end-fill'"),
    ("front.how_to_play", 25, "true"),
    ("front.belongs_to", 20, "true"),
    ("front.copyright", 20, "true"),
    ("front.contents", 15, "true|false"),
    ("back.certificate", 20, "true"),
    ("cover.blurb", 30, "''|'Many mazes, and every one of them has an answer at the back.'"),
    ("cover.design", 10, "'bold'|'hero'|'showcase'"),
    (
        "class.names",
        15,
        "['Ann', 'Ann', '李']|['Wolfeschlegelsteinhausenbergerdorff the Second']|['ليلى', 'Bo']\nclass.order = 'maze'\nclass.share = 'class'|'levels.csv'\nclass.show = 'first'|['Al', 'Di']\nclass.leave_out = ['Di']\nclass.add = ['Ed']|['Red group', 'Al', 'Blue group', 'Di']\nclass.groups = { Red = 1, Blue = 3 }\nclass.two_sided = false",
    ),
];

const SECTION: Keys = &[
    ("count", 100, "1|2|3|7"),
    ("title", 60, "'One'|'A section whose title goes on and on and on and on'"),
    ("size", 60, "2|3|5|8|14|24|'2x9'|'30x4'|'7x6'|{ from = 6, to = '13x12' }"),
    ("difficulty", 35, "1|'easy'|5|[2, 5, 1]|{ from = 5, to = 1, curve = 'wave' }"),
    ("age", 20, "'3-5'|'6-8'|'9-12'|'4-10'|'senior'"),
    ("corridor", 6, "'1mm'|'9mm'|'100in'"),
    ("algorithm", 25, "'kruskal'|'wilson'|['prim', 'hunt-and-kill', 'growing-tree']"),
    ("grain", 8, "'vertical'"),
    ("kind", 30, "'braid'|'braid'|'single-braid'|'tracing'"),
    ("decoys", 10, "true"),
    ("mix", 6, "'auto'|[{ weave = true }, { rule = 'keys' }, {}]|[{ scene = 'town' }, { grid = 'hex' }]"),
    (
        "heading",
        10,
        "'Hi'|['A heading that is far too long for the line that it shares with the level', 'none']",
    ),
    ("portrait", 2, "'🐼'|'photo.jpg'"),
    ("spread", 10, "true"),
    (
        "rule",
        7,
        "'count'|'avoid'|'collect'|'which-way'|'keys'|'one-way'|'warps'|'floors'|'colors'|'no-left-turn'|'jumps'|{ name = 'avoid', picture = '🦊', count = 9 }",
    ),
    ("scene", 4, "'farm'|'space'|'theme'|'none'"),
    (
        "trail",
        10,
        "'alphabet'|{ count_by = 250 }|{ count_by = -3 }|{ text = 'Go, {name}!' }|{ text = 'I' }|{ multiples_of = 2 }\nwalls = false",
    ),
    (
        "quiz",
        8,
        "'add'|'divide'|{ sums = 'fractions' }|{ sums = 'equations' }|{ sums = 'subtract', carry = false }|{ file = 'questions.csv' }|{ questions = [['Past of go', 'went', 'goed'], ['Half of 18', '9'], ['A baby cat', 'kitten']] }|{ sums = 'times', tables = [1, 99] }",
    ),
    ("time_box", 10, "true"),
    ("name_line", 10, "true|false"),
    ("weave", 12, "true|1|0.01"),
    ("grid", 40, "'hex'|'triangle'|'circle'|'organic'|'octagon'|'cairo'|'contour'|'terraces'"),
    ("drawing", 12, "'pear'|['🐢', 'none']|'colouring.svg'"),
    ("outline", 8, "'steps'|'smooth'"),
    ("invert", 4, "true"),
    ("theme", 5, "'farm'|'none'"),
    ("text", 10, "'A few words that open this part, or that say what to do.'"),
    ("answers_per_page", 6, "1|12"),
    ("reroll", 8, "[1]|[1, 1]"),
    ("seed", 8, "'own'"),
    ("seeded_as", 4, "3"),
    ("page", 4, "[{ title = 'Rest here' }]"),
    ("mask", 25, "'moon'|'ghost'|'star'|{ text = 'i' }|{ text = 'Sam' }"),
    ("picture", 6, "'heart'|{ text = 'OK' }"),
    ("doors", 30, "'opposite'|'corners'|'inside'|'center'|'from-center'"),
    ("style", 40, "'block'|'tube'"),
    ("door_pictures", 20, "'all'|'none'"),
    (
        "caption",
        15,
        "'Go 🚀'|'A caption that is far too long for one line of a small page, and so must wrap'",
    ),
    ("border", 15, "'line'|'heart'|['⭐', 'none']"),
    ("per_page", 35, "2|4|6|9"),
    ("stats", 20, "true"),
];

fn random_spec(seed: u64) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut lines = |keys: Keys| -> String {
        let line = |&(key, chance, values): &(&str, u32, &str)| {
            let values: Vec<&str> = values.split('|').collect();
            (random.next_u32() % 100 < chance)
                .then(|| format!("{key} = {}\n", values[random.next_u32() as usize % values.len()]))
        };
        keys.iter().filter_map(line).collect()
    };
    // Stored books have the older formats, so one spec in four takes each in turn.
    let format =
        if seed.is_multiple_of(4) { 1 + seed / 4 % Spec::NEWEST_FORMAT } else { Spec::NEWEST_FORMAT };
    let top = format!("format = {format}\nseed = {seed}\n{}", lines(BOOK));
    (0..=seed % 3 / 2).fold(top, |text, _| format!("{text}[[section]]\n{}", lines(SECTION)))
}

/// Whether the spec gave a book. A refusal must be of something that its author can change.
fn builds(text: &str) -> bool {
    let draft =
        Spec::parse(text, "tests/pinned-files").and_then(|spec| Draft::new(&spec, &DraftOptions::new()));
    let has_fix = |error: &Error| error.diagnostics().iter().all(|found| found.hint().is_some());
    let book = match draft.map(Draft::approve) {
        Ok(Ok(book)) => book,
        Ok(Err(broken)) => {
            // A rule about the page's size or the book's length names its key. One about ink is layout's to keep.
            let is_authors = broken.diagnostics().iter().all(|found| found.key().is_some());
            assert!(is_authors && has_fix(&broken), "layout broke a rule: {broken}");
            return false;
        }
        Err(error) => {
            assert!(has_fix(&error), "no fix in: {error}");
            return false;
        }
    };
    let manifest = manifest(&book);
    // A road, an open grid and a maze with a rule have laws of their own.
    let mazes = manifest.puzzles.iter().filter(|maze| !["road", "trail"].contains(&maze.algorithm.as_str()));
    mazes.filter(|maze| maze.rule.is_none()).for_each(rules::check);
    mazes_with_rules::checked(&book);
    assert_eq!(open(&book.pdf().unwrap()).page_iter().count(), manifest.pages);
    assert!(book.answers_pdf().is_ok() && book.cover_pdf().is_ok());
    true
}

#[test]
fn the_random_specs_try_every_key() {
    let specs: Vec<toml::Table> = (0..1000).map(|seed| random_spec(seed).parse().unwrap()).collect();
    let schema = Spec::schema();
    let keys = |table: &serde_json::Value| {
        table["properties"].as_object().unwrap().keys().cloned().collect::<Vec<_>>()
    };
    for table in keys(&schema) {
        let values: Vec<&toml::Value> = specs.iter().filter_map(|spec| spec.get(&table)).collect();
        assert!(!values.is_empty(), "no random spec has `{table}`");
        let name = format!("{}{}Spec", table[..1].to_uppercase(), &table[1..]);
        for key in schema["$defs"].get(name).map(keys).unwrap_or_default() {
            let has_key = |value: &&toml::Value| value.get(0).unwrap_or(value).get(&key).is_some();
            assert!(values.iter().any(has_key), "no random spec has `{table}.{key}`");
        }
    }
}

#[test]
fn a_random_spec_gives_a_book_or_a_diagnostic() {
    let count = std::env::var("RANDOM_SPECS").map_or(250, |count| count.parse().unwrap());
    let attempt = |&seed: &u64| {
        std::panic::catch_unwind(|| builds(&random_spec(seed)))
            .unwrap_or_else(|_| panic!("in:\n{}", random_spec(seed)))
    };
    let built = (0..count).into_par_iter().filter(attempt).count() as u64;
    assert!(built > count / 6 && built < count, "{built} of {count} were built");
}
