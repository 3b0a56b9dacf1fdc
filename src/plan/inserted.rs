//! Pages of the author's own PDF files, checked against the book's size and printer.

use std::sync::Arc;

use super::stock::Stock;
use crate::art::ForeignFile;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::ForeignPage;
use crate::geom::Size;
use crate::spec::Spec;

/// The pages of the file that `key` names.
pub fn pages(spec: &Spec, key: &str, name: &str, stock: &Stock) -> Result<Vec<Arc<ForeignPage>>> {
    let read = |data: Vec<u8>| {
        ForeignFile::read(name, &data)
            .and_then(|file| checked(file, stock))
            .map_err(|cause| cause.about(name))
    };
    spec.inputs.bytes(name).and_then(read).map_err(spec.blame(key))
}

fn checked(file: ForeignFile, stock: &Stock) -> Result<Vec<Arc<ForeignPage>>> {
    let sheet = stock.sheet(0).0;
    let matches = |a: Size, b: Size| (a.width - b.width).abs().max((a.height - b.height).abs()) < 1.0;
    let mut faults: Vec<(String, String)> = Vec::new();
    if let Some(odd) = file
        .pages
        .iter()
        .map(|page| page.size())
        .find(|&size| !matches(size, sheet) && !matches(size, stock.trim))
    {
        faults.push((format!("has a page of {}", odd.in_inches()), format!("at {}", sheet.in_inches())));
    }
    if !file.unembedded_fonts.is_empty() {
        let names: Vec<&str> = file.unembedded_fonts.iter().map(String::as_str).collect();
        faults.push((format!("does not embed {}", names.join(", ")), "with all fonts embedded".into()));
    }
    if stock.printer.pdfx && file.has_rgb {
        faults.push((
            "holds RGB or calibrated colour, which PDF/X-1a forbids".into(),
            "in plain grey or CMYK".into(),
        ));
    }
    if stock.printer.is_print_shop && file.has_transparency {
        faults.push((
            format!("holds transparency, which {} refuses", stock.printer.name),
            "with transparency flattened".into(),
        ));
    }
    let (causes, fixes): (Vec<String>, Vec<String>) = faults.into_iter().unzip();
    if causes.is_empty() {
        return Ok(file.pages);
    }
    Err(Diagnostic::error(format!("the PDF {}", causes.join(", and ")))
        .fix(format!("export it {}", fixes.join(" and "))))
}
