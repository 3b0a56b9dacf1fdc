//! The files that commands write: all of them or none, and in the order of the pages.

use std::collections::BTreeMap;
use std::path::Path;

use crate::support::*;

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = std::fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap())).collect()
}

#[test]
fn a_rename_that_fails_midway_leaves_every_file_as_it_was() {
    let text = spec(&format!("answers.place = 'separate'\n[cover]{}", section("count = 1; size = 5")));
    let folder = folder_with(&[("book.toml", text.as_bytes())]);
    // A name that is too long fails only when the file is renamed to it.
    let long = "x".repeat(300);
    let fails = |arguments: &str| {
        let before = contents(folder.path());
        assert_says(&run(folder.path(), arguments, 1), "cannot write");
        assert!(contents(folder.path()) == before, "{arguments}");
    };
    fails(&format!("build --manifest {long}.json"));
    run(folder.path(), "build", 0);
    fails(&format!("build --seed 2 --manifest {long}.json"));
    // The book's own name is short enough, and its key's is not.
    std::fs::write(folder.path().join(format!("{}.pdf", &long[..248])), "old").unwrap();
    fails(&format!("build -o {}.pdf", &long[..248]));
    let before = contents(folder.path());
    run(folder.path(), "build --seed 2", 0);
    assert!(contents(folder.path()).keys().eq(before.keys()) && contents(folder.path()) != before);
}

#[test]
fn export_numbers_a_class_in_the_order_of_its_pages() {
    let pictures = |order: &str| {
        let class = format!("class = {{ names = ['Ida', 'Joe', 'Kit'], order = '{order}' }}");
        let folder =
            folder_with(&[("book.toml", spec(&(class + &section("count = 2; size = 5"))).as_bytes())]);
        run(folder.path(), "export --format svg -o out", 0);
        contents(&folder.path().join("out"))
    };
    let (by_pupil, by_maze) = (pictures("pupil"), pictures("maze"));
    // Its first walls tell a maze. Further on, another place on the page may round a number differently.
    let start = |files: &BTreeMap<String, Vec<u8>>, number: usize, ending: &str| {
        files[&format!("maze-00{number}{ending}")][..500].to_vec()
    };
    assert_ne!(start(&by_pupil, 2, ".svg"), start(&by_pupil, 3, ".svg"));
    for (place, was) in (1..).zip([1, 3, 5, 2, 4, 6]) {
        for ending in [".svg", "-answer.svg"] {
            assert!(start(&by_maze, place, ending) == start(&by_pupil, was, ending), "{place}");
        }
    }
}
