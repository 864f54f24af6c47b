//! Reviews and studies: their heavy work, and the bar on using them against an opponent.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::{Cache, Error, Executor, Tables, lock};
use crate::ids::{PersonId, TableId, WorksheetId};
use crate::line::{Line, mover};
use crate::review::{Review, Reviewer};
use crate::rules::{Advice, Kind, Level, Match, Viewer};
use crate::store::{Phase, Work, Worksheet};
use crate::table::{Origin, Person, require};
use crate::words::say;

/// A review goes back to the end of the computers' queue after each portion of this length.
const PORTION: Duration = Duration::from_millis(50);

/// By seat, as far as they are known.
pub type Names = Vec<Option<String>>;

pub struct Coach {
    tables: Arc<Tables>,
    executor: Arc<dyn Executor>,
    /// The names in a game from elsewhere are of people who have not asked us to keep them, so they
    /// are never stored.
    names: Cache<WorksheetId, Mutex<Names>>,
}

/// The positions of one game about which a person may not be advised just now.
pub struct Bar(Vec<String>);

impl Bar {
    pub fn covers(&self, game: &Match) -> bool {
        !self.0.is_empty() && game.position().fingerprint().is_some_and(|it| self.0.contains(&it))
    }

    /// Whether it covers the position before one of a line's entries.
    pub fn covers_entry(&self, line: &Line, entry: usize) -> bool {
        !self.0.is_empty() && line.before(entry).replay().is_ok_and(|game| self.covers(&game))
    }

    /// Refuses a position, unless it is the start of every game.
    pub fn check(&self, line: &Line, game: &Match) -> Result<(), Error> {
        let is_start = line.position().is_none() && game.log().len() == 1;
        Ok(require(is_start || !self.covers(game), say!("fair-play-position"))?)
    }

    /// Refuses a line that passes through a position.
    pub fn check_all(&self, line: &Line) -> Result<(), Error> {
        let mut checked = Ok(());
        if !self.0.is_empty() {
            line.walk(0, |game| {
                if checked.is_ok() {
                    checked = self.check(line, game);
                }
            })?;
        }
        checked
    }
}

impl Coach {
    pub(super) fn new(tables: Arc<Tables>, executor: Arc<dyn Executor>) -> Self {
        Self { tables, executor, names: Cache::default() }
    }

    /// Refuses while the person plays this game on a short clock for a rating or in an event.
    /// Otherwise gives the present positions of their slow matches of that kind.
    pub async fn bar(&self, person: PersonId, kind: Kind) -> Result<Bar, Error> {
        let mut positions = Vec::new();
        for listing in self.tables.store.tables_of(person).await? {
            if listing.phase != Phase::Playing {
                continue;
            }
            let table = match self.tables.tend(listing.id).await {
                Err(Error::SetAside | Error::NoSuchTable) => continue,
                table => table?,
            };
            let counts =
                table.rated || !matches!(table.origin, Origin::Opened | Origin::Rematch { .. });
            let Some(game) = table.stage.in_play().filter(|_| counts && table.kind() == kind)
            else {
                continue;
            };
            require(
                table.setup().control.is_slow(),
                say!("fair-play-live", id = table.id.to_string()),
            )?;
            // Refusing a position with secrets would confirm a guess at them.
            if Line::of(game).can_be_studied() && !game.position().preparing() {
                positions.extend(game.position().fingerprint());
            }
        }
        Ok(Bar(positions))
    }

    /// Does the next portion of a review. The caller holds the lane.
    pub async fn advance(&self, mut reviewer: Reviewer) -> Result<Reviewer, Error> {
        let portion = move || {
            let began = Instant::now();
            while !reviewer.is_done() && began.elapsed() < PORTION {
                reviewer.advance()?;
            }
            Ok(reviewer)
        };
        self.executor.work(portion).await?
    }

    pub async fn save_review(&self, table: TableId, review: Review) -> Result<(), Error> {
        self.tables
            .store
            .write(move |tx| Box::pin(async move { Ok(tx.save_review(table, &review).await?) }))
            .await
    }

    /// The expert's move at the end of a line.
    pub async fn best_move(&self, game: &Match) -> Result<Advice<String>, Error> {
        let view = game.view(Viewer::Seat(mover(game)?));
        let advice = self.executor.search(view, Level::Expert, Duration::MAX).await;
        advice.ok_or_else(|| say!("hint-none").into())
    }

    pub async fn add<T: Work>(&self, person: Person, content: T) -> Result<Worksheet<T>, Error> {
        let now = self.tables.clock().now();
        self.tables
            .store
            .write(move |tx| {
                Box::pin(async move { Ok(tx.add_worksheet(&person, content, now).await?) })
            })
            .await
    }

    pub async fn revise<T: Work>(&self, sheet: Worksheet<T>) -> Result<Worksheet<T>, Error> {
        let now = self.tables.clock().now();
        let store = &self.tables.store;
        store
            .write(move |tx| {
                Box::pin(async move { tx.revise_worksheet(sheet, now).await?.ok_or(Error::Stale) })
            })
            .await
    }

    pub fn remember_names(&self, review: WorksheetId, names: Names) {
        *lock(&self.names.get(review)) = names;
    }

    /// Empty once they have been forgotten.
    pub fn names(&self, review: WorksheetId) -> Names {
        lock(&self.names.get(review)).clone()
    }

    pub(super) fn forget_idle(&self) {
        self.names.drop_idle();
    }
}
