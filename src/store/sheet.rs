//! All that is stored of a table, apart from its log. Whatever here is serialised is part of the
//! database format: add fields with defaults, and rename none.

use serde::{Deserialize, Serialize};

use super::Person;
use crate::ids::{ChannelId, PersonId, ServerId, TableId};
use crate::rules::{Ending, Level, Options, Seat, Secret, Time, TimeControl};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub id: TableId,
    pub server: ServerId,
    /// Whose settings and limits apply.
    pub room: ChannelId,
    /// Where it was opened: the room, or a thread that somebody made in it.
    pub channel: ChannelId,
    /// The thread made for it.
    pub thread: Option<ChannelId>,
    pub game: String,
    pub rules_version: u32,
    pub options: Options,
    /// Empty in a game whose modes are rated together.
    pub mode: String,
    pub control: TimeControl,
    pub rated: bool,
    pub secret: Secret,
    pub opened_at: Time,
    pub phase: Phase,
    pub verdict: Option<Verdict>,
    /// Rises with every write, and guards the next.
    pub revision: i64,
    /// When the scheduler must next look at it.
    pub wake_at: Option<Time>,
    /// By seat once the match has started; before that in order of arrival, the host first.
    pub players: Vec<Player>,
    pub affairs: Affairs,
}

impl Sheet {
    /// Where the public board is: in the table's thread, if it has one, until the end.
    pub fn home(&self) -> ChannelId {
        self.thread.filter(|_| self.phase.is_live()).unwrap_or(self.channel)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Playing,
    Finished,
    /// It never started.
    Closed,
    /// Its match cannot be read or played. The log is kept.
    SetAside,
}

impl Phase {
    pub fn is_live(self) -> bool {
        matches!(self, Self::Waiting | Self::Playing)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub occupant: Occupant,
    pub presence: Presence,
    /// Private to the seat, and the game's to interpret.
    pub notes: String,
    pub rating: Option<RatingChange>,
}

impl Player {
    pub fn new(occupant: Occupant, presence: Presence) -> Self {
        Self { occupant, presence, notes: String::new(), rating: None }
    }

    pub fn person(&self) -> Option<&Person> {
        match &self.occupant {
            Occupant::Person(person) => Some(person),
            Occupant::Computer(_) | Occupant::Anonymous => None,
        }
    }

    pub fn person_id(&self) -> Option<PersonId> {
        self.person().map(|person| person.id)
    }

    pub fn computer(&self) -> Option<Level> {
        match self.occupant {
            Occupant::Computer(level) => Some(level),
            Occupant::Person(_) | Occupant::Anonymous => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Occupant {
    Person(Person),
    Computer(Level),
    /// Someone who has had their data erased.
    Anonymous,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "snake_case")]
pub enum Presence {
    /// The seat is kept for them.
    Invited,
    /// They have yet to answer a Ready check.
    Unready,
    Seated,
    /// They have left a match that goes on.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

/// How a match ended, and what it counts for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub ending: Ending,
    pub ended_at: Time,
    /// From the first move to the last. An outage counts, since people can think during it.
    pub millis: u64,
    /// The level under which `millis` counts as a best time.
    pub timed: Option<String>,
    /// Given up, or drawn by agreement, almost at once.
    pub hasty: bool,
    /// It earns nothing, because the same people have just ended another as hastily.
    pub repeated: bool,
    pub voided: bool,
}

/// The table's business outside the match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are unrelated facts")]
pub struct Affairs {
    /// Of its public messages.
    pub language: Language,
    /// The bot may not attach files here.
    pub text_only: bool,
    pub thread_plan: ThreadPlan,
    /// The host's.
    pub side: Side,
    /// The clock was not asked for, so it follows who ends up playing.
    pub usual_clock: bool,
    /// When a waiting table closes, or its Ready check ends.
    pub expires_at: Option<Time>,
    /// A Ready check has been called, so the table starts when all have answered.
    pub ready_check: bool,
    /// The seats that it had before an early start was asked for, and has again should that fail.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub full_seats: Option<usize>,
    pub closure: Option<Closure>,
    pub offer: Option<Offer>,
    /// By seat: how many offers it has had turned down, and the length of the log at the last.
    pub rebuffs: [(u8, usize); Seat::MOST],
    /// By seat: half points from the earlier matches of a run of rematches.
    pub series: Vec<u32>,
    /// The series does not count this match.
    pub series_reset: bool,
    pub rematch: Option<TableId>,
    /// That of the rematch's computers, if another was asked for.
    pub rematch_level: Option<Level>,
    pub calls: [Call; Seat::MOST],
    /// Outages before this moment have been given back.
    pub credited_until: Time,
    /// The clocks stand still until the boards are delivered or somebody acts.
    pub held: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    First,
    Second,
    #[default]
    Random,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThreadPlan {
    #[default]
    None,
    Wanted,
    /// One was wanted and could not be had, which the board says.
    Refused,
}

/// Why a table stopped without its players' doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    Expired,
    Abandoned,
    Declined,
    Moderator,
    Unreachable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub proposal: Proposal,
    /// Whoever made it comes first.
    pub agreed: Vec<Seat>,
    pub expires_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    Undo,
    Rematch,
}

/// How far a seat has been called to its turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Call {
    /// Differs for each turn of each seat, so that each call is sent once.
    pub turn: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nudge: Option<Nudge>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ping_at: Option<Time>,
    /// The player last acted in their DM.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub in_dm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nudge {
    Ping,
    Warning,
}
