//! Writes cards: phrases become marked-up text in one language, and presses become controls.

use std::collections::HashSet;

use super::names::names;
use super::press::Press;
use super::{Card, Control, File, Item};
use crate::ids::PersonId;
use crate::paint::Rect;
use crate::rules::{Time, Tone};
use crate::table::Player;
use crate::words::{Arg, Language, Phrase, Voice, say};

const LONGEST_ITEM: usize = 100;

pub struct CardBuilder<'a> {
    voice: Speaker<'a>,
    card: Card,
}

#[derive(Clone, Copy)]
struct Speaker<'a> {
    language: Language,
    players: &'a [Player],
    markup: bool,
}

impl Voice for Speaker<'_> {
    fn language(&self) -> Language {
        self.language
    }

    fn player(&self, index: usize) -> String {
        match names(self.players).nth(index) {
            Some(name) if self.markup => format!("**{}**", name.word(self)),
            Some(name) => name.word(self),
            None => say!("seat-number", number = index + 1).word(self),
        }
    }

    fn text(&self, text: &str) -> String {
        if self.markup { escape(text) } else { text.to_owned() }
    }
}

/// Makes text show as it is: no emphasis, link, mention or line of its own.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        match character {
            '\\' | '*' | '_' | '~' | '|' | '`' | '[' | ']' | '<' => {
                escaped.extend(['\\', character]);
            }
            '#' | '-' | '>' if index == 0 => escaped.extend(['\\', character]),
            // A zero-width space breaks `@everyone` and `https://` without showing.
            '@' => escaped.push_str("@\u{200b}"),
            ':' if text[index..].starts_with("://") => escaped.push_str(":\u{200b}"),
            _ if character.is_control() => escaped.push(' '),
            // These would turn the rest of the line round.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A time that the reader's own app counts down to.
pub fn countdown(time: Time) -> Arg {
    Arg::Markup(format!("<t:{}:R>", time.0.div_euclid(1000)))
}

pub fn date(time: Time) -> Arg {
    Arg::Markup(format!("<t:{}:d>", time.0.div_euclid(1000)))
}

/// The day and the time, in the reader's own zone.
pub fn date_and_time(time: Time) -> Arg {
    Arg::Markup(format!("<t:{}:F>", time.0.div_euclid(1000)))
}

pub fn mention(person: PersonId) -> Arg {
    Arg::Markup(format!("<@{person}>"))
}

/// The length as Discord counts it.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Cuts text down to `most`, at the end of a line where it has several.
pub fn clip(mut text: String, most: usize) -> String {
    if length(&text) > most {
        while length(&text) >= most {
            text.truncate(text.rfind('\n').unwrap_or(text.floor_char_boundary(text.len() - 1)));
        }
        text.push('…');
    }
    text
}

/// Phrases side by side, with dots between.
pub fn dotted(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
    let joined = parts.into_iter().reduce(|left, right| say!("dotted", left = left, right = right));
    joined.unwrap_or_else(|| Phrase::literal(""))
}

impl<'a> CardBuilder<'a> {
    pub fn new(language: Language) -> Self {
        Self::naming(language, &[])
    }

    /// A builder that knows who sits in each seat.
    pub fn naming(language: Language, players: &'a [Player]) -> Self {
        Self { voice: Speaker { language, players, markup: true }, card: Card::default() }
    }

    pub fn language(&self) -> Language {
        self.voice.language
    }

    pub fn marked_up(&self, phrase: &Phrase) -> String {
        phrase.word(&self.voice)
    }

    pub fn plain(&self, phrase: &Phrase) -> String {
        phrase.word(&Speaker { markup: false, ..self.voice })
    }

    pub fn line(&mut self, phrase: &Phrase) {
        self.write("", phrase);
    }

    pub fn lines(&mut self, phrases: impl IntoIterator<Item = Phrase>) {
        for phrase in phrases {
            self.line(&phrase);
        }
    }

    pub fn heading(&mut self, phrase: &Phrase) {
        self.write("### ", phrase);
    }

    pub fn small(&mut self, phrase: &Phrase) {
        self.write("-# ", phrase);
    }

    fn write(&mut self, style: &str, phrase: &Phrase) {
        let words = self.marked_up(phrase);
        let gap = if self.card.text.is_empty() { "" } else { "\n" };
        self.card.text.extend([gap, style, &words]);
    }

    /// Fixed-width text, below everything else.
    pub fn block(&mut self, text: &str) {
        let block = format!("```\n{}\n```", text.trim_end_matches('\n'));
        if length(&self.card.text) + length(&block) < Card::LONGEST_TEXT {
            self.card.text.extend(["\n", &block]);
        } else {
            self.card.panel = Some(block);
        }
    }

    pub fn attach(&mut self, name: String, bytes: Vec<u8>, alt_text: &[Phrase]) {
        let sentences: Vec<_> = alt_text.iter().map(|phrase| self.plain(phrase)).collect();
        let alt_text = Some(clip(sentences.join(" "), Card::LONGEST_ALT_TEXT));
        self.card.files.push(File {
            name,
            bytes,
            alt_text: alt_text.filter(|text| !text.is_empty()),
            regions: Vec::new(),
        });
    }

    /// Makes parts of the last picture stand for controls.
    pub fn regions(&mut self, regions: impl IntoIterator<Item = (Rect, Press)>) {
        if let Some(picture) = self.card.files.last_mut() {
            let regions = regions.into_iter().filter(|(_, press)| *press != Press::Off);
            picture.regions = regions.map(|(area, press)| (area, press.id())).collect();
        }
    }

    /// The latest of these lines, as many as fit in `room` characters.
    pub fn latest_lines(&mut self, lines: &[Phrase], mut room: usize) {
        let fits =
            |line: &String| room.checked_sub(length(line) + 1).map(|left| room = left).is_some();
        let lines: Vec<_> =
            lines.iter().rev().map(|line| self.marked_up(line)).take_while(fits).collect();
        self.lines(lines.into_iter().rev().map(|line| Phrase::literal(Arg::Markup(line))));
    }

    /// Lets a [`mention`] of this person notify them.
    pub fn ping(&mut self, person: PersonId) {
        self.card.pings.push(person);
    }

    pub fn button(&self, label: &Phrase, press: &Press, tone: Tone) -> Control {
        let label = clip(self.plain(label), Card::LONGEST_LABEL);
        Control::Button { id: press.id(), label, tone, enabled: *press != Press::Off }
    }

    pub fn link(&self, label: &Phrase, url: String) -> Control {
        Control::Link { url, label: self.plain(label) }
    }

    /// As many rows as the buttons need.
    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = Control>) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.card.rows.extend(buttons.chunks(Card::MOST_BUTTONS).map(<[_]>::to_vec));
    }

    pub fn item(&self, label: &Phrase, value: String, chosen: bool) -> Item {
        Item { label: clip(self.plain(label), LONGEST_ITEM), value, chosen }
    }

    /// A menu of presses, each with its label and whether it is the present choice.
    pub fn menu(&mut self, title: &Phrase, items: impl IntoIterator<Item = (Phrase, Press, bool)>) {
        let mut values = HashSet::new();
        let items =
            items.into_iter().map(|(label, press, chosen)| self.item(&label, press.id(), chosen));
        let items: Vec<_> = items.filter(|item| values.insert(item.value.clone())).collect();
        if !items.is_empty() {
            let title = clip(self.plain(title), LONGEST_ITEM);
            self.row(Control::Menu { id: Press::Menu.id(), title, items, most: 1 });
        }
    }

    pub fn row(&mut self, control: Control) {
        self.card.rows.push(vec![control]);
    }

    /// A card of this one line.
    pub fn only(mut self, phrase: &Phrase) -> Card {
        self.line(phrase);
        self.finish()
    }

    pub fn finish(self) -> Card {
        let mut card = self.card;
        if length(&card.text) > Card::LONGEST_TEXT && card.panel.is_none() {
            card.panel = Some(clip(std::mem::take(&mut card.text), Card::LONGEST_PANEL));
        }
        card.text = clip(card.text, Card::LONGEST_TEXT);
        let mut ids = HashSet::new();
        for (number, control) in card.rows.iter_mut().flatten().enumerate() {
            if let Control::Button { id, .. } | Control::Menu { id, .. } = control
                && !ids.insert(id.clone())
            {
                *id = format!("{id}#{number}");
            }
        }
        card
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peoples_text_stays_text() {
        assert_eq!(escape("@everyone"), "@\u{200b}everyone");
        assert_eq!(escape("**x**"), r"\*\*x\*\*");
        assert_eq!(escape("[a](https://b)"), "\\[a\\](https:\u{200b}//b)");
        assert_eq!(escape("<@1>\n# hi"), "\\<@\u{200b}1> # hi");
        assert_eq!(escape("a6-a7"), "a6-a7");
    }

    #[test]
    fn long_text_is_cut_between_lines() {
        assert_eq!(clip("one\ntwo\nthree".into(), 9), "one\ntwo…");
        assert_eq!(clip("军棋五子棋".into(), 3), "军棋…");
        assert_eq!(clip("short".into(), 5), "short");
    }
}
