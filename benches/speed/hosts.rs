//! The two bots, each with a stand-in of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::standin::{Bot, Discord};

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline");
/// More than can be written between an answer and the reading of it.
const HISTORY_KEPT: usize = 1_000;
/// Longer than the bot waits before it stores what it has delivered.
const SETTLING: Duration = Duration::from_millis(2_300);

pub async fn turnhall() -> Bot {
    binary(None).await
}

/// This build of Turnhall, or another.
pub async fn binary(other: Option<&Path>) -> Bot {
    let mut bot = Bot::new().await;
    if let Some(other) = other {
        bot.program = vec![other.into()];
    }
    bot.start().await;
    tokio::spawn(keep_forgetting(bot.discord.clone()));
    bot
}

pub async fn baseline() -> Bot {
    let mut bot = Bot::new().await;
    bot.program = python("bot.py");
    // Discord would hold it to fifty moves a second, since it removes each old board by channel.
    bot.discord.world().faults.unlimited = true;
    bot.start().await;
    tokio::spawn(keep_forgetting(bot.discord.clone()));
    bot
}

/// Waits until the bot has done all that follows from what it was asked.
pub async fn settle(bot: &Bot) {
    tokio::time::sleep(SETTLING).await;
    bot.discord.quiet_for(Duration::from_millis(200)).await;
}

pub async fn stop(bot: &mut Bot) {
    bot.terminate();
    assert!(bot.exit().await.success(), "the bot did not stop cleanly");
}

/// The stand-in keeps every request and picture, which under load comes to gigabytes.
async fn keep_forgetting(discord: Discord) {
    loop {
        tokio::time::sleep(Duration::from_millis(50)).await;
        let mut world = discord.world();
        let surplus = world.history.len().saturating_sub(HISTORY_KEPT);
        world.history.drain(..surplus);
        world.calls.clear();
    }
}

/// The command that runs one of the baseline's scripts. The first use installs its packages.
pub fn python(script: &str) -> Vec<PathBuf> {
    let (home, venv) = (Path::new(BASELINE), tempfile::env::temp_dir().join("baseline"));
    let (wanted, installed) = (home.join("requirements.txt"), venv.join("requirements.txt"));
    let python = venv.join("bin/python");
    if fs::read(&installed).ok() != Some(fs::read(&wanted).unwrap()) {
        eprintln!("installing the baseline's packages in {}", venv.display());
        output(Command::new("python3").args(["-m", "venv", "--clear"]).arg(&venv));
        output(Command::new(&python).args(["-m", "pip", "install", "--requirement"]).arg(&wanted));
        fs::copy(wanted, installed).unwrap();
    }
    vec![python, "-B".into(), home.join(script)]
}

pub fn output(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}
