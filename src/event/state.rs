//! An event, and how it changes.

use std::time::Duration;

use rand::SeedableRng;

use super::act::{Act, Effect, News};
use super::formats::knockout::{Bracket, Need};
use super::formats::{Format, arena, round_robin, swiss};
use super::plan::Plan;
use super::points::Points;
use super::result::GameResult;
use super::roster::{Attendance, Entrant, Roster, Seed, Who};
use super::scoresheet::{Bye, Pairing, Round, Scoresheet};
use super::sides;
use super::site::Site;
use super::stage::{CHECK_IN, Finish, Stage};
use super::standings::Standing;
use crate::ids::{EventId, PersonId, TableId};
use crate::rules::{Random, Refusal, Seats, Time};
use crate::words::{Phrase, say};

/// The deadline of what is due already.
const AT_ONCE: Time = Time(0);
/// A repeating event stops when this many in a row were called off.
const MOST_CALLED_OFF: u8 = 3;

/// A tournament or a league.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub id: EventId,
    pub site: Site,
    /// None once their data is deleted.
    pub host: Option<PersonId>,
    pub plan: Plan,
    pub stage: Stage,
    pub roster: Roster,
    pub sheet: Scoresheet,
    /// Fixes all that is drawn by lot.
    pub lot: u64,
    /// Outages up to here have been given back.
    pub credited_until: Time,
    /// When the first event of its series started, or is to. Repeats are counted from then.
    pub first_start: Option<Time>,
    /// How many of its series were called off just before it.
    pub called_off: u8,
    /// Rises with every change.
    pub revision: i64,
}

impl Event {
    pub const FEWEST_PLAYERS: usize = 3;

    pub fn new(
        id: EventId,
        site: Site,
        host: Option<PersonId>,
        plan: Plan,
        lot: u64,
        now: Time,
    ) -> Self {
        let imminent = plan.starts.filter(|starts| !plan.is_league() && *starts <= now + CHECK_IN);
        Self {
            id,
            site,
            host,
            stage: imminent.map_or(Stage::Entry, |until| Stage::CheckIn { until }),
            roster: Roster::of_computers(plan.computers, now),
            sheet: Scoresheet::default(),
            lot,
            credited_until: now,
            first_start: plan.starts,
            called_off: 0,
            revision: 1,
            plan,
        }
    }

    /// The event that follows this one, which is over.
    pub fn sequel(&self, id: EventId, lot: u64, now: Time) -> Option<Self> {
        let plan = Plan { starts: Some(self.next_start()?), ..self.plan.clone() };
        Some(Self {
            first_start: self.first_start,
            called_off: self.called_off_in_a_row(),
            ..Self::new(id, self.site, self.host, plan, lot, now)
        })
    }

    /// When the series goes on, if this event is over and it does.
    pub fn next_start(&self) -> Option<Time> {
        let Stage::Over { at, finish } = self.stage else { return None };
        if finish == Finish::Cancelled || self.called_off_in_a_row() >= MOST_CALLED_OFF {
            return None;
        }
        let after = self.plan.starts.map_or(at, |starts| starts.max(at));
        self.plan.repeat.next(self.first_start?, &self.plan.zone, after)
    }

    fn called_off_in_a_row(&self) -> u8 {
        if self.stage.finish() == Some(Finish::CalledOff) { self.called_off + 1 } else { 0 }
    }

    /// Best first. Empty until a round has been paired.
    pub fn standings(&self) -> Vec<Standing> {
        if self.sheet.round == 0 {
            return Vec::new();
        }
        self.plan.format.standings(&self.sheet, self.roster.len())
    }

    /// Those who take the title. Nobody does with no points, or without winning the final.
    pub fn winners(&self) -> Vec<Seed> {
        let least = match self.plan.format {
            _ if !self.stage.finish().is_some_and(Finish::has_result) => return Vec::new(),
            Format::Knockout => Points::whole(self.sheet.rounds),
            _ => Points::HALF,
        };
        let first = self.standings().into_iter().take_while(|standing| standing.rank == 1);
        first.filter(|first| first.merit.points >= least).map(|first| first.player).collect()
    }

    /// Whether someone new may enter.
    pub fn takes_entries(&self) -> bool {
        match (self.stage, self.plan.format) {
            (Stage::Entry | Stage::CheckIn { .. }, _) => true,
            (Stage::Arena { until, next_pairing }, _) => next_pairing < until,
            (Stage::Round | Stage::Break { .. }, Format::Swiss) => {
                2 * self.sheet.round <= self.sheet.rounds
            }
            _ => false,
        }
    }

    /// When the event next needs an [`Act::Tick`].
    pub fn wake_at(&self) -> Option<Time> {
        if self.chores().is_empty() { self.due() } else { Some(AT_ONCE) }
    }

    /// What is due by `now` happens first, unless the act is a [`Act::Note`].
    pub fn apply(&self, act: Act, now: Time) -> Result<(Self, Vec<Effect>), Refusal> {
        let mut event = self.clone();
        if !matches!(act, Act::Note(_)) {
            event.catch_up(now);
        }
        match act {
            Act::Note(news) => {
                event.note(news, now);
                return Ok((event.revised(self), Vec::new()));
            }
            Act::Tick => Ok(()),
            _ if event.stage.finish().is_some() => Err(say!("tournament-over")),
            Act::Join { id, name, rating } => event.join(id, name, rating, now),
            Act::Leave(person) => event.withdraw(person, Attendance::Withdrawn),
            Act::Remove(person) => event.withdraw(person, Attendance::Removed),
            Act::Start => event.start_early(now),
            Act::Cancel => {
                event.end(Finish::Cancelled, now);
                Ok(())
            }
        }
        .map_err(Refusal::NotNow)?;
        event.catch_up(now);
        let mut effects = event.chores();
        if self.stage.finish().is_none() && event.next_start().is_some() {
            effects.push(Effect::Repeat);
        }
        Ok((event.revised(self), effects))
    }

    fn revised(mut self, before: &Self) -> Self {
        self.revision += i64::from(self != *before);
        self
    }

    /// What the running games need.
    fn chores(&self) -> Vec<Effect> {
        let chore = |(place, pairing): (usize, &Pairing)| match pairing.table {
            _ if !pairing.is_running() => None,
            None => Some(Effect::Open(place)),
            Some(table) if self.stage.finish().is_some() => Some(Effect::Stop(table)),
            Some(table) => {
                let mut players = pairing.players.iter().map(|&player| &self.roster[player]);
                let gone = players.find(|entrant| entrant.has_withdrawn())?.who.person();
                Some(gone.map_or(Effect::Stop(table), |person| Effect::Resign { table, person }))
            }
        };
        self.sheet.pairings.iter().enumerate().filter_map(chore).collect()
    }

    fn end(&mut self, finish: Finish, at: Time) {
        self.sheet.pairings.retain(|pairing| pairing.table.is_some() || !pairing.is_running());
        self.stage = Stage::Over { at, finish };
    }
}

/// Coming and going.
impl Event {
    fn join(&mut self, id: PersonId, name: String, rating: f64, now: Time) -> Result<(), Phrase> {
        let attendance =
            if self.stage == Stage::Entry { Attendance::Entered } else { Attendance::Active };
        let entrant =
            Entrant { who: Who::Person { id, name }, rating, attendance, free_since: now };
        let most = self.plan.format.most_players();
        match self.roster.find(id).map(|player| (player, self.roster[player].attendance)) {
            Some((_, Attendance::Removed)) => return Err(say!("tournament-removed")),
            Some((player, _)) if self.is_knocked_out(player) => return Err(say!("tournament-out")),
            Some((_, had)) if had == attendance => return Err(say!("tournament-already-in")),
            Some((player, _)) => self.roster[player] = entrant,
            None if !self.takes_entries() => return Err(say!("tournament-entry-closed")),
            None if self.roster.len() >= most => return Err(say!("tournament-full", most = most)),
            None => self.roster.0.push(entrant),
        }
        Ok(())
    }

    fn withdraw(&mut self, person: PersonId, attendance: Attendance) -> Result<(), Phrase> {
        let player = self.roster.find(person).ok_or(say!("tournament-not-entered"))?;
        if self.stage.is_before_start() {
            self.roster.0.remove(player.0);
        } else if self.roster[player].attendance != Attendance::Removed {
            self.roster[player].attendance = attendance;
        }
        Ok(())
    }

    fn is_knocked_out(&self, player: Seed) -> bool {
        self.bracket().is_some_and(|bracket| bracket.is_out(player))
    }

    fn start_early(&mut self, now: Time) -> Result<(), Phrase> {
        if !self.stage.is_before_start() {
            return Err(say!("tournament-started"));
        }
        if self.roster.len() < Self::FEWEST_PLAYERS {
            return Err(say!("tournament-too-few", fewest = Self::FEWEST_PLAYERS));
        }
        self.roster.check_everyone_in();
        self.first_start.get_or_insert(now);
        self.start(now);
        Ok(())
    }

    /// Computers do not hold an event among themselves unless the host starts it.
    fn start_on_time(&mut self, now: Time) {
        let present = self.roster.active();
        let has_people = present.iter().any(|&player| self.roster[player].who.person().is_some());
        if present.len() >= Self::FEWEST_PLAYERS && has_people {
            self.start(now);
        } else {
            self.end(Finish::CalledOff, now);
        }
    }

    fn start(&mut self, now: Time) {
        self.roster.seed(&mut Random::seed_from_u64(!self.lot));
        self.sheet.rounds = self.plan.format.rounds(self.roster.len(), self.plan.rounds);
        self.pair_round(now);
    }
}

/// The passing of time, and pairing.
impl Event {
    fn due(&self) -> Option<Time> {
        let is_idle = self.sheet.running().next().is_none();
        match self.stage {
            Stage::Entry if self.plan.is_league() => self.plan.starts,
            Stage::Entry => self.plan.starts.map(|starts| starts - CHECK_IN),
            Stage::CheckIn { until } | Stage::Break { until } => Some(until),
            Stage::Round => (is_idle || !self.needs().is_empty()).then_some(AT_ONCE),
            Stage::Arena { until, next_pairing } if next_pairing < until => Some(next_pairing),
            Stage::Arena { until, .. } => is_idle.then_some(until),
            Stage::Over { .. } => None,
        }
    }

    fn catch_up(&mut self, now: Time) {
        while let Some(due) = self.due().filter(|due| *due <= now) {
            match self.stage {
                Stage::Entry if self.plan.is_league() => {
                    self.roster.check_everyone_in();
                    self.start_on_time(now);
                }
                Stage::Entry => {
                    self.stage = Stage::CheckIn { until: due.max(self.credited_until) + CHECK_IN };
                }
                Stage::CheckIn { .. } => self.start_on_time(now),
                Stage::Round => self.carry_round_on(now),
                Stage::Break { .. } => self.pair_round(now),
                Stage::Arena { until, .. } if due < until => self.pair_arena(until, now),
                Stage::Arena { .. } | Stage::Over { .. } => self.end(Finish::Complete, now),
            }
        }
    }

    fn pair_round(&mut self, now: Time) {
        self.stage = Stage::Round;
        match self.plan.format {
            Format::Swiss => {
                let active = self.roster.active();
                match swiss::pair(&self.sheet, &active, &mut self.draw_lot()) {
                    _ if active.len() < 2 => self.end(Finish::Deserted, now),
                    Some(round) => self.add_round(round, now),
                    None => self.end(Finish::NoPairing, now),
                }
            }
            Format::RoundRobin => {
                let last = if self.plan.at_once { self.sheet.rounds } else { self.sheet.round + 1 };
                for round in self.sheet.round + 1..=last {
                    self.add_round(round_robin::pair(self.roster.len(), round), now);
                }
            }
            // The bracket then says what the round needs.
            Format::Knockout => self.sheet.round += 1,
            Format::Arena => {
                self.sheet.round = 1;
                for entrant in &mut self.roster.0 {
                    entrant.free_since = now;
                }
                self.pair_arena(now + arena::LENGTH, now);
            }
        }
    }

    fn pair_arena(&mut self, until: Time, now: Time) {
        if now < until {
            for players in arena::pair(&self.sheet, &self.roster, now, &mut self.draw_lot()) {
                self.add_game(players, self.plan.limit(), now);
            }
        }
        self.stage = Stage::Arena { until, next_pairing: now + arena::PAIRS_EVERY };
    }

    /// Adds the games that a knockout needs or, with all games over, ends the round.
    fn carry_round_on(&mut self, now: Time) {
        let needs = self.needs();
        if needs.is_empty() {
            return self.end_round(now);
        }
        for need in needs {
            match need {
                Need::Bye(player) => self.sheet.byes.push(Bye { round: self.sheet.round, player }),
                Need::Game(players) => {
                    let players = sides::seat(players, &self.sheet, &mut self.draw_lot());
                    self.add_game(players, self.plan.limit(), now);
                }
                Need::Replay(players) => self.add_game(players, self.plan.limit() / 2, now),
            }
        }
    }

    fn end_round(&mut self, now: Time) {
        // Those who missed a game get one break in which to return, and not one for every round.
        let had_tables = self.sheet.in_round(self.sheet.round).any(|game| game.table.is_some());
        if self.sheet.round >= self.sheet.rounds {
            self.end(Finish::Complete, now);
        } else if had_tables || self.roster.active().len() >= 2 {
            self.stage = Stage::Break { until: now + self.plan.interval };
        } else {
            self.pair_round(now);
        }
    }

    fn add_round(&mut self, round: Round, now: Time) {
        self.sheet.round += 1;
        self.sheet.byes.extend(round.bye.map(|player| Bye { round: self.sheet.round, player }));
        for players in round.games {
            self.add_game(players, self.plan.limit(), now);
        }
    }

    /// A player who is paused forfeits at once.
    fn add_game(&mut self, players: [Seed; 2], limit: Duration, now: Time) {
        let (round, paired_at) = (self.sheet.round, now);
        let mut game = Pairing { round, players, paired_at, limit, table: None, result: None };
        let paused = game.seats().filter(|(_, player)| !self.roster[*player].is_active());
        let paused: Seats = paused.map(|(seat, _)| seat).collect();
        game.result = (!paused.is_empty()).then_some((GameResult::Forfeited(paused), now));
        self.sheet.pairings.push(game);
    }

    pub(super) fn bracket(&self) -> Option<Bracket<'_>> {
        let has_one = self.plan.format == Format::Knockout && self.sheet.round > 0;
        has_one.then(|| Bracket::of(&self.sheet, self.roster.len()))
    }

    fn needs(&self) -> Vec<Need> {
        self.bracket().map(|bracket| bracket.needs()).unwrap_or_default()
    }

    fn draw_lot(&self) -> Random {
        Random::seed_from_u64(self.lot.wrapping_add(self.sheet.pairings.len() as u64))
    }
}

/// Taking note.
impl Event {
    fn note(&mut self, news: News, now: Time) {
        match news {
            News::Opened { pairing, table } => self.sheet.pairings[pairing].table = Some(table),
            News::Result { table, result } => self.note_result(table, result, now),
            News::Outage { began, ended } => {
                if ended > self.credited_until {
                    self.stage.credit(began.max(self.credited_until), ended);
                    self.credited_until = ended;
                }
            }
        }
    }

    fn note_result(&mut self, table: TableId, result: GameResult, now: Time) {
        let pairings = &mut self.sheet.pairings;
        let Some(place) = pairings.iter().position(|game| game.table == Some(table)) else {
            return;
        };
        match (pairings[place].result, result) {
            (None, _) if self.stage.finish().is_some() => drop(pairings.remove(place)),
            (_, GameResult::Void) if self.plan.format == Format::Knockout => self.replay(place),
            (None, _) => self.end_game(place, result, now),
            (Some((was, at)), GameResult::Void) if was.is_played() => {
                pairings[place].result = Some((result, at));
            }
            (Some(_), _) => {}
        }
    }

    fn end_game(&mut self, place: usize, result: GameResult, now: Time) {
        let result = match result {
            GameResult::QuickDraw if self.plan.format != Format::Arena => GameResult::Drawn,
            other => other,
        };
        self.sheet.pairings[place].result = Some((result, now));
        for (seat, player) in self.sheet.pairings[place].seats() {
            let entrant = &mut self.roster[player];
            entrant.free_since = now;
            if matches!(result, GameResult::Forfeited(absent) if absent.contains(seat))
                && entrant.is_active()
            {
                entrant.attendance = Attendance::Absent;
            }
        }
    }

    /// Strikes a voided game from a knockout, unless its winner has already been paired again.
    fn replay(&mut self, place: usize) {
        if self.stage.finish().is_none() && self.sheet.pairings[place].round == self.sheet.round {
            self.sheet.pairings.remove(place);
            self.stage = Stage::Round;
        }
    }
}
