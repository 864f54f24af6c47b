//! Reading what results add up to. No query here grows with the number of matches.

use serde::Serialize;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::columns::from_row;
use super::people::name_in;
use super::{Against, Fault, Pool, Standing, Store, Tally};
use crate::ids::{PersonId, ServerId, TableId};
use crate::table::{Rating, RatingChange};
use sqlx::types::Json;

/// A part of a list, counted from 0.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub number: u32,
    pub size: u32,
}

impl Page {
    fn first(self) -> u32 {
        self.number.saturating_mul(self.size)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line<T> {
    /// From 1. Equal figures share a rank.
    pub rank: u32,
    pub person: PersonId,
    pub name: String,
    pub value: T,
}

/// One page of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking<T> {
    pub lines: Vec<Line<T>>,
    pub has_more: bool,
    /// The reader's line, if they have one and it is not on this page.
    pub own: Option<Line<T>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BestTime {
    pub server: ServerId,
    pub game: String,
    pub level: String,
    pub millis: u64,
}

from_row!(BestTime { server, game, level, millis });

/// One person's figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Statistics {
    pub standings: Vec<(Pool, Standing)>,
    pub tallies: Vec<(Pool, Against, Tally)>,
    pub best_times: Vec<BestTime>,
}

/// A leaderboard's two queries, for a page and for one person's line: `?1` to `?3` choose the
/// board, and `?4` too if it needs one.
macro_rules! ranking {
    ($table:literal, $filter:literal, $better:literal, $order:literal) => {
        [
            ranking!(
                $table, $filter, $better;
                "(SELECT * FROM ", $table, " WHERE ", $filter, " ORDER BY ", $order,
                ", person LIMIT ?5 OFFSET ?6) AS own JOIN people ON key = person ORDER BY ",
                $order, ", person"
            ),
            ranking!(
                $table, $filter, $better;
                $table, " AS own JOIN people ON key = person WHERE ", $filter,
" AND person = (SELECT key FROM person_keys WHERE id = ?5)"
            ),
        ]
    };
    ($table:literal, $filter:literal, $better:literal; $($from:literal),+) => {
        concat!(
            "SELECT *, 1 + (SELECT count(*) FROM ", $table, " WHERE ", $filter, " AND ", $better,
            ") AS rank FROM ", $($from),+
        )
    };
}

impl Store {
    pub async fn by_rating(
        &self,
        pool: &Pool,
        page: Page,
        reader: PersonId,
    ) -> Result<Ranking<Standing>, Fault> {
        let sql = ranking!(
            "standings",
            "server = ?1 AND game = ?2 AND mode = ?3",
            "rating > own.rating",
            "rating DESC"
        );
        self.ranking(sql, pool.server, [&pool.game, &pool.mode, ""], page, reader).await
    }

    pub async fn by_month(
        &self,
        pool: &Pool,
        month: &str,
        page: Page,
        reader: PersonId,
    ) -> Result<Ranking<Tally>, Fault> {
        let sql = ranking!(
            "tallies",
            "kind = 'month' AND server = ?1 AND game = ?2 AND mode = ?3 AND subject = ?4
             AND wins + draws + losses > 0",
            "2 * wins + draws > 2 * own.wins + own.draws",
            "2 * wins + draws DESC"
        );
        self.ranking(sql, pool.server, [&pool.game, &pool.mode, month], page, reader).await
    }

    pub async fn by_time(
        &self,
        server: ServerId,
        [game, level]: [&str; 2],
        page: Page,
        reader: PersonId,
    ) -> Result<Ranking<BestTime>, Fault> {
        let sql = ranking!(
            "best_times",
            "server = ?1 AND game = ?2 AND level = ?3",
            "millis < own.millis",
            "millis"
        );
        self.ranking(sql, server, [game, level, ""], page, reader).await
    }

    async fn ranking<T: for<'r> FromRow<'r, SqliteRow>>(
        &self,
        [lines, own]: [&'static str; 2],
        server: ServerId,
        board: [&str; 3],
        page: Page,
        reader: PersonId,
    ) -> Result<Ranking<T>, Fault> {
        let query =
            |sql| sqlx::query(sql).bind(server).bind(board[0]).bind(board[1]).bind(board[2]);
        let line = |row: &SqliteRow| -> Result<Line<T>, Fault> {
            let (person, name) = (row.try_get("id")?, name_in(row, Some(server))?);
            Ok(Line { rank: row.try_get("rank")?, person, name, value: T::from_row(row)? })
        };
        let rows =
            query(lines).bind(page.size + 1).bind(page.first()).fetch_all(&self.readers).await?;
        let shown = &rows[..rows.len().min(page.size as usize)];
        let listed =
            shown.iter().any(|row| row.try_get("id").is_ok_and(|id: PersonId| id == reader));
        let own = if listed || rows.is_empty() {
            None
        } else {
            query(own).bind(reader).fetch_optional(&self.readers).await?
        };
        Ok(Ranking {
            lines: shown.iter().map(line).collect::<Result<_, _>>()?,
            has_more: rows.len() > shown.len(),
            own: own.as_ref().map(line).transpose()?,
        })
    }

    /// In one server or in all. Of the rivals and months, only `rival`'s tallies are read, unless
    /// there is no server: then everything is.
    pub async fn statistics(
        &self,
        person: PersonId,
        server: Option<ServerId>,
        rival: Option<PersonId>,
    ) -> Result<Statistics, Fault> {
        let read = |sql: &'static str| {
            sqlx::query(sql).bind(person).bind(server).bind(rival).fetch_all(&self.readers)
        };
        let standings = read(
            "SELECT standings.* FROM standings JOIN person_keys ON key = person
             WHERE id = ?1 AND server = coalesce(?2, server)",
        );
        let tallies = read(match server {
            Some(_) => {
                "SELECT tallies.*, NULL AS rival FROM tallies JOIN person_keys ON key = person
                 WHERE id = ?1 AND server = ?2 AND kind IN ('computer', 'casual', 'together')
                 UNION ALL SELECT tallies.*, (SELECT id FROM people WHERE key = CAST(subject AS INTEGER))
                 FROM tallies JOIN person_keys ON key = person WHERE id = ?1 AND server = ?2 AND kind = 'partner'
                 UNION ALL SELECT tallies.*, ?3 FROM tallies JOIN person_keys ON key = person
                 WHERE id = ?1 AND server = ?2 AND kind = 'rival'
                   AND subject = (SELECT CAST(key AS TEXT) FROM person_keys WHERE id = ?3)"
            }
            None => {
                "SELECT tallies.*, (SELECT id FROM people WHERE key = CAST(subject AS INTEGER)) AS rival
                 FROM tallies JOIN person_keys ON key = person WHERE id = ?1"
            }
        });
        let times = read(
            "SELECT best_times.* FROM best_times JOIN person_keys ON key = person
             WHERE id = ?1 AND server = coalesce(?2, server) ORDER BY game, millis",
        );
        let mut statistics = Statistics::default();
        for row in standings.await? {
            statistics.standings.push((Pool::from_row(&row)?, Standing::from_row(&row)?));
        }
        for row in tallies.await? {
            let tally = Tally::from_row(&row)?;
            if tally.matches() > 0 {
                statistics.tallies.push((Pool::from_row(&row)?, against_in(&row)?, tally));
            }
        }
        for row in times.await? {
            statistics.best_times.push(BestTime::from_row(&row)?);
        }
        Ok(statistics)
    }

    /// A person's latest ratings in a pool, oldest first, from the one before the first match.
    pub async fn rating_history(
        &self,
        pool: &Pool,
        person: PersonId,
        most: u32,
    ) -> Result<Vec<Rating>, Fault> {
        let query = sqlx::query_scalar(
            "SELECT rating FROM seats INDEXED BY seats_history CROSS JOIN tables ON id = table_id
             WHERE person = (SELECT key FROM person_keys WHERE id = ?) AND seats.server = ?
               AND game = ? AND mode = ? AND rating IS NOT NULL
             ORDER BY seats.ended_at DESC LIMIT ?",
        );
        let query = query.bind(person).bind(pool.server).bind(&pool.game).bind(&pool.mode);
        let changes: Vec<Json<RatingChange>> = query.bind(most).fetch_all(&self.readers).await?;
        let start = changes.last().map(|change| change.0.before);
        Ok(start.into_iter().chain(changes.iter().rev().map(|change| change.0.after)).collect())
    }

    /// A person's finished matches in one server or in all, latest first. One more than the
    /// page holds is given if there is another page.
    pub async fn history(
        &self,
        person: PersonId,
        server: Option<ServerId>,
        page: Page,
    ) -> Result<Vec<TableId>, Fault> {
        let query = sqlx::query_scalar(match server {
            Some(_) => {
                "SELECT table_id FROM seats WHERE person = (SELECT key FROM person_keys WHERE id = ?1)
                 AND server = ?2 AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT ?3 OFFSET ?4"
            }
            None => {
                "SELECT table_id FROM seats WHERE person = (SELECT key FROM person_keys WHERE id = ?1)
                 AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT ?3 OFFSET ?4"
            }
        });
        let query = query.bind(person).bind(server).bind(page.size + 1).bind(page.first());
        Ok(query.fetch_all(&self.readers).await?)
    }
}

fn against_in(row: &SqliteRow) -> Result<Against, Fault> {
    let subject: String = row.try_get("subject")?;
    let unreadable = || Fault::Unreadable("a tally".into());
    Ok(match row.try_get("kind")? {
        "month" => Against::Month(subject),
        "rival" => Against::Rival(row.try_get("rival")?),
        "partner" => Against::Partner(row.try_get("rival")?),
        "computer" => Against::Computer(subject.parse().map_err(|_| unreadable())?),
        "casual" => Against::Casual,
        "together" => Against::Together,
        _ => return Err(unreadable()),
    })
}

impl<T> Ranking<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Ranking<U> {
        let line =
            |Line { rank, person, name, value }| Line { rank, person, name, value: change(value) };
        Ranking {
            lines: self.lines.into_iter().map(line).collect(),
            has_more: self.has_more,
            own: self.own.map(line),
        }
    }
}
