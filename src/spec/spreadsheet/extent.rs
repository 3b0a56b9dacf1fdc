//! How far a workbook's cells reach. A sheet is read as one whole rectangle, so a stray cell could take all the memory.

use std::io::{BufReader, Read, Seek};

use calamine::{DataRef, Xlsx};
use quick_xml::events::{BytesStart, Event};

use crate::diagnostic::{Diagnostic, Result};
use crate::limits;

/// The rectangle from a sheet's first cell to the last row and column that hold anything.
#[derive(Clone, Copy, Default)]
struct Extent {
    rows: u64,
    columns: u64,
}

impl Extent {
    fn reach(&mut self, rows: u64, columns: u64) {
        *self = Self { rows: self.rows.max(rows), columns: self.columns.max(columns) };
    }

    fn cells(self) -> u64 {
        self.rows.saturating_mul(self.columns)
    }
}

fn check(sheets: &[Extent]) -> Result<()> {
    let cells = sheets.iter().map(|sheet| sheet.cells()).fold(0, u64::saturating_add);
    match sheets.iter().max_by_key(|sheet| sheet.cells()) {
        Some(Extent { rows, columns }) if cells > limits::SPREADSHEET_CELLS => {
            Err(Diagnostic::error(format!("a sheet has cells as far as row {rows} and column {columns}"))
                .fix("delete the stray cells, or copy the list into a new spreadsheet"))
        }
        _ => Ok(()),
    }
}

/// Damage is left for the reader proper to find, here and in [`check_ods`].
pub fn check_xlsx(book: &mut Xlsx<impl Read + Seek>, shown: &[String]) -> Result<()> {
    let mut sheets = Vec::new();
    for name in shown {
        let Ok(mut cells) = book.worksheet_cells_reader(name) else { continue };
        let mut extent = Extent::default();
        while let Ok(Some(cell)) = cells.next_cell() {
            let (row, column) = cell.get_position();
            if *cell.get_value() != DataRef::Empty {
                extent.reach(u64::from(row) + 1, u64::from(column) + 1);
            }
        }
        sheets.push(extent);
    }
    check(&sheets)
}

/// `content` is the file's content.xml, in which one element can stand for many rows or cells.
pub fn check_ods(content: impl Read) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().check_end_names = false;
    let (mut sheets, mut buffer) = (Vec::new(), Vec::new());
    let (mut row, mut column) = (0_u64, 0_u64);
    loop {
        buffer.clear();
        let element = match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(element) | Event::Empty(element)) => element,
            Ok(Event::Eof) | Err(_) => return check(&sheets),
            Ok(_) => continue,
        };
        match element.name().0 {
            "table:table" => {
                sheets.push(Extent::default());
                row = 0;
            }
            "table:table-row" => {
                row = row.saturating_add(repeats(&element, "table:number-rows-repeated"));
                column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                column = column.saturating_add(repeats(&element, "table:number-columns-repeated"));
                if let Some(sheet) = sheets.last_mut().filter(|_| holds_something(&element)) {
                    sheet.reach(row, column);
                }
            }
            _ => {}
        }
    }
}

fn repeats(element: &BytesStart, attribute: &str) -> u64 {
    let count = element.try_get_attribute(attribute).ok().flatten();
    count.and_then(|count| count.value.parse().ok()).unwrap_or(1)
}

fn holds_something(cell: &BytesStart) -> bool {
    let mut attributes = cell.attributes().flatten();
    attributes.any(|attribute| attribute.key.0.contains("value") || attribute.key.0 == "table:formula")
}
