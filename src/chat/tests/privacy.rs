use std::time::Duration;

use super::club::{ANN, BOB, CYD, Club, DEE, FAR_ROOM, Member};
use crate::record::Record;
use crate::store::Owner;

const ZED: Member = Member { name: "Zedekiah", ..ANN };

/// Whether the database and its log hold the name, the id as text, and the id as an integer.
pub fn traces(club: &Club, who: Member) -> [bool; 3] {
    let files = ["db", "db-wal"]
        .map(|extension| std::fs::read(club.database().with_extension(extension)).unwrap());
    let holds = |bytes: &[u8]| {
        files.iter().any(|file| file.windows(bytes.len()).any(|window| window == bytes))
    };
    [holds(who.name.as_bytes()), holds(who.id.to_string().as_bytes()), holds(&who.id.to_be_bytes())]
}

async fn until_traceless(club: &Club) {
    let erased = async {
        while traces(club, ZED) != [false; 3] {
            club.pass(5).await;
        }
    };
    tokio::time::timeout(Duration::from_mins(1), erased).await.unwrap();
}

#[tokio::test]
async fn deleting_leaves_no_trace_and_opponents_records_whole() {
    let club = Club::open().await;
    club.win("", [BOB, ZED]).await;
    club.command(ZED, "settings reminders:false").await;
    club.start("junqi", &[ZED.at(FAR_ROOM), CYD.at(FAR_ROOM)]).await;
    club.command(ZED.at(FAR_ROOM), "layout save name:Zedekiah's own").await.says("Saved");
    // An id is never stored as text, so a layout's name stands in to show that the search works.
    club.command(ZED.at(FAR_ROOM), &format!("layout save name:{}", ZED.id)).await.says("Saved");
    club.start("reversi", &[ZED, BOB]).await;
    club.play(&[ZED, BOB], "f5 d6").await;
    let export = club.command(ZED, "privacy export").await;
    let export: serde_json::Value = serde_json::from_slice(export.file(".json")).unwrap();
    let count = |key: &str| export[key].as_array().unwrap().len();
    assert_eq!((count("layouts"), count("matches"), count("unfinished_tables")), (2, 1, 2));
    assert_eq!(traces(&club, ZED), [true; 3]);

    let question = club.command(ZED, "privacy delete").await;
    assert_eq!(traces(&club, ZED), [true; 3]);
    club.tap(ZED, &question, "Delete my data").await.says("has been deleted");
    club.settle().await;
    assert_eq!(traces(&club, ZED), [false; 3]);

    let record =
        club.command(BOB, "export").await.says("Former player").says("**bob** wins by resignation");
    assert!(Record::verify(str::from_utf8(record.file(".json")).unwrap()).is_ok());
    club.command(BOB, "leaderboard").await.says("1662?").omits("Zedekiah");
    club.command(BOB, "rematch").await.refuses("is gone");
    club.command(ZED, "stats").await.refuses("no finished matches");
    assert_eq!(traces(&club, ZED), [false; 3]);
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_the_bot_does() {
    let club = Club::open().await;
    let gone = club.win("", [ZED, BOB]).await;
    let kept = club.win("", [BOB.at(FAR_ROOM), CYD.at(FAR_ROOM)]).await;
    club.start("reversi", &[ZED, BOB]).await;
    for server in [1, 2] {
        club.hall.server_left(server.into()).await;
    }
    assert_eq!(club.hall.census().await.unwrap().tables, 0);
    let rematch = format!("rematch table:{gone}");
    club.command(ZED.in_dm(), &rematch).await;
    club.command(BOB.in_dm(), &rematch).await.refuses("no longer reach");
    club.hall.server_joined(2.into()).await;
    club.pass(29 * 86_400).await;
    assert!(club.hall.tables.get(gone).await.is_ok() && traces(&club, ZED)[0]);
    club.pass(2 * 86_400).await;
    until_traceless(&club).await;
    assert!(club.hall.tables.get(gone).await.is_err());
    assert!(club.hall.tables.get(kept).await.is_ok());
}

#[tokio::test]
async fn a_deletion_that_a_reader_holds_up_is_finished_later() {
    let club = Club::open().await;
    club.win("", [BOB, ZED]).await;
    club.settle().await;
    let reader = club.hall.store().keep_reading().await;
    let question = club.command(ZED, "privacy delete").await;
    club.tap(ZED, &question, "Delete my data").await.says("has been deleted");
    assert!(traces(&club, ZED)[0]);
    drop(reader);
    until_traceless(&club).await;
}

#[tokio::test]
async fn deleting_forgets_the_dm_channel_too() {
    let club = Club::open().await;
    let id = club.start("junqi", &[ZED, BOB]).await;
    club.command(ZED, "resign").await;
    club.settle().await;
    let club = club.restart(Duration::ZERO).await;
    let names_dm = async |who: Member| {
        let rows = club.hall.store().screens(Owner::Table(id)).await.unwrap();
        rows.iter().flat_map(|(_, row)| &row.address).any(|at| at.channel == who.in_dm().channel())
    };
    assert!(names_dm(ZED).await);
    club.tap(ZED, &club.command(ZED, "privacy delete").await, "Delete my data").await;
    assert!(!names_dm(ZED).await && names_dm(BOB).await);
}

#[tokio::test]
async fn what_was_won_from_someone_since_deleted_outlasts_a_voiding() {
    let club = Club::open().await;
    for pair in [[ZED, BOB], [ZED, CYD], [BOB, ZED], [CYD, BOB]] {
        club.win("", pair).await;
    }
    club.tap(ZED, &club.command(ZED, "privacy delete").await, "Delete my data").await;
    let before = club.command(BOB, "leaderboard").await.says("cyd").text();
    let other = club.win("", [DEE, Member { id: 5, ..DEE }]).await;
    club.command(BOB.managing(), &format!("room void:{other}")).await.is_public();
    assert_eq!(club.command(BOB, "leaderboard").await.text(), before);
}

#[tokio::test]
async fn an_export_holds_a_match_that_goes_on_without_the_caller() {
    let (club, players) = (Club::open().await, [ZED, BOB, CYD]);
    let id = club.start("minesweeper mode:race players:3 level:expert", &players).await;
    for player in players {
        let cell = club.suggestions(player, "move move:").await.remove(0);
        club.command(player, &format!("move move:{cell}")).await;
    }
    club.command(ZED, "resign").await;
    let export = club.command(ZED, "privacy export").await;
    let export: serde_json::Value = serde_json::from_slice(export.file(".json")).unwrap();
    let table = &export["unfinished_tables"][0];
    assert!(table["id"] == id.to_string() && table["record"].is_null());
}
