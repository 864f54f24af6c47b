//! Junqi's ladder. The parts are `random`, `greedy`, `dark`, `open` and `flip`; by name only,
//! `fit` counts people's habits, `beliefs` tests them on the armies that were not counted, `train`
//! teaches the computer to read conduct, and `rival` plays another build.

mod habits;
mod rival;
mod train;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Plan;
use crate::duel::{computer, duel, levels, start};
use turnhall::games::junqi::Junqi;
use turnhall::games::junqi::battle::{Battle, PointSet, Station};
use turnhall::games::junqi::moves::Moves;
use turnhall::games::junqi::notation::Action;
use turnhall::games::junqi::piece::{Colour, Rank};
use turnhall::games::junqi::view::JunqiView;
use turnhall::rules::{Game, Level, Random};

pub fn ladder(plan: &Plan) {
    if plan.names("fit") {
        return habits::fit();
    } else if plan.names("beliefs") {
        return habits::test();
    } else if plan.names("train") {
        return train::run(plan.count_or(1_200));
    } else if plan.names("rival") {
        return rival::run(plan.count_or(400));
    }
    let opening = |mode: &'static str| move |seed| start::<Junqi>(&format!("mode={mode}"), seed);
    let opponents: [(_, fn(&JunqiView, &mut Random) -> Action); 2] =
        [("random", at_random), ("greedy", greedily)];
    for (name, mut opponent) in opponents.into_iter().filter(|(name, _)| plan.includes(name)) {
        let mut expert = computer::<Junqi>(Level::Expert);
        let tally = duel(plan.count_or(200), opening("dark"), &mut expert, &mut opponent);
        println!("expert against {name}: {tally}");
    }
    for (mode, games) in [("dark", 100), ("open", 80), ("flip", 40)] {
        if plan.includes(mode) {
            println!("## {mode}");
            levels(plan.count_or(games), opening(mode));
        }
    }
}

/// Keeps the layout that it was dealt, like the computers.
fn at_random(view: &JunqiView, random: &mut Random) -> Action {
    if view.is_deploying() {
        return Action::Ready;
    }
    *Junqi::legal_actions(view).choose(random).expect("a move")
}

fn greedily(view: &JunqiView, random: &mut Random) -> Action {
    view.hidden_enemy().map_or(Action::Ready, |enemy| attack(view, enemy, random))
}

/// Takes a flag that it sees; else attacks, a headquarters first and with its strongest piece;
/// else gains the most ground toward the nearest flag, or headquarters that may hold one.
pub fn attack<P: Station>(view: &impl Battle<P>, enemy: Colour, random: &mut Random) -> Action<P> {
    let distance = |one: P, other: P| {
        let (one, other) = (one.cell(), other.cell());
        one.letter.abs_diff(other.letter) + one.number.abs_diff(other.number)
    };
    let posts = view.tags(P::HEADQUARTERS & view.held(enemy));
    let posts: P::Set = posts.filter(|(post, tag)| tag.0 == *post).map(|(post, _)| post).collect();
    let beside_flag =
        |post| posts.into_iter().any(|it| distance(post, it) == 2 && view.piece(it).is_some());
    let goals: P::Set = posts.filter(|&post| !beside_flag(post)).collect();
    let merit = |action: &Action<P>| {
        let Action::Move(from, to) = *action else { unreachable!("dark play has only moves") };
        let [before, after] = [from, to].map(|point| {
            let steps = goals.map(|goal| distance(goal, point));
            steps.min().expect("the flag stands in a headquarters")
        });
        let strength = view.piece(from).map(|piece| piece.rank).and_then(Rank::strength);
        let attack = view.tag(to).map(|_| strength);
        let free = !to.is_headquarters();
        (goals.has(to), free, attack, 40 + before - after, random.random::<u32>())
    };
    view.actions().into_iter().max_by_key(merit).expect("a move")
}
