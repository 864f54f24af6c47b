//! Where one roll takes one plane: the walk, the jump, the flight, and whom it meets.

use super::board::Board;
use super::track::{Colour, Die, Plane, Progress};

/// One thing that happens in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    TookOff,
    /// One square on, or back.
    Walked(Progress),
    /// Turned round at the finish, with pips left.
    Bounced,
    /// Turned round at a blockade.
    Blocked,
    Jumped(Progress),
    Flew,
    /// A blockade on the crossing kept it from flying.
    FlightClosed,
    /// Sent this plane back, from this point of that plane's own route.
    Captured(Plane, Progress),
    /// Stopped on a blockade, and went back with it.
    Crashed,
}

/// A whole move, for telling and drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    pub plane: Plane,
    pub from: Progress,
    pub steps: Vec<Step>,
    pub to: Progress,
}

impl Trip {
    /// What the waiting roll does to one of the [`Board::movable`] planes.
    pub fn of(before: &Board, plane: Plane) -> Self {
        let (mut after, mut steps) = (*before, Vec::new());
        after.play(plane, |step| steps.push(step));
        Self { plane, from: before.at(plane), steps, to: after.at(plane) }
    }

    /// The planes sent back, with where they stood.
    pub fn captures(&self) -> impl Iterator<Item = (Plane, Progress)> {
        self.steps.iter().filter_map(|step| match *step {
            Step::Captured(plane, at) => Some((plane, at)),
            _ => None,
        })
    }

    /// Where the plane stopped after its walk, its jump and its flight, even if it crashed there.
    pub fn stops(&self) -> Vec<Progress> {
        let mut stops = Vec::new();
        for step in &self.steps {
            match *step {
                Step::TookOff => stops.push(Progress::PAD),
                Step::Walked(to) => stops = vec![to],
                Step::Jumped(to) => stops.push(to),
                Step::Flew => stops.push(Progress::FLIGHT_END),
                _ => {}
            }
        }
        stops
    }
}

impl Board {
    pub(super) fn travel(&mut self, plane: Plane, die: Die, watch: impl FnMut(Step)) {
        let mut pilot = Pilot { at: self.at(plane), board: self, colour: plane.colour, watch };
        pilot.travel(die);
        let at = pilot.at;
        self.put(plane, at);
    }
}

/// A plane in the air.
struct Pilot<'a, W> {
    board: &'a mut Board,
    colour: Colour,
    at: Progress,
    watch: W,
}

impl<W: FnMut(Step)> Pilot<'_, W> {
    fn travel(&mut self, die: Die) {
        if self.at == Progress::HANGAR {
            self.at = Progress::PAD;
            return (self.watch)(Step::TookOff);
        }
        let blocked = self.walk(die);
        self.land();
        if !blocked {
            // At most one jump and one flight, in either order.
            let flew = self.fly();
            self.jump();
            if !flew {
                self.fly();
            }
        }
    }

    /// Says whether a blockade turned the plane round.
    fn walk(&mut self, die: Die) -> bool {
        let (mut direction, mut blocked) = (1, false);
        for pips_left in (0..die.pips()).rev() {
            self.at.0 += direction;
            (self.watch)(Step::Walked(self.at));
            if pips_left == 0 || self.at == Progress::PAD {
                break;
            }
            if self.at == Progress::FINISH {
                direction = -1;
                (self.watch)(Step::Bounced);
            } else if self.on_blockade() {
                (direction, blocked) = (-direction, true);
                (self.watch)(Step::Blocked);
            }
        }
        blocked
    }

    fn jump(&mut self) {
        if let Some(to) = self.at.jump() {
            self.at = to;
            (self.watch)(Step::Jumped(to));
            self.land();
        }
    }

    /// Says whether the plane flew.
    fn fly(&mut self) -> bool {
        if self.at != Progress::FLIGHT_START {
            return false;
        }
        let crossed = self.colour.opposite();
        if self.board.preset.has_blockades() && self.board.count_on(crossed, Progress::CROSSING) > 1
        {
            (self.watch)(Step::FlightClosed);
            return false;
        }
        self.at = Progress::FLIGHT_END;
        (self.watch)(Step::Flew);
        self.capture(crossed, Progress::CROSSING);
        self.land();
        true
    }

    /// Captures at a stop. A crash leaves the plane in its hangar, from where nothing follows.
    fn land(&mut self) {
        let crashed = self.on_blockade();
        if let Some((colour, at)) = self.rival_here() {
            self.capture(colour, at);
        }
        if crashed {
            self.at = Progress::HANGAR;
            (self.watch)(Step::Crashed);
        }
    }

    fn capture(&mut self, colour: Colour, at: Progress) {
        let before = *self.board;
        for (plane, _) in before.planes(colour).filter(|&(_, other)| other == at) {
            self.board.put(plane, Progress::HANGAR);
            (self.watch)(Step::Captured(plane, at));
        }
    }

    fn on_blockade(&self) -> bool {
        self.board.preset.has_blockades()
            && self.rival_here().is_some_and(|(colour, at)| self.board.count_on(colour, at) > 1)
    }

    /// The other colour on this ring square, with its own progress there.
    fn rival_here(&self) -> Option<(Colour, Progress)> {
        let square = self.at.square(self.colour)?;
        self.colour.others().into_iter().find_map(|colour| {
            let here = self.board.fleet(colour).iter().find(|at| at.square(colour) == Some(square));
            here.map(|&at| (colour, at))
        })
    }
}
