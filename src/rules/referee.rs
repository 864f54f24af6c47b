use std::cmp::Reverse;
use std::time::Duration;

use rand::SeedableRng;

use super::chance::Source;
use super::clock::{Banks, Clocks};
use super::{
    AnyView, Applied, By, Chance, Drawn, Ending, Kind, LogEntry, LogLine, Options, Outcome,
    Position, Random, Reason, Refusal, Seat, Seats, Secret, Status, Terms, Time, TimeControl,
    Timeout, Turn, Viewer,
};
use crate::words::say;

/// What is fixed before the first move.
#[derive(Clone)]
pub struct Setup {
    pub kind: Kind,
    pub terms: Terms,
    pub control: TimeControl,
    pub secret: Secret,
    /// Fixes the chance that otherwise comes from the system.
    pub seed: Option<u64>,
}

impl Setup {
    /// A match away from any table, in which the seed fixes all chance.
    pub fn seeded(kind: Kind, options: &Options, seed: u64) -> Result<Self, Refusal> {
        Ok(Self {
            kind,
            terms: kind.terms(options)?,
            control: TimeControl::PerMove { seconds: 120 },
            secret: Secret::new(&mut Random::seed_from_u64(seed)),
            seed: Some(!seed),
        })
    }
}

/// A move that stands, with the banks as they were before it.
#[derive(Clone)]
struct Standing {
    entry: usize,
    seat: Seat,
    banks: Banks,
}

/// A position with its log and clocks, and the rules that are the same for every game: turns,
/// resigning, running out of time, undoing.
///
/// After a refusal the match may be half changed, so callers work on a copy.
#[derive(Clone)]
pub struct Match {
    setup: Setup,
    position: Box<dyn Position>,
    log: Vec<LogLine>,
    clocks: Clocks,
    ending: Option<Ending>,
    draws: u32,
    /// Seats that have made progress.
    moved: Seats,
    forfeited: Seats,
    routine: Seats,
    /// Seats whose turns are played for them, in the order in which they left.
    away: Vec<Seat>,
    /// Entries that hold a draft which the same seat has since replaced.
    replaced: Vec<usize>,
    drafts: [Option<usize>; Seat::MOST],
    /// Kept only where moves can be undone.
    standing: Vec<Standing>,
}

impl Match {
    pub fn start(setup: Setup, now: Time) -> Result<Self, Refusal> {
        let mut started = Self::open(setup, now, Source::Fresh, None)?;
        started.run_on(now)?;
        Ok(started)
    }

    /// Starts from a position's text. Such a match cannot be rebuilt from its log.
    pub fn from_text(setup: Setup, text: &str, now: Time) -> Result<Self, Refusal> {
        let position = setup.kind.set_up(&setup.terms.options, text)?;
        Ok(Self::around(setup, position, None, now))
    }

    /// The match as it was after its first entry. [`Match::replay`] takes the rest.
    pub fn resume(setup: Setup, first: &LogLine) -> Result<Self, Refusal> {
        Self::open(setup, first.at, Source::Logged, first.entry.drawn().cloned())
    }

    /// Like [`Match::resume`], for a log that [`Match::audit`] is to check.
    pub fn resume_audited(setup: Setup, first: &LogLine) -> Result<Self, Refusal> {
        Self::open(setup, first.at, Source::Audited, first.entry.drawn().cloned())
    }

    pub fn rebuild(setup: Setup, log: &[LogLine]) -> Result<Self, Refusal> {
        let (first, rest) = log.split_first().ok_or(Refusal::Illegal(say!("log-start")))?;
        let mut rebuilt = Self::resume(setup, first)?;
        rest.iter().try_for_each(|line| rebuilt.replay(line))?;
        Ok(rebuilt)
    }

    fn open(
        setup: Setup,
        now: Time,
        source: Source,
        logged: Option<Drawn>,
    ) -> Result<Self, Refusal> {
        let mut chance = Chance::new(setup.secret, 0, setup.seed, source, logged);
        let position = setup.kind.start(&setup.terms.options, &mut chance)?;
        Ok(Self::around(setup, position, chance.finish()?, now))
    }

    fn around(setup: Setup, position: Box<dyn Position>, drawn: Option<Drawn>, now: Time) -> Self {
        let mut this = Self {
            clocks: Clocks::new(setup.control),
            setup,
            position,
            log: Vec::new(),
            ending: None,
            draws: 0,
            moved: Seats::default(),
            forfeited: Seats::default(),
            routine: Seats::default(),
            away: Vec::new(),
            replaced: Vec::new(),
            drafts: [None; Seat::MOST],
            standing: Vec::new(),
        };
        this.write(
            now,
            LogEntry::Start { drawn: drawn.map(Box::new) },
            Seats::default(),
            Reason::Rules,
        );
        this
    }

    /// Plays a seat's move, and whatever then plays itself.
    pub fn play(&mut self, seat: Seat, text: &str, now: Time) -> Result<(), Refusal> {
        self.make_move(seat, text, By::Player, now, Source::Fresh, None)?;
        self.run_on(now)
    }

    /// Takes anything but a move, and plays whatever then plays itself.
    pub fn declare(&mut self, entry: LogEntry, now: Time) -> Result<(), Refusal> {
        let late = if let LogEntry::Timeout { seat } = entry { Some(seat) } else { None };
        self.happen(entry, now)?;
        if let Some(seat) = late.filter(|&seat| self.to_move().contains(seat))
            && let Timeout::Play(text) = self.position.on_timeout(seat)
        {
            self.make_move(seat, &text, By::Referee, now, Source::Fresh, None)?;
        }
        self.run_on(now)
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
            event => self.happen(event.clone(), line.at)?,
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
                self.moved.set(seat, true);
                progressed =
                    if self.terms().cooperative { self.seats().collect() } else { seat.into() };
            }
        }
        if self.terms().allow_undo() {
            self.standing.push(Standing { entry, seat, banks: self.clocks.banks() });
        }
        self.write(now, LogEntry::Move { seat, text, drawn, by }, progressed, Reason::Rules);
        Ok(())
    }

    fn happen(&mut self, entry: LogEntry, now: Time) -> Result<(), Refusal> {
        self.check_live()?;
        let mut reason = Reason::Rules;
        let puts_out = matches!(entry, LogEntry::Forfeit { .. } | LogEntry::Timeout { .. });
        let through: Vec<_> = self.seats().filter(|&seat| puts_out && !self.is_in(seat)).collect();
        match entry {
            LogEntry::Start { .. } | LogEntry::Move { .. } => {
                return Err(Refusal::Illegal(say!("log-start")));
            }
            LogEntry::Forfeit { seat } => {
                reason = Reason::Resignation;
                self.put_out(seat, reason)?;
            }
            LogEntry::Timeout { seat } => {
                self.check_turn(seat)?;
                reason = Reason::Timeout;
                match self.position.on_timeout(seat) {
                    Timeout::Play(_) => {}
                    Timeout::TakeOver(_) if self.under_way() => self.away.push(seat),
                    Timeout::TakeOver(_) | Timeout::Forfeit => self.put_out(seat, reason)?,
                }
            }
            LogEntry::Return { seat } => {
                self.away.retain(|&absent| absent != seat);
                self.clocks.welcome_back(seat);
            }
            LogEntry::Undo { seat } => self.take_back(seat)?,
            LogEntry::Hint { .. } => {}
            LogEntry::Routine { seat, on } => self.routine.set(seat, on),
            LogEntry::Credit { millis } => self.clocks.credit(Duration::from_millis(millis)),
            LogEntry::Agreement => {
                let out: Vec<_> = self.seats().map(|seat| self.forfeited.contains(seat)).collect();
                self.end(Outcome::ranked(&out), Reason::Agreement);
            }
            LogEntry::Abort => self.end(Outcome::Aborted, Reason::Aborted),
        }
        self.write(now, entry, Seats::default(), reason);
        // Whoever finished first has won by play, however the other places were settled.
        if let Some(Ending { outcome: Outcome::Places(places), reason }) = &mut self.ending
            && matches!(reason, Reason::Resignation | Reason::Timeout)
            && through.iter().any(|seat| places[seat.index()] == 1)
        {
            *reason = Reason::Rules;
        }
        Ok(())
    }

    fn put_out(&mut self, seat: Seat, reason: Reason) -> Result<(), Refusal> {
        let Terms { seats, cooperative, .. } = *self.terms();
        let already_out = Err(Refusal::NotNow(say!("already-out")));
        if seat.index() >= seats || self.forfeited.contains(seat) {
            return already_out;
        }
        let last_one = self.forfeited.len() + 1 == seats;
        if !self.under_way() && (!cooperative || last_one) {
            self.end(Outcome::Aborted, Reason::Aborted);
        } else if self.is_duel() {
            self.end(Outcome::win(seat.other()), reason);
        } else if !self.position.forfeit(seat) {
            return already_out;
        }
        self.forfeited.set(seat, true);
        self.away.retain(|&absent| absent != seat);
        Ok(())
    }

    fn take_back(&mut self, seat: Seat) -> Result<(), Refusal> {
        let last = self.standing.iter().rposition(|standing| standing.seat == seat);
        let last = last.ok_or_else(|| Refusal::NotNow(say!("undo-nothing")))?;
        self.clocks.wind_back(self.standing[last].banks);
        self.standing.truncate(last);
        let mut no_chance = Chance::seeded(0);
        self.position = self.setup.kind.start(&self.terms().options, &mut no_chance)?;
        for standing in &self.standing {
            if let LogEntry::Move { seat, text, .. } = &self.log[standing.entry].entry {
                self.position.apply(*seat, text, &mut no_chance)?;
            }
        }
        Ok(())
    }

    /// Logs an entry that has been applied, then brings the ending and the clocks up to date.
    fn write(&mut self, at: Time, entry: LogEntry, progressed: Seats, reason: Reason) {
        self.draws += u32::from(entry.drawn().is_some());
        self.log.push(LogLine { at, entry });
        if self.ending.is_none()
            && let Status::Over(outcome) = self.position.status()
        {
            let winner = |outcome: &Outcome| outcome.places()?.iter().position(|&place| place == 1);
            match self.demote_absentees(&outcome) {
                Some(demoted) if winner(&demoted) == winner(&outcome) => self.end(demoted, reason),
                Some(demoted) => self.end(demoted, Reason::Timeout),
                None => self.end(outcome, reason),
            }
        }
        self.clocks.press(at, progressed, self.to_move(), self.position.preparing());
    }

    /// The places with those who never came back below those who stayed, if that changes them.
    fn demote_absentees(&self, outcome: &Outcome) -> Option<Outcome> {
        let places = outcome.places().filter(|_| !self.away.is_empty())?;
        let key = |seat: Seat| {
            let left = self.away.iter().position(|&absent| absent == seat).map(Reverse);
            (self.forfeited.contains(seat), left, places[seat.index()])
        };
        let demoted = Outcome::ranked(&self.seats().map(key).collect::<Vec<_>>());
        (demoted != *outcome).then_some(demoted)
    }

    fn end(&mut self, outcome: Outcome, reason: Reason) {
        self.ending = Some(Ending { outcome, reason });
        self.position.reveal();
    }

    fn run_on(&mut self, now: Time) -> Result<(), Refusal> {
        while let Some((seat, text)) = self.unattended_move() {
            self.make_move(seat, &text, By::Referee, now, Source::Fresh, None)?;
        }
        Ok(())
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

    pub fn log(&self) -> &[LogLine] {
        &self.log
    }

    /// The log without the drafts that were replaced.
    pub fn final_log(&self) -> impl Iterator<Item = &LogLine> {
        let kept = |(index, _): &(usize, &LogLine)| !self.replaced.contains(index);
        self.log.iter().enumerate().filter(kept).map(|(_, line)| line)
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

    /// Both sides have moved, so the match can no longer be aborted by leaving it.
    pub fn under_way(&self) -> bool {
        self.moved.len() >= if self.terms().cooperative { 1 } else { 2 }
    }

    pub fn turn(&self, seat: Seat) -> Option<Turn> {
        self.clocks.turn(seat)
    }

    /// What the seat had when its clock last stopped.
    pub fn bank(&self, seat: Seat) -> Duration {
        self.clocks.bank(seat)
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.away.contains(&seat)
    }

    /// Whether the seat has more to play: it has not left, finished or been knocked out.
    pub fn is_in(&self, seat: Seat) -> bool {
        !self.forfeited.contains(seat) && (self.is_duel() || self.position.clone().forfeit(seat))
    }

    /// It ends as soon as either seat is out.
    fn is_duel(&self) -> bool {
        self.terms().seats == 2 && !self.terms().cooperative
    }

    pub fn has_forfeited(&self, seat: Seat) -> bool {
        self.forfeited.contains(seat)
    }

    pub fn has_routine_on(&self, seat: Seat) -> bool {
        self.routine.contains(seat)
    }

    pub fn can_undo(&self, seat: Seat) -> bool {
        self.standing.iter().any(|standing| standing.seat == seat)
    }
}
