//! A content stream as a row of operations, each with its own bytes.
//!
//! lopdf's reader stops at the first thing that it does not know and loses compressed inline images, so what it reads
//! cannot be written back. Here it reads only the operands of the few operations that are changed.

use lopdf::Object;
use lopdf::content::Content;

use super::inline_images;

#[derive(Clone, Copy)]
pub struct PdfOperation<'a> {
    pub operator: &'a [u8],
    /// With the operands before it.
    pub whole: &'a [u8],
    /// Of an inline image: its entries and its data.
    pub image: Option<(&'a [u8], &'a [u8])>,
}

/// The objects that are written in `text`.
pub fn objects(text: &[u8]) -> Vec<Object> {
    let first = Content::decode_iter(&[text, b"\nend"].concat()).next();
    first.and_then(Result::ok).map(|operation| operation.operands).unwrap_or_default()
}

impl PdfOperation<'_> {
    pub fn operands(&self) -> Vec<Object> {
        objects(&self.whole[..self.whole.len() - self.operator.len()])
    }

    pub fn shows_text(&self) -> bool {
        matches!(self.operator, b"Tj" | b"TJ" | b"'" | b"\"")
    }
}

#[derive(Clone)]
pub struct Operations<'a> {
    content: &'a [u8],
    at: usize,
}

fn is_space(byte: u8) -> bool {
    byte == 0 || byte.is_ascii_whitespace()
}

fn ends_a_word(byte: u8) -> bool {
    is_space(byte) || b"()<>[]{}/%".contains(&byte)
}

impl<'a> Operations<'a> {
    pub fn of(content: &'a [u8]) -> Self {
        Self { content, at: 0 }
    }

    fn skip_until(&mut self, is_end: impl Fn(u8) -> bool) {
        self.at += self.content[self.at..].iter().take_while(|&&byte| !is_end(byte)).count();
    }

    fn next_byte(&mut self) -> Option<u8> {
        let byte = *self.content.get(self.at)?;
        self.at += 1;
        Some(byte)
    }

    fn skip_string(&mut self) -> Option<()> {
        let mut depth = 1_usize;
        while depth > 0 {
            match self.next_byte()? {
                b'\\' => drop(self.next_byte()),
                b'(' => depth += 1,
                b')' => depth -= 1,
                _ => {}
            }
        }
        Some(())
    }

    /// Passes over operands.
    fn next_operator(&mut self) -> Option<&'a [u8]> {
        loop {
            let start = self.at;
            match self.next_byte()? {
                b'%' => self.skip_until(|byte| matches!(byte, b'\n' | b'\r')),
                b'(' => self.skip_string()?,
                b'<' if self.content.get(self.at) == Some(&b'<') => self.at += 1,
                b'<' => self.skip_until(|byte| byte == b'>'),
                b'/' => self.skip_until(ends_a_word),
                b'0'..=b'9' | b'+' | b'-' | b'.' => self.skip_until(|byte| !byte.is_ascii_digit()),
                byte if ends_a_word(byte) => {}
                _ => {
                    self.skip_until(ends_a_word);
                    let word = &self.content[start..self.at];
                    if !matches!(word, b"true" | b"false" | b"null") {
                        return Some(word);
                    }
                }
            }
        }
    }

    fn inline_image(&mut self) -> Option<(&'a [u8], &'a [u8])> {
        let start = self.at;
        let word = self.next_operator()?;
        let (entries, rest) = (&self.content[start..self.at - word.len()], self.content.get(self.at + 1..)?);
        let length = inline_images::length(entries, rest)?;
        self.at += 1 + length + 2;
        Some((entries, &rest[..length]))
    }
}

impl<'a> Iterator for Operations<'a> {
    type Item = PdfOperation<'a>;

    fn next(&mut self) -> Option<PdfOperation<'a>> {
        self.skip_until(|byte| !is_space(byte));
        let start = self.at;
        let operator = self.next_operator()?;
        let image = if operator == b"BI" { Some(self.inline_image()?) } else { None };
        Some(PdfOperation { operator, whole: &self.content[start..self.at], image })
    }
}
