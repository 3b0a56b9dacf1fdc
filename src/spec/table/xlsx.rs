//! The sheets of an .xlsx file.

use std::collections::HashMap;

use super::number_format::Formats;
use super::raised::{self, Height};
use super::sheet::{MOST_SHEETS, Place, Sheet, check_extent};
use super::workbook::{Parts, unreadable};
use super::xml::{self, XmlEvent};
use crate::diagnostic::Result;
use crate::spec::book::Language;

/// What the cells of every sheet refer to by number.
struct Shared {
    strings: Vec<String>,
    /// The code of each style's number format.
    styles: Vec<String>,
    formats: Formats,
}

/// A link from one part to another.
struct Link {
    id: String,
    kind: String,
    path: String,
}

pub fn read(parts: &mut Parts, language: Language) -> Result<Vec<Sheet>> {
    let path_of = |links: &[Link], kind: &str, usual: &str| {
        links.iter().find(|link| link.kind.ends_with(kind)).map_or(usual.to_owned(), |link| link.path.clone())
    };
    let path = path_of(&links_of(parts, "")?, "/officeDocument", "xl/workbook.xml");
    let (workbook, links) = (parts.text(&path)?, links_of(parts, &path)?);
    let counts_from_1904 =
        xml::each(&workbook, "workbookPr", |book| Some(book.is_on("date1904")))?.contains(&true);
    let formats = Formats::new(language, counts_from_1904);
    let shared = Shared {
        strings: strings(&parts.text(&path_of(&links, "/sharedStrings", "xl/sharedStrings.xml"))?)?,
        styles: styles(&parts.text(&path_of(&links, "/styles", "xl/styles.xml"))?, &formats)?,
        formats,
    };
    let active = xml::each(&workbook, "workbookView", |view| view.number("activeTab"))?.first().copied();
    let listed = xml::each(&workbook, "sheet", |sheet| {
        let is_shown = sheet.get("state").is_none_or(|state| state == "visible");
        Some((sheet.get("name").unwrap_or_default(), sheet.get("id").filter(|_| is_shown)))
    })?;
    let mut sheets = Vec::new();
    for (index, (name, id)) in listed.into_iter().enumerate().take(MOST_SHEETS) {
        let Some(link) = links.iter().find(|link| Some(&link.id) == id.as_ref()) else { continue };
        let mut sheet = Sheet::named(name);
        sheet.is_active = index == active.unwrap_or(0);
        fill(&mut sheet, &parts.text(&link.path)?, &shared)?;
        sheets.push(sheet);
        check_extent(&sheets)?;
    }
    Ok(sheets)
}

fn links_of(parts: &mut Parts, path: &str) -> Result<Vec<Link>> {
    let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    xml::each(&parts.text(&format!("{folder}_rels/{name}.rels"))?, "Relationship", |link| {
        let target = link.get("Target")?;
        let path = target.strip_prefix('/').map_or(format!("{folder}{target}"), str::to_owned);
        Some(Link { id: link.get("Id")?, kind: link.get("Type").unwrap_or_default(), path })
    })
}

/// A text that is being put together from its runs.
#[derive(Default)]
struct Runs {
    text: String,
    /// The run that is open.
    run: Option<String>,
    height: Height,
    /// A guide to the pronunciation is no part of the text.
    is_in_guide: bool,
}

impl Runs {
    fn take(&mut self, step: &XmlEvent) {
        match step {
            XmlEvent::Open("rPh", _) => self.is_in_guide = true,
            XmlEvent::Close("rPh") => self.is_in_guide = false,
            XmlEvent::Open("vertAlign", attributes) => {
                self.height = match attributes.get("val").as_deref() {
                    Some("superscript") => Height::Raised,
                    Some("subscript") => Height::Lowered,
                    _ => Height::OnLine,
                }
            }
            XmlEvent::Open("t", _) if !self.is_in_guide => self.run = Some(String::new()),
            XmlEvent::Text(text) => self.run.iter_mut().for_each(|run| run.push_str(text)),
            XmlEvent::Close("t") => {
                let run = unescaped(&self.run.take().unwrap_or_default());
                self.text += &raised::written(&run, std::mem::take(&mut self.height));
            }
            _ => {}
        }
    }
}

/// Excel writes a control character, such as that of a line break, as `_x000D_`.
fn unescaped(text: &str) -> String {
    let mut pieces = text.split("_x00");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code = piece.get(..3).and_then(|code| u8::from_str_radix(code.strip_suffix('_')?, 16).ok());
        plain += &match code.map(char::from) {
            Some(letter) => format!("{}{}", if letter.is_control() { ' ' } else { letter }, &piece[3..]),
            None => format!("_x00{piece}"),
        };
    }
    plain
}

fn strings(part: &str) -> Result<Vec<String>> {
    let (mut strings, mut runs) = (Vec::new(), Runs::default());
    xml::walk(part, |step| {
        match step {
            XmlEvent::Close("si") => strings.push(std::mem::take(&mut runs).text),
            step => runs.take(&step),
        }
        Ok(())
    })?;
    Ok(strings)
}

fn styles(part: &str, formats: &Formats) -> Result<Vec<String>> {
    let (mut codes, mut styles, mut is_among_styles) = (HashMap::new(), Vec::new(), false);
    xml::walk(part, |step| {
        match step {
            XmlEvent::Open("numFmt", format) => {
                codes.extend(
                    format
                        .number("numFmtId")
                        .zip(format.get("formatCode").filter(|code| Formats::is_usable(code))),
                );
            }
            XmlEvent::Open("cellXfs", _) => is_among_styles = true,
            XmlEvent::Close("cellXfs") => is_among_styles = false,
            XmlEvent::Open("xf", style) if is_among_styles => {
                let id = style.number("numFmtId").unwrap_or(0);
                styles.push(codes.get(&id).cloned().unwrap_or_else(|| formats.built_in(id)));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}

/// "B2" as a place.
fn place_of(name: &str) -> Option<Place> {
    let (letters, digits) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
    let column = letters.chars().try_fold(0_usize, |column, letter| {
        column.checked_mul(26)?.checked_add(letter.to_digit(36)?.checked_sub(9)? as usize)
    })?;
    Some((digits.parse::<usize>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

#[derive(Default)]
struct Cell {
    place: Place,
    kind: String,
    style: usize,
    has_formula: bool,
    is_in_value: bool,
    value: String,
    runs: Runs,
}

impl Cell {
    fn put_in(self, sheet: &mut Sheet, shared: &Shared) -> Result<()> {
        let value = self.value.trim();
        let text = match (self.kind.as_str(), value.parse::<f64>()) {
            ("e", _) => return sheet.put_failure(self.place, value),
            ("str", _) => unescaped(value),
            ("inlineStr", _) if value.is_empty() => self.runs.text,
            _ if value.is_empty() && self.has_formula => return sheet.put_failure(self.place, ""),
            ("s", _) if !value.is_empty() => {
                let text = value.parse().ok().and_then(|index: usize| shared.strings.get(index));
                return sheet.put(self.place, text.ok_or_else(|| unreadable(()))?);
            }
            ("b", Ok(flag)) => (flag != 0.0).to_string(),
            ("" | "n", Ok(number)) if number.is_finite() => {
                shared.formats.shown(number, shared.styles.get(self.style).map_or("", String::as_str))
            }
            _ => value.to_owned(),
        };
        sheet.put(self.place, &text)
    }
}

fn fill(sheet: &mut Sheet, part: &str, shared: &Shared) -> Result<()> {
    // Rows and cells need not say where they are.
    let (mut row, mut next_row, mut next_column) = (0, 0, 0);
    let mut open: Option<Cell> = None;
    xml::walk(part, |step| {
        match (step, &mut open) {
            (XmlEvent::Open("row", attributes), None) => {
                row = attributes.number("r").map_or(next_row, |number| number.saturating_sub(1));
                (next_row, next_column) = (row.saturating_add(1), 0);
                if attributes.is_on("hidden") {
                    sheet.hide_row(row);
                }
            }
            (XmlEvent::Open("c", attributes), None) => {
                let place =
                    attributes.get("r").and_then(|name| place_of(&name)).unwrap_or((row, next_column));
                next_column = place.1.saturating_add(1);
                let (kind, style) =
                    (attributes.get("t").unwrap_or_default(), attributes.number("s").unwrap_or(0));
                open = Some(Cell { place, kind, style, ..Cell::default() });
            }
            (XmlEvent::Open("mergeCell", attributes), None) => {
                let range = attributes.get("ref").unwrap_or_default();
                let corners =
                    range.split_once(':').and_then(|(first, last)| place_of(first).zip(place_of(last)));
                if let Some((first, last)) = corners {
                    sheet.merge(first, last.0.saturating_sub(first.0) + 1);
                }
            }
            (XmlEvent::Close("c"), _) => {
                return open.take().map_or(Ok(()), |cell| cell.put_in(sheet, shared));
            }
            (XmlEvent::Open("f", _), Some(cell)) => cell.has_formula = true,
            (XmlEvent::Open("v", _), Some(cell)) => cell.is_in_value = true,
            (XmlEvent::Close("v"), Some(cell)) => cell.is_in_value = false,
            (XmlEvent::Text(text), Some(cell)) if cell.is_in_value => cell.value += text,
            (step, Some(cell)) => cell.runs.take(&step),
            _ => {}
        }
        Ok(())
    })
}
