//! A table before its start: sitting down, invitations and the Ready check.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::{
    Action, Closure, Credit, Occupant, Outage, Person, Player, Players, Presence, Rejection,
    SeatChoice, require,
};
use crate::ids::PersonId;
use crate::rules::{Kind, Level, MODE, Options, PLAYERS, Seat, Setup, Terms, Time, TimeControl};
use crate::words::say;

/// A table that fills within this time needs no Ready check.
const STILL_THERE: Duration = Duration::from_mins(2);
const LONGEST_WAIT: Duration = Duration::from_mins(30);
const READY_WAIT: Duration = Duration::from_mins(3);
/// Both waits, at a table with a slow clock.
const SLOW_WAIT: Duration = Duration::from_hours(24);
/// The usual clock when no other person plays.
const ALONE: TimeControl = TimeControl::PerMove { seconds: 86_400 };

/// What a host asks for, besides the game and its options.
#[derive(Clone, Debug)]
pub struct Opening {
    pub host: Person,
    pub opponent: Option<Person>,
    pub partner: Option<Person>,
    pub computer: Option<Level>,
    pub seat_choice: SeatChoice,
    /// The host named no clock, so it follows who ends up playing.
    pub usual_clock: bool,
}

impl Opening {
    pub fn names_people(&self) -> bool {
        self.opponent.is_some() || self.partner.is_some()
    }

    /// Naming an opponent in a game that is usually played alone makes it a game for two.
    pub fn terms(&self, kind: Kind, options: &Options) -> Result<Terms, Rejection> {
        let terms = kind.terms(options)?;
        if terms.seats == 1 && self.opponent.is_some() && options.get(PLAYERS).is_none() {
            return Ok(kind.terms(&options.clone().with(PLAYERS, 2))?);
        }
        Ok(terms)
    }
}

#[derive(Clone, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "any of them may hold with any other")]
pub struct Lobby {
    /// The match that is to be played.
    pub setup: Setup,
    pub seat_choice: SeatChoice,
    /// See [`Opening::usual_clock`].
    pub usual_clock: bool,
    pub opened_at: Time,
    /// When the table closes, or its Ready check ends.
    pub expires_at: Time,
    /// A Ready check has been called, so the match starts when all have answered.
    pub ready_check: bool,
    /// The seats that the table had before an early start was asked for, and has again should
    /// that fail.
    pub full_seats: Option<usize>,
    /// Somebody has been invited by name, so `/play` seats no stranger here.
    pub by_invitation: bool,
    /// Those who are told that the table has opened, until it fills.
    pub audience: Vec<PersonId>,
    /// An event gave the seats, so whoever is not ready in time forfeits.
    pub is_paired: bool,
    pub credit: Credit,
}

/// What a change in the lobby leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub(super) enum Next {
    Wait,
    /// The players are in their seats.
    Start,
    Close(Closure),
}

impl Lobby {
    fn new(setup: Setup, now: Time) -> Self {
        Self {
            setup,
            seat_choice: SeatChoice::First,
            usual_clock: false,
            opened_at: now,
            expires_at: now + LONGEST_WAIT,
            ready_check: false,
            full_seats: None,
            by_invitation: false,
            audience: Vec::new(),
            is_paired: false,
            credit: Credit::from(now),
        }
    }

    /// The Ready check of an event's game. Its wait is set once its board has been delivered.
    pub(super) fn paired(setup: Setup, players: &mut Players, now: Time) -> Self {
        for player in players.iter_mut().filter(|player| player.person().is_some()) {
            player.presence = Presence::Unready;
        }
        Self { ready_check: true, is_paired: true, ..Self::new(setup, now) }
    }

    pub(super) fn open(
        setup: Setup,
        opening: Opening,
        players: &mut Players,
        now: Time,
    ) -> Result<(Self, Next), Rejection> {
        let Opening { host, opponent, partner, computer, seat_choice, usual_clock } = opening;
        let mut lobby = Self { seat_choice, usual_clock, ..Self::new(setup, now) };
        players.push(Player::seated(Occupant::Person(host)));
        if let Some(partner) = partner {
            lobby.keep_seat_for(players, partner)?;
            players.change_side(Seat::SECOND, 0, &lobby.setup.terms)?;
        }
        if let Some(opponent) = opponent {
            lobby.keep_seat_for(players, opponent)?;
            let fits = computer.is_none() || lobby.free_seats(players) > 0;
            require(fits, say!("opponent-or-computer"))?;
        }
        if let Some(level) = computer {
            lobby.seat_computers(players, level)?;
        }
        lobby.wait_on(now);
        let next = lobby.start_if_full(players, None, now);
        Ok((lobby, next))
    }

    pub fn free_seats(&self, players: &Players) -> usize {
        self.setup.terms.seats.saturating_sub(players.len())
    }

    pub fn can_start_short_handed(&self, players: &Players) -> bool {
        let seated = players.iter().filter(|player| player.presence != Presence::Invited);
        (self.setup.terms.fewest..self.setup.terms.seats).contains(&seated.count())
    }

    pub(super) fn join(
        &mut self,
        players: &mut Players,
        person: Person,
        side: Option<usize>,
        now: Time,
    ) -> Result<Next, Rejection> {
        let (id, terms) = (person.id, &self.setup.terms);
        let seated = Player::seated(Occupant::Person(person));
        match players.seat_of(id) {
            Some(seat) if players[seat].presence != Presence::Seated => {
                players[seat] = Player { side: players[seat].side, ..seated };
            }
            Some(seat) if side.is_some_and(|side| side != players[seat].side) => {}
            Some(_) if self.ready_check => return Err(say!("ready-enough").into()),
            Some(_) => return Err(say!("already-seated").into()),
            None if self.free_seats(players) == 0 => return Err(say!("table-full").into()),
            None => _ = players.admit(seated, terms),
        }
        if let Some(side) = side {
            players.change_side(players.seat_for(id)?, side, terms)?;
        }
        Ok(self.start_if_full(players, Some(id), now))
    }

    /// Whether `/play` may seat this person here.
    pub(super) fn is_open_to(&self, players: &Players, person: PersonId) -> bool {
        // A table from before that was noted may have an invitee all the same.
        let is_private =
            self.by_invitation || players.iter().any(|player| player.presence == Presence::Invited);
        !is_private && self.free_seats(players) > 0 && players.seat_of(person).is_none()
    }

    /// Whether somebody who asks for this side can have it.
    pub(super) fn has_side(&self, players: &Players, wanted: SeatChoice) -> bool {
        let mut taken = players.iter().map(|player| player.asked_for).chain([self.seat_choice]);

        wanted == SeatChoice::Random
            || !self.setup.terms.has_partners() && !taken.any(|choice| choice == wanted)
    }

    pub(super) fn join_as(
        &mut self,
        players: &mut Players,
        (person, asked_for): (Person, SeatChoice),
        now: Time,
    ) -> Result<Next, Rejection> {
        let id = person.id;
        if !self.is_open_to(players, id) || !self.has_side(players, asked_for) {
            return Err(Rejection::Stale);
        }
        let player = Player { asked_for, ..Player::seated(Occupant::Person(person)) };
        players.admit(player, &self.setup.terms);
        Ok(self.start_if_full(players, Some(id), now))
    }

    pub(super) fn act(
        &mut self,
        players: &mut Players,
        seat: Seat,
        action: Action,
        now: Time,
    ) -> Result<Next, Rejection> {
        let host_only = require(seat == Seat::FIRST, say!("host-only", host = Seat::FIRST));
        match action {
            Action::StandUp | Action::Leave => return self.stand_up(players, seat, now),
            Action::Invite(invitees) => {
                host_only?;
                for invitee in invitees {
                    self.keep_seat_for(players, invitee)?.call.ping(now);
                }
            }
            Action::Fill(level) => host_only.and_then(|()| self.seat_computers(players, level))?,
            Action::StartShortHanded => host_only.and_then(|()| self.shrink(players, now))?,
            Action::Accept(_) | Action::Decline => return Err(Rejection::Stale),
            _ => return Err(say!("not-started").into()),
        }
        Ok(self.start_if_full(players, players[seat].person_id(), now))
    }

    /// When the wait is over, those who missed the Ready check lose their seats, and any other
    /// table closes.
    pub(super) fn catch_up(
        &mut self,
        players: &mut Players,
        outages: &[Outage],
        now: Time,
    ) -> Result<Next, Rejection> {
        for outage in outages {
            self.expires_at = self.expires_at + outage.ended.since(self.credit.take(*outage));
        }
        if now < self.expires_at {
            return Ok(Next::Wait);
        }
        if self.is_paired {
            for player in players.iter_mut().filter(|player| player.presence == Presence::Unready) {
                player.presence = Presence::Gone;
            }
            return Ok(Next::Close(Closure::Forfeited));
        }
        let is_unready = |_, player: &Player| player.presence == Presence::Unready;
        let goes_on = self.ready_check && self.unseat(players, now, is_unready)?;
        Ok(if goes_on { Next::Wait } else { Next::Close(Closure::Expired) })
    }

    /// Gives up a seat, or declines an invitation.
    fn stand_up(
        &mut self,
        players: &mut Players,
        seat: Seat,
        now: Time,
    ) -> Result<Next, Rejection> {
        if self.is_paired {
            players[seat].presence = Presence::Gone;
            return Ok(Next::Close(Closure::Forfeited));
        }
        if players[seat].presence == Presence::Invited && self.setup.terms.seats == 2 {
            return Ok(Next::Close(Closure::Declined));
        }
        let goes_on = self.unseat(players, now, |other, _| other == seat)?;
        Ok(if goes_on { Next::Wait } else { Next::Close(Closure::Abandoned) })
    }

    fn keep_seat_for<'a>(
        &mut self,
        players: &'a mut Players,
        invitee: Person,
    ) -> Result<&'a mut Player, Rejection> {
        let name = invitee.name.as_str();
        require(players.seat_of(invitee.id).is_none(), say!("invitee-seated", name = name))?;
        require(invitee.preferences.invitations, say!("invitee-refuses", name = name))?;
        require(self.free_seats(players) > 0, say!("no-seat-to-give"))?;
        self.by_invitation = true;
        let player =
            Player { presence: Presence::Invited, ..Player::seated(Occupant::Person(invitee)) };
        Ok(players.admit(player, &self.setup.terms))
    }

    fn seat_computers(&self, players: &mut Players, level: Level) -> Result<(), Rejection> {
        let Setup { kind, terms, .. } = &self.setup;
        let is_opposed = |mode: &&str| {
            let terms = kind.terms(&Options::default().with(MODE, *mode));
            terms.is_ok_and(|terms| !terms.is_cooperative())
        };
        let modes: Vec<_> = kind.info.words(MODE).iter().copied().filter(is_opposed).collect();
        require(!terms.is_cooperative(), say!("no-opponents", modes = modes))?;
        require(self.free_seats(players) > 0, say!("no-seat-to-give"))?;
        for _ in 0..self.free_seats(players) {
            players.admit(Player::seated(Occupant::Computer(level)), terms);
        }
        Ok(())
    }

    /// Takes away the seats that nobody has sat down in.
    fn shrink(&mut self, players: &mut Players, now: Time) -> Result<(), Rejection> {
        let too_few = say!("too-few", fewest = self.setup.terms.fewest);
        require(self.can_start_short_handed(players), too_few)?;
        self.unseat(players, now, |_, player| player.presence == Presence::Invited)?;
        self.full_seats = Some(self.setup.terms.seats);
        self.resize(players.len())
    }

    fn resize(&mut self, seats: usize) -> Result<(), Rejection> {
        let count = u32::try_from(seats).expect("a table has few seats");
        let options = self.setup.terms.options.clone().with(PLAYERS, count);
        self.setup.terms = self.setup.kind.terms(&options)?;
        Ok(())
    }

    /// Says whether anyone is left, of whom the first becomes the host. If not, nothing changes.
    fn unseat(
        &mut self,
        players: &mut Players,
        now: Time,
        leaves: impl Fn(Seat, &Player) -> bool,
    ) -> Result<bool, Rejection> {
        let staying = players.seats().filter(|(seat, player)| !leaves(*seat, player));
        let mut staying: Vec<_> = staying.map(|(_, player)| player.clone()).collect();
        let sits =
            |player: &Player| player.person().is_some() && player.presence != Presence::Invited;
        let Some(host) = staying.iter().position(sits) else { return Ok(false) };
        staying[..=host].rotate_right(1);
        if leaves(Seat::FIRST, &players[Seat::FIRST]) {
            self.seat_choice = SeatChoice::Random;
        }
        for player in staying.iter_mut().filter(|player| player.presence == Presence::Unready) {
            player.presence = Presence::Seated;
            player.call.end();
        }
        (*players, self.ready_check) = (Players(staying), false);
        self.wait_on(now);
        self.full_seats.take().map_or(Ok(()), |seats| self.resize(seats)).map(|()| true)
    }

    pub(super) fn wait_on(&mut self, now: Time) {
        let wait = if self.ready_check { READY_WAIT } else { LONGEST_WAIT };
        self.expires_at = now + if self.setup.control.is_slow() { SLOW_WAIT } else { wait };
    }

    /// Seats a full table, or calls its Ready check. `present` has just acted, and so needs none.
    fn start_if_full(
        &mut self,
        players: &mut Players,
        present: Option<PersonId>,
        now: Time,
    ) -> Next {
        if self.free_seats(players) == 0 {
            self.audience.clear();
        }
        let all_seated = players.iter().all(|player| player.presence == Presence::Seated);
        if self.free_seats(players) > 0 || !all_seated {
            return Next::Wait;
        }
        if !self.ready_check && now.since(self.opened_at) > STILL_THERE {
            let may_be_gone = |player: &&mut Player| {
                player.person_id().is_some_and(|person| Some(person) != present)
            };
            for player in players.iter_mut().filter(may_be_gone) {
                player.presence = Presence::Unready;
                player.call.ping(now);
                self.ready_check = true;
            }
            if self.ready_check {
                self.wait_on(now);
                return Next::Wait;
            }
        }
        match self.seat_choice {
            choice if self.setup.terms.has_partners() => {
                players.take_sides(&self.setup.terms, choice);
            }
            SeatChoice::Second if players.len() > 1 => players.swap(0, 1),
            SeatChoice::First | SeatChoice::Second => {}
            SeatChoice::Random => players.shuffle(&mut rand::rng()),
        }
        for (index, choice) in [SeatChoice::First, SeatChoice::Second].into_iter().enumerate() {
            if let Some(asker) = players.iter().position(|player| player.asked_for == choice) {
                players.swap(index, asker);
            }
        }
        if self.usual_clock && players.people().count() == 1 {
            self.setup.control = ALONE;
        }
        Next::Start
    }
}
