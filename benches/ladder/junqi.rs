//! Junqi's ladder. The parts are `random`, `greedy`, `dark`, `open` and `flip`.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Plan;
use crate::duel::{computer, duel, levels, start};
use turnhall::games::junqi::Junqi;
use turnhall::games::junqi::battle::{Battle, Station};
use turnhall::games::junqi::board::Points;
use turnhall::games::junqi::notation::Action;
use turnhall::games::junqi::piece::{Colour, Rank};
use turnhall::games::junqi::view::JunqiView;
use turnhall::rules::{Game, Level, Random};

pub fn ladder(plan: &Plan) {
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

/// Takes a flag that it sees; else attacks, a headquarters first and with its strongest piece;
/// else gains the most ground toward the flag, or toward the enemy's headquarters.
fn greedily(view: &JunqiView, random: &mut Random) -> Action {
    let Some(enemy) = view.hidden_enemy() else { return Action::Ready };
    let home_row = if enemy == Colour::Red { 0 } else { 11 };
    let posts = Points::HEADQUARTERS & view.field.held(enemy);
    let posts: Points = posts.filter(|post| post.row() == home_row).collect();
    let flag = posts.into_iter().find(|&post| view.piece(post).is_some());
    let goals = flag.map_or(posts, Points::from);
    let merit = |action: &Action| {
        let Action::Move(from, to) = *action else { unreachable!("dark play has only moves") };
        let [before, after] = [from, to].map(|point| {
            let steps = goals
                .map(|goal| goal.row().abs_diff(point.row()) + goal.file().abs_diff(point.file()));
            steps.min().expect("the flag stands in a headquarters")
        });
        let strength = view.piece(from).map(|piece| piece.rank).and_then(Rank::strength);
        let attack = view.field.tag(to).map(|_| strength);
        let free = !to.is_headquarters();
        (goals.has(to), free, attack, 20 + before - after, random.random::<u32>())
    };
    Junqi::legal_actions(view).into_iter().max_by_key(merit).expect("a move")
}
