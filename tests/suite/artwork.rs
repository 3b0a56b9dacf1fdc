//! The author's own SVG, PNG and JPEG files, at a door and on a cover.

use lopdf::Stream;
use mazepress::{Book, Severity};
use png::{BitDepth, ColorType};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::support::*;

const AT_THE_DOORS: &str = "count = 1; size = 4; door_pictures = { start = 'art', finish = 'art' }";
const WITH_COLORING: &str = "theme = 'theme.toml'\nfront.title_page = false\nanswers.place = 'none'\n\
    page = { size = 'a5', ink = 'color', one_sided = true, backs = 'coloring' }";

fn svg(body: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{body}</svg>").into_bytes()
}

fn images(pdf: &[u8]) -> Vec<Stream> {
    let streams = open(pdf).objects.into_values().filter_map(|object| object.as_stream().ok().cloned());
    streams.filter(|stream| stream.dict.has(b"ColorSpace")).collect()
}

fn name(image: &Stream, key: &str) -> String {
    String::from_utf8_lossy(image.dict.get(key.as_bytes()).unwrap().as_name().unwrap()).into_owned()
}

/// The tones of a drawing as it prints on a colouring page, at points of its square. Also whether it has pixels.
fn printed(body: &str, points: &[[f64; 2]]) -> (Vec<u8>, bool) {
    // Marks in two corners show where the square is.
    let art = svg(&format!("<path d='M0 0h2v2h-2zM98 98h2v2h-2z'/>{body}"));
    let folder = folder_with(&[("art.svg", &art), ("theme.toml", b"coloring = ['art.svg']")]);
    let text =
        spec(&format!("labels.caption_coloring = ' '\n{WITH_COLORING}{}", section("count = 1; size = 4")));
    let pdf = build_in(folder.path(), &text).pdf().unwrap();
    let mut page = Picture::of(&pdf, 2, 1.0);
    page.tones.truncate(page.width * 510);
    let [left, top, right, bottom] = page.ink_bounds().unwrap();
    assert!((right - left - (bottom - top)).abs() < 3.0, "{body} is not square");
    let tone = |at: &[f64; 2]| {
        page.tone([left + at[0] / 100.0 * (right - left), top + at[1] / 100.0 * (bottom - top)])
    };
    assert!(!String::from_utf8_lossy(&pdf).contains("SMask"));
    (points.iter().map(tone).collect(), !images(&pdf).is_empty())
}

#[track_caller]
fn assert_prints(body: &str, tones: &[([f64; 2], u8)], is_flattened: bool) {
    let (found, has_pixels) = printed(body, &tones.iter().map(|tone| tone.0).collect::<Vec<_>>());
    assert!(
        found.iter().zip(tones).all(|(found, wanted)| found.abs_diff(wanted.1) < 12),
        "{body}: {found:?}"
    );
    assert_eq!(has_pixels, is_flattened, "{body}");
}

#[test]
fn plain_shapes_stay_vectors_and_look_as_in_a_browser() {
    let line = "fill='none' stroke='#000' stroke-width='10'";
    let cases = [
        (format!("<path d='M20 80V20H80' {line}/>"), [([15.8, 15.8], 0), ([83.0, 20.0], 255)]),
        (format!("<path d='M10 50H90' {line} stroke-dasharray='20'/>"), [([20.0, 50.0], 0), ([40.0, 50.0], 255)]),
        (format!("<path d='M10 20V80' {line} transform='scale(4 1)'/>"), [([23.0, 50.0], 0), ([63.0, 50.0], 255)]),
        ("<circle cx='50' cy='50' r='20' fill='#999' stroke='#000' stroke-width='30' paint-order='stroke'/>".into(), [([35.0, 50.0], 153), ([20.0, 50.0], 0)]),
        ("<path d='M300 0h50v50z'/><text> </text><text display='none'>old</text><pattern id='p'><image href='gone.png'/></pattern>".into(), [([50.0, 50.0], 255), ([99.0, 99.0], 0)]),
    ("<circle cx='50' cy='50' r='40' fill='#fff0ff'/>".into(), [([50.0, 50.0], 240), ([8.0, 8.0], 255)]),
    ];
    cases.iter().for_each(|(body, tones)| assert_prints(body, tones, false));
}

#[test]
fn clips_gradients_masks_and_translucent_paint_are_flattened() {
    let body = "<clipPath id='c'><circle cx='25' cy='25' r='20'/></clipPath><path d='M5 5h40v40h-40z' clip-path='url(#c)'/>\
        <linearGradient id='g'><stop/><stop offset='1' stop-opacity='0'/></linearGradient><path d='M55 5h40v40h-40z' fill='url(#g)'/>\
        <path d='M5 55h40v40h-40z'/><path d='M25 55h20v40h-20z' fill='#fff' opacity='0.25'/>\
        <mask id='m'><path d='M55 55h20v40h-20z' fill='#fff'/></mask><path d='M55 55h40v40h-40z' mask='url(#m)'/>";
    let tones = [
        ([25.0, 25.0], 0),
        ([7.0, 7.0], 255),
        ([65.0, 25.0], 64),
        ([85.0, 25.0], 191),
        ([15.0, 75.0], 0),
        ([35.0, 75.0], 64),
        ([65.0, 75.0], 0),
        ([85.0, 75.0], 255),
    ];
    assert_prints(body, &tones, true);
}

#[test]
fn an_embedded_picture_shows_and_the_page_cuts_off_the_rest() {
    use base64::Engine;
    let gray = base64::engine::general_purpose::STANDARD.encode(png(
        4,
        4,
        ColorType::Grayscale,
        BitDepth::Eight,
        |_, _| vec![90],
    ));
    let body = format!(
        "<image x='60' y='30' width='90' height='40' preserveAspectRatio='none' href='data:image/png;base64,{gray}'/>"
    );
    assert_prints(&body, &[([80.0, 50.0], 90), ([40.0, 50.0], 255)], true);
}

#[test]
fn a_few_hairlines_are_widened_but_a_mesh_of_them_stays_pale() {
    let ink_of = |lines: usize| {
        let rungs: String =
            (0..=lines).map(|line| format!("M0 {}h100", 100.0 * line as f32 / lines as f32)).collect();
        let art = svg(&format!("<path d='{rungs}' stroke='#000' stroke-width='0.2'/>"));
        let text = spec(&format!("front.title_page = false{}", section(AT_THE_DOORS)));
        let pdf = build_in(folder_with(&[("art", &art)]).path(), &text).pdf().unwrap();
        Picture::of(&pdf, 1, 4.0).tones.iter().map(|tone| f64::from(255 - tone)).sum::<f64>()
    };
    // Each further line adds the ink of its printed width.
    let (among_few, among_many) = ((ink_of(6) - ink_of(2)) / 4.0, (ink_of(80) - ink_of(40)) / 40.0);
    assert!(among_many > 0.0 && among_few > 2.0 * among_many, "{among_few} {among_many}");
}

#[test]
fn live_text_prints_as_vectors_with_a_warning() {
    // A capital I is one upright stroke, here from 15 to 85 down the middle.
    let letter = "<text x='50' y='85' font-size='96' font-family='Arial' font-weight='bold' text-anchor='middle'>I</text>";
    assert_prints(letter, &[([50.0, 30.0], 0), ([50.0, 75.0], 0), ([30.0, 50.0], 255)], false);
    let moved = format!("<g transform='translate(-20)'>{letter}</g>");
    assert_prints(&moved, &[([30.0, 50.0], 0), ([50.0, 50.0], 255)], false);

    let warnings = |body: &str, keys: &str| {
        remarks(
            &build_in(folder_with(&[("art", &svg(body))]).path(), &spec(&section(keys))),
            Severity::Warning,
        )
    };
    let in_a_box = "<rect x='2' y='2' width='96' height='96' fill='none' stroke='#000'/><text x='9' y='20'>Hi שלום</text>";
    for keys in [AT_THE_DOORS, "count = 1; size = 20; mask = 'art'", "count = 1; size = 14; drawing = 'art'"]
    {
        assert_says(&warnings(in_a_box, keys), "art: the SVG has live text, which is set in a built-in font");
    }
    assert_eq!(
        warnings(
            "<circle cx='50' cy='50' r='40'/><text display='none'>Hi</text><text> </text>",
            AT_THE_DOORS
        ),
        ""
    );
}

#[test]
fn what_cannot_be_shown_is_refused_by_name() {
    let noise = "<filter id='f'><feTurbulence numOctaves='900000'/></filter><circle cx='50' cy='50' r='40' filter='url(#f)'/>";
    for (body, cause) in [
        ("<text y='50'>迷路</text>", "no built-in font has its `迷`"),
        (&format!("<text y='50'>{}</text>", "word ".repeat(2000)), "letters of live text"),
        ("<image width='50' height='50' href='photo.png'/>", "links to the picture `photo.png`"),
        ("<image width='50' height='50' href='data:image/png;base64,AAAA'/>", "a picture within the SVG"),
        ("<circle cx='500' r='40'/>", "draws nothing"),
        (noise, "too long to draw"),
        ("<path d='M9 9A1e90 1e90 0 1 1 70 70'/>", "impossibly large"),
    ] {
        let folder = folder_with(&[("art", &svg(body))]);
        assert_says(&refusal_in(folder.path(), &spec(&section(AT_THE_DOORS))), cause);
    }
}

#[test]
fn a_picture_of_pixels_is_stored_once_and_no_finer_than_it_prints() {
    let disc = png(1300, 1300, ColorType::GrayscaleAlpha, BitDepth::Eight, |x, y| {
        vec![0, if x.abs_diff(650).pow(2) + y.abs_diff(650).pow(2) < 650 * 650 { 255 } else { 0 }]
    });
    let text = spec(&format!(
        "cover = {{}}\ntheme = 'theme.toml'{}border = 'art'",
        section(&AT_THE_DOORS.replace("count = 1", "count = 3"))
    ));
    let book = build_in(folder_with(&[("art", &disc), ("theme.toml", b"")]).path(), &text);
    let [image] = &images(&book.pdf().unwrap())[..] else { panic!("not one image") };
    assert!((150..700).contains(&image.dict.get(b"Width").unwrap().as_i64().unwrap()));
}

fn covered(printer: &str, picture: &[u8]) -> Book {
    let top = format!(
        "page = {{ size = '6x9in', printer = '{printer}' }}\ncover = {{ picture = 'front', title_on_picture = false }}"
    );
    build_in(
        folder_with(&[("front", picture)]).path(),
        &spec(&format!("{top}{}", section("count = 30; size = 5"))),
    )
}

/// A JPEG with a segment put in after its start.
fn with_segment(jpeg: &[u8], marker: u8, content: &[u8]) -> Vec<u8> {
    [&jpeg[..2], &[0xFF, marker], &(content.len() as u16 + 2).to_be_bytes(), content, &jpeg[2..]].concat()
}

fn jpeg(width: u32, height: u32, color: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    let image = image::RgbImage::from_fn(width, height, |x, y| color(x, y).into());
    image.write_to(&mut file, image::ImageFormat::Jpeg).unwrap();
    file.into_inner()
}

#[test]
fn a_jpeg_is_passed_through_upright_and_without_its_notes_or_trailer() {
    // Dark in its first corner, and too long for the cover, so that its ends are cut off.
    let plain = jpeg(200, 80, |x, y| if x < 100 && y < 40 { [60, 20, 20] } else { [250, 220, 220] });
    for (orientation, dark_corner) in [(1, 0), (6, 1), (3, 3), (8, 2), (2, 1), (5, 0), (4, 2), (7, 3)] {
        let exif = [
            b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0",
            &[orientation, 0, 0, 0, 0, 0, 0][..],
        ]
        .concat();
        let file = [&with_segment(&plain, 0xE1, &exif)[..], b"a film \xFF\xDA of it"].concat();
        let cover = covered("home", &file).cover_pdf().unwrap().unwrap();
        assert!(images(&cover).iter().map(|image| &image.content).eq([&plain]));
        let page = Picture::of(&cover, 1, 0.25);
        let right = page.width as f64 / page.zoom;
        let corners = [[330.0, 150.0], [100.0, 150.0], [330.0, 500.0], [100.0, 500.0]];
        let is_dark = corners.map(|[from_right, y]| page.tone([right - from_right, y]) < 100);
        assert_eq!(is_dark, [0, 1, 2, 3].map(|corner| corner == dark_corner), "orientation {orientation}");
    }
}

/// A JPEG of 8 by 8 pixels of these inks, inverted as Adobe's are. Each part is one block with only a mean.
fn cmyk_jpeg(inks: [u8; 4]) -> Vec<u8> {
    let mut bits = String::new();
    for ink in inks {
        let mean = 127 - i32::from(ink);
        let size = 32 - mean.unsigned_abs().leading_zeros() as usize;
        let value = if mean < 0 { mean + (1 << size) - 1 } else { mean };
        bits += &format!("{size:04b}{}0", &format!("{value:08b}")[8 - size..]);
    }
    bits += &"1".repeat(7 - (bits.len() + 7) % 8);
    let bytes = (0..bits.len()).step_by(8).map(|first| u8::from_str_radix(&bits[first..][..8], 2).unwrap());
    let scan: Vec<u8> =
        bytes.flat_map(|byte| if byte == 0xFF { vec![byte, 0] } else { vec![byte] }).collect();
    let segments: [(u8, &[u8]); 6] = [
        (0xDA, &[4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0]),
        (0xC4, &[&[0x10, 1][..], &[0; 16]].concat()),
        (0xC4, &[&[0, 0, 0, 0, 9][..], &[0; 12], &[0, 1, 2, 3, 4, 5, 6, 7, 8]].concat()),
        (0xC0, &[8, 0, 8, 0, 8, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0]),
        (0xDB, &[&[0][..], &[8; 64]].concat()),
        (0xEE, b"Adobe\0\x64\0\0\0\0\0"),
    ];
    let start = [&[0xFF, 0xD8], &scan[..], &[0xFF, 0xD9]].concat();
    segments.iter().fold(start, |file, (marker, content)| with_segment(&file, *marker, content))
}

#[test]
fn cmyk_stays_as_it_is_but_for_the_ink_limit() {
    let printed = |file: &[u8]| images(&covered("ingramspark", file).cover_pdf().unwrap().unwrap()).remove(0);
    let rich_black = cmyk_jpeg([153, 102, 102, 255]);
    let image = printed(&rich_black);
    assert!(
        image.content == rich_black
            && name(&image, "ColorSpace") == "DeviceCMYK"
            && image.dict.has(b"Decode")
    );
    let limited = printed(&cmyk_jpeg([255, 204, 204, 204])).decompressed_content().unwrap();
    assert_eq!(limited[..4], [156, 125, 125, 204]);
}

#[test]
fn a_colour_profile_is_honoured() {
    let plain = jpeg(60, 90, |_, _| [60, 160, 90]);
    let printed = |profile: moxcms::ColorProfile| {
        let segment = [b"ICC_PROFILE\0\x01\x01", &profile.encode().unwrap()[..]].concat();
        images(&covered("home", &with_segment(&plain, 0xE2, &segment)).cover_pdf().unwrap().unwrap())
            .remove(0)
            .content
    };
    assert!(printed(moxcms::ColorProfile::new_srgb()) == plain);
    let vivid =
        image::load_from_memory(&printed(moxcms::ColorProfile::new_display_p3())).unwrap().into_rgb8();
    let [red, green, blue] = vivid.get_pixel(20, 20).0;
    assert!(red < 20 && green.abs_diff(163) < 4 && blue.abs_diff(81) < 4, "{red} {green} {blue}");
}

/// Every kind of element that changes how an SVG is drawn.
const BUSY: &str = "<linearGradient id='g' x2='1'><stop stop-color='red'/><stop offset='1' stop-opacity='0.5'/></linearGradient>\
    <pattern id='p' width='9' height='9' patternUnits='userSpaceOnUse' patternTransform='scale(1)'><circle r='4'/></pattern>\
    <filter id='f' width='2'><feGaussianBlur stdDeviation='1'/><feOffset dx='2'/></filter>\
    <clipPath id='c'><circle cx='50' cy='50' r='45'/></clipPath><mask id='m'><rect width='90' height='90' fill='#fff'/></mask>\
    <marker id='k' markerWidth='3'><circle r='1'/></marker><g clip-path='url(#c)' transform='rotate(5) scale(1 1)' opacity='0.9'>\
    <rect width='80' height='80' rx='4' fill='url(#g)' mask='url(#m)'/><circle cx='30' cy='30' r='2' filter='url(#f)'/>\
    <path d='M9 9A30 20 0 1 1 70 70z' fill='url(#p)' stroke='#000' stroke-width='2' stroke-dasharray='3 2' marker-end='url(#k)'/></g>";
const PLAIN: &str = "<g transform='matrix(1 0 0 1 2 2)'><rect x='5' width='80' height='80' rx='4' fill='#fff' stroke='#000' stroke-width='2'/>\
    <path d='M9 9C20 30 40 9 50 50A9 9 0 1 1 70 70' fill='none' stroke='#000' stroke-miterlimit='4' stroke-dasharray='3 2'/></g>";

/// A few bytes changed, or in an SVG a few numbers.
fn damaged(file: &[u8], below: &mut impl FnMut(usize) -> usize) -> Vec<u8> {
    const NUMBERS: [&str; 10] = ["0", "-1", "1e38", "-1e9", "1e-30", ".0001", "99999", "700", "1e6", ""];
    let mut file = file.to_vec();
    for _ in 0..=below(3) {
        let digits: Vec<usize> = (40..file.len()).filter(|&index| file[index].is_ascii_digit()).collect();
        if file.starts_with(b"<svg") {
            let index = digits[below(digits.len())];
            file.splice(index..=index, NUMBERS[below(NUMBERS.len())].bytes());
        } else {
            let index = below(file.len());
            file[index] = [0, 0xFF, below(256) as u8][below(3)];
        }
    }
    file
}

/// `MUTATIONS=3000 cargo test damaged_pictures` tries more.
#[test]
fn damaged_pictures_are_printed_or_refused_with_a_fix() {
    let photo = jpeg(24, 32, |x, y| [if x.abs_diff(12) + y.abs_diff(16) < 11 { 20 } else { 240 }, 200, 90]);
    let profile =
        [b"ICC_PROFILE\0\x01\x01", &moxcms::ColorProfile::new_display_p3().encode().unwrap()[..]].concat();
    let clear =
        png(20, 20, ColorType::GrayscaleAlpha, BitDepth::Eight, |x, y| vec![0, if x > y { 255 } else { 0 }]);
    let files = [
        svg(BUSY),
        svg(PLAIN),
        with_segment(&photo, 0xE2, &profile),
        photo,
        cmyk_jpeg([9, 80, 0, 200]),
        clear,
    ];
    let uses = [
        section(AT_THE_DOORS),
        section("count = 1; size = 12; mask = 'art'"),
        section("count = 1; size = 12; drawing = 'art'"),
        format!("cover.picture = 'art'{}", section("count = 1; size = 4")),
    ];
    for seed in 0..std::env::var("MUTATIONS").map_or(12, |count| count.parse().unwrap()) {
        let mut random = ChaCha8Rng::seed_from_u64(seed as u64);
        let file = damaged(&files[seed % files.len()], &mut |count| random.next_u32() as usize % count);
        // An SVG on a cover is only rendered again, with many more pixels.
        let uses = if file.starts_with(b"<svg") { &uses[..3] } else { &uses[..] };
        let text = spec(&format!("format = 2\n{}", uses[seed / files.len() % uses.len()]));
        println!("seed {seed}");
        match try_build_in(folder_with(&[("art", &file)]).path(), &text) {
            Ok(book) => assert!(book.pdf().is_ok() && book.cover_pdf().is_ok()),
            Err(error) => assert!(error.diagnostics()[0].hint().is_some(), "{error}"),
        }
    }
}
