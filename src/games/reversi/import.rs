//! Games and positions as other Othello programs and servers write them.

use std::str::FromStr;

use super::{Board, Colour, Position, Square, Squares};
use crate::rules::{PASS, Refusal, Sgf, Typed, Written, normalise};
use crate::words::say;

/// How transcripts write a pass.
pub const PASSES: [&str; 3] = [PASS, "pa", "ps"];
/// A list of this many squares is a Reversi game, even if it opens wrongly.
const TELLING_LENGTH: usize = 10;
const SIGNS: &str = "xb*ow-.";

/// SGF, GGF, PGN, a transcript, or a position with any moves on the lines after it.
pub fn read_game(text: &str) -> Result<Written, Refusal> {
    if let Some(ggf) = Sgf::read(text) {
        return read_ggf(&ggf?);
    }
    let is_position = |text: &&str| !text.contains('"') && text.parse::<Position>().is_ok();
    let given = |position: &str| Some(position.to_owned());
    if let Some(position) = text.lines().find(is_position) {
        let (_, rest) = text.split_once(position).expect("the line is part of the text");
        let mut game = Written::transcript(rest, &PASSES);
        if rest.lines().any(|line| is_position(&line)) {
            game = Written { more: true, ..Written::default() };
        }
        return Ok(Written { position: given(position), certain: true, ..game });
    }
    if is_position(&text) {
        return Ok(Written { position: given(text), certain: true, ..Written::default() });
    }
    let game = Written::transcript(text, &PASSES);
    let squares: Vec<_> =
        game.moves.iter().filter_map(|text| Square::read(&Typed::new(text)).ok()).collect();
    let opens = squares.first().is_some_and(|&square| Board::START.moves().contains(square));
    let on_board = 5 * squares.len() >= 4 * game.moves.len();
    let certain = game.position.is_some() || on_board && (opens || squares.len() >= TELLING_LENGTH);
    Ok(Written { certain, ..game })
}

/// SGF, and the Generic Game Server's format, which has its syntax.
fn read_ggf(ggf: &Sgf) -> Result<Written, Refusal> {
    let game = ggf.value("GM").unwrap_or_default().to_lowercase();
    let other_size = ggf.value("SZ").is_some_and(|size| size != "8");
    if other_size || !["othello", "reversi", "2"].contains(&game.as_str()) {
        return Err(Refusal::Unreadable(say!("import-other-game")));
    }
    // A move may be followed by its score and its time.
    let square = |(_, text): (bool, &str)| match sgf_point(text) {
        Some(square) => square.to_string(),
        None if ["", "tt"].contains(&text) => PASS.to_owned(),
        None => text.split('/').next().unwrap_or(text).to_owned(),
    };
    let position =
        ggf.value("BO").or(set_up(ggf)?).filter(|text| text.parse() != Ok(Position::START));
    Ok(Written { position, moves: ggf.moves().map(square).collect(), ..ggf.heading() })
}

/// The position that SGF's `AB`, `AW` and `PL` make, if any disc is set up.
fn set_up(sgf: &Sgf) -> Result<Option<String>, Refusal> {
    let discs = |points: Vec<&str>| points.into_iter().map(sgf_point).collect::<Option<Squares>>();
    let [Some(own), Some(other)] = sgf.set_up().map(discs) else {
        return Err(Refusal::Unreadable(say!("import-sgf-damaged")));
    };
    let board = Board { own, other };
    let black = sgf
        .moves()
        .next()
        .map_or_else(|| sgf.value("PL").as_deref() != Some("W"), |(black, _)| black);
    let (board, mover) = if black { (board, Colour::Black) } else { (board.pass(), Colour::White) };
    Ok((board != Board::default()).then(|| Position { board, mover }.to_string()))
}

/// SGF writes the column and the row as a letter each.
fn sgf_point(text: &str) -> Option<Square> {
    let &[column @ b'a'..=b'h', row @ b'a'..=b'h'] = text.as_bytes() else { return None };
    Some(Square::at(column - b'a', row - b'a'))
}

/// The 64 squares from a1 and the side to move, in a line or in rows; a diagram with numbered rows;
/// or FEN. Letter case and white space do not matter, except to FEN's `p` and `P`.
impl FromStr for Position {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let lines: Vec<_> = text.lines().map(normalise).filter(|line| !line.is_empty()).collect();
        let signs = fen(text).or_else(|| diagram(&lines)).unwrap_or_else(|| listed(&lines));
        // Where X is Black, a star is some other mark.
        let has_x = signs.chars().take(64).any(|sign| sign == 'x');
        let disc = |(index, sign)| match sign {
            'x' | 'b' => Ok(Some(Colour::Black)),
            '*' if !has_x || index >= 64 => Ok(Some(Colour::Black)),
            'o' | 'w' => Ok(Some(Colour::White)),
            '-' | '.' => Ok(None),
            _ => Err(Refusal::Unreadable(say!("reversi-position-sign", sign = String::from(sign)))),
        };
        let discs = signs.chars().enumerate().map(disc).collect::<Result<Vec<_>, _>>()?;
        let Some(&[Some(mover)]) = discs.get(64..) else {
            return Err(Refusal::Unreadable(say!("reversi-position-shape", count = discs.len())));
        };
        let of = |colour| {
            Squares::ALL.iter().filter(|square| discs[square.index()] == Some(colour)).collect()
        };
        Ok(Self { board: Board { own: of(mover), other: of(mover.other()) }, mover })
    }
}

/// The signs of `---…--- X;` as Edax writes it, and of `BO[8 ---…--- *]` as GGS does.
fn listed(lines: &[String]) -> String {
    let bare = |line: &String| {
        let line = line.split_once("bo[").map_or(line.as_str(), |(_, board)| board);
        line.trim_start_matches("setboard").trim_start_matches("8 ").replace([' ', '/'], "")
    };
    let lines: Vec<_> = lines.iter().map(bare).collect();
    let is_row = |line: &String| line.chars().take_while(|&sign| SIGNS.contains(sign)).count() >= 8;
    let text = lines[lines.iter().position(is_row).unwrap_or(0)..].concat();
    let text = text.split([';', ']']).next().unwrap_or_default();
    text.replace("tomove", "").replace("black", "x").replace("white", "o")
}

/// The signs of rows that start with their numbers, and of the side said to move.
fn diagram(lines: &[String]) -> Option<String> {
    let row = |number: char| {
        lines.iter().find_map(|line| {
            let cells = line.strip_prefix(number)?.chars().filter(|sign| !" |".contains(*sign));
            let signs: String = cells.take(8).filter(|&sign| SIGNS.contains(sign)).collect();
            (signs.len() == 8).then_some(signs)
        })
    };
    let board: String = ('1'..='8').map(row).collect::<Option<_>>()?;
    let named = |line: &String| {
        let (before, _) = line.split_once(" to move").or_else(|| line.split_once("'s turn"))?;
        before.rsplit(' ').next()?.chars().next()
    };
    let alone = || lines.last().filter(|line| line.len() == 1)?.chars().next();
    Some(board.chars().chain(lines.iter().find_map(named).or_else(alone)).collect())
}

/// The signs of FEN, which starts at row 8 and has `p` for Black and `P` for White.
fn fen(text: &str) -> Option<String> {
    let is_board = |word: &&str| word.matches('/').count() == 7 && word.contains(['p', 'P']);
    let mut words = text.split_whitespace().skip_while(|word| !is_board(word));
    let signs = |sign: char| match (sign, sign.to_digit(10)) {
        (_, Some(empties)) => "-".repeat(empties as usize),
        ('p', _) => "x".to_owned(),
        ('P', _) => "o".to_owned(),
        _ => sign.to_string(),
    };
    let board: String = words.next()?.rsplit('/').flat_map(str::chars).map(signs).collect();
    Some(board + &words.next().unwrap_or_default().to_lowercase())
}
