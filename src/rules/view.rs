use super::{Ending, Pad, Region, Seat, Tap, Time};
use crate::paint::{Canvas, Rect};
use crate::words::{Language, Phrase};

/// What one viewer may know of a match, and all the ways to show it.
///
/// A `draft` is the part of a move tapped so far, from [`super::Tap::Step`]; it is empty at
/// first. Drafts and notes come back from outside, so one that makes no sense counts as empty.
pub trait View: Send + Sync + 'static {
    /// With no draft, every picture of a replay has the same size and palette.
    fn picture(&self, look: &Look) -> Canvas;

    /// The picture in words: plain text, at most 1,000 characters in all.
    fn alt_text(&self, look: &Look) -> Vec<Phrase>;

    /// The picture in fixed-width characters, at most 2,000 of them.
    fn text_board(&self, look: &Look) -> String;

    /// What stands beside a player's name: their colour and shape, their score, their lives.
    fn badge(&self, seat: Seat) -> Phrase;

    /// A line each: what has happened since the viewer's last turn (for the public, since that of
    /// the seat to move), then how things stand or, at an ending by the rules, why it ended. At
    /// most 1,200 characters. Whose turn it is and who won are said by the card.
    fn story(&self, look: &Look) -> Vec<Phrase>;

    /// The lines of the story that a card should show during play. It has room for about one a
    /// seat, and keeps the most urgent and then the latest.
    fn headlines(&self, look: &Look) -> Vec<Headline> {
        self.story(look).into_iter().map(|line| Urgency::Normal.of(line)).collect()
    }

    /// What the viewer has seen in the whole match and may want to look back over, oldest first.
    fn recap(&self) -> Vec<Phrase> {
        Vec::new()
    }

    /// The controls. The public's are those of whoever may act, where that gives nothing away.
    /// Where several may act, a step on the public's opens a private pad with that draft.
    fn pad(&self, look: &Look) -> Pad;

    /// Where the picture can be tapped, by whoever the pad is for. Later regions lie on top.
    fn regions(&self, _look: &Look) -> Vec<Region> {
        Vec::new()
    }

    /// Controls act only on a view with the stamp that they were drawn for. It changes with each
    /// action that outdates them: while several seats act, only with the viewer's own.
    fn stamp(&self) -> u32;

    /// Whether a tap that was drawn for an earlier stamp still means what it did then.
    fn still_takes(&self, _tap: &Tap) -> bool {
        false
    }

    /// The seat's private notes after a [`super::Tap::Note`]: at most 1,000 bytes.
    fn annotate(&self, notes: &str, _note: &str) -> String {
        notes.to_owned()
    }

    /// The viewer's own layout, as text that [`super::Game::read_layout`] reads.
    fn layout(&self) -> Option<String> {
        None
    }

    /// The part of the picture that holds the viewer's [`View::layout`], if that is not all of it.
    fn layout_area(&self) -> Option<Rect> {
        None
    }

    /// A finished match in the format that the game's own community uses.
    fn transcript(&self, _heading: &Heading) -> Option<Transcript> {
        None
    }
}

/// What a transcript may say besides the moves.
pub struct Heading<'a> {
    /// By seat.
    pub names: &'a [String],
    pub started_at: Time,
    pub ending: Ending,
}

/// What a showing depends on besides the view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look<'a> {
    pub language: Language,
    pub draft: &'a str,
    /// The viewer's own, as [`View::annotate`] left them.
    pub notes: &'a str,
}

/// A line that competes for the room on a card.
#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    pub line: Phrase,
    pub urgency: Urgency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// The picture shows it too.
    Low,
    Normal,
    /// A piece was lost, or the match is about to end.
    High,
}

impl Urgency {
    pub fn of(self, line: Phrase) -> Headline {
        Headline { line, urgency: self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub extension: &'static str,
    pub text: String,
}
