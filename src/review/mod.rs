//! The review of a line: each move's assessment by its game, and what they add up to.
//! `docs/review.md` gives the method.

mod diagram;
mod graph;
mod reviewer;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

pub use self::diagram::{Diagram, Pointer};
pub use self::reviewer::Reviewer;
use crate::line::Line;
use crate::rules::{Hue, Judgement, Mark, Measure, Refusal, Seat};
use crate::words::{Language, Phrase, Plain, say};

const KEY_MOMENTS: usize = 3;
/// A move that gives away this much of the winning chances is e times less accurate than the best.
const ACCURACY_SCALE: f32 = 0.2;

/// Its serialised form is part of the database format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub measure: Measure,
    /// By seat.
    pub hues: Vec<Hue>,
    pub moves: Vec<ReviewedMove>,
    /// By seat, what its game adds up for it.
    pub tallies: Vec<Vec<Sentence>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    /// Its index among the line's entries.
    pub entry: usize,
    pub seat: Seat,
    pub text: String,
    /// `None` for a move that is not worth a word, such as a flag.
    pub remark: Option<Sentence>,
    pub judgement: Option<Judgement>,
    /// By seat, after the move.
    shares: Vec<f32>,
    swing: f32,
}

/// The review of a game from elsewhere, with that game. Its serialised form is part of the
/// database format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutsideReview {
    pub line: Line,
    pub review: Review,
    /// Its file held other games after this one.
    pub more: bool,
    /// Others may read it.
    pub is_shared: bool,
}

/// A phrase in every language, so that a stored review outlives the catalogue that worded it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence([String; Language::ALL.len()]);

impl Sentence {
    fn of(phrase: &Phrase) -> Self {
        Self(Language::ALL.map(|language| phrase.word(&Plain(language))))
    }

    pub fn in_language(&self, language: Language) -> &str {
        &self.0[language as usize]
    }
}

impl ReviewedMove {
    pub fn mark(&self) -> Option<Mark> {
        self.judgement.as_ref()?.mark
    }
}

impl Review {
    /// Reviews a whole line at once.
    pub fn of(line: &Line) -> Result<Self, Refusal> {
        let mut reviewer = Reviewer::new(line)?;
        while !reviewer.is_done() {
            reviewer.advance()?;
        }
        Ok(reviewer.finish())
    }

    /// The moves that have a remark, each with its number from 1.
    pub fn steps(&self) -> impl Iterator<Item = (usize, &ReviewedMove)> {
        (1..).zip(self.moves.iter().filter(|reviewed| reviewed.remark.is_some()))
    }

    /// The steps on which the match turned most, in the order of play.
    pub fn key_moments(&self) -> Vec<(usize, &ReviewedMove)> {
        let mut moments: Vec<_> = self.steps().filter(|(_, step)| step.swing > 0.0).collect();
        moments.sort_by(|(_, one), (_, other)| other.swing.total_cmp(&one.swing));
        moments.truncate(KEY_MOMENTS);
        moments.sort_by_key(|&(number, _)| number);
        moments
    }

    /// In percent; `None` for a seat that had no choice to be judged.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        let costs = self.moves_of(seat).filter_map(|reviewed| reviewed.judgement.as_ref()?.cost);
        let (count, sum) = costs.fold((0.0, 0.0), |(count, sum): (f32, f32), cost| {
            (count + 1.0, sum + (-cost / ACCURACY_SCALE).exp())
        });
        (count > 0.0).then(|| u8::try_from(whole(100.0 * sum / count)).unwrap_or(100))
    }

    /// A seat's accuracy, and how many of each mark it has.
    pub fn verdict(&self, seat: Seat) -> Vec<Phrase> {
        let marks = ["review-inaccuracies", "review-mistakes", "review-blunders"];
        let counted = |(mark, message): (Mark, &'static str)| {
            let count = self.moves_of(seat).filter(|it| it.mark() == Some(mark)).count();
            (count > 0).then(|| say!(message, count = count))
        };
        let accuracy =
            self.accuracy(seat).map(|percent| say!("review-accuracy", percent = percent));
        accuracy.into_iter().chain(Mark::ALL.into_iter().zip(marks).filter_map(counted)).collect()
    }

    fn moves_of(&self, seat: Seat) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(move |reviewed| reviewed.seat == seat)
    }
}

#[expect(clippy::cast_possible_truncation, reason = "percentages, counts and pixels are small")]
fn whole(number: f32) -> i32 {
    number.round() as i32
}
