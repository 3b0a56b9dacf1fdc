//! Changing a list, whether it is written in `[brackets]` or as `[[headings]]`.

use serde_json::Value as Json;
use toml_edit::{ArrayOfTables, Item, Table};

use super::json::{to_table, to_value};
use super::misfit;
use super::tables::{find, inherit_comments, reach, set};
use crate::diagnostic::Result;

pub fn insert(root: &mut Item, path: &[&str], value: &Json) -> Result<()> {
    let Some((place, outer)) = path.split_last() else { return Ok(()) };
    let is_empty = |list: &Item| list.as_array().is_some_and(|list| list.is_empty());
    if find(root, outer).is_none_or(is_empty) {
        place_among(place, 1)?;
        return set(root, outer, &Json::Array(vec![value.clone()]));
    }
    let list = reach(root, outer)?;
    let entry = entry_for(list, value)?;
    rearrange(list, |entries| {
        entries.insert(place_among(place, entries.len() + 1)?, entry);
        Ok(())
    })
}

pub fn copy(root: &mut Item, path: &[&str]) -> Result<()> {
    let Some((place, outer)) = path.split_last() else { return Ok(()) };
    rearrange(reach(root, outer)?, |entries| {
        let place = place_among(place, entries.len())?;
        entries.insert(place + 1, entries[place].clone());
        Ok(())
    })
}

pub fn move_to(root: &mut Item, path: &[&str], to: usize) -> Result<()> {
    let Some((place, outer)) = path.split_last() else { return Ok(()) };
    rearrange(reach(root, outer)?, |entries| {
        let entry = entries.remove(place_among(place, entries.len())?);
        entries.insert(to.min(entries.len()), entry);
        Ok(())
    })
}

pub fn replace(list: &mut Item, place: &str, value: &Json) -> Result<()> {
    let mut entry = entry_for(list, value)?;
    rearrange(list, |entries| {
        let place = place_among(place, entries.len())?;
        inherit_comments(&mut entry, &entries[place]);
        entries[place] = entry;
        Ok(())
    })
}

pub fn remove(list: &mut Item, place: &str) -> Result<()> {
    rearrange(list, |entries| {
        entries.remove(place_among(place, entries.len())?);
        Ok(())
    })
}

fn place_among(place: &str, count: usize) -> Result<usize> {
    place.parse().ok().filter(|&place| place < count).ok_or_else(|| misfit("the list has no such place"))
}

fn entry_for(list: &Item, value: &Json) -> Result<Item> {
    Ok(if list.is_array_of_tables() { to_table(value)?.into() } else { to_value(value)?.into() })
}

/// Lets `change` work on the entries of either kind of list.
fn rearrange(list: &mut Item, change: impl FnOnce(&mut Vec<Item>) -> Result<()>) -> Result<()> {
    if let Some(tables) = list.as_array_of_tables_mut() {
        let position = tables.iter().find_map(Table::position);
        let mut entries: Vec<Item> = tables.iter().cloned().map(Item::Table).collect();
        change(&mut entries)?;
        *tables = entries.into_iter().filter_map(|entry| entry.into_table().ok()).collect::<ArrayOfTables>();
        tables.iter_mut().for_each(|table| set_positions(table, position));
    } else if let Some(values) = list.as_array_mut() {
        let spans_lines = values.iter().any(|value| value.to_string().contains('\n'));
        let mut entries: Vec<Item> = values.iter().cloned().map(Item::Value).collect();
        change(&mut entries)?;
        values.clear();
        entries
            .into_iter()
            .filter_map(|entry| entry.into_value().ok())
            .for_each(|value| values.push_formatted(value));
        if !spans_lines {
            values.fmt();
        }
    } else {
        return Err(misfit("it is not in a list"));
    }
    Ok(())
}

/// toml_edit writes headings by their old positions in the file, and in the list's order only where those are equal.
fn set_positions(table: &mut Table, position: Option<isize>) {
    table.set_position(position);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => set_positions(inner, position),
            Item::ArrayOfTables(list) => list.iter_mut().for_each(|inner| set_positions(inner, position)),
            _ => {}
        }
    }
}
