//! What each command and control does. This file only routes.

mod boards;
mod chart;
mod guide;
mod history;
mod layouts;
mod leaderboard;
mod lists;
mod menus;
mod personal;
mod play;
mod room;
mod stats;
mod suggestions;
mod table;
mod which;

use self::which::Wanted;
use super::press::{Button, Picks, Press};
use super::visit::Visit;
use super::{Input, Invocation, Source, Value};
use crate::games;
use crate::hall::{Error, Table};
use crate::rules::Kind;
use crate::store::{Phase, Proposal};
use crate::words::say;

impl Visit<'_> {
    pub async fn answer(&self) -> Result<(), Error> {
        match &self.request.input {
            Input::Command(command) => self.command(command).await,
            Input::Complete { invocation, focused } => self.complete(invocation, focused).await,
            Input::Control { id, values, source } => {
                let press = match Press::read(id) {
                    Some(Press::Menu) => values.first().and_then(Value::text).and_then(Press::read),
                    press => press,
                };
                self.control(press.ok_or(Error::Stale)?, values, *source).await
            }
        }
    }

    async fn command(&self, command: &Invocation) -> Result<(), Error> {
        let (wanted, button) = match command.command.as_str() {
            "move" => return self.typed_move(command).await,
            "join" => (Wanted::ToJoin, Button::Join),
            "leave" => (Wanted::Own, Button::Leave),
            "board" => (Wanted::ToWatch, Button::Look),
            "resign" => (Wanted::InPlay, Button::Leave),
            "draw" => (Wanted::InPlay, Button::Propose(Proposal::Draw)),
            "undo" => (Wanted::InPlay, Button::Propose(Proposal::Undo)),
            "rematch" => (Wanted::Finished, Button::Propose(Proposal::Rematch)),
            "hint" => (Wanted::InPlay, Button::Hint),
            // Boxed, so that a move does not carry the state of every other command.
            _ => return Box::pin(self.other_command(command)).await,
        };
        // A waiting table may have started by the time that its button is tapped.
        let offered = |table: &Table| match (&button, table.sheet.phase) {
            (Button::Leave, Phase::Waiting) => Some(Button::StandUp),
            _ => Some(button.clone()),
        };
        match self.which(self.fitting(command, wanted).await?, offered).await {
            Some(table) => self.at_table(&table, None, button, &[]).await,
            None => Ok(()),
        }
    }

    async fn other_command(&self, command: &Invocation) -> Result<(), Error> {
        let player = command.person("player").unwrap_or(&self.request.caller);
        match (command.command.as_str(), command.subcommand.as_deref()) {
            ("play", Some(name)) => self.play_command(game(name)?, command).await,
            ("tables", _) => self.tables().await,
            ("games", _) => self.games().await,
            ("layout", Some(verb)) => self.layout_command(verb, command).await,
            ("leaderboard", _) => self.leaderboard_command(command).await,
            ("stats", _) => self.stats(player.id, command.text("game")).await,
            ("history", _) => self.history(player.id, 0).await,
            ("export", _) => self.export(&*self.finished(command).await?).await,
            ("replay", _) => self.replay(self.finished(command).await?).await,
            ("rules", _) => self.rules_here(game(command.text("game").unwrap_or_default())?).await,
            ("help", _) => self.help().await,
            ("settings", _) => self.settings_command(command).await,
            ("room", _) => self.room_command(command).await,
            ("privacy", Some("export")) => self.export_person().await,
            ("privacy", Some("delete")) => self.ask_to_erase().await,
            _ => Err(say!("unknown-command").into()),
        }
    }

    async fn control(&self, press: Press, values: &[Value], source: Source) -> Result<(), Error> {
        match press {
            Press::Table(id, face, button) => {
                self.at_table(&*self.visible(id).await?, Some(face), button, values).await
            }
            // A confirmation counts only on the private card that asked for it.
            Press::Erase if !source.ephemeral => Err(Error::Stale),
            press => Box::pin(self.other_control(press, values)).await,
        }
    }

    async fn other_control(&self, press: Press, values: &[Value]) -> Result<(), Error> {
        match press {
            Press::Table(..) | Press::Menu | Press::Off => Err(Error::Stale),
            Press::SetUp(picks) => self.set_up(&picks).await,
            Press::Play(picks, computer) => self.play_picked(&picks, computer).await,
            Press::Rules(picks) => {
                let (kind, options) = Picks::resolve(&picks)?;
                self.rules(kind, &kind.terms(&options)?.options).await
            }
            Press::Leaderboard(page) => self.leaderboard(&page).await,
            Press::Stats(person, game) => self.stats(person, game.as_deref()).await,
            Press::History(person, page) => self.history(person, page).await,
            Press::Replay(id) => self.replay(self.visible(id).await?).await,
            Press::Frame(id, step) => self.frame(self.visible(id).await?, step).await,
            Press::Export(id) => self.export(&*self.visible(id).await?).await,
            Press::Room(change) => self.room_control(change, values).await,
            Press::Prefer(preference, on) => self.settings(&[(preference, on)]).await,
            Press::Erase => self.erase().await,
        }
    }
}

fn game(name: &str) -> Result<Kind, Error> {
    games::find(name).ok_or_else(|| {
        let names: Vec<_> = games::ALL.iter().map(|kind| kind.info.name).collect();
        say!("option-not-among", option = "game", words = names).into()
    })
}
