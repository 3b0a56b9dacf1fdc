//! Taking turns, so that whatever has waited longest comes next. Formats freeze this, since it picks drawings.

use std::collections::VecDeque;

/// Places in a list, from the one that has waited longest.
pub struct Turns(VecDeque<usize>);

impl Turns {
    pub fn new(count: usize, first: usize) -> Self {
        Self((0..count).map(|step| (first + step) % count).collect())
    }

    pub fn waiting(&self) -> Vec<usize> {
        self.0.iter().copied().collect()
    }

    pub fn send_to_back(&mut self, place: usize) {
        self.0.retain(|&other| other != place);
        self.0.push_back(place);
    }

    /// The first that `suits`, or else simply the first.
    pub fn next(&mut self, suits: impl Fn(usize) -> bool) -> Option<usize> {
        let place = self.0.iter().copied().find(|&place| suits(place)).or(self.0.front().copied())?;
        self.send_to_back(place);
        Some(place)
    }
}
