//! Hunting mines in `flags`, where a miss hands the opponent whatever its number gives away.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Lookahead, best};
use crate::games::minesweeper::cells::distance;
use crate::games::minesweeper::notation::{Action, Verb};
use crate::games::minesweeper::plan::BLAST;
use crate::games::minesweeper::solver::{Depth, Odds, Survey};
use crate::games::minesweeper::view::{BoardView, MinesweeperView};
use crate::rules::{Budget, Cell, Level, Random};
use crate::words::{Phrase, say};

/// Easy tries any of this many likely cells.
const CARELESS: usize = 24;
/// The mines that a zero is taken to give away, for each cell that it opens unseen.
const ZERO_GIFT: f64 = 0.55;
/// Below expert, the bomb goes off when this far behind.
const DEFICIT: usize = 4;
/// An expert keeps the bomb for a finishing blow, until the opponent is this close to winning.
const LAST_CALL: usize = 6;

pub fn choose(
    view: &MinesweeperView,
    seen: &BoardView,
    budget: &Budget,
    random: &mut Random,
) -> Option<(Action, Phrase)> {
    let level = budget.level;
    let mut survey = super::survey(view, seen);
    survey.findings(if level == Level::Easy { Depth::Single } else { Depth::Pairs });
    let odds = super::odds(&survey, level)?;
    let certain = (survey.mines() - seen.board.uncovered) | odds.mines;
    let overlooks = level == Level::Easy && random.random_ratio(1, 3);
    if !overlooks
        && let Some(cell) = certain.iter().min_by_key(|&cell| distance(cell, seen.focus()))
    {
        return Some((Verb::Open.at(cell), say!("minesweeper-why-mine", cell = cell.to_string())));
    }
    if let Some((cell, mines)) = bomb(view, seen, &odds, level) {
        let reason =
            say!("minesweeper-why-bomb", cell = cell.to_string(), mines = mines.round() as u32);
        return Some((Verb::Bomb.at(cell), reason));
    }
    let mut cells: Vec<Cell> =
        seen.size.cells().filter(|&cell| seen.board.is_closed(cell)).collect();
    cells.shuffle(random);
    cells.sort_by_key(|&cell| Reverse(odds.rank(cell)));
    let likeliest = *cells.first()?;
    let cell = match Lookahead::new(&survey, &odds, budget) {
        Some(ahead) => shrewdest(&ahead, &odds, &cells, level).unwrap_or(likeliest),
        None if level == Level::Easy => *cells[..cells.len().min(CARELESS)].choose(random)?,
        None => likeliest,
    };
    let id = match cell {
        _ if odds.rank(cell) == 0 => "minesweeper-why-wait",
        _ if odds.rank(cell) == odds.rank(likeliest) => "minesweeper-why-likely",
        _ => "minesweeper-why-quiet",
    };
    Some((Verb::Open.at(cell), say!(id, cell = cell.to_string(), percent = odds.percent(cell))))
}

/// Where to drop the bomb and the mines to expect, if now is the time.
fn bomb(
    view: &MinesweeperView,
    seen: &BoardView,
    odds: &Odds,
    level: Level,
) -> Option<(Cell, f64)> {
    let seat = view.actor().filter(|_| view.offers(Verb::Bomb))?;
    let haul = |centre| {
        let closed =
            seen.size.around(centre, BLAST).cells().filter(|&cell| seen.board.is_closed(cell));
        closed.map(|cell| odds.risk(cell)).sum::<f64>()
    };
    let cell = best(seen.size.cells(), |cell| Some(haul(cell)))?;
    let (own, theirs, target) =
        (view.summary(seat).mines, view.summary(seat.other()).mines, view.plan.majority());
    let due = if level == Level::Expert {
        haul(cell) >= (target - own) as f64 || theirs + LAST_CALL >= target
    } else {
        theirs >= own + DEFICIT
    };
    (due && haul(cell) >= 1.0).then(|| (cell, haul(cell)))
}

/// The try that nets the most: what a hit leads to, less what a miss gives away. `cells` are the
/// closed ones, likeliest mine first.
fn shrewdest(ahead: &Lookahead, odds: &Odds, cells: &[Cell], level: Level) -> Option<Cell> {
    let (bold_tries, quiet_tries) = if level == Level::Expert { (10, 5) } else { (3, 0) };
    let unknown = ahead.survey.unknown();
    let (likely, rest) = cells.split_at(cells.len().min(bold_tries));
    // A cell beside a known mine cannot be a zero, and one with few unknown neighbours says little.
    let mut quiet = rest.to_vec();
    quiet.sort_by_key(|&cell| {
        let neighbours = unknown.patch(cell).touching(cell).len();
        (neighbours > 0, ahead.survey.mines().count_around(cell) == 0, Reverse(odds.rank(cell)))
    });
    let candidates = likely.iter().chain(quiet.iter().take(quiet_tries)).copied();
    best(candidates, |cell| {
        let unseen = f64::from(unknown.patch(cell).touching(cell).len());
        let miss = ahead.if_safe(cell, |number, survey, odds| {
            harvest(survey, odds) + if number == 0 { ZERO_GIFT * unseen } else { 0.0 }
        })?;
        if odds.rank(cell) == 0 {
            return Some(-miss);
        }
        let hit = ahead.suppose(
            |survey| survey.learn_mine(cell),
            |survey, odds| 1.0 + harvest(survey, odds),
        )?;
        Some(hit - miss)
    })
}

/// What a position is worth to whoever moves in it: its certain mines, and something for its
/// best try.
fn harvest(survey: &Survey, odds: &Odds) -> f64 {
    let best_try =
        (survey.unknown() - odds.mines).iter().map(|cell| odds.risk(cell)).fold(0.0, f64::max);
    odds.mines.len() as f64 + best_try / 2.0
}
