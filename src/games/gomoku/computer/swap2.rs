//! The computer's part in a Swap2 opening.

use rand::seq::{IndexedRandom, SliceRandom};

use super::grid::Grid;
use super::search::EDGE;
use super::{EXPERT_NODES, Effort, best};
use crate::games::gomoku::board::{Board, Colour, Point};
use crate::games::gomoku::state::FIRST_OFFER;
use crate::games::gomoku::{Action, Gomoku};
use crate::rules::Random;
use crate::words::{Phrase, say};

/// An offer is even if neither colour leads by this much, which is 55 chances in 100.
pub const EVEN: i32 = EDGE / 5;
/// How many points are kept after each round of weighing the stone that completes an offer.
const ROUNDS: [usize; 3] = [16, 4, 1];

/// The next stone of an offer of this many. The opponent will take the better side, so the last
/// stone is the one that leaves the two most nearly equal.
pub fn offer(
    game: &Gomoku,
    stones: usize,
    effort: Effort,
    random: &mut Random,
) -> Option<(Action, Phrase)> {
    let near = |reach| {
        let mut points = game.playable_points();
        points.retain(|point| point.distance(game.focus()) <= reach);
        points
    };
    let point = match game.board.stone_count() {
        placed if placed + 1 == stones => most_even(game, near(4), effort, random)?,
        // White's best keeps an even offer even, so that Black has a stone to answer it with.
        FIRST_OFFER => best(whites_turn(game, &game.board), effort, random)?.0.point(),
        _ => *near(3).choose(random)?,
    };
    Some((Action::Place(point), say!("gomoku-why-balance")))
}

/// Takes the better colour. Where there is none to take, adding two stones gives nothing away: it
/// leaves the opening that the opponent has prepared, and the hard choice is then theirs. Only an
/// expert's search can keep the offer even.
pub fn choose(game: &Gomoku, effort: Effort, random: &mut Random) -> Option<(Action, Phrase)> {
    let score = white_score(game, &game.board, effort, random)?;
    let can_add = effort.nodes >= EXPERT_NODES && game.choices().contains(&Action::Add);
    Some(if can_add && score.abs() < EVEN {
        (Action::Add, say!("gomoku-why-add"))
    } else if score >= 0 {
        (Action::Take(Colour::White), say!("gomoku-why-white"))
    } else {
        (Action::Take(Colour::Black), say!("gomoku-why-black"))
    })
}

/// Each round has an equal share of the nodes, for ever fewer points.
fn most_even(
    game: &Gomoku,
    mut points: Vec<Point>,
    effort: Effort,
    random: &mut Random,
) -> Option<Point> {
    points.shuffle(random);
    // A short search can make a bad point look even, so the strongest is weighed in every round.
    let glance = Effort { nodes: effort.nodes.min(EXPERT_NODES) / 16, ..effort };
    let (strongest, _) =
        best(Grid::new(&game.board, game.rule, game.next_colour()), glance, random)?;
    for kept in ROUNDS {
        points.retain(|&point| point != strongest.point());
        points.insert(0, strongest.point());
        let nodes = effort.nodes.min(EXPERT_NODES) / (ROUNDS.len() * points.len()).max(1) as u64;
        let mut weighed = Vec::new();
        for &point in &points {
            let board = game.board.with(point, game.next_colour());
            let score = white_score(game, &board, Effort { nodes, ..effort }, random)?;
            weighed.push((score.abs(), point));
            if (effort.time_is_up)() {
                return weighed.into_iter().min().map(|(_, point)| point);
            }
        }
        weighed.sort_by_key(|&(imbalance, _)| imbalance);
        points = weighed.into_iter().take(kept).map(|(_, point)| point).collect();
    }
    points.pop()
}

/// White moves first after either offer.
fn whites_turn(game: &Gomoku, board: &Board) -> Grid {
    Grid::new(board, game.rule, Colour::White)
}

fn white_score(game: &Gomoku, board: &Board, effort: Effort, random: &mut Random) -> Option<i32> {
    best(whites_turn(game, board), Effort { whim: 0, ..effort }, random).map(|(_, score)| score)
}
