//! Settings, starting, stopping and backups.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

use serde_json::Value;

use crate::folder::{Folder, Ran, as_saved, run};
use crate::hall::{ALICE, BRUNO, Hall};

#[test]
fn settings_come_from_a_file_however_it_is_saved_and_never_show_the_token() {
    for bytes in as_saved("DISCORD_TOKEN = \"Bot s3cret\"\nTURNHALL_MAX_TABLES=7 # 少\n") {
        let ran = Folder::new().with(".env", bytes).run("settings");
        let expected = "DISCORD_TOKEN=(set)\nDATABASE_URL=sqlite://turnhall.db\n\
                        TURNHALL_MAX_TABLES=7\nTURNHALL_MAX_PLAYERS=50000\n";
        assert!(ran.printed().starts_with(expected), "{ran:?}");
        assert!(!format!("{ran:?}").contains("s3cret"));
    }
}

#[test]
fn the_environment_comes_first_and_a_named_file_replaces_the_usual_one() {
    let folder = Folder::new()
        .with(".env", "TURNHALL_MAX_TABLES=1")
        .with("other", "TURNHALL_MAX_PLAYERS=2\nTURNHALL_USER_RATE=2");
    for line in ["settings --env-file other", "--env-file other settings"] {
        let ran = Ran::of(folder.command(line).env("TURNHALL_USER_RATE", "3"), "");
        let expected = "TABLES=20000\nTURNHALL_MAX_PLAYERS=2\nTURNHALL_USER_RATE=3\n";
        assert!(ran.printed().contains(expected), "{ran:?}");
    }
    folder.run("settings --env-file missing").fails(1, "cannot read missing");
}

#[test]
fn a_bad_file_stops_only_the_commands_that_need_it() {
    let folder = Folder::new().with(".env", "\nnonsense");
    folder.run("local --port 0").fails(1, "in .env, line 2 is not of the form NAME=value");
    assert_eq!(folder.run("perft reversi 1").printed(), "4\n");
}

#[test]
fn logs_can_be_json() {
    let folder = Folder::new().with(".env", "TURNHALL_LOG_FORMAT=json\nTURNHALL_TABLES=1");
    let line: Value = serde_json::from_str(folder.run("settings").logged()).unwrap();
    assert_eq!(line["level"], "WARN");
    assert!(line["message"].as_str().unwrap().starts_with("TURNHALL_TABLES is not a setting"));
}

#[test]
fn serve_without_a_token_says_how_to_get_one_and_leaves_nothing() {
    let folder = Folder::new();
    folder.run("serve").fails(1, "DISCORD_TOKEN is not set.\nTo run the bot on Discord");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn no_command_and_no_token_is_the_browser_hall_and_a_busy_port_is_named() {
    // If this fails, the port is busy anyway.
    let _usual_port = TcpListener::bind("127.0.0.1:7373");
    run("").fails(1, "port 7373 is already in use");
}

#[test]
fn an_unwritable_database_stops_the_start() {
    let folder = Folder::new().with(".env", "DATABASE_URL=sqlite://no/such/folder.db");
    folder.run("local --port 0").fails(1, "cannot write the database no/such/folder-local.db");
}

#[test]
fn the_browser_hall_says_how_to_connect_discord_and_stops_cleanly_at_either_signal() {
    for signal in ["TERM", "INT"] {
        let folder = Folder::new();
        let hall = Hall::start(&folder);
        folder.run("local --port 0").fails(1, "another Turnhall is already using the database");
        assert!(hall.stop(signal).contains("DISCORD_TOKEN="));
        assert!(!folder.path("turnhall.db").exists());
    }
}

#[tokio::test]
async fn a_backup_made_during_a_match_plays_on() {
    let (folder, restored) = (Folder::new(), Folder::new());
    folder.run("backup copy.db").fails(1, "there is no database at turnhall.db");
    let hall = Hall::start(&folder);
    hall.start_match("gomoku").await;
    hall.send(ALICE, "h8").await;

    let folder = folder.with(".env", "DATABASE_URL=turnhall-local.db");
    let backup = format!("backup '{}'", restored.path("turnhall-local.db").display());
    folder.run(&backup).printed();
    folder.run(&backup).fails(1, "exists already");

    let owner_only = fs::Permissions::from_mode(0o600);
    fs::set_permissions(folder.path("turnhall-local.db"), owner_only).unwrap();
    for name in [":memory:", "file:copy.db"] {
        folder.run(&format!("backup {name}")).printed();
        let copy = folder.path(name).metadata().unwrap();
        assert!(copy.len() > 0 && copy.permissions().mode() & 0o777 == 0o600, "{name}");
    }

    let free = Hall::start(&restored).suggestions(BRUNO, "h").await;
    assert!(free.contains(&"/move h7 ".into()) && !free.contains(&"/move h8 ".into()), "{free:?}");
}
