//! Acting at a table, and answering with its board.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::which::Wanted;
use crate::chat::cards::{Showing, Surface};
use crate::chat::commands::LONGEST_MOVE;
use crate::chat::delivery::{Address, Claim, Content, Shown, Slot};
use crate::chat::pen::Pen;
use crate::chat::press::{Button, Face};
use crate::chat::visit::Visit;
use crate::chat::{Audience, Card, Invocation, Permission, Value};
use crate::hall::{Act, Actor, Error, Guard, Stamp, Table, require};
use crate::rules::{Pad, Viewer};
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
        match self.which(command, Wanted::InPlay, button).await? {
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
                return self.show_own(&tended, "").await;
            }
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
            (_, None) if sequel.is_some() => {
                let link = self.chat.courier.link(&table);
                self.tell(&say!("rematch-begun", link = Arg::Markup(link))).await;
            }
            (Some(claim), None) => self.post_board(claim, &table).await?,
            (Some(claim), Some(source)) => {
                self.update_board(
                    claim,
                    &table,
                    Address(self.request.channel, source.message),
                    draft,
                )
                .await?;
            }
            (None, Some(source))
                if source.ephemeral && !stale && self.is_under_board(&table, face).await? =>
            {
                let mut pen = self.pen();
                pen.line(&say!("done-on-board"));
                self.update(&pen.finish()).await;
            }
            (None, _) => {
                self.show_own(&table, draft.as_ref().map_or("", |(_, draft)| draft)).await?;
            }
        }
        if stale { Err(Error::Stale) } else { Ok(()) }
    }

    /// Whether a small card was used where the caller's live board already is. A private copy of
    /// that board would stand below it, and soon be out of date.
    async fn is_under_board(&self, table: &Table, face: Option<Face>) -> Result<bool, Error> {
        let board_is_here = if table.has_private_views() {
            self.request.server.is_none()
        } else {
            self.request.channel == table.sheet.home()
        };
        Ok(face == Some(Face::Aside)
            && board_is_here
            && table.in_play().is_some()
            && !self.caller().await?.preferences.text_boards)
    }

    /// Refuses with the names of the table's players.
    pub async fn refuse_at(&self, table: &Table, reason: &Phrase) -> Result<(), Error> {
        let mut pen = Pen::naming(self.request.language, &table.sheet.players);
        pen.line(reason);
        self.say(&pen.finish(), Audience::Caller).await;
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
            Act::Move(_, None) => game.position().input_is_secret(),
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

    /// Answers a typed command with a new board, which replaces the old.
    pub async fn post_board(&self, claim: Claim, table: &Table) -> Result<(), Error> {
        let (card, fingerprint) = self.draw_slot(table, claim.slot, None).await?;
        if let Some(message) = self.say(&card, Audience::Everyone).await {
            let shown = Shown::of(
                table,
                claim.slot,
                Address(self.request.channel, message),
                fingerprint,
                None,
            );
            claim.desk.messages().record(claim.slot, shown);
        }
        self.note_reach(&claim, table);
        let seat = table.seat_of(self.request.caller.id).filter(|_| table.has_private_views());
        let unreached = seat.is_some_and(|seat| claim.desk.messages().dms_closed[seat.index()]);
        drop(claim);
        if unreached && table.in_play().is_some() { self.show_own(table, "").await } else { Ok(()) }
    }

    async fn update_board(
        &self,
        claim: Claim,
        table: &Table,
        clicked: Address,
        draft: Option<(Stamp, String)>,
    ) -> Result<(), Error> {
        self.note_reach(&claim, table);
        let replaced =
            claim.desk.messages().address(claim.slot).is_some_and(|live| live.1 > clicked.1);
        if replaced {
            claim.desk.messages().discard(Some(clicked));
        }
        if replaced || !claim.is_held() {
            match draft {
                Some((_, draft)) => self.show_own(table, &draft).await?,
                None => self.defer(Audience::Caller).await,
            }
            return Ok(());
        }
        let (card, fingerprint) = self.draw_slot(table, claim.slot, draft.as_ref()).await?;
        let mut shown = Shown::of(table, claim.slot, clicked, fingerprint, draft);
        if !self.update(&card).await {
            shown.content = Content::Unknown;
        }
        claim.desk.messages().record(claim.slot, shown);
        Ok(())
    }

    /// A request shows that its DM is open again, or that the bot may write in its channel.
    fn note_reach(&self, claim: &Claim, table: &Table) {
        let to_send = if table.sheet.home() == table.sheet.room {
            Permission::SendMessages
        } else {
            Permission::SendInThreads
        };
        let mut messages = claim.desk.messages();
        match (claim.slot, self.request.server) {
            (Slot::Dm(seat), _) => messages.dms_closed[seat.index()] = false,
            (_, Some(venue))
                if venue.bot_may.include(Permission::ViewChannel)
                    && venue.bot_may.include(to_send) =>
            {
                messages.barred_until = None;
            }
            _ => {}
        }
    }

    async fn draw_slot(
        &self,
        table: &Table,
        slot: Slot,
        draft: Option<&(Stamp, String)>,
    ) -> Result<(Card, u64), Error> {
        self.drawn(table, || {
            let sketch = self.chat.courier.sketch(table, slot, draft);
            let fingerprint = sketch.fingerprint;
            (sketch.draw(), fingerprint)
        })
        .await
    }

    /// Shows the caller alone their own view or, if they have no seat, the public one.
    pub async fn show_own(&self, table: &Table, draft: &str) -> Result<(), Error> {
        let (caller, link) = (self.caller().await?, self.chat.courier.link(table));
        let draft = if table.viewer(caller.id) == Viewer::Public { "" } else { draft };
        let showing =
            Showing { table, surface: Surface::Loose, reader: Some(&caller), draft, link };
        self.show(&self.drawn(table, || showing.sketch().draw()).await?).await;
        Ok(())
    }

    /// A table that cannot be drawn cannot be played.
    async fn drawn<T>(&self, table: &Table, draw: impl FnOnce() -> T) -> Result<T, Error> {
        if let Ok(drawn) = catch_unwind(AssertUnwindSafe(draw)) {
            return Ok(drawn);
        }
        self.hall().set_aside(table.sheet.id, "a panic in showing it").await;
        Err(Error::SetAside)
    }

    async fn repost(&self, table: &Table) -> Result<(), Error> {
        table.seat_for(self.request.caller.id)?;
        require(table.sheet.phase.is_live(), say!("match-over"))?;
        let slot = if table.sheet.thread.is_some() { Slot::Thread } else { Slot::Room };
        let claim = self.chat.courier.claim(table.sheet.id, slot).await?;
        claim.desk.messages().shown_mut(slot).superseded = true;
        drop(claim);
        self.defer(Audience::Caller).await;
        Ok(())
    }
}
