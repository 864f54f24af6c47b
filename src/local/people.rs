//! The hall's one server and room, and the people whom a visitor can be.

use serde::Deserialize;

use crate::chat::Account;
use crate::ids::{ChannelId, PersonId};

pub const SERVER: u64 = 1;
pub const ROOM: u64 = 2;
const FIRST_DM: u64 = 11;
const FIRST_PERSON: u64 = 7_000_000_001;

/// Enough for the largest table. A request names one by their id.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "PersonId")]
pub enum Visitor {
    Alice,
    Bruno,
    Chen,
    Dara,
}

impl Visitor {
    pub const ALL: [Self; 4] = [Self::Alice, Self::Bruno, Self::Chen, Self::Dara];

    pub fn with_dm(channel: ChannelId) -> Option<Self> {
        Self::ALL.into_iter().find(|visitor| visitor.dm() == channel)
    }

    /// No name is part of a word, since erasing a person searches the messages for it.
    pub fn name(self) -> String {
        format!("{self:?}")
    }

    pub fn id(self) -> PersonId {
        (FIRST_PERSON + self as u64).into()
    }

    pub fn dm(self) -> ChannelId {
        (FIRST_DM + self as u64).into()
    }

    pub fn account(self) -> Account {
        Account { id: self.id(), name: self.name(), is_bot: false }
    }
}

impl TryFrom<PersonId> for Visitor {
    type Error = &'static str;

    fn try_from(id: PersonId) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|visitor| visitor.id() == id).ok_or("there is no such person")
    }
}
