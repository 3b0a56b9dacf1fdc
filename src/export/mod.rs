//! Frames to PDF, SVG and PNG. Nothing here knows of mazes.
//!
//! Layout has already placed everything, so a writer only spells each item of a frame in its own format. A picture or a
//! figure that recurs is stored once, and the same frames always give the same bytes.

pub mod jpeg;
pub mod mockup;
pub mod pdf;
pub mod picture;
pub mod png;
pub mod svg;

/// Writes a number with at most `decimals` places and no needless characters.
fn write_number(out: &mut Vec<u8>, value: f32, decimals: u32) {
    let unit = 10_u64.pow(decimals);
    let scaled = (f64::from(value.abs()) * unit as f64 + 0.5) as u64;
    if value < 0.0 && scaled > 0 {
        out.push(b'-');
    }
    let mut digits = itoa::Buffer::new();
    out.extend_from_slice(digits.format(scaled / unit).as_bytes());
    if !scaled.is_multiple_of(unit) {
        out.push(b'.');
        out.extend_from_slice(digits.format(unit + scaled % unit)[1..].trim_end_matches('0').as_bytes());
    }
}

/// Text as XML character data. Control characters, which XML cannot hold, become spaces.
fn escape_xml(text: &str) -> String {
    let plain = text.replace(char::is_control, " ");
    plain.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_short_and_exact() {
        for (value, expected) in [
            (0.0, "0"),
            (40.0, "40"),
            (100.0, "100"),
            (-7.0, "-7"),
            (-99.0, "-99"),
            (-0.0004, "0"),
            (-1.5, "-1.5"),
            (2.0504, "2.05"),
            (0.9996, "1"),
            (0.007, "0.007"),
        ] {
            let mut out = Vec::new();
            super::write_number(&mut out, value, 3);
            assert_eq!(String::from_utf8(out).unwrap(), expected);
        }
    }
}
