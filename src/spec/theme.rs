//! Theme files: drawings, pairs of characters, a border and a cover. docs/themes.md explains the keys.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use toml::Value;

use super::book::Language;
use super::inputs::Inputs;
use super::readers::Many;
use super::source::Source;
use super::{FileRef, is_path};
use crate::art::{library, scenery};
use crate::basics::choice::canonical;
use crate::basics::color::Color;
use crate::diagnostic::{Result, unknown};
use crate::format::Format;

macro_rules! themes {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../../assets/themes/", $name, ".toml")))),+] };
}

pub const BUILT_IN: [(&str, &str); 11] = themes!(
    "christmas" "halloween" "easter" "animals" "dinosaurs" "space" "ocean" "farm" "vehicles" "fantasy"
    "birthday"
);

/// Once loaded, each picture has its usual name, or a path from the spec's folder.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeSpec {
    #[serde(deserialize_with = "drawings")]
    pub drawings: Vec<Drawing>,
    #[serde(deserialize_with = "pairs")]
    pub pairs: Vec<PairSpec>,
    pub scenes: Many<FileRef>,
    /// Whether its scenes have its own pairs of characters, in place of theirs.
    pub pairs_in_scenes: bool,
    /// Under a rule: things to count or collect, and things to avoid.
    pub treasures: Many<FileRef>,
    pub hazards: Many<FileRef>,
    pub border: Many<FileRef>,
    pub coloring: Many<FileRef>,
    pub vignettes: Vec<Vignette>,
    pub cover: ThemeCover,
    pub story: Option<Story>,
    /// By the number of a format: the keys that it, and every later one, has in place of those above.
    from_format: BTreeMap<String, toml::Table>,
    #[serde(skip)]
    pub is_authors: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    pub picture: FileRef,
    /// The characters at its doors.
    pub start: Option<FileRef>,
    pub finish: Option<FileRef>,
    pub heading: Option<Caption>,
    pub caption: Option<Caption>,
    /// The caption for older children.
    pub older: Option<Caption>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PairSpec {
    pub start: FileRef,
    pub finish: FileRef,
    /// The scene that the two belong in.
    pub scene: Option<FileRef>,
    pub heading: Option<Caption>,
    pub caption: Option<Caption>,
    /// The caption for older children.
    pub older: Option<Caption>,
}

/// A picture of someone doing something, which fills a colouring page by itself.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vignette {
    pub picture: FileRef,
    /// What is seen behind it.
    pub scene: FileRef,
    pub heading: Option<Caption>,
}

/// A thread through a book, from a page before its first maze to its certificate.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub title: Caption,
    pub opening: Caption,
    pub opening_older: Option<Caption>,
    pub ending: Option<Caption>,
    /// What the hero stands with at the end, if that is not the last step's goal as it was.
    pub finale: Option<FileRef>,
    /// These are spread evenly from the first maze to the last.
    #[serde(default, deserialize_with = "pairs")]
    pub steps: Vec<PairSpec>,
}

impl Drawing {
    /// Its characters with its words, if it has both.
    pub fn pair(&self) -> Option<PairSpec> {
        let Self { start, finish, heading, caption, older, .. } = self.clone();
        Some(PairSpec { start: start?, finish: finish?, scene: None, heading, caption, older })
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeCover {
    pub background: Option<Color>,
    pub accent: Option<Color>,
    #[serde(deserialize_with = "heroes")]
    pub heroes: Vec<HeroSpec>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroSpec {
    pub picture: FileRef,
    pub color: Option<Color>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "a caption is a text, or a text for each language: { en = \"...\", de = \"...\" }"
)]
pub enum Caption {
    Always(String),
    ByLanguage(HashMap<Language, String>),
}

impl Caption {
    pub fn text(&self, language: Language) -> Option<&str> {
        match self {
            Self::Always(text) => Some(text),
            Self::ByLanguage(texts) => texts.get(&language).map(String::as_str),
        }
    }
}

/// A list of tables, each of which may be written as only the values of `keys`.
fn short_tables<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    from: D,
    keys: &[&str],
) -> Result<Vec<T>, D::Error> {
    let read = |entry: Value| {
        let values = match entry {
            Value::Table(_) => return T::deserialize(entry).map_err(|cause| Error::custom(cause.message())),
            Value::Array(values) => values,
            one => vec![one],
        };
        if values.len() != keys.len() {
            let cause = error!("theme-entry-incomplete", "each entry here needs its {keys:and}", keys);
            return Err(cause
                .fix("write pairs like [[\"🐧\", \"🐟\"]], and other lists like [\"🎄\"]")
                .into_serde());
        }
        let table: toml::Table = keys.iter().map(|key| key.to_string()).zip(values).collect();
        T::deserialize(table).map_err(|cause| Error::custom(cause.message()))
    };
    Many::<Value>::deserialize(from)?.0.into_iter().map(read).collect()
}

fn drawings<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Drawing>, D::Error> {
    short_tables(from, &["picture"])
}

fn pairs<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<PairSpec>, D::Error> {
    short_tables(from, &["start", "finish"])
}

fn heroes<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<HeroSpec>, D::Error> {
    short_tables(from, &["picture"])
}

impl ThemeSpec {
    pub fn built_in(name: &str, format: Format) -> Result<Self> {
        let known = BUILT_IN.iter().find(|theme| theme.0 == canonical(name)).ok_or_else(|| {
            unknown("theme", name, BUILT_IN.map(|theme| theme.0).into_iter().chain(["none", "a theme file"]))
        })?;
        Self::read(&Source::new(known.0, known.1), None, format)
    }

    pub fn load(name: &str, inputs: &Inputs, format: Format) -> Result<Self> {
        if !is_path(name) {
            return Self::built_in(name, format);
        }
        let path = PathBuf::from(name.replace('\\', "/"));
        let theme = Self::read(
            &Source::new(name, &inputs.text(name)?),
            Some(path.parent().unwrap_or(Path::new(""))),
            format,
        )?;
        Ok(Self { is_authors: true, ..theme })
    }

    /// A built-in theme has no `folder`.
    fn read(source: &Source, folder: Option<&Path>, format: Format) -> Result<Self> {
        let (mut table, spans) = source.table()?;
        let mut theme: Self = source.read(table.clone())?;
        if let Some(name) = theme.from_format.keys().find(|name| name.parse::<u64>().is_err()) {
            return Err(error!(
                "not-a-format-number",
                "`{name}` is not the number of a format", "write a table such as [from_format.3]", name
            )
            .at(source.locate(spans.find("from_format"))));
        }
        if let Some(editions) = table.remove("from_format") {
            let edition =
                |number: u64| editions.get_ref().get(number.to_string())?.get_ref().as_table().cloned();
            table.extend((1..=format.number).filter_map(edition).flatten());
            theme = source.read(table)?;
        }
        let beside = |name: &FileRef| -> FileRef {
            folder.unwrap_or(Path::new("")).join(name).to_string_lossy().replace('\\', "/").into()
        };
        let (steps, finale) = theme
            .story
            .as_mut()
            .map_or((&mut [][..], None), |story| (&mut story.steps, story.finale.as_mut()));
        let scenes = theme.pairs.iter_mut().chain(steps.iter_mut()).filter_map(|pair| pair.scene.as_mut());
        scenes
            .chain(&mut theme.scenes.0)
            .chain(theme.vignettes.iter_mut().map(|vignette| &mut vignette.scene))
            .filter(|scene| is_path(scene))
            .for_each(|scene| *scene = beside(scene));
        let drawings = theme.drawings.iter_mut().flat_map(|drawing| {
            [Some(&mut drawing.picture), drawing.start.as_mut(), drawing.finish.as_mut()]
                .into_iter()
                .flatten()
        });
        let lists: [(&str, Vec<&mut FileRef>); 9] = [
            ("drawings", drawings.collect()),
            ("pairs", theme.pairs.iter_mut().flat_map(|pair| [&mut pair.start, &mut pair.finish]).collect()),
            (
                "story",
                steps.iter_mut().flat_map(|pair| [&mut pair.start, &mut pair.finish]).chain(finale).collect(),
            ),
            ("treasures", theme.treasures.0.iter_mut().collect()),
            ("hazards", theme.hazards.0.iter_mut().collect()),
            ("border", theme.border.0.iter_mut().collect()),
            ("coloring", theme.coloring.0.iter_mut().collect()),
            ("vignettes", theme.vignettes.iter_mut().map(|vignette| &mut vignette.picture).collect()),
            ("cover.heroes", theme.cover.heroes.iter_mut().map(|hero| &mut hero.picture).collect()),
        ];
        for (key, names) in lists {
            for name in names {
                // An author who names an emoji means that, even where a prop has the same name.
                let usual = library::usual_name(name);
                let prop = scenery::prop_name(name);
                *name = match if folder.is_some() { usual.or(prop) } else { prop.or(usual) } {
                    Some(usual) => usual.to_owned().into(),
                    None if is_path(name) => beside(name),
                    None => return Err(library::unknown_picture(name).at(source.locate(spans.find(key)))),
                };
            }
        }
        Ok(theme)
    }

    /// A built-in theme has its words in English only.
    pub fn words<'a>(&self, caption: Option<&'a Caption>, language: Language) -> Option<&'a str> {
        caption.filter(|_| self.is_authors || language == Language::English)?.text(language)
    }

    /// The pictures for colouring pages.
    pub fn to_color(&self) -> Vec<&str> {
        if self.coloring.0.is_empty() {
            self.pictures()
        } else {
            self.coloring.0.iter().map(|name| &**name).collect()
        }
    }

    /// Each of its characters and drawings once, those of the cover first.
    pub fn pictures(&self) -> Vec<&str> {
        let heroes = self.cover.heroes.iter().map(|hero| &hero.picture);
        let drawings = self.drawings.iter().map(|drawing| &drawing.picture);
        let pairs = self.pairs.iter().chain(self.story.iter().flat_map(|story| &story.steps));
        let at_drawings =
            self.drawings.iter().flat_map(|drawing| drawing.start.iter().chain(&drawing.finish));
        let characters = pairs.flat_map(|pair| [&pair.start, &pair.finish]).chain(at_drawings);
        let mut seen = std::collections::HashSet::new();
        heroes
            .chain(drawings)
            .chain(characters)
            .map(|name| &**name)
            .filter(|name| seen.insert(*name))
            .collect()
    }
}
