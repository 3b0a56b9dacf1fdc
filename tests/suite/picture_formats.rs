//! The formats of the author's pictures: each is read wherever a picture is taken, or refused by name.

use std::io::Cursor;

use base64::Engine;
use image::{ImageFormat, Rgb, RgbImage};

use crate::support::*;

/// Each key that takes a picture, with a file called `art`.
const USES: [(&str, &str); 6] = [
    ("", "mask = 'art'; size = 12"),
    ("", "drawing = 'art'"),
    ("", "size = 4; door_pictures = { start = 'art', finish = 'art' }"),
    ("", "size = 4; border = 'art'"),
    ("cover = { picture = 'art', first_page = true }", "size = 4"),
    ("cover = { hero = 'art', first_page = true }", "size = 4"),
];

fn book((top, keys): (&str, &str), file: &[u8]) -> Result<Vec<u8>, String> {
    let rest = format!("page.size = 'a6'\n{top}{}", section(&format!("count = 1; {keys}")));
    let text = format!("format = 2\ntitle = 'T'\nseed = 1\n{rest}").replace("'art'", "'art.file'");
    pdf_with_files(&text, &[("art.file", file)])
}

fn ring(format: ImageFormat) -> Vec<u8> {
    let is_ink = |x: u32, y: u32| (120.0..124.0).contains(&(x as f32 - 128.0).hypot(y as f32 - 128.0));
    let picture = RgbImage::from_fn(256, 256, |x, y| Rgb([if is_ink(x, y) { 0 } else { 255 }; 3]));
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn svg(content: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{content}</svg>").into_bytes()
}

#[test]
fn webp_gif_and_bmp_give_the_same_book_as_png() {
    let within_svg = |file: Vec<u8>| {
        let data = base64::engine::general_purpose::STANDARD.encode(file);
        book(USES[0], &svg(&format!("<image width='100' height='100' href='data:image/png;base64,{data}'/>")))
    };
    let usual = USES.map(|keys| book(keys, &ring(ImageFormat::Png)).unwrap());
    for format in [ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp] {
        for (keys, usual) in USES.into_iter().zip(&usual) {
            assert!(book(keys, &ring(format)).unwrap() == *usual, "{format:?} {keys:?}");
        }
        assert!(
            within_svg(ring(format)).unwrap() == within_svg(ring(ImageFormat::Png)).unwrap(),
            "{format:?}"
        );
    }
}

#[test]
fn other_formats_are_named_with_a_way_to_convert_them() {
    for (file, name, way) in [
        (&b"\0\0\0\x18ftypheix\0\0\0\0mif1"[..], "HEIC", "export it as JPEG"),
        (b"\0\0\0\x1cftypavif\0\0\0\0", "AVIF", "as PNG or JPEG"),
        (b"II*\0\x08\0\0\0", "TIFF", "as PNG or JPEG"),
        (b"%PDF-1.5\n", "PDF", "as SVG or PNG"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n", "EPS", "as SVG or PNG"),
    ] {
        for keys in USES {
            let refusal = book(keys, file).unwrap_err();
            assert!(refusal.contains(name) && refusal.contains(way), "{keys:?}: {refusal}");
        }
    }
}

#[test]
fn a_damaged_picture_never_panics() {
    let files = [ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp].map(ring);
    survives_mutation(&files, 30, |file| book(USES[2], file).is_ok());
}

#[test]
fn an_svg_that_is_too_deep_is_refused_before_it_uses_up_the_stack() {
    const DISC: &str = "<circle id='n0' cx='50' cy='50' r='40'/>";
    let groups = |depth: usize| svg(&format!("{}{DISC}{}", "<g>".repeat(depth), "</g>".repeat(depth)));
    let chain = |link: &dyn Fn(usize) -> String, user: &str| {
        svg(&format!("<defs>{DISC}{}</defs>{user}", (1..=2000).map(link).collect::<String>()))
    };
    let copies = chain(&|n| format!("<use id='n{n}' href='#n{}'/>", n - 1), "<use href='#n2000'/>");
    let masks = chain(
        &|n| {
            format!(
                "<style>.c{n} {{ mask: url(#n{}) }}</style><mask id='n{n}'><rect class='c{n}' width='9' height='9'/></mask>",
                n - 1
            )
        },
        "<rect mask='url(#n2000)' width='9' height='9'/>",
    );
    let entity = format!("<!DOCTYPE svg [<!ENTITY deep \"{}{}\">]>", "<g>".repeat(5000), "</g>".repeat(5000));
    for file in [groups(1100), groups(100_000), copies, masks, [entity.into_bytes(), svg("&deep;")].concat()]
    {
        for keys in USES {
            assert_says(&book(keys, &file).unwrap_err(), "limit of 1024 deep");
        }
    }
    // Within the limit it is read, even from a thread with as small a stack as a program has on Windows.
    let within_limit = move || {
        for keys in [USES[0], USES[2], USES[5]] {
            assert!(book(keys, &groups(1000)).unwrap() == book(keys, &groups(1)).unwrap(), "{keys:?}");
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(within_limit).unwrap().join().unwrap();
}
