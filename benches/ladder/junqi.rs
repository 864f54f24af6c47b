//! Junqi's ladder. The parts are `random`, `greedy`, `dark`, `open` and `flip`.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Plan;
use crate::duel::{computer, duel, levels, start};
use crate::games::junqi::Junqi;
use crate::games::junqi::board::Points;
use crate::games::junqi::notation::Action;
use crate::games::junqi::piece::{Colour, Rank};
use crate::games::junqi::view::Sight;
use crate::rules::{Game, Level, Random};

pub fn ladder(plan: &Plan) {
    let opening = |mode: &'static str| move |seed| start::<Junqi>(&format!("mode={mode}"), seed);
    let opponents: [(_, fn(&Sight, &mut Random) -> Action); 2] =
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
fn at_random(sight: &Sight, random: &mut Random) -> Action {
    if sight.is_deploying() {
        return Action::Ready;
    }
    *Junqi::legal_actions(sight).choose(random).expect("a move")
}

/// Takes a flag that it sees; else attacks, a headquarters first and with its strongest piece;
/// else gains the most ground toward the flag, or toward the enemy's headquarters.
fn greedily(sight: &Sight, random: &mut Random) -> Action {
    let Some(enemy) = sight.hidden_enemy() else { return Action::Ready };
    let home_row = if enemy == Colour::Red { 0 } else { 11 };
    let posts = Points::HEADQUARTERS & sight.field.held(enemy);
    let posts: Points = posts.filter(|post| post.row() == home_row).collect();
    let flag = posts.into_iter().find(|&post| sight.piece(post).is_some());
    let goals = flag.map_or(posts, Points::from);
    let merit = |action: &Action| {
        let Action::Move(from, to) = *action else { unreachable!("dark play has only moves") };
        let [before, after] = [from, to].map(|point| {
            let steps = goals
                .map(|goal| goal.row().abs_diff(point.row()) + goal.file().abs_diff(point.file()));
            steps.min().expect("the flag stands in a headquarters")
        });
        let strength = sight.piece(from).map(|piece| piece.rank).and_then(Rank::strength);
        let attack = sight.field.tag(to).map(|_| strength);
        let free = !to.is_headquarters();
        (goals.has(to), free, attack, 20 + before - after, random.random::<u32>())
    };
    Junqi::legal_actions(sight).into_iter().max_by_key(merit).expect("a move")
}
