//! One generation of training: the computer plays itself, and new weights are fitted to its
//! results and its moves. They are written to `assets/gomoku/weights.txt`, for the next build.

use rand::{RngExt, SeedableRng};

use super::fit::{Choice, counts, fit};
use super::{opening, rule_for};
use turnhall::games::gomoku::Action;
use turnhall::games::gomoku::computer::cells::Cell;
use turnhall::games::gomoku::computer::grid::Grid;
use turnhall::games::gomoku::computer::search::{DECISIVE, EDGE};
use turnhall::games::gomoku::computer::tactics::Situation;
use turnhall::games::gomoku::computer::weights::{FEATURES, FITTED, UNIT, Weights, features};
use turnhall::games::gomoku::computer::{Effort, best, moves};
use turnhall::rules::{Game, Random, Status};

const EFFORT: Effort = Effort { nodes: 4_000, whim: EDGE / 4, time_is_up: &|| false };
/// Far from the seeds of the openings that strength is measured on.
const FIRST_SEED: u64 = 1 << 32;
/// A game this long is left as a draw.
const LONGEST_GAME: usize = 120;
/// The search also has to judge the positions that follow poor moves.
const SLIP_CHANCE: f64 = 0.06;
/// How much of a position's worth is taken from the next one's, and not from its own search.
const HINDSIGHT: f64 = 0.7;

#[derive(Default)]
struct Lessons {
    values: Vec<Choice>,
    appeals: Vec<Choice>,
}

pub fn train(games: u64) {
    let mut lessons = Lessons::default();
    (0..games).for_each(|game| lessons.play(FIRST_SEED + game));
    #[allow(clippy::cast_possible_truncation, reason = "weights are small")]
    let fitted = |name, choices: &[Choice], features| {
        let (weights, loss) = fit(choices, features);
        println!("{name}: log loss {loss:.4} on {} positions", choices.len());
        weights.iter().map(|weight| (weight * f64::from(UNIT)).round() as i32).collect()
    };
    let weights = Weights {
        value: fitted("value", &lessons.values, 2 * FEATURES + 1),
        appeal: fitted("appeal", &lessons.appeals, 2 * FEATURES),
    };
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/gomoku/weights.txt");
    std::fs::write(path, weights.to_string()).expect("the weights can be written");
}

impl Lessons {
    fn play(&mut self, seed: u64) {
        let mut random = Random::seed_from_u64(seed);
        let mut game = opening(rule_for(seed), seed, 100);
        let mut turns = Vec::new();
        while matches!(game.status(), Status::Turn(_)) && turns.len() < LONGEST_GAME {
            let grid = || Grid::new(&game.board, game.rule, game.next_colour(), &FITTED);
            let (mut cell, score) = best(grid(), EFFORT, &mut random).expect("a move");
            let (grid, mut slipped) = (grid(), false);
            let situation = grid.situation();
            let chance = 1.0 / (1.0 + (-f64::from(score) / f64::from(EDGE)).exp());
            match situation {
                Situation::Quiet if score > -DECISIVE => self.learn_move(&grid, None, cell),
                Situation::Pressed(at) if score > -DECISIVE => {
                    self.learn_move(&grid, Some(at), cell)
                }
                _ => {}
            }
            let quiet = situation == Situation::Quiet;
            if quiet && random.random_bool(SLIP_CHANCE) {
                let moves = moves(&grid, None);
                (cell, slipped) = (moves[random.random_range(0..moves.len())].1, true);
            }
            turns.push(Turn {
                position: quiet.then(|| position_features(&grid)),
                chance: (score != 0).then_some(chance),
                slipped,
            });
            game.play(Action::Place(cell.point())).expect("a legal move");
        }
        self.learn_values(turns);
    }

    fn learn_move(&mut self, grid: &Grid, danger: Option<Cell>, best: Cell) {
        let others =
            moves(grid, danger).into_iter().map(|(_, cell)| cell).filter(|&cell| cell != best);
        let options: Vec<_> = [best]
            .into_iter()
            .chain(others)
            .map(|cell| counts(cell_features(grid, cell)))
            .collect();
        self.appeals.push(Choice { options, first: 1.0 });
    }

    /// From the last move back, each position's worth is a blend of its score and the next's worth.
    fn learn_values(&mut self, turns: Vec<Turn>) {
        let mut later: Option<f64> = None;
        for Turn { position, chance, slipped } in turns.into_iter().rev() {
            let worth = match (chance, later.filter(|_| !slipped)) {
                (Some(chance), Some(later)) => chance + HINDSIGHT * (later - chance),
                (chance, later) => chance.or(later).unwrap_or(0.5),
            };
            later = Some(1.0 - worth);
            let choice =
                |features| Choice { options: vec![counts(features), Vec::new()], first: worth };
            self.values.extend(position.map(choice));
        }
    }
}

struct Turn {
    /// The features of a quiet position, the only kind that the search estimates.
    position: Option<Vec<usize>>,
    /// The mover's chance of winning, if it searched.
    chance: Option<f64>,
    slipped: bool,
}

fn cell_features(grid: &Grid, cell: Cell) -> impl Iterator<Item = usize> + use<> {
    let of = |colour| features(grid.shapes(cell, colour), grid.rule.restricts(colour));
    let others = of(grid.mover.other()).into_iter().map(|feature| FEATURES + feature);
    of(grid.mover).into_iter().chain(others)
}

fn position_features(grid: &Grid) -> Vec<usize> {
    let free = grid.board.points().filter(|&point| grid.board.is_free(point));
    free.flat_map(|point| cell_features(grid, point.into())).chain([2 * FEATURES]).collect()
}
