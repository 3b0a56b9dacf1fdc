//! The pages that mazepress writes before the mazes fit their paper.

use crate::support::*;

fn pages_with(top: &str, sections: &str, words: &[&str]) -> Vec<usize> {
    let texts = page_texts(&build(&spec(&format!("{top}{sections}"))).pdf().unwrap());
    words.iter().map(|words| texts.iter().position(|text| text.contains(words)).unwrap()).collect()
}

#[test]
fn the_contents_shrink_before_they_spill() {
    for (top, count) in [("layout = 'kids'", 12), ("page.size = 'a5'", 16), ("layout = 'large-print'", 11)] {
        let sections: String = (1..=count)
            .map(|part| section(&format!("title = 'Stage {part}.'; count = 1; size = 5")))
            .collect();
        let pages = pages_with(top, &sections, &["Contents", &format!("Stage {count}."), "Answers"]);
        assert_eq!(pages, [pages[0]; 3], "{top}");
    }
}

#[test]
fn the_example_stays_with_its_instructions() {
    let kinds =
        ["weave = true", "kind = 'braid'", "kind = 'single-braid'", "doors = 'inside'", "doors = 'center'"];
    let sections =
        kinds.map(|kind| section(&format!("count = 1; size = 8; door_pictures = 'none'; {kind}"))).concat();
    for top in ["layout = 'kids'", "page.size = 'a5'", "page.size = '6x9in'"] {
        let top = format!("front.how_to_play = true\n{top}");
        let book = build(&spec(&format!("{top}{sections}")));
        let (pdf, first_maze) = (book.pdf().unwrap(), manifest(&book).puzzles[0].page);
        let instructions = pages_with(&top, &sections, &["How to play"])[0] + 1;
        for page in instructions + 1..first_maze {
            assert_eq!(Picture::of(&pdf, page, 0.5).ink_bounds(), None, "{top}: page {page}");
        }
    }
}
