//! `turnhall doctor`: the checks that need no Discord, and then those that do.

use std::num::NonZero;
use std::path::Path;

use clap::Args;
use tokio::runtime::Runtime;

use super::hosting::stop_signal;
use super::{Outcome, print};
use crate::discord::doctor::{self, Plan, Report};
use crate::settings::Settings;
use crate::store::{self, Condition};

#[derive(Args)]
pub struct Doctor {
    /// Post, edit and remove a board in this channel, and open a thread there
    #[arg(long, value_name = "ID")]
    channel: Option<NonZero<u64>>,
    /// Also wait for someone to press a button there, and fill in a form
    #[arg(long, requires = "channel")]
    tap: bool,
}

impl Doctor {
    pub fn run(&self, env_file: Option<&Path>) -> Outcome {
        let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        print(format_args!("Turnhall {version} on {system}"))?;
        let report = Report::new(|line| drop(print(line)));
        match Settings::load(env_file) {
            Ok(settings) => Runtime::new()?.block_on(self.examine(&settings, &report))?,
            Err(error) => report.fail("settings", error),
        }
        match report.failures() {
            0 if self.channel.is_none() => print("All is well. --channel ID also tries a channel."),
            0 => print("All is well."),
            failures => Err(format!("{failures} of the checks failed").into()),
        }
    }

    async fn examine(&self, settings: &Settings, report: &Report) -> Outcome {
        let stop = stop_signal()?;
        report.pass("settings", "read");
        for name in &settings.misspelt {
            report.advise("settings", format_args!("{name} is not a setting, so it is ignored"));
        }
        if settings.standin.is_some() {
            report.advise(
                "settings",
                "TURNHALL_STANDIN_REST is set, so this is not the real Discord",
            );
        }
        let bot_is_running = check_database(&settings.database, report).await;
        let plan = Plan { channel: self.channel, tap: self.tap, bot_is_running };
        Box::pin(doctor::examine(settings, plan, stop, report)).await;
        Ok(())
    }
}

/// Says whether a bot is using the database.
async fn check_database(path: &Path, report: &Report) -> bool {
    let condition = store::examine(path).await.inspect_err(|error| report.fail("database", error));
    let Ok(condition) = condition else { return false };
    let path = path.display();
    let finding = match condition {
        Condition::Missing => format!("the first start will create {path}"),
        Condition::Outdated => format!("{path} is sound, and the next start will upgrade it"),
        Condition::Ready => format!("{path} is sound"),
        Condition::InUse => format!("{path} is sound, and a running bot is using it"),
    };
    report.pass("database", finding);
    condition == Condition::InUse
}
