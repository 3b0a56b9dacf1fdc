//! The zip that an .xlsx or .ods file is. No crate gives what a sheet shows (its hidden rows, its superscripts, the
//! text of an .ods cell), so the few parts that matter are read here.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::sheet::Sheet;
use super::{ods, xlsx};
use crate::basics::limits;
use crate::basics::text_file;
use crate::diagnostic::{Diagnostic, Result};
use crate::spec::book::Language;

pub struct Parts<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// A small file can unpack to any size, whatever it claims.
    bytes_left: u64,
}

impl Parts<'_> {
    /// The text of a part, or nothing if there is no such part.
    pub fn text(&mut self, path: &str) -> Result<String> {
        // Some programs on Windows write other capitals, or their own separator.
        let is_wanted = |index: &usize| {
            let name = self.archive.name_for_index(*index).and_then(Result::ok);
            name.is_some_and(|name| name.replace('\\', "/").eq_ignore_ascii_case(path))
        };
        let Some(index) = (0..self.archive.len()).find(is_wanted) else { return Ok(String::new()) };
        let (part, mut data) = (self.archive.by_index(index).map_err(unreadable)?, Vec::new());
        part.take(self.bytes_left + 1).read_to_end(&mut data).map_err(unreadable)?;
        self.bytes_left = self.bytes_left.checked_sub(data.len() as u64).ok_or_else(|| {
            error!(
                "spreadsheet-too-large",
                "it unpacks to over the limit of 20 MB", "copy the list into a new spreadsheet"
            )
        })?;
        Ok(text_file::decode(&data).text)
    }
}

pub fn unreadable<Cause>(_: Cause) -> Diagnostic {
    error!(
        "unreadable-spreadsheet",
        "not a readable .xlsx or .ods file", "open it in your spreadsheet, and save the list as CSV"
    )
}

/// Every sheet that is shown.
pub fn read(data: &[u8], language: Language) -> Result<Vec<Sheet>> {
    let archive = ZipArchive::new(Cursor::new(data)).map_err(unreadable)?;
    let mut parts = Parts { archive, bytes_left: limits::SPREADSHEET_BYTES };
    let content = parts.text("content.xml")?;
    let sheets = if content.is_empty() {
        xlsx::read(&mut parts, language)?
    } else {
        ods::read(&content, &parts.text("settings.xml")?)?
    };
    if sheets.is_empty() { Err(unreadable(())) } else { Ok(sheets) }
}
