//! Computer turns and hints: a search, then an act like anyone else's.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinSet;

use super::{Error, Executor, Tables, lock};
use crate::ids::{PersonId, TableId};
use crate::rules::{Advice, AnyView, Level, Seat, Viewer};
use crate::table::{Act, Guard, Stamp, Table};
use crate::words::say;

const HINT_LEVEL: Level = Level::Hard;
/// A computer thinks for at most this part of a player's time.
const SHARE_OF_CLOCK: u32 = 30;

pub struct Computers {
    tables: Arc<Tables>,
    executor: Arc<dyn Executor>,
    thinking: Mutex<HashSet<(TableId, Seat)>>,
}

impl Computers {
    pub(super) fn new(tables: Arc<Tables>, executor: Arc<dyn Executor>) -> Self {
        Self { tables, executor, thinking: Mutex::default() }
    }

    /// Sets going each computer whose turn has come, unless it is at it already.
    pub(super) async fn run(self: Arc<Self>, mut turns: UnboundedReceiver<(TableId, Seat, Level)>) {
        let mut playing = JoinSet::new();
        while let Some((id, seat, level)) = turns.recv().await {
            while playing.try_join_next().is_some() {}
            if lock(&self.thinking).insert((id, seat)) {
                playing.spawn(self.clone().play(id, seat, level));
            }
        }
    }

    async fn play(self: Arc<Self>, id: TableId, seat: Seat, level: Level) {
        let played = self.take_turn(id, seat, level).await;
        lock(&self.thinking).remove(&(id, seat));
        // The seat may be to move again. After a fault the scheduler sees to that, in its own time.
        if !matches!(played, Err(Error::Fault(_)))
            && let Ok(table) = self.tables.get(id).await
        {
            table
                .computers_to_move()
                .for_each(|(seat, level)| self.tables.call_computer(id, seat, level));
        }
    }

    async fn take_turn(&self, id: TableId, seat: Seat, level: Level) -> Result<(), Error> {
        let (table, clock) = (self.tables.get(id).await?, self.tables.clock());
        let (view, guard) = view_to_move(&table, seat)?;
        let due = clock.now() + view.pace(level);
        let most = table.setup().control.allowance() / SHARE_OF_CLOCK;
        drop(table);
        let advice = self.executor.search(view, level, most).await;
        clock.sleep_until(due).await;
        let text = advice.map(|advice| advice.action).unwrap_or_default();
        match self.tables.apply(id, Act::ComputerMove(seat, text, guard)).await {
            Err(Error::Refused(_)) => self.tables.set_aside(id, "the computer found no move").await,
            played => drop(played?),
        }
        Ok(())
    }

    /// A suggested move. The table is told that one was given.
    pub async fn hint(
        &self,
        id: TableId,
        person: PersonId,
    ) -> Result<(Advice<String>, Guard), Error> {
        let table = self.tables.get(id).await?;
        let seat = table.check_hint(person)?;
        let (view, guard) = view_to_move(&table, seat)?;
        let advice = self.executor.search(view, HINT_LEVEL, Duration::MAX).await;
        let advice = advice.ok_or_else(|| say!("hint-none"))?;
        self.tables.apply(id, Act::Hinted(seat, guard)).await?;
        Ok((advice, guard))
    }
}

/// All that a computer in this seat is given, with the guard for its move.
fn view_to_move(table: &Table, seat: Seat) -> Result<(Box<dyn AnyView>, Guard), Error> {
    let game = table.stage.started()?;
    game.check_turn(seat)?;
    let view = game.view(Viewer::Seat(seat));
    let guard = Guard { stamp: Stamp::of(game, &*view), public: false };
    Ok((view, guard))
}
