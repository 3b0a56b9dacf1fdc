//! `mazepress maze`.

use std::path::PathBuf;

use super::export::{Format, Resolution};
use super::{Outcome, files, fresh_seed, terminal};
use crate::book::Book;
use crate::frame::Page;
use crate::single::Maze;

/// Declares one flag for each section key, which is handed on as typed.
macro_rules! keys {
    ($($(#[$meta:meta])* $key:ident),+ $(,)?) => {
        #[derive(clap::Args)]
        struct Keys { $($(#[$meta])* #[arg(long)] $key: Option<String>),+ }

        impl Keys {
            fn given(&self) -> impl Iterator<Item = (&str, &str)> {
                [$((stringify!($key), self.$key.as_deref())),+].into_iter().filter_map(|(key, value)| Some((key, value?)))
            }
        }
    };
}

keys! {
    /// Columns by rows (20x26), or columns or rings (20)
    size,
    /// 1 to 10, or beginner, easy, medium, hard, expert [default: medium, unless a size or age is given]
    difficulty,
    /// 3-5, 6-8, 9-12 or adult
    age,
    /// backtracker, kruskal, wilson, prim, hunt-and-kill or growing-tree
    algorithm,
    /// horizontal or vertical
    grain,
    /// perfect, braid or single-braid
    kind,
    /// Passages cross over and under; may take a density from 0 to 1
    #[arg(num_args = 0..=1, default_missing_value = "true", value_name = "DENSITY")]
    weave,
    /// square, hex, triangle or circle
    grid,
    /// A built-in shape, or a .png, .svg or .txt file
    mask,
    /// As --mask, but the solution draws it
    picture,
    /// longest, opposite, corners, inside or center
    doors,
    /// line, block or tube
    style,
    /// Pictures at the doors, such as mouse or rocket
    door_pictures,
    /// Print the statistics under the maze, in a PDF
    #[arg(num_args = 0, default_missing_value = "true")]
    stats,
    /// The page that the maze is sized for [default: letter]
    page,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    keys: Keys,
    /// Shape the maze as these letters
    #[arg(long, conflicts_with = "mask")]
    text: Option<String>,
    /// The seed [default: a fresh one, which is printed]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Draw the answer instead of the puzzle
    #[arg(long)]
    answer: bool,
    /// The file to write: .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE", value_parser = picture_path)]
    output: (PathBuf, Option<Format>),
    #[command(flatten)]
    resolution: Resolution,
}

/// A path with its format; `None` is PDF.
fn picture_path(text: &str) -> Result<(PathBuf, Option<Format>), String> {
    match text.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
        "pdf" => Ok((text.into(), None)),
        "svg" => Ok((text.into(), Some(Format::Svg))),
        "png" => Ok((text.into(), Some(Format::Png))),
        _ => Err("end the name in .pdf, .svg or .png".into()),
    }
}

pub fn run(
    Arguments { keys, text, seed, answer, output: (path, format), resolution }: &Arguments,
) -> Outcome {
    let seed = seed.clone().unwrap_or_else(fresh_seed);
    let letters = text.as_ref().map(|text| format!("{{ text = {} }}", toml::Value::from(text.as_str())));
    let spec =
        Maze::spec(seed.clone(), keys.given().chain(letters.as_deref().map(|letters| ("mask", letters))))?;
    let book = Book::build(&spec)?;
    let file = match (format, answer) {
        (Some(format), _) => {
            format.render(&book.maze_pictures(0)[usize::from(*answer)], &book.plan.title, resolution.dpi)?
        }
        (None, false) => book.pdf()?,
        (None, true) => {
            let [_, solved] = book.maze_frames(0);
            book.render(&[Page::untrimmed(book.plan.stock.trim, solved)], &[], false, None)?
        }
    };
    files::check_outputs([path.as_path()], &spec.inputs.used())?;
    files::replace(&[(path.clone(), file)])?;
    terminal::report(book.remarks());
    let maze = &book.mazes[0];
    terminal::print(&format!(
        "{}: {}, level {:.1}; make it again with --seed {seed}",
        path.display(),
        maze.dimensions,
        maze.level()
    ))
}
