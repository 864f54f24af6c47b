//! The rules as tests. Positions are written as `docs/games/siguo.md` describes.

mod computer;
mod outside;
mod rules;
mod secrets;
mod showing;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::Siguo;
use super::board::Point;
use super::field::{Mode, seats};
use super::notation::Action;
use crate::games::junqi::battle::{Battle, PointSet, Station};
use crate::games::junqi::layout::{Layout, PRESETS};
use crate::games::junqi::moves::Moves;
use crate::rules::contract::setup;
use crate::rules::{
    Applied, Chance, Game, Kind, LogEntry, Look, Match, Outcome, Random, Refusal, Seat, Status,
    Time, Typed, View, Viewer,
};

/// By its number, from 1.
fn seat(number: u8) -> Seat {
    number.try_into().unwrap()
}

fn viewers() -> impl Iterator<Item = Viewer> {
    seats().map(Viewer::Seat).chain([Viewer::Public])
}

fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

fn position(mode: Mode, text: &str) -> Siguo {
    Siguo::from_diagram(&text.parse().unwrap(), mode)
}

fn open(text: &str) -> Siguo {
    position(Mode::Open, text)
}

/// Each seat has one of the presets, and is ready.
fn deployed(mode: Mode) -> Siguo {
    let mut game = Siguo::undeployed(mode);
    for (_, layout) in PRESETS {
        play(&mut game, &format!("layout {layout}, ready"));
    }
    game
}

/// A refereed match in which all four are ready, with these layouts.
fn refereed<'a>(variant: &str, layouts: impl IntoIterator<Item = &'a str>) -> Match {
    let mut game = Match::start(setup(Kind::of::<Siguo>(), variant, 0), Time(0)).unwrap();
    for (seat, layout) in seats().zip(layouts) {
        game.play(seat, &format!("layout {layout}"), Time(0)).unwrap();
        game.play(seat, "ready", Time(0)).unwrap();
    }
    game
}

fn mover(game: &Siguo) -> Seat {
    let Status::Turn(seats) = game.status() else { panic!("it is over: {:?}", game.field.end) };
    seats.iter().next().unwrap()
}

fn act(game: &mut Siguo, text: &str) -> Result<Applied<Action>, Refusal> {
    game.apply(mover(game), Siguo::read(&Typed::new(text))?, &mut Chance::seeded(7))
}

/// Plays moves that are divided by commas.
fn play(game: &mut Siguo, moves: &str) {
    for text in moves.split(',') {
        act(game, text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
}

fn story(game: &Siguo, viewer: Viewer) -> String {
    let lines = game.view(viewer).story(&Look::default());
    lines.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

/// The same match with all that the viewer may not know drawn afresh. What they may know is taken
/// from the rules here, and not from the view that is being tested.
pub fn twin(game: &Siguo, viewer: Viewer, random: &mut Random) -> Siguo {
    let (mut twin, field) = (game.clone(), &game.field);
    let public: Vec<_> = field.flags.into_iter().flatten().chain(field.flags_taken()).collect();
    for owner in seats().filter(|&owner| viewer != Viewer::Seat(owner)) {
        twin.edits[owner.index()] = random.random_range(1..9);
        let partnered = viewer == Viewer::Seat(super::field::partner(owner));
        if field.mode == Mode::Partner && partnered || field.mode == Mode::Open && !game.preparing()
        {
            continue;
        }
        if game.preparing() {
            twin.lay_out(owner, &Layout::draw(random));
        }
        let secret: Vec<_> = field.army(owner).filter(|tag| !public.contains(tag)).collect();
        let mut ranks: Vec<_> = secret.iter().map(|tag| twin.roster[tag.0]).collect();
        ranks.shuffle(random);
        secret.into_iter().zip(ranks).for_each(|(tag, rank)| twin.roster[tag.0] = rank);
    }
    twin
}
