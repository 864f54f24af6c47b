//! What each release stored still opens whole. A release that changes what is stored adds a folder
//! to `tests/frozen`; the folders that are there are never changed.

mod pastimes;

use std::fs;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::club::{ANN, BOB, CYD, Club, DEE, Member};
use crate::games;
use crate::ids::TableId;
use crate::record::Record;
use crate::rules::{Options, Random, Viewer};
use crate::store::{Pool, Standing, Tally};

const MEMBERS: [Member; 4] = [ANN, BOB, CYD, DEE];

fn releases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen")
}

/// Plays up to `most` random moves, each typed by a player in their DM.
async fn play_on(club: &Club, id: TableId, most: usize, random: &mut Random) {
    for _ in 0..most {
        let table = club.table(id).await;
        let Some(game) = table.stage.in_play() else { return };
        let seat = game.to_move().iter().next().unwrap();
        let legal = game.view(Viewer::Seat(seat)).legal();
        let text =
            if game.position().preparing() { "ready" } else { &legal.choose(random).unwrap().0 };
        let mover = MEMBERS
            .into_iter()
            .find(|member| table.players.seat_of(member.person()) == Some(seat))
            .unwrap();
        club.command(mover.in_dm(), &format!("move move:{text} table:{id}")).await.is_public();
    }
}

async fn resign(club: &Club, id: TableId) {
    for member in MEMBERS {
        if club.table(id).await.stage.in_play().is_some() {
            club.command(member.in_dm(), &format!("resign table:{id}")).await;
        }
    }
}

async fn export(club: &Club, id: impl std::fmt::Display) -> String {
    let answer = club.command(ANN.in_dm(), &format!("export match:{id}")).await;
    String::from_utf8(answer.file(".json").to_vec()).unwrap()
}

/// A line for each of the first two players in each pool.
async fn standings(club: &Club) -> String {
    let mut lines = Vec::new();
    for member in [ANN, BOB] {
        let figures = club.hall.store().statistics(member.person(), None, None).await.unwrap();
        for (Pool { game, mode, .. }, Standing { rating, tally, .. }) in figures.standings {
            let (name, Tally { wins, draws, losses }) = (member.name, tally);
            lines.push(format!("{name} {game} {mode} {rating:.2} +{wins} ={draws} -{losses}\n"));
        }
    }
    lines.sort();
    lines.concat()
}

#[tokio::test]
async fn every_released_database_opens_and_is_played_on() {
    for release in fs::read_dir(releases()).unwrap().map(|entry| entry.unwrap().path()) {
        let club = Club::on_copy_of(&release.join("turnhall.db")).await;
        assert_eq!(
            standings(&club).await,
            fs::read_to_string(release.join("standings.txt")).unwrap()
        );
        let mut games_seen = std::collections::HashSet::new();
        for file in fs::read_dir(release.join("records")).unwrap() {
            let frozen = fs::read_to_string(file.unwrap().path()).unwrap();
            assert!(Record::verify(&frozen).is_ok());
            let frozen: serde_json::Value = serde_json::from_str(&frozen).unwrap();
            let now: serde_json::Value =
                serde_json::from_str(&export(&club, frozen["id"].as_str().unwrap()).await).unwrap();
            assert_eq!(now, frozen);
            games_seen.insert(frozen["game"].to_string());
        }
        let (live, mut random) =
            (club.hall.store().tables_of(ANN.person()).await.unwrap(), Random::seed_from_u64(1));
        assert!(games_seen.len() >= 5 && live.len() > games_seen.len());
        for id in live.iter().map(|listing| listing.id) {
            if club.table(id).await.stage.lobby().is_some() {
                club.command(BOB, &format!("join table:{id}")).await;
                club.command(ANN, &format!("join table:{id}")).await;
            }
            let length = club.table(id).await.log().len();
            play_on(&club, id, 6, &mut random).await;
            assert!(club.table(id).await.log().len() > length);
            resign(&club, id).await;
            assert!(Record::verify(&export(&club, id).await).is_ok());
        }
        club.command(ANN, "layout list").await.says("**wall**");
        club.command(ANN.managing(), "room").await.says("up to 20");
        pastimes::check(&club, &release).await;
    }
}

/// `TURNHALL_FREEZE=N cargo test freeze_a_release -- --ignored` writes `tests/frozen/N`.
#[tokio::test]
#[ignore = "writes a new release's folder"]
async fn freeze_a_release() {
    let folder = releases()
        .join(std::env::var("TURNHALL_FREEZE").expect("TURNHALL_FREEZE names the release"));
    fs::create_dir_all(releases()).unwrap();
    fs::create_dir(&folder).expect("a frozen release is never written again");
    fs::create_dir(folder.join("records")).unwrap();
    let (club, mut random) = (Club::open().await, Random::seed_from_u64(1));
    club.command(ANN.managing(), "room tables:20 threads:never").await;
    for kind in games::ALL {
        let modes = kind.info.words(crate::rules::MODE).iter().map(|mode| format!("mode={mode}"));
        for variant in modes.chain(kind.info.words(crate::rules::MODE).is_empty().then(String::new))
        {
            let seats =
                kind.terms(&Options::read(variant.split_whitespace()).unwrap()).unwrap().seats;
            let line = format!("{} {}", kind.info.name, variant.replace('=', ":"));
            let id = club.start(&line, &MEMBERS[..seats]).await;
            play_on(&club, id, 150, &mut random).await;
            resign(&club, id).await;
            let name = format!("{}-{id}.json", kind.info.name);
            fs::write(folder.join("records").join(name), export(&club, id).await).unwrap();
            let id = club.start(&format!("{line} clock:30+5"), &MEMBERS[..seats]).await;
            play_on(&club, id, if kind.info.laborious { 1 } else { 8 }, &mut random).await;
            if kind.info.layouts {
                club.command(ANN, &format!("layout save name:wall table:{id}")).await;
            }
        }
    }
    club.command(ANN, "play gomoku opponent:bob clock:3d").await.is_public();
    pastimes::freeze(&club, &folder).await;
    fs::write(folder.join("standings.txt"), standings(&club).await).unwrap();
    club.settle().await;
    club.chat.shut_down().await;
    crate::store::back_up(&club.database(), &folder.join("turnhall.db")).await.unwrap();
}
