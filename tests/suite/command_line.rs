//! The commands, and what they leave on disk when things go wrong.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::Stdio;

use crate::support::*;

fn listing(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn small_book() -> tempfile::TempDir {
    folder_with(&[("book.toml", spec(&section("count = 2; size = 8")).as_bytes()), ("book.pdf", b"old")])
}

#[test]
fn every_template_builds_without_a_warning_and_init_never_overwrites() {
    let folder = folder_with(&[]);
    let mut seeds = std::collections::HashSet::new();
    for name in ["book", "kdp", "kids", "classroom"] {
        assert_says(
            &run(folder.path(), &format!("init {name}.toml --template {name}"), 0),
            &format!("mazepress build {name}.toml"),
        );
        let text = std::fs::read_to_string(folder.path().join(format!("{name}.toml"))).unwrap();
        assert!(seeds.insert(text.lines().find(|line| line.starts_with("seed")).unwrap()[..17].to_owned()));
        let said = run(folder.path(), &format!("build {name}.toml --seed 1"), 0);
        assert!(said.starts_with(&format!("{name}.pdf: ")) && said.lines().count() == 1, "{said}");
    }
    assert_says(&run(folder.path(), "init", 1), "book.toml already exists");
    assert!(
        listing(folder.path()).contains(&"kdp-cover.pdf".into())
            && listing(folder.path()).contains(&"classroom-answers.pdf".into())
    );
}

#[test]
fn statuses_and_messages() {
    let folder = small_book();
    assert!(run(folder.path(), "build", 0).starts_with("book.pdf: 2 mazes, 5 pages, "));
    assert_eq!(run(folder.path(), "build --quiet -o new/folder/out.pdf", 0), "");
    assert_says(&run(folder.path(), "build gone.toml", 1), "mazepress init");
    for usage in ["build --jobs 0", "frobnicate", "export -o x", "maze -o x.gif"] {
        run(folder.path(), usage, 2);
    }
    for name in ["init", "build", "check", "export", "maze", "preview", "schema", "completions"] {
        assert_says(
            &run(folder.path(), &format!("{name} --help"), 0),
            &format!("Example:\n  mazepress {name}"),
        );
    }
    assert_says(&run(folder.path(), "completions bash", 0), "--manifest");
}

#[test]
fn check_reports_and_writes_nothing() {
    let folder = folder_with(&[
        (
            "book.toml",
            spec(&section("title = 'Up'; count = 5; difficulty = { from = 2, to = 4 }")).as_bytes(),
        ),
        ("bad.toml", b"title = "),
    ]);
    let report = run(folder.path(), "check", 0);
    for expected in ["1 Up", "2.0 to 4.0", "  4 |        #\n", "  2 |#\n"] {
        assert_says(&report, expected);
    }
    let json = |name: &str| {
        serde_json::from_slice::<serde_json::Value>(
            &command(folder.path(), &format!("check {name} --json")).output().unwrap().stdout,
        )
        .unwrap()
    };
    assert_eq!(
        (&json("book.toml")["ok"], &json("book.toml")["puzzles"][2]["target"]),
        (&true.into(), &3.0.into())
    );
    assert_eq!(
        (&json("bad.toml")["ok"], &json("bad.toml")["diagnostics"][0]["line"]),
        (&false.into(), &1.into())
    );
    assert_eq!(listing(folder.path()), ["bad.toml", "book.toml"]);
}

#[test]
fn export_writes_each_maze_and_answer() {
    let folder = small_book();
    run(folder.path(), "export --format png -o out", 0);
    assert_eq!(
        listing(&folder.path().join("out")),
        ["maze-001-answer.png", "maze-001.png", "maze-002-answer.png", "maze-002.png"]
    );
    let reader = png::Decoder::new(std::io::Cursor::new(
        std::fs::read(folder.path().join("out/maze-001.png")).unwrap(),
    ))
    .read_info()
    .unwrap();
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 11811, "300 dpi in pixels per metre");
    run(folder.path(), "export --format svg -o out", 0);
    let svg = std::fs::read_to_string(folder.path().join("out/maze-001.svg")).unwrap();
    assert!(["<text", "<use", "<style", "transform=", "class="].iter().all(|feature| !svg.contains(feature)));
    assert_says(&run(folder.path(), "export --format png --dpi 9000 -o out", 1), "limit of 50 megapixels");
}

#[test]
fn maze_prints_the_seed_that_makes_it_again() {
    let folder = folder_with(&[]);
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    for ending in ["pdf", "svg", "png"] {
        let flags = "maze --size 9 --weave --dpi 50";
        let said = run(folder.path(), &format!("{flags} -o a.{ending}"), 0);
        let again = said.lines().next().unwrap().split("again with ").nth(1).unwrap();
        run(folder.path(), &format!("{flags} {again} -o b.{ending}"), 0);
        run(folder.path(), &format!("{flags} {again} --answer -o c.{ending}"), 0);
        let [first, again, answer] = ["a", "b", "c"].map(|name| read(&format!("{name}.{ending}")));
        assert!(first == again && first != answer);
    }
    assert_says(&run(folder.path(), "maze --text A --grid hexx -o a.svg", 1), "did you mean `hex`?");
}

#[test]
fn an_output_is_never_an_input() {
    let folder = folder_with(&[
        ("book.toml", spec(&format!("class.names = 'list.csv'{}", section("count = 1"))).as_bytes()),
        ("list.csv", b"Ann"),
    ]);
    for arguments in ["-o book.toml", "-o ./new/../book.toml", "--manifest list.csv"] {
        assert_says(&run(folder.path(), &format!("build {arguments}"), 1), "one of the book's own inputs");
    }
    assert_says(&run(folder.path(), "build --manifest book.pdf", 1), "two outputs");
    assert_eq!(listing(folder.path()), ["book.toml", "list.csv"]);
}

#[test]
fn a_failed_build_leaves_the_old_file_whole_and_no_litter() {
    let folder = small_book();
    assert_says(
        &run(folder.path(), "build --manifest book.toml/inside.json", 1),
        "cannot write book.toml/inside.json",
    );
    if cfg!(target_os = "linux") {
        assert_says(&run(folder.path(), "build --manifest /dev/full", 1), "free some space");
    }
    assert_eq!(listing(folder.path()), ["book.pdf", "book.toml"]);
    assert_eq!(std::fs::read(folder.path().join("book.pdf")).unwrap(), b"old");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = small_book();
    for arguments in ["schema", "check", "build"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert!(
            command(folder.path(), arguments)
                .stdout(writer.try_clone().unwrap())
                .stderr(writer)
                .status()
                .unwrap()
                .success(),
            "{arguments}"
        );
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_only_whole_files() {
    let folder = folder_with(&[("book.toml", spec(&section("count = 300; size = 10")).as_bytes())]);
    let out = folder.path().join("out");
    let mut export = command(folder.path(), "export --format png -o out").spawn().unwrap();
    while !out.join("maze-001.png").exists() && export.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", export.id())]).status().unwrap();
    assert_eq!(export.wait().unwrap().code(), Some(130));
    assert!(
        listing(&out).iter().all(|name| name.starts_with("maze-") && image::open(out.join(name)).is_ok())
    );
}

#[test]
fn the_preview_serves_only_the_book_and_only_to_this_machine() {
    let folder = small_book();
    let mut server = command(folder.path(), "preview --no-open").stdout(Stdio::piped()).spawn().unwrap();
    let mut greeting = String::new();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
    let address = greeting.split('/').nth(2).unwrap();
    let status = |path: &str, host: &str| {
        let (mut stream, mut response) = (std::net::TcpStream::connect(address).unwrap(), Vec::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response[9..12]).into_owned()
    };
    let paths = [
        "/state",
        "/page/book/0",
        "/pdf/book",
        "/book.toml",
        "/../book.toml",
        "/pdf/book.toml",
        "/page/book/99",
    ];
    let (own, foreign) = (paths.map(|path| status(path, address)), status("/state", "example.com"));
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(address.starts_with("127.0.0.1:"));
    assert_eq!(
        (own, &*foreign),
        (["200", "200", "200", "404", "404", "404", "404"].map(String::from), "403")
    );
}

#[cfg(unix)]
#[test]
fn a_limit_on_file_size_is_an_error_that_leaves_no_litter() {
    let folder = small_book();
    let mut limited = std::process::Command::new("sh");
    limited
        .args(["-c", "ulimit -f 4; exec \"$0\" build", env!("CARGO_BIN_EXE_mazepress")])
        .current_dir(folder.path());
    let output = limited.output().unwrap();
    assert_says(&String::from_utf8_lossy(&output.stderr), "free some space");
    assert_eq!(
        (output.status.code(), listing(folder.path())),
        (Some(1), vec!["book.pdf".into(), "book.toml".into()])
    );
    assert_eq!(std::fs::read(folder.path().join("book.pdf")).unwrap(), b"old");
}

#[test]
fn build_does_not_write_a_pdf_under_a_pictures_name() {
    assert_says(&run(small_book().path(), "build -o book.PNG", 1), "mazepress export --format png");
}

#[test]
fn files_of_an_earlier_run_are_named_and_kept() {
    let with = |top: &str, count: u32| {
        spec(&format!("format = 2\n{top}{}", section(&format!("count = {count}; size = 8"))))
    };
    let folder = folder_with(&[("book.toml", with("answers.place = 'separate'\n[cover]", 3).as_bytes())]);
    let export = "export --format svg -o out";
    for arguments in ["build", "build", export, export] {
        assert!(!run(folder.path(), arguments, 0).contains("warning"), "{arguments}");
    }
    std::fs::write(folder.path().join("book.toml"), with("", 2)).unwrap();
    std::fs::write(folder.path().join("out/my-own.svg"), "").unwrap();
    assert_says(
        &run(folder.path(), "build --quiet", 0),
        "warning: book-answers.pdf, book-cover.pdf are from an earlier run",
    );
    assert_says(&run(folder.path(), export, 0), "maze-003.svg are from an earlier run");
    assert_eq!((listing(folder.path()).len(), listing(&folder.path().join("out")).len()), (5, 7));
}

#[cfg(unix)]
#[test]
fn a_pipe_gets_no_companions() {
    let folder = folder_with(&[("book.toml", spec(&format!("[cover]{}", section("count = 1"))).as_bytes())]);
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(move || std::fs::read(pipe).unwrap());
    assert_says(&run(folder.path(), "build -o pipe", 0), "no file with the cover was written");
    assert!(reader.join().unwrap().starts_with(b"%PDF"));
    assert_eq!(listing(folder.path()), ["book.toml", "pipe"]);
}
