//! What a command or a control answers with.

use super::builder::CardBuilder;
use super::exchange::Exchange;
use super::screens::{Lease, Subject};
use super::{Answer, Card, DoorError, Form, Input, Item, Request, Visibility};
use crate::hall::Error;
use crate::store::Shown;
use crate::words::say;

pub type Answered = Result<Reply, Error>;

pub enum Reply {
    /// A new message for everyone in the channel.
    Public(Card),
    /// A new message for the caller alone.
    Private(Card),
    /// For the caller alone, in place of the card that they tapped if that is theirs alone.
    InPlace(Card),
    /// One of an owner's screens, with the draft and the style that it is to have.
    Screen(Lease, Subject, Shown),
    Form(Form),
    Suggestions(Vec<Item>),
    /// Accepts a tap, and shows nothing.
    Nothing,
    /// One after the other. All but the first are for the caller alone.
    Several(Vec<Reply>),
}

impl Reply {
    pub fn then(self, next: Self) -> Self {
        let mut all = self.into_list();
        all.extend(next.into_list());
        Self::Several(all)
    }

    /// A menu keeps a choice, which then cannot be picked again, unless its use is acknowledged.
    pub fn refusing(self, request: &Request) -> Self {
        let is_menu = matches!(&request.input, Input::Control { values, .. } if !values.is_empty());
        if is_menu { Self::Nothing.then(self) } else { self }
    }

    fn into_list(self) -> Vec<Self> {
        if let Self::Several(all) = self { all } else { vec![self] }
    }

    pub(super) async fn send(self, exchange: &Exchange<'_>) {
        for reply in self.into_list() {
            let mut sent = reply.send_one(exchange).await;
            if sent == Err(DoorError::UploadsRefused) {
                let apology =
                    CardBuilder::new(exchange.request.language).only(&say!("uploads-refused"));
                sent = exchange.say(&apology, Visibility::Ephemeral).await.map(drop);
            }
            if let Err(error) = sent {
                tracing::warn!(%error, "an answer did not arrive");
            }
        }
    }

    async fn send_one(self, exchange: &Exchange<'_>) -> Result<(), DoorError> {
        match self {
            Self::Public(card) => exchange.say(&card, Visibility::Public).await.map(drop),
            Self::Private(card) => exchange.say(&card, Visibility::Ephemeral).await.map(drop),
            Self::InPlace(card) => exchange.show(&card).await.map(drop),
            Self::Screen(lease, subject, wanted) => lease.answer(exchange, &subject, wanted).await,
            Self::Form(form) => exchange.begin(Answer::Form(&form)).await,
            Self::Suggestions(items) => exchange.begin(Answer::Suggest(&items)).await,
            Self::Nothing | Self::Several(_) => exchange.defer(Visibility::Ephemeral).await,
        }
    }
}
