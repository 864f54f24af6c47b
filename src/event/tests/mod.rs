//! Whole events, with results given in place of games.

mod audit;
mod calendar;
mod entry;
mod faults;
mod formats;
mod showing;
mod whole;

use std::time::Duration;

use jiff::tz::TimeZone;

use super::*;
use crate::games;
use crate::ids::{ChannelId, EventId, PersonId, ServerId, TableId};
use crate::rules::{Refusal, Seat, Time};
use crate::words::Language;

/// Monday 4 January 2027, noon in UTC.
const NOON: Time = Time(1_799_064_000_000);
const SITE: Site = Site {
    server: ServerId(1),
    room: ChannelId(2),
    channel: ChannelId(2),
    language: Language::English,
    may_attach: true,
    may_thread: true,
};
const FIRST_WINS: GameResult = GameResult::Won(Seat::FIRST);
const SECOND_WINS: GameResult = GameResult::Won(Seat::SECOND);

/// An event with its clock, which carries out the effects as a hall would. Person `n` has the
/// `n`th best rating, counted from 0.
#[derive(Clone)]
struct Night {
    event: Event,
    now: Time,
    tables: i64,
    sequel: Option<Event>,
}

fn wish(format: Format) -> Wishes<'static> {
    Wishes { format, ..Wishes::default() }
}

fn plan(game: &str, wishes: &Wishes) -> Result<Plan, Refusal> {
    Plan::new(games::find(game).unwrap(), wishes, TimeZone::UTC, NOON)
}

fn person(number: usize) -> PersonId {
    PersonId::from(number as u64 + 100)
}

fn joining(number: usize) -> Act {
    let rating = 2000.0 - f64::from(u8::try_from(number).unwrap());
    Act::Join { id: person(number), name: format!("Player {}", number + 1), rating }
}

fn minutes(count: u64) -> Duration {
    Duration::from_mins(count)
}

impl Night {
    fn open(wishes: &Wishes, players: usize, lot: u64) -> Self {
        let plan = plan("gomoku", wishes).unwrap();
        let event = Event::new(EventId(1), SITE, Some(person(0)), plan, lot, NOON);
        let mut night = Self { event, now: NOON, tables: 0, sequel: None };
        for number in 0..players {
            night.act(joining(number));
        }
        night
    }

    fn started(wishes: &Wishes, players: usize, lot: u64) -> Self {
        let mut night = Self::open(wishes, players, lot);
        night.act(Act::Start);
        night
    }

    fn attempt(&mut self, act: Act) -> Result<(), Refusal> {
        let effects;
        (self.event, effects) = self.event.apply(act, self.now)?;
        for effect in effects {
            match effect {
                Effect::Open(pairing) => {
                    self.tables += 1;
                    self.note(News::Opened { pairing, table: TableId(self.tables) });
                }
                Effect::Resign { table, person } => {
                    let game = self.event.sheet.running().find(|game| game.table == Some(table));
                    let seat =
                        game.unwrap().seat_of(self.event.roster.find(person).unwrap()).unwrap();
                    self.note(News::Result { table, result: GameResult::Won(seat.other()) });
                }
                Effect::Stop(table) => self.note(News::Result { table, result: GameResult::Void }),
                Effect::Repeat => self.sequel = self.event.sequel(EventId(2), 0, self.now),
            }
        }
        Ok(())
    }

    fn note(&mut self, news: News) {
        self.event = self.event.apply(Act::Note(news), self.now).unwrap().0;
    }

    #[track_caller]
    fn act(&mut self, act: Act) {
        self.attempt(act).unwrap();
        self.pass(Duration::ZERO);
    }

    #[track_caller]
    fn refuses(&mut self, act: Act, id: &str) {
        assert_eq!(self.attempt(act).unwrap_err().phrase().id, id);
    }

    /// Lets time pass, waking the event whenever it asks.
    fn pass(&mut self, span: Duration) {
        let end = self.now + span;
        while let Some(wake) = self.event.wake_at().filter(|wake| *wake <= end) {
            self.now = self.now.max(wake);
            self.attempt(Act::Tick).unwrap();
        }
        self.now = end;
    }

    fn running(&self) -> Vec<[usize; 2]> {
        self.event.sheet.running().map(|game| game.players.map(|player| player.0)).collect()
    }

    /// The table of the player's latest game.
    fn table(&self, player: usize) -> TableId {
        let mut games = self.event.sheet.pairings.iter();
        games.rfind(|game| game.players.contains(&Seed(player))).unwrap().table.unwrap()
    }

    /// Ends, or voids, the player's latest game.
    fn end(&mut self, player: usize, result: GameResult) {
        self.note(News::Result { table: self.table(player), result });
        self.pass(Duration::ZERO);
    }

    fn seat(&self, player: usize) -> Seat {
        self.event.sheet.running().find_map(|game| game.seat_of(Seed(player))).unwrap()
    }

    fn win(&mut self, player: usize) {
        self.end(player, GameResult::Won(self.seat(player)));
    }

    fn miss(&mut self, player: usize) {
        self.end(player, GameResult::Forfeited(self.seat(player).into()));
    }

    /// The better seed wins every running game, and the break passes.
    fn play_round(&mut self) {
        for [one, other] in self.running() {
            self.win(one.min(other));
        }
        self.pass(minutes(1));
    }

    fn play_out(&mut self) {
        while self.finish().is_none() {
            self.play_round();
        }
    }

    fn finish(&self) -> Option<Finish> {
        self.event.stage.finish()
    }

    /// `rank seed points tie-breaks`, with seeds as letters.
    fn standings(&self) -> Vec<String> {
        let line = |standing: Standing| {
            let letter = ('A'..).nth(standing.player.0).unwrap();
            let figures = [standing.merit.points].into_iter().chain(standing.merit.tie_breaks);
            let figures: Vec<_> = figures.map(|figure| figure.to_string()).collect();
            format!("{} {letter} {}", standing.rank, figures.join(" "))
        };
        self.event.standings().into_iter().map(line).collect()
    }
}
