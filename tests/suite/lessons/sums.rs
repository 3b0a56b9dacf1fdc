//! The sums of a quiz, worked out again by an evaluator that shares nothing with their generator.

use std::collections::HashSet;

use super::{Sheet, check_forks, sheets, sheets_of, worksheet};
use crate::support::*;

/// Reads a sum as a pupil would.
struct Evaluator {
    signs: std::iter::Peekable<std::vec::IntoIter<char>>,
    unknown: f64,
}

impl Evaluator {
    fn sum(&mut self) -> f64 {
        let mut value = self.product();
        while let Some(sign) = self.signs.next_if(|sign| "+−".contains(*sign)) {
            value += if sign == '+' { self.product() } else { -self.product() };
        }
        value
    }

    fn product(&mut self) -> f64 {
        let mut value = self.factor();
        loop {
            match self.signs.next_if(|sign| "×÷/".contains(*sign)) {
                Some('×') => value *= self.factor(),
                Some(_) => value /= self.factor(),
                None if self.signs.peek().is_some_and(|sign| "x(".contains(*sign)) => value *= self.factor(),
                None => return value,
            }
        }
    }

    fn factor(&mut self) -> f64 {
        match self.signs.next().unwrap() {
            '−' => -self.factor(),
            'x' | '?' => self.unknown,
            '(' => {
                let value = self.sum();
                assert_eq!(self.signs.next(), Some(')'));
                value
            }
            first => {
                let rest =
                    std::iter::from_fn(|| self.signs.next_if(|sign| sign.is_ascii_digit() || *sign == '.'));
                let number: f64 = [first].into_iter().chain(rest).collect::<String>().parse().unwrap();
                if self.signs.next_if_eq(&'%').is_some() { number / 100.0 } else { number }
            }
        }
    }
}

fn value(text: &str, unknown: f64) -> f64 {
    let signs: Vec<char> = text.replace(" of ", "×").replace(' ', "").chars().collect();
    let mut evaluator = Evaluator { signs: signs.into_iter().peekable(), unknown };
    let value = evaluator.sum();
    assert_eq!(evaluator.signs.next(), None, "{text}");
    value
}

fn is_right(prompt: &str, answer: &str) -> bool {
    let (left, right) = prompt.split_once('=').unwrap_or((prompt, answer));
    let answer = value(answer, f64::NAN);
    (value(left, answer) - value(right, answer)).abs() < 1e-9
}

/// Each prompt, with its right answer and then its wrong ones.
fn asked(sheets: &[Sheet]) -> Vec<(&str, Vec<&str>)> {
    let all = sheets.iter().flat_map(|sheet| sheet.questions.iter().map(move |question| (sheet, question)));
    all.map(|(sheet, question)| {
        let wrong = sheet.wrong_answers(question);
        (question.prompt.as_str(), [question.answer.as_str()].into_iter().chain(wrong).collect())
    })
    .collect()
}

fn numbers(text: &str) -> Vec<f64> {
    text.split(|sign: char| !sign.is_ascii_digit() && sign != '.')
        .filter_map(|part| part.parse().ok())
        .collect()
}

const KINDS: [&str; 6] = ["mixed", "fractions", "decimals", "percent", "negative", "equations"];

#[test]
fn every_kind_of_sum_has_one_right_answer_at_every_age() {
    for (kind, age) in KINDS.iter().flat_map(|kind| ["7", "10", "'adult'"].map(|age| (kind, age))) {
        let sheets = sheets(&format!("count = 12; age = {age}; grid = ['square', 'hex']; quiz = '{kind}'"));
        assert!(sheets.iter().all(|sheet| check_forks(sheet) >= 2));
        let (mut largest, mut smallest, asked) = (0, 0, asked(&sheets));
        for (prompt, answers) in &asked {
            assert!(is_right(prompt, answers[0]), "{prompt} = {answers:?}");
            assert!(!answers[1..].iter().any(|wrong| is_right(prompt, wrong)), "{prompt} = {answers:?}");
            let values: Vec<f64> = answers.iter().map(|answer| value(answer, f64::NAN)).collect();
            let different: HashSet<i64> = values.iter().map(|value| (value * 1e6).round() as i64).collect();
            assert_eq!(different.len(), values.len(), "{prompt} = {answers:?}");
            largest += usize::from(values[1..].iter().all(|&wrong| wrong < values[0]));
            smallest += usize::from(values[1..].iter().all(|&wrong| wrong > values[0]));
        }
        assert!(5 * largest.min(smallest) > asked.len(), "{kind} {age}: {largest} {smallest}");
        assert!(asked.iter().map(|sum| sum.0).collect::<HashSet<_>>().len() > 15, "{kind} {age}");
    }
}

#[test]
fn no_number_is_over_the_limit() {
    for (kind, most) in KINDS.iter().flat_map(|kind| [10, 37].map(|most| (kind, most))) {
        for age in ["5", "10", "'adult'"] {
            let keys =
                format!("count = 2; size = 9; quiz = {{ sums = '{kind}', up_to = {most} }}; age = {age}");
            let book = build(&worksheet("", &keys));
            for (prompt, answers) in asked(&Sheet::all(&book)) {
                let amounts = numbers(prompt.split('%').next_back().unwrap());
                assert!(amounts.iter().all(|&number| number <= f64::from(most)), "{prompt} up to {most}");
                assert!(
                    is_right(prompt, answers[0]) && value(answers[0], 0.0).abs() <= f64::from(most),
                    "{prompt}"
                );
            }
        }
    }
}

#[test]
fn sums_suit_the_age() {
    let all = |kind: &str, age: &str| {
        let sheets = sheets(&format!("count = 6; age = {age}; quiz = '{kind}'"));
        asked(&sheets).iter().map(|sum| format!("{}\n", sum.0)).collect::<String>()
    };
    assert!(!all("mixed", "5").contains(['×', '÷']));
    let mixed = all("mixed", "9");
    assert!(['+', '−', '×', '÷'].iter().all(|&sign| mixed.contains(sign)));
    assert!(all("fractions", "7").lines().all(|sum| sum.contains(" of ")));
    assert!(!all("equations", "7").contains('x') && all("equations", "14").contains("(x + "));
    assert!(!all("negative", "10").contains('(') && all("negative", "14").contains("− (−"));
}

#[test]
fn wrong_answers_are_typical_mistakes() {
    let is_offered = |kind: &str, mistake: fn(&str, &str) -> Option<String>| {
        let sheets = sheets(&format!("count = 8; age = 10; quiz = '{kind}'"));
        let offers = |(prompt, answers): &&(&str, Vec<&str>)| {
            mistake(prompt, answers[0]).is_some_and(|mistake| answers[1..].contains(&mistake.as_str()))
        };
        asked(&sheets).iter().filter(offers).count() >= 3
    };
    assert!(is_offered("fractions", |prompt, _| match numbers(prompt)[..] {
        [a, b, c, d] if prompt.contains('+') => Some(format!("{}/{}", a + c, b + d)),
        _ => None,
    }));
    assert!(is_offered("negative", |_, answer| answer.strip_prefix('−').map(str::to_owned)));
    assert!(is_offered("percent", |prompt, answer| Some(
        (numbers(prompt)[1] - numbers(answer)[0]).to_string()
    )));
}

#[test]
fn without_carrying_no_column_passes_nine() {
    for (kind, most) in
        [("add", 2), ("add", 10), ("add", 100), ("subtract", 20), ("subtract", 1000), ("mixed", 100)]
    {
        let sheets =
            sheets(&format!("count = 6; quiz = {{ sums = '{kind}', up_to = {most}, carry = false }}"));
        for (prompt, answers) in asked(&sheets).iter().filter(|sum| sum.0.contains(['+', '−'])) {
            let [a, b] = numbers(prompt)[..] else { panic!("{prompt}") };
            let parts = [if prompt.contains('+') { a } else { a - b }, b].map(|part| part as u32);
            let fits = |place: &u32| parts[0] / place % 10 + parts[1] / place % 10 <= 9;
            assert!(
                [1, 10, 100].iter().all(fits) && !parts.contains(&0) && is_right(prompt, answers[0]),
                "{prompt}"
            );
        }
    }
}

#[test]
fn sums_are_written_as_the_language_writes_them() {
    let prompts = |kind: &str| {
        let sheets =
            sheets_of(&build(&worksheet("language = 'de'\n", &format!("count = 1; quiz = '{kind}'"))));
        asked(&sheets).iter().map(|sum| sum.0.to_owned()).collect::<Vec<_>>()
    };
    assert!(prompts("decimals").iter().all(|sum| sum.contains(',') && !sum.contains('.')));
    assert!(prompts("percent").iter().all(|sum| sum.contains("% von ")));
}

#[test]
fn sums_too_long_for_a_cell_list_their_answers() {
    let book = build(&worksheet("", "count = 1; quiz = { sums = 'add', up_to = 1000000 }"));
    let page = page_texts(&book.pdf().unwrap()).remove(0);
    for (_, answer) in sheets_of(&book)[0].questions.iter().flat_map(|question| &question.choices) {
        assert_says(&page, answer);
    }
    assert_says(&page, "A)");
}
