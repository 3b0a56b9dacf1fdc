//! A class by name and by group, and the order of its pages.

use std::collections::HashSet;
use std::io::{Cursor, Read, Write};

use mazepress::{Book, MemoryFiles, Severity, Spec};

use crate::support::*;

const GROUPED: &str = "Name,Group\nAda Byron,Red\nBen Ray,red\nCy Young,Blue group\nDee Li,Blue group\n";

fn text(class: &str, keys: &str) -> String {
    spec(&format!(
        "format = 2\nlayout = 'worksheet'\n[class]\nnames = 'list'\n{}{}",
        class.replace(';', "\n"),
        section(keys)
    ))
}

#[track_caller]
fn class(list: impl AsRef<[u8]>, class: &str, keys: &str) -> Book {
    build_in(folder_with(&[("list", list.as_ref())]).path(), &text(class, keys))
}

fn pupils(book: &Book) -> Vec<String> {
    manifest(book).puzzles.into_iter().map(|maze| maze.pupil.unwrap()).collect()
}

fn targets(book: &Book) -> Vec<f64> {
    manifest(book).puzzles.iter().map(|maze| maze.target.unwrap()).collect()
}

fn key_text(book: &Book) -> Vec<String> {
    page_texts(&book.answers_pdf().unwrap().unwrap())
}

#[test]
fn first_names_keep_as_much_of_the_surname_as_tells_two_apart() {
    let list = "Mia Torres\nMia Brandt\nMia Brown\nPIKE Oliver\n\"O'Neil, Sam\"\nLi Wu\nLi Wun\nLi\n";
    let [first, full] = ["show = 'first'", ""].map(|show| class(list, show, "count = 1; size = 6"));
    assert_eq!(pupils(&first), ["Mia T.", "Mia Bra.", "Mia Bro.", "Oliver", "Sam", "Li Wu", "Li Wun", "Li"]);
    assert_eq!(ids(&first), ids(&full));
    let columns =
        class("Surname,First name\nde la Cruz,Ana María\n", "show = 'first'", "count = 1; size = 6");
    assert_eq!(pupils(&columns), ["Ana María"]);
}

#[test]
fn groups_get_their_levels_from_a_column_or_from_subheadings() {
    for list in [
        GROUPED,
        "Red group\nAda Byron\nBen Ray\n\nBlue\nCy Young\nDee Li\n",
        "Name,Year group,Ability\nAda,4,Red\nBen,4,Red\nCy,4,Blue\nDee,4,Blue",
    ] {
        let book = class(list, "groups = { Red = 2, Blue = 4 }", "count = 1; difficulty = 3");
        assert_eq!(
            (targets(&book), remarks(&book, Severity::Warning)),
            (vec![2.0, 2.0, 4.0, 4.0], String::new()),
            "{list}"
        );
    }
    let warnings =
        |groups: &str| remarks(&class(GROUPED, groups, "count = 1; difficulty = 3"), Severity::Warning);
    assert_says(&warnings(""), "the column `Group` is not used");
    assert_says(&warnings("groups = { Red = 2, Bleu = 4 }"), "nobody is in the group `bleu`");
    assert_says(&warnings("groups = { Red = 2 }"), "Cy Young; Dee Li");
    let folder = folder_with(&[("list", b"Ada\nBen")]);
    assert_says(&refusal_in(folder.path(), &text("share = 'group'", "count = 1")), "nobody in a group");
}

#[test]
fn a_level_moves_a_ramp_in_format_2_and_replaces_it_in_format_1() {
    let (folder, keys) = (
        folder_with(&[("list", b"Name,Level\nAda,3\nBen,")]),
        "count = 3; difficulty = { from = 2, to = 4 }",
    );
    assert_eq!(targets(&build_in(folder.path(), &text("", keys))), [3.0, 4.0, 5.0, 2.0, 3.0, 4.0]);
    let older = build_in(folder.path(), &text("", keys).replace("format = 2", ""));
    assert_eq!(targets(&older), [3.0, 3.0, 3.0, 2.0, 3.0, 4.0]);
    assert_says(&remarks(&older, Severity::Note), "rise from each pupil's own");
}

#[test]
fn a_group_or_the_class_shares_its_mazes_and_their_answers() {
    let different = |book: &Book| ids(book).into_iter().collect::<HashSet<_>>().len();
    let by_group = class(GROUPED, "share = 'group'", "count = 2; quiz = 'add'");
    assert_eq!((different(&by_group), &ids(&by_group)[..2]), (4, &ids(&by_group)[2..4]));
    let key = key_text(&by_group).join(" ");
    assert_eq!((key.matches("Maze 1").count(), key.matches("Blue group · Maze").count()), (2, 2), "{key}");
    // Even on a grid so small that repeats have to be replaced.
    let whole = class(GROUPED, "share = 'class'", "count = 30; size = '3x3'");
    assert_eq!((different(&whole), key_text(&whole).join(" ").matches("Maze").count()), (30, 30));
    let puzzles = manifest(&whole).puzzles;
    assert_eq!(puzzles[0].answer.as_ref().unwrap().area, puzzles[30].answer.as_ref().unwrap().area);
}

#[test]
fn the_order_by_maze_makes_a_pile_for_each_week() {
    let keys = "count = 4; size = 6; per_page = 2";
    let (book, by_pupil) = (class("Ada\nBen\nCy", "order = 'maze'", keys), class("Ada\nBen\nCy", "", keys));
    let puzzles = manifest(&book).puzzles;
    let firsts: Vec<_> = puzzles
        .iter()
        .step_by(2)
        .map(|maze| (maze.page, maze.pupil.as_deref().unwrap(), maze.number))
        .collect();
    assert_eq!(
        firsts,
        [(1, "Ada", 1), (2, "Ben", 1), (3, "Cy", 1), (4, "Ada", 3), (5, "Ben", 3), (6, "Cy", 3)]
    );
    assert_says(&page_texts(&book.pdf().unwrap())[4], "Ben");
    assert_eq!(ids(&book).into_iter().collect::<HashSet<_>>(), ids(&by_pupil).into_iter().collect());
    assert_eq!(class("Ada\nBen\nCy", "order = 'maze'; two_sided = true", keys).page_count(), 12);
}

#[test]
fn the_pupil_fills_the_slots_and_outside_a_class_they_stay() {
    let keys =
        "count = 1; size = 14; mask = { text = '{initial}' }; caption = 'For {name}'; text = 'Go, {name}!'";
    let book = class("\"Byron, ada\"\nOmar Haddad", "show = 'first'; two_sided = false", keys);
    let masks: Vec<String> = manifest(&book).puzzles.into_iter().map(|maze| maze.mask.unwrap()).collect();
    assert_eq!(masks, ["A", "O"]);
    let page = &page_texts(&book.pdf().unwrap())[1];
    ["For Omar", "Go, Omar!"].iter().for_each(|words| assert_says(page, words));
    assert_says(&key_text(&class("Omar", "", "count = 1; trail = { text = 'Hi {name}' }"))[0], "Hi Omar");
    let namesakes =
        class("Ada Pike\nAda Pine", "show = 'first'", "count = 1; size = 30; mask = { text = '{name}' }");
    assert!(manifest(&namesakes).puzzles.iter().all(|maze| maze.mask.as_deref() == Some("Ada")));
    let alone = build(&spec(&section("count = 1; caption = 'For {name}'")));
    assert_says(&page_texts(&alone.pdf().unwrap()).join(" "), "For {name}");
}

#[test]
fn copies_have_no_names_so_a_mask_stays_as_typed() {
    let copies = |keys: &str| spec(&format!("class.copies = 2{}", section(keys)));
    let book = build(&copies("count = 1; size = 90; mask = { text = '{name}' }"));
    assert!(manifest(&book).puzzles.iter().all(|maze| maze.mask.as_deref() == Some("{name}")));
    assert_says(&remarks(&book, Severity::Warning), "these sets have no names");
    assert_says(&refusal(&copies("count = 1; caption = 'For {name}'")), "these sets have no names");
}

#[test]
fn a_key_holds_up_to_30_on_a_page_and_its_default_always_fits() {
    let list: String = (1..=30).map(|number| format!("Kid {number}\n")).collect();
    assert_eq!(key_text(&class(&list, "", "count = 1; age = 5")).len(), 1);
    assert_eq!(key_text(&class(&list, "[answers]; per_page = 16", "count = 1; size = 8")).len(), 2);
    let top = "layout = 'large-print'\npage.size = '7x7in'\nclass.names = ['Anna-Katharina Wilhelmine von Hohenberg zu Lindenau']";
    build(&spec(&format!("{top}{}", section("count = 2; kind = 'braid'; difficulty = 3"))));
}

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
        (ods(&[("4B", &rows(&gap_in_ods("office:value='1'")))]), "row 9000 and column 1024"),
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
