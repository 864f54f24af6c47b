mod computer;
mod moves;
mod notation;
mod showing;
mod turns;

use super::Aeroplane;
use super::notation::Action;
use crate::rules::{Chance, Game, Options, Refusal, Seat, Status, Typed};

fn options(rules: &str) -> Options {
    Options::default().with("rules", rules)
}

fn position(rules: &str, text: &str) -> Aeroplane {
    Aeroplane::from_text(&options(rules), text).unwrap()
}

fn text(game: &Aeroplane) -> String {
    game.to_text().unwrap()
}

fn mover(game: &Aeroplane) -> Seat {
    let Status::Turn(seats) = game.status() else { panic!("the match is over") };
    seats.iter().next().unwrap()
}

fn attempt(game: &mut Aeroplane, typed: &str) -> Result<(), Refusal> {
    let action = Action::read(&Typed::new(typed))?;
    game.apply(mover(game), action, &mut Chance::seeded(0)).map(drop)
}

/// Plays a script in which `d6` rolls a six and `2` moves plane 2.
fn played(rules: &str, start: &str, script: &str) -> Aeroplane {
    let mut game = position(rules, start);
    for word in script.split_whitespace() {
        match word.strip_prefix('d') {
            Some(pips) => {
                assert_eq!(game.objection(Action::Roll), None);
                game.roll(pips.parse().unwrap());
            }
            None => attempt(&mut game, word).unwrap(),
        }
    }
    game
}
