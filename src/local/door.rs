//! Stands where Discord would: keeps the messages, and tells the open pages when they change.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use async_trait::async_trait;
use futures_util::future::BoxFuture;
use tokio::sync::watch;

use super::card;
use super::people::{Guest, ROOM};
use crate::chat::{Card, Door, DoorError, Upload};
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::store::{Fault, Posting, Store, Tx};

/// In microseconds, as ids are.
const NONCE_LIFE: u64 = 5 * 60 * 1_000_000;

pub struct Transcript {
    pub store: Store,
    pub changes: watch::Sender<()>,
    last_id: AtomicU64,
}

/// Why a message is posted.
#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    Unasked { nonce: &'a str },
    Answer { caller: Guest, command: Option<&'a str>, ephemeral: bool },
}

impl Transcript {
    pub fn new(store: Store) -> Self {
        Self { store, changes: watch::Sender::new(()), last_id: AtomicU64::new(0) }
    }

    /// Microseconds since 1970, which JavaScript holds exactly and the page shows as a time.
    pub fn next_id(&self) -> u64 {
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let now = u64::try_from(since.as_micros()).unwrap_or_default();
        self.last_id.fetch_max(now, Ordering::Relaxed);
        self.last_id.fetch_add(1, Ordering::Relaxed)
    }

    /// Whether the channel is the room or one of its threads.
    pub async fn is_public(&self, channel: ChannelId) -> Result<bool, Fault> {
        Ok(channel == ROOM.into() || self.store.threads().await?.iter().any(|it| it.id == channel))
    }

    pub async fn add(
        &self,
        channel: ChannelId,
        card: &Card,
        occasion: Occasion<'_>,
    ) -> Result<MessageId, DoorError> {
        let reader = Guest::with_dm(channel).map(Guest::id);
        if reader.is_none() && !self.is_public(channel).await.map_err(|fault| unsure(&fault))? {
            return Err(DoorError::ChannelGone);
        }
        let (now, (card, files)) = (self.next_id(), card::write(card));
        let id = now.into();
        let mut posting =
            Posting { id, channel, reader, ephemeral: false, caller: None, command: None, card };
        let nonce = match occasion {
            Occasion::Unasked { nonce } => Some(nonce.to_owned()),
            Occasion::Answer { caller, command, ephemeral } => {
                posting.reader = reader.or(ephemeral.then(|| caller.id()));
                posting.ephemeral = ephemeral;
                posting.caller = command.map(|_| caller.id());
                posting.command = command.map(str::to_owned);
                None
            }
        };
        self.change(move |tx| {
            Box::pin(async move {
                let since = now.saturating_sub(NONCE_LIFE).into();
                if let Some(nonce) = &nonce
                    && let Some(first) = tx.posting_with_nonce(nonce, since).await?
                {
                    return Ok(first);
                }
                tx.add_posting(&posting, nonce.as_deref(), &files).await.map(|()| id)
            })
        })
        .await
    }

    async fn change<T, F>(&self, job: F) -> Result<T, DoorError>
    where
        T: Send + 'static,
        F: for<'t> FnOnce(&'t mut Tx) -> BoxFuture<'t, Result<T, Fault>> + Send + 'static,
    {
        let done = self.store.write(job).await.map_err(|fault| unsure(&fault))?;
        self.changes.send_replace(());
        Ok(done)
    }
}

fn unsure(fault: &Fault) -> DoorError {
    DoorError::Unsure(fault.to_string())
}

#[async_trait]
impl Door for Transcript {
    async fn post(&self, to: ChannelId, card: &Card, nonce: &str) -> Result<MessageId, DoorError> {
        self.add(to, card, Occasion::Unasked { nonce }).await
    }

    async fn edit(&self, _: ChannelId, message: MessageId, card: &Card) -> Result<(), DoorError> {
        let (card, files) = card::write(card);
        let edit = self.change(move |tx| {
            Box::pin(async move { tx.edit_posting(message, &card, &files).await })
        });
        edit.await?.then_some(()).ok_or(DoorError::MessageGone)
    }

    async fn remove(&self, _: ChannelId, message: MessageId) -> Result<(), DoorError> {
        let removal = self.change(move |tx| Box::pin(tx.remove_posting(message)));
        removal.await?.then_some(()).ok_or(DoorError::MessageGone)
    }

    async fn open_dm(&self, person: PersonId) -> Result<ChannelId, DoorError> {
        Guest::try_from(person).map(Guest::dm).or(Err(DoorError::DmsClosed))
    }

    async fn open_thread(
        &self,
        _: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, DoorError> {
        // As on Discord, a thread has the id of the message that it starts from.
        let (thread, name) = (u64::from(message).into(), name.to_owned());
        self.change(move |tx| Box::pin(async move { tx.open_thread(thread, &name).await })).await?;
        Ok(thread)
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), DoorError> {
        self.change(move |tx| Box::pin(tx.archive_thread(thread))).await
    }

    /// The page sends a file with its command, so the address is the file itself, in hex.
    async fn fetch(&self, upload: &Upload) -> Result<Vec<u8>, DoorError> {
        hex::decode(&upload.address).map_err(|error| DoorError::Refused(error.to_string()))
    }

    /// Holds no port, which may differ after a restart.
    fn link(&self, _: Option<ServerId>, channel: ChannelId, message: Option<MessageId>) -> String {
        match message {
            Some(message) => format!("hall://{channel}/{message}"),
            None => format!("hall://{channel}"),
        }
    }
}
