//! Positions as text. Moves are written as in Junqi.

use std::fmt;
use std::str::FromStr;

use super::board::{Point, Points};
use super::field::{SEATS, partner, seats};
use crate::games::junqi::battle::{PointSet, Station};
use crate::games::junqi::notation;
use crate::games::junqi::piece::Rank;
use crate::rules::{Refusal, Seat, normalise};
use crate::words::{Phrase, say};

pub type Action = notation::Action<Point>;

/// A position with every piece showing.
pub struct Diagram {
    /// By seat; empty for one that is out.
    pub armies: [Vec<(Point, Rank)>; SEATS],
    pub to_move: Seat,
}

impl Diagram {
    /// What keeps the position from arising in a match.
    fn fault(&self) -> Option<Phrase> {
        let mut taken = Points::NONE;
        for &(point, _) in self.armies.iter().flatten() {
            if taken.has(point) {
                return Some(say!("siguo-position-twice", point = point));
            }
            taken = taken | point.into();
        }
        seats().find_map(|seat| self.fault_of(seat))
    }

    fn fault_of(&self, seat: Seat) -> Option<Phrase> {
        let (army, number) = (&self.armies[seat.index()], u8::from(seat));
        if army.is_empty() {
            let beaten = self.armies[partner(seat).index()].is_empty();
            return beaten.then(|| say!("siguo-position-beaten"));
        }
        let count = |rank| army.iter().filter(|piece| piece.1 == rank).count();
        if let Some(rank) = Rank::ALL.into_iter().find(|&rank| count(rank) > rank.count()) {
            let most = rank.count();
            return Some(say!("siguo-position-excess", seat = number, rank = rank, most = most));
        }
        let posts = Points::territory(seat) & Point::HEADQUARTERS;
        let flagged = army.iter().any(|&(point, rank)| rank == Rank::Flag && posts.has(point));
        (!flagged).then(|| say!("siguo-position-flagless", seat = number, posts = posts.by_name()))
    }
}

impl FromStr for Diagram {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let piece = |word: &str| {
            let (code, name) = word.trim().split_at_checked(1)?;
            Some((Point::named(name)?, Rank::from_code(code.parse().ok()?)?))
        };
        let army = |list: &str| match list.trim() {
            "-" => Some(Vec::new()),
            list => list.split(',').map(piece).collect(),
        };
        let read = |text: &str| {
            let (armies, to_move) = text.rsplit_once(' ')?;
            let armies =
                armies.split('/').map(army).collect::<Option<Vec<_>>>()?.try_into().ok()?;
            Some(Self { armies, to_move: to_move.parse::<u8>().ok()?.try_into().ok()? })
        };
        let unreadable = || Refusal::Unreadable(say!("siguo-position-unreadable"));
        let diagram = read(&normalise(text)).ok_or_else(unreadable)?;
        diagram.fault().map_or(Ok(diagram), |fault| Err(Refusal::Illegal(fault)))
    }
}

/// Each army by row, then file.
impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lists = self.armies.clone().map(|mut army| {
            army.sort_by_key(|(point, _)| (point.cell().number, point.cell().letter));
            let pieces = army.iter().map(|(point, rank)| format!("{}{point}", rank.code()));
            if army.is_empty() { "-".to_owned() } else { pieces.collect::<Vec<_>>().join(",") }
        });
        write!(f, "{} {}", lists.join("/"), self.to_move)
    }
}
