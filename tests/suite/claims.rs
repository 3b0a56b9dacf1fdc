//! What a book says of itself is true, and nothing that was meant to be replaced is printed without a word.

use mazepress::edit::{Edit, apply};
use mazepress::{Draft, Part, PdfOptions, Severity};
use serde_json::json;

use crate::remedies::{draft, mended, remark_with};
use crate::support::*;

fn for_sale(top: &str) -> String {
    let top = format!("format = 2\nseed = 1\npage.printer = 'kdp'\n{top}");
    let title = if top.contains("\ntitle") { "" } else { "title = 'T'\n" };
    format!("{title}{top}{}", section("count = 26; size = 5"))
}

fn text_of(draft: &Draft, part: Part) -> String {
    let pdf = draft.pdf(part, &PdfOptions::new()).unwrap();
    pdf.map(|pdf| page_texts(&pdf).join(" ").to_lowercase()).unwrap_or_default()
}

fn doubts(text: &str) -> Vec<String> {
    let all = draft(text).unwrap().remarks().iter().map(ToString::to_string).collect::<Vec<_>>();
    all.into_iter().filter(|doubt| doubt.contains("it says") || doubt.contains("would be printed")).collect()
}

#[test]
fn templates_and_samples_stay_true_when_their_mazes_and_answers_change() {
    let files =
        ["assets/templates", "books"].into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    for path in files.map(|file| file.unwrap().path()) {
        let text = std::fs::read_to_string(&path).unwrap().replace("FRESH_SEED", "3");
        if !text.contains("[[section]]") || text.contains("[class]") {
            continue;
        }
        let edits = [
            ("section", json!([{ "count": 23, "size": 4, "theme": "none" }])),
            ("answers.place", json!("none")),
        ];
        let changed = apply(&text, &edits.map(|(key, value)| Edit::Set { key: key.into(), value })).unwrap();
        assert_eq!(doubts(&changed), [""; 0], "{path:?}");
    }
}

#[test]
fn slots_follow_the_book() {
    let top = "title = 'My {count}'\nfront.copyright = true\ncover.badges = ['{count} mazes', '{answers}']\n\
        cover.blurb = 'All {count} of them.'";
    let with = draft(&for_sale(top)).unwrap();
    let cover = text_of(&with, Part::Cover);
    assert!(cover.contains("all 26 of them") && !cover.contains('{'), "{cover}");
    assert!(text_of(&with, Part::Book).contains("© my 26") && !text_of(&with, Part::Book).contains('{'));
    let cover_of = |top: &str| draft(&for_sale(top)).unwrap().page(Part::Cover, 0).unwrap().svg().unwrap();
    for (more, typed) in
        [("", "'With answers'"), ("language = 'de'", "'Mit Lösungen'"), ("answers.place = 'none'", "")]
    {
        let [by_slot, by_hand] =
            ["'{answers}'", typed].map(|badge| cover_of(&format!("{more}\ncover.badges = ['New', {badge}]")));
        assert!(by_slot == by_hand, "{more}");
    }
}

#[test]
fn an_untrue_or_unfinished_text_gets_a_warning_whose_remedy_ends_it() {
    for (top, words, mended_has) in [
        ("author = 'Your Name'", "placeholder", "seed"),
        ("author = '[Author name here]'", "placeholder", "seed"),
        ("cover.blurb = 'Lorem ipsum dolor.'", "placeholder", "seed"),
        (
            "answers.place = 'none'\ncover.badges = ['New', 'Solutions included']",
            "has no answers",
            "[\"New\"]",
        ),
        (
            "answers.place = 'none'\nlanguage = 'fr'\nsubtitle = 'Avec solutions'",
            "has no answers",
            "appendix",
        ),
        (
            "answers.place = 'separate'\ncover.blurb = 'Go. Every answer is at the back.'",
            "buyers",
            "appendix",
        ),
        (
            "cover.blurb = \"Go on.\\nEnjoy one hundred tricky mazes.\"",
            "has 26 mazes",
            "Enjoy 26 tricky mazes.",
        ),
        ("title = 'The Big Book: 1,000 Mazes'", "has 26 mazes", "The Big Book: 26 Mazes"),
        ("subtitle = 'Forty-five puzzles'", "has 26 mazes", "26 puzzles"),
        ("cover.blurb = 'Well done {name}!'", "{name} would be printed", "Well done!"),
        ("footer = 'For { Name }'", "{ Name } would be printed", "\"For\""),
        ("labels.instruction = 'Go {initial}'", "{initial} would be printed", "\"Go\""),
        (
            "[[section]]\ncount = 1\ncaption = ['Go {name}', 'Stop']",
            "{name} would be printed",
            "[\"Go\", \"Stop\"]",
        ),
        ("[[section]]\ncount = 1\ntrail = { text = '{name}' }", "{name} would be printed", "count = 1"),
    ] {
        let text = for_sale(top);
        assert_eq!(remark_with(&text, words).map(|doubt| doubt.severity()), Some(Severity::Warning), "{top}");
        let text = mended(&text, words);
        assert_says(&text, mended_has);
        assert_eq!(doubts(&text), [""; 0], "{top}");
    }
}

#[test]
fn true_words_are_left_alone() {
    for top in [
        "answers.place = 'none'\ncover.badges = ['No answers']\ncover.blurb = 'Answer the call. Solutions are online.'",
        "cover.blurb = 'Write your name inside. One maze to a page, with answers.'",
        "title = '5 Minute Mazes'\nsubtitle = 'Over 20 mazes for ages 4 to 8'",
        "title = 'Twenty-six Mazes'\nauthor = 'A. N. Author'",
    ] {
        assert_eq!(doubts(&for_sale(top)), [""; 0], "{top}");
    }
    let class = "title = 'T'\nclass.names = ['Mia']\n[[section]]\ncount = 1\ncaption = 'Go {name}'\ntext = 'Hi {name}'";
    assert_eq!(doubts(class), [""; 0]);
    assert!(!text_of(&draft(class).unwrap(), Part::Book).contains('{'));
}
