//! A title, a theme and an age give a whole book: its curve, its doors, its words and its pages.

use std::collections::{HashMap, HashSet, VecDeque};

use mazepress::{Book, Severity};
use rayon::prelude::*;
use serde_json::Value;

use crate::support::*;

/// For each year from the third.
const REAL_WRONG_TURNS: [usize; 10] = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6];
const MIDDLE_LEVELS: [f64; 10] = [0.6, 1.1, 1.7, 2.3, 3.0, 3.7, 4.4, 5.1, 5.8, 6.4];

fn themed(theme: &str, top: &str, keys: &str) -> Book {
    build(&spec(&format!("layout = 'kids'\ntheme = '{theme}'\n{top}{}", section(keys))))
}

fn themes() -> Vec<String> {
    let choices = mazepress::choices();
    choices["themes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|theme| theme["name"].as_str().unwrap().to_owned())
        .collect()
}

/// The values that are not null.
fn field(book: &Book, name: &str) -> Vec<String> {
    let manifest: Value = serde_json::from_str(&book.manifest("key.pdf")).unwrap();
    let puzzles = manifest["puzzles"].as_array().unwrap();
    puzzles.iter().filter_map(|puzzle| Some(puzzle[name].as_str()?.to_owned())).collect()
}

fn all_differ(values: &[String]) -> bool {
    values.iter().collect::<HashSet<_>>().len() == values.len()
}

/// For each cell that can be reached: its steps from the nearest of `sources`, and the first step that leads to it.
fn sweep(puzzle: &Puzzle, sources: &[usize]) -> HashMap<usize, (usize, usize)> {
    let mut next: HashMap<usize, Vec<usize>> = HashMap::new();
    for [one, other] in
        puzzle.passages.iter().copied().chain(puzzle.tunnels.iter().map(|ends| [ends[0], ends[2]]))
    {
        next.entry(one).or_default().push(other);
        next.entry(other).or_default().push(one);
    }
    let mut found: HashMap<_, _> = sources.iter().map(|&cell| (cell, (0, cell))).collect();
    let mut waiting = VecDeque::from(sources.to_vec());
    while let Some(cell) = waiting.pop_front() {
        let (steps, first) = found[&cell];
        for &other in next.get(&cell).into_iter().flatten() {
            found.entry(other).or_insert_with(|| {
                waiting.push_back(other);
                (steps + 1, if steps == 0 { other } else { first })
            });
        }
    }
    found
}

fn real_wrong_turns(puzzle: &Puzzle) -> usize {
    let deep = sweep(puzzle, &puzzle.solution).into_values().filter(|&(steps, _)| steps >= 3);
    deep.map(|(_, first)| first).collect::<HashSet<_>>().len()
}

fn has_longest_doors(puzzle: &Puzzle) -> bool {
    let farthest = |from: usize| {
        let steps = sweep(puzzle, &[from]);
        puzzle.rim.iter().map(|cell| (steps[cell].0, *cell)).max().unwrap()
    };
    farthest(farthest(puzzle.rim[0]).1).0 + 1 == puzzle.solution.len()
}

/// The share of the cells that lie within the route's reach, or right beside it, in the direction where that is least.
fn share_crossed(puzzle: &Puzzle) -> f64 {
    let beside = crate::rules::distance(puzzle.cells[puzzle.solution[0]], puzzle.cells[puzzle.solution[1]]);
    let share = |[across, down]: [f64; 2]| {
        let along = |cell: usize| puzzle.cells[cell][0] * across + puzzle.cells[cell][1] * down;
        let route = || puzzle.solution.iter().map(|&cell| along(cell));
        let reach =
            route().fold(f64::MAX, f64::min) - beside / 2.0..=route().fold(f64::MIN, f64::max) + beside / 2.0;
        (0..puzzle.cells.len()).filter(|&cell| reach.contains(&along(cell))).count() as f64
    };
    let directions = [[1.0, 0.0], [0.0, 1.0], [0.7, 0.7], [0.7, -0.7]];
    directions.map(share).into_iter().fold(f64::MAX, f64::min) / puzzle.cells.len() as f64
}

fn rank_correlation(levels: &[f64]) -> f64 {
    let (mut order, count): (Vec<usize>, _) = ((0..levels.len()).collect(), levels.len() as f64);
    order.sort_by(|&one, &other| levels[one].total_cmp(&levels[other]));
    let squares: usize = order.iter().enumerate().map(|(rank, &place)| rank.abs_diff(place).pow(2)).sum();
    1.0 - 6.0 * squares as f64 / (count * (count * count - 1.0))
}

fn check_book(theme: &str, [youngest, oldest]: [usize; 2], size: &str) {
    let name = format!("{theme}, {youngest}-{oldest}, {size}");
    let book =
        themed(theme, &format!("page.size = '{size}'"), &format!("count = 50; age = '{youngest}-{oldest}'"));
    assert_eq!(remarks(&book, Severity::Warning), "", "{name}");
    // On a small page, a caption or a drawing gives way to a maze that needs its room.
    let (captions, drawings) = if size == "letter" { (50, 8) } else { (45, 6) };
    for (key, least) in [("caption", captions), ("heading", 50), ("drawing", drawings), ("rule", 3)] {
        let values = field(&book, key);
        assert!(values.len() >= least && (key == "rule" || all_differ(&values)), "{name}: {values:?}");
    }
    let puzzles = manifest(&book).puzzles;
    assert!(puzzles[49].scene.is_some() && field(&book, "scene").len() >= 15, "{name}");
    assert!(
        puzzles
            .iter()
            .all(|puzzle| puzzle.doors == "longest" && (puzzle.rule.is_some() || has_longest_doors(puzzle))),
        "{name}"
    );
    for puzzle in puzzles.iter().filter(|puzzle| puzzle.drawing.is_some()) {
        assert!(share_crossed(puzzle) >= 2.0 / 3.0, "{name}: maze {}", puzzle.number);
    }
    if size != "letter" {
        return;
    }
    let levels: Vec<f64> = puzzles.iter().map(|puzzle| puzzle.level).collect();
    assert!(
        rank_correlation(&levels) >= 0.95 && levels.windows(2).all(|two| two[0] - two[1] <= 0.5),
        "{name}: {levels:?}"
    );
    for (place, puzzle) in puzzles.iter().enumerate() {
        let year = (youngest + (oldest + 1 - youngest) * place / 49).min(oldest);
        // The manifest's passages leave out the jumps of warps.
        let has_wrong_turns =
            puzzle.rule.as_deref() == Some("warps") || real_wrong_turns(puzzle) >= REAL_WRONG_TURNS[year - 3];
        let leaves_rim = puzzle.solution.iter().any(|cell| !puzzle.rim.contains(cell));
        assert!(has_wrong_turns && leaves_rim, "{name}: maze {}", place + 1);
    }
}

/// `BOOKS=66` tries every theme at each age on both pages.
#[test]
fn a_theme_and_an_age_give_a_book_that_climbs_and_repeats_nothing() {
    let (themes, count) = (themes(), std::env::var("BOOKS").map_or(6, |count| count.parse().unwrap()));
    // The lengths of the three lists have no common factor, so this meets every combination.
    (0..count).into_par_iter().for_each(|turn: usize| {
        check_book(
            &themes[turn % themes.len()],
            [[3, 5], [4, 8], [8, 12]][turn % 3],
            ["letter", "8.5x8.5in"][turn % 2],
        );
    });
}

#[test]
fn sixty_mazes_repeat_no_drawing_or_words_and_tell_a_story() {
    let book = themed("dinosaurs", "", "count = 60; age = '4-8'");
    assert_eq!(field(&book, "drawing").len(), 15);
    assert!(["drawing", "caption", "heading"].iter().all(|key| all_differ(&field(&book, key))));
    let (captions, texts) = (field(&book, "caption"), page_texts(&book.pdf().unwrap()));
    let steps: Vec<usize> = (0..60).filter(|&place| captions[place].contains("Tiko")).collect();
    assert!(steps.len() >= 5 && steps[0] == 0 && steps.last() == Some(&59), "{steps:?}");
    assert_says(&texts[1], "Tiko Finds His Mom");
    assert!(texts.iter().any(|text| text.contains("Well done!") && text.contains("Tiko")));
    let without = themed("dinosaurs", "front.story = false", "count = 10; age = 4");
    assert!(!page_texts(&without.pdf().unwrap()).concat().contains("Tiko"));
}

#[test]
fn a_themed_book_for_sale_has_a_copyright_page_and_words_on_its_back() {
    let book =
        themed("dinosaurs", "author = 'Robin Hart'\npage.printer = 'kdp'\ncover = {}", "count = 24; age = 5");
    let texts = page_texts(&book.pdf().unwrap());
    assert_says(&texts[1], "© Robin Hart");
    assert_says(&texts[2].to_lowercase(), "how to play");
    assert_says(&page_texts(&book.cover_pdf().unwrap().unwrap())[0], "Tiko");
}

#[test]
fn a_themed_book_for_sale_shows_its_ages_unless_it_has_other_badges() {
    for (cover, has_ages) in [("{}", true), ("{ badges = [] }", false)] {
        let book =
            themed("farm", &format!("page.printer = 'kdp'\ncover = {cover}"), "count = 24; age = '4-6'");
        let text = &page_texts(&book.cover_pdf().unwrap().unwrap())[0];
        assert_eq!(text.contains("Ages 4-6"), has_ages, "{text}");
    }
}

#[test]
fn each_year_has_its_own_level() {
    let sections: String = (3..=12).map(|age| section(&format!("count = 1; age = {age}"))).collect();
    for ((puzzle, level), turns) in
        manifest(&build(&spec(&sections))).puzzles.iter().zip(MIDDLE_LEVELS).zip(REAL_WRONG_TURNS)
    {
        assert!((puzzle.level - level).abs() < 0.2 && real_wrong_turns(puzzle) >= turns, "{}", puzzle.number);
    }
    let weaves = manifest(&themed("space", "", "count = 2; age = 10; weave = true; scene = 'none'")).puzzles;
    assert!(weaves.iter().all(|puzzle| (puzzle.level - 5.1).abs() < 0.5));
}

/// `SEEDS=20` tries more.
#[test]
fn two_authors_share_no_maze_for_the_youngest() {
    let count = std::env::var("SEEDS").map_or(3, |count| count.parse().unwrap());
    let book = |seed: u32| {
        let text = format!(
            "format = 3\ntitle = 'T'\nseed = {seed}\ntheme = 'farm'{}",
            section("count = 50; age = '3-5'")
        );
        ids(&build(&text))
    };
    assert!(all_differ(&(0..count).into_par_iter().flat_map(book).collect::<Vec<_>>()));
}

#[test]
fn another_level_keeps_the_mix() {
    let kinds = |level: &str| {
        let book = themed("ocean", "", &format!("count = 8; difficulty = {level}"));
        assert_eq!(remarks(&book, Severity::Warning), "");
        ["scene", "drawing", "rule"].map(|key| field(&book, key).len())
    };
    assert_eq!([kinds("1.5"), kinds("{ from = 3, to = 5 }")], [[4, 2, 1]; 2]);
}

#[test]
fn a_mix_takes_turns_along_one_curve() {
    let keys = "count = 8; difficulty = { from = 3, to = 5.1 }; heading = ['A', 'B', 'C']
        mix = [{ weave = true }, { rule = 'keys', heading = 'Keys' }, { scene = ['town', 'farm'] }, {}]";
    let book = build(&spec(&section(keys)));
    let puzzles = manifest(&book).puzzles;
    assert!((0..8).all(|place| (puzzles[place].target.unwrap() - 3.0 - 0.3 * place as f64).abs() < 0.01));
    assert!((0..8).all(|place| puzzles[place].tunnels.is_empty() != (place % 4 == 0)));
    assert_eq!([field(&book, "scene"), field(&book, "rule")], [["town", "farm"], ["keys", "keys"]]);
    assert_eq!(field(&book, "heading"), ["A", "Keys", "C", "A", "B", "Keys", "A", "B"]);
    assert_says(&page_texts(&book.pdf().unwrap())[puzzles[1].page - 1], "Keys");
    for (mix, cause) in [
        ("[{ per_page = 2 }]", "holds for a whole section"),
        ("[{ gird = 'hex' }]", "did you mean `grid`?"),
        ("'all'", "a list of tables"),
        ("[{}, { grid = 'hex', weave = true }]", "only on the square grid"),
    ] {
        assert_says(&refusal(&spec(&section(&format!("count = 2; mix = {mix}")))), cause);
    }
}

#[test]
fn an_automatic_mix_suits_any_age() {
    for (age, kinds) in [("3", 4), ("'8-12'", 9), ("'adult'", 8), ("'senior'", 8)] {
        let book = build(&spec(&section(&format!("count = 16; age = {age}; mix = 'auto'"))));
        assert_eq!(remarks(&book, Severity::Warning), "", "{age}");
        let kind = |puzzle: Puzzle| {
            (puzzle.grid, puzzle.rule, puzzle.mask, puzzle.scene.is_some(), puzzle.drawing.is_some())
        };
        assert!(
            manifest(&book).puzzles.into_iter().map(kind).collect::<HashSet<_>>().len() >= kinds,
            "{age}"
        );
    }
}

#[test]
fn a_book_for_one_child_has_her_name_and_her_photograph() {
    let mut photograph = Vec::new();
    let pixels = image::RgbImage::from_fn(1500, 500, |x, y| {
        image::Rgb(if (1150..1400).contains(&x) && y > 100 { [200, 30, 30] } else { [40, 90, 220] })
    });
    pixels.write_to(&mut std::io::Cursor::new(&mut photograph), image::ImageFormat::Png).unwrap();
    let folder = folder_with(&[("ada.png", &photograph)]);
    let text = "format = 3\ntitle = '{name} at Sea'\nseed = 1\nmade_for = 'Ada'\ncover.picture = 'ada.png'
        front.page = [{ title = 'For {name}', picture = 'ada.png' }]";
    let book = build_in(
        folder.path(),
        &format!("{text}{}", section("count = 1; age = 6; caption = '{initial} is for {name}'")),
    );
    let pdf = book.pdf().unwrap();
    let texts = page_texts(&pdf);
    for words in ["Ada at Sea", "This book belongs to", "For Ada", "A is for Ada", "Well done!"] {
        assert!(texts.iter().any(|text| text.contains(words) && text.contains("Ada")), "{words}");
    }
    assert!(!texts.concat().contains("Name") && !texts.concat().contains('{'));
    // The red figure at the far right of the long photograph is still there, in grey.
    let page = Picture::of(&pdf, 1 + texts.iter().position(|text| text.contains("For Ada")).unwrap(), 1.0);
    let tones: HashSet<u8> = (200..420).map(|x| page.tone([f64::from(x), 430.0])).collect();
    assert!(tones.iter().filter(|&&tone| tone < 200).count() >= 2, "{tones:?}");
    assert_says(
        &refusal(&spec(&format!("made_for = 'Ada'\nclass.copies = 2{}", section("count = 1")))),
        "one child or for a class",
    );
}

#[test]
fn a_name_is_whole_and_is_solved_from_its_first_letter() {
    let named = |name: &str, age: u32| {
        let book = build(&spec(&section(&format!("count = 3; age = {age}; mask = {{ text = '{name}' }}"))));
        assert_eq!(remarks(&book, Severity::Warning), "");
        manifest(&book).puzzles
    };
    assert!(named("Charlotte", 5).iter().all(|puzzle| puzzle.mask.as_deref() == Some("C")));
    // A short name lies across the page, and a longer one runs down it.
    for (name, axis) in [("Ada", 0), ("Sophie", 1)] {
        for puzzle in named(name, 10) {
            let along = |cell: usize| (puzzle.cells[cell][axis] - puzzle.area[axis]) / puzzle.area[axis + 2];
            assert!(
                puzzle.mask.as_deref() == Some(name)
                    && along(puzzle.entrance.cell) < 0.4
                    && along(puzzle.exit.cell) > 0.65
            );
        }
    }
}

#[test]
fn a_hidden_picture_can_be_named_or_is_refused() {
    assert_says(&refusal(&spec(&section("count = 1; age = 11; picture = '🙂'"))), "nobody could name");
    assert_says(&refusal(&spec(&section("count = 1; age = 4; picture = 'star'"))), "use age = ");
    let book = build(&spec(&section("count = 1; age = 12; picture = 'star'")));
    assert_says(&page_texts(&book.pdf().unwrap()).concat(), "shade all of your path");
}

#[test]
fn solid_and_divided_drawings_are_filled() {
    let book = build(&spec(&section("count = 2; difficulty = 5; drawing = ['🍎', '🦋']")));
    assert_eq!(remarks(&book, Severity::Warning), "");
    for puzzle in manifest(&book).puzzles {
        let on_left =
            puzzle.cells.iter().filter(|cell| cell[0] < puzzle.area[0] + puzzle.area[2] / 2.0).count();
        assert!((0.3..0.7).contains(&(on_left as f64 / puzzle.cells.len() as f64)));
    }
}

#[test]
fn no_page_is_blank_without_need_and_no_road_to_trace_is_answered() {
    let top = "layout = 'kids'\ntheme = 'farm'\nfront.belongs_to = true";
    let sections =
        ["title = 'One'; count = 4; age = 4", "title = 'Two'; count = 3; age = 4; kind = 'tracing'"]
            .map(section);
    let book = build(&spec(&format!("{top}{}", sections.concat())));
    assert!(page_texts(&book.pdf().unwrap()).iter().all(|text| !text.trim().is_empty()));
    let answered: Vec<bool> = manifest(&book).puzzles.iter().map(|puzzle| puzzle.answer.is_some()).collect();
    assert_eq!(answered, [true, true, true, true, false, false, false]);
}

#[test]
fn answer_pages_are_even() {
    let puzzles = manifest(&build(&spec(&section("count = 37; difficulty = { from = 2, to = 7 }")))).puzzles;
    let pages: Vec<usize> = puzzles.iter().map(|puzzle| puzzle.answer.as_ref().unwrap().page).collect();
    let counts: Vec<usize> = pages.chunk_by(|one, next| one == next).map(<[_]>::len).collect();
    let (most, last) = (counts[0], counts[counts.len() - 1]);
    assert!(counts[..counts.len() - 2].iter().all(|&count| count == most) && 3 * last >= most, "{counts:?}");
}

#[test]
fn a_maze_of_several_starts_has_its_level_and_its_wrong_turns_at_once() {
    for puzzle in manifest(&build(&spec(&section("count = 20; age = 'adult'; rule = 'which-way'")))).puzzles {
        assert!((5.8..6.4).contains(&puzzle.level) && real_wrong_turns(&puzzle) >= 6, "{}", puzzle.number);
    }
}

#[test]
fn a_route_crosses_a_childs_initial() {
    let letters = "MNWKURM".chars().map(|letter| format!("{{ text = '{letter}' }}")).collect::<Vec<_>>();
    let keys = format!("count = 14; age = 6; corridor = '7mm'; mask = [{}]", letters.join(", "));
    for puzzle in manifest(&build(&spec(&format!("layout = 'kids'{}", section(&keys))))).puzzles {
        assert!(share_crossed(&puzzle) >= 2.0 / 3.0, "maze {}", puzzle.number);
    }
}

#[test]
fn a_storys_finale_changes_only_its_certificate() {
    let pages = |finale: &str| {
        let theme = format!(
            "pairs = [['🐕', '🦴']]\nscenes = ['farm']\n[story]\ntitle = 'Home'\nopening = 'Off we go.'\n{finale}\n\
             steps = [{{ start = '🐞', finish = '🍄' }}, {{ start = '🐞', finish = '🏠' }}]"
        );
        let folder = folder_with(&[("own.toml", theme.as_bytes())]);
        let top = "layout = 'kids'\ntheme = 'own.toml'\nanswers.place = 'none'";
        let book = build_in(folder.path(), &spec(&format!("{top}{}", section("count = 8; age = 5"))));
        let pdf = book.pdf().unwrap();
        let texts = page_texts(&pdf);
        // A PDF shares pictures between its pages, so each page is compared as a file of its own.
        let svg = |page| book.draft().page(mazepress::Part::Book, page).unwrap().svg().unwrap();
        let pictures: Vec<_> = (0..texts.len()).map(svg).collect();
        (texts, pictures)
    };
    let ((texts, plain), (_, with_finale)) = (pages(""), pages("finale = '🌻'"));
    let changed = (0..texts.len()).filter(|&page| plain[page] != with_finale[page]);
    let changed: Vec<&String> = changed.map(|page| &texts[page]).collect();
    assert!(
        changed.last().is_some_and(|text| text.contains("Well done")) && changed.len() <= 2,
        "{changed:?}"
    );
}

#[test]
fn a_small_answer_keeps_the_letters_of_its_warps() {
    let book = build(&spec(&format!(
        "layout = 'kids'\nanswers.per_page = 4{}",
        section("count = 1; size = 20; rule = 'warps'")
    )));
    let texts = page_texts(&book.pdf().unwrap());
    assert_eq!(texts[texts.len() - 1].split(' ').filter(|&word| word == "A").count(), 2, "{texts:?}");
}
