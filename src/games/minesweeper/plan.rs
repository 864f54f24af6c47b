//! What a table's options ask for.

use super::cells::Size;
use crate::rules::{
    Allowed, OptionSpec, Options, PLAYERS, Refusal, Seat, Teams, Terms, option_name,
};
use crate::words::{Phrase, say};

/// A racer's lives.
pub const LIVES: usize = 3;
/// How far a bomb reaches around its cell.
pub const BLAST: u8 = 2;

const SHORTEST_SIDE: u32 = 5;
const DENSEST_PERCENT: usize = 21;
const MODES: [&str; 3] = ["coop", "flags", "race"];
const LEVELS: [&str; 3] = ["beginner", "intermediate", "expert"];
const FIELDS: [&str; 2] = ["no-guess", "random"];
/// The size and the mines of each of [`LEVELS`].
const STANDARD: [(Size, usize); 3] = [
    (Size { width: 9, height: 9 }, 10),
    (Size { width: 16, height: 16 }, 40),
    (Size { width: 30, height: 16 }, 99),
];
const FLAGS: Plan = Plan {
    mode: Mode::Flags,
    size: Size { width: 16, height: 16 },
    mines: 51,
    seats: 2,
    no_guess: false,
};

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec { name: "mode", allows: Allowed::Word(&MODES) },
    OptionSpec { name: "level", allows: Allowed::Word(&LEVELS) },
    OptionSpec {
        name: "width",
        allows: Allowed::Number(SHORTEST_SIDE, Size::LARGEST.width as u32),
    },
    OptionSpec {
        name: "height",
        allows: Allowed::Number(SHORTEST_SIDE, Size::LARGEST.height as u32),
    },
    OptionSpec { name: "mines", allows: Allowed::Number(1, most_mines(Size::LARGEST) as u32) },
    OptionSpec { name: PLAYERS, allows: Allowed::Number(1, Seat::MOST as u32) },
    OptionSpec { name: "field", allows: Allowed::Word(&FIELDS) },
];

pub const fn most_mines(size: Size) -> usize {
    size.width as usize * size.height as usize * DENSEST_PERCENT / 100
}

/// Whether a field of this size is sure to have room for its mines and an opening.
pub fn can_be_laid(size: Size) -> bool {
    u32::from(size.width.min(size.height)) >= SHORTEST_SIDE
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Coop,
    Flags,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub mode: Mode,
    pub size: Size,
    pub mines: usize,
    pub seats: usize,
    pub no_guess: bool,
}

/// The place of an option's word among those allowed; the first if it is not given.
fn chosen(options: &Options, name: &str, words: &[&str]) -> usize {
    words.iter().position(|&word| options.word(name) == Some(word)).unwrap_or(0)
}

impl Plan {
    /// Fills in the defaults. Whether the options go together is for [`terms`].
    pub fn of(options: &Options) -> Self {
        let mode = [Mode::Coop, Mode::Flags, Mode::Race][chosen(options, "mode", &MODES)];
        if mode == Mode::Flags {
            return FLAGS;
        }
        let (size, mines) = STANDARD[chosen(options, "level", &LEVELS)];
        let number =
            |name, usual: usize| options.number(name).map_or(usual, |given| given as usize);
        let size = Size {
            width: number("width", size.width.into()) as u8,
            height: number("height", size.height.into()) as u8,
        };
        Self {
            mode,
            size,
            mines: number("mines", mines.min(most_mines(size))),
            seats: number(PLAYERS, if mode == Mode::Coop { 1 } else { 2 }),
            no_guess: chosen(options, "field", &FIELDS) == 0,
        }
    }

    /// Whether several people play on one board at once.
    pub fn is_shared(&self) -> bool {
        self.mode == Mode::Coop && self.seats > 1
    }

    pub fn safe_cells(&self) -> usize {
        self.size.count() - self.mines
    }

    /// The score that wins in `flags`.
    pub fn majority(&self) -> usize {
        self.mines / 2 + 1
    }

    pub fn rules(&self) -> Vec<Phrase> {
        let Size { width, height } = self.size;
        let field =
            say!("minesweeper-rules-field", width = width, height = height, mines = self.mines);
        let mode = match self.mode {
            Mode::Coop => say!("minesweeper-rules-coop"),
            Mode::Race => say!("minesweeper-rules-race", lives = LIVES),
            Mode::Flags => {
                let goal = say!("minesweeper-rules-flags", target = self.majority());
                return vec![field, goal, say!("minesweeper-rules-bomb")];
            }
        };
        let luck = if self.no_guess {
            say!("minesweeper-rules-no-guess")
        } else {
            say!("minesweeper-rules-random")
        };
        vec![field, mode, luck, say!("minesweeper-rules-moves")]
    }
}

pub fn terms(options: &Options) -> Result<Terms, Refusal> {
    let plan = Plan::of(options);
    check(&plan, options).map_err(Refusal::BadOption)?;
    let (mode, level) = (MODES[plan.mode as usize], chosen(options, "level", &LEVELS));
    let mut filled = Options::default().with("mode", mode).with(PLAYERS, plan.seats as u32);
    if plan.mode != Mode::Flags {
        filled = filled
            .with("level", LEVELS[level])
            .with("width", u32::from(plan.size.width))
            .with("height", u32::from(plan.size.height))
            .with("mines", plan.mines as u32)
            .with("field", FIELDS[chosen(options, "field", &FIELDS)]);
    }
    let cooperative = plan.mode == Mode::Coop;
    Ok(Terms {
        options: filled,
        seats: plan.seats,
        fewest: if cooperative { 1 } else { 2 },
        mode: Some(mode),
        // A race can be won without clearing, so its length is no record.
        timed: (cooperative && (plan.size, plan.mines) == STANDARD[level]).then_some(LEVELS[level]),
        teams: if cooperative { Teams::Everyone } else { Teams::None },
        chance: true,
        private_views: plan.mode == Mode::Race,
    })
}

fn check(plan: &Plan, options: &Options) -> Result<(), Phrase> {
    let mut given = OPTIONS.iter().map(|spec| spec.name).filter(|name| options.get(name).is_some());
    let (Size { width, height }, most) = (plan.size, most_mines(plan.size));
    match (plan.mode, given.find(|name| !["mode", PLAYERS].contains(name))) {
        (Mode::Flags, Some(option)) => {
            Err(say!("minesweeper-flags-fixed", option = option_name(option)))
        }
        (Mode::Flags, _) if options.number(PLAYERS).is_some_and(|players| players != 2) => {
            Err(say!("minesweeper-flags-for-two"))
        }
        (Mode::Race, _) if plan.seats < 2 => Err(say!("minesweeper-race-alone")),
        _ if plan.mines > most => {
            Err(say!("minesweeper-too-dense", width = width, height = height, most = most))
        }
        _ => Ok(()),
    }
}
