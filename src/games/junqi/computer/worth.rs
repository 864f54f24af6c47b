//! What each piece is worth on each point, worked out once for the position in hand.
//!
//! A position's value is the sum of these, so a search adds up moves and never looks at a board.
//! A marshal is about 500.

use super::beliefs::{Beliefs, Odds};
use crate::games::junqi::board::{Point, Points};
use crate::games::junqi::field::{ByTag, Field, Mode, Tag};
use crate::games::junqi::piece::{Colour, Fight, Rank};

pub const VICTORY: f32 = 4000.0;
/// What it is worth to learn how a fight comes out.
const CURIOSITY: f32 = 20.0;
/// The flag draws pieces as a prize of this size would.
const FLAG_LURE: f32 = 700.0;
/// A piece earns this share of the best prize in its way, less a fifth for each move to it.
const PULL: f32 = 0.2;
const FADE: f32 = 0.8;

/// What an attack on one piece promises.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    /// The chances that the attacker wins, and that both fall.
    pub win: f32,
    pub trade: f32,
    /// What the defender loses on average, and the worth of fighting at all.
    pub spoils: f32,
}

type ByPoint = [f32; Point::COUNT];

pub struct Worth {
    table: [[ByPoint; Rank::COUNT]; 2],
    /// By colour and rank, wherever it stands.
    values: [Odds; 2],
    /// How far the thinker is ahead.
    pub lead: f32,
    /// What the thinker would pay to end the lull before it ends the match.
    pub zeal: f32,
    /// The thinker's attacks, by defender and attacker.
    pub prospects: ByTag<[Prospect; Rank::COUNT]>,
}

impl Worth {
    pub fn new(field: &Field, beliefs: &Beliefs, thinker: Colour) -> Self {
        let numbers = Colour::BOTH.map(|colour| numbers(field, beliefs, colour));
        let values = [values(&numbers[0], &numbers[1]), values(&numbers[1], &numbers[0])];
        let mut worth = Self {
            table: Colour::BOTH
                .map(|colour| posts(field, beliefs, colour, &values[colour.index()])),
            values,
            lead: 0.0,
            zeal: 0.0,
            prospects: ByTag::from_fn(|_| Default::default()),
        };
        let might = |colour: Colour| {
            let mobile = Rank::ALL.into_iter().filter(|rank| rank.moves()).map(Rank::index);
            mobile
                .map(|rank| numbers[colour.index()][rank] * values[colour.index()][rank])
                .sum::<f32>()
        };
        worth.lead = might(thinker) - might(thinker.other());
        // The enemy first, so that a piece which nears the thinker's flag becomes a prize.
        worth.add_pull(field, beliefs, thinker.other());
        worth.zeal =
            (field.quiet() as f32).powi(2) * (0.04 + worth.lead / 8000.0).clamp(0.005, 0.1);
        worth.add_pull(field, beliefs, thinker);
        for (point, tag) in field.tags(field.held(thinker.other())) {
            worth.prospects[tag] =
                Rank::ALL.map(|rank| worth.prospect(thinker, rank, point, &beliefs.odds[tag]));
        }
        worth
    }

    pub fn of(&self, colour: Colour, rank: Rank, point: Point) -> f32 {
        self.table[colour.index()][rank.index()][point.index()]
    }

    pub fn prospect(&self, colour: Colour, attacker: Rank, at: Point, odds: &Odds) -> Prospect {
        let mut prospect = Prospect::default();
        for (defender, &chance) in Rank::ALL.into_iter().zip(odds) {
            match attacker.attack(defender) {
                Fight::Won => prospect.win += chance,
                Fight::BothFell => prospect.trade += chance,
                Fight::Lost => continue,
            }
            prospect.spoils += chance * self.of(colour.other(), defender, at);
        }
        let kills = prospect.win + prospect.trade;
        let doubt = (3.0 * (1.0 - prospect.win.max(prospect.trade).max(1.0 - kills))).min(1.0);
        prospect.spoils += CURIOSITY * doubt + self.zeal * kills.max(doubt);
        prospect
    }

    /// Makes each point worth more to each rank the nearer it is to a fight that suits that rank.
    fn add_pull(&mut self, field: &Field, beliefs: &Beliefs, colour: Colour) {
        let enemies = field.held(colour.other());
        let rooted = |(_, tag): &(Point, Tag)| {
            beliefs.odds[*tag][Rank::Mine.index()] + beliefs.odds[*tag][Rank::Flag.index()] > 0.9
        };
        let rooted: Points =
            field.tags(field.held(colour)).filter(rooted).map(|(at, _)| at).collect();
        let walls = rooted | field.face_down | (enemies & Points::CAMPS);
        let ways = [false, true].map(|turns| {
            let from = |point: Point| point.reach(turns, walls | enemies) - walls;
            (Points::ALL - field.mode.traps()).map(|point| (point, from(point))).collect::<Vec<_>>()
        });
        let guarded = field.mode == Mode::Flip
            && numbers(field, beliefs, colour.other())[Rank::Mine.index()] > 0.5;
        for rank in Rank::ALL.into_iter().filter(|rank| rank.moves()) {
            // What entering a point gains, and the chance of going on from it.
            let mut entry = [(0.0, 1.0); Point::COUNT];
            for (point, tag) in field.tags(enemies - walls) {
                let Prospect { win, spoils, .. } =
                    self.prospect(colour, rank, point, &beliefs.odds[tag]);
                let flag = beliefs.odds[tag][Rank::Flag.index()];
                let stake = (1.0 - win) * self.values[colour.index()][rank.index()];
                let gain = spoils - flag * (VICTORY - FLAG_LURE) - stake;
                entry[point.index()] = if guarded && flag > 0.5 { (0.0, 0.0) } else { (gain, win) };
            }
            let pull = spread(&ways[usize::from(rank == Rank::Engineer)], &entry);
            for (worth, pull) in self.table[colour.index()][rank.index()].iter_mut().zip(pull) {
                *worth += PULL * pull;
            }
        }
    }
}

/// For each point, the best prize that can be reached from it, faded by the moves that it takes.
fn spread(ways: &[(Point, Points)], entry: &[(f32, f32); Point::COUNT]) -> ByPoint {
    let mut pull = entry.map(|(gain, _)| gain.max(0.0));
    for sweep in 0..6 {
        for step in 0..ways.len() {
            let (point, onward) = ways[if sweep % 2 == 0 { step } else { ways.len() - 1 - step }];
            let beyond = onward.map(|next| pull[next.index()]).fold(0.0, f32::max);
            let (gain, survival) = entry[point.index()];
            let through = survival * FADE * beyond + gain.min(0.0);
            pull[point.index()] = pull[point.index()].max(through);
        }
    }
    pull
}

/// How many of each rank a colour is likely to have, leaving out officers that can never move.
fn numbers(field: &Field, beliefs: &Beliefs, colour: Colour) -> Odds {
    let mut numbers = Odds::default();
    for (_, tag) in field.tags(field.held(colour) - field.mode.traps()) {
        numbers.iter_mut().zip(beliefs.odds[tag]).for_each(|(sum, chance)| *sum += chance);
    }
    for piece in beliefs.unflipped.iter().filter(|piece| piece.colour == colour) {
        numbers[piece.rank.index()] += 1.0;
    }
    numbers
}

/// An officer is worth more the fewer enemies can stand up to it.
fn values(own: &Odds, enemy: &Odds) -> Odds {
    let officer = |rank: usize, foes: &Odds| {
        let betters = foes[..rank].iter().sum::<f32>() + foes[rank] / 2.0;
        20.0 + 560.0 * 0.78_f32.powf(betters) * (1.0 - 0.04 * rank as f32)
    };
    let engineer = Rank::Engineer.index();
    Rank::ALL.map(|rank| match rank {
        Rank::Engineer => {
            let mines = enemy[Rank::Mine.index()].min(2.0);
            officer(engineer, enemy) + 120.0 * mines / own[engineer].max(1.0)
        }
        Rank::Bomb => {
            let prey = (0..=engineer).map(|rank| officer(rank, own) * enemy[rank].min(1.0));
            0.5 * prey.fold(160.0, f32::max)
        }
        Rank::Mine => 50.0,
        Rank::Flag => VICTORY,
        _ => officer(rank.index(), enemy),
    })
}

/// Each rank's value on each point, for the point's own sake.
fn posts(
    field: &Field,
    beliefs: &Beliefs,
    colour: Colour,
    values: &Odds,
) -> [ByPoint; Rank::COUNT] {
    let flip = field.mode == Mode::Flip;
    let mut table = values.map(|value| [value; Point::COUNT]);
    let mut add = |ranks: &[Rank], points: Points, bonus: &dyn Fn(f32) -> f32| {
        for rank in ranks {
            points.for_each(|point| {
                table[rank.index()][point.index()] += bonus(values[rank.index()]);
            });
        }
    };
    let mobile = &Rank::ALL[..Rank::Mine.index()];
    add(mobile, field.mode.traps(), &|value| -0.9 * value);
    add(mobile, Points::CAMPS, &|_| if flip { 22.0 } else { 8.0 });
    add(&[Rank::Mine], Points::ALL, &|_| if flip { 70.0 } else { 0.0 });
    for (flag, tag) in field.tags(field.held(colour)).filter(|_| !flip) {
        let chance = beliefs.odds[tag][Rank::Flag.index()];
        // Someone strong should stay at home.
        if chance > 0.0 {
            let near = flag.neighbours().flat_map(Point::neighbours).collect::<Points>();
            add(&[Rank::Mine], flag.neighbours(), &|_| 110.0 * chance);
            add(mobile, near & Points::CAMPS, &|value| chance * (40.0 + 0.1 * value));
            add(mobile, flag.neighbours(), &|_| chance * 30.0);
        }
    }
    table
}
