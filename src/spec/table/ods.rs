//! The sheets of an .ods file, in which each cell holds the text that it shows.

use std::collections::{HashMap, HashSet};

use super::number_format::plain;
use super::raised::{self, Height};
use super::sheet::{MOST_SHEETS, Sheet, check_extent};
use super::xml::{self, Attributes, XmlEvent};
use crate::diagnostic::Result;

#[derive(Default)]
struct Cell {
    /// One element can stand for many cells that are alike.
    repeats: usize,
    rows_covered: usize,
    has_formula: bool,
    is_error: bool,
    /// The value itself, for a program that saves no text with it.
    value: Option<String>,
    /// `None` until it has a paragraph.
    text: Option<String>,
    /// Those of the paragraph and the spans that are open.
    heights: Vec<Height>,
}

impl Cell {
    fn new(attributes: &Attributes) -> Self {
        let number = attributes.get("value").and_then(|value| value.parse().ok()).map(plain);
        let other =
            || ["string-value", "date-value", "boolean-value"].iter().find_map(|name| attributes.get(name));
        Self {
            repeats: attributes.number("number-columns-repeated").unwrap_or(1).max(1),
            rows_covered: attributes.number("number-rows-spanned").unwrap_or(1),
            has_formula: attributes.get("formula").is_some(),
            is_error: attributes.get("value-type").as_deref() == Some("error"),
            value: number.or_else(other),
            ..Self::default()
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(&height) = self.heights.last() {
            self.text.get_or_insert_default().push_str(&raised::written(text, height));
        }
    }
}

#[derive(Default)]
struct Reader {
    /// The name of the style that is being defined.
    style: String,
    hidden_styles: HashSet<String>,
    heights: HashMap<String, Height>,
    sheets: Vec<Sheet>,
    /// `None` outside a sheet, and in one that is hidden.
    sheet: Option<Sheet>,
    row: usize,
    row_repeats: usize,
    is_row_hidden: bool,
    column: usize,
    cell: Option<Cell>,
    /// How deep it is in a comment or a drawing, whose text is not the cell's.
    depth_aside: usize,
}

pub fn read(content: &str, settings: &str) -> Result<Vec<Sheet>> {
    let mut reader = Reader::default();
    xml::walk(content, |step| reader.take(step))?;
    let active = active_sheet(settings)?;
    reader.sheets.iter_mut().for_each(|sheet| sheet.is_active = sheet.name == active);
    Ok(reader.sheets)
}

fn active_sheet(settings: &str) -> Result<String> {
    let (mut name, mut is_in_item) = (String::new(), false);
    xml::walk(settings, |step| {
        match step {
            XmlEvent::Open(_, item) => {
                is_in_item = name.is_empty() && item.get("name").as_deref() == Some("ActiveTable")
            }
            XmlEvent::Text(text) if is_in_item => name += text,
            _ => is_in_item = false,
        }
        Ok(())
    })?;
    Ok(name)
}

/// From a position such as "super 58%" or "-33% 58%".
fn height_of(position: &str) -> Height {
    match position.split(' ').next().unwrap_or_default() {
        "" | "0" | "0%" => Height::OnLine,
        rise if rise == "sub" || rise.starts_with('-') => Height::Lowered,
        _ => Height::Raised,
    }
}

impl Reader {
    fn take(&mut self, step: XmlEvent) -> Result<()> {
        match (step, &mut self.cell) {
            (XmlEvent::Open(..), _) if self.depth_aside > 0 => self.depth_aside += 1,
            (XmlEvent::Close(_), _) if self.depth_aside > 0 => self.depth_aside -= 1,
            (XmlEvent::Text(_), _) if self.depth_aside > 0 => {}
            (XmlEvent::Open("p", _), Some(cell)) => {
                cell.heights.push(Height::OnLine);
                cell.write(" ");
            }
            (XmlEvent::Open("span", span), Some(cell)) => {
                let own = span.get("style-name").and_then(|style| self.heights.get(&style));
                cell.heights.push(own.or(cell.heights.last()).copied().unwrap_or_default());
            }
            (XmlEvent::Close("p" | "span"), Some(cell)) => drop(cell.heights.pop()),
            (XmlEvent::Open("s" | "tab" | "line-break", _), Some(cell)) => cell.write(" "),
            (XmlEvent::Open(..), Some(cell)) if cell.heights.is_empty() => self.depth_aside = 1,
            (XmlEvent::Text(text), Some(cell)) => cell.write(text),
            (XmlEvent::Close("table-cell"), _) => self.close_cell()?,
            (XmlEvent::Open(name, attributes), None) => self.open(name, &attributes),
            (XmlEvent::Close("table-row"), None) => self.row = self.row.saturating_add(self.row_repeats),
            (XmlEvent::Close("table"), None) => {
                self.sheets.extend(self.sheet.take().filter(|_| self.sheets.len() < MOST_SHEETS));
                check_extent(&self.sheets)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, attributes: &Attributes) {
        match name {
            "style" => self.style = attributes.get("name").unwrap_or_default(),
            "table-properties" if attributes.get("display").as_deref() == Some("false") => {
                self.hidden_styles.insert(self.style.clone());
            }
            "text-properties" => {
                let height = attributes.get("text-position").map(|position| height_of(&position));
                self.heights.extend(height.map(|height| (self.style.clone(), height)));
            }
            "table" => {
                let is_hidden =
                    attributes.get("style-name").is_some_and(|style| self.hidden_styles.contains(&style));
                self.sheet = (!is_hidden).then(|| Sheet::named(attributes.get("name").unwrap_or_default()));
                self.row = 0;
            }
            "table-row" => {
                self.row_repeats = attributes.number("number-rows-repeated").unwrap_or(1).max(1);
                self.is_row_hidden = attributes.get("visibility").is_some_and(|shown| shown != "visible");
                self.column = 0;
            }
            "table-cell" => self.cell = Some(Cell::new(attributes)),
            // What a merged cell covers is not shown.
            "covered-table-cell" => {
                self.column = self.column.saturating_add(Cell::new(attributes).repeats);
                self.depth_aside = 1;
            }
            _ => {}
        }
    }

    fn close_cell(&mut self) -> Result<()> {
        let Some(cell) = self.cell.take() else { return Ok(()) };
        let columns = self.column..self.column.saturating_add(cell.repeats);
        let rows = self.row..self.row.saturating_add(self.row_repeats.max(1));
        self.column = columns.end;
        let text = cell.text.or(cell.value);
        let has_failed = cell.is_error || (cell.has_formula && text.is_none());
        let text = text.unwrap_or_default();
        let Some(sheet) = self.sheet.as_mut().filter(|_| has_failed || !text.trim().is_empty()) else {
            return Ok(());
        };
        sheet.reach((rows.end - 1, columns.end - 1))?;
        sheet.merge((rows.start, columns.start), cell.rows_covered);
        for row in rows {
            if self.is_row_hidden {
                sheet.hide_row(row);
            }
            for place in columns.clone().map(|column| (row, column)) {
                if has_failed { sheet.put_failure(place, text.trim()) } else { sheet.put(place, &text) }?;
            }
        }
        Ok(())
    }
}
