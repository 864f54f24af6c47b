use super::{Review, ReviewedMove, Sentence, whole};
use crate::line::{Line, NOW};
use crate::rules::{By, LogEntry, LogLine, Match, Measure, Refusal, Tally};
use crate::words::say;

/// A review being made, an entry at a time, so that other work can come between.
pub struct Reviewer {
    entries: Vec<LogEntry>,
    game: Match,
    review: Review,
    sums: Vec<Tally>,
}

impl Reviewer {
    pub fn new(line: &Line) -> Result<Self, Refusal> {
        if line.moves().next().is_none() {
            return Err(Refusal::NotNow(say!("review-no-moves")));
        }
        let (hues, moves, tallies) = (Vec::new(), Vec::new(), Vec::new());
        Ok(Self {
            entries: line.entries().to_vec(),
            game: line.before(1).replay()?,
            review: Review { measure: Measure::Chances, hues, moves, tallies },
            sums: Vec::new(),
        })
    }

    pub fn percent_done(&self) -> usize {
        100 * (self.game.log().len() - 1) / (self.entries.len() - 1)
    }

    pub fn is_done(&self) -> bool {
        self.game.log().len() >= self.entries.len()
    }

    /// Takes the next entry, which may cost a few tenths of a second.
    pub fn advance(&mut self) -> Result<(), Refusal> {
        let index = self.game.log().len();
        let Some(entry) = self.entries.get(index).cloned() else { return Ok(()) };
        let before = self.game.position().copy();
        self.game.replay(&LogLine { at: NOW, entry: entry.clone() })?;
        let LogEntry::Move { seat, text, by, .. } = entry else { return Ok(()) };
        let assessment = before.assess(seat, &text, self.game.position());
        let (remark, judgement, shares, swing) = (None, None, Vec::new(), 0.0);
        let mut reviewed =
            ReviewedMove { entry: index, seat, text, remark, judgement, shares, swing };
        if let Some(mut assessment) = assessment {
            // A choice that the referee made for someone absent is not theirs.
            let has_choice = assessment.judgement.as_ref().is_some_and(|it| it.cost.is_some());
            if by == By::Referee && has_choice {
                assessment.judgement = None;
                (assessment.swing, assessment.remark) = (0.0, say!("review-unattended"));
                assessment.tallies.clear();
            }
            (self.review.hues, reviewed.shares) = assessment.balance.bands.into_iter().unzip();
            self.review.measure = assessment.balance.measure;
            reviewed.remark = Some(Sentence::of(&assessment.remark));
            (reviewed.judgement, reviewed.swing) = (assessment.judgement, assessment.swing);
            assessment.tallies.into_iter().for_each(|tally| self.add(tally));
        }
        self.review.moves.push(reviewed);
        Ok(())
    }

    fn add(&mut self, tally: Tally) {
        match self
            .sums
            .iter_mut()
            .find(|sum| (sum.seat, sum.message) == (tally.seat, tally.message))
        {
            Some(sum) => sum.amount += tally.amount,
            None => self.sums.push(tally),
        }
    }

    pub fn finish(self) -> Review {
        let worded = |sum: &Tally| {
            let count = whole(sum.amount);
            Sentence::of(&say!(sum.message, count = count, signed = format!("{count:+}")))
        };
        let of = |seat| self.sums.iter().filter(|sum| sum.seat == seat).map(worded).collect();
        Review { tallies: self.game.seats().map(of).collect(), ..self.review }
    }
}
