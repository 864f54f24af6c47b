//! The pieces, and who wins when two of them meet.

use crate::words::{Arg, Language, Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Blue,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn other(self) -> Self {
        Self::BOTH[self.index() ^ 1]
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

impl From<Colour> for Arg {
    fn from(colour: Colour) -> Self {
        say!(["junqi-red", "junqi-blue"][colour.index()]).into()
    }
}

/// The nine that fight by strength come first, strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Marshal,
    General,
    MajorGeneral,
    Brigadier,
    Colonel,
    Major,
    Captain,
    Lieutenant,
    Engineer,
    Bomb,
    Mine,
    Flag,
}

/// How an attack came out for the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fight {
    Won,
    Lost,
    BothFell,
}

struct Facts {
    code: char,
    count: usize,
    message: &'static str,
    /// Simplified, then traditional.
    names: [&'static str; 2],
    short: [char; 2],
}

const fn facts(
    code: char,
    count: usize,
    message: &'static str,
    names: [&'static str; 2],
    short: [char; 2],
) -> Facts {
    Facts { code, count, message, names, short }
}

static FACTS: [Facts; Rank::COUNT] = [
    facts('M', 1, "junqi-marshal", ["司令", "司令"], ['司', '司']),
    facts('G', 1, "junqi-general", ["军长", "軍長"], ['军', '軍']),
    facts('D', 2, "junqi-major-general", ["师长", "師長"], ['师', '師']),
    facts('B', 2, "junqi-brigadier", ["旅长", "旅長"], ['旅', '旅']),
    facts('C', 2, "junqi-colonel", ["团长", "團長"], ['团', '團']),
    facts('J', 2, "junqi-major", ["营长", "營長"], ['营', '營']),
    facts('K', 3, "junqi-captain", ["连长", "連長"], ['连', '連']),
    facts('L', 3, "junqi-lieutenant", ["排长", "排長"], ['排', '排']),
    facts('E', 3, "junqi-engineer", ["工兵", "工兵"], ['兵', '兵']),
    facts('X', 2, "junqi-bomb", ["炸弹", "炸彈"], ['炸', '炸']),
    facts('N', 3, "junqi-mine", ["地雷", "地雷"], ['雷', '雷']),
    facts('F', 1, "junqi-flag", ["军旗", "軍旗"], ['旗', '旗']),
];

impl Rank {
    pub const COUNT: usize = 12;
    /// The pieces of one army.
    pub const ARMY: usize = 25;
    pub const ALL: [Self; Self::COUNT] = [
        Self::Marshal,
        Self::General,
        Self::MajorGeneral,
        Self::Brigadier,
        Self::Colonel,
        Self::Major,
        Self::Captain,
        Self::Lieutenant,
        Self::Engineer,
        Self::Bomb,
        Self::Mine,
        Self::Flag,
    ];

    /// Each rank as often as an army has it.
    pub fn army() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().flat_map(|rank| std::iter::repeat_n(rank, rank.count()))
    }

    pub fn from_code(code: char) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.code().eq_ignore_ascii_case(&code))
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn code(self) -> char {
        FACTS[self.index()].code
    }

    /// How many an army has.
    pub fn count(self) -> usize {
        FACTS[self.index()].count
    }

    /// The rank's strength, from 9 down to 1. Bombs, mines and the flag have none.
    pub fn strength(self) -> Option<u8> {
        (self <= Self::Engineer).then(|| 9 - self as u8)
    }

    pub fn moves(self) -> bool {
        self < Self::Mine
    }

    pub fn attack(self, defender: Self) -> Fight {
        match (self, defender) {
            (Self::Bomb, _) | (_, Self::Bomb) => Fight::BothFell,
            (_, Self::Flag) | (Self::Engineer, Self::Mine) => Fight::Won,
            (_, Self::Mine) => Fight::Lost,
            _ if self == defender => Fight::BothFell,
            _ if self < defender => Fight::Won,
            _ => Fight::Lost,
        }
    }

    /// What is written on the piece, in every language.
    pub fn inscription(self, language: Language) -> &'static str {
        FACTS[self.index()].names[usize::from(language == Language::Traditional)]
    }

    /// One character: the short Chinese name, or else the strength or the code.
    pub fn sign(self, language: Language) -> char {
        match language {
            Language::English => self.strength().map_or(self.code(), |n| char::from(b'0' + n)),
            Language::Simplified => FACTS[self.index()].short[0],
            Language::Traditional => FACTS[self.index()].short[1],
        }
    }

    pub fn name(self) -> Phrase {
        say!(FACTS[self.index()].message)
    }
}

impl From<Rank> for Arg {
    fn from(rank: Rank) -> Self {
        rank.name().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub colour: Colour,
    pub rank: Rank,
}

impl Piece {
    /// Red is upper case and Blue lower case.
    pub fn from_code(code: char) -> Option<Self> {
        let colour = if code.is_ascii_uppercase() { Colour::Red } else { Colour::Blue };
        Some(Self { colour, rank: Rank::from_code(code)? })
    }

    pub fn code(self) -> char {
        match self.colour {
            Colour::Red => self.rank.code(),
            Colour::Blue => self.rank.code().to_ascii_lowercase(),
        }
    }

    /// Both armies, Red's first.
    pub fn full_set() -> impl Iterator<Item = Self> {
        Colour::BOTH
            .into_iter()
            .flat_map(|colour| Rank::army().map(move |rank| Self { colour, rank }))
    }
}

/// A set of ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranks(u16);

impl Ranks {
    pub const ALL: Self = Self((1 << Rank::COUNT) - 1);

    pub fn has(self, rank: Rank) -> bool {
        self.0 >> rank.index() & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Rank> {
        Rank::ALL.into_iter().filter(move |&rank| self.has(rank))
    }

    pub fn keep(&mut self, wanted: impl Fn(Rank) -> bool) {
        self.0 = self.iter().filter(|&rank| wanted(rank)).map(|rank| 1 << rank.index()).sum();
    }
}
