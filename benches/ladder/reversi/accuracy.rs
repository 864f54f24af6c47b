//! How far the weights and shallow searches are from deep ones.
#![allow(clippy::cast_precision_loss, reason = "counts are small")]

use rand::SeedableRng;

use super::opening;
use turnhall::games::reversi::Board;
use turnhall::games::reversi::computer::depth::spread;
use turnhall::games::reversi::computer::weights::LEARNED;
use turnhall::games::reversi::computer::{self, DISC, Depth, Root, Score, Search};
use turnhall::rules::{Budget, Level, Random};

const EMPTIES: u32 = 30;
/// No deeper search for a position's worth is begun after this many nodes.
const NODES: u64 = 2_000_000;
/// Keeps these openings apart from those of the matches.
const FIRST_SEED: u64 = 1 << 32;

/// Where games of `hard` against itself stand with this many empty squares.
fn boards(empties: u32, count: u64) -> impl Iterator<Item = Board> {
    let reach = move |seed| {
        let mut board = opening::even(seed).into_iter().fold(Board::START, Board::play);
        let mut random = Random::seed_from_u64(seed);
        while board.empties().len() > empties {
            board = board
                .play(computer::think(board, &Budget::untimed(Level::Hard), &mut random)?.action);
        }
        (!board.moves().is_empty()).then_some(board)
    };
    (FIRST_SEED..).filter_map(reach).take(usize::try_from(count).expect("a small count"))
}

/// The score with no search, and then that of each deeper search.
fn scores(board: Board, mut goes_on: impl FnMut(Depth, &Search) -> bool) -> Vec<Score> {
    let mut root = Root::among(board, board.moves(), || 0).expect("a move");
    let (mut search, mut scores) = (Search::unlimited(&LEARNED), vec![LEARNED.judge(board)]);
    for depth in Depth::steps(board.empties().len()) {
        if !goes_on(depth, &search) {
            break;
        }
        search.look(&mut root, depth).expect("no limit");
        scores.push(root.score());
    }
    scores
}

pub fn static_error(count: u64) {
    let error = |board| {
        let scores = scores(board, |_, search| search.nodes() < NODES);
        discs(scores[0] - scores[scores.len() - 1])
    };
    let errors: Vec<_> = boards(EMPTIES, count).map(error).collect();
    let (mean, root) = (mean(errors.iter().map(|error| error.abs())), root_mean_square(&errors));
    let reach = 1.96 * ((root * root - mean * mean) / count as f64).sqrt();
    println!(
        "static error at {EMPTIES} empty: mean {mean:.2} ± {reach:.2} discs, root mean square {root:.2}"
    );
}

/// Prints what `spread` should give, beside what it does.
pub fn spreads(count: u64) {
    for empties in [24, 32, 40, 48] {
        let deepen = |board| scores(board, |depth, _| depth.plies() <= 10);
        let all: Vec<_> = boards(empties, count).map(deepen).collect();
        for (shallow, deep) in [(0, 2), (0, 4), (2, 4), (3, 7), (0, 8), (4, 8), (4, 10)] {
            let gap = |scores: &Vec<Score>| discs(scores[shallow as usize] - scores[deep as usize]);
            let measured = root_mean_square(&all.iter().map(gap).collect::<Vec<_>>());
            let used = discs(spread(empties, shallow, deep));
            println!(
                "{empties} empty, depths {shallow} and {deep}: {measured:.1} discs, taken as {used:.1}"
            );
        }
    }
}

fn discs(score: Score) -> f64 {
    f64::from(score) / f64::from(DISC)
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn root_mean_square(values: &[f64]) -> f64 {
    mean(values.iter().map(|value| value * value)).sqrt()
}
