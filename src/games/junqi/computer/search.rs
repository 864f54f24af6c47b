//! Alpha-beta search of one guess at the hidden ranks.
//!
//! A search that knew its guess would attack only where the guess lets it win. So an attack on a
//! piece that is really unknown scores what it promises over all guesses, and the guess decides
//! only how play goes on.

use super::beliefs::{Beliefs, Guess};
use super::daring::Daring;
use super::worth::{VICTORY, Worth};
use crate::games::junqi::battle::{Battle, PointSet, Station};
use crate::games::junqi::board::{Point, Points};
use crate::games::junqi::field::{ByTag, Mode, Tag};
use crate::games::junqi::piece::{Colour, Fight, Piece, Rank};
use crate::games::junqi::view::JunqiView;

/// A gain counts for less the later it comes, and for nothing at this ply.
const HORIZON: usize = 40;
/// How much of its true gain an enemy who cannot see the defender is expected to get.
const DARING: f32 = 0.6;

/// Moves are tried in this order: attacks that gain, threats and old refutations, the rest.
const WINNING: i32 = 1000;
const SHARP: i32 = 500;

/// Which moves a position calls for.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    /// An enemy stands beside the flag, and only an attack can help.
    Rescues,
    /// Attacks that gain, and steps that threaten the flag.
    Gains,
    /// All but the quiet moves that gain no more than this.
    Above(f32),
}

/// A position as the search plays on it.
#[derive(Clone, Copy)]
pub struct World {
    /// The tag on each point, which means nothing where no piece stands.
    tags: [Tag; Point::COUNT],
    held: [Points; 2],
    face_down: Points,
    /// Where the pieces started that their enemy does not know.
    veiled: Points,
    /// The strongest piece that each piece has beaten within the search.
    victims: ByTag<Option<Rank>>,
    guards: [u8; 2],
}

impl World {
    pub fn of(view: &JunqiView) -> Self {
        let field = &view.field;
        let mut tags = [Tag(Point::at(0, 0)); Point::COUNT];
        field.tags(Points::ALL).for_each(|(point, tag)| tags[point.index()] = tag);
        let mut veiled = if field.mode == Mode::Dark { Points::ALL } else { Points::NONE };
        let fought = field.marches().filter_map(|march| Some([march.mover, march.fight?.0]));
        veiled -=
            fought.flatten().filter(|&tag| view.known[tag].is_some()).map(|tag| tag.0).collect();
        Self {
            tags,
            held: Colour::BOTH.map(|colour| field.held(colour)),
            face_down: field.face_down,
            veiled,
            victims: ByTag::from_fn(|_| None),
            guards: Colour::BOTH.map(|colour| view.guards(colour) as u8),
        }
    }

    pub fn flipped(mut self, point: Point, colour: Colour) -> Self {
        self.face_down -= point.into();
        self.held[colour.index()] |= point.into();
        self
    }
}

#[derive(Clone, Copy)]
struct Try {
    from: Point,
    to: Point,
    gain: f32,
    urgency: i32,
}

/// The scores that are still of interest, from the side of whoever moves.
#[derive(Clone, Copy)]
struct Window(f32, f32);

impl Window {
    /// The window for the reply to a move that gained so much.
    fn after(self, gain: f32) -> Self {
        Self(gain - self.1, gain - self.0)
    }
}

pub struct Search<'a> {
    pub guess: Guess,
    worth: &'a Worth,
    beliefs: &'a Beliefs,
    /// Without it, the enemy has [`DARING`] for every attack.
    daring: Option<Daring>,
    /// By colour, the points beside a flag that the thinker knows and that can be attacked.
    gates: [Points; 2],
    thinker: Colour,
    traps: Points,
    nodes_left: u64,
    time_is_up: &'a dyn Fn() -> bool,
    /// The moves of every ply under way, one after another.
    tries: Vec<Try>,
    /// By ply, the quiet move that last refuted something.
    killers: [Option<(Point, Point)>; HORIZON],
}

impl<'a> Search<'a> {
    pub fn new(
        view: &JunqiView,
        beliefs: &'a Beliefs,
        worth: &'a Worth,
        daring: Option<Daring>,
        nodes: u64,
        time_is_up: &'a dyn Fn() -> bool,
    ) -> Self {
        let gates = Colour::BOTH.map(|colour| {
            let flag = Some(Piece { colour, rank: Rank::Flag });
            let flag = view.field.held(colour).filter(|&point| view.piece(point) == flag);
            let exposed = flag.filter(|_| view.guards(colour) == 0);
            exposed.flat_map(Point::neighbours).collect()
        });
        Self {
            beliefs,
            daring,
            gates,
            guess: ByTag::from_fn(|_| Rank::Mine),
            worth,
            thinker: view.colour().expect("a search is for a seat with a colour"),
            traps: view.traps(),
            nodes_left: nodes,
            time_is_up,
            tries: Vec::new(),
            killers: [None; HORIZON],
        }
    }

    /// Scores from now on mean nothing.
    pub fn is_spent(&self) -> bool {
        self.nodes_left == 0
    }

    /// What the thinker's move comes to. At depth 0 the reply is ignored, and at 1 it is only
    /// attacks. A score that is no better than `floor` need not be exact.
    pub fn score_move(
        &mut self,
        world: &World,
        from: Point,
        to: Point,
        depth: u8,
        floor: f32,
    ) -> f32 {
        let gain = self.gain(world, self.thinker, from, to);
        match self.play(world, self.thinker, from, to) {
            Some(next) => gain + self.score_reply(&next, depth, floor - gain),
            None => gain,
        }
    }

    /// The same for a position in which the thinker has just acted.
    pub fn score_reply(&mut self, world: &World, depth: u8, floor: f32) -> f32 {
        let window = Window(f32::NEG_INFINITY, -floor);
        depth
            .checked_sub(1)
            .map_or(0.0, |left| -self.best(world, self.thinker.other(), left, 1, window))
    }

    fn rank(&self, world: &World, point: Point) -> Rank {
        self.guess[world.tags[point.index()]]
    }

    fn gain(&self, world: &World, side: Colour, from: Point, to: Point) -> f32 {
        let rank = self.rank(world, from);
        let (here, there) = (self.worth.of(side, rank, from), self.worth.of(side, rank, to));
        if !world.held[side.other().index()].has(to) {
            return there - here;
        }
        let (target, defender) = (world.tags[to.index()], self.rank(world, to));
        let (veiled, ours) = (world.veiled.has(target.0), side == self.thinker);
        if veiled && ours {
            let prospect = match world.victims[target] {
                None => self.worth.attack(rank, target),
                Some(victim) => {
                    let odds = self.beliefs.after_beating(target, victim, to);
                    self.worth.prospect(side, rank, to, &odds)
                }
            };
            return prospect.spoils + prospect.win * there - here;
        }
        let spoils = self.worth.of(side.other(), defender, to) + f32::from(ours) * self.worth.zeal;
        let gain = match rank.attack(defender) {
            _ if defender == Rank::Flag => return VICTORY,
            Fight::Won => spoils + there - here,
            Fight::BothFell => spoils - here,
            Fight::Lost => -here,
        };
        match &self.daring {
            _ if ours || gain <= 0.0 => gain,
            Some(daring) => daring.of(rank, target, world.victims[target]) * gain,
            None if veiled => DARING * gain,
            None => gain,
        }
    }

    /// The world after a move, or `None` once a flag has fallen.
    fn play(&self, world: &World, side: Colour, from: Point, to: Point) -> Option<World> {
        let (mut next, own, enemy) = (*world, side.index(), side.other().index());
        next.held[own] -= from.into();
        if world.held[enemy].has(to) {
            let defender = self.rank(world, to);
            let fight = self.rank(world, from).attack(defender);
            let ours = if side == self.thinker { from } else { to };
            next.veiled -= world.tags[ours.index()].0.into();
            for (one, other) in [(from, to), (to, from)] {
                let (victim, met) =
                    (&mut next.victims[world.tags[one.index()]], self.rank(world, other));
                *victim = Some(victim.map_or(met, |earlier| earlier.min(met)));
            }
            match (fight, defender) {
                (_, Rank::Flag) => return None,
                (Fight::Lost, _) => return Some(next),
                (_, Rank::Mine) => next.guards[enemy] = next.guards[enemy].saturating_sub(1),
                _ => {}
            }
            next.held[enemy] -= to.into();
            if fight == Fight::BothFell {
                return Some(next);
            }
        }
        next.held[own] |= to.into();
        next.tags[to.index()] = world.tags[from.index()];
        Some(next)
    }

    fn can_move_from(&self, world: &World, points: Points) -> bool {
        (points - self.traps).any(|point| self.rank(world, point).moves())
    }

    /// Lists the moves worth trying, best first, and says whether there was any move at all.
    fn list(&mut self, world: &World, side: Colour, ply: usize, wanted: Wanted) -> bool {
        let (start, enemy) = (self.tries.len(), side.other().index());
        let occupied = world.held[0] | world.held[1] | world.face_down;
        let (mut can_move, weight) = (false, discount(ply));
        for from in world.held[side.index()] - self.traps {
            let rank = self.rank(world, from);
            if !rank.moves() {
                continue;
            }
            let reach = from.reach(rank == Rank::Engineer, occupied);
            let (steps, attacks) = (reach - occupied, (reach & world.held[enemy]) - Points::CAMPS);
            can_move |= !(steps | attacks).is_empty();
            let (steps, least) = match wanted {
                Wanted::Rescues => (Points::NONE, 0.0),
                Wanted::Gains => (steps & self.gates[enemy], 0.0),
                Wanted::Above(least) => (steps, least),
            };
            for to in steps | attacks {
                let gain = weight * self.gain(world, side, from, to);
                let urgency = if steps.has(to) {
                    let sharp = self.gates[enemy].has(to) || self.killers[ply] == Some((from, to));
                    (gain > least || self.gates[enemy].has(to)).then_some(if sharp {
                        SHARP
                    } else {
                        0
                    })
                } else if world.guards[enemy] > 0 && self.rank(world, to) == Rank::Flag {
                    None
                } else if gain > 0.0 {
                    Some(WINNING)
                } else {
                    // A known trade may pay off later; a blind one is never counted on.
                    let blind = world.veiled.has(world.tags[to.index()].0);
                    (wanted == Wanted::Rescues || !blind && wanted != Wanted::Gains).then_some(0)
                };
                let urgency = urgency.map(|urgency| urgency + gain as i32);
                self.tries.extend(urgency.map(|urgency| Try { from, to, gain, urgency }));
            }
        }
        self.tries[start..].sort_unstable_by_key(|attempt| -attempt.urgency);
        can_move
    }

    /// The most that the side to move can gain from here on. At depth 0 it only attacks or rests.
    fn best(
        &mut self,
        world: &World,
        side: Colour,
        depth: u8,
        ply: usize,
        mut window: Window,
    ) -> f32 {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        if self.nodes_left.is_multiple_of(1024) && (self.time_is_up)() {
            self.nodes_left = 0;
        }
        let can_flip = !world.face_down.is_empty();
        if self.is_spent() || ply == HORIZON {
            return 0.0;
        }
        let defeat = -VICTORY * discount(ply);
        let (own, enemy) = (world.held[side.index()], world.held[side.other().index()]);
        if !can_flip && !self.can_move_from(world, own) {
            return if self.can_move_from(world, enemy) { defeat } else { 0.0 };
        }
        let besieged = self.can_move_from(world, enemy & self.gates[side.index()]);
        let mut best = match depth {
            _ if besieged => -VICTORY * discount(ply + 1),
            0 => 0.0,
            // A flip could bring anything, so it counts as a pass.
            _ if can_flip => -self.best(world, side.other(), depth - 1, ply + 1, window.after(0.0)),
            _ => f32::NEG_INFINITY,
        };
        window.0 = window.0.max(best);
        if best >= window.1 {
            return best;
        }
        let wanted = match depth {
            _ if besieged => Wanted::Rescues,
            0 => Wanted::Gains,
            // The reply may rest, so a quiet move is worth at most its own gain.
            1 => {
                best = window.0;
                Wanted::Above(best)
            }
            _ => Wanted::Above(f32::NEG_INFINITY),
        };
        let start = self.tries.len();
        if !self.list(world, side, ply, wanted) && !can_flip {
            return defeat;
        }
        for index in start..self.tries.len() {
            let Try { from, to, gain, urgency } = self.tries[index];
            let mut score = gain;
            if let Some(next) = self.play(world, side, from, to) {
                let mut reply =
                    |depth| self.best(&next, side.other(), depth, ply + 1, window.after(gain));
                let late = depth >= 2 && index >= start + 4 && urgency < SHARP / 2;
                score = gain - reply(depth.saturating_sub(1 + u8::from(late)));
                if late && score > window.0 {
                    score = gain - reply(depth - 1);
                }
            }
            best = best.max(score);
            window.0 = window.0.max(score);
            if score >= window.1 {
                if urgency < WINNING {
                    self.killers[ply] = Some((from, to));
                }
                break;
            }
        }
        self.tries.truncate(start);
        best.max(defeat)
    }
}

fn discount(ply: usize) -> f32 {
    1.0 - ply as f32 / HORIZON as f32
}
