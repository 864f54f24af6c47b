//! Which cell to open when none is safe.

use rand::seq::SliceRandom;

use super::{Lookahead, endgame};
use crate::games::minesweeper::cells::Cells;
use crate::games::minesweeper::solver::{Odds, Survey};
use crate::rules::{Budget, Cell, Level, Random};

/// The guesses that are looked into: beside the numbers, and away from them.
const CANDIDATES: (usize, usize) = (16, 10);
/// A guess is worth a look if it is nearly as safe as the safest.
const NEARLY: f64 = 0.88;
/// A toss-up is too unlikely to matter if it needs more mines than this that are not yet proved.
const MOST_SUPPOSED: usize = 2;
/// The [`prospects`] with any number of safe cells that tell something.
const BEST_PROSPECTS: f64 = 1.05;
/// What they fall short by with only one, before the share of the safest guess's risk that is added,
/// since that guess may be needed after all. Each further safe cell halves both.
const LONE_SHORTFALL: f64 = 0.035;
const PUT_OFF_GUESS: f64 = 0.37;
/// And for each unknown neighbour of the safe cell with the fewest, whose number says the most.
const VAGUENESS: f64 = 0.004;
/// A guess away from the numbers leaves their riddles as they were.
const INLAND_WORTH: f64 = 0.975;
/// How much the second safest guess counts, beside the safest.
const SECOND_GUESS: f64 = 0.2;

/// The safest cell or, for `expert`, the one with the best chance of clearing the field.
pub fn choose(survey: &Survey, odds: &Odds, budget: &Budget, random: &mut Random) -> Option<Cell> {
    let inland = survey.inland();
    let mut cells: Vec<Cell> = (survey.unknown() - odds.mines).iter().collect();
    cells.shuffle(random);
    // A number with few untouched neighbours says the most.
    cells.sort_by_key(|&cell| (odds.rank(cell), inland.count_around(cell)));
    let safest = *cells.first()?;
    let Some(layouts) = odds.layouts.filter(|_| budget.level == Level::Expert) else {
        return Some(safest);
    };
    let mut survey = survey.clone();
    odds.mines.iter().for_each(|mine| survey.learn_mine(mine));
    let solved = (layouts <= endgame::MOST_LAYOUTS).then(|| endgame::guess(&survey, budget));
    solved.flatten().or_else(|| look_ahead(&survey, odds, cells, budget)).or(Some(safest))
}

/// The one of `cells` whose safety, times the prospects after it, is highest.
fn look_ahead(survey: &Survey, odds: &Odds, mut cells: Vec<Cell>, budget: &Budget) -> Option<Cell> {
    let (ahead, inland) = (Lookahead::new(survey, odds, budget)?, survey.inland());
    let toss_ups = toss_ups(survey, odds);
    // Where a toss-up lies ahead, half of the layouts are lost anyway. To die in them costs less.
    let relief = |cell: Cell| {
        let chances = toss_ups.iter().filter(|(cells, _)| cells.contains(cell));
        1.0 / (1.0 - chances.map(|&(_, chance)| chance).fold(0.0, f64::max) / 2.0)
    };
    let safety = |cell: Cell| (1.0 - odds.risk(cell)) * relief(cell);
    cells.sort_by_cached_key(|&cell| (-1e6 * safety(cell)).round() as i32);
    let safest = safety(*cells.first()?);
    if safest > 1.0 - 1e-9 {
        return Some(cells[0]);
    }
    cells.retain(|&cell| safety(cell) >= NEARLY * safest);
    let far = cells.iter().filter(|&&cell| inland.contains(cell)).take(CANDIDATES.1);
    let far: Cells = far.copied().collect();
    cells.retain(|&cell| far.contains(cell) || !inland.contains(cell));
    cells.truncate(CANDIDATES.0 + CANDIDATES.1);

    let (mut best, mut mute) = (None, Cells::default());
    for cell in cells {
        let weight = relief(cell) * if inland.contains(cell) { INLAND_WORTH } else { 1.0 };
        let to_beat = best.map_or(0.0, |(score, _)| score) / weight + 1e-9;
        let (mut bound, mut numbers) = ((1.0 - odds.risk(cell)) * BEST_PROSPECTS, 0);
        for number in ahead.numbers(cell) {
            if bound <= to_beat {
                break;
            }
            let learn = |survey: &mut Survey| survey.learn_number(cell, number);
            let Some(shortfall) = ahead.suppose(learn, |survey, odds| {
                numbers += 1;
                BEST_PROSPECTS - prospects(survey, odds, mute)
            }) else {
                return best.map(|(_, cell)| cell);
            };
            bound -= shortfall;
        }
        if bound > to_beat && numbers == 1 {
            mute.insert(cell);
        } else if bound > to_beat {
            best = Some((bound * weight, cell));
        }
    }
    best.map(|(_, cell)| cell)
}

/// What a position promises, where 1 is a guess with no risk. `mute` cells can show only one
/// number, and so are no help.
fn prospects(survey: &Survey, odds: &Odds, mute: Cells) -> f64 {
    let open = survey.unknown() - odds.mines;
    if open.len() == odds.safe.len() {
        return BEST_PROSPECTS;
    }
    let telling = |&cell: &Cell| open.count_around(cell) > 1;
    let (safe, risky) = (odds.safe - mute, open - odds.safe);
    let guesses = (risky - mute).iter().filter(|&cell| odds.risk(cell) < 0.5).filter(telling);
    let [least, next] = guesses
        .map(|cell| odds.risk(cell))
        .fold([0.5; 2], |[least, next], risk| [risk.min(least), risk.clamp(least, next)]);
    let Some(spare) = safe.iter().filter(telling).count().checked_sub(1) else {
        return 1.0 - least - SECOND_GUESS * next;
    };
    let fewest = odds.safe.iter().map(|cell| risky.count_around(cell)).min().unwrap_or(0);
    let shortfall = (LONE_SHORTFALL + PUT_OFF_GUESS * least) * 0.5_f64.powi(spare as i32);
    BEST_PROSPECTS - shortfall - VAGUENESS * f64::from(fewest)
}

/// The places where no number may ever tell which way round the mines lie: a pair of cells with
/// one mine, or a square with two. Each comes with the mines that would seal it, and its chance.
fn toss_ups(survey: &Survey, odds: &Odds) -> Vec<(Cells, f64)> {
    let (size, unknown) = (survey.size(), survey.unknown());
    let toss_up = |corner: Cell, ways: &[&[(u8, u8)]; 2]| {
        let at = |&(down, across): &(u8, u8)| {
            let cell = Cell { letter: corner.letter + down, number: corner.number + across };
            (size.contains(cell) && unknown.contains(cell)).then_some(cell)
        };
        let [one, other] = ways.map(|way| way.iter().map(at).collect::<Option<Cells>>());
        let (one, other, mut seals) = (one?, other?, Cells::default());
        for cell in size.around(corner, 2).cells() {
            let inside = one.contains(cell) || other.contains(cell);
            if !inside
                && one.count_around(cell) != other.count_around(cell)
                && !survey.mines().contains(cell)
            {
                seals.insert(cell);
                if !unknown.contains(cell) || seals.len() > MOST_SUPPOSED {
                    return None;
                }
            }
        }
        let chance = 2.0 * survey.count_with(one | seals, other)? / odds.layouts?;
        Some((one | other | seals, chance))
    };
    let shapes: [[&[_]; 2]; 3] =
        [[&[(0, 0)], &[(0, 1)]], [&[(0, 0)], &[(1, 0)]], [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)]]];
    let places = unknown.iter().flat_map(|corner| shapes.iter().map(move |ways| (corner, ways)));
    places.filter_map(|(corner, ways)| toss_up(corner, ways)).collect()
}
