//! Erases a game's types, so that everything above `games/` is written once.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;
use std::time::Duration;

use super::{
    Advice, Applied, Assessment, Budget, Chance, Game, Info, Level, Options, Random, Refusal, Seat,
    Status, Terms, Timeout, Typed, Verdict, View, Viewer, Written,
};
use crate::words::Phrase;

/// A registered game.
#[derive(Clone, Copy)]
pub struct Kind {
    pub info: &'static Info,
    rules: &'static dyn AnyRules,
}

impl Kind {
    pub const fn of<G: Game>() -> Self {
        Self { info: const { &G::INFO }, rules: &Rules::<G>(PhantomData) }
    }

    /// Checks the options, alone and together, and says what they mean.
    pub fn terms(self, options: &Options) -> Result<Terms, Refusal> {
        options.check(self.info)?;
        self.rules.terms(options)
    }
}

impl std::fmt::Debug for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.info.name)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.info.name == other.info.name
    }
}

impl Deref for Kind {
    type Target = dyn AnyRules;

    fn deref(&self) -> &Self::Target {
        self.rules
    }
}

/// The functions of [`Game`] that need no position.
pub trait AnyRules: Send + Sync {
    fn terms(&self, options: &Options) -> Result<Terms, Refusal>;
    fn start(&self, options: &Options, chance: &mut Chance) -> Result<Box<dyn Position>, Refusal>;
    fn set_up(&self, options: &Options, text: &str) -> Result<Box<dyn Position>, Refusal>;
    /// The move as it is written in the log.
    fn notation(&self, text: &str) -> Result<String, Refusal>;
    fn read_layout(&self, saved: &[u8]) -> Result<String, Refusal>;
    fn read_game(&self, text: &str) -> Result<Written, Refusal>;
    fn rules(&self, options: &Options) -> Vec<Phrase>;
    fn legend(&self, options: &Options) -> Vec<Phrase>;
    fn showcase(&self, options: &Options) -> Box<dyn AnyView>;
    #[cfg(test)]
    fn shared_tests(&self) -> super::contract::Suite;
}

struct Rules<G>(PhantomData<fn() -> G>);

impl<G: Game> AnyRules for Rules<G> {
    fn terms(&self, options: &Options) -> Result<Terms, Refusal> {
        G::terms(options)
    }

    fn start(&self, options: &Options, chance: &mut Chance) -> Result<Box<dyn Position>, Refusal> {
        Ok(Box::new(Erased(G::new(options, chance)?)))
    }

    fn set_up(&self, options: &Options, text: &str) -> Result<Box<dyn Position>, Refusal> {
        Ok(Box::new(Erased(G::from_text(options, text)?)))
    }

    fn notation(&self, text: &str) -> Result<String, Refusal> {
        Ok(G::read(&Typed::new(text))?.to_string())
    }

    fn read_layout(&self, saved: &[u8]) -> Result<String, Refusal> {
        Ok(G::read_layout(saved)?.to_string())
    }

    fn read_game(&self, text: &str) -> Result<Written, Refusal> {
        G::read_game(text)
    }

    fn rules(&self, options: &Options) -> Vec<Phrase> {
        G::rules(options)
    }

    fn legend(&self, options: &Options) -> Vec<Phrase> {
        G::legend(options)
    }

    fn showcase(&self, options: &Options) -> Box<dyn AnyView> {
        Box::new(Seen::<G>(G::showcase(options)))
    }

    #[cfg(test)]
    fn shared_tests(&self) -> super::contract::Suite {
        super::contract::Suite::of::<G>()
    }
}

/// A [`Game`] value whose actions are text.
pub trait Position: Any + Send + Sync {
    fn copy(&self) -> Box<dyn Position>;
    fn status(&self) -> Status;
    /// Gives the move as it is written, with what it came to.
    fn apply(
        &mut self,
        seat: Seat,
        text: &str,
        chance: &mut Chance,
    ) -> Result<(String, Applied<String>), Refusal>;
    fn forced(&self) -> Option<(Seat, String)>;
    fn routine(&self, seat: Seat) -> Option<String>;
    fn is_in(&self, seat: Seat) -> bool;
    fn finished_place(&self, seat: Seat) -> Option<u8>;
    fn forfeit(&mut self, seat: Seat);
    fn on_timeout(&self, seat: Seat) -> Timeout<String>;
    fn skip_turn(&mut self, seat: Seat);
    fn preparing(&self) -> bool;
    fn is_laid_open(&self) -> bool;
    fn input_is_secret(&self) -> bool;
    fn reveal(&mut self);
    fn view(&self, viewer: Viewer) -> Box<dyn AnyView>;
    fn to_text(&self) -> Option<String>;
    fn scores(&self) -> Option<Vec<u32>>;
    fn perft(&self, depth: u32) -> Option<u64>;
    fn assess(&self, seat: Seat, text: &str, after: &dyn Position) -> Option<Assessment>;
    fn implies(&self, text: &str) -> bool;
    fn fingerprint(&self) -> Option<String>;
    fn try_solution(&self, text: &str) -> Result<Verdict, Refusal>;
}

impl Clone for Box<dyn Position> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

struct Erased<G>(G);

impl<G: Game> Position for Erased<G> {
    fn copy(&self) -> Box<dyn Position> {
        Box::new(Self(self.0.clone()))
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn apply(
        &mut self,
        seat: Seat,
        text: &str,
        chance: &mut Chance,
    ) -> Result<(String, Applied<String>), Refusal> {
        let action = G::read(&Typed::new(text))?;
        let written = action.to_string();
        let effect = match self.0.apply(seat, action, chance)? {
            Applied::Progress => Applied::Progress,
            Applied::Aside => Applied::Aside,
            Applied::Draft(action) => Applied::Draft(action.to_string()),
            Applied::Nothing => Applied::Nothing,
        };
        Ok((written, effect))
    }

    fn forced(&self) -> Option<(Seat, String)> {
        self.0.forced().map(|(seat, action)| (seat, action.to_string()))
    }

    fn routine(&self, seat: Seat) -> Option<String> {
        self.0.routine(seat).map(|action| action.to_string())
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.0.is_in(seat)
    }

    fn finished_place(&self, seat: Seat) -> Option<u8> {
        self.0.finished_place(seat)
    }

    fn forfeit(&mut self, seat: Seat) {
        self.0.forfeit(seat);
    }

    fn on_timeout(&self, seat: Seat) -> Timeout<String> {
        match self.0.on_timeout(seat) {
            Timeout::Forfeit => Timeout::Forfeit,
            Timeout::Play(action) => Timeout::Play(action.to_string()),
            Timeout::TakeOver(action) => Timeout::TakeOver(action.to_string()),
            Timeout::Skip => Timeout::Skip,
        }
    }

    fn skip_turn(&mut self, seat: Seat) {
        self.0.skip_turn(seat);
    }

    fn preparing(&self) -> bool {
        self.0.preparing()
    }

    fn is_laid_open(&self) -> bool {
        self.0.is_laid_open()
    }

    fn input_is_secret(&self) -> bool {
        self.0.input_is_secret()
    }

    fn reveal(&mut self) {
        self.0.reveal();
    }

    fn view(&self, viewer: Viewer) -> Box<dyn AnyView> {
        Box::new(Seen::<G>(self.0.view(viewer)))
    }

    fn to_text(&self) -> Option<String> {
        self.0.to_text()
    }

    fn scores(&self) -> Option<Vec<u32>> {
        self.0.scores()
    }

    fn perft(&self, depth: u32) -> Option<u64> {
        self.0.perft(depth)
    }

    fn assess(&self, seat: Seat, text: &str, after: &dyn Position) -> Option<Assessment> {
        let Self(after) = (after as &dyn Any).downcast_ref()?;
        self.0.assess(seat, &G::read(&Typed::new(text)).ok()?, after)
    }

    fn implies(&self, text: &str) -> bool {
        self.0.implies(&Typed::new(text))
    }

    fn fingerprint(&self) -> Option<String> {
        self.0.fingerprint()
    }

    fn try_solution(&self, text: &str) -> Result<Verdict, Refusal> {
        Ok(self.0.try_solution(&G::read(&Typed::new(text))?))
    }
}

/// A [`Game::View`], with the functions of [`Game`] that take one.
pub trait AnyView: Send + Sync {
    fn shown(&self) -> &dyn View;
    /// Each legal move with its description.
    fn legal(&self) -> Vec<(String, Option<Phrase>)>;
    fn think(&self, budget: &Budget, random: &mut Random) -> Option<Advice<String>>;
    fn pace(&self, level: Level) -> Duration;
}

struct Seen<G: Game>(G::View);

impl<G: Game> AnyView for Seen<G> {
    fn shown(&self) -> &dyn View {
        &self.0
    }

    fn legal(&self) -> Vec<(String, Option<Phrase>)> {
        let described = |action: G::Action| (action.to_string(), G::describe(&self.0, &action));
        G::legal_actions(&self.0).into_iter().map(described).collect()
    }

    fn think(&self, budget: &Budget, random: &mut Random) -> Option<Advice<String>> {
        let Advice { action, reason, margin } = G::think(&self.0, budget, random)?;
        Some(Advice { action: action.to_string(), reason, margin })
    }

    fn pace(&self, level: Level) -> Duration {
        G::pace(&self.0, level)
    }
}
