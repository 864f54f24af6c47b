//! Who wants to be told when a table opens.

use serde::Serialize;
use sqlx::types::Json;

use super::columns::from_row;
use super::{Fault, Store, Tx};
use crate::ids::{ChannelId, PersonId, ServerId, TableId};
use crate::rules::Time;
use crate::table::{Person, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Subscription {
    pub server: ServerId,
    pub room: ChannelId,
    /// None stands for every game.
    pub game: Option<String>,
    pub expires_at: Time,
}

from_row!(Subscription { server, room, game, expires_at });

impl Store {
    /// A person's subscriptions in every room, with those that have expired and are not yet purged.
    pub async fn subscriptions(&self, person: PersonId) -> Result<Vec<Subscription>, Fault> {
        let query = sqlx::query_as(
            "SELECT server, room, nullif(game, '') AS game, expires_at FROM subscriptions
             WHERE person = (SELECT key FROM person_keys WHERE id = ?) ORDER BY room, game",
        );
        Ok(query.bind(person).fetch_all(&self.readers).await?)
    }

    /// The people who were chosen to be told of a table.
    pub(super) async fn told_of(
        &self,
        table: TableId,
        room: ChannelId,
    ) -> Result<Vec<PersonId>, Fault> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT id FROM subscriptions JOIN people ON key = person
             WHERE room = ? AND told_of = ? ORDER BY id",
        );
        Ok(query.bind(room).bind(table).fetch_all(&self.readers).await?)
    }

    pub async fn purge_subscriptions(&self, expired_by: Time) -> Result<(), Fault> {
        self.write_unhurried(move |tx| {
            Box::pin(async move {
                let query = sqlx::query("DELETE FROM subscriptions WHERE expires_at <= ?");
                query.bind(expired_by).execute(&mut tx.0).await?;
                Ok(())
            })
        })
        .await
    }
}

impl Tx {
    /// Adds or renews a subscription, and says how many people the room's subscriptions now name.
    pub async fn subscribe(
        &mut self,
        person: &Person,
        wanted: &Subscription,
        now: Time,
    ) -> Result<usize, Fault> {
        self.save_person(person).await?;
        self.know_server(wanted.server).await?;
        let query = sqlx::query_scalar(
            "INSERT INTO subscriptions (room, person, game, server, expires_at)
             SELECT ?1, key, coalesce(?3, ''), ?4, ?5 FROM person_keys WHERE id = ?2
             ON CONFLICT DO UPDATE SET expires_at = ?5;
             SELECT count(DISTINCT person) FROM subscriptions WHERE room = ?1 AND expires_at > ?6",
        );
        let query = query.bind(wanted.room).bind(person.id).bind(&wanted.game).bind(wanted.server);
        let people: u32 = query.bind(wanted.expires_at).bind(now).fetch_one(&mut self.0).await?;
        Ok(people as usize)
    }

    /// Ends a person's subscription to one game in a room, or with no game all that they have there.
    pub async fn unsubscribe(
        &mut self,
        person: PersonId,
        room: ChannelId,
        game: Option<&str>,
    ) -> Result<(), Fault> {
        let query = sqlx::query(
            "DELETE FROM subscriptions WHERE room = ? AND game = coalesce(?, game)
               AND person = (SELECT key FROM person_keys WHERE id = ?)",
        );
        query.bind(room).bind(game).bind(person).execute(&mut self.0).await?;
        Ok(())
    }

    /// Chooses who is told of a new table: its room's subscribers who do not sit at it, and have
    /// been told of none since `quiet_since`.
    pub async fn tell_subscribers(
        &mut self,
        table: &Table,
        quiet_since: Time,
    ) -> Result<Vec<PersonId>, Fault> {
        let query = sqlx::query_scalar(
            "UPDATE subscriptions SET told_at = ?1, told_of = ?2
             WHERE room = ?3 AND game IN ('', ?4) AND expires_at > ?1
               AND (SELECT id FROM people WHERE key = person) NOT IN (SELECT value FROM json_each(?5))
               AND NOT EXISTS (SELECT 1 FROM subscriptions AS other
                               WHERE other.person = subscriptions.person AND other.told_at > ?6)
             RETURNING (SELECT id FROM people WHERE key = person)",
        );
        let seated: Vec<_> = table.players.people().map(|(_, person)| person.id).collect();
        let query = query.bind(table.opened_at).bind(table.id).bind(table.place.channel());
        let query = query.bind(table.kind().info.name).bind(Json(seated)).bind(quiet_since);
        let mut told: Vec<PersonId> = query.fetch_all(&mut self.0).await?;
        told.sort_unstable();
        told.dedup();
        Ok(told)
    }
}
