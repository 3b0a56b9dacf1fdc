//! Pages of the author's own PDF files, fitted to the book's size and checked against its printer.

use std::sync::Arc;

use crate::art::{ColorModel, Findings, ForeignFile, Needs};
use crate::diagnostic::{Diagnostic, Phrase, Result};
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
        inks: stock.printer.pdfx.then_some(if stock.has_color { ColorModel::Cmyk } else { ColorModel::Gray }),
        is_opaque: stock.printer.is_print_shop,
    };
    let read = |data: Vec<u8>| {
        let file = ForeignFile::read(name, &data, &needs);
        file.and_then(|file| check(&file.findings, stock).map(|()| file))
            .map_err(|cause| cause.about_file(name))
    };
    let file = spec.inputs.bytes(name).and_then(read).map_err(spec.blame(key))?;
    remarks.extend(doubt_of_fonts(&file.findings).map(|doubt| doubt.about_file(name).at(spec.at(key))));
    Ok(file.pages)
}

/// At home the viewer finds a font that is not embedded, or one like it.
fn doubt_of_fonts(findings: &Findings) -> Option<Diagnostic> {
    let fonts = findings.unembedded_fonts.iter().map(String::as_str);
    let rare = Vec::from_iter(
        fonts.filter(|font| !STANDARD_FONTS.iter().any(|standard| font.starts_with(standard))),
    );
    (!rare.is_empty()).then(|| {
        warning!(
            "pdf-font-not-embedded",
            "the PDF does not embed {fonts}, so another computer may print it in a different font",
            "export it with all fonts embedded",
            fonts = rare
        )
    })
}

fn check(findings: &Findings, stock: &Stock) -> Result<()> {
    let (printer, fonts) = (&stock.printer, &findings.unembedded_fonts);
    let faults = [
        (printer.is_print_shop && !fonts.is_empty()).then(|| {
            (
                phrase!("does not embed {fonts}", fonts = Vec::from_iter(fonts.iter().map(String::as_str))),
                "with all fonts embedded",
            )
        }),
        (printer.pdfx && findings.has_rgb).then(|| {
            let cause = "holds RGB or calibrated colour that PDF/X-1a forbids and that cannot be converted";
            (cause.into(), "in plain grey or CMYK")
        }),
        (printer.pdfx && !findings.spot_colors.is_empty()).then(|| {
            let names = Vec::from_iter(findings.spot_colors.iter().map(String::as_str));
            let fix = if stock.has_color { "with spot colours as CMYK" } else { "in plain grey" };
            (
                phrase!(
                    "holds a spot colour ({spot_colors}), which {printer} does not print",
                    spot_colors = names,
                    printer = printer.name
                ),
                fix,
            )
        }),
        (printer.pdfx && !stock.has_color && findings.has_cmyk).then(|| {
            ("holds coloured inks that cannot be made grey for a black-ink book".into(), "in plain grey")
        }),
        (printer.pdfx && !findings.beyond_pdfx.is_empty()).then(|| {
            (
                phrase!(
                    "holds {forbidden}, which PDF/X-1a forbids",
                    forbidden = Vec::from_iter(findings.beyond_pdfx.iter().copied())
                ),
                "as PDF/X-1a",
            )
        }),
        (printer.is_print_shop && findings.has_transparency).then(|| {
            (
                phrase!("holds transparency, which {printer} refuses", printer = printer.name),
                "with transparency flattened",
            )
        }),
    ];
    let (causes, mut fixes): (Vec<Phrase>, Vec<&str>) = faults.into_iter().flatten().unzip();
    fixes.dedup();
    if causes.is_empty() {
        return Ok(());
    }
    Err(error!(
        "pdf-unfit-for-printer",
        "the PDF {causes}",
        "export it {fixes:and}",
        causes = Phrase::joined(causes, ", and "),
        fixes
    ))
}
