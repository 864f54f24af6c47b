//! Minesweeper: cleared together, fought over for its mines, or raced.

mod board;
mod cells;
mod computer;
mod field;
mod lessons;
mod notation;
mod pad;
mod picture;
mod plan;
mod puzzle;
mod review;
mod solver;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod text_board;
mod view;

use std::time::Duration;

use rand::SeedableRng;

use self::notation::{Action, Verb};
use self::plan::{LIVES, Mode, Plan};
pub use self::state::Minesweeper;
use self::view::{MinesweeperView, Tile};
use crate::rules::{
    Absence, Advice, Applied, Assessment, Budget, Chance, Game, Info, Level, Options, Random,
    Refusal, Seat, Status, Terms, Typed, Verdict, Version, Viewer,
};
use crate::words::{Phrase, say};

impl Minesweeper {
    /// The position after the computer's next move, unless that ends the match.
    fn played_on(&self, random: &mut Random) -> Option<Self> {
        let budget = Budget::untimed(Level::Medium);
        let (seat, mut next) = (self.first_to_move()?, self.clone());
        let view = self.view(Viewer::Seat(seat));
        let action = Self::think(&view, &budget, random)?.action;
        if self.plan.mode != Mode::Flags {
            next.boards[0].flags = computer::evident_mines(&view);
        }
        next.apply(seat, action, &mut Chance::seeded(SHOWCASE_SEED)).ok()?;
        next.first_to_move().map(|_| next)
    }
}

const SHOWCASE_SEED: u64 = 5;

impl Game for Minesweeper {
    const INFO: Info = Info {
        versions: &[
            Version { number: 1, absence: Absence::Legacy },
            Version { number: 2, absence: Absence::Ranked },
        ],
        options: plan::OPTIONS,
        laborious: true,
        lessons: lessons::ALL,
        puzzles: Some(puzzle::PUZZLES),
        ..Info::named("minesweeper")
    };

    type Action = Action;
    type View = MinesweeperView;

    fn terms(options: &Options) -> Result<Terms, Refusal> {
        plan::terms(options)
    }

    fn new(options: &Options, chance: &mut Chance) -> Result<Self, Refusal> {
        Self::start(Plan::of(options), chance)
    }

    /// The text decides the size and the mines. With neither mines nor open cells it is a `coop`
    /// field that has yet to be laid.
    fn from_text(options: &Options, text: &str) -> Result<Self, Refusal> {
        let (field, open) = notation::read_position(text)?;
        let mut plan = Plan { size: field.size, ..Plan::of(options) };
        if !field.mines.is_empty() {
            plan.mines = field.mines.len();
        } else if plan.mode == Mode::Coop && open.is_empty() && plan::can_be_laid(plan.size) {
            plan.mines = plan.mines.min(plan::most_mines(plan.size));
        } else {
            return Err(Refusal::Illegal(say!("minesweeper-position-no-mines")));
        }
        Ok(Self::on(plan, field, open))
    }

    /// In a race, the board of the first seat that may act, or at the end of the last to move.
    fn to_text(&self) -> Option<String> {
        let board = self.board(self.first_to_move().unwrap_or(self.turn));
        Some(notation::write_position(&self.field, &board.open))
    }

    fn read(typed: &Typed) -> Result<Action, Refusal> {
        Action::read(typed)
    }

    fn status(&self) -> Status {
        self.turn_or_outcome()
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut Chance,
    ) -> Result<Applied<Action>, Refusal> {
        self.play(seat, &action, chance)
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(|player| {
            !player.left && (self.plan.mode != Mode::Race || player.mines.len() < LIVES)
        })
    }

    fn forfeit(&mut self, seat: Seat) {
        self.players[seat.index()].left = true;
    }

    fn input_is_secret(&self) -> bool {
        self.plan.mode == Mode::Race
    }

    fn reveal(&mut self) {
        self.revealed = true;
    }

    fn view(&self, viewer: Viewer) -> MinesweeperView {
        MinesweeperView::of(self, viewer)
    }

    fn legal_actions(view: &MinesweeperView) -> Vec<Action> {
        let Some(seen) = view.board_in_play().filter(|_| view.viewer.is_some()) else {
            return Vec::new();
        };
        let actions = |verb: Verb| {
            let allowed = move |&cell: &_| view.allows(seen, verb, cell);
            seen.size.cells().filter(allowed).map(move |cell| verb.at(cell))
        };
        Verb::ALL.into_iter().flat_map(actions).collect()
    }

    fn describe(view: &MinesweeperView, action: &Action) -> Option<Phrase> {
        match (action.verb, view.board()?.tile(action.cells[0])) {
            (Verb::Open, Tile::Open(number)) => {
                Some(say!("minesweeper-describe-chord", number = number))
            }
            _ => None,
        }
    }

    fn think(
        view: &MinesweeperView,
        budget: &Budget,
        random: &mut Random,
    ) -> Option<Advice<Action>> {
        computer::think(view, budget, random)
    }

    fn pace(view: &MinesweeperView, level: Level) -> Duration {
        computer::pace(view, level)
    }

    fn scores(&self) -> Option<Vec<u32>> {
        let scores = self.players.iter().map(|player| player.mines.len() as u32);
        (self.plan.mode == Mode::Flags).then(|| scores.collect())
    }

    fn assess(&self, seat: Seat, action: &Action, after: &Self) -> Option<Assessment> {
        review::assess(self, seat, action, after)
    }

    fn try_solution(&self, action: &Action) -> Verdict {
        puzzle::try_solution(self, action)
    }

    fn rules(options: &Options) -> Vec<Phrase> {
        Plan::of(options).rules()
    }

    fn legend(options: &Options) -> Vec<Phrase> {
        let marks = match Plan::of(options).mode {
            Mode::Flags => say!("minesweeper-legend-found"),
            Mode::Coop | Mode::Race => say!("minesweeper-legend-flags"),
        };
        vec![say!("minesweeper-legend-numbers"), marks, say!("minesweeper-legend-last")]
    }

    fn showcase(options: &Options) -> MinesweeperView {
        let plan = Plan::of(options);
        let plan = Plan { no_guess: plan.mode != Mode::Flags, ..plan };
        let mut game =
            Self::start(plan, &mut Chance::seeded(SHOWCASE_SEED)).expect("a fresh field fits");
        let mut random = Random::seed_from_u64(SHOWCASE_SEED);
        while (game.players[0].moves < 4 || 2 * game.boards[0].open.len() < plan.safe_cells())
            && let Some(next) = game.played_on(&mut random)
        {
            game = next;
        }
        game.view(Viewer::Seat(Seat::FIRST))
    }

    #[cfg(test)]
    const VARIANTS: &'static [&'static str] = &[
        "mode=coop",
        "mode=coop players=2 level=expert field=random",
        "mode=coop players=3 width=5 height=5",
        "mode=coop players=4 width=30 height=24 mines=151 field=random",
        "mode=flags",
        "mode=race",
        "mode=race players=3 level=intermediate",
        "mode=race players=4 field=random",
    ];

    #[cfg(test)]
    fn redraw_secrets(&self, viewer: Viewer, random: &mut Random) -> Self {
        tests::twin(self, viewer, random)
    }
}
