//! The segments of a JPEG file, so that a PDF can hold its picture without decoding and encoding it.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::basics::geom::Transform;
use crate::frame::{Jpeg, Space};

/// Each marker is this byte and then its own.
const MARK: u8 = 0xFF;
const START_OF_IMAGE: u8 = 0xD8;
const END_OF_IMAGE: u8 = 0xD9;
const START_OF_SCAN: u8 = 0xDA;
const ADOBE: u8 = 0xEE;

/// The decoder would paint the missing part grey. A whole file has an end marker after its last scan.
pub fn is_cut_off(data: &[u8]) -> bool {
    let last = |marker: u8| data.windows(2).rposition(|pair| pair == [MARK, marker]);
    last(END_OF_IMAGE) < last(START_OF_SCAN) && bare(data).is_none()
}

/// The picture alone: without a camera's notes, which may tell where it was taken, and what a phone adds after the end.
/// `None` if it has no end, or is of a kind that PDF lacks.
pub fn bare(data: &[u8]) -> Option<Jpeg> {
    let mut rest = data.strip_prefix(&[MARK, START_OF_IMAGE])?;
    let (mut kept, mut frame, mut is_adobes, mut is_scanning) =
        (vec![MARK, START_OF_IMAGE], None, false, false);
    loop {
        let (before, from_mark) = rest.split_at(rest.iter().position(|&byte| byte == MARK)?);
        let marker = *from_mark.get(1)?;
        let length = match marker {
            MARK => 1,
            // A byte of a scan that only looks like a mark, and the markers that have no content.
            0x00 | 0x01 | 0xD0..=END_OF_IMAGE => 2,
            _ => 2 + usize::from(u16::from_be_bytes([*from_mark.get(2)?, *from_mark.get(3)?])),
        };
        let segment;
        (segment, rest) = from_mark.split_at_checked(length)?;
        if is_scanning {
            kept.extend_from_slice(before);
        }
        match marker {
            // The applications' segments but for JFIF's and Adobe's, which tell the colour space, and comments.
            0xE1..=0xED | 0xEF | 0xFE => continue,
            // The frames that PDF knows: baseline, extended and progressive.
            0xC0..=0xC2 => frame = segment.get(4..),
            ADOBE => is_adobes = true,
            START_OF_SCAN => is_scanning = true,
            _ => {}
        }
        kept.extend_from_slice(segment);
        if marker == END_OF_IMAGE {
            return described(kept, frame?, is_adobes);
        }
    }
}

fn described(data: Vec<u8>, frame: &[u8], is_adobes: bool) -> Option<Jpeg> {
    let &[8, high, low, wide, narrow, parts, first_name, ..] = frame else { return None };
    let space = match parts {
        1 => Space::Gray,
        // A PDF reader would not know, from its parts' names alone, that it is not in the usual YCbCr.
        3 if is_adobes || first_name != b'R' => Space::Rgb,
        4 => Space::Cmyk,
        _ => return None,
    };
    let size = [[wide, narrow], [high, low]].map(|bytes| u16::from_be_bytes(bytes).into());
    Some(Jpeg {
        data,
        size,
        space,
        is_inverted: is_adobes && space == Space::Cmyk,
        place: Transform::identity(),
    })
}

/// The four inks of each pixel of a CMYK file.
pub fn inks(jpeg: &Jpeg) -> Option<Vec<u8>> {
    let longest = u16::MAX.into();
    let options =
        DecoderOptions::default().set_strict_mode(false).set_max_width(longest).set_max_height(longest);
    let options = options.jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut inks = JpegDecoder::new_with_options(ZCursor::new(&jpeg.data), options).decode().ok()?;
    if jpeg.is_inverted {
        inks.iter_mut().for_each(|ink| *ink = u8::MAX - *ink);
    }
    Some(inks)
}
