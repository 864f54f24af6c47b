//! What the next round of moves threatens, once the thinker has moved.
//!
//! With three hidden armies, searching guesses at them would cost much and prove little. So each
//! attack that is within reach is scored by the odds instead, with the best answer to it.

use crate::games::junqi::battle::{Battle, PointSet, Station};
use crate::games::junqi::computer::beliefs::Odds;
use crate::games::junqi::computer::worth::{VICTORY, Worth};
use crate::games::junqi::piece::{Colour, Fight, Rank};
use crate::games::siguo::board::{ByPoint, Point, Points};
use crate::games::siguo::field::{Mode, SEATS, after, partner, side};
use crate::games::siguo::view::SiguoView;
use crate::rules::Seat;

/// How much of its true gain an enemy who cannot see the defender is expected to get.
const DARING: f32 = 0.6;
/// How much of the best answer to a capture puts an enemy off making it.
const DETERRENCE: f32 = 0.7;
/// Threats beyond each enemy's best count for this much.
const SPARE_THREAT: f32 = 0.15;
/// The share of the side's best attack that it may count on making.
const INITIATIVE: f32 = 0.25;
/// An enemy beside a flag, whom nothing can stop, is worth this share of the flag.
const SIEGE: f32 = 0.5;
/// What the partner's freedom is worth, for the square root of their number of moves.
const ROOM: f32 = 14.0;

/// Where the pieces stand after a move of the thinker's.
#[derive(Clone, Copy)]
pub struct Scene {
    /// By seat.
    held: [Points; SEATS],
    /// Where the piece that moved came from, and where it went.
    moved: Option<(Point, Point)>,
}

impl Scene {
    fn occupied(&self) -> Points {
        self.held[0] | self.held[1] | self.held[2] | self.held[3]
    }

    fn side(&self, colour: Colour) -> Points {
        self.held[colour.index()] | self.held[colour.index() + 2]
    }
}

pub struct Outlook<'a> {
    view: &'a SiguoView,
    worth: &'a Worth,
    seat: Seat,
    /// The odds of the piece that stands on each point now, and the chance that it can move.
    odds: ByPoint<Odds>,
    mobility: ByPoint<f32>,
    /// The side's pieces of which the enemy has seen something.
    exposed: Points,
    /// For the points beside the side's flags, the chance that a flag is there.
    gates: ByPoint<f32>,
    /// Those points, and the flags' own.
    keep: Points,
}

impl<'a> Outlook<'a> {
    /// `odds` are by tag.
    pub fn new(view: &'a SiguoView, seat: Seat, odds: &ByPoint<Odds>, worth: &'a Worth) -> Self {
        let odds = ByPoint::from_fn(|at| view.tag(at).map_or(Odds::default(), |tag| odds[tag.0]));
        let mobile = |at: Point| odds[at][..Rank::Mine.index()].iter().sum::<f32>();
        let mobility = ByPoint::from_fn(|at| if at.is_headquarters() { 0.0 } else { mobile(at) });
        let fought = view.marches().filter_map(|march| Some([march.mover, march.fight?.0]));
        let fought: Points = fought.flatten().map(|tag| tag.0).collect();
        let own = view.held(side(seat));
        let seen = |&(_, tag): &_| {
            let field = &view.field;
            field.mode == Mode::Open || field.flags.contains(&Some(tag)) || fought.has(tag.0)
        };
        let exposed = view.tags(own).filter(seen).map(|(point, _)| point).collect();
        let (mut gates, mut keep) = (ByPoint::from_fn(|_| 0.0), Points::NONE);
        for flag in (own & Point::HEADQUARTERS).filter(|&at| odds[at][Rank::Flag.index()] > 0.0) {
            flag.neighbours().for_each(|gate| gates[gate] += odds[flag][Rank::Flag.index()]);
            keep = keep | flag.neighbours() | flag.into();
        }
        Self { view, worth, seat, odds, mobility, exposed, gates, keep }
    }

    pub fn present(&self) -> Scene {
        Scene {
            held: std::array::from_fn(|seat| self.view.field.held(Seat::at(seat))),
            moved: None,
        }
    }

    /// After a move that came out so. One with no fight counts as won.
    pub fn after(&self, from: Point, to: Point, fight: Fight) -> Scene {
        let Scene { mut held, .. } = self.present();
        if fight != Fight::Lost {
            held = held.map(|held| held - to.into());
        }
        let arrived = if fight == Fight::Won { to.into() } else { Points::NONE };
        held[self.seat.index()] = (held[self.seat.index()] - from.into()) | arrived;
        Scene { held, moved: (fight == Fight::Won).then_some((from, to)) }
    }

    /// Where the piece that stands on a point of the scene stands now.
    fn origin(scene: &Scene, point: Point) -> Point {
        scene.moved.filter(|&(_, to)| to == point).map_or(point, |(from, _)| from)
    }

    fn ranks(&self, scene: &Scene, point: Point) -> impl Iterator<Item = (Rank, f32)> {
        let odds = self.odds[Self::origin(scene, point)];
        Rank::ALL.into_iter().zip(odds).filter(|&(_, chance)| chance > 0.002)
    }

    /// The pieces among these that may be able to move.
    fn mobile(&self, scene: &Scene, points: Points) -> Points {
        let free = points - Point::HEADQUARTERS;
        free.filter(|&point| self.mobility[Self::origin(scene, point)] > 0.002).collect()
    }

    /// What the two enemies can be expected to gain at the side's flags alone.
    pub fn flag_peril(&self, scene: &Scene) -> f32 {
        self.peril_at(scene, self.keep)
    }

    /// What they can be expected to gain anywhere, less what the side threatens in return.
    pub fn peril(&self, scene: &Scene) -> f32 {
        self.peril_at(scene, scene.side(side(self.seat)) | self.keep)
            - INITIATIVE * self.best_attack(scene)
    }

    fn peril_at(&self, scene: &Scene, targets: Points) -> f32 {
        let (occupied, enemies) = (scene.occupied(), scene.side(side(self.seat).other()));
        let next = scene.held[after(self.seat, 1).index()];
        let (mut best, mut total) = ([0.0_f32; 2], 0.0);
        for target in targets - enemies - (occupied & Point::CAMPS) {
            let mut worst = 0.0_f32;
            for from in self.mobile(scene, target.reach(false, occupied) & enemies) {
                // The partner moves between the two enemies, and may see to its own pieces.
                let parried = !next.has(from) && scene.held[partner(self.seat).index()].has(target);
                let gain = self.threat(scene, from, target) * if parried { 0.6 } else { 1.0 };
                let enemy = usize::from(next.has(from));
                (best[enemy], worst) = (best[enemy].max(gain), worst.max(gain));
            }
            total += worst;
        }
        let first = (best[0] + best[1]).min(total);
        first + SPARE_THREAT * (total - first)
    }

    /// What an enemy gains by moving to a point, if it does so only with the ranks that gain.
    fn threat(&self, scene: &Scene, from: Point, to: Point) -> f32 {
        let (ours, occupied) = (side(self.seat), scene.occupied());
        let guards = to.reach(false, occupied - from.into()) & scene.side(ours);
        let (guards, mut total) = (self.mobile(scene, guards), 0.0);
        for (rank, chance) in self.ranks(scene, from).filter(|(rank, _)| rank.moves()) {
            let stake = self.worth.of(ours.other(), rank, from);
            let (answer, stopped) = self.answer(scene, guards, rank, to);
            let arrival = SIEGE * VICTORY * self.gates[to] * (1.0 - stopped) - DETERRENCE * answer;
            let outcome = |(defender, share): (Rank, f32)| {
                let prize = self.worth.of(ours, defender, to);
                let gain = match rank.attack(defender) {
                    _ if defender == Rank::Flag => VICTORY,
                    Fight::Won => prize + arrival,
                    Fight::BothFell => prize - stake,
                    Fight::Lost => -stake,
                };
                share * gain
            };
            let gain =
                if occupied.has(to) { self.ranks(scene, to).map(outcome).sum() } else { arrival };
            total += chance * gain.max(0.0);
        }
        let blind = occupied.has(to) && !self.exposed.has(Self::origin(scene, to));
        if blind && !to.is_headquarters() { DARING * total } else { total }
    }

    /// The most that a guard gains by attacking this rank on a point, and the best chance that
    /// one of them removes it.
    fn answer(&self, scene: &Scene, guards: Points, rank: Rank, at: Point) -> (f32, f32) {
        let ours = side(self.seat);
        let prize = self.worth.of(ours.other(), rank, at);
        let (mut best, mut stopped) = (0.0_f32, 0.0_f32);
        for from in guards {
            let (mut gain, mut kills) = (0.0, 0.0);
            for (guard, chance) in self.ranks(scene, from).filter(|(guard, _)| guard.moves()) {
                let spent = match guard.attack(rank) {
                    Fight::Won => 0.0,
                    Fight::BothFell => self.worth.of(ours, guard, from),
                    Fight::Lost => continue,
                };
                (gain, kills) = (gain + chance * (prize - spent).max(0.0), kills + chance);
            }
            (best, stopped) = (best.max(gain), stopped.max(kills));
        }
        (best, stopped)
    }

    /// What the best attack of the thinker's next turn promises, if its target stays.
    fn best_attack(&self, scene: &Scene) -> f32 {
        let (ours, occupied) = (side(self.seat), scene.occupied());
        let targets = scene.side(ours.other()) - Point::CAMPS;
        let mut best = 0.0_f32;
        for from in self.mobile(scene, scene.held[self.seat.index()]) {
            let Some((rank, _)) = self.ranks(scene, from).next() else { continue };
            for (_, tag) in self.view.tags(from.reach(rank == Rank::Engineer, occupied) & targets) {
                let prospect = self.worth.attack(rank, tag);
                let stake = (1.0 - prospect.win) * self.worth.of(ours, rank, from);
                best = best.max(prospect.spoils - stake);
            }
        }
        best
    }

    /// What it is worth that the two partners have room to move. With none, a seat is out.
    pub fn room(&self, scene: &Scene) -> f32 {
        let (occupied, friend) = (scene.occupied(), scene.held[partner(self.seat).index()]);
        let closed = scene.side(side(self.seat)) | (occupied & Point::CAMPS);
        let moves = |from: Point| (from.reach(false, occupied) - closed).count() as f32;
        let stuck = self.mobile(scene, scene.held[self.seat.index()]).all(|at| moves(at) == 0.0);
        let freedom: f32 = friend.map(|from| self.mobility[from] * moves(from)).sum();
        let hemmed_in = if friend.is_empty() { 0.0 } else { (1.0 - freedom).max(0.0) };
        ROOM * freedom.sqrt() - VICTORY / 2.0 * (hemmed_in + f32::from(stuck))
    }
}
