//! Acting at a table, and choosing the form of the answer.

use super::which::Wanted;
use crate::chat::commands::LONGEST_MOVE;
use crate::chat::delivery::{Address, Slot};
use crate::chat::pen::Pen;
use crate::chat::press::{Button, Face};
use crate::chat::visit::Visit;
use crate::chat::{Invocation, Permission, Value, Visibility};
use crate::hall::{Act, Actor, Error, Guard, Table, require};
use crate::rules::{Pad, is_label};
use crate::store::{Phase, ThreadPlan};
use crate::words::{Arg, Phrase, say};

impl Visit<'_> {
    pub async fn typed_move(&self, command: &Invocation) -> Result<(), Error> {
        let text = command.text("move").unwrap_or_default();
        require(
            text.chars().count() <= LONGEST_MOVE.into(),
            say!("move-too-long", most = LONGEST_MOVE),
        )?;
        let button = |table: &Table| {
            let view = table.in_play()?.view(table.viewer(self.request.caller.id));
            let text =
                table.kind.notation(text).ok().filter(|text| text.len() <= Pad::LONGEST_TAP)?;
            Some(Button::Move(table.stamp(&*view), text))
        };
        let tables = self.fitting(command, Wanted::InPlay).await?;
        if tables.len() > 1 && tables.iter().all(|table| table.kind.notation(text).is_err()) {
            let awaited = tables.iter().find(|table| table.waits_for(self.request.caller.id));
            awaited.unwrap_or(&tables[0]).kind.notation(text)?;
        }
        match self.which(tables, button).await {
            Some(table) => self.act(&table, None, Act::Move(text.to_owned(), None)).await,
            None => Ok(()),
        }
    }

    /// Does what a button stands for. `face` is None if its command was typed instead.
    pub async fn at_table(
        &self,
        table: &Table,
        face: Option<Face>,
        button: Button,
        values: &[Value],
    ) -> Result<(), Error> {
        let guard = |stamp| Guard { stamp, public: face == Some(Face::Public) };
        let act = match button {
            Button::Move(stamp, text) => Act::Move(text, Some(guard(stamp))),
            Button::Step(stamp, draft) => Act::Step(draft, guard(stamp)),
            Button::Note(stamp, note) => Act::Note(note, guard(stamp)),
            Button::Join => Act::Join(self.caller().await?),
            Button::StandUp => Act::StandUp,
            Button::Leave => Act::Leave,
            Button::Invite => {
                Act::Invite(self.invitees(values.iter().filter_map(Value::person)).await?)
            }
            Button::Fill(level) => Act::Fill(level),
            Button::Start => Act::StartShortHanded,
            Button::Routine(on) => Act::Routine(on),
            Button::Return => Act::Return,
            Button::Propose(proposal) => Act::Propose(proposal),
            Button::Accept(proposal) => Act::Accept(proposal),
            Button::Decline => Act::Decline,
            Button::RematchAt(level) => Act::RematchAt(level),
            Button::ResetSeries => Act::ResetSeries,
            Button::Layout(name) => Act::Move(self.saved_layout(&name).await?.text, None),
            Button::Look => {
                // Looking must work while nothing can be saved.
                let tended = match self.hall().tend(table.sheet.id).await {
                    Err(Error::Fault(_)) => self.hall().table(table.sheet.id).await?,
                    tended => tended?,
                };
                return self.show_own(&tended, None).await;
            }
            Button::PlayOn if self.is_under_board(table, face).await? => {
                self.sign_off(&say!("played-on")).await;
                return Ok(());
            }
            Button::PlayOn => return self.show_own(table, None).await,
            Button::Repost => return self.repost(table).await,
            Button::Hint => return self.hint(table).await,
            Button::More => return self.more(table).await,
            Button::AskResign => return self.ask_to_resign(table).await,
            Button::Rules => return self.rules(table.kind, &table.sheet.options).await,
            Button::NameLayout => return self.ask_layout_name(table).await,
            Button::SaveLayout => return self.save_own_layout(table, values).await,
        };
        self.act(table, face, act).await
    }

    /// The answer is one of the table's own messages where it can be, and else the caller's alone.
    pub async fn act(&self, before: &Table, face: Option<Face>, act: Act) -> Result<(), Error> {
        let id = before.sheet.id;
        let claim = match self.slot_for(before, face, &act) {
            Some(slot) => Some(self.chat.courier.claim(id, slot).await?),
            None => None,
        };
        let copy = if claim.is_none() { self.claim_copy(before).await } else { None };
        let mut draft = match &act {
            Act::Step(draft, guard) => Some((guard.stamp, draft.clone())),
            _ => None,
        };
        let (table, stale) = match self.hall().act(id, self.actor(before), act).await {
            Ok(table) => (table, false),
            Err(Error::Stale) => (self.hall().table(id).await?, true),
            Err(Error::Refused(reason)) => return self.refuse_at(before, &reason).await,
            Err(error) => return Err(error),
        };
        draft.take_if(|_| stale);
        let sequel = table.sheet.affairs.rematch.filter(|_| before.sheet.affairs.rematch.is_none());
        match (claim, self.source()) {
            (_, source) if sequel.is_some() && source.is_none_or(|source| source.ephemeral) => {
                let link = self.chat.courier.link(&table);
                self.sign_off(&say!("rematch-begun", link = Arg::Markup(link))).await;
            }
            (Some(claim), None) => self.post_board(claim, &table).await?,
            (Some(claim), Some(source)) => {
                let clicked = Address(self.request.channel, source.message);
                self.update_board(claim, &table, clicked, draft).await?;
            }
            (None, _) if !stale && self.is_under_board(&table, face).await? => {
                self.sign_off(&say!("done-on-board")).await;
            }
            (None, _) => self.show_copy(copy, &table, draft).await?,
        }
        if stale { Err(Error::Stale) } else { Ok(()) }
    }

    /// Whether a small card was used where the caller's live board already is. A private copy of
    /// that board would only stand below it.
    async fn is_under_board(&self, table: &Table, face: Option<Face>) -> Result<bool, Error> {
        let (sheet, here) = (&table.sheet, self.request.channel);
        let board_is_here = if table.has_private_views() {
            self.request.server.is_none()
        } else {
            here == sheet.home() || Some(here) == sheet.thread
        };
        Ok(face == Some(Face::Aside)
            && self.source().is_some_and(|source| source.ephemeral)
            && board_is_here
            && table.game.is_some()
            && !self.caller().await?.preferences.text_boards)
    }

    /// Leaves one line in place of the private card that was used, if one was.
    async fn sign_off(&self, line: &Phrase) {
        let mut pen = self.pen();
        pen.line(line);
        self.show(&pen.finish()).await;
    }

    /// Refuses with the names of the table's players.
    pub async fn refuse_at(&self, table: &Table, reason: &Phrase) -> Result<(), Error> {
        let mut pen = Pen::naming(self.request.language, &table.sheet.players);
        pen.line(reason);
        self.say(&pen.finish(), Visibility::Ephemeral).await;
        Ok(())
    }

    fn actor(&self, table: &Table) -> Actor {
        let (request, caller) = (self.request, &self.request.caller);
        let in_room = request.server.filter(|venue| venue.room == table.sheet.room);
        Actor {
            id: caller.id,
            name: caller.name.clone(),
            language: request.language,
            request: request.id,
            in_dm: request.server.is_none(),
            may_attach: in_room.map(|venue| venue.bot_may.include(Permission::AttachFiles)),
        }
    }

    /// The table's message that the answer to this act should be.
    fn slot_for(&self, table: &Table, face: Option<Face>, act: &Act) -> Option<Slot> {
        let (sheet, here) = (&table.sheet, self.request.channel);
        if face == Some(Face::Aside) || self.source().is_some_and(|source| source.ephemeral) {
            return None;
        }
        if self.request.server.is_none() {
            return table.game.as_ref().and(table.seat_of(self.request.caller.id)).map(Slot::Dm);
        }
        let is_private = table.in_play().is_some_and(|game| match act {
            // Anyone can read the options of a command that is answered in public, and a
            // suggestion's label is made from the caller's own view.
            Act::Move(text, None) => {
                game.position().input_is_secret() || (table.has_private_views() && is_label(text))
            }
            Act::Step(..) => game.to_move().len() > 1 || table.has_private_views(),
            _ => false,
        });
        // The room's card is, or is about to be, the root of the table's thread.
        let rooted =
            sheet.affairs.thread_plan == ThreadPlan::Wanted && sheet.phase != Phase::Waiting;
        match face {
            _ if is_private => None,
            _ if sheet.thread == Some(here) => sheet.phase.is_live().then_some(Slot::Thread),
            None if rooted => None,
            _ => (sheet.channel == here).then_some(Slot::Room),
        }
    }

    async fn repost(&self, table: &Table) -> Result<(), Error> {
        table.seat_for(self.request.caller.id)?;
        require(table.sheet.phase.is_live(), say!("match-over"))?;
        let slot = Slot::public(&table.sheet);
        let claim = self.chat.courier.claim(table.sheet.id, slot).await?;
        claim.desk.messages().shown_mut(slot).superseded = true;
        drop(claim);
        self.defer(Visibility::Ephemeral).await;
        Ok(())
    }
}
