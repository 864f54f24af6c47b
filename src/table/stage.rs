use super::Pause;
use super::lobby::Next;
use super::{
    Action, Closure, Credit, Dropped, Finished, Lobby, Offer, Outage, Person, Players, Playing,
    Rejection, Verdict,
};
use crate::rules::{LogEntry, Match, Seat, Setup, Time};
use crate::words::say;

/// How far a table has come. Each stage holds only its own facts.
#[derive(Clone, PartialEq)]
pub enum Stage {
    Waiting(Lobby),
    Playing(Playing),
    Finished(Finished),
    /// The match never started.
    Closed(Setup, Closure),
}

impl Stage {
    pub fn setup(&self) -> &Setup {
        match self {
            Self::Waiting(Lobby { setup, .. }) | Self::Closed(setup, _) => setup,
            Self::Playing(Playing { game, .. }) | Self::Finished(Finished { game, .. }) => {
                game.setup()
            }
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self, Self::Waiting(_) | Self::Playing(_))
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        if let Self::Waiting(lobby) = self { Some(lobby) } else { None }
    }

    pub fn finished(&self) -> Option<&Finished> {
        if let Self::Finished(finished) = self { Some(finished) } else { None }
    }

    /// The match, while it is being played.
    pub fn in_play(&self) -> Option<&Match> {
        if let Self::Playing(playing) = self { Some(&playing.game) } else { None }
    }

    /// The match, once it has started.
    pub fn game(&self) -> Option<&Match> {
        self.in_play().or(self.finished().map(|finished| &finished.game))
    }

    /// The match, or a refusal if it has not started.
    pub fn started(&self) -> Result<&Match, Rejection> {
        let unstarted = if self.is_live() { "not-started" } else { "table-closed" };
        self.game().ok_or_else(|| say!(unstarted).into())
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.finished().map(|finished| &finished.verdict)
    }

    pub fn closure(&self) -> Option<Closure> {
        if let Self::Closed(_, closure) = self { Some(*closure) } else { self.finished()?.closure }
    }

    pub fn dropped_offer(&self) -> Option<Dropped> {
        match self {
            Self::Playing(Playing { offers, .. }) | Self::Finished(Finished { offers, .. }) => {
                offers.dropped
            }
            Self::Waiting(_) | Self::Closed(..) => None,
        }
    }

    pub fn offer(&self) -> Option<&Offer> {
        match self {
            Self::Playing(Playing { offers, .. }) | Self::Finished(Finished { offers, .. }) => {
                offers.standing.as_ref()
            }
            Self::Waiting(_) | Self::Closed(..) => None,
        }
    }

    pub fn pause(&self) -> Option<&Pause> {
        if let Self::Playing(playing) = self { playing.pause.as_ref() } else { None }
    }

    /// Whether the clocks stand still for a pause or a holiday.
    pub fn stands_still(&self) -> bool {
        matches!(self, Self::Playing(Playing { standstill: Some(_), .. }))
    }

    /// None once no time can be lost any more.
    pub fn credit(&self) -> Option<Credit> {
        match self {
            Self::Waiting(Lobby { credit, .. }) | Self::Playing(Playing { credit, .. }) => {
                Some(*credit)
            }
            Self::Finished(_) | Self::Closed(..) => None,
        }
    }

    /// Whether the clocks stand still until the boards are delivered.
    pub fn is_held(&self) -> bool {
        self.credit().is_some_and(|credit| credit.held)
    }

    pub(super) fn join(
        &mut self,
        players: &mut Players,
        person: Person,
        side: Option<usize>,
        now: Time,
    ) -> Result<(), Rejection> {
        let refusal = match self {
            Self::Waiting(lobby) => {
                let next = lobby.join(players, person, side, now)?;
                return self.leave_lobby(players, next, now);
            }
            Self::Playing(_) if players.seat_of(person.id).is_some() => say!("already-seated"),
            Self::Playing(_) => say!("already-started"),
            Self::Finished(_) | Self::Closed(..) => say!("table-closed"),
        };
        Err(refusal.into())
    }

    pub(super) fn act(
        &mut self,
        players: &mut Players,
        rated: bool,
        seat: Seat,
        action: Action,
        now: Time,
    ) -> Result<(), Rejection> {
        match self {
            Self::Waiting(lobby) => {
                let next = lobby.act(players, seat, action, now)?;
                self.leave_lobby(players, next, now)
            }
            Self::Playing(playing) => playing.act(players, rated, seat, action, now),
            Self::Finished(finished) => finished.act(players, seat, &action, now),
            Self::Closed(..) if matches!(action, Action::StandUp) => Err(Rejection::Stale),
            Self::Closed(..) => Err(say!("table-closed").into()),
        }
    }

    pub(super) fn catch_up(
        &mut self,
        players: &mut Players,
        outages: &[Outage],
        now: Time,
    ) -> Result<(), Rejection> {
        match self {
            Self::Waiting(lobby) => {
                let next = lobby.catch_up(players, outages, now)?;
                return self.leave_lobby(players, next, now);
            }
            Self::Playing(playing) => playing.catch_up(players, outages, now)?,
            Self::Finished(finished) => finished.offers.catch_up(finished.game.log().len(), now),
            Self::Closed(..) => {}
        }
        Ok(())
    }

    pub(super) fn close(
        &mut self,
        players: &mut Players,
        closure: Closure,
        now: Time,
    ) -> Result<(), Rejection> {
        match self {
            Self::Waiting(_) => self.leave_lobby(players, Next::Close(closure), now),
            Self::Playing(playing) => {
                playing.game.declare(LogEntry::Abort, now)?;
                self.finish_if_over(Some(closure), now);
                Ok(())
            }
            Self::Finished(_) => Err(say!("match-over").into()),
            Self::Closed(..) => Err(say!("table-closed").into()),
        }
    }

    /// Does all that follows from a change. `before` is the match as it was, if it was in play.
    pub(super) fn follow(
        &mut self,
        players: &mut Players,
        before: Option<&Match>,
        now: Time,
    ) -> Result<(), Rejection> {
        if let Self::Playing(playing) = self {
            playing.follow(players, before, now)?;
            self.finish_if_over(None, now);
        }
        match self {
            Self::Finished(finished) => {
                if before.is_some() {
                    finished.announce(players, now);
                }
                finished.follow(players);
            }
            Self::Closed(..) => players.iter_mut().for_each(|player| player.call.end()),
            Self::Waiting(_) | Self::Playing(_) => {}
        }
        Ok(())
    }

    /// When the passing of time next changes something.
    pub(super) fn next_due(&self, players: &Players, now: Time) -> Option<Time> {
        match self {
            Self::Waiting(lobby) => Some(lobby.expires_at),
            Self::Playing(playing) => playing.next_due(players, now),
            Self::Finished(finished) => finished.offers.next_due(),
            Self::Closed(..) => None,
        }
    }

    pub(super) fn leave_lobby(
        &mut self,
        players: &mut Players,
        next: Next,
        now: Time,
    ) -> Result<(), Rejection> {
        match next {
            Next::Wait => {}
            Next::Start => {
                *self = Self::Playing(Playing::start(self.setup().clone(), players, now)?);
            }
            Next::Close(closure) => *self = Self::Closed(self.setup().clone(), closure),
        }
        Ok(())
    }

    fn finish_if_over(&mut self, closure: Option<Closure>, now: Time) {
        if let Some(finished) = self.in_play().and_then(|game| Finished::of(game, closure, now)) {
            *self = Self::Finished(finished);
        }
    }
}
