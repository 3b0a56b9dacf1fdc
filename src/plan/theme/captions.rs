//! Captions made from the names of pictures: "Help the penguin find the fish!"

use crate::plan::labels::Wording;
use crate::spec::book::Language;

const NAMES: &str = include_str!("../../../assets/languages/pictures.txt");

/// What a caption calls a picture, with its article. `picture` is its usual name.
fn name_of(picture: &str, language: Language) -> Option<&'static str> {
    let column = match language {
        Language::English => 1,
        Language::Spanish => 2,
        Language::French => 3,
        Language::German => 4,
        Language::Portuguese => 5,
        Language::Italian => 6,
        Language::Dutch => 7,
        Language::Polish => 8,
    };
    NAMES.lines().find(|line| line.split(" | ").next() == Some(picture))?.split(" | ").nth(column)
}

/// Prepositions that merge with the article after them.
fn contractions(language: Language) -> &'static [(&'static str, &'static str)] {
    match language {
        Language::English | Language::French | Language::Italian | Language::Dutch | Language::Polish => &[],
        Language::Spanish => &[(" a el ", " al "), (" de el ", " del ")],
        Language::German => &[(" zu dem ", " zum "), (" zu der ", " zur ")],
        Language::Portuguese => {
            &[(" de o ", " do "), (" de a ", " da "), (" de os ", " dos "), (" de as ", " das ")]
        }
    }
}

/// A label with each slot filled by the name of a picture. `None` if one of them has no name.
pub fn filled(labels: &Wording, language: Language, label: &str, slots: &[(&str, &str)]) -> Option<String> {
    let mut text = labels.get(label).to_owned();
    for (slot, picture) in slots {
        text = text.replace(&format!("{{{slot}}}"), name_of(picture, language)?);
    }
    let text = contractions(language).iter().fold(text, |text, (apart, merged)| text.replace(apart, merged));
    // A sentence may open with a name.
    let mut letters = text.chars();
    Some(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::theme::{BUILT_IN, ThemeSpec};

    #[test]
    fn every_picture_of_every_theme_has_a_name_in_every_language() {
        for (name, _) in BUILT_IN {
            let theme = ThemeSpec::built_in(name, crate::format::Format::NEWEST).unwrap();
            assert!(theme.drawings.len() >= 12 && theme.pairs.len() >= 12, "{name}");
            for picture in theme.pictures() {
                assert!(
                    Language::ALL.iter().all(|&language| name_of(picture, language).is_some()),
                    "{picture}"
                );
            }
        }
    }
}
