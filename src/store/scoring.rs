//! Writing what results add up to.

use serde::Serialize;

use super::columns::from_row;
use super::{Fault, Tx};
use crate::ids::{PersonId, ServerId};
use crate::rules::{Level, Reason, Time};
use crate::table::Score;
use sqlx::types::Json;

/// Matches that are rated together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pool {
    pub server: ServerId,
    pub game: String,
    pub mode: String,
}

from_row!(Pool { server, game, mode });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub wins: i32,
    pub draws: i32,
    pub losses: i32,
}

from_row!(Tally { wins, draws, losses });

impl Tally {
    pub fn add(&mut self, score: Score, times: i32) {
        match score {
            Score::Win => self.wins += times,
            Score::Draw => self.draws += times,
            Score::Loss => self.losses += times,
        }
    }

    pub fn matches(self) -> i32 {
        self.wins + self.draws + self.losses
    }
}

/// A person's rated results in one pool.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub rating: f64,
    /// The deviation as it was at `rated_at`.
    pub deviation: f64,
    pub volatility: f64,
    pub rated_at: Time,
    pub tally: Tally,
    /// Wins in a row.
    pub streak: u32,
    pub best_streak: u32,
}

from_row!(Standing { rating, deviation, volatility, rated_at, streak, best_streak; tally });

/// What a [`Tally`] counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Against {
    /// Rated matches in one UTC month, written `2026-12`.
    Month(String),
    /// Matches, rated or not, by how the two were placed.
    Rival(PersonId),
    /// Matches on one side with this person, against people or computers.
    Partner(PersonId),
    Computer(Level),
    /// Unrated matches between people.
    Casual,
    /// Cooperative matches; a win is a success.
    Together,
}

impl Against {
    /// The `kind` column, and the `subject` unless that is a person's key.
    fn columns(&self) -> (&'static str, String, Option<PersonId>) {
        match self {
            Self::Month(month) => ("month", month.clone(), None),
            Self::Rival(rival) => ("rival", String::new(), Some(*rival)),
            Self::Partner(partner) => ("partner", String::new(), Some(*partner)),
            Self::Computer(level) => ("computer", level.to_string(), None),
            Self::Casual => ("casual", String::new(), None),
            Self::Together => ("together", String::new(), None),
        }
    }
}

impl Tx {
    pub async fn standing(
        &mut self,
        pool: &Pool,
        person: PersonId,
    ) -> Result<Option<Standing>, Fault> {
        let query = sqlx::query_as(
            "SELECT standings.* FROM standings JOIN person_keys ON key = person
             WHERE id = ? AND server = ? AND game = ? AND mode = ?",
        );
        let query = query.bind(person).bind(pool.server).bind(&pool.game).bind(&pool.mode);
        Ok(query.fetch_optional(&mut self.0).await?)
    }

    pub async fn save_standing(
        &mut self,
        pool: &Pool,
        person: PersonId,
        standing: &Standing,
    ) -> Result<(), Fault> {
        let query = sqlx::query(
            "INSERT OR REPLACE INTO standings
             SELECT ?, ?, ?, key, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM person_keys WHERE id = ?",
        );
        let Standing { rating, deviation, volatility, rated_at, tally, streak, best_streak } =
            *standing;
        let query = query.bind(pool.server).bind(&pool.game).bind(&pool.mode);
        let query = query.bind(rating).bind(deviation).bind(volatility).bind(rated_at);
        let query = query.bind(tally.wins).bind(tally.draws).bind(tally.losses);
        query.bind(streak).bind(best_streak).bind(person).execute(&mut self.0).await?;
        Ok(())
    }

    /// Adds to a tally; negative numbers take a voided result back.
    pub async fn count(
        &mut self,
        pool: &Pool,
        person: PersonId,
        against: &Against,
        tally: Tally,
    ) -> Result<(), Fault> {
        let query = sqlx::query(
            "INSERT INTO tallies
             SELECT key, ?1, ?2, coalesce((SELECT key FROM person_keys WHERE id = ?3), ?4), ?5, ?6, ?7, ?8, ?9
             FROM person_keys WHERE id = ?10
             ON CONFLICT DO UPDATE SET wins = wins + ?7, draws = draws + ?8, losses = losses + ?9",
        );
        let (kind, subject, rival) = against.columns();
        let query = query.bind(pool.server).bind(kind).bind(rival).bind(subject).bind(&pool.game);
        let query = query.bind(&pool.mode).bind(tally.wins).bind(tally.draws).bind(tally.losses);
        query.bind(person).execute(&mut self.0).await?;
        Ok(())
    }

    pub async fn offer_time(
        &mut self,
        pool: &Pool,
        person: PersonId,
        level: &str,
        millis: u64,
    ) -> Result<bool, Fault> {
        let query = sqlx::query(
            "INSERT INTO best_times SELECT key, ?1, ?2, ?3, ?4 FROM person_keys WHERE id = ?5
             ON CONFLICT DO UPDATE SET millis = ?4 WHERE ?4 < millis",
        );
        let query = query.bind(pool.server).bind(&pool.game).bind(level).bind(millis.cast_signed());
        Ok(query.bind(person).execute(&mut self.0).await?.rows_affected() > 0)
    }

    /// Finds a person's best times again, from the matches that stand.
    pub async fn retime(&mut self, server: ServerId, person: PersonId) -> Result<(), Fault> {
        let query = sqlx::query(
            "DELETE FROM best_times WHERE person = (SELECT key FROM person_keys WHERE id = ?1) AND server = ?2;
             INSERT INTO best_times
             SELECT person, ?2, game, verdict ->> 'timed' AS level, min(verdict ->> 'millis')
             FROM seats JOIN tables ON id = table_id
             WHERE person = (SELECT key FROM person_keys WHERE id = ?1) AND seats.server = ?2
               AND level IS NOT NULL AND NOT verdict ->> 'voided'
             GROUP BY game, level",
        );
        query.bind(person).bind(server).execute(&mut self.0).await?;
        Ok(())
    }

    /// Whether two people have ended a match hastily, for this reason, since `time`. A voided one
    /// does not count.
    pub async fn were_hasty(
        &mut self,
        server: ServerId,
        pair: [PersonId; 2],
        reason: Reason,
        time: Time,
    ) -> Result<bool, Fault> {
        let query = sqlx::query_scalar(
            "SELECT count(*) > 0 FROM seats AS one
             JOIN tables ON id = one.table_id JOIN seats AS two ON two.table_id = id
             WHERE one.person = (SELECT key FROM person_keys WHERE id = ?)
               AND +two.person = (SELECT key FROM person_keys WHERE id = ?)
               AND one.server = ? AND one.ended_at >= ? AND rated AND verdict ->> 'hasty'
               AND NOT verdict ->> 'voided' AND verdict -> '$.ending.reason' = ?",
        );
        let query = query.bind(pair[0]).bind(pair[1]).bind(server).bind(time);
        Ok(query.bind(Json(reason)).fetch_one(&mut self.0).await?)
    }

    /// How many matches between two people have counted for a server's monthly table since `time`.
    pub async fn counted_between(
        &mut self,
        server: ServerId,
        pair: [PersonId; 2],
        time: Time,
    ) -> Result<u32, Fault> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM seats AS one
             JOIN tables ON id = one.table_id JOIN seats AS two ON two.table_id = id
             WHERE one.person = (SELECT key FROM person_keys WHERE id = ?)
               AND +two.person = (SELECT key FROM person_keys WHERE id = ?)
               AND one.server = ? AND one.ended_at >= ? AND one.rating IS NOT NULL
               AND verdict ->> 'capped' IS NULL",
        );
        let query = query.bind(pair[0]).bind(pair[1]).bind(server).bind(time);
        Ok(query.fetch_one(&mut self.0).await?)
    }
}
