use std::sync::{Arc, Mutex, MutexGuard};

use futures_util::FutureExt;
use tokio::sync::{self, Notify, OnceCell};

use super::rows::Rows;
use super::waiting::Waiting;
use crate::hall::lock;
use crate::store::{Fault, Owner, Screen, Store};

/// One owner's screens in memory, and who is at work on them.
#[derive(Default)]
pub struct ScreenSet {
    rows: OnceCell<Mutex<Rows>>,
    /// The screens that are being written.
    held: Mutex<Vec<Screen>>,
    freed: Notify,
    /// Locked for a whole pass.
    pub pass: sync::Mutex<()>,
    /// Rung when there may be more to do.
    pub bell: Notify,
    has_worker: Mutex<bool>,
    pub waiting: Mutex<Waiting>,
}

/// The right to write one screen.
pub struct Hold {
    set: Arc<ScreenSet>,
    screen: Screen,
}

impl ScreenSet {
    pub async fn load(&self, store: &Store, owner: Owner) -> Result<(), Fault> {
        let read = || async { Ok(Mutex::new(Rows::stored(store.screens(owner).await?))) };
        self.rows.get_or_try_init(read).await.map(drop)
    }

    pub fn rows(&self) -> MutexGuard<'_, Rows> {
        self.rows_if_loaded().expect("a set is loaded before it is used")
    }

    pub fn rows_if_loaded(&self) -> Option<MutexGuard<'_, Rows>> {
        self.rows.get().map(lock)
    }

    pub fn try_hold(self: &Arc<Self>, screen: Screen) -> Option<Hold> {
        let mut held = lock(&self.held);
        (!held.contains(&screen)).then(|| {
            held.push(screen);
            Hold { set: self.clone(), screen }
        })
    }

    pub async fn hold(self: &Arc<Self>, screen: Screen) -> Hold {
        loop {
            let freed = self.freed.notified();
            if let Some(hold) = self.try_hold(screen) {
                return hold;
            }
            freed.await;
        }
    }

    /// Calls the worker, and says whether one has to be started.
    pub fn ring(&self) -> bool {
        let has_worker = std::mem::replace(&mut *lock(&self.has_worker), true);
        if has_worker {
            self.bell.notify_one();
        }
        !has_worker
    }

    /// Lets the worker go, unless it has just been called.
    pub fn may_leave(&self) -> bool {
        let mut has_worker = lock(&self.has_worker);
        *has_worker = self.bell.notified().now_or_never().is_some();
        !*has_worker
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        lock(&self.set.held).retain(|held| *held != self.screen);
        self.set.freed.notify_waiters();
    }
}
