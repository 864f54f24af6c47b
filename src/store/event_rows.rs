//! An event's `plan` and `state` columns, and its entrants. The names here are the stored format,
//! so add fields with defaults and rename none.

use std::time::Duration;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::event::{
    Attendance, Bye, Entrant, Event, Finish, Format, GameResult, Pairing, Plan, Repeat, Scoresheet,
    Seed, Stage, Who,
};
use crate::ids::{PersonId, TableId};
use crate::rules::{Kind, Level, Options, Seat, Seats, Time, TimeControl};
use crate::words::Language;

#[derive(Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a stored answer of its own")]
pub(super) struct PlanRow {
    options: Options,
    format: String,
    name: Option<String>,
    starts: Option<Time>,
    zone: String,
    clock: TimeControl,
    rounds: Option<usize>,
    break_seconds: u64,
    computers: u8,
    rated: bool,
    repeat: String,
    at_once: bool,
    pub language: Language,
    pub may_attach: bool,
    pub may_thread: bool,
}

impl PlanRow {
    pub fn of(Event { plan, site, .. }: &Event) -> Self {
        Self {
            options: plan.terms.options.clone(),
            format: plan.format.key().to_owned(),
            name: plan.name.clone(),
            starts: plan.starts,
            zone: plan.zone.iana_name().unwrap_or_default().to_owned(),
            clock: plan.control,
            rounds: plan.rounds,
            break_seconds: plan.interval.as_secs(),
            computers: plan.computers,
            rated: plan.rated,
            repeat: plan.repeat.key().to_owned(),
            at_once: plan.at_once,
            language: site.language,
            may_attach: site.may_attach,
            may_thread: site.may_thread,
        }
    }

    pub fn plan(self, kind: Kind) -> Option<Plan> {
        Some(Plan {
            kind,
            terms: kind.terms(&self.options).ok()?,
            format: Format::from_key(&self.format)?,
            name: self.name,
            starts: self.starts,
            zone: TimeZone::get(&self.zone).unwrap_or(TimeZone::UTC),
            control: self.clock,
            rounds: self.rounds,
            interval: Duration::from_secs(self.break_seconds),
            computers: self.computers,
            rated: self.rated,
            repeat: Repeat::from_key(&self.repeat)?,
            at_once: self.at_once,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StateRow {
    #[serde(with = "StageName")]
    pub stage: Stage,
    pub lot: u64,
    pub credited_until: Time,
    pub first_start: Option<Time>,
    pub called_off: u8,
    rounds: usize,
    round: usize,
    games: Vec<GameRow>,
    /// Each is a round and a seed.
    byes: Vec<(usize, usize)>,
}

/// The round, the seeds, when they were paired, the seconds that each may think, the table, and the result with its time.
#[derive(Serialize, Deserialize)]
struct GameRow(usize, [usize; 2], Time, u64, Option<TableId>, Option<(ResultName, Time)>);

impl StateRow {
    pub fn of(event: &Event) -> Self {
        let Event { stage, lot, credited_until, first_start, called_off, ref sheet, .. } = *event;
        let game = |game: &Pairing| {
            let result = game.result.map(|(result, at)| (result.into(), at));
            let seeds = game.players.map(|player| player.0);
            GameRow(game.round, seeds, game.paired_at, game.limit.as_secs(), game.table, result)
        };
        Self {
            stage,
            lot,
            credited_until,
            first_start,
            called_off,
            rounds: sheet.rounds,
            round: sheet.round,
            games: sheet.pairings.iter().map(game).collect(),
            byes: sheet.byes.iter().map(|bye| (bye.round, bye.player.0)).collect(),
        }
    }

    pub fn sheet(self) -> Scoresheet {
        let pairing = |GameRow(round, seeds, paired_at, seconds, table, result)| Pairing {
            round,
            players: seeds.map(Seed),
            paired_at,
            limit: Duration::from_secs(seconds),
            table,
            result: result.map(|(result, at)| (result.into(), at)),
        };
        let bye = |(round, seed)| Bye { round, player: Seed(seed) };
        Scoresheet {
            rounds: self.rounds,
            round: self.round,
            pairings: self.games.into_iter().map(pairing).collect(),
            byes: self.byes.into_iter().map(bye).collect(),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stage", rename_all = "snake_case")]
enum StageName {
    Entry,
    CheckIn {
        until: Time,
    },
    Round,
    Break {
        until: Time,
    },
    Arena {
        until: Time,
        next_pairing: Time,
    },
    Over {
        at: Time,
        #[serde(with = "FinishName")]
        finish: Finish,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Finish", rename_all = "snake_case")]
enum FinishName {
    Complete,
    NoPairing,
    Deserted,
    CalledOff,
    Cancelled,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Attendance", rename_all = "snake_case")]
enum AttendanceName {
    Entered,
    Active,
    Absent,
    Withdrawn,
    Removed,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ResultName {
    Won(Seat),
    Drawn,
    QuickDraw,
    Forfeited(Vec<Seat>),
    Void,
}

impl From<GameResult> for ResultName {
    fn from(result: GameResult) -> Self {
        match result {
            GameResult::Won(seat) => Self::Won(seat),
            GameResult::Drawn => Self::Drawn,
            GameResult::QuickDraw => Self::QuickDraw,
            GameResult::Forfeited(absent) => Self::Forfeited(absent.iter().collect()),
            GameResult::Void => Self::Void,
        }
    }
}

impl From<ResultName> for GameResult {
    fn from(name: ResultName) -> Self {
        match name {
            ResultName::Won(seat) => Self::Won(seat),
            ResultName::Drawn => Self::Drawn,
            ResultName::QuickDraw => Self::QuickDraw,
            ResultName::Forfeited(absent) => Self::Forfeited(Seats::from_iter(absent)),
            ResultName::Void => Self::Void,
        }
    }
}

/// A row of `entrants`, with the person's id and name in place of their key.
#[derive(Serialize, Deserialize)]
pub(super) struct EntrantRow {
    person: Option<PersonId>,
    name: Option<String>,
    computer: Option<(u8, Level)>,
    #[serde(with = "AttendanceName")]
    attendance: Attendance,
    rating: f64,
    free_since: Time,
    rank: Option<usize>,
    #[serde(default)]
    has_title: bool,
}

impl EntrantRow {
    /// By seed.
    pub fn all(event: &Event) -> Vec<Self> {
        let has_result = event.stage.finish().is_some_and(Finish::has_result);
        let (standings, winners) =
            if has_result { (event.standings(), event.winners()) } else { Default::default() };
        let row = |(seed, entrant): (Seed, &Entrant)| Self {
            person: entrant.who.person(),
            name: None,
            computer: match entrant.who {
                Who::Computer { number, level } => Some((number, level)),
                Who::Person { .. } | Who::Anonymous => None,
            },
            attendance: entrant.attendance,
            rating: entrant.rating,
            free_since: entrant.free_since,
            rank: standings.iter().find(|line| line.player == seed).map(|line| line.rank),
            has_title: winners.contains(&seed),
        };
        event.roster.iter().map(row).collect()
    }

    pub fn entrant(self) -> Entrant {
        let (who, attendance) = match (self.person.zip(self.name), self.computer) {
            (Some((id, name)), _) => (Who::Person { id, name }, self.attendance),
            (None, Some((number, level))) => (Who::Computer { number, level }, self.attendance),
            (None, None) => (Who::Anonymous, Attendance::Removed),
        };
        Entrant { who, rating: self.rating, attendance, free_since: self.free_since }
    }
}
