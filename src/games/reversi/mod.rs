//! Reversi. Black has the first seat; a side with no move passes by itself, and nothing is logged.

mod board;
pub mod computer;
mod gtp;
mod import;
mod lessons;
mod notation;
mod pad;
mod picture;
mod position;
mod puzzle;
pub mod review;
mod square;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod text_board;
mod view;

pub use board::Board;
use position::{Colour, Position};
pub use square::{Square, Squares};
pub use state::Reversi;
pub use view::ReversiView;

use crate::rules::{
    Advice, Applied, Assessment, Budget, Chance, Engine, Game, Info, Options, Outcome, Random,
    Refusal, Seat, Status, Terms, Typed, Verdict, Viewer, Written,
};
use crate::words::{Phrase, say};

const SHOWCASE: &str = "f5 d6 c4 f3 f4 g3 f6 b3 g4 h5 c6 e6 g5 e3 c5 d3 d7 h6 \
                        c3 b4 a3 c2 c7 g6 d2 c1 a4 f7 b5 e7 f8 b6 a5 d8 h4";

impl Game for Reversi {
    const INFO: Info = Info {
        engine: Some(Engine { protocol: "gtp", program_prefix: None, run: gtp::run }),
        lessons: lessons::ALL,
        open: Some(""),
        puzzles: Some(puzzle::PUZZLES),
        ..Info::named("reversi")
    };

    type Action = Square;
    type View = ReversiView;

    fn terms(options: &Options) -> Result<Terms, Refusal> {
        Ok(Terms::for_two(options.clone()))
    }

    fn new(_options: &Options, _chance: &mut Chance) -> Result<Self, Refusal> {
        Ok(Self::starting_from(Position::START))
    }

    fn from_text(_options: &Options, text: &str) -> Result<Self, Refusal> {
        text.parse().map(Self::starting_from)
    }

    fn to_text(&self) -> Option<String> {
        Some(self.now.to_string())
    }

    fn read(typed: &Typed) -> Result<Square, Refusal> {
        Square::read(typed)
    }

    fn status(&self) -> Status {
        if !self.now.is_over() {
            return Status::Turn(self.now.mover.seat().into());
        }
        let winner = self.now.leader().map(Colour::seat);
        Status::Over(winner.map_or_else(Outcome::draw, Outcome::win))
    }

    fn apply(
        &mut self,
        _seat: Seat,
        square: Square,
        _chance: &mut Chance,
    ) -> Result<Applied<Square>, Refusal> {
        self.play(square).map(|()| Applied::Progress)
    }

    fn reveal(&mut self) {
        self.closed = true;
    }

    fn view(&self, viewer: Viewer) -> ReversiView {
        ReversiView { game: self.clone(), viewer: viewer.seat().map(Colour::of) }
    }

    fn legal_actions(view: &ReversiView) -> Vec<Square> {
        view.board_to_play().map_or_else(Vec::new, |board| board.moves().by_name())
    }

    fn describe(view: &ReversiView, square: &Square) -> Option<Phrase> {
        Some(say!("reversi-flips", count = view.board_to_play()?.flips(*square).len()))
    }

    fn think(view: &ReversiView, budget: &Budget, random: &mut Random) -> Option<Advice<Square>> {
        computer::think(view.board_to_play()?, budget, random)
    }

    fn scores(&self) -> Option<Vec<u32>> {
        Some(Colour::BOTH.map(|colour| self.now.score(colour)).to_vec())
    }

    /// A pass that a position's text calls for is the first ply.
    fn perft(&self, depth: u32) -> Option<u64> {
        Some(if self.turns.is_empty() { self.start } else { self.now }.board.perft(depth))
    }

    fn assess(&self, _seat: Seat, square: &Square, _after: &Self) -> Option<Assessment> {
        Some(review::assess(self.now, *square))
    }

    fn read_game(text: &str) -> Result<Written, Refusal> {
        import::read_game(text)
    }

    fn implies(&self, typed: &Typed) -> bool {
        notation::is_pass(typed) && (self.passer().is_some() || self.now.is_over())
    }

    fn fingerprint(&self) -> Option<String> {
        Some(self.now.board.under_any_symmetry())
    }

    fn try_solution(&self, square: &Square) -> Verdict {
        puzzle::try_solution(self.now, *square)
    }

    fn rules(_options: &Options) -> Vec<Phrase> {
        vec![
            say!("reversi-rules-aim"),
            say!("reversi-rules-move"),
            say!("reversi-rules-end"),
            say!("reversi-rules-marks"),
            say!("reversi-rules-tip"),
        ]
    }

    fn legend(_options: &Options) -> Vec<Phrase> {
        vec![
            say!("reversi-legend-moves"),
            say!("reversi-legend-last"),
            say!("reversi-legend-score"),
        ]
    }

    fn showcase(_options: &Options) -> ReversiView {
        let mut game = Self::starting_from(Position::START);
        for name in SHOWCASE.split(' ') {
            game.play(Square::named(name)).expect("the showcase is a legal game");
        }
        game.view(Viewer::Public)
    }

    #[cfg(test)]
    const VARIANTS: &'static [&'static str] = &[""];
}
