//! Everything that a person can do at a table.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Error, Hall, Table, require};
use crate::ids::{PersonId, RequestId, TableId};
use crate::rules::{AnyView, Level, LogEntry, Seat, Time, Viewer};
use crate::store::{Occupant, Person, Phase, Proposal};
use crate::words::{Language, say};

/// Who is asking, and from where.
#[derive(Clone, Debug)]
pub struct Actor {
    pub id: PersonId,
    pub name: String,
    pub language: Language,
    pub request: RequestId,
    pub in_dm: bool,
    /// Whether the bot may attach files in the table's channel, if the request shows it.
    pub may_attach: Option<bool>,
}

#[derive(Clone, Debug)]
pub enum Act {
    /// Also accepts an invitation, and answers the Ready check.
    Join(Person),
    /// Before the start only, so that a late tap on Leave resigns nothing.
    StandUp,
    /// Stands up or resigns.
    Leave,
    Invite(Vec<Person>),
    Fill(Level),
    StartShortHanded,
    Move(String, Option<Guard>),
    /// A tap that is part of a move. It only shows that the player is there.
    Step(String, Guard),
    Note(String, Guard),
    Routine(bool),
    /// Comes back after running out of time.
    Return,
    /// Makes an offer, or agrees to the one that stands.
    Propose(Proposal),
    /// Agrees to an offer only if it still stands.
    Accept(Proposal),
    Decline,
    /// A rematch against computers of this level.
    RematchAt(Level),
    ResetSeries,
}

/// Tells one position of a match from the others, as one viewer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(u32);

/// The position that a control was drawn for.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    pub stamp: Stamp,
    /// It was on the public board, not on the seat's own.
    pub public: bool,
}

impl Hall {
    pub async fn act(
        self: &Arc<Self>,
        id: TableId,
        actor: Actor,
        act: Act,
    ) -> Result<Arc<Table>, Error> {
        let sequel = match act {
            Act::Propose(Proposal::Rematch)
            | Act::Accept(Proposal::Rematch)
            | Act::RematchAt(_) => Some(self.unused_id().await?),
            _ => None,
        };
        self.change(id, Some(actor.request), move |table, now| table.act(&actor, act, sequel, now))
            .await
    }
}

impl Table {
    /// `view` is one of this table's.
    pub fn stamp(&self, view: &dyn AnyView) -> Stamp {
        // Six digits, to leave room in a custom id. An undo brings a view back, but not its stamp.
        const MODULUS: u32 = 999_983;
        let undos = self.log().iter().filter(|line| matches!(line.entry, LogEntry::Undo { .. }));
        Stamp(undos.fold(view.shown().stamp() % MODULUS, |stamp, _| (stamp + 20_011) % MODULUS))
    }

    pub(super) fn check_guard(&self, seat: Seat, guard: Guard) -> Result<(), Error> {
        let game = self.started()?;
        let view = game.view(if guard.public { Viewer::Public } else { Viewer::Seat(seat) });
        let current = game.ending().is_none() && self.stamp(&*view) == guard.stamp;
        if current { Ok(()) } else { Err(Error::Stale) }
    }

    fn act(
        &mut self,
        actor: &Actor,
        act: Act,
        sequel: Option<TableId>,
        now: Time,
    ) -> Result<(), Error> {
        let seat = match act {
            Act::Join(person) => return self.join(person, now),
            _ => self.seat_for(actor.id)?,
        };
        let is_secret = matches!(act, Act::Step(..) | Act::Note(..))
            || self.in_play().is_some_and(|game| game.position().input_is_secret());
        if !is_secret {
            self.rename(seat, actor);
        }
        self.greet(seat, actor, now)?;
        match act {
            Act::Join(_) => unreachable!("joining needs no seat"),
            Act::StandUp | Act::Leave if self.sheet.phase == Phase::Waiting => {
                self.stand_up(seat, now)
            }
            Act::Leave => self.declare(LogEntry::Forfeit { seat }, now),
            Act::Invite(people) => self.invite(seat, people),
            Act::Fill(level) => self.fill(seat, level, now),
            Act::StartShortHanded => self.start_short_handed(seat, now),
            Act::Move(..) | Act::Step(..) | Act::Return if self.started()?.is_away(seat) => {
                if let Act::Move(text, _) = &act {
                    self.kind.notation(text)?;
                }
                self.declare(LogEntry::Return { seat }, now)
            }
            Act::Return => Err(say!("not-away").into()),
            Act::Move(text, guard) => self.play(seat, &text, guard, now),
            Act::Step(_, guard) => {
                self.check_guard(seat, guard)?;
                if guard.public { Ok(self.started()?.check_turn(seat)?) } else { Ok(()) }
            }
            Act::Note(note, guard) => self.annotate(seat, &note, guard),
            Act::Routine(on) => self.switch_routine(seat, on, now),
            Act::Propose(proposal) => self.propose(seat, proposal, sequel, now),
            Act::Accept(proposal) if self.offers(proposal) => {
                self.propose(seat, proposal, sequel, now)
            }
            Act::StandUp | Act::Accept(_) => Err(Error::Stale),
            Act::Decline => self.decline(seat),
            Act::RematchAt(level) => {
                require(self.people().count() == 1, say!("rematch-level-alone"))?;
                self.sheet.affairs.rematch_level = Some(level);
                self.propose(seat, Proposal::Rematch, sequel, now)
            }
            Act::ResetSeries => {
                self.reset_series();
                Ok(())
            }
        }
    }

    /// A new name changes everyone's cards, so it waits for an act that they are told of.
    fn rename(&mut self, seat: Seat, actor: &Actor) {
        if let Occupant::Person(person) = &mut self.sheet.players[seat.index()].occupant {
            person.name.clone_from(&actor.name);
        }
    }

    /// Takes note that a seat's player is here.
    fn greet(&mut self, seat: Seat, actor: &Actor, now: Time) -> Result<(), Error> {
        if let Occupant::Person(person) = &mut self.sheet.players[seat.index()].occupant {
            person.language = actor.language;
        }
        let affairs = &mut self.sheet.affairs;
        affairs.text_only = actor.may_attach.map_or(affairs.text_only, |may| !may);
        let call = &mut affairs.calls[seat.index()];
        (call.in_dm, call.ping_at) = (actor.in_dm, None);
        if self.waits_for(actor.id) { self.resume(now) } else { Ok(()) }
    }

    pub(super) fn play(
        &mut self,
        seat: Seat,
        text: &str,
        guard: Option<Guard>,
        now: Time,
    ) -> Result<(), Error> {
        guard.map_or(Ok(()), |guard| self.check_guard(seat, guard))?;
        self.resume(now)?;
        let game = self.game_mut()?;
        let length = game.log().len();
        game.play(seat, text, now)?;
        require(game.log().len() > length, say!("move-no-effect"))?;
        self.answer_by_moving(seat);
        Ok(())
    }

    fn annotate(&mut self, seat: Seat, note: &str, guard: Guard) -> Result<(), Error> {
        self.check_guard(seat, guard)?;
        let view = self.started()?.view(Viewer::Seat(seat));
        let notes = &mut self.sheet.players[seat.index()].notes;
        *notes = view.shown().annotate(notes, note);
        Ok(())
    }

    fn switch_routine(&mut self, seat: Seat, on: bool, now: Time) -> Result<(), Error> {
        if !self.kind.info.routine || self.started()?.has_routine_on(seat) == on {
            return Ok(());
        }
        self.resume(now)?;
        self.declare(LogEntry::Routine { seat, on }, now)
    }
}
