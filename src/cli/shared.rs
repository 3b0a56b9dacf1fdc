//! Mazes that stand in more than one book.

use std::collections::{BTreeMap, HashMap};

use mazepress::Diagnostic;
use mazepress::summary::Puzzle;
use serde::Serialize;

#[derive(Serialize)]
pub struct Shared<'a> {
    id: &'a str,
    /// Its first place in each book that holds it.
    places: Vec<Place<'a>>,
}

#[derive(Serialize)]
struct Place<'a> {
    spec: &'a str,
    number: usize,
    page: usize,
}

/// `books` are each spec's name with its mazes.
pub fn find(books: &[(String, Vec<Puzzle>)]) -> Vec<Shared<'_>> {
    let (mut mazes, mut indexes): (Vec<Shared>, HashMap<&str, usize>) = Default::default();
    for (spec, puzzles) in books {
        for Puzzle { id, number, page, .. } in puzzles {
            let index = *indexes.entry(id).or_insert_with(|| {
                mazes.push(Shared { id, places: Vec::new() });
                mazes.len() - 1
            });
            if mazes[index].places.last().is_none_or(|place| place.spec != spec) {
                mazes[index].places.push(Place { spec, number: *number, page: *page });
            }
        }
    }
    mazes.retain(|maze| maze.places.len() > 1);
    mazes
}

/// One for each pair of books.
pub fn warnings(shared: &[Shared]) -> Vec<Diagnostic> {
    let mut pairs: BTreeMap<[&str; 2], Vec<String>> = BTreeMap::new();
    for Shared { places, .. } in shared {
        for (index, later) in places.iter().enumerate() {
            for earlier in &places[..index] {
                let same = if earlier.number == later.number {
                    later.number.to_string()
                } else {
                    format!("{} = {}", earlier.number, later.number)
                };
                pairs.entry([earlier.spec, later.spec]).or_default().push(same);
            }
        }
    }
    let warning = |([first, second], numbers): ([&str; 2], Vec<String>)| {
        warning!(
            "shared-mazes",
            "{first} and {second} share {mazes:#maze}: {numbers}",
            "unless they are editions of one book, give each its own `volume` or `seed`, or `reroll` those \
             mazes",
            first,
            second,
            mazes = numbers.len(),
            numbers
        )
    };
    pairs.into_iter().map(warning).collect()
}
