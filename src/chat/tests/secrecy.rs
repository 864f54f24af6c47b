//! Change what a viewer may not know, and all that they receive stays the same.

use super::club::{ANN, BOB, CYD, Club, Member};
use super::pretend::Message;
use crate::rules::{Seat, Viewer};
use crate::words::Language;

/// A message without its table's id and its times, which differ from run to run.
pub(super) fn timeless(message: &Message, table: &str) -> String {
    let mut card = message.card.clone();
    card.text = card.text.replace(table, "");
    while let Some(start) = card.text.find("<t:") {
        card.text.replace_range(start..start + "<t:0123456789".len(), "");
    }
    let number = serde_json::to_string(&table.parse::<crate::ids::TableId>().unwrap()).unwrap();
    format!("{} {card:?}", message.channel).replace(&number, "")
}

/// All that Ann and the room are sent. Bob fiddles with a random army `fiddles` times.
async fn received(layout: &mut Option<String>, fiddles: usize) -> Vec<String> {
    let club = Club::open().await;
    let id = club.start("junqi clock:30m", &[ANN, BOB]).await;
    let own = club
        .table(id)
        .await
        .stage
        .started()
        .unwrap()
        .view(Viewer::Seat(Seat::FIRST))
        .shown()
        .layout();
    let layout = layout.get_or_insert(own.unwrap());
    club.command(ANN, "move move:shuffle").await;
    club.command(ANN, &format!("layout load layout:{layout}")).await;
    club.settle().await;
    club.door.world().writes.iter_mut().for_each(|earlier| earlier.ephemeral = true);
    for _ in 0..fiddles {
        assert!(club.command(BOB, "move move:shuffle").await.ephemeral);
        let editor = club.board_at(BOB.in_dm()).await;
        let (piece, ..) = editor.taps().into_iter().find(|(.., value)| value.is_some()).unwrap();
        club.press(BOB.in_dm(), &editor, piece).await;
        club.settle().await;
    }
    let mut seen = Vec::new();
    for (who, text) in [(BOB, "ready"), (ANN, "ready"), (ANN, "a6-b5"), (BOB, "a7-b8")] {
        let mover = club.command(who, &format!("move move:{text}")).await;
        assert_eq!(mover.ephemeral, text == "ready", "{}", mover.text());
        club.settle().await;
        for onlooker in [ANN, CYD] {
            seen.push(timeless(&club.command(onlooker, "board").await, &id.to_string()));
        }
        seen.extend(club.suggestions(ANN, "move move:").await);
    }
    for channel in [ANN.channel(), ANN.in_dm().channel()] {
        let writes = club.door.world().writes.clone();
        let sent = writes.iter().filter(|written| written.channel == channel && !written.ephemeral);
        seen.extend(sent.map(|written| timeless(written, &id.to_string())));
    }
    seen
}

#[tokio::test]
async fn nothing_that_is_sent_depends_on_the_other_army_or_its_making() {
    let mut layout = None;
    let (plain, fiddled) = (received(&mut layout, 0).await, received(&mut layout, 3).await);
    assert!(plain.len() > 12 && plain == fiddled, "{} against {}", plain.len(), fiddled.len());
}

#[tokio::test]
async fn a_race_is_typed_in_private() {
    let club = Club::open().await;
    club.start("minesweeper mode:race", &[ANN, BOB]).await;
    let cell = club.suggestions(ANN, "move move:").await.remove(0);
    let answer = club.command(ANN, &format!("move move:{cell}")).await;
    assert!(answer.ephemeral && !answer.file(".png").is_empty());
}

#[tokio::test]
async fn an_unfinished_match_comes_out_through_no_record() {
    let club = Club::open().await;
    let id = club.start("junqi mode:flip", &[ANN, BOB]).await;
    for command in ["export", "replay"] {
        club.command(ANN, &format!("{command} match:{id}")).await.refuses("still being played");
    }
    let export = club.command(ANN, "privacy export").await;
    let export: serde_json::Value = serde_json::from_slice(export.file(".json")).unwrap();
    let own = &export["unfinished_tables"][0];
    assert!(own["view"].is_string() && own["record"].is_null());
    assert!(!export.to_string().contains(&club.table(id).await.setup().secret.hex()));
}

#[tokio::test]
async fn a_move_sent_as_its_label_is_answered_in_private() {
    let club = Club::open().await;
    club.start("junqi", &[ANN, BOB]).await;
    for player in [ANN, BOB] {
        club.command(player, "move move:ready").await;
    }
    let step = club.suggestions(ANN, "move move:").await.remove(0);
    assert!(club.command(ANN, &format!("move move:{step} · Major (4)")).await.ephemeral);
    club.board().await.says("**bob** to move");
}

#[tokio::test]
async fn a_private_board_is_not_touched_when_the_other_army_is_rearranged() {
    let club = Club::open().await;
    let bob = Member { language: Language::Simplified, ..BOB };
    club.command(ANN, "play junqi opponent:bob").await;
    club.command(bob, "join").await;
    for (reader, key) in [(bob, "My view"), (bob, "Set out my army"), (BOB, "My view")] {
        let copy = club.tap(reader, &club.board().await, key).await;
        club.command(Member { name: key, ..ANN }, "move move:shuffle").await;
        club.settle().await;
        let writes = club.door.world().writes.iter().filter(|write| write.id == copy.id).count();
        assert_eq!(writes, 1, "{key}");
    }
}
