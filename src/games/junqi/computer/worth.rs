//! What each piece is worth on each point, worked out once for the position in hand.
//!
//! A position's value is the sum of these, so a search adds up moves and never looks at a board.
//! A marshal is about 500.

use super::beliefs::Odds;
use crate::games::junqi::battle::{Battle, Station};
use crate::games::junqi::field::Tag;
use crate::games::junqi::piece::{Colour, Fight, Piece, Rank};

pub const VICTORY: f32 = 4000.0;
/// What it is worth to learn how a fight comes out.
pub const CURIOSITY: f32 = 20.0;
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

pub struct Worth {
    /// By colour, point and rank.
    table: [Vec<Odds>; 2],
    /// By colour and rank, wherever it stands.
    values: [Odds; 2],
    /// How far the thinker is ahead.
    pub lead: f32,
    /// What the thinker would pay to end the lull before it ends the match.
    pub zeal: f32,
    /// The thinker's attacks, by the defender's tag and the attacker's rank.
    prospects: Vec<[Prospect; Rank::COUNT]>,
}

impl Worth {
    /// `odds` are by tag, and `unflipped` are the pieces that lie face down.
    pub fn new<P: Station>(
        view: &impl Battle<P>,
        odds: &[Odds],
        unflipped: &[Piece],
        thinker: Colour,
    ) -> Self {
        let numbers = Colour::BOTH.map(|colour| numbers(view, odds, unflipped, colour));
        let [red, blue] = Colour::BOTH
            .map(|colour| numbers[colour.index()].map(|all| all / view.armies(colour) as f32));
        let values = [values(&red, &blue), values(&blue, &red)];
        let mut worth = Self {
            table: Colour::BOTH.map(|colour| posts(view, odds, colour, &values[colour.index()])),
            values,
            lead: 0.0,
            zeal: 0.0,
            prospects: vec![Default::default(); P::COUNT],
        };
        let might = |colour: Colour| {
            let mobile = Rank::ALL.into_iter().filter(|rank| rank.moves()).map(Rank::index);
            mobile
                .map(|rank| numbers[colour.index()][rank] * values[colour.index()][rank])
                .sum::<f32>()
        };
        worth.lead = might(thinker) - might(thinker.other());
        // The enemy first, so that a piece which nears the thinker's flag becomes a prize.
        worth.add_pull(view, odds, thinker.other());
        worth.zeal = (view.quiet() as f32).powi(2) * (0.04 + worth.lead / 8000.0).clamp(0.005, 0.1);
        worth.add_pull(view, odds, thinker);
        for (point, tag) in view.tags(view.held(thinker.other())) {
            worth.prospects[tag.index()] =
                Rank::ALL.map(|rank| worth.prospect(thinker, rank, point, &odds[tag.index()]));
        }
        worth
    }

    pub fn of(&self, colour: Colour, rank: Rank, point: impl Station) -> f32 {
        self.table[colour.index()][point.index()][rank.index()]
    }

    /// What the thinker's attack promises on a piece that stands where it did.
    pub fn attack(&self, attacker: Rank, defender: Tag<impl Station>) -> Prospect {
        self.prospects[defender.index()][attacker.index()]
    }

    pub fn prospect(
        &self,
        colour: Colour,
        attacker: Rank,
        at: impl Station,
        odds: &Odds,
    ) -> Prospect {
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

    /// What an attack gains on average in pieces alone, wherever they stand.
    pub fn exchange(&self, colour: Colour, attacker: Rank, odds: &Odds) -> f32 {
        let stake = self.values[colour.index()][attacker.index()];
        let gain = |defender: Rank| {
            let prize = self.values[colour.other().index()][defender.index()];
            match attacker.attack(defender) {
                Fight::Won => prize,
                Fight::BothFell => prize - stake,
                Fight::Lost => -stake,
            }
        };
        Rank::ALL.into_iter().zip(odds).map(|(defender, chance)| chance * gain(defender)).sum()
    }

    /// Makes each point worth more to each rank the nearer it is to a fight that suits that rank.
    fn add_pull<P: Station>(&mut self, view: &impl Battle<P>, odds: &[Odds], colour: Colour) {
        let enemies = view.held(colour.other());
        let chance = |tag: Tag<P>, rank: Rank| odds[tag.index()][rank.index()];
        let rooted = |&(_, tag): &_| chance(tag, Rank::Mine) + chance(tag, Rank::Flag) > 0.9;
        let rooted = view.tags(view.held(colour)).filter(rooted).map(|(at, _)| at).collect();
        let walls = view.face_down() | rooted | (enemies & P::CAMPS);
        let guarded = view.guards(colour.other()) > 0;
        let mut entries = vec![Entry::FREE; P::COUNT];
        for (point, tag) in view.tags(enemies - walls) {
            let (entry, flag) = (&mut entries[point.index()], chance(tag, Rank::Flag));
            for rank in Rank::ALL.into_iter().filter(|rank| rank.moves()) {
                let Prospect { win, spoils, .. } =
                    self.prospect(colour, rank, point, &odds[tag.index()]);
                let stake = (1.0 - win) * self.values[colour.index()][rank.index()];
                let gain = spoils - flag * (VICTORY - FLAG_LURE) - stake;
                (entry.gain[rank.index()], entry.survival[rank.index()]) =
                    if guarded && flag > 0.5 { (0.0, 0.0) } else { (gain, win) };
            }
        }
        let [straight, turning] = [false, true].map(|turns| {
            let way = |point: P| (point, point.reach(turns, walls | enemies) - walls);
            spread(&(P::ALL - view.traps()).map(way).collect::<Vec<_>>(), &entries)
        });
        for (point, worths) in self.table[colour.index()].iter_mut().enumerate() {
            for rank in Rank::ALL.into_iter().filter(|rank| rank.moves()) {
                let pull = if rank == Rank::Engineer { &turning } else { &straight };
                worths[rank.index()] += PULL * pull[point][rank.index()];
            }
        }
    }
}

/// By rank, what entering a point gains, and the chance of going on from it.
#[derive(Clone, Copy)]
struct Entry {
    gain: Odds,
    survival: Odds,
}

impl Entry {
    const FREE: Self = Self { gain: [0.0; Rank::COUNT], survival: [1.0; Rank::COUNT] };
}

/// For each point and rank, the best prize that can be reached, faded by the moves that it takes.
fn spread<P: Station>(ways: &[(P, P::Set)], entries: &[Entry]) -> Vec<Odds> {
    // A comparison lets all the ranks go through one instruction, as `f32::max` would not.
    let most = |one: Odds, other: Odds| -> Odds {
        std::array::from_fn(|rank| if one[rank] > other[rank] { one[rank] } else { other[rank] })
    };
    let mut pull: Vec<_> = entries.iter().map(|entry| most(entry.gain, Odds::default())).collect();
    for sweep in 0..6 {
        for step in 0..ways.len() {
            let (point, onward) = ways[if sweep % 2 == 0 { step } else { ways.len() - 1 - step }];
            let beyond = onward.map(|next| pull[next.index()]).fold(Odds::default(), most);
            let Entry { gain, survival } = entries[point.index()];
            let through = |rank: usize| survival[rank] * FADE * beyond[rank] + gain[rank].min(0.0);
            pull[point.index()] = most(pull[point.index()], std::array::from_fn(through));
        }
    }
    pull
}

/// How many of each rank a colour is likely to have, leaving out officers that can never move.
fn numbers<P: Station>(
    view: &impl Battle<P>,
    odds: &[Odds],
    unflipped: &[Piece],
    colour: Colour,
) -> Odds {
    let mut numbers = Odds::default();
    for (_, tag) in view.tags(view.held(colour) - view.traps()) {
        numbers.iter_mut().zip(odds[tag.index()]).for_each(|(sum, chance)| *sum += chance);
    }
    for piece in unflipped.iter().filter(|piece| piece.colour == colour) {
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
fn posts<P: Station>(
    view: &impl Battle<P>,
    odds: &[Odds],
    colour: Colour,
    values: &Odds,
) -> Vec<Odds> {
    let flip = view.is_flip();
    let mut table = vec![*values; P::COUNT];
    let mut add = |ranks: &[Rank], points: P::Set, bonus: &dyn Fn(f32) -> f32| {
        for rank in ranks {
            points.for_each(|point| {
                table[point.index()][rank.index()] += bonus(values[rank.index()]);
            });
        }
    };
    let mobile = &Rank::ALL[..Rank::Mine.index()];
    add(mobile, view.traps(), &|value| -0.9 * value);
    add(mobile, P::CAMPS, &|_| if flip { 22.0 } else { 8.0 });
    add(&[Rank::Mine], P::ALL, &|_| if flip { 70.0 } else { 0.0 });
    for (flag, tag) in view.tags(view.held(colour)).filter(|_| !flip) {
        let chance = odds[tag.index()][Rank::Flag.index()];
        // Someone strong should stay at home.
        if chance > 0.0 {
            let near = flag.neighbours().flat_map(P::neighbours).collect::<P::Set>();
            add(&[Rank::Mine], flag.neighbours(), &|_| 110.0 * chance);
            add(mobile, near & P::CAMPS, &|value| chance * (40.0 + 0.1 * value));
            add(mobile, flag.neighbours(), &|_| chance * 30.0);
        }
    }
    table
}
