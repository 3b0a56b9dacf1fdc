//! Finding, setting and removing keys, however their tables were written.

use serde_json::Value as Json;
use toml_edit::{ArrayOfTables, InlineTable, Item, Table, TableLike};

use super::json::{from_item, standard_key, to_table, to_value};
use super::{lists, misfit};
use crate::diagnostic::Result;

/// The key as the author spelled it.
fn spelling(table: &dyn TableLike, name: &str) -> Option<String> {
    let wanted = standard_key(name);
    table.iter().map(|(key, _)| key).find(|key| standard_key(key) == wanted).map(str::to_owned)
}

fn child<'a>(parent: &'a Item, name: &str) -> Option<&'a Item> {
    match parent.as_table_like() {
        Some(table) => table.get(&spelling(table, name)?),
        None => parent.get(name.parse::<usize>().ok()?),
    }
}

pub fn find<'a>(root: &'a Item, path: &[&str]) -> Option<&'a Item> {
    path.iter().try_fold(root, |item, name| child(item, name))
}

/// The item at a path. Any tables that are missing on the way are made.
pub fn reach<'a>(root: &'a mut Item, path: &[&str]) -> Result<&'a mut Item> {
    let mut item = root;
    for (depth, name) in path.iter().enumerate() {
        let key = item.as_table_like().map(|table| spelling(table, name));
        let next = match (key, name.parse::<usize>()) {
            (Some(Some(key)), _) => item.get_mut(key),
            (Some(None), Err(_)) => {
                item.as_table_like_mut().map(|table| table.entry(name).or_insert(new_table(depth)))
            }
            (None, Ok(place)) => item.get_mut(place),
            _ => None,
        };
        item = next.ok_or_else(|| {
            misfit(error!("edit-without-holder", "<the spec|the book's text> has nothing there to hold it"))
        })?;
    }
    Ok(item)
}

/// Only the tables at the top have headings.
fn new_table(depth: usize) -> Item {
    if depth > 0 {
        return InlineTable::new().into();
    }
    Table::new().into()
}

pub fn set(root: &mut Item, path: &[&str], value: &Json) -> Result<()> {
    let Some((name, outer)) = path.split_last() else { return Ok(()) };
    let parent = reach(root, outer)?;
    let has_heading = parent.is_table();
    let Some(table) = parent.as_table_like_mut() else {
        return lists::replace(parent, name, value);
    };
    if name.parse::<usize>().is_ok() {
        return Err(misfit(error!("edit-of-missing-list", "there is no such list")));
    }
    let is_list_of_tables =
        value.as_array().is_some_and(|list| !list.is_empty() && list.iter().all(Json::is_object));
    let new: Item = if outer.is_empty() && value.is_object() {
        to_table(value)?.into()
    } else if has_heading && is_list_of_tables && matches!(*name, "section" | "page") {
        value.as_array().into_iter().flatten().map(to_table).collect::<Result<ArrayOfTables>>()?.into()
    } else {
        to_value(value)?.into()
    };
    // The spaces around what was the last key would now be in the wrong place.
    if put(table, name, value, new)? && !has_heading {
        table.fmt();
    }
    Ok(())
}

/// Gives a key a value, and changes no more of an old one than differs. True if the key is now the table's last.
fn put(table: &mut dyn TableLike, name: &str, value: &Json, mut new: Item) -> Result<bool> {
    let key = spelling(table, name).unwrap_or_else(|| name.to_owned());
    if let Some(old) = table.get_mut(&key) {
        if from_item(old) == *value || merge(old, value)? || lists::merge(old, value)? {
            return Ok(false);
        }
        if inherit_comments(&mut new, old) {
            *old = new;
            return Ok(false);
        }
    }
    table.remove(&key);
    table.insert(&key, new);
    Ok(true)
}

/// Changes a table key by key. False unless both are tables, with a key in common.
fn merge(old: &mut Item, value: &Json) -> Result<bool> {
    let is_inline = old.is_inline_table();
    let (Some(table), Some(entries)) = (old.as_table_like_mut(), value.as_object()) else { return Ok(false) };
    let given = || entries.iter().filter(|(_, json)| !json.is_null());
    let kept: Vec<String> = given().filter_map(|(name, _)| spelling(table, name)).collect();
    if kept.is_empty() {
        return Ok(false);
    }
    let gone: Vec<String> =
        table.iter().map(|(key, _)| key.to_owned()).filter(|key| !kept.contains(key)).collect();
    let mut has_other_keys = !gone.is_empty();
    for key in gone {
        table.remove(&key);
    }
    for (name, json) in given() {
        has_other_keys |= put(table, name, json, to_value(json)?.into())?;
    }
    if is_inline && has_other_keys {
        table.fmt();
    }
    Ok(true)
}

/// False if the two are written so differently that one cannot stand in the other's place.
pub fn inherit_comments(new: &mut Item, old: &Item) -> bool {
    match (new, old) {
        (Item::Value(new), Item::Value(old)) => *new.decor_mut() = old.decor().clone(),
        (Item::Table(new), Item::Table(old)) => {
            *new.decor_mut() = old.decor().clone();
            new.set_position(old.position());
        }
        _ => return false,
    }
    true
}

/// Removes what stands within `{ braces }` or `[brackets]`.
pub fn remove_inline(root: &mut Item, path: &[&str]) -> Result<()> {
    let Some((name, outer)) = path.split_last() else { return Ok(()) };
    let parent = reach(root, outer)?;
    let Some(table) = parent.as_table_like_mut() else { return lists::remove(parent, name) };
    table.remove(&spelling(table, name).unwrap_or_default());
    table.fmt();
    Ok(())
}
