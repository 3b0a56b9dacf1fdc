//! `mazepress maze`.

use std::path::PathBuf;

use mazepress::{Diagnostic, Maze, PdfOptions, Spec};

use super::export::{Format, Resolution};
use super::{Outcome, files, fresh_seed, terminal};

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
    /// 1 to 13, or beginner, easy, medium, hard, expert [default: medium, unless a size or age is given]
    difficulty,
    /// An age (5), a range (4-8), adult or senior
    age,
    /// The least white between the walls, such as 12mm
    corridor,
    /// backtracker, kruskal, wilson, prim, hunt-and-kill or growing-tree
    algorithm,
    /// horizontal or vertical
    grain,
    /// perfect, braid, single-braid or tracing
    kind,
    /// Many wrong turns that lead a long way
    #[arg(num_args = 0, default_missing_value = "true")]
    decoys,
    /// Symbols along the solution: alphabet, or such as '{ count_by = 5 }' or '{ text = "because" }'
    trail,
    /// false, with --trail: an open grid of symbols
    walls,
    /// Questions at the forks: add, subtract, times, divide, mixed, fractions, decimals, percent, negative, equations, a file, or such as '{ sums = "times", tables = [3, 4] }'
    quiz,
    /// Passages cross over and under; may take a density from 0 to 1
    #[arg(num_args = 0..=1, default_missing_value = "true", value_name = "DENSITY")]
    weave,
    /// square, hex, triangle, circle, organic, octagon, cairo, contour or terraces
    grid,
    /// A built-in shape, an emoji or its name, or a picture or .txt file
    mask,
    /// The mask's edge: smooth or steps
    outline,
    /// Swaps the inside and the outside of the mask
    #[arg(num_args = 0, default_missing_value = "true")]
    invert,
    /// Line art for the maze to fill: an emoji or its name, or a picture's file
    drawing,
    /// Roads through an illustrated place, such as farm, or a scene file
    scene,
    /// A photograph, an emoji or its name, for the walls to show
    portrait,
    /// count, avoid, collect, which-way, keys, one-way, warps, floors, colors, no-left-turn, jumps, or such as '{ name = "avoid", picture = "🦊" }'
    rule,
    /// As --mask, but the solution draws it
    picture,
    /// longest, opposite, corners, inside, center or from-center
    doors,
    /// line, block or tube
    style,
    /// Pictures at the doors, such as mouse or rocket
    door_pictures,
    /// Characters and decorations from a theme, such as christmas
    theme,
    /// A title beside the number, in a PDF
    heading,
    /// A line of text above the maze, in a PDF
    caption,
    /// none, line, theme or a picture: round the page, in a PDF
    border,
    /// Print the statistics under the maze, in a PDF
    #[arg(num_args = 0, default_missing_value = "true")]
    stats,
    /// Print lines for the date and the time taken, in a PDF
    #[arg(num_args = 0, default_missing_value = "true")]
    time_box,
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
    /// The format whose mazes are made [default: the newest]
    #[arg(long, value_name = "N")]
    format: Option<u64>,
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

/// The note on formats names the key of a spec, which here is a flag.
fn in_flags(remark: &Diagnostic) -> Diagnostic {
    if remark.code() != "older-format" {
        return remark.clone();
    }
    let (format, gains) = (remark.datum("format"), remark.datum("gains"));
    note!("older-format-flag", "`--format {format}` would {gains}", format, gains)
        .fix(remark.hint().unwrap_or_default())
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { keys, text, seed, format, answer, output: (path, kind), resolution } = arguments;
    let format = format.unwrap_or(Spec::NEWEST_FORMAT).to_string();
    let seed = seed.clone().unwrap_or_else(fresh_seed);
    let letters = text.as_ref().map(|text| format!("{{ text = {} }}", toml::Value::from(text.as_str())));
    let mask = letters.as_deref().map(|letters| ("mask", letters));
    let maze = Maze::new(&seed, keys.given().chain(mask).chain([("format", format.as_str())]))?;
    let file = match (kind, answer) {
        (Some(kind), _) => kind.render(&maze.pictures()?[usize::from(*answer)], resolution.dpi)?,
        (None, false) => maze.pdf(&PdfOptions::from_environment()?)?,
        (None, true) => maze.answer_pdf(&PdfOptions::from_environment()?)?,
    };
    files::check_outputs([path.as_path()], &maze.spec().files_used())?;
    files::replace(&[(path.clone(), file)])?;
    terminal::report(&maze.remarks().iter().map(in_flags).collect::<Vec<_>>());
    let ([columns, rows], level) = (maze.size(), maze.level());
    terminal::print(&format!(
        "{}: {columns}x{rows}, level {level:.1}; make it again with --format {format} --seed {seed}",
        path.display()
    ))
}
