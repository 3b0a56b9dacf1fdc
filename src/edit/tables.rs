//! Finding, setting and removing keys, however their tables were written.

use serde_json::Value as Json;
use toml_edit::{ArrayOfTables, Document, InlineTable, Item, Table, TableLike};

use super::json::{standard_key, to_table, to_value};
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
        item = next.ok_or_else(|| misfit("the spec has nothing there to hold it"))?;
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
        return Err(misfit("there is no such list"));
    }
    let is_list_of_tables =
        value.as_array().is_some_and(|list| !list.is_empty() && list.iter().all(Json::is_object));
    let mut new: Item = if outer.is_empty() && value.is_object() {
        to_table(value)?.into()
    } else if has_heading && is_list_of_tables && matches!(*name, "section" | "page") {
        value.as_array().into_iter().flatten().map(to_table).collect::<Result<ArrayOfTables>>()?.into()
    } else {
        to_value(value)?.into()
    };
    let key = spelling(table, name).unwrap_or_else(|| (*name).to_owned());
    if let Some(old) = table.get_mut(&key)
        && inherit_comments(&mut new, old)
    {
        *old = new;
        return Ok(());
    }
    table.remove(&key);
    table.insert(&key, new);
    // The spaces around what was the last key would now be in the wrong place.
    if !has_heading {
        table.fmt();
    }
    Ok(())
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

/// The text without a key. One that is absent already is no fault.
pub fn remove(document: Document<String>, path: &[&str]) -> Result<String> {
    let text = document.raw();
    let (Some((name, outer)), Some(item)) = (path.split_last(), find(document.as_item(), path)) else {
        return Ok(text.to_owned());
    };
    // toml_edit would take the comments above a key with it, and they are often about something else.
    let has_own_line = item.is_value() && find(document.as_item(), outer).is_some_and(Item::is_table);
    if let Some(span) = item.span().filter(|_| has_own_line) {
        let start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        let rest = text[span.end..].split_once('\n').map_or("", |(_, rest)| rest);
        return Ok(format!("{}{rest}", &text[..start]));
    }
    let mut document = document.into_mut();
    let parent = reach(document.as_item_mut(), outer)?;
    let is_inline = parent.is_inline_table();
    if let Some(table) = parent.as_table_like_mut() {
        table.remove(&spelling(table, name).unwrap_or_default());
        if is_inline {
            table.fmt();
        }
    } else {
        lists::remove(parent, name)?;
    }
    Ok(document.to_string())
}
