use super::club::{ANN, BOB, CYD, Club, DEE, FAR_ROOM, Member, OTHER_ROOM, invocation};
use crate::chat::{Input, Permission, Request};
use crate::words::Language;

#[tokio::test]
async fn a_rooms_settings_bind_its_new_tables() {
    let club = Club::open().await;
    club.command(ANN, "room open:false").await.refuses("Manage Channels");
    let panel = club.command(ANN.managing(), "room open:false bar:junqi tables:1 clock:5+3").await;
    club.command(BOB, "play gomoku").await.refuses("closed");
    club.tap(BOB, &panel, "Open room").await.refuses("Manage Channels");
    club.tap(ANN.managing(), &panel, "Open room").await.says("one table at a time");
    club.command(BOB, "play junqi").await.refuses("isn't played");
    club.command(BOB, "play gomoku").await.says("5+3");
    club.command(CYD, "play reversi").await.refuses("all the tables it allows (1)");
    club.command(CYD.at(OTHER_ROOM), "play junqi").await.says("2m a move");
}

#[tokio::test]
async fn public_messages_speak_the_rooms_language_and_private_ones_the_callers() {
    let club = Club::open().await;
    club.start("reversi", &[ANN, BOB]).await;
    club.tap(CYD.managing(), &club.command(CYD.managing(), "room").await, "简体中文")
        .await
        .says("This room");
    club.board().await.says("轮到");
    club.command(Member { language: Language::Traditional, ..ANN }, "board").await.says("輪到你了");
    club.command(BOB, "move move:f5").await.refuses("isn't your turn");
    club.command(BOB, "leaderboard").await.says("排行榜");
}

#[tokio::test]
async fn the_second_table_plays_in_a_thread_that_is_archived_at_the_end() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    let id = club.start("reversi", &[CYD, DEE]).await;
    let thread = club.table(id).await.thread.open();
    let [cyd, dee, ann] = [CYD, DEE, ANN].map(|who| Member { thread, ..who });
    club.board().await.says("in its thread");
    club.play(&[cyd, dee], "f5 d6").await;
    club.command(ann, "board").await.says("Reversi");
    assert!(club.command(CYD, "move move:c3").await.ephemeral);
    club.board_at(dee).await.says("**dee** to move");
    club.command(dee, "resign").await.has_no_controls();
    assert!(club.board().await.says("**cyd** wins").labels().contains(&"Rematch"));
    assert_eq!(club.door.world().archived, [thread.unwrap()]);
}

#[tokio::test]
async fn a_missing_permission_is_worked_around_and_named() {
    let club = Club::open().await;
    let threadless = Member { bot_lacks: Some(Permission::CreateThreads), ..ANN };
    club.command(threadless.managing(), "room threads:always").await.says("Create Public Threads");
    club.start("reversi", &[threadless, BOB]).await;
    club.board().await.says("can't make a thread");
    let fileless = Member { bot_lacks: Some(Permission::AttachFiles), ..ANN };
    assert!(club.command(fileless, "move move:f5").await.says("```").card.files.is_empty());
}

#[tokio::test]
async fn a_moderator_ends_a_table_of_their_own_room() {
    let club = Club::open().await;
    let id = club.start("gomoku", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    let moderator = CYD.managing();
    club.command(moderator.at(OTHER_ROOM), &format!("room end:{id}")).await.refuses("another room");
    let list = club.tap(moderator, &club.command(moderator, "room").await, "End a table").await;
    club.tap(moderator, &list, "Gomoku").await.says("**cyd** ended table").is_public();
    club.command(ANN, "board").await.says("called off").says("A moderator");
}

#[tokio::test]
async fn a_late_command_in_a_finished_tables_thread_touches_no_other_match() {
    let club = Club::open().await;
    let gomoku = club.start("gomoku", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    let reversi = club.start("reversi", &[ANN, CYD]).await;
    let thread = club.table(reversi).await.thread.open();
    let [ann, cyd] = [ANN, CYD].map(|who| Member { thread, ..who });
    club.command(cyd, "resign").await;
    for line in ["resign", "move move:f5"] {
        club.command(ann, line).await.refuses("is over");
    }
    assert_eq!(club.table(gomoku).await.log().len(), 3);
    club.command(BOB, "resign").await;
    club.command(ann, "export").await.file(&format!("{reversi}.json"));
    club.command(ann, "play gomoku side:first").await;
    club.command(cyd, "join").await.is_public();
    club.play(&[ann, cyd], "h8 h9").await;
}

#[tokio::test]
async fn a_table_in_a_members_thread_is_the_one_meant_there() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    let [ann, bob] = [ANN, BOB].map(|who| Member { thread: Some(777.into()), ..who });
    club.start("reversi", &[ann, bob]).await;
    assert_eq!(club.suggestions(ann, "move move:f").await, ["f5"]);
    club.command(ann, "move move:f5").await.says("Reversi").is_public();
}

#[tokio::test]
async fn each_server_keeps_the_name_that_it_knows_a_person_by() {
    let club = Club::open().await;
    let (queen, duchess) = (Member { name: "Queen", ..ANN }, Member { name: "Duchess", ..ANN });
    club.win("", [queen, BOB]).await;
    club.start("reversi", &[queen, BOB]).await;
    club.win("", [duchess.at(FAR_ROOM), BOB.at(FAR_ROOM)]).await;
    club.command(ANN.in_dm(), "move move:f5").await;
    club.command(ANN.in_dm(), "settings reminders:false").await;
    let club = club.restart(std::time::Duration::ZERO).await;
    for line in ["leaderboard", "board", "history player:ann", "stats player:ann"] {
        club.command(BOB, line).await.says("Queen").omits("Duchess");
        club.command(BOB.at(FAR_ROOM), line).await.says("Duchess").omits("Queen");
    }

    let names = async || {
        let export = club.command(ANN.in_dm(), "privacy export").await;
        let export: serde_json::Value = serde_json::from_slice(export.file(".json")).unwrap();
        format!("{} {}", export["person"]["name"], export["names_in_servers"])
    };
    assert_eq!(names().await, r#""ann" {"1":"Queen","2":"Duchess"}"#);
    club.hall.server_left(2.into()).await;
    club.pass(31 * 86_400).await;
    assert_eq!(names().await, r#""ann" {"1":"Queen"}"#);
}

#[tokio::test]
async fn a_moderator_changes_the_language_of_a_match_only_by_setting_it() {
    let club = Club::open().await;
    club.start("reversi", &[ANN, BOB]).await;
    let moderator = Member { language: Language::Simplified, ..CYD.managing() };
    let typed = Input::Command(invocation("room tables:5"));
    club.send(Request { server_language: None, ..Club::request(moderator, typed) }).await;
    club.board().await.says("to move");
}
