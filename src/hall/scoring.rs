//! What a result counts for. It is written in the transaction that ends or voids the match.

use std::collections::HashMap;
use std::time::Duration;

use jiff::Timestamp;

use super::ratings::{newcomer, rate};
use crate::ids::PersonId;
use crate::rules::{Outcome, Time};
use crate::store::{
    Against, Fault, Player, Pool, Rating, RatingChange, Score, Sheet, Tally, Tx, Verdict,
};

/// A second hasty ending of one kind between two people within this time earns nothing.
const HASTE_REMEMBERED: Duration = Duration::from_hours(24);

/// The UTC month, written `2026-12`.
pub fn month_of(time: Time) -> String {
    Timestamp::from(time).strftime("%Y-%m").to_string()
}

/// Saves a sheet, and counts or takes back its result if that is what has changed.
pub(super) async fn save_scored(
    tx: &mut Tx,
    before: Option<&Sheet>,
    sheet: &mut Sheet,
) -> Result<(), Fault> {
    let old = before.and_then(|before| before.verdict.as_ref());
    let Some(mut verdict) = sheet.verdict.clone().filter(|verdict| Some(verdict) != old) else {
        return tx.save(before, sheet).await;
    };
    let pool = Pool { server: sheet.server, game: sheet.game.clone(), mode: sheet.mode.clone() };
    if verdict.voided {
        tx.save(before, sheet).await?;
        return take_back(tx, &pool, sheet, &verdict).await;
    }
    verdict.repeated = sheet.rated && verdict.hasty && were_hasty(tx, sheet, &verdict).await?;
    if let Some(places) =
        verdict.ending.outcome.places().filter(|_| sheet.rated && !verdict.repeated)
    {
        rate_players(tx, &pool, &mut sheet.players, places, verdict.ended_at).await?;
    }
    sheet.verdict = Some(verdict.clone());
    tx.save(before, sheet).await?;
    count(tx, &pool, sheet, &verdict, 1).await?;
    if let Some(level) = &verdict.timed {
        for (_, person) in people(sheet) {
            tx.offer_time(&pool, person, level, verdict.millis).await?;
        }
    }
    Ok(())
}

fn people(sheet: &Sheet) -> Vec<(usize, PersonId)> {
    let seats = sheet.players.iter().enumerate();
    seats.filter_map(|(seat, player)| Some((seat, player.person_id()?))).collect()
}

async fn were_hasty(tx: &mut Tx, sheet: &Sheet, verdict: &Verdict) -> Result<bool, Fault> {
    let (people, since) = (people(sheet), verdict.ended_at - HASTE_REMEMBERED);
    for (index, &(_, one)) in people.iter().enumerate() {
        for &(_, other) in &people[..index] {
            if tx.were_hasty(sheet.server, [one, other], verdict.ending.reason, since).await? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

async fn rate_players(
    tx: &mut Tx,
    pool: &Pool,
    players: &mut [Player],
    places: &[u8],
    now: Time,
) -> Result<(), Fault> {
    let mut standings = vec![newcomer(now); players.len()];
    for (player, standing) in players.iter().zip(&mut standings) {
        if let Some(person) = player.person_id() {
            *standing = tx.standing(pool, person).await?.unwrap_or(*standing);
        }
    }
    let changes = rate(&mut standings, places, now);
    for ((player, standing), change) in players.iter_mut().zip(&standings).zip(changes) {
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
    sheet: &Sheet,
    verdict: &Verdict,
    times: i32,
) -> Result<(), Fault> {
    for (seat, person) in people(sheet).into_iter().filter(|_| !verdict.repeated) {
        for (against, score) in tallied(sheet, verdict, seat) {
            let mut tally = Tally::default();
            tally.add(score, times);
            tx.count(pool, person, &against, tally).await?;
        }
    }
    Ok(())
}

fn tallied(sheet: &Sheet, verdict: &Verdict, seat: usize) -> Vec<(Against, Score)> {
    let places = match &verdict.ending.outcome {
        Outcome::Places(places) => places,
        Outcome::Together { cleared: true } => return vec![(Against::Together, Score::Win)],
        Outcome::Together { cleared: false } => return vec![(Against::Together, Score::Loss)],
        Outcome::Aborted => return Vec::new(),
    };
    let company = match sheet.players.iter().filter_map(Player::computer).max() {
        Some(level) => Against::Computer(level),
        None if sheet.rated => Against::Month(month_of(verdict.ended_at)),
        None => Against::Casual,
    };
    let rivals = people(sheet).into_iter().filter(|(other, _)| *other != seat);
    let duel = |(other, rival): (usize, _)| {
        (Against::Rival(rival), Score::of(&[places[seat], places[other]], 0))
    };
    rivals.map(duel).chain([(company, Score::of(places, seat))]).collect()
}

async fn take_back(
    tx: &mut Tx,
    pool: &Pool,
    sheet: &Sheet,
    verdict: &Verdict,
) -> Result<(), Fault> {
    count(tx, pool, sheet, verdict, -1).await?;
    for (_, person) in people(sheet).into_iter().filter(|_| verdict.timed.is_some()) {
        tx.retime(sheet.server, person).await?;
    }
    if sheet.rated { rate_again(tx, pool).await } else { Ok(()) }
}

/// Works out a pool's ratings from its matches. Nothing is known of the strength of someone who
/// has been erased, so a match against them keeps the points that it gave.
async fn rate_again(tx: &mut Tx, pool: &Pool) -> Result<(), Fault> {
    let (mut known, mut corrections) = (HashMap::new(), Vec::new());
    for played in tx.rated_matches(pool).await? {
        let Verdict { ending, ended_at, repeated, voided, .. } = played.verdict;
        let Some(places) = ending.outcome.places().filter(|_| !repeated && !voided) else {
            continue;
        };
        let standing = |(person, _): &(Option<PersonId>, _)| {
            person.and_then(|person| known.get(&person).copied()).unwrap_or(newcomer(ended_at))
        };
        let mut standings: Vec<_> = played.seats.iter().map(standing).collect();
        let mut changes = rate(&mut standings, places, ended_at);
        let has_erased = played.seats.iter().any(|(person, _)| person.is_none());
        for (seat, (person, stored)) in played.seats.into_iter().enumerate() {
            let Some(person) = person else { continue };
            if let Some(RatingChange { before, after }) = stored.filter(|_| has_erased) {
                let value = changes[seat].before.value + (after.value - before.value);
                changes[seat].after = Rating { value, ..after };
                (standings[seat].rating, standings[seat].deviation) = (value, after.deviation);
            }
            known.insert(person, standings[seat]);
            if stored != Some(changes[seat]) {
                corrections.push((played.id, seat, Some(changes[seat])));
            }
        }
    }
    tx.correct_changes(&corrections).await?;
    tx.clear_standings(pool).await?;
    for (person, standing) in &known {
        tx.save_standing(pool, *person, standing).await?;
    }
    Ok(())
}
