//! Games as Gomoku and Renju programs write them: SGF, Piskvork's `.psq`, and lists of points.

use super::board::{Colour, Point, SIZES};
use super::rule::Rule;
use super::{Action, Gomoku, USUAL_SIZE};
use crate::rules::{Options, PASS, Refusal, Sgf, Typed, Written};
use crate::words::say;

const SWAP2_WORDS: [&str; 3] = ["black", "white", "add"];
/// SGF's number for Gomoku, and those that Renju programs write in its place.
const SGF_GAMES: [&str; 3] = ["4", "1", "5"];
const PSQ_HEADER: &str = "Piskvorky";

pub fn read_game(text: &str) -> Result<Written, Refusal> {
    if let Some(sgf) = Sgf::read(text) {
        return read_sgf(&sgf?);
    }
    let mut from_header = text.lines().map(str::trim).skip_while(|line| !is_psq_header(line));
    if let Some(header) = from_header.next() {
        return read_psq(header, from_header);
    }
    let mut game = Written::transcript(text, &SWAP2_WORDS);
    if game.moves.iter().any(|text| SWAP2_WORDS.contains(&text.as_str())) {
        game.options = game.options.with("opening", "swap2");
    }
    Ok(game)
}

/// A position is the stones in the order of play, from Black's first.
pub fn read_position(mut game: Gomoku, text: &str) -> Result<Gomoku, Refusal> {
    let cells = Typed::new(text).cells("h8");
    for cell in cells.map_err(|_| Refusal::Unreadable(say!("gomoku-import-position")))? {
        game.play(Action::read(&Typed::new(&cell.to_string()))?)?;
    }
    Ok(game)
}

fn read_size(text: &str) -> Result<u8, Refusal> {
    let size = text.trim().parse().ok().filter(|size| SIZES.contains(size));
    let (least, most) = (*SIZES.start(), *SIZES.end());
    let text: String = text.chars().take(10).collect();
    size.ok_or_else(|| {
        Refusal::Unreadable(say!("gomoku-import-size", size = text, least = least, most = most))
    })
}

/// The size, and the rule if `label` names one.
fn options(size: u8, label: &str) -> Options {
    let (options, label) = (Options::default().with("size", u32::from(size)), label.to_lowercase());
    match Rule::NAMES.into_iter().find(|name| label.contains(name)) {
        Some(rule) => options.with("rule", rule),
        None => options,
    }
}

/// A point's name, from its column and its row from the top, both from 0.
fn point_name(size: u8, column: u8, down: u8) -> Option<String> {
    (column < size && down < size).then(|| Point { column, row: size - 1 - down }.to_string())
}

fn off_board(number: usize, text: &str, size: u8) -> Refusal {
    let text: String = text.chars().take(20).collect();
    Refusal::Illegal(say!("gomoku-import-off-board", number = number, text = text, size = size))
}

fn read_sgf(sgf: &Sgf) -> Result<Written, Refusal> {
    if sgf.value("GM").is_some_and(|game| !SGF_GAMES.contains(&game.as_str())) {
        return Err(Refusal::Unreadable(say!("import-other-game")));
    }
    let size = sgf.value("SZ").map_or(Ok(USUAL_SIZE), |size| read_size(&size))?;
    let point = |text: &str| match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', down @ b'a'..=b'z'] => point_name(size, column - b'a', down - b'a'),
        _ => None,
    };

    let [black, white] = sgf.set_up();
    let given = black.len() + white.len();
    let stone = |turn: usize| point([&black, &white][turn % 2].get(turn / 2)?);
    let stones: Option<Vec<_>> = (0..given).map(stone).collect();
    let stones = stones.ok_or_else(|| Refusal::Illegal(say!("gomoku-import-set-up")))?;

    let mut moves = Vec::new();
    for (number, (is_black, text)) in (1..).zip(sgf.moves()) {
        let name = point(text).or_else(|| ["", "tt"].contains(&text).then(|| PASS.to_owned()));
        if is_black != (Colour::after(given + moves.len()) == Colour::Black) {
            return Err(Refusal::Illegal(say!("gomoku-import-colour", number = number)));
        }
        moves.push(name.ok_or_else(|| off_board(number, text, size))?);
    }
    while moves.pop_if(|last| last == PASS).is_some() {}
    Ok(Written {
        options: options(size, &sgf.value("RU").unwrap_or_default()),
        position: (given > 0).then(|| stones.join(" ")),
        moves,
        ..sgf.heading()
    })
}

/// Such as `Piskvorky 15x15, 11:11, 0`.
fn is_psq_header(line: &str) -> bool {
    let size = line.strip_prefix(PSQ_HEADER).map(str::trim_start);
    size.is_some_and(|size| {
        size.starts_with(|sign: char| sign.is_ascii_digit()) && size.contains('x')
    })
}

/// A move is `x,y,milliseconds`, from 1 at the top left. After the moves come the two programs'
/// names, and lines of which the last may name the rule.
fn read_psq<'a>(header: &str, lines: impl Iterator<Item = &'a str>) -> Result<Written, Refusal> {
    let shape = header[PSQ_HEADER.len()..].split(',').next().unwrap_or_default().trim();
    let square = shape.split_once('x').filter(|(width, height)| width == height);
    let size = read_size(square.map_or(shape, |(width, _)| width))?;
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    let next_game = lines.iter().position(|line| is_psq_header(line));
    let lines = &lines[..next_game.unwrap_or(lines.len())];

    let is_move = |line: &&str| {
        let mut fields = line.split(',').map(|field| field.trim().parse::<i64>());
        fields.next().is_some_and(|x| x.is_ok()) && fields.next().is_some_and(|y| y.is_ok())
    };
    let (moves, footer) =
        lines.split_at(lines.iter().rposition(is_move).map_or(0, |last| last + 1));
    let point = |line: &str| {
        let mut fields =
            line.split(',').map(|field| field.trim().parse::<u8>().ok()?.checked_sub(1));
        point_name(size, fields.next()??, fields.next()??)
    };
    let read =
        |(number, line): (usize, &&str)| point(line).ok_or_else(|| off_board(number, line, size));
    let mut names = footer.iter().take_while(|line| !line.starts_with('-') && !line.contains(','));
    let mut name = || names.next().map(|name| name.trim_end_matches(".zip").to_owned());
    let label = footer.last().and_then(|line| line.split_once(',')).map_or("", |(_, label)| label);
    Ok(Written {
        options: options(size, label),
        position: None,
        moves: (1..).zip(moves).map(read).collect::<Result<_, _>>()?,
        names: [name(), name()],
        more: next_game.is_some(),
        certain: true,
    })
}
