//! What a result counts for. It is written in the transaction that ends or voids the match.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::Offset;

use super::ratings::{newcomer, rate};
use super::rerating;
use crate::rules::{Outcome, Seat, Time};
use crate::store::{Against, Fault, Pool, Tally, Tx};
use crate::table::{Person, Player, Score, Stage, Table, Verdict};

/// A second hasty ending of one kind between two people within this time earns nothing.
const HASTE_REMEMBERED: Duration = Duration::from_hours(24);

/// The monthly table counts this many matches between two people in one UTC day.
const COUNTED_A_DAY: u32 = 3;
const DAY_MILLIS: i64 = 86_400_000;

/// The UTC month, written `2026-12`.
pub fn month_of(time: Time) -> String {
    Timestamp::from(time).strftime("%Y-%m").to_string()
}

/// The UTC month before that of `time`, written as by [`month_of`].
pub fn month_before(time: Time) -> String {
    let first = Offset::UTC.to_datetime(time.into()).date().first_of_month();
    first.yesterday().unwrap_or(first).strftime("%Y-%m").to_string()
}

/// Counts the result of a match that has just ended, and puts what it earned in the table.
pub(super) async fn score(tx: &mut Tx, table: &mut Table) -> Result<(), Fault> {
    let Some((pool, mut verdict)) = pool_of(table).zip(table.stage.verdict().cloned()) else {
        return Ok(());
    };
    if table.rated && verdict.hasty && were_hasty(tx, &pool, table, &verdict).await? {
        if let Stage::Finished(finished) = &mut table.stage {
            finished.verdict.repeated = true;
        }
        return Ok(());
    }
    if let Some(places) = verdict.ending.outcome.places().filter(|_| table.rated) {
        rate_players(tx, &pool, table, places, verdict.ended_at).await?;
        verdict.capped = have_played_enough(tx, &pool, table, verdict.ended_at).await?;
        if let Stage::Finished(finished) = &mut table.stage {
            finished.verdict.capped = verdict.capped;
        }
    }
    if let Some(level) = &verdict.timed {
        for (_, person) in table.players.people() {
            let is_best = tx.offer_time(&pool, person.id, level, verdict.millis).await?;
            if let Stage::Finished(finished) = &mut table.stage {
                finished.verdict.best_time = is_best;
            }
        }
    }
    count(tx, &pool, table, &verdict, 1).await
}

/// Takes back a result, which must already be stored as voided.
pub(super) async fn unscore(tx: &mut Tx, table: &Table) -> Result<(), Fault> {
    let verdict = table.stage.verdict().filter(|verdict| !verdict.repeated);
    let Some((pool, verdict)) = pool_of(table).zip(verdict) else { return Ok(()) };
    count(tx, &pool, table, verdict, -1).await?;
    if verdict.timed.is_some() {
        for (_, person) in table.players.people() {
            tx.retime(pool.server, person.id).await?;
        }
    }
    if table.rated { rerating::begin(tx, pool).await } else { Ok(()) }
}

/// None outside a server, where nothing is counted.
fn pool_of(table: &Table) -> Option<Pool> {
    let (game, mode) = (table.kind().info.name, table.terms().mode.unwrap_or_default());
    Some(Pool { server: table.place.server()?, game: game.to_owned(), mode: mode.to_owned() })
}

async fn were_hasty(
    tx: &mut Tx,
    pool: &Pool,
    table: &Table,
    verdict: &Verdict,
) -> Result<bool, Fault> {
    let since = verdict.ended_at - HASTE_REMEMBERED;
    for (seat, one) in table.players.people() {
        for (_, other) in rivals(table, seat).into_iter().filter(|(other, _)| *other < seat) {
            if tx.were_hasty(pool.server, [one.id, other.id], verdict.ending.reason, since).await? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Whether two of the table's opponents have had all the matches that count for the day.
async fn have_played_enough(
    tx: &mut Tx,
    pool: &Pool,
    table: &Table,
    now: Time,
) -> Result<bool, Fault> {
    let midnight = Time(now.0 - now.0.rem_euclid(DAY_MILLIS));
    for (seat, one) in table.players.people() {
        for (_, other) in rivals(table, seat).into_iter().filter(|(other, _)| *other < seat) {
            if tx.counted_between(pool.server, [one.id, other.id], midnight).await? >= COUNTED_A_DAY
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The people who play against this seat.
fn rivals(table: &Table, seat: Seat) -> Vec<(Seat, &Person)> {
    let opponents = table.terms().opponents_of(seat);
    table.players.people().filter(|(other, _)| opponents.contains(*other)).collect()
}

async fn rate_players(
    tx: &mut Tx,
    pool: &Pool,
    table: &mut Table,
    places: &[u8],
    now: Time,
) -> Result<(), Fault> {
    let mut standings = vec![newcomer(now); table.players.len()];
    for (seat, person) in table.players.people() {
        standings[seat.index()] = tx.standing(pool, person.id).await?.unwrap_or(newcomer(now));
    }
    let changes = rate(&mut standings, places, table.terms(), now);
    for ((player, standing), change) in table.players.iter_mut().zip(&standings).zip(changes) {
        if let Some(person) = player.person_id() {
            player.rating = Some(change);
            tx.save_standing(pool, person, standing).await?;
        }
    }
    Ok(())
}

/// Adds the match to its players' tallies, `times` over.
async fn count(
    tx: &mut Tx,
    pool: &Pool,
    table: &Table,
    verdict: &Verdict,
    times: i32,
) -> Result<(), Fault> {
    for (seat, person) in table.players.people() {
        for (against, score) in tallied(table, verdict, seat) {
            let mut tally = Tally::default();
            tally.add(score, times);
            tx.count(pool, person.id, &against, tally).await?;
        }
    }
    Ok(())
}

fn tallied(table: &Table, verdict: &Verdict, seat: Seat) -> Vec<(Against, Score)> {
    let places = match &verdict.ending.outcome {
        Outcome::Places(places) => places,
        Outcome::Together { cleared: true } => return vec![(Against::Together, Score::Win)],
        Outcome::Together { cleared: false } => return vec![(Against::Together, Score::Loss)],
        Outcome::Aborted => return Vec::new(),
    };
    let company = match table.players.iter().filter_map(Player::computer).max() {
        Some(level) => Against::Computer(level),
        None if table.rated => Against::Month(month_of(verdict.ended_at)),
        None => Against::Casual,
    };
    let duel = |(other, rival): (Seat, &Person)| {
        (Against::Rival(rival.id), Score::of(places, seat, other.into()))
    };
    let overall = Score::of(places, seat, table.terms().opponents_of(seat));
    let is_partner =
        |(other, _): &(Seat, _)| *other != seat && table.terms().side_of(seat).contains(*other);
    let partners = table.players.people().filter(is_partner);
    let partners = partners.map(|(_, partner)| (Against::Partner(partner.id), overall));
    rivals(table, seat)
        .into_iter()
        .map(duel)
        .chain(partners)
        .chain((!verdict.capped).then_some((company, overall)))
        .collect()
}
