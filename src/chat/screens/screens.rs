use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::sync::{Notify, watch};

use super::Subject;
use super::pass::Pass;
use super::placement::{Destination, Placement};
use super::rows::Rows;
use super::set::{Hold, ScreenSet};
use super::writer::{Setback, Target, Via, Writer};
use crate::chat::exchange::Exchange;
use crate::chat::{Door, DoorError, Permission, Request, Source};
use crate::hall::{Cache, Error, Hall, Signal};
use crate::ids::TableId;
use crate::ids::{MessageId, PersonId};
use crate::rules::Time;
use crate::store::{Address, Content, Fault, Owner, Screen, Shown};

/// How long an answer waits for a write that is in flight before it leaves the message alone.
const LEASE_WAIT: Duration = Duration::from_millis(400);
/// The ephemeral boards that follow one owner, for each player and for all onlookers together.
const MOST_FOR_A_PLAYER: usize = 3;
const MOST_FOR_ONLOOKERS: usize = 8;
/// Owners in the backlog that are shown at once: few, so that live play need not wait behind them.
const BACKLOG_AT_ONCE: usize = 4;
/// A worker waits this long for more to do before it stores what has been delivered.
const LINGER: Duration = Duration::from_secs(2);
/// The pause after a first failure. It doubles with each further one.
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(16);
const RETRY_FOR: Duration = Duration::from_secs(30);
/// How often the owners whose workers gave up are tried again.
const SWEEP_EVERY: Duration = Duration::from_mins(2);

/// Every owner's screens, and the workers that keep them up to date.
pub struct Screens {
    writer: Arc<Writer>,
    sets: Cache<Owner, ScreenSet>,
    /// Each worker listens, so it is closed once all have gone.
    finishing: watch::Sender<bool>,
}

impl Screens {
    pub fn start(hall: &Arc<Hall>, door: Arc<dyn Door>) -> Arc<Self> {
        let writer = Arc::new(Writer::new(hall.clone(), door));
        let screens =
            Arc::new(Self { writer, sets: Cache::default(), finishing: watch::Sender::new(false) });
        let (this, mut signals) = (screens.clone(), hall.signals());
        hall.until_closed(async move {
            let recovered = Notify::new();
            let listen = async {
                while let Some(signal) = signals.recv().await {
                    match signal {
                        Signal::Changed(owner) => this.wake(owner),
                        Signal::Missed(table, person) => this.tell_missed(table, person),
                        Signal::Recovered => recovered.notify_one(),
                    }
                }
            };
            tokio::join!(listen, this.sweep(&recovered));
        });
        screens
    }

    /// Keeps the worker off a screen that an answer is about to write. An ephemeral message that
    /// is `tapped` stays the screen that it was.
    pub async fn lease(
        self: &Arc<Self>,
        owner: Owner,
        screen: Screen,
        tapped: Option<Source>,
    ) -> Result<Lease, Fault> {
        let (hall, set) = (&self.writer.hall, self.sets.get(owner));
        set.load(hall.store(), owner).await?;
        let was = tapped
            .filter(|_| screen.is_ephemeral())
            .and_then(|it| set.rows().screen_of(it.message));
        let screen = was
            .filter(|was| was.is_ephemeral() && was.reader() == screen.reader())
            .unwrap_or(screen);
        let hold = tokio::time::timeout(LEASE_WAIT, set.hold(screen)).await.ok();
        Ok(Lease { screens: self.clone(), owner, set, screen, replaces_others: false, hold })
    }

    /// Erases a person while none of their tables' cards is on its way, so that no card with their
    /// name arrives afterwards.
    pub async fn erase(self: &Arc<Self>, person: PersonId) -> Result<(), Error> {
        let Writer { hall, door, .. } = &*self.writer;
        let mut tables = hall.store().undecided_tables_of(person).await?;
        tables.sort_unstable();
        let cards = hall.store().puzzle_cards_naming(person).await?;
        let cards: Vec<_> = cards.into_iter().map(|(id, _)| Owner::Puzzles(id)).collect();
        let owners = tables.into_iter().map(Owner::Table).chain(cards.iter().copied());
        let sets: Vec<_> = owners.map(|owner| self.sets.get(owner)).collect();
        let mut paused = Vec::new();
        for set in &sets {
            paused.push(set.pass.lock().await);
        }
        let dm = hall.store().dm(person).await?;
        for set in self.sets.all() {
            set.rows_if_loaded().iter_mut().for_each(|rows| rows.forget(person, dm));
        }
        hall.eraser.erase(person).await?;
        let removed = door.erase(person).await;
        drop(paused);
        for card in cards {
            self.wake(card);
        }
        hall.eraser.finish().await;
        removed.map_err(|error| Fault::Unreadable(error.to_string()).into())
    }

    /// Has the workers store what they have delivered, and waits for them.
    pub async fn finish(&self) {
        self.finishing.send_replace(true);
        self.finishing.closed().await;
    }

    fn tell_missed(&self, table: TableId, person: PersonId) {
        let writer = self.writer.clone();
        tokio::spawn(async move {
            if let Err(setback) = writer.tell_missed(table, person).await {
                tracing::warn!(%table, %setback, "a missed Ready check was not told");
            }
        });
    }

    fn wake(self: &Arc<Self>, owner: Owner) {
        let set = self.sets.get(owner);
        if set.ring() {
            tokio::spawn(self.clone().work(owner, set, self.finishing.subscribe()));
        }
    }

    async fn work(
        self: Arc<Self>,
        owner: Owner,
        set: Arc<ScreenSet>,
        mut finishing: watch::Receiver<bool>,
    ) {
        let hall = &self.writer.hall;
        // Says whether there is more to do after the pause.
        let mut pause = async |span, then_retry| {
            tokio::select! {
                biased;
                () = set.bell.notified() => true,
                _ = finishing.wait_for(|finishing| *finishing) => false,
                () = hall.clock().sleep(span) => then_retry,
            }
        };
        // Since when passes have been failing, and the pause before the next.
        let mut failing: Option<(Time, Duration)> = None;
        loop {
            let delivered = Box::pin(Pass::make(&self.writer, owner, &set)).await;
            failing = delivered.is_err().then(|| match failing {
                Some((since, pause)) => (since, LONGEST_PAUSE.min(2 * pause)),
                None => (hall.now(), FIRST_PAUSE),
            });
            let retry = failing.filter(|(since, _)| hall.now().since(*since) < RETRY_FOR);
            if pause(retry.map_or(LINGER, |(_, span)| span), retry.is_some()).await {
                continue;
            }
            if let Err(setback) = self.store(owner, &set, delivered).await {
                tracing::warn!(?owner, %setback, "screens are behind");
            }
            let expiry = set.rows_if_loaded().and_then(|rows| rows.next_expiry());
            let left = expiry.map(|expiry| expiry.since(hall.now()).max(LINGER));
            if let Some(left) = left
                && pause(left, true).await
            {
                continue;
            }
            if set.may_leave() {
                return;
            }
        }
    }

    async fn store(
        &self,
        owner: Owner,
        set: &ScreenSet,
        delivered: Result<Option<i64>, Setback>,
    ) -> Result<(), Setback> {
        let (delivered, rows) = (delivered?, set.rows().all().to_vec());
        Ok(self.writer.hall.store().save_screens(owner, rows, delivered).await?)
    }

    /// Shows the backlog after each outage, and in between whatever has been given up on.
    async fn sweep(self: &Arc<Self>, recovered: &Notify) {
        let hall = &self.writer.hall;
        // What was behind when the last process ended. Its workers may have written more than they stored.
        let doubtful = hall.store().undelivered().await.unwrap_or_default();
        let mut doubtful: HashSet<_> = doubtful.into_iter().collect();
        loop {
            let owners = tokio::select! {
                () = recovered.notified() => hall.backlog().await,
                () = hall.clock().sleep(SWEEP_EVERY) => {
                    if !hall.is_healthy() {
                        continue;
                    }
                    hall.store().undelivered().await
                }
            };
            let show = |owner| self.catch_up(owner, doubtful.remove(&owner));
            stream::iter(owners.unwrap_or_default())
                .for_each_concurrent(BACKLOG_AT_ONCE, show)
                .await;
            self.sets.drop_idle();
        }
    }

    /// Makes a first pass at once, which sets the pace. The worker retries what that leaves.
    pub async fn catch_up(self: &Arc<Self>, owner: Owner, is_doubtful: bool) {
        let (hall, set) = (&self.writer.hall, self.sets.get(owner));
        if set.load(hall.store(), owner).await.is_ok() {
            if is_doubtful {
                set.rows().doubt();
            }
            if let Owner::Table(id) = owner {
                let _ = hall.tables.tend(id).await;
            }
            let _ = Pass::make(&self.writer, owner, &set).await;
        }
        self.wake(owner);
    }
}

/// An answer's right to write one screen. When it ends, the worker sees to the others.
pub struct Lease {
    screens: Arc<Screens>,
    owner: Owner,
    set: Arc<ScreenSet>,
    pub screen: Screen,
    /// A new ephemeral board takes the place of its player's others, as after a typed move.
    pub replaces_others: bool,
    /// None if another write to the message is still in flight.
    hold: Option<Hold>,
}

impl Lease {
    /// Answers with the screen's card, which `wanted` may give a draft and a style.
    pub async fn answer(
        &self,
        exchange: &Exchange<'_>,
        subject: &Subject,
        wanted: Shown,
    ) -> Result<(), DoorError> {
        let (screen, writer) = (self.screen, &self.screens.writer);
        let mut row = self.rows().get_mut(screen).clone();
        let most = match screen.reader() {
            Some(_) if self.replaces_others && row.address.is_none() => 1,
            Some(_) => MOST_FOR_A_PLAYER,
            None => MOST_FOR_ONLOOKERS,
        };
        (row.shown.draft, row.shown.style) = (wanted.draft, wanted.style);
        let placement = Placement { screen, to: Destination::Answer };
        let target = Target { owner: self.owner, set: &self.set, subject, placement };
        let written = writer.write(&target, row, Via::Answer(exchange)).await;
        let mut rows = self.rows();
        if rows.address(screen).is_none() && screen.is_ephemeral() {
            rows.remove(screen);
        } else if written.is_err() || self.hold.is_none() {
            rows.get_mut(screen).shown.content = Content::Unknown;
        }
        if screen.is_ephemeral() && rows.address(screen).is_some() {
            rows.limit_ephemeral(screen.reader(), most);
        }
        written
    }

    /// Whether a tap on this message can be answered by editing it. One that a later board has
    /// replaced is removed instead.
    pub fn can_update(&self, request: &Request, tapped: MessageId) -> bool {
        let mut rows = self.rows();
        // In a guest channel only the token of such an edit can remove it.
        let is_replaced = !request.place.is_guest()
            && rows.address(self.screen).is_some_and(|live| live.message > tapped);
        if is_replaced {
            rows.discard(Some(Address {
                channel: request.place.channel(),
                message: tapped,
                token: None,
            }));
        }
        !is_replaced && self.hold.is_some()
    }

    /// A request shows that its DM is open again, or that the bot may write in its channel.
    pub fn note_reach(&self, request: &Request) {
        let to_send = if request.place.is_thread() {
            Permission::SendInThreads
        } else {
            Permission::SendMessages
        };
        let may_write =
            request.bot_may.include(Permission::ViewChannel) && request.bot_may.include(to_send);
        let reached = match self.screen {
            Screen::Dm(_) => self.screen,
            _ if may_write => Screen::Public(request.place.channel()),
            _ => return,
        };
        let mut rows = self.rows();
        if rows.is_refused(reached) {
            rows.get_mut(reached).blocked_until = None;
        }
    }

    /// When the screen can no longer be reached, if it has a message that only a token reaches.
    pub fn token_until(&self) -> Option<Time> {
        self.rows().get(self.screen)?.token_until()
    }

    pub fn are_dms_closed(&self, person: PersonId) -> bool {
        self.rows().is_refused(Screen::Dm(person))
    }

    /// Has the screen posted anew, below whatever has buried it.
    pub fn repost(self) {
        self.rows().get_mut(self.screen).shown.superseded = true;
    }

    /// Stops keeping an ephemeral message up to date, since it is to show something else.
    pub fn release(self, message: MessageId) {
        self.rows().release(message);
    }

    fn rows(&self) -> std::sync::MutexGuard<'_, Rows> {
        self.set.rows()
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.hold = None;
        self.screens.wake(self.owner);
    }
}
