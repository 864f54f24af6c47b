//! What one viewer may know.

use super::Minesweeper;
use super::board::{Board, Event};
use super::cells::{Area, Size};
use super::notation::{Action, Verb};
use super::pad::{self, Draft};
use super::plan::{BLAST, Mode, Plan};
use super::{picture, story, text_board};
use crate::paint::Canvas;
use crate::rules::{
    Cell, Game, Headline, Look, Pad, Region, Seat, Seats, Status, Tap, Typed, View, Viewer,
};
use crate::words::Phrase;

/// How much of a large field is shown around a choice.
const CLOSE_UP: Size = Size { width: 9, height: 9 };
/// A racer's own card tells a rival's progress in steps of this many percent, so that it is not
/// redrawn under their finger with each of the rival's moves.
const MILESTONE: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Closed,
    Flag,
    Open(u8),
    /// A mine that was stepped on.
    Struck,
    /// A mine that scored in `flags`.
    Found(Seat),
    /// This is shown only when the match is over.
    Mine,
    /// This is shown only when the match is over.
    WrongFlag,
}

/// A board as its players see it.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub size: Size,
    pub board: Board,
    tiles: Vec<Tile>,
}

impl BoardView {
    fn of(game: &Minesweeper, board: &Board, revealed: bool) -> Self {
        let is_mine = |cell| game.field.mines.contains(cell);
        let finder =
            |cell| if game.players[0].mines.contains(cell) { Seat::FIRST } else { Seat::SECOND };
        let tile = |cell| match cell {
            _ if board.open.contains(cell) => Tile::Open(game.field.number(cell)),
            _ if board.uncovered.contains(cell) && game.plan.mode == Mode::Flags => {
                Tile::Found(finder(cell))
            }
            _ if board.uncovered.contains(cell) => Tile::Struck,
            _ if board.flags.contains(cell) && revealed && !is_mine(cell) => Tile::WrongFlag,
            _ if board.flags.contains(cell) => Tile::Flag,
            _ if revealed && is_mine(cell) => Tile::Mine,
            _ => Tile::Closed,
        };
        let size = game.plan.size;
        Self { size, board: board.clone(), tiles: size.cells().map(tile).collect() }
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }

    pub fn last_move(&self) -> Option<&Event> {
        self.board.events.last()
    }

    /// Where the players are looking.
    pub fn focus(&self) -> Cell {
        self.last_move().map_or(self.size.centre(), |event| event.cell)
    }

    pub fn close_up(&self, centre: Cell) -> Area {
        self.size.window(centre, CLOSE_UP)
    }

    /// The part of the field to show with a draft.
    pub fn shown(&self, draft: Draft) -> Area {
        match draft {
            Draft::Zoom(_, centre) => self.close_up(centre),
            Draft::Start | Draft::Choose(_) => self.size.whole(),
        }
    }
}

/// How a seat is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The share that it has opened of the cells that were closed at the start.
    pub percent: usize,
    /// The safe cells that it opened, or `None` where `percent` is only the last milestone.
    pub opened: Option<usize>,
    /// Stepped on or, in `flags`, found.
    pub mines: usize,
    pub has_bomb: bool,
    pub is_in: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MinesweeperView {
    pub plan: Plan,
    pub viewer: Option<Seat>,
    /// The viewer's board. The public of a race has none, and at the end every racer's.
    pub boards: Vec<BoardView>,
    pub summaries: Vec<Summary>,
    /// Empty once the mines are shown.
    pub to_move: Seats,
    /// The rules have ended the match.
    pub over: bool,
    /// What a tap on a cell does before any other tool is picked.
    pub tool: Verb,
    /// The middle of the keypad that stays in place while others move, in a shared match.
    pub keypad: Option<Cell>,
    stamp: u32,
}

impl MinesweeperView {
    pub(super) fn of(game: &Minesweeper, viewer: Viewer) -> Self {
        let (plan, viewer) = (game.plan, viewer.seat());
        let (over, to_move) = match game.status() {
            Status::Turn(seats) if !game.revealed => (false, seats),
            status => (matches!(status, Status::Over(_)), Seats::default()),
        };
        let (revealed, racing) = (to_move.is_empty(), plan.mode == Mode::Race);
        let boards = match viewer {
            Some(seat) => std::slice::from_ref(game.board(seat)),
            None if racing && !revealed => &[],
            None => game.boards.as_slice(),
        };
        let by_all = game.players.iter().take(if racing { 1 } else { plan.seats });
        let at_start =
            game.boards[0].open.len() - by_all.map(|player| player.opened).sum::<usize>();
        let summary = |seat: Seat| {
            let player = &game.players[seat.index()];
            let percent =
                (100 * player.opened).checked_div(plan.safe_cells() - at_start).unwrap_or(100);
            let rough = racing && !revealed && viewer.is_some_and(|viewer| viewer != seat);
            Summary {
                percent: if rough { percent - percent % MILESTONE } else { percent },
                opened: (!rough).then_some(player.opened),
                mines: player.mines.len(),
                has_bomb: plan.mode == Mode::Flags && !player.bombed,
                is_in: game.is_in(seat),
            }
        };
        let stamp = match (plan.mode, viewer) {
            (Mode::Coop | Mode::Race, Some(seat)) => game.players[seat.index()].moves,
            (Mode::Race, None) => 0,
            _ => game.players.iter().map(|player| player.moves).sum(),
        };
        // A pad that several people share never changes its tool under one of them.
        let owner = viewer.or((plan.seats == 1).then_some(Seat::FIRST));
        let owner = owner.map(|seat| &game.players[seat.index()]);
        let keypad = owner.and_then(|player| player.keypad).unwrap_or(game.keypad);
        Self {
            tool: if owner.is_some_and(|player| player.flagging) { Verb::Flag } else { Verb::Open },
            keypad: plan.is_shared().then_some(keypad),
            plan,
            viewer,
            boards: boards.iter().map(|board| BoardView::of(game, board, revealed)).collect(),
            summaries: Seat::all(plan.seats).map(summary).collect(),
            to_move,
            over,
            stamp,
        }
    }

    /// The one board that this viewer follows, which the public of a race lacks.
    pub fn board(&self) -> Option<&BoardView> {
        if let [seen] = self.boards.as_slice() { Some(seen) } else { None }
    }

    /// The viewer if they may act; for the public, the first who may.
    pub fn actor(&self) -> Option<Seat> {
        self.to_move.iter().find(|&seat| self.viewer.is_none_or(|viewer| viewer == seat))
    }

    pub fn board_in_play(&self) -> Option<&BoardView> {
        self.actor().and(self.board())
    }

    pub fn summary(&self, seat: Seat) -> Summary {
        self.summaries[seat.index()]
    }

    /// Whether the [`MinesweeperView::actor`] has a use for this kind of move.
    pub fn offers(&self, verb: Verb) -> bool {
        match verb {
            Verb::Open => true,
            Verb::Flag | Verb::Unflag => self.plan.mode != Mode::Flags,
            Verb::Bomb => self.actor().is_some_and(|seat| {
                let own = self.summary(seat);
                own.has_bomb && own.mines < self.summary(seat.other()).mines
            }),
        }
    }

    /// Whether the move would be accepted from the [`MinesweeperView::actor`], and have an effect.
    pub fn allows(&self, seen: &BoardView, verb: Verb, cell: Cell) -> bool {
        let board = &seen.board;
        self.offers(verb)
            && match (verb, seen.tile(cell)) {
                (Verb::Open | Verb::Flag, Tile::Closed) | (Verb::Unflag, Tile::Flag) => true,
                (Verb::Open, Tile::Open(number)) if self.plan.mode != Mode::Flags => {
                    board.targets(seen.size, cell, || number).next().is_some()
                }
                (Verb::Bomb, _) => {
                    seen.size.around(cell, BLAST).cells().any(|cell| board.is_closed(cell))
                }
                _ => false,
            }
    }

    /// What the mine counter shows: below zero if there are too many flags.
    pub fn mines_left(&self, seen: &BoardView) -> i32 {
        self.plan.mines as i32 - (seen.board.flags | seen.board.uncovered).len() as i32
    }
}

impl View for MinesweeperView {
    fn picture(&self, look: &Look) -> Canvas {
        picture::draw(self, Draft::read(self, look.draft))
    }

    fn alt_text(&self, look: &Look) -> Vec<Phrase> {
        text_board::alt_text(self, Draft::read(self, look.draft))
    }

    fn text_board(&self, look: &Look) -> String {
        text_board::write(self, Draft::read(self, look.draft))
    }

    fn badge(&self, seat: Seat) -> Phrase {
        story::badge(self, seat)
    }

    fn story(&self, _look: &Look) -> Vec<Phrase> {
        story::tell(self)
    }

    fn headlines(&self, _look: &Look) -> Vec<Headline> {
        story::headlines(self)
    }

    fn pad(&self, look: &Look) -> Pad {
        pad::lay_out(self, Draft::read(self, look.draft))
    }

    fn regions(&self, look: &Look) -> Vec<Region> {
        picture::regions(self, Draft::read(self, look.draft))
    }

    fn stamp(&self) -> u32 {
        self.stamp
    }

    /// Teammates all tap one board, and outdate it for each other. A cell that has been opened
    /// meanwhile is refused, since opening it again would chord.
    fn still_takes(&self, tap: &Tap) -> bool {
        let shared =
            self.board_in_play().filter(|_| self.plan.mode == Mode::Coop && self.plan.seats > 1);
        shared.is_some_and(|seen| match tap {
            Tap::Play(text) => Action::read(&Typed::new(text)).is_ok_and(|action| {
                let is_closed = |&cell| {
                    self.plan.size.contains(cell)
                        && matches!(seen.tile(cell), Tile::Closed | Tile::Flag)
                };
                action.cells.iter().all(is_closed)
            }),
            _ => true,
        })
    }
}
