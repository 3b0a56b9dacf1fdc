//! Text files as people save them: UTF-8, UTF-16 or Windows-1252, with any line ending.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub struct Decoded {
    /// With `\n` between lines, and no byte-order mark.
    pub text: String,
    /// The file was not Unicode, so Windows-1252 is only the likeliest reading.
    pub is_guess: bool,
}

pub fn decode(data: &[u8]) -> Decoded {
    let zeros_from = |first: usize| data.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match (Encoding::for_bom(data), zeros_from(0), zeros_from(1)) {
        (Some((marked, _)), ..) => marked,
        (None, even, odd) if odd > even => UTF_16LE,
        (None, even, _) if even > 0 => UTF_16BE,
        _ if std::str::from_utf8(data).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, ..) = encoding.decode(data);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    Decoded {
        text: text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"),
        is_guess: encoding == WINDOWS_1252,
    }
}
