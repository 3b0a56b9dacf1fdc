//! A section's `trail` as the symbols of one maze, with the words that explain them.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::symbols::{Sequence, Strays};
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Result};
use crate::family::{Request, is_symbol};
use crate::font::emoji;
use crate::maze::Briefing;
use crate::spec::lessons::{Counting, TrailSource};

/// The numbers in a trail that does not say where it ends: as in counting to 100 in fives, and as in a times table.
const COUNTED: u64 = 20;
const MULTIPLES: u64 = 12;
/// In a size that is given, such a trail takes this share of the cells, and at least so many.
const CELLS_PER_NUMBER: u64 = 3;
const FEWEST_NUMBERS: u64 = 5;
const FEWEST_LETTERS_IN_ALPHABET: usize = 12;
/// About how a text's boxes are set under the maze. The height is in points.
const BOXES_IN_ROW: usize = 14;
const ROW_OF_BOXES: f32 = 36.0;

/// `cells` are those of a size that is given.
pub fn read(
    request: &Request,
    source: TrailSource,
    has_walls: bool,
    cells: Option<u64>,
) -> Result<(Sequence, Briefing)> {
    let supplies = &*request.supplies;
    let terms = |usual: u64| match cells.map(|cells| (cells / CELLS_PER_NUMBER).max(FEWEST_NUMBERS)) {
        // Without walls, the trail itself must be long enough to cross the grid.
        Some(room) if !has_walls => room.min(limits::SYMBOLS_IN_TRAIL as u64),
        room => usual.min(room.unwrap_or(usual)),
    };
    let (mut text, mut step) = (None, 0);
    let ((symbols, strays), label) = match source {
        TrailSource::Alphabet => ((alphabet(request)?, Strays::Alphabet), "instruction_alphabet"),
        TrailSource::Count(counting) => {
            step = counting.step;
            let label = if counting.is_downward { "instruction_count_down" } else { "instruction_count" };
            (numbers(counting, terms(COUNTED))?, label)
        }
        TrailSource::Multiples { of, to } => {
            step = of;
            let counting = Counting { step, is_downward: false, from: None, to };
            (numbers(counting, terms(MULTIPLES))?, "instruction_multiples")
        }
        TrailSource::Text(typed) => {
            let filled: String = supplies.spell(&typed).nfc().collect();
            supplies.check_text(&filled)?;
            let letters =
                filled.graphemes(true).filter(|letter| is_symbol(letter)).map(str::to_owned).collect();
            text = Some(filled);
            (
                (letters, Strays::Spelling(alphabet(request)?)),
                if has_walls { "instruction_text" } else { "instruction_spell" },
            )
        }
    };
    let fewest = if has_walls { 1 } else { 2 };
    if !(fewest..=limits::SYMBOLS_IN_TRAIL).contains(&symbols.len()) {
        let cause = wrong_length(symbols.len() as u64);
        return Err(match supplies.pupil().filter(|_| text.is_some()) {
            Some(pupil) => cause.about(format!("for {pupil}")),
            None => cause,
        });
    }
    let slots = [
        ("{n}", &step.to_string()),
        ("{from}", &symbols[0]),
        ("{to}", &symbols[symbols.len() - 1]),
        ("{text}", &text.clone().unwrap_or_default()),
    ];
    let mut instruction = slots
        .iter()
        .fold(supplies.label(label).to_owned(), |words, (slot, value)| words.replace(slot, value));
    if !has_walls {
        instruction = format!("{instruction} {}", supplies.label("instruction_grid"));
    }
    let rows = text.as_ref().map_or(0, |text| text.chars().count().div_ceil(BOXES_IN_ROW));
    let is_picture = |symbol: &&String| request.has_color && emoji::exactly(symbol).is_some();
    let briefing = Briefing {
        instruction: Some(instruction),
        quotes_marks: text.is_some() && !has_walls,
        boxed_text: text,
        height_below: ROW_OF_BOXES * rows as f32,
        pictures: symbols.iter().filter(is_picture).cloned().collect(),
        ..Briefing::default()
    };
    let language = request.spec.book.language.unwrap_or_default().name();
    Ok((Sequence { symbols, strays, has_walls, language }, briefing))
}

fn alphabet(request: &Request) -> Result<Vec<String>> {
    let alphabet = request.supplies.label("alphabet");
    // Spaces allow letters such as the "Ch" of Welsh.
    let letters: Vec<&str> = if alphabet.contains(' ') {
        alphabet.split_whitespace().collect()
    } else {
        alphabet.graphemes(true).collect()
    };
    let different: std::collections::HashSet<String> =
        letters.iter().map(|letter| letter.to_lowercase()).collect();
    if different.len() < letters.len().max(FEWEST_LETTERS_IN_ALPHABET) {
        let cause = Diagnostic::error("an alphabet has at least 12 letters, and none twice");
        return Err(cause.fix("write all its letters in order").at(request.spec.at("labels.alphabet")));
    }
    Ok(letters.into_iter().map(str::to_owned).collect())
}

fn wrong_length(symbols: u64) -> Diagnostic {
    Diagnostic::error(format!("a trail has from 2 to 200 letters or numbers, and this one has {symbols}"))
        .fix(match symbols {
            0 => "write its words or numbers",
            1 => "make it longer",
            _ => "make it shorter",
        })
}

/// Where an end is not given, there are so many `terms`, or fewer if they reach 0.
fn numbers(counting: Counting, terms: u64) -> Result<(Vec<String>, Strays)> {
    let Counting { step, is_downward, from, to } = counting;
    let (least, terms) = match from.filter(|_| is_downward) {
        Some(most) => {
            let terms = to.map_or(terms.min(most / step + 1), |to| (most - to) / step + 1);
            (most - step * (terms - 1), terms)
        }
        None if is_downward => (to.unwrap_or(step), terms),
        None => {
            let least = from.unwrap_or(step);
            (least, to.map_or(terms, |to| to.checked_sub(least).map_or(0, |span| span / step + 1)))
        }
    };
    if !(2..=limits::SYMBOLS_IN_TRAIL as u64).contains(&terms) {
        return Err(wrong_length(terms));
    }
    let mut symbols: Vec<String> = (0..terms).map(|term| (least + step * term).to_string()).collect();
    if is_downward {
        symbols.reverse();
    }
    Ok((symbols, Strays::Numbers { least, step }))
}
