//! People's layouts: every other one is counted, and the rest test the beliefs that follow.

use turnhall::games::junqi::Junqi;
use turnhall::games::junqi::computer::beliefs::Beliefs;
use turnhall::games::junqi::field::Tag;
use turnhall::games::junqi::habits::Habits;
use turnhall::games::junqi::layout::Layout;
use turnhall::games::junqi::notation::Action;
use turnhall::games::junqi::piece::Colour;
use turnhall::rules::{Chance, Game, Seat, Viewer};

use crate::duel::start;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/junqi/habits.txt");

/// The first half or the second, from the folder that `TURNHALL_DATA` names.
fn layouts(half: usize) -> Vec<Layout> {
    let folder = std::env::var("TURNHALL_DATA").expect("TURNHALL_DATA names the data folder");
    let rows = std::fs::read_to_string(format!("{folder}/junqi_qq_layouts.tsv")).expect("the file");
    let layout = |row: &str| match Junqi::read_layout(row.split('\t').next()?.as_bytes()) {
        Ok(Action::Layout(layout)) => Some(layout),
        _ => None,
    };
    rows.lines().skip(1 + half).step_by(2).map(|row| layout(row).expect("a layout")).collect()
}

pub fn fit() {
    std::fs::write(FILE, Habits::count(layouts(0)).to_string()).expect("the file can be written");
}

/// How surprised the computer is by each piece of an army, before the first move.
pub fn test() {
    let (mut bits, mut pieces, mut least) = (0.0, 0.0, 1.0_f32);
    for layout in layouts(1) {
        let mut game = start::<Junqi>("mode=dark", 0);
        for seat in Seat::all(2) {
            for action in [Action::Layout(layout), Action::Ready] {
                game.apply(seat, action, &mut Chance::seeded(0)).expect("a legal layout");
            }
        }
        let beliefs = Beliefs::of(&game.view(Viewer::Seat(Seat::FIRST)));
        for (slot, rank) in layout.pieces() {
            let chance = beliefs.odds[Tag(slot.point(Colour::Blue))][rank.index()];
            (bits, pieces, least) =
                (bits - f64::from(chance.log2()), pieces + 1.0, least.min(chance));
        }
    }
    println!(
        "{:.3} bits a piece over {pieces} pieces; the least chance was {least:.1e}",
        bits / pieces
    );
}
