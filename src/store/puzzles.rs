//! People's records at puzzles, and the rooms' daily cards.

use sqlx::types::Json;

use super::{Fault, Room, Store, Tx};
use crate::ids::{ChannelId, PersonId, PuzzleCardId, ServerId};
use crate::puzzle::{Day, Solver};
use crate::words::Language;

/// A room's card for one day's puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleCard {
    pub room: ChannelId,
    pub day: Day,
    pub language: Language,
    pub revision: i64,
    /// A game and the name of someone who has solved its puzzle, in the order of solving.
    pub solvers: Vec<(String, String)>,
}

/// A room that wants a card each day.
pub struct PuzzleRoom {
    pub server: ServerId,
    pub id: ChannelId,
    pub settings: Room,
    /// The day of its latest card.
    pub latest: Option<Day>,
}

async fn solver(
    database: impl sqlx::SqliteExecutor<'_>,
    person: PersonId,
) -> Result<Solver, Fault> {
    let query = sqlx::query_scalar(
        "SELECT record FROM solvers WHERE person = (SELECT key FROM person_keys WHERE id = ?)",
    );
    let record: Option<Json<Solver>> = query.bind(person).fetch_optional(database).await?;
    Ok(record.map(|json| json.0).unwrap_or_default())
}

impl Store {
    pub async fn solver(&self, person: PersonId) -> Result<Solver, Fault> {
        solver(&self.readers, person).await
    }

    pub async fn puzzle_rooms(&self) -> Result<Vec<PuzzleRoom>, Fault> {
        let query = sqlx::query_as(
            "SELECT rooms.server, rooms.id, settings, day FROM rooms INDEXED BY rooms_with_puzzles
             JOIN servers ON servers.id = rooms.server LEFT JOIN puzzle_cards ON room = rooms.id
             WHERE settings ->> 'puzzles' IS NOT NULL AND left_at IS NULL",
        );
        let room = |(server, id, Json(settings), day): (_, _, _, Option<u32>)| PuzzleRoom {
            server,
            id,
            settings,
            latest: day.map(Day),
        };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(room).collect())
    }

    pub async fn puzzle_card(&self, id: PuzzleCardId) -> Result<Option<PuzzleCard>, Fault> {
        let query = sqlx::query_as(
            "SELECT room, day, language, revision, (
                 SELECT json_group_array(json_array(game, name) ORDER BY puzzle_card_solvers.rowid)
                 FROM puzzle_card_solvers CROSS JOIN people ON key = person WHERE card = ?1)
             FROM puzzle_cards WHERE id = ?1",
        );
        let card = |(room, day, Json(language), revision, Json(solvers))| PuzzleCard {
            room,
            day: Day(day),
            language,
            revision,
            solvers,
        };
        Ok(query.bind(id).fetch_optional(&self.readers).await?.map(card))
    }

    /// The cards that name a person, each with its room.
    pub async fn puzzle_cards_naming(
        &self,
        person: PersonId,
    ) -> Result<Vec<(PuzzleCardId, ChannelId)>, Fault> {
        let query = sqlx::query_as(
            "SELECT DISTINCT card, room FROM puzzle_card_solvers JOIN puzzle_cards ON puzzle_cards.id = card
             WHERE person = (SELECT key FROM person_keys WHERE id = ?) ORDER BY card",
        );
        Ok(query.bind(person).fetch_all(&self.readers).await?)
    }
}

impl Tx {
    pub async fn change_solver(
        &mut self,
        person: PersonId,
        change: impl FnOnce(&mut Solver),
    ) -> Result<(), Fault> {
        let mut record = solver(&mut self.0, person).await?;
        change(&mut record);
        let query = sqlx::query(
            "INSERT OR REPLACE INTO solvers SELECT key, ? FROM person_keys WHERE id = ?",
        );
        query.bind(Json(record)).bind(person).execute(&mut self.0).await?;
        Ok(())
    }

    /// Starts a room's card for a day in place of an earlier day's, which is then left as it stands.
    /// `None` if the room has had that day's.
    pub async fn start_puzzle_card(
        &mut self,
        (server, room): (ServerId, ChannelId),
        day: Day,
        language: Language,
    ) -> Result<Option<PuzzleCardId>, Fault> {
        let query = sqlx::query_scalar(
            "DELETE FROM puzzle_cards WHERE room = ?2 AND day < ?3;
             INSERT OR IGNORE INTO puzzle_cards (server, room, day, language) VALUES (?1, ?2, ?3, ?4) RETURNING id",
        );
        let query = query.bind(server).bind(room).bind(day.0).bind(Json(language));
        Ok(query.fetch_all(&mut self.0).await?.pop())
    }

    /// Names a solver on a room's card for the day, and gives the card if that changes it.
    pub async fn name_solver(
        &mut self,
        (room, day): (ChannelId, Day),
        person: PersonId,
        game: &str,
    ) -> Result<Option<PuzzleCardId>, Fault> {
        let insert = sqlx::query_scalar(
            "INSERT OR IGNORE INTO puzzle_card_solvers
             SELECT puzzle_cards.id, key, ?4 FROM puzzle_cards, person_keys
             WHERE room = ?1 AND day = ?2 AND person_keys.id = ?3 RETURNING card",
        );
        let card = insert
            .bind(room)
            .bind(day.0)
            .bind(person)
            .bind(game)
            .fetch_all(&mut self.0)
            .await?
            .pop();
        let revise = sqlx::query("UPDATE puzzle_cards SET revision = revision + 1 WHERE id = ?");
        revise.bind(card).execute(&mut self.0).await?;
        Ok(card)
    }
}
