use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::lock;
use crate::ids::TableId;

const MOST_ITEMS: usize = 2_000;
/// As long as a private board, which only memory knows of, can be kept up to date.
const KEPT_IDLE: Duration = Duration::from_mins(15);

/// What memory holds for each table that has been in use lately. An item that somebody holds is
/// never dropped, so everyone who asks for a table's item gets the same one.
pub struct Shelf<T>(Mutex<Items<T>>);

struct Items<T> {
    by_table: HashMap<TableId, (Arc<T>, Instant)>,
    /// The size at which the older items go. It rises when too many are held to make room.
    full_at: usize,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Mutex::new(Items { by_table: HashMap::new(), full_at: MOST_ITEMS }))
    }
}

impl<T: Default> Shelf<T> {
    pub fn get(&self, id: TableId) -> Arc<T> {
        let (mut items, now) = (lock(&self.0), Instant::now());
        if items.by_table.len() >= items.full_at {
            let mut uses: Vec<_> = items.by_table.values().map(|(_, used)| *used).collect();
            let (_, cut, _) = uses.select_nth_unstable(MOST_ITEMS / 8);
            items.drop_idle(|used| used <= *cut);
        }
        let (item, used) = items.by_table.entry(id).or_insert_with(|| (Arc::default(), now));
        *used = now;
        item.clone()
    }

    pub fn all(&self) -> Vec<Arc<T>> {
        lock(&self.0).by_table.values().map(|(item, _)| item.clone()).collect()
    }

    pub fn tidy(&self) {
        lock(&self.0).drop_idle(|used| used.elapsed() > KEPT_IDLE);
    }
}

impl<T> Items<T> {
    fn drop_idle(&mut self, is_old: impl Fn(Instant) -> bool) {
        self.by_table.retain(|_, (item, used)| Arc::strong_count(item) > 1 || !is_old(*used));
        self.full_at = MOST_ITEMS.max(self.by_table.len() + MOST_ITEMS / 8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_shelf_drops_what_nobody_holds() {
        let shelf = Shelf::<u8>::default();
        let id = TableId::random();
        let held = shelf.get(id);
        for _ in 0..3 * MOST_ITEMS {
            shelf.get(TableId::random());
        }
        assert!(shelf.all().len() <= MOST_ITEMS);
        assert!(Arc::ptr_eq(&held, &shelf.get(id)));
    }
}
