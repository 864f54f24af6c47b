//! An event's screens: its card, the calls to its players, and its podium.

use std::sync::Arc;

use super::placement::{Destination, Placement};
use crate::chat::cards::EventCards;
use crate::chat::{Card, Door};
use crate::event::{CHECK_IN, Event, Finish, Pairing, Stage};
use crate::hall::{Error, Hall};
use crate::ids::{EventId, TableId};
use crate::store::{EventBoard, Screen, Shown};
use crate::words::Language;

/// With two mentions and a link each, these fit one message.
const GAMES_A_CALL: usize = 12;

/// An event, with what its screens need to know of its room and its tables.
pub struct EventSubject {
    pub event: Event,
    language: Language,
    boards: Vec<EventBoard>,
}

impl EventSubject {
    pub async fn load(hall: &Hall, id: EventId) -> Result<Option<Arc<Self>>, Error> {
        let Some(event) = hall.store().event(id).await? else { return Ok(None) };
        let language = hall.store().room(event.site.room).await?.language;
        let boards = hall.store().event_boards(&event).await?;
        Ok(Some(Arc::new(Self {
            language: language.unwrap_or(event.site.language),
            event,
            boards,
        })))
    }

    pub(super) fn placements(&self) -> Vec<Placement> {
        let Event { site, stage, roster, .. } = &self.event;
        let is_awaited = roster.active().len() < roster.len();
        let check_in = (matches!(stage, Stage::CheckIn { .. }) && is_awaited).then_some(None);
        let calls =
            check_in.into_iter().chain(self.calls().into_iter().map(|(first, _)| Some(first)));
        let podium = stage.finish().is_some_and(Finish::has_result).then_some(Screen::Podium);
        let screens = [Screen::Public(site.channel)].into_iter().chain(calls.map(Screen::Call));
        let to = Destination::Channel(site.channel);
        screens.chain(podium).map(|screen| Placement { screen, to }).collect()
    }

    /// The games that were paired together share a call, which is known by the first one's table.
    /// It stands from when their boards are there to be linked to, until they are over.
    fn calls(&self) -> Vec<(TableId, Vec<&Pairing>)> {
        let Event { sheet, roster, plan, stage, .. } = &self.event;
        let is_called = |game: &&Pairing| {
            let has_person = game.players.iter().any(|player| !roster[*player].who.is_computer());
            has_person && (game.table.is_some() || game.is_running()) && stage.finish().is_none()
        };
        let is_shown = |game: &&Pairing| {
            let is_awaited = |table| self.boards.iter().any(|it| it.table == table && !it.is_shown);
            game.table.is_some_and(|table| !is_awaited(table))
        };
        let games: Vec<_> = sheet.pairings.iter().filter(is_called).collect();
        let most = if plan.at_once { usize::MAX } else { GAMES_A_CALL };
        let together = games.chunk_by(|one, other| one.paired_at == other.paired_at);
        let calls = together.flat_map(|games| games.chunks(most));
        let due = calls
            .filter(|games| games.iter().all(is_shown) && games.iter().any(|it| it.is_running()));
        due.filter_map(|games| Some((games[0].table?, games.to_vec()))).collect()
    }

    /// A call is posted once, and that to check in again whenever check-in has begun afresh.
    pub(super) fn call_number(&self, screen: Screen) -> Option<i64> {
        let delay = match (screen, self.event.stage, self.event.plan.starts) {
            (Screen::Call(None), Stage::CheckIn { until }, Some(starts)) => until.since(starts),
            (Screen::Call(_), ..) => return Some(1),
            _ => return None,
        };
        Some(1 + (delay.as_secs() / CHECK_IN.as_secs()).cast_signed())
    }

    pub(super) fn card(&self, screen: Screen, shown: &Shown, door: &dyn Door) -> Card {
        let cards = EventCards::new(&self.event, self.language, &self.boards, door);
        match screen {
            Screen::Call(None) => cards.check_in_call(),
            Screen::Call(Some(first)) => {
                let call = self.calls().into_iter().find(|(table, _)| *table == first);
                cards.call(&call.map(|(_, games)| games).unwrap_or_default())
            }
            Screen::Podium => {
                cards.podium(self.event.site.may_attach && shown.text_until.is_none())
            }
            _ => cards.card(),
        }
    }
}
