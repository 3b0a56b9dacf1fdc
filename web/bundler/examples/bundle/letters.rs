//! Bytes as plain letters, 13 bits to each pair. That is a twelfth shorter than base64.
//! assets/studio/engine/letters.js reads them.

/// The letters from `#` to `~`, but for the `<` that could end their element.
const LETTERS: u32 = 91;
const PAIR_BITS: u32 = 13;
/// What is left at the end goes in one letter if it fits, so that padding never makes a whole byte.
const SINGLE_BITS: u32 = 6;

fn letter(digit: u32) -> char {
    let code = b'#' + digit as u8;
    char::from(code + u8::from(code >= b'<'))
}

pub fn encode(bytes: &[u8]) -> String {
    let (mut text, mut waiting, mut bits) = (String::new(), 0, 0);
    for &byte in bytes {
        waiting |= u32::from(byte) << bits;
        bits += u8::BITS;
        if bits >= PAIR_BITS {
            let pair = waiting % (1 << PAIR_BITS);
            text.extend([letter(pair % LETTERS), letter(pair / LETTERS)]);
            (waiting, bits) = (waiting >> PAIR_BITS, bits - PAIR_BITS);
        }
    }
    text.extend((bits > 0).then(|| letter(waiting % LETTERS)));
    text.extend((bits > SINGLE_BITS).then(|| letter(waiting / LETTERS)));
    text
}
