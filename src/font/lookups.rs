//! What has been looked up in a font's tables, shared by every thread.

use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

#[derive(Default)]
pub struct Lookups<K, V>(RwLock<BTreeMap<K, V>>);

impl<K: Ord, V: Copy> Lookups<K, V> {
    pub fn get(&self, key: K, look_up: impl FnOnce() -> V) -> V {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&key).copied();
        known.unwrap_or_else(|| {
            let found = look_up();
            self.0.write().unwrap_or_else(PoisonError::into_inner).insert(key, found);
            found
        })
    }
}
