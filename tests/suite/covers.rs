//! The cover's designs, words, pictures and colours, read back from the files.

use std::collections::BTreeSet;

use image::RgbImage;
use mazepress::{Book, Part, Severity};
use png::{BitDepth, ColorType};

use crate::support::*;

const DESIGNS: [&str; 4] = ["frame", "bold", "hero", "showcase"];
/// The thinnest book that a print shop takes.
const STAPLED: &str = "page = { printer = 'lulu', binding = 'saddle', size = '6x9in' }";

fn with_cover(top: &str, cover: &str, mazes: usize) -> String {
    spec(&format!("{top}\n[cover]\n{cover}{}", section(&format!("count = {mazes}; size = 6"))))
}

fn cover_of(book: &Book) -> Vec<u8> {
    book.cover_pdf().unwrap().unwrap()
}

fn words_on(book: &Book) -> String {
    page_texts(&cover_of(book)).remove(0).to_lowercase()
}

/// As the studio shows it, at a pixel to the point.
fn on_screen(book: &Book) -> RgbImage {
    let picture = book.draft().page(Part::Cover, 0).unwrap();
    image::load_from_memory(&picture.png(72).unwrap()).unwrap().into_rgb8()
}

/// As hayro shows the PDF, through a press's colour profile.
fn printed_color(pdf: Vec<u8>, [x, y]: [usize; 2]) -> [u8; 3] {
    let pdf = hayro::hayro_syntax::Pdf::new(pdf).unwrap();
    let settings = hayro::PixmapSettings { x_scale: 0.25, y_scale: 0.25, ..Default::default() };
    let pixmap = hayro::render(
        &pdf.pages()[0],
        &hayro::RenderCache::new(),
        &Default::default(),
        &Default::default(),
        &settings,
    );
    let start = 4 * (y / 4 * usize::from(pixmap.width()) + x / 4);
    pixmap.data_as_u8_slice()[start..start + 3].try_into().unwrap()
}

fn color_spaces(pdf: &[u8]) -> BTreeSet<&'static str> {
    let (document, mut spaces) = (open(pdf), BTreeSet::new());
    for stream in document.objects.values().filter_map(|object| object.as_stream().ok()) {
        let words = match stream.dict.get(b"ColorSpace") {
            Ok(space) => format!("{space:?}"),
            _ if stream.dict.has(b"Length1") => continue,
            _ => String::from_utf8_lossy(&stream.decompressed_content().unwrap_or_default()).into_owned(),
        };
        spaces.extend(words.split_whitespace().filter_map(|word| match word {
            "rg" | "RG" | "/DeviceRGB" => Some("RGB"),
            "k" | "K" | "/DeviceCMYK" => Some("CMYK"),
            _ => None,
        }));
    }
    spaces
}

#[test]
fn every_design_carries_any_title_with_its_badges_and_volume() {
    let titles = [
        "99",
        "The Big Book of Baffling Mazes for Adults and Clever Teens",
        "Riesenlabyrinthsammlung für Große",
    ];
    let pages = [
        "size = '6x9in', binding = 'saddle'",
        "size = '11x8.5in', binding = 'coil'",
        "size = '4.25x6.875in', binding = 'coil'",
    ];
    for design in DESIGNS {
        for (title, page) in titles.into_iter().zip(pages) {
            let top = format!("author = 'Ida Fell'\nvolume = 7\npage = {{ printer = 'lulu', {page} }}");
            let cover = format!("design = '{design}'\nbadges = ['Ages 4-8', 'Large print', 'New']");
            let book = build(&with_cover(&top, &cover, 3).replace("Test", title));
            // The back has the title and the volume too.
            let words = words_on(&book).replace('ß', "ss");
            let last_word = title.rsplit(' ').next().unwrap().to_lowercase().replace('ß', "ss");
            for (wanted, times) in [
                (&*last_word, 2),
                ("volume 7", 2),
                ("ida fell", 1),
                ("ages 4-8", 1),
                ("large print", 1),
                ("new", 1),
            ] {
                assert_eq!(words.matches(wanted).count(), times, "{design}: {wanted} in {words}");
            }
            assert_eq!(remarks(&book, Severity::Warning), "");
        }
    }
}

#[test]
fn a_showcase_and_the_back_show_what_is_in_the_book() {
    // Only the letters in the cells differ between these books.
    let ink = |letter: char| {
        let trail =
            format!("trail = {{ text = '{}' }}", String::from_iter([letter, 'a', letter, 'b', letter]));
        let picture = on_screen(&build(&(with_cover("page.size = 'a5'", "design = 'showcase'", 1) + &trail)));
        let half = picture.width() / 2;
        [0, half].map(|left| image::imageops::crop_imm(&picture, left, 0, half, picture.height()).to_image())
    };
    let ([back, front], [other_back, other_front]) = (ink('i'), ink('m'));
    assert!(back != other_back && front != other_front);
}

#[test]
fn the_spine_has_the_volume() {
    let words = |mazes| {
        words_on(&build(&with_cover("volume = 3\npage.printer = 'kdp'\nanswers.place = 'none'", "", mazes)))
    };
    assert_eq!([30, 120].map(|mazes| words(mazes).matches("volume 3").count()), [2, 3]);
}

#[test]
fn a_hero_is_the_default_with_a_theme_and_takes_its_colour() {
    let cover = |top: &str, cover: &str| build(&with_cover(&format!("page.size = 'a6'\n{top}"), cover, 1));
    assert!(
        cover_of(&cover("format = 2\ntheme = 'space'", ""))
            == cover_of(&cover("format = 2\ntheme = 'space'", "design = 'hero'"))
    );
    let picture = on_screen(&cover("", "hero = 'pig'\nhero_color = '#ff99cc'"));
    let pink = picture.pixels().filter(|pixel| pixel.0 == [0xff, 0x99, 0xcc]).count();
    assert!(pink > picture.pixels().len() / 50, "{pink}");
    let is_green = |pixel: &&image::Rgb<u8>| pixel[1] > pixel[0].max(pixel[2]).saturating_add(30);
    assert!(
        on_screen(&cover("", "hero = '🎄'")).pixels().filter(is_green).count() > picture.pixels().len() / 100
    );
}

#[test]
fn a_hero_on_a_white_ground_is_cut_out_as_one_on_a_clear_ground_is() {
    let whites = |ground: [u8; 4]| {
        let disc = png(200, 200, ColorType::Rgba, BitDepth::Eight, |x, y| {
            if (x as f32 - 100.0).hypot(y as f32 - 100.0) < 90.0 {
                vec![10, 200, 30, 255]
            } else {
                ground.to_vec()
            }
        });
        let book = build_in(
            folder_with(&[("a.png", &disc)]).path(),
            &with_cover("page.size = 'a6'", "hero = 'a.png'", 1),
        );
        on_screen(&book).pixels().filter(|pixel| pixel.0 == [255; 3]).count()
    };
    assert_eq!(whites([255; 4]), whites([0; 4]));
}

#[test]
fn door_pictures_keep_their_colour_on_the_cover_of_a_black_book() {
    let apple = png(40, 40, ColorType::Rgb, BitDepth::Eight, |_, _| vec![10, 200, 30]);
    let leaf = b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle cx='4' cy='4' r='4' fill='#c810c8'/></svg>";
    let folder = folder_with(&[("a.png", &apple), ("b.svg", leaf)]);
    let text =
        with_cover("page.size = 'a5'", "", 1) + "door_pictures = { start = 'a.png', finish = 'b.svg' }";
    let book = build_in(folder.path(), &text);
    let picture = on_screen(&book);
    for color in [[10, 200, 30], [0xc8, 0x10, 0xc8]] {
        let on_back =
            picture.enumerate_pixels().filter(|(x, _, pixel)| *x < picture.width() / 2 && pixel.0 == color);
        assert!(on_back.count() > 100, "{color:?}");
    }
    assert!(color_spaces(&book.pdf().unwrap()).is_empty());
}

fn hue([red, green, blue]: [u8; 3]) -> f32 {
    let [red, green, blue] = [red, green, blue].map(f32::from);
    (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees()
}

#[test]
fn colours_keep_their_hue_in_cmyk_and_the_screen_shows_them_as_printed() {
    for color in [
        [0x22, 0x8b, 0x22],
        [0x14, 0x30, 0x4f],
        [0xff, 0x8c, 0],
        [0x6a, 0x2c, 0x91],
        [0xb3, 0x20, 0x2c],
        [0x20, 0x60, 0xe0],
    ] {
        let [red, green, blue] = color;
        let cover = format!("background = '#{red:02x}{green:02x}{blue:02x}'");
        let book = build(&with_cover("page = { printer = 'ingramspark', size = '4x6in' }", &cover, 14));
        let (printed, shown) = (printed_color(cover_of(&book), [4, 4]), on_screen(&book).get_pixel(4, 4).0);
        assert!((hue(printed) - hue(color)).abs() < 13.0, "{color:?} prints as {printed:?}");
        assert!(
            (0..3).all(|part| printed[part].abs_diff(shown[part]) < 16),
            "{shown:?} prints as {printed:?}"
        );
    }
}

#[test]
fn a_cover_has_one_colour_space_so_a_picture_matches_its_background() {
    let folder =
        folder_with(&[("green.png", &png(40, 60, ColorType::Rgb, BitDepth::Eight, |_, _| vec![0, 200, 60]))]);
    for (printer, more, space) in
        [("kdp", "", "RGB"), ("kdp", "accent = 'cmyk(0, 0, 0, 100)'", "CMYK"), ("ingramspark", "", "CMYK")]
    {
        let cover = format!("background = '#00c83c'\npicture = 'green.png'\n{more}");
        let top = format!("page = {{ printer = '{printer}', size = '4x6in' }}");
        let book = build_in(folder.path(), &with_cover(&top, &cover, 22));
        assert_eq!(color_spaces(&cover_of(&book)), [space].into(), "{printer} {more}");
        let screen = on_screen(&book);
        let printed = [4, 580].map(|x| printed_color(cover_of(&book), [x, 440]));
        for [back, front] in [printed, [4, 580].map(|x| screen.get_pixel(x, 440).0)] {
            assert!(
                (0..3).all(|part| back[part].abs_diff(front[part]) < 4),
                "{printer}: {back:?} beside {front:?}"
            );
        }
    }
    let plain = build(&with_cover("page.printer = 'kdp'", "design = 'hero'", 22));
    assert_eq!(color_spaces(&cover_of(&plain)), ["CMYK"].into());
}

#[test]
fn words_on_a_picture_leave_its_subject_clear() {
    // A red sky, with stripes for a subject in the top third.
    let art = png(120, 90, ColorType::Rgb, BitDepth::Eight, |x, y| {
        if y < 30 && x % 8 < 4 { vec![200, 0, 90] } else { vec![200, 0, 0] }
    });
    let folder = folder_with(&[("art.png", &art)]);
    let lettered_thirds = |cover: &str| {
        let picture = on_screen(&build_in(folder.path(), &with_cover(STAPLED, cover, 2)));
        let front = picture.enumerate_pixels().filter(|(x, ..)| *x > 450 && *x < 870);
        let covered: Vec<u32> =
            front.filter(|(.., pixel)| pixel.0[0] != 200).map(|(_, y, _)| 3 * y / picture.height()).collect();
        assert!(covered.len() < picture.pixels().len() / 30, "the words lie on a slab");
        Vec::from_iter(BTreeSet::from_iter(covered))
    };
    assert_eq!(lettered_thirds("wrap = 'art.png'"), [2]);
    assert_eq!(lettered_thirds("picture = 'art.png'\ntext_place = 'top'"), [0]);
    assert_eq!(lettered_thirds("picture = 'art.png'\ntext_place = 'middle'"), [1]);
    assert!(lettered_thirds("wrap = 'art.png'\ntitle_on_picture = false").is_empty());
    let wrapped = build_in(folder.path(), &with_cover(STAPLED, "wrap = 'art.png'", 2));
    assert_eq!(on_screen(&wrapped).get_pixel(200, 400).0, [200, 0, 0]);
    let wide = build_in(folder.path(), &with_cover("page.size = 'a5'", "wrap = 'art.png'", 2));
    assert_says(&remarks(&wide, Severity::Warning), "another shape than the cover");
}

#[test]
fn bullets_hang_from_one_edge() {
    let blurb = "background = 'white'\naccent = '#d00000'\nblurb = \"Hello.\\n\\n- Short\\n* A much longer one\\n• Last\"";
    let book = build(&with_cover("page.size = 'a5'\nlabels.with_answers = ''", blurb, 1));
    assert_says(&words_on(&book), "hello. short a much longer one last");
    let picture = on_screen(&book);
    let dots = picture.enumerate_pixels().filter(|(x, _, pixel)| *x < 420 && pixel.0 == [0xd0, 0, 0]);
    let (columns, rows): (BTreeSet<u32>, BTreeSet<u32>) = dots.map(|(x, y, _)| (x, y)).unzip();
    let runs = rows.iter().filter(|&row| !rows.contains(&(row - 1))).count();
    assert!(runs == 3 && columns.last().unwrap() - columns.first().unwrap() < 7, "{columns:?} {rows:?}");
}

#[test]
fn samples_give_way_to_a_blurb_and_then_the_cut_that_is_advised_is_enough() {
    let text = |length: usize| {
        let blurb: String = "Gentle puzzles for a quiet hour. ".chars().cycle().take(length).collect();
        with_cover(&format!("layout = 'large-print'\n{STAPLED}"), &format!("blurb = '{blurb}'"), 2)
    };
    build(&text(320));
    let advice = refusal(&text(1500));
    let excess: usize =
        advice.split("cut about ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    build(&text(1500 - excess));
    refusal(&text(1500 - excess + 40));
}

#[test]
fn a_default_never_breaks_a_printers_rule() {
    for design in DESIGNS {
        for background in ["#181818", "#cccccc", "white", "black"] {
            let cover = format!("design = '{design}'\nbackground = '{background}'");
            let book = build(&with_cover(&format!("layout = 'kids'\n{STAPLED}"), &cover, 2));
            assert_eq!(remarks(&book, Severity::Warning), "", "{cover}");
        }
    }
}

#[test]
fn low_contrast_is_measured_and_named() {
    let warnings = |cover: &str| remarks(&build(&with_cover("", cover, 1)), Severity::Warning);
    assert_eq!(warnings("background = '#00e000'"), "");
    assert_says(&warnings("background = '#00e000'\ntext_color = 'white'"), "the contrast is 1.8 to 1");
}

#[test]
fn a_home_book_can_start_with_its_cover() {
    let book = build(&with_cover("page.size = 'a5'", "design = 'bold'\nfirst_page = true", 2));
    let texts = page_texts(&book.pdf().unwrap());
    assert_eq!(texts[0], "TEST 2 mazes with answers");
    assert!(Picture::of(&book.pdf().unwrap(), 1, 0.5).tone([2.0, 2.0]) < 200, "it is inked to the edge");
    assert!(texts[manifest(&book).puzzles[0].page - 1].starts_with("Maze 1"));
    assert_says(&refusal(&with_cover("page.printer = 'kdp'", "first_page = true", 30)), "a file of its own");
}

#[test]
fn what_a_cover_cannot_hold_is_refused_with_a_fix() {
    for (cover, expected) in [
        ("badges = [1, 2, 3, 4, 5]", "room for 4 badges"),
        ("design = 'bold'\nbig_word = 'Mazes'", "not a word of the title"),
        ("picture = 'a.png'\nwrap = 'b.png'", "both fill the front"),
        ("hero = 'elefant'", "elephant"),
    ] {
        assert_says(&refusal(&with_cover("", cover, 1)), expected);
    }
}

#[test]
fn the_titles_font_changes_every_design_and_no_page() {
    for design in ["frame", "bold", "hero", "showcase"] {
        let with = |font: &str| {
            build(&spec(&format!(
                "page.size = 'a6'\n[cover]\ndesign = '{design}'\n{font}{}",
                section("count = 1; size = 4")
            )))
        };
        let (usual, chosen) = (with(""), with("font = 'Vollkorn Italic'"));
        let [before, after] =
            [&usual, &chosen].map(|book| Picture::of(&book.cover_pdf().unwrap().unwrap(), 1, 0.5).tones);
        assert!(before != after && usual.pdf().unwrap() == chosen.pdf().unwrap(), "{design}");
    }
    assert_says(
        &refusal(&spec(&format!("cover.font = 'antn'{}", section("count = 1")))),
        "did you mean `anton`",
    );
}
