//! A guided first game: set positions, each with one thing to find.

use super::{AnyView, Chance, Kind, Options, Position, Refusal, Seat, Status, Viewer};

/// One position of `/learn`, in which the learner is the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The message that says what to find.
    pub task: &'static str,
    /// The message that says why, once it is found.
    pub why: &'static str,
    /// As `key=value key=value`.
    pub options: &'static str,
    /// The text of the position to begin from, if that is not the start.
    pub position: Option<&'static str>,
    /// The moves that are played from there before the learner's turn.
    pub moves: &'static [&'static str],
    /// Every move that does the task, as the log writes it.
    pub answers: &'static [&'static str],
    /// Fixes whatever is drawn.
    pub seed: u64,
}

/// A lesson's position, as it stands before or after the learner's move.
pub struct Exercise {
    position: Box<dyn Position>,
    pub learner: Seat,
    seed: u64,
}

impl Lesson {
    /// The usual game at its start, to build on with `..`.
    pub const START: Self =
        Self { task: "", why: "", options: "", position: None, moves: &[], answers: &[], seed: 0 };

    pub fn set_up(&self, kind: Kind) -> Result<Exercise, Refusal> {
        let options = kind.terms(&Options::read(self.options.split_whitespace())?)?.options;
        let position = match self.position {
            Some(text) => kind.set_up(&options, text)?,
            None => kind.start(&options, &mut Chance::seeded(self.seed))?,
        };
        let mut exercise = Exercise { position, learner: Seat::FIRST, seed: self.seed };
        exercise.learner = exercise.mover();
        for text in self.moves {
            exercise.play(text)?;
            exercise.learner = exercise.mover();
        }
        Ok(exercise)
    }
}

impl Exercise {
    pub fn view(&self) -> Box<dyn AnyView> {
        self.position.view(Viewer::Seat(self.learner))
    }

    /// Plays the learner's move, and any that then play themselves.
    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let mut next = Some((self.learner, text.to_owned()));
        while let Some((seat, text)) = next {
            self.position.apply(seat, &text, &mut Chance::seeded(self.seed))?;
            next = self.position.forced();
        }
        Ok(())
    }

    fn mover(&self) -> Seat {
        match self.position.status() {
            Status::Turn(seats) => seats.iter().next().unwrap_or(self.learner),
            Status::Over(_) => self.learner,
        }
    }
}
