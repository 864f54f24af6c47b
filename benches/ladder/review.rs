//! How far a review overstates what a move loses, on moves of the `medium` computer.

use rand::{RngExt, SeedableRng};
use turnhall::games::gomoku::computer::grid::Grid;
use turnhall::games::gomoku::computer::search::DECISIVE;
use turnhall::games::gomoku::rule::Rule;
use turnhall::games::gomoku::{self, Action, Gomoku};
use turnhall::games::reversi::computer::compare::{Comparison, compare, compare_exactly};
use turnhall::games::reversi::{self, Board};
use turnhall::rules::{Budget, Level, Random};

/// A second opinion has this many times a review's nodes.
const DEEPER: u64 = 16;
/// From this many empty squares, the second opinion is exact.
const SOLVABLE: u32 = 21;

/// A move's loss as a review gives it, and as the second opinion does.
type Losses = (f32, f32);

pub fn reversi(count: u64) {
    let loss = |found: Comparison| {
        f32::from(i16::try_from(found.best_score - found.played_score).expect("a margin")) / 8.0
    };
    for (empties, against) in [(19..=SOLVABLE, "the solved loss"), (22..=54, "a deeper search")] {
        let sample = |seed| {
            let (mut board, mut random) = (Board::START, Random::seed_from_u64(seed));
            let wanted = random.random_range(empties.clone());
            loop {
                board = if board.must_pass() { board.pass() } else { board };
                let budget = Budget::untimed(Level::Medium);
                let played = reversi::computer::think(board, &budget, &mut random)?.action;
                if board.empties().len() > wanted {
                    board = board.play(played);
                    continue;
                }
                let said = loss(compare(board, played, reversi::review::NODES));
                let second = || match wanted {
                    ..=SOLVABLE => compare_exactly(board, played),
                    _ => compare(board, played, DEEPER * reversi::review::NODES),
                };
                return (said >= 2.0).then(|| (said, loss(second())));
            }
        };
        let title = format!("{empties:?} empty squares, against {against}");
        report(&title, (0..).filter_map(sample), count, reversi::review::SEARCH_ERROR);
    }
}

pub fn gomoku(count: u64) {
    use gomoku::computer::compare::compare;
    use gomoku::review::{NODES, SEARCH_ERROR, winning_chances};

    let sample = |seed| {
        let (mut game, mut random) =
            (Gomoku::free(Rule::Freestyle, 15), Random::seed_from_u64(seed));
        let wanted = random.random_range(2..24);
        loop {
            let budget = Budget::untimed(Level::Medium);
            let played = gomoku::computer::advise(&game, &budget, &mut random)?.action.point()?;
            if game.board.stone_count() < wanted {
                game.play(Action::Place(played)).ok()?;
                continue;
            }
            let opinion = |nodes| {
                let grid = Grid::new(&game.board, game.rule, game.next_colour());
                let found = compare(grid, played.into(), nodes);
                let loss = winning_chances(found.best_score) - winning_chances(found.played_score);
                (loss, found.played_score < -DECISIVE)
            };
            let (said, is_proved) = opinion(NODES);
            return (said >= 0.1 && !is_proved).then(|| (said, opinion(DEEPER * NODES).0));
        }
    };
    report(
        "unproved losses, against a deeper search",
        (0..).filter_map(sample),
        count,
        SEARCH_ERROR,
    );
}

pub fn aeroplane(count: u64) {
    use turnhall::games::aeroplane::board::{Board, Rolled};
    use turnhall::games::aeroplane::computer::{evaluation, greedy, search};
    use turnhall::games::aeroplane::preset::Preset;
    use turnhall::games::aeroplane::review::{ROLLS, SEARCH_ERROR};
    use turnhall::games::aeroplane::track::Die;

    let sample = |seed| {
        let (mut board, mut random) =
            (Board::start(Preset::Classic, 2, 4), Random::seed_from_u64(seed));
        let mut skipped = random.random_range(10..100);
        while !board.is_over() {
            if board.roll(Die::FACES[random.random_range(0..6)]) != Rolled::Waiting {
                continue;
            }
            let played = greedy(&board)?;
            let goes_on = board.choices().all(|plane| !board.after(plane).is_over());
            if skipped > 0 || !goes_on {
                (board, skipped) = (board.after(played), skipped - 1);
                continue;
            }
            let loss = |rolls| {
                let chances = |board: &Board| {
                    search::prospects(board, &evaluation::FITTED, rolls)[played.colour.index()]
                };
                chances(&board) - chances(&board.after(played))
            };
            return Some(loss(ROLLS))
                .filter(|&said| said >= 0.01)
                .map(|said| (said, loss(ROLLS + 2)));
        }
        None
    };
    report("against two more rolls", (0..).filter_map(sample), count, SEARCH_ERROR);
}

fn report(title: &str, samples: impl Iterator<Item = Losses>, count: u64, bar: f32) {
    let samples: Vec<_> = samples.take(usize::try_from(count).expect("a small count")).collect();
    let mut errors: Vec<_> = samples.iter().map(|(said, second)| said - second).collect();
    errors.sort_by(f32::total_cmp);
    let marked: Vec<_> = samples.iter().filter(|(said, _)| *said > bar).collect();
    let innocent = marked.iter().filter(|(_, second)| *second <= 0.0).count();
    println!(
        "{title}: of {count} losses, 95% are overstated by at most {:.3} and all by at most {:.3}; \
         {} are over the bar of {bar}, and {innocent} of those lose nothing",
        errors[errors.len() * 19 / 20],
        errors[errors.len() - 1],
        marked.len(),
    );
}
