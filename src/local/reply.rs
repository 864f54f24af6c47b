//! The way back to the page that made one request.

use async_trait::async_trait;
use serde::Serialize;
use tokio::sync::Mutex;

use super::door::{LocalDoor, Occasion, token_of};
use super::people::Visitor;
use crate::chat::{Answer, Card, DoorError, Form, Item, Responder, Sent, Visibility};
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
    door: &'a LocalDoor,
    caller: Visitor,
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
        door: &'a LocalDoor,
        caller: Visitor,
        channel: ChannelId,
        command: Option<String>,
        source: Option<MessageId>,
    ) -> Self {
        let progress = Progress { target: source, awaited: None, told: Told::default() };
        Self { door, caller, channel, command, progress: Mutex::new(progress) }
    }

    pub fn finish(self) -> Told {
        self.progress.into_inner().told
    }

    async fn say(&self, card: &Card, visibility: Visibility) -> Result<Sent, DoorError> {
        let (caller, command) = (self.caller, self.command.as_deref());
        let occasion =
            Occasion::Answer { caller, command, ephemeral: visibility == Visibility::Ephemeral };
        let posted = self.door.add(self.channel, card, occasion)?;
        self.progress.lock().await.told.posted = Some(posted);
        Ok(sent(posted))
    }
}

fn sent(message: MessageId) -> Sent {
    Sent { message, token: token_of(message) }
}

#[async_trait]
impl Responder for Reply<'_> {
    async fn answer(&self, answer: Answer<'_>) -> Result<Option<Sent>, DoorError> {
        match answer {
            Answer::Say(card, visibility) => return self.say(card, visibility).await.map(Some),
            Answer::Update(card) => return self.fill_in(card).await.map(Some),
            Answer::Acknowledge => {}
            Answer::Wait(visibility) => self.progress.lock().await.awaited = Some(visibility),
            Answer::Suggest(items) => self.progress.lock().await.told.suggestions = items.to_vec(),
            Answer::Form(form) => self.progress.lock().await.told.form = Some(form.clone()),
        }
        Ok(None)
    }

    async fn fill_in(&self, card: &Card) -> Result<Sent, DoorError> {
        let awaited = self.progress.lock().await.awaited.take();
        if let Some(visibility) = awaited {
            let posted = self.say(card, visibility).await?;
            self.progress.lock().await.target = Some(posted.message);
            return Ok(posted);
        }
        let mut progress = self.progress.lock().await;
        let target = progress.target.ok_or(DoorError::MessageGone)?;
        let edited = self.door.rewrite(target, card);
        // Erasing a person takes with it the message that was to tell them so.
        if edited == Err(DoorError::MessageGone) && card.rows.is_empty() && card.files.is_empty() {
            progress.told.notice = Some(card.text.clone());
            return Ok(sent(target));
        }
        edited.map(|()| sent(target))
    }

    async fn follow_up(&self, card: &Card, visibility: Visibility) -> Result<Sent, DoorError> {
        self.say(card, visibility).await
    }
}
