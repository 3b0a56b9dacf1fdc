//! The studio's engine, as its page talks to it. tests/browser drives the page itself.

use std::io::{Cursor, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use mazepress::studio::{PROJECT_BYTES, Studio};
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::*;

const SHAPE: &[u8] = b"#####\n##.##\n#####\n#####\n";

/// Its clock stands still, so a build never pauses.
fn studio() -> Studio {
    Studio::new(|| Duration::ZERO)
}

fn send(studio: &Studio, request: &Value, body: &[u8]) -> (Value, Vec<u8>) {
    let reply = studio.answer(&[request.to_string().as_bytes(), b"\n", body].concat());
    let end = reply.iter().position(|&byte| byte == b'\n').unwrap();
    (serde_json::from_slice(&reply[..end]).unwrap(), reply[end + 1..].to_vec())
}

fn ask(studio: &Studio, request: Value) -> (Value, Vec<u8>) {
    send(studio, &request, &[])
}

fn project(studio: &Studio, text: &str, files: &[(&str, &[u8])]) -> Value {
    for (name, content) in files {
        send(studio, &json!({ "do": "store", "id": name }), content);
    }
    json!({ "text": text, "files": files.iter().map(|file| (file.0, file.0)).collect::<Value>() })
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn unpack(content: &[u8]) -> (Value, Vec<u8>) {
    send(&studio(), &json!({ "do": "unpack", "name": "saved" }), content)
}

#[track_caller]
fn assert_refused(reply: &Value, expected: &str) {
    assert_says(reply["refused"][0]["message"].as_str().unwrap_or(&reply.to_string()), expected);
    assert!(reply["refused"][0]["hint"].is_string());
}

#[test]
fn a_saved_project_builds_on_the_command_line_to_what_was_downloaded() {
    let studio = studio();
    let text = spec("answers.place = 'separate'\n[cover]") + &section("count = 3; mask = 'art/shape.txt'");
    let project = project(&studio, &text, &[("art/shape.txt", SHAPE)]);
    let (reply, saved) = ask(&studio, json!({ "do": "pack", "project": project }));
    assert_eq!(reply["name"], "book.zip");

    let folder = folder_with(&[]);
    ZipArchive::new(Cursor::new(&saved)).unwrap().extract(folder.path()).unwrap();
    run(folder.path(), "build", 0);
    for what in ["book", "answers", "cover"] {
        let (reply, pdf) = ask(&studio, json!({ "do": "download", "project": project, "what": what }));
        assert!(pdf == std::fs::read(folder.path().join(reply["name"].as_str().unwrap())).unwrap(), "{what}");
    }
    for what in ["svg", "png"] {
        run(folder.path(), &format!("export --format {what} -o {what}"), 0);
        let (_, pictures) = ask(&studio, json!({ "do": "download", "project": project, "what": what }));
        let mut zip = ZipArchive::new(Cursor::new(pictures)).unwrap();
        assert_eq!(zip.len(), 6);
        for exported in std::fs::read_dir(folder.path().join(what)).unwrap().map(Result::unwrap) {
            let mut content = Vec::new();
            zip.by_name(exported.file_name().to_str().unwrap()).unwrap().read_to_end(&mut content).unwrap();
            assert!(content == std::fs::read(exported.path()).unwrap(), "{exported:?}");
        }
    }
    let files = json!([{ "name": "art/shape.txt", "length": SHAPE.len() }]);
    assert_eq!(unpack(&saved), (json!({ "text": text, "files": files }), SHAPE.to_vec()));
}

#[test]
fn a_build_pauses_and_goes_on_to_the_same_book() {
    static HOURS: AtomicU64 = AtomicU64::new(0);
    let hurried = Studio::new(|| Duration::from_secs(3600 * HOURS.fetch_add(1, Ordering::Relaxed)));
    let text = spec(&section("count = 200; size = 6"));
    let build =
        |studio: &Studio| ask(studio, json!({ "do": "build", "project": project(studio, &text, &[]) })).0;
    assert_eq!(build(&hurried)["progress"]["total"], 200);
    // Each slice carves at least one maze.
    let reply = (0..200).map(|_| build(&hurried)).find(|reply| reply["book"].is_object()).unwrap();
    assert!(reply == build(&studio()));
}

#[test]
fn only_files_that_were_handed_over_are_read() {
    let (studio, folder) = (studio(), folder_with(&[("shape.txt", SHAPE)]));
    let on_disk = [folder.path().join("shape.txt"), "tests/pinned-files/plain.txt".into()];
    for path in on_disk {
        let text = spec(&section(&format!("count = 1; mask = '{}'", path.display())));
        build(&text);
        let (reply, _) = ask(&studio, json!({ "do": "build", "project": project(&studio, &text, &[]) }));
        assert_says(reply["errors"][0]["message"].as_str().unwrap(), "no such file");
    }
    let project = json!({ "text": "", "files": { "shape.txt": "never-stored" } });
    let (reply, _) = ask(&studio, json!({ "do": "build", "project": project }));
    assert_eq!(reply, json!({ "missing": ["never-stored"] }));
}

#[test]
fn what_cannot_be_given_is_refused_with_a_fix() {
    let studio = studio();
    let too_thin = project(&studio, &spec(&format!("page.printer = 'kdp'{}", section("count = 1"))), &[]);
    assert_refused(
        &ask(&studio, json!({ "do": "download", "project": too_thin, "what": "book" })).0,
        "pages",
    );
    let plain = project(&studio, &spec(&section("count = 1")), &[]);
    assert_refused(&ask(&studio, json!({ "do": "download", "project": plain, "what": "cover" })).0, "has no");
    let page = json!({ "do": "page", "project": plain, "part": "book", "index": 99, "answers": true });
    assert_refused(&ask(&studio, page).0, "no such page");
    assert_refused(&ask(&studio, json!({ "do": "dance" })).0, "unknown");
    let escaping = project(&studio, "", &[("../shape.txt", SHAPE)]);
    assert_refused(&ask(&studio, json!({ "do": "pack", "project": escaping })).0, "lead out");
}

#[test]
fn a_built_in_picture_is_drawn_by_its_name() {
    let (reply, svg) = ask(&studio(), json!({ "do": "picture", "name": "jack-o-lantern" }));
    assert!(reply["type"] == "image/svg+xml" && String::from_utf8(svg).unwrap().contains("<path"));
    assert_refused(&ask(&studio(), json!({ "do": "picture", "name": "no-such-thing" })).0, "no-such-thing");
}

#[test]
fn specs_and_zips_open_as_people_make_them() {
    let utf_16: Vec<u8> = "\u{feff}title = 'Zoë'\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(unpack(&utf_16).0["text"], "title = 'Zoë'\n");
    let text = spec(&section("count = 1"));
    let zipped_folder = zip_of(&[
        ("Friday/friday.toml", text.as_bytes()),
        ("Friday\\look\\layout.toml", b"extends = 'kids'"),
        ("Friday/.DS_Store", b""),
        ("__MACOSX/Friday/._friday.toml", b""),
    ]);
    let files = json!([{ "name": "look/layout.toml", "length": 16 }]);
    assert_eq!(unpack(&zipped_folder).0, json!({ "text": text, "files": files }));
    assert_refused(
        &unpack(&zip_of(&[("a.toml", text.as_bytes()), ("b.toml", text.as_bytes())])).0,
        "several",
    );
    assert_refused(&unpack(&zip_of(&[("shape.txt", SHAPE)])).0, "no spec");
    assert_refused(&unpack(&zipped_folder[..100]).0, "cannot be read");
}

#[test]
fn a_zip_is_held_to_its_folder_and_to_the_limits() {
    for name in ["../shape.txt", "/shape.txt", "art/../../shape.txt", "..\\shape.txt", "C:shape.txt"] {
        assert_refused(&unpack(&zip_of(&[("book.toml", b""), (name, SHAPE)])).0, "lead out");
    }
    let names: Vec<String> = (0..1002).map(|number| number.to_string()).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), SHAPE)).collect();
    assert_refused(&unpack(&zip_of(&many)).0, "1000 files");

    let claiming = |size: usize| {
        const SIZE_IN_DIRECTORY: usize = 24;
        let mut zip = zip_of(&[("book.toml", &[b' '; 100_000])]);
        let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        zip[directory + SIZE_IN_DIRECTORY..][..4].copy_from_slice(&(size as u32).to_le_bytes());
        unpack(&zip).0
    };
    // Unpacking would find the claim false, so this refusal shows that nothing was unpacked.
    assert_refused(&claiming(2 * PROJECT_BYTES), "limit of 200 MB");
    assert_refused(&claiming(10), "cannot be read");
}

#[test]
fn a_damaged_project_is_opened_or_refused() {
    let project = zip_of(&[
        ("book.toml", spec(&section("count = 1; mask = 'art/shape.txt'")).as_bytes()),
        ("art/shape.txt", SHAPE),
    ]);
    survives_mutation(&[project], 400, |damaged| unpack(damaged).0.get("text").is_some());
}

#[test]
fn a_spec_that_is_not_unicode_is_opened_with_a_remark() {
    let opened = unpack(&zip_of(&[("book.toml", b"title = 'Caf\xe9'")])).0;
    assert_eq!(opened["text"], "title = 'Café'");
    assert_says(opened["remark"]["message"].as_str().unwrap(), "read as windows-1252");
}

#[test]
fn a_saved_book_holds_only_what_it_uses_of_a_register() {
    let register = "Forename,Surname,Known as,Born,Table,Level\nKatherine,Moss,Kit,2018-03-04,Owls,2\nAna Sofia,Gil,,2018-05-06,Bats,\n";
    let text = spec("class.names = 'register.csv' # from the office\nclass.show = 'first'")
        + &section("count = 1; size = 6");
    let studio = studio();
    let project = project(&studio, &text, &[("register.csv", register.as_bytes())]);
    let saved = String::from_utf8(ask(&studio, json!({ "do": "pack", "project": project })).1).unwrap();
    assert!(
        !saved.contains("2018") && !saved.contains("Owls") && saved.contains("# from the office"),
        "{saved}"
    );
    let before = build_in(folder_with(&[("register.csv", register.as_bytes())]).path(), &text);
    assert!(build(&saved).pdf().unwrap() == before.pdf().unwrap());
}

#[test]
fn the_register_of_a_book_that_another_starts_from_is_not_saved_either() {
    let first = spec("class.names = 'register.csv'") + &section("count = 1; size = 6");
    let files = [
        ("first/book.toml", first.as_bytes()),
        ("first/register.csv", b"Name,Born,Table\nIda Roe,2018,Owls"),
    ];
    let studio = studio();
    let project = project(&studio, "extends = 'first/book.toml'\nclass.groups.Owls = 2", &files);
    let (opened, base) = unpack(&ask(&studio, json!({ "do": "pack", "project": project })).1);
    let base = String::from_utf8(base).unwrap();
    assert_eq!(opened["files"].as_array().unwrap().len(), 1);
    assert!(base.contains("Ida Roe") && base.contains("Owls") && !base.contains("2018"), "{base}");
}
