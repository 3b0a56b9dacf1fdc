//! One maze without a spec file.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::basics::files::{Disk, Files};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::draft::{Draft, Part, PdfOptions};
use crate::export::picture::Picture;
use crate::format::Format;
use crate::generate::{self, Faults, MazeCache, Mazes};
use crate::plan::{ArtCache, Plan};
use crate::proof::{self, ProofCache};
use crate::spec::Spec;
use crate::{layout, maze};

/// The level of a maze that is given no size, difficulty, age or lesson.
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
    spec: Spec,
    plan: Arc<Plan>,
    mazes: Mazes,
    /// Those of planning and carving.
    remarks: Vec<Diagnostic>,
    /// It is drawn only if somebody asks.
    drawn: OnceLock<Drawing>,
}

struct Drawing {
    pictures: Result<[Picture; 2]>,
    /// All of them.
    remarks: Vec<Diagnostic>,
}

impl Maze {
    /// Makes the first maze of a section with this seed and these keys.
    ///
    /// Each value is written as in a spec, where plain text needs no quotes: `("grid", "hex")`,
    /// `("weave", "true")`, `("mask", "{ text = 'A' }")`. The key `page` sets the page that the maze is sized for,
    /// and `format` the format, which is otherwise the newest.
    pub fn new<'a>(
        seed: impl ToString,
        keys: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Error> {
        Self::new_in(Arc::new(Disk), seed, keys)
    }

    /// As [`Self::new`], with any files that the keys name taken from `files`.
    pub fn new_in<'a>(
        files: Arc<dyn Files>,
        seed: impl ToString,
        keys: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Error> {
        let (mut section, cache) = (section(keys), ArtCache::default());
        let planned = |section: &toml::Table| -> Result<_, Error> {
            let (spec, mut remarks) =
                (Spec::from_table(files.clone(), &book(seed.to_string(), section.clone()))?, Vec::new());
            Ok((Plan::new(&spec, &cache, &mut remarks)?, spec, remarks))
        };
        let (mut plan, mut spec, mut remarks) = planned(&section)?;
        // A book would start at the easy end of its curve, which is a poor choice for a single maze.
        if !plan.puzzles[0].is_for_teaching()
            && !["size", "difficulty", "age"].iter().any(|key| section.contains_key(*key))
        {
            section.insert("difficulty".into(), DEFAULT_DIFFICULTY.into());
            (plan, spec, remarks) = planned(&section)?;
        }
        let mazes = generate::generate(&plan, &MazeCache::default(), None, &mut remarks)?;
        Ok(Self { spec, plan: Arc::new(plan), mazes, remarks, drawn: OnceLock::new() })
    }

    fn maze(&self) -> &maze::Maze {
        &self.mazes.list[0]
    }

    fn drawn(&self) -> &Drawing {
        self.drawn.get_or_init(|| {
            let mut remarks = self.remarks.clone();
            let drawn =
                layout::puzzle::alone::draw(&self.plan, self.maze(), &mut remarks).and_then(|alone| {
                    proof::check(
                        &self.plan,
                        &self.mazes,
                        std::slice::from_ref(&alone.spot),
                        &ProofCache::default(),
                    )?;
                    Ok(alone)
                });
            let lacks_white = drawn.as_ref().is_ok_and(|alone| alone.lacks_white);
            remarks.extend(Faults::of(&self.plan, &self.mazes, lacks_white).note(self.plan.format));
            Drawing {
                pictures: drawn.map(|alone| Picture::pair(alone.into_frames(), &self.plan.title)),
                remarks,
            }
        })
    }

    /// The spec of a book that holds only this maze.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// Its columns and rows. A circle's rings are both.
    pub fn size(&self) -> [u32; 2] {
        [self.maze().dimensions.columns, self.maze().dimensions.rows]
    }

    /// The measured difficulty, which is usually from 1 to 10.
    pub fn level(&self) -> f64 {
        self.maze().level()
    }

    /// A fingerprint of grid, passages and doors, as in the manifest.
    pub fn id(&self) -> String {
        self.maze().id()
    }

    /// The centre of each cell, in corridor widths.
    pub fn cells(&self) -> Vec<[f32; 2]> {
        self.maze().grid().centers.iter().map(|center| [center.x, center.y]).collect()
    }

    /// Each pair of neighbours with no wall between them.
    pub fn passages(&self) -> Vec<[u32; 2]> {
        self.maze().passages()
    }

    /// Each tunnel of a weave as one end, the cell above it, and the other end.
    pub fn tunnels(&self) -> Vec<[u32; 3]> {
        self.maze().tunnels()
    }

    /// The cells of the shortest route, from entrance to exit.
    pub fn solution(&self) -> Vec<u32> {
        self.maze().solution()
    }

    /// The cells, in rising order, that stay open when every dead end is filled. In a braid that is all of them.
    pub fn fill_dead_ends(&self) -> Vec<u32> {
        (0..)
            .zip(self.maze().filled_dead_ends())
            .filter(|(_, is_filled)| !is_filled)
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Warnings and notes, such as a level that could not be reached.
    pub fn remarks(&self) -> &[Diagnostic] {
        &self.drawn().remarks
    }

    /// The puzzle and its answer, as large as on their page, or larger if the maze is too fine for that.
    pub fn pictures(&self) -> Result<&[Picture; 2], Error> {
        Ok(self.drawn().pictures.as_ref().map_err(Diagnostic::clone)?)
    }

    /// The puzzle as SVG.
    pub fn svg(&self) -> Result<String, Error> {
        self.pictures()?[0].svg()
    }

    /// The answer as SVG, of the same size as the puzzle.
    pub fn answer_svg(&self) -> Result<String, Error> {
        self.pictures()?[1].svg()
    }

    /// The puzzle on its page.
    pub fn pdf(&self, options: &PdfOptions) -> Result<Vec<u8>, Error> {
        self.on_page()?.pdf(Part::Book, options).map(Option::unwrap_or_default)
    }

    /// The answer on such a page.
    pub fn answer_pdf(&self, options: &PdfOptions) -> Result<Vec<u8>, Error> {
        Ok(self.on_page()?.first_answer_pdf(options)?)
    }

    fn on_page(&self) -> Result<Draft> {
        Draft::typeset(self.plan.clone(), self.mazes.clone(), &crate::Cache::new(), Vec::new())
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Maze")
            .field("id", &self.id())
            .field("size", &self.size())
            .field("level", &self.level())
            .finish_non_exhaustive()
    }
}

fn section<'a>(keys: impl IntoIterator<Item = (&'a str, &'a str)>) -> toml::Table {
    let read = |text: &str| match text.parse() {
        Ok(table @ toml::Value::Table(_)) => table,
        _ => text.into(),
    };
    keys.into_iter().map(|(key, value)| (key.to_owned(), read(value))).collect()
}

/// The spec of a book with one such maze.
fn book(seed: String, mut section: toml::Table) -> toml::Table {
    let page = section.remove("page").unwrap_or("letter".into());
    let format = section.remove("format").unwrap_or((Format::NEWEST.number as i64).into());
    section.insert("count".into(), 1.into());
    toml::toml! {
        format = format
        title = "Maze"
        seed = seed
        section = [section]
        page = { size = page }
        answers = { place = "none" }
        front = { title_page = false }
    }
}
