//! When a player is pinged. A table only marks a call as due; the chat sends it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Time, Turn};

/// On a short clock, the time without a tap after which a player is pinged.
const PATIENCE: Duration = Duration::from_secs(20);
/// A shorter turn is over before a warning could help.
const SHORTEST_WARNED: Duration = Duration::from_secs(8);

/// How far a player has been called to the table. Stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Call {
    /// Differs from one call to the next, so that each is sent once.
    #[serde(rename = "turn")]
    pub number: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nudge: Option<Nudge>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ping_at: Option<Time>,
    /// The player last acted in the bot's DM.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub in_dm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nudge {
    /// The player is to move, to accept an invitation or a rematch, or to press Ready.
    Ping,
    /// Most of the turn is gone.
    Warning,
    /// An offer waits for the player's answer.
    Offer,
    PauseEnding,
    Result,
}

impl Call {
    /// Begins a call that is due at once.
    pub(super) fn ping(&mut self, now: Time) {
        self.tell(Nudge::Ping, now);
    }

    /// Like [`Call::ping`], for any news.
    pub(super) fn tell(&mut self, news: Nudge, now: Time) {
        self.begin(now);
        self.nudge = Some(news);
    }

    /// Begins a call that a tap in the next few seconds makes needless.
    pub(super) fn ping_if_silent(&mut self, now: Time) {
        self.begin(now);
        self.ping_at = Some(now + PATIENCE);
    }

    /// Begins a call that has no ping.
    pub(super) fn begin(&mut self, now: Time) {
        self.end();
        self.number = now.0.max(self.number + 1);
    }

    pub(super) fn end(&mut self) {
        (self.nudge, self.ping_at) = (None, None);
    }

    /// The player has shown that they are there.
    pub(super) fn answer(&mut self, in_dm: bool) {
        (self.in_dm, self.ping_at) = (in_dm, None);
    }

    pub(super) fn postpone(&mut self, span: Duration) {
        self.ping_at = self.ping_at.map(|due| due + span);
    }

    /// The next nudge in this turn, and when it is due.
    pub(super) fn next_nudge(self, Turn { since, deadline }: Turn) -> Option<(Time, Nudge)> {
        let allowed = deadline.since(since);
        let unwarned = allowed >= SHORTEST_WARNED && self.nudge != Some(Nudge::Warning);
        let warning = unwarned.then(|| (deadline - allowed / 4, Nudge::Warning));
        let ping = self.ping_at.map(|due| (due, Nudge::Ping));
        ping.into_iter().chain(warning).min_by_key(|(due, _)| *due)
    }

    /// Goes on to the last nudge that is due by `now`.
    pub(super) fn catch_up(&mut self, turn: Turn, now: Time) {
        while let Some((_, nudge)) = self.next_nudge(turn).filter(|(due, _)| *due <= now) {
            (self.nudge, self.ping_at) = (Some(nudge), None);
        }
    }
}
