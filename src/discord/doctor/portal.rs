//! The application's settings in the Developer Portal, and its registered commands.

use std::collections::BTreeSet;

use serde_json::Value;
use serenity::http::Route;

use super::Report;
use crate::discord::application::{Application, Install};
use crate::discord::door::Discord;
use crate::discord::{commands, permissions};

/// An application that is not verified stops at 100 servers.
const NEAR_VERIFICATION: usize = 75;
const INSTALL_SETTINGS: &str = "On the Installation page, under Default Install Settings";

/// `servers` is how many the bot is in, if that is known.
pub fn check(application: &Application, servers: Option<usize>, report: &Report) {
    let link = permissions::invite_link(application.id);
    match servers {
        Some(0) => report.advise("servers", format_args!("the bot is in none. Add it at {link}")),
        Some(count) => report.pass("servers", format_args!("the bot is in {count}")),
        None => {}
    }
    if application.interactions_endpoint_url.is_some() {
        report.fail(
            "application",
            "commands are sent to a web address, and never reach the bot. On General Information, \
             clear Interactions Endpoint URL",
        );
    }
    if application.bot_require_code_grant {
        report.fail(
            "application",
            "no link can add the bot to a server. On the Bot page, turn off Requires OAuth2 Code \
             Grant",
        );
    }
    let has_policies =
        application.privacy_policy_url.is_some() && application.terms_of_service_url.is_some();
    if servers.is_some_and(|count| count >= NEAR_VERIFICATION) && !has_policies {
        report.advise(
            "application",
            "from 100 servers it must be verified. On General Information, fill in Privacy Policy \
             URL and Terms of Service URL",
        );
    }
    let Some(installs) = &application.installs else {
        return report.advise("install", "Discord did not say how the application is installed");
    };
    match &installs.server {
        Some(install) => check_install_link(application, install, report),
        None => report.fail(
            "install",
            "no server can add the bot. On the Installation page, under Installation Contexts, \
             tick Guild Install",
        ),
    }
    match installs.user {
        Some(_) => report.pass("install", "User Install is on"),
        None => report.advise(
            "install",
            "User Install is off, so people cannot add the app to their own accounts. To allow \
             that, on the Installation page, under Installation Contexts, tick User Install, and restart the bot",
        ),
    }
}

fn check_install_link(application: &Application, install: &Install, report: &Report) {
    let ours = permissions::invite_link(application.id);
    if application.custom_install_url.is_some() {
        return report.advise("install", format_args!("Add App has a Custom URL; compare {ours}"));
    }
    let Some(link) = &install.link else {
        return report.pass("install", format_args!("Guild Install is on, by the link {ours}"));
    };
    let lacking = permissions::names(permissions::lacking(link.permissions.unwrap_or_default()));
    if !link.scopes.iter().any(|scope| scope == "bot") {
        let all = permissions::names(crate::chat::Permission::ALL);
        report.fail(
            "install",
            format_args!(
                "Add App gives a server the commands but no bot. {INSTALL_SETTINGS}, add the scope \
                 bot to Guild Install, with the permissions {all}"
            ),
        );
    } else if lacking.is_empty() {
        report
            .pass("install", "Guild Install is on, and Add App brings the bot and its permissions");
    } else {
        report.advise(
            "install",
            format_args!(
                "Add App asks for too little. {INSTALL_SETTINGS}, add to Guild Install: {lacking}"
            ),
        );
    }
}

pub async fn check_commands(discord: &Discord, bot_is_running: bool, report: &Report) {
    let route = Route::Commands { application_id: discord.application };
    let registered = match discord.rest.get::<Vec<Value>>(route).await {
        Ok(registered) => registered,
        Err(why) => return report.fail("commands", format_args!("they cannot be listed: {why}")),
    };
    let (wanted, present) = (commands::wanted(false), paths(&registered));
    let missing: Vec<_> = paths(&wanted).difference(&present).cloned().collect();
    let problem = match missing.first() {
        None => {
            return report.pass("commands", format_args!("all {} are registered", wanted.len()));
        }
        Some(_) if registered.is_empty() => "none is registered".to_owned(),
        Some(first) => {
            format!("{} commands or options are missing, such as /{first}", missing.len())
        }
    };
    if bot_is_running {
        let remedy = "Restart the bot, and read in its log what Discord says to them";
        report.fail("commands", format_args!("{problem}. {remedy}"));
    } else {
        report.advise("commands", format_args!("{problem}. `turnhall serve` registers them"));
    }
}

/// Each command, subcommand and option, as the names that lead to it.
fn paths(nodes: &[Value]) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for node in nodes {
        let name = node["name"].as_str().unwrap_or_default();
        let below = node["options"].as_array().map(|options| paths(options)).unwrap_or_default();
        all.extend(below.iter().map(|path| format!("{name} {path}")));
        all.insert(name.to_owned());
    }
    all
}
