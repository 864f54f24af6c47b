//! Answering one request, in whichever ways are still open.

use tokio::sync::Mutex;

use super::builder::CardBuilder;
use super::{Answer, Card, DoorError, Input, Request, Responder, Sent, Source, Visibility};
use crate::words::say;

pub struct Exchange<'a> {
    pub request: &'a Request,
    responder: &'a dyn Responder,
    progress: Mutex<Progress>,
    /// It only adds messages, public ones too, after the answer proper.
    is_afterwards: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unanswered,
    /// A placeholder stands, and the next card fills it.
    Waiting(Visibility),
    Answered,
}

impl<'a> Exchange<'a> {
    pub fn new(request: &'a Request, responder: &'a dyn Responder) -> Self {
        Self {
            request,
            responder,
            progress: Mutex::new(Progress::Unanswered),
            is_afterwards: false,
        }
    }

    /// For what follows once the request has been answered.
    pub fn afterwards(&self) -> Self {
        Self { progress: Mutex::new(Progress::Answered), is_afterwards: true, ..*self }
    }

    /// The message that [`Exchange::update`] would change.
    pub fn source(&self) -> Option<Source> {
        self.request.source().filter(|_| !self.is_afterwards)
    }

    /// Sends a new message. A public one that comes too late goes to the caller alone, and then
    /// gives None; an ephemeral one is never shown to anyone else.
    pub async fn say(
        &self,
        card: &Card,
        visibility: Visibility,
    ) -> Result<Option<Sent>, DoorError> {
        let mut progress = self.progress.lock().await;
        let (sent, seen_as) = match (*progress, visibility) {
            (Progress::Unanswered, _) => {
                (self.responder.answer(Answer::Say(card, visibility)).await, visibility)
            }
            (Progress::Waiting(Visibility::Public), Visibility::Ephemeral) => {
                let apology = CardBuilder::new(self.request.language).only(&say!("fault"));
                self.responder.fill_in(&apology).await?;
                *progress = Progress::Answered;
                (self.responder.follow_up(card, Visibility::Ephemeral).await.map(Some), visibility)
            }
            (Progress::Waiting(placeholder), _) => {
                (self.responder.fill_in(card).await.map(Some), placeholder)
            }
            (Progress::Answered, _) if self.is_afterwards => {
                (self.responder.follow_up(card, visibility).await.map(Some), visibility)
            }
            (Progress::Answered, _) => (
                self.responder.follow_up(card, Visibility::Ephemeral).await.map(Some),
                Visibility::Ephemeral,
            ),
        };
        Ok(progress.after(sent)?.filter(|_| seen_as == visibility))
    }

    /// Changes the message that holds the control.
    pub async fn update(&self, card: &Card) -> Result<Sent, DoorError> {
        let mut progress = self.progress.lock().await;
        let sent = match *progress {
            Progress::Unanswered => self.responder.answer(Answer::Update(card)).await,
            Progress::Waiting(_) | Progress::Answered => {
                self.responder.fill_in(card).await.map(Some)
            }
        };
        progress.after(sent)?.ok_or(DoorError::MessageGone)
    }

    /// Shows the caller alone a card: in place of the one that they tapped, if that is theirs alone.
    pub async fn show(&self, card: &Card) -> Result<Option<Sent>, DoorError> {
        match self.request.source() {
            Some(source) if source.ephemeral => self.update(card).await.map(Some),
            _ => self.say(card, Visibility::Ephemeral).await,
        }
    }

    /// Buys time if nothing has been said yet. For a tap this may be the whole answer.
    pub async fn defer(&self, visibility: Visibility) -> Result<(), DoorError> {
        self.begin(match self.request.input {
            Input::Command(_) => Answer::Wait(visibility),
            Input::Control { .. } => Answer::Acknowledge,
            Input::Complete { .. } => Answer::Suggest(&[]),
        })
        .await
    }

    /// Gives an answer that can only be the first, unless it is too late for that.
    pub async fn begin(&self, answer: Answer<'_>) -> Result<(), DoorError> {
        let mut progress = self.progress.lock().await;
        if *progress == Progress::Unanswered {
            *progress = if let Answer::Wait(visibility) = answer {
                Progress::Waiting(visibility)
            } else {
                Progress::Answered
            };
            self.responder.answer(answer).await?;
        }
        Ok(())
    }
}

impl Progress {
    /// A card whose files were refused has had no effect, so another can take its place.
    fn after<T>(&mut self, sent: Result<T, DoorError>) -> Result<T, DoorError> {
        if !matches!(sent, Err(DoorError::UploadsRefused)) {
            *self = Self::Answered;
        }
        sent
    }
}
