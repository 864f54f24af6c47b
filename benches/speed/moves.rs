//! A typed Gomoku move, in both bots: its cost, the highest rate, and the time to answer.

use std::io::Write;
use std::time::{Duration, Instant};

use crate::duel::{Duel, STONES};
use crate::hosts;
use crate::load::{Run, Until, at_rate, flat_out};
use crate::meter::{Meter, percentile};
use crate::report::Target::AtLeast;
use crate::report::{ms, note, row};
use crate::standin::Bot;

const TABLES: usize = 4;
const SLOWEST_P99: Duration = Duration::from_millis(250);
/// How long each number of moves in flight is tried.
const TRIAL: Duration = Duration::from_secs(4);
const MOST_IN_FLIGHT: usize = 128;
const LEAST_RATE: f64 = 5.0;
/// Enough that the 99th percentile is not one unlucky move.
const PACED_MOVES: usize = 600;
/// Few enough that nobody is left waiting until they are pinged.
const PACED_TABLES: usize = 10;

/// The best rate that a bot kept up, with how it went.
struct Capacity {
    rate: f64,
    how: String,
}

pub async fn measure() {
    let (ours, theirs) = (hosts::turnhall().await, hosts::baseline().await);
    note("4 KB written and flushed to this disk", &ms(flush_time()));

    let (cpu, their_cpu) = (cpu_per_move(&ours, 4).await, cpu_per_move(&theirs, 1).await);
    let figures = format!("{}, baseline {}", ms(cpu), ms(their_cpu));
    row("CPU per move", &figures, their_cpu.div_duration_f64(cpu), "times less", AtLeast(15.0));

    let (most, their_most) = (capacity(&ours).await, capacity(&theirs).await);
    let figures = format!("{:.0}, baseline {:.1}", most.rate, their_most.rate);
    let ratio = most.rate / their_most.rate;
    row("moves a second with p99 under 250 ms", &figures, ratio, "times more", AtLeast(10.0));
    note("  Turnhall", &most.how);
    note("  baseline", &their_most.how);

    // A machine too busy for the baseline to keep up any rate still gets its figures.
    let rate = (their_most.rate / 2.0).max(LEAST_RATE);
    let (run, their_run) = (paced(&ours, rate).await, paced(&theirs, rate).await);
    let figures =
        |at| format!("{}, baseline {}", ms(run.percentile(at)), ms(their_run.percentile(at)));
    let ratio = their_run.percentile(99).div_duration_f64(run.percentile(99));
    let measure = format!("p99 answer at {rate:.0} moves a second");
    row(&measure, &figures(99), ratio, "times lower", AtLeast(5.0));
    note("  median", &figures(50));
}

/// Over whole matches, with the tidying that follows each answer.
pub async fn cpu_per_move(bot: &Bot, rounds: usize) -> Duration {
    let mut tables = Duel::many(&bot.discord, 1 + rounds * TABLES).await;
    tables[0].play(10).await;
    let (meter, moves) = (Meter::start(bot.pid()), TABLES * STONES);
    for round in tables[1..].chunks_mut(TABLES) {
        flat_out(round, TABLES, Until::Moves(moves)).await;
    }
    hosts::settle(bot).await;
    let cost = meter.each(rounds * moves);
    clear(tables).await;
    cost
}

/// Doubles the moves in flight until the answers are too slow.
async fn capacity(bot: &Bot) -> Capacity {
    let mut best = Capacity { rate: 0.0, how: String::new() };
    for at_once in (1..=MOST_IN_FLIGHT.ilog2()).map(|power| 1 << power) {
        let mut tables = Duel::many(&bot.discord, at_once).await;
        let (meter, standin) = (Meter::start(bot.pid()), Meter::standin());
        let run = flat_out(&mut tables, at_once, Until::Elapsed(TRIAL)).await;
        let (p99, rate) = (run.percentile(99), run.moves_a_second());
        if p99 < SLOWEST_P99 && rate > best.rate {
            let how = format!(
                "{at_once} in flight, p99 {}; the bot took {:.0}% of a core, \
                 the stand-in {:.0}% ({} a move)",
                ms(p99),
                meter.percent_of_a_core(),
                standin.percent_of_a_core(),
                ms(standin.each(run.moves())),
            );
            best = Capacity { rate, how };
        }
        clear(tables).await;
        if p99 >= SLOWEST_P99 {
            break;
        }
    }
    best
}

pub async fn paced(bot: &Bot, rate: f64) -> Run {
    let mut tables = Duel::many(&bot.discord, PACED_TABLES).await;
    let run = at_rate(&mut tables, rate, PACED_MOVES).await.all_played();
    clear(tables).await;
    run
}

async fn clear(tables: Vec<Duel>) {
    for table in tables {
        table.resign().await;
    }
}

/// The least that a commit can take here.
fn flush_time() -> Duration {
    let mut file = tempfile::tempfile().unwrap();
    let flush = |_| {
        let began = Instant::now();
        file.write_all(&[1; 4_096]).and_then(|()| file.sync_all()).unwrap();
        began.elapsed()
    };
    percentile((0..100).map(flush), 50)
}
