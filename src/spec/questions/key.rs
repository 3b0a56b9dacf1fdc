//! Which of a row's options is right. A key is the option's text, or its number or letter, alike in a whole file.

use super::columns::Columns;
use super::heading::{MOST_OPTIONS, place_named, split_words};
use crate::diagnostic::{Diagnostic, Result};
use crate::spec::table::{Row, Words};

/// A row's options and keys as plain text.
pub struct Choices<'a> {
    pub row: &'a Row,
    /// An empty one keeps the later ones in their places.
    pub options: Vec<String>,
    pub keys: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AnswerNotation {
    /// The right option's text.
    Text,
    /// Its letter or its number.
    Label,
    /// Its number, where the first option is number 0.
    Index,
    /// The right answer itself, where the options are only the wrong ones.
    Apart,
}

/// The option in "*kitten", as some sites mark the right one.
pub fn starred(option: &str) -> Option<&str> {
    option.strip_prefix('*').filter(|rest| !rest.is_empty() && !rest.ends_with('*')).map(str::trim_start)
}

/// A comma may part thousands, decimals or two keys, so a text with one is compared only as it is written.
fn number(text: &str) -> Option<f64> {
    text.parse().ok()
}

/// Also from "2.0", as some programs write every number.
fn whole_number(text: &str) -> Option<usize> {
    number(text).filter(|number| number.fract() == 0.0 && *number >= 0.0).map(|number| number as usize)
}

/// The place and the text in "B) kitten" or "2. kitten".
fn labelled(option: &str) -> Option<(usize, &str)> {
    let (label, text) = option.trim_start_matches('(').split_once([')', '.', ':'])?;
    Some((place_named(&label.to_lowercase())?, text.strip_prefix(' ')?))
}

impl<'a> Choices<'a> {
    pub fn new(row: &'a Row, mut options: Vec<String>, mut keys: Vec<String>) -> Self {
        // One cell may hold them all.
        if let [all] = &options[..]
            && let Some(sign) = ["|", ";", ", "].into_iter().find(|sign| all.contains(sign))
        {
            options = all.split(sign).map(|option| option.trim().to_owned()).collect();
        }
        keys.retain(|key| !key.is_empty());
        if keys.is_empty() {
            for (place, option) in options.iter_mut().enumerate() {
                if let Some(plain) = starred(option).map(str::to_owned) {
                    keys.push(format!("Option {}", place + 1));
                    *option = plain;
                }
            }
        }
        let is_labelled = |(place, option): (usize, &String)| {
            option.is_empty() || labelled(option).is_some_and(|(own, _)| own == place)
        };
        if options.iter().enumerate().all(is_labelled) {
            options =
                options.iter().map(|option| labelled(option).unwrap_or_default().1.to_owned()).collect();
        }
        Self { row, options, keys }
    }

    pub fn has_options(&self) -> bool {
        self.options.iter().any(|option| !option.is_empty())
    }

    /// The places of the right options, if every key can be read in this way.
    pub fn right(&self, way: AnswerNotation) -> Option<Vec<usize>> {
        let each = self.keys.iter().map(|key| match way {
            AnswerNotation::Text => self.with_text(key).map(|place| vec![place]),
            AnswerNotation::Label => self.with_labels(key),
            AnswerNotation::Index => whole_number(key).map(|place| vec![place]),
            AnswerNotation::Apart => None,
        });
        let mut places = each.collect::<Option<Vec<_>>>()?.concat();
        places.sort_unstable();
        places.dedup();
        places
            .iter()
            .all(|&place| self.options.get(place).is_some_and(|option| !option.is_empty()))
            .then_some(places)
    }

    fn with_text(&self, key: &str) -> Option<usize> {
        let place = |is_same: &dyn Fn(&String) -> bool| self.options.iter().position(is_same);
        let beside_label = labelled(key)
            .filter(|&(place, text)| self.options.get(place).is_some_and(|option| option == text));
        place(&|option| option == key)
            .or_else(|| place(&|option| option.to_lowercase() == key.to_lowercase()))
            .or_else(|| place(&|option| number(key).is_some() && number(option) == number(key)))
            .or(beside_label.map(|(place, _)| place))
    }

    /// From "2", "b)", "Option 2" or "1, 3".
    fn with_labels(&self, key: &str) -> Option<Vec<usize>> {
        if number(key).is_some() {
            return Some(vec![place_named(&whole_number(key)?.to_string())?]);
        }
        let is_filler = |word: &String| {
            Words::get().lists("option", word) || Words::get().lists("answer", word) || word == "and"
        };
        // "1/2" is a value.
        let is_plain = key.chars().all(|letter| letter.is_alphanumeric() || " ,;|&_#().".contains(letter));
        let places: Option<Vec<usize>> =
            split_words(key).iter().filter(|word| !is_filler(word)).map(|word| place_named(word)).collect();
        places.filter(|places| is_plain && (1..=MOST_OPTIONS).contains(&places.len()))
    }

    pub fn has_label_for_key(&self) -> bool {
        self.keys.iter().all(|key| self.with_labels(key).is_some())
    }
}

/// The one way in which all the keys can be read. The error comes with the row that shows it.
pub fn way_of<'a>(rows: &[&Choices<'a>], columns: &Columns) -> Result<AnswerNotation, (&'a Row, Diagnostic)> {
    let (keys, options) = (columns.named(&columns.keys), columns.named(&columns.options));
    let count = |way: AnswerNotation| rows.iter().filter(|row| row.right(way).is_some()).count();
    let [texts, labels, indexes] =
        [AnswerNotation::Text, AnswerNotation::Label, AnswerNotation::Index].map(count);
    let by_letter = "write the right option's letter, such as B, or head the column `Correct option number`";
    let text_or_place = |row: &Choices<'a>| {
        let doubt = error!(
            "key-may-be-text-or-place",
            "`{key}` under {keys} may be the right answer itself, or its place among {options}",
            key = row.keys,
            keys,
            options
        );
        Err((row.row, doubt.fix(by_letter)))
    };
    let has_numbers = |row: &&&Choices| {
        row.keys.iter().chain(&row.options).all(|text| text.is_empty() || number(text).is_some())
    };
    let is_first = columns.keys.first() < columns.options.first();
    if labels == rows.len() {
        let differs = rows.iter().find(|row| {
            row.right(AnswerNotation::Text).is_some_and(|text| Some(text) != row.right(AnswerNotation::Label))
        });
        let may_count_from_0 =
            indexes == rows.len() && columns.names.iter().any(|name| name.to_lowercase().contains("index"));
        return match (differs, rows.iter().find(has_numbers)) {
            _ if may_count_from_0 && !rows.is_empty() => {
                let doubt = error!(
                    "key-may-count-from-zero",
                    "`{key}` under {keys} may count from 0 or from 1 among {options}",
                    key = rows[0].keys,
                    keys,
                    options
                );
                Err((rows[0].row, doubt.fix(by_letter)))
            }
            _ if columns.asks_for_label => Ok(AnswerNotation::Label),
            (Some(row), _) if 2 * texts > rows.len() => text_or_place(row),
            (_, Some(row)) if is_first && texts == 0 && rows.iter().all(|row| has_numbers(&row)) => {
                text_or_place(row)
            }
            _ => Ok(AnswerNotation::Label),
        };
    }
    let looks_like_labels = rows.iter().all(|row| row.has_label_for_key() && !has_numbers(&row));
    match () {
        _ if texts == rows.len() => Ok(AnswerNotation::Text),
        _ if indexes == rows.len() && 2 * texts <= rows.len() && !is_first => Ok(AnswerNotation::Index),
        _ if is_first
            && texts == 0
            && 2 * labels.max(indexes) <= rows.len()
            && !looks_like_labels
            && !columns.asks_for_label =>
        {
            Ok(AnswerNotation::Apart)
        }
        _ => {
            let usual =
                if texts >= labels && texts > 0 { AnswerNotation::Text } else { AnswerNotation::Label };
            let odd = rows.iter().find(|row| row.right(usual).is_none()).unwrap_or(&rows[0]);
            Err((
                odd.row,
                error!(
                    "key-names-no-option",
                    "`{key}` under {keys} names none of the options in {options}",
                    "name the right option as the other rows do: by its text, its number or its letter",
                    key = odd.keys,
                    keys,
                    options
                ),
            ))
        }
    }
}
