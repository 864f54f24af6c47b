//! Backups, health, metrics and logs.

use serde_json::Value;

use crate::standin::{Bot, Break, Effect};
use crate::support::{assert_holds, gomoku, junqi, seeded};

#[tokio::test]
async fn a_backup_made_in_mid_play_can_be_restored() {
    let mut bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    assert!(bot.command(&["backup", "copy.db"]).output().unwrap().status.success());
    assert!(!bot.command(&["backup", "copy.db"]).output().unwrap().status.success());
    table.alternate("a1 a2").await;
    let later = table.board().await;
    bot.kill().await;

    for leftover in ["turnhall.db-wal", "turnhall.db-shm"] {
        std::fs::remove_file(bot.path(leftover)).unwrap();
    }
    std::fs::copy(bot.path("copy.db"), bot.path("turnhall.db")).unwrap();
    bot.start().await;
    table.played.truncate(2);
    assert_ne!(table.view(0).await.picture(), later.picture());
    table.alternate("a2 a1").await;
    table.assert_nothing_lost().await;
}

#[tokio::test]
async fn health_and_metrics_follow_the_gateway_and_the_tables() {
    let bot = Bot::running_with(&[("TURNHALL_METRICS_ADDR", "127.0.0.1:0")]).await;
    let log = bot.log();
    let address = log.split("metrics are at ").nth(1).unwrap().lines().next().unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |path| client.get(format!("{address}{path}")).send().await.unwrap();
    gomoku(&bot).await;
    assert_eq!(get("/healthz").await.status(), 200);
    let figures = get("/metrics").await.text().await.unwrap();
    for line in
        ["healthy 1", "tables 1", "players 2", "unanswered_total 0", "gateway_breaks_total 0"]
    {
        assert_holds(&figures, &format!("\nturnhall_{line}\n"));
    }
    assert_holds(&figures, r#"turnhall_requests_total{counted="true",outcome="ok"} 3"#);
    assert!(!figures.contains("turnhall_answer_seconds_count 0\n"));

    bot.discord.change(|world| {
        world.gateway.reachable = false;
        world.gateway.sever(Break::InvalidSession);
    });
    bot.until_logged("cut off from Discord", 1).await;
    assert_eq!(get("/healthz").await.status(), 503);
    assert_holds(&get("/metrics").await.text().await.unwrap(), "turnhall_gateway_breaks_total 1");
}

#[tokio::test]
async fn the_usual_log_says_who_runs_where_and_how_it_went() {
    let mut bot = Bot::new().await;
    bot.discord.world().add_room("en-US");
    bot.start().await;
    gomoku(&bot).await;
    bot.terminate();
    bot.exit().await;
    let started = concat!("Turnhall ", env!("CARGO_PKG_VERSION"), " is starting");
    let summary = "summary servers=2 tables=1 players=2 answered=";
    for line in
        [started, "running as Gamekeeper", "connected to Discord servers=1 shards=1", summary]
    {
        assert_holds(&bot.log(), line);
    }
}

/// Every test's bot is also checked for tokens in its log, at the usual level.
#[tokio::test]
async fn the_most_talkative_log_is_json_and_holds_no_token_and_nothing_hidden() {
    let verbose =
        [("TURNHALL_LOG", "trace"), ("RUST_LOG", "trace"), ("TURNHALL_LOG_FORMAT", "json")];
    let mut bot = Bot::running_with(&verbose).await;
    let mut table = junqi(&bot).await;
    bot.discord.world().spoil("PATCH", "/channels/", 2, Effect::Refuse(400, 50_035));
    bot.discord.world().spoil("POST", "/callback", 1, Effect::Refuse(400, 50_035));
    drop(table.players[0].types(table.room, "board").send());
    bot.until_logged("an answer did not arrive", 1).await;
    table.play_on(4, &mut seeded(1)).await;
    bot.until_logged("a board was refused", 1).await;
    let unreadable =
        table.players[0].moves(table.room, "swap a1 b2").altered(|it| it["id"] = Value::Null);
    drop(unreadable.send());
    bot.until_logged("cannot read an interaction", 1).await;
    let record = table.conclude().await;
    bot.terminate();
    bot.exit().await;

    let log = bot.log();
    for line in log.lines() {
        assert!(serde_json::from_str::<Value>(line).unwrap()["level"].is_string());
    }
    let written = record["actions"].as_array().unwrap().iter().filter_map(|it| it["move"].as_str());
    let secrets: Vec<_> =
        written.map(|it| it.trim_start_matches("layout ")).filter(|it| *it != "ready").collect();
    assert_eq!(secrets.len(), 6);
    assert!(secrets.iter().chain(&["swap a1"]).all(|secret| !log.contains(secret)), "{log}");
}
