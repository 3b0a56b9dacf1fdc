//! One maze without a spec file.

use crate::book::Book;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::export::svg;
use crate::spec::Spec;

/// The level of a maze that is given no size, difficulty or age.
const DEFAULT_DIFFICULTY: &str = "medium";

/// One maze. Cells are numbered from 0; on a square grid, row by row.
///
/// ```
/// let maze = mazepress::Maze::new("any seed", [("size", "12x9"), ("algorithm", "wilson")])?;
/// assert_eq!(maze.passages().len(), 12 * 9 - 1);
///
/// // In a perfect maze, filling the dead ends leaves exactly the solution.
/// let mut solution = maze.solution();
/// solution.sort();
/// assert_eq!(maze.fill_dead_ends(), solution);
/// assert!(maze.svg()?.contains("<svg"));
/// # Ok::<(), mazepress::Error>(())
/// ```
pub struct Maze {
    pub(crate) book: Book,
}

impl Maze {
    /// Makes the first maze of a section with this seed and these keys.
    ///
    /// Each value is written as in a spec, where plain text needs no quotes: `("grid", "hex")`,
    /// `("weave", "true")`, `("mask", "{ text = 'A' }")`. The key `page` sets the page that the maze is sized for.
    pub fn new<'a>(
        seed: impl ToString,
        keys: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Error> {
        Ok(Self { book: Book::build(&Self::spec(seed.to_string(), keys)?)? })
    }

    pub(crate) fn spec<'a>(seed: String, keys: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Spec> {
        let read = |text: &str| {
            if text.starts_with('{') {
                text.parse().unwrap_or_else(|_| text.into())
            } else {
                toml::Value::from(text)
            }
        };
        let mut section: toml::Table =
            keys.into_iter().map(|(key, value)| (key.to_owned(), read(value))).collect();
        if !["size", "difficulty", "age"].iter().any(|key| section.contains_key(*key)) {
            section.insert("difficulty".into(), DEFAULT_DIFFICULTY.into());
        }
        let page = section.remove("page").unwrap_or("letter".into());
        section.insert("count".into(), 1.into());
        Spec::from_table(&toml::toml! {
            title = "Maze"
            seed = seed
            section = [section]
            page = { size = page }
            answers = { place = "none" }
            front = { title_page = false }
        })
    }

    /// The measured difficulty, which is usually from 1 to 10.
    pub fn level(&self) -> f64 {
        self.book.mazes[0].level()
    }

    /// A fingerprint of grid, passages and doors, as in the manifest.
    pub fn id(&self) -> String {
        self.book.mazes[0].id()
    }

    /// The centre of each cell, in corridor widths.
    pub fn cells(&self) -> Vec<[f32; 2]> {
        self.book.mazes[0].grid().centers.iter().map(|center| [center.x, center.y]).collect()
    }

    /// Each pair of neighbours with no wall between them.
    pub fn passages(&self) -> Vec<[u32; 2]> {
        self.book.mazes[0].passages()
    }

    /// Each tunnel of a weave as one end, the cell above it, and the other end.
    pub fn tunnels(&self) -> Vec<[u32; 3]> {
        self.book.mazes[0].tunnels()
    }

    /// The cells of the shortest route, from entrance to exit.
    pub fn solution(&self) -> Vec<u32> {
        self.book.mazes[0].solution()
    }

    /// The cells, in rising order, that stay open when every dead end is filled. In a braid that is all of them.
    pub fn fill_dead_ends(&self) -> Vec<u32> {
        (0..)
            .zip(self.book.mazes[0].filled_dead_ends())
            .filter(|(_, is_filled)| !is_filled)
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Warnings and notes, such as a level that could not be reached.
    pub fn remarks(&self) -> &[Diagnostic] {
        self.book.remarks()
    }

    /// The puzzle as SVG.
    pub fn svg(&self) -> Result<String, Error> {
        self.picture(0)
    }

    /// The answer as SVG, of the same size as the puzzle.
    pub fn answer_svg(&self) -> Result<String, Error> {
        self.picture(1)
    }

    fn picture(&self, which: usize) -> Result<String, Error> {
        let file = svg::render(&self.book.maze_pictures(0)[which], &self.book.plan.title)?;
        Ok(String::from_utf8_lossy(&file).into_owned())
    }
}
