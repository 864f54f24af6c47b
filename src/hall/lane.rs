//! The lane for heavy work, which keeps exports, replays, voids and erasures from slowing moves.

use std::collections::HashSet;
use std::sync::Mutex;

use tokio::sync::{Semaphore, SemaphorePermit};

use super::{Error, lock};
use crate::ids::PersonId;
use crate::table::require;
use crate::words::say;

/// People at work or waiting.
const LONGEST_QUEUE: usize = 16;

/// Runs one piece of work at a time, and holds one for each person.
pub struct Lane {
    queue: Mutex<HashSet<PersonId>>,
    turn: Semaphore,
}

/// A place in the queue, given up when it is dropped.
pub struct Ticket<'a> {
    lane: &'a Lane,
    person: PersonId,
    turn: Option<SemaphorePermit<'a>>,
}

impl Default for Lane {
    fn default() -> Self {
        Self { queue: Mutex::default(), turn: Semaphore::new(1) }
    }
}

impl Lane {
    /// Refuses at once if the person is in the queue already, or it is full.
    pub fn join(&self, person: PersonId) -> Result<Ticket<'_>, Error> {
        let mut queue = lock(&self.queue);
        require(!queue.contains(&person), say!("lane-yours"))?;
        require(queue.len() < LONGEST_QUEUE, say!("busy"))?;
        queue.insert(person);
        Ok(Ticket { lane: self, person, turn: None })
    }
}

impl Ticket<'_> {
    /// Waits for the lane, which is then held until the ticket is dropped.
    pub async fn wait(mut self) -> Self {
        self.turn = self.lane.turn.acquire().await.ok();
        self
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        lock(&self.lane.queue).remove(&self.person);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn the_lane_runs_one_at_a_time_and_holds_one_for_each_person() {
        let lane = Lane::default();
        let working = lane.join(0.into()).unwrap().wait().now_or_never().unwrap();
        assert!(lane.join(0.into()).is_err());
        assert!(lane.join(1.into()).unwrap().wait().now_or_never().is_none());
        let waiting: Vec<_> = (1..100).map_while(|person| lane.join(person.into()).ok()).collect();
        assert_eq!(waiting.len(), LONGEST_QUEUE - 1);
        drop(working);
        assert!(lane.join(0.into()).unwrap().wait().now_or_never().is_some());
    }
}
