//! Aeroplane Chess (飞行棋): two to four players race their planes round the board by one die.

pub mod board;
pub mod computer;
mod lessons;
mod news;
pub mod notation;
mod pad;
mod picture;
pub mod preset;
pub mod review;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod text_board;
pub mod track;
mod trip;
pub mod view;

use std::time::Duration;

use board::{Board, FleetState};
use news::Event;
use notation::Action;
use preset::Preset;
pub use state::Aeroplane;
use track::{Colour, Die, Plane, Progress};
use view::AeroplaneView;

use crate::rules::{
    Absence, Advice, Allowed, Applied, Assessment, Budget, Chance, Game, Info, OptionSpec, Options,
    PLAYERS, Random, Refusal, Seat, Status, Terms, Timeout, Typed, Version, Viewer,
};
use crate::words::{Phrase, say};

fn players(options: &Options) -> u32 {
    options.number(PLAYERS).unwrap_or(2)
}

fn planes(options: &Options) -> u32 {
    options.number("planes").unwrap_or(4)
}

impl Game for Aeroplane {
    const INFO: Info = Info {
        options: &[
            OptionSpec { name: PLAYERS, allows: Allowed::Number(2, 4) },
            OptionSpec { name: "rules", allows: Allowed::Word(&Preset::NAMES) },
            OptionSpec { name: "planes", allows: Allowed::Number(2, 4) },
        ],
        versions: &[
            Version { number: 1, absence: Absence::Legacy },
            Version { number: 2, absence: Absence::Ranked },
        ],
        routine: true,
        pad_rows: 1,
        lessons: lessons::ALL,
        open: Some(""),
        event_round: Duration::from_mins(40),
        ..Info::named("aeroplane")
    };

    type Action = Action;
    type View = AeroplaneView;

    fn terms(options: &Options) -> Result<Terms, Refusal> {
        let filled = Options::default()
            .with(PLAYERS, players(options))
            .with("rules", Preset::of(options).name())
            .with("planes", planes(options));
        Ok(Terms { seats: players(options) as usize, chance: true, ..Terms::for_two(filled) })
    }

    fn new(options: &Options, _chance: &mut Chance) -> Result<Self, Refusal> {
        Ok(Self::on(Board::start(Preset::of(options), players(options), planes(options))))
    }

    fn from_text(options: &Options, text: &str) -> Result<Self, Refusal> {
        Board::read(Preset::of(options), text).map(Self::on)
    }

    fn to_text(&self) -> Option<String> {
        Some(self.board.to_string())
    }

    fn read(typed: &Typed) -> Result<Action, Refusal> {
        Action::read(typed)
    }

    fn status(&self) -> Status {
        match self.board.outcome() {
            Some(outcome) => Status::Over(outcome),
            None => Status::Turn(self.board.seat(self.board.mover()).into()),
        }
    }

    fn apply(
        &mut self,
        _seat: Seat,
        action: Action,
        chance: &mut Chance,
    ) -> Result<Applied<Action>, Refusal> {
        if let Some(objection) = self.objection(action) {
            return Err(Refusal::Illegal(objection));
        }
        match action {
            Action::Roll => {
                self.roll(chance.fair("die", |dice| Die::FACES[dice.below(6) as usize])?);
            }
            Action::Move(index) => self.play(Plane { colour: self.board.mover(), index }),
        }
        self.actions += 1;
        Ok(Applied::Progress)
    }

    fn forced(&self) -> Option<(Seat, Action)> {
        // A roll that is there before any action was given in a position's text, and waits.
        let plane = self.board.only_choice().filter(|_| self.actions > 0)?;
        Some((self.board.seat(plane.colour), Action::Move(plane.index)))
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.board.colour(seat).is_some_and(|colour| self.board.is_flying(colour))
    }

    fn finished_place(&self, seat: Seat) -> Option<u8> {
        match self.board.state(self.board.colour(seat)?) {
            FleetState::Finished(place) => Some(place),
            _ => None,
        }
    }

    fn forfeit(&mut self, seat: Seat) {
        let colour = self.board.colour(seat).expect("a seat that is in has a colour");
        self.actions += u32::from(colour == self.board.mover());
        self.board.leave(colour);
        self.news.add(Event::Left(colour));
    }

    fn on_timeout(&self, _seat: Seat) -> Timeout<Action> {
        let plane = computer::greedy(&self.board);
        Timeout::TakeOver(plane.map_or(Action::Roll, |plane| Action::Move(plane.index)))
    }

    fn view(&self, viewer: Viewer) -> AeroplaneView {
        AeroplaneView {
            board: self.board,
            news: self.news.clone(),
            viewer: viewer.seat().and_then(|seat| self.board.colour(seat)),
            stamp: self.actions,
        }
    }

    fn legal_actions(view: &AeroplaneView) -> Vec<Action> {
        match view.board.waiting() {
            _ if !view.may_act() => Vec::new(),
            None => vec![Action::Roll],
            Some(_) => view.board.movable().map(|plane| Action::Move(plane.index)).collect(),
        }
    }

    fn describe(view: &AeroplaneView, action: &Action) -> Option<Phrase> {
        match *action {
            Action::Roll => Some(say!("aeroplane-describe-roll")),
            Action::Move(index) => {
                view.board.fleet(view.board.mover()).get(usize::from(index)).map(|at| at.name())
            }
        }
    }

    fn routine(&self, _seat: Seat) -> Option<Action> {
        self.board.waiting().is_none().then_some(Action::Roll)
    }

    fn think(view: &AeroplaneView, budget: &Budget, random: &mut Random) -> Option<Advice<Action>> {
        view.may_act().then(|| computer::advise(&view.board, budget, random))
    }

    fn assess(&self, _seat: Seat, action: &Action, after: &Self) -> Option<Assessment> {
        let rolled = after.board.waiting().or_else(|| after.news.last_roll(self.board.mover()));
        review::assess(&self.board, *action, rolled)
    }

    fn rules(options: &Options) -> Vec<Phrase> {
        let preset = Preset::of(options);
        let mut rules = vec![
            say!("aeroplane-how-goal", planes = planes(options)),
            say!("aeroplane-how-turn", rolls = preset.take_off_rolls()),
        ];
        rules.extend(preset.punishes_three_sixes().then(|| say!("aeroplane-how-three-sixes")));
        rules.extend([say!("aeroplane-how-jump"), say!("aeroplane-how-capture")]);
        rules.push(if preset.has_blockades() {
            say!("aeroplane-how-blockades")
        } else {
            say!("aeroplane-how-stacks")
        });
        rules.push(say!("aeroplane-how-finish"));
        rules.extend((players(options) > 2).then(|| say!("aeroplane-how-places")));
        rules.push(say!("aeroplane-how-to-play"));
        rules
    }

    fn legend(_options: &Options) -> Vec<Phrase> {
        vec![
            say!("aeroplane-legend-hangar"),
            say!("aeroplane-legend-squares"),
            say!("aeroplane-legend-rings"),
            say!("aeroplane-legend-keys"),
        ]
    }

    /// Red walks to its flight, flies, jumps, and lands on a Yellow plane.
    fn showcase(options: &Options) -> AeroplaneView {
        let fleets = [[15, 41, -1, 56], [25, 25, 52, -1], [8, 47, 0, -1], [10, 54, 22, -1]];
        let fleets = fleets.map(|fleet| fleet.map(Progress));
        let start = Board::start(Preset::of(options), players(options), planes(options));
        let fleets = Colour::ALL.map(|colour| &fleets[colour.index()][..start.fleet(colour).len()]);
        let mut game = Self::on(Board::new(start.preset, fleets, Colour::Red));
        game.roll(Die::FACES[2]);
        game.play(Plane { colour: Colour::Red, index: 0 });
        game.view(Viewer::Public)
    }

    #[cfg(test)]
    const VARIANTS: &'static [&'static str] = &[
        "players=2",
        "players=3 planes=3",
        "players=4",
        "players=2 rules=online",
        "players=3 rules=online planes=2",
        "players=4 rules=online planes=3",
        "players=2 rules=quick planes=2",
        "players=3 rules=quick",
        "players=4 rules=quick planes=2",
    ];
}
