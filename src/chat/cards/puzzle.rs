//! The cards of puzzles: an attempt, a result to share, and a room's card for the day.

use super::loose_board::{LooseBoard, Surface};
use super::naming::game_name;
use super::pad::add_pad;
use super::review::add_diagram;
use crate::chat::Card;
use crate::chat::builder::{CardBuilder, dotted};
use crate::chat::practice::{AtWorksheet, PuzzleButton};
use crate::chat::press::{Press, RoomChange};
use crate::hall::Error;
use crate::line::mover;
use crate::puzzle::{Attempt, AttemptState, Day, Puzzle, Solver};
use crate::review::{Diagram, Pointer};
use crate::rules::{Grade, Kind, Look, Tap, Tone, Viewer};
use crate::store::{PuzzleCard, Worksheet};
use crate::words::{Language, Phrase, say};

/// For each game, on a room's card.
const MOST_NAMES: usize = 12;

/// An attempt with all that its cards need.
pub struct PuzzleCards {
    pub sheet: Worksheet<Attempt>,
    pub solver: Solver,
    pub today: Day,
    /// The reader could have the daily card posted in this room, and it is not.
    pub may_start_cards: bool,
}

impl PuzzleCards {
    /// `said` is the answer to the move just tried.
    pub fn private(
        &self,
        surface: Surface,
        draft: &str,
        said: Option<Phrase>,
    ) -> Result<Card, Error> {
        let (attempt, mut card) = (&self.sheet.content, CardBuilder::new(surface.style.language));
        let press = |button| Press::Puzzle(AtWorksheet(self.sheet.id, self.sheet.revision), button);
        let (kind, start) = (attempt.line.kind()?, attempt.puzzle.line.replay()?);
        let seat = mover(&start)?;
        let view = attempt.line.replay()?.view(Viewer::Seat(seat));
        self.heading(&mut card);
        if attempt.state == AttemptState::Open {
            card.lines(kind.info.puzzles.as_ref().map(|puzzles| say!(puzzles.goal)));
            card.lines(
                (start.terms().seats > 1)
                    .then(|| say!("puzzle-side", side = view.shown().badge(seat))),
            );
            card.lines(said);
            card.lines(
                (attempt.misses > 0)
                    .then(|| say!("puzzle-tries-left", count = Attempt::TRIES - attempt.misses)),
            );
            let look = Look { language: card.language(), draft, ..Look::default() };
            let pad = view.shown().pad(&look);
            card.lines(pad.prompt.clone());
            let tap = |tap: &Tap| match tap.clone() {
                Tap::Play(text) => press(PuzzleButton::Move(text)),
                Tap::Step(draft) => press(PuzzleButton::Step(draft)),
                Tap::Note(_) | Tap::Off => Press::Off,
            };
            let give_up = card.button(
                &say!("puzzle-button-give-up"),
                &press(PuzzleButton::GiveUp),
                Tone::Plain,
            );
            add_pad(&mut card, vec![give_up], &pad, tap);
            LooseBoard::of(view.shown(), look).add(&mut card, surface, tap);
        } else {
            card.lines(said);
            card.lines(self.result());
            let diagram = if attempt.state == AttemptState::Solved {
                Diagram::new(view, &[])
            } else {
                card.line(&say!("puzzle-solution", moves = attempt.puzzle.solution.join(" ")));
                Diagram::new(
                    start.view(Viewer::Seat(seat)),
                    &[(Pointer::Best, &attempt.puzzle.solution[0])],
                )
            };
            add_diagram(&mut card, &diagram, surface);
            card.buttons([
                card.button(
                    &say!("puzzle-button-another"),
                    &press(PuzzleButton::Another),
                    Tone::Good,
                ),
                card.button(&say!("button-share"), &press(PuzzleButton::Share), Tone::Plain),
            ]);
        }
        let is_todays = |other: &Kind| *other == kind && attempt.day == Some(self.today);
        add_todays(&mut card, Puzzle::kinds().filter(|other| !is_todays(other)), Tone::Plain);
        if self.may_start_cards && attempt.state != AttemptState::Open {
            let start = Press::Room(RoomChange::Puzzles(true));
            card.row(card.button(&say!("room-puzzle-start"), &start, Tone::Plain));
        }
        Ok(card.finish())
    }

    /// How it went, with nothing of the board or the moves.
    pub fn shared(&self, language: Language, name: &str) -> Result<Card, Error> {
        let mut card = CardBuilder::new(language);
        self.heading(&mut card);
        card.line(&dotted([say!("puzzle-solver", name = name)].into_iter().chain(self.result())));
        add_todays(&mut card, [self.sheet.content.line.kind()?], Tone::Primary);
        Ok(card.finish())
    }

    fn heading(&self, card: &mut CardBuilder) {
        let attempt = &self.sheet.content;
        let game = game_name(attempt.line.game());
        card.heading(&match attempt.day {
            Some(_) => say!("puzzle-title-daily", game = game),
            None => say!("puzzle-title", game = game),
        });
        let day = attempt.day.map(|day| Phrase::literal(day.to_string()));
        card.small(&dotted(day.into_iter().chain([stars(attempt.puzzle.grade())])));
    }

    fn result(&self) -> Vec<Phrase> {
        let attempt = &self.sheet.content;
        let misses = "❌".repeat(attempt.misses.into());
        let outcome = match attempt.state {
            AttemptState::Solved => say!("puzzle-solved", tries = misses + "✅"),
            AttemptState::Open | AttemptState::Failed => {
                say!("puzzle-failed", tries = misses + "🏳️")
            }
        };
        let (count, best) = (self.solver.streak(self.today), self.solver.best_streak);
        let streak = (count > 0).then(|| say!("puzzle-streak", count = count, best = best));
        [outcome].into_iter().chain(streak).collect()
    }
}

/// A room's card, which names who has solved each puzzle there.
pub fn daily(daily: &PuzzleCard) -> Card {
    let mut card = CardBuilder::new(daily.language);
    card.heading(&say!("puzzle-card-title"));
    card.small(&dotted([
        Phrase::literal(daily.day.to_string()),
        stars(Puzzle::grade_of(daily.day.seed())),
    ]));
    for kind in Puzzle::kinds() {
        let solvers = daily.solvers.iter().filter(|(game, _)| game == kind.info.name);
        let mut names: Vec<_> = solvers.map(|(_, name)| name.as_str()).collect();
        let (game, others) = (game_name(kind.info.name), names.len().saturating_sub(MOST_NAMES));
        names.truncate(MOST_NAMES);
        card.line(&match (names.len(), others) {
            (0, _) => say!("puzzle-card-nobody", game = game),
            (_, 0) => say!("puzzle-card-solvers", game = game, names = names),
            _ => say!("puzzle-card-many", game = game, names = names, others = others),
        });
    }
    add_todays(&mut card, Puzzle::kinds(), Tone::Primary);
    card.finish()
}

fn add_todays(card: &mut CardBuilder, kinds: impl IntoIterator<Item = Kind>, tone: Tone) {
    let button = |kind: Kind| {
        let label = say!("puzzle-button-today", game = game_name(kind.info.name));
        card.button(&label, &Press::DailyPuzzle(kind.info.name.to_owned()), tone)
    };
    card.buttons(kinds.into_iter().map(button).collect::<Vec<_>>());
}

fn stars(grade: Grade) -> Phrase {
    let (full, all) = (usize::from(grade.index()) + 1, usize::from(Grade::COUNT));
    Phrase::literal("★".repeat(full) + &"☆".repeat(all - full))
}
