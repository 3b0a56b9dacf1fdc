//! The key of each maze: from the book's seed, through its section and place, to its pupil. Formats freeze this.

use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Result};
use crate::spec::class_list::Pupil;
use crate::spec::{Spec, key_alone};

pub fn of_book(spec: &Spec, is_for_sale: bool, remarks: &mut Vec<Diagnostic>) -> Result<Fingerprint> {
    let book = &spec.book;
    if book.seed.is_none() {
        if is_for_sale {
            let cause = error!(
                "book-for-sale-without-seed",
                "a book for sale needs a `seed`, so that nobody else publishes the same mazes",
                "<add seed = \"any words of your own\" under the title|give it one of its own>"
            );
            return Err(cause.at(key_alone("seed")).at(spec.at("page.printer")));
        }
        let note = note!(
            "no-seed",
            "there is no `seed`, so the title serves as one and a new title will mean new mazes"
        );
        remarks.push(note.at(key_alone("seed")));
    }
    Ok(Fingerprint::default().text(&book.seed.as_ref().unwrap_or(&book.title).0))
}

/// A section with a seed of its own, or with `seeded_as`, keeps its mazes wherever it stands.
pub fn of_section(spec: &Spec, book: Fingerprint, index: usize) -> Fingerprint {
    let section = &spec.book.section[index];
    let key = match &section.seed {
        Some(own) if spec.format.combines_seeds => book.bytes("section").text(&own.0),
        Some(own) => Fingerprint::default().bytes("section").text(&own.0),
        None => book.number(section.seeded_as.map_or(index as u64, |position| position.0 - 1)),
    };
    // A book that becomes the first of a series keeps its mazes.
    match spec.book.volume {
        Some(volume) if volume.0 > 1 => key.bytes("volume").number(volume.0),
        _ => key,
    }
}

pub fn of_maze(section: Fingerprint, place: usize, rerolls: usize) -> Fingerprint {
    section.number(place as u64).number(rerolls as u64)
}

/// A pupil's mazes follow from who they are, never from their row.
pub fn of_pupil(pupil: &Pupil) -> Fingerprint {
    Fingerprint::default().bytes(pupil.identity.to_lowercase()).number(pupil.level.map_or(0, f64::to_bits))
}

/// For a set that has no name.
pub fn of_copy(index: usize) -> Fingerprint {
    Fingerprint::default().number(index as u64)
}

/// For pupils who share their mazes. The whole class is the group without a name.
pub fn of_group(name: &str, level: Option<f64>) -> Fingerprint {
    Fingerprint::default().bytes("group").text(name).number(level.map_or(0, f64::to_bits))
}
