//! One pass over an owner's screens. Each is written in a task of its own, and again as soon as it
//! falls behind, so that one slow message holds up no other.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::Subject;
use super::placement::{Destination, Placement};
use super::rows::Rows;
use super::set::ScreenSet;
use super::waiting::Wait;
use super::writer::{Setback, Writer};
use crate::hall::{Error, lock};
use crate::rules::Time;
use crate::store::{Fault, Owner, Screen, ScreenRow};
use crate::table::{Act, Table, Thread};

/// A board that took longer than this to arrive no longer shows its player's whole time.
const PROMPT: Duration = Duration::from_secs(2);

pub struct Pass<'a> {
    writer: &'a Arc<Writer>,
    owner: Owner,
    set: &'a Arc<ScreenSet>,
    began: Time,
    jobs: JoinSet<(Screen, Result<(), Setback>)>,
    /// The screens whose jobs have not been heard from.
    running: Vec<Screen>,
    /// Each waits for the next pass, or the next change.
    failed: Vec<(Screen, Setback)>,
}

impl<'a> Pass<'a> {
    /// Gives the revision that all the screens now show or never can, if there is one.
    pub async fn make(
        writer: &'a Arc<Writer>,
        owner: Owner,
        set: &'a Arc<ScreenSet>,
    ) -> Result<Option<i64>, Setback> {
        let _alone = set.pass.lock().await;
        set.load(writer.hall.store(), owner).await?;
        let (began, jobs, failed) = (writer.hall.now(), JoinSet::new(), Vec::new());
        let mut pass = Self { writer, owner, set, began, jobs, running: Vec::new(), failed };
        let outcome = pass.run().await;
        while pass.jobs.join_next().await.is_some() {}
        outcome
    }

    async fn run(&mut self) -> Result<Option<i64>, Setback> {
        loop {
            let Some(subject) = Subject::load(&self.writer.hall, self.owner).await? else {
                return Ok(Some(0));
            };
            let behind = self.start_writes(&subject);
            self.mind_clocks(&subject, &behind).await?;
            self.start_removals().await?;
            tokio::select! {
                biased;
                done = self.jobs.join_next() => match done {
                    Some(Ok((screen, outcome))) => {
                        self.running.retain(|running| *running != screen);
                        self.failed.extend(outcome.err().map(|setback| (screen, setback)));
                    }
                    Some(Err(_)) => return Err(Fault::Unreadable("a panic".into()).into()),
                    None => return self.finish(&subject, &behind).await,
                },
                () = self.set.bell.notified() => self.failed.clear(),
            }
        }
    }

    /// Takes down the screens that are no longer wanted, sets to work on those that are behind
    /// unless somebody is, and lists them.
    fn start_writes(&mut self, subject: &Subject) -> Vec<Screen> {
        let (set, now) = (self.set, self.writer.hall.now());
        let mut rows = set.rows();
        let mut placements = subject.placements(&rows);
        for screen in unwanted(&rows, &placements, subject.revision()) {
            if let Some(_hold) = set.try_hold(screen) {
                rows.take_down(screen, subject.revision());
            }
        }
        placements
            .retain(|placement| is_behind(subject, *placement, rows.get(placement.screen), now));
        let behind: Vec<_> = placements.iter().map(|placement| placement.screen).collect();
        for placement in placements.into_iter().filter(|it| !waits_for_board(*it, &behind)) {
            let (owner, began, subject) = (self.owner, self.began, subject.clone());
            self.start(placement.screen, move |writer, set| async move {
                writer.refresh(owner, &set, placement, began).await?;
                match subject.table().filter(|table| needs_thread(table, placement.screen)) {
                    Some(table) => writer.open_thread(&set, table).await,
                    None => Ok(()),
                }
            });
        }
        behind
    }

    /// Has a short clock wait while its player's board is among those `behind`.
    async fn mind_clocks(&self, subject: &Subject, behind: &[Screen]) -> Result<(), Error> {
        let Some(table) = subject.table() else { return Ok(()) };
        let wait = lock(&self.set.waiting).update(table, &self.set.rows(), behind);
        match wait {
            Some(Wait::Began) => self.writer.hall.tables.await_board(table.id),
            Some(Wait::Ended) => self.writer.hall.tables.board_arrived(table.id).await?,
            None => {}
        }
        Ok(())
    }

    /// Stores the ids of new messages, and only then removes those that they replace.
    async fn start_removals(&mut self) -> Result<(), Fault> {
        let (discarded, unstored) = {
            let mut rows = self.set.rows();
            let discarded =
                rows.all().iter().filter(|(screen, _)| matches!(screen, Screen::Discarded(_)));
            let discarded: Vec<_> = discarded.filter_map(|(_, row)| row.address.clone()).collect();
            (discarded, std::mem::take(&mut rows.unstored).then(|| rows.all().to_vec()))
        };
        if let Some(rows) = unstored {
            let stored = self.writer.hall.store().save_screens(self.owner, rows, None).await;
            stored.inspect_err(|_| self.set.rows().unstored = true)?;
        }
        for address in discarded {
            self.start(Screen::Discarded(address.message), |writer, set| async move {
                writer.remove(&set, address).await
            });
        }
        Ok(())
    }

    fn start<F>(&mut self, screen: Screen, job: impl FnOnce(Arc<Writer>, Arc<ScreenSet>) -> F)
    where
        F: Future<Output = Result<(), Setback>> + Send + 'static,
    {
        if !self.running.contains(&screen)
            && !self.failed.iter().any(|(failed, _)| *failed == screen)
            && let Some(hold) = self.set.try_hold(screen)
        {
            self.running.push(screen);
            let job = job(self.writer.clone(), self.set.clone());
            self.jobs.spawn(async move {
                let _hold = hold;
                (screen, job.await)
            });
        }
    }

    /// What is still `behind` has failed, or is being written by an answer.
    async fn finish(
        &mut self,
        subject: &Subject,
        behind: &[Screen],
    ) -> Result<Option<i64>, Setback> {
        let (hall, now) = (&self.writer.hall, self.writer.hall.now());
        let is_board = |screen: &Screen| matches!(screen, Screen::Public(_) | Screen::Dm(_));
        if let Some(table) = subject.table().filter(|table| {
            (table.stage.is_held() || table.origin.is_unshown()) && !behind.iter().any(is_board)
        }) {
            let shown_at = if now.since(self.began) < PROMPT { self.began } else { now };
            hall.tables.apply(table.id, Act::Resume(shown_at)).await?;
        }
        if let Some((_, setback)) = self.failed.pop() {
            return Err(setback);
        }
        if !behind.is_empty() {
            return Ok(None);
        }
        let thread = subject.table().and_then(|table| table.thread.open());
        if let Some(thread) = thread.filter(|_| subject.is_over()) {
            self.writer.archive(self.set, thread).await?;
        }
        // A public screen that is blocked for a while stays behind, so that the sweep comes back.
        let mut rows = self.set.rows();
        let is_barred = |(screen, row): &(Screen, ScreenRow)| {
            matches!(screen, Screen::Public(channel) if Some(*channel) != thread)
                && row.is_blocked(now)
        };
        let is_delivered = !(subject.is_news(now) && rows.all().iter().any(is_barred));
        rows.trust();
        Ok(is_delivered.then(|| subject.revision()))
    }
}

/// The screens whose messages are to go. One that shows a later revision is not judged by this one.
fn unwanted(rows: &Rows, placements: &[Placement], revision: i64) -> Vec<Screen> {
    let is_unwanted = |(screen, row): &&(Screen, ScreenRow)| {
        (row.address.is_some() || screen.is_call())
            && !matches!(screen, Screen::Discarded(_))
            && row.revision() <= Some(revision)
            && !placements.iter().any(|placement| placement.screen == *screen)
    };
    rows.all().iter().filter(is_unwanted).map(|(screen, _)| *screen).collect()
}

fn is_behind(
    subject: &Subject,
    Placement { screen, to }: Placement,
    row: Option<&ScreenRow>,
    now: Time,
) -> bool {
    let blank = ScreenRow::default();
    let row = row.unwrap_or(&blank);
    let is_called = subject.call_number(screen).is_some_and(|call| call != row.shown.call);
    match (screen, to) {
        _ if row.token_until().is_some_and(|until| until <= now) => true,
        _ if row.is_blocked(now) => false,
        _ if screen.is_call() => is_called,
        (_, Destination::Nowhere) => false,
        (_, Destination::Answer) if row.address.is_none() => false,
        _ => {
            is_called
                || row.shown.superseded
                || row.revision() < Some(subject.revision())
                || subject.table().is_some_and(|table| needs_thread(table, screen))
        }
    }
}

/// A ping leads to a board, and so follows it.
fn waits_for_board(Placement { screen, to }: Placement, behind: &[Screen]) -> bool {
    let follows_dm = matches!(screen, Screen::Ping(person) if behind.contains(&Screen::Dm(person)));
    let follows_public =
        matches!(to, Destination::Channel(channel) if behind.contains(&Screen::Public(channel)));
    // An event has seen to that itself, and its card must not hold its calls up.
    screen.is_call() && !matches!(screen, Screen::Call(_)) && (follows_dm || follows_public)
}

/// The thread grows from the room's card, once the match has started.
fn needs_thread(table: &Table, screen: Screen) -> bool {
    table.thread == Thread::Wanted
        && table.stage.in_play().is_some()
        && screen == Screen::Public(table.place.channel())
}
