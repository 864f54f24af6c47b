use super::Puzzle;
use crate::games;
use crate::review::tests::plain;
use crate::rules::Verdict;

const CHECKED: u64 = 200;

fn puzzle(game: &str, seed: u64) -> Puzzle {
    Puzzle::set(games::find(game).unwrap(), seed).unwrap()
}

fn verdict(puzzle: &Puzzle, text: &str) -> Verdict {
    puzzle.line.replay().unwrap().position().try_solution(text).unwrap()
}

#[test]
fn in_reversi_only_the_first_move_of_the_solution_wins() {
    for seed in 0..CHECKED {
        let puzzle = puzzle("reversi", seed);
        let margins = plain::Reversi::read(puzzle.line.position().unwrap()).margins(1);
        for (square, margin) in &margins {
            assert_eq!(*margin > 0, *square == puzzle.solution[0], "seed {seed}, {square}");
            assert_eq!(*margin > 0, !matches!(verdict(&puzzle, square), Verdict::Wrong(_)));
        }
        let mut line = puzzle.line.clone();
        let solver = line.replay().unwrap().to_move().iter().next().unwrap();
        puzzle.solution.iter().for_each(|square| line.play(square, 0).unwrap());
        let game = line.replay().unwrap();
        assert_eq!(game.ending().unwrap().outcome, crate::rules::Outcome::win(solver));
    }
}

#[test]
fn in_gomoku_every_reply_is_forced_and_the_solution_ends_with_five() {
    for seed in 0..CHECKED {
        let puzzle = puzzle("gomoku", seed);
        let mut board = plain::Gomoku::of(puzzle.line.moves());
        let length = u8::try_from(puzzle.solution.len().div_ceil(2)).unwrap();
        assert_eq!(length, puzzle.grade().pick([3, 4, 4, 5, 5, 6, 7]));
        assert!(board.wins(length.min(5) - 1).is_empty(), "seed {seed} has a shorter win");
        let (five, forcing) = puzzle.solution.split_last().unwrap();
        for pair in forcing.chunks(2) {
            let defender = board.after(&pair[0]);
            assert!(
                defender.fives().is_empty() && defender.passed().fives().contains(&pair[1]),
                "seed {seed}"
            );
            board = defender.after(&pair[1]);
        }
        assert!(board.fives().contains(five), "seed {seed}");
    }
}

#[test]
fn in_gomoku_any_move_that_wins_is_accepted() {
    let mut others = 0;
    for seed in (0..15).map(|week| 7 * week + 1) {
        let puzzle = puzzle("gomoku", seed);
        for point in plain::Gomoku::of(puzzle.line.moves()).wins(5) {
            assert!(
                matches!(verdict(&puzzle, &point), Verdict::Right { .. }),
                "seed {seed}, {point}"
            );
            others += usize::from(point != puzzle.solution[0]);
        }
    }
    assert!(others > 0);
    assert!(matches!(verdict(&puzzle("gomoku", 1), "a1"), Verdict::Wrong(_)));
}

#[test]
fn in_minesweeper_just_one_cell_is_safe_in_every_layout() {
    for seed in 0..CHECKED {
        let puzzle = puzzle("minesweeper", seed);
        let safe = plain::Minesweeper::read(puzzle.line.position().unwrap()).safe();
        assert_eq!(safe, puzzle.solution, "seed {seed}");
        assert_eq!(verdict(&puzzle, &safe[0]), Verdict::Solved);
    }
}

/// If this fails, an upgrade would change the day's puzzle under those who have yet to open it.
#[test]
fn a_seed_keeps_its_puzzle() {
    let solutions =
        ["reversi", "gomoku", "minesweeper"].map(|game| puzzle(game, 20_807).solution.join(" "));
    assert_eq!(solutions, ["b2 c2 h1 h2 b1 c1 h3 h4", "h4 h5 f6 e5 e7 d7 g5 i3 d8", "d2"]);
}

#[test]
fn a_seed_gives_one_puzzle_and_another_seed_another() {
    for game in ["reversi", "gomoku", "minesweeper"] {
        assert_eq!(puzzle(game, 8), puzzle(game, 8));
        assert_ne!(puzzle(game, 8).line, puzzle(game, 15).line);
    }
    assert!(Puzzle::set(games::find("junqi").unwrap(), 0).is_err());
}
