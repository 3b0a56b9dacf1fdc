//! Names in any script: printed, wrapped, copied out and used as masks.

use crate::support::*;

const NAMES: [&str; 8] =
    ["ليلى حداد", "بلال عبدالله", "مُحَمَّد", "אביגיל כהן", "שָׂרָה", "अनन्या शर्मा", "क्षितिज त्रिवेदी", "Ọ̀ṣúntókun Adé"];

#[test]
fn every_name_prints_and_can_be_copied() {
    use unicode_normalization::UnicodeNormalization;

    let names = NAMES.map(|name| format!("'{name}'")).join(", ");
    let class = format!("layout = 'worksheet'\n[class]\nnames = [{names}]\ntwo_sided = false");
    let book = build(&spec(&(class + &section("count = 1; size = 6"))));
    assert_eq!(remarks(&book, mazepress::Severity::Warning), "");
    let pages = page_texts(&book.pdf().unwrap());
    for (page, name) in pages.iter().zip(NAMES) {
        assert_says(page, &name.nfc().collect::<String>());
    }
}

/// The PDF holds glyphs that are built of several, while a PNG is drawn from the font itself.
#[test]
fn the_pdf_shows_what_was_shaped() {
    let page =
        format!("page.size = 'a5'\nfront.title_page = false\n[[front.page]]\ntitle = '{}'", NAMES.join(" "));
    let folder = folder_with(&[("book.toml", spec(&(page + &section("count = 1; size = 6"))).as_bytes())]);
    run(folder.path(), "build book.toml", 0);
    run(folder.path(), "export book.toml --pages --format png --dpi 144 -o out", 0);
    let files = std::fs::read_dir(folder.path().join("out")).unwrap();
    let first = files.map(|file| file.unwrap().path()).min().unwrap();
    let drawn = image::open(first).unwrap().into_luma8();
    let printed = Picture::of(&std::fs::read(folder.path().join("book.pdf")).unwrap(), 1, 2.0);
    let (mut inked, mut different) = (0, 0);
    for (x, y, tone) in drawn.enumerate_pixels().filter(|(x, y, _)| *x < 800 && *y < 1000) {
        inked += usize::from(tone[0] < 128);
        different +=
            usize::from(tone[0].abs_diff(printed.tones[y as usize * printed.width + x as usize]) > 128);
    }
    assert!(inked > 5000 && different < inked / 100, "{different} of {inked}");
}

#[test]
fn lines_break_by_unicodes_rules() {
    let printed = |word: &str| {
        let page = format!("[[front.page]]\ntext = '{}'\n", word.repeat(60));
        let pages = page_texts(&build(&spec(&(page + &section("count = 1; size = 6")))).pdf().unwrap());
        pages.into_iter().find(|page| page.contains("merry")).unwrap()
    };
    // The page's text has a space for each break.
    let hyphened = printed("merry-go-round/");
    let lines: Vec<&str> = hyphened.split(' ').filter(|line| line.len() > 20).collect();
    assert!(lines.len() > 5 && lines.iter().all(|line| line.ends_with(['-', '/'])), "{hyphened}");
    assert_says(&printed("merry\u{ad}"), "merry- merry");
}

#[test]
fn a_word_too_long_for_its_line_breaks_between_whole_letters() {
    for letter in ["कि", "क्षि", "Ọ̀"] {
        let page = format!("front.title_page = false\n[[front.page]]\ntext = '{}'", letter.repeat(130));
        let text =
            page_texts(&build(&spec(&(page + &section("count = 1; size = 6")))).pdf().unwrap()).remove(0);
        let lines: Vec<&str> = text.split(' ').filter(|line| *line != "1").collect();
        assert!(lines.len() > 1 && lines.iter().all(|line| line.replace(letter, "").is_empty()), "{lines:?}");
    }
}

#[test]
fn a_mask_is_shaped_in_either_format() {
    for format in [1, 2] {
        let cells = |text: &str| {
            let keys = format!("count = 1; size = 30; mask = {{ text = '{text}' }}");
            let maze =
                manifest(&build(&spec(&format!("format = {format}{}", section(&keys))))).puzzles.remove(0);
            (maze.cells.len(), maze.area[2] / maze.area[3])
        };
        assert!(cells("अ").0 > 100 && cells("ש").0 > 100, "{format}");
        // Joined, three of this letter are narrow teeth; apart, each is a wide bowl.
        let (joined, apart) = (cells("ببب").1, cells("ب\u{200c}ب\u{200c}ب").1);
        assert!(joined < 0.8 * apart, "{format}: {joined} {apart}");
    }
}

/// A shaper would join these letters, and move the accent.
#[test]
fn the_masks_of_format_1_are_not_shaped() {
    for (text, released) in [("fifty", "e3c74000e3fe32ad"), ("Ọ̀ṣ", "f95c027b860bee8d")] {
        let keys = format!("count = 1; size = 50; mask = {{ text = '{text}' }}");
        assert_eq!(ids(&build(&format!("title = 'T'\nseed = 1{}", section(&keys)))), [released]);
    }
}
