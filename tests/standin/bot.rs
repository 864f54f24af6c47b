//! The real binary, in a folder of its own. `TURNHALL_TEST_BINARY` names another build of it, by
//! its absolute path.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use tempfile::TempDir;

use super::{Break, Discord, PATIENCE, TOKEN};

/// A bot with a Discord of its own. Dropping it fails the test if the bot has misused Discord,
/// panicked or logged a token.
pub struct Bot {
    pub discord: Discord,
    /// With any arguments that come before its own.
    pub program: Vec<PathBuf>,
    folder: TempDir,
    settings: Vec<(&'static str, String)>,
    process: Option<(Child, JoinHandle<()>)>,
    log: Arc<Mutex<Log>>,
    /// The test makes the bot answer late on purpose.
    pub may_be_late: bool,
}

#[derive(Default)]
struct Log {
    text: String,
    /// A process is writing to it.
    open: bool,
}

impl Bot {
    /// Not yet running.
    pub async fn new() -> Self {
        let (discord, folder) = (Discord::start().await, TempDir::new().unwrap());
        std::fs::write(folder.path().join("ca.pem"), &discord.0.authority).unwrap();
        let settings = vec![
            ("DISCORD_TOKEN", TOKEN.into()),
            ("TURNHALL_USER_RATE", "0".into()),
            ("TURNHALL_STANDIN_REST", discord.0.rest.to_string()),
            ("TURNHALL_STANDIN_GATEWAY", discord.0.gateway.to_string()),
            ("TURNHALL_STANDIN_CA", "ca.pem".into()),
        ];
        let binary = std::env::var("TURNHALL_TEST_BINARY");
        let binary = binary.unwrap_or_else(|_| env!("CARGO_BIN_EXE_turnhall").into());
        let (program, log) = (vec![binary.into()], Arc::default());
        Self { discord, program, folder, settings, process: None, log, may_be_late: false }
    }

    pub async fn running() -> Self {
        Self::running_with(&[]).await
    }

    pub async fn running_with(settings: &[(&'static str, &str)]) -> Self {
        let mut bot = Self::new().await;
        for (name, value) in settings {
            bot.set(name, value);
        }
        bot.start().await;
        bot
    }

    /// Takes effect at the next start.
    pub fn set(&mut self, name: &'static str, value: &str) {
        self.settings.push((name, value.into()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().expect("the bot is not running").0.id()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().text.clone()
    }

    /// The program with the bot's settings and no others. It ignores the signal for a file that
    /// may not grow, so that a limit on file size acts like a full disk.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#]).args(&self.program);
        command.args(arguments).current_dir(self.folder.path()).stdin(Stdio::null());
        command.env_clear().envs(self.settings.clone());
        command
    }

    /// Starts `turnhall serve`, and does not wait for it.
    pub fn spawn(&mut self) {
        let (output, input) = std::io::pipe().unwrap();
        let mut command = self.command(&["serve"]);
        let child = command.stdout(input.try_clone().unwrap()).stderr(input).spawn().unwrap();
        let (log, discord) = (Arc::clone(&self.log), self.discord.clone());
        log.lock().unwrap().open = true;
        let reader = std::thread::spawn(move || {
            for line in BufReader::new(output).lines().map_while(Result::ok) {
                discord.change(|_| log.lock().unwrap().text += &(line + "\n"));
            }
            discord.change(|_| log.lock().unwrap().open = false);
        });
        self.process = Some((child, reader));
    }

    /// Starts it, or starts it again on the same database, and waits until it can be used.
    pub async fn start(&mut self) {
        let connections = self.logged("connected to Discord");
        self.spawn();
        self.until_logged("connected to Discord", connections + 1).await;
        let ready =
            |world: &super::World| world.gateway.is_connected() && !world.commands.is_empty();
        self.discord.until("the commands", ready).await;
    }

    /// How often the log holds `words`.
    pub fn logged(&self, words: &str) -> usize {
        self.log.lock().unwrap().text.matches(words).count()
    }

    pub async fn until_logged(&self, words: &str, times: usize) {
        let settled = |_: &_| self.logged(words) >= times || !self.log.lock().unwrap().open;
        self.discord.until(&format!("{words:?} in the log"), settled).await;
        assert!(self.logged(words) >= times, "the bot ended without logging {words:?}");
    }

    pub async fn kill(&mut self) {
        self.process.as_mut().unwrap().0.kill().unwrap();
        self.exit().await;
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        let sent = Command::new("/bin/sh").args(["-c", &format!("kill {}", self.pid())]).status();
        assert!(sent.unwrap().success());
    }

    /// Waits for the process to end.
    pub async fn exit(&mut self) -> ExitStatus {
        let (child, _) = self.process.as_mut().unwrap();
        let ended = async {
            loop {
                match child.try_wait().unwrap() {
                    Some(status) => return status,
                    None => tokio::time::sleep(Duration::from_millis(5)).await,
                }
            }
        };
        let status = tokio::time::timeout(PATIENCE, ended).await.expect("the bot goes on running");
        self.process.take().unwrap().1.join().unwrap();
        self.discord.world().gateway.sever(Break::InvalidSession);
        status
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if let Some((mut child, reader)) = self.process.take() {
            let _ = child.kill().and_then(|()| child.wait());
            let _ = reader.join();
        }
        let (log, world) = (self.log(), self.discord.world());
        let wrongs = [
            (!world.misuse.is_empty(), "the bot misused Discord"),
            (!self.may_be_late && world.late_answers > 0, "the bot answered late"),
            (log.contains("panicked"), "the bot panicked"),
            (log.contains(TOKEN) || log.contains("interaction-token"), "a token is logged"),
        ];
        let wrong = wrongs.iter().find(|(happened, _)| *happened);
        if wrong.is_none() && !std::thread::panicking() {
            return;
        }
        let lines: Vec<_> = log.lines().collect();
        println!("the log ends:\n{}", lines[lines.len().saturating_sub(25)..].join("\n"));
        for call in &world.calls[world.calls.len().saturating_sub(12)..] {
            println!("{} {} {} {}", call.status, call.method, call.path, call.body["content"]);
        }
        println!("misuse: {:#?}", world.misuse);
        if let Some((_, wrong)) = wrong.filter(|_| !std::thread::panicking()) {
            panic!("{wrong}");
        }
    }
}
