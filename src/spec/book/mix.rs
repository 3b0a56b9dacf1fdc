//! The value of `mix`: kinds of maze that take turns within one section. Formats freeze how their keys are laid over it.

use serde::Deserialize;
use serde::de::Error;
use toml::Value;

use super::SectionSpec;
use crate::basics::choice::canonical;
use crate::diagnostic::Result;
use crate::spec::readers::{Many, listed, value};

#[derive(Clone, Debug)]
pub enum Mix {
    /// A varied choice that suits the age and the level.
    Auto,
    Entries(Vec<MixEntry>),
}

/// Some of a section's keys.
#[derive(Clone, Debug)]
pub struct MixEntry {
    pub keys: SectionSpec,
    /// The names of those that it has.
    pub written: Vec<String>,
}

/// Declares the keys that may differ from maze to maze: those that take a list, and then the others.
macro_rules! maze_keys {
    ($($list:ident)+; $($single:ident)+) => {
        const MAZE_KEYS: &[&str] = &[$(stringify!($list),)+ $(stringify!($single),)+];

        impl SectionSpec {
            /// The names of those that it has.
            pub fn maze_keys(&self) -> Vec<&'static str> {
                let has = [$(!self.$list.0.is_empty(),)+ $(self.$single.is_some(),)+];
                MAZE_KEYS.iter().zip(has).filter_map(|(&key, has)| has.then_some(key)).collect()
            }

            /// With the keys of an entry in place of its own. The entry has one turn in each `round` of mazes.
            pub fn under(&self, entry: &MixEntry, round: usize) -> Self {
                let (own, mut keys) = (&entry.keys, self.clone());
                $(if !own.$list.0.is_empty() {
                    keys.$list = stretched(&own.$list, round, self.count.0);
                })+
                $(keys.$single = own.$single.or(self.$single);)+
                keys
            }
        }
    };
}

maze_keys!(
    algorithm grain kind grid mask drawing scene portrait rule picture doors trail quiz style door_pictures caption heading border;
    size corridor decoys weave outline invert walls spread
);

/// Lists are cycled through by the maze's place in its section. So that an entry's list moves on only with each of its
/// turns, every value is repeated for a whole round.
fn stretched<T: Clone>(list: &Many<T>, round: usize, count: u64) -> Many<T> {
    let whole = list.0.len() * round;
    // What is cut off here would never be asked for. Anything more is kept, to be warned of.
    let length = if whole - round < count as usize { whole.min(count as usize) } else { whole };
    if list.0.len() == 1 {
        return list.clone();
    }
    Many((0..length).map(|place| list.0[place / round].clone()).collect())
}

value!(
    Mix,
    { "anyOf": [{ "const": "auto" }, { "type": "object", "propertyNames": { "enum": MAZE_KEYS } },
        { "type": "array", "items": { "type": "object", "propertyNames": { "enum": MAZE_KEYS } } }] },
    |value| match value {
        Value::String(text) if canonical(text) == "auto" => Ok(Mix::Auto),
        _ if listed(value)?.len() > MOST_ENTRIES => {
            Err(error!("mix-too-long", "the mix is over the limit of {most} kinds", "shorten it", most = MOST_ENTRIES))
        }
        _ => listed(value)?.iter().map(MixEntry::read).collect::<Result<_>>().map(Mix::Entries),
    }
);

const MOST_ENTRIES: usize = 100;

impl Mix {
    pub fn entries(&self) -> &[MixEntry] {
        match self {
            Self::Auto => &[],
            Self::Entries(entries) => entries,
        }
    }
}

impl MixEntry {
    fn read(value: &Value) -> Result<Self> {
        let mut table = value.as_table().cloned().ok_or_else(|| {
            error!(
                "not-a-mix",
                "a mix is \"auto\", or a list of tables",
                "write mix = \"auto\", or mix = [{{ weave = true }}, {{ rule = \"keys\" }}, {{}}]"
            )
        })?;
        let written: Vec<String> = table.keys().cloned().collect();
        table.insert("count".into(), 1.into());
        let keys = SectionSpec::deserialize(table)
            .map_err(|cause| crate::spec::value_hints::explain(cause.message(), "", ""))?;
        match written.iter().find(|key| !MAZE_KEYS.contains(&key.as_str())) {
            Some(key) => Err(error!(
                "section-key-in-mix",
                "`{key:key}` holds for a whole section, so it cannot be part of a mix",
                "move it out of the mix, or make a section for each value",
                key
            )),
            None => Ok(Self { keys, written }),
        }
    }
}

impl<'de> Deserialize<'de> for MixEntry {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::read(&Value::deserialize(from)?).map_err(|cause| Error::custom(cause.to_string()))
    }
}

impl SectionSpec {
    /// Itself and each entry of its mix, with the name of the table below the section's own.
    pub fn with_entries(&self) -> impl Iterator<Item = (String, &Self)> {
        let entries = self.mix.iter().flat_map(Mix::entries).enumerate();
        std::iter::once((String::new(), self))
            .chain(entries.map(|(index, entry)| (format!(".mix.{index}"), &entry.keys)))
    }
}
