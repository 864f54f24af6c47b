//! A match with its secrets, what each action does to it, and how it ends.

use std::cmp::Reverse;

use super::board::{Board, Event};
use super::cells::{Cells, distance};
use super::field::Field;
use super::notation::{Action, Verb};
use super::pad::KEYPAD;
use super::plan::{BLAST, LIVES, Mode, Plan};
use crate::rules::{Applied, Cell, Chance, Game, Outcome, Refusal, Seat, Seats, Status};
use crate::words::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Minesweeper {
    pub(super) plan: Plan,
    /// In `coop` the field has no mines until a cell is opened.
    pub(super) field: Field,
    /// One for each racer, or one for all.
    pub(super) boards: Vec<Board>,
    pub(super) players: Vec<Player>,
    /// In `flags` the seat to move; elsewhere the one that moved last.
    pub(super) turn: Seat,
    pub(super) revealed: bool,
    /// The middle of the public keypad, in a [`Plan::is_shared`] match.
    pub(super) keypad: Cell,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Safe cells, not counting those that were open at the start.
    pub opened: usize,
    /// The mines that this player stepped on or, in `flags`, found.
    pub mines: Cells,
    pub bombed: bool,
    /// Resigned or ran out of time.
    pub left: bool,
    pub moves: u32,
    /// The last move was with a flag, so the pad stays on flags.
    pub flagging: bool,
    /// The middle of this player's own keypad, from their first move in a shared match.
    pub keypad: Option<Cell>,
}

impl Minesweeper {
    pub(super) fn on(plan: Plan, field: Field, open: Cells) -> Self {
        let boards = if plan.mode == Mode::Race { plan.seats } else { 1 };
        Self {
            plan,
            field,
            boards: vec![Board { open, ..Board::default() }; boards],
            players: vec![Player::default(); plan.seats],
            turn: Seat::FIRST,
            revealed: false,
            keypad: plan.size.centre(),
        }
    }

    pub(super) fn start(plan: Plan, chance: &mut Chance) -> Result<Self, Refusal> {
        let (none, centre) = (Cells::default(), plan.size.centre());
        Ok(match plan.mode {
            Mode::Coop => Self::on(plan, Field { size: plan.size, mines: none }, none),
            Mode::Flags => Self::on(plan, Field::lay(&plan, None, chance)?, none),
            Mode::Race => {
                let field = Field::lay(&plan, Some(centre), chance)?;
                Self::on(plan, field, field.opening(centre, none))
            }
        })
    }

    pub(super) fn first_to_move(&self) -> Option<Seat> {
        match self.turn_or_outcome() {
            Status::Turn(seats) => seats.iter().next(),
            Status::Over(_) => None,
        }
    }

    /// Which of the boards a seat plays on.
    pub(super) fn board_index(&self, seat: Seat) -> usize {
        if self.plan.mode == Mode::Race { seat.index() } else { 0 }
    }

    pub(super) fn board(&self, seat: Seat) -> &Board {
        &self.boards[self.board_index(seat)]
    }

    pub(super) fn has_cleared(&self, seat: Seat) -> bool {
        self.board(seat).open.len() == self.plan.safe_cells()
    }

    fn score(&self, seat: Seat) -> usize {
        self.players[seat.index()].mines.len()
    }

    pub(super) fn turn_or_outcome(&self) -> Status {
        let seats = Seat::all(self.plan.seats);
        let still_in: Seats = seats.clone().filter(|&seat| self.is_in(seat)).collect();
        let cleared = seats.clone().any(|seat| self.has_cleared(seat));
        let uncovered = self.boards[0].uncovered.len();
        match self.plan.mode {
            Mode::Coop if cleared || uncovered > 0 || still_in.is_empty() => {
                Status::Over(Outcome::Together { cleared })
            }
            Mode::Race if cleared || still_in.len() <= 1 => {
                let wins = |seat| if cleared { self.has_cleared(seat) } else { self.is_in(seat) };
                let key = |seat: Seat| Reverse((wins(seat), self.players[seat.index()].opened));
                Status::Over(Outcome::ranked(&seats.map(key).collect::<Vec<_>>()))
            }
            Mode::Coop | Mode::Race => Status::Turn(still_in),
            Mode::Flags => {
                let scores = [Seat::FIRST, Seat::SECOND].map(|seat| self.score(seat));
                if uncovered == self.plan.mines || scores[0].max(scores[1]) >= self.plan.majority()
                {
                    Status::Over(Outcome::ranked(&scores.map(Reverse)))
                } else {
                    Status::Turn(self.turn.into())
                }
            }
        }
    }

    pub(super) fn play(
        &mut self,
        seat: Seat,
        action: &Action,
        chance: &mut Chance,
    ) -> Result<Applied<Action>, Refusal> {
        self.check(seat, action).map_err(Refusal::Illegal)?;
        let board = self.board(seat);
        let (after, effect) = match action.verb {
            Verb::Flag | Verb::Unflag => {
                let named: Cells = action.cells.iter().copied().collect();
                let flags = if action.verb == Verb::Flag {
                    board.flags | (named - board.open - board.uncovered)
                } else {
                    board.flags - named
                };
                (Board { flags, ..board.clone() }, Applied::Aside)
            }
            Verb::Open | Verb::Bomb => {
                if self.field.mines.is_empty() {
                    self.field = Field::lay(&self.plan, Some(action.cells[0]), chance)?;
                }
                (self.dug(seat, action), Applied::Progress)
            }
        };
        if after == *self.board(seat) {
            return Ok(Applied::Nothing);
        }
        self.commit(seat, action, after);
        Ok(effect)
    }

    /// Judges a whole list before any of it is played, from what the seat can see.
    fn check(&self, seat: Seat, Action { verb, cells }: &Action) -> Result<(), Phrase> {
        let (size, board) = (self.plan.size, self.board(seat));
        if let Some(cell) = cells.iter().find(|&&cell| !size.contains(cell)) {
            let last = size.whole().last.to_string();
            return Err(say!("minesweeper-outside", cell = cell.to_string(), last = last));
        }
        if self.plan.mode != Mode::Flags {
            return match (verb, cells.iter().find(|&&cell| board.flags.contains(cell))) {
                (Verb::Bomb, _) => Err(say!("minesweeper-no-bombs")),
                (Verb::Open, Some(cell)) => {
                    Err(say!("minesweeper-flagged", cell = cell.to_string()))
                }
                _ => Ok(()),
            };
        }
        match (verb, cells.as_slice()) {
            (Verb::Flag | Verb::Unflag, _) => {
                Err(say!("minesweeper-no-flags", cell = cells[0].to_string()))
            }
            (Verb::Open, &[cell]) if board.is_closed(cell) => Ok(()),
            (Verb::Open, &[cell]) => Err(say!("minesweeper-already-open", cell = cell.to_string())),
            (Verb::Bomb, _) if self.players[seat.index()].bombed => {
                Err(say!("minesweeper-bomb-spent"))
            }
            (Verb::Bomb, _) if self.score(seat) >= self.score(seat.other()) => {
                Err(say!("minesweeper-bomb-not-behind"))
            }
            (Verb::Bomb, &[cell])
                if size.around(cell, BLAST).cells().any(|cell| board.is_closed(cell)) =>
            {
                Ok(())
            }
            (Verb::Bomb, &[cell]) => Err(say!("minesweeper-bomb-wasted", cell = cell.to_string())),
            _ => Err(say!("minesweeper-one-cell", cell = cells[0].to_string())),
        }
    }

    /// The seat's board after opening or bombing. What each cell of a list means is read off the
    /// board that the player saw, so a cell that the list itself opens is never chorded.
    fn dug(&self, seat: Seat, action: &Action) -> Board {
        let (size, before) = (self.plan.size, self.board(seat));
        let targets: Vec<Cell> = if action.verb == Verb::Bomb {
            size.around(action.cells[0], BLAST).cells().collect()
        } else {
            let targets =
                |&cell: &Cell| before.targets(size, cell, move || self.field.number(cell));
            action.cells.iter().flat_map(targets).collect()
        };
        let mut board = before.clone();
        for cell in targets {
            board.dig(&self.field, cell);
            let cleared = board.open.len() == self.plan.safe_cells();
            let ended = match self.plan.mode {
                Mode::Coop => cleared || !board.uncovered.is_empty(),
                Mode::Race => cleared || board.uncovered.len() == LIVES,
                Mode::Flags => false,
            };
            if ended {
                break;
            }
        }
        board
    }

    /// Puts the new board in place, and credits the seat with the difference.
    fn commit(&mut self, seat: Seat, action: &Action, mut after: Board) {
        let before = self.board(seat);
        let (opened, mines) = (after.open - before.open, after.uncovered - before.uncovered);
        let cells = opened.len() + after.flags.len().abs_diff(before.flags.len());
        let struck = mines.iter().last().filter(|_| action.verb == Verb::Open);
        let cell = struck.unwrap_or(action.cells[action.cells.len() - 1]);
        let event =
            Event { seat, verb: action.verb, cell, cells: cells as u16, mines: mines.len() as u8 };
        after.record(event, opened);
        let index = self.board_index(seat);
        self.boards[index] = after;

        let player = &mut self.players[seat.index()];
        player.opened += opened.len();
        player.mines = player.mines | mines;
        player.bombed |= action.verb == Verb::Bomb;
        player.moves += 1;
        player.flagging = matches!(action.verb, Verb::Flag | Verb::Unflag);
        let passes = self.plan.mode == Mode::Flags && struck.is_none();
        self.turn = if passes { seat.other() } else { seat };
        if self.plan.is_shared() {
            self.move_keypads(seat, cell);
        }
    }

    /// A keypad stays where it is, whatever the others do, until its owner plays elsewhere or it
    /// has nothing left to decide.
    fn move_keypads(&mut self, mover: Seat, played: Cell) {
        let (size, board) = (self.plan.size, &self.boards[0]);
        let own = &mut self.players[mover.index()].keypad;
        let centre = own.unwrap_or(self.keypad);
        *own = Some(if size.window(centre, KEYPAD).contains(played) { centre } else { played });
        let on_edge = |cell: &Cell| board.is_closed(*cell) && board.open.count_around(*cell) > 0;
        let players = self.players.iter_mut().filter_map(|player| player.keypad.as_mut());
        for centre in players.chain([&mut self.keypad]) {
            if !size.window(*centre, KEYPAD).cells().any(|cell| on_edge(&cell)) {
                let next = size.cells().filter(on_edge).min_by_key(|&cell| distance(cell, *centre));
                *centre = next.unwrap_or(*centre);
            }
        }
    }
}
