use std::fmt::{Debug, Display};
use std::time::Duration;

use super::{
    Advice, Assessment, Budget, Chance, Engine, Lesson, Level, OptionSpec, Options, Outcome, Pad,
    Puzzles, Random, Seat, Seats, Terms, Typed, Verdict, View, Viewer, Written,
};
use crate::words::{Phrase, say};

/// The rules of one game; a value is a position, secrets included.
///
/// Everything that reaches a player, the computers' moves too, is made from a [`Game::View`].
/// The methods with defaults are hooks that only some games need.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + 'static {
    const INFO: Info;

    /// Displays as the notation that [`Game::read`] reads back and that the log keeps.
    type Action: Clone + PartialEq + Debug + Display;
    type View: View + Clone + PartialEq + Debug;

    /// Fills in the defaults and refuses options that do not go together. Each option is already
    /// known to be allowed by itself. Given its own [`Terms::options`], it gives the same terms.
    fn terms(options: &Options) -> Result<Terms, Refusal>;

    /// The start. `options` are a [`Terms::options`].
    fn new(options: &Options, chance: &mut Chance) -> Result<Self, Refusal>;

    /// A position from its text. Play goes on from it with whatever chance it is then handed.
    fn from_text(_options: &Options, _text: &str) -> Result<Self, Refusal> {
        Err(Refusal::Unreadable(say!("position-none")))
    }

    /// The text of this position, where the game has one.
    fn to_text(&self) -> Option<String> {
        None
    }

    /// Reads a move without judging it.
    fn read(typed: &Typed) -> Result<Self::Action, Refusal>;

    fn status(&self) -> Status;

    /// Plays for a seat that [`Game::status`] lets act. A refusal changes nothing, and says
    /// nothing that the seat's view does not show.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Action,
        chance: &mut Chance,
    ) -> Result<Applied<Self::Action>, Refusal>;

    /// A move that plays itself now. It is applied and logged like any other.
    fn forced(&self) -> Option<(Seat, Self::Action)> {
        None
    }

    /// Whether the seat has more to play: it has not left, finished or been knocked out. A game
    /// that ends as soon as anyone is out needs no answer of its own.
    fn is_in(&self, _seat: Seat) -> bool {
        true
    }

    /// The place of a seat that has finished ahead of those who play on.
    fn finished_place(&self, _seat: Seat) -> Option<u8> {
        None
    }

    /// Takes out a seat that [`Game::is_in`], in a match that is no [`Terms::is_duel`].
    fn forfeit(&mut self, _seat: Seat) {
        unreachable!("{} is for two, and the referee ends those matches", Self::INFO.name)
    }

    fn on_timeout(&self, _seat: Seat) -> Timeout<Self::Action> {
        Timeout::Forfeit
    }

    /// Passes over the seat to move, for [`Timeout::Skip`]. The game may put it out instead.
    fn skip_turn(&mut self, _seat: Seat) {
        unreachable!("{} skips no turns", Self::INFO.name)
    }

    /// Whether the seats are still setting up in secret, on a longer clock that is not theirs.
    fn preparing(&self) -> bool {
        false
    }

    /// Whether a match with [`Terms::private_views`] has no more use for them: the public now sees
    /// all that the seats do, and will to the end.
    fn is_laid_open(&self) -> bool {
        false
    }

    /// Whether the text of a move would give something away just now.
    fn input_is_secret(&self) -> bool {
        self.preparing()
    }

    /// Lifts every secret from all later views. The referee calls it at any ending, and on a
    /// copy of each position of a replay.
    fn reveal(&mut self) {}

    /// Built up from what the viewer may know, never copied and scrubbed.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Every single action that the view's seat may play now and that has an effect, in an order
    /// that hints at nothing. Empty for the public.
    fn legal_actions(view: &Self::View) -> Vec<Self::Action>;

    /// A few words to show beside an action in autocomplete.
    fn describe(_view: &Self::View, _action: &Self::Action) -> Option<Phrase> {
        None
    }

    /// An action that needs no thought, which a player may ask to have played for them.
    /// See [`Info::routine`].
    fn routine(&self, _seat: Seat) -> Option<Self::Action> {
        None
    }

    /// The computer's move, and the hint, for a seat that may act.
    fn think(
        view: &Self::View,
        budget: &Budget,
        random: &mut Random,
    ) -> Option<Advice<Self::Action>>;

    /// How long a computer lets pass before it moves, so that people can follow.
    fn pace(_view: &Self::View, _level: Level) -> Duration {
        Duration::from_millis(800)
    }

    /// Reads a layout from text or a file as people save them, and gives the action that sets it
    /// up. See [`Info::layouts`].
    fn read_layout(_saved: &[u8]) -> Result<Self::Action, Refusal> {
        Err(Refusal::NotNow(say!("layout-none")))
    }

    /// Each seat's score, in a game that keeps one.
    fn scores(&self) -> Option<Vec<u32>> {
        None
    }

    /// The number of move sequences of this length, where the game defines one.
    fn perft(&self, _depth: u32) -> Option<u64> {
        None
    }

    /// What a review says of the move that led from here to `after`, in a match that is over;
    /// `None` if it is not worth a word. It may take a few tenths of a second.
    fn assess(&self, _seat: Seat, _action: &Self::Action, _after: &Self) -> Option<Assessment> {
        None
    }

    /// Reads a game as other programs and people keep it.
    fn read_game(_text: &str) -> Result<Written, Refusal> {
        Err(Refusal::Unreadable(say!("import-records-only")))
    }

    /// Whether the text names what has just happened by itself and unlogged: a forced pass.
    fn implies(&self, _typed: &Typed) -> bool {
        false
    }

    /// The same for two positions in which the same play is right.
    fn fingerprint(&self) -> Option<String> {
        self.to_text()
    }

    /// Judges a legal move in a position of one of the game's [`Info::puzzles`].
    fn try_solution(&self, _action: &Self::Action) -> Verdict {
        unreachable!("{} has no puzzles", Self::INFO.name)
    }

    /// The rules under these [`Terms::options`], a short paragraph a phrase.
    fn rules(options: &Options) -> Vec<Phrase>;

    /// What the pieces and the marks in the picture mean, a line each.
    fn legend(_options: &Options) -> Vec<Phrase> {
        Vec::new()
    }

    /// A position that shows the game at its best, to go with the rules.
    fn showcase(options: &Options) -> Self::View;

    /// The options of every mode and player count, as `key=value key=value`.
    #[cfg(test)]
    const VARIANTS: &'static [&'static str];

    /// A twin of this position, with all that the viewer may not know drawn afresh.
    #[cfg(test)]
    fn redraw_secrets(&self, _viewer: Viewer, _random: &mut Random) -> Self {
        self.clone()
    }
}

/// What is known of a game before any table is opened. Its wording is `NAME-name` and
/// `NAME-about` (one line of at most 100 characters).
pub struct Info {
    /// The game's name, as typed after `/play`.
    pub name: &'static str,
    /// Every version of the rules that a stored match may follow, oldest first. A change that
    /// would replay an old log differently adds one.
    pub versions: &'static [Version],
    pub options: &'static [OptionSpec],
    /// Whether players can keep layouts with `/layout`.
    pub layouts: bool,
    /// Another game whose layouts are this one's too.
    pub layouts_from: Option<&'static str>,
    /// Whether it has [`Game::routine`] actions. The switch is worded `NAME-routine-on` and
    /// `NAME-routine-off`.
    pub routine: bool,
    /// Whether a move or the start may take milliseconds, and so belongs off the async threads.
    pub laborious: bool,
    pub engine: Option<Engine>,
    /// The options, as `key=value key=value`, under which nothing is hidden once play begins. Only
    /// such a game can be studied.
    pub open: Option<&'static str>,
    pub puzzles: Option<Puzzles>,
    /// The most rows that its pads have.
    pub pad_rows: usize,
    /// The guided first game, in order.
    pub lessons: &'static [Lesson],
    /// The word of an option that tournaments use unless their host names another.
    pub event_variant: Option<&'static str>,
    /// The longest that a round of a live tournament takes.
    pub event_round: Duration,
}

impl Info {
    /// A game with no options and no hooks, to build on with `..`.
    pub const fn named(name: &'static str) -> Self {
        Self {
            name,
            versions: &[Version { number: 1, absence: Absence::Ranked }],
            options: &[],
            layouts: false,
            layouts_from: None,
            routine: false,
            laborious: false,
            engine: None,
            open: None,
            puzzles: None,
            pad_rows: Pad::MOST_ROWS,
            lessons: &[],
            event_variant: None,
            event_round: Duration::from_mins(20),
        }
    }

    /// The game under whose name this one's layouts are kept.
    pub fn layout_list(&self) -> &'static str {
        self.layouts_from.unwrap_or(self.name)
    }

    /// The rules version under which new matches are played.
    pub fn latest_rules(&self) -> u32 {
        self.versions.last().expect("a game has rules").number
    }

    pub fn replays(&self, version: u32) -> bool {
        self.version(version).is_some()
    }

    pub(super) fn version(&self, number: u32) -> Option<Version> {
        self.versions.iter().copied().find(|version| version.number == number)
    }
}

/// One version of a game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    /// Stored with each match, and written in its record.
    pub number: u32,
    pub absence: Absence,
}

/// How the referee treats seats that stop playing before the others. In a duel the two agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// Leaving before two seats have moved calls any contest off, a draw is shared by all who
    /// have not left, and an absent player's automatic moves may finish. Kept for stored matches.
    Legacy,
    /// The others play on while they can, and whoever left is placed below whoever stayed.
    Ranked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// These seats may act. Never empty.
    Turn(Seats),
    Over(Outcome),
}

/// What an accepted action amounted to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Applied<A> {
    /// A real move, which renews the seat's clock.
    Progress,
    /// Logged, but no progress: a flag planted, an army declared ready.
    Aside,
    /// A change to a secret set-up, logged as this action, which replaces the seat's earlier ones.
    Draft(A),
    /// Harmless, and not logged.
    Nothing,
}

/// What becomes of a seat that runs out of time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Timeout<A> {
    Forfeit,
    /// This is played for it, and the match goes on as usual.
    Play(A),
    /// This is played for it, and so are all its turns until its player returns. It is put out
    /// rather than finish that way.
    TakeOver(A),
    /// It loses this turn, by [`Game::skip_turn`].
    Skip,
}

/// A "no" to a person, which says what would have worked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum Refusal {
    /// The text is no move, position or layout.
    Unreadable(Phrase),
    /// The move was understood, and the rules forbid it.
    Illegal(Phrase),
    BadOption(Phrase),
    /// The action is not for this person, or not at this moment.
    NotNow(Phrase),
}

impl Refusal {
    pub fn phrase(&self) -> &Phrase {
        let (Self::Unreadable(phrase)
        | Self::Illegal(phrase)
        | Self::BadOption(phrase)
        | Self::NotNow(phrase)) = self;
        phrase
    }
}
