//! This build beside an earlier one, whose binary `TURNHALL_EARLIER` names, and the migration.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::copies::DATABASE;
use crate::report::Target::{AtLeast, AtMost};
use crate::report::{ms, note, row};
use crate::standin::{Bot, first_release_with};
use crate::{hosts, moves, tables};

const MATCHES: u32 = 100_000;
/// The two take turns, so that a change in the machine's pace falls on both.
const TURNS: u32 = 4;

pub async fn measure() {
    let mut bot = Bot::new().await;
    first_release_with(&bot.path(DATABASE), MATCHES).await;
    let began = Instant::now();
    bot.start().await;
    row(
        "first start on 100,000 released matches",
        "",
        began.elapsed().as_secs_f64(),
        "s",
        AtMost(10.0),
    );
    hosts::stop(&mut bot).await;

    let Some(earlier) = std::env::var_os("TURNHALL_EARLIER").map(PathBuf::from) else {
        return note("beside an earlier build", "set TURNHALL_EARLIER to its binary");
    };
    let (now, then) = (hosts::turnhall().await, hosts::binary(Some(&earlier)).await);
    let (mut cpu, mut earlier_cpu) = (Duration::ZERO, Duration::ZERO);
    for _ in 0..TURNS {
        cpu += moves::cpu_per_move(&now, 3).await / TURNS;
        earlier_cpu += moves::cpu_per_move(&then, 3).await / TURNS;
    }
    let figures = format!("{}, earlier {}", ms(cpu), ms(earlier_cpu));
    row("CPU per move", &figures, earlier_cpu.div_duration_f64(cpu), "times less", AtLeast(1.6));
    drop((now, then));

    let (memory, earlier_memory) =
        (tables::peak_memory(None).await, tables::peak_memory(Some(&earlier)).await);
    let figures = format!("{memory:.0} MB, earlier {earlier_memory:.0} MB");
    row("peak memory at 10,000 tables", &figures, memory / earlier_memory, "times", AtMost(1.0));
}
