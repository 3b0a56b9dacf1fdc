//! Hardcovers, coils and staples: their sheets, limits and barcodes, read back from the files.

use mazepress::{Book, Part};

use crate::support::*;

/// A book of `pages` pages or, where it must end blank, of as many as the printer pads it to.
fn bound(page: &str, pages: usize, rest: &str) -> String {
    let top = format!(
        "front.title_page = false\nanswers.place = 'none'\n{rest}\n[page]\n{}\n",
        page.replace(';', "\n")
    );
    spec(&(top + &section(&format!("count = {}; size = 4", pages - 1))))
}

fn sheet_in_inches(book: &Book) -> [f32; 2] {
    let [_, _, width, height] = page_box(&open(&book.cover_pdf().unwrap().unwrap()), 1, "MediaBox");
    [width / 72.0, height / 72.0]
}

#[test]
fn covers_have_the_sizes_that_the_printers_calculators_report() {
    let kdp = "printer = 'kdp'; binding = 'hardcover'";
    let reported = [
        (format!("{kdp}; size = '6x9in'; paper = 'cream'"), 76, [13.954, 10.417]),
        (format!("{kdp}; size = '6x9in'"), 200, [14.214, 10.417]),
        (format!("{kdp}; size = '6x9in'; paper = 'cream'"), 550, [15.139, 10.417]),
        (format!("{kdp}; size = '8.25x11in'"), 200, [18.714, 12.417]),
        (format!("{kdp}; size = '8.25x11in'; ink = 'color'"), 304, [18.977, 12.417]),
        ("printer = 'lulu'; binding = 'hardcover'; size = '8.5x8.5in'".into(), 84, [19.0, 10.25]),
        ("printer = 'lulu'; binding = 'coil'".into(), 40, [17.25, 11.25]),
        ("printer = 'ingramspark'; binding = 'hardcover'; size = '6x9in'".into(), 100, [14.194, 10.5]),
        // These follow from the published rules: the next step of Lulu's spine, and a sheet with none.
        ("printer = 'lulu'; binding = 'hardcover'; size = '8.5x8.5in'".into(), 86, [19.25, 10.25]),
        ("printer = 'lulu'; binding = 'saddle'; size = '6x9in'".into(), 8, [12.25, 9.25]),
    ];
    for (page, pages, wanted) in reported {
        let book = build(&bound(&page, pages, "cover = {}"));
        let found = sheet_in_inches(&book);
        assert_eq!(book.page_count(), pages, "{page}");
        assert!((0..2).all(|side| (found[side] - wanted[side]).abs() <= 0.002), "{page}: {found:?}");
    }
}

#[test]
fn a_hardcovers_hinges_and_wrap_hold_no_ink() {
    let book = build(&bound(
        "printer = 'kdp'; binding = 'hardcover'; size = '6x9in'",
        76,
        "cover.background = 'white'",
    ));
    let cover = Picture::of(&book.cover_pdf().unwrap().unwrap(), 1, 1.0);
    let [width, height] = sheet_in_inches(&book).map(|side| f64::from(side) * 72.0);
    let [left, top, right, bottom] = cover.ink_bounds().unwrap();
    assert!(left.min(top).min(width - right).min(height - bottom) > 72.0 * (0.591 + 0.125));
    let clear = (width / 2.0 - 72.0 * 0.57) as usize..(width / 2.0 + 72.0 * 0.57) as usize;
    assert!(clear.into_iter().all(|x| !cover.is_inked_between([x as f64, 1.0], [x as f64, height - 2.0])));
}

#[test]
fn each_binding_has_its_trims_pages_and_papers() {
    for (page, pages, expected) in [
        ("printer = 'kdp'; binding = 'hardcover'", 76, "the nearest size is \"8.25x11in\""),
        ("printer = 'kdp'; binding = 'hardcover'; size = '6x9in'", 74, "needs 76 for hardcover binding"),
        ("printer = 'kdp'; binding = 'hardcover'; paper = 'groundwood'", 76, "groundwood"),
        ("printer = 'lulu'; binding = 'saddle'", 50, "at most 48 for saddle binding"),
        ("printer = 'kdp'; binding = 'coil'", 30, "KDP has no coil binding: use printer = \"lulu\""),
        ("binding = 'saddle'", 8, "booklet = true"),
    ] {
        assert_says(&refusal(&bound(page, pages, "")), expected);
    }
    assert_says(
        &refusal(&bound("printer = 'lulu'; binding = 'coil'", 8, "cover.spine = '5mm'")),
        "has no spine",
    );
    assert_eq!(build(&bound("printer = 'lulu'; binding = 'saddle'", 10, "")).page_count(), 12);
    build(&bound("printer = 'ingramspark'; ink = 'color'; paper = 'standard-color'", 18, "cover = {}"));
}

#[test]
fn a_coil_has_room_for_its_holes() {
    let coil = build(&bound("printer = 'lulu'; binding = 'coil'; size = '6x9in'", 4, ""));
    assert!(Picture::of(&coil.pdf().unwrap(), 1, 1.0).ink_bounds().unwrap()[0] >= 0.875 * 72.0);
    assert_eq!(coil.draft().pages(Part::Book)[0].zones[0][0], 0.875 * 72.0);
}

#[test]
fn each_binding_has_its_own_cost() {
    for (keys, pages, cost) in [
        ("printer = 'kdp'; binding = 'hardcover'; size = '6x9in'", 76, Some(6.8)),
        ("printer = 'kdp'; binding = 'hardcover'; size = '8.25x11in'", 110, Some(7.52)),
        ("printer = 'ingramspark'; size = '6.14x9.21in'", 50, Some(2.06)),
        ("printer = 'ingramspark'; binding = 'hardcover'; size = '8.5x11in'", 40, Some(6.0)),
        ("printer = 'ingramspark'; ink = 'color'; paper = 'standard-color'", 50, Some(3.19)),
        ("printer = 'lulu'; size = '6x9in'; paper = 'cream'", 40, Some(2.99)),
        ("printer = 'lulu'; size = '6.14x9.21in'", 40, Some(3.7)),
        ("printer = 'lulu'; binding = 'hardcover'; size = 'a5'", 40, Some(11.68)),
        ("printer = 'lulu'; binding = 'coil'; ink = 'color'; paper = 'coated'", 20, Some(8.22)),
        ("printer = 'lulu'; binding = 'saddle'", 20, Some(5.14)),
        ("printer = 'lulu'; binding = 'saddle'; paper = 'coated'", 20, None),
    ] {
        let print = build(&bound(keys, pages, "")).draft().summary().print;
        assert_eq!(print.printing_cost, cost, "{keys}");
        assert_eq!(print.least_list_price.is_some(), keys.contains("kdp"), "{keys}");
    }
}

/// What a port of the ZBar scanner reads from the rendered cover.
fn scanned(text: &str) -> Vec<String> {
    let cover = Picture::of(&build(text).cover_pdf().unwrap().unwrap(), 1, 2.5);
    let (width, height) = (cover.width as u32, (cover.tones.len() / cover.width) as u32);
    let mut image = zedbar::Image::from_gray(&cover.tones, width, height).unwrap();
    let config = zedbar::DecoderConfig::new().enable(zedbar::config::Ean13).scan_density(500, 16);
    let symbols = zedbar::Scanner::with_config(config).scan(&mut image);
    symbols.into_iter().map(|symbol| symbol.data_string().unwrap().to_owned()).collect()
}

#[test]
fn a_scanner_reads_the_barcode_where_the_printer_adds_none() {
    let read = |page: &str, isbn: &str, cover: &str| {
        scanned(&bound(
            &format!("{page}; size = '6x9in'"),
            24,
            &format!("front.isbn = '{isbn}'\ncover = {{ {cover} }}"),
        ))
    };
    assert_eq!(read("printer = 'lulu'; binding = 'hardcover'", "978-0-306-40615-7", ""), ["9780306406157"]);
    assert_eq!(
        read("printer = 'lulu'; binding = 'coil'", "0-8044-2957-X", "design = 'bold'"),
        ["9780804429573"]
    );
    assert_eq!(read("printer = 'home'", "979-10-90636-07-1", ""), ["9791090636071"]);
    assert_eq!(read("printer = 'kdp'", "978-3-16-148410-0", "barcode = true"), ["9783161484100"]);
    assert!(read("printer = 'kdp'", "978-3-16-148410-0", "").is_empty());
    assert_says(&refusal(&bound("", 2, "cover.barcode = true")), "needs an ISBN");
}
