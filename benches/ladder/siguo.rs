//! Four-nation Junqi's ladder, in which both partners play alike. The parts are `greedy`, `dark`,
//! `partner` and `open`.

use turnhall::games::junqi::battle::Battle;
use turnhall::games::siguo::Siguo;
use turnhall::games::siguo::field::side;
use turnhall::games::siguo::notation::Action;
use turnhall::games::siguo::view::SiguoView;
use turnhall::rules::{Chance, Game, Level, Random};

use crate::Plan;
use crate::duel::{computer, duel, levels, start};
use crate::junqi::attack;

/// The levels were spaced on seeds below this.
const FIRST_SEED: u64 = 1_000_000;

pub fn ladder(plan: &Plan) {
    let opening = |mode: &'static str| move |number| shuffled(mode, FIRST_SEED + number);
    if plan.includes("greedy") {
        let mut expert = computer::<Siguo>(Level::Expert);
        let tally = duel(plan.count_or(200), opening("dark"), &mut expert, &mut greedily);
        println!("expert against greedy: {tally}");
    }
    for (mode, games) in [("dark", 200), ("partner", 60), ("open", 60)] {
        if plan.includes(mode) {
            println!("## {mode}");
            levels(plan.count_or(games), opening(mode));
        }
    }
}

/// The start of a match, with the four armies that this seed gives.
fn shuffled(mode: &str, seed: u64) -> Siguo {
    let (mut game, mut chance) =
        (start::<Siguo>(&format!("mode={mode}"), seed), Chance::seeded(seed));
    while let Some((seat, shuffle)) = game.forced() {
        game.apply(seat, shuffle, &mut chance).expect("a shuffle");
    }
    game
}

pub fn greedily(view: &SiguoView, random: &mut Random) -> Action {
    match view.viewer.seat().filter(|_| !view.is_deploying()) {
        Some(seat) => attack(view, side(seat).other(), random),
        None => Action::Ready,
    }
}
