//! The computer player.
//!
//! It values pieces and points as Junqi's does, with partners as one colour. A move scores what it
//! gains, and for each way that it could come out, the [`outlook`] for the side afterwards.

pub mod beliefs;
mod outlook;

use rand::RngExt;

use self::outlook::{Outlook, Scene};
use super::board::Point;
use super::field::{partner, side};
use super::notation::Action;
use super::view::SiguoView;
use crate::games::junqi::battle::{Battle, Station};
use crate::games::junqi::computer::reason;
use crate::games::junqi::computer::worth::{Prospect, Worth};
use crate::games::junqi::moves::Moves;
use crate::games::junqi::piece::{Fight, Rank};
use crate::rules::{Advice, Budget, Level, Random, Seat};
use crate::words::{Phrase, say};

/// As a lull grows, caution gives way: after this many quiet moves there would be none left.
const PATIENCE: f32 = 60.0;

struct Skill {
    /// It sees threats to every piece, and not only those at the flags.
    wary: bool,
    /// The most by which it misjudges a move.
    whim: f32,
}

impl Skill {
    fn of(budget: &Budget) -> Self {
        let (wary, whim) = match budget.level {
            _ if budget.until_time_is_up => (true, 1.0),
            Level::Easy => (false, 2500.0),
            Level::Medium => (false, 380.0),
            Level::Hard => (true, 260.0),
            Level::Expert => (true, 4.0),
        };
        Self { wary, whim }
    }
}

pub fn think(view: &SiguoView, budget: &Budget, random: &mut Random) -> Option<Advice<Action>> {
    let advice = |action, reason| Some(Advice { action, reason, margin: None });
    if view.is_arranging() {
        return advice(Action::Ready, say!("junqi-why-ready"));
    }
    let seat = view.viewer.seat().filter(|_| view.has_the_move())?;
    let odds = beliefs::odds(view);
    let moves = view.movers().flat_map(|from| view.destinations(from).map(move |to| (from, to)));
    let is_flag = |to| view.tag(to).is_some_and(|tag| odds[tag.0][Rank::Flag.index()] > 0.999);
    if let Some((from, to)) = moves.clone().find(|&(_, to)| is_flag(to)) {
        return advice(Action::Move(from, to), say!("siguo-why-flag"));
    }
    let worth = Worth::new(view, &odds.0, &[], side(seat));
    let outlook = Outlook::new(view, seat, &odds, &worth);
    let thinker = Thinker { view, seat, worth: &worth, outlook, skill: Skill::of(budget) };
    let scored = moves.map(|(from, to)| (thinker.score(from, to, random.random()), from, to));
    let (_, from, to) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
    let action = Action::Move(from, to);
    let reason = thinker.teamwork(from, to);
    advice(action, reason.unwrap_or_else(|| reason::explain(view, &odds.0, &worth, action)))
}

struct Thinker<'a> {
    view: &'a SiguoView,
    seat: Seat,
    worth: &'a Worth,
    outlook: Outlook<'a>,
    skill: Skill,
}

impl Thinker<'_> {
    /// `luck` is from 0 to 1.
    fn score(&self, from: Point, to: Point, luck: f32) -> f32 {
        let piece = self.view.piece(from).expect("a player knows the piece that they move");
        let [here, there] = [from, to].map(|point| self.worth.of(piece.colour, piece.rank, point));
        let Prospect { win, trade, spoils } = match self.view.tag(to) {
            Some(defender) => self.worth.attack(piece.rank, defender),
            None => Prospect { win: 1.0, trade: 0.0, spoils: 0.0 },
        };
        let ways = [(Fight::Won, win), (Fight::BothFell, trade), (Fight::Lost, 1.0 - win - trade)];
        let likely = ways.into_iter().filter(|&(_, chance)| chance > 0.001);
        let then = |(fight, chance)| chance * self.value(&self.outlook.after(from, to, fight));
        // No whim makes it throw a piece away, on a hopeless attack or in an empty headquarters.
        let sober = win + trade < 0.01 || to.is_headquarters() && self.view.tag(to).is_none();
        let whim = if sober { 0.0 } else { luck * self.skill.whim };
        spoils + win * there - here + likely.map(then).sum::<f32>() + whim
    }

    fn value(&self, scene: &Scene) -> f32 {
        let at_the_flags = self.outlook.flag_peril(scene);
        let caution = f32::from(self.skill.wary) * (1.0 - self.view.quiet() as f32 / PATIENCE);
        let elsewhere =
            if caution > 0.0 { caution * (self.outlook.peril(scene) - at_the_flags) } else { 0.0 };
        // The flags and the partner count for more as the whim grows, so that no level fails them.
        let duty = 1.0 + self.skill.whim / 1000.0;
        duty * (self.outlook.room(scene) - at_the_flags) - elsewhere
    }

    /// The reason for a move that is made for the partner's sake.
    fn teamwork(&self, from: Point, to: Point) -> Option<Phrase> {
        let (outlook, friend) = (&self.outlook, partner(self.seat));
        let (before, after) = (outlook.present(), outlook.after(from, to, Fight::Won));
        let relief = outlook.flag_peril(&before) - outlook.flag_peril(&after);
        match to.territory() {
            Some(seat) if seat == friend && relief > 100.0 => Some(say!("siguo-why-partners-flag")),
            Some(seat) if seat == self.seat && relief > 100.0 => Some(say!("siguo-why-own-flag")),
            _ if self.view.tag(to).is_some() || !self.view.field.is_in(friend) => None,
            _ => (outlook.room(&after) - outlook.room(&before) > 20.0)
                .then(|| say!("siguo-why-make-way")),
        }
    }
}
