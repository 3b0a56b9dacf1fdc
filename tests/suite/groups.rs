//! A class by name and by group, and the order of its pages.

use std::collections::HashSet;

use mazepress::{Book, Severity};

use crate::support::*;

const GROUPED: &str = "Name,Group\nAda Byron,Red\nBen Ray,red\nCy Young,Blue group\nDee Li,Blue group\n";

pub fn text(class: &str, keys: &str) -> String {
    spec(&format!(
        "format = 2\nlayout = 'worksheet'\n[class]\nnames = 'list'\n{}{}",
        class.replace(';', "\n"),
        section(keys)
    ))
}

#[track_caller]
pub fn class(list: impl AsRef<[u8]>, class: &str, keys: &str) -> Book {
    build_in(folder_with(&[("list", list.as_ref())]).path(), &text(class, keys))
}

pub fn pupils(book: &Book) -> Vec<String> {
    manifest(book).puzzles.into_iter().map(|maze| maze.pupil.unwrap()).collect()
}

pub fn targets(book: &Book) -> Vec<f64> {
    manifest(book).puzzles.iter().map(|maze| maze.target.unwrap()).collect()
}

fn key_text(book: &Book) -> Vec<String> {
    page_texts(&book.answers_pdf().unwrap().unwrap())
}

#[test]
fn first_names_keep_as_much_of_the_surname_as_tells_two_apart() {
    let list = "Mia Torres\nMia Brandt\nMia Brown\nPIKE Oliver\n\"O'Neil, Sam\"\nLi Wu\nLi Wun\nLi\n";
    let [first, full] = ["show = 'first'", ""].map(|show| class(list, show, "count = 1; size = 6"));
    assert_eq!(pupils(&first), ["Mia T.", "Mia Bra.", "Mia Bro.", "Oliver", "Sam", "Li Wu", "Li Wun", "Li"]);
    assert_eq!(ids(&first), ids(&full));
    let columns =
        class("Surname,First name\nde la Cruz,Ana María\n", "show = 'first'", "count = 1; size = 6");
    assert_eq!(pupils(&columns), ["Ana María"]);
}

#[test]
fn groups_get_their_levels_from_a_column_or_from_subheadings() {
    for list in [
        GROUPED,
        "Red group\nAda Byron\nBen Ray\n\nBlue\nCy Young\nDee Li\n",
        "Name,Year group,Ability\nAda,4,Red\nBen,4,Red\nCy,4,Blue\nDee,4,Blue",
    ] {
        let book = class(list, "groups = { Red = 2, Blue = 4 }", "count = 1; difficulty = 3");
        assert_eq!(
            (targets(&book), remarks(&book, Severity::Warning)),
            (vec![2.0, 2.0, 4.0, 4.0], String::new()),
            "{list}"
        );
    }
    let warnings =
        |groups: &str| remarks(&class(GROUPED, groups, "count = 1; difficulty = 3"), Severity::Warning);
    assert_says(&warnings(""), "the column `Group` is not used");
    assert_says(&warnings("groups = { Red = 2, Bleu = 4 }"), "nobody is in the group `bleu`");
    assert_says(&warnings("groups = { Red = 2 }"), "Cy Young; Dee Li");
    let folder = folder_with(&[("list", b"Ada\nBen")]);
    assert_says(&refusal_in(folder.path(), &text("share = 'group'", "count = 1")), "nobody in a group");
}

#[test]
fn a_level_moves_a_ramp_in_format_2_and_replaces_it_in_format_1() {
    let (folder, keys) = (
        folder_with(&[("list", b"Name,Level\nAda,3\nBen,")]),
        "count = 3; difficulty = { from = 2, to = 4 }",
    );
    assert_eq!(targets(&build_in(folder.path(), &text("", keys))), [3.0, 4.0, 5.0, 2.0, 3.0, 4.0]);
    let older = build_in(folder.path(), &text("", keys).replace("format = 2", ""));
    assert_eq!(targets(&older), [3.0, 3.0, 3.0, 2.0, 3.0, 4.0]);
    assert_says(&remarks(&older, Severity::Note), "rise from each pupil's own");
}

#[test]
fn a_group_or_the_class_shares_its_mazes_and_their_answers() {
    let different = |book: &Book| ids(book).into_iter().collect::<HashSet<_>>().len();
    let by_group = class(GROUPED, "share = 'group'", "count = 2; quiz = 'add'");
    assert_eq!((different(&by_group), &ids(&by_group)[..2]), (4, &ids(&by_group)[2..4]));
    let key = key_text(&by_group).join(" ");
    assert_eq!((key.matches("Maze 1").count(), key.matches("Blue group · Maze").count()), (2, 2), "{key}");
    // Even on a grid so small that repeats have to be replaced.
    let whole = class(GROUPED, "share = 'class'", "count = 30; size = '3x3'");
    assert_eq!((different(&whole), key_text(&whole).join(" ").matches("Maze").count()), (30, 30));
    let puzzles = manifest(&whole).puzzles;
    assert_eq!(puzzles[0].answer.as_ref().unwrap().area, puzzles[30].answer.as_ref().unwrap().area);
}

#[test]
fn the_order_by_maze_makes_a_pile_for_each_week() {
    let keys = "count = 4; size = 6; per_page = 2";
    let (book, by_pupil) = (class("Ada\nBen\nCy", "order = 'maze'", keys), class("Ada\nBen\nCy", "", keys));
    let puzzles = manifest(&book).puzzles;
    let firsts: Vec<_> = puzzles
        .iter()
        .step_by(2)
        .map(|maze| (maze.page, maze.pupil.as_deref().unwrap(), maze.number))
        .collect();
    assert_eq!(
        firsts,
        [(1, "Ada", 1), (2, "Ben", 1), (3, "Cy", 1), (4, "Ada", 3), (5, "Ben", 3), (6, "Cy", 3)]
    );
    assert_says(&page_texts(&book.pdf().unwrap())[4], "Ben");
    assert_eq!(ids(&book).into_iter().collect::<HashSet<_>>(), ids(&by_pupil).into_iter().collect());
    assert_eq!(class("Ada\nBen\nCy", "order = 'maze'; two_sided = true", keys).page_count(), 12);
}

#[test]
fn the_pupil_fills_the_slots_and_outside_a_class_they_stay() {
    let keys =
        "count = 1; size = 14; mask = { text = '{initial}' }; caption = 'For {name}'; text = 'Go, {name}!'";
    let book = class("\"Byron, ada\"\nOmar Haddad", "show = 'first'; two_sided = false", keys);
    let masks: Vec<String> = manifest(&book).puzzles.into_iter().map(|maze| maze.mask.unwrap()).collect();
    assert_eq!(masks, ["A", "O"]);
    let page = &page_texts(&book.pdf().unwrap())[1];
    ["For Omar", "Go, Omar!"].iter().for_each(|words| assert_says(page, words));
    assert_says(&key_text(&class("Omar", "", "count = 1; trail = { text = 'Hi {name}' }"))[0], "Hi Omar");
    let namesakes =
        class("Ada Pike\nAda Pine", "show = 'first'", "count = 1; size = 30; mask = { text = '{name}' }");
    assert!(manifest(&namesakes).puzzles.iter().all(|maze| maze.mask.as_deref() == Some("Ada")));
    let alone = build(&spec(&section("count = 1; caption = 'For {name}'")));
    assert_says(&page_texts(&alone.pdf().unwrap()).join(" "), "For {name}");
}

#[test]
fn names_beside_copies_are_refused_with_the_line_to_remove() {
    let both = spec(&format!("class = {{ names = ['Ada'], copies = 2 }}{}", section("count = 1")));
    assert_says(&refusal(&both), "remove the line with `copies`");
}

#[test]
fn copies_have_no_names_so_a_mask_stays_as_typed() {
    let copies = |keys: &str| spec(&format!("class.copies = 2{}", section(keys)));
    let book = build(&copies("count = 1; size = 90; mask = { text = '{name}' }"));
    assert!(manifest(&book).puzzles.iter().all(|maze| maze.mask.as_deref() == Some("{name}")));
    assert_says(&remarks(&book, Severity::Warning), "these sets have no names");
    assert_says(&refusal(&copies("count = 1; caption = 'For {name}'")), "these sets have no names");
}

#[test]
fn a_key_holds_up_to_30_on_a_page_and_its_default_always_fits() {
    let list: String = (1..=30).map(|number| format!("Kid {number}\n")).collect();
    assert_eq!(key_text(&class(&list, "", "count = 1; age = 5")).len(), 1);
    assert_eq!(key_text(&class(&list, "[answers]; per_page = 16", "count = 1; size = 8")).len(), 2);
    let top = "layout = 'large-print'\npage.size = '7x7in'\nclass.names = ['Anna-Katharina Wilhelmine von Hohenberg zu Lindenau']";
    build(&spec(&format!("{top}{}", section("count = 2; kind = 'braid'; difficulty = 3"))));
}

#[test]
fn a_pupil_may_be_called_like_a_group() {
    for list in [
        "Jade table\nIda\nCoral table\nJade\nTom\n",
        "Jade\nIda\nCoral\nJade\nTom\n",
        "Name,Group\nIda,Jade\nJade,Coral\nTom,Coral\n",
    ] {
        let book = class(list, "groups = { Jade = 2, Coral = 4 }", "count = 1");
        assert_eq!(
            (pupils(&book).join(" "), targets(&book)),
            ("Ida Jade Tom".into(), vec![2.0, 4.0, 4.0]),
            "{list}"
        );
    }
    let book = class(
        "Name,Group\nIda,Jade\nJade,\nTom,Coral\n",
        "groups = { Jade = 2, Coral = 4 }",
        "count = 1; difficulty = 3",
    );
    assert_eq!(targets(&book), [2.0, 3.0, 4.0]);
}

#[test]
fn pupils_are_left_out_and_added_and_the_rest_keep_their_mazes() {
    let (list, keys) =
        ("Surname,First name\nTorres,Mia\nBrandt,Mia\nNúñez,José\nLi,Bo\n", "count = 1; size = 6");
    let whole = ids(&class(list, "", keys));
    let book = class(list, "leave_out = ['nunez, jose', 'Mia T.']; add = 'Una Ray'", keys);
    assert_eq!(pupils(&book), ["Mia Brandt", "Bo Li", "Una Ray"]);
    assert_eq!(ids(&book)[..2], [whole[1].clone(), whole[3].clone()]);
    assert_eq!(remarks(&book, Severity::Warning), "");
    let warnings = |keys: &str| remarks(&class(list, keys, "count = 1; size = 6"), Severity::Warning);
    assert_says(&warnings("leave_out = 'Zed'"), "`Zed` is not on the class list");
    assert_says(&warnings("add = 'Bo Li'"), "gets two sheets");
    let refused =
        |keys: &str| refusal_in(folder_with(&[("list", list.as_bytes())]).path(), &text(keys, "count = 1"));
    assert_says(&refused("leave_out = 'Mia'"), "could be Mia Torres or Mia Brandt");
    assert_says(&refused("leave_out = ['Mia T', 'Mia B', 'Bo', 'José']"), "every pupil is left out");
    let grouped = class(
        GROUPED,
        "groups = { Red = 2, Blue = 4 }; add = ['Blue group', 'Una', { name = 'Vic', level = 5 }]",
        "count = 1",
    );
    assert_eq!(targets(&grouped)[4..], [4.0, 5.0]);
}
