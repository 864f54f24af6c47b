//! A position, and whose turn follows whose.

use super::preset::Preset;
use super::track::{Colour, Die, MOST_PLANES, Plane, Progress};
use super::trip::Step;
use crate::rules::{Outcome, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FleetState {
    /// Nobody plays this colour.
    Absent,
    Flying,
    /// All its planes are in, and it took this place.
    Finished(u8),
    /// The colour's player left, and took this place.
    Left(u8),
}

/// One colour's planes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fleet {
    planes: [Progress; MOST_PLANES],
    count: u8,
    state: FleetState,
}

/// What a roll came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rolled {
    /// A plane must now use it.
    Waiting,
    /// No plane can use it, and the turn has passed.
    Useless,
    /// The penalty is paid, and the turn has passed.
    ThirdSix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub preset: Preset,
    fleets: [Fleet; 4],
    mover: Colour,
    waiting: Option<Die>,
    /// The planes moved by this turn's first two sixes.
    moved_by_sixes: [Option<Plane>; 2],
}

impl Board {
    /// A colour with no planes is absent. Colours that are already in take places in turn order.
    pub fn new(preset: Preset, planes: [&[Progress]; 4], mover: Colour) -> Self {
        let fleets = planes.map(|given| {
            let mut planes = [Progress::HANGAR; MOST_PLANES];
            planes[..given.len()].copy_from_slice(given);
            let state = if given.is_empty() { FleetState::Absent } else { FleetState::Flying };
            Fleet { planes, count: given.len() as u8, state }
        });
        let mut board = Self { preset, fleets, mover, waiting: None, moved_by_sixes: [None; 2] };
        for colour in Colour::ALL {
            board.place_if_in(colour);
        }
        board
    }

    pub fn start(preset: Preset, players: u32, planes: u32) -> Self {
        let hangar = &[Progress::HANGAR; MOST_PLANES][..planes as usize];
        let playing = Colour::for_players(players);
        let planes = Colour::ALL.map(|colour| if playing.contains(&colour) { hangar } else { &[] });
        Self::new(preset, planes, Colour::Red)
    }

    pub fn mover(&self) -> Colour {
        self.mover
    }

    /// The roll that the mover has yet to use.
    pub fn waiting(&self) -> Option<Die> {
        self.waiting
    }

    pub fn state(&self, colour: Colour) -> FleetState {
        self.fleets[colour.index()].state
    }

    pub fn is_flying(&self, colour: Colour) -> bool {
        self.state(colour) == FleetState::Flying
    }

    /// The colours that still compete for a place.
    pub fn flying(&self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.is_flying(colour))
    }

    pub fn is_over(&self) -> bool {
        self.flying().count() < 2
    }

    /// The colours that have a seat, in the seats' order.
    pub fn seated(&self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.state(colour) != FleetState::Absent)
    }

    pub fn seat(&self, colour: Colour) -> Seat {
        Seat::at(self.seated().take_while(|&seated| seated != colour).count())
    }

    pub fn colour(&self, seat: Seat) -> Option<Colour> {
        self.seated().nth(seat.index())
    }

    pub fn fleet(&self, colour: Colour) -> &[Progress] {
        let fleet = &self.fleets[colour.index()];
        &fleet.planes[..usize::from(fleet.count)]
    }

    pub fn planes(&self, colour: Colour) -> impl Iterator<Item = (Plane, Progress)> {
        (0..).zip(self.fleet(colour)).map(move |(index, &at)| (Plane { colour, index }, at))
    }

    pub fn count_on(&self, colour: Colour, at: Progress) -> usize {
        self.fleet(colour).iter().filter(|&&other| other == at).count()
    }

    pub fn at(&self, plane: Plane) -> Progress {
        self.fleet(plane.colour)[usize::from(plane.index)]
    }

    pub(super) fn put(&mut self, plane: Plane, at: Progress) {
        self.fleets[plane.colour.index()].planes[usize::from(plane.index)] = at;
    }

    /// The planes that can use the waiting roll.
    pub fn movable(&self) -> impl Iterator<Item = Plane> {
        let can_use = |at: Progress, die: Die| match at {
            Progress::HANGAR => self.preset.takes_off_on(die),
            _ => at != Progress::FINISH,
        };
        self.planes(self.mover)
            .filter(move |&(_, at)| self.waiting.is_some_and(|die| can_use(at, die)))
            .map(|(plane, _)| plane)
    }

    /// The first of each group of movable planes that stand together.
    pub fn choices(&self) -> impl Iterator<Item = Plane> {
        self.movable().filter(|&plane| {
            !self.fleet(plane.colour)[..usize::from(plane.index)].contains(&self.at(plane))
        })
    }

    /// The plane to move, where the waiting roll leaves no real choice.
    pub fn only_choice(&self) -> Option<Plane> {
        let mut choices = self.choices();
        choices.next().filter(|_| choices.next().is_none())
    }

    /// How many sixes the mover has played this turn, up to two.
    pub fn sixes(&self) -> usize {
        self.moved_by_sixes.iter().flatten().count()
    }

    /// The planes that a third six would send back.
    pub fn at_stake(&self) -> impl Iterator<Item = Plane> {
        self.planes(self.mover).filter_map(|(plane, at)| {
            let moved = self.moved_by_sixes.contains(&Some(plane));
            (self.preset.punishes_three_sixes() && moved && at != Progress::FINISH).then_some(plane)
        })
    }

    pub fn roll(&mut self, die: Die) -> Rolled {
        if die == Die::SIX && self.preset.punishes_three_sixes() && self.sixes() == 2 {
            let before = *self;
            before.at_stake().for_each(|plane| self.put(plane, Progress::HANGAR));
            self.pass_turn();
            return Rolled::ThirdSix;
        }
        self.waiting = Some(die);
        if self.movable().next().is_some() {
            return Rolled::Waiting;
        }
        self.pass_turn();
        Rolled::Useless
    }

    /// Uses the waiting roll on one of the [`Board::movable`] planes, and tells `watch` each step.
    pub fn play(&mut self, plane: Plane, watch: impl FnMut(Step)) {
        let die = self.waiting.take().expect("a plane is movable only while a roll waits");
        self.travel(plane, die, watch);
        self.place_if_in(plane.colour);
        if die != Die::SIX || !self.is_flying(plane.colour) {
            self.pass_turn();
        } else if let Some(free) = self.moved_by_sixes.iter_mut().find(|six| six.is_none()) {
            *free = Some(plane);
        }
    }

    pub fn after(mut self, plane: Plane) -> Self {
        self.play(plane, drop);
        self
    }

    /// Takes a flying colour's planes off the board, and gives it the lowest place still free.
    pub fn leave(&mut self, colour: Colour) {
        let place = self.next_place() + self.flying().count() as u8 - 1;
        let fleet = &mut self.fleets[colour.index()];
        (fleet.count, fleet.state) = (0, FleetState::Left(place));
        if colour == self.mover || self.is_over() {
            self.pass_turn();
        }
    }

    /// The colour's place, once that is settled.
    pub fn place(&self, colour: Colour) -> Option<u8> {
        match self.state(colour) {
            FleetState::Finished(place) | FleetState::Left(place) => Some(place),
            FleetState::Flying if self.is_over() => Some(self.next_place()),
            FleetState::Flying | FleetState::Absent => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let places = || self.seated().filter_map(|colour| self.place(colour)).collect();
        self.is_over().then(|| Outcome::Places(places()))
    }

    fn next_place(&self) -> u8 {
        let finished = |fleet: &&Fleet| matches!(fleet.state, FleetState::Finished(_));
        self.fleets.iter().filter(finished).count() as u8 + 1
    }

    fn place_if_in(&mut self, colour: Colour) {
        if self.is_flying(colour) && self.fleet(colour).iter().all(|&at| at == Progress::FINISH) {
            self.fleets[colour.index()].state = FleetState::Finished(self.next_place());
        }
    }

    fn pass_turn(&mut self) {
        let next = self.mover.others().into_iter().find(|&colour| self.is_flying(colour));
        self.mover = next.unwrap_or(self.mover);
        (self.waiting, self.moved_by_sixes) = (None, [None; 2]);
    }
}
