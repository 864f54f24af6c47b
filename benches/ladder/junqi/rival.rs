//! `expert` against that of another build, which is asked for each move on its command line.

use std::process::Command;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnhall::games::junqi::Junqi;
use turnhall::games::junqi::battle::Battle;
use turnhall::games::junqi::layout::Layout;
use turnhall::games::junqi::notation::Action;
use turnhall::games::junqi::view::JunqiView;
use turnhall::rules::{Game, Level, Random, Typed};

use super::habits::{Half, deployed, layouts};
use crate::duel::{Tally, computer, duel};

/// Each pair of armies is played from both sides, and none of them was counted.
pub fn run(games: u64) {
    let program = std::env::var("TURNHALL_RIVAL").expect("TURNHALL_RIVAL names a turnhall binary");
    let armies = layouts(Half::Tested);
    let (pairs, mut tally) = (armies.as_chunks().0, Tally::default());
    // The file has the commonest armies first, so the pairs are taken from all over it.
    let (count, mut random) =
        (usize::try_from(games / 2).expect("a count"), Random::seed_from_u64(0));
    for &pair in pairs.sample(&mut random, count) {
        let mut rival =
            |view: &JunqiView, random: &mut Random| ask(&program, pair, view, random.random());
        tally += duel(2, |_| deployed(pair), &mut computer::<Junqi>(Level::Expert), &mut rival);
        println!("expert against its rival, so far: {tally}");
    }
}

/// `best` replays the match, and thinks from the view of the seat to move.
fn ask(program: &str, armies: [Layout; 2], view: &JunqiView, seed: u32) -> Action {
    let deployment = armies.into_iter().flat_map(|army| [Action::Layout(army), Action::Ready]);
    let moves = deployment.chain(view.marches().map(|march| Action::Move(march.from, march.to)));
    let mut command = Command::new(program);
    command.args(["best", "junqi", &format!("--seed={seed}")]);
    let output = command.args(moves.map(|action| format!("--move={action}"))).output();
    let answer: serde_json::Value =
        serde_json::from_slice(&output.expect("the rival runs").stdout).expect("an answer");
    Junqi::read(&Typed::new(answer["move"].as_str().expect("a move"))).expect("a move")
}
