//! Files that people take for pictures and that cannot be read here: what each is, and how to convert it.

use image::ImageFormat;

use crate::diagnostic::Diagnostic;

const FROM_A_VIEWER: &str = "open it in a picture viewer, and save or export it as PNG or JPEG";
const FROM_A_PHONE: &str =
    "export it as JPEG from Photos or Preview, or set the phone's camera to “Most Compatible”";
const FROM_ITS_PROGRAM: &str = "export it as SVG or PNG from the program that made it";
const FROM_A_PDF: &str = "export its page as SVG or PNG, with Inkscape or Preview for instance";

/// The bytes that a kind of file starts with, its name, and the way out.
const MARKS: [(&[u8], &str, &str); 12] = [
    (b"%PDF-", "a PDF or Illustrator file", FROM_A_PDF),
    (b"%!PS", "an EPS or PostScript file", FROM_ITS_PROGRAM),
    (b"\xC5\xD0\xD3\xC6", "an EPS file", FROM_ITS_PROGRAM),
    (b"8BPS\0", "a Photoshop file", FROM_ITS_PROGRAM),
    (b"gimp xcf", "a GIMP file", FROM_ITS_PROGRAM),
    (b"\xD7\xCD\xC6\x9A", "a Windows metafile (WMF)", FROM_A_VIEWER),
    (b"\xFF\x0A", "a JPEG XL picture", FROM_A_VIEWER),
    (b"\0\0\0\x0CJXL ", "a JPEG XL picture", FROM_A_VIEWER),
    (b"\0\0\0\x0CjP  ", "a JPEG 2000 picture", FROM_A_VIEWER),
    (b"\0\0\x01\0", "an icon (ICO)", FROM_A_VIEWER),
    (b"PK\x03\x04", "a zip or an office document", "save the picture out of it as PNG or JPEG"),
    (b"\xD0\xCF\x11\xE0", "an office document", "save the picture out of it as PNG or JPEG"),
];
/// Where an enhanced metafile has its mark.
const EMF_MARK_AT: usize = 40;

fn kind_of(data: &[u8]) -> Option<(&'static str, &'static str)> {
    // These are all one kind of container, which names its brand first.
    if let Some(brand) = data.get(4..12).and_then(|head| head.strip_prefix(b"ftyp")) {
        return Some(match brand {
            b"avif" | b"avis" => ("an AVIF picture", FROM_A_VIEWER),
            [b'h', b'e', ..] | b"mif1" | b"msf1" => ("a HEIC photograph", FROM_A_PHONE),
            _ => ("a video or a camera's raw file", FROM_A_VIEWER),
        });
    }
    if matches!(image::guess_format(data), Ok(ImageFormat::Tiff)) {
        return Some(("a TIFF picture or a camera's raw file", FROM_A_VIEWER));
    }
    if data.starts_with(&[1, 0, 0, 0])
        && data.get(EMF_MARK_AT..).is_some_and(|rest| rest.starts_with(b" EMF"))
    {
        return Some(("a Windows metafile (EMF)", FROM_A_VIEWER));
    }
    MARKS.iter().find(|(mark, ..)| data.starts_with(mark)).map(|&(_, name, way_out)| (name, way_out))
}

/// `None` if the file is of no such kind.
pub fn refusal(data: &[u8]) -> Option<Diagnostic> {
    let (name, way_out) = kind_of(data)?;
    Some(
        error!(
            "unsupported-picture-format",
            "this is {kind}, which mazepress cannot use as a picture",
            kind = name
        )
        .fix(way_out),
    )
}
