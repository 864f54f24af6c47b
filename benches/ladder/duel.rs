//! Matches between two players, and what can be concluded from them.

use std::cmp::Ordering;
use std::fmt;
use std::ops::AddAssign;

use rand::SeedableRng;

use turnhall::rules::{Budget, Chance, Game, Kind, Level, Options, Random, Seat, Status, Viewer};

/// Chooses a move from a view, as the bot's computers do.
pub type Player<'a, G> = &'a mut dyn FnMut(&<G as Game>::View, &mut Random) -> <G as Game>::Action;

pub fn computer<G: Game>(level: Level) -> impl FnMut(&G::View, &mut Random) -> G::Action {
    move |view, random| G::think(view, &Budget::untimed(level), random).expect("a move").action
}

/// The start of a game under options written as `key=value key=value`.
pub fn start<G: Game>(variant: &str, seed: u64) -> G {
    let options = Options::read(variant.split_whitespace()).expect("options");
    let terms = Kind::of::<G>().terms(&options).expect("terms");
    G::new(&terms.options, &mut Chance::seeded(seed)).expect("a start")
}

/// Plays `games` matches, each opening twice with sides swapped, and scores them for `ours`.
/// At a table for four, each player has two opposite seats.
pub fn duel<G: Game>(
    games: u64,
    opening: impl Fn(u64) -> G,
    ours: Player<G>,
    theirs: Player<G>,
) -> Tally {
    let mut tally = Tally::default();
    for number in 0..games {
        let (mut game, mut random) = (opening(number / 2), Random::seed_from_u64(number));
        let our_seat = if number % 2 == 0 { Seat::FIRST } else { Seat::SECOND };
        let mut step = number << 32;
        let outcome = loop {
            let seat = match game.status() {
                Status::Over(outcome) => break outcome,
                Status::Turn(seats) => seats.iter().next().expect("a seat to move"),
            };
            let (seat, action) = game.forced().unwrap_or_else(|| {
                let view = game.view(Viewer::Seat(seat));
                let (random, is_ours) = (&mut random, seat.index() % 2 == our_seat.index());
                (seat, if is_ours { ours(&view, random) } else { theirs(&view, random) })
            });
            step += 1;
            game.apply(seat, action, &mut Chance::seeded(step)).expect("a legal move");
        };
        let places = outcome.places().expect("a match between opponents");
        tally.add(places[our_seat.other().index()].cmp(&places[our_seat.index()]));
    }
    tally
}

/// Each level against the one below it.
pub fn levels<G: Game>(games: u64, opening: impl Fn(u64) -> G) {
    for pair in Level::ALL.windows(2) {
        let tally = duel(games, &opening, &mut computer::<G>(pair[1]), &mut computer::<G>(pair[0]));
        println!("{} against {}: {tally}", pair[1], pair[0]);
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    /// `Greater` is a win.
    pub fn add(&mut self, result: Ordering) {
        match result {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.draws += 1,
            Ordering::Less => self.losses += 1,
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.wins += more.wins;
        self.draws += more.draws;
        self.losses += more.losses;
    }
}

/// The score, a draw counting half, with Wilson's 95% interval.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const Z: f64 = 1.96;
        let Self { wins, draws, losses } = *self;
        let games = f64::from(wins + draws + losses);
        let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let middle = score + Z * Z / (2.0 * games);
        let reach = Z * (score * (1.0 - score) / games + Z * Z / (4.0 * games * games)).sqrt();
        let [low, high] =
            [-reach, reach].map(|side| 100.0 * (middle + side) / (1.0 + Z * Z / games));
        let score = 100.0 * score;
        write!(f, "{score:.1}% ({low:.1} to {high:.1}) of {games}: +{wins} ={draws} -{losses}")
    }
}
