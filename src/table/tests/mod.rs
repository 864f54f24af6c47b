//! Tables as values: no database, no runtime, and the time is whatever a test says.

mod clocks;
mod offers;
mod seating;
mod sides;

use std::time::Duration;

use super::{
    Act, Action, Actor, Arrangement, Effect, Occupant, Opening, Origin, Person, Place, Preferences,
    Rejection, SeatChoice, Table, Thread,
};
use crate::games;
use crate::ids::TableId;
use crate::rules::{Options, Seat, Setup, Time, Viewer};
use crate::words::Language;

/// A table, its latest effects, and the time.
struct Scene {
    table: Table,
    effects: Vec<Effect>,
    now: Time,
}

/// People are known by their numbers, from 0.
fn person(number: usize) -> Person {
    let (id, name) = ((number as u64).into(), format!("player {number}"));
    Person {
        id,
        name,
        known_in: None,
        language: Language::English,
        preferences: Preferences::default(),
    }
}

/// `game` is a name, a clock and options, such as `aeroplane 2m players=3`.
fn arrangement(game: &str) -> Arrangement {
    let mut words = game.split(' ');
    let (kind, clock) = (games::find(words.next().unwrap()).unwrap(), words.next().unwrap());
    let setup = Setup::seeded(kind, &Options::read(words).unwrap(), 1).unwrap();
    Arrangement {
        id: TableId::random(),
        place: Place::Room { server: 1.into(), room: 2.into(), channel: 2.into() },
        thread: Thread::None,
        language: Language::English,
        text_only: false,
        rated: true,
        setup: Setup { control: clock.parse().unwrap(), ..setup },
    }
}

impl Scene {
    /// Person 0 hosts, and asks for the first seat.
    fn opening() -> Opening {
        Opening {
            host: person(0),
            opponent: None,
            partner: None,
            computer: None,
            seat_choice: SeatChoice::First,
            usual_clock: false,
        }
    }

    fn opened(game: &str, opponent: Option<usize>) -> Self {
        let opening = Opening { opponent: opponent.map(person), ..Self::opening() };
        let (table, effects) = Table::open(&arrangement(game), opening, Time(0)).unwrap();
        Self { table, effects, now: Time(0) }
    }

    /// Person `n` sits in the seat with index `n`.
    fn paired(game: &str) -> Self {
        let arranged = arrangement(game);
        let people = (0..arranged.setup.terms.seats).map(|number| Occupant::Person(person(number)));
        let (table, effects) =
            Table::paired(Origin::Opened, &arranged, people.collect(), Time(0)).unwrap();
        Self { table, effects, now: Time(0) }
    }

    fn apply(&mut self, act: Act) -> Result<(), Rejection> {
        (self.table, self.effects) = self.table.apply(act, self.now)?;
        Ok(())
    }

    fn try_act(&mut self, number: usize, action: Action) -> Result<(), Rejection> {
        let Person { id, name, language, .. } = person(number);
        self.apply(Act::By(
            Actor { id, name: Some(name), language, in_dm: false, may_attach: None },
            action,
        ))
    }

    #[track_caller]
    fn act(&mut self, number: usize, action: Action) {
        self.try_act(number, action).unwrap();
    }

    /// The id of the message with which the action is refused.
    #[track_caller]
    fn refusal(&mut self, number: usize, action: Action) -> String {
        match self.try_act(number, action) {
            Err(Rejection::Refused(phrase)) => phrase.id.into(),
            other => panic!("{other:?} is no refusal"),
        }
    }

    fn pass(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
        self.apply(Act::CatchUp(Vec::new())).unwrap();
    }

    /// Plays each mover's first legal move until `is_done`.
    fn play_until(&mut self, is_done: impl Fn(&crate::rules::Match) -> bool) {
        while let Some(game) = self.table.stage.in_play().filter(|game| !is_done(game)) {
            let seat: Seat = game.to_move().iter().next().unwrap();
            let (text, _) = game.view(Viewer::Seat(seat)).legal().remove(0);
            let mover = u64::from(self.table.players[seat].person_id().unwrap());
            self.act(usize::try_from(mover).unwrap(), Action::Move(text, None));
        }
    }

    fn places(&self) -> Option<&[u8]> {
        self.table.stage.verdict()?.ending.outcome.places()
    }

    fn order(table: &Table) -> Vec<u64> {
        table.players.people().map(|(_, person)| person.id.into()).collect()
    }
}
