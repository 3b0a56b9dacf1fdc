//! Changing a list, whether it is written in `[brackets]` or as `[[headings]]`.

use serde_json::Value as Json;
use toml_edit::{Array, ArrayOfTables, Item, Table};

use super::comments::spaces;
use super::json::{from_item, to_table, to_value};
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

/// The place just past the last entry adds one.
pub fn replace(list: &mut Item, place: &str, value: &Json) -> Result<()> {
    let mut entry = entry_for(list, value)?;
    rearrange(list, |entries| {
        let place = place_among(place, entries.len() + 1)?;
        if place < entries.len() {
            inherit_comments(&mut entry, &entries.remove(place));
        }
        entries.insert(place, entry);
        Ok(())
    })
}

pub fn remove(list: &mut Item, place: &str) -> Result<()> {
    rearrange(list, |entries| {
        entries.remove(place_among(place, entries.len())?);
        Ok(())
    })
}

/// Gives new entries to a list that has one on each line. Those that stay keep their comments. False for any other.
pub fn merge(old: &mut Item, value: &Json) -> Result<bool> {
    let (Some(list), Some(wanted)) = (old.as_array_mut(), value.as_array()) else { return Ok(false) };
    let Some(mut rows) = rows_of(list) else { return Ok(false) };
    // An entry stays if it is still wanted, or else if the one that takes its place is a correction of it.
    let mut claim = |index: usize, is_exact: bool| {
        let is_same = |row: &Option<Row>| row.as_ref().is_some_and(|row| row.json == wanted[index]);
        let place = if is_exact { rows.entries.iter().position(is_same)? } else { index };
        let is_correction = rows.entries.len() == wanted.len();
        rows.entries.get_mut(place).filter(|_| is_exact || is_correction)?.take()
    };
    let exact: Vec<Option<Row>> = (0..wanted.len()).map(|index| claim(index, true)).collect();
    let claimed: Vec<Option<Row>> =
        exact.into_iter().enumerate().map(|(index, row)| row.or_else(|| claim(index, false))).collect();

    list.clear();
    let mut remark = rows.opening;
    for (json, row) in wanted.iter().zip(claimed) {
        let above = row.as_ref().map_or(rows.indent.as_str(), |row| &row.above);
        list.push_formatted(to_value(json)?.decorated(format!("{remark}\n{above}"), ""));
        remark = row.map(|row| row.remark).unwrap_or_default();
    }
    list.set_trailing_comma(true);
    list.set_trailing(format!("{remark}\n{}", rows.closing));
    Ok(true)
}

/// An entry of a list, with the lines above it and the rest of its own.
struct Row {
    json: Json,
    above: String,
    remark: String,
}

/// A list with an entry on each line, and what follows its `[` and precedes its `]`.
struct Rows {
    opening: String,
    entries: Vec<Option<Row>>,
    closing: String,
    indent: String,
}

/// toml_edit ties the comment at the end of an entry's line to the next entry.
fn rows_of(list: &Array) -> Option<Rows> {
    let parted = |gap: &str| gap.split_once('\n').map(|(end, start)| (end.to_owned(), start.to_owned()));
    let (opening, mut above) = parted(spaces(list.get(0)?.decor().prefix()))?;
    let indent = above.rsplit('\n').next()?.to_owned();
    let mut entries = Vec::new();
    for (index, entry) in list.iter().enumerate() {
        let next = list.get(index + 1).map_or(Some(list.trailing()), |next| next.decor().prefix());
        let (remark, below) = parted(&[spaces(entry.decor().suffix()), spaces(next)].concat())?;
        entries.push(Some(Row { json: from_item(&entry.clone().into()), above, remark }));
        above = below;
    }
    Some(Rows { opening, entries, closing: above, indent })
}

fn place_among(place: &str, count: usize) -> Result<usize> {
    place
        .parse()
        .ok()
        .filter(|&place| place < count)
        .ok_or_else(|| misfit(error!("edit-beyond-list", "the list has no such place")))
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
        return Err(misfit(error!("edit-outside-list", "it is not in a list")));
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
