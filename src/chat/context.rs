use std::sync::{Arc, Mutex};

use futures_util::future::BoxFuture;

use super::builder::CardBuilder;
use super::cards::Surface;
use super::exchange::Exchange;
use super::reply::{Answered, Reply};
use super::screens::{Lease, Screens};
use super::{Account, Card, Door, Input, Request, Visibility};
use crate::hall::{Error, Hall, lock};
use crate::ids::{ChannelId, PersonId, ServerId, TableId};
use crate::store::{Owner, Screen, Store, Style};
use crate::table::{Person, Table};
use crate::words::{Language, Phrase, say};

/// What a command or a control is given, besides its own options.
pub struct Context<'a> {
    pub request: &'a Request,
    pub hall: &'a Hall,
    pub door: &'a dyn Door,
    pub screens: &'a Arc<Screens>,
    pub(super) exchange: &'a Exchange<'a>,
    /// The table of the request's own guest channel that it concerns, as that was before the request.
    pub(super) guest_table: Mutex<Option<Arc<Table>>>,
}

impl Context<'_> {
    pub fn store(&self) -> &Store {
        self.hall.store()
    }

    /// Notes that the request concerns this table. Of several the first counts, since an
    /// interaction in a guest channel has only five follow-ups.
    pub fn concerns(&self, table: &Arc<Table>) {
        let is_shown = !matches!(self.request.input, Input::Complete { .. });
        if is_shown && table.place.is_guest() && table.place == self.request.place {
            lock(&self.guest_table).get_or_insert_with(|| table.clone());
        }
    }

    pub fn caller_id(&self) -> PersonId {
        self.request.caller.id
    }

    pub async fn caller(&self) -> Result<Person, Error> {
        Ok(Person { language: self.request.language, ..self.person(&self.request.caller).await? })
    }

    /// How a card for the caller alone reaches them.
    pub async fn surface(&self) -> Result<Surface, Error> {
        Ok(Surface { style: Style::of(&self.caller().await?), takes_taps: self.door.takes_taps() })
    }

    /// Someone named in the request, with what is stored of them.
    pub async fn person(&self, account: &Account) -> Result<Person, Error> {
        let known = self.stored_person(account.id).await?;
        Ok(Person {
            id: account.id,
            name: account.name.clone(),
            known_in: self.request.place.server(),
            language: known.as_ref().map_or(self.request.usual_language(), |known| known.language),
            preferences: known.map(|known| known.preferences).unwrap_or_default(),
        })
    }

    /// By the name that they last had here.
    pub fn stored_person(&self, id: PersonId) -> BoxFuture<'_, Result<Option<Person>, Error>> {
        Box::pin(async move { Ok(self.store().person(id, self.request.place.server()).await?) })
    }

    /// The server and the room, or a refusal anywhere else.
    pub fn room(&self) -> Result<(ServerId, ChannelId), Error> {
        let place = self.request.place;
        place.server().zip(place.room()).ok_or_else(|| say!("servers-only").into())
    }

    /// The language of what everyone here will read.
    pub async fn public_language(&self) -> Result<Language, Error> {
        let Some(room) = self.request.place.room() else { return Ok(self.request.language) };
        Ok(self.store().room(room).await?.language.unwrap_or(self.request.usual_language()))
    }

    /// The right to answer with one of a table's screens.
    pub fn lease(&self, table: TableId, screen: Screen) -> BoxFuture<'_, Result<Lease, Error>> {
        Box::pin(async move {
            Ok(self.screens.lease(Owner::Table(table), screen, self.request.source()).await?)
        })
    }

    /// Leads to the channel that holds the table's public board.
    pub fn link(&self, table: &Table) -> String {
        self.door.link(table.place.server(), table.home(), None)
    }

    /// For what only the caller will read.
    pub fn card(&self) -> CardBuilder<'static> {
        CardBuilder::new(self.request.language)
    }

    /// Tells the caller alone one thing.
    pub fn tell(&self, phrase: &Phrase) -> Reply {
        Reply::Private(self.card().only(phrase))
    }

    /// A command's card is for the room. Whoever then turns its pages gets a copy of their own.
    pub async fn share(&self, card: impl AsyncFnOnce(Language) -> Result<Card, Error>) -> Answered {
        Ok(match self.request.source() {
            Some(_) => Reply::InPlace(card(self.request.language).await?),
            None => Reply::Public(card(self.public_language().await?).await?),
        })
    }

    /// Makes a large reply in the lane, and sends it from there: uploads that are slow would
    /// otherwise pile up in memory.
    pub async fn in_lane(
        &self,
        visibility: Visibility,
        work: impl Future<Output = Answered>,
    ) -> Answered {
        let ticket = self.hall.lane.join(self.caller_id())?;
        self.defer(visibility).await;
        let _turn = ticket.wait().await;
        work.await?.send(self.exchange).await;
        Ok(Reply::Nothing)
    }

    /// Buys time for a reply of this visibility.
    pub async fn defer(&self, visibility: Visibility) {
        if let Err(error) = self.exchange.defer(visibility).await {
            tracing::warn!(%error, "a placeholder did not arrive");
        }
    }
}
