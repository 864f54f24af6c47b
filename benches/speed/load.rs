//! Two ways to press a bot: as fast as it answers, and at a rate that ignores its answers.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};

use crate::duel::{Answered, Duel, Reply};
use crate::meter::percentile;
use turnhall::rules::Random;

#[derive(Clone, Copy)]
pub enum Until {
    Moves(usize),
    Elapsed(Duration),
}

pub struct Run {
    pub replies: Vec<Reply>,
    pub took: Duration,
}

impl Run {
    async fn of(lanes: impl Iterator<Item = impl Future<Output = Vec<Reply>>>) -> Self {
        let began = Instant::now();
        let replies = join_all(lanes).await.concat();
        Self { replies, took: began.elapsed() }
    }

    pub fn count(&self, answered: Answered) -> usize {
        self.replies.iter().filter(|reply| reply.answered == answered).count()
    }

    pub fn moves(&self) -> usize {
        self.count(Answered::WithBoard)
    }

    pub fn moves_a_second(&self) -> f64 {
        self.moves() as f64 / self.took.as_secs_f64()
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        percentile(self.replies.iter().map(|reply| reply.took), percent)
    }

    /// For a load under which a refusal would flatter the times.
    pub fn all_played(self) -> Self {
        assert_eq!(self.moves(), self.replies.len(), "some moves were not played");
        self
    }
}

/// Keeps `at_once` moves in flight, taking the tables in turn.
pub async fn flat_out(tables: &mut [Duel], at_once: usize, until: Until) -> Run {
    let began = Instant::now();
    let lane = async |tables: &mut [Duel]| {
        let mut replies = Vec::new();
        while match until {
            Until::Moves(moves) => replies.len() < moves / at_once,
            Until::Elapsed(span) => began.elapsed() < span,
        } {
            replies.push(tables[replies.len() % tables.len()].step().await);
        }
        replies
    };
    Run::of(tables.chunks_mut(tables.len() / at_once).map(lane)).await.all_played()
}

/// Sends `moves` at random moments, `rate` a second on average, taking the tables in turn. A move
/// that has to wait for its table's last is timed from when it was due.
pub async fn at_rate(tables: &mut [Duel], rate: f64, moves: usize) -> Run {
    let (mut random, mut moment) = (Random::seed_from_u64(0), Instant::now());
    let mut moments = vec![Vec::new(); tables.len()];
    for index in 0..moves {
        moment += Duration::from_secs_f64(-(1.0 - random.random::<f64>()).ln() / rate);
        moments[index % tables.len()].push(moment);
    }
    let lane = async |(table, moments): (&mut Duel, Vec<Instant>)| {
        let mut replies = Vec::new();
        for due in moments {
            let behind = if replies.is_empty() { Duration::ZERO } else { due.elapsed() };
            tokio::time::sleep_until(due.into()).await;
            let reply = table.step().await;
            replies.push(Reply { took: reply.took + behind, ..reply });
        }
        replies
    };
    Run::of(tables.iter_mut().zip(moments).map(lane)).await
}
