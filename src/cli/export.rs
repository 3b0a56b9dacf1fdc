//! `mazepress export`.

use std::path::PathBuf;

use mazepress::{Diagnostic, Draft, Part, Picture};
use rayon::prelude::*;

use super::terminal::counted;
use super::{Outcome, Source, advice, files, leftovers, terminal};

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
    pub fn render(self, picture: &Picture, dpi: u32) -> Outcome<Vec<u8>> {
        match self {
            Self::Svg => picture.svg().map(String::into_bytes),
            Self::Png => picture.png(dpi),
        }
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The kind of picture
    #[arg(long, ignore_case = true, required_unless_present = "listing")]
    format: Option<Format>,
    /// The folder to write to; it is made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Whole pages and the cover, instead of single mazes
    #[arg(long)]
    pages: bool,
    /// No white ground; each answer is then the route alone
    #[arg(long)]
    transparent: bool,
    /// Pictures for a shop's page instead: front.jpg, inside.jpg and mockup.jpg
    #[arg(long, conflicts_with_all = ["format", "pages", "transparent", "dpi"])]
    listing: bool,
    #[command(flatten)]
    resolution: Resolution,
}

pub fn run(Arguments { source, format, output, pages, transparent, resolution, .. }: &Arguments) -> Outcome {
    let spec = source.load()?;
    // No printer sees these pictures, so its rules do not stop them.
    let draft = terminal::draft(&spec, true)?;
    let mut remarks = advice(&draft);
    let Some(format) = format else {
        let paths = Draft::LISTING.map(|name| output.join(name));
        files::check_outputs(paths.iter().map(PathBuf::as_path), &source.inputs(&spec))?;
        files::replace(&paths.into_iter().zip(draft.listing()?).collect::<Vec<_>>())?;
        terminal::report(&remarks);
        terminal::say(&format!("{}: {}", output.display(), Draft::LISTING.join(", ")));
        return Ok(());
    };
    let pictures = match pages {
        true => whole_pages(&draft, *transparent, &mut remarks),
        false => single_mazes(&draft, *transparent),
    };
    let ending = if *format == Format::Svg { "svg" } else { "png" };
    let paths: Vec<PathBuf> =
        pictures.iter().map(|(name, _)| output.join(format!("{name}.{ending}"))).collect();
    let inputs = source.inputs(&spec);
    files::check_outputs(paths.iter().map(PathBuf::as_path), &inputs)?;
    if *format == Format::Png {
        pictures.iter().try_for_each(|(_, picture)| picture.pixel_size(resolution.dpi).map(drop))?;
    }
    // A maze is never left beside the answer to another.
    let together = if *pages { 1 } else { 2 };
    pictures.par_chunks(together).zip(paths.par_chunks(together)).try_for_each(|(pictures, paths)| {
        let rendered = pictures.iter().map(|(_, picture)| format.render(picture, resolution.dpi));
        files::replace(&paths.iter().cloned().zip(rendered.collect::<Outcome<Vec<_>>>()?).collect::<Vec<_>>())
    })?;
    remarks.extend(leftovers::warning(leftovers::pictures_in(output), &[paths, inputs].concat()));
    terminal::report(&remarks);
    terminal::say(&format!("{}: {}", output.display(), counted(pictures.len(), "picture")));
    Ok(())
}

/// With enough zeros that the names sort in order.
fn numbered(prefix: &str, index: usize, total: usize) -> String {
    let digits = total.to_string().len().max(3);
    format!("{prefix}-{:0digits$}", index + 1)
}

fn single_mazes(draft: &Draft, is_transparent: bool) -> Vec<(String, Picture)> {
    let draw = if is_transparent { Draft::transparent_maze_pictures } else { Draft::maze_pictures };
    let mut pictures = Vec::new();
    for (place, index) in draft.printing_order().into_iter().enumerate() {
        let name = numbered("maze", place, draft.maze_count());
        let names = [name.clone(), name + "-answer"];
        pictures.extend(names.into_iter().zip(draw(draft, index).into_iter().flatten()));
    }
    pictures
}

fn whole_pages(draft: &Draft, is_transparent: bool, remarks: &mut Vec<Diagnostic>) -> Vec<(String, Picture)> {
    let mut pictures = Vec::new();
    for (part, prefix) in [(Part::Book, "page"), (Part::Answers, "answers")] {
        let pages = draft.pages(part);
        for (index, page) in pages.iter().enumerate() {
            if let Some(name) = &page.inserted {
                let cause = warning!(
                    "inserted-page-not-exported",
                    "{name} is an inserted PDF page, so it is not exported",
                    "take it from the built PDF",
                    name
                );
                remarks.push(cause);
            } else {
                let picture = draft
                    .page(part, index)
                    .map(|picture| if is_transparent { picture.transparent() } else { picture });
                pictures.extend(picture.map(|picture| (numbered(prefix, index, pages.len()), picture)));
            }
        }
    }
    pictures.extend(draft.page(Part::Cover, 0).map(|picture| ("cover".to_owned(), picture)));
    pictures
}
