//! Who sits at a table.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Call, RatingChange, Rejection};
use super::{Holiday, SeatChoice};
use crate::ids::{PersonId, ServerId};
use crate::rules::{Level, Seat, Terms, Viewer};
use crate::words::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// The server that knows them by this name, which may be a nickname. None outside servers.
    pub known_in: Option<ServerId>,
    pub language: Language,
    pub preferences: Preferences,
}

/// What a person has chosen with `/settings` and `/holiday`. Stored as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Preferences {
    pub text_boards: bool,
    pub reminders: bool,
    pub invitations: bool,
    /// Reminders go to the person's DM, wherever they last acted.
    pub reminders_by_dm: bool,
    #[serde(skip_serializing_if = "Holiday::was_never_taken")]
    pub holiday: Holiday,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            text_boards: false,
            reminders: true,
            invitations: true,
            reminders_by_dm: false,
            holiday: Holiday::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Occupant {
    Person(Person),
    Computer(Level),
    /// Someone who has had their data erased.
    Anonymous,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The seat is kept for them.
    Invited,
    /// They have yet to answer a Ready check.
    Unready,
    Seated,
    /// They have left a match that goes on.
    Gone,
}

/// An occupant, and what the table knows of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub occupant: Occupant,
    pub presence: Presence,
    /// Private to the seat, and the game's to interpret.
    pub notes: String,
    pub rating: Option<RatingChange>,
    pub call: Call,
    /// At a waiting table that has partners, which of its sides they are on. Otherwise 0.
    pub side: usize,
    /// The side that they asked for in a `/play` that found this table waiting.
    pub asked_for: SeatChoice,
}

impl Player {
    pub fn seated(occupant: Occupant) -> Self {
        let (notes, call) = (String::new(), Call::default());
        Self {
            occupant,
            presence: Presence::Seated,
            notes,
            rating: None,
            call,
            side: 0,
            asked_for: SeatChoice::Random,
        }
    }

    pub fn person(&self) -> Option<&Person> {
        if let Occupant::Person(person) = &self.occupant { Some(person) } else { None }
    }

    pub(super) fn person_mut(&mut self) -> Option<&mut Person> {
        if let Occupant::Person(person) = &mut self.occupant { Some(person) } else { None }
    }

    pub fn person_id(&self) -> Option<PersonId> {
        self.person().map(|person| person.id)
    }

    pub fn computer(&self) -> Option<Level> {
        if let Occupant::Computer(level) = self.occupant { Some(level) } else { None }
    }
}

/// By seat once the match has started; before that in order of arrival, the host first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Players(pub Vec<Player>);

impl Players {
    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> + Clone {
        Seat::all(Seat::MOST).zip(&self.0)
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> + Clone {
        self.seats().filter_map(|(seat, player)| Some((seat, player.person()?)))
    }

    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        self.people().find(|(_, seated)| seated.id == person).map(|(seat, _)| seat)
    }

    /// The person's seat, or a refusal.
    pub fn seat_for(&self, person: PersonId) -> Result<Seat, Rejection> {
        self.seat_of(person).ok_or_else(|| say!("not-seated").into())
    }

    pub fn find(&self, person: PersonId) -> Option<&Player> {
        self.seat_of(person).map(|seat| &self[seat])
    }

    pub fn viewer(&self, person: PersonId) -> Viewer {
        self.seat_of(person).map_or(Viewer::Public, Viewer::Seat)
    }

    pub fn has_computers(&self) -> bool {
        self.iter().any(|player| player.computer().is_some())
    }

    /// Whether the seat is pinged for its turns. That is for the sake of whoever is kept waiting.
    pub(super) fn is_reminded(&self, seat: Seat, terms: &Terms) -> bool {
        self[seat].person().is_some_and(|person| person.preferences.reminders)
            && !terms.is_cooperative()
            && self.people().count() > 1
    }
}

impl Deref for Players {
    type Target = Vec<Player>;

    fn deref(&self) -> &Vec<Player> {
        &self.0
    }
}

impl DerefMut for Players {
    fn deref_mut(&mut self) -> &mut Vec<Player> {
        &mut self.0
    }
}

impl Index<Seat> for Players {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.0[seat.index()]
    }
}

impl IndexMut<Seat> for Players {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.0[seat.index()]
    }
}
