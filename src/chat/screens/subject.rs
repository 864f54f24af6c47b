//! An owner as its screens see it: all that differs from one kind of owner to the next.

use std::sync::Arc;
use std::time::Duration;

use super::event::EventSubject;
use super::placement::{self, Destination, Placement};
use super::rows::Rows;
use crate::chat::cards::{self, Showing, Sketch};
use crate::chat::{Card, Door};
use crate::hall::{Error, Hall};
use crate::ids::TableId;
use crate::rules::Time;
use crate::store::{Owner, PuzzleCard, Screen, Shown};
use crate::table::{Act, Table};

/// For this long after the end, a screen that could not be written is still worth trying again.
const WORTH_SHOWING: Duration = Duration::from_hours(1);

#[derive(Clone)]
pub enum Subject {
    Table(Arc<Table>),
    Puzzles(Arc<PuzzleCard>),
    /// A table that cannot be read. Whatever messages it has say so.
    SetAside(TableId),
    Event(Arc<EventSubject>),
}

impl Subject {
    /// None if the owner is no more.
    pub(super) async fn load(hall: &Hall, owner: Owner) -> Result<Option<Self>, Error> {
        let id = match owner {
            Owner::Table(id) => id,
            Owner::Event(id) => return Ok(EventSubject::load(hall, id).await?.map(Self::Event)),
            Owner::Puzzles(id) => {
                return Ok(hall.store().puzzle_card(id).await?.map(Arc::new).map(Self::Puzzles));
            }
        };
        match hall.tables.get(id).await {
            Ok(table) => Ok(Some(Self::Table(table))),
            Err(Error::SetAside) => Ok(Some(Self::SetAside(id))),
            Err(Error::NoSuchTable) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(super) fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub(super) fn revision(&self) -> i64 {
        match self {
            Self::Puzzles(card) => card.revision,
            Self::Table(table) => table.revision,
            Self::SetAside(_) => i64::MAX,
            Self::Event(subject) => subject.event.revision,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        match self {
            Self::Puzzles(_) => false,
            Self::Table(table) => !table.stage.is_live(),
            Self::SetAside(_) => true,
            Self::Event(subject) => subject.event.stage.finish().is_some(),
        }
    }

    /// Whether a public screen that was refused is worth coming back to.
    pub(super) fn is_news(&self, now: Time) -> bool {
        let ended = self.table().and_then(|table| table.stage.verdict());
        !self.is_over() || ended.is_some_and(|verdict| now.since(verdict.ended_at) < WORTH_SHOWING)
    }

    pub(super) fn placements(&self, rows: &Rows) -> Vec<Placement> {
        match self {
            Self::Puzzles(card) => vec![Placement {
                screen: Screen::Public(card.room),
                to: Destination::Channel(card.room),
            }],
            Self::Table(table) => placement::of_table(table, rows),
            Self::Event(subject) => subject.placements(),
            Self::SetAside(_) => {
                let screens = rows.all().iter().map(|(screen, _)| *screen);
                let boards = screens
                    .filter(|screen| !screen.is_call() && !matches!(screen, Screen::Discarded(_)));
                boards.map(|screen| Placement { screen, to: Destination::Answer }).collect()
            }
        }
    }

    /// See [`placement::call_number`].
    pub(super) fn call_number(&self, screen: Screen) -> Option<i64> {
        match self {
            Self::Event(subject) => subject.call_number(screen),
            _ => placement::call_number(self.table()?, screen),
        }
    }

    /// The same revision, with held clocks shown as running from `now`.
    pub(super) fn resumed(self, now: Time) -> Self {
        let held = self.table().filter(|table| table.stage.is_held());
        match held.map(|table| table.apply(Act::Resume(now), now)) {
            Some(Ok((table, _))) => {
                Self::Table(Arc::new(Table { revision: self.revision(), ..table }))
            }
            _ => self,
        }
    }

    /// What a screen should show.
    pub(super) fn sketch<'a>(
        &'a self,
        Placement { screen, to }: Placement,
        shown: &'a Shown,
        rows: &Rows,
        door: &dyn Door,
    ) -> Sketch<'a> {
        let table = match self {
            Self::Puzzles(card) => return Sketch::of(cards::puzzle::daily(card)),
            Self::Table(table) => table,
            Self::SetAside(id) => return Sketch::of(cards::set_aside(*id)),
            Self::Event(subject) => return Sketch::of(subject.card(screen, shown, door)),
        };
        let link = |message| door.link(table.place.server(), table.home(), message);
        match screen {
            Screen::Ping(person) => {
                let by_dm = to == Destination::Dm(person);
                let link = match rows.address(Screen::Dm(person)).filter(|_| by_dm) {
                    Some(board) => door.link(None, board.channel, Some(board.message)),
                    None => link(rows.address(Screen::Public(table.home())).map(|at| at.message)),
                };
                Sketch::of(cards::ping(table, person, by_dm, link))
            }
            Screen::Announcement => Sketch::of(cards::announcement(table)),
            Screen::Public(channel) if channel != table.home() && table.stage.is_live() => {
                Sketch::of(cards::signpost(table, link(None)))
            }
            _ => {
                Showing::new(table, screen, shown, link(None)).tappable(door.takes_taps()).sketch()
            }
        }
    }

    /// What is left in place of a screen that can no longer be kept up to date.
    pub(super) fn parting_card(&self, screen: Screen, shown: &Shown) -> Card {
        match self {
            Self::Puzzles(card) => cards::puzzle::daily(card),
            Self::Table(table) => cards::expired(
                table,
                screen,
                shown.style.map_or(table.language, |style| style.language),
            ),
            Self::SetAside(id) => cards::set_aside(*id),
            Self::Event(_) => unreachable!("no screen of an event is reached by a token"),
        }
    }
}
