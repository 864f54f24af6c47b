//! A table during its match: moves, offers, clocks and calls.

use std::time::Duration;

use super::{
    Action, Credit, Guard, Offers, Outage, Players, Presence, Proposal, Rejection, require,
};
use super::{Nudge, Pause, Standstill};
use crate::rules::{Budget, Level, LogEntry, Match, Seat, Seats, Setup, Tap, Time, Turn, Viewer};
use crate::rules::{Log, LogLine};
use crate::words::say;

/// How soon a computer's turn is looked at again, should a restart have cut its thinking short.
const COMPUTER_CHECK: Duration = Duration::from_secs(5);
/// Less than this is not worth a line in the log and on the board.
const LEAST_CREDIT: Duration = Duration::from_millis(500);
/// The level of computers that are left alone. It takes next to no thought in any game.
const PLAY_OUT_LEVEL: Level = Level::Medium;
/// Computers that are left alone and have not finished after this many turns are called off.
const LONGEST_PLAY_OUT: usize = 10_000;

#[derive(Clone, PartialEq)]
pub struct Playing {
    pub game: Match,
    pub offers: Offers,
    pub credit: Credit,
    pub pause: Option<Pause>,
    pub standstill: Option<Standstill>,
}

impl Playing {
    pub(super) fn start(setup: Setup, players: &mut Players, now: Time) -> Result<Self, Rejection> {
        for player in players.iter_mut() {
            (player.call, player.asked_for) = Default::default();
        }
        let game = Match::start(setup, now)?;
        Ok(Self {
            game,
            offers: Offers::default(),
            credit: Credit::from(now),
            pause: None,
            standstill: None,
        })
    }

    /// Refuses what this match never allows, or not as things stand.
    pub(super) fn check_proposal(
        &self,
        players: &Players,
        rated: bool,
        seat: Seat,
        proposal: Proposal,
    ) -> Result<(), Rejection> {
        let terms = self.game.terms();
        require(proposal != Proposal::Rematch, say!("rematch-too-soon"))?;
        require(self.game.is_in(seat), say!("already-out"))?;
        if proposal == Proposal::ResetSeries {
            Ok(())
        } else if proposal == Proposal::Pause {
            require(self.pause.is_none(), say!("paused"))
        } else if proposal == Proposal::Draw {
            require(!terms.is_cooperative(), say!("draw-together"))?;
            require(!players.has_computers(), say!("draw-computer"))?;
            require(self.game.under_way(), say!("draw-too-soon"))
        } else {
            require(terms.allow_undo(), say!("undo-secrets"))?;
            require(!rated, say!("undo-rated"))?;
            let can_undo = self.offers.is_for(proposal) || self.game.can_undo(seat);
            require(can_undo, say!("undo-nothing"))
        }
    }

    pub(super) fn act(
        &mut self,
        players: &mut Players,
        rated: bool,
        seat: Seat,
        action: Action,
        now: Time,
    ) -> Result<(), Rejection> {
        let plays = matches!(action, Action::Move(..) | Action::Step(_) | Action::Routine(_));
        require(!plays || self.pause.is_none(), say!("paused"))?;
        if self.game.to_move().contains(seat) {
            self.resume(players, now)?;
        }
        match action {
            Action::Move(..) | Action::Step(_) | Action::Return if self.game.is_away(seat) => {
                if let Action::Move(text, _) = &action {
                    self.game.setup().kind.notation(text)?;
                }
                self.declare(players, LogEntry::Return { seat }, now)
            }
            Action::Return => Err(say!("not-away").into()),
            Action::Move(text, guard) => {
                let tap = || Tap::Play(text.clone());
                guard.map_or(Ok(()), |guard| guard.check_tap(&self.game, seat, &tap()))?;
                self.play(players, seat, &text, now)
            }
            Action::Step(guard) => {
                guard.check_tap(&self.game, seat, &Tap::Step(String::new()))?;
                if guard.public { Ok(self.game.check_turn(seat)?) } else { Ok(()) }
            }
            Action::Note(note, guard) => {
                guard.check(&self.game, seat)?;
                let notes = &mut players[seat].notes;
                *notes = self.game.view(Viewer::Seat(seat)).shown().annotate(notes, &note);
                Ok(())
            }
            Action::Routine(on) => {
                let switches =
                    self.game.setup().kind.info.routine && self.game.has_routine_on(seat) != on;
                if switches {
                    self.declare(players, LogEntry::Routine { seat, on }, now)
                } else {
                    Ok(())
                }
            }
            Action::Leave if self.game.is_in(seat) => {
                self.declare(players, LogEntry::Forfeit { seat }, now)
            }
            Action::Leave => {
                require(players[seat].presence != Presence::Gone, say!("already-out"))?;
                players[seat].presence = Presence::Gone;
                Ok(())
            }
            Action::Accept(proposal) if !self.offers.is_for(proposal) => Err(Rejection::Stale),
            Action::Propose(proposal) | Action::Accept(proposal) => {
                self.check_proposal(players, rated, seat, proposal)?;
                let control = self.game.setup().control;
                self.offers.agree(seat, proposal, control, (self.game.log().len(), now))
            }
            Action::EndPause => {
                require(self.game.is_in(seat), say!("already-out"))?;
                self.pause.as_mut().ok_or(Rejection::Stale)?.ask_to_end(seat, now)
            }
            Action::Decline => {
                require(self.game.is_in(seat), say!("already-out"))?;
                self.offers.decline(seat, self.game.log().len())
            }
            Action::Withdraw => self.offers.withdraw(seat, self.game.log().len()),
            Action::RematchAt(_) => Err(say!("rematch-too-soon").into()),
            Action::Invite(_) | Action::Fill(_) | Action::StartShortHanded => {
                Err(say!("already-started").into())
            }
            Action::StandUp => Err(Rejection::Stale),
        }
    }

    /// A refusal means that the computer has chosen a move that cannot be played.
    pub(super) fn computer_move(
        &mut self,
        players: &mut Players,
        (seat, text, guard): (Seat, &str, Guard),
        now: Time,
    ) -> Result<(), Rejection> {
        guard.check(&self.game, seat)?;
        if self.game.check_turn(seat).is_err() || self.pause.is_some() {
            return Err(Rejection::Stale);
        }
        // Where several act at once, another's move may have spoilt this one.
        let alone = self.game.to_move().len() == 1;
        let played = self.play(players, seat, text, now);
        played.map_err(|refused| if alone { refused } else { Rejection::Stale })
    }

    pub(super) fn note_hint(
        &mut self,
        players: &mut Players,
        (seat, guard): (Seat, Guard),
        now: Time,
    ) -> Result<(), Rejection> {
        guard.check(&self.game, seat)?;
        let hint = LogEntry::Hint { seat };
        if self.game.log().last().is_some_and(|line| line.entry == hint) {
            return self.resume(players, now);
        }
        self.declare(players, hint, now)
    }

    fn play(
        &mut self,
        players: &mut Players,
        seat: Seat,
        text: &str,
        now: Time,
    ) -> Result<(), Rejection> {
        self.resume(players, now)?;
        self.end_standstill(players, now)?;
        let logged = self.game.log().len();
        self.game.play(seat, text, now)?;
        require(self.game.log().len() > logged, say!("move-no-effect"))?;
        self.offers.answer_by_moving(seat, self.game.log().len());
        Ok(())
    }

    /// Logs something that happens now, with the clocks running.
    pub(super) fn declare(
        &mut self,
        players: &mut Players,
        entry: LogEntry,
        now: Time,
    ) -> Result<(), Rejection> {
        self.resume(players, now)?;
        self.end_standstill(players, now)?;
        Ok(self.game.declare(entry, now)?)
    }

    /// Gives back lost time, then does what is due.
    pub(super) fn catch_up(
        &mut self,
        players: &mut Players,
        outages: &[Outage],
        now: Time,
    ) -> Result<(), Rejection> {
        for outage in outages {
            self.catch_up_standstill(players, outage.ended)?;
            let owed_from = self.credit.take(*outage);
            if self.standstill.is_none() {
                self.give_back(players, owed_from, outage.ended)?;
                self.credit.held |= outage.holds && !self.game.setup().control.is_slow();
            }
        }
        self.catch_up_standstill(players, now)?;
        self.offers.catch_up(self.game.log().len(), now);
        if self.credit.held || self.standstill.is_some() {
            return Ok(());
        }
        while let Some((_, seat)) = self.deadlines(players).min().filter(|(end, _)| *end <= now) {
            self.game.declare(LogEntry::Timeout { seat }, now)?;
        }
        for seat in self.game.seats() {
            if let Some(turn) = self.reminded_turn(players, seat) {
                players[seat].call.catch_up(turn, now);
            }
        }
        Ok(())
    }

    /// Lets held clocks run again from `now`.
    pub(super) fn resume(&mut self, players: &mut Players, now: Time) -> Result<(), Rejection> {
        self.credit.release(now).map_or(Ok(()), |since| self.give_back(players, since, now))
    }

    fn give_back(&mut self, players: &mut Players, from: Time, to: Time) -> Result<(), Rejection> {
        self.put_off(players, (from, to), |millis| LogEntry::Credit { millis })
    }

    /// Moves the running clocks on by as much of this stretch as they have run in.
    fn put_off(
        &mut self,
        players: &mut Players,
        (from, to): (Time, Time),
        entry: fn(u64) -> LogEntry,
    ) -> Result<(), Rejection> {
        let began = self.game.seats().filter_map(|seat| Some(self.game.turn(seat)?.since)).min();
        let lost = to.since(began.map_or(from, |began| began.max(from)));
        if lost < LEAST_CREDIT {
            return Ok(());
        }
        players.iter_mut().for_each(|player| player.call.postpone(lost));
        let millis = u64::try_from(lost.as_millis()).unwrap_or(u64::MAX);
        Ok(self.game.declare(entry(millis), to)?)
    }

    /// Does all that follows from a change: an offer may be carried, the computers left alone,
    /// and turns begin and end. `before` is the match as it was.
    pub(super) fn follow(
        &mut self,
        players: &mut Players,
        before: Option<&Match>,
        now: Time,
    ) -> Result<(), Rejection> {
        let is_live = self.game.ending().is_none();
        if is_live
            && let Some(offer) =
                self.offers.take_if_carried(self.people_in(players), self.game.log().len())
        {
            match offer.proposal {
                Proposal::Pause => {
                    self.resume(players, now)?;
                    self.pause = Some(Pause::begin(now));
                }
                Proposal::Undo => {
                    self.declare(players, LogEntry::Undo { seat: offer.maker() }, now)?;
                }
                Proposal::Draw => self.declare(players, LogEntry::Agreement, now)?,
                Proposal::Rematch | Proposal::ResetSeries => {}
            }
        }
        let voters = self.people_in(players);
        self.pause.take_if(|pause| pause.is_over(voters, now));
        // Two computers that an event has paired play at their own levels, like anyone else.
        if is_live && voters.is_empty() && players.iter().any(|player| player.computer().is_none())
        {
            self.play_out(now)?;
        }
        for seat in self.game.seats().filter(|seat| self.game.has_forfeited(*seat)) {
            players[seat].presence = Presence::Gone;
        }
        self.call_players(players, before, now);
        self.pass_on_news(players, now);
        Ok(())
    }

    /// The people who have more to play, and so a say in offers.
    fn people_in(&self, players: &Players) -> Seats {
        players.people().map(|(seat, _)| seat).filter(|seat| self.game.is_in(*seat)).collect()
    }

    /// Has the computers settle their places at once, since no person is left to play against.
    fn play_out(&mut self, now: Time) -> Result<(), Rejection> {
        let (game, budget, mut random) =
            (&mut self.game, Budget::untimed(PLAY_OUT_LEVEL), rand::make_rng());
        let seats = game.terms().seats;
        for seat in (0..LONGEST_PLAY_OUT).map(|turn| Seat::at(turn % seats)) {
            if game.ending().is_some() {
                return Ok(());
            }
            if game.to_move().contains(seat)
                && let Some(advice) = game.view(Viewer::Seat(seat)).think(&budget, &mut random)
            {
                game.play(seat, &advice.action, now)?;
            }
        }
        Ok(game.declare(LogEntry::Abort, now)?)
    }

    /// Begins a call for each turn that has begun since `before`, and ends those that are over.
    fn call_players(&self, players: &mut Players, before: Option<&Match>, now: Time) {
        let mut added = self.game.log().lines_from(before.map_or(0, |before| before.log().len()));
        let moved =
            added.any(|line| matches!(line.entry, LogEntry::Move { .. } | LogEntry::Undo { .. }));
        // In a secret set-up, a ping that a tap could put off would tell of the tap.
        let at_once = self.game.setup().control.is_slow() || self.game.position().preparing();
        for seat in self.game.seats() {
            let is_reminded = players.is_reminded(seat, self.game.terms());
            let call = &mut players[seat].call;
            match (before.and_then(|before| before.turn(seat)), self.game.turn(seat)) {
                (_, None) if matches!(call.nudge, Some(Nudge::Offer | Nudge::PauseEnding)) => {}
                (_, None) => call.end(),
                (None, Some(_)) if !is_reminded => call.begin(now),
                (None, Some(_)) if at_once => call.ping(now),
                (None, Some(_)) => call.ping_if_silent(now),
                // The player has just moved, and moves again.
                (Some(old), Some(new)) if moved && old != new => call.end(),
                (Some(_), Some(_)) => {}
            }
        }
    }

    /// Calls those who have to hear that the pause is ending or, on a slow clock, to answer an offer.
    fn pass_on_news(&self, players: &mut Players, now: Time) {
        let offer = self.offers.standing.as_ref().filter(|_| self.game.setup().control.is_slow());
        for seat in self.people_in(players).iter() {
            let is_asked = offer.is_some_and(|offer| !offer.agreed.contains(&seat))
                && players.is_reminded(seat, self.game.terms());
            let is_warned = self.pause.as_ref().is_some_and(|pause| pause.warns(seat));
            let news = is_warned.then_some(Nudge::PauseEnding).or(is_asked.then_some(Nudge::Offer));
            let call = &mut players[seat].call;
            match (call.nudge, news) {
                // A warning is more pressing, and leads to the same board.
                (Some(Nudge::Warning), Some(Nudge::Offer)) => {}
                (told, Some(news)) if told != Some(news) => call.tell(news, now),
                (Some(Nudge::Offer | Nudge::PauseEnding), None) => call.end(),
                _ => {}
            }
        }
    }

    /// Has the clocks stand still while the pause lasts, and at least until `holiday_until`.
    pub(super) fn stand_still(
        &mut self,
        players: &mut Players,
        holiday_until: Option<Time>,
        now: Time,
    ) -> Result<(), Rejection> {
        let since = self.standstill.map_or(now, |standstill| standstill.since);
        let Some(until) = self.pause.as_ref().map(|pause| pause.ends_at).max(holiday_until) else {
            return self.end_standstill(players, now);
        };
        self.resume(players, now)?;
        self.standstill = Some(Standstill { since, until });
        Ok(())
    }

    /// Ends a standstill whose time was up by `now`, and calls those whose clocks then run again.
    fn catch_up_standstill(&mut self, players: &mut Players, now: Time) -> Result<(), Rejection> {
        self.pause.iter_mut().for_each(|pause| pause.catch_up(now));
        self.pause.take_if(|pause| pause.ends_at <= now);
        if self.standstill.is_some_and(|standstill| standstill.until <= now) {
            self.end_standstill(players, now)?;
            for seat in self.game.to_move().iter() {
                if players.is_reminded(seat, self.game.terms()) {
                    players[seat].call.ping(now);
                }
            }
        }
        Ok(())
    }

    /// Logs how long the clocks have stood still. That time is not given back again for an outage.
    fn end_standstill(&mut self, players: &mut Players, now: Time) -> Result<(), Rejection> {
        let Some(Standstill { since, until }) = self.standstill.take() else { return Ok(()) };
        let ended = until.min(now);
        self.credit.until = self.credit.until.max(ended);
        self.put_off(players, (since, ended), |millis| LogEntry::Pause { millis })
    }

    /// Whether a line that the `grown` log adds ends a turn on time more than `most` after the last
    /// move. Outages and pauses count, since the player may have stopped watching in them.
    pub(super) fn overran(&self, grown: &Log, most: Duration) -> bool {
        let added = || grown.lines_from(self.game.log().len());
        let is_play = |line: &LogLine| {
            !matches!(line.entry, LogEntry::Credit { .. } | LogEntry::Pause { .. })
        };
        let shown_at =
            self.game.log().lines().rfind(is_play).map_or(Time::default(), |line| line.at);
        let given_back = |line: LogLine| match line.entry {
            LogEntry::Credit { millis } | LogEntry::Pause { millis } => {
                Duration::from_millis(millis)
            }
            _ => Duration::ZERO,
        };
        let later: Duration = added().map(given_back).sum();
        let is_late = |seat| {
            self.game.turn(seat).is_some_and(|turn| turn.deadline.since(shown_at) + later > most)
        };
        added().any(|line| matches!(line.entry, LogEntry::Timeout { seat } if is_late(seat)))
    }

    pub(super) fn computers_to_move(
        &self,
        players: &Players,
    ) -> impl Iterator<Item = (Seat, Level)> {
        let to_move = self.game.to_move().iter().filter(|_| self.pause.is_none());
        to_move.filter_map(|seat| Some((seat, players[seat].computer()?)))
    }

    pub(super) fn next_due(&self, players: &Players, now: Time) -> Option<Time> {
        let next_nudge = |seat| players[seat].call.next_nudge(self.reminded_turn(players, seat)?);
        let nudges = self.game.seats().filter_map(next_nudge).map(|(due, _)| due);
        let clocks = self.deadlines(players).map(|(end, _)| end).chain(nudges);
        let computer = self.computers_to_move(players).next().map(|_| now + COMPUTER_CHECK);
        let clocks = clocks.filter(|_| !self.credit.held && self.standstill.is_none());
        let stops = self
            .standstill
            .map(|stop| stop.until)
            .into_iter()
            .chain(self.pause.as_ref().map(Pause::next_due));
        clocks.chain(stops).chain(computer).chain(self.offers.next_due()).min()
    }

    /// People's deadlines. A computer that is slow because the machine is busy does not lose for it.
    fn deadlines(&self, players: &Players) -> impl Iterator<Item = (Time, Seat)> {
        let timed = players.seats().filter(|(_, player)| player.computer().is_none());
        timed.filter_map(|(seat, _)| Some((self.game.turn(seat)?.deadline, seat)))
    }

    fn reminded_turn(&self, players: &Players, seat: Seat) -> Option<Turn> {
        self.game.turn(seat).filter(|_| players.is_reminded(seat, self.game.terms()))
    }
}
