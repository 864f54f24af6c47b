//! Registering the chat's slash commands.

use serde_json::{Value, json};
use serenity::http::{LightMethod, Route};
use serenity::model::Permissions;
use serenity::model::application::{
    CommandOptionType, CommandType, InstallationContext, InteractionContext,
};

use super::door::Discord;
use super::payload::Body;
use super::{Error, logins};
use crate::chat::{self, Command, Name, Parameter, Scope, Takes};
use crate::words::{Language, Phrase, Plain};

/// The command that Discord makes when Activities are enabled, and will not let a bot drop.
const ENTRY_POINT: u8 = 4;

/// Replaces all that the application has. Unchanged commands cost none of Discord's daily 200.
/// A refusal is an error only if there are no commands from an earlier start to go on with.
pub async fn register(discord: &Discord, user_installs: bool) -> Result<(), Error> {
    let route = Route::Commands { application_id: discord.application };
    let put = async |commands: &[Value]| {
        let body = Body::json(&commands.into());
        let put = || discord.rest.send(LightMethod::Put, route, Some(&body));
        logins::insist("register the commands", put).await?;
        tracing::info!("the commands are registered");
        Ok(())
    };
    let wanted = wanted(user_installs);
    let mut outcome = put(&wanted).await;
    if !matches!(outcome, Err(Error::Refused(..))) {
        return outcome;
    }
    let list = || discord.rest.get::<Vec<Value>>(route);
    let existing = logins::insist("list the commands", list).await?;
    if let Some(entry_point) = existing.iter().find(|command| command["type"] == ENTRY_POINT) {
        outcome = put(&[&wanted[..], std::slice::from_ref(entry_point)].concat()).await;
    }
    let is_ours = |command: &Value| wanted.iter().any(|ours| ours["name"] == command["name"]);
    match outcome {
        Err(error @ Error::Refused(..)) if existing.iter().any(is_ours) => {
            tracing::error!("{error}. The commands of an earlier start go on working");
            Ok(())
        }
        outcome => outcome,
    }
}

/// The chat's commands, in Discord's JSON. It refuses any that name a way of installing the
/// application which is switched off.
pub fn wanted(user_installs: bool) -> Vec<Value> {
    let commands = chat::commands();
    let typed = commands.iter().map(|command| offered(branch(command), command, user_installs));
    let on_people = commands.iter().filter_map(|command| {
        let name = command.on_person.as_ref()?;
        let node = json!({
            "type": CommandType::User,
            "name": name.to_string(), "name_localizations": translations(name),
        });
        Some(offered(node, command, user_installs))
    });
    typed.chain(on_people).collect()
}

/// Adds where a command is offered, and to whom.
fn offered(mut node: Value, command: &Command, user_installs: bool) -> Value {
    let for_guests = user_installs && matches!(command.scope, Scope::Anywhere | Scope::Shared);
    let (mut installs, mut contexts) =
        (vec![InstallationContext::Guild], vec![InteractionContext::Guild]);
    contexts.extend((command.scope == Scope::Anywhere).then_some(InteractionContext::BotDm));
    if for_guests {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    (node["integration_types"], node["contexts"]) = (json!(installs), json!(contexts));
    if command.scope == Scope::Managers {
        node["default_member_permissions"] = Permissions::MANAGE_CHANNELS.bits().into();
    }
    node
}

/// What a command and a subcommand have in common.
fn branch(command: &Command) -> Value {
    let subcommands = command.subcommands.iter().map(|subcommand| {
        let mut node = branch(subcommand);
        node["type"] = json!(CommandOptionType::SubCommand);
        node
    });
    let mut node = described(&command.name, &command.about);
    node["options"] = subcommands.chain(command.parameters.iter().map(parameter)).collect();
    node
}

fn parameter(parameter: &Parameter) -> Value {
    let mut node = described(&parameter.name, &parameter.about);
    node["required"] = parameter.required.into();
    let kind = match &parameter.takes {
        Takes::Text { longest, autocomplete } => {
            node["max_length"] = (*longest).into();
            node["autocomplete"] = (*autocomplete).into();
            CommandOptionType::String
        }
        Takes::OneOf(names) => {
            node["choices"] = names.iter().map(choice).collect();
            CommandOptionType::String
        }
        Takes::Number { least, most } => {
            node["min_value"] = (*least).into();
            node["max_value"] = (*most).into();
            CommandOptionType::Integer
        }
        Takes::Flag => CommandOptionType::Boolean,
        Takes::Person => CommandOptionType::User,
        Takes::Upload => CommandOptionType::Attachment,
    };
    node["type"] = json!(kind);
    node
}

fn described(name: &Name, about: &Phrase) -> Value {
    json!({
        "name": name.key, "name_localizations": translations(&name.shown),
        "description": about.to_string(), "description_localizations": translations(about),
    })
}

fn choice(name: &Name) -> Value {
    json!({
        "value": name.key,
        "name": name.shown.to_string(), "name_localizations": translations(&name.shown),
    })
}

/// English is the untranslated text. The other languages' codes are Discord's locales.
fn translations(phrase: &Phrase) -> Value {
    let others = Language::ALL.into_iter().filter(|language| *language != Language::English);
    others.map(|language| (language.code(), phrase.word(&Plain(language)))).collect()
}
