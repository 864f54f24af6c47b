use super::points::Points;
use crate::rules::{LogEntry, Match, Reason, Seat, Seats, Status};

/// In an arena, a draw agreed before each side has made this many moves scores nothing.
const QUICK_DRAW_MOVES: usize = 5;

/// How one of an event's games came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Seat),
    Drawn,
    /// A draw that was agreed at once, which scores 0–0. Only an arena keeps it as such.
    QuickDraw,
    /// Not played, because these seats stayed away.
    Forfeited(Seats),
    /// It scores 0–0, and still counts as played.
    Void,
}

impl GameResult {
    /// None while the match goes on.
    pub fn of(game: &Match) -> Option<Self> {
        let ending = game.ending()?;
        let is_quick = game.seats().any(|seat| game.moves_made(seat) < QUICK_DRAW_MOVES);
        Some(match ending.outcome.places() {
            Some([1, 1]) if ending.reason == Reason::Agreement && is_quick => Self::QuickDraw,
            Some([1, 1]) => Self::Drawn,
            Some([1, _]) => Self::Won(Seat::FIRST),
            Some(_) => Self::Won(Seat::SECOND),
            None => absentees(game).map_or(Self::Void, Self::Forfeited),
        })
    }

    pub fn points(self, seat: Seat) -> Points {
        match self {
            Self::Drawn => Points::HALF,
            _ if self.winner() == Some(seat) => Points::ONE,
            _ => Points::ZERO,
        }
    }

    /// Over the board or by forfeit.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Forfeited(absent) => Seat::all(2).find(|&seat| !absent.contains(seat)),
            Self::Drawn | Self::QuickDraw | Self::Void => None,
        }
    }

    pub fn is_played(self) -> bool {
        !matches!(self, Self::Forfeited(_))
    }
}

/// Who is to blame for a match that was called off. Where both move at once, the first clock to
/// run out ends the match, so the other seat is absent too if it has not moved.
fn absentees(game: &Match) -> Option<Seats> {
    match (&game.log().last()?.entry, game.position().status()) {
        (LogEntry::Timeout { seat: late }, Status::Turn(to_move)) => {
            let is_absent = |seat: &Seat| seat == late || game.moves_made(*seat) == 0;
            Some(to_move.iter().filter(is_absent).collect())
        }
        (LogEntry::Forfeit { seat }, _) => Some((*seat).into()),
        _ => None,
    }
}
