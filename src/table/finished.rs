//! A table after its match: the verdict, and agreeing on a rematch.

use super::Nudge;
use super::{Action, Closure, Occupant, Offers, Players, Proposal, Rejection, Verdict, require};
use crate::ids::TableId;
use crate::rules::{By, LogEntry, LogLine};
use crate::rules::{Level, Match, Seat, Time};
use crate::words::say;

#[derive(Clone, PartialEq)]
pub struct Finished {
    pub game: Match,
    pub verdict: Verdict,
    /// Why the match was called off, if that was not its players' doing.
    pub closure: Option<Closure>,
    pub offers: Offers,
    /// The level of the rematch's computers, if another was asked for.
    pub rematch_level: Option<Level>,
    pub rematch: Option<TableId>,
    /// The series has been reset since the end, and so does not count this match.
    pub series_reset: bool,
}

impl Finished {
    /// None while the match goes on.
    pub(super) fn of(game: &Match, closure: Option<Closure>, now: Time) -> Option<Self> {
        Some(Self {
            verdict: Verdict::of(game, now)?,
            game: game.clone(),
            closure,
            offers: Offers::default(),
            rematch_level: None,
            rematch: None,
            series_reset: false,
        })
    }

    pub(super) fn check_proposal(
        &self,
        players: &Players,
        proposal: Proposal,
    ) -> Result<(), Rejection> {
        require(matches!(proposal, Proposal::Rematch | Proposal::ResetSeries), say!("match-over"))?;
        require(self.rematch.is_none(), say!("rematch-made"))?;
        require(self.closure != Some(Closure::Unreachable), say!("rematch-without-room"))?;
        let has_erased = players.iter().any(|player| player.occupant == Occupant::Anonymous);
        require(!has_erased, say!("rematch-without-player"))
    }

    pub(super) fn act(
        &mut self,
        players: &mut Players,
        seat: Seat,
        action: &Action,
        now: Time,
    ) -> Result<(), Rejection> {
        match *action {
            Action::Accept(proposal) if !self.offers.is_for(proposal) => Err(Rejection::Stale),
            Action::Propose(proposal) | Action::Accept(proposal) => {
                self.propose(players, seat, proposal, now)
            }
            Action::RematchAt(level) => {
                require(players.people().count() == 1, say!("rematch-level-alone"))?;
                self.rematch_level = Some(level);
                self.propose(players, seat, Proposal::Rematch, now)
            }
            Action::Decline => self.offers.decline(seat, self.game.log().len()),
            Action::Withdraw => self.offers.withdraw(seat, self.game.log().len()),

            Action::StandUp | Action::Move(_, Some(_)) | Action::Step(_) | Action::Note(..) => {
                Err(Rejection::Stale)
            }
            _ => Err(say!("match-over").into()),
        }
    }

    fn propose(
        &mut self,
        players: &mut Players,
        seat: Seat,
        proposal: Proposal,
        now: Time,
    ) -> Result<(), Rejection> {
        self.check_proposal(players, proposal)?;
        let (control, is_new) = (self.game.setup().control, self.offers.standing.is_none());
        self.offers.agree(seat, proposal, control, (self.game.log().len(), now))?;
        for other in self
            .game
            .seats()
            .filter(|_| is_new && control.is_slow() && proposal == Proposal::Rematch)
        {
            if players.is_reminded(other, self.game.terms()) {
                players[other].call.ping(now);
            }
        }
        Ok(())
    }

    /// Ends the calls of those who are not waited for.
    pub(super) fn follow(&self, players: &mut Players) {
        for seat in self.game.seats().filter(|seat| !self.awaits(*seat)) {
            let call = &mut players[seat].call;
            if call.nudge != Some(Nudge::Result) || self.offers.standing.is_some() {
                call.end();
            }
        }
    }

    /// On a slow clock, calls everyone to the result but the player whose own act has just shown it.
    pub(super) fn announce(&self, players: &mut Players, now: Time) {
        let is_own_act =
            |line: &LogLine| !matches!(line.entry, LogEntry::Move { by: By::Referee, .. });
        let ender = match self.game.log().lines().rfind(is_own_act).map(|line| line.entry) {
            Some(LogEntry::Move { seat, .. } | LogEntry::Forfeit { seat }) => Some(seat),
            _ => None,
        };
        for seat in self.game.seats().filter(|seat| Some(*seat) != ender) {
            if self.game.setup().control.is_slow() && players.is_reminded(seat, self.game.terms()) {
                players[seat].call.tell(Nudge::Result, now);
            }
        }
    }

    pub(super) fn is_rematch_agreed(&self, players: &Players) -> bool {
        self.offers.is_for(Proposal::Rematch)
            && players.people().all(|(seat, _)| !self.awaits(seat))
            && self.check_proposal(players, Proposal::Rematch).is_ok()
    }

    pub(super) fn void(&mut self, players: &mut Players) -> Result<(), Rejection> {
        require(!self.verdict.voided && !self.verdict.is_called_off(), say!("void-nothing"))?;
        self.verdict.voided = true;
        players.iter_mut().for_each(|player| player.rating = None);
        Ok(())
    }

    fn awaits(&self, seat: Seat) -> bool {
        self.offers.standing.as_ref().is_some_and(|offer| !offer.agreed.contains(&seat))
    }
}
