//! Telling whether a control still belongs to the position that it was drawn for.

use serde::{Deserialize, Serialize};

use super::Rejection;
use crate::rules::{AnyView, LogEntry, Match, Seat, Tap, Viewer};

/// Tells one position of a match from the others, as one viewer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(u32);

impl Stamp {
    /// `view` is one of the match's.
    pub fn of(game: &Match, view: &dyn AnyView) -> Self {
        // Six digits, to leave room in a custom id. An undo brings a view back, but not its stamp.
        const MODULUS: u32 = 999_983;
        let undos = game
            .log()
            .whole_entries()
            .iter()
            .filter(|entry| matches!(entry, LogEntry::Undo { .. }));
        Self(undos.fold(view.shown().stamp() % MODULUS, |stamp, _| (stamp + 20_011) % MODULUS))
    }

    pub fn seen_by(game: &Match, viewer: Viewer) -> Self {
        Self::of(game, &*game.view(viewer))
    }
}

/// The position that a control was drawn for.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    pub stamp: Stamp,
    /// The control was on the public board, not on the seat's own.
    pub public: bool,
}

impl Guard {
    /// Like [`Guard::check`], but lets a tap through that the view still takes.
    pub(super) fn check_tap(self, game: &Match, seat: Seat, tap: &Tap) -> Result<(), Rejection> {
        let still_takes = || game.view(Viewer::Seat(seat)).shown().still_takes(tap);
        self.check(game, seat)
            .or_else(|stale| if self.public && still_takes() { Ok(()) } else { Err(stale) })
    }

    pub(super) fn check(self, game: &Match, seat: Seat) -> Result<(), Rejection> {
        let viewer = if self.public { Viewer::Public } else { Viewer::Seat(seat) };
        if Stamp::seen_by(game, viewer) == self.stamp { Ok(()) } else { Err(Rejection::Stale) }
    }
}
