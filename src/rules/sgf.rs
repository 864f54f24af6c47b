//! The main line of an SGF file's first game.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, GameTree, SgfNode};

use super::{Refusal, Written};
use crate::words::say;

/// More than any board has points. The parser's tree is dropped by recursion, a level a node.
const MOST_NODES: usize = 1_000;

pub struct Sgf {
    properties: Vec<Prop>,
    more: bool,
}

impl Sgf {
    /// `None` if the text holds no game tree.
    pub fn read(text: &str) -> Option<Result<Self, Refusal>> {
        let start = find_tree(text)?;
        Some(Self::parse(&text[start + 1..]))
    }

    /// `tree` starts after its first bracket.
    fn parse(tree: &str) -> Result<Self, Refusal> {
        let damaged = || Refusal::Unreadable(say!("import-sgf-damaged"));
        // The main line ends at the first closing bracket, and the game where all are closed.
        let (mut main_line, mut end, mut nodes, mut depth) = (None, None, 0, 1);
        for (at, sign) in structure(tree) {
            match sign {
                ';' if main_line.is_none() => nodes += 1,
                '(' => depth += 1,
                ')' => {
                    main_line.get_or_insert((at, depth));
                    depth -= 1;
                    if depth == 0 {
                        end = Some(at);
                        break;
                    }
                }
                _ => {}
            }
        }
        let ((length, open), end) = main_line.zip(end).ok_or_else(damaged)?;
        if nodes > MOST_NODES {
            return Err(Refusal::Unreadable(say!("import-too-long", most = MOST_NODES)));
        }
        // Under a root of our own, the parser gives points as written whatever game the file claims.
        let wrapped = format!("(;GM[4]{}{}", &tree[..length], ")".repeat(open));
        let Ok(Some(GameTree::Unknown(root))) = sgf_parse::parse(&wrapped).map(|mut all| all.pop())
        else {
            return Err(damaged());
        };
        let properties = root.main_variation().skip(1).flat_map(SgfNode::properties).cloned();
        Ok(Self { properties: properties.collect(), more: find_tree(&tree[end..]).is_some() })
    }

    /// The value of a property that has one, as written.
    pub fn value(&self, name: &str) -> Option<String> {
        self.properties.iter().find_map(|property| match (name, property) {
            ("GM", Prop::GM(game)) => Some(game.to_string()),
            ("SZ", Prop::SZ((width, height))) if width == height => Some(width.to_string()),
            ("SZ", Prop::SZ((width, height))) => Some(format!("{width}:{height}")),
            ("PL", Prop::PL(colour)) => {
                Some(if *colour == Color::Black { "B" } else { "W" }.into())
            }
            ("PB", Prop::PB(text)) | ("PW", Prop::PW(text)) | ("RU", Prop::RU(text)) => {
                Some(text.to_string())
            }
            (_, Prop::Unknown(id, values) | Prop::Invalid(id, values)) if id == name => {
                values.first().cloned()
            }
            _ => None,
        })
    }

    /// Each move, and whether it is Black's.
    pub fn moves(&self) -> impl Iterator<Item = (bool, &str)> {
        self.properties.iter().filter_map(|property| match property {
            Prop::B(point) => Some((true, point.trim())),
            Prop::W(point) => Some((false, point.trim())),
            _ => None,
        })
    }

    /// The stones that are set up and not played: Black's and White's, each in order.
    pub fn set_up(&self) -> [Vec<&str>; 2] {
        [Color::Black, Color::White].map(|colour| {
            let points = self.properties.iter().filter_map(|property| match (colour, property) {
                (Color::Black, Prop::AB(points)) | (Color::White, Prop::AW(points)) => Some(points),
                _ => None,
            });
            let mut points: Vec<_> = points.flatten().map(String::as_str).collect();
            points.sort_unstable();
            points
        })
    }

    /// What every game reads alike: all but the options, the position and the moves.
    pub fn heading(&self) -> Written {
        let name = |id| self.value(id).filter(|name| !name.trim().is_empty());
        Written {
            names: ["PB", "PW"].map(name),
            more: self.more,
            certain: true,
            ..Written::default()
        }
    }
}

/// Where a game tree starts: at a bracket that a semicolon follows.
fn find_tree(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|at| text[at + 1..].trim_start().starts_with(';'))
}

/// The characters outside property values, with their places.
fn structure(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut in_value, mut escaped) = (false, false);
    text.char_indices().filter(move |&(_, character)| {
        let outside = !in_value;
        in_value = if in_value { escaped || character != ']' } else { character == '[' };
        escaped = in_value && !escaped && character == '\\';
        outside
    })
}
