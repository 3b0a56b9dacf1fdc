//! Class lists as teachers really save them.

use std::sync::Arc;

use mazepress::edit::{self, Edit};
use mazepress::{MemoryFiles, Severity, Spec};

use crate::support::*;

const CLEAN: &str = "Name,Level\nZoë Álvarez,\nSam O’Neil,2.5\nJosé Núñez,3\n";

fn text() -> String {
    spec(&format!("layout = 'worksheet'\nclass.names = 'pupils.csv'{}", section("count = 1; difficulty = 2")))
}

fn book(list: &[u8]) -> mazepress::Book {
    build_in(folder_with(&[("pupils.csv", list)]).path(), &text())
}

fn pupils(list: &[u8]) -> Vec<(String, f64, String)> {
    manifest(&book(list))
        .puzzles
        .into_iter()
        .map(|maze| (maze.pupil.unwrap(), maze.target.unwrap(), maze.id))
        .collect()
}

fn names(list: &str) -> Vec<String> {
    pupils(list.as_bytes()).into_iter().map(|pupil| pupil.0).collect()
}

#[test]
fn every_form_gives_the_clean_files_class() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let forms: [(&str, Vec<u8>); 20] = [
("a form above", "Name:,Mrs Smith,\nFirst,Last,Level\nZoë,Álvarez,\nSam,O’Neil,2.5\nJosé,Núñez,3".into()),
("two surnames", "Nombre,Apellido 1,Apellido 2,Nivel\nZoë,,Álvarez,\nSam,O’Neil,,2.5\nJosé,Núñez,,3".into()),
        ("first and last name", "First Name,Last Name,Level\nZoë,Álvarez,\nSam,O’Neil,2.5\nJosé,Núñez,3".into()),
        ("last and first name", "Level;Name;Vorname\n;Álvarez;Zoë\n2,5;O’Neil;Sam\n3;Núñez;José".into()),
        ("extra columns", "No,Parent name,Name,Notes,Level\n1,X,Zoë Álvarez,\"a, b\nc\",\n2,Y,Sam O’Neil,,2.5\n3,Z,José Núñez,,easy".into()),
        ("semicolons and decimal commas", CLEAN.replace(',', ";").replace('.', ",").into()),
        ("a quoted decimal comma", CLEAN.replace("2.5", "\"2,5\"").into()),
        ("tabs", CLEAN.replace(',', "\t").into()),
        ("a byte-order mark", format!("\u{feff}{CLEAN}").into()),
        ("CRLF", CLEAN.replace('\n', "\r\n").into()),
        ("CR", CLEAN.replace('\n', "\r").into()),
        ("UTF-16", utf16(&format!("\u{feff}{}", CLEAN.replace(',', "\t")), u16::to_le_bytes)),
        ("UTF-16, high byte first", utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes)),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(CLEAN).0.into()),
        ("empty rows", CLEAN.replace('\n', "\n,\n\n---\n").into()),
        ("a title", format!("Pupils,\nClass 4B, spring term\n\n{CLEAN}").into()),
        ("any case", CLEAN.replace("Name,Level", " NAME , level").into()),
        ("stray spaces", CLEAN.replace(' ', " \u{a0}").replace(',', " , ").into()),
        ("decomposed accents", CLEAN.replace('ë', "e\u{308}").into()),
        ("Excel's hint", format!("sep=;\n{}", CLEAN.replace(',', ";")).into()),
    ];
    let clean = pupils(CLEAN.as_bytes());
    assert_eq!(
        clean.iter().map(|pupil| (&*pupil.0, pupil.1)).collect::<Vec<_>>(),
        [("Zoë Álvarez", 2.0), ("Sam O’Neil", 2.5), ("José Núñez", 3.0)]
    );
    for (form, list) in forms {
        assert_eq!(pupils(&list), clean, "{form}");
    }
}

#[test]
fn one_name_a_line_needs_no_header() {
    for list in [
        "Ann Lee\nO'Neil, Sam\n",
        "Ann Lee\n\n\"O'Neil, Sam\"",
        "Year 4\nName\nAnn Lee\nO'Neil, Sam",
        "Ann Lee,,\n\"O'Neil, Sam\",,",
    ] {
        assert_eq!(names(list), ["Ann Lee", "O'Neil, Sam"], "{list:?}");
    }
    assert_eq!(names("Ann\nChild\nLast\nBo"), ["Ann", "Child", "Last", "Bo"]);
    assert_eq!(names("Pupil Names\nAnn\nBo\nPupil Names\nCy"), ["Ann", "Bo", "Cy"]);
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 11] = [
        (b"Pike, Ada, Red\nRay, Ben, Blue", "write one name a line"),
        (b"Pr\x8enom\rAndr\x8e\rZo\x8e", "save it as \"CSV UTF-8\""),
        (b"Name,Level,Name,Level\nAnn,2,Bo,3", "two columns"),
        (b"Ann,3\nBo,4", "pupils.csv:1: the list has several columns, but no header"),
        (b"Name,Level\nAnn,2,5", "pupils.csv:2: this row has more columns than the header"),
        (b"Name,Level\nAnn,\nO'Neil, Sam", "pupils.csv:3: O'Neil: unknown level `Sam`"),
        (b"Name,Level\nAnn,14", "there is no level 14"),
        (b"Name,Level\n\"Ann,2\nBo,3", "quote"),
        (b"Name,Level,Notes\nAnn,2,\"shy\nBo,3,", "quote"),
        (b"Name,Level\n", "has no names"),
        (b"PK\x03\x04\x14\x00\x06\x00", "save the list as CSV"),
    ];
    for (list, cause) in cases {
        assert_says(&refusal_in(folder_with(&[("pupils.csv", list)]).path(), &text()), cause);
    }
}

#[test]
fn what_is_doubtful_is_said() {
    let cases: [(&[u8], &str); 11] = [
        (b"Nickname,Surname\nAl,Lee\n,Byron", "pupils.csv:3: Byron has no first name"),
        (b"Surname,Etunimi\nByron,Ada", "`Surname` is all that is printed"),
        (b"First name,Maiden name\nAda,Byron", "`Maiden name` is not used"),
        (b"Name;Stufe\nAda;4", "`Stufe` sets each pupil's difficulty"),
        (b"Student,ID\nPoints Possible,\nAda,1", "`Points Possible` does not look like a pupil"),
        (b"Name,Level\nAnn,2\nTotal Eclipse,2", "`Total Eclipse` was read as a pupil"),
        (b"Name,Levle\nAnn,2", "the column `Levle` is not used"),
        (b"Name\nZo\xeb", "read as windows-1252, so check these names: Zoë"),
        (b"Name\n?ukasz", "check these names: ?ukasz"),
        (b"Oak Class\nAnn\nBo", "`Oak Class` was read as a pupil"),
        (b"Name,Level\nAnn,2\n,3", "pupils.csv:3: no name, and so no sheet, in 1 row"),
    ];
    for (list, doubt) in cases {
        assert_says(&remarks(&book(list), Severity::Warning), doubt);
    }
}

#[test]
fn the_headings_of_school_systems_give_whole_names() {
    for list in [
        "Preferred First Name,Last Name\nAda,Byron",
        "Legal Surname,Legal Forename,Preferred Forename\nByron,Ada,",
        "Student First Name,Student Surname,Parent Last Name\nAda,Byron,Mill",
        "givenName,familyName,username\nAda,Byron,ab",
        "Student Name (Last, First)\nByron, Ada",
        "Student,Name\n1001,Ada Byron",
        "name\tlongName\tforeName\nByroAda\tByron\tAda",
        "Rufname;Nachname\nAda;Byron",
        "Student,Surname\nAda,Byron\nAda Byron,Byron",
        "Full Name,Nickname,Last Name\nAda Byron,,Byron\nAda Byron,Ada,Byron",
        "First initial,First name,Preferred surname,Last name\nA,Ada,,Byron",
        "Nom élève;Prénom élève;Niveau\nByron;Ada;CE2",
        "Nombres;Apellido Paterno;Apellido Materno\nAda;;Byron",
        "Apellidos y nombre\nAda Byron",
        "Alumno/a;Unidad\nAda Byron;3A",
        "Nº;Nome do Aluno;Turma\n1;Ada Byron;3A",
    ] {
        assert_eq!(names(list), vec!["Ada Byron"; list.lines().count() - 1], "{list:?}");
    }
    assert_eq!(names("Best, Bo\nChild, Ada\nZed, Cy"), ["Best, Bo", "Child, Ada", "Zed, Cy"]);
    assert_eq!(names("Pupil,First name\n1,Ada"), ["Ada"]);
    for first in
        ["Noma", "Nomelda", "Lee Child", "Nick Child", "Given", "Nick", "Christian", "Long", "Segundo"]
    {
        assert_eq!(names(&format!("{first}\nBo")), [first, "Bo"]);
    }
}

#[test]
fn only_pupils_get_sheets_and_every_other_row_is_named() {
    for (list, skipped) in [
        (
            "id,role,givenName,familyName\n1,student,Ann,Lee\n2,teacher,Ruth,Hale\n3,Student,Bo,Li\n4,guardian,Pat,Lee",
            "Ruth Hale|Pat Lee",
        ),
        (
            "Surname,First name,Quiz\nDate,,Sep 1\nPoints,,10\nLee,Ann,8\nLi,Bo,9\nClass average,,8.5",
            "Date|Points|Class average",
        ),
        (
            "Student,Level\n    Points Possible,\nAnn Lee,2\nBo Li,2\n\"Student, Test\",\nMax score,99",
            "Points Possible|Student, Test|Max score",
        ),
        (
            "Name,Sex\nAnn Lee,F\nBo Li,M\n\nBoys: 1  Girls: 1\nPrinted on 3/9/2026 by admin\nPage 1 of 1",
            "Boys: 1|Printed on|Page 1 of 1",
        ),
        (
            "Year 4\nTeacher: Ruth Hale\nAnn Lee\nBo Li\nJo Kim (aide)\n2 pupils",
            "Year 4|Ruth Hale|Jo Kim|2 pupils",
        ),
        (
            "1. People\nName\tRole\nAnn Lee\tAttendee\nBo Li\tAttendee\n\n2. Log\nTime\tName\tRole\n9:00\tBo Li\tAttendee",
            "2. Log|again, and they get no second sheet: Bo Li",
        ),
        ("Table 1\nAnn Lee\n\nYellow team:\nBo Li", "Table 1|Yellow team"),
        ("Name,Level\nRed group,\nAnn Lee,2\nName,Level\nBo Li,2", "Red group"),
    ] {
        assert_eq!(names(list), ["Ann Lee", "Bo Li"], "{list}");
        let book = book(list.as_bytes());
        let said = remarks(&book, Severity::Warning) + &remarks(&book, Severity::Note);
        skipped.split('|').for_each(|row| assert_says(&said, row));
    }
    assert_says(&remarks(&book(b"Ann\nMrs Hale"), Severity::Warning), "`Mrs Hale` was read as a pupil");
    assert_says(&remarks(&book(b"Ann\nName\nBo"), Severity::Warning), "`Ann` stands above the header");
}

#[test]
fn names_that_look_like_headings_or_totals_are_pupils() {
    for list in [
        "Rob Fay\nCallista\nAluna\nKira Wu",
        "Nomes, Ana\nSilva, Rui",
        "Ada\nMax\nJimmy Page\nAnna List\nSum Ting\nMin Lee\nKlas Berg\nSet Olsen Berg Dahl",
        "Student 1\nStudent 2",
    ] {
        assert_eq!(names(list), list.lines().collect::<Vec<_>>());
        assert_eq!(remarks(&book(list.as_bytes()), Severity::Warning), "", "{list}");
    }
}

#[test]
fn newer_headings_give_whole_names() {
    for list in [
        "Naam\nAda van Byron",
        "Roepnaam;Tussenvoegsel;Achternaam\nAda;van;Byron",
        "Imię;Nazwisko\nAda;van Byron",
        "Cognome;Nome\nvan Byron;Ada",
        "First Name [Required],Last Name [Required],Email Address [Required]\nAda,van Byron,a@example.org",
        "id,displayName,mail\n1,Ada van Byron,a@example.org",
        "displayName,Name\nabyron,Ada van Byron",
    ] {
        assert_eq!(names(list), ["Ada van Byron"], "{list}");
    }
}

#[test]
fn a_better_reading_of_a_name_keeps_its_mazes() {
    for (list, printed, as_before) in [
        ("Legal Forename,Legal Surname,Preferred Forename\nKatherine,Moss,Kit", "Kit Moss", "Katherine Moss"),
        ("Name,Known as\n\"MOSS, Katherine\",Kit", "MOSS, Kit", "MOSS, Katherine"),
        (
            "First name,Last name,Preferred name,Preferred surname\nKatherine,Moss,Kit Moss,Ray",
            "Kit Ray",
            "Katherine Moss",
        ),
        ("Nome,Cognome\nMarco,Rossi", "Marco Rossi", "Marco"),
    ] {
        let (now, before) = (pupils(list.as_bytes()).remove(0), pupils(as_before.as_bytes()).remove(0));
        assert_eq!((now.0.as_str(), now.2), (printed, before.2));
    }
}

#[test]
fn a_list_pasted_from_a_document_loses_its_numbers_and_bullets() {
    assert_eq!(
        names("1. Ada Pike\n2) Ben Ray\n• Cy Moss\n- Di\n4B Eve"),
        ["Ada Pike", "Ben Ray", "Cy Moss", "Di", "4B Eve"]
    );
}

#[test]
fn a_heading_in_another_script_is_no_pupil() {
    for heading in ["الاسم", "नाम", "Имя", "שם", "Όνομα"] {
        assert_eq!(names(&format!("{heading}\nAda\nBen")), ["Ada", "Ben"], "{heading}");
    }
}

#[test]
fn a_row_that_may_be_no_pupil_gets_a_sheet_and_a_warning() {
    for (list, doubt) in [
        ("Ada\nNew pupil\nBen", "`New pupil` was read as a pupil"),
        ("Ada\nBen\nTBC", "`TBC` was read as a pupil"),
        ("Name,Status\nAda,Enrolled\nBen,Withdrawn", "`Ben` was read as a pupil"),
        ("Robins\r\nAda\r\nBen\r\n\r\nWrens\r\nCy\r\nDi\r\n", "`Robins`, `Wrens` were read as pupils"),
    ] {
        assert_says(&remarks(&book(list.as_bytes()), Severity::Warning), doubt);
    }
    assert_eq!(remarks(&book(b"Ada New\r\nBen\r\nCy\r\nDi\r\n\r\n"), Severity::Warning), "");
}

fn read(keys: &str, list: &[u8]) -> Spec {
    let mut files = MemoryFiles::new();
    files.insert("list", list.to_vec());
    Spec::parse_in(Arc::new(files), "book.toml", &spec(&format!("class.names = 'list'\n{keys}"))).unwrap()
}

fn printed(spec: &Spec) -> String {
    spec.roster().unwrap().lines.into_iter().flat_map(|line| line.printed).collect::<Vec<_>>().join("|")
}

#[test]
fn the_first_name_is_found_or_the_whole_name_is_printed() {
    let headings = "Surname Forename|NOM Prénom|Nom et prénom|Nazwisko i imię|Cognome e nome|Apellidos y nombre|Nachname Vorname|\
                    Name Vorname|Achternaam en voornaam|Sobrenome Nome|LastFirst";
    for heading in headings.split('|') {
        let list = format!("Nr;{heading}\n1;Kos Tekla\n2;van der Meer Joost");
        assert_eq!(printed(&read("class.show = 'first'", list.as_bytes())), "Tekla|Joost", "{heading}");
    }
    for (list, first_names) in [
        ("Imię i nazwisko\nTekla Kos\nVor Aus", "Tekla|Vor"),
        ("Apellidos y nombre\nRuiz Soto Ana\nRuiz, José Luis", "Ruiz Soto Ana|José Luis"),
        (
            "LE GALL Maëlle\nde VRIES Tom\nMcKAY Ian\nNG Wei\nAJ Hill\nJean Paul ROUX\nO'NEIL Sam",
            "Maëlle|Tom|Ian|Wei|AJ|Jean Paul|Sam",
        ),
        ("Hale, III, Otis\nEli Ross, Jr.\nRay Jr., Ed\nPike, Ada Wren", "Otis|Eli|Ed|Ada"),
        (
            "Mary Jane Poe\nMaría del Carmen Gil\nAna de Souza\nJ. Smith\nAbdul Karim Aziz",
            "Mary Jane|María del Carmen Gil|Ana|J. Smith|Abdul Karim",
        ),
        (
            "Phạm Thị Lan\nWang Fang\nKim Min-jun\nKim Hart\nDe Luca Pia",
            "Lan|Wang Fang|Kim Min-jun|Kim|De Luca Pia",
        ),
        ("Họ tên\nLê An\nĐỗ Gia Huy", "An|Huy"),
        ("عبد الكريم علي\nنور الدين حسن\nسارة علي\nسارة حسن", "عبد الكريم|نور الدين|سارة علي|سارة حسن"),
        ("Kos Zofia\nBury Kacper\nSowa Tekla", "Zofia|Kacper|Tekla"),
        ("Uczeń\nKos Tekla\nBury Iwo", "Kos Tekla|Bury Iwo"),
        ("Élève\nLéa Roux\nTitouan Gall", "Léa|Titouan"),
        ("Name,First name\nKos Tekla,Tekla", "Tekla"),
    ] {
        let spec = read("class.show = 'first'", list.as_bytes());
        assert_eq!(printed(&spec), first_names, "{list}");
        // Written into a spec, they are the same class with the same mazes.
        let entries: Vec<_> = spec.roster().unwrap().lines.into_iter().map(|line| line.entry).collect();
        let edit = Edit::Set { key: "class.names".into(), value: serde_json::json!(entries) };
        let inline =
            Spec::parse(&edit::apply("title = 'T'\nclass.show = 'first'", &[edit]).unwrap(), "").unwrap();
        assert_eq!(printed(&inline), first_names, "{list}");
    }
}

#[test]
fn the_order_of_a_name_changes_no_maze() {
    let id = |list: &str| pupils(list.as_bytes()).remove(0).2;
    assert_eq!(id("Nr;Nazwisko i imię\n1;Kos Tekla"), id("Kos Tekla"));
    assert_eq!(id("Premier prénom*;Deuxième prénom;Nom de famille*\nLéa;Anne;Roux"), id("Roux"));
}

#[test]
fn templates_and_lines_of_names_give_their_pupils() {
    for (list, class) in [
        ("First name,Surname\n(required),(optional)\nIda,Roe", "Ida Roe"),
        ("Nom de famille*;Nom d'usage;Premier prénom*\nRoux;;Léa\nGall;Petit;Tom", "Léa Roux|Tom Petit"),
        ("Name,Form\n<b>Ida</b>&nbsp;O&#39;Hara,4B", "Ida O'Hara"),
        ("Ida, Jon Roe, Kai, Lea", "Ida|Jon Roe|Kai|Lea"),
        ("Name\nIda, Jon, Kai\nLea", "Ida|Jon|Kai|Lea"),
        ("Max Page\nMin Sum\nAna Mesa\nIda", "Max Page|Min Sum|Ana Mesa|Ida"),
    ] {
        assert_eq!(printed(&read("", list.as_bytes())), class, "{list}");
    }
    let notes = |list: &[u8]| remarks(&book(list), Severity::Note);
    assert_says(&notes(b"Name,Level\nIda,3"), "the column `Level` sets how hard");
    assert!(!notes(b"Name,Maze level\nIda,3").contains("sets how hard"));
}

#[test]
fn a_list_that_is_not_unicode_is_read_in_its_own_code_page() {
    for (language, encoding, name) in [
        ("en", encoding_rs::WINDOWS_1252, "Loïc"),
        ("fr", encoding_rs::WINDOWS_1252, "Anaïs"),
        ("pl", encoding_rs::WINDOWS_1250, "Kamińska Dąbrówka"),
        ("en", encoding_rs::WINDOWS_1250, "Paweł Zając"),
        ("pl", encoding_rs::WINDOWS_1250, "Rafał Pająk"),
        ("en", encoding_rs::WINDOWS_1251, "Ольга Смирнова"),
    ] {
        let spec = read(&format!("language = '{language}'"), &encoding.encode(name).0);
        assert_eq!(printed(&spec), name);
        assert_says(spec.pupils().unwrap().diagnostics[0].message(), encoding.name());
    }
}

#[test]
fn every_file_that_is_not_unicode_says_how_it_was_read() {
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><!-- é --><circle cx='4' cy='4' r='4'/></svg>";
    let files = [
        (
            "book.toml",
            "title = 'Café'\nextends = 'base.toml'\nlayout = 'look.toml'\n[[section]]\ncount = 2\nsize = 9\nmask = ['a.svg', 'b.txt']",
        ),
        ("base.toml", "seed = 'é'"),
        ("look.toml", "# é\nextends = 'classic'"),
        ("a.svg", svg),
        ("b.txt", "é###\n####\n####"),
    ];
    let saved = files.map(|(name, text)| (name, encoding_rs::WINDOWS_1252.encode(text).0));
    let folder = folder_with(&saved.each_ref().map(|(name, bytes)| (*name, &**bytes)));
    let said = run(folder.path(), "check", 0);
    for (name, _) in files {
        assert_says(&said, &format!("{name}: it was not saved as Unicode, and was read as windows-1252"));
    }
}

#[test]
fn an_inherited_name_is_no_file() {
    let mut files = MemoryFiles::new();
    files.insert("one/book.toml", "title = 'T'\nclass.names = ['K.Roe', { name = 'St.John' }]".as_bytes());
    let class = Spec::parse_in(Arc::new(files), "book.toml", "extends = 'one/book.toml'").unwrap();
    assert_eq!(printed(&class), "K.Roe|St.John");
}
