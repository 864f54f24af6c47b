//! The moves that stand, from which an undo rebuilds the position.

use std::sync::Arc;

use crate::rules::clock::Banks;
use crate::rules::{Chance, Log, LogEntry, Position, Refusal, Seat, Setup};
use crate::words::say;

#[derive(Clone, Default)]
pub(super) struct History(Vec<PlayedMove>);

#[derive(Clone)]
struct PlayedMove {
    /// The move's index in the log.
    entry: usize,
    seat: Seat,
    /// The banks as they were before the move.
    banks: Banks,
    /// The position after the move, once an undo has worked it out. So a match with thousands of
    /// undos replays each move once.
    after: Option<Arc<dyn Position>>,
}

impl History {
    pub fn push(&mut self, entry: usize, seat: Seat, banks: Banks) {
        self.0.push(PlayedMove { entry, seat, banks, after: None });
    }

    pub fn has_move_by(&self, seat: Seat) -> bool {
        self.0.iter().any(|played| played.seat == seat)
    }

    /// Drops the seat's last move and all later ones, and gives the position and banks before it.
    pub fn take_back(
        &mut self,
        seat: Seat,
        setup: &Setup,
        log: &Log,
    ) -> Result<(Box<dyn Position>, Banks), Refusal> {
        let last = self.0.iter().rposition(|played| played.seat == seat);
        let last = last.ok_or_else(|| Refusal::NotNow(say!("undo-nothing")))?;
        let banks = self.0[last].banks;
        self.0.truncate(last);

        let mut no_chance = Chance::seeded(0);
        let known = self.0.partition_point(|played| played.after.is_some());
        let mut position = match self.0[..known].last().and_then(|played| played.after.as_ref()) {
            Some(position) => position.copy(),
            None => setup.kind.start(&setup.terms.options, &mut no_chance)?,
        };
        for played in &mut self.0[known..] {
            if let LogEntry::Move { seat, text, .. } = log.line(played.entry).entry {
                position.apply(seat, &text, &mut no_chance)?;
            }
            played.after = Some(position.copy().into());
        }
        Ok((position, banks))
    }
}
