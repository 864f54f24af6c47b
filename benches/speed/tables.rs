//! Ten thousand live tables beside one thousand, and more moves than the bot can take.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::copies::{Copier, Placing};
use crate::duel::{Answered, Duel, STONES};
use crate::hosts;
use crate::load::{Until, at_rate, flat_out};
use crate::meter::{Meter, peak_resident_mb, percentile, resident_mb};
use crate::report::Target::AtMost;
use crate::report::{ms, note, row};
use crate::standin::Bot;

const FEW: usize = 1_000;
const MANY: usize = 10_000;
/// At both sizes, since the gateway tells of each server before anything else.
const SERVERS: usize = 100;
const SLOW_CLOCK: &str = "1d";
/// After a restart every board with such a clock is drawn again, to show the time given back.
const SHORT_CLOCK: &str = "30m";
const STARTS: usize = 9;
const MEASURED_MOVES: usize = 4_000;
const IDLING: Duration = Duration::from_secs(10);
/// The rate of a flood, in times the bot's capacity.
const OVERLOAD: f64 = 3.0;

/// A bot that is not running, with tables in mid-match.
struct Hall {
    bot: Bot,
    tables: Vec<Duel>,
}

pub async fn measure() {
    let compare = |measure: &str, few: Duration, many: Duration, most: f64| {
        let figures = format!("{} at 10,000, {} at 1,000", ms(many), ms(few));
        row(measure, &figures, many.div_duration_f64(few), "times", AtMost(most));
    };
    let few = Hall::of(FEW, SHORT_CLOCK).await.start_time().await;
    let many = Hall::of(MANY, SHORT_CLOCK).await.start_time().await;
    compare("start to first answer, short clocks", few, many, 1.5);

    let (mut few, mut many) = (Hall::of(FEW, SLOW_CLOCK).await, Hall::of(MANY, SLOW_CLOCK).await);
    compare(
        "start to first answer, slow clocks",
        few.start_time().await,
        many.start_time().await,
        1.5,
    );
    compare("CPU per move", few.cpu_per_move().await, many.cpu_per_move().await, 1.3);
    drop(few);

    let pid = many.bot.pid();
    row("peak memory, after a move at every table", "", peak_resident_mb(pid), "MB", AtMost(100.0));
    let meter = Meter::start(pid);
    tokio::time::sleep(IDLING).await;
    let figures = format!("{:.0} MB resident", resident_mb(pid));
    row("idle", &figures, meter.percent_of_a_core(), "% of a core", AtMost(1.0));
    many.flood().await;
}

/// In megabytes, after a move at each of many tables, for this build or another.
pub async fn peak_memory(other: Option<&Path>) -> f64 {
    let mut many = Hall::hosted_by(hosts::binary(other).await, MANY, SLOW_CLOCK).await;
    many.cpu_per_move().await;
    peak_resident_mb(many.bot.pid())
}

impl Hall {
    async fn of(count: usize, clock: &str) -> Self {
        Self::hosted_by(hosts::turnhall().await, count, clock).await
    }

    async fn hosted_by(mut bot: Bot, count: usize, clock: &str) -> Self {
        let discord = bot.discord.clone();
        let mut model = Duel::meet(&discord, 0);
        // On a slow clock each move would bring a ping, and pings alone set the pace.
        for player in &model.players {
            player.type_with(model.room, "settings", &json!({ "reminders": false })).await;
        }
        model.open(clock).await;
        model.play(STONES / 2).await;
        hosts::stop(&mut bot).await;

        let crowd: Vec<_> = (0..2 * count).map(|_| discord.person("player")).collect();
        let placings: Vec<_> = discord.change(|world| {
            let servers = (0..SERVERS).map(|_| world.add_room("en-US")).collect::<Vec<_>>();
            let placing = |index: usize| {
                let server = world.channel(servers[index % SERVERS]).server.unwrap();
                Placing {
                    server,
                    room: world.add_channel(server),
                    seated: [2 * index, 2 * index + 1],
                }
            };
            (0..MANY).map(placing).collect()
        });
        let mut copier = Copier::begin(&bot, &crowd, &placings[..count]).await;
        copier.copy_logs().await;
        copier.finish(&bot).await;

        let copy = |placing: &Placing| {
            let mut table = model.clone();
            (table.room, table.players) =
                (placing.room, placing.seated.map(|at| crowd[at].clone()));
            table
        };
        Self { tables: placings[..count].iter().map(copy).collect(), bot }
    }

    /// The median. A move is typed as soon as the bot has logged in.
    async fn start_time(&mut self) -> Duration {
        let mut times = Vec::new();
        for table in &mut self.tables[..STARTS] {
            let began = Instant::now();
            self.bot.spawn();
            self.bot.discord.until("a login", |world| world.gateway.is_connected()).await;
            table.play(1).await;
            times.push(began.elapsed());
            self.bot.until_logged("connected to Discord", times.len() + 1).await;
            hosts::stop(&mut self.bot).await;
        }
        percentile(times, 50)
    }

    /// Starts the bot. The tables are taken in turn, which is the worst order for a cache.
    async fn cpu_per_move(&mut self) -> Duration {
        self.bot.start().await;
        let everywhere = Until::Moves(self.tables.len());
        flat_out(&mut self.tables, 4, everywhere).await;
        hosts::settle(&self.bot).await;
        let meter = Meter::start(self.bot.pid());
        flat_out(&mut self.tables, 4, Until::Moves(MEASURED_MOVES)).await;
        hosts::settle(&self.bot).await;
        meter.each(MEASURED_MOVES)
    }

    /// A move at every table, far faster than they can be played.
    async fn flood(&mut self) {
        let trial = flat_out(&mut self.tables, 50, Until::Elapsed(Duration::from_secs(2))).await;
        hosts::settle(&self.bot).await;
        let rate = OVERLOAD * trial.moves_a_second();
        self.bot.may_be_late = true;
        let run = at_rate(&mut self.tables, rate, MANY).await;
        let [played, busy, late] =
            [Answered::WithBoard, Answered::Busy, Answered::Never].map(|how| run.count(how));
        let measure = format!("a flood of {rate:.0} moves a second");
        row(&measure, &format!("{played} played, {busy} busy"), late as f64, "late", AtMost(0.0));
        let [median, longest] = [50, 100].map(|at| ms(run.percentile(at)));
        let peak = peak_resident_mb(self.bot.pid());
        note("  answers", &format!("median {median}, longest {longest}; peak memory {peak:.0} MB"));
    }
}
