//! Computer turns and hints: a search on a bounded pool, then a move like anyone else's.

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::pipeline::safely;
use super::table::LONGEST_LOG;
use super::{Error, Guard, Hall, Table, lock, require};
use crate::ids::{PersonId, TableId};
use crate::rules::{Advice, AnyView, Budget, Level, LogEntry, Match, Seat, Time, Viewer};
use crate::words::say;

const LONGEST_THOUGHT: Duration = Duration::from_secs(2);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(30);
const HINT_LEVEL: Level = Level::Hard;
/// It takes next to no thought in any game.
const PLAY_OUT_LEVEL: Level = Level::Medium;

pub(super) struct Pool {
    /// One core is left for everything else.
    cores: Semaphore,
    /// Each search that is running or waiting to holds a copy.
    queue: Arc<()>,
    playing: Mutex<HashSet<(TableId, Seat)>>,
}

impl Default for Pool {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            cores: Semaphore::new((cores - 1).max(1)),
            queue: Arc::default(),
            playing: Mutex::default(),
        }
    }
}

impl Pool {
    /// None if the game has no move to offer, or its search panicked.
    async fn think(
        &self,
        view: Box<dyn AnyView>,
        level: Level,
        most: Duration,
    ) -> Option<Advice<String>> {
        let place = self.queue.clone();
        let _core = self.cores.acquire().await;
        // The longer the queue, the less each search gets, so that the last is not kept long.
        let searches = u32::try_from(Arc::strong_count(&place) - 1).unwrap_or(u32::MAX);
        let allowed = (LONGEST_THOUGHT / searches).min(most).max(SHORTEST_THOUGHT);
        let search = move || {
            let began = Instant::now();
            let time_is_up = &|| began.elapsed() >= allowed;
            view.think(
                &Budget { level, until_time_is_up: false, time_is_up },
                &mut rand::make_rng(),
            )
        };
        safely(true, search).await.flatten()
    }
}

/// Has the computers settle their places at once, since no person is left to play against them.
pub(super) fn play_out(game: &mut Match, now: Time) -> Result<(), Error> {
    let budget = Budget::untimed(PLAY_OUT_LEVEL);
    let (seats, mut random) = (game.terms().seats, rand::make_rng());
    for seat in (0..LONGEST_LOG).map(|turn| Seat::at(turn % seats)) {
        if game.to_move().contains(seat)
            && let Some(advice) = game.view(Viewer::Seat(seat)).think(&budget, &mut random)
        {
            game.play(seat, &advice.action, now)?;
        }
        if game.ending().is_some() {
            return Ok(());
        }
    }
    Ok(game.declare(LogEntry::Abort, now)?)
}

impl Table {
    pub(super) fn computers_to_move(&self) -> impl Iterator<Item = (Seat, Level)> {
        let to_move = self.in_play().into_iter().flat_map(|game| game.to_move().iter());
        to_move.filter_map(|seat| Some((seat, self.player(seat).computer()?)))
    }

    /// All that a computer in this seat is given, with the guard for its move.
    fn brief(&self, seat: Seat) -> Result<(Box<dyn AnyView>, Guard), Error> {
        let game = self.started()?;
        game.check_turn(seat)?;
        let view = game.view(Viewer::Seat(seat));
        let guard = Guard { stamp: self.stamp(&*view), public: false };
        Ok((view, guard))
    }

    /// The seat of someone who may have a hint now.
    pub fn check_hint(&self, person: PersonId) -> Result<Seat, Error> {
        let seat = self.seat_for(person)?;
        require(!self.sheet.rated, say!("hint-rated"))?;
        self.started()?.check_turn(seat)?;
        Ok(seat)
    }
}

impl Hall {
    /// Sets going each computer that is to move and is not at it already.
    pub(super) fn start_computers(self: &Arc<Self>, table: &Table) {
        for (seat, level) in table.computers_to_move() {
            let (hall, id) = (self.clone(), table.sheet.id);
            if lock(&self.thinkers.playing).insert((id, seat)) {
                self.until_closed(async move {
                    let played = hall.computer_turn(id, seat, level).await;
                    lock(&hall.thinkers.playing).remove(&(id, seat));
                    // After a fault the scheduler tries again, in its own time.
                    if !matches!(played, Err(Error::Fault(_)))
                        && let Ok(table) = hall.table(id).await
                    {
                        hall.start_computers(&table);
                    }
                });
            }
        }
    }

    async fn computer_turn(
        self: &Arc<Self>,
        id: TableId,
        seat: Seat,
        level: Level,
    ) -> Result<(), Error> {
        let table = self.table(id).await?;
        let (view, guard) = table.brief(seat)?;
        let due = self.now() + view.pace(level);
        let advice = self.thinkers.think(view, level, table.sheet.control.allowance() / 30).await;
        drop(table);
        self.alarm.sleep_until(due).await;
        let play = move |table: &mut Table, now| {
            table.check_guard(seat, guard)?;
            table.started()?.check_turn(seat).or(Err(Error::Stale))?;
            let alone = table.started()?.to_move().len() == 1;
            let played = table.play(seat, &advice.ok_or(Error::SetAside)?.action, None, now);
            // Where several act at once, another's move may have spoilt this one: it thinks again.
            played.map_err(|_| if alone { Error::SetAside } else { Error::Stale })
        };
        match self.change(id, None, play).await {
            Err(Error::SetAside) => self.set_aside(id, "the computer found no move").await,
            other => drop(other?),
        }
        Ok(())
    }

    /// A suggested move. The table is told that one was given.
    pub async fn hint(
        self: &Arc<Self>,
        id: TableId,
        person: PersonId,
    ) -> Result<(Advice<String>, Guard), Error> {
        let table = self.table(id).await?;
        let seat = table.check_hint(person)?;
        let (view, guard) = table.brief(seat)?;
        let advice = self.thinkers.think(view, HINT_LEVEL, LONGEST_THOUGHT).await;
        let advice = advice.ok_or_else(|| say!("hint-none"))?;
        let tell = move |table: &mut Table, now| {
            table.check_guard(seat, guard)?;
            table.resume(now)?;
            let told = table.log().last().is_some_and(|line| line.entry == LogEntry::Hint { seat });
            if told { Ok(()) } else { table.declare(LogEntry::Hint { seat }, now) }
        };
        self.change(id, None, tell).await?;
        Ok((advice, guard))
    }
}
