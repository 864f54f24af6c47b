//! What the first release left standing in its channels.

use std::path::Path;
use std::sync::Arc;

use super::club::{ANN, BOB, Club, Member};
use super::pretend::{Message, PretendDoor};
use crate::chat::Card;
use crate::chat::press::Press;

/// The ids of all the messages that the frozen database knows of lie in here.
const POSTED: std::ops::Range<u64> = 100_000..102_200;

/// Controls as that release drew them for the frozen database, each with its player and board.
const BUTTONS: [(Member, u64, &str); 6] = [
    (ANN, 101_724, r#"{"t":[189947998,"p",{"m":[8,"roll"]}]}"#),
    (ANN, 101_404, r#"{"t":[211615734,"p",{"m":[573292,"a4"]}]}"#),
    (BOB, 102_053, r#"{"t":[231382942,"p",{"m":[1,"e10"]}]}"#),
    (ANN, 101_265, r#"{"t":[283921877,"p",{"m":[347093,"e8"]}]}"#),
    (ANN, 101_752, r#"{"t":[308431727,"p",{"m":[1,"f6"]}]}"#),
    (ANN, 100_961, r#"{"t":[343908021,"p",{"m":[17,"flip a1"]}]}"#),
];

fn standing(id: u64) -> Message {
    Message { id: id.into(), channel: 0.into(), card: Card::default(), ephemeral: false }
}

#[tokio::test]
async fn its_buttons_still_play_and_no_second_board_appears() {
    let door = Arc::<PretendDoor>::default();
    door.world().messages = POSTED.map(standing).collect();
    door.world().writes = POSTED.map(standing).collect();
    let database = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/1/turnhall.db");
    let club = Club::on_copy_with(&database, door).await;
    club.settle().await;
    for (player, board, id) in BUTTONS {
        let Some(Press::Table(table, ..)) = Press::read(id) else { panic!("{id} is not read") };
        let logged = club.table(table).await.log().len();
        let answers = club.control(player, &standing(board), id, Vec::new()).await.messages;
        assert!(answers.len() == 1 && answers[0].id == board.into(), "{id}: {answers:?}");
        assert!(club.table(table).await.log().len() > logged, "{id}");
    }
    club.settle().await;
    let world = club.door.world();
    let is_new_board = |it: &&Message| !POSTED.contains(&it.id.into()) && !it.card.files.is_empty();
    assert_eq!(world.messages.iter().filter(is_new_board).count(), 0);
    // The boards of the dark match, in the room and by DM, have been brought up to date.
    for board in [100_308, 100_321, 100_324] {
        assert!(world.messages.iter().any(|it| it.id == board.into() && !it.card.files.is_empty()));
    }
}
