//! The one way in which an event changes. It has no lock and no copy in memory: each change reads,
//! applies and saves it in one transaction, together with the tables that it opens.

use std::sync::Arc;

use rand::RngExt;

use futures_util::future::BoxFuture;

use super::admission::admit_game;
use super::commit::Change;
use super::ratings::newcomer;
use super::tables::safely;
use super::{Error, Limits, Signal, Tables, unless_moot};
use crate::event::{Act, Effect, Event, News, Pairing, Plan, Site, Who};
use crate::ids::{ChannelId, EventId, PersonId, ServerId};
use crate::rules::{Secret, Setup, Time};
use crate::store::{Fault, Owner, Tx};
use crate::table::{
    self, Arrangement, Closure, Occupant, Origin, Outage, Person, Place, Table, Thread, require,
};
use crate::words::say;

const UNFINISHED_A_ROOM: u32 = 5;
/// Tables opened in one transaction, so that moves elsewhere wait only briefly.
const PORTION: usize = 4;

pub struct Events {
    tables: Arc<Tables>,
}

/// What one transaction has done.
struct Written {
    event: Event,
    is_changed: bool,
    opened: Vec<Change>,
    sequel: Option<Event>,
    /// The effects that are left.
    effects: Vec<Effect>,
}

impl Events {
    pub(super) fn new(tables: Arc<Tables>) -> Self {
        Self { tables }
    }

    /// The caller shows the event's card.
    pub async fn create(&self, site: Site, host: Person, plan: Plan) -> Result<Event, Error> {
        let now = self.tables.clock().now();
        let created = self.tables.store.write(move |tx| {
            Box::pin(async move {
                admit_game(&tx.room(site.room).await?, plan.kind)?;
                let has_room = tx.unfinished_events(site.room).await? < UNFINISHED_A_ROOM;
                require(has_room, say!("tournament-room-full", most = UNFINISHED_A_ROOM))?;
                tx.save_person(&host).await?;
                let (id, lot) = (tx.next_event_id().await?, rand::rng().random());
                let event = Event::new(id, site, Some(host.id), plan, lot, now);
                tx.save_event(None, &event).await?;
                Ok::<_, Error>(event)
            })
        });
        created.await.inspect(|event| self.tables.alarm.set(event.wake_at()))
    }

    /// Enters a person, checks them in, or brings them back.
    pub async fn join(&self, id: EventId, person: Person) -> Result<Event, Error> {
        let rating = newcomer(Time::default()).rating;
        let act = Act::Join { id: person.id, name: person.name.clone(), rating };
        self.change(id, act, Some(person)).await
    }

    pub async fn apply(&self, id: EventId, act: Act) -> Result<Event, Error> {
        self.change(id, act, None).await
    }

    /// Tends the event that is due soonest, if it is due, and says when to come back.
    pub(super) async fn tend_due(&self) -> Result<Option<Time>, Fault> {
        let store = &self.tables.store;
        let Some((id, due)) = store.next_event_due().await? else { return Ok(None) };
        if due <= self.tables.clock().now() {
            match self.apply(id, Act::Tick).await {
                Err(Error::Fault(Fault::Unreadable(_)) | Error::Refused(_) | Error::SetAside) => {
                    tracing::error!(event = %id, "an event was set aside");
                    store.write(move |tx| Box::pin(tx.set_event_aside(id))).await?;
                }
                tended => unless_moot(tended)?,
            }
        }
        Ok(Some(due))
    }

    /// Takes a person out of their unfinished events, and gives those.
    pub(super) async fn withdraw(&self, person: PersonId) -> Result<Vec<EventId>, Fault> {
        let mut events = Vec::new();
        for part in self.tables.store.participations(person).await? {
            if part.unfinished {
                unless_moot(self.apply(part.event, Act::Leave(person)).await)?;
                events.push(part.event);
            }
        }
        Ok(events)
    }

    /// Cancels the events of a server or a channel that the bot has lost.
    pub(super) async fn abandon(&self, server: Option<ServerId>, channel: Option<ChannelId>) {
        for id in self.tables.store.events_needing(server, channel).await.unwrap_or_default() {
            if let Err(error) = unless_moot(self.apply(id, Act::Cancel).await) {
                tracing::warn!(event = %id, %error, "an event's loss of its channel was not stored");
            }
        }
    }

    /// Commits `act`, and then all that it asks for.
    fn change(
        &self,
        id: EventId,
        act: Act,
        person: Option<Person>,
    ) -> BoxFuture<'_, Result<Event, Error>> {
        Box::pin(async move {
            let mut written = self.commit(id, act, person).await?;
            while written.effects.iter().any(|effect| matches!(effect, Effect::Open(_))) {
                written = self.commit(id, Act::Tick, None).await?;
            }
            for effect in written.effects {
                let (table, act) = match effect {
                    Effect::Resign { table, person } => (table, table::Act::Remove(person)),
                    Effect::Stop(table) => (table, table::Act::Close(Closure::Moderator)),
                    Effect::Open(_) | Effect::Repeat => continue,
                };
                unless_moot(self.tables.apply(table, act).await)?;
            }
            Ok(written.event)
        })
    }

    async fn commit(
        &self,
        id: EventId,
        act: Act,
        person: Option<Person>,
    ) -> Result<Written, Error> {
        let (tables, now) = (&self.tables, self.tables.clock().now());
        let (outages, limits) = (tables.uptime.outages_between(Time(0), now), tables.limits);
        let written = tables.store.write(move |tx| {
            Box::pin(async move {
                if let Some(person) = &person {
                    tx.save_person(person).await?;
                }
                write(tx, id, act, &outages, limits, now).await
            })
        });
        let written = written.await?;
        for Change { table, effects, .. } in &written.opened {
            tables.carry_out(table, effects, now);
        }
        for event in written.sequel.iter().chain(written.is_changed.then_some(&written.event)) {
            tables.alarm.set(event.wake_at());
            tables.signal(Signal::Changed(Owner::Event(event.id)));
        }
        Ok(written)
    }
}

fn no_such_event() -> Error {
    say!("tournament-unknown").into()
}

async fn write(
    tx: &mut Tx,
    id: EventId,
    act: Act,
    outages: &[Outage],
    limits: Limits,
    now: Time,
) -> Result<Written, Error> {
    let before = tx.event(id).await?.ok_or_else(no_such_event)?;
    let mut event = before.clone();
    for &Outage { began, ended, .. } in outages.iter().filter(|it| it.ended > before.credited_until)
    {
        (event, _) = event.apply(Act::Note(News::Outage { began, ended }), now)?;
    }
    let (mut event, wanted) = event.apply(act, now)?;
    let (mut opened, mut sequel, mut effects) = (Vec::new(), None, Vec::new());
    // A league's matches start as their tables open.
    let portion = if event.plan.kind.info.laborious { 1 } else { PORTION };
    for effect in wanted {
        match effect {
            Effect::Open(pairing) if opened.len() < portion => {
                let mut change = open(tx, &event, &event.sheet.pairings[pairing], now).await?;
                change.write(tx, limits, now).await?;
                let news = News::Opened { pairing, table: change.table.id };
                (event, _) = event.apply(Act::Note(news), now)?;
                opened.push(change);
            }
            Effect::Repeat => sequel = follow_up(tx, &event, now).await?,
            _ => effects.push(effect),
        }
    }
    let is_changed = event.revision != before.revision;
    if is_changed {
        tx.save_event(Some(&before), &event).await?;
    }
    if let Some(sequel) = &sequel {
        tx.save_event(None, sequel).await?;
    }
    Ok(Written { event, is_changed, opened, sequel, effects })
}

/// The next event of a series. In a room that no longer allows its game it is cancelled at once,
/// so that its card says the series has ended.
async fn follow_up(tx: &mut Tx, event: &Event, now: Time) -> Result<Option<Event>, Error> {
    let (id, lot) = (tx.next_event_id().await?, rand::rng().random());
    let is_allowed = admit_game(&tx.room(event.site.room).await?, event.plan.kind).is_ok();
    Ok(match event.sequel(id, lot, now) {
        Some(sequel) if !is_allowed => Some(sequel.apply(Act::Cancel, now)?.0),
        sequel => sequel,
    })
}

/// The table for a pairing.
async fn open(tx: &mut Tx, event: &Event, pairing: &Pairing, now: Time) -> Result<Change, Error> {
    let (Event { site, plan, .. }, mut occupants) = (event, Vec::new());
    for player in pairing.players {
        occupants.push(match event.roster[player].who {
            Who::Person { id, .. } => {
                tx.person(id, site.server).await?.map_or(Occupant::Anonymous, Occupant::Person)
            }
            Who::Computer { level, .. } => Occupant::Computer(level),
            Who::Anonymous => Occupant::Anonymous,
        });
    }
    let arranged = Arrangement {
        id: tx.unused_table_id().await?,
        place: Place::Room { server: site.server, room: site.room, channel: site.channel },
        thread: if site.may_thread { Thread::Wanted } else { Thread::None },
        language: tx.room(site.room).await?.language.unwrap_or(site.language),
        text_only: !site.may_attach,
        rated: plan.rated,
        setup: Setup {
            kind: plan.kind,
            rules_version: plan.kind.info.latest_rules(),
            terms: plan.terms.clone(),
            control: plan.control,
            limit: Some(pairing.limit),
            secret: Secret::new(&mut rand::rng()),
            seed: None,
        },
    };
    let origin = Origin::Event { event: event.id, round: pairing.round, is_shown: false };
    let seat = move || Table::paired(origin, &arranged, occupants, now);
    let (table, effects) =
        safely(plan.kind.info.laborious, seat).await.ok_or(Error::SetAside)??;
    Ok(Change { before: None, table, effects, request: None })
}
