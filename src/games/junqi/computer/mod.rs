//! The computer player, for all three modes.
//!
//! Each action is scored by a search of every way that things could be: a number of guesses at a
//! hidden army, or each piece that a flip could show. The most promising are searched ever deeper
//! until the level's nodes are spent.

pub mod beliefs;
pub mod conduct;
pub mod daring;
pub mod reader;
pub mod reason;
mod search;
pub mod worth;

use rand::RngExt;
use rand::seq::IndexedRandom;

use self::beliefs::{Beliefs, Guess};
use self::daring::Daring;
use self::search::{Search, World};
use self::worth::Worth;
use super::battle::Battle;
use super::board::Point;
use super::field::{Field, March, Mode, Tag};
use super::moves::Moves;
use super::notation::Action;
use super::piece::{Piece, Rank};
use super::view::JunqiView;
use crate::rules::{Advice, Budget, Level, Random};
use crate::words::say;

/// The computer would rather play on than draw until it is this far behind.
const DRAW_DEFICIT: f32 = 450.0;

pub struct Skill {
    pub nodes: u64,
    pub depth: u8,
    pub guesses: usize,
    /// The most by which it misjudges an action.
    pub whim: f32,
    /// The computer reads the enemy's [`conduct`], judges its [`daring`], and denies it a draw.
    pub shrewd: bool,
}

impl Skill {
    fn of(budget: &Budget, mode: Mode) -> Self {
        // In the dark, luck hides small differences in skill, so the levels lie further apart.
        let (nodes, depth, guesses, whim) = match (budget.level, mode) {
            _ if budget.until_time_is_up => (u64::MAX, 24, 96, 0.5),
            (Level::Easy, Mode::Dark) => (100, 0, 1, 900.0),
            (Level::Medium, Mode::Dark) => (2_000, 1, 1, 700.0),
            (Level::Hard, Mode::Dark) => (10_000, 1, 2, 160.0),
            (Level::Expert, Mode::Dark) => (72_000, 12, 24, 1.0),
            (Level::Hard, Mode::Open) => (20_000, 3, 1, 14.0),
            (Level::Easy, _) => (100, 0, 1, 220.0),
            (Level::Medium, _) => (4_000, 1, 1, 130.0),
            (Level::Hard, _) => (10_000, 2, 1, 22.0),
            (Level::Expert, _) => (150_000, 12, 48, 1.0),
        };
        let shrewd =
            mode == Mode::Dark && (budget.level == Level::Expert || budget.until_time_is_up);
        Self { nodes, depth, guesses, whim, shrewd }
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    action: Action,
    /// Added to whatever a search finds.
    bias: f32,
    /// The move draws the match at once, so there is nothing to search.
    draws: bool,
    score: f32,
}

pub fn think(view: &JunqiView, budget: &Budget, random: &mut Random) -> Option<Advice<Action>> {
    think_with(view, &Skill::of(budget, view.field.mode), budget.time_is_up, random)
}

pub fn think_with(
    view: &JunqiView,
    skill: &Skill,
    time_is_up: &dyn Fn() -> bool,
    random: &mut Random,
) -> Option<Advice<Action>> {
    let advice = |action, reason| Some(Advice { action, reason, margin: None });
    if view.arranging().is_some() {
        return advice(Action::Ready, say!("junqi-why-ready"));
    }
    let actions = view.actions();
    let Some(colour) = view.colour().filter(|_| !actions.is_empty()) else {
        return advice(*actions.choose(random)?, say!("junqi-why-any-flip"));
    };
    let mut beliefs = Beliefs::of(view);
    let wins = |action: &&Action| {
        let Action::Move(_, to) = **action else { return false };
        view.field.tag(to).is_some_and(|tag| beliefs.odds[tag][Rank::Flag.index()] > 0.999)
    };
    if let Some(&action) = actions.iter().find(wins) {
        return advice(action, say!("junqi-why-flag"));
    }
    if skill.shrewd {
        beliefs.read_conduct(view);
    }
    let worth = Worth::new(view, &beliefs.odds.0, &beliefs.unflipped, colour);
    let daring = skill.shrewd.then(|| Daring::new(view, &beliefs, &worth, colour));
    let mut thinker = Thinker {
        view,
        worth: &worth,
        world: World::of(view),
        guesses: beliefs.guesses(skill.guesses, random),
        unflipped: &beliefs.unflipped,
        search: Search::new(view, &beliefs, &worth, daring, skill.nodes, time_is_up),
        shrewd: skill.shrewd,
    };
    let weigh = |action| thinker.candidate(action, skill.whim * random.random::<f32>());
    let mut candidates: Vec<_> = actions.into_iter().map(weigh).collect();
    for depth in 0..=skill.depth {
        thinker.deepen(&mut candidates, depth);
        if thinker.search.is_spent() || candidates.len() == 1 {
            break;
        }
    }
    let Candidate { action, draws, .. } = candidates[0];
    advice(
        action,
        if draws {
            say!("junqi-why-draw")
        } else {
            reason::explain(view, &beliefs.odds.0, &worth, action)
        },
    )
}

struct Thinker<'a> {
    view: &'a JunqiView,
    worth: &'a Worth,
    world: World,
    guesses: Vec<Guess>,
    unflipped: &'a [Piece],
    search: Search<'a>,
    shrewd: bool,
}

impl Thinker<'_> {
    /// The search knows nothing of draws, so they are weighed here.
    fn candidate(&self, action: Action, whim: f32) -> Candidate {
        let plain = Candidate { action, bias: whim, draws: false, score: 0.0 };
        let field = &self.view.field;
        let Action::Move(from, to) = action else {
            return Candidate { bias: whim + self.worth.zeal, ..plain };
        };
        let (Some(mover), Some(piece)) = (field.tag(from), self.view.piece(from)) else {
            return plain;
        };
        // No whim makes it throw a piece away, on a hopeless attack or in an empty headquarters.
        let sober = Candidate { bias: 0.0, ..plain };
        if let Some(defender) = field.tag(to) {
            let prospect = self.worth.attack(piece.rank, defender);
            return if prospect.win + prospect.trade > 0.01 { plain } else { sober };
        }
        let plain = if self.view.traps().has(to) { sober } else { plain };
        let mut after = field.clone();
        after.march(March { mover, from, to, turned: false, fight: None, flags_shown: [false; 2] });
        let draw = (-self.worth.lead - DRAW_DEFICIT).clamp(-600.0, 300.0);
        match (after.occurrences(), Field::QUIET_LIMIT - after.quiet()) {
            (3.., _) | (_, 0) => Candidate { bias: draw, draws: true, ..plain },
            (_, 1) => Candidate { bias: plain.bias + draw.min(0.0), ..plain },
            _ if self.shrewd && after.is_one_move_from_repetition() => {
                Candidate { bias: plain.bias + draw.min(0.0) / 2.0, ..plain }
            }
            (2, _) => Candidate { bias: plain.bias + draw.min(0.0) / 8.0, ..plain },
            _ => plain,
        }
    }

    fn is_gamble(&self, action: Action) -> bool {
        self.guesses.len() > 1 || matches!(action, Action::Flip(_))
    }

    /// Scores the candidates afresh and sorts them, best first. Gambles cost a search for each
    /// way that they could go, so the deeper the round, the fewer of them it keeps.
    fn deepen(&mut self, candidates: &mut Vec<Candidate>, depth: u8) {
        let mut room =
            [usize::MAX, usize::MAX, 14, 7].get(usize::from(depth)).copied().unwrap_or(4);
        let mut scored: Vec<Candidate> = Vec::new();
        let mut best = f32::NEG_INFINITY;
        for &candidate in candidates.iter() {
            if self.is_gamble(candidate.action) {
                let Some(left) = room.checked_sub(1) else { continue };
                room = left;
            }
            let found = match candidate.action {
                _ if candidate.draws => 0.0,
                Action::Move(from, to) => self.march(from, to, depth, best - candidate.bias - 1.0),
                Action::Flip(point) => self.flip(point, depth),
                _ => unreachable!("there is no deploying in play"),
            };
            if self.search.is_spent() {
                break;
            }
            scored.push(Candidate { score: found + candidate.bias, ..candidate });
            best = best.max(found + candidate.bias);
        }
        // A round that was cut short counts once it has something to compare.
        if scored.len() >= candidates.len().min(2) {
            scored.sort_by(|one, other| other.score.total_cmp(&one.score));
            *candidates = scored;
        }
    }

    fn march(&mut self, from: Point, to: Point, depth: u8, floor: f32) -> f32 {
        let floor = if self.guesses.len() == 1 { floor } else { f32::NEG_INFINITY };
        let score = |guess: &Guess| {
            self.search.guess = *guess;
            self.search.score_move(&self.world, from, to, depth, floor)
        };
        self.guesses.iter().map(score).sum::<f32>() / self.guesses.len() as f32
    }

    fn flip(&mut self, point: Point, depth: u8) -> f32 {
        let mut total = 0.0;
        for alike in self.unflipped.chunk_by(Piece::eq) {
            let Piece { colour, rank } = alike[0];
            self.search.guess = self.guesses[0];
            self.search.guess[Tag(point)] = rank;
            let world = self.world.flipped(point, colour);
            total += alike.len() as f32 * self.search.score_reply(&world, depth, f32::NEG_INFINITY);
        }
        total / self.unflipped.len() as f32
    }
}
