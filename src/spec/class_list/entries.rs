//! Pupils who are written in the spec itself, each as a name or as a table.

use serde::Serialize;
use toml::Value;

use super::name_parts::NameOrder;
use super::pupil::Pupil;
use super::verdict::{self, Subheadings};
use crate::diagnostic::Result;
use crate::spec::book::Language;
use crate::spec::readers::{fields, listed, required, scalar, value};
use crate::spec::table::tidy;
use crate::spec::{FileRef, measures};

/// A pupil as a spec's list of names holds one.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Entry {
    /// The whole name.
    pub name: String,
    /// Where the name itself does not show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_name: Option<String>,
    /// Their group.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// Their own difficulty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<f64>,
    /// The name that decides their mazes, if that is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed_as: Option<String>,
    /// A table is one pupil. A plain line may be a subheading, or several names.
    #[serde(skip)]
    is_table: bool,
}

value!(Entry, { "anyOf": entry_schemas() }, Entry::read);

fn entry_schemas() -> serde_json::Value {
    serde_json::json!([{ "type": "string" }, { "type": "object", "additionalProperties": false, "required": ["name"], "properties": {
        "name": { "type": "string" }, "first_name": { "type": "string" }, "group": { "type": ["string", "integer"] },
        "level": { "type": ["number", "string"] }, "listed_as": { "type": "string" } } }])
}

#[derive(Clone, Debug)]
pub enum Names {
    File(FileRef),
    Listed(Vec<Entry>),
}
value!(Names, { "anyOf": [FileRef::schema(), { "type": "array", "items": { "anyOf": entry_schemas() } }] }, names);

fn names(value: &Value) -> Result<Names> {
    match value {
        Value::Array(_) => listed(value)?.iter().map(Entry::read).collect::<Result<_>>().map(Names::Listed),
        other => FileRef::read(other).map(Names::File),
    }
}

impl Entry {
    fn read(value: &Value) -> Result<Self> {
        let Value::Table(table) = value else {
            return Ok(Self { name: tidy(&scalar(value)?), ..Self::default() });
        };
        let [name, first_name, group, level, listed_as] =
            fields(table, ["name", "first_name", "group", "level", "listed_as"])?;
        let text = |value: Option<&Value>| -> Result<Option<String>> {
            Ok(value.map(scalar).transpose()?.map(|text| tidy(&text)).filter(|text| !text.is_empty()))
        };
        Ok(Self {
            name: tidy(&required(name, "name")?),
            first_name: text(first_name)?,
            group: text(group)?,
            level: text(level)?.as_deref().map(measures::level).transpose()?,
            listed_as: text(listed_as)?,
            is_table: true,
        })
    }

    /// Entries that read back as these pupils, with the same mazes, and say no more than they must.
    pub(super) fn of(pupils: &[Pupil], language: Language) -> Vec<Self> {
        let order =
            NameOrder::of(None, &pupils.iter().map(|pupil| pupil.name.clone()).collect::<Vec<_>>(), language);
        let entry = |pupil: &Pupil| {
            // Editing the list may change the order that it seems to have.
            let is_plain = [order, NameOrder::default()]
                .iter()
                .all(|&order| Pupil::named(pupil.name.clone(), order).first_name == pupil.first_name);
            Self {
                name: pupil.name.clone(),
                first_name: (!is_plain).then(|| pupil.first_name.clone()),
                group: pupil.group.clone(),
                level: pupil.level,
                listed_as: (pupil.identity != pupil.name).then(|| pupil.identity.clone()),
                is_table: true,
            }
        };
        pupils.iter().map(entry).collect()
    }
}

/// Plain lines are all pupils, but for subheadings where the spec uses `groups`.
pub fn pupils(entries: &[Entry], groups: Option<&[&str]>, language: Language) -> Vec<Pupil> {
    let names: Vec<String> = entries.iter().map(|entry| entry.name.clone()).collect();
    let order = NameOrder::of(None, &names, language);
    let lines = entries.iter().filter(|entry| !entry.is_table).map(|entry| entry.name.as_str());
    let mut subheadings = groups.map(|groups| Subheadings::new(groups, lines));
    let (mut pupils, mut group) = (Vec::new(), None);
    for entry in entries {
        if entry.is_table {
            let mut pupil = Pupil::named(entry.name.clone(), order);
            pupil.identity = entry.listed_as.clone().unwrap_or(pupil.identity);
            entry.first_name.iter().for_each(|first| pupil.call(first));
            pupils.push(Pupil { group: entry.group.clone().or(group.clone()), level: entry.level, ..pupil });
        } else if subheadings.as_mut().is_some_and(|subheadings| subheadings.opens(&entry.name)) {
            group = Some(entry.name.trim_end_matches(':').to_owned());
        } else {
            let names = verdict::several_names(&entry.name).unwrap_or(vec![&entry.name]);
            pupils.extend(
                names
                    .into_iter()
                    .map(|name| Pupil { group: group.clone(), ..Pupil::named(name.into(), order) }),
            );
        }
    }
    pupils
}
