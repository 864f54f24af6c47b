use std::time::Duration;

use super::{
    Act, Action, Actor, Effect, Lobby, Occupant, Opening, Origin, Outage, Person, Place, Player,
    Players, Playing, Presence, Proposal, Rejection, Series, Stage, Summary, Thread, require,
};
use super::{Closure, SeatChoice};
use crate::ids::{ChannelId, PersonId, TableId};
use crate::rules::{Kind, Level, Log, Match, Seat, Secret, Setup, Terms, Time};
use crate::words::{Language, say};

/// In a guest channel, the longest turn that its player can be expected to have watched begin.
const WATCHED_TURN: Duration = Duration::from_mins(10);

/// A table as it stands at one revision.
#[derive(Clone, PartialEq)]
pub struct Table {
    pub id: TableId,
    pub origin: Origin,
    pub place: Place,
    pub thread: Thread,
    /// The language of its public messages.
    pub language: Language,
    /// The bot may not attach files in its channel.
    pub text_only: bool,
    pub rated: bool,
    pub opened_at: Time,
    pub players: Players,
    pub stage: Stage,
    /// Rises with every change, and guards the next write.
    pub revision: i64,
    /// When [`Act::CatchUp`] is next due.
    pub wake_at: Option<Time>,
}

/// What is decided about a new table before anyone is seated.
#[derive(Clone)]
pub struct Arrangement {
    pub id: TableId,
    pub place: Place,
    pub thread: Thread,
    pub language: Language,
    pub text_only: bool,
    /// Holds only for a match between opposed people.
    pub rated: bool,
    pub setup: Setup,
}

/// How a table changes.
impl Table {
    /// A table at which a host waits for others, unless it is full already.
    pub fn open(
        arranged: &Arrangement,
        opening: Opening,
        now: Time,
    ) -> Result<(Self, Vec<Effect>), Rejection> {
        let mut players = Players::default();
        let (lobby, next) = Lobby::open(arranged.setup.clone(), opening, &mut players, now)?;
        let mut stage = Stage::Waiting(lobby);
        stage.leave_lobby(&mut players, next, now)?;
        Self::new(Origin::Opened, arranged, players, stage, now).conclude(None, now)
    }

    /// A table with these occupants by seat. Its match starts at once, but for the Ready check
    /// that people answer in a live event.
    pub fn paired(
        origin: Origin,
        arranged: &Arrangement,
        occupants: Vec<Occupant>,
        now: Time,
    ) -> Result<(Self, Vec<Effect>), Rejection> {
        let mut players = Players(occupants.into_iter().map(Player::seated).collect());
        let (setup, in_event) = (arranged.setup.clone(), origin.event().is_some());
        let stage = if in_event && !setup.control.is_slow() && players.people().count() > 0 {
            Stage::Waiting(Lobby::paired(setup, &mut players, now))
        } else {
            Stage::Playing(Playing::start(setup, &mut players, now)?)
        };
        let (mut table, effects) =
            Self::new(origin, arranged, players, stage, now).conclude(None, now)?;
        // An event calls its players itself.
        table.players.iter_mut().filter(|_| in_event).for_each(|player| player.call.end());
        Ok((table, effects))
    }

    fn new(
        origin: Origin,
        arranged: &Arrangement,
        players: Players,
        stage: Stage,
        now: Time,
    ) -> Self {
        let Arrangement { id, place, thread, language, text_only, rated, .. } = *arranged;
        let (opened_at, revision, wake_at) = (now, 0, None);
        Self {
            id,
            origin,
            place,
            thread,
            language,
            text_only,
            rated,
            opened_at,
            players,
            stage,
            revision,
            wake_at,
        }
    }

    /// The table after `act`. An act that changes nothing leaves the revision, and has no effects.
    pub fn apply(&self, act: Act, now: Time) -> Result<(Self, Vec<Effect>), Rejection> {
        let mut next = self.clone();
        next.take(act, now)?;
        if next == *self { Ok((next, Vec::new())) } else { next.conclude(Some(self), now) }
    }

    fn take(&mut self, act: Act, now: Time) -> Result<(), Rejection> {
        if let Act::Resume(shown_at) = act {
            self.note_shown(shown_at);
        }
        let Self { players, stage, .. } = self;
        match (act, stage) {
            (Act::Join(person), stage) => stage.join(players, person, None, now)?,
            (Act::JoinSide(person, side), stage) => stage.join(players, person, Some(side), now)?,
            (Act::JoinAs(person, choice), Stage::Waiting(lobby)) => {
                let next = lobby.join_as(players, (person, choice), now)?;
                self.stage.leave_lobby(players, next, now)?;
            }
            (Act::By(actor, action), _) => self.act(&actor, action, now)?,
            (Act::Remove(person), stage) => {
                stage.act(players, self.rated, players.seat_for(person)?, Action::Leave, now)?;
            }
            (Act::ComputerMove(seat, text, guard), Stage::Playing(playing)) => {
                playing.computer_move(players, (seat, &text, guard), now)?;
            }
            (Act::Hinted(seat, guard), Stage::Playing(playing)) => {
                playing.note_hint(players, (seat, guard), now)?;
            }
            (Act::JoinAs(..) | Act::ComputerMove(..) | Act::Hinted(..), _) => {
                return Err(Rejection::Stale);
            }
            (Act::CatchUp(outages), _) => self.catch_up(&outages, now)?,
            (Act::Resume(shown_at), Stage::Playing(playing)) => {
                playing.resume(players, shown_at)?;
            }
            (Act::Resume(_), _) => {}
            (Act::Close(closure), stage) => stage.close(players, closure, now)?,
            (Act::Void, Stage::Finished(finished)) => finished.void(players)?,
            (Act::Void, _) => return Err(say!("void-unfinished").into()),
            (Act::SetThread(thread), _) => self.thread = thread,
            (Act::SetLanguage(language), _) => self.language = language,
            (Act::SetPreferences(person, preferences), _) => {
                self.person_mut(person)?.preferences = preferences;
            }
            (Act::Redraw, _) => self.revision += 1,
        }
        Ok(())
    }

    fn note_shown(&mut self, shown_at: Time) {
        if let Origin::Event { is_shown: is_shown @ false, .. } = &mut self.origin {
            *is_shown = true;
            if let Stage::Waiting(lobby) = &mut self.stage {
                lobby.wait_on(shown_at);
            }
        }
    }

    fn catch_up(&mut self, outages: &[Outage], now: Time) -> Result<(), Rejection> {
        let unreminded = self.place.is_guest().then(|| self.stage.clone());
        self.stage.catch_up(&mut self.players, outages, now)?;
        // Nobody loses on time for a turn of which they could not be told.
        if let Some(Stage::Playing(before)) = unreminded
            && before.overran(self.log(), WATCHED_TURN)
        {
            self.stage = Stage::Playing(before);
            self.stage.close(&mut self.players, Closure::Untold, now)?;
        }
        self.wake_at = self.stage.next_due(&self.players, now);
        Ok(())
    }

    fn act(&mut self, actor: &Actor, action: Action, now: Time) -> Result<(), Rejection> {
        let seat = self.players.seat_for(actor.id)?;
        if let Action::Propose(proposal) = action {
            self.check_timetable(proposal)?;
        }
        if let Action::RematchAt(_) = action {
            self.check_timetable(Proposal::Rematch)?;
        }
        let is_secret = matches!(action, Action::Step(_) | Action::Note(..))
            || self.stage.in_play().is_some_and(|game| game.position().input_is_secret());
        let server = self.place.server();
        let person = self.person_mut(actor.id)?;
        person.language = actor.language;
        // A new name changes everyone's cards, so it waits for an act that they are told of.
        if !is_secret && let Some(name) = &actor.name {
            (person.name, person.known_in) = (name.clone(), server);
        }
        self.players[seat].call.answer(actor.in_dm);
        self.text_only = actor.may_attach.map_or(self.text_only, |may| !may);
        self.stage.act(&mut self.players, self.rated, seat, action, now)
    }

    fn person_mut(&mut self, id: PersonId) -> Result<&mut Person, Rejection> {
        let seat = self.players.seat_for(id)?;
        Ok(self.players[seat].person_mut().expect("a person sits there"))
    }

    /// Makes a changed table the next revision, with all that follows from the change.
    fn conclude(
        mut self,
        before: Option<&Self>,
        now: Time,
    ) -> Result<(Self, Vec<Effect>), Rejection> {
        self.revision += 1;
        self.reset_series_if_agreed();
        self.rated &= !self.players.has_computers() && !self.terms().is_cooperative();
        self.rated &= self.place.server().is_some();
        self.stage.follow(&mut self.players, before.and_then(|old| old.stage.in_play()), now)?;
        let to_move = self.stage.in_play().map(Match::to_move).unwrap_or_default();
        let holiday_until = to_move.iter().filter_map(|seat| self.holiday_until(seat, now)).max();
        if let Stage::Playing(playing) = &mut self.stage {
            playing.stand_still(&mut self.players, holiday_until, now)?;
        }
        self.wake_at = self.stage.next_due(&self.players, now);
        let mut effects = self.effects_since(before);
        effects.extend(before.into_iter().flat_map(|before| self.missed_since(before, now)));
        Ok((self, effects))
    }

    fn reset_series_if_agreed(&mut self) {
        let everyone = self.players.people().map(|(seat, _)| seat).collect();
        let is_agreed = match &mut self.stage {
            Stage::Playing(playing) => playing.offers.take_reset(everyone),
            Stage::Finished(finished) => {
                let is_agreed = finished.offers.take_reset(everyone);
                finished.series_reset |= is_agreed;
                is_agreed
            }
            Stage::Waiting(_) | Stage::Closed(..) => false,
        };
        if is_agreed && let Origin::Rematch { series } = &mut self.origin {
            *series = Series::default();
        }
    }

    fn effects_since(&self, before: Option<&Self>) -> Vec<Effect> {
        let mut effects = Vec::new();
        let host_of = |table: &Self| table.players[Seat::FIRST].person_id();
        for (seat, invitee) in self.players.people() {
            let is_invited = |player: &Player| player.presence == Presence::Invited;
            let was_invited = before.and_then(|old| old.players.find(invitee.id)).map(is_invited);
            match (was_invited, is_invited(&self.players[seat])) {
                (None, true) => effects.extend(
                    host_of(self).map(|host| Effect::Invite { host, invitee: invitee.clone() }),
                ),
                (None, false) => effects.push(Effect::Admit(invitee.id)),
                (Some(true), false) => {
                    effects.push(Effect::Admit(invitee.id));
                    let host = before.and_then(host_of);
                    effects.extend(host.map(|host| Effect::Accept { host, invitee: invitee.id }));
                }
                (Some(_), _) => {}
            }
        }
        match (before.and_then(|old| old.stage.verdict()), self.stage.verdict()) {
            (None, Some(_)) => effects.push(Effect::Score),
            (Some(old), Some(new)) if old.voided != new.voided => effects.push(Effect::Unscore),
            _ => {}
        }
        if self.stage.finished().is_some_and(|finished| finished.is_rematch_agreed(&self.players)) {
            effects.push(Effect::Rematch);
        }
        let news = |table: &Self| {
            let is_voided = table.stage.verdict().map(|verdict| verdict.voided);
            (table.origin.is_unshown(), table.thread, table.stage.is_live(), is_voided)
        };
        let has_news = before.is_some_and(|before| news(before) != news(self));
        effects.extend(self.origin.event().filter(|_| has_news).map(Effect::Report));
        effects.extend(self.computers_to_move().map(|(seat, level)| Effect::Think(seat, level)));
        // A table that is put on hold is shown with the outage's backlog, in its turn.
        effects.extend((!self.stage.is_held()).then_some(Effect::Show));
        effects
    }

    /// Those whom the end of a Ready check has just cost their seats.
    fn missed_since(&self, before: &Self, now: Time) -> impl Iterator<Item = Effect> {
        let was_due = before.stage.lobby().is_some_and(|lobby| lobby.expires_at <= now);
        let is_over = self.stage.lobby().is_none_or(|lobby| !lobby.ready_check);
        let is_missed = was_due && is_over && self.origin == Origin::Opened;
        let unready = before
            .players
            .iter()
            .filter(move |player| is_missed && player.presence == Presence::Unready);
        unready.filter_map(Player::person_id).map(Effect::Missed)
    }

    /// Carries out [`Effect::Rematch`]: links this table to a new one, at which everyone has moved
    /// up a seat unless the match was called off. `language` is the room's, if it has one.
    pub fn start_rematch(
        &mut self,
        id: TableId,
        language: Option<Language>,
        now: Time,
    ) -> Result<(Self, Vec<Effect>), Rejection> {
        let (mut series, seats) = (self.series(), self.players.len());
        let Stage::Finished(finished) = &mut self.stage else { return Err(Rejection::Stale) };
        (finished.rematch, finished.offers.standing, self.wake_at) = (Some(id), None, None);
        let again = |player: &Player| match (player.computer(), finished.rematch_level) {
            (Some(_), Some(level)) => Occupant::Computer(level),
            _ => player.occupant.clone(),
        };
        let mut occupants: Vec<_> = self.players.iter().map(again).collect();
        if !finished.verdict.is_called_off() {
            occupants.rotate_left(1);
            series.0[..seats].rotate_left(1);
        }
        if finished.rematch_level.is_some() {
            series = Series::default();
        }
        let old = finished.game.setup();
        let arranged = Arrangement {
            id,
            place: self.place,
            thread: if self.thread == Thread::Forbidden { self.thread } else { Thread::Wanted },
            language: language.unwrap_or(self.language),
            text_only: self.text_only,
            rated: self.rated,
            setup: Setup {
                secret: Secret::new(&mut rand::rng()),
                rules_version: old.kind.info.latest_rules(),
                ..old.clone()
            },
        };
        Self::paired(Origin::Rematch { series }, &arranged, occupants, now)
    }
}

/// What can be asked of a table.
impl Table {
    pub fn setup(&self) -> &Setup {
        self.stage.setup()
    }

    pub fn kind(&self) -> Kind {
        self.setup().kind
    }

    pub fn terms(&self) -> &Terms {
        &self.setup().terms
    }

    pub fn log(&self) -> &Log {
        self.stage.game().map_or(const { &Log::EMPTY }, Match::log)
    }

    pub fn summary(&self) -> Summary {
        Summary {
            id: self.id,
            place: self.place,
            game: self.kind().info.name.to_owned(),
            mode: self.terms().mode.unwrap_or_default().to_owned(),
            options: self.terms().options.clone(),
            rated: self.rated,
            players: self.players.clone(),
            verdict: self.stage.verdict().cloned(),
        }
    }

    /// The channel of the public board: the table's thread, if it has one, until the end.
    pub fn home(&self) -> ChannelId {
        self.thread.open().filter(|_| self.stage.is_live()).unwrap_or(self.place.channel())
    }

    pub fn free_seats(&self) -> usize {
        self.stage.lobby().map_or(0, |lobby| lobby.free_seats(&self.players))
    }

    /// Whether the table waits for anyone, and this person could sit down.
    pub fn is_open_to(&self, person: PersonId) -> bool {
        self.stage.lobby().is_some_and(|lobby| lobby.is_open_to(&self.players, person))
    }

    /// Whether this waiting table would give somebody the match, and the side, that they ask for.
    pub fn is_like(&self, wanted: &Arrangement, side: SeatChoice) -> bool {
        let (own, asked) = (self.setup(), &wanted.setup);
        let can_be_rated = self.place.server().is_some() && !own.terms.is_cooperative();
        (own.kind, &own.terms, own.control) == (asked.kind, &asked.terms, asked.control)
            && self.rated == (wanted.rated && can_be_rated)
            && self.stage.lobby().is_some_and(|lobby| lobby.has_side(&self.players, side))
    }

    /// When the holiday ends that stops this seat's clock here, if it had not ended by `now`.
    pub fn holiday_until(&self, seat: Seat, now: Time) -> Option<Time> {
        let applies = self.setup().control.is_slow() && !self.has_timetable();
        self.players[seat].person().filter(|_| applies)?.preferences.holiday.ends_after(now)
    }

    /// Whether others wait for the match to end, as in an event, so that its clocks never stop.
    fn has_timetable(&self) -> bool {
        self.origin.event().is_some()
    }

    fn check_timetable(&self, proposal: Proposal) -> Result<(), Rejection> {
        let reason = if proposal == Proposal::Pause { "pause-event" } else { "paired-no-extras" };
        require(proposal == Proposal::Draw || !self.has_timetable(), say!(reason))
    }

    pub fn is_setting_up(&self) -> bool {
        self.stage.in_play().is_some_and(|game| game.position().preparing())
    }

    /// Whether the seats need boards of their own just now.
    pub fn has_private_views(&self) -> bool {
        self.terms().private_views
            && !self.stage.game().is_some_and(|game| game.position().is_laid_open())
    }

    /// Whether nothing can happen until this person does something.
    pub fn waits_for(&self, person: PersonId) -> bool {
        self.players.seat_of(person).is_some_and(|seat| match &self.stage {
            Stage::Waiting(_) => self.players[seat].presence != Presence::Seated,
            Stage::Playing(playing) => playing.game.to_move().contains(seat),
            Stage::Finished(_) | Stage::Closed(..) => false,
        })
    }

    pub fn computers_to_move(&self) -> impl Iterator<Item = (Seat, Level)> {
        let playing = if let Stage::Playing(playing) = &self.stage { Some(playing) } else { None };
        playing.into_iter().flat_map(|playing| playing.computers_to_move(&self.players))
    }

    /// Whether [`Act::CatchUp`] has something to do. `outages` are those not yet given back.
    pub fn is_due(&self, outages: &[Outage], now: Time) -> bool {
        self.wake_at.is_some_and(|wake| wake <= now) || !outages.is_empty()
    }

    /// The score of this run of rematches, with this match in it once it is over.
    pub fn series(&self) -> Series {
        match self.stage.finished().filter(|finished| !finished.series_reset) {
            Some(finished) => self.origin.series().with(&finished.verdict, self.terms()),
            None => self.origin.series(),
        }
    }

    /// Refuses an offer that the seat cannot make as things stand.
    pub fn check_proposal(&self, seat: Seat, proposal: Proposal) -> Result<(), Rejection> {
        self.check_timetable(proposal)?;
        match &self.stage {
            Stage::Playing(playing) => {
                playing.check_proposal(&self.players, self.rated, seat, proposal)
            }
            Stage::Finished(finished) => finished.check_proposal(&self.players, proposal),
            Stage::Waiting(_) | Stage::Closed(..) => self.stage.started().map(drop),
        }
    }

    pub fn gives_hints(&self) -> bool {
        !self.rated && !self.has_timetable()
    }

    /// The seat of someone who may have a hint now.
    pub fn check_hint(&self, person: PersonId) -> Result<Seat, Rejection> {
        let seat = self.players.seat_for(person)?;
        require(!self.has_timetable(), say!("paired-no-extras"))?;
        require(!self.rated, say!("hint-rated"))?;
        require(self.stage.pause().is_none(), say!("paused"))?;
        self.stage.started()?.check_turn(seat)?;
        Ok(seat)
    }
}
