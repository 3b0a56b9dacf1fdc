//! Specs as people type them, and specs that are wrong.

use crate::support::*;

const CLEAN: &str = "title = \"Café\"\nseed = 1\n[page]\nsize = \"letter\"\nink = \"color\"\n[[section]]\ncount = 2\nsize = \"9x11\"\nper_page = 2\ndoors = \"center\"\n";

fn pdf_of(file: &[u8]) -> Vec<u8> {
    let folder = folder_with(&[("book.toml", file)]);
    mazepress::Book::build(&mazepress::Spec::load(folder.path().join("book.toml")).unwrap())
        .unwrap()
        .pdf()
        .unwrap()
}

#[test]
fn specs_as_people_type_them_give_the_clean_book() {
    let clean = pdf_of(CLEAN.as_bytes());
    let edits = [
        ("title", "\u{feff}title"),
        ("\n", "\r\n"),
        ("letter", "Letter"),
        ("letter", "11x8.5in portrait"),
        ("seed = 1", "seed = 1\nlanguage = 'English'"),
        ("letter", "8.5 x 11 in"),
        ("\"letter\"", "'8.5\"x11\"'"),
        ("9x11", "9×11"),
        ("9x11", "9 X 11"),
        ("per_page", "per-page"),
        ("count = 2", "count = \"2\""),
        ("count", "Count"),
        ("color", "Colour"),
        ("center", "centre"),
        ("[[section]]", "[[Section]]"),
    ];
    for (from, to) in edits {
        assert!(pdf_of(CLEAN.replace(from, to).as_bytes()) == clean, "{to:?}");
    }
    assert!(
        pdf_of(&format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
            == clean
    );
    assert!(pdf_of(&encoding_rs::WINDOWS_1252.encode(CLEAN).0) == clean);
    let a4 = ["a4", "A4", "21 x 29,7 cm", "210x297mm"]
        .map(|size| pdf_of(CLEAN.replace("letter", size).as_bytes()));
    assert!(a4.iter().all(|pdf| *pdf == a4[0]) && a4[0] != clean);
}

#[test]
fn mistakes_get_their_line_cause_and_fix() {
    let cases = [
        ("doors", "dificulty", "spec:10: unknown key `dificulty`: did you mean `difficulty`?"),
        (
            "\"Café\"",
            "“Café”",
            "spec:1: curly quotes are not quotes in a spec: use straight ones: title = \"Café\"",
        ),
        (
            "[[section]]",
            "[section]",
            "spec:6: `[section]` needs double brackets, since there can be several: write [[section]]",
        ),
        ("[page]", "[[page]]", "write [page]"),
        ("size = \"letter\"", "paper = \"A4\"", "write size = \"A4\""),
        ("doors = \"center\"", "kind = \"weave\"", "write weave = true"),
        ("doors = \"center\"", "style = \"hex\"", "write grid = \"hex\""),
        ("doors", "curve", "difficulty = { from"),
        ("seed = 1", "language = \"fi\"", "use one of: en, es"),
        ("letter", "6x9", "spec:4: the page size `6x9` has no unit: write size = \"6x9in\""),
        ("\"letter\"", "letter", "put the value in quotes: size = \"letter\""),
        ("\"letter\"", "\"8.5\"x11\"\"", "use single quotes"),
        ("ink = \"color\"", "author = \"Me\"", "move it to the top of the file"),
        ("per_page = 2", "printer = \"kdp\"", "move it under [page]"),
        ("center", "centered", "spec:10: unknown door rule `centered`: did you mean `center`?"),
        ("count = 2\n", "", "`count` is missing"),
        ("count = 2", "count = 2\nCount = 3", "`count` is given twice"),
        ("count = 2", "count = 2\nreroll = [3]", "no maze 3 to reroll"),
        ("per_page = 2", "per_page = 3", "use 1, 2, 4, 6 or 9"),
        ("seed = 1", "seed = 1\nformat = 4\nnovelty = true", "update mazepress"),
        ("seed = 1", "seed = 1\nlayout = 5", "wrong type"),
        ("Café", " ", "the title is empty"),
        ("seed =", "seed\u{a0}=", "no-break space"),
        ("9x11", "1x1", "too small for a maze"),
    ];
    for (from, to, expected) in cases {
        assert_says(&refusal(&CLEAN.replace(from, to)), expected);
    }
    assert_says(&refusal("title = 'T'"), "the book has no mazes");
    assert_says(&refusal(&spec(&section("count = 5; size = '2x2'"))), "not have enough different mazes");
}

#[test]
fn no_number_is_too_strange() {
    for value in ["0", "-1", "nan", "inf", "-inf", "1e300", "9223372036854775807", "'NaN'", "''", "[]", "{}"]
    {
        for key in ["size", "difficulty", "per_page", "age", "weave"]
            .into_iter()
            .filter(|&key| (key, value) != ("weave", "0"))
        {
            assert_says(&refusal(&spec(&section(&format!("count = 1; {key} = {value}")))), "spec:7: ");
        }
        assert_says(&refusal(&spec(&section(&format!("count = {value}")))), "spec:6: ");
        assert_says(&refusal(&spec(&format!("page.size = '{}x9in'", value.replace('\'', "")))), "spec:4: ");
    }
}

#[test]
fn every_limit_is_named() {
    let poster = |keys: &str| spec(&format!("page.size = '200x200in'{}", section(keys)));
    let cases = [
        (spec(&"# padding\n".repeat(100_001)), "limit of 1 MB"),
        (spec(&section("count = 10001")), "limit of 10,000 mazes"),
        (spec(&format!("class.copies = 5001{}", section("count = 2"))), "limit of 10,000 mazes"),
        (poster("count = 1; size = '1001x1000'"), "limit of 1,000,000 cells"),
        (poster("count = 1; size = 900; grid = 'circle'"), "limit of 1,000,000 cells"),
        (poster("count = 201; size = '1000x1000'"), "limit of 200,000,000 cells"),
        (spec("page.size = '201x9in'"), "limit of 200 in"),
        (spec(&section("count = 10000; size = '190x90'")), "limit of 1 mm"),
        (spec(&section("count = 100; size = 800; mask = 'heart'")), "limit of 1 mm"),
        (spec(&format!("class.copies = 2{}", section("count = 50; size = '1000x1000'"))), "limit of 1 mm"),
        (
            spec(&section(&format!("count = 300; text = '{}'", "word ".repeat(500)))),
            "limit of 2,000 characters",
        ),
        (spec(&format!("{} = [{}]", "k".repeat(60_000), "1,".repeat(60_000))), "no key is this long"),
    ];
    for (text, limit) in cases {
        assert_says(&refusal(&text), limit);
    }
    // Only a header: a file that was decoded first would be reported as cut off instead.
    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 10_000, 5_001)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 9])
        .unwrap();
    assert_says(
        &refusal_in(
            folder_with(&[("huge.png", &huge)]).path(),
            &spec(&section("count = 1; mask = 'huge.png'")),
        ),
        "limit of 50 megapixels",
    );
}

#[test]
fn a_broken_font_is_named() {
    let font = std::fs::read("fonts/Comfortaa-Bold.ttf").unwrap();
    for data in [&font[..0], &font[..200], &font[..font.len() / 2], &font[..font.len() - 100], b"%PDF-1.4"] {
        assert_says(
            &refusal_in(
                folder_with(&[("own.ttf", data)]).path(),
                &spec(&format!("fallback_fonts = ['own.ttf']{}", section("count = 1"))),
            ),
            "own.ttf: ",
        );
    }
}

#[test]
fn a_cell_just_under_the_limit_is_refused_before_carving() {
    // Carving would fail on the first section, so only an earlier check can name the limit.
    let hopeless = section("count = 9; size = '2x2'");
    for (fits, too_fine) in [("166x60", "167x60"), ("60x211", "60x212")] {
        let with = |size: &str| section(&format!("count = 1; size = '{size}'"));
        assert_eq!(build(&spec(&with(fits))).maze_count(), 1);
        assert_says(&refusal(&spec(&(hopeless.clone() + &with(too_fine)))), "under the limit of 1 mm");
    }
}
