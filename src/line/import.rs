//! A game from elsewhere: a Turnhall record, or a text that one of the games can read.

use super::{Line, play_written};
use crate::games;
use crate::record::Record;
use crate::rules::{Kind, Options, Refusal, Written};
use crate::words::say;

/// The most of a name that is kept, in characters.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub line: Line,
    /// By seat, as far as the text names its players.
    pub names: Vec<Option<String>>,
    /// The text holds other games after this one.
    pub more: bool,
}

impl Import {
    /// The most bytes of anything but a record.
    pub const MOST_BYTES: usize = 256 << 10;

    /// Reads a text as a game of this kind or, with none, of the kind that it looks like.
    /// `options` come before those that the text states. `bytes` is its size as it was saved.
    pub fn read(
        text: &str,
        bytes: usize,
        kind: Option<Kind>,
        options: &Options,
    ) -> Result<Self, Refusal> {
        if let Some(record) = find_record(text) {
            return Self::of_record(record, kind);
        }
        if bytes > Self::MOST_BYTES {
            return Err(Refusal::Unreadable(say!(
                "import-too-large",
                most = Self::MOST_BYTES >> 10
            )));
        }
        let read = |kind: Kind| Self::play(kind, kind.read_game(text)?, options);
        if let Some(kind) = kind {
            return read(kind);
        }
        // A game that is sure of the text has the say, even if it then finds a fault in it.
        let readings = games::ALL.iter().map(|&kind| (kind, kind.read_game(text)));
        let mut refusal = None;
        let mut possible = Vec::new();
        for (kind, reading) in readings {
            match reading {
                Ok(written) if written.certain => return Self::play(kind, written, options),
                Ok(written) if !written.moves.is_empty() => possible.push((kind, written)),
                Err(fault) if is_fault(&fault) => refusal = refusal.or(Some(fault)),
                Ok(_) | Err(_) => {}
            }
        }
        match (refusal, possible.into_iter().next()) {
            (Some(refusal), _) => Err(refusal),
            (None, Some((kind, written))) => Self::play(kind, written, options),
            (None, None) => Err(Refusal::Unreadable(say!("import-nothing"))),
        }
    }

    /// A position's text or, where the game writes positions as moves, the moves.
    pub fn of_position(text: &str, kind: Kind, options: &Options) -> Result<Self, Refusal> {
        let position = Written { position: Some(text.to_owned()), ..Written::default() };
        match kind.read_game(text) {
            Ok(written) if !written.moves.is_empty() => Self::play(kind, written, options),
            _ => Self::play(kind, position, options),
        }
    }

    fn play(kind: Kind, written: Written, options: &Options) -> Result<Self, Refusal> {
        if written.moves.is_empty() && written.position.is_none() {
            return Err(Refusal::Unreadable(say!("import-nothing")));
        }
        let options = written.options.overlaid(options);
        let mut game = Line::start(kind, &options, written.position.as_deref(), 0)?;
        // Kept as the game writes it, where it can, and so without what surrounded it.
        let position = written.position.map(|text| game.position().to_text().unwrap_or(text));
        play_written(&mut game, &written.moves)?;
        let names =
            written.names.into_iter().map(|name| name.as_deref().and_then(tidy_name)).collect();
        Ok(Self { line: Line::from_position(&game, position), names, more: written.more })
    }

    fn of_record(text: &str, kind: Option<Kind>) -> Result<Self, Refusal> {
        let flawed = |flaw: String| Refusal::Unreadable(say!("import-flawed-record", flaw = flaw));
        let verified = Record::verify(text).map_err(|flaw| flawed(flaw.to_string()))?;
        let game = verified.game();
        if kind.is_some_and(|kind| kind != game.setup().kind) {
            let name = say!(format!("{}-name", game.setup().kind.info.name));
            return Err(Refusal::Unreadable(say!("import-other-record", game = name)));
        }
        let names = verified.names().map(|name| name.and_then(tidy_name)).collect();
        Ok(Self { line: Line::of(game), names, more: false })
    }
}

/// A reader that knows the format, and finds it faulty, says more than one that does not know it.
fn is_fault(refusal: &Refusal) -> bool {
    !["import-records-only", "import-other-game"].contains(&&*refusal.phrase().id)
}

/// The text from where a record starts, below any title.
fn find_record(text: &str) -> Option<&str> {
    let is_object = |at: &usize| text[at + 1..].trim_start().starts_with('"');
    let start = text.match_indices('{').map(|(at, _)| at).find(is_object)?;
    Some(&text[start..]).filter(|record| record.contains("\"format\""))
}

fn tidy_name(name: &str) -> Option<String> {
    let name: String =
        name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
