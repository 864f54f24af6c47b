//! What a release stores besides a room's tables: tournaments, learning, and slow play elsewhere.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value};

use crate::chat::tests::club::{ANN, Club, Member, OTHER_ROOM};

/// The first release stored none of this, and has no such file.
const FILE: &str = "pastimes.json";
const EVE: Member = Member { id: ANN.id + 10, name: "eve", room: Some(OTHER_ROOM), ..ANN };
const FAY: Member = Member { id: ANN.id + 11, name: "fay", ..EVE };
const GUS: Member = Member { id: ANN.id + 12, name: "gus", manages: true, ..EVE };
const ENTRANTS: [Member; 3] = [EVE, FAY, GUS];
/// The parts of a person's export that no passing of time changes.
const LASTING: [&str; 4] = ["studies", "reviewed_games", "puzzles", "puzzle_record"];

pub async fn freeze(club: &Club, folder: &Path) {
    club.command(GUS, "room threads:never puzzle:daily timezone:Asia/Shanghai").await;
    begin(club, "format:knockout").await;
    play_out(club).await;
    club.command(EVE, "review").await;
    club.command(EVE, "review moves:f5d6c3").await;
    club.command(EVE, "study position:f5d6").await;
    club.tap(EVE, &club.command(EVE, "puzzle game:reversi").await, "Give up").await;
    club.command(EVE, "puzzle game:minesweeper").await;
    club.command(EVE, "notify for:30d").await;
    let guests = [EVE.as_guest(), FAY.as_guest()];
    club.start("gomoku", &guests).await;
    club.play(&guests, "h8 i9").await;
    club.command(guests[0], "pause").await;
    club.command(guests[1], "pause").await.says("Paused");
    club.command(FAY, "holiday days:3").await.says("on holiday");
    begin(club, "format:round-robin clock:3d repeat:weekly").await;
    fs::write(folder.join(FILE), format!("{:#}\n", exported(club).await)).unwrap();
}

pub async fn check(club: &Club, folder: &Path) {
    let Ok(frozen) = fs::read(folder.join(FILE)) else {
        return assert!(folder.ends_with("1"), "{FILE} is missing");
    };
    assert_eq!(exported(club).await, serde_json::from_slice::<Value>(&frozen).unwrap());
    play_out(club).await;
    assert_eq!(tournament(club, 2).await["rounds"].as_array().unwrap().len(), 3);
    club.command(EVE, "stats").await.says("2 played");
    club.command(EVE, "study").await.says("played d6");
    let (won, works) = (tournament(club, 1).await, club.executor.works());
    let last = won["rounds"].as_array().unwrap().last().unwrap()[0]["match"].as_str().unwrap();
    club.command(EVE, &format!("review match:{last}")).await.says("accuracy");
    assert_eq!(club.executor.works(), works, "the review was stored");
    club.command(EVE.as_guest(), "resign").await.says("fay");
}

async fn begin(club: &Club, options: &str) {
    club.command(GUS, &format!("tournament create game:reversi break:0s {options}")).await;
    for entrant in ENTRANTS {
        club.command(entrant, "tournament join").await.says("You are");
    }
    club.command(GUS, "tournament start").await.says("has started");
    club.pass(0).await;
}

/// Plays the room's tournament to its end. Whoever is later in the alphabet resigns.
async fn play_out(club: &Club) {
    let (id, _) = club.hall.store().events_in(EVE.channel(), 1).await.unwrap()[0];
    loop {
        club.pass(1).await;
        let event = club.hall.store().event(id).await.unwrap().unwrap();
        let Some(game) = event.sheet.running().next() else { return };
        let pair = game.players.map(|seed| {
            let person = event.roster[seed].who.person();
            ENTRANTS.into_iter().find(|it| Some(it.person()) == person).unwrap()
        });
        for player in pair {
            club.command(player, "join").await;
        }
        club.play(&pair, "f5 d6").await;
        club.command(pair[usize::from(pair[0].name < pair[1].name)], "resign").await;
    }
}

async fn tournament(club: &Club, id: u32) -> Value {
    let answer = club.command(EVE, &format!("tournament export event:{id}")).await;
    serde_json::from_slice(answer.file(".json")).unwrap()
}

async fn exported(club: &Club) -> Value {
    let answer = club.command(EVE, "privacy export").await;
    let mut own: Map<_, _> = serde_json::from_slice(answer.file(".json")).unwrap();
    own.retain(|part, _| LASTING.contains(&part.as_str()));
    own.insert("finished".into(), tournament(club, 1).await);
    own.insert("running".into(), tournament(club, 2).await);
    own.into()
}
