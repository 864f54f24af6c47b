//! Clearing a field: a safe cell if there is one, and otherwise the best guess.

use rand::seq::SliceRandom;

use super::{Lookahead, best};
use crate::games::minesweeper::cells::distance;
use crate::games::minesweeper::notation::{Action, Verb};
use crate::games::minesweeper::solver::{Deduction, Depth, Odds, Survey};
use crate::games::minesweeper::view::{BoardView, MinesweeperView};
use crate::rules::{Budget, Cell, Level, Random};
use crate::words::{Phrase, say};

/// The guesses that are looked into: beside the numbers, and away from them.
const CANDIDATES: (usize, usize) = (12, 6);
/// A guess is worth a look if it is nearly as safe as the safest.
const NEARLY: f64 = 0.88;
/// What a guess that proves a cell safe is worth, beside one that needs another guess.
const PROGRESS: f64 = 1.1;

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
    let cell = guess(&survey, &odds, budget, random)?;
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

/// The safest cell or, looking ahead, the one most likely to get through the next guess as well.
fn guess(survey: &Survey, odds: &Odds, budget: &Budget, random: &mut Random) -> Option<Cell> {
    let inland = survey.inland();
    let mut cells: Vec<Cell> = (survey.unknown() - odds.mines).iter().collect();
    cells.shuffle(random);
    // A number with few untouched neighbours says the most.
    cells.sort_by_key(|&cell| (odds.rank(cell), inland.count_around(cell)));
    let safest = *cells.first()?;
    let Some(ahead) =
        Lookahead::new(survey, odds, budget).filter(|_| budget.level == Level::Expert)
    else {
        return Some(safest);
    };

    cells.retain(|&cell| 1.0 - odds.risk(cell) >= NEARLY * (1.0 - odds.risk(safest)));
    let (far, near): (Vec<Cell>, Vec<Cell>) =
        cells.iter().partition(|&&cell| inland.contains(cell));
    let mut candidates: Vec<_> =
        near.into_iter().take(CANDIDATES.0).chain(far.into_iter().take(CANDIDATES.1)).collect();
    candidates.sort_by_key(|&cell| odds.rank(cell));
    let next_safety = |_, survey: &Survey, odds: &Odds| {
        let risk =
            (survey.unknown() - odds.mines).iter().map(|cell| odds.risk(cell)).reduce(f64::min);
        risk.filter(|_| odds.safe.is_empty()).map_or(PROGRESS, |risk| 1.0 - risk)
    };
    best(candidates, |cell| ahead.if_safe(cell, next_safety)).or(Some(safest))
}
