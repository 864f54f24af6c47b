//! Gomoku and Renju: five in a row. See `docs/games/gomoku.md`.

pub mod board;
pub mod computer;
mod gomocup;
mod import;
mod lessons;
mod notation;
mod pad;
mod picture;
mod puzzle;
pub mod review;
pub mod rule;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod text_board;
mod view;

pub use notation::Action;
pub use state::Gomoku;
pub use view::GomokuView;

use self::board::{Colour, Point, SIZES};
use self::rule::Rule;
use self::state::Finish;
use crate::rules::{
    Advice, Allowed, Applied, Assessment, Budget, Chance, Game, Info, OptionSpec, Options, Outcome,
    Random, Refusal, Seat, Status, Terms, Typed, Verdict, Viewer, Written,
};
use crate::words::{Phrase, say};

/// The default, and Renju's only size.
const USUAL_SIZE: u8 = 15;
const OPENINGS: [&str; 2] = ["free", "swap2"];

/// A game on the smallest board, which leaves Black points that Renju forbids.
const SHOWCASE: &str = "e5 e6 f6 d4 f4 f5 g4 d7 d6 c7 h5 g3 h6 d5 c4 e7 f7 c5";

fn rule_in(options: &Options) -> Rule {
    let named = |rule: &Rule| options.word("rule") == Some(rule.name());
    Rule::ALL.into_iter().find(named).unwrap_or_default()
}

fn size_in(options: &Options) -> u8 {
    options.number("size").map_or(USUAL_SIZE, |size| size as u8)
}

fn is_swap2(options: &Options) -> bool {
    options.word("opening") == Some("swap2")
}

impl Game for Gomoku {
    const INFO: Info = Info {
        options: &[
            OptionSpec { name: "rule", allows: Allowed::Word(&Rule::NAMES) },
            OptionSpec {
                name: "size",
                allows: Allowed::Number(*SIZES.start() as u32, *SIZES.end() as u32),
            },
            OptionSpec { name: "opening", allows: Allowed::Word(&OPENINGS) },
        ],
        engine: Some(gomocup::ENGINE),
        lessons: lessons::ALL,
        open: Some(""),
        puzzles: Some(puzzle::PUZZLES),
        event_variant: Some("swap2"),
        ..Info::named("gomoku")
    };

    type Action = Action;
    type View = GomokuView;

    fn terms(options: &Options) -> Result<Terms, Refusal> {
        let (rule, size) = (rule_in(options), size_in(options));
        if rule == Rule::Renju && size != USUAL_SIZE {
            return Err(Refusal::BadOption(say!("gomoku-renju-size")));
        }
        let filled = Options::default()
            .with("rule", rule.name())
            .with("size", u32::from(size))
            .with("opening", OPENINGS[usize::from(is_swap2(options))]);
        Ok(Terms::for_two(filled))
    }

    fn new(options: &Options, _: &mut Chance) -> Result<Self, Refusal> {
        let open = if is_swap2(options) { Self::swap2 } else { Self::free };
        Ok(open(rule_in(options), size_in(options)))
    }

    fn from_text(options: &Options, text: &str) -> Result<Self, Refusal> {
        import::read_position(Self::free(rule_in(options), size_in(options)), text)
    }

    fn read(typed: &Typed) -> Result<Action, Refusal> {
        Action::read(typed)
    }

    fn status(&self) -> Status {
        match self.finish {
            None => Status::Turn(self.mover().into()),
            Some(Finish::Row(..)) => Status::Over(Outcome::win(self.mover().other())),
            Some(Finish::FullBoard | Finish::NoPoint) => Status::Over(Outcome::draw()),
        }
    }

    fn apply(
        &mut self,
        _: Seat,
        action: Action,
        _: &mut Chance,
    ) -> Result<Applied<Action>, Refusal> {
        self.play(action).map(|()| Applied::Progress)
    }

    fn view(&self, viewer: Viewer) -> GomokuView {
        GomokuView { game: self.clone(), viewer }
    }

    fn legal_actions(view: &GomokuView) -> Vec<Action> {
        match view.game.choices() {
            _ if !view.may_act() => Vec::new(),
            [] => view.game.playable_points().into_iter().map(Action::Place).collect(),
            choices => choices.to_vec(),
        }
    }

    fn describe(_: &GomokuView, action: &Action) -> Option<Phrase> {
        match action {
            Action::Place(_) => None,
            Action::Take(Colour::Black) => Some(say!("gomoku-take-black")),
            Action::Take(Colour::White) => Some(say!("gomoku-take-white")),
            Action::Add => Some(say!("gomoku-add")),
        }
    }

    fn think(view: &GomokuView, budget: &Budget, random: &mut Random) -> Option<Advice<Action>> {
        view.may_act().then(|| computer::advise(&view.game, budget, random))?
    }

    fn assess(&self, _: Seat, action: &Action, _: &Self) -> Option<Assessment> {
        Some(review::assess(self, *action))
    }

    fn read_game(text: &str) -> Result<Written, Refusal> {
        import::read_game(text)
    }

    fn fingerprint(&self) -> Option<String> {
        Some(self.board.under_any_symmetry())
    }

    fn try_solution(&self, action: &Action) -> Verdict {
        action.point().map_or(Verdict::Aside, |point| puzzle::try_solution(self, point))
    }

    fn rules(options: &Options) -> Vec<Phrase> {
        let mut rules = vec![say!("gomoku-rules-play", size = size_in(options))];
        match rule_in(options) {
            Rule::Freestyle => rules.push(say!("gomoku-rules-freestyle")),
            Rule::Standard => rules.push(say!("gomoku-rules-standard")),
            Rule::Renju => rules.extend([say!("gomoku-rules-renju"), say!("gomoku-rules-fouls")]),
        }
        rules.extend(is_swap2(options).then(|| say!("gomoku-rules-swap2")));
        rules.push(say!("gomoku-rules-moving"));
        rules
    }

    fn legend(options: &Options) -> Vec<Phrase> {
        let crosses = (rule_in(options) == Rule::Renju).then(|| say!("gomoku-legend-cross"));
        [say!("gomoku-legend-points"), say!("gomoku-legend-last")]
            .into_iter()
            .chain(crosses)
            .collect()
    }

    fn showcase(options: &Options) -> GomokuView {
        let mut game = Self::free(rule_in(options), size_in(options));
        let inset = (game.board.size() - SIZES.start()) / 2;
        for cell in Typed::new(SHOWCASE).cells("").expect("the showcase is a list of points") {
            let point = Point { column: cell.letter + inset, row: cell.number - 1 + inset };
            game.play(Action::Place(point)).expect("the showcase is legal under every rule");
        }
        game.view(Viewer::Public)
    }

    #[cfg(test)]
    const VARIANTS: &'static [&'static str] =
        &["rule=freestyle", "rule=standard size=20", "rule=renju", "opening=swap2 size=9"];
}
