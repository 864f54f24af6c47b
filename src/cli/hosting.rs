//! The commands that open the database.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::runtime::{Builder, Runtime};

use super::{Outcome, print};
use crate::hall::{Cores, Hall, SystemClock};
use crate::settings::Settings;
use crate::store::{self, Store};
use crate::{discord, local};

pub const USUAL_PORT: u16 = 7373;
/// For a computer that is still thinking once the hall has closed. Its turn is taken up again.
const LAST_WAIT: Duration = Duration::from_millis(400);

const HOW_TO_GET_A_TOKEN: &str = "\
To run the bot on Discord, make an application at https://discord.com/developers/applications,
press Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env here.";

/// Completes at Ctrl-C or SIGTERM.
type Stop = BoxFuture<'static, ()>;

pub fn whichever_is_set_up(settings: &Settings) -> Outcome {
    if settings.token.is_some() { serve(settings) } else { local(settings, USUAL_PORT) }
}

pub fn serve(settings: &Settings) -> Outcome {
    if settings.token.is_none() {
        let meanwhile = "To play in a browser without one, run `turnhall local`.";
        return Err(format!("DISCORD_TOKEN is not set.\n{HOW_TO_GET_A_TOKEN}\n{meanwhile}").into());
    }
    let database = settings.database.display();
    tracing::info!(%database, "Turnhall {} is starting", env!("CARGO_PKG_VERSION"));
    host(settings, &settings.database, async |hall, stop| {
        Ok(Box::pin(discord::serve(settings, hall, stop)).await?)
    })
}

pub fn local(settings: &Settings, port: u16) -> Outcome {
    let listener = local::Listener::bind(port)?;
    let database = settings.local_database();
    Runtime::new()?.block_on(local::Transcript::prepare(&database))?;
    host(settings, &database, async |hall, stop| {
        let transcript = local::Transcript::open(&database)?;
        print(format_args!("Turnhall is open at http://{}", listener.address()))?;
        print(format_args!("Matches are kept in {}. Ctrl-C stops it.", database.display()))?;
        if settings.token.is_none() {
            print(format_args!("\n{HOW_TO_GET_A_TOKEN}"))?;
        }
        Ok(listener.serve(hall, transcript, settings.user_rate, stop).await?)
    })
}

pub fn back_up(settings: &Settings, file: &Path) -> Outcome {
    let database = settings.database.display();
    if !settings.database.exists() {
        return Err(format!("there is no database at {database}. Check DATABASE_URL").into());
    }
    Runtime::new()?.block_on(store::back_up(&settings.database, file))?;
    print(format_args!("Copied {database} to {}", file.display()))
}

/// Opens the hall and hands it to a front door, whose chat closes it.
fn host(
    settings: &Settings,
    database: &Path,
    door: impl AsyncFnOnce(Arc<Hall>, Stop) -> Outcome,
) -> Outcome {
    // Half of the cores: the database and the computers need the rest, and waking an idle worker
    // costs more than most of what it would take over.
    let workers = available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let runtime = Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?.map(|()| tracing::info!("stopping")).boxed();
        let (clock, executor) = (Arc::new(SystemClock), Arc::new(Cores::default()));
        let hall =
            Hall::open(Store::open(database).await?, settings.limits, clock, executor).await?;
        door(hall, stop).await
    });
    runtime.shutdown_timeout(LAST_WAIT);
    outcome
}

/// Listens from the moment it is called, so that a signal during start-up is not fatal.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
