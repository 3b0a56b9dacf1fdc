//! Results that are worked out once and then read by every thread without a lock.

use std::sync::OnceLock;

const SLOT_BITS: u32 = 10;
const PROBES: usize = 8;

/// A table of fixed size. What finds no free slot is worked out again each time.
pub struct Memo<T>(OnceLock<Vec<OnceLock<(u32, T)>>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T: Copy> Memo<T> {
    pub fn get(&self, key: u32, work_out: impl Fn() -> T) -> T {
        let slots = self.0.get_or_init(|| vec![OnceLock::new(); (1 << SLOT_BITS) + PROBES]);
        let first = (key.wrapping_mul(0x9E37_79B9) >> (32 - SLOT_BITS)) as usize;
        let mut entries = slots[first..][..PROBES].iter().map(|slot| slot.get_or_init(|| (key, work_out())));
        entries.find(|entry| entry.0 == key).map_or_else(&work_out, |entry| entry.1)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_full_memo_still_gives_each_key_its_own_result() {
        let memo = super::Memo::default();
        for key in (0..5000).chain(0..5000) {
            assert_eq!(memo.get(key, || 3 * key), 3 * key);
        }
        assert_eq!(memo.get(0, || 1), 0, "the first result is remembered");
    }
}
