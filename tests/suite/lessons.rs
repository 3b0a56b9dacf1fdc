//! Trails, open grids, quizzes and roads, checked from the manifest with no code from the generators.

mod own_questions;
mod sums;
mod trail_letters;

use std::collections::{HashMap, HashSet};

use mazepress::{Book, Severity};
use serde::Deserialize;

use crate::rules::{self, graph, steps};
use crate::support::*;

#[derive(Deserialize)]
struct Sheets {
    puzzles: Vec<Sheet>,
}

#[derive(Deserialize)]
struct Sheet {
    #[serde(flatten)]
    maze: Puzzle,
    walls: bool,
    marks: Vec<Mark>,
    questions: Vec<Question>,
}

#[derive(Deserialize)]
struct Mark {
    cell: usize,
    text: String,
}

#[derive(Deserialize)]
struct Question {
    cell: usize,
    prompt: String,
    answer: String,
    #[serde(default)]
    choices: Vec<(String, String)>,
}

impl Sheet {
    fn all(book: &Book) -> Vec<Self> {
        serde_json::from_str::<Sheets>(&book.manifest("key.pdf")).unwrap().puzzles
    }

    /// As they are written out, where letters stand for them.
    fn wrong_answers<'a>(&'a self, question: &'a Question) -> Vec<&'a str> {
        let beside = graph(&self.maze).swap_remove(question.cell);
        let wrong =
            beside.into_iter().filter_map(|cell| self.mark(cell)).filter(|&mark| mark != question.answer);
        let listed = |mark: &str| question.choices.iter().find(|(letter, _)| letter == mark);
        wrong.map(|mark| listed(mark).map_or(mark, |(_, answer)| answer)).collect()
    }

    fn mark(&self, cell: usize) -> Option<&str> {
        self.marks.iter().find(|mark| mark.cell == cell).map(|mark| mark.text.as_str())
    }

    fn along_solution(&self) -> Vec<&str> {
        self.maze.solution.iter().filter_map(|&cell| self.mark(cell)).collect()
    }
}

fn worksheet(top: &str, keys: &str) -> String {
    spec(&format!("format = 2\nlayout = 'worksheet'\n{top}{}", section(keys)))
}

#[track_caller]
fn sheets_of(book: &Book) -> Vec<Sheet> {
    assert_eq!(remarks(book, Severity::Warning), "");
    let sheets = Sheet::all(book);
    for sheet in &sheets {
        assert_eq!(sheet.marks.iter().map(|mark| mark.cell).collect::<HashSet<_>>().len(), sheet.marks.len());
    }
    sheets
}

#[track_caller]
fn sheets(keys: &str) -> Vec<Sheet> {
    sheets_of(&build(&worksheet("", keys)))
}

fn letters(text: &str) -> Vec<String> {
    text.chars().map(String::from).collect()
}

fn numbers(first: usize, step: usize, last: usize) -> Vec<String> {
    (first..=last).step_by(step).map(|number| number.to_string()).collect()
}

fn trails() -> Vec<(&'static str, Vec<String>)> {
    vec![
        ("'alphabet'", letters("ABCDEFGHIJKLMNOPQRSTUVWXYZ")),
        ("{ count_by = 5 }", numbers(5, 5, 100)),
        ("{ count_by = 1, from = 0, to = 15 }", numbers(0, 1, 15)),
        ("{ count_by = 2, from = 7, to = 30 }", numbers(7, 2, 29)),
        ("{ count_by = 2, from = 21, to = 0 }", numbers(1, 2, 21).into_iter().rev().collect()),
        ("{ count_by = -10, from = 100 }", numbers(0, 10, 100).into_iter().rev().collect()),
        ("{ count_by = -1 }", numbers(1, 1, 20).into_iter().rev().collect()),
        ("{ multiples_of = 3 }", numbers(3, 3, 36)),
        ("{ text = 'Mississippi' }", letters("Mississippi")),
        ("{ text = 'Hello, Zoë!' }", letters("HelloZoë")),
        ("{ text = 'привет' }", letters("привет")),
    ]
}

#[test]
fn a_trail_reads_right_along_the_solution_and_no_wrong_way_goes_on_with_it() {
    let ways = [
        "age = 4",
        "age = '6-10'",
        "difficulty = 3",
        "grid = 'hex'; doors = 'center'",
        "grid = 'circle'; doors = 'inside'",
        "size = 11; weave = true",
        "size = 10; kind = 'single-braid'",
        "mask = 'heart'",
    ];
    let mut strays = 0;
    for ((trail, expected), way) in trails().iter().flat_map(|trail| ways.map(|way| (trail, way))) {
        for sheet in sheets(&format!("count = 2; trail = {trail}; {way}")) {
            rules::check(&sheet.maze);
            assert_eq!(sheet.along_solution(), *expected, "{trail} {way}");
            let (route, mut graph) = (&sheet.maze.solution, graph(&sheet.maze));
            graph.iter_mut().for_each(|ways| ways.retain(|cell| !route.contains(cell)));
            for (place, &fork) in route.iter().enumerate() {
                let next = route[place + 1..].iter().find_map(|&cell| sheet.mark(cell));
                let behind = steps(&graph, fork);
                for mark in
                    sheet.marks.iter().filter(|mark| mark.cell != fork && behind[mark.cell] != usize::MAX)
                {
                    assert_ne!(Some(mark.text.to_lowercase()), next.map(str::to_lowercase), "{trail} {way}");
                    strays += 1;
                }
            }
        }
    }
    assert!(strays > 1000, "{strays}");
}

#[test]
fn wrong_numbers_are_near_misses_and_never_multiples() {
    for sheet in sheets("count = 10; trail = { multiples_of = 7 }") {
        for mark in sheet.marks.iter().filter(|mark| !sheet.maze.solution.contains(&mark.cell)) {
            let number: usize = mark.text.parse().unwrap();
            assert!(!number.is_multiple_of(7) && number < 88, "{number}");
        }
    }
}

#[test]
fn an_open_grid_has_one_way_even_along_diagonals() {
    let mut cases: Vec<(String, Vec<String>)> =
        trails().into_iter().map(|(trail, symbols)| (trail.to_owned(), symbols)).collect();
    cases.push(("{ text = 'zzzz' }".into(), letters("zzzz")));
    cases.push(("{ count_by = 1, to = 200 }".into(), numbers(1, 1, 200)));
    cases.push(("{ multiples_of = 4 }; size = '6x8'".into(), numbers(4, 4, 64)));
    for (trail, expected) in cases {
        for sheet in sheets(&format!("count = 6; walls = false; trail = {trail}")) {
            let (maze, route) = (&sheet.maze, &sheet.maze.solution);
            assert!(!sheet.walls && sheet.marks.len() == maze.columns * maze.rows);
            assert_eq!(sheet.along_solution(), expected);
            assert_eq!(maze.passages.len(), route.len() - 1);
            assert!(maze.entrance.gap.is_some() && maze.exit.gap.is_some());
            let touch = |a: usize, b: usize| {
                a != b
                    && (a % maze.columns).abs_diff(b % maze.columns) <= 1
                    && (a / maze.columns).abs_diff(b / maze.columns) <= 1
            };
            for (place, step) in route.windows(2).enumerate() {
                let came_from = place.checked_sub(1).map(|before| route[before]);
                let fits = |mark: &&Mark| mark.text.to_lowercase() == expected[place + 1].to_lowercase();
                let onward = sheet.marks.iter().filter(fits).map(|mark| mark.cell);
                let onward: Vec<usize> =
                    onward.filter(|&cell| touch(step[0], cell) && Some(cell) != came_from).collect();
                assert_eq!(onward, [step[1]], "{trail}");
            }
        }
    }
}

/// Checks every question's ways out, and returns how many are on the solution.
#[track_caller]
fn check_forks(sheet: &Sheet) -> usize {
    rules::check(&sheet.maze);
    let (graph, route) = (graph(&sheet.maze), &sheet.maze.solution);
    let from_start = steps(&graph, route[0]);
    for question in &sheet.questions {
        let (out, back): (Vec<usize>, Vec<usize>) =
            graph[question.cell].iter().partition(|&&cell| from_start[cell] > from_start[question.cell]);
        let answers: HashSet<&str> = out.iter().map(|&cell| sheet.mark(cell).unwrap()).collect();
        assert!(out.len() >= 2 && answers.len() == out.len() && answers.contains(question.answer.as_str()));
        assert!(back.iter().all(|&cell| sheet.mark(cell).is_none()));
        if let Some(place) = route.iter().position(|&cell| cell == question.cell) {
            assert_eq!(sheet.mark(route[place + 1]), Some(question.answer.as_str()));
        }
    }
    sheet.questions.iter().filter(|question| route.contains(&question.cell)).count()
}

#[test]
fn each_sum_has_exactly_one_right_way_out() {
    let quizzes = [
        ("'add'; age = 5", 10),
        ("'subtract'; age = 7", 20),
        ("'add'; age = 10; grid = 'hex'", 100),
        ("'times'; age = 7", 100),
        ("'divide'; age = 11; doors = 'from-center'", 144),
        ("{ sums = 'times', tables = [3, 4] }; difficulty = 3", 40),
        ("{ sums = 'subtract', up_to = 50 }; weave = true", 50),
        ("{ sums = 'add', up_to = 2 }", 2),
    ];
    for (quiz, most) in quizzes {
        for sheet in sheets(&format!("count = 6; quiz = {quiz}")) {
            let on_route = check_forks(&sheet);
            assert!(on_route >= 2 && on_route < sheet.questions.len(), "{quiz}");
            for Question { prompt, answer, .. } in &sheet.questions {
                let [a, sign, b] = prompt.split(' ').collect::<Vec<_>>()[..] else { panic!("{prompt}") };
                let [a, b, answer] = [a, b, answer].map(|number| number.parse::<u32>().unwrap());
                let holds = match sign {
                    "+" => a + b == answer,
                    "−" => a == answer + b,
                    "×" => a * b == answer && (!quiz.contains("tables") || b == 3 || b == 4),
                    "÷" => a == answer * b,
                    _ => false,
                };
                assert!(holds && a.max(answer) <= most, "{quiz}: {prompt} = {answer}");
            }
        }
    }
}

#[test]
fn a_teachers_questions_are_asked_with_their_own_answers() {
    let short =
        "Question,Answer,Wrong,Notes\nPast of go,went,goed,x\n\"Two, doubled\",4,,x\nPast of see,saw,,x\n";
    let long = "Capital of France;Paris;Marseille\nCapital of Hungary;Budapest\nCapital of Peru;Lima\nCapital of Spain;Madrid\n";
    for file in [short, long] {
        let answers: HashMap<&str, &str> = HashMap::from([
            ("Past of go", "went"),
            ("Two, doubled", "4"),
            ("Past of see", "saw"),
            ("Capital of France", "Paris"),
            ("Capital of Hungary", "Budapest"),
            ("Capital of Peru", "Lima"),
            ("Capital of Spain", "Madrid"),
        ]);
        let folder = folder_with(&[("questions.csv", file.as_bytes())]);
        let book = build_in(folder.path(), &worksheet("", "count = 4; quiz = { file = 'questions.csv' }"));
        let pages = page_texts(&book.pdf().unwrap());
        for sheet in Sheet::all(&book) {
            assert!(check_forks(&sheet) >= 2 && sheet.marks.iter().all(|mark| mark.text != "x"));
            for question in &sheet.questions {
                let chosen = question.choices.iter().find(|(letter, _)| *letter == question.answer);
                assert_eq!(chosen.is_some(), file == long);
                assert_eq!(
                    chosen.map_or(&question.answer, |(_, answer)| answer),
                    answers[question.prompt.as_str()]
                );
                assert_says(&pages[sheet.maze.page - 1], &question.prompt);
                assert_says(&pages[pages.len() - 1], answers[question.prompt.as_str()]);
            }
        }
    }
}

#[test]
fn the_words_round_a_lesson_give_way_to_a_size_that_nobody_gave() {
    let rows: String = (0..12)
        .map(|row| {
            format!("['Which of these rivers is number {row} in length?', 'Mississippi', 'Yangtze'], ")
        })
        .collect();
    let questions = format!("age = 10; quiz = {{ questions = [{rows}] }}");
    for (layout, page, keys, keeps_its_type) in [
        ("large-print", "a5", "quiz = 'subtract'", true),
        ("large-print", "6x9in", "age = 'senior'; quiz = 'times'", true),
        ("large-print", "a5", questions.as_str(), false),
        ("large-print", "a5", "per_page = 2; walls = false; trail = { text = 'Mississippi' }", false),
        ("kids", "5x8in", questions.as_str(), true),
    ] {
        let text = worksheet(&format!("page.size = '{page}'\n"), &format!("count = 2; {keys}"));
        let book = build(&text.replace("worksheet", layout));
        assert_eq!(ids(&book), ids(&build(&text)));
        let warnings = remarks(&book, Severity::Warning);
        assert_eq!(
            !warnings.contains("smaller than the layout's 18 pt"),
            keeps_its_type,
            "{keys}: {warnings}"
        );
    }
}

#[test]
fn no_wall_of_a_tube_crosses_the_middle_of_a_marked_cell() {
    let book = build(&worksheet("", "count = 1; size = 6; style = 'tube'; trail = { count_by = 1, to = 9 }"));
    let sheet = sheets_of(&book).remove(0);
    let page = Picture::of(&book.pdf().unwrap(), sheet.maze.page, 2.0);
    // A digit is narrow, so the corners of its room must be white.
    let reach = 0.2 * sheet.maze.area[2] / 6.0;
    for mark in &sheet.marks {
        let [x, y] = sheet.maze.cells[mark.cell];
        for [across, down] in [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]] {
            assert!(!page.is_inked_between(
                [x + 0.8 * across * reach, y + 0.8 * down * reach],
                [x + across * reach, y + down * reach]
            ));
        }
    }
}

#[test]
fn a_road_has_no_fork_and_suits_a_crayon() {
    for keys in [
        "age = 3",
        "age = 5; grid = 'hex'",
        "difficulty = 4",
        "size = '9x12'",
        "trail = { count_by = 1, to = 10 }",
    ] {
        for Sheet { maze, .. } in sheets(&format!("count = 8; kind = 'tracing'; {keys}")) {
            assert!(graph(&maze).iter().all(|ways| (1..=2).contains(&ways.len())), "{keys}");
            assert_eq!((maze.solution.len(), maze.level, maze.target), (maze.cells.len(), 1.0, None));
            assert!(2 * maze.cells.len() > maze.columns * maze.rows || maze.columns > 8, "{keys}");
        }
    }
    let class = build(&worksheet("class.copies = 30\n", "count = 10; age = 3; kind = 'tracing'"));
    assert_eq!(ids(&class).into_iter().collect::<HashSet<_>>().len(), 300);
}

#[test]
fn every_sheet_says_what_to_do_in_the_books_language() {
    for (top, keys, words) in [
        ("", "trail = 'alphabet'", "from A to Z"),
        ("language = 'pl'\n", "trail = 'alphabet'", "od A do Ż"),
        ("language = 'nl'\n", "trail = { count_by = 10 }", "sprongen van 10, van 10 tot 200"),
        ("", "trail = { count_by = 5, from = 50, to = 0 }", "Count down in steps of 5, from 50 to 0"),
        ("language = 'it'\n", "quiz = 'divide'", "rispondi alla domanda"),
        ("", "trail = { text = 'cat' }; walls = false", "Follow the letters of “cat”"),
        ("", "trail = { text = 'cat' }; text = 'Pets.'", "Pets. Find the way through"),
        ("", "kind = 'tracing'", "Follow the road"),
    ] {
        for layout in ["worksheet", "kids"] {
            let text = worksheet(top, &format!("count = 1; {keys}")).replace("worksheet", layout);
            let pages = page_texts(&build(&text).pdf().unwrap()).join(" ");
            assert_says(&pages, if layout == "kids" { words.trim_start_matches("Pets. ") } else { words });
        }
    }
    let spanish = sheets_of(&build(&worksheet("language = 'es'\n", "count = 1; trail = 'alphabet'")));
    assert_eq!(spanish[0].along_solution().concat(), "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
}

#[test]
fn what_cannot_be_taught_is_refused_with_a_way_out() {
    for (keys, cause) in [
        ("walls = false", "only a trail can show the way"),
        ("trail = 'because'", "{ text = \"because\" }"),
        ("trail = 'alphabet'; quiz = 'add'", "not both"),
        ("trail = 'alphabet'; kind = 'braid'", "only one route"),
        ("trail = 'alphabet'; size = '4x5'", "use size = \"7x9\" or more"),
        ("trail = 'alphabet'; size = '90x120'", "too small for what is printed"),
        ("trail = 'alphabet'; walls = false; grid = 'hex'", "made of squares"),
        ("trail = { count_by = 1, to = 5000 }", "this one has 5000"),
        ("trail = { count_by = -2, from = 4, to = 20 }", "counting down from 4 never reaches 20"),
        ("quiz = { sums = 'times', carry = false }", "have `carry`"),
        ("quiz = { sums = 'percent', up_to = 4 }", "use up_to = 10 or more"),
        ("trail = { text = '...' }", "this one has 0"),
        ("quiz = { sums = 'add', tables = [2] }", "use `up_to`"),
        ("quiz = { sums = 'times', tables = [12], up_to = 10 }", "raise `up_to`"),
        ("kind = 'tracing'; mask = 'heart'", "takes no shape"),
    ] {
        assert_says(&refusal(&worksheet("", &format!("count = 1; {keys}"))), cause);
    }
    for (file, cause) in [
        ("A,1\nB,\n", "questions.csv:2"),
        ("A,yes,Yes\n", "both the right answer"),
        ("A,yes\nB,yes\n", "no wrong answer"),
    ] {
        let folder = folder_with(&[("questions.csv", file.as_bytes())]);
        assert_says(&refusal_in(folder.path(), &worksheet("", "count = 1; quiz = 'questions.csv'")), cause);
    }
}

#[test]
fn no_remark_names_a_level_below_1() {
    for keys in [
        "size = '3x3'; difficulty = 4",
        "size = '3x4'; age = 4",
        "age = 3; per_page = 4",
        "size = '4x4'; difficulty = 1",
    ] {
        let book = build(&worksheet("", &format!("count = 3; {keys}")));
        let said = remarks(&book, Severity::Warning) + &remarks(&book, Severity::Note);
        assert!(!said.contains("level 0") && !said.contains("at 0.") && !said.contains(" -"), "{said}");
        assert_eq!(said.contains("only about level 1.0"), keys.contains("difficulty = 4"), "{said}");
    }
}

#[test]
fn even_the_shortest_word_has_wrong_letters() {
    for word in ["Jo", "cat", "frog"] {
        let book = build(&worksheet("", &format!("count = 24; age = 6; trail = {{ text = '{word}' }}")));
        for sheet in sheets_of(&book) {
            assert_eq!(sheet.along_solution().concat(), word);
            assert!(sheet.marks.len() > word.len(), "{word}: maze {}", sheet.maze.number);
        }
    }
}

#[test]
fn the_size_of_an_answer_does_not_give_it_away() {
    for sums in ["add", "subtract", "times"] {
        let (mut largest, mut smallest) = (0_i32, 0);
        for sheet in sheets_of(&build(&worksheet("", &format!("count = 80; age = 7; quiz = '{sums}'")))) {
            for question in &sheet.questions {
                let value = |text: &str| text.parse::<u32>().ok();
                let near = sheet.maze.passages.iter().filter(|passage| passage.contains(&question.cell));
                let offered = near.flatten().filter_map(|&cell| value(sheet.mark(cell)?));
                let (offered, right): (Vec<u32>, _) = (offered.collect(), value(&question.answer));
                largest += i32::from(offered.iter().copied().max() == right);
                smallest += i32::from(offered.iter().copied().min() == right);
            }
        }
        assert!(
            largest > 80 && (largest - smallest).abs() < (largest + smallest) / 6,
            "{sums}: {largest} {smallest}"
        );
    }
}
