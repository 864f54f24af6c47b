//! The way back to the page that made one request.

use async_trait::async_trait;
use serde::Serialize;
use tokio::sync::Mutex;

use super::door::{Occasion, Transcript};
use super::people::Guest;
use crate::chat::{Answer, Card, Door, DoorError, Form, Item, Responder, Visibility};
use crate::ids::{ChannelId, MessageId};

/// What the page is told directly. Messages reach it through its feed.
#[derive(Default, Serialize)]
pub struct Told {
    /// The last message that the request posted.
    pub posted: Option<MessageId>,
    pub form: Option<Form>,
    /// Markup that is shown by the command box, and not kept.
    pub notice: Option<String>,
    /// The request did not reach the chat, so what was typed is worth keeping.
    pub refused: bool,
    #[serde(skip)]
    pub suggestions: Vec<Item>,
}

pub struct Reply<'a> {
    transcript: &'a Transcript,
    caller: Guest,
    channel: ChannelId,
    /// Its name alone, since its options may be secret.
    command: Option<String>,
    progress: Mutex<Progress>,
}

struct Progress {
    /// What an update changes: the control's message, or the answer once there is one.
    target: Option<MessageId>,
    /// The page shows that it is waiting, so no placeholder is posted.
    awaited: Option<Visibility>,
    told: Told,
}

impl<'a> Reply<'a> {
    pub fn new(
        transcript: &'a Transcript,
        caller: Guest,
        channel: ChannelId,
        command: Option<String>,
        source: Option<MessageId>,
    ) -> Self {
        let progress = Progress { target: source, awaited: None, told: Told::default() };
        Self { transcript, caller, channel, command, progress: Mutex::new(progress) }
    }

    pub fn finish(self) -> Told {
        self.progress.into_inner().told
    }

    async fn say(&self, card: &Card, visibility: Visibility) -> Result<MessageId, DoorError> {
        let (caller, command) = (self.caller, self.command.as_deref());
        let occasion =
            Occasion::Answer { caller, command, ephemeral: visibility == Visibility::Ephemeral };
        let posted = self.transcript.add(self.channel, card, occasion).await?;
        self.progress.lock().await.told.posted = Some(posted);
        Ok(posted)
    }
}

#[async_trait]
impl Responder for Reply<'_> {
    async fn answer(&self, answer: Answer<'_>) -> Result<Option<MessageId>, DoorError> {
        match answer {
            Answer::Say(card, visibility) => return self.say(card, visibility).await.map(Some),
            Answer::Update(card) => self.fill_in(card).await?,
            Answer::Acknowledge => {}
            Answer::Wait(visibility) => self.progress.lock().await.awaited = Some(visibility),
            Answer::Suggest(items) => self.progress.lock().await.told.suggestions = items.to_vec(),
            Answer::Form(form) => self.progress.lock().await.told.form = Some(form.clone()),
        }
        Ok(None)
    }

    async fn fill_in(&self, card: &Card) -> Result<(), DoorError> {
        let awaited = self.progress.lock().await.awaited.take();
        if let Some(visibility) = awaited {
            let posted = self.say(card, visibility).await?;
            self.progress.lock().await.target = Some(posted);
            return Ok(());
        }
        let mut progress = self.progress.lock().await;
        let target = progress.target.ok_or(DoorError::MessageGone)?;
        let edited = self.transcript.edit(self.channel, target, card).await;
        // Erasing a person takes with it the message that was to tell them so.
        if edited == Err(DoorError::MessageGone) && card.rows.is_empty() && card.files.is_empty() {
            progress.told.notice = Some(card.text.clone());
            return Ok(());
        }
        edited
    }

    async fn follow_up(&self, card: &Card) -> Result<(), DoorError> {
        self.say(card, Visibility::Ephemeral).await.map(drop)
    }
}
