//! Class lists and files of questions as .xlsx and .ods files, which are read as they are shown.

use std::io::{Cursor, Read, Write};

use mazepress::{MemoryFiles, Severity, Spec};

use crate::groups::{class, pupils, targets, text};
use crate::question_files::{asked, refused};
use crate::support::*;

fn zipped(parts: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

type Sheets<'a> = [(&'a str, &'a str)];

fn cells(rows: &str, row: impl Fn(String) -> String, cell: impl Fn(&str) -> String) -> String {
    rows.lines().map(|line| row(line.split('|').map(&cell).collect())).collect()
}

/// Each sheet is its name, and its rows with `|` between the cells.
fn xlsx(sheets: &Sheets) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!("<c><v>{text}</v></c>"),
        Err(_) => format!("<c t='inlineStr'><is><t>{text}</t></is></c>"),
    };
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |entry: &dyn Fn(usize, &str) -> String| {
        sheets.iter().enumerate().map(|(index, sheet)| entry(index, sheet.0)).collect::<String>()
    };
    let names = each(&|index, name| format!("<sheet name='{name}' sheetId='{index}' r:id='r{index}'/>"));
    let links = each(&|index, _| {
        format!("<Relationship Id='r{index}' Type='{kinds}/worksheet' Target='worksheets/{index}.xml'/>")
    });
    let paths: Vec<String> = (0..sheets.len()).map(|index| format!("xl/worksheets/{index}.xml")).collect();
    let mut parts = vec![
        (
            "_rels/.rels",
            format!(
                "<Relationships><Relationship Id='r' Type='{kinds}/officeDocument' Target='xl/workbook.xml'/></Relationships>"
            ),
        ),
        ("xl/workbook.xml", format!("<workbook xmlns:r='{kinds}'><sheets>{names}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
    ];
    for (path, (_, rows)) in paths.iter().zip(sheets) {
        let rows = cells(rows, |row| format!("<row>{row}</row>"), cell);
        parts.push((path, format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")));
    }
    zipped(&parts)
}

fn ods(sheets: &Sheets) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => {
            format!("<table:table-cell office:value-type='float' office:value='{text}'></table:table-cell>")
        }
        Err(_) => {
            format!("<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>")
        }
    };
    let table = |(name, rows): &(&str, &str)| {
        format!(
            "<table:table table:name='{name}'>{}</table:table>",
            cells(rows, |row| format!("<table:table-row>{row}</table:table-row>"), cell)
        )
    };
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".to_owned()),
        ("META-INF/manifest.xml", "<manifest:manifest></manifest:manifest>".into()),
        (
            "content.xml",
            format!(
                "<office:document-content>{}</office:document-content>",
                sheets.iter().map(table).collect::<String>()
            ),
        ),
    ])
}

#[test]
fn a_spreadsheet_gives_the_class_of_its_csv() {
    let (rows, keys) = (
        "Class 4B\nFirst name|Surname|Level\nZoë|Álvarez|2.5\nSam|O\"Neil, Jr|3",
        "count = 1; difficulty = 2",
    );
    let saved = class("First name,Surname,Level\nZoë,Álvarez,2.5\nSam,\"O\"\"Neil, Jr\",3", "", keys);
    for write in [xlsx, ods] {
        let book = class(write(&[("Notes", "Made on Monday"), ("4B", rows)]), "", keys);
        assert_eq!((pupils(&book), ids(&book)), (pupils(&saved), ids(&saved)));
        assert_says(&remarks(&book, Severity::Warning), "only the sheet `4B` was read, and not `Notes`");
        let folder = folder_with(&[("list", &write(&[("4B", "Name|Level\nAda|2\nBen|top")]))]);
        assert_says(&refusal_in(folder.path(), &text("", keys)), "list:3: Ben: unknown level");
    }
    let huge = zipped(&[("content.xml", " ".repeat(20_000_001))]);
    for (file, cause) in
        [(&huge[..], "over the limit of 20 MB"), (b"\xd0\xcf\x11\xe0\xa1", "save it as .xlsx or CSV")]
    {
        assert_says(&refusal_in(folder_with(&[("list", file)]).path(), &text("", keys)), cause);
    }
}

#[test]
fn a_stray_cell_far_from_the_list_is_refused_by_its_place() {
    let far_in_xlsx = "x</t></is></c></row><row r='9000'><c r='XFD9000' t='inlineStr'><is><t>stray";
    let gap_in_ods = |holds: &str| {
        format!(
            "x</text:p></table:table-cell></table:table-row><table:table-row table:number-rows-repeated='8997'>\
             <table:table-cell table:number-columns-repeated='1024' {holds}/></table:table-row>\
             <table:table-row><table:table-cell office:value-type='string'><text:p>Ben"
        )
    };
    let rows = |last: &str| format!("Name\nAda {last}");
    for (file, place) in [
        (xlsx(&[("4B", &rows(far_in_xlsx))]), "row 9000 and column 16384"),
        (ods(&[("4B", &rows(&gap_in_ods("office:value='1'")))]), "row 8999 and column 1024"),
    ] {
        assert_says(&refusal_in(folder_with(&[("list", &file)]).path(), &text("", "count = 1")), place);
    }
    // Spreadsheets fill their sheets with empty cells, which cost nothing.
    let spaced = ods(&[("4B", &rows(&gap_in_ods("table:style-name='a' table:content-validation-name='b'")))]);
    assert_eq!(pupils(&class(spaced, "", "count = 1")), ["Ada x", "Ben"]);
}

#[test]
fn a_damaged_list_is_read_or_refused() {
    let is_read = |list: &[u8]| {
        let mut files = MemoryFiles::new();
        files.insert("list", list.to_vec());
        Spec::parse_in(std::sync::Arc::new(files), "book.toml", &text("groups.Red = 2", "count = 1"))
            .unwrap()
            .pupils()
            .is_ok()
    };
    let sheet = [("4B", "Class 4B\nFirst name|Surname|Level|Group\nZoë|Álvarez|2.5|Red\nTotal||3")];
    survives_mutation(&[xlsx(&sheet), ods(&sheet), sheet[0].1.replace('|', ",").into()], 300, is_read);
    // A zip's checksums stop most damage, so the part with the cells is also damaged before it is packed.
    for whole in [xlsx(&sheet), ods(&sheet)] {
        let mut archive = zip::ZipArchive::new(Cursor::new(whole)).unwrap();
        let count = archive.len();
        let unpack = |index: usize| {
            let (mut part, mut content) = (archive.by_index(index).unwrap(), Vec::new());
            part.read_to_end(&mut content).unwrap();
            (part.name().unwrap().into_owned(), content)
        };
        let parts: Vec<(String, Vec<u8>)> = (0..count).map(unpack).collect();
        let ((name, content), others) = parts.split_last().unwrap();
        survives_mutation(std::slice::from_ref(content), 300, |damaged| {
            let others = others.iter().map(|(name, content)| (name.as_str(), content.as_slice()));
            is_read(&zipped(&others.chain([(name.as_str(), damaged)]).collect::<Vec<_>>()))
        });
    }
}

/// The file with `from` replaced in each of its parts, and with more parts.
fn edited(file: Vec<u8>, changes: &[(&str, &str)], more: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let mut parts: Vec<(String, String)> = more.iter().map(|part| (part.0.into(), part.1.into())).collect();
    for index in 0..archive.len() {
        let (mut part, mut content) = (archive.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut content).unwrap();
        let content = changes.iter().fold(content, |content, (from, to)| content.replace(from, to));
        parts.push((part.name().unwrap().into_owned(), content));
    }
    zipped(&parts.iter().map(|(name, content)| (name.as_str(), content)).collect::<Vec<_>>())
}

const ODS_TEXT: &str = "<table:table-cell office:value-type='string'><text:p>";

#[test]
fn a_number_is_read_as_its_format_shows_it() {
    let shown = |language: &str, number: &str, id: u32, code: &str| {
        let own = if code.is_empty() {
            String::new()
        } else {
            format!("<numFmt numFmtId='{id}' formatCode='{code}'/>")
        };
        let styles = format!(
            "<styleSheet>{own}<cellXfs><xf numFmtId='0'/><xf numFmtId='{id}'/></cellXfs></styleSheet>"
        );
        let file = edited(
            xlsx(&[("Q", &format!("How much?|{number}|none"))]),
            &[("<c><v>", "<c s='1'><v>")],
            &[("xl/styles.xml", &styles)],
        );
        asked(&format!("language = '{language}'"), &file).0
    };
    for (language, number, id, code, answer) in [
        ("en", "0.25", 9, "", "25%"),
        ("en", "0.6666666666666666", 12, "", "2/3"),
        ("en", "1.005", 164, "[$$-409]#,##0.00", "$1.01"),
        ("en", "0.34375", 20, "", "8:15"),
        ("en", "46054", 14, "", "1 Feb 2026"),
        ("en", "7.5", 164, "General\" cm\"", "7.5 cm"),
        ("en", "7.5", 164, "]General ss.000000000000", "7.5"),
        ("de", "1250.5", 4, "", "1.250,50"),
        ("de", "46054", 14, "", "01.02.2026"),
        ("fr", "46054", 164, "d mmmm", "1 février"),
    ] {
        assert_eq!(shown(language, number, id, code), format!("How much? {answer} (none)"), "{code}");
    }
    let percent = "office:value-type='percentage' office:value='0.25'><office:annotation><text:p>Check</text:p></office:annotation><text:p>25%</text:p>";
    let file = edited(
        ods(&[("Q", "How much?|0.25|none")]),
        &[("office:value-type='float' office:value='0.25'>", percent)],
        &[],
    );
    assert_eq!(asked("", &file).0, "How much? 25% (none)");
}

#[test]
fn superscripts_and_subscripts_stay_off_the_line() {
    let run = |height: &str, text: &str| {
        format!("</t></r><r><rPr><vertAlign val='{height}'/></rPr><t>{text}</t></r><r><t>")
    };
    let rows = "Is 10^ in H_O the 1~?|no|yes";
    let in_xlsx = [
        ("<is><t>", "<is><r><t>"),
        ("</t></is>", "</t></r></is>"),
        ("10^", &format!("10{}", run("superscript", "-3"))),
        ("H_", &format!("H{}", run("subscript", "2"))),
        ("~", &run("superscript", "st")),
    ];
    let style = |name: &str, position: &str| {
        format!(
            "<style:style style:name='{name}'><style:text-properties style:text-position='{position} 58%'/></style:style>"
        )
    };
    let in_ods = [
        (
            "<office:document-content>",
            &*format!("<office:document-content>{}{}", style("up", "33%"), style("down", "sub")),
        ),
        ("10^", "10<text:span text:style-name='up'>-3</text:span>"),
        ("H_", "H<text:span text:style-name='down'>2</text:span>"),
        ("~", "<text:span text:style-name='up'>st</text:span>"),
    ];
    for file in [edited(xlsx(&[("Q", rows)]), &in_xlsx, &[]), edited(ods(&[("Q", rows)]), &in_ods, &[])] {
        assert_eq!(asked("", &file).0, "Is 10⁻³ in H₂O the 1st? no (yes)");
    }
}

#[test]
fn the_sheet_that_was_open_is_read() {
    let sheets = [("May", "Old?|a|b"), ("June", "New?|c|d")];
    let settings = "<s><config:config-item config:name='ActiveTable'>June</config:config-item></s>";
    for file in [
        edited(
            xlsx(&sheets),
            &[("<sheets>", "<bookViews><workbookView activeTab='1'/></bookViews><sheets>")],
            &[],
        ),
        edited(ods(&sheets), &[], &[("settings.xml", settings)]),
    ] {
        let (questions, said) = asked("", &file);
        assert_eq!(questions, "New? c (d)");
        assert_says(&said, "only the sheet `June` was read, and not `May`");
    }
}

#[test]
fn hidden_rows_are_left_out_and_a_merged_cell_reaches_all_its_rows() {
    let sheet = [("4B", "Name|Level\nIda|3\nJon|\nKai|\n|\nLea|5")];
    let in_xlsx = [
        ("<row><c t='inlineStr'><is><t>Jon", "<row hidden='1'><c t='inlineStr'><is><t>Jon"),
        (
            "</sheetData>",
            "</sheetData><mergeCells><mergeCell ref='B2:B5'/><mergeCell ref='A4:A5'/></mergeCells>",
        ),
    ];
    let in_ods = [
        (
            &*format!("<table:table-row>{ODS_TEXT}Jon"),
            &*format!("<table:table-row table:visibility='filter'>{ODS_TEXT}Jon"),
        ),
        ("office:value='3'", "office:value='3' table:number-rows-spanned='4'"),
        ("><text:p>Kai", " table:number-rows-spanned='2'><text:p>Kai"),
    ];
    for file in [edited(xlsx(&sheet), &in_xlsx, &[]), edited(ods(&sheet), &in_ods, &[])] {
        let book = class(file, "", "count = 1; difficulty = 2");
        assert_eq!((pupils(&book).join(" "), targets(&book)), ("Ida Kai Lea".into(), vec![3.0, 3.0, 5.0]));
        assert_says(&remarks(&book, Severity::Note), "filters out 1 row, from row 3 on");
    }
}

#[test]
fn a_formula_without_a_result_is_named_where_it_matters() {
    let changes = [("<c><v>1</v>", "<c><f>A1</f><v/>"), ("<c><v>2</v>", "<c t='e'><v>#REF!</v>")];
    let book = class(
        edited(xlsx(&[("4B", "Name|Level|Mean\nIda|2|2\n1||\nJon|3|")]), &changes, &[]),
        "",
        "count = 1",
    );
    let said = remarks(&book, Severity::Warning);
    assert_says(&said, "the cell B2 shows the error #REF!");
    assert_says(&said, "the cell A3 has a formula whose result was never saved");
    assert!(!said.contains("C2"), "{said}");
    assert_says(
        &refused(&edited(xlsx(&[("Q", "Question|Answer|Wrong\nHalf of 8?|1|5")]), &changes, &[])),
        "the cell B2",
    );
}
