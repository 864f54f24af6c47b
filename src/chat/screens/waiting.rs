//! Whether a player on a short clock is still waiting for the board that shows them their turn.

use super::rows::Rows;
use crate::ids::PersonId;
use crate::store::{Screen, ScreenRow};
use crate::table::Table;

/// The latest turn of a table, as its screens have seen it.
#[derive(Default)]
pub struct Waiting {
    /// The number of the call with which the turn began.
    call: i64,
    /// The first revision that was seen to hold it.
    revision: i64,
    /// The hall has been told that its player waits.
    is_open: bool,
}

/// What the hall has to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Began,
    Ended,
}

impl Waiting {
    /// `behind` are the screens that are on their way.
    pub fn update(&mut self, table: &Table, rows: &Rows, behind: &[Screen]) -> Option<Wait> {
        let timed = table.stage.in_play().filter(|game| !game.setup().control.is_slow());
        let seats = timed.into_iter().flat_map(|game| game.to_move().iter());
        let movers = seats.filter_map(|seat| {
            Some((table.players[seat].person_id()?, table.players[seat].call.number))
        });
        let movers: Vec<_> = movers.collect();
        let call = movers.iter().map(|(_, call)| *call).max().unwrap_or(self.call);
        let is_new = call > self.call;
        if is_new {
            (self.call, self.revision) = (call, table.revision);
        }
        let waits = movers.iter().any(|(person, _)| self.waits(table, *person, rows, behind));
        let was_open = self.is_open;
        self.is_open = waits && (is_new || was_open);
        match (waits, is_new) {
            (true, true) => Some(Wait::Began),
            (false, _) if was_open => Some(Wait::Ended),
            _ => None,
        }
    }

    /// Whether none of the person's boards shows the turn, and one is on its way.
    fn waits(&self, table: &Table, person: PersonId, rows: &Rows, behind: &[Screen]) -> bool {
        let answers = rows.all().iter().map(|(screen, _)| *screen);
        let answers = answers.filter(|it| it.is_ephemeral() && it.reader() == Some(person));
        // Someone who can be sent no view of their own learns of their turn from the public board.
        let needs_own = table.has_private_views() && !rows.is_refused(Screen::Dm(person));
        let public = (!needs_own).then(|| Screen::Public(table.home()));
        let mut boards = answers.chain([Screen::Dm(person)]).chain(public);
        let shows_turn =
            |screen| rows.get(screen).and_then(ScreenRow::revision) >= Some(self.revision);
        !boards.clone().any(shows_turn) && boards.any(|screen| behind.contains(&screen))
    }
}
