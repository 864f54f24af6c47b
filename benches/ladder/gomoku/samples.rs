//! What a game teaches: for each position with a choice, its worth and its best move.

use rand::RngExt;

use super::selfplay::Played;
use turnhall::games::gomoku::board::{Board, Colour};
use turnhall::games::gomoku::computer::cells::Cell;
use turnhall::games::gomoku::computer::grid::Grid;
use turnhall::games::gomoku::computer::lines::Content;
use turnhall::games::gomoku::computer::network::{INPUTS, Recent, cues, inputs, role};
use turnhall::games::gomoku::computer::patterns::{PATTERNS, RAYS, pattern, ray};
use turnhall::games::gomoku::computer::search::{DECISIVE, EDGE};
use turnhall::games::gomoku::computer::tactics::Situation;
use turnhall::rules::{Random, chances};

/// How much of a position's worth is taken from the next one's, and not from its own search.
const HINDSIGHT: f32 = 0.7;

pub struct Sample {
    pub mover: Colour,
    /// By colour.
    pub roles: [usize; 2],
    /// The patterns of each free point that is in line with a stone. The moves come first.
    pub points: Vec<[u16; 4]>,
    /// Those of each move, the best first. Empty if all moves lose.
    pub cues: Vec<[u16; 3]>,
    pub inputs: [f32; INPUTS],
    /// The mover's chance of winning.
    pub worth: f32,
}

/// By the number of a pattern, whether it holds a stone.
pub fn patterns_with_stones() -> Vec<bool> {
    let has_stone =
        |number| ray(number).iter().any(|at| matches!(at, Content::Black | Content::White));
    (0..PATTERNS).map(|pattern| has_stone(pattern / RAYS) || has_stone(pattern % RAYS)).collect()
}

pub fn samples(played: &Played, has_stones: &[bool], random: &mut Random) -> Vec<Sample> {
    let mut grid = Grid::new(&Board::new(played.size), played.rule, Colour::Black);
    let (mut samples, mut recent) = (Vec::new(), [None; 2]);
    for (turn, worth) in played.turns.iter().zip(worths(played)) {
        let has_choice = matches!(grid.situation(), Situation::Quiet | Situation::Pressed(_));
        if let Some((best, score)) = turn.found.filter(|_| has_choice) {
            // A search knows no stone at its root, and only one after that.
            let known = match random.random_range(0..20) {
                0..3 => [None; 2],
                3 => [recent[0], None],
                _ => recent,
            };
            let best = (score >= -DECISIVE).then_some(best.into());
            samples.push(Sample::of(&grid, best, known, worth, has_stones));
        }
        grid.place(turn.stone.into());
        recent = [Some(turn.stone.into()), recent[0]];
    }
    samples
}

/// From the last turn back, each position's worth is a blend of its score and the next's worth.
fn worths(played: &Played) -> Vec<f32> {
    let (mut worths, mut later) = (Vec::new(), None);
    for turn in played.turns.iter().rev() {
        let (best, score) = turn.found.unwrap_or((turn.stone, 0));
        let chance = (score != 0).then(|| chances(score as f32 / EDGE as f32));
        let is_proved = score.abs() > DECISIVE;
        let worth = match (chance, later.filter(|_| best == turn.stone && !is_proved)) {
            (Some(chance), Some(later)) => chance + HINDSIGHT * (later - chance),
            (chance, later) => chance.or(later).unwrap_or(0.5),
        };
        later = Some(1.0 - worth);
        worths.push(worth);
    }
    worths.reverse();
    worths
}

impl Sample {
    fn of(
        grid: &Grid,
        best: Option<Cell>,
        recent: Recent,
        worth: f32,
        has_stones: &[bool],
    ) -> Self {
        let mut moves = best.map_or(Vec::new(), |_| grid.moves(grid.situation().danger()));
        moves.sort_by_key(|&cell| Some(cell) != best);
        let mut is_move = [false; Cell::COUNT];
        for cell in &moves {
            is_move[cell.index()] = true;
        }
        let patterns =
            |point| grid.lines().through(point).map(|line| pattern(line.window(0)) as u16);
        let others = grid
            .board
            .points()
            .filter(|&point| grid.board.is_free(point) && !is_move[Cell::from(point).index()])
            .map(patterns)
            .filter(|patterns| patterns.iter().any(|&pattern| has_stones[usize::from(pattern)]));
        let mut points: Vec<_> =
            moves.iter().map(|cell| patterns(cell.point())).chain(others).collect();
        points.shrink_to_fit();
        let cues = |&cell| cues(grid, cell, grid.is_pressed(), recent).map(|cue| cue as u16);
        Self {
            mover: grid.mover,
            roles: Colour::BOTH.map(|colour| role(grid.rule, colour)),
            points,
            cues: moves.iter().map(cues).collect(),
            inputs: inputs(grid),
            worth,
        }
    }
}
