//! `turnhall doctor`.

use serde_json::json;

use crate::standin::{Block, Bot, Effect, Id, Message, TOKEN, World, permission};
use crate::support::assert_holds;

/// Runs the doctor, and gives its exit code and all that it printed.
async fn doctor(bot: &Bot, arguments: &[&str]) -> (i32, String) {
    let mut command = bot.command(&[&["doctor"], arguments].concat());
    let output = tokio::task::spawn_blocking(move || command.output()).await.unwrap().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!text.contains(TOKEN) && !text.contains("interaction-token"), "{text}");
    (output.status.code().unwrap(), text)
}

async fn with_a_room() -> (Bot, Id) {
    let bot = Bot::new().await;
    let room = bot.discord.change(|world| world.add_room("en-US"));
    (bot, room)
}

/// Some line has that verdict, and holds `words`.
#[track_caller]
fn assert_line(output: &str, verdict: &str, words: &str) {
    let found = output.lines().any(|line| line.starts_with(verdict) && line.contains(words));
    assert!(found, "no {verdict} line with {words:?} in:\n{output}");
}

#[tokio::test]
async fn a_sound_set_up_passes_before_and_beside_a_running_bot() {
    let (mut bot, _) = with_a_room().await;
    let (code, output) = doctor(&bot, &[]).await;
    assert_eq!(code, 0, "{output}");
    assert_line(&output, "advice", "none is registered");
    assert_line(&output, "advice", "tick User Install");
    assert_line(&output, "ok", "the bot is in 1");
    assert!(bot.discord.world().calls.iter().all(|call| call.method == "GET"));
    assert!(!bot.path("turnhall.db").exists());

    bot.start().await;
    let (code, output) = doctor(&bot, &[]).await;
    assert_eq!(code, 0, "{output}");
    assert_line(&output, "ok", "a running bot is using");
    assert_line(&output, "ok", "are registered");

    bot.discord.world().commands.retain(|command| command["name"] != "move");
    let (code, output) = doctor(&bot, &[]).await;
    assert_eq!(code, 1);
    assert_line(&output, "FAILED", "such as /move");
}

#[tokio::test]
async fn it_uses_a_channel_as_a_match_would_and_leaves_no_message() {
    let (bot, room) = with_a_room().await;
    let (discord, ann, channel) = (&bot.discord, bot.discord.person("ann"), room.to_string());
    let person = async {
        let with_button = |world: &World| world.shown(room).find(|it| !it.rows.is_empty()).cloned();
        let card = discord.find("a button", with_button).await;
        let form = ann.taps(&card, "Press me").await;
        ann.submits(&card, &form, "hello").await;
    };
    let arguments = ["--channel", &channel, "--tap"];
    let ((code, output), ()) = tokio::join!(doctor(&bot, &arguments), person);
    assert_eq!(code, 0, "{output}");
    for topic in ["message", "board", "long text", "thread", "button", "form", "answer", "removal"]
    {
        assert_line(&output, "ok", &format!("{topic}:"));
    }
    let world = discord.world();
    let pictures: Vec<_> = world.history.iter().filter_map(Message::picture).collect();
    assert!(pictures.len() == 2 && pictures[0] != pictures[1]);
    assert!(world.channels.values().any(|it| it.parent == Some(room) && it.archived));
    assert!(world.messages.values().all(std::collections::BTreeMap::is_empty));
}

#[tokio::test]
async fn a_missing_permission_is_named_in_discords_words() {
    for (bit, name, verdict) in [
        (permission::VIEW, "View Channel", "FAILED"),
        (permission::SEND, "Send Messages", "FAILED"),
        (permission::ATTACH, "Attach Files", "FAILED"),
        (permission::EMBED, "Embed Links", "FAILED"),
        (permission::CREATE_THREADS, "Create Public Threads", "advice"),
        (permission::SEND_IN_THREADS, "Send Messages in Threads", "advice"),
    ] {
        let (bot, room) = with_a_room().await;
        bot.discord.world().channel(room).bot_may &= !bit;
        let (code, output) = doctor(&bot, &["--channel", &room.to_string()]).await;
        assert_eq!(code, i32::from(verdict == "FAILED"), "{output}");
        assert_line(&output, verdict, &format!("allow the bot {name}"));
        assert_eq!(output.matches("allow the bot").count(), 1, "{output}");
        assert_eq!(bot.discord.world().shown(room).count(), 0);
    }
}

#[tokio::test]
async fn what_would_stop_a_match_fails_with_its_remedy() {
    type Mishap = fn(&mut Bot);
    let mishaps: [(Mishap, &str); 10] = [
        (|bot| std::fs::write(bot.path("turnhall.db"), [7; 4_096]).unwrap(), "not a database"),
        (|bot| bot.set("DISCORD_TOKEN", ""), "no token is set"),
        (|bot| bot.set("DISCORD_TOKEN", "not.the.token"), "Reset Token"),
        (|bot| bot.set("TURNHALL_LOG", TOKEN), "TURNHALL_LOG should be"),
        (|bot| bot.set("DATABASE_URL", "no/such/folder/turnhall.db"), "folder exists"),
        (|bot| bot.discord.world().faults.block = Some(Block::Page), "Cloudflare"),
        (|bot| bot.discord.world().spoil("GET", "/", 9, Effect::Refuse(503, 0)), "did not answer"),
        (|bot| bot.discord.world().gateway.allowance.0 = 30, "logins remain"),
        (
            |bot| bot.discord.world().portal["interactions_endpoint_url"] = "https://a.test".into(),
            "clear Interactions Endpoint URL",
        ),
        (
            |bot| {
                let fresh = json!({ "scopes": ["applications.commands"], "permissions": "0" });
                bot.discord.world().portal["integration_types_config"] =
                    json!({ "0": { "oauth2_install_params": fresh }, "1": {} });
            },
            "add the scope bot",
        ),
    ];
    for (mishap, remedy) in mishaps {
        let (mut bot, _) = with_a_room().await;
        mishap(&mut bot);
        let (code, output) = doctor(&bot, &[]).await;
        assert_eq!(code, 1, "{output}");
        assert_line(&output, "FAILED", remedy);
        assert_holds(&output, "1 of the checks failed");
    }
}

#[tokio::test]
async fn a_running_bot_leaves_the_doctors_controls_alone() {
    let bot = Bot::running().await;
    let (room, ann) =
        (bot.discord.change(|world| world.add_room("en-US")), bot.discord.person("ann"));
    let help = ann.types(room, "help").await.shown().clone();
    let control = help.controls().into_iter().find(|control| control.kind == 2).unwrap();
    let tap = ann.uses(&help, &control, &[]);
    let tap = tap.altered(|it| it["data"]["custom_id"] = "doctor:button".into());
    assert!(tap.send().await.is_none());
}
