//! Tables in a guest channel, which only the tokens of people's own requests reach. So each request
//! that concerns such a table also renews its public board, and passes on the table's news.

use std::time::Duration;

use super::Permission;
use super::builder::{CardBuilder, mention};
use super::cards::game_name;
use super::context::Context;
use super::reply::Reply;
use super::screens::Subject;
use crate::hall::{Error, lock};
use crate::rules::{By, LogEntry, LogLine, Seat, Time};
use crate::store::{Screen, Shown};
use crate::table::{Player, Table};
use crate::words::say;

/// A board whose token has less than this left is replaced while it can still be removed.
const RENEW_WITHIN: Duration = Duration::from_mins(6);
/// Someone who has moved this recently is taken to be watching.
const WATCHING: Duration = Duration::from_mins(2);

/// Answers a tap on a public board that is out of reach by bringing that board up to date. All
/// that the tap itself has to say follows. Says whether that was needed.
pub async fn renew_tapped(cx: &Context<'_>) -> Result<bool, Error> {
    let Some(table) = lock(&cx.guest_table).clone() else { return Ok(false) };
    if cx.request.source().is_some_and(|source| !source.ephemeral)
        && let Some(board) = renewal(cx, &table).await?
    {
        board.send(cx.exchange).await;
        return Ok(true);
    }
    Ok(false)
}

/// Follows the answer with a new public board if the old one is out of reach, and with a mention
/// of whoever has news. An edit notifies nobody, and later there will be no token to do it with.
pub async fn follow_up(cx: &Context<'_>) -> Result<(), Error> {
    let Some(before) = lock(&cx.guest_table).take() else { return Ok(()) };
    let table = cx.hall.tables.get(before.id).await?;
    let rematch = |table: &Table| table.stage.finished().and_then(|finished| finished.rematch);
    let shown = match rematch(&table).filter(|_| rematch(&before).is_none()) {
        Some(id) => Some(cx.hall.tables.get(id).await?),
        None => {
            (before.stage.is_live() || table.revision != before.revision).then(|| table.clone())
        }
    };
    let Some(shown) = shown.filter(|_| cx.request.bot_may.include(Permission::SendMessages)) else {
        return Ok(());
    };
    if let Some(board) = renewal(cx, &shown).await? {
        board.send(&cx.exchange.afterwards()).await;
    }
    if let Some(news) = news(cx, &before, &shown) {
        news.send(&cx.exchange.afterwards()).await;
    }
    Ok(())
}

async fn renewal(cx: &Context<'_>, table: &Table) -> Result<Option<Reply>, Error> {
    let screen = Screen::Public(table.place.channel());
    let lease = cx.lease(table.id, screen).await?;
    if lease.token_until().is_some_and(|until| until.since(cx.hall.now()) >= RENEW_WITHIN) {
        return Ok(None);
    }
    let table = cx.hall.tables.tend(table.id).await?;
    Ok(Some(Reply::Screen(lease, Subject::Table(table), Shown::default())))
}

/// Mentions those whom the table has begun to call, in words that stay true.
fn news(cx: &Context<'_>, before: &Table, table: &Table) -> Option<Reply> {
    let is_newly_called = |(seat, player): &(Seat, &Player)| {
        let earlier = player.person_id().and_then(|person| before.players.find(person));
        player.call.nudge.is_some()
            && earlier.is_none_or(|earlier| earlier.call.number != player.call.number)
            && !is_watching(table, *seat, cx.hall.now())
    };
    let called =
        table.players.seats().filter(is_newly_called).filter_map(|(_, player)| player.person_id());
    let called: Vec<_> = called.filter(|person| *person != cx.caller_id()).collect();
    let mut card = CardBuilder::new(table.language);
    for person in &called {
        card.ping(*person);
    }
    let who: Vec<_> = called.iter().copied().map(mention).collect();
    let (name, game) = (cx.request.caller.name.as_str(), game_name(table.kind().info.name));
    let line = say!("guest-news", who = who, name = name, game = game);
    (!called.is_empty()).then(|| Reply::Public(card.only(&line)))
}

/// In a secret set-up, whether somebody has moved is their own affair.
fn is_watching(table: &Table, seat: Seat, now: Time) -> bool {
    let is_own = |line: LogLine| matches!(line.entry, LogEntry::Move { seat: mover, by: By::Player, .. } if mover == seat);
    let mut recent = table.log().lines().rev().take_while(|line| now.since(line.at) < WATCHING);
    !table.is_setting_up() && recent.any(is_own)
}
