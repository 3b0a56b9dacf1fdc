//! Finding the rude words that a trail's letters spell by chance.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Bound;
use std::sync::LazyLock;

use serde::Deserialize;

use super::symbols::Sequence;
use crate::family::letters::bare_letters;
use crate::grid::{Cell, Grid, NONE};
use crate::maze::Maze;
use crate::maze::branches::Branches;
use crate::maze::marks::{Mark, MarkRole};

/// The next letter of a row, a column or a diagonal is at most so many pitches away.
const REACH: f32 = 1.5;
/// The cosine of the sharpest bend that still reads as a line. Rings and organic grids have no straight ones.
const STRAIGHT: f32 = 0.85;

#[derive(Deserialize)]
struct List {
    anywhere: String,
    at_home: String,
}

/// For the books of each language, every word both forward and backward.
static WORDS: LazyLock<BTreeMap<String, BTreeSet<String>>> = LazyLock::new(|| {
    let lists: BTreeMap<String, List> =
        toml::from_str(include_str!("../../../assets/languages/rude-words.toml")).unwrap_or_default();
    let words_with = |own: &List| {
        let words = lists.values().map(|list| &list.anywhere).chain([&own.at_home]);
        let words = words.flat_map(|words| words.split_whitespace());
        words.flat_map(|word| [word.to_owned(), word.chars().rev().collect()]).collect()
    };
    lists.iter().map(|(language, own)| (language.clone(), words_with(own))).collect()
});

/// Each rude word in a line of the grid or along a way, as the places of its letters in `marks`.
/// One that the author's text holds does not count where the trail's own letters spell it.
pub(super) fn find(trail: &Sequence, maze: &Maze, marks: &[Mark]) -> Vec<Vec<usize>> {
    let Some(words) = WORDS.get(trail.language) else { return Vec::new() };
    let letters: Vec<String> = marks.iter().map(|mark| bare_letters(&mark.text)).collect();
    let filled = (0..marks.len()).filter(|&place| !letters[place].is_empty());
    let reader = Reader { words, places: filled.map(|place| (marks[place].cell, place)).collect(), letters };
    let (grid, parents) = (maze.grid(), Branches::of(maze).parent);
    let mut found = Vec::new();
    for mark in marks.iter().filter(|mark| reader.may_start_word(mark.cell)) {
        let from = |next: &dyn Fn(Cell) -> Option<Cell>| {
            let cells = std::iter::successors(Some(mark.cell), |&cell| next(cell));
            reader.words_at_start(cells.map_while(|cell| reader.places.get(&cell).copied()))
        };
        // A child reads the letters of a way one after another, however far apart they stand.
        let before = |cell: Cell| Some(parents[cell as usize]).filter(|&parent| parent != NONE);
        found.extend(from(&|cell| {
            std::iter::successors(before(cell), |&cell| before(cell))
                .find(|cell| reader.places.contains_key(cell))
        }));
        // Cells are numbered along their rows, even where those zigzag, as rows of triangles do.
        found.extend(from(&|cell| grid.neighbors(cell).find(|&next| next == cell + 1)));
        for second in around(grid, mark.cell) {
            let steps = std::iter::successors(Some([mark.cell, second]), |&step| straight_on(grid, step));
            let cells = [mark.cell].into_iter().chain(steps.map(|[_, cell]| cell));
            found.extend(reader.words_at_start(cells.map_while(|cell| reader.places.get(&cell).copied())));
        }
    }
    let typed = bare_letters(&trail.symbols.concat());
    found.retain(|places| {
        let word: String = places.iter().map(|&place| reader.letters[place].as_str()).collect();
        let is_typed = typed.contains(&word) || typed.contains(&word.chars().rev().collect::<String>());
        !(is_typed && places.iter().all(|&place| marks[place].role == MarkRole::Right))
    });
    found
}

struct Reader<'a> {
    words: &'a BTreeSet<String>,
    /// Those of each mark.
    letters: Vec<String>,
    /// Where each cell's mark is in the list.
    places: HashMap<Cell, usize>,
}

impl Reader<'_> {
    fn first_word_that_starts(&self, start: &str) -> Option<&String> {
        let mut later = self.words.range::<str, _>((Bound::Included(start), Bound::Unbounded));
        later.next().filter(|word| word.starts_with(start))
    }

    fn may_start_word(&self, cell: Cell) -> bool {
        self.places
            .get(&cell)
            .is_some_and(|&place| self.first_word_that_starts(&self.letters[place]).is_some())
    }

    fn words_at_start(&self, places: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
        let (mut text, mut read, mut found) = (String::new(), Vec::new(), Vec::new());
        for place in places {
            text.push_str(&self.letters[place]);
            read.push(place);
            match self.first_word_that_starts(&text) {
                Some(word) if *word == text => found.push(read.clone()),
                Some(_) => {}
                None => break,
            }
        }
        found
    }
}

/// The cells that share a side or a corner with `cell`, and are near enough to be read with it.
fn around(grid: &Grid, cell: Cell) -> BTreeSet<Cell> {
    let is_near = |&other: &Cell| (grid.center(other) - grid.center(cell)).length() <= REACH * grid.pitch;
    let beyond = grid.neighbors(cell).flat_map(|beside| grid.neighbors(beside)).filter(is_near);
    grid.neighbors(cell).chain(beyond).filter(|&other| other != cell).collect()
}

/// The step that goes on in the line of this one.
fn straight_on(grid: &Grid, [from, to]: [Cell; 2]) -> Option<[Cell; 2]> {
    let heading = (grid.center(to) - grid.center(from)).unit();
    let cosine = |next: Cell| heading.dot((grid.center(next) - grid.center(to)).unit());
    let next = around(grid, to).into_iter().max_by(|&a, &b| cosine(a).total_cmp(&cosine(b)))?;
    (cosine(next) >= STRAIGHT).then_some([to, next])
}
