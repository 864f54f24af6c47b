//! What a person keeps for themselves: studies, attempts at puzzles, and games from elsewhere.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::types::Json;

use super::{Fault, Store, Tx};
use crate::ids::{PersonId, TableId, WorksheetId};
use crate::line::Line;
use crate::puzzle::{Attempt, Day};
use crate::review::{OutsideReview, Review};
use crate::rules::Time;
use crate::table::Person;

/// Of each kind, besides daily puzzles. The longest unused goes first.
const MOST_KEPT: u32 = 25;
/// An attempt at a daily puzzle outlasts its day in every time zone.
const DAYS_KEPT: u32 = 7;
const WORKSHEETS: &str = "SELECT worksheets.id, people.id, revision, content FROM worksheets CROSS JOIN people ON key = person";

/// What a worksheet can hold.
pub trait Work: Serialize + DeserializeOwned + Send + Sync + Unpin + 'static {
    const KIND: &str;

    fn line(&self) -> &Line;

    fn day(&self) -> Option<Day> {
        None
    }
}

impl Work for Line {
    const KIND: &str = "study";

    fn line(&self) -> &Line {
        self
    }
}

impl Work for OutsideReview {
    const KIND: &str = "review";

    fn line(&self) -> &Line {
        &self.line
    }
}

impl Work for Attempt {
    const KIND: &str = "puzzle";

    fn line(&self) -> &Line {
        &self.line
    }

    fn day(&self) -> Option<Day> {
        self.day
    }
}

/// A study, an attempt at a puzzle or the review of a game from elsewhere, with its owner.
#[derive(Clone, Debug)]
pub struct Worksheet<T> {
    pub id: WorksheetId,
    pub owner: PersonId,
    /// Rises with each change, and guards the next.
    pub revision: u32,
    pub content: T,
}

type WorksheetRow<T> = (WorksheetId, PersonId, u32, Json<T>);

impl<T> From<WorksheetRow<T>> for Worksheet<T> {
    fn from((id, owner, revision, Json(content)): WorksheetRow<T>) -> Self {
        Self { id, owner, revision, content }
    }
}

impl Store {
    pub async fn worksheet<T: Work>(&self, id: WorksheetId) -> Result<Option<Worksheet<T>>, Fault> {
        let sql = format!("{WORKSHEETS} WHERE worksheets.id = ? AND kind = ?");
        let query =
            sqlx::query_as::<_, WorksheetRow<T>>(sqlx::AssertSqlSafe(sql)).bind(id).bind(T::KIND);
        Ok(query.fetch_optional(&self.readers).await?.map(Worksheet::from))
    }

    /// The latest used first.
    pub async fn worksheets<T: Work>(&self, person: PersonId) -> Result<Vec<Worksheet<T>>, Fault> {
        let sql = format!(
            "{WORKSHEETS} WHERE person = (SELECT key FROM person_keys WHERE id = ?) AND kind = ? ORDER BY used_at DESC, worksheets.id DESC"
        );
        let query = sqlx::query_as::<_, WorksheetRow<T>>(sqlx::AssertSqlSafe(sql))
            .bind(person)
            .bind(T::KIND);
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(Worksheet::from).collect())
    }

    /// The review of a match that was played here, once it is made.
    pub async fn review(&self, table: TableId) -> Result<Option<Review>, Fault> {
        let query = sqlx::query_scalar("SELECT review FROM reviews WHERE table_id = ?").bind(table);
        let review: Option<Json<Review>> = query.fetch_optional(&self.readers).await?;
        Ok(review.map(|json| json.0))
    }
}

impl Tx {
    /// Adds a worksheet, and drops what is then too old. Of two attempts at one daily puzzle, the
    /// first stands and is returned.
    pub async fn add_worksheet<T: Work>(
        &mut self,
        person: &Person,
        content: T,
        now: Time,
    ) -> Result<Worksheet<T>, Fault> {
        self.save_person(person).await?;
        let day = content.day().map(|day| day.0);
        let insert = sqlx::query_as(
            "INSERT INTO worksheets (person, kind, game, day, revision, used_at, content)
             SELECT key, ?2, ?3, ?4, 0, ?5, ?6 FROM person_keys WHERE id = ?1
             ON CONFLICT DO UPDATE SET used_at = ?5 RETURNING id, person, revision, content",
        );
        let insert = insert.bind(person.id).bind(T::KIND).bind(content.line().game()).bind(day);
        let (id, key, revision, Json(content)): (_, i64, _, _) =
            insert.bind(now).bind(Json(&content)).fetch_one(&mut self.0).await?;
        let prune = sqlx::query(
            "DELETE FROM worksheets WHERE person = ?1 AND (day < ?3 - ?4 OR id IN (
                 SELECT id FROM worksheets WHERE person = ?1 AND kind = ?2 AND day IS NULL
                 ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET ?5))",
        );
        prune
            .bind(key)
            .bind(T::KIND)
            .bind(day)
            .bind(DAYS_KEPT)
            .bind(MOST_KEPT)
            .execute(&mut self.0)
            .await?;
        Ok(Worksheet { id, owner: person.id, revision, content })
    }

    /// Stores a worksheet as its next revision. `None` if it has changed, or gone, since it was read.
    pub async fn revise_worksheet<T: Work>(
        &mut self,
        sheet: Worksheet<T>,
        now: Time,
    ) -> Result<Option<Worksheet<T>>, Fault> {
        let query = sqlx::query(
            "UPDATE worksheets SET revision = revision + 1, used_at = ?, content = ? WHERE id = ? AND revision = ?",
        );
        let query = query.bind(now).bind(Json(&sheet.content)).bind(sheet.id).bind(sheet.revision);
        let changed = query.execute(&mut self.0).await?.rows_affected() > 0;
        Ok(changed.then(|| Worksheet { revision: sheet.revision + 1, ..sheet }))
    }

    pub async fn save_review(&mut self, table: TableId, review: &Review) -> Result<(), Fault> {
        let query =
            sqlx::query("INSERT OR IGNORE INTO reviews SELECT id, ? FROM tables WHERE id = ?");
        query.bind(Json(review)).bind(table).execute(&mut self.0).await?;
        Ok(())
    }
}
