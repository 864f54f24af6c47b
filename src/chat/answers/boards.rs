//! Answering with a table's board, and telling the delivery worker what the answer shows.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::chat::cards::{Showing, Sketch, Surface};
use crate::chat::delivery::{Address, Claim, Content, Draft, Shown, Slot};
use crate::chat::visit::Visit;
use crate::chat::{Card, Permission, Visibility};
use crate::hall::{Error, Table};
use crate::rules::Viewer;

impl Visit<'_> {
    /// Answers a typed command with a new board, which replaces the old.
    pub async fn post_board(&self, claim: Claim, table: &Table) -> Result<(), Error> {
        let sketch = || self.chat.courier.sketch(table, claim.slot, None);
        let (card, fingerprint) = self.drawn(table, sketch).await?;
        if let Some(message) = self.say(&card, Visibility::Public).await {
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
        if unreached && table.in_play().is_some() {
            self.show_own(table, None).await
        } else {
            Ok(())
        }
    }

    pub async fn update_board(
        &self,
        claim: Claim,
        table: &Table,
        clicked: Address,
        draft: Option<Draft>,
    ) -> Result<(), Error> {
        self.note_reach(&claim, table);
        let replaced =
            claim.desk.messages().address(claim.slot).is_some_and(|live| live.1 > clicked.1);
        if replaced {
            claim.desk.messages().discard(Some(clicked));
        }
        if replaced || !claim.is_held() {
            match draft {
                Some(_) => self.show_own(table, draft).await?,
                None => self.defer(Visibility::Ephemeral).await,
            }
            return Ok(());
        }
        let sketch = || self.chat.courier.sketch(table, claim.slot, draft.as_ref());
        let (card, fingerprint) = self.drawn(table, sketch).await?;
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

    /// Shows the caller alone their own view or, if they have no seat, the public one.
    pub async fn show_own(&self, table: &Table, draft: Option<Draft>) -> Result<(), Error> {
        self.show_copy(self.claim_copy(table).await, table, draft).await
    }

    /// A player who taps for a private board means to play on it, so it is kept up to date.
    pub async fn claim_copy(&self, table: &Table) -> Option<Claim> {
        let seat = self.source().and(table.in_play()).and(table.seat_of(self.request.caller.id))?;
        self.chat.courier.claim(table.sheet.id, Slot::Copy(seat)).await.ok()
    }

    /// Like [`Visit::show_own`], with the claim already made.
    pub async fn show_copy(
        &self,
        claim: Option<Claim>,
        table: &Table,
        draft: Option<Draft>,
    ) -> Result<(), Error> {
        let (caller, link) = (self.caller().await?, self.chat.courier.link(table));
        let draft = draft.filter(|_| table.viewer(caller.id) != Viewer::Public);
        let tapped = draft.as_ref().map_or("", |(_, tapped)| tapped);
        let showing =
            Showing { table, surface: Surface::Loose, reader: Some(&caller), draft: tapped, link };
        let (card, _) = self.drawn(table, || showing.sketch()).await?;
        if let (Some(message), Some(claim)) = (self.show(&card).await, claim) {
            if self.request.channel == table.sheet.home() {
                self.note_reach(&claim, table);
            }
            // The worker must find the card unchanged until its view is, or an edit would tell of
            // another's secret move. So this is recorded as the worker would draw it.
            let stamp = table.stamp(&*table.started()?.view(table.viewer(caller.id)));
            let draft = draft.map(|(_, tapped)| (stamp, tapped));
            let fingerprint =
                self.chat.courier.sketch(table, claim.slot, draft.as_ref()).fingerprint;
            let address = Address(self.request.channel, message);
            let mut shown = Shown::of(table, claim.slot, address, fingerprint, draft);
            if !claim.is_held() {
                shown.content = Content::Unknown;
            }
            claim.desk.messages().record(claim.slot, shown);
        }
        Ok(())
    }

    /// Called before the tapped card is made into something other than a board.
    pub async fn release_copy(&self, table: &Table) {
        if let Some(source) = self.source().filter(|source| source.ephemeral)
            && let Some(claim) = self.claim_copy(table).await
            && let Slot::Copy(seat) = claim.slot
        {
            let mut messages = claim.desk.messages();
            if messages.address(claim.slot).is_some_and(|address| address.1 == source.message) {
                messages.let_go(seat);
            }
        }
    }

    /// The card with its fingerprint. A table that cannot be drawn cannot be played.
    async fn drawn<'a>(
        &self,
        table: &Table,
        sketch: impl FnOnce() -> Sketch<'a>,
    ) -> Result<(Card, u64), Error> {
        let draw = || {
            let sketch = sketch();
            let fingerprint = sketch.fingerprint;
            (sketch.draw(), fingerprint)
        };
        if let Ok(drawn) = catch_unwind(AssertUnwindSafe(draw)) {
            return Ok(drawn);
        }
        self.hall().set_aside(table.sheet.id, "a panic in showing it").await;
        Err(Error::SetAside)
    }
}
