use super::Error;
use super::computers::play_out;
use crate::games;
use crate::ids::PersonId;
use crate::rules::{
    Ending, Kind, LogEntry, LogLine, Match, Outcome, Reason, Seat, Setup, Terms, Time, Viewer,
};
use crate::store::{Closure, Person, Phase, Player, Presence, Sheet, Verdict};
use crate::words::say;

/// Computers that have not finished after this many turns never will.
pub(super) const LONGEST_LOG: usize = 10_000;
/// A match given up or drawn by agreement before each seat has made this many moves is hasty.
const HASTY_MOVES: usize = 5;

/// A table as it stands at one revision.
#[derive(Clone)]
pub struct Table {
    pub sheet: Sheet,
    pub kind: Kind,
    pub terms: Terms,
    /// None until it starts.
    pub game: Option<Match>,
}

impl Table {
    /// None if the stored table makes no sense to this version's rules.
    pub(super) fn rebuild(sheet: Sheet, log: &[LogLine]) -> Option<Self> {
        let kind = games::find(&sheet.game)?;
        let terms = kind.terms(&sheet.options).ok()?;
        let mut table = Self { sheet, kind, terms, game: None };
        if matches!(table.sheet.phase, Phase::Playing | Phase::Finished) {
            let game = Match::rebuild(table.setup(), log).ok()?;
            let agrees = table.sheet.players.len() == table.terms.seats
                && game.ending().is_some() == table.sheet.verdict.is_some();
            table.game = Some(agrees.then_some(game)?);
        }
        Some(table)
    }

    pub(super) fn setup(&self) -> Setup {
        let Sheet { rules_version, control, secret, .. } = self.sheet;
        Setup {
            kind: self.kind,
            rules_version,
            terms: self.terms.clone(),
            control,
            secret,
            seed: None,
        }
    }

    pub fn log(&self) -> &[LogLine] {
        self.game.as_ref().map_or(&[], Match::log)
    }

    /// The match, while it is being played.
    pub fn in_play(&self) -> Option<&Match> {
        self.game.as_ref().filter(|game| game.ending().is_none())
    }

    pub fn is_setting_up(&self) -> bool {
        self.in_play().is_some_and(|game| game.position().preparing())
    }

    /// Whether the seats need cards of their own just now.
    pub fn has_private_views(&self) -> bool {
        self.terms.private_views
            && !self.game.as_ref().is_some_and(|game| game.position().is_laid_open())
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.sheet.players[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> + Clone {
        Seat::all(Seat::MOST).zip(&self.sheet.players)
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> + Clone {
        self.seats().filter_map(|(seat, player)| Some((seat, player.person()?)))
    }

    /// Before the start, their place in the order of arrival.
    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        self.people().find(|(_, seated)| seated.id == person).map(|(seat, _)| seat)
    }

    pub fn viewer(&self, person: PersonId) -> Viewer {
        self.seat_of(person).map_or(Viewer::Public, Viewer::Seat)
    }

    pub fn free_seats(&self) -> usize {
        self.terms.seats.saturating_sub(self.sheet.players.len())
    }

    pub fn has_computers(&self) -> bool {
        self.sheet.players.iter().any(|player| player.computer().is_some())
    }

    /// Whether nothing can happen until this person does something.
    pub fn waits_for(&self, person: PersonId) -> bool {
        self.seat_of(person).is_some_and(|seat| match self.sheet.phase {
            Phase::Waiting => self.player(seat).presence != Presence::Seated,
            _ => self.in_play().is_some_and(|game| game.to_move().contains(seat)),
        })
    }

    /// The person's seat, or a refusal.
    pub fn seat_for(&self, person: PersonId) -> Result<Seat, Error> {
        self.seat_of(person).ok_or_else(|| say!("not-seated").into())
    }

    /// The match, or a refusal if it has not started.
    pub fn started(&self) -> Result<&Match, Error> {
        self.game.as_ref().ok_or_else(|| Self::unstarted(self.sheet.phase))
    }

    pub(super) fn game_mut(&mut self) -> Result<&mut Match, Error> {
        self.game.as_mut().ok_or_else(|| Self::unstarted(self.sheet.phase))
    }

    fn unstarted(phase: Phase) -> Error {
        if phase == Phase::Waiting { say!("not-started") } else { say!("table-closed") }.into()
    }

    pub(super) fn declare(&mut self, entry: LogEntry, now: Time) -> Result<(), Error> {
        Ok(self.game_mut()?.declare(entry, now)?)
    }

    /// Ends an unfinished table with no result.
    pub(super) fn close(&mut self, closure: Closure, now: Time) -> Result<(), Error> {
        match self.sheet.phase {
            Phase::Waiting => self.sheet.phase = Phase::Closed,
            _ => self.declare(LogEntry::Abort, now)?,
        }
        self.sheet.affairs.closure = Some(closure);
        self.sheet.affairs.expires_at = None;
        Ok(())
    }

    /// Brings the sheet into line with what has happened in the match.
    pub fn follow_match(&mut self, now: Time) -> Result<(), Error> {
        let Some(game) = self.game.as_mut().filter(|_| self.sheet.phase == Phase::Playing) else {
            return Ok(());
        };
        let mut seats = game.seats().zip(&self.sheet.players);
        if !seats.any(|(seat, player)| player.person().is_some() && game.is_in(seat)) {
            play_out(game, now)?;
        }
        for (seat, player) in game.seats().zip(&mut self.sheet.players) {
            if game.has_forfeited(seat) {
                player.presence = Presence::Gone;
            }
        }
        if let Some(ending) = game.ending() {
            self.sheet.verdict = Some(verdict(game, ending, now));
            self.sheet.phase = Phase::Finished;
            let affairs = &mut self.sheet.affairs;
            (affairs.offer, affairs.rebuffs, affairs.held) = Default::default();
        }
        Ok(())
    }
}

fn verdict(game: &Match, ending: &Ending, now: Time) -> Verdict {
    let is_move = |line: &&LogLine| matches!(line.entry, LogEntry::Move { .. });
    let length = now.since(game.log().iter().find(is_move).map_or(now, |first| first.at));
    let hinted = game.log().iter().any(|line| matches!(line.entry, LogEntry::Hint { .. }));
    let terms = game.terms();
    let unaided =
        ending.outcome == Outcome::Together { cleared: true } && terms.seats == 1 && !hinted;
    Verdict {
        ending: ending.clone(),
        ended_at: now,
        millis: u64::try_from(length.as_millis()).unwrap_or(u64::MAX),
        timed: terms.timed.filter(|_| unaided).map(str::to_owned),
        hasty: matches!(ending.reason, Reason::Resignation | Reason::Agreement)
            && game.final_log().filter(is_move).count() < HASTY_MOVES * terms.seats,
        repeated: false,
        voided: false,
    }
}
