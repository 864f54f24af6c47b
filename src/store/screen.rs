//! The row of one message that the bot keeps up to date.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, EventId, MessageId, PersonId, PuzzleCardId, RequestId, TableId};
use crate::rules::Time;
use crate::table::{Person, Stamp};
use crate::words::Language;

/// What a screen belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Table(TableId),
    Event(EventId),
    Puzzles(PuzzleCardId),
}

/// One of an owner's screens.
///
/// The variant decides both who reads the message and how it is sent. Only the two that nobody
/// else can read have a [`Screen::reader`], so no other can be given a seat's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    /// For everyone in a channel.
    Public(ChannelId),
    /// In the bot's own DM with a player.
    Dm(PersonId),
    /// An answer that a player alone sees, with the request that made it a board.
    Ephemeral(PersonId, RequestId),
    /// An answer that an onlooker alone sees. Nothing is kept of who they are.
    Watching(RequestId),
    /// The call to a player.
    Ping(PersonId),
    /// Tells a room's subscribers that a table has opened.
    Announcement,
    /// An event's call to check in or, known by the first one's table, to some of its games.
    Call(Option<TableId>),
    /// An event's result.
    Podium,
    /// A message that has been replaced, and is to be removed.
    Discarded(MessageId),
}

impl Screen {
    /// The player whose view it shows. Any other screen shows the public's.
    pub fn reader(self) -> Option<PersonId> {
        if let Self::Dm(person) | Self::Ephemeral(person, _) = self { Some(person) } else { None }
    }

    /// Whether it is posted only to notify, and so is never edited.
    pub fn is_call(self) -> bool {
        matches!(self, Self::Ping(_) | Self::Announcement | Self::Call(_))
    }

    pub fn is_ephemeral(self) -> bool {
        matches!(self, Self::Ephemeral(..) | Self::Watching(_))
    }
}

/// What is known of a screen's message.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScreenRow {
    pub address: Option<Address>,
    /// Writing was refused, and is not tried again before this.
    pub blocked_until: Option<Time>,
    pub shown: Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub channel: ChannelId,
    pub message: MessageId,
    /// For a message that its channel does not reach: the way to it, and until when that works.
    pub token: Option<(Token, Time)>,
}

/// The means of changing one answer to a request. Only the door that gave it can read it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub Arc<str>);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// What a message shows. Stored as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shown {
    pub content: Content,
    /// The message is gone, frozen or buried, and a new one is to take its place.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub superseded: bool,
    /// The part of a move tapped so far, with the position that it was tapped in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<(Stamp, String)>,
    /// The last call that the message was posted for.
    #[serde(rename = "turn")]
    pub call: i64,
    /// The message has shown its owner's end, and so is not worth posting again.
    pub is_final: bool,
    /// Changes whenever the screen's next post must not be taken for a repeat of an earlier one.
    #[serde(alias = "retired_at")]
    pub generation: i64,
    /// How an ephemeral message's reader asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    /// Uploads were refused, so boards are text until this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text_until: Option<Time>,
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

/// How one reader likes their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    pub language: Language,
    pub text_boards: bool,
}

impl Style {
    pub fn of(reader: &Person) -> Self {
        Self { language: reader.language, text_boards: reader.preferences.text_boards }
    }
}

impl ScreenRow {
    pub fn message(&self) -> Option<MessageId> {
        self.address.as_ref().map(|address| address.message)
    }

    pub fn is_blocked(&self, now: Time) -> bool {
        self.blocked_until.is_some_and(|until| now < until)
    }

    /// The owner's revision that the message is known to show.
    pub fn revision(&self) -> Option<i64> {
        if let Content::Card { revision, .. } = self.shown.content { Some(revision) } else { None }
    }

    /// When the only way to the message stops working.
    pub fn token_until(&self) -> Option<Time> {
        self.address.as_ref()?.token.as_ref().map(|(_, until)| *until)
    }
}
