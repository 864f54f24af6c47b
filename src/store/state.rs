//! A table's `state` column: one JSON object, with the keys that all stages share and those of its
//! own stage. The names here are the stored format, so add fields with defaults and rename none.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, EventId, PersonId, TableId};
use crate::rules::{Level, Match, Seat, Setup, Time};
use crate::table::{
    Call, Closure, Credit, Dropped, Finished, Lobby, Offer, Offers, Origin, Playing, Rebuffs,
    SeatChoice, Series, Stage, Table, Thread, Verdict,
};
use crate::table::{Pause, Standstill};
use crate::words::Language;

#[derive(Serialize)]
pub(super) struct State {
    #[serde(flatten)]
    shared: SharedState,
    #[serde(flatten)]
    own: StageState,
}

#[derive(Serialize)]
#[serde(untagged)]
enum StageState {
    Waiting(LobbyState),
    Playing(PlayingState),
    Finished(FinishedState),
    Closed(ClosedState),
}

impl State {
    pub fn of(table: &Table) -> Self {
        let own = match &table.stage {
            Stage::Waiting(lobby) => StageState::Waiting(LobbyState::of(lobby)),
            Stage::Playing(playing) => StageState::Playing(PlayingState::of(playing)),
            Stage::Finished(finished) => StageState::Finished(FinishedState::of(finished)),
            Stage::Closed(_, closure) => StageState::Closed(ClosedState { closure: *closure }),
        };
        Self { shared: SharedState::of(table), own }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SharedState {
    pub language: Language,
    pub text_only: bool,
    thread_plan: ThreadPlan,
    /// Empty unless the table is a rematch.
    series: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<EventState>,
    /// How many seconds each seat may think in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u64>,
    /// By seat.
    pub calls: Vec<Call>,
    /// By seat, at a waiting table that has partners.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<usize>,
    /// By seat, and empty unless somebody but the host has asked for a side.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asked_for: Vec<SeatChoice>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct EventState {
    id: EventId,
    round: usize,
    is_shown: bool,
}

/// With the `thread` column, this gives a [`Thread`].
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ThreadPlan {
    #[default]
    None,
    Wanted,
    Refused,
    Lost,
}

impl SharedState {
    fn of(table: &Table) -> Self {
        let asked_for = table.players.iter().map(|player| player.asked_for);
        let has_asked = asked_for.clone().any(|choice| choice != SeatChoice::Random);
        Self {
            asked_for: asked_for.filter(|_| has_asked).collect(),
            language: table.language,
            text_only: table.text_only,
            thread_plan: match table.thread {
                Thread::None => ThreadPlan::None,
                Thread::Wanted | Thread::Open(_) => ThreadPlan::Wanted,
                Thread::Forbidden => ThreadPlan::Refused,
                Thread::Lost(_) => ThreadPlan::Lost,
            },
            series: match table.origin {
                Origin::Opened | Origin::Event { .. } => Vec::new(),
                Origin::Rematch { series } => series.0.into(),
            },
            event: match table.origin {
                Origin::Event { event: id, round, is_shown } => {
                    Some(EventState { id, round, is_shown })
                }
                Origin::Opened | Origin::Rematch { .. } => None,
            },
            limit: table.setup().limit.map(|limit| limit.as_secs()),
            calls: table.players.iter().map(|player| player.call).collect(),
            sides: match table.stage {
                Stage::Waiting(_) if table.terms().has_partners() => {
                    table.players.iter().map(|player| player.side).collect()
                }
                _ => Vec::new(),
            },
        }
    }

    pub fn thread(&self, made: Option<ChannelId>) -> Thread {
        match (made, self.thread_plan) {
            (Some(thread), ThreadPlan::Lost) => Thread::Lost(thread),
            (Some(thread), _) => Thread::Open(thread),
            (None, ThreadPlan::Wanted) => Thread::Wanted,
            (None, ThreadPlan::Refused) => Thread::Forbidden,
            (None, ThreadPlan::None | ThreadPlan::Lost) => Thread::None,
        }
    }

    pub fn limit(&self) -> Option<Duration> {
        self.limit.map(Duration::from_secs)
    }

    pub fn origin(&self) -> Origin {
        if let Some(EventState { id: event, round, is_shown }) = self.event {
            return Origin::Event { event, round, is_shown };
        }
        let points = |seat: usize| self.series.get(seat).copied().unwrap_or(0);
        let series = Series(std::array::from_fn(points));
        if self.series.is_empty() { Origin::Opened } else { Origin::Rematch { series } }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "a stored format is flat")]
pub(super) struct LobbyState {
    side: SeatChoice,
    usual_clock: bool,
    expires_at: Time,
    ready_check: bool,
    is_paired: bool,
    full_seats: Option<usize>,
    by_invitation: bool,
    /// The table has an audience, whose names are with their subscriptions.
    pub is_announced: bool,
    credited_until: Time,
}

impl LobbyState {
    fn of(lobby: &Lobby) -> Self {
        let Lobby { seat_choice: side, usual_clock, expires_at, ready_check, full_seats, .. } =
            *lobby;
        Self {
            side,
            usual_clock,
            expires_at,
            ready_check,
            full_seats,
            is_paired: lobby.is_paired,
            credited_until: lobby.credit.until,
            by_invitation: lobby.by_invitation,
            is_announced: !lobby.audience.is_empty(),
        }
    }

    pub fn stage(self, setup: Setup, opened_at: Time, audience: Vec<PersonId>) -> Stage {
        let Self { side: seat_choice, usual_clock, expires_at, ready_check, full_seats, .. } = self;
        let credit = Credit { until: self.credited_until, held: false };
        Stage::Waiting(Lobby {
            setup,
            is_paired: self.is_paired,
            seat_choice,
            usual_clock,
            opened_at,
            expires_at,
            ready_check,
            full_seats,
            by_invitation: self.by_invitation,
            audience,
            credit,
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct PlayingState {
    offer: Option<Offer>,
    dropped: Option<Dropped>,
    rebuffs: [Rebuffs; Seat::MOST],
    credited_until: Time,
    held: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pause: Option<Pause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standstill: Option<Standstill>,
}

impl PlayingState {
    fn of(Playing { offers, credit, pause, standstill, .. }: &Playing) -> Self {
        let Offers { standing: offer, dropped, rebuffs } = offers.clone();
        Self {
            offer,
            dropped,
            rebuffs,
            credited_until: credit.until,
            held: credit.held,
            pause: pause.clone(),
            standstill: *standstill,
        }
    }

    pub fn stage(self, game: Match) -> Stage {
        let offers = Offers { standing: self.offer, dropped: self.dropped, rebuffs: self.rebuffs };
        let credit = Credit { until: self.credited_until, held: self.held };
        Stage::Playing(Playing {
            game,
            offers,
            credit,
            pause: self.pause,
            standstill: self.standstill,
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct FinishedState {
    closure: Option<Closure>,
    offer: Option<Offer>,
    dropped: Option<Dropped>,
    rebuffs: [Rebuffs; Seat::MOST],
    rematch_level: Option<Level>,
    rematch: Option<TableId>,
    series_reset: bool,
}

impl FinishedState {
    fn of(finished: &Finished) -> Self {
        let Finished { closure, rematch_level, rematch, series_reset, .. } = *finished;
        let Offers { standing: offer, dropped, rebuffs } = finished.offers.clone();
        Self { closure, offer, dropped, rebuffs, rematch_level, rematch, series_reset }
    }

    pub fn stage(self, game: Match, verdict: Verdict) -> Stage {
        let Self { closure, rematch_level, rematch, series_reset, .. } = self;
        let offers = Offers { standing: self.offer, dropped: self.dropped, rebuffs: self.rebuffs };
        Stage::Finished(Finished {
            game,
            verdict,
            closure,
            offers,
            rematch_level,
            rematch,
            series_reset,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct ClosedState {
    pub closure: Closure,
}
