//! A waiting table: sitting down, invitations, the Ready check and the start.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::{Error, Table, require};
use crate::ids::PersonId;
use crate::rules::{Level, MODE, Match, Options, PLAYERS, Seat, Time, TimeControl};
use crate::store::{Call, Closure, Occupant, Person, Phase, Player, Presence, Side};
use crate::words::say;

/// A table that fills within this time needs no Ready check.
const STILL_THERE: Duration = Duration::from_mins(2);
const LONGEST_WAIT: Duration = Duration::from_mins(30);
const READY_WAIT: Duration = Duration::from_mins(3);
/// Both waits, at a table with a slow clock.
const SLOW_WAIT: Duration = Duration::from_hours(24);
/// The usual clock when no other person plays.
const ALONE: TimeControl = TimeControl::PerMove { seconds: 86_400 };

impl Table {
    /// Takes a free seat, accepts an invitation, or answers the Ready check.
    pub(super) fn join(&mut self, person: Person, now: Time) -> Result<(), Error> {
        let id = person.id;
        let seat = self.seat_of(id);
        let awaited = seat.filter(|_| self.sheet.phase == Phase::Waiting && self.waits_for(id));
        if let Some(seat) = awaited {
            self.sheet.players[seat.index()] =
                Player::new(Occupant::Person(person), Presence::Seated);
        } else {
            require(seat.is_none() || !self.checks_readiness(), say!("ready-enough"))?;
            require(seat.is_none() || !self.sheet.phase.is_live(), say!("already-seated"))?;
            self.check_waiting()?;
            require(self.free_seats() > 0, say!("table-full"))?;
            self.sheet.players.push(Player::new(Occupant::Person(person), Presence::Seated));
        }
        self.start_if_full(Some(id), now)
    }

    /// Gives up a seat, or declines an invitation, before the start.
    pub(super) fn stand_up(&mut self, seat: Seat, now: Time) -> Result<(), Error> {
        if self.player(seat).presence == Presence::Invited && self.terms.seats == 2 {
            return self.close(Closure::Declined, now);
        }
        self.unseat(Closure::Abandoned, now, |other, _| other == seat)
    }

    /// The table's wait is over: those who missed the Ready check lose their seats, and any
    /// other table closes.
    pub(super) fn stop_waiting(&mut self, now: Time) -> Result<(), Error> {
        if !self.checks_readiness() {
            return self.close(Closure::Expired, now);
        }
        self.unseat(Closure::Expired, now, |_, player| player.presence == Presence::Unready)
    }

    pub(super) fn invite(&mut self, host: Seat, people: Vec<Person>) -> Result<(), Error> {
        self.check_host(host)?;
        for person in people {
            let seat = self.keep_seat_for(person)?;
            self.summon(seat);
        }
        Ok(())
    }

    pub(super) fn fill(&mut self, host: Seat, level: Level, now: Time) -> Result<(), Error> {
        self.check_host(host)?;
        self.seat_computers(level)?;
        self.start_if_full(self.player(host).person_id(), now)
    }

    pub fn can_start_short_handed(&self) -> bool {
        let seated = self.seats().filter(|(_, player)| player.presence != Presence::Invited);
        (self.terms.fewest..self.terms.seats).contains(&seated.count())
    }

    pub(super) fn start_short_handed(&mut self, host: Seat, now: Time) -> Result<(), Error> {
        self.check_host(host)?;
        require(self.can_start_short_handed(), say!("too-few", fewest = self.terms.fewest))?;
        self.unseat(Closure::Abandoned, now, |_, player| player.presence == Presence::Invited)?;
        self.sheet.affairs.full_seats = Some(self.terms.seats);
        self.resize(self.sheet.players.len())?;
        self.start_if_full(self.player(host).person_id(), now)
    }

    fn resize(&mut self, seats: usize) -> Result<(), Error> {
        let count = u32::try_from(seats).expect("a table has few seats");
        self.terms = self.kind.terms(&self.sheet.options.clone().with(PLAYERS, count))?;
        self.sheet.options = self.terms.options.clone();
        Ok(())
    }

    pub fn checks_readiness(&self) -> bool {
        self.sheet.players.iter().any(|player| player.presence == Presence::Unready)
    }

    pub(super) fn keep_seat_for(&mut self, person: Person) -> Result<Seat, Error> {
        let name = person.name.as_str();
        require(self.seat_of(person.id).is_none(), say!("invitee-seated", name = name))?;
        require(person.preferences.invitations, say!("invitee-refuses", name = name))?;
        require(self.free_seats() > 0, say!("no-seat-to-give"))?;
        self.sheet.players.push(Player::new(Occupant::Person(person), Presence::Invited));
        Ok(Seat::at(self.sheet.players.len() - 1))
    }

    pub(super) fn seat_computers(&mut self, level: Level) -> Result<(), Error> {
        let opposed = |mode: &&str| {
            let terms = self.kind.terms(&Options::default().with(MODE, *mode));
            terms.is_ok_and(|terms| !terms.is_cooperative())
        };
        let modes: Vec<_> = self.kind.info.words(MODE).iter().copied().filter(opposed).collect();
        require(!self.terms.is_cooperative(), say!("no-opponents", modes = modes))?;
        require(self.free_seats() > 0, say!("no-seat-to-give"))?;
        let computer = Player::new(Occupant::Computer(level), Presence::Seated);
        self.sheet.players.resize(self.terms.seats, computer);
        self.sheet.rated = false;
        Ok(())
    }

    pub(super) fn wait_on(&mut self, now: Time) {
        let wait = if self.checks_readiness() { READY_WAIT } else { LONGEST_WAIT };
        let wait = if self.sheet.control.is_slow() { SLOW_WAIT } else { wait };
        self.sheet.affairs.expires_at = Some(now + wait);
    }

    /// Starts a full table, or its Ready check. `present` has just acted, and so needs no check.
    pub(super) fn start_if_full(
        &mut self,
        present: Option<PersonId>,
        now: Time,
    ) -> Result<(), Error> {
        let players = &self.sheet.players;
        if self.free_seats() > 0 || players.iter().any(|player| player.presence != Presence::Seated)
        {
            return Ok(());
        }
        if !self.sheet.affairs.ready_check && now.since(self.sheet.opened_at) > STILL_THERE {
            let earlier = self.people().filter(|(_, person)| Some(person.id) != present);
            for seat in earlier.map(|(seat, _)| seat).collect::<Vec<_>>() {
                self.sheet.players[seat.index()].presence = Presence::Unready;
                self.summon(seat);
            }
            if self.checks_readiness() {
                self.sheet.affairs.ready_check = true;
                self.wait_on(now);
                return Ok(());
            }
        }
        match self.sheet.affairs.side {
            Side::Second if self.terms.seats > 1 => self.sheet.players.swap(0, 1),
            Side::First | Side::Second => {}
            Side::Random => self.sheet.players.shuffle(&mut rand::rng()),
        }
        self.start(now)
    }

    /// Starts with the players in the order in which they stand.
    pub(super) fn start(&mut self, now: Time) -> Result<(), Error> {
        if self.sheet.affairs.usual_clock && self.people().count() == 1 {
            self.sheet.control = ALONE;
        }
        self.game = Some(Match::start(self.setup(), now)?);
        self.sheet.phase = Phase::Playing;
        let affairs = &mut self.sheet.affairs;
        (affairs.expires_at, affairs.calls, affairs.ready_check, affairs.full_seats) =
            Default::default();
        Ok(())
    }

    /// The first person left becomes the host. With nobody left the table closes.
    fn unseat(
        &mut self,
        closure: Closure,
        now: Time,
        leaves: impl Fn(Seat, &Player) -> bool,
    ) -> Result<(), Error> {
        let calls = self.sheet.affairs.calls;
        let staying = self.seats().filter(|(seat, player)| !leaves(*seat, player));
        let mut staying: Vec<_> =
            staying.map(|(seat, player)| (player.clone(), calls[seat.index()])).collect();
        let sits =
            |player: &Player| player.person().is_some() && player.presence != Presence::Invited;
        let Some(host) = staying.iter().position(|(player, _)| sits(player)) else {
            return self.close(closure, now);
        };
        staying[..=host].rotate_right(1);
        if leaves(Seat::FIRST, self.player(Seat::FIRST)) {
            self.sheet.affairs.side = Side::Random;
        }
        self.sheet.players.clear();
        self.sheet.affairs.calls = [Call::default(); Seat::MOST];
        for (index, (mut player, call)) in staying.into_iter().enumerate() {
            if player.presence == Presence::Unready {
                player.presence = Presence::Seated;
            }
            self.sheet.players.push(player);
            self.sheet.affairs.calls[index] = call;
        }
        self.sheet.affairs.ready_check = false;
        self.wait_on(now);
        self.sheet.affairs.full_seats.take().map_or(Ok(()), |seats| self.resize(seats))
    }

    fn check_waiting(&self) -> Result<(), Error> {
        match self.sheet.phase {
            Phase::Waiting => Ok(()),
            Phase::Playing => Err(say!("already-started").into()),
            _ => Err(say!("table-closed").into()),
        }
    }

    fn check_host(&self, seat: Seat) -> Result<(), Error> {
        self.check_waiting()?;
        require(seat == Seat::FIRST, say!("host-only", host = Seat::FIRST))
    }
}
