use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::lock;

/// Enough that 10,000 tables can be played in turn without any being read again.
const MOST_ITEMS: usize = 12_000;
const KEPT_IDLE: Duration = Duration::from_mins(15);

/// What memory holds for each key that has been in use lately. An item that somebody holds is
/// never dropped, so everyone who asks for a key's item gets the same one.
pub struct Cache<K, T>(Mutex<Items<K, T>>);

struct Items<K, T> {
    by_key: HashMap<K, (Arc<T>, Instant)>,
    /// The size at which the older items go. It rises when too many are held to make room.
    full_at: usize,
}

impl<K, T> Default for Cache<K, T> {
    fn default() -> Self {
        Self(Mutex::new(Items { by_key: HashMap::new(), full_at: MOST_ITEMS }))
    }
}

impl<K: Eq + Hash, T: Default> Cache<K, T> {
    pub fn get(&self, key: K) -> Arc<T> {
        let (mut items, now) = (lock(&self.0), Instant::now());
        if items.by_key.len() >= items.full_at {
            let mut uses: Vec<_> = items.by_key.values().map(|(_, used)| *used).collect();
            let (_, cut, _) = uses.select_nth_unstable(MOST_ITEMS / 8);
            items.drop_unheld(|used| used <= *cut);
        }
        let (item, used) = items.by_key.entry(key).or_insert_with(|| (Arc::default(), now));
        *used = now;
        item.clone()
    }

    pub fn all(&self) -> Vec<Arc<T>> {
        lock(&self.0).by_key.values().map(|(item, _)| item.clone()).collect()
    }

    pub fn drop_idle(&self) {
        lock(&self.0).drop_unheld(|used| used.elapsed() > KEPT_IDLE);
    }
}

impl<K, T> Items<K, T> {
    fn drop_unheld(&mut self, is_old: impl Fn(Instant) -> bool) {
        self.by_key.retain(|_, (item, used)| Arc::strong_count(item) > 1 || !is_old(*used));
        self.full_at = MOST_ITEMS.max(self.by_key.len() + MOST_ITEMS / 8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_drops_what_nobody_holds() {
        let cache = Cache::<usize, u8>::default();
        let id = usize::MAX;
        let held = cache.get(id);
        for other in 0..3 * MOST_ITEMS {
            cache.get(other);
        }
        assert!(cache.all().len() <= MOST_ITEMS);
        assert!(Arc::ptr_eq(&held, &cache.get(id)));
    }
}
