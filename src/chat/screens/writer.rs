//! Writing one screen, and what to do when that fails.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::Subject;
use super::placement::{Destination, Placement};
use super::set::ScreenSet;
use crate::chat::builder::{CardBuilder, clip};
use crate::chat::cards::{fingerprint, missed_ready_check, outline};
use crate::chat::exchange::Exchange;
use crate::chat::{Card, Door, DoorError, Sent, Visibility};
use crate::hall::{Cache, Error, Hall};
use crate::ids::{ChannelId, PersonId, TableId};
use crate::rules::Time;
use crate::store::{Address, Content, Fault, Owner, Screen, ScreenRow};
use crate::table::{Act, Table, Thread};

/// Cards drawn and on their way. The rest are drawn when their turn comes, from a later revision.
const MOST_WRITES: usize = 64;
/// Of those, in one channel, so that a rate-limited channel leaves room for the others.
const MOST_WRITES_IN_CHANNEL: usize = 4;
/// Discord counts every refused request against the bot, so a refusal is remembered this long.
const BLOCKED_FOR: Duration = Duration::from_mins(10);
const FOR_GOOD: Time = Time(i64::MAX);
/// Discord allows a token fifteen minutes. The rest is left for the parting card.
const TOKEN_LIFE: Duration = Duration::from_mins(13);
const TOKEN_GRACE: Duration = Duration::from_secs(110);
const LONGEST_THREAD_NAME: usize = 100;

/// Why something was left undone that may work later.
#[derive(Debug, thiserror::Error)]
pub enum Setback {
    #[error(transparent)]
    Door(#[from] DoorError),
    #[error(transparent)]
    Hall(#[from] Error),
    #[error(transparent)]
    Store(#[from] Fault),
}

pub struct Writer {
    pub hall: Arc<Hall>,
    pub door: Arc<dyn Door>,
    writes: Semaphore,
    channels: Cache<ChannelId, ChannelWrites>,
}

struct ChannelWrites(Semaphore);

impl Default for ChannelWrites {
    fn default() -> Self {
        Self(Semaphore::new(MOST_WRITES_IN_CHANNEL))
    }
}

/// How a card gets to its screen.
#[derive(Clone, Copy)]
pub enum Via<'a> {
    /// As the answer to a request, which is free of Discord's limits.
    Answer(&'a Exchange<'a>),
    /// By the bot's own request. A new message goes to this channel.
    Door(Option<ChannelId>),
}

/// One screen at one revision of its owner.
pub struct Target<'a> {
    pub owner: Owner,
    pub set: &'a ScreenSet,
    pub subject: &'a Subject,
    pub placement: Placement,
}

impl Writer {
    pub fn new(hall: Arc<Hall>, door: Arc<dyn Door>) -> Self {
        Self { hall, door, writes: Semaphore::new(MOST_WRITES), channels: Cache::default() }
    }

    /// Brings a screen up to date by the bot's own requests. Held clocks are shown as running from
    /// `since`. Unless this fails, the screen is then not due again before something changes.
    pub async fn refresh(
        &self,
        owner: Owner,
        set: &ScreenSet,
        placement: Placement,
        since: Time,
    ) -> Result<(), Setback> {
        let channel = match placement.to {
            Destination::Channel(channel) => Ok(Some(channel)),
            Destination::Dm(person) => self.dm(set, person).await.map(Some),
            Destination::Answer | Destination::Nowhere => Ok(None),
        };
        let queue = channel.clone().ok().flatten().map(|channel| self.channels.get(channel));
        let _turn = match &queue {
            Some(queue) => Some((queue.0.acquire().await, self.writes.acquire().await)),
            None => None,
        };
        let Some(subject) = Subject::load(&self.hall, owner).await? else { return Ok(()) };
        if !subject.placements(&set.rows()).contains(&placement) {
            return Ok(());
        }
        let target = Target { owner, set, subject: &subject.resumed(since), placement };
        let row = set.rows().get_mut(placement.screen).clone();
        if row.token_until().is_some_and(|until| until <= self.hall.now()) {
            return self.part_with(&target, &row).await;
        }
        let before = row.message();
        let written = match channel {
            Ok(channel) => self.write(&target, row, Via::Door(channel)).await,
            Err(error) => Err(error),
        };
        match written {
            // An answer has given the screen another message meanwhile.
            Err(_) if set.rows().get(placement.screen).and_then(ScreenRow::message) != before => {
                Ok(())
            }
            Err(error) => self.cope(&target, error).await,
            Ok(()) => Ok(()),
        }
    }

    /// Draws the screen's card, sends it unless the message shows it already, and records that.
    pub async fn write(
        &self,
        target: &Target<'_>,
        mut row: ScreenRow,
        via: Via<'_>,
    ) -> Result<(), DoorError> {
        let (Target { set, subject, .. }, screen, now) =
            (target, target.placement.screen, self.hall.now());
        let (before, call) = (row.message(), subject.call_number(screen));
        row.shown.superseded |= call.is_some_and(|call| call != row.shown.call);
        row.shown.call = call.unwrap_or(row.shown.call);
        row.shown.text_until.take_if(|until| *until <= now);
        let (fingerprint, sent) = loop {
            let (fingerprint, card) = self.draw(target, &row, via).await?;
            let sent = match (card, via) {
                (None, _) => break (fingerprint, None),
                (Some(card), Via::Answer(exchange)) => self.answer(screen, &card, exchange).await,
                (Some(card), Via::Door(channel)) => self.send(target, &row, &card, channel).await,
            };
            match sent {
                Err(DoorError::UploadsRefused) if row.shown.text_until.is_none() => {
                    row.shown.text_until = Some(now + BLOCKED_FOR);
                }
                sent => break (fingerprint, Some(sent?)),
            }
        };
        let is_sent = sent.is_some();
        row.address = sent.or(row.address);
        // A repeated post gets back the first, which may show an earlier card.
        let is_post = matches!(via, Via::Door(_)) && row.message() != before;
        if !is_post || row.shown.content != Content::Unknown {
            row.shown.content = Content::Card { revision: subject.revision(), fingerprint };
        }
        (row.shown.superseded, row.shown.is_final) = (false, subject.is_over());
        let mut rows = set.rows();
        let is_overtaken = rows.get(screen).and_then(ScreenRow::message) != before;
        if is_post || !is_overtaken || matches!(via, Via::Answer(_)) {
            rows.record(screen, row);
        }
        if screen.is_ephemeral() && subject.is_over() {
            rows.remove(screen);
        } else if is_sent && matches!(via, Via::Door(_)) && !is_overtaken {
            rows.get_mut(screen).blocked_until = None;
        }
        Ok(())
    }

    /// The card's fingerprint, and the card unless the message is known to show it.
    async fn draw(
        &self,
        target: &Target<'_>,
        row: &ScreenRow,
        via: Via<'_>,
    ) -> Result<(u64, Option<Card>), DoorError> {
        let draw = || {
            let sketch = target.subject.sketch(
                target.placement,
                &row.shown,
                &target.set.rows(),
                &*self.door,
            );
            let is_shown = matches!(via, Via::Door(_))
                && !row.shown.superseded
                && matches!(row.shown.content, Content::Card { fingerprint, .. } if fingerprint == sketch.fingerprint);
            (sketch.fingerprint, (!is_shown).then(|| sketch.draw()))
        };
        let drawn = catch_unwind(AssertUnwindSafe(draw)).ok();
        if let (None, Some(table)) = (&drawn, target.subject.table()) {
            self.hall.tables.set_aside(table.id, "a panic in showing it").await;
        }
        drawn.ok_or_else(|| DoorError::Refused("the card could not be drawn".into()))
    }

    async fn answer(
        &self,
        screen: Screen,
        card: &Card,
        exchange: &Exchange<'_>,
    ) -> Result<Address, DoorError> {
        let request = exchange.request;
        let sent = match exchange.source() {
            _ if screen.is_ephemeral() => exchange.show(card).await?,
            Some(source) if !source.ephemeral => Some(exchange.update(card).await?),
            _ => exchange.say(card, Visibility::Public).await?,
        };
        let Sent { message, token } = sent.ok_or(DoorError::MessageGone)?;
        let needs_token = screen.is_ephemeral() || request.place.is_guest();
        let token = needs_token.then(|| (token, self.hall.now() + TOKEN_LIFE));
        Ok(Address { channel: request.place.channel(), message, token })
    }

    /// Edits the screen's message, or else posts one in `channel`.
    async fn send(
        &self,
        target: &Target<'_>,
        row: &ScreenRow,
        card: &Card,
        channel: Option<ChannelId>,
    ) -> Result<Address, DoorError> {
        if let Some(address) = row.address.clone().filter(|_| !row.shown.superseded) {
            match &address.token {
                Some((token, _)) => self.door.edit_by_token(token, card).await?,
                None => self.door.edit(address.channel, address.message, card).await?,
            }
            return Ok(address);
        }
        let channel = channel.ok_or(DoorError::MessageGone)?;
        let (shown, screen) = (&row.shown, target.placement.screen);
        let nonce =
            fingerprint((target.owner, screen, row.message(), shown.generation, shown.call));
        let message = self.door.post(channel, card, &format!("{nonce:x}")).await?;
        Ok(Address { channel, message, token: None })
    }

    /// Decides what a failed write means.
    async fn cope(&self, target: &Target<'_>, error: DoorError) -> Result<(), Setback> {
        use DoorError::{ChannelGone, DmsClosed, Forbidden, MessageFrozen, MessageGone, Unsure};
        let (Target { set, subject, .. }, Placement { screen, to }) = (target, target.placement);
        let call = subject.call_number(screen);
        let is_thread = subject.table().and_then(|table| table.thread.open()).map(Screen::Public)
            == Some(screen);
        if let (Screen::Public(channel), Some(table)) = (screen, subject.table())
            && (error == ChannelGone || (is_thread && error == Forbidden))
        {
            self.hall.abandon(table.id, Some(channel)).await;
        }
        let mut rows = set.rows();
        let row = rows.get_mut(screen);
        let was_edit = row.address.is_some()
            && !row.shown.superseded
            && call.is_none_or(|call| call == row.shown.call);
        match (to, &error) {
            (_, Unsure(_)) => {
                row.shown.content = Content::Unknown;
                return Err(error.into());
            }
            (Destination::Answer, _) if !matches!(screen, Screen::Ping(_)) => rows.remove(screen),
            (_, MessageGone | MessageFrozen) if was_edit && !row.shown.is_final => {
                (row.shown.superseded, row.shown.content) = (true, Content::Nothing);
            }
            // The nonce is that of a message which has been deleted.
            (Destination::Channel(_) | Destination::Dm(_), MessageGone) if !was_edit => {
                row.shown.generation += 1;
                return Err(error.into());
            }
            (Destination::Dm(person), DmsClosed | Forbidden | ChannelGone) => {
                rows.get_mut(Screen::Dm(person)).blocked_until = Some(FOR_GOOD);
            }
            (_, Forbidden) if matches!(screen, Screen::Public(_)) => {
                row.blocked_until = Some(self.hall.now() + BLOCKED_FOR);
            }
            _ => {
                if matches!(error, DoorError::Refused(_)) {
                    tracing::warn!(owner = ?target.owner, %error, "a board was refused");
                }
                row.shown.content = Content::Card { revision: subject.revision(), fingerprint: 0 };
                (row.shown.superseded, row.shown.call) = (false, call.unwrap_or(row.shown.call));
            }
        }
        Ok(())
    }

    /// Leaves a card that stays true in place of a screen whose token is running out.
    async fn part_with(&self, target: &Target<'_>, row: &ScreenRow) -> Result<(), Setback> {
        if let Some(Address { message, token: Some((token, until)), .. }) = &row.address {
            // A board that shows the end stays true.
            if !row.shown.is_final && self.hall.now() < *until + TOKEN_GRACE {
                unless_unsure(
                    self.door
                        .edit_by_token(
                            token,
                            &target.subject.parting_card(target.placement.screen, &row.shown),
                        )
                        .await,
                )?;
            }
            target.set.rows().release(*message);
        }
        Ok(())
    }

    /// Tells somebody that they have missed a Ready check. Such a message is not kept up to date.
    pub async fn tell_missed(&self, id: TableId, person: PersonId) -> Result<(), Setback> {
        let table = self.hall.tables.get(id).await?;
        let card = missed_ready_check(&table, person);
        let nonce = format!("{:x}", fingerprint((id, person, table.revision)));
        let post = || self.door.post(table.place.channel(), &card, &nonce);
        if let Err(DoorError::Unsure(_)) = post().await {
            post().await?;
        }
        Ok(())
    }

    pub async fn remove(&self, set: &ScreenSet, address: Address) -> Result<(), Setback> {
        unless_unsure(match &address.token {
            Some((token, _)) => self.door.remove_by_token(token).await,
            None => self.door.remove(address.channel, address.message).await,
        })?;
        set.rows().remove(Screen::Discarded(address.message));
        Ok(())
    }

    /// Grows the table's thread from the room's card. Without one the match goes on in the room.
    pub async fn open_thread(&self, set: &ScreenSet, table: &Table) -> Result<(), Setback> {
        let name = clip(
            CardBuilder::new(table.language).plain(&outline(&table.summary())),
            LONGEST_THREAD_NAME,
        );
        let root = set.rows().address(Screen::Public(table.place.channel())).cloned();
        let opened = match root {
            Some(root) => self.door.open_thread(root.channel, root.message, &name).await,
            None => Err(DoorError::MessageGone),
        };
        let thread = match opened {
            Ok(thread) => Thread::Open(thread),
            Err(unsure @ DoorError::Unsure(_)) => return Err(unsure.into()),
            Err(DoorError::Forbidden) => Thread::Forbidden,
            Err(_) => Thread::None,
        };
        self.hall.tables.apply(table.id, Act::SetThread(thread)).await?;
        Ok(())
    }

    /// Nothing is written in the thread afterwards.
    pub async fn archive(&self, set: &ScreenSet, thread: ChannelId) -> Result<(), Setback> {
        if !set.rows().is_refused(Screen::Public(thread)) {
            unless_unsure(self.door.archive_thread(thread).await)?;
            set.rows().get_mut(Screen::Public(thread)).blocked_until = Some(FOR_GOOD);
        }
        Ok(())
    }

    async fn dm(&self, set: &ScreenSet, person: PersonId) -> Result<ChannelId, DoorError> {
        if let Some(board) = set.rows().address(Screen::Dm(person)) {
            return Ok(board.channel);
        }
        let store = self.hall.store();
        if let Ok(Some(known)) = store.dm(person).await {
            return Ok(known);
        }
        let opened = self.door.open_dm(person).await?;
        // If this is lost, the channel is asked for once more.
        let _ = store.remember_dm(person, opened).await;
        Ok(opened)
    }
}

/// For a request that is worth repeating only if its outcome is unknown.
fn unless_unsure(outcome: Result<(), DoorError>) -> Result<(), DoorError> {
    outcome.or_else(|error| if matches!(error, DoorError::Unsure(_)) { Err(error) } else { Ok(()) })
}
