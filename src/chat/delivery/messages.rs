//! What is known of a table's messages. It is stored, and so part of the database format.

use serde::{Deserialize, Serialize};

use crate::hall::Stamp;
use crate::ids::{ChannelId, MessageId};
use crate::rules::{Seat, Time};
use crate::store::{Nudge, Sheet};

/// One of the places where a table shows a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Room,
    Thread,
    Dm(Seat),
    /// The private answer on which a player last tapped. Only a request can make one.
    Copy(Seat),
}

impl Slot {
    const STORED: usize = 2 + Seat::MOST;
    pub const COUNT: usize = Self::STORED + Seat::MOST;

    pub fn all() -> impl Iterator<Item = Self> {
        let private = Seat::all(Seat::MOST).flat_map(|seat| [Self::Dm(seat), Self::Copy(seat)]);
        [Self::Room, Self::Thread].into_iter().chain(private)
    }

    /// The one that holds the table's public board just now.
    pub fn public(sheet: &Sheet) -> Self {
        if sheet.home() == sheet.channel { Self::Room } else { Self::Thread }
    }

    pub fn index(self) -> usize {
        match self {
            Self::Room => 0,
            Self::Thread => 1,
            Self::Dm(seat) => 2 + seat.index(),
            Self::Copy(seat) => Self::STORED + seat.index(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Address(pub ChannelId, pub MessageId);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Messages {
    /// By [`Slot::index`].
    boards: [Option<Shown>; Slot::STORED],
    /// By seat. The means of changing a private answer do not outlive the process.
    #[serde(skip)]
    copies: [Option<Box<Shown>>; Seat::MOST],
    pub pings: Vec<Ping>,
    /// Old boards and pings, to be removed once all of this is stored.
    pub litter: Vec<Address>,
    pub dms_closed: [bool; Seat::MOST],
    /// The bot may not write in the table's channel, and does not try again before this.
    pub barred_until: Option<Time>,
    pub archived: bool,
    /// There is a message whose id a crash would lose.
    #[serde(skip)]
    pub unstored: bool,
}

/// The part of a move tapped so far, with the position that it was tapped in.
pub type Draft = (Stamp, String);

/// The message in one slot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shown {
    pub address: Option<Address>,
    pub content: Content,
    /// The message is gone, frozen or buried, and a new one is to take its place.
    pub superseded: bool,
    pub draft: Option<Draft>,
    /// The [`crate::store::Call::turn`] of its reader when it was written.
    pub turn: i64,
    /// It has shown the table's end, so it is not worth posting again.
    pub is_final: bool,
    /// The revision at which the slot was last emptied, so that its next post is no repeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retired_at: Option<i64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    #[default]
    Nothing,
    /// A write may or may not have arrived.
    Unknown,
    Card {
        revision: i64,
        fingerprint: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ping {
    pub turn: i64,
    pub nudge: Nudge,
    /// None if it could not be sent, or a fresh DM stood in for it.
    pub address: Option<Address>,
}

impl Messages {
    pub fn shown(&self, slot: Slot) -> Option<&Shown> {
        match slot {
            Slot::Copy(seat) => self.copies[seat.index()].as_deref(),
            _ => self.boards[slot.index()].as_ref(),
        }
    }

    pub fn shown_mut(&mut self, slot: Slot) -> &mut Shown {
        match slot {
            Slot::Copy(seat) => self.copies[seat.index()].get_or_insert_default(),
            _ => self.boards[slot.index()].get_or_insert_default(),
        }
    }

    pub fn address(&self, slot: Slot) -> Option<Address> {
        self.shown(slot)?.address
    }

    /// Records a write. Of two messages in one slot the later stays, and the other is litter.
    /// A copy that is replaced is left to its reader.
    pub fn record(&mut self, slot: Slot, written: Shown) {
        if let Slot::Copy(seat) = slot {
            self.copies[seat.index()] = (!written.is_final).then(|| Box::new(written));
            return;
        }
        self.unstored |= self.address(slot) != written.address;
        let shown = self.shown_mut(slot);
        let surplus = match (shown.address, written.address) {
            (Some(Address(_, kept)), Some(older @ Address(_, message))) if message < kept => {
                Some(older)
            }
            (old, new) => {
                *shown = written;
                old.filter(|_| old != new)
            }
        };
        self.discard(surplus);
    }

    /// Stops keeping a seat's copy up to date.
    pub fn let_go(&mut self, seat: Seat) {
        self.copies[seat.index()] = None;
    }

    /// Has a seat's DM board removed, unless it is newer than the `revision` that calls for that.
    pub fn retire(&mut self, seat: Seat, revision: i64) {
        let slot = Slot::Dm(seat);
        let Some(&Shown { address: Some(address), content, .. }) = self.shown(slot) else { return };
        if !matches!(content, Content::Card { revision: showing, .. } if showing > revision) {
            *self.shown_mut(slot) = Shown { retired_at: Some(revision), ..Shown::default() };
            self.discard(Some(address));
        }
    }

    /// Keeps no trace of a channel, and leaves its messages where they are.
    pub fn forget(&mut self, channel: ChannelId) {
        let is_there = |address: Option<Address>| address.is_some_and(|at| at.0 == channel);
        for board in &mut self.boards {
            board.take_if(|shown| is_there(shown.address));
        }
        self.pings.retain(|ping| !is_there(ping.address));
        self.litter.retain(|address| address.0 != channel);
    }

    pub fn discard(&mut self, address: Option<Address>) {
        self.litter.extend(address.filter(|address| !self.litter.contains(address)));
    }

    /// After a crash, any message may show something other than what was stored, and an empty
    /// slot may have a message after all.
    pub fn doubt(&mut self) {
        for board in &mut self.boards {
            board.get_or_insert_default().content = Content::Unknown;
        }
    }
}
