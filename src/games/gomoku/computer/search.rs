//! Principal-variation search, deepened step by step, with a hunt for wins by fours at its leaves.

use std::cmp::Reverse;

use super::cells::Cell;
pub use super::evaluator::EDGE;
use super::evaluator::{Evaluator, Opinion};
use super::grid::Grid;
use super::hunches::Hunches;
use super::network::FITTED;
use super::shapes::Threat;
use super::tactics::Situation;
use super::transpositions::{Bound, Finding, Transpositions};

/// A win scores this, less the number of stones that the search placed to reach it.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this, either way, are wins and losses by force.
pub const DECISIVE: i32 = WIN - 1_000;
/// The score of a side that has only fours left to put off its loss with.
const DESPERATE: i32 = -8 * EDGE;

/// Depth is counted in parts of a move, so that forcing lines can cost less.
pub(super) const PLY: i32 = 16;
pub(super) const DEEPEST: i32 = 60;
/// The depth that an answer to a three costs.
const DEFENCE_COST: i32 = 8;
/// A move is searched this much less deeply for each [`EDGE`] that its appeal is below the top.
const DOUBT: i32 = 12;
const DEFENCE_DOUBT: i32 = 8;
/// And this much less for each [`EDGE`] that the estimate is below `alpha`, within limits.
const LAG_DOUBT: i32 = 8;
/// And this much less if it is an alternative to the main line.
const MAIN_LINE_DOUBT: i32 = 8;
/// The sixteenths of the usual reduction that a move at the root gets.
const ROOT_DOUBT: i32 = 4;
/// For each ply left, an estimate this far above `beta` needs no search.
const SAFE_LEAD: i32 = 88;
/// For each ply left, an estimate this far below `alpha` leaves only threats worth a try.
const HOPELESS_LAG: i32 = 200;
/// A move is not tried if its appeal is this far below the top, and so much more for each ply left.
const BREADTH: i32 = 230;
const BREADTH_A_PLY: i32 = 128;
/// The moves that are tried with no whole ply left.
const FEWEST_TRIED: usize = 4;
const LONGEST_RUN_OF_FOURS: u32 = 12;
const NODES_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 512;

/// A move that the search may choose.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: Cell,
    pub appeal: i32,
    /// Added to the move's score, for variety.
    pub whim: i32,
}

pub struct Search<'a> {
    grid: Grid,
    evaluator: Evaluator<'static>,
    transpositions: Transpositions,
    /// The moves of every node on the current line, each with its appeal.
    moves: Vec<(i32, Cell)>,
    hunches: Hunches,
    /// Stones placed on the current line.
    ply: i32,
    pub(super) nodes: u64,
    most_nodes: u64,
    time_is_up: &'a dyn Fn() -> bool,
    /// Once set, scores mean nothing.
    pub(super) stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(grid: Grid, most_nodes: u64, time_is_up: &'a dyn Fn() -> bool) -> Self {
        Self {
            evaluator: Evaluator::new(&grid, &FITTED),
            grid,
            transpositions: Transpositions::new(most_nodes),
            moves: Vec::new(),
            hunches: Hunches::none(),
            ply: 0,
            nodes: 0,
            most_nodes,
            time_is_up,
            stopped: false,
        }
    }

    /// These moves at the root, likeliest first.
    pub fn candidates(&mut self, moves: Vec<Cell>) -> Vec<Candidate> {
        let opinion = self.evaluator.opinion(&self.grid);
        let appeal = self.evaluator.appeal(&self.grid, &opinion);
        let candidate = |cell| Candidate { cell, appeal: appeal(cell), whim: 0 };
        let mut candidates: Vec<_> = moves.into_iter().map(candidate).collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.appeal));
        candidates
    }

    /// The best of the candidates, which come likeliest first, and its score.
    pub fn run(mut self, mut candidates: Vec<Candidate>) -> (Cell, i32) {
        let mut best = (candidates[0].cell, self.estimate());
        for plies in 1..=DEEPEST {
            let score = self.rank(&mut candidates, plies * PLY);
            // When all lose, the loss that took longest to see is the one an opponent may miss.
            let Some(first) = candidates.first() else { return (best.0, -DECISIVE - 1) };
            best = (first.cell, score.unwrap_or(best.1));
            if self.stopped || best.1 > DECISIVE || candidates.len() == 1 {
                break;
            }
        }
        best
    }

    /// Drops the candidates that lose by force, brings the best to the front and gives its score.
    pub(super) fn rank(&mut self, candidates: &mut Vec<Candidate>, depth: i32) -> Option<i32> {
        let (mut best, mut index) = (None, 0);
        let top_appeal = candidates.iter().map(|candidate| candidate.appeal).max().unwrap_or(0);
        while let Some(&Candidate { cell, appeal, whim }) = candidates.get(index) {
            let alpha = best.map_or(-DECISIVE - 1, |best| best - whim);
            let reduction =
                best.map(|_| reduction(index, depth, top_appeal - appeal) * ROOT_DOUBT / 16);
            let score = self.try_move(cell, depth - PLY, reduction, alpha, WIN);
            if self.stopped {
                break;
            } else if score < -DECISIVE {
                candidates.remove(index);
                continue;
            } else if score > alpha {
                best = Some(score + whim);
                candidates[..=index].rotate_right(1);
            }
            if score > DECISIVE {
                break;
            }
            index += 1;
        }
        best
    }

    /// A move with a `reduction` is expected to fail, and is searched in full only if it does not.
    pub(super) fn try_move(
        &mut self,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        // Placing a stone costs more than a look at the table.
        let refutation = reduction.and_then(|reduction| {
            let known = self.transpositions.recall(self.grid.hash_after(cell))?;
            known.settles(depth - reduction, -alpha - 1, -alpha).filter(|&score| -score <= alpha)
        });
        if let Some(score) = refutation {
            return -score;
        }
        self.after(cell, |search| {
            if let Some(reduction) = reduction {
                let mut score = -search.score(depth - reduction, -alpha - 1, -alpha);
                if score > alpha && reduction > 0 && depth > 0 {
                    score = -search.score(depth, -alpha - 1, -alpha);
                }
                if score <= alpha || score >= beta {
                    return score;
                }
            }
            -search.score(depth, -beta, -alpha)
        })
    }

    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.nodes += 1;
        self.stopped |= self.nodes >= self.most_nodes
            || self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS_AT_THE_CLOCK) && (self.time_is_up)();
        self.evaluator.place(cell, self.grid.mover);
        self.grid.place(cell);
        self.ply += 1;
        let found = look(self);
        self.ply -= 1;
        self.grid.lift(cell);
        self.evaluator.lift();
        found
    }

    fn estimate(&mut self) -> i32 {
        self.evaluator.opinion(&self.grid).value
    }

    fn win_in(&self, moves: i32) -> i32 {
        WIN - self.ply - moves
    }

    /// The mover's score; only a bound on it if it falls outside `alpha..beta`.
    fn score(&mut self, depth: i32, alpha: i32, beta: i32) -> i32 {
        match self.grid.situation() {
            _ if self.stopped => 0,
            Situation::Won(_, moves) => self.win_in(moves),
            Situation::Lost(_) => -self.win_in(2),
            Situation::Forced(block) => self.try_move(block, depth, None, alpha, beta),
            situation => {
                let known = self.transpositions.recall(self.grid.hash());
                let favourite = known.filter(|known| known.depth > 0).map(|known| known.best);
                match known.and_then(|known| known.settles(depth, alpha, beta)) {
                    Some(score) => score,
                    None if depth > 0 => {
                        self.branch(situation.danger(), favourite, depth, alpha, beta)
                    }
                    None => self.leaf(situation.danger(), favourite.is_none(), alpha, beta),
                }
            }
        }
    }

    fn keep(&mut self, score: i32, bound: Bound, depth: i32, best: Cell) {
        let finding = Finding { score: score as i16, bound, depth: depth as i16, best };
        self.transpositions.keep(self.grid.hash(), finding);
    }

    /// A node at the horizon. It `is_kept` unless a deeper finding would be lost.
    fn leaf(&mut self, danger: Option<Cell>, is_kept: bool, alpha: i32, beta: i32) -> i32 {
        let (score, bound) = if let Some(danger) = danger {
            let score = self.parry(danger, alpha, beta);
            (score, Bound::of(score, alpha, beta))
        } else {
            match self.estimate() {
                estimate if estimate >= beta => (estimate, Bound::AtLeast),
                estimate => (
                    self.win_by_fours(None, LONGEST_RUN_OF_FOURS).unwrap_or(estimate),
                    Bound::Exact,
                ),
            }
        };
        if is_kept {
            self.keep(score, bound, 0, Cell::default());
        }
        score
    }

    /// Answers a three at the horizon, so that only quiet positions are estimated.
    fn parry(&mut self, danger: Cell, alpha: i32, beta: i32) -> i32 {
        let has_four = self.grid.has_four(self.grid.mover);
        let mut best = if has_four { DESPERATE } else { -self.win_in(4) };
        let mut defences = self.grid.defences(danger);
        while let Some(cell) = defences.next().filter(|_| best < beta) {
            if self.grid.allows(cell) {
                best = best.max(self.try_move(cell, 0, None, alpha.max(best), beta));
            }
        }
        if best >= beta {
            best
        } else {
            self.win_by_fours(None, LONGEST_RUN_OF_FOURS).unwrap_or(best)
        }
    }

    /// The score of a win by one four after another. Each follows on from the `last`.
    fn win_by_fours(&mut self, last: Option<Cell>, fours: u32) -> Option<i32> {
        let own = self.grid.mover;
        let attack = |search: &mut Self, cell| {
            search.after(cell, |search| match search.grid.situation() {
                Situation::Lost(_) => Some(search.win_in(2)),
                Situation::Forced(block) => {
                    search.after(block, |search| search.win_by_fours(Some(cell), fours - 1))
                }
                _ => None,
            })
        };
        match self.grid.situation() {
            Situation::Won(_, moves) => Some(self.win_in(moves)),
            _ if fours == 0 || self.stopped || !self.grid.has_four(own) => None,
            Situation::Forced(block) if self.grid.threat(block, own) >= Threat::Four => {
                attack(self, block)
            }
            Situation::Forced(_) | Situation::Lost(_) => None,
            Situation::Pressed(_) | Situation::Quiet => {
                let mut forks = self.grid.cells(own, Threat::FourThree).clone();
                let mut others = self.grid.cells(own, Threat::FourAndMore).clone();
                // Any four wins if its block is forbidden.
                if self.grid.has(own.other(), Threat::Foul) {
                    others = others | self.grid.cells(own, Threat::Four);
                }
                let follows = |cell: &Cell| last.is_none_or(|last| cell.is_in_line_with(last));
                forks.by_ref().chain(others.filter(follows)).find_map(|cell| attack(self, cell))
            }
        }
    }

    /// A node with a choice of moves. The `favourite` is the best that an earlier visit found.
    fn branch(
        &mut self,
        danger: Option<Cell>,
        favourite: Option<Cell>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let opinion = self.evaluator.opinion(&self.grid);
        if beta - alpha == 1 && danger.is_none() && self.is_far_ahead(opinion.value, depth, beta) {
            return opinion.value;
        }
        let win =
            if favourite.is_none() { self.win_by_fours(None, LONGEST_RUN_OF_FOURS) } else { None };
        if let Some(win) = win {
            return win;
        }
        let (score, best) = self.best_move(danger, &opinion, favourite, depth, alpha, beta);
        let bound = Bound::of(score, alpha, beta);
        let best = favourite.filter(|_| bound == Bound::AtMost).unwrap_or(best);
        self.keep(score, bound, depth, best);
        score
    }

    /// Whether the mover needs no search to reach `beta`.
    fn is_far_ahead(&self, estimate: i32, depth: i32, beta: i32) -> bool {
        estimate - SAFE_LEAD * depth / PLY >= beta
            && beta.abs() <= DECISIVE
            && !self.grid.has(self.grid.mover.other(), Threat::FourThree)
    }

    /// Adds the node's moves to `self.moves`, and gives the greatest appeal among them.
    fn list_moves(&mut self, danger: Option<Cell>, opinion: &Opinion) -> i32 {
        let appeal = self.evaluator.appeal(&self.grid, opinion);
        let bonus = self.hunches.bonus(self.ply, self.grid.mover);
        self.grid.likely_moves(danger).fold(i32::MIN, |top, cell| {
            let appeal = appeal(cell);
            self.moves.push((appeal + bonus(cell), cell));
            top.max(appeal)
        })
    }

    fn best_move(
        &mut self,
        danger: Option<Cell>,
        opinion: &Opinion,
        favourite: Option<Cell>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> (i32, Cell) {
        let (first, is_pressed) = (self.moves.len(), danger.is_some());
        let top_appeal = self.list_moves(danger, opinion);
        let count = self.moves.len() - first;
        let nothing_to_play = if is_pressed { -self.win_in(4) } else { 0 };
        let mut best = (if count == 0 { nothing_to_play } else { -WIN }, Cell::default());
        let plies = (depth / PLY) as usize;
        let mut worth_trying = FEWEST_TRIED + plies * (plies + 3) / 2;
        let lags = !is_pressed && opinion.value + HOPELESS_LAG * (depth + PLY) / PLY <= alpha;
        // The appeal of the likeliest move that is not known to lose.
        let mut standard = None;
        let lag_doubt = ((alpha - opinion.value) * LAG_DOUBT / EDGE).clamp(-PLY * 3 / 4, PLY);
        let doubt =
            lag_doubt * i32::from(!is_pressed) + MAIN_LINE_DOUBT * i32::from(beta - alpha > 1);
        let mut tried = 0;
        for index in 0..count {
            // A loss is believed only when every move has been tried.
            let may_prune = best.0 > -DECISIVE;
            if best.0 >= beta || self.stopped || may_prune && index >= worth_trying {
                break;
            }
            let (appeal, cell) =
                take_next(&mut self.moves[first + index..], favourite.filter(|_| index == 0));
            let gap = (standard.unwrap_or(appeal) - appeal).max(0);
            let threat = self.grid.threat(cell, self.grid.mover);
            if may_prune && gap > BREADTH + BREADTH_A_PLY * depth / PLY {
                break;
            } else if may_prune && lags && threat < Threat::Three {
                continue;
            }
            let (cost, less) = if is_pressed && threat < Threat::Four {
                (DEFENCE_COST, gap * DEFENCE_DOUBT / EDGE)
            } else {
                (PLY, (reduction(index, depth, gap) + doubt).max(0))
            };
            let (depth, reduction) = (depth - cost, (index > 0).then_some(less));
            let score = self.try_move(cell, depth, reduction, alpha.max(best.0), beta);
            tried = index + 1;
            if score < -DECISIVE {
                worth_trying += 1;
            } else if standard.is_none() {
                standard = Some(if index == 0 { top_appeal } else { appeal.min(top_appeal) });
            }
            if score > best.0 {
                best = (score, cell);
            }
        }
        if best.0 >= beta {
            self.hunches.note_killer(self.ply, best.1);
            if !is_pressed {
                self.hunches.credit(self.grid.mover, best.1, &self.moves[first..][..tried], depth);
            }
        }
        self.moves.truncate(first);
        best
    }
}

/// Brings the favourite, or else the most appealing move, to the front.
fn take_next(untried: &mut [(i32, Cell)], favourite: Option<Cell>) -> (i32, Cell) {
    let at =
        favourite.and_then(|favourite| untried.iter().position(|&(_, cell)| cell == favourite));
    let at = at.or_else(|| {
        let most = untried.iter().map(|&(appeal, _)| appeal).max()?;
        untried.iter().position(|&(appeal, _)| appeal == most)
    });
    untried.swap(0, at.unwrap_or(0));
    untried[0]
}

/// How much less deeply a move is searched for coming late in the order, and for an appeal that
/// is `gap` below the top.
fn reduction(index: usize, depth: i32, gap: i32) -> i32 {
    let doubled_log = |number: usize| (number * number).ilog2() as i32;
    let deep = doubled_log((depth / PLY) as usize + 1);
    doubled_log(index + 1) * deep * 3 / 2 + gap * DOUBT / EDGE
}
