//! Puzzles: a field on which just one closed cell can be proved safe.

use std::iter;

use rand::seq::{IndexedRandom, IteratorRandom};

use super::Minesweeper;
use super::cells::{Cells, Size};
use super::computer::survey;
use super::field::Field;
use super::notation::{Action, Verb, write_position};
use super::plan::Plan;
use super::review::{Knowledge, targets};
use super::solver::Depth;
use crate::rules::{Cell, Game, Grade, Options, Problem, Puzzles, Random, Seat, Verdict, Viewer};
use crate::words::say;

pub const PUZZLES: Puzzles = Puzzles { set, goal: "minesweeper-puzzle-goal" };

/// The field's width, its mines, and the simplest reasoning that finds the cell: `None` takes more
/// than two numbers at once, or the count of the mines.
const RECIPES: [(u8, usize, Option<Depth>); 7] = [
    (6, 7, Some(Depth::Single)),
    (8, 13, Some(Depth::Single)),
    (6, 7, Some(Depth::Pairs)),
    (7, 10, Some(Depth::Pairs)),
    (9, 17, Some(Depth::Pairs)),
    (7, 10, None),
    (9, 17, None),
];

fn set(grade: Grade, random: &mut Random) -> Problem {
    let (game, cell) = iter::repeat_with(|| sweep(grade, random))
        .find_map(|found| found)
        .expect("fields never run out");
    let position = write_position(&game.field, &game.boards[0].open);
    Problem { position: Some(position), moves: Vec::new(), solution: vec![cell.to_string()] }
}

/// Sweeps a new field until one safe cell is left that suits the grade, or none is.
fn sweep(grade: Grade, random: &mut Random) -> Option<(Minesweeper, Cell)> {
    let (width, mines, wanted) = grade.pick(RECIPES);
    let size = Size { width, height: width };
    let cells: Vec<_> = size.cells().collect();
    let field = Field { size, mines: cells.sample(random, mines).copied().collect() };
    let start = size.cells().filter(|&cell| field.number(cell) == 0).choose(random)?;
    let plan = Plan { size, mines, ..Plan::of(&Options::default()) };
    let mut game = Minesweeper::on(plan, field, field.opening(start, Cells::default()));
    loop {
        let known = Knowledge::of(&game, Seat::FIRST).filter(Knowledge::is_exact)?;
        let (safe, open) = (known.safe(), game.boards[0].open);
        let edge = size.cells().filter(|&cell| !open.contains(cell) && open.count_around(cell) > 0);
        // A long edge leaves too many cells to try one by one.
        if safe.len() == 1 && edge.count() >= 2 * usize::from(width) && reasoning(&game) == wanted {
            return Some((game, safe.iter().next()?));
        }
        game.boards[0].dig(&field, safe.iter().choose(random)?);
    }
}

/// The simplest reasoning that proves a cell safe.
fn reasoning(game: &Minesweeper) -> Option<Depth> {
    let view = game.view(Viewer::Seat(Seat::FIRST));
    let mut survey = survey(&view, view.board()?);
    [Depth::Single, Depth::Pairs].into_iter().find(|&depth| survey.deduce(depth).is_some())
}

/// The answer is the same whether or not a wrong cell holds a mine.
pub fn try_solution(game: &Minesweeper, action: &Action) -> Verdict {
    let dug =
        if action.verb == Verb::Open { targets(game, Seat::FIRST, action) } else { Vec::new() };
    let safe = Knowledge::of(game, Seat::FIRST).map(|known| known.safe()).unwrap_or_default();
    match dug.iter().find(|&&cell| !safe.contains(cell)) {
        _ if dug.is_empty() => Verdict::Aside,
        None => Verdict::Solved,
        Some(_) if dug.len() > 1 => Verdict::Wrong(say!("minesweeper-puzzle-several")),
        Some(cell) => Verdict::Wrong(say!("minesweeper-puzzle-wrong", played = cell.to_string())),
    }
}
