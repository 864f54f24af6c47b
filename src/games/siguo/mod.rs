//! Four-nation Junqi (四国军棋), in its dark, partner and open modes. See `docs/games/siguo.md`.
//!
//! The pieces, layouts, moves, controls and marks are [`junqi`]'s, through the traits of
//! [`junqi::battle`]. This folder has the board, the four seats, and a computer that plays in a team.

pub mod board;
pub mod computer;
pub mod field;
mod lessons;
pub mod notation;
mod picture;
mod review;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod text_board;
pub mod view;

use std::time::Duration;

use self::field::{Mode, SEATS};
use self::notation::Action;
pub use self::state::Siguo;
use self::view::SiguoView;
use crate::games::junqi::battle::Battle;
use crate::games::junqi::moves::Moves;
use crate::games::junqi::{self, layout_file};
use crate::rules::{
    Advice, Allowed, Applied, Assessment, Budget, Chance, Game, Info, Level, MODE, OptionSpec,
    Options, Random, Refusal, Seat, Status, Teams, Terms, Timeout, Typed, Viewer,
};
use crate::words::Phrase;

impl Game for Siguo {
    const INFO: Info = Info {
        options: &[OptionSpec { name: MODE, allows: Allowed::Word(&Mode::WORDS) }],
        open: Some("mode=open"),
        layouts: true,
        layouts_from: Some(junqi::Junqi::INFO.name),
        lessons: lessons::ALL,
        ..Info::named("siguo")
    };

    type Action = Action;
    type View = SiguoView;

    fn terms(options: &Options) -> Result<Terms, Refusal> {
        let mode = Mode::of(options).word();
        Ok(Terms {
            seats: SEATS,
            fewest: SEATS,
            teams: Teams::Opposite,
            mode: Some(mode),
            private_views: true,
            ..Terms::for_two(Options::default().with(MODE, mode))
        })
    }

    fn new(options: &Options, _chance: &mut Chance) -> Result<Self, Refusal> {
        Ok(Self::undeployed(Mode::of(options)))
    }

    fn from_text(options: &Options, text: &str) -> Result<Self, Refusal> {
        Ok(Self::from_diagram(&text.parse()?, Mode::of(options)))
    }

    fn to_text(&self) -> Option<String> {
        self.diagram().map(|diagram| diagram.to_string())
    }

    fn read(typed: &Typed) -> Result<Action, Refusal> {
        Action::read(typed)
    }

    fn status(&self) -> Status {
        match self.field.outcome() {
            Some(outcome) => Status::Over(outcome),
            None if self.preparing() => Status::Turn(self.field.deploying),
            None => Status::Turn(self.field.to_move.into()),
        }
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut Chance,
    ) -> Result<Applied<Action>, Refusal> {
        if self.preparing() { self.deploy(seat, action, chance) } else { self.play(seat, action) }
    }

    fn forced(&self) -> Option<(Seat, Action)> {
        let seat = self.field.deploying.iter().find(|&seat| !self.has_layout(seat))?;
        Some((seat, Action::Shuffle))
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.field.is_in(seat)
    }

    fn forfeit(&mut self, seat: Seat) {
        self.resign(seat);
    }

    fn on_timeout(&self, _seat: Seat) -> Timeout<Action> {
        if self.preparing() { Timeout::Play(Action::Ready) } else { Timeout::Skip }
    }

    fn skip_turn(&mut self, _seat: Seat) {
        self.time_out();
    }

    fn preparing(&self) -> bool {
        !self.field.deploying.is_empty()
    }

    fn reveal(&mut self) {
        self.revealed = true;
    }

    fn view(&self, viewer: Viewer) -> SiguoView {
        self.view_for(viewer)
    }

    fn legal_actions(view: &SiguoView) -> Vec<Action> {
        view.actions()
    }

    fn describe(view: &SiguoView, action: &Action) -> Option<Phrase> {
        junqi::story::describe(view, *action)
    }

    fn think(view: &SiguoView, budget: &Budget, random: &mut Random) -> Option<Advice<Action>> {
        computer::think(view, budget, random)
    }

    /// Brisker than in Junqi, since a person may be waiting for three computers.
    fn pace(view: &SiguoView, _level: Level) -> Duration {
        Duration::from_millis(if view.is_deploying() { 0 } else { 900 })
    }

    fn read_layout(saved: &[u8]) -> Result<Action, Refusal> {
        layout_file::read_file(saved).map(Action::Layout)
    }

    fn perft(&self, depth: u32) -> Option<u64> {
        self.diagram().map(|_| self.count_lines(depth))
    }

    fn assess(&self, seat: Seat, _action: &Action, after: &Self) -> Option<Assessment> {
        review::assess(self, seat, after)
    }

    fn rules(options: &Options) -> Vec<Phrase> {
        story::rules(Mode::of(options))
    }

    fn legend(_options: &Options) -> Vec<Phrase> {
        story::legend()
    }

    fn showcase(options: &Options) -> SiguoView {
        junqi::opening::<Self>(options, |game| game.field.events.len() >= 48)
    }

    #[cfg(test)]
    const VARIANTS: &'static [&'static str] = &["mode=dark", "mode=partner", "mode=open"];

    #[cfg(test)]
    fn redraw_secrets(&self, viewer: Viewer, random: &mut Random) -> Self {
        tests::twin(self, viewer, random)
    }
}
