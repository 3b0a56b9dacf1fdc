//! The files that a book can be downloaded as, named as the command line names those of book.toml.

use rayon::prelude::*;
use serde::Deserialize;

use super::archive::{ZIP_TYPE, Zip};
use super::messages::Reply;
use crate::{Draft, Error, Part, PdfOptions, Picture};

/// As `mazepress export` has it.
const DPI: u32 = 300;
/// So many mazes are drawn at once, which keeps the threads busy and the memory small.
const MAZES_AT_ONCE: usize = 16;
const ZIP_BYTES: usize = 500_000_000;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Download {
    Book,
    Answers,
    Cover,
    Svg,
    Png,
    TransparentSvg,
    TransparentPng,
    Listing,
}

pub fn make(draft: &Draft, what: Download) -> Result<Reply, Error> {
    match what {
        Download::Book => pdf(draft, Part::Book),
        Download::Answers => pdf(draft, Part::Answers),
        Download::Cover => pdf(draft, Part::Cover),
        Download::Svg => pictures(draft, Draft::maze_pictures, "svg", svg),
        Download::Png => pictures(draft, Draft::maze_pictures, "png", png),
        Download::TransparentSvg => pictures(draft, Draft::transparent_maze_pictures, "svg", svg),
        Download::TransparentPng => pictures(draft, Draft::transparent_maze_pictures, "png", png),
        Download::Listing => listing(draft),
    }
}

fn svg(picture: &Picture) -> Result<Vec<u8>, Error> {
    picture.svg().map(String::into_bytes)
}

fn png(picture: &Picture) -> Result<Vec<u8>, Error> {
    picture.png(DPI)
}

fn listing(draft: &Draft) -> Result<Reply, Error> {
    let mut zip = Zip::new();
    for (name, content) in Draft::LISTING.into_iter().zip(draft.listing()?) {
        zip.add(name, &content)?;
    }
    Ok(Reply::file("book-listing.zip", ZIP_TYPE, zip.finish()?))
}

fn pdf(draft: &Draft, part: Part) -> Result<Reply, Error> {
    let name = part.file_name("book");
    let absent = || {
        error!(
            "no-such-part",
            "this book has no {name}", "give it a cover, or put its answers in a separate file", name
        )
    };
    Ok(Reply::file(&name, "application/pdf", draft.pdf(part, &PdfOptions::default())?.ok_or_else(absent)?))
}

/// A zip of each maze and its answer.
fn pictures(
    draft: &Draft,
    pair_of: fn(&Draft, usize) -> Option<[Picture; 2]>,
    ending: &str,
    render: fn(&Picture) -> Result<Vec<u8>, Error>,
) -> Result<Reply, Error> {
    let count = draft.maze_count();
    let digits = count.to_string().len().max(3);
    let draw = |&(place, index): &(usize, usize)| -> Result<Vec<(String, Vec<u8>)>, Error> {
        let name = |suffix: &str| format!("maze-{:0digits$}{suffix}.{ending}", place + 1);
        let pictures = pair_of(draft, index).into_iter().flatten();
        pictures.zip(["", "-answer"]).map(|(picture, suffix)| Ok((name(suffix), render(&picture)?))).collect()
    };
    let (mut zip, mut bytes) = (Zip::new(), 0);
    for indexes in Vec::from_iter(draft.printing_order().into_iter().enumerate()).chunks(MAZES_AT_ONCE) {
        let drawn: Vec<_> = indexes.par_iter().map(draw).collect::<Result<_, _>>()?;
        for (name, content) in drawn.iter().flatten() {
            zip.add(name, content)?;
            bytes += content.len();
        }
        if bytes > ZIP_BYTES {
            return Err(error!(
                "download-too-large",
                "the pictures are over the studio's limit of {megabytes} MB",
                "download fewer mazes at a time, or use `mazepress export`",
                megabytes = ZIP_BYTES / 1_000_000
            )
            .into());
        }
    }
    Ok(Reply::file(&format!("book-{ending}.zip"), ZIP_TYPE, zip.finish()?))
}
