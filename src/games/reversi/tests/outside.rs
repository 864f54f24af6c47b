//! Checks against other people's games, counts and solutions.

use rand::SeedableRng;

use super::{play, start};
use crate::games::reversi::{Colour, Position, computer};
use crate::rules::contract::outside_data;
use crate::rules::{Budget, Game, Level, Outcome, Random, Status, View, Viewer};

fn rows(name: &str) -> Vec<Vec<String>> {
    let fields = |line: &str| line.split('\t').map(str::to_owned).collect();
    outside_data(name).lines().skip(1).map(fields).collect()
}

#[test]
#[ignore = "needs outside data"]
fn perft_agrees_to_depth_11() {
    for row in &rows("reversi_perft.tsv")[..11] {
        assert_eq!(start().perft(row[0].parse().unwrap()).unwrap().to_string(), row[1]);
    }
}

#[test]
#[ignore = "needs outside data"]
fn a_thousand_tournament_games_end_with_their_scores() {
    let games = rows("reversi_wthor_games.tsv");
    assert_eq!(games.len(), 1000);
    for row in games {
        let (moves, mut game, mut passes) = (&row[0], start(), 0);
        for at in (0..moves.len()).step_by(2) {
            play(&mut game, &moves[at..at + 2]).unwrap();
            passes += u32::from(game.passer().is_some());
        }
        let discs = Colour::BOTH.map(|colour| game.now.discs(colour).len());
        let scores = game.scores().unwrap();
        let recorded: Vec<u32> = row[1..].iter().map(|number| number.parse().unwrap()).collect();
        assert_eq!([&discs[..], &scores, &[passes]].concat(), recorded, "{moves}");
        let outcome = Outcome::ranked(&[recorded[3], recorded[2]]);
        assert_eq!(
            game.view(Viewer::Public)
                .transcript(&crate::rules::contract::heading(&[], outcome.clone()))
                .unwrap()
                .text
                .trim(),
            moves
        );
        assert_eq!(game.status(), Status::Over(outcome), "{moves}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_first_19_ffo_endgames_are_solved() {
    let budget = Budget { until_time_is_up: true, ..Budget::untimed(Level::Expert) };
    for row in &rows("reversi_ffo.tsv")[..19] {
        let position: Position = row[1..3].join(" ").parse().unwrap();
        let advice =
            computer::think(position.board, &budget, &mut Random::seed_from_u64(0)).unwrap();
        assert_eq!(advice.margin, Some((row[4].parse().unwrap(), true)), "FFO {}", row[0]);
        assert!(row[5].contains(&advice.action.to_string()), "FFO {}", row[0]);
    }
}
