//! The words over a maze: the author's, or else the theme's or the scene's, or else a sentence made from the names of
//! its pictures, such as "Help the penguin find the fish!"

use super::decor::{Decorator, drawing_name};
use super::roles::is_for_older;
use crate::art::library::usual_name;
use crate::diagnostic::Result;
use crate::plan::artwork::Pair;
use crate::plan::labels::Wording;
use crate::plan::{Puzzle, theme};
use crate::spec::book::Language;
use crate::spec::readers::Many;
use crate::spec::theme::PairSpec;
use crate::spec::values::Text;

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

/// Words that merge with the article after them.
fn contractions(language: Language) -> &'static [(&'static str, &'static str)] {
    match language {
        Language::English => &[(" every the ", " every "), (" no the ", " no ")],
        Language::French | Language::Italian | Language::Dutch | Language::Polish => &[],
        Language::Spanish => &[(" a el ", " al "), (" de el ", " del ")],
        Language::German => &[(" zu dem ", " zum "), (" zu der ", " zur ")],
        Language::Portuguese => {
            &[(" de o ", " do "), (" de a ", " da "), (" de os ", " dos "), (" de as ", " das ")]
        }
    }
}

/// A label with each slot filled by the name of a picture. `None` if one of them has no name.
fn filled(labels: &Wording, language: Language, label: &str, slots: &[(&str, &str)]) -> Option<String> {
    let mut text = labels.get(label).to_owned();
    for (slot, picture) in slots {
        text = text.replace(&format!("{{{slot}}}"), name_of(picture, language)?);
    }
    let text = contractions(language).iter().fold(text, |text, (apart, merged)| text.replace(apart, merged));
    // A sentence may open with a name.
    let mut letters = text.chars();
    Some(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect())
}

/// A text, and whether mazepress supplied it.
type Words = Option<(String, bool)>;

impl Decorator<'_> {
    /// `role` is what the theme has for the puzzle, and `pair` who stands at its doors.
    pub(super) fn give_words(
        &self,
        puzzle: &mut Puzzle,
        role: Option<&PairSpec>,
        pair: Option<&Pair>,
    ) -> Result<()> {
        let (spec, section) = (self.spec, puzzle.variant.clone());
        let own = |key: &str, texts: &Many<Text>| {
            let checked = |text: Text| {
                self.typefaces.checked(
                    spec,
                    &section.path_of(key),
                    Some(&text).filter(|text| text.0 != "none"),
                )
            };
            texts.cycled(puzzle.recipe.place).map(checked).transpose()
        };
        let own = [own("heading", &section.keys.heading)?, own("caption", &section.keys.caption)?];
        // Words would name one character as the start.
        let usual =
            if puzzle.has_several_starts() { [None, None] } else { self.usual_words(puzzle, role, pair) };
        puzzle.decor.is_caption_optional = own[1].is_none() && !puzzle.recipe.is_scene;
        let mut chosen = own.into_iter().zip(usual).map(|(own, usual)| match (own, usual) {
            (Some(own), _) => Ok((own, false)),
            (None, Some((text, is_built_in))) if !text.is_empty() => {
                self.typefaces.text.check(&text).map(|()| (Some(text), is_built_in))
            }
            (None, _) => Ok((None, false)),
        });
        let mut next = || {
            let words = chosen.next().unwrap_or(Ok((None, false)));
            match self.themes.of_section(section.index) {
                Some(_) => words.map_err(theme::blame(spec, section.index)),
                None => words.map_err(spec.blame(&section.path_of("scene"))),
            }
        };
        (puzzle.decor.heading, puzzle.decor.is_heading_built_in) = next()?;
        (puzzle.decor.caption, puzzle.decor.is_caption_built_in) = next()?;
        Ok(())
    }

    /// A rule's instruction with the name of its things in it. `None` if they have no name in the singular, or if the
    /// author has reworded the usual instruction.
    pub(super) fn named_instruction(&self, puzzle: &Puzzle) -> Option<String> {
        let ([(thing, _)], usual) = (&puzzle.decor.item_pictures[..], puzzle.briefing.instruction_label?)
        else {
            return None;
        };
        let (thing, label) =
            (usual_name(thing).unwrap_or(thing), format!("{}_named", usual.trim_end_matches("_young")));
        let is_plural = |name: &str| name.ends_with('s') && !name.ends_with("us");
        let is_one = name_of(thing, Language::English)
            .is_some_and(|name| name.starts_with("the ") && !is_plural(name));
        let labels = &self.spec.book.labels;
        (is_one && (labels.contains_key(&label) || !labels.contains_key(usual))).then_some(())?;
        filled(self.labels, self.spec.book.language.unwrap_or_default(), &label, &[("thing", thing)])
            .filter(|text| !text.is_empty())
    }

    /// The heading and the caption.
    fn usual_words(&self, puzzle: &Puzzle, role: Option<&PairSpec>, pair: Option<&Pair>) -> [Words; 2] {
        let (theme, drawing) = (self.themes.of_section(puzzle.section), drawing_name(puzzle));
        let listed = theme.and_then(|theme| {
            // Words that name a drawing's characters make no sense without them.
            let own = theme
                .drawings
                .iter()
                .find(|listed| Some(&*listed.picture) == drawing && listed.start.is_none());
            if let Some(own) = own.filter(|own| pair.is_none() || own.caption.is_some()) {
                return Some([&own.heading, &own.caption, &own.older]);
            }
            let pair = pair?;
            role.or_else(|| find(&theme.pairs, pair)).map(|pair| [&pair.heading, &pair.caption, &pair.older])
        });
        let of_theme = listed.zip(theme).map(|(texts, theme)| {
            texts.map(|text| Some((self.words(theme, text.as_ref())?, !theme.is_authors)))
        });
        let [heading, caption, older] = of_theme
            .filter(|words| words.iter().any(Option::is_some))
            .or_else(|| self.scenes_words(puzzle, pair?))
            .unwrap_or_default();
        let caption = older.filter(|_| is_for_older(puzzle)).or(caption);
        let of_names = || {
            let (label, slots) = match (pair, drawing) {
                (Some(Pair { names: [start, finish], .. }), _) => {
                    ("caption_pair", vec![("start", start.as_str()), ("finish", finish.as_str())])
                }
                (None, drawing) => ("caption_drawing", vec![("picture", drawing?)]),
            };
            Some((filled(self.labels, self.spec.book.language.unwrap_or_default(), label, &slots)?, true))
        };
        [heading, caption.or_else(|| (theme.is_some() || puzzle.recipe.is_scene).then(of_names)?)]
    }

    /// The scene's own heading, caption and caption for older children. The built-in scenes have theirs in English only.
    fn scenes_words(&self, puzzle: &Puzzle, pair: &Pair) -> Option<[Words; 3]> {
        let (scene, language) =
            (&puzzle.decor.scene.as_ref()?.scene, self.spec.book.language.unwrap_or_default());
        let listed =
            find(&scene.spec.pairs, pair).filter(|_| !scene.is_built_in || language == Language::English)?;
        let texts = [&listed.heading, &listed.caption, &listed.older];
        Some(texts.map(|text| Some((text.as_ref()?.text(language)?.to_owned(), scene.is_built_in))))
    }
}

fn find<'a>(listed: &'a [PairSpec], Pair { names: [start, finish], .. }: &Pair) -> Option<&'a PairSpec> {
    listed.iter().find(|pair| *pair.start == **start && *pair.finish == **finish)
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
