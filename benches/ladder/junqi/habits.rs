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

#[derive(Clone, Copy)]
pub enum Half {
    Counted,
    Tested,
}

/// A file from the folder that `TURNHALL_DATA` names.
pub fn data(name: &str) -> String {
    let folder = std::env::var("TURNHALL_DATA").expect("TURNHALL_DATA names the data folder");
    std::fs::read_to_string(format!("{folder}/{name}")).expect("the file")
}

pub fn layout(text: &str) -> Layout {
    let Ok(Action::Layout(layout)) = Junqi::read_layout(text.as_bytes()) else {
        panic!("{text} is no layout");
    };
    layout
}

pub fn layouts(half: Half) -> Vec<Layout> {
    let rows = data("junqi_qq_layouts.tsv");
    let rows = rows.lines().skip(1 + half as usize).step_by(2);
    rows.map(|row| layout(row.split_once('\t').expect("two columns").0)).collect()
}

/// A dark game before its first move.
pub fn deployed(armies: [Layout; 2]) -> Junqi {
    let mut game = start::<Junqi>("mode=dark", 0);
    for (seat, army) in Seat::all(2).zip(armies) {
        for action in [Action::Layout(army), Action::Ready] {
            game.apply(seat, action, &mut Chance::seeded(0)).expect("a legal layout");
        }
    }
    game
}

pub fn fit() {
    let habits = Habits::count(layouts(Half::Counted));
    std::fs::write(FILE, habits.to_string()).expect("the file can be written");
}

/// How surprised the computer is by each piece of an army, before the first move.
pub fn test() {
    let (mut bits, mut pieces, mut least) = (0.0, 0.0, 1.0_f32);
    for layout in layouts(Half::Tested) {
        let beliefs = Beliefs::of(&deployed([layout; 2]).view(Viewer::Seat(Seat::FIRST)));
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
