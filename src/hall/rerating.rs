//! Working out a pool's ratings again after a result has been voided. A large pool is done in
//! portions, while its matches go on ending.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::Tables;
use super::ratings::{newcomer, rate};
use crate::games;
use crate::ids::PersonId;
use crate::rules::{Kind, Time};
use crate::store::{Correction, Cursor, Fault, Pool, RatedMatch, Standing, Store, Tx};
use crate::table::{Rating, RatingChange, Verdict};

/// A pool with no more matches than this is rated again in the transaction that voids one.
const FEW: usize = 50;
const STANDINGS_A_WRITE: usize = 25;
const MATCHES_A_READ: u32 = 500;
/// Corrections are gathered and sorted, so that each portion of them lies on few pages.
const CORRECTIONS_GATHERED: usize = 200_000;
const CORRECTIONS_A_WRITE: usize = 500;
/// A match that ended longer ago than this has been stored.
const SETTLED_AFTER: Duration = Duration::from_secs(3);

/// A pool's ratings as they stood after the matches read so far.
struct Rerating {
    pool: Pool,
    kind: Kind,
    cursor: Cursor,
    standings: HashMap<PersonId, Standing>,
    unwritten: HashSet<PersonId>,
    corrections: Vec<Correction>,
}

/// Rates a small pool again at once, and leaves a large one to [`finish_stale_pools`].
pub(super) async fn begin(tx: &mut Tx, pool: Pool) -> Result<(), Fault> {
    if tx.has_more_matches_than(&pool, FEW).await? {
        tx.mark_stale(&pool).await
    } else {
        Rerating::of(pool)?.finish(tx).await
    }
}

/// Must not run twice at once.
pub(super) async fn finish_stale_pools(tables: &Tables) -> Result<(), Fault> {
    let store = &tables.store;
    while let Some((pool, mark)) = store.stale_pool().await? {
        let (server, mut rerating) = (pool.server, Rerating::of(pool)?);
        // The second time for the matches that have ended during the first.
        for _ in 0..2 {
            rerating.catch_up(store, tables.clock().now() - SETTLED_AFTER).await?;
        }
        let finished = store.write(move |tx| {
            Box::pin(async move {
                tx.unmark_stale(&rerating.pool, mark).await?;
                rerating.finish(tx).await
            })
        });
        finished.await?;
        tables.forget_results_on(server).await;
    }
    Ok(())
}

impl Rerating {
    fn of(pool: Pool) -> Result<Self, Fault> {
        let kind = games::find(&pool.game).ok_or_else(|| Fault::Unreadable("a pool".into()))?;
        let (standings, unwritten, corrections) = Default::default();
        Ok(Self { pool, kind, cursor: Cursor::START, standings, unwritten, corrections })
    }

    /// Takes in the matches that ended before `time`, and stores what they come to.
    async fn catch_up(&mut self, store: &Store, time: Time) -> Result<(), Fault> {
        loop {
            let matches =
                store.rated_matches(&self.pool, self.cursor, time, MATCHES_A_READ).await?;
            let is_last = matches.is_empty();
            matches.into_iter().try_for_each(|played| self.take_in(played))?;
            if is_last || self.corrections.len() >= CORRECTIONS_GATHERED {
                self.corrections.sort_unstable_by_key(|(table, ..)| *table);
                for portion in std::mem::take(&mut self.corrections).chunks(CORRECTIONS_A_WRITE) {
                    let portion = portion.to_vec();
                    store.write(|tx| Box::pin(async move { tx.correct(&portion).await })).await?;
                }
            }
            if is_last {
                break;
            }
        }
        for portion in self.take_unwritten().chunks(STANDINGS_A_WRITE) {
            let (pool, portion) = (self.pool.clone(), portion.to_vec());
            store.write(|tx| Box::pin(async move { save(tx, &pool, portion).await })).await?;
        }
        Ok(())
    }

    /// Takes in the remaining matches, in a transaction in which no other can end.
    async fn finish(mut self, tx: &mut Tx) -> Result<(), Fault> {
        for played in tx.rated_matches(&self.pool, self.cursor).await? {
            self.take_in(played)?;
        }
        tx.correct(&self.corrections).await?;
        let standings = self.take_unwritten();
        save(tx, &self.pool, standings).await
    }

    /// Nothing is known of the strength of someone who has been erased, so a match against them
    /// keeps the points that it gave.
    fn take_in(&mut self, played: RatedMatch) -> Result<(), Fault> {
        let Verdict { ending, ended_at, repeated, voided, .. } = played.verdict;
        self.cursor = played.cursor;
        self.unwritten.extend(played.seats.iter().filter_map(|(person, _)| *person));
        let Some(places) = ending.outcome.places().filter(|_| !repeated && !voided) else {
            return Ok(());
        };
        let terms =
            self.kind.terms(&played.options).map_err(|_| Fault::Unreadable("a match".into()))?;
        let standing = |(person, _): &(Option<PersonId>, _)| {
            person
                .and_then(|person| self.standings.get(&person).copied())
                .unwrap_or(newcomer(ended_at))
        };
        let mut standings: Vec<_> = played.seats.iter().map(standing).collect();
        let mut changes = rate(&mut standings, places, &terms, ended_at);
        let has_erased = played.seats.iter().any(|(person, _)| person.is_none());
        for (seat, (person, stored)) in played.seats.into_iter().enumerate() {
            let Some(person) = person else { continue };
            if let Some(RatingChange { before, after }) = stored.filter(|_| has_erased) {
                let value = changes[seat].before.value + (after.value - before.value);
                changes[seat].after = Rating { value, ..after };
                (standings[seat].rating, standings[seat].deviation) = (value, after.deviation);
            }
            self.standings.insert(person, standings[seat]);
            if stored != Some(changes[seat]) {
                self.corrections.push((played.cursor.table, seat, changes[seat]));
            }
        }
        Ok(())
    }

    /// None stands for someone who has no result that counts.
    fn take_unwritten(&mut self) -> Vec<(PersonId, Option<Standing>)> {
        let standing = |person| (person, self.standings.get(&person).copied());
        self.unwritten.drain().map(standing).collect()
    }
}

async fn save(
    tx: &mut Tx,
    pool: &Pool,
    standings: Vec<(PersonId, Option<Standing>)>,
) -> Result<(), Fault> {
    for (person, standing) in standings {
        match standing {
            Some(standing) => tx.save_standing(pool, person, &standing).await?,
            None => tx.delete_standing(pool, person).await?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::tests::{ANN, BOB, CYD, Club, DEE};

    #[tokio::test]
    async fn a_large_pool_is_rated_in_portions_as_it_would_be_at_once() {
        let club = Club::open().await;
        let store = club.hall.store();
        club.win("", [ANN, BOB]).await;
        club.win("", [BOB, CYD]).await;
        // Each of the two 300 times more, and long ago.
        store
            .tamper(
                "CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS
                     (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300) SELECT i FROM n;
                 CREATE TEMP TABLE t AS SELECT tables.* FROM tables, n;
                 CREATE TEMP TABLE s AS SELECT seats.*, t.rowid AS copy
                     FROM seats JOIN t ON id = table_id;
                 UPDATE t SET id = -rowid, ended_at = ended_at - 10000 - rowid * 37 % 101;
                 UPDATE s SET table_id = -copy; ALTER TABLE s DROP COLUMN copy;
                 INSERT INTO tables SELECT * FROM t; INSERT INTO seats SELECT * FROM s",
            )
            .await;
        let voided = club.win("", [DEE, ANN]).await;
        let pool = store.statistics(DEE.person(), None, None).await.unwrap().standings.remove(0).0;
        let ratings = async || {
            let mut all = Vec::new();
            for who in [ANN.person(), BOB.person(), CYD.person(), DEE.person()] {
                let standings = store.statistics(who, None, None).await.unwrap().standings;
                all.push((standings, store.rating_history(&pool, who, 1_000).await.unwrap()));
            }
            all
        };

        club.hall.void(voided).await.unwrap();
        let in_portions = ratings().await;
        let matches = in_portions.iter().map(|(own, _)| Some(own.first()?.1.tally.matches()));
        assert_eq!(matches.collect::<Vec<_>>(), [Some(301), Some(602), Some(301), None]);
        assert!(store.stale_pool().await.unwrap().is_none());
        let at_once = Rerating::of(pool.clone()).unwrap();
        store.write(|tx| Box::pin(at_once.finish(tx))).await.unwrap();
        assert!(ratings().await == in_portions);
    }
}
