//! Stands where Discord would: keeps the messages, and tells the open pages when they change.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::{SystemTime, UNIX_EPOCH};

use async_trait::async_trait;
use tokio::sync::watch;

use super::card;
use super::people::{ROOM, Visitor};
use super::transcript::{Message, Transcript};
use crate::chat::{Card, Door, DoorError, Upload};
use crate::hall::lock;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::store::Token;

/// In microseconds, as ids are.
const NONCE_LIFE: u64 = 5 * 60 * 1_000_000;

pub struct LocalDoor {
    transcript: Mutex<Transcript>,
    pub changes: watch::Sender<()>,
    last_id: AtomicU64,
    /// Whose command or tap came last, and so who has started whatever follows by itself.
    pub last_actor: Mutex<Option<PersonId>>,
}

/// Why a message is posted.
#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    Unasked { nonce: &'a str },
    Answer { caller: Visitor, command: Option<&'a str>, ephemeral: bool },
}

impl LocalDoor {
    pub fn new(transcript: Transcript) -> Self {
        Self {
            transcript: Mutex::new(transcript),
            changes: watch::Sender::new(()),
            last_id: AtomicU64::new(0),
            last_actor: Mutex::default(),
        }
    }

    pub fn transcript(&self) -> MutexGuard<'_, Transcript> {
        lock(&self.transcript)
    }

    /// Microseconds since 1970, which JavaScript holds exactly and the page shows as a time.
    pub fn next_id(&self) -> u64 {
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let now = u64::try_from(since.as_micros()).unwrap_or_default();
        self.last_id.fetch_max(now, Ordering::Relaxed);
        self.last_id.fetch_add(1, Ordering::Relaxed)
    }

    /// Whether the channel is the room or one of its threads.
    pub fn is_public(&self, channel: ChannelId) -> bool {
        channel == ROOM.into() || self.transcript().threads().iter().any(|it| it.id == channel)
    }

    pub fn add(
        &self,
        channel: ChannelId,
        card: &Card,
        occasion: Occasion<'_>,
    ) -> Result<MessageId, DoorError> {
        let reader = Visitor::with_dm(channel).map(Visitor::id);
        if reader.is_none() && !self.is_public(channel) {
            return Err(DoorError::ChannelGone);
        }
        let (now, (card, files)) = (self.next_id(), card::write(card));
        let (id, caller, command, nonce) = (now.into(), None, None, None);
        let mut message =
            Message { id, channel, reader, ephemeral: false, caller, command, nonce, card, files };
        match occasion {
            Occasion::Unasked { nonce } => {
                let since = now.saturating_sub(NONCE_LIFE).into();
                if let Some(first) = self.transcript().with_nonce(nonce, since) {
                    return Ok(first);
                }
                message.nonce = Some(nonce.to_owned());
            }
            Occasion::Answer { caller, command, ephemeral } => {
                message.reader = reader.or(ephemeral.then(|| caller.id()));
                message.ephemeral = ephemeral;
                message.caller = command.map(|_| caller.id());
                message.command = command.map(str::to_owned);
            }
        }
        self.change(|transcript| transcript.add(message)).map(|()| id)
    }

    pub fn rewrite(&self, id: MessageId, card: &Card) -> Result<(), DoorError> {
        let (card, files) = card::write(card);
        let found = self.change(|transcript| {
            let edited = transcript.get(id).map(|old| Message { card, files, ..old.clone() });
            edited.map(|message| transcript.put(message)).transpose()
        });
        found?.ok_or(DoorError::MessageGone)
    }

    pub fn delete(&self, id: MessageId) -> Result<(), DoorError> {
        self.change(|transcript| transcript.remove_if(|message| message.id == id))
    }

    fn change<T>(
        &self,
        edit: impl FnOnce(&mut Transcript) -> io::Result<T>,
    ) -> Result<T, DoorError> {
        let done = edit(&mut self.transcript());
        self.changes.send_replace(());
        done.map_err(|error| DoorError::Unsure(error.to_string()))
    }
}

/// Every message can be reached by its id, so that serves as its token.
pub fn token_of(message: MessageId) -> Token {
    Token(message.to_string().into())
}

fn message_of(Token(token): &Token) -> Result<MessageId, DoorError> {
    token.parse::<u64>().map(MessageId::from).or(Err(DoorError::MessageGone))
}

#[async_trait]
impl Door for LocalDoor {
    async fn post(&self, to: ChannelId, card: &Card, nonce: &str) -> Result<MessageId, DoorError> {
        self.add(to, card, Occasion::Unasked { nonce })
    }

    async fn edit(&self, _: ChannelId, message: MessageId, card: &Card) -> Result<(), DoorError> {
        self.rewrite(message, card)
    }

    async fn edit_by_token(&self, token: &Token, card: &Card) -> Result<(), DoorError> {
        self.rewrite(message_of(token)?, card)
    }

    async fn remove_by_token(&self, token: &Token) -> Result<(), DoorError> {
        self.delete(message_of(token)?)
    }

    async fn remove(&self, _: ChannelId, message: MessageId) -> Result<(), DoorError> {
        self.delete(message)
    }

    async fn open_dm(&self, person: PersonId) -> Result<ChannelId, DoorError> {
        Visitor::try_from(person).map(Visitor::dm).or(Err(DoorError::DmsClosed))
    }

    async fn open_thread(
        &self,
        _: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, DoorError> {
        // As on Discord, a thread has the id of the message that it starts from.
        let thread = u64::from(message).into();
        self.change(|transcript| transcript.open_thread(thread, name)).map(|()| thread)
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), DoorError> {
        self.change(|transcript| transcript.archive_thread(thread))
    }

    async fn erase(&self, person: PersonId) -> Result<(), DoorError> {
        let visitor =
            Visitor::try_from(person).map_err(|error| DoorError::Refused(error.into()))?;
        self.change(|transcript| transcript.erase(person, &visitor.name()))
    }

    /// The page sends a file with its command, so the address is the file itself, in hex.
    async fn fetch(&self, upload: &Upload) -> Result<Vec<u8>, DoorError> {
        hex::decode(&upload.address).map_err(|error| DoorError::Refused(error.to_string()))
    }

    fn takes_taps(&self) -> bool {
        true
    }

    /// Holds no port, which may differ after a restart.
    fn link(&self, _: Option<ServerId>, channel: ChannelId, message: Option<MessageId>) -> String {
        match message {
            Some(message) => format!("hall://{channel}/{message}"),
            None => format!("hall://{channel}"),
        }
    }
}
