//! What must not change a maze, and what must.

use mazepress::Severity;

use crate::support::*;

const FIRST: &str = "title = 'One'; count = 34; difficulty = { from = 2, to = 4 }";
const SECOND: &str = "title = 'Two'; count = 4; size = 12";

fn ids_of(top: &str, sections: &[&str]) -> Vec<String> {
    ids(&build(&format!("{top}{}", sections.iter().map(|keys| section(keys)).collect::<String>())))
}

#[test]
fn wording_layout_style_and_printer_change_nothing() {
    let before = ids_of(&spec(""), &[FIRST, SECOND]);
    let tops = [
        spec("language = 'de'").replace("'Test'", "'Typo fixed'").replace("seed = 1", "seed = '1'"),
        spec("layout = 'kids'"),
        spec("layout = 'large-print'\n[answers]\nplace = 'none'"),
    ];
    let printers = ["kdp", "ingramspark", "lulu"]
        .map(|printer| spec(&format!("[page]\nprinter = '{printer}'\nbleed = true")));
    for top in tops.iter().chain(&printers) {
        assert_eq!(
            ids_of(top, &[&format!("{FIRST}; style = 'tube'; stats = true"), SECOND]),
            before,
            "{top}"
        );
    }
    assert!(
        ids_of(&spec("").replace("seed = 1", "seed = 2"), &[FIRST, SECOND])
            .iter()
            .all(|id| !before.contains(id))
    );
}

#[test]
fn an_edit_stays_in_its_section() {
    let before = ids_of(&spec(""), &[FIRST, SECOND]);
    assert_eq!(ids_of(&spec(""), &["count = 1; grid = 'hex'", SECOND])[1..], before[34..]);
    assert_eq!(ids_of(&spec(""), &[FIRST, "count = 9; size = 12"])[..38], before);
}

#[test]
fn a_reroll_replaces_one_maze_each_time() {
    let versions = ["", "reroll = [5]", "reroll = [5, 5]"]
        .map(|reroll| ids_of(&spec(""), &[&format!("{FIRST}; {reroll}")]));
    for (a, b) in [(0, 1), (1, 2), (0, 2)] {
        assert_eq!(
            (0..34).filter(|&index| versions[a][index] != versions[b][index]).collect::<Vec<_>>(),
            [4]
        );
    }
}

#[test]
fn a_section_with_its_own_seed_can_move() {
    let own = "count = 3; difficulty = 3; seed = 'mine'";
    assert_eq!(ids_of(&spec(""), &[own, SECOND])[..3], ids_of(&spec(""), &[SECOND, own])[4..]);
    assert_eq!(
        ids_of(&spec(""), &["count = 1; seed = 'é'"]),
        ids_of(&spec(""), &["count = 1; seed = 'e\u{301}'"])
    );
    assert_ne!(ids_of(&spec(""), &[SECOND, own])[..4], ids_of(&spec(""), &[own, SECOND])[3..]);
}

#[test]
fn a_section_without_a_seed_keeps_the_mazes_of_the_position_that_it_names() {
    for top in ["title = 'T'\nseed = 4", "format = 2\ntitle = 'T'\nseed = 4\nvolume = 2"] {
        let second = &ids_of(top, &["count = 1; size = 5", SECOND])[1..];
        assert_eq!(ids_of(top, &[&format!("{SECOND}; seeded_as = 2")]), second);
        assert_ne!(ids_of(top, &[SECOND]), second);
    }
}

#[test]
fn without_a_seed_the_title_serves_but_not_for_sale() {
    let book = build(&format!("format = {}\ntitle = '1'{}", mazepress::Spec::NEWEST_FORMAT, section(SECOND)));
    assert_says(&remarks(&book, Severity::Note), "a new title will mean new mazes");
    assert_eq!(ids(&book), ids_of(&spec(""), &[SECOND]));
    assert_says(
        &refusal(&format!("title = 'T'\n[page]\nprinter = 'kdp'{}", section(FIRST))),
        "needs a `seed`",
    );
}

#[test]
fn the_bytes_are_the_same_in_any_folder_with_any_number_of_threads() {
    let text = spec(&format!(
        "[cover]{}{}",
        section(FIRST),
        section("count = 4; mask = 'cat'; kind = ['braid', 'perfect']; size = 18")
    ));
    let outputs = [1, 2, 7].map(|jobs| {
        let folder = folder_with(&[("book.toml", text.as_bytes())]);
        run(folder.path(), &format!("build --jobs {jobs} --manifest book.json"), 0);
        ["book.pdf", "book-cover.pdf", "book.json"]
            .map(|name| std::fs::read(folder.path().join(name)).unwrap())
    });
    assert!(outputs[0] == outputs[1] && outputs[1] == outputs[2]);
}
