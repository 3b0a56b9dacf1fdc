//! An author's own questions, and the wrong answers that they are given.

use std::collections::HashSet;

use mazepress::{Book, Severity};

use super::{Sheet, worksheet};
use crate::support::*;

fn spec_of(top: &str, count: usize, rows: &str) -> String {
    worksheet(top, &format!("count = {count}; age = 9; quiz = {{ questions = [{rows}] }}"))
}

/// Every wrong answer that the question is set against.
fn offered(book: &Book, prompt: &str) -> HashSet<String> {
    let sheets = Sheet::all(book);
    let of_sheet = |sheet: &Sheet| {
        let asked = sheet.questions.iter().filter(|question| question.prompt == prompt);
        asked.flat_map(|question| sheet.wrong_answers(question)).map(str::to_owned).collect::<Vec<_>>()
    };
    sheets.iter().flat_map(of_sheet).collect()
}

fn set(answers: &[&str]) -> HashSet<String> {
    answers.iter().map(|&answer| answer.to_owned()).collect()
}

#[test]
fn questions_in_the_spec_give_the_mazes_of_their_file() {
    let folder =
        folder_with(&[("q.csv", b"Past of run,ran,runned\nSides of a square,4,3\nPast of sit,sat,sitted\n")]);
    let rows = "['Past of run', ' ran ', 'runned', ''], ['Sides of a  square', 4, 3], [], ['Past of sit', 'sat', 'sitted']";
    let written = build(&spec_of("", 3, rows));
    assert_eq!(
        ids(&written),
        ids(&build_in(folder.path(), &worksheet("", "count = 3; age = 9; quiz = 'q.csv'")))
    );
    assert_eq!(remarks(&written, Severity::Warning), "");
}

#[test]
fn a_long_list_is_shared_out_and_what_is_not_asked_is_counted() {
    let rows: String = (0..24).map(|row| format!("['Question {row}', 'yes', 'no'], ")).collect();
    let book = build(&spec_of("", 3, &rows));
    let prompts =
        Sheet::all(&book).into_iter().flat_map(|sheet| sheet.questions).map(|question| question.prompt);
    assert_eq!(prompts.collect::<HashSet<_>>().len(), 24);
    assert_eq!(remarks(&book, Severity::Note), "");
    assert_says(&remarks(&build(&spec_of("", 1, &rows)), Severity::Note), "of the 24 questions");
}

#[test]
fn equal_values_are_never_set_against_each_other() {
    let groups: [&[&str]; 6] = [
        &["2¼", "2.25", "9/4", "225%", "2 1/4", "2,25", "225 %"],
        &["1,000", "1000", "10³", "1 000"],
        &["−0.5", "-1/2", "-½", "-.50"],
        &["£2.50", "£2.5", "2.5"],
        &["0.5 kg", "½ kg", "1/2kg"],
        &["3", "3.0", "6/2", "x = 3"],
    ];
    for equal in groups {
        let rows: String =
            equal.iter().map(|answer| format!("['Which is {answer}?', '{answer}'], ")).collect();
        assert_says(&refusal(&spec_of("", 1, &rows)), "no wrong answer to offer");
        let book = build(&spec_of("", 3, &format!("{rows}['Other', '7']")));
        equal
            .iter()
            .for_each(|answer| assert_eq!(offered(&book, &format!("Which is {answer}?")), set(&["7"])));
    }
}

#[test]
fn an_authors_wrong_answer_of_the_same_value_is_left_out_with_a_warning() {
    let rows =
        "['A quarter', '1/4', '25%', '1/3'], ['A thousand', '1,000', '1', '2'], ['A kilo', '1 kg', '1 g']";
    let book = build(&spec_of("", 2, rows));
    assert_eq!(
        ["A quarter", "A thousand", "A kilo"].map(|prompt| offered(&book, prompt)),
        [["1/3"], ["1"], ["1 g"]].map(|one| set(&one))
    );
    assert_says(&remarks(&book, Severity::Warning), "(25% for “A quarter”)");
    assert_eq!(offered(&build(&spec_of("language = 'fr'\n", 2, rows)), "A thousand"), set(&["2"]));
}

#[test]
fn a_near_number_is_invented_only_for_a_sum() {
    let sums = ["6 x 5", "What is 90 ÷ 3?", "Double 15", "25 + __ = 55", "Combien font 3 fois 10 ?"];
    let others =
        ["A number in the 2 times table", "A multiple of 2", "Days in June", "x > 20 + 1", "Find: 30"];
    let rows: String = sums.iter().chain(&others).map(|prompt| format!("['{prompt}', 30], ")).collect();
    let book = build(&spec_of("", 4, &format!("{rows}['A dozen eggs', 12, 10]")));
    let warning = remarks(&book, Severity::Warning);
    for prompt in sums {
        let near = offered(&book, prompt);
        assert!(!near.is_empty() && near.is_subset(&set(&["28", "29", "31", "32"])), "{prompt}");
        assert!(!warning.contains(prompt), "{warning}");
    }
    for prompt in others {
        assert_eq!(offered(&book, prompt), set(&["12"]), "{prompt}");
        assert_says(&warning, &format!("“{prompt}” offers 12"));
    }
    assert!(!warning.contains("eggs"));
}

#[test]
fn a_question_that_is_asked_twice_does_not_lend_to_itself() {
    let book = build(&spec_of("", 4, "['A pet', 'dog'], ['A pet', 'cat'], ['A tree', 'oak']"));
    assert_eq!(offered(&book, "A pet"), set(&["oak"]));
}

#[test]
fn a_list_that_cannot_be_asked_names_its_question() {
    for (rows, cause) in [
        ("", "no questions yet"),
        ("'Past of go', 'went'", "a list of its own"),
        ("['A', 'b', 'c'], ['Alone']", "question 2: this row lacks"),
        ("['A', 'yes', 'Yes']", "both the right answer"),
        ("['Legs of a spider', 8]", "no wrong answer to offer for “Legs of a spider”"),
    ] {
        assert_says(&refusal(&spec_of("", 1, rows)), cause);
    }
}
