//! A review's two cards: the overview, and one step.

use super::loose_board::{LooseBoard, Surface};
use super::naming::{game_name, notable};
use crate::chat::Card;
use crate::chat::builder::{CardBuilder, dotted};
use crate::chat::practice::{ReviewButton, Reviewed};
use crate::chat::press::Press;
use crate::hall::{Bar, Error};
use crate::line::Line;
use crate::review::{Diagram, Pointer, Review, ReviewedMove};
use crate::rules::{Hue, Mark, Measure, Seat, Tone};
use crate::words::{Language, Phrase, say};

/// A review with all that its cards need.
pub struct ReviewCards {
    pub of: Reviewed,
    pub line: Line,
    pub review: Review,
    /// By seat, as far as they are known.
    pub names: Vec<Option<Phrase>>,
    /// How the match ended, or what there is to say of its file.
    pub remark: Option<Phrase>,
    pub bar: Bar,
}

impl ReviewCards {
    /// `sharer` is who shows it to the channel, if it is not the reader's alone.
    pub fn overview(&self, language: Language, sharer: Option<&str>) -> Result<Card, Error> {
        let (mut card, review) = (CardBuilder::new(language), &self.review);
        card.heading(&say!("review-title", game = game_name(self.line.game())));
        let credit = sharer.map(|name| say!("review-shared-by", name = name));
        let print = notable(self.line.kind()?, self.line.options());
        let print: Vec<_> = print.into_iter().chain(self.remark.clone()).chain(credit).collect();
        if !print.is_empty() {
            card.small(&dotted(print));
        }
        for (seat, tallies) in Seat::all(review.tallies.len()).zip(&review.tallies) {
            let tallies = tallies.iter().map(|tally| Phrase::literal(tally.in_language(language)));
            let facts: Vec<_> = review.verdict(seat).into_iter().chain(tallies).collect();
            let facts = (!facts.is_empty()).then(|| Phrase::literal(facts));
            card.line(&dotted([self.player(seat)].into_iter().chain(facts)));
        }
        let moments = review.key_moments();
        card.line(&if moments.is_empty() {
            say!("review-no-moments")
        } else {
            say!("review-moments")
        });
        for &(number, moment) in &moments {
            let sign = self.hue(moment.seat).map_or("", sign);
            let remark = self.remark_on(moment, language);
            card.line(&say!(
                "review-moment",
                sign = sign,
                number = numbered(number, moment),
                remark = remark
            ));
        }
        let measure = match review.measure {
            Measure::Chances => say!("review-graph-chances"),
            Measure::Forces => say!("review-graph-forces"),
            Measure::Progress => say!("review-graph-progress"),
        };
        card.small(&measure);
        card.attach("review.png".into(), review.graph().png(), &[measure]);

        let to_moment = |&(number, moment): &(usize, _)| {
            (
                say!("review-button-moment", number = numbered(number, moment)),
                ReviewButton::Step(number),
                Tone::Primary,
            )
        };
        self.buttons(&mut card, moments.iter().map(to_moment));
        let through = review
            .steps()
            .next()
            .map(|_| (say!("button-step"), ReviewButton::Step(1), Tone::Plain));
        let share =
            sharer.is_none().then(|| (say!("button-share"), ReviewButton::Share, Tone::Plain));
        self.buttons(&mut card, through.into_iter().chain(share));
        Ok(card.finish())
    }

    pub fn step(&self, number: usize, surface: Surface) -> Result<Card, Error> {
        let language = surface.style.language;
        let (_, step) = self.review.steps().find(|(at, _)| *at == number).ok_or(Error::Stale)?;
        let (mut card, last) = (CardBuilder::new(language), self.review.steps().count());
        card.heading(&say!("review-step", number = number, last = last));
        let is_barred = self.bar.covers_entry(&self.line, step.entry);
        let mark = step.mark().filter(|_| !is_barred).map(|mark| match mark {
            Mark::Inaccuracy => say!("review-inaccuracy"),
            Mark::Mistake => say!("review-mistake"),
            Mark::Blunder => say!("review-blunder"),
        });
        card.line(&dotted([self.player(step.seat)].into_iter().chain(mark)));
        card.line(&self.remark_on(step, language));
        if !is_barred {
            add_diagram(&mut card, &Diagram::of_move(&self.line, step)?, surface);
        }

        let go = |(sign, to): (&str, usize)| {
            let to = to.clamp(1, last);
            let press = if to == number {
                Press::Off
            } else {
                Press::Review(self.of, ReviewButton::Step(to))
            };
            card.button(&Phrase::literal(sign), &press, Tone::Plain)
        };
        let steps = [
            ("−10", number.saturating_sub(10)),
            ("◀", number - 1),
            ("▶", number + 1),
            ("+10", number + 10),
        ]
        .map(go);
        card.buttons(steps);
        let moments = self.review.key_moments();
        let next = moments
            .iter()
            .find(|(at, _)| *at > number)
            .or(moments.first())
            .filter(|(at, _)| *at != number);
        let next = next.map(|&(at, _)| {
            (say!("review-button-next-moment"), ReviewButton::Step(at), Tone::Plain)
        });
        let try_it = self
            .line
            .can_be_studied()
            .then(|| (say!("review-button-try"), ReviewButton::Try(number), Tone::Primary));
        let overview = (say!("review-button-overview"), ReviewButton::Overview, Tone::Plain);
        self.buttons(&mut card, [overview].into_iter().chain(try_it).chain(next));
        Ok(card.finish())
    }

    fn remark_on(&self, step: &ReviewedMove, language: Language) -> Phrase {
        if self.bar.covers_entry(&self.line, step.entry) {
            return say!("fair-play-position");
        }
        Phrase::literal(step.remark.as_ref().map_or("", |remark| remark.in_language(language)))
    }

    fn hue(&self, seat: Seat) -> Option<Hue> {
        self.review.hues.get(seat.index()).copied()
    }

    /// With the sign and the number that the seat's band has in the graph.
    fn player(&self, seat: Seat) -> Phrase {
        let name = self.names.get(seat.index()).cloned().flatten();
        let name = name.unwrap_or_else(|| match self.hue(seat) {
            Some(Hue::Black) => say!("review-black"),
            Some(Hue::White) => say!("review-white"),
            _ => say!("seat-number", number = seat.index() + 1),
        });
        let number = if self.review.numbers_bands() { format!(" {seat}") } else { String::new() };
        say!(
            "review-player",
            sign = format!("{}{number}", self.hue(seat).map_or("", sign)),
            name = name
        )
    }

    fn buttons(
        &self,
        card: &mut CardBuilder,
        buttons: impl IntoIterator<Item = (Phrase, ReviewButton, Tone)>,
    ) {
        let control =
            |(label, button, tone)| card.button(&label, &Press::Review(self.of, button), tone);
        let controls: Vec<_> = buttons.into_iter().map(control).collect();
        card.buttons(controls);
    }
}

/// A bar that fills as the review is made.
pub fn progress(language: Language, percent: usize) -> Card {
    let bar = "▰".repeat(percent / 10) + &"▱".repeat(10 - percent / 10);
    CardBuilder::new(language).only(&say!("review-progress", bar = bar, percent = percent))
}

pub(super) fn add_diagram(card: &mut CardBuilder, diagram: &Diagram, surface: Surface) {
    let key = |(pointer, _): &(Pointer, _)| match pointer {
        Pointer::Fault => say!("review-key-fault"),
        Pointer::Played => say!("review-key-played"),
        Pointer::Best => say!("review-key-best"),
    };
    if !diagram.pointers.is_empty() && !surface.style.text_boards {
        card.small(&dotted(diagram.pointers.iter().map(key)));
    }
    let board = LooseBoard::of(diagram.view.shown(), diagram.look(card.language()));
    LooseBoard { pointers: &diagram.pointers, ..board }.add(card, surface, |_| Press::Off);
}

fn numbered(number: usize, step: &ReviewedMove) -> String {
    format!("{number}{}", step.mark().map_or("", Mark::sign))
}

fn sign(hue: Hue) -> &'static str {
    match hue {
        Hue::Black => "⚫",
        Hue::White => "⚪",
        Hue::Red => "🔴",
        Hue::Blue => "🔵",
        Hue::Yellow => "🟡",
        Hue::Green => "🟢",
    }
}
