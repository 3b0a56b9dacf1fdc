//! Results that are kept from one build to the next, within a budget.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::random::Fingerprint;
use crate::diagnostic::Result;

pub struct Memo<T>(Mutex<Entries<T>>);

struct Entries<T> {
    /// Each value with the last round in which it was asked for.
    values: HashMap<Fingerprint, (T, u64)>,
    round: u64,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::new(Entries { values: HashMap::new(), round: 0 }))
    }
}

impl<T: Clone> Memo<T> {
    fn entries(&self) -> MutexGuard<'_, Entries<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, key: Fingerprint) -> Option<T> {
        let Entries { values, round } = &mut *self.entries();
        let (value, last_round) = values.get_mut(&key)?;
        *last_round = *round;
        Some(value.clone())
    }

    /// `make` runs without the lock, so that other threads can go on. A failure is not kept.
    pub fn get_or_make(&self, key: Fingerprint, make: impl FnOnce() -> Result<T>) -> Result<T> {
        if let Some(known) = self.get(key) {
            return Ok(known);
        }
        let made = make()?;
        let Entries { values, round } = &mut *self.entries();
        values.insert(key, (made.clone(), *round));
        Ok(made)
    }

    /// Keeps all that this round used, and the most recent of the rest up to a total `weight` of `budget`.
    pub fn end_round(&self, budget: usize, weight: impl Fn(&T) -> usize) {
        let Entries { values, round } = &mut *self.entries();
        let mut unused: Vec<(u64, Fingerprint, usize)> = values
            .iter()
            .filter(|(_, (_, last_round))| last_round < round)
            .map(|(&key, (value, last_round))| (*last_round, key, weight(value)))
            .collect();
        unused.sort_by_key(|&(last_round, ..)| std::cmp::Reverse(last_round));
        let mut total = 0_usize;
        for (_, key, weight) in unused {
            total = total.saturating_add(weight);
            if total > budget {
                values.remove(&key);
            }
        }
        *round += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_results_go_first() {
        let memo = Memo::default();
        for number in 0..5 {
            assert_eq!(memo.get_or_make(Fingerprint(number), || Ok(number)), Ok(number));
            memo.end_round(2, |_| 1);
        }
        assert_eq!(
            [0, 1, 2, 3, 4].map(|number| memo.get(Fingerprint(number))),
            [None, None, Some(2), Some(3), Some(4)]
        );
    }
}
