//! What a front door does for the chat: translation only, no decisions.

use std::time::Duration;

use async_trait::async_trait;

use super::{Card, Form, Item, Upload};
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::store::Token;

/// The bot's own requests. Each is one attempt that ends in bounded time: the door keeps to its
/// service's rate limits, and the screens' worker does the retrying.
#[async_trait]
pub trait Door: Send + Sync + 'static {
    /// Posting again soon with the same `nonce` (at most 25 characters) makes no second message,
    /// and gives the first one's id.
    async fn post(
        &self,
        channel: ChannelId,
        card: &Card,
        nonce: &str,
    ) -> Result<MessageId, DoorError>;

    async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        card: &Card,
    ) -> Result<(), DoorError>;

    /// Edits an answer. Discord allows that for fifteen minutes.
    async fn edit_by_token(&self, token: &Token, card: &Card) -> Result<(), DoorError>;

    async fn remove_by_token(&self, token: &Token) -> Result<(), DoorError>;

    async fn remove(&self, channel: ChannelId, message: MessageId) -> Result<(), DoorError>;

    async fn open_dm(&self, person: PersonId) -> Result<ChannelId, DoorError>;

    /// Starts a thread from a message, or gives the one that it already has.
    async fn open_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, DoorError>;

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), DoorError>;

    async fn fetch(&self, upload: &Upload) -> Result<Vec<u8>, DoorError>;

    /// Takes a person out of whatever the door itself stores.
    async fn erase(&self, _person: PersonId) -> Result<(), DoorError> {
        Ok(())
    }

    /// Whether its readers can tap the regions of a picture.
    fn takes_taps(&self) -> bool {
        false
    }

    /// An address that leads to a channel, or to a message in it. A DM has no server.
    fn link(
        &self,
        server: Option<ServerId>,
        channel: ChannelId,
        message: Option<MessageId>,
    ) -> String;
}

/// The way back to whoever made one request.
#[async_trait]
pub trait Responder: Send + Sync {
    /// The first answer: due within three seconds, and given once. For [`Answer::Say`] and
    /// [`Answer::Update`] it gives the message.
    async fn answer(&self, answer: Answer<'_>) -> Result<Option<Sent>, DoorError>;

    /// Fills in an [`Answer::Wait`], or changes the clicked message after [`Answer::Acknowledge`].
    async fn fill_in(&self, card: &Card) -> Result<Sent, DoorError>;

    /// A further message, after any answer but [`Answer::Wait`].
    async fn follow_up(&self, card: &Card, visibility: Visibility) -> Result<Sent, DoorError>;
}

/// A message that a [`Responder`] has written.
#[derive(Clone, Debug)]
pub struct Sent {
    pub message: MessageId,
    pub token: Token,
}

#[derive(Clone, Copy, Debug)]
pub enum Answer<'a> {
    /// A new message.
    Say(&'a Card, Visibility),
    /// Changes the message that holds the control.
    Update(&'a Card),
    /// Accepts the use of a control, and shows nothing. A menu forgets the choice.
    Acknowledge,
    /// A placeholder, to be filled in.
    Wait(Visibility),
    Suggest(&'a [Item]),
    Form(&'a Form),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Public,
    /// For the caller alone.
    Ephemeral,
}

/// Why a request to the door's service failed. Its text holds no token and nothing of a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DoorError {
    #[error("the message is gone")]
    MessageGone,
    /// It is too old to edit again, or its thread is archived. A new one can be posted.
    #[error("the message can no longer be edited")]
    MessageFrozen,
    #[error("the channel or its server is gone")]
    ChannelGone,
    #[error("the person takes no DMs from the bot")]
    DmsClosed,
    /// A permission is missing, or the thread is locked.
    #[error("the bot may not do that there")]
    Forbidden,
    /// The same card without its files may be accepted, and files may be again later.
    #[error("the files were refused")]
    UploadsRefused,
    /// From [`Door::open_thread`]: no thread can be made for this long.
    #[error("rate limited for another {0:.0?}")]
    RateLimited(Duration),
    /// It certainly had no effect, and the same again would fare no better.
    #[error("refused: {0}")]
    Refused(String),
    /// It may or may not have had its effect, and may work later.
    #[error("no clear answer: {0}")]
    Unsure(String),
}
