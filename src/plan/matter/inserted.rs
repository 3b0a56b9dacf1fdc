//! Pages of the author's own PDF files, fitted to the book's size and checked against its printer.

use std::sync::Arc;

use crate::art::{Findings, ForeignFile, Inks, Needs};
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::ForeignPage;
use crate::plan::press::stock::Stock;
use crate::spec::Spec;

/// How the names start of the fonts that every PDF viewer has.
const STANDARD_FONTS: [&str; 5] = ["Helvetica", "Times-", "Courier", "Symbol", "ZapfDingbats"];

/// The pages of the file that `key` names.
pub fn pages(
    spec: &Spec,
    key: &str,
    name: &str,
    stock: &Stock,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Vec<Arc<ForeignPage>>> {
    let needs = Needs {
        trim: stock.trim,
        sheet: stock.sheet(0).0,
        inks: stock.printer.pdfx.then_some(if stock.has_color { Inks::Cmyk } else { Inks::Gray }),
        is_opaque: stock.printer.is_print_shop,
    };
    let read = |data: Vec<u8>| {
        let file = ForeignFile::read(name, &data, &needs);
        file.and_then(|file| check(&file.findings, stock).map(|()| file)).map_err(|cause| cause.about(name))
    };
    let file = spec.inputs.bytes(name).and_then(read).map_err(spec.blame(key))?;
    remarks.extend(doubt_of_fonts(&file.findings).map(|doubt| doubt.about(name).at(spec.at(key))));
    Ok(file.pages)
}

fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().collect::<Vec<_>>().join(", ")
}

/// At home the viewer finds a font that is not embedded, or one like it.
fn doubt_of_fonts(findings: &Findings) -> Option<Diagnostic> {
    let fonts = findings.unembedded_fonts.iter().map(String::as_str);
    let rare = listed(fonts.filter(|font| !STANDARD_FONTS.iter().any(|standard| font.starts_with(standard))));
    (!rare.is_empty()).then(|| {
        Diagnostic::warning(format!(
            "the PDF does not embed {rare}, so another computer may print it in a different font"
        ))
        .fix("export it with all fonts embedded")
    })
}

fn check(findings: &Findings, stock: &Stock) -> Result<()> {
    let (printer, fonts) = (&stock.printer, &findings.unembedded_fonts);
    let faults = [
        (printer.is_print_shop && !fonts.is_empty()).then(|| {
            (
                format!("does not embed {}", listed(fonts.iter().map(String::as_str))),
                "with all fonts embedded",
            )
        }),
        (printer.pdfx && findings.has_rgb).then(|| {
            let cause = "holds RGB or calibrated colour that PDF/X-1a forbids and that cannot be converted";
            (cause.into(), "in plain grey or CMYK")
        }),
        (printer.pdfx && !findings.spot_colors.is_empty()).then(|| {
            let names = listed(findings.spot_colors.iter().map(String::as_str));
            let fix = if stock.has_color { "with spot colours as CMYK" } else { "in plain grey" };
            (format!("holds a spot colour ({names}), which {} does not print", printer.name), fix)
        }),
        (printer.pdfx && !stock.has_color && findings.has_cmyk).then(|| {
            ("holds coloured inks that cannot be made grey for a black-ink book".into(), "in plain grey")
        }),
        (printer.pdfx && !findings.beyond_pdfx.is_empty()).then(|| {
            (
                format!("holds {}, which PDF/X-1a forbids", listed(findings.beyond_pdfx.iter().copied())),
                "as PDF/X-1a",
            )
        }),
        (printer.is_print_shop && findings.has_transparency).then(|| {
            (format!("holds transparency, which {} refuses", printer.name), "with transparency flattened")
        }),
    ];
    let (causes, mut fixes): (Vec<String>, Vec<&str>) = faults.into_iter().flatten().unzip();
    fixes.dedup();
    if causes.is_empty() {
        return Ok(());
    }
    Err(Diagnostic::error(format!("the PDF {}", causes.join(", and ")))
        .fix(format!("export it {}", fixes.join(" and "))))
}
