//! A match in words: what happened, how things stand, and the rules.

use super::battle::{Battle, PointSet, Station};
use super::field::{End, Event, Field, March, Mode, Tag};
use super::notation::Action;
use super::piece::{Colour, Fight, Rank};
use super::view::JunqiView;
use crate::rules::{Headline, Seat, Urgency};
use crate::words::{Arg, Phrase, say};

/// The count toward a quiet draw is shown from here on.
const QUIET_WARNING: usize = 40;

pub fn badge(view: &JunqiView, seat: Seat) -> Phrase {
    let badge = say!(match view.field.colour_of(seat) {
        Some(Colour::Red) => "junqi-badge-red",
        Some(Colour::Blue) => "junqi-badge-blue",
        None => "junqi-badge-none",
    });
    if view.is_deploying() && !view.field.deploying.contains(seat) {
        say!("junqi-badge-ready", badge = badge)
    } else {
        badge
    }
}

pub fn tell(view: &JunqiView) -> Vec<Phrase> {
    let field = &view.field;
    if view.is_deploying() {
        return vec![say!(match view.viewer.seat() {
            None => "junqi-deploying",
            Some(seat) if field.deploying.contains(seat) => "junqi-arrange",
            Some(_) => "junqi-waiting",
        })];
    }
    // The reader's own last move is told too: how an attack came out is news to the attacker.
    let mut lines = recent(view, 2);
    if let Some(end) = field.end {
        lines.push(ending(end));
    } else if view.is_playing() {
        lines.extend(situation(view));
    }
    lines.extend(Colour::BOTH.into_iter().filter_map(|colour| losses(view, colour)));
    lines
}

/// The picture has the losses and the guards, and shows a plain move well enough.
pub fn headlines(view: &JunqiView) -> Vec<Headline> {
    let lines =
        if view.is_deploying() { tell(view) } else { [recent(view, 2), situation(view)].concat() };
    let headline = |line: Phrase| match &*line.id {
        "junqi-guards" | "junqi-flip-options" => Urgency::Low.of(line),
        "junqi-moved" | "junqi-flipped" => Urgency::Normal.of(line),
        _ => Urgency::High.of(line),
    };
    lines.into_iter().map(headline).collect()
}

/// Every fight so far, as the viewer saw it, with the number of its move.
pub fn fights(view: &JunqiView) -> Vec<Phrase> {
    let fight = |(number, event): (usize, &Event)| match *event {
        Event::Move(march) if march.fight.is_some() => {
            Some(say!("junqi-numbered", number = number, fight = marched(view, march)))
        }
        _ => None,
    };
    (1..).zip(&view.field.events).filter_map(fight).collect()
}

/// The last few plies, oldest first.
pub fn recent(view: &JunqiView, plies: usize) -> Vec<Phrase> {
    let (field, mut lines) = (&view.field, Vec::new());
    for (back, event) in field.events.iter().rev().enumerate().take(plies).rev() {
        match *event {
            Event::Flip(tag) => {
                let seat = if back % 2 == 0 { field.to_move.other() } else { field.to_move };
                let piece = view.name(tag);
                lines.push(say!("junqi-flipped", player = seat, point = tag.0, piece = piece));
            }
            Event::Move(march) => {
                lines.push(marched(view, march));
                let shown = Colour::BOTH.into_iter().filter(|c| march.flags_shown[c.index()]);
                lines.extend(shown.filter_map(|colour| {
                    let flag = field.flags[colour.index()]?;
                    Some(say!("junqi-flag-shown", colour = colour, point = flag.0))
                }));
            }
        }
    }
    lines
}

/// The words depend on the outcome alone, so that they do not tell a mine from an officer.
pub fn marched<P: Station>(view: &impl Battle<P>, march: March<P>) -> Phrase {
    let action = format!("{}-{}", march.from.label(), march.to.label());
    let mover = view.name(march.mover);
    let Some((defender, fight)) = march.fight else {
        return say!("junqi-moved", action = action, mover = mover);
    };
    let message = match fight {
        Fight::Won => "junqi-won",
        Fight::Lost => "junqi-lost",
        Fight::BothFell => "junqi-both-fell",
    };
    say!(message, action = action, mover = mover, defender = view.name(defender))
}

pub fn piece(view: &JunqiView, tag: Tag) -> Phrase {
    match (view.known[tag], view.field.colour(tag)) {
        (Some(piece), _) => say!("junqi-piece", colour = piece.colour, rank = piece.rank),
        (None, Some(colour)) => say!("junqi-piece-hidden", colour = colour),
        (None, None) => say!("junqi-piece-face-down"),
    }
}

fn situation(view: &JunqiView) -> Vec<Phrase> {
    let (field, mut lines) = (&view.field, Vec::new());
    if field.mode == Mode::Flip {
        if field.events.len() < 2 {
            lines.push(say!("junqi-flip-options"));
        }
        let [red, blue] = Colour::BOTH.map(|colour| view.guards(colour));
        lines.push(match field.first {
            None => say!("junqi-no-colours"),
            Some(_) => say!("junqi-guards", red = red, blue = blue),
        });
    }
    lines.extend(lull(view));
    if field.occurrences() == 2 {
        lines.push(say!("junqi-repeated"));
    }
    lines
}

/// The warning that a quiet draw is near.
pub fn lull<P: Station>(view: &impl Battle<P>) -> Option<Phrase> {
    let count = view.quiet();
    (count >= QUIET_WARNING).then(|| say!("junqi-quiet", count = count, limit = Field::QUIET_LIMIT))
}

fn ending(end: End) -> Phrase {
    match end {
        End::FlagTaken(colour) => say!("junqi-end-flag", colour = colour),
        End::NoPieces(colour) => say!("junqi-end-pieces", colour = colour),
        End::HemmedIn(colour) => say!("junqi-end-hemmed-in", colour = colour),
        End::BothSpent => say!("junqi-end-spent"),
        End::Quiet => say!("junqi-end-quiet", limit = Field::QUIET_LIMIT),
        End::Repetition => say!("junqi-end-repetition"),
    }
}

fn losses(view: &JunqiView, colour: Colour) -> Option<Phrase> {
    let tags = view.marches().flat_map(March::fallen);
    let tags = tags.filter(|&tag| view.field.colour(tag) == Some(colour));
    fallen(view, colour.into(), tags)
}

/// An army's losses: by name where the viewer knows them, and otherwise only how many.
pub fn fallen<P: Station>(
    view: &impl Battle<P>,
    colour: Arg,
    tags: impl Iterator<Item = Tag<P>>,
) -> Option<Phrase> {
    let pieces: Vec<_> = tags.map(|tag| view.known(tag)).collect();
    let mut ranks: Vec<_> = pieces.iter().flatten().map(|piece| piece.rank).collect();
    let fallen = pieces.len();
    if ranks.len() < fallen {
        return Some(say!("junqi-losses-count", colour = colour, count = fallen));
    }
    ranks.sort();
    let tally = |alike: &[Rank]| match alike {
        [one] => one.name(),
        _ => say!("junqi-several", rank = alike[0], count = alike.len()),
    };
    let pieces: Vec<_> = ranks.chunk_by(Rank::eq).map(tally).collect();
    (fallen > 0).then(|| say!("junqi-losses", colour = colour, pieces = pieces))
}

pub fn describe<P: Station>(view: &impl Battle<P>, action: Action<P>) -> Option<Phrase> {
    let rank = |point| view.piece(point).map(|piece| piece.rank);
    Some(match action {
        Action::Move(from, to) => match (rank(from)?, rank(to)) {
            (rank, Some(target)) => say!("junqi-does-attack", rank = rank, target = target),
            (rank, _) if view.tag(to).is_some() => say!("junqi-does-probe", rank = rank),
            (rank, _) if to.is_camp() => say!("junqi-does-camp", rank = rank),
            (rank, _) if view.traps().has(to) => say!("junqi-does-trap", rank = rank),
            (rank, _) => rank.name(),
        },
        Action::Swap(one, other) => say!("junqi-does-swap", one = rank(one)?, other = rank(other)?),
        Action::Shuffle => say!("junqi-does-shuffle"),
        Action::Ready => say!("junqi-does-ready"),
        Action::Flip(_) | Action::Layout(_) => return None,
    })
}

pub fn legend(mode: Mode) -> Vec<Phrase> {
    let flag = if mode == Mode::Flip { "junqi-legend-flag-guarded" } else { "junqi-legend-flag" };
    let messages = [
        "junqi-legend-ranks",
        "junqi-legend-bomb",
        "junqi-legend-mine",
        flag,
        "junqi-legend-board",
    ];
    messages.into_iter().map(|message| say!(message)).collect()
}

pub fn rules(mode: Mode, deductions: bool) -> Vec<Phrase> {
    let [start, particular] = match mode {
        Mode::Dark => ["junqi-rules-deploy", "junqi-rules-dark"],
        Mode::Open => ["junqi-rules-deploy", "junqi-rules-open"],
        Mode::Flip => ["junqi-rules-deal", "junqi-rules-flip"],
    };
    let mut messages = vec!["junqi-rules-aim", start, "junqi-rules-moving"];
    messages.extend((mode != Mode::Flip).then_some("junqi-rules-headquarters"));
    messages.extend(["junqi-rules-ranks", "junqi-rules-fighting", particular]);
    messages.extend(deductions.then_some("junqi-rules-deductions"));
    messages.push("junqi-rules-ending");
    messages.into_iter().map(|message| say!(message)).collect()
}
