//! Setting out the armies.

use std::collections::HashSet;

use rand::SeedableRng;

use super::*;
use crate::games::junqi::layout::Slot;
use crate::games::junqi::layout_text;
use crate::games::junqi::piece::Rank;
use crate::rules::contract::setup;
use crate::rules::{Kind, LogEntry, Match, Time};

const LAYOUT: &str = "DKEJM/X.K.B/GL.EX/C.D.C/JNBEK/NFNLL";

fn arranging() -> Junqi {
    let mut game = Junqi::undeployed(&options("mode=dark"));
    for seat in Seat::all(2) {
        act(&mut game, seat, &format!("layout {LAYOUT}")).unwrap();
    }
    game
}

fn logged(game: &Match) -> Vec<String> {
    let text = |entry: &LogEntry| match entry {
        LogEntry::Move { seat, text, .. } => Some(format!("{seat} {text}")),
        _ => None,
    };
    game.final_log().filter_map(|line| text(&line.entry)).collect()
}

#[test]
fn blues_layout_is_turned_round_and_not_mirrored() {
    let text = "llnfn/kebnj/c.d.c/xe.lg/b.k.x/mjekd/DKEJM/X.K.B/GL.EX/C.D.C/JNBEK/NFNLL r";
    assert_eq!(arranging().to_text().as_deref(), Some(text));
    assert_eq!(arranging().view(BLUE).layout().as_deref(), Some(LAYOUT));
    assert_eq!(arranging().view(Viewer::Public).layout(), None);
}

#[test]
fn a_swap_checks_both_pieces() {
    let game = arranging();
    for (swap, rule) in [
        ("a6 a5", "A bomb may not"),
        ("a5 a6", "A bomb may not"),
        ("b2 a3", "Mines must"),
        ("b1 e1", "The flag must"),
        ("a6 b5", "You have no piece on b5"),
        ("a6 a7", "You have no piece on a7"),
        ("a1 c1", "That would change nothing"),
    ] {
        assert!(refusal(&game, &format!("swap {swap}")).starts_with(rule), "{swap}");
    }
}

#[test]
fn the_log_keeps_only_each_seats_last_layout_and_ready() {
    let mut game = Match::start(setup(Kind::of::<Junqi>(), "mode=dark", 1), Time(0)).unwrap();
    let blue = game.view(BLUE).shown().layout().unwrap();
    for text in ["shuffle", &format!("layout {LAYOUT}"), "swap b1 d1", "ready"] {
        game.play(Seat::FIRST, text, Time(0)).unwrap();
    }
    game.declare(LogEntry::Timeout { seat: Seat::SECOND }, Time(0)).unwrap();
    let red = "1 layout DKEJM/X.K.B/GL.EX/C.D.C/JNBEK/NLNFL";
    assert_eq!(logged(&game), [&format!("2 layout {blue}"), red, "1 ready", "2 ready"]);
    assert_eq!((game.to_move(), game.ending()), (Seat::FIRST.into(), None));
}

#[test]
fn arranging_an_army_changes_nothing_for_anyone_else() {
    for variant in ["mode=dark", "mode=open"] {
        let mut game = Junqi::undeployed(&options(variant));
        let others = |game: &Junqi| [BLUE, Viewer::Public].map(|viewer| game.view(viewer));
        let before = others(&game);
        let mut stamps = HashSet::from([game.view(RED).stamp()]);
        for text in ["shuffle", &format!("layout {LAYOUT}"), "swap a6 b6"] {
            play(&mut game, text);
            assert_eq!(others(&game), before);
            assert!(stamps.insert(game.view(RED).stamp()), "{text} outdates its own controls");
        }
        play(&mut game, "ready");
        assert_eq!(others(&game).map(|view| view.stamp()), before.map(|view| view.stamp()));
    }
}

#[test]
fn open_armies_are_shown_together_once_both_are_ready() {
    let mut game = Junqi::undeployed(&options("mode=open"));
    let seen = |game: &Junqi| Points::ALL.filter_map(|at| game.view(BLUE).piece(at)).count();
    play(&mut game, "shuffle, ready, shuffle");
    assert_eq!(seen(&game), 25);
    play(&mut game, "ready");
    assert_eq!(seen(&game), 50);
}

#[test]
fn nobody_moves_in_deployment_or_deploys_in_play() {
    assert!(refusal(&arranging(), "a6-a7").contains("then ready"));
    assert!(refusal(&deployed("mode=dark", LAYOUT), "shuffle").contains("Move a piece"));
}

#[test]
fn drawn_layouts_are_legal_varied_and_sensible() {
    let mut random = Random::seed_from_u64(0);
    let layouts: Vec<_> = (0..1000).map(|_| Layout::draw(&mut random)).collect();
    assert_eq!(layouts.iter().map(Layout::to_string).collect::<HashSet<_>>().len(), 1000);
    let (mut on_the_left, mut mined) = (0, 0);
    for layout in &layouts {
        assert_eq!(layout_text::read(&layout.to_string()).as_ref(), Ok(layout));
        let points = |wanted: &dyn Fn(Rank) -> bool| -> Points {
            let chosen = layout.pieces().filter(|&(_, rank)| wanted(rank));
            chosen.map(|(slot, _)| Slot::point(slot, Colour::Red)).collect()
        };
        let precious = points(&|rank| rank <= Rank::Major || rank == Rank::Bomb);
        assert!((precious & Points::HEADQUARTERS).is_empty(), "{layout}");
        let flag = points(&|rank| rank == Rank::Flag).next().unwrap();
        on_the_left += usize::from(flag == point("b1"));
        mined += usize::from((flag.neighbours() & points(&|rank| rank == Rank::Mine)).count() >= 2);
    }
    assert!((400..600).contains(&on_the_left) && mined > 600, "{on_the_left} {mined}");
}

#[test]
fn every_preset_is_legal() {
    for (_, text) in PRESETS {
        assert_eq!(layout_text::read(text).unwrap().to_string(), text);
    }
}
