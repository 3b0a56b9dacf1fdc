//! `mazepress export`.

use std::path::PathBuf;

use rayon::prelude::*;

use super::{Outcome, Source, files, terminal};
use crate::diagnostic::{Diagnostic, Result, counted};
use crate::export::{png, svg};
use crate::frame::{Content, Page};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Svg,
    Png,
}

#[derive(clap::Args)]
pub struct Resolution {
    /// Pixels per inch, for PNG
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub dpi: u32,
}

impl Format {
    pub fn render(self, page: &Page, title: &str, dpi: u32) -> Result<Vec<u8>> {
        match self {
            Self::Svg => svg::render(page, title),
            Self::Png => png::render(page, dpi),
        }
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The kind of picture
    #[arg(long, ignore_case = true)]
    format: Format,
    /// The folder to write to; it is made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Whole pages and the cover, instead of single mazes
    #[arg(long)]
    pages: bool,
    #[command(flatten)]
    resolution: Resolution,
}

pub fn run(Arguments { source, format, output, pages, resolution }: &Arguments) -> Outcome {
    let spec = source.load()?;
    // No printer sees these pictures, so its rules do not stop them.
    let book = terminal::draft(&spec, true)?;
    let numbered = |prefix: &str, index: usize, total: usize| {
        format!("{prefix}-{:01$}", index + 1, total.to_string().len().max(3))
    };
    let mut pictures: Vec<(String, Page)> = Vec::new();
    if *pages {
        for (prefix, document) in
            [("page", Some(&book.typeset.interior)), ("answers", book.typeset.key.as_ref())]
        {
            let pages = document.map_or(&[][..], |document| &document.pages);
            pictures.extend(
                pages
                    .iter()
                    .enumerate()
                    .map(|(index, page)| (numbered(prefix, index, pages.len()), page.clone())),
            );
        }
        pictures.extend(book.typeset.cover.as_ref().map(|cover| ("cover".into(), cover.page.clone())));
    } else {
        for index in 0..book.maze_count() {
            let name = numbered("maze", index, book.maze_count());
            pictures.extend([name.clone(), name + "-answer"].into_iter().zip(book.maze_pictures(index)));
        }
    }
    let mut remarks = book.advice();
    pictures.retain(|(_, page)| {
        let Some(Content::Foreign(inserted)) = page.frame.items.first().map(|item| &item.content) else {
            return true;
        };
        remarks.push(
            Diagnostic::warning(format!("{} is an inserted PDF page, so it is not exported", inserted.name))
                .fix("take it from the built PDF"),
        );
        false
    });
    let ending = if *format == Format::Svg { "svg" } else { "png" };
    let paths: Vec<PathBuf> =
        pictures.iter().map(|(name, _)| output.join(format!("{name}.{ending}"))).collect();
    files::check_outputs(paths.iter().map(PathBuf::as_path), &source.inputs(&spec))?;
    if *format == Format::Png {
        pictures.iter().try_for_each(|(_, page)| png::pixel_size(page, resolution.dpi).map(drop))?;
    }
    pictures.par_iter().zip(paths).try_for_each(|((_, page), path)| {
        files::replace(&[(path, format.render(page, &book.plan.title, resolution.dpi)?)])
    })?;
    terminal::report(&remarks);
    terminal::say(&format!("{}: {}", output.display(), counted(pictures.len(), "picture")));
    Ok(())
}
