use crate::paint::Rect;
use crate::words::Phrase;

/// A game's controls.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pad {
    /// What the next tap is for, where the labels do not say.
    pub prompt: Option<Phrase>,
    pub rows: Vec<Row>,
    /// The keys that lead from one pad to another, such as Back. They stand in the table's own row.
    pub tools: Vec<Key>,
}

impl Pad {
    /// A card has five rows, of which the table keeps one and an offer another.
    pub const MOST_ROWS: usize = 3;
    pub const MOST_TOOLS: usize = 3;
    pub const MOST_BUTTONS: usize = 5;
    pub const MOST_MENU_KEYS: usize = 25;
    /// Bytes of text in a [`Tap`].
    pub const LONGEST_TAP: usize = 60;

    pub fn new(prompt: Option<Phrase>, rows: Vec<Row>) -> Self {
        debug_assert!(rows.len() <= Self::MOST_ROWS, "a pad of {} rows", rows.len());
        Self { prompt, rows, tools: Vec::new() }
    }

    pub fn with_tools(self, tools: impl IntoIterator<Item = Key>) -> Self {
        let tools: Vec<_> = tools.into_iter().collect();
        debug_assert!(tools.len() <= Self::MOST_TOOLS, "a pad with {} tools", tools.len());
        Self { tools, ..self }
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.rows
            .iter()
            .flat_map(|(Row::Buttons(keys) | Row::Menu(_, keys))| keys)
            .chain(&self.tools)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Key>),
    /// A drop-down list with its title. Choosing from it counts as one tap.
    Menu(Phrase, Vec<Key>),
}

impl Row {
    /// As many rows of buttons as the keys need.
    pub fn wrap(keys: &[Key]) -> impl Iterator<Item = Self> {
        keys.chunks(Pad::MOST_BUTTONS).map(|keys| Self::Buttons(keys.to_vec()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// Plain text of at most 80 characters; five buttons fit a phone only if theirs are short.
    pub label: Phrase,
    pub tap: Tap,
    pub tone: Tone,
}

impl Key {
    pub fn new(label: Phrase, tap: Tap) -> Self {
        Self { label, tap, tone: Tone::Plain }
    }

    /// Plays an action, and is labelled with its notation.
    pub fn play(action: &impl ToString) -> Self {
        Self::new(Phrase::literal(action.to_string()), Tap::Play(action.to_string()))
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

/// A part of a view's picture that does what a key would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub area: Rect,
    pub tap: Tap,
}

impl Region {
    pub fn play(area: Rect, action: &impl ToString) -> Self {
        Self { area, tap: Tap::Play(action.to_string()) }
    }

    pub fn step(area: Rect, draft: &impl ToString) -> Self {
        Self { area, tap: Tap::Step(draft.to_string()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tap {
    /// Plays this move.
    Play(String),
    /// Shows the view again with this draft; an empty one goes back.
    Step(String),
    /// Changes the seat's private notes through [`super::View::annotate`], and clears the draft.
    Note(String),
    /// A greyed button that keeps a grid in shape.
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tone {
    #[default]
    Plain,
    Primary,
    Good,
    Danger,
}
