//! The seeded stream. Every maze of a released format depends on each line of this file.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use unicode_normalization::UnicodeNormalization;

/// 64 bits that stand for a sequence of values, the same on every platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn number(self, value: u64) -> Self {
        let mut mixed = (self.0.rotate_left(23) ^ value).wrapping_add(0x9E37_79B9_7F4A_7C15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        Self(mixed ^ (mixed >> 31))
    }

    /// The same whether accents were typed composed or decomposed.
    pub fn text(self, text: &str) -> Self {
        self.bytes(text.nfc().collect::<String>())
    }

    pub fn bytes(self, bytes: impl AsRef<[u8]>) -> Self {
        let bytes = bytes.as_ref();
        bytes.chunks(8).fold(self.number(bytes.len() as u64), |key, chunk| {
            key.number(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
        })
    }
}

/// ChaCha's output is stable across releases but `rand`'s ranges and shuffles are not, so they are here.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(key: Fingerprint) -> Self {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&key.0.to_le_bytes());
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// Uniform in `0..bound`, to within `bound` parts in 2^32.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Uniform in `0.0..1.0`.
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
