//! The library as an editor uses it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use mazepress::edit::{Edit, apply};
use mazepress::{
    Book, Cache, Diagnostic, Draft, DraftOptions, Maze, MemoryFiles, Part, PdfOptions, Progress, Spec,
};

use crate::support::*;

fn draft_with(cache: &Cache, text: &str) -> Draft {
    Draft::new(&Spec::parse(text, ".").unwrap(), &DraftOptions::new().cache(cache)).unwrap()
}

fn book_pdf(draft: &Draft) -> Vec<u8> {
    draft.pdf(Part::Book, &PdfOptions::new()).unwrap().unwrap()
}

fn first_error(text: &str) -> Diagnostic {
    try_build_in(".".as_ref(), text).unwrap_err().diagnostics()[0].clone()
}

#[test]
fn files_in_memory_give_the_book_that_files_on_disk_do() {
    let text = spec(&format!(
        "layout = 'own.toml'\nclass.names = './list.csv'{}",
        section("count = 1; size = 20; mask = 'dark.png'")
    ));
    let mask = std::fs::read("tests/pinned-files/dark.png").unwrap();
    let files: [(&str, &[u8]); 4] = [
        ("book.toml", text.as_bytes()),
        ("own.toml", b"extends = 'kids'"),
        ("list.csv", b"Ada\nBen"),
        ("dark.png", &mask),
    ];
    let folder = folder_with(&files);
    let on_disk = Book::build(&Spec::load(folder.path().join("book.toml")).unwrap()).unwrap();
    let mut memory = MemoryFiles::new();
    files.iter().for_each(|(name, data)| memory.insert(format!("project/{name}"), *data));
    let spec = Spec::load_from(Arc::new(memory.clone()), "project/book.toml").unwrap();
    assert!(book_pdf(Book::build(&spec).unwrap().draft()) == book_pdf(on_disk.draft()));
    assert_eq!(spec.files_used().len(), 4);

    memory.remove("project/dark.png");
    let error =
        Book::build(&Spec::parse_in(Arc::new(memory), "project/book.toml", &text).unwrap()).unwrap_err();
    assert_says(&error.to_string(), "dark.png: no such file");
}

#[test]
fn a_new_title_layout_or_printer_carves_nothing_and_a_reroll_one_maze() {
    let sections = section("count = 30; difficulty = { from = 2, to = 4 }")
        + &section("count = 2; size = 8; difficulty = 9")
        + &section("count = 6; size = '2x3'");
    let with = |top: &str| format!("seed = 1\nfront.how_to_play = true\n{top}{sections}");
    let cache = Cache::new();
    draft_with(&cache, &with("title = 'One'"));
    let carved = cache.mazes_carved();
    for top in ["title = 'Two'", "title = 'One'\nlayout = 'kids'", "title = 'One'\npage.printer = 'kdp'"] {
        let (cached, fresh) = (draft_with(&cache, &with(top)), draft_with(&Cache::new(), &with(top)));
        assert_eq!(cache.mazes_carved(), carved, "{top}");
        assert!(book_pdf(&cached) == book_pdf(&fresh) && cached.remarks() == fresh.remarks(), "{top}");
    }
    draft_with(&cache, &with("title = 'One'").replace("count = 30", "count = 30\nreroll = [7]"));
    assert_eq!(cache.mazes_carved(), carved + 1);
}

#[test]
fn the_cache_tells_apart_all_that_decides_a_maze() {
    let cache = Cache::new();
    let changes = [
        "",
        "grid = 'hex'",
        "kind = 'braid'",
        "weave = true",
        "weave = 0.9",
        "algorithm = 'prim'",
        "grain = 'vertical'",
        "doors = 'inside'",
        "mask = 'egg'",
        "mask = 'heart'",
        "mask = 'heart'; outline = 'smooth'",
        "drawing = 'pear'",
        "drawing = 'bell'",
        "picture = 'egg'",
        "difficulty = 5",
        "seed = 2",
    ];
    for (format, change) in [1, 2].into_iter().flat_map(|format| changes.map(|change| (format, change))) {
        let text = spec(&format!("format = {format}{}", section(&format!("count = 3; size = 24; {change}"))));
        assert_eq!(ids(&draft_with(&cache, &text).approve().unwrap()), ids(&build(&text)), "{change}");
    }
}

#[test]
fn a_cancelled_draft_goes_on_where_it_stopped() {
    let text = spec(&section("count = 200; size = 9"));
    let (spec, cache) = (Spec::parse(&text, ".").unwrap(), Cache::new());
    let calls = AtomicUsize::new(0);
    let stop_soon = |_| match calls.fetch_add(1, Ordering::Relaxed) {
        ..9 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let options = DraftOptions::new().cache(&cache);
    assert!(Draft::new(&spec, &options.progress(&stop_soon)).unwrap_err().is_cancelled());
    let before = cache.mazes_carved();
    assert!((10..200).contains(&before), "{before}");

    let seen = Mutex::new(Vec::new());
    let note = |progress: Progress| {
        seen.lock().unwrap().push(progress);
        ControlFlow::Continue(())
    };
    let book = Draft::new(&spec, &options.progress(&note)).unwrap().approve().unwrap();
    let seen = seen.into_inner().unwrap();
    assert_eq!(seen.len(), 200 - before);
    assert!(
        seen.iter().all(|progress| progress.total == 200) && seen.iter().any(|progress| progress.done > 100)
    );
    assert_eq!(ids(&book), ids(&build(&text)));
}

#[test]
fn a_book_drafted_in_pieces_has_the_same_bytes() {
    // Mazes in one drawing share its lines only if they are carved in one go.
    let text = spec(&section("count = 6; size = 14; drawing = 'whale'"));
    let (spec, cache) = (Spec::parse(&text, ".").unwrap(), Cache::new());
    let after_each_maze = |_| ControlFlow::Break(());
    let options = DraftOptions::new().cache(&cache).progress(&after_each_maze);
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let draft = one_thread.install(|| (0..20).find_map(|_| Draft::new(&spec, &options).ok()));
    assert!(draft.unwrap().approve().unwrap().pdf().unwrap() == build(&text).pdf().unwrap());
}

#[test]
fn a_draft_shows_a_book_that_its_printer_would_refuse() {
    let draft =
        draft_with(&Cache::new(), &spec(&format!("page.printer = 'kdp'\n[cover]{}", section("count = 2"))));
    let summary = draft.summary();
    assert!(!summary.ok && draft.pdf(Part::Book, &PdfOptions::new()).is_err());
    assert_eq!(
        [Part::Book, Part::Answers, Part::Cover].map(|part| draft.pages(part).len()),
        [summary.pages, 0, 1]
    );
    let page = summary.puzzles[1].page - 1;
    let [plain, solved] =
        [draft.page(Part::Book, page), draft.page_with_routes(page)].map(|page| page.unwrap().svg().unwrap());
    assert!(plain.contains("<svg") && solved.len() > plain.len());
    assert!(draft.page(Part::Book, summary.pages).is_none() && draft.maze_pictures(2).is_none());
    assert_says(&format!("{draft:?}"), "mazes: 2");
}

#[test]
fn a_pdf_is_dated_by_its_options() {
    let book = build(&spec(&section("count = 1")));
    let created = |options: PdfOptions| {
        let pdf = open(&book.draft().pdf(Part::Book, &options).unwrap().unwrap());
        let info = pdf.trailer.get_deref(b"Info", &pdf).unwrap().as_dict().unwrap();
        info.get(b"CreationDate").ok().map(|date| date.as_str().unwrap().to_vec())
    };
    assert_eq!(created(PdfOptions::new()), None);
    assert_eq!(created(PdfOptions::new().dated(86_400).unwrap()).unwrap(), b"D:19700102000000Z");
    assert!(PdfOptions::new().dated(-1).is_err());
}

#[test]
fn a_diagnostic_has_its_key_and_its_span() {
    let cases = [
        ("count = 1; Per-Page = 3", "section.0.per_page", "3"),
        ("count = 1; dificulty = 3", "section.0.dificulty", "dificulty"),
        ("count = 1; grid = ['hex', 'hax']", "section.0.grid", "['hex', 'hax']"),
        ("count = 1; grid = 'hex'; weave = true", "section.0.weave", "true"),
        ("count = 1; mask = 'gone.png'", "section.0.mask", "'gone.png'"),
    ];
    for (keys, key, written) in cases {
        let text = spec(&format!("subtitle = 'Où ça ?'{}", section(keys)));
        let error = first_error(&text);
        assert_eq!((error.key(), &text[error.span().unwrap()]), (Some(key), written));
    }
    let unwritten = first_error(&format!("title = 'T'\npage.printer = 'kdp'{}", section("count = 30")));
    assert_eq!(unwritten.key(), Some("seed"));
}

#[test]
fn every_remedy_mends_its_fault() {
    let cases = [
        ("page.printer = 'kdp'", "count = 12; size = 9"),
        ("page = { printer = 'lulu', size = '6.1x9in' }", "count = 40; size = 9"),
        ("page = { printer = 'kdp', booklet = true }", "count = 30; size = 9"),
        ("page = { printer = 'kdp', paper = 'premium-color' }", "count = 30; size = 9"),
        ("class.copies = 2\nfront.contents = true", "count = 1"),
        ("", "count = 2; reroll = [1, 5]"),
        ("", "count = 1; weave = true; grid = 'hex'"),
        ("", "count = 1; weave = true; algorithm = 'prim'"),
        ("", "count = 1; weave = true; kind = 'braid'"),
        ("", "count = 1; grain = 'vertical'; algorithm = 'wilson'"),
        ("", "count = 1; grid = 'circle'; mask = 'cat'"),
        ("", "count = 1; grid = 'circle'; doors = 'corners'"),
        ("", "count = 1; grid = 'circle'; size = '20x26'"),
        ("", "count = 1; kind = 'single-braid'; grid = 'hex'"),
        ("", "count = 1; kind = 'single-braid'; algorithm = 'prim'"),
        ("", "count = 1; kind = 'single-braid'; size = '3x9'"),
        ("", "count = 1; picture = 'heart'; size = '31x31'"),
        ("", "count = 1; picture = 'heart'; doors = 'inside'"),
    ];
    for (top, keys) in cases {
        let text = spec(&format!("{top}{}", section(keys)));
        let error = first_error(&text);
        let edits = error.remedy().unwrap_or_else(|| panic!("no remedy for {error}")).edits.iter();
        let edits: Vec<Edit> =
            edits.map(|edit| Edit::Set { key: edit.key.clone(), value: edit.value.clone() }).collect();
        build(&apply(&text, &edits).unwrap());
    }
}

#[test]
fn one_maze_needs_no_page_that_holds_it() {
    let maze = Maze::new(1, [("size", "200x200"), ("format", &Spec::NEWEST_FORMAT.to_string())]).unwrap();
    let svg = maze.svg().unwrap();
    let millimetres: f64 = svg.split("width=\"").nth(1).unwrap().split("mm").next().unwrap().parse().unwrap();
    assert!(millimetres >= 200.0 * 2.5, "{millimetres}");
    assert_says(&maze.pdf(&PdfOptions::new()).unwrap_err().to_string(), "a larger page");
    assert_eq!(maze.id(), mazes_on("page.size = 'a3'", "count = 1; size = '200x200'")[0].id);
    run(folder_with(&[]).path(), "maze --size 200x200 -o x.svg", 0);
}

fn mazes_on(top: &str, keys: &str) -> Vec<Puzzle> {
    manifest(&build(&spec(&format!("{top}{}", section(keys))))).puzzles
}
