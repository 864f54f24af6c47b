//! Opening a table.

use std::sync::Arc;

use super::pipeline::{Revision, safely};
use super::{Error, Hall, Table, require};
use crate::ids::{ChannelId, ServerId, TableId};
use crate::rules::{Kind, Level, Options, PLAYERS, Secret, Terms, Time, TimeControl};
use crate::store::{
    Affairs, Fault, Occupant, Person, Phase, Player, Presence, Sheet, Side, ThreadPlan,
};
use crate::words::{Language, say};

/// What `/play` asks for.
pub struct Opening {
    /// From [`Hall::unused_id`].
    pub id: TableId,
    pub server: ServerId,
    pub room: ChannelId,
    pub channel: ChannelId,
    /// The server's.
    pub language: Language,
    pub may_attach: bool,
    pub may_thread: bool,
    pub host: Person,
    pub kind: Kind,
    pub options: Options,
    pub opponent: Option<Person>,
    pub computer: Option<Level>,
    pub clock: Option<TimeControl>,
    pub side: Side,
    pub rated: bool,
}

impl Hall {
    pub async fn unused_id(&self) -> Result<TableId, Fault> {
        loop {
            let id = TableId::random();
            if !self.store.has_table(id).await? {
                return Ok(id);
            }
        }
    }

    pub async fn open_table(self: &Arc<Self>, opening: Opening) -> Result<Arc<Table>, Error> {
        let room = self.store.room(opening.room).await?;
        let (now, laborious) = (self.now(), opening.kind.info.laborious);
        let lay = move || opening.lay(room.clock, room.language, now);
        let table = safely(laborious, lay).await.ok_or(Error::SetAside)??;
        self.commit(None, Revision { table, sequel: None }, None).await
    }
}

impl Opening {
    fn lay(
        self,
        usual: TimeControl,
        language: Option<Language>,
        now: Time,
    ) -> Result<Table, Error> {
        let terms = self.terms()?;
        let sheet = Sheet {
            id: self.id,
            server: self.server,
            room: self.room,
            channel: self.channel,
            thread: None,
            game: self.kind.info.name.to_owned(),
            rules_version: self.kind.info.latest_rules(),
            options: terms.options.clone(),
            mode: terms.mode.unwrap_or_default().to_owned(),
            control: self.clock.unwrap_or(usual),
            rated: self.rated && !terms.is_cooperative(),
            secret: Secret::new(&mut rand::rng()),
            opened_at: now,
            phase: Phase::Waiting,
            verdict: None,
            revision: 0,
            wake_at: None,
            players: vec![Player::new(Occupant::Person(self.host), Presence::Seated)],
            affairs: Affairs {
                language: language.unwrap_or(self.language),
                text_only: !self.may_attach,
                thread_plan: if self.may_thread { ThreadPlan::Wanted } else { ThreadPlan::Refused },
                side: self.side,
                usual_clock: self.clock.is_none(),
                credited_until: now,
                ..Affairs::default()
            },
        };
        let mut table = Table { sheet, kind: self.kind, terms, game: None };
        if let Some(opponent) = self.opponent {
            table.keep_seat_for(opponent)?;
            require(
                self.computer.is_none() || table.free_seats() > 0,
                say!("opponent-or-computer"),
            )?;
        }
        if let Some(level) = self.computer {
            table.seat_computers(level)?;
        }
        table.wait_on(now);
        table.start_if_full(None, now)?;
        table.settle(None, now)?;
        Ok(table)
    }

    /// Naming an opponent in a game that is usually played alone makes it a game for two.
    fn terms(&self) -> Result<Terms, Error> {
        let terms = self.kind.terms(&self.options)?;
        if terms.seats == 1 && self.opponent.is_some() && self.options.get(PLAYERS).is_none() {
            return Ok(self.kind.terms(&self.options.clone().with(PLAYERS, 2))?);
        }
        Ok(terms)
    }
}
