//! The pace at which new DM channels are opened. Discord flags a bot that opens a burst of them,
//! and the bot can then neither write to anyone new nor join servers.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::failure::{Failure, code};
use super::limits::Throttle;
use crate::chat::DoorError;
use crate::hall::lock;

/// Enough for the fullest table at once.
const BURST: u32 = 5;
const GAP: Duration = Duration::from_millis(500);
const LONGEST_QUEUEING: Duration = Duration::from_secs(20);
const PAUSE_WHEN_TOO_FAST: Duration = Duration::from_mins(1);
const PAUSE_WHEN_FLAGGED: Duration = Duration::from_mins(30);

pub struct DmPace {
    throttle: Throttle,
    paused_until: Mutex<Instant>,
}

impl DmPace {
    pub fn new() -> Self {
        Self { throttle: Throttle::new(GAP, BURST), paused_until: Mutex::new(Instant::now()) }
    }

    /// Returns when one more channel may be opened.
    pub async fn turn(&self) -> Result<(), DoorError> {
        self.unless_paused()?;
        timeout(LONGEST_QUEUEING, self.throttle.turn()).await.map_err(|_| Failure::NotSent)?;
        self.unless_paused()
    }

    /// Opens no more for a while if Discord objects to the bot, and not just to one recipient.
    pub fn heed(&self, failure: &Failure) {
        let (pause, cause) = match failure.code() {
            Some(code::OPENING_DMS_TOO_FAST) => (PAUSE_WHEN_TOO_FAST, "it finds the pace too fast"),
            Some(code::FLAGGED_AS_SPAMMER) => (
                PAUSE_WHEN_FLAGGED,
                "it has flagged the bot for spam, until its support lifts that",
            ),
            _ => return,
        };
        tracing::warn!(?pause, "Discord refuses new DMs: {cause}");
        *lock(&self.paused_until) = Instant::now() + pause;
    }

    fn unless_paused(&self) -> Result<(), DoorError> {
        if *lock(&self.paused_until) > Instant::now() { Err(DoorError::DmsClosed) } else { Ok(()) }
    }
}
