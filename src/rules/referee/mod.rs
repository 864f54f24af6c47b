//! The referee: the rules that are the same for every game.

mod attendance;
mod history;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::attendance::Attendance;
use self::history::History;
use super::chance::Source;
use super::clock::Clocks;
use super::{
    Absence, AnyView, Applied, By, Chance, Drawn, Ending, Log, LogEntry, LogLine, Outcome,
    Position, Reason, Refusal, Seat, Seats, Setup, Status, Terms, Time, Timeout, Turn, Viewer,
};
use crate::words::say;

/// A position with its log and clocks, and the rules that are the same for every game: turns,
/// resigning, running out of time, undoing.
///
/// After a refusal the match may be half changed, so callers work on a copy.
#[derive(Clone)]
pub struct Match {
    setup: Setup,
    position: Box<dyn Position>,
    log: Log,
    clocks: Clocks,
    ending: Option<Ending>,
    /// How many entries have drawn something.
    draws: u32,
    /// By seat, how many of its moves made progress.
    moves: [usize; Seat::MOST],
    /// By seat, how many of its entries made no progress.
    idle: [u32; Seat::MOST],
    /// Seats whose routine actions are played for them.
    routine: Seats,
    attendance: Attendance,
    /// Entries that hold a draft which the same seat has since replaced.
    replaced: Vec<usize>,
    /// The entry that holds each seat's latest draft.
    drafts: [Option<usize>; Seat::MOST],
    /// None until the first undo, since most matches have none.
    history: Option<History>,
}

impl Match {
    /// The most entries that one seat may add without making progress: flags, changes of layout,
    /// hints, undos and switches. Play itself is finite, so this bounds the log.
    pub const MOST_IDLE_ENTRIES: u32 = 1_000;

    pub fn start(setup: Setup, now: Time) -> Result<Self, Refusal> {
        let mut started = Self::open(setup, now, Source::Fresh, None)?;
        started.play_unattended(now)?;
        Ok(started)
    }

    /// Starts from a position's text. Such a match cannot be rebuilt from its log.
    pub fn from_text(setup: Setup, text: &str, now: Time) -> Result<Self, Refusal> {
        let position = setup.kind.set_up(&setup.terms.options, text)?;
        Self::around(setup, position, None, now)
    }

    /// The match as it was after its first entry. [`Match::replay`] takes the rest.
    pub fn resume(setup: Setup, first: &LogLine) -> Result<Self, Refusal> {
        Self::open(setup, first.at, Source::Logged, first.entry.drawn().cloned())
    }

    /// Like [`Match::resume`], for a log that [`Match::audit`] is to check.
    pub fn resume_audited(setup: Setup, first: &LogLine) -> Result<Self, Refusal> {
        Self::open(setup, first.at, Source::Audited, first.entry.drawn().cloned())
    }

    pub fn rebuild(setup: Setup, log: impl IntoIterator<Item = LogLine>) -> Result<Self, Refusal> {
        let mut lines = log.into_iter();
        let first = lines.next().ok_or(Refusal::Illegal(say!("log-start")))?;
        let mut rebuilt = Self::resume(setup, &first)?;
        lines.try_for_each(|line| rebuilt.replay(&line))?;
        Ok(rebuilt)
    }

    /// The history that would have been kept from the start.
    fn recall(&self) -> Result<History, Refusal> {
        if !self.terms().allow_undo() {
            return Err(Refusal::NotNow(say!("undo-nothing")));
        }
        let mut again = Self::resume(self.setup.clone(), &self.log.line(0))?;
        again.history = Some(History::default());
        self.log.lines_from(1).try_for_each(|line| again.replay(&line))?;
        Ok(again.history.unwrap_or_default())
    }

    fn open(
        setup: Setup,
        now: Time,
        source: Source,
        logged: Option<Drawn>,
    ) -> Result<Self, Refusal> {
        let mut chance = Chance::new(setup.secret, 0, setup.seed, source, logged);
        let position = setup.kind.start(&setup.terms.options, &mut chance)?;
        Self::around(setup, position, chance.finish()?, now)
    }

    fn around(
        setup: Setup,
        position: Box<dyn Position>,
        drawn: Option<Drawn>,
        now: Time,
    ) -> Result<Self, Refusal> {
        let unknown = || Refusal::Illegal(say!("rules-unknown", version = setup.rules_version));
        let version = setup.kind.info.version(setup.rules_version).ok_or_else(unknown)?;
        let mut this = Self {
            clocks: Clocks::new(setup.control, setup.limit),
            setup,
            position,
            log: Log::default(),
            ending: None,
            draws: 0,
            moves: [0; Seat::MOST],
            idle: [0; Seat::MOST],
            routine: Seats::default(),
            attendance: Attendance::new(version.absence),
            replaced: Vec::new(),
            drafts: [None; Seat::MOST],
            history: None,
        };
        this.write(
            now,
            LogEntry::Start { drawn: drawn.map(Box::new) },
            Seats::default(),
            Reason::Rules,
        );
        Ok(this)
    }

    /// Plays a seat's move, and whatever then plays itself.
    pub fn play(&mut self, seat: Seat, text: &str, now: Time) -> Result<(), Refusal> {
        let idle = self.idle;
        self.make_move(seat, text, By::Player, now, Source::Fresh, None)?;
        self.check_idle(idle)?;
        self.play_unattended(now)
    }

    /// Takes anything but a move, and plays whatever then plays itself.
    pub fn declare(&mut self, entry: LogEntry, now: Time) -> Result<(), Refusal> {
        let late = if let LogEntry::Timeout { seat } = entry { Some(seat) } else { None };
        if matches!(entry, LogEntry::Return { seat } if !self.is_away(seat)) {
            return Err(Refusal::NotNow(say!("not-away")));
        }
        let idle = self.idle;
        self.take_event(entry, now)?;
        self.check_idle(idle)?;
        // Nobody plays on for a seat that has used up its limit: a second time-out puts it out.
        if let Some(seat) = late.filter(|&seat| self.is_away(seat) && self.clocks.is_at_limit(seat))
        {
            self.take_event(LogEntry::Timeout { seat }, now)?;
        }
        if let Some(seat) = late.filter(|&seat| self.to_move().contains(seat))
            && let Timeout::Play(text) = self.position.on_timeout(seat)
        {
            self.make_move(seat, &text, By::Referee, now, Source::Fresh, None)?;
        }
        self.play_unattended(now)
    }

    /// Refuses if a seat has just gone past its limit, or further past it. A stored log is never
    /// held to the limit.
    fn check_idle(&self, before: [u32; Seat::MOST]) -> Result<(), Refusal> {
        let most = Self::MOST_IDLE_ENTRIES;
        if self.idle.iter().zip(before).any(|(&now, before)| now > before.max(most)) {
            return Err(Refusal::NotNow(say!("idle-too-many", most = most)));
        }
        Ok(())
    }

    fn count_idle(&mut self, seat: Seat) {
        self.idle[seat.index()] += 1;
    }

    /// Takes the next entry of a stored log.
    pub fn replay(&mut self, line: &LogLine) -> Result<(), Refusal> {
        self.follow(line, Source::Logged)
    }

    /// Like [`Match::replay`], and what the entry drew must agree with the secret.
    pub fn audit(&mut self, line: &LogLine) -> Result<(), Refusal> {
        self.follow(line, Source::Audited)
    }

    fn follow(&mut self, line: &LogLine, source: Source) -> Result<(), Refusal> {
        let length = self.log.len();
        match &line.entry {
            LogEntry::Move { seat, text, drawn, by } => {
                self.make_move(*seat, text, *by, line.at, source, drawn.as_deref().cloned())?;
            }
            event => self.take_event(event.clone(), line.at)?,
        }
        if self.log.len() == length {
            Err(Refusal::Illegal(say!("move-no-effect")))
        } else {
            Ok(())
        }
    }

    fn make_move(
        &mut self,
        seat: Seat,
        text: &str,
        by: By,
        now: Time,
        source: Source,
        logged: Option<Drawn>,
    ) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let entry = self.log.len();
        let seed = self.setup.seed.map(|seed| seed.wrapping_add((entry as u64) << 32));
        let mut chance = Chance::new(self.setup.secret, self.draws, seed, source, logged);
        let was_preparing = self.position.preparing();
        let (mut text, effect) = self.position.apply(seat, text, &mut chance)?;
        let drawn = chance.finish()?.map(Box::new);
        let mut progressed = Seats::default();
        match effect {
            Applied::Nothing => return Ok(()),
            Applied::Aside => {}
            Applied::Draft(result) => {
                text = result;
                self.replaced.extend(self.drafts[seat.index()].replace(entry));
            }
            Applied::Progress => {
                self.moves[seat.index()] += 1;
                let one_clock = self.terms().is_cooperative();
                progressed = if one_clock { self.terms().side_of(seat) } else { seat.into() };
            }
        }
        if let Some(history) = &mut self.history {
            history.push(entry, seat, self.clocks.banks());
        }
        self.write(now, LogEntry::Move { seat, text, drawn, by }, progressed, Reason::Rules);
        // Declaring a set-up ready is no progress either, but it cannot be repeated.
        let may_repeat =
            self.to_move().contains(seat) && self.position.preparing() == was_preparing;
        if progressed.is_empty() && may_repeat && by == By::Player {
            self.count_idle(seat);
        }
        Ok(())
    }

    /// Applies and logs anything but a move.
    fn take_event(&mut self, entry: LogEntry, now: Time) -> Result<(), Refusal> {
        self.check_live()?;
        let mut reason = Reason::Rules;
        match entry {
            LogEntry::Start { .. } | LogEntry::Move { .. } => {
                return Err(Refusal::Illegal(say!("log-start")));
            }
            LogEntry::Forfeit { seat } => {
                reason = Reason::Resignation;
                self.put_out(seat, reason)?;
            }
            LogEntry::Timeout { seat } => {
                reason = Reason::Timeout;
                self.time_out(seat)?;
            }
            LogEntry::Return { seat } => {
                self.attendance.come_back(seat);
                self.clocks.welcome_back(seat);
            }
            LogEntry::Undo { seat } => {
                let history = self.history.take().map_or_else(|| self.recall(), Ok)?;
                let history = self.history.insert(history);
                let (position, banks) = history.take_back(seat, &self.setup, &self.log)?;
                self.position = position;
                self.clocks.wind_back(banks);
                self.count_idle(seat);
            }
            LogEntry::Hint { seat } => self.count_idle(seat),
            LogEntry::Routine { seat, on } => {
                self.routine.set(seat, on);
                self.count_idle(seat);
            }
            LogEntry::Credit { millis } | LogEntry::Pause { millis } => {
                self.clocks.credit(Duration::from_millis(millis));
            }
            LogEntry::Agreement => {
                self.end(self.attendance.drawn(self.terms(), self.position()), Reason::Agreement);
            }
            LogEntry::Abort => self.end(Outcome::Aborted, Reason::Aborted),
        }
        self.write(now, entry, Seats::default(), reason);
        // Whoever finished first has won by play, however the other places were settled.
        let finished = |index| self.position.finished_place(Seat::at(index)).is_some();
        if let Some(Ending { outcome: Outcome::Places(places), reason }) = &mut self.ending
            && matches!(reason, Reason::Resignation | Reason::Timeout)
            && places.iter().position(|&place| place == 1).is_some_and(finished)
        {
            *reason = Reason::Rules;
        }
        Ok(())
    }

    fn time_out(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let last_call = self.is_away(seat) && self.attendance.rule == Absence::Ranked;
        match self.position.on_timeout(seat) {
            Timeout::Play(_) => {}
            Timeout::Skip => {
                self.position.skip_turn(seat);
                self.clocks.pass_over(seat);
            }
            Timeout::TakeOver(_) if self.under_way() && !last_call => self.attendance.go_away(seat),
            Timeout::TakeOver(_) | Timeout::Forfeit => self.put_out(seat, Reason::Timeout)?,
        }
        Ok(())
    }

    fn put_out(&mut self, seat: Seat, reason: Reason) -> Result<(), Refusal> {
        let already_out = Err(Refusal::NotNow(say!("already-out")));
        if !self.seats().any(|seated| seated == seat) || self.has_forfeited(seat) {
            return already_out;
        }
        if self.is_called_off_without(seat) {
            self.end(Outcome::Aborted, Reason::Aborted);
        } else if self.terms().is_duel() {
            self.end(Outcome::win(seat.other()), reason);
        } else if self.position.is_in(seat) {
            self.position.forfeit(seat);
        } else {
            return already_out;
        }
        self.attendance.leave(seat);
        Ok(())
    }

    /// Before it is under way, a match needs two whole sides, or if cooperative one player.
    fn is_called_off_without(&self, leaver: Seat) -> bool {
        let stays = |seat: Seat| seat != leaver && self.is_in(seat);
        let whole_sides = self.terms().sides().filter(|side| side.iter().all(stays)).count();
        !self.under_way()
            && match self.attendance.rule {
                _ if self.terms().is_cooperative() => !self.seats().any(stays),
                Absence::Legacy => true,
                Absence::Ranked => self.is_in(leaver) && whole_sides < 2,
            }
    }

    /// Logs an entry that has been applied, then brings the ending and the clocks up to date.
    fn write(&mut self, at: Time, entry: LogEntry, progressed: Seats, reason: Reason) {
        self.draws += u32::from(entry.drawn().is_some());
        self.log.push(LogLine { at, entry });
        if self.ending.is_none()
            && let Status::Over(by_play) = self.position.status()
        {
            let winner = |outcome: &Outcome| outcome.places()?.iter().position(|&place| place == 1);
            let outcome = self.attendance.demote(self.terms(), &by_play);
            let reason =
                if winner(&outcome) == winner(&by_play) { reason } else { Reason::Timeout };
            self.end(outcome, reason);
        }
        self.clocks.press(at, progressed, self.to_move(), self.position.preparing());
    }

    fn end(&mut self, outcome: Outcome, reason: Reason) {
        self.ending = Some(Ending { outcome, reason });
        self.position.reveal();
    }

    fn play_unattended(&mut self, now: Time) -> Result<(), Refusal> {
        while let Some((seat, text)) = self.unattended_move() {
            if self.would_finish_in_absence(seat, &text) {
                self.take_event(LogEntry::Timeout { seat }, now)?;
            } else {
                self.make_move(seat, &text, By::Referee, now, Source::Fresh, None)?;
            }
        }
        Ok(())
    }

    /// The board would then show a place that the result does not give.
    fn would_finish_in_absence(&self, seat: Seat, text: &str) -> bool {
        if !self.is_away(seat) || self.attendance.rule == Absence::Legacy {
            return false;
        }
        let mut after = self.position.copy();
        after.apply(seat, text, &mut Chance::seeded(0)).is_ok()
            && after.finished_place(seat).is_some()
    }

    fn unattended_move(&self) -> Option<(Seat, String)> {
        let for_seat = |seat: Seat| match self.is_away(seat).then(|| self.position.on_timeout(seat))
        {
            Some(Timeout::TakeOver(text)) => Some((seat, text)),
            _ if self.routine.contains(seat) => Some((seat, self.position.routine(seat)?)),
            _ => None,
        };
        let to_move = Some(self.to_move()).filter(|seats| !seats.is_empty())?;
        self.position.forced().or_else(|| to_move.iter().find_map(for_seat))
    }

    fn check_live(&self) -> Result<(), Refusal> {
        if self.ending.is_some() { Err(Refusal::NotNow(say!("match-over"))) } else { Ok(()) }
    }

    /// Refuses unless the seat may act now.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_live()?;
        match self.to_move() {
            to_move if to_move.contains(seat) => Ok(()),
            _ if !self.is_in(seat) => Err(Refusal::NotNow(say!("already-out"))),
            to_move => {
                let id = if self.position.preparing() { "already-ready" } else { "not-your-turn" };
                Err(Refusal::NotNow(say!(id, players = to_move.iter().collect::<Vec<_>>())))
            }
        }
    }
}

/// All else follows from the setup and the log.
impl PartialEq for Match {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup && self.log == other.log
    }
}

/// What can be asked of a match.
impl Match {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn terms(&self) -> &Terms {
        &self.setup.terms
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.terms().seats)
    }

    /// The referee's knowledge. What players are shown comes from [`Match::view`].
    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    pub fn view(&self, viewer: Viewer) -> Box<dyn AnyView> {
        self.position.view(viewer)
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The log without the drafts that were replaced.
    pub fn final_log(&self) -> impl Iterator<Item = LogLine> {
        let kept = (0..self.log.len()).filter(|index| !self.replaced.contains(index));
        kept.map(|index| self.log.line(index))
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn to_move(&self) -> Seats {
        match (&self.ending, self.position.status()) {
            (None, Status::Turn(seats)) => seats,
            _ => Seats::default(),
        }
    }

    /// Two sides have moved, or the only one, so leaving can no longer call the match off.
    pub fn under_way(&self) -> bool {
        let has_moved = |side: &Seats| side.iter().any(|seat| self.moves_made(seat) > 0);
        self.terms().sides().filter(has_moved).count() >= self.terms().sides().count().min(2)
    }

    /// Those that made progress, whether or not they were taken back.
    pub fn moves_made(&self, seat: Seat) -> usize {
        self.moves[seat.index()]
    }

    pub fn turn(&self, seat: Seat) -> Option<Turn> {
        self.clocks.turn(seat)
    }

    /// What the seat had when its clock last stopped.
    pub fn bank(&self, seat: Seat) -> Duration {
        self.clocks.bank(seat)
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.attendance.is_away(seat)
    }

    /// Whether the seat has more to play: it has not left, finished or been knocked out.
    /// Once the match is over, whether that was so at the end.
    pub fn is_in(&self, seat: Seat) -> bool {
        !self.has_forfeited(seat) && self.position.is_in(seat)
    }

    pub fn has_forfeited(&self, seat: Seat) -> bool {
        self.attendance.has_left(seat)
    }

    pub fn has_routine_on(&self, seat: Seat) -> bool {
        self.routine.contains(seat)
    }

    pub fn can_undo(&self, seat: Seat) -> bool {
        let is_own = |line: LogLine| matches!(line.entry, LogEntry::Move { seat: mover, .. } if mover == seat);
        match &self.history {
            Some(history) => history.has_move_by(seat),
            None => self.terms().allow_undo() && self.log.lines().any(is_own),
        }
    }
}
