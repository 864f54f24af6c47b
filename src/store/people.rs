use std::collections::BTreeMap;

use serde::Serialize;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;

use super::columns::{from_row, json, json_if_any};
use super::{Fault, Store, Tx};
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::table::Person;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Layout {
    pub game: String,
    pub name: String,
    /// The move that sets the layout up.
    pub text: String,
}

from_row!(Layout { game, name, text });

/// By the servers' ids.
type ServerNames = BTreeMap<String, String>;

/// From a row with the columns of `people`: the name that the server knows them by, if it has one.
pub(super) fn name_in(row: &SqliteRow, server: Option<ServerId>) -> Result<String, Fault> {
    let mut names: ServerNames = json(row, "server_names")?;
    let known = server.and_then(|server| names.remove(&server.to_string()));
    known.map_or_else(|| Ok(row.try_get("name")?), Ok)
}

/// From a row with the columns of `people`, which an outer join may have left empty.
pub(super) fn person_in(
    row: &SqliteRow,
    server: Option<ServerId>,
) -> Result<Option<Person>, Fault> {
    let Some(id) = row.try_get("id")? else { return Ok(None) };
    Ok(Some(Person {
        id,
        name: name_in(row, server)?,
        known_in: server,
        language: json(row, "language")?,
        preferences: json_if_any(row, "preferences")?.unwrap_or_default(),
    }))
}

async fn person(
    database: impl sqlx::SqliteExecutor<'_>,
    id: PersonId,
    server: Option<ServerId>,
) -> Result<Option<Person>, Fault> {
    let query =
        sqlx::query("SELECT * FROM people WHERE key = (SELECT key FROM person_keys WHERE id = ?)");
    query.bind(id).fetch_optional(database).await?.map_or(Ok(None), |row| person_in(&row, server))
}

impl Store {
    pub async fn person(
        &self,
        id: PersonId,
        server: Option<ServerId>,
    ) -> Result<Option<Person>, Fault> {
        person(&self.readers, id, server).await
    }

    pub async fn server_names(&self, person: PersonId) -> Result<ServerNames, Fault> {
        let query = sqlx::query_scalar(
            "SELECT server_names FROM people WHERE key = (SELECT key FROM person_keys WHERE id = ?)",
        );
        let names: Option<Json<_>> = query.bind(person).fetch_optional(&self.readers).await?;
        Ok(names.map(|names| names.0).unwrap_or_default())
    }

    pub async fn dm(&self, person: PersonId) -> Result<Option<ChannelId>, Fault> {
        let query = sqlx::query_scalar(
            "SELECT dm FROM people WHERE key = (SELECT key FROM person_keys WHERE id = ?)",
        )
        .bind(person);
        Ok(query.fetch_optional(&self.readers).await?.flatten())
    }

    pub async fn remember_dm(&self, person: PersonId, dm: ChannelId) -> Result<(), Fault> {
        self.write_unhurried(move |tx| {
            Box::pin(async move {
                let query = sqlx::query("UPDATE people SET dm = ? WHERE key = (SELECT key FROM person_keys WHERE id = ?)");
                query.bind(dm).bind(person).execute(&mut tx.0).await?;
                Ok(())
            })
        })
        .await
    }

    pub async fn layouts(&self, person: PersonId) -> Result<Vec<Layout>, Fault> {
        let query = sqlx::query_as(
            "SELECT game, layouts.name, layout AS text FROM layouts
             JOIN person_keys ON key = person WHERE id = ? ORDER BY game, layouts.name",
        );
        Ok(query.bind(person).fetch_all(&self.readers).await?)
    }
}

impl Tx {
    pub async fn person(
        &mut self,
        id: PersonId,
        server: ServerId,
    ) -> Result<Option<Person>, Fault> {
        person(&mut self.0, id, Some(server)).await
    }

    /// Stores a person's language, and their name where they are known by it. Their preferences
    /// stay as they are.
    pub async fn save_person(&mut self, person: &Person) -> Result<(), Fault> {
        let query = sqlx::query(
            "INSERT INTO people (key, id, name, language, server_names)
             VALUES ((SELECT key FROM person_keys WHERE id = ?1), ?1, ?2, ?3, ?4)
             ON CONFLICT (key) DO UPDATE SET name = iif(?4 = '{}', ?2, name), language = ?3,
                 server_names = json_patch(server_names, ?4);
             INSERT OR IGNORE INTO person_keys VALUES (?1, last_insert_rowid())",
        );
        let here = person.known_in.map(|server| (server.to_string(), person.name.clone()));
        let query = query.bind(person.id).bind(&person.name).bind(Json(person.language));
        query.bind(Json(ServerNames::from_iter(here))).execute(&mut self.0).await?;
        Ok(())
    }

    pub async fn save_preferences(&mut self, person: &Person) -> Result<(), Fault> {
        self.save_person(person).await?;
        let query = sqlx::query(
            "UPDATE people SET preferences = ? WHERE key = (SELECT key FROM person_keys WHERE id = ?)",
        );
        query.bind(Json(person.preferences)).bind(person.id).execute(&mut self.0).await?;
        Ok(())
    }

    /// Adds or replaces a layout, and says how many the person now has.
    pub async fn save_layout(&mut self, person: &Person, layout: &Layout) -> Result<u32, Fault> {
        self.save_person(person).await?;
        let query = sqlx::query_scalar(
            "INSERT OR REPLACE INTO layouts SELECT key, ?2, ?3, ?4 FROM person_keys WHERE id = ?1;
             SELECT count(*) FROM layouts JOIN person_keys ON key = person WHERE id = ?1",
        );
        let query = query.bind(person.id).bind(&layout.game).bind(&layout.name).bind(&layout.text);
        Ok(query.fetch_one(&mut self.0).await?)
    }

    pub async fn delete_layout(&mut self, person: PersonId, layout: &Layout) -> Result<(), Fault> {
        let query = sqlx::query(
            "DELETE FROM layouts
             WHERE person = (SELECT key FROM person_keys WHERE id = ?) AND game = ? AND name = ?",
        );
        query.bind(person).bind(&layout.game).bind(&layout.name).execute(&mut self.0).await?;
        Ok(())
    }
}
