//! Whole random specs: each gives a valid book or a diagnostic. RANDOM_SPECS sets how many are tried.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::rules;
use crate::support::*;

/// A key, the chance in 100 that it is given, and its values between `|`.
type Keys = &'static [(&'static str, u32, &'static str)];

const BOOK: Keys = &[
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
        "['Ann', 'Ann', '李']|['Wolfeschlegelsteinhausenbergerdorff the Second']|['ليلى', 'Bo']\nclass.order = 'maze'\nclass.share = 'class'",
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
    (
        "trail",
        10,
        "'alphabet'|{ count_by = 250 }|{ text = 'Go, {name}!' }|{ text = 'I' }|{ multiples_of = 2 }\nwalls = false",
    ),
    ("quiz", 8, "'add'|'divide'|{ sums = 'times', tables = [1, 99] }"),
    ("time_box", 10, "true"),
    ("name_line", 10, "true|false"),
    ("weave", 12, "true|1|0.01"),
    ("grid", 35, "'hex'|'triangle'|'circle'"),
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
    let top = format!("seed = {seed}\n{}", lines(BOOK));
    (0..=seed % 3 / 2).fold(top, |text, _| format!("{text}[[section]]\n{}", lines(SECTION)))
}

fn builds(text: &str) -> bool {
    match try_build_in(".".as_ref(), text) {
        Ok(book) => {
            let manifest = manifest(&book);
            // A road and an open grid have rules of their own.
            manifest
                .puzzles
                .iter()
                .filter(|maze| !["road", "trail"].contains(&maze.algorithm.as_str()))
                .for_each(rules::check);
            assert_eq!(open(&book.pdf().unwrap()).page_iter().count(), manifest.pages);
            assert!(book.answers_pdf().is_ok() && book.cover_pdf().is_ok());
            true
        }
        Err(error) => {
            assert!(error.diagnostics().iter().all(|found| found.hint().is_some()), "no fix in: {error}");
            let own_faults = [
                "ink in the margin",
                "thinner than",
                "smaller than",
                "paler than",
                "safe zone",
                "barcode",
                "blank",
            ];
            assert!(
                !own_faults.iter().any(|fault| error.to_string().contains(fault)),
                "layout broke a rule: {error}"
            );
            false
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
    assert!(built > count / 4 && built < count, "{built} of {count} were built");
}
