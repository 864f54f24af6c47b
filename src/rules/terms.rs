use super::{Options, Outcome, Seat, Seats};

/// What a choice of options means for the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    /// Every option that applies, with its default filled in.
    pub options: Options,
    pub seats: usize,
    /// The table may start with this few, by lowering [`super::PLAYERS`].
    pub fewest: usize,
    /// The word of the `mode` option, where modes are rated apart.
    pub mode: Option<&'static str>,
    /// The word of the `level` option, where the time to succeed is worth a record.
    pub timed: Option<&'static str>,
    pub teams: Teams,
    /// Something is drawn, so the table shows a commitment.
    pub chance: bool,
    /// Seats see what the public does not, so each gets a card of its own.
    pub private_views: bool,
}

/// How the seats are divided into sides. A side wins or loses together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Teams {
    /// Each seat is its own side.
    None,
    /// Seats 1 and 3 play against seats 2 and 4.
    Opposite,
    /// Everyone plays on one side: no ratings, no computers, and one clock for all.
    Everyone,
}

impl Terms {
    /// Two opponents, no chance and no secrets, to build on with `..`.
    pub fn for_two(options: Options) -> Self {
        Self {
            options,
            seats: 2,
            fewest: 2,
            mode: None,
            timed: None,
            teams: Teams::None,
            chance: false,
            private_views: false,
        }
    }

    /// The seats that win or lose with this one, itself included.
    pub fn side_of(&self, seat: Seat) -> Seats {
        let together = |other: &Seat| match self.teams {
            Teams::None => *other == seat,
            Teams::Opposite => other.index() % 2 == seat.index() % 2,
            Teams::Everyone => true,
        };
        Seat::all(self.seats).filter(together).chain([seat]).collect()
    }

    /// Each side once, in the order of their first seats.
    pub fn sides(&self) -> impl Iterator<Item = Seats> {
        Seat::all(self.seats).filter_map(|seat| {
            Some(self.side_of(seat)).filter(|side| side.iter().next() == Some(seat))
        })
    }

    /// The seats of all the other sides.
    pub fn opponents_of(&self, seat: Seat) -> Seats {
        Seat::all(self.seats).filter(|other| !self.side_of(seat).contains(*other)).collect()
    }

    pub fn is_cooperative(&self) -> bool {
        self.teams == Teams::Everyone
    }

    /// Whether sides of several seats play against each other.
    pub fn has_partners(&self) -> bool {
        (2..self.seats).contains(&self.sides().count())
    }

    /// One seat against one, so that the match ends as soon as either is out.
    pub fn is_duel(&self) -> bool {
        self.sides().map(Seats::len).eq([1, 1])
    }

    /// Places from one key a seat, smallest first. A side is placed by the best key of its seats,
    /// and equal sides share a place.
    pub fn rank_sides<K: Ord>(&self, key: impl Fn(Seat) -> K) -> Outcome {
        let best = |side: Seats| side.iter().map(&key).min();
        let place = |seat| {
            let own = best(self.side_of(seat));
            self.sides().map(|side| u8::from(best(side) < own)).sum::<u8>() + 1
        };
        Outcome::Places(Seat::all(self.seats).map(place).collect())
    }

    /// Taking a move back would give nothing away.
    pub fn allow_undo(&self) -> bool {
        !self.chance && !self.private_views
    }
}
