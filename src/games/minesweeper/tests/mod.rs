mod computer;
mod modes;
mod rules;
mod showing;
mod solver;

use rand::seq::IteratorRandom;

use super::board::Board;
use super::cells::Cells;
use super::field::Field;
use super::*;
use crate::rules::Budget;
use crate::rules::contract::setup;
use crate::rules::{Cell, Kind, Outcome};

const ONE: Seat = Seat::FIRST;
const TWO: Seat = Seat::SECOND;

fn options(variant: &str) -> Options {
    setup(Kind::of::<Minesweeper>(), variant, 0).terms.options
}

fn start(variant: &str, seed: u64) -> Minesweeper {
    Minesweeper::new(&options(variant), &mut Chance::seeded(seed)).unwrap()
}

fn position(variant: &str, text: &str) -> Minesweeper {
    Minesweeper::from_text(&options(variant), text).unwrap()
}

fn cell(text: &str) -> Cell {
    Typed::new(text).exactly::<1>("a1").unwrap()[0]
}

fn places(places: &[u8]) -> Status {
    Status::Over(Outcome::Places(places.to_vec()))
}

fn together(cleared: bool) -> Status {
    Status::Over(Outcome::Together { cleared })
}

impl Minesweeper {
    fn attempt(&mut self, seat: Seat, text: &str) -> Result<Applied<Action>, Refusal> {
        self.apply(seat, Self::read(&Typed::new(text))?, &mut Chance::seeded(1))
    }

    /// Moves divided by commas.
    fn after(mut self, seat: Seat, moves: &str) -> Self {
        for text in moves.split(',') {
            assert_ne!(self.attempt(seat, text).unwrap(), Applied::Nothing, "{text}");
        }
        self
    }

    /// The id of the refusal, which must have changed nothing.
    fn refusal(&self, seat: Seat, text: &str) -> String {
        let mut tried = self.clone();
        let refusal = tried.attempt(seat, text).unwrap_err();
        assert_eq!(&tried, self);
        assert!(!refusal.to_string().is_empty());
        refusal.phrase().id.to_string()
    }

    fn text(&self) -> String {
        self.to_text().unwrap()
    }

    fn seen_by(&self, seat: Seat) -> MinesweeperView {
        self.view(Viewer::Seat(seat))
    }

    fn advice(&self, seat: Seat, level: Level) -> Advice<Action> {
        Self::think(&self.seen_by(seat), &Budget::untimed(level), &mut Random::seed_from_u64(0))
            .unwrap()
    }
}

/// A position that the viewer cannot tell from this one: the mines that touch nothing they have
/// opened lie elsewhere, and so does everything on the boards that they cannot see.
pub fn twin(game: &Minesweeper, viewer: Viewer, random: &mut Random) -> Minesweeper {
    let mut twin = game.clone();
    let size = game.plan.size;
    let own = match viewer.seat() {
        None if game.plan.mode == Mode::Race => None,
        seat => Some(game.board_index(seat.unwrap_or(Seat::FIRST))),
    };
    let is_seen = |cell| {
        own.map(|own| &game.boards[own]).is_some_and(|board| {
            board.open.count_around(cell) > 0 || board.uncovered.contains(cell)
        })
    };
    let unseen: Cells = size.cells().filter(|&cell| !is_seen(cell)).collect();
    let mut some = |among: Cells, count: usize| -> Cells {
        among.iter().sample(random, count).into_iter().collect()
    };
    let staying = game.field.mines - unseen;
    twin.field.mines = staying | some(unseen, game.field.mines.len() - staying.len());
    let (all, mines) = (size.cells().collect::<Cells>(), twin.field.mines);
    for (index, board) in
        twin.boards.iter_mut().enumerate().filter(|&(index, _)| Some(index) != own)
    {
        let (open, uncovered) =
            (some(all - mines, board.open.len()), some(mines, board.uncovered.len()));
        *board =
            Board { open, uncovered, flags: some(all - open - uncovered, 2), ..Board::default() };
        twin.players[index].mines = uncovered;
        twin.players[index].moves += 1;
    }
    twin
}
