//! Print-on-demand files, read back and held against the printers' published figures.

use lopdf::xref::XrefEntry;
use lopdf::{Document, Object, dictionary};
use mazepress::Severity;
use png::{BitDepth, ColorType};

use crate::support::*;

/// A book of exactly `pages` pages, whose layout asks for no margins, so that the printer's show.
fn bare_book(printer: &str, pages: usize, bleed: bool) -> mazepress::Book {
    let folder = folder_with(&[(
        "bare.toml",
        b"[margins]\ninside = 0\noutside = 0\ntop = 0\nbottom = 0\n[pages]\ntitle_page = false",
    )]);
    let top = format!(
        "layout = 'bare.toml'\n[page]\nsize = '6x9in'\nprinter = '{printer}'\nbleed = {bleed}\n[answers]\nplace = 'none'\n[cover]"
    );
    build_in(folder.path(), &spec(&(top + &section(&format!("count = {}; size = '5x7'", pages - 1)))))
}

fn assert_near(found: f32, inches: f32, what: &str) {
    assert!((found / 72.0 - inches).abs() < 0.001, "{what}: {} in, wanted {inches}", found / 72.0);
}

#[test]
fn gutters_boxes_and_covers_on_either_side_of_each_step() {
    let kdp = [
        (24, 0.375),
        (150, 0.375),
        (152, 0.5),
        (300, 0.5),
        (302, 0.625),
        (500, 0.625),
        (502, 0.75),
        (700, 0.75),
        (702, 0.875),
        (828, 0.875),
    ];
    let lulu =
        [(58, 0.8), (60, 0.8), (150, 0.8), (152, 1.0), (398, 1.0), (400, 1.125), (600, 1.125), (602, 1.25)];
    let cases = kdp
        .map(|(pages, gutter)| ("kdp", pages, gutter, pages as f32 * 0.002252))
        .into_iter()
        .chain(lulu.map(|(pages, gutter)| ("lulu", pages, gutter, pages as f32 / 444.0 + 0.06)))
        .chain([("ingramspark", 24, 0.5, 0.05), ("ingramspark", 200, 0.5, 0.424)]);
    for ((printer, pages, gutter, spine), bleed) in cases.flat_map(|case| [(case, false), (case, true)]) {
        let (book, what) =
            (bare_book(printer, pages, bleed), format!("{printer}, {pages} pages, bleed {bleed}"));
        let pdf = book.pdf().unwrap();
        let document = open(&pdf);
        assert_eq!(document.page_iter().count(), pages, "{what}");
        let outer = if bleed { 9.0 } else { 0.0 };
        let inner = if printer == "lulu" { outer } else { 0.0 };
        let margin = 72.0
            * if printer != "kdp" {
                0.5
            } else if bleed {
                0.375
            } else {
                0.25
            };
        for (page, left) in [(1, inner), (2, outer)] {
            let media = [0.0, 0.0, 432.0 + inner + outer, 648.0 + 2.0 * outer];
            assert_eq!(
                [page_box(&document, page, "MediaBox"), page_box(&document, page, "BleedBox")],
                [media; 2],
                "{what}"
            );
            assert_eq!(
                page_box(&document, page, "TrimBox"),
                [left, outer, left + 432.0, outer + 648.0],
                "{what}"
            );
            let ink = Picture::of(&pdf, page, 1.0).ink_bounds().unwrap().map(|edge| edge as f32);
            let [to_left, to_right] = [ink[0] - left, left + 432.0 - ink[2]];
            let (inside, outside) = if page == 1 { (to_left, to_right) } else { (to_right, to_left) };
            assert!((0.0..4.0).contains(&(inside - 72.0 * gutter)), "{what}: the gutter is {inside} pt");
            assert!(outside.min(ink[1] - outer).min(outer + 648.0 - ink[3]) >= margin, "{what}: {ink:?}");
        }
        let cover = open(&book.cover_pdf().unwrap().unwrap());
        assert_eq!(
            cover.trailer.get(b"Size").unwrap().as_i64().unwrap(),
            1 + i64::from(cover.objects.keys().next_back().unwrap().0)
        );
        let cover = page_box(&cover, 1, "MediaBox");
        assert_near(cover[2], 12.25 + spine, &what);
        assert_near(cover[3], 9.25, &what);
    }
}

fn press_spec(printer: &str, rest: &str) -> String {
    spec(&format!("[page]\nsize = '6x9in'\nprinter = '{printer}'\n{rest}{}", section("count = 30; size = 8")))
}

fn all_operations(document: &Document) -> Vec<lopdf::content::Operation> {
    document.page_iter().flat_map(|id| document.get_and_decode_page_content(id).unwrap().operations).collect()
}

#[test]
fn a_print_file_holds_only_grey_ink() {
    for printer in ["kdp", "ingramspark", "lulu"] {
        let pdf = build(&press_spec(printer, "")).pdf().unwrap();
        for key in [
            "/Annots",
            "/Outlines",
            "/ExtGState",
            "/SMask",
            "/Group",
            "/Metadata",
            "/ICCBased",
            "/ObjStm",
            "/Encrypt",
        ] {
            assert!(!pdf.windows(key.len()).any(|bytes| bytes == key.as_bytes()), "{printer}: {key}");
        }
        assert!(
            all_operations(&open(&pdf))
                .iter()
                .all(|operation| !["rg", "RG", "k", "K", "gs"].contains(&&*operation.operator))
        );
    }
}

#[test]
fn a_files_index_leads_to_every_object() {
    // At home, so many pages fill more than one stream of objects.
    for (printer, pages) in [("home", 1100), ("kdp", 30)] {
        let book = bare_book(printer, pages, false);
        let pdf = book.pdf().unwrap();
        let document = open(&pdf);
        assert_eq!(document.get_pages().len(), book.page_count());
        let size = document.trailer.get(b"Size").unwrap().as_i64().unwrap() as u32;
        let mut packs = std::collections::HashSet::new();
        for number in 1..size {
            match document.reference_table.get(number) {
                Some(&XrefEntry::Normal { offset, .. }) => {
                    assert!(pdf[offset as usize..].starts_with(format!("{number} 0 obj").as_bytes()));
                }
                Some(&XrefEntry::Compressed { container, .. }) => {
                    packs.insert(container);
                    assert!(document.has_object((number, 0)));
                }
                other => panic!("{printer}: object {number} is {other:?}"),
            }
        }
        assert_eq!(packs.len() > 1, printer == "home");
    }
}

/// MuPDF, rewriting a page, drops a width that only a form uses.
#[test]
fn a_line_width_is_used_before_a_form_inherits_it() {
    let operations = all_operations(&open(&build(&press_spec("kdp", "")).pdf().unwrap()));
    let (mut is_width_unused, mut forms) = (false, 0);
    for operation in operations {
        match &*operation.operator {
            "w" => is_width_unused = true,
            "S" => is_width_unused = false,
            "Do" => {
                assert!(!is_width_unused);
                forms += 1;
            }
            _ => {}
        }
    }
    assert!(forms >= 60, "each maze's walls are drawn as puzzle and as answer, but there are {forms} forms");
}

#[test]
fn ingramspark_gets_pdf_x_1a() {
    let picture =
        png(60, 90, ColorType::Rgba, BitDepth::Eight, |x, y| vec![4 * x as u8, 0, 2 * y as u8, 200]);
    let text =
        press_spec("ingramspark", "ink = 'color'\n[cover]\npicture = 'front.png'\nbackground = '#100040'");
    let folder = folder_with(&[("front.png", &picture), ("book.toml", text.as_bytes())]);
    let book = build_in(folder.path(), &text);
    assert_says(&remarks(&book, Severity::Warning), "under the 300 dpi");
    assert_says(&remarks(&book, Severity::Warning), "is an estimate");
    assert!(
        Picture::of(&book.pdf().unwrap(), book.page_count(), 0.5).ink_bounds().is_none(),
        "the last page is blank"
    );
    let mut images = 0;
    for pdf in [book.pdf().unwrap(), book.cover_pdf().unwrap().unwrap()] {
        let document = open(&pdf);
        let info = document.trailer.get_deref(b"Info", &document).unwrap().as_dict().unwrap();
        let text = |key: &str| lopdf::decode_text_string(info.get(key.as_bytes()).unwrap()).unwrap();
        assert!(pdf.starts_with(b"%PDF-1.3"));
        assert_eq!(
            ["GTS_PDFXVersion", "GTS_PDFXConformance", "Title", "CreationDate", "ModDate"].map(text),
            ["PDF/X-1:2001", "PDF/X-1a:2001", "Test", "D:20000101000000Z", "D:20000101000000Z"]
        );
        assert_eq!(info.get(b"Trapped").unwrap().as_name().unwrap(), b"False");
        assert_eq!(document.trailer.get(b"ID").unwrap().as_array().unwrap()[0].as_str().unwrap().len(), 16);
        let intent = document.catalog().unwrap().get(b"OutputIntents").unwrap().as_array().unwrap()[0]
            .as_dict()
            .unwrap();
        assert_eq!(intent.get(b"S").unwrap().as_name().unwrap(), b"GTS_PDFX");
        assert_eq!(intent.get(b"OutputConditionIdentifier").unwrap().as_str().unwrap(), b"CGATS TR 001");
        assert!(intent.has(b"RegistryName") && page_box(&document, 1, "TrimBox")[2] > 0.0);
        let operations = all_operations(&document);
        assert!(operations.iter().all(|operation| !["rg", "RG", "gs"].contains(&&*operation.operator)));
        let inks = operations.iter().filter(|operation| operation.operator.eq_ignore_ascii_case("k"));
        let heaviest = inks
            .map(|ink| ink.operands.iter().map(|part| part.as_float().unwrap()).sum::<f32>())
            .fold(0.0, f32::max);
        assert!(heaviest > 0.5 && heaviest < 2.4, "{heaviest}");
        for image in document
            .objects
            .values()
            .filter_map(|object| object.as_stream().ok())
            .filter(|stream| stream.dict.has(b"Width"))
        {
            assert!(
                image.dict.get(b"ColorSpace").unwrap().as_name().unwrap() == b"DeviceCMYK"
                    && !image.dict.has(b"SMask")
            );
            assert!(
                image.decompressed_content().unwrap().chunks(4).all(|inks| inks
                    .iter()
                    .map(|&ink| u32::from(ink))
                    .sum::<u32>()
                    < 612)
            );
            images += 1;
        }
    }
    assert_eq!(images, 1);
    assert!(
        command(folder.path(), "build -q")
            .env("SOURCE_DATE_EPOCH", "1798761600")
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_says(
        &String::from_utf8_lossy(&std::fs::read(folder.path().join("book.pdf")).unwrap()),
        "D:20270101000000Z",
    );
}

#[test]
fn a_jpeg_fills_the_front() {
    let mut jpeg = Vec::new();
    image::codecs::jpeg::JpegEncoder::new(&mut jpeg)
        .encode(&[90; 64 * 96], 64, 96, image::ExtendedColorType::L8)
        .unwrap();
    let folder = folder_with(&[("front.jpg", &jpeg), ("cut.jpg", &jpeg[..jpeg.len() - 20])]);
    let cover =
        build_in(folder.path(), &press_spec("kdp", "[cover]\npicture = 'front.jpg'\nspine = '0.5in'"))
            .cover_pdf()
            .unwrap()
            .unwrap();
    assert_near(page_box(&open(&cover), 1, "MediaBox")[2], 12.75, "the author's spine");
    assert!(Picture::of(&cover, 1, 1.0).tone([915.0, 400.0]).abs_diff(90) < 4);
    assert_says(
        &refusal_in(folder.path(), &press_spec("kdp", "[cover]\npicture = 'cut.jpg'")),
        "cut.jpg: the JPEG file is cut off",
    );
}

#[test]
fn front_and_back_matter_come_in_order() {
    let matter = "[front]\nyear = 2027\nisbn = '978-0-306-40615-7'\nbelongs_to = true\nhow_to_play = true\n[back]\ncertificate = true\n[[back.page]]\ntitle = 'Thanks'\ntext = 'For playing.'";
    let texts = page_texts(
        &build(&spec(&format!("author = 'Me'\n{matter}{}", section("count = 2; size = 8; weave = true"))))
            .pdf()
            .unwrap(),
    );
    let openings = [
        "Test Me",
        "Test © 2027 Me All rights reserved. ISBN 978-0-306-40615-7",
        "This book belongs to",
        "How to play",
        "Maze 1",
        "Maze 2",
        "Well done!",
        "",
        "Maze 1 page 5",
        "Thanks For playing.",
    ];
    assert_eq!(texts.len(), openings.len());
    texts.iter().zip(openings).for_each(|(text, opening)| assert!(text.starts_with(opening), "{text}"));
    assert!(texts[3].contains("bridges") && !texts[3].contains("loop"));
    assert_says(
        &refusal(&spec(&format!("front.isbn = '978-0-306-40615-8'{}", section("count = 1")))),
        "check digit is wrong",
    );
}

#[test]
fn a_copyright_sign_never_stands_alone() {
    let pdf = build(&spec(&format!("front.copyright = true{}", section("count = 1")))).pdf().unwrap();
    assert_eq!(page_texts(&pdf)[1], "© Test All rights reserved.");
}

#[test]
fn one_sided_books_pass_every_printers_blank_page_rule() {
    for printer in ["kdp", "ingramspark", "lulu"] {
        let book = build(&press_spec(printer, "one_sided = true"));
        let mazes = manifest(&book).puzzles;
        assert!(
            mazes.iter().all(|maze| maze.page % 2 == 1)
                && mazes[0].answer.as_ref().unwrap().page > mazes[29].page + 1
        );
    }
}

/// A PDF of one page with a black square near its top left corner.
fn own_pdf(width: i64, content: &str, resources: lopdf::Dictionary) -> Vec<u8> {
    let mut document = Document::with_version("1.4");
    let pages = document.new_object_id();
    let content = document
        .add_object(lopdf::Stream::new(dictionary! {}, format!("{content} 100 500 48 48 re f").into_bytes()));
    let page =
        document.add_object(dictionary! { "Type" => "Page", "Parent" => pages, "Contents" => content });
    let media: Vec<Object> = vec![0.into(), 0.into(), width.into(), 648.into()];
    document.objects.insert(pages, dictionary! { "Type" => "Pages", "Kids" => vec![page.into()], "Count" => 1, "MediaBox" => media, "Resources" => resources }.into());
    let catalog = document.add_object(dictionary! { "Type" => "Catalog", "Pages" => pages });
    document.trailer.set("Root", catalog);
    let mut file = Vec::new();
    document.save_to(&mut file).unwrap();
    file
}

#[test]
fn the_authors_pdf_pages_are_checked_and_inserted() {
    let attempt = |printer: &str, pdf: &[u8]| {
        try_build_in(
            folder_with(&[("own.pdf", pdf)]).path(),
            &press_spec(printer, "[[front.page]]\npdf = 'own.pdf'"),
        )
    };
    let plain = own_pdf(432, "", dictionary! {});
    let ink = Picture::of(&attempt("ingramspark", &plain).unwrap().pdf().unwrap(), 2, 1.0).ink_bounds();
    assert_eq!(ink, Some([100.0, 100.0, 148.0, 148.0]));
    let red = own_pdf(432, "1 0 0 rg", dictionary! {});
    assert!(attempt("kdp", &red).is_ok());
    let faults = [
        (own_pdf(612, "", dictionary! {}), "has a page of 8.5 x 9 in"),
        (plain[..plain.len() / 2].to_vec(), "own.pdf: "),
        (b"GIF89a".to_vec(), "not a readable PDF"),
    ];
    for (pdf, cause) in faults {
        assert_says(&attempt("ingramspark", &pdf).err().unwrap().to_string(), cause);
    }
}

#[test]
fn check_gives_the_figures_and_build_writes_nothing_that_breaks_a_rule() {
    let book = |count: usize| {
        spec(&format!(
            "page.printer = 'kdp'\nanswers.place = 'none'\n[cover]{}",
            section(&format!("count = {count}; size = 6"))
        ))
    };
    let folder = folder_with(&[("short.toml", book(20).as_bytes()), ("long.toml", book(198).as_bytes())]);
    assert_says(&run(folder.path(), "build short.toml", 1), "22 pages; KDP needs 24: add 2 mazes");
    let report: serde_json::Value =
        serde_json::from_slice(&command(folder.path(), "check long.toml --json").output().unwrap().stdout)
            .unwrap();
    let expected = serde_json::json!({ "least_gutter": 0.5, "spine": 0.45, "cover": [17.7, 11.25], "printing_cost": 4.4, "least_list_price": 8.8 });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&report["print"][key], value, "{key}"));
    assert_says(
        &run(folder.path(), "check long.toml", 0),
        "$4.40 (an estimate from Amazon.com's rates of November 2026)",
    );
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn the_largest_answers_keep_within_the_margins() {
    let top = "layout = 'kids'\nanswers.place = 'back'\n[page]\nsize = 'a4'\nprinter = 'ingramspark'";
    let book = build(&spec(
        &(top.to_owned()
            + &section(
                "count = 24; age = '3-5'; style = ['tube', 'block']; grid = ['square', 'circle', 'hex']",
            )),
    ));
    assert_eq!(book.page_count(), 52);
}

#[test]
fn cover_text_shows_or_is_warned_of() {
    let warnings =
        |cover: &str| remarks(&build(&press_spec("kdp", &format!("[cover]\n{cover}"))), Severity::Warning);
    assert_eq!(warnings("background = '#ffb627'"), "");
    assert_says(&warnings("background = '#ffb627'\naccent = '#ffc040'"), "hardly shows");
}

#[test]
fn a_page_stored_sideways_is_inserted_as_it_shows() {
    for (degrees, width, top_left) in
        [(90, 432, [500.0, 100.0]), (180, 432, [284.0, 500.0]), (-90, 432, [100.0, 284.0])]
    {
        let mut document = open(&own_pdf(width, "", dictionary! {}));
        let page = document.page_iter().next().unwrap();
        document.get_dictionary_mut(page).unwrap().set("Rotate", degrees);
        let mut file = Vec::new();
        document.save_to(&mut file).unwrap();
        let size = if degrees == 180 { "6x9in" } else { "6x9in landscape" };
        let text =
            spec(&format!("page.size = '{size}'\n[[front.page]]\npdf = 'own.pdf'{}", section("count = 1")));
        let pdf = build_in(folder_with(&[("own.pdf", &file)]).path(), &text).pdf().unwrap();
        let ink = Picture::of(&pdf, 2, 1.0).ink_bounds().unwrap();
        assert_eq!(
            (ink[..2] == top_left, Some(ink)),
            (true, Picture::of(&file, 1, 1.0).ink_bounds()),
            "{degrees}"
        );
    }
}

#[test]
fn a_spine_far_from_the_formula_is_doubted() {
    let warnings = |spine: &str| {
        let text = spec(&format!(
            "page.printer = 'kdp'\ncover.spine = '{spine}'{}",
            section("count = 30; size = 8")
        ));
        remarks(&build(&text), mazepress::Severity::Warning)
    };
    assert_eq!(warnings("0.09in"), "");
    assert_says(&warnings("0.5in"), "the spine is 0.5 in, but");
}

#[test]
fn removing_the_mazes_advised_just_fits() {
    let text = |count: usize| {
        spec(&format!(
            "[page]\nprinter = 'kdp'\none_sided = true{}",
            section(&format!("count = {count}; size = 6"))
        ))
    };
    let advice = refusal(&text(500));
    let excess: usize =
        advice.split("remove about ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((584..=590).contains(&build(&text(500 - excess)).page_count()));
}

#[test]
fn a_colour_may_be_named() {
    let cover = |color: &str| {
        build(&spec(&format!("cover.background = '{color}'{}", section("count = 1")))).cover_pdf().unwrap()
    };
    assert!(
        cover("Dark Green") == cover("#006400")
            && cover("006400") == cover("#006400")
            && cover("navy") != cover("#006400")
    );
}
