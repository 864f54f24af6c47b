//! Moves and positions as text.

use std::fmt;

use super::board::Board;
use super::preset::Preset;
use super::track::{Colour, MOST_PLANES, Progress, RING};
use crate::rules::{Refusal, Typed, normalise};
use crate::words::{Phrase, say};

const ROLL: &[&str] = &[
    "roll",
    "r",
    "throw",
    "die",
    "dice",
    "🎲",
    "🎲 roll",
    "掷",
    "掷骰",
    "掷骰子",
    "掷色子",
    "擲",
    "擲骰",
    "擲骰子",
    "摇骰子",
    "搖骰子",
    "投骰子",
    "丢骰子",
    "丟骰子",
    "骰子",
    "色子",
];
const BEFORE_NUMBER: &[&str] = &["plane", "p", "#", "飞机", "飛機"];
const AFTER_NUMBER: &[&str] = &["", "号", "號", "号机", "號機", "号飞机", "號飛機"];
const NUMBERS: [[char; 2]; MOST_PLANES] = [['1', '一'], ['2', '二'], ['3', '三'], ['4', '四']];
const EXAMPLE: &str = "15,h,h,h/-/5,h,h,h/- r 3";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Roll,
    /// Uses the roll on the mover's plane with this index, from 0.
    Move(u8),
}

impl Action {
    pub fn read(typed: &Typed) -> Result<Self, Refusal> {
        if typed.is(ROLL) {
            return Ok(Self::Roll);
        }
        let number = typed.after(BEFORE_NUMBER).unwrap_or_else(|| typed.clone());
        let is_written = |forms: &[char; 2]| {
            let rest = number.as_str().strip_prefix(*forms);
            rest.is_some_and(|rest| AFTER_NUMBER.contains(&rest.trim()))
        };
        let index = NUMBERS.iter().position(is_written);
        index.map(|index| Self::Move(index as u8)).ok_or_else(|| typed.unreadable("roll, 1, 2"))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Move(index) => (index + 1).fmt(f),
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::HANGAR { f.pad("h") } else { self.0.fmt(f) }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fleets = Colour::ALL.map(|colour| match self.fleet(colour) {
            [] => "-".to_owned(),
            fleet => fleet.iter().map(Progress::to_string).collect::<Vec<_>>().join(","),
        });
        let roll = self.waiting().map_or("-".to_owned(), |die| die.to_string());
        write!(f, "{} {} {roll}", fleets.join("/"), self.mover().letter())
    }
}

impl Board {
    /// The text says who plays, and with how many planes. A roll that no plane can use passes
    /// the turn at once.
    pub fn read(preset: Preset, text: &str) -> Result<Self, Refusal> {
        let text = normalise(text);
        let unreadable =
            || Refusal::Unreadable(say!("aeroplane-position-unreadable", example = EXAMPLE));
        let [roll, mover, fleets] = text.rsplitn(3, ' ').collect::<Vec<_>>()[..] else {
            return Err(unreadable());
        };
        let fleets: Option<Vec<_>> = fleets.split('/').map(read_fleet).collect();
        let Some([red, blue, yellow, green]) = fleets.as_deref() else { return Err(unreadable()) };
        let mover = Colour::ALL.into_iter().find(|colour| mover.chars().eq([colour.letter()]));
        let roll = (roll != "-").then(|| roll.parse()).transpose().map_err(|()| unreadable())?;
        let mut board =
            Self::new(preset, [red, blue, yellow, green], mover.ok_or_else(unreadable)?);
        if let Some(fault) = board.fault() {
            return Err(Refusal::Illegal(fault));
        }
        if let Some(die) = roll.filter(|_| !board.is_over()) {
            board.roll(die);
        }
        Ok(board)
    }

    /// Why no match could come to this position.
    fn fault(&self) -> Option<Phrase> {
        if self.seated().count() < 2 {
            return Some(say!("aeroplane-position-alone"));
        }
        if !self.is_over() && !self.is_flying(self.mover()) {
            return Some(say!("aeroplane-position-mover", colour = self.mover().name()));
        }
        let mut holders = [None; RING];
        for colour in Colour::ALL {
            for square in self.fleet(colour).iter().filter_map(|at| at.square(colour)) {
                if let Some(other) = holders[square].replace(colour).filter(|&was| was != colour) {
                    let (first, second) = (other.name(), colour.name());
                    return Some(say!("aeroplane-position-shared", first = first, second = second));
                }
            }
        }
        None
    }
}

fn read_fleet(text: &str) -> Option<Vec<Progress>> {
    if text.trim() == "-" {
        return Some(Vec::new());
    }
    let read = |text: &str| match text.trim() {
        "h" => Some(Progress::HANGAR),
        number => {
            let at = Progress(number.parse().ok()?);
            (Progress::PAD..=Progress::FINISH).contains(&at).then_some(at)
        }
    };
    text.split(',').map(read).collect::<Option<Vec<_>>>().filter(|fleet| fleet.len() <= MOST_PLANES)
}
