//! Puzzles: today's in memory, people's attempts, and the rooms' daily cards.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::OnceCell;

use super::{Error, Executor, Signal, Tables, lock};
use crate::ids::{ChannelId, PersonId};
use crate::puzzle::{Attempt, AttemptState, Day, Puzzle};
use crate::rules::{Grade, Kind, Refusal};
use crate::store::{Fault, Owner, PuzzleRoom, Worksheet};
use crate::table::Person;
use crate::words::Phrase;

const LOOK_FOR_NEW_DAYS: Duration = Duration::from_mins(1);
/// Time zones differ by up to 26 hours, so this many days can be today at once.
const DAYS_AT_ONCE: u32 = 3;

type Daily = Arc<OnceCell<Puzzle>>;

pub struct Puzzles {
    tables: Arc<Tables>,
    executor: Arc<dyn Executor>,
    daily: Mutex<HashMap<(&'static str, Day), Daily>>,
}

impl Puzzles {
    pub(super) fn new(tables: Arc<Tables>, executor: Arc<dyn Executor>) -> Self {
        Self { tables, executor, daily: Mutex::default() }
    }

    /// A person's attempt at a day's puzzle, which is begun now if they have none.
    pub async fn daily(
        &self,
        person: Person,
        kind: Kind,
        day: Day,
    ) -> Result<Worksheet<Attempt>, Error> {
        let is_it = |sheet: &Worksheet<Attempt>| {
            sheet.content.day == Some(day) && sheet.content.line.game() == kind.info.name
        };
        if let Some(sheet) = self.tables.store.worksheets(person.id).await?.into_iter().find(is_it)
        {
            return Ok(sheet);
        }
        let daily = {
            let mut daily = lock(&self.daily);
            daily.retain(|(_, kept), _| kept.0 + DAYS_AT_ONCE > day.0);
            daily.entry((kind.info.name, day)).or_default().clone()
        };
        let puzzle = daily.get_or_try_init(|| self.set(kind, day.seed())).await?.clone();
        self.begin(person, Attempt::new(puzzle, Some(day))).await
    }

    /// Begins a further puzzle, at the person's grade.
    pub async fn another(&self, person: Person, kind: Kind) -> Result<Worksheet<Attempt>, Error> {
        let grade = self.tables.store.solver(person.id).await?.grade(kind.info.name);
        let seed =
            u64::from(Grade::COUNT) * u64::from(rand::random::<u32>()) + u64::from(grade.index());
        self.begin(person, Attempt::new(self.set(kind, seed).await?, None)).await
    }

    async fn set(&self, kind: Kind, seed: u64) -> Result<Puzzle, Error> {
        Ok(self.executor.work(move || Puzzle::set(kind, seed)).await??)
    }

    async fn begin(&self, person: Person, attempt: Attempt) -> Result<Worksheet<Attempt>, Error> {
        let now = self.tables.clock().now();
        self.tables
            .store
            .write(move |tx| {
                Box::pin(async move { Ok(tx.add_worksheet(&person, attempt, now).await?) })
            })
            .await
    }

    /// Tries a move or, with none, gives up. An attempt that ends is counted in the same commit.
    pub async fn try_move(
        &self,
        mut sheet: Worksheet<Attempt>,
        text: Option<String>,
    ) -> Result<(Worksheet<Attempt>, Option<Phrase>), Error> {
        let judge = move || {
            let said = match text {
                Some(text) => sheet.content.try_move(&text)?,
                None => sheet.content.give_up().map(|()| None)?,
            };
            Ok::<_, Refusal>((sheet, said))
        };
        let ((sheet, said), now) = (self.executor.work(judge).await??, self.tables.clock().now());
        let write = self.tables.store.write(move |tx| {
            Box::pin(async move {
                let sheet = tx.revise_worksheet(sheet, now).await?.ok_or(Error::Stale)?;
                if sheet.content.state != AttemptState::Open {
                    tx.change_solver(sheet.owner, |solver| solver.count(&sheet.content)).await?;
                }
                Ok::<_, Error>(sheet)
            })
        });
        Ok((write.await?, said))
    }

    /// Puts someone who has solved a day's puzzle on a room's card for that day, if it has one.
    pub async fn name_solver(
        &self,
        room: ChannelId,
        day: Day,
        person: PersonId,
        game: String,
    ) -> Result<(), Fault> {
        let store = &self.tables.store;
        let card = store.write(move |tx| {
            Box::pin(async move { tx.name_solver((room, day), person, &game).await })
        });
        if let Some(card) = card.await? {
            self.tables.signal(Signal::Changed(Owner::Puzzles(card)));
        }
        Ok(())
    }

    /// Starts the card of each room in which a new day has begun.
    pub async fn post_cards(&self) -> Result<(), Fault> {
        let (store, now) = (&self.tables.store, self.tables.clock().now());
        for PuzzleRoom { server, id, settings, latest } in store.puzzle_rooms().await? {
            let today = Day::at(now, &settings.zone());
            let Some(language) =
                settings.language.or(settings.puzzles).filter(|_| latest < Some(today))
            else {
                continue;
            };
            let card = store
                .write(move |tx| Box::pin(tx.start_puzzle_card((server, id), today, language)));
            if let Some(card) = card.await? {
                self.tables.signal(Signal::Changed(Owner::Puzzles(card)));
            }
        }
        Ok(())
    }

    pub(super) async fn keep_posting(self: Arc<Self>) {
        loop {
            self.tables.clock().sleep(LOOK_FOR_NEW_DAYS).await;
            if self.tables.uptime.is_healthy()
                && let Err(error) = self.post_cards().await
            {
                tracing::warn!(%error, "the daily puzzles were not posted");
            }
        }
    }
}
