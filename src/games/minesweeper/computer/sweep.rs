//! Clearing a field: a safe cell if there is one, and otherwise the best guess.

use super::guess;
use crate::games::minesweeper::cells::distance;
use crate::games::minesweeper::notation::{Action, Verb};
use crate::games::minesweeper::solver::{Deduction, Depth, Survey};
use crate::games::minesweeper::view::{BoardView, MinesweeperView};
use crate::rules::{Budget, Cell, Level, Random};
use crate::words::{Phrase, say};

pub fn choose(
    view: &MinesweeperView,
    seen: &BoardView,
    budget: &Budget,
    random: &mut Random,
) -> Option<(Action, Phrase)> {
    let (cell, reason) = pick(view, seen, budget, random)?;
    Some(if seen.board.flags.contains(cell) {
        (Verb::Unflag.at(cell), say!("minesweeper-why-unflag", reason = reason))
    } else {
        (Verb::Open.at(cell), reason)
    })
}

fn pick(
    view: &MinesweeperView,
    seen: &BoardView,
    budget: &Budget,
    random: &mut Random,
) -> Option<(Cell, Phrase)> {
    if (seen.board.open | seen.board.uncovered).is_empty() {
        // Three steps in from a corner, an opening is large and settles the corner early.
        let centre = seen.size.centre();
        let cell = Cell { letter: centre.letter.min(3), number: centre.number.min(4) };
        return Some((cell, say!("minesweeper-why-first")));
    }
    let mut survey = super::survey(view, seen);
    let nearness = |cell| distance(cell, seen.focus());
    let depths = if budget.level == Level::Easy { 1 } else { 2 };
    for depth in [Depth::Single, Depth::Pairs].into_iter().take(depths) {
        let findings = survey.findings(depth);
        let safe = findings
            .iter()
            .flat_map(|finding| finding.safe.iter().map(move |cell| (cell, finding)));
        if let Some((cell, finding)) = safe.min_by_key(|&(cell, _)| nearness(cell)) {
            return Some((cell, explain(&survey, finding, cell)));
        }
    }
    if survey.mines_left() == 0 {
        let cell = survey.unknown().iter().min_by_key(|&cell| nearness(cell))?;
        return Some((cell, say!("minesweeper-why-count", cell = cell.to_string())));
    }
    let odds = super::odds(&survey, budget.level)?;
    if let Some(cell) = odds.safe.iter().min_by_key(|&cell| nearness(cell)) {
        return Some((cell, say!("minesweeper-why-every-layout", cell = cell.to_string())));
    }
    let cell = guess::choose(&survey, &odds, budget, random)?;
    Some((
        cell,
        say!("minesweeper-why-guess", cell = cell.to_string(), percent = odds.percent(cell)),
    ))
}

fn explain(survey: &Survey, finding: &Deduction, cell: Cell) -> Phrase {
    let (clue, number, cell) =
        (finding.clue.to_string(), survey.number(finding.clue), cell.to_string());
    let mines = survey.mines().patch(finding.clue).touching(finding.clue);
    match finding.partner {
        Some(partner) => {
            say!("minesweeper-why-pair", clue = clue, partner = partner.to_string(), cell = cell)
        }
        None if number == 0 => say!("minesweeper-why-zero", clue = clue, cell = cell),
        None => {
            let mines: Vec<_> = mines.iter().map(|mine| mine.to_string()).collect();
            say!("minesweeper-why-single", clue = clue, number = number, mines = mines, cell = cell)
        }
    }
}
