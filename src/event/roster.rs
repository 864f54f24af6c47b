//! Who is in an event.

use std::ops::{Index, IndexMut};

use rand::seq::SliceRandom;

use crate::ids::PersonId;
use crate::rules::{Level, Random, Time};
use crate::words::{Phrase, say};

/// A player's place in the [`Roster`], from 0. It is fixed once the event has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seed(pub usize);

impl Seed {
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players).map(Self)
    }

    /// As people count, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Person {
        id: PersonId,
        name: String,
    },
    /// The number tells an event's computers apart.
    Computer {
        number: u8,
        level: Level,
    },
    /// Someone who has had their data deleted.
    Anonymous,
}

impl Who {
    pub fn person(&self) -> Option<PersonId> {
        if let Self::Person { id, .. } = self { Some(*id) } else { None }
    }

    pub fn is_computer(&self) -> bool {
        matches!(self, Self::Computer { .. })
    }

    pub fn name(&self) -> Phrase {
        match self {
            Self::Person { name, .. } => Phrase::literal(name.as_str()),
            Self::Computer { number, level } => {
                say!("computer-numbered", number = *number, level = say!(format!("level-{level}")))
            }
            Self::Anonymous => say!("anonymous"),
        }
    }
}

/// Whether an entrant is there to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    /// Not yet checked in.
    Entered,
    Active,
    /// Paused for a forfeit.
    Absent,
    /// Paused by their own choice, which also gives up their running games.
    Withdrawn,
    /// Withdrawn by the host, for good.
    Removed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub who: Who,
    /// Read only for seeding.
    pub rating: f64,
    pub attendance: Attendance,
    /// When they last joined, returned or finished a game.
    pub free_since: Time,
}

impl Entrant {
    /// Computers take the levels in turn, and are seeded as if they had these ratings.
    fn computer(number: u8, now: Time) -> Self {
        const RATINGS: [f64; 4] = [1000.0, 1300.0, 1600.0, 1900.0];
        let strength = usize::from(number - 1) % Level::ALL.len();
        Self {
            who: Who::Computer { number, level: Level::ALL[strength] },
            rating: RATINGS[strength],
            attendance: Attendance::Active,
            free_since: now,
        }
    }

    pub fn is_active(&self) -> bool {
        self.attendance == Attendance::Active
    }

    pub fn has_withdrawn(&self) -> bool {
        matches!(self.attendance, Attendance::Withdrawn | Attendance::Removed)
    }
}

/// The entrants: in the order of joining until the start, and then by seed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster(pub Vec<Entrant>);

impl Roster {
    pub(super) fn of_computers(count: u8, now: Time) -> Self {
        Self((1..=count).map(|number| Entrant::computer(number, now)).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seed, &Entrant)> {
        Seed::all(self.len()).zip(&self.0)
    }

    pub fn find(&self, person: PersonId) -> Option<Seed> {
        self.0.iter().position(|entrant| entrant.who.person() == Some(person)).map(Seed)
    }

    pub fn active(&self) -> Vec<Seed> {
        self.iter().filter(|(_, entrant)| entrant.is_active()).map(|(seed, _)| seed).collect()
    }

    pub(super) fn check_everyone_in(&mut self) {
        for entrant in &mut self.0 {
            entrant.attendance = Attendance::Active;
        }
    }

    /// Drops those who have not checked in, and orders the rest by rating, ties by lot.
    pub(super) fn seed(&mut self, lot: &mut Random) {
        self.0.retain(Entrant::is_active);
        self.0.shuffle(lot);
        self.0.sort_by(|one, other| other.rating.total_cmp(&one.rating));
    }
}

impl Index<Seed> for Roster {
    type Output = Entrant;

    fn index(&self, seed: Seed) -> &Entrant {
        &self.0[seed.0]
    }
}

impl IndexMut<Seed> for Roster {
    fn index_mut(&mut self, seed: Seed) -> &mut Entrant {
        &mut self.0[seed.0]
    }
}
