//! Text files as people save them, in any encoding and with any line ending.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{ISO_8859_2, UTF_8, WINDOWS_1250};

use crate::diagnostic::Diagnostic;

const MOST_EXAMPLES: usize = 5;
/// The signs beyond ASCII that may touch a letter in ordinary text.
const PUNCTUATION: &str = "’‘“”„«»–—…·°×÷²®©™€´½¼¾\u{ad}";

/// Where a file that is not Unicode was probably saved. A class list is too short for the detector to do without this:
/// left to itself it reads "Loïc" as "Loīc" and "£2" as "Ł2".
#[derive(Clone, Copy, Debug, Default)]
pub enum Region {
    #[default]
    West,
    Central,
}

impl Region {
    /// The detector takes its hint as a country's domain. This region's comes first.
    fn domains(self) -> [&'static str; 2] {
        match self {
            Self::West => ["fr", "cz"],
            Self::Central => ["cz", "fr"],
        }
    }
}

#[derive(Default)]
pub struct Decoded {
    /// With `\n` between lines, and no byte-order mark.
    pub text: String,
    /// The name of the likeliest encoding, if the file was not Unicode.
    pub guess: Option<&'static str>,
}

pub fn decode(data: &[u8]) -> Decoded {
    decode_from(data, Region::default())
}

pub fn decode_from(data: &[u8], region: Region) -> Decoded {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and an SVG can be large.
    let is_utf8 = std::str::from_utf8(data).is_ok();
    detector.feed(if is_utf8 { &[] } else { data }, true);
    let read = |domain: &str| {
        let guess = detector.guess(Some(domain.as_bytes()), Utf8Detection::Allow);
        // The detector is made for the web, and takes the Polish "ą" of Windows for the "š" of ISO 8859-2.
        let (text, encoding, _) = if guess == ISO_8859_2 { WINDOWS_1250 } else { guess }.decode(data);
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        Decoded {
            text: text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"),
            guess: (encoding.output_encoding() != UTF_8).then(|| encoding.name()),
        }
    };
    let domains = region.domains();
    let mut readings = domains.into_iter().map(read);
    readings.find(|reading| reading.garbled_word().is_none()).unwrap_or_else(|| read(domains[0]))
}

impl Decoded {
    fn words_beyond_ascii(&self) -> impl Iterator<Item = &str> {
        let is_gap = |letter: char| letter.is_whitespace() || letter.is_ascii_punctuation();
        self.text.split(is_gap).filter(|word| !word.is_ascii())
    }

    /// A word that shows the guess to be wrong, such as "Micha³" or "ChloŽ".
    pub fn garbled_word(&self) -> Option<&str> {
        self.guess?;
        self.words_beyond_ascii().find(|word| is_garbled(word))
    }

    /// Says how the file was read, if that was a guess.
    pub fn doubt(&self) -> Option<Diagnostic> {
        self.guess?;
        self.doubt_about("words", &self.words_beyond_ascii().take(MOST_EXAMPLES).collect::<Vec<_>>())
    }

    /// The same, with the `things` of the file that its owner should look at.
    pub fn doubt_about(&self, things: &str, examples: &[&str]) -> Option<Diagnostic> {
        let check = (!examples.is_empty())
            .then(|| phrase!(", so check these {things}: {examples:;}", things, examples));
        Some(warning!(
            "encoding-guessed",
            "it was not saved as Unicode, and was read as {encoding}{check}",
            "if a letter is wrong, save it as UTF-8 (in a spreadsheet, \"CSV UTF-8\")",
            encoding = self.guess?,
            check
        ))
    }
}

fn is_garbled(word: &str) -> bool {
    let letters: Vec<char> = word.chars().collect();
    let are_letters = |from: Option<usize>, count: usize| {
        let run = from.and_then(|from| letters.get(from..from + count));
        run.is_some_and(|run| run.iter().all(char::is_ascii_alphabetic))
    };
    letters.iter().enumerate().filter(|(_, letter)| !letter.is_ascii()).any(|(at, &letter)| {
        let follows = |count: usize| are_letters(at.checked_sub(count), count);
        if letter.is_alphabetic() {
            return letter.is_uppercase()
                && follows(1)
                && letters[at - 1].is_lowercase()
                && !word.starts_with("Mc");
        }
        // "cm³" is a unit, and "£5" a price.
        let is_in_word = follows(3) || ((follows(1) || letter == '£') && are_letters(Some(at + 1), 1));
        letter.is_control() || (is_in_word && !PUNCTUATION.contains(letter))
    })
}
