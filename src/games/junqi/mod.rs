//! Junqi (军棋), in its dark, open and flip modes. See `docs/games/junqi.md`.
//!
//! A match is a public [`field::Field`] of tagged pieces and a secret roster of their ranks. A
//! view is the field with the part of the roster that its viewer may know.

pub mod battle;
pub mod board;
pub mod computer;
pub mod evidence;
pub mod field;
pub mod habits;
pub mod layout;
pub(super) mod layout_file;
mod layout_text;
mod lessons;
pub mod moves;
pub mod notation;
pub(super) mod notebook;
pub(super) mod pad;
pub(super) mod picture;
pub mod piece;
pub mod review;
mod state;
pub(super) mod story;
#[cfg(test)]
mod tests;
mod text_board;
pub mod view;

use std::time::Duration;

use rand::SeedableRng;

use self::battle::Battle;
use self::field::Mode;
use self::moves::Moves;
use self::notation::{Action, Deal};
pub use self::state::Junqi;
use self::view::JunqiView;
use crate::rules::{
    Advice, Allowed, Applied, Assessment, Budget, Chance, Game, Info, Level, OptionSpec, Options,
    Random, Refusal, Seat, Status, Terms, Timeout, Typed, Viewer,
};
use crate::words::{Phrase, say};

impl Game for Junqi {
    const INFO: Info = Info {
        options: &[
            OptionSpec { name: "mode", allows: Allowed::Word(&Mode::WORDS) },
            OptionSpec { name: "deductions", allows: Allowed::Flag },
        ],
        layouts: true,
        lessons: lessons::ALL,
        open: Some("mode=open"),
        event_round: Duration::from_mins(40),
        ..Info::named("junqi")
    };

    type Action = Action;
    type View = JunqiView;

    fn terms(options: &Options) -> Result<Terms, Refusal> {
        let (mode, deductions) = (Mode::of(options), options.flag("deductions"));
        if deductions && mode != Mode::Dark {
            return Err(Refusal::BadOption(say!("junqi-deductions-need-dark")));
        }
        let options = Options::default().with("mode", mode.word()).with("deductions", deductions);
        Ok(Terms {
            mode: Some(mode.word()),
            chance: mode == Mode::Flip,
            private_views: mode != Mode::Flip,
            ..Terms::for_two(options)
        })
    }

    fn new(options: &Options, chance: &mut Chance) -> Result<Self, Refusal> {
        Ok(match Mode::of(options) {
            Mode::Flip => Self::dealt(chance.fair("deal", Deal::draw)?, options),
            Mode::Dark | Mode::Open => Self::undeployed(options),
        })
    }

    fn from_text(options: &Options, text: &str) -> Result<Self, Refusal> {
        if Mode::of(options) == Mode::Flip {
            return Err(Refusal::BadOption(say!("junqi-position-flip")));
        }
        Ok(Self::from_diagram(&text.parse()?, options))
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

    fn on_timeout(&self, _seat: Seat) -> Timeout<Action> {
        if self.preparing() { Timeout::Play(Action::Ready) } else { Timeout::Forfeit }
    }

    fn preparing(&self) -> bool {
        !self.field.deploying.is_empty()
    }

    fn is_laid_open(&self) -> bool {
        self.field.mode == Mode::Open && !self.preparing()
    }

    fn reveal(&mut self) {
        self.revealed = true;
    }

    fn view(&self, viewer: Viewer) -> JunqiView {
        self.view_for(viewer)
    }

    fn legal_actions(view: &JunqiView) -> Vec<Action> {
        view.actions()
    }

    fn describe(view: &JunqiView, action: &Action) -> Option<Phrase> {
        story::describe(view, *action)
    }

    fn think(view: &JunqiView, budget: &Budget, random: &mut Random) -> Option<Advice<Action>> {
        computer::think(view, budget, random)
    }

    fn pace(view: &JunqiView, _level: Level) -> Duration {
        Duration::from_millis(if view.is_deploying() { 0 } else { 1200 })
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
        story::rules(Mode::of(options), options.flag("deductions"))
    }

    fn legend(options: &Options) -> Vec<Phrase> {
        story::legend(Mode::of(options))
    }

    fn showcase(options: &Options) -> JunqiView {
        let plies = if Mode::of(options) == Mode::Flip { 44 } else { 28 };
        opening::<Self>(options, |game| game.field.events.len() >= plies)
    }

    #[cfg(test)]
    const VARIANTS: &'static [&'static str] =
        &["mode=dark", "mode=dark deductions=true", "mode=open", "mode=flip"];

    #[cfg(test)]
    fn redraw_secrets(&self, viewer: Viewer, random: &mut Random) -> Self {
        tests::twin(self, viewer, random)
    }
}

/// The computers' play until it has gone far enough, as the first seat sees it.
pub(super) fn opening<G: Game>(options: &Options, far_enough: impl Fn(&G) -> bool) -> G::View {
    const SEED: u64 = 3;
    let mut game = G::new(options, &mut Chance::seeded(SEED)).expect("a fresh start");
    let (mut chance, mut random) = (Chance::seeded(SEED), Random::seed_from_u64(SEED));
    let budget = Budget::untimed(Level::Hard);
    while !far_enough(&game)
        && let Status::Turn(seats) = game.status()
    {
        let choice = game.forced().or_else(|| {
            let seat = seats.iter().next()?;
            Some((seat, G::think(&game.view(Viewer::Seat(seat)), &budget, &mut random)?.action))
        });
        let (seat, action) = choice.expect("a seat that may act has an action");
        game.apply(seat, action, &mut chance).expect("computers play legally");
    }
    game.view(Viewer::Seat(Seat::FIRST))
}
