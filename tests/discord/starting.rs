//! Starting, and refusing to.

use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::Connection;

use crate::standin::{Bot, Break, Effect, permission};
use crate::support::{LULL, assert_holds, database};

/// The exit code on which `docs/turnhall.service` does not restart.
const FINAL: i32 = 78;

async fn assert_stops(bot: &mut Bot, cause: &str) {
    assert_stops_with(1, bot, cause).await;
}

async fn assert_stops_with(code: i32, bot: &mut Bot, cause: &str) {
    bot.spawn();
    assert_eq!(bot.exit().await.code(), Some(code));
    assert_holds(&bot.log(), cause);
}

#[tokio::test]
async fn it_registers_its_commands_in_three_languages_and_logs_an_invite_link() {
    let bot = Bot::running().await;
    assert_holds(&bot.log(), &format!("applications.commands&permissions={}\n", permission::USUAL));
    let world = bot.discord.world();
    let command = |name| world.commands.iter().find(|command| command["name"] == name).unwrap();
    let names = "play join leave move board tables games resign draw undo rematch hint layout \
                 leaderboard stats history export replay rules help settings room privacy";
    for name in names.split(' ') {
        for field in ["name_localizations", "description_localizations"] {
            for locale in ["zh-CN", "zh-TW"] {
                assert!(!command(name)[field][locale].as_str().unwrap().is_ascii(), "/{name}");
            }
        }
    }
    assert_eq!(command("leaderboard")["contexts"], json!([0]));
    assert_eq!(command("move")["contexts"], json!([0, 1]));
    assert_eq!(command("room")["default_member_permissions"], permission::MANAGE_CHANNELS);
}

#[tokio::test]
async fn a_bad_setting_stops_the_start_and_is_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (name, value, cause) in [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DATABASE_URL", "sqlite://no/such/folder/turnhall.db", "cannot write the database"),
        ("TURNHALL_STANDIN_CA", "missing.pem", "TURNHALL_STANDIN_CA"),
        ("TURNHALL_METRICS_ADDR", &taken, "TURNHALL_METRICS_ADDR"),
    ] {
        let mut bot = Bot::new().await;
        bot.set(name, value);
        assert_stops(&mut bot, cause).await;
        assert_eq!(bot.discord.world().gateway.logins, 0);
    }
}

#[tokio::test]
async fn a_refused_token_stops_it_for_good() {
    let mut bot = Bot::new().await;
    bot.set("DISCORD_TOKEN", "not.the.token");
    assert_stops_with(FINAL, &mut bot, "Discord refused the token").await;
    assert_eq!(bot.discord.world().gateway.logins, 0);
    let unit = include_str!("../../docs/turnhall.service");
    assert_holds(unit, &format!("\nRestartPreventExitStatus={FINAL}\n"));
}

#[tokio::test]
async fn a_final_close_code_stops_it_for_good() {
    for code in [4_004, 4_010, 4_011, 4_012, 4_013, 4_014] {
        let mut bot = Bot::running().await;
        bot.discord.world().gateway.sever(Break::Close(code));
        assert_eq!(bot.exit().await.code(), Some(FINAL));
        let cause =
            if code == 4_004 { "Discord refused the token".into() } else { code.to_string() };
        assert_holds(&bot.log(), &cause);
        assert_eq!(bot.discord.world().gateway.paths.len(), 1);
    }
}

#[tokio::test]
async fn a_refused_registration_stops_it_only_if_there_are_no_commands_to_go_on_with() {
    let mut bot = Bot::new().await;
    let refuse = |bot: &Bot| bot.discord.world().spoil("PUT", "/", 1, Effect::Refuse(400, 50_240));
    refuse(&bot);
    assert_stops_with(FINAL, &mut bot, "code 50240").await;
    bot.start().await;
    bot.kill().await;
    refuse(&bot);
    bot.start().await;
    bot.until_logged("go on working", 1).await;
    crate::support::gomoku(&bot).await;
}

#[tokio::test]
async fn the_entry_point_of_an_activity_is_kept() {
    let mut bot = Bot::new().await;
    let launch = json!({ "name": "launch", "description": "Launch it", "type": 4, "handler": 2 });
    bot.discord.world().commands.push(launch);
    bot.start().await;
    bot.until_logged("the commands are registered", 1).await;
    let has = |name| bot.discord.world().commands.iter().any(|command| command["name"] == name);
    assert!(has("launch") && has("play"));
}

#[tokio::test]
async fn a_second_bot_on_the_same_file_refuses_to_start() {
    let first = Bot::running().await;
    let mut second = Bot::new().await;
    second.set("DATABASE_URL", &format!("sqlite://{}", first.path("turnhall.db").display()));
    assert_stops(&mut second, "another Turnhall is already using the database").await;
    crate::support::gomoku(&first).await;
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused() {
    let mut bot = Bot::running().await;
    bot.kill().await;
    let mut database = database(&bot).await;
    let future =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                  VALUES (99991231, 'from the future', 1, x'00', 0)";
    sqlx::query(future).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    assert_stops(&mut bot, "written by a newer version").await;
}

#[tokio::test]
async fn it_waits_for_a_discord_that_is_down() {
    let mut bot = Bot::new().await;
    for (method, path) in [("GET", "/applications"), ("GET", "/gateway"), ("PUT", "/commands")] {
        bot.discord.world().spoil(method, path, 1, Effect::Refuse(503, 0));
    }
    bot.start().await;
    assert_eq!(bot.discord.world().answered_with(503), 3);
}

#[tokio::test]
async fn with_no_logins_left_it_waits_for_them_to_be_renewed() {
    let (mut bot, renewal) = (Bot::new().await, Duration::from_secs(2));
    bot.discord.world().gateway.allowance = (0, renewal);
    let began = Instant::now();
    bot.spawn();
    bot.until_logged("few of the day's logins remain", 1).await;
    bot.discord.world().gateway.allowance.0 = 1_000;
    bot.discord.until("a login", |world| world.gateway.logins == 1).await;
    assert!(began.elapsed() >= renewal);
}

#[tokio::test]
async fn a_crash_loop_stops_logging_in_long_before_the_allowance_ends() {
    let mut bot = Bot::new().await;
    bot.discord.world().gateway.allowance.0 = 203;
    for _ in 0..3 {
        bot.start().await;
        bot.kill().await;
    }
    assert_eq!(bot.logged("logins remain"), 0);
    bot.spawn();
    bot.until_logged("few of the day's logins remain", 1).await;
    bot.discord.quiet_for(LULL).await;
    assert_eq!(bot.discord.world().gateway.allowance.0, 200);
    bot.terminate();
    assert!(bot.exit().await.success());
}
