//! All SQL. Reads are methods of [`Store`]; writes are methods of [`Tx`], run by [`Store::write`].

mod checkup;
mod columns;
mod erasure;
mod event_rows;
mod events;
mod listings;
mod old_transcript;
mod open;
mod people;
mod puzzles;
mod reading;
mod records;
mod rerating;
mod rewrite;
mod rooms;
mod saving;
mod scoring;
mod screen;
mod screens;
mod state;
mod subscriptions;
mod uptime;
mod worksheets;
mod writer;

use std::sync::Arc;

use sqlx::SqlitePool;

pub use checkup::{Condition, examine};
pub use columns::Phase;
pub use events::{EventBoard, Participation};
pub use listings::{Census, Listing};
pub use old_transcript::old_transcript;
pub use open::back_up;
pub use people::Layout;
pub use puzzles::{PuzzleCard, PuzzleRoom};
pub use reading::Found;
pub use records::{Line, Page, Ranking, Statistics};
pub use rerating::{Correction, Cursor, RatedMatch};
pub use rooms::{Organisers, Room, Threads};
pub use scoring::{Against, Pool, Standing, Tally};
pub use screen::{Address, Content, Owner, Screen, ScreenRow, Shown, Style, Token};
pub use subscriptions::Subscription;
pub use worksheets::{Work, Worksheet};
pub use writer::Tx;

/// The database, held by this process alone.
#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    writer: writer::Writer,
    _lock: Arc<std::fs::File>,
}

/// A read or a write that failed. A failed write has changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Database(Arc<sqlx::Error>),
    #[error("stored data cannot be read: {0}")]
    Unreadable(String),
    #[error("the table changed under a write")]
    Conflict,
    #[error("the request has been applied already")]
    Repeated,
    #[error("the write waited too long for its turn")]
    Busy,
    #[error("the database is closed")]
    Closed,
}

impl From<sqlx::Error> for Fault {
    fn from(error: sqlx::Error) -> Self {
        match error {
            // The source would quote what it could not read, which may be a secret.
            sqlx::Error::ColumnDecode { index, .. } => Self::Unreadable(format!("column {index}")),
            other => Self::Database(Arc::new(other)),
        }
    }
}

#[cfg(test)]
impl Store {
    /// Damages the file, as a test of what follows.
    pub async fn tamper(&self, sql: &'static str) {
        self.write(move |tx| Box::pin(tx.run(sql))).await.unwrap();
    }

    /// Stands for another program that reads the file until this is dropped.
    pub async fn keep_reading(&self) -> impl Sized + use<> {
        let mut reading = self.readers.begin().await.unwrap();
        sqlx::query("SELECT count(*) FROM people").execute(&mut *reading).await.unwrap();
        reading
    }
}
