//! `extends`: a spec laid over the specs that it inherits from.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use schemars::Schema;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::book::BookSpec;
use super::file_ref::move_paths;
use super::measures::PAPER_SIZES;
use super::source::{Source, Spans};
use super::{Inputs, key_alone};
use crate::basics::choice::canonical;
use crate::diagnostic::{Diagnostic, Result};

const MOST_BASES: usize = 8;
const WITHOUT: &str = "without";

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| schemars::schema_for!(BookSpec));

/// The specs that one extends, the nearest first.
#[derive(Default)]
pub struct Bases {
    pub sources: Vec<Source>,
    /// The folder of each, from that of the spec.
    folders: Vec<PathBuf>,
}

impl Bases {
    pub fn load(spec: &Source, table: &DeTable, inputs: &Inputs) -> Result<Self> {
        let (mut bases, mut next) = (Self::default(), named_base(table));
        while let Some(name) = next {
            let heir = bases.sources.last().unwrap_or(spec);
            let blame = |cause: Diagnostic| cause.at(heir.locate(Some(name.span()))).at(key_alone("extends"));
            if bases.sources.len() == MOST_BASES {
                let cause = error!(
                    "extends-in-a-ring",
                    "these specs extend each other in a ring, or more than 8 deep",
                    "<remove `extends`> from the first of them"
                );
                return Err(blame(cause));
            }
            let path = bases
                .folders
                .last()
                .map_or(Path::new(""), PathBuf::as_path)
                .join(name.get_ref().replace('\\', "/"));
            let base = heir.base(&path.to_string_lossy(), &inputs.text(&path).map_err(blame)?);
            next = named_base(&base.table()?.0);
            bases.sources.push(base);
            bases.folders.push(path.parent().unwrap_or(Path::new("")).to_owned());
        }
        Ok(bases)
    }

    /// A spec's table with all that it inherits.
    pub fn fill_in<'a>(&'a self, mut table: DeTable<'a>, spans: &mut Spans) -> Result<DeTable<'a>> {
        let (mut first_size, mut refused) = (None, refused_keys(&table));
        for (source, folder) in self.sources.iter().zip(&self.folders) {
            let (base, base_spans) = source.table()?;
            first_size = Some(page_of(&base).and_then(|page| page.get("size")).cloned());
            let refused_by_base = refused_keys(&base);
            for (key, mut value) in base {
                if key.get_ref() == WITHOUT || refused.iter().any(|own| own == key.get_ref()) {
                    continue;
                }
                if let DeValue::Table(inner) = value.get_mut() {
                    let is_kept = |name: &str| !refused.contains(&format!("{}.{name}", key.get_ref()));
                    *inner = std::mem::take(inner)
                        .into_iter()
                        .filter(|(name, _)| is_kept(name.get_ref()))
                        .collect();
                }
                // A path in a base starts from the base's own folder.
                move_paths(&SCHEMA, key.get_ref(), value.get_mut(), folder);
                match (table.get_mut(key.get_ref().as_ref()).map(Spanned::get_mut), value.get_ref()) {
                    (Some(DeValue::Table(own)), DeValue::Table(inherited)) => {
                        for (inner, value) in inherited {
                            if !own.contains_key(inner) {
                                spans.inherit(&base_spans, &format!("{}.{}", key.get_ref(), inner.get_ref()));
                                own.insert(inner.clone(), value.clone());
                            }
                        }
                    }
                    (Some(_), _) => {}
                    (None, _) => {
                        spans.inherit(&base_spans, key.get_ref());
                        refused
                            .iter()
                            .filter(|own| own.starts_with(&format!("{}.", key.get_ref())))
                            .for_each(|own| spans.forget(own));
                        table.insert(key, value);
                    }
                }
            }
            refused.extend(refused_by_base);
        }
        // Every edition holds the mazes that were chosen for the first one's page.
        if let Some(size) = first_size
            && let Some(DeValue::Table(page)) = table.get_mut("page").map(Spanned::get_mut)
            && !page.contains_key("sized_for")
            && !refused.iter().any(|own| own == "page.sized_for")
        {
            let usual = Spanned::new(0..0, DeValue::String(PAPER_SIZES[0].0.into()));
            page.insert(Spanned::new(0..0, "sized_for".into()), size.unwrap_or(usual));
        }
        Ok(table)
    }
}

fn named_base(table: &DeTable) -> Option<Spanned<String>> {
    let value = table.get("extends")?;
    Some(Spanned::new(value.span(), value.get_ref().as_str()?.to_owned()))
}

/// The keys that a spec does not take from its bases, in their standard spelling.
fn refused_keys(table: &DeTable) -> Vec<String> {
    let Some(value) = table.get(WITHOUT) else { return Vec::new() };
    let names = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
    names
        .iter()
        .filter_map(|name| name.get_ref().as_str())
        .map(|name| canonical(name).replace('-', "_"))
        .collect()
}

fn page_of<'t, 'a>(table: &'t DeTable<'a>) -> Option<&'t DeTable<'a>> {
    table.get("page")?.get_ref().as_table()
}
