//! What happened, a line for each roll.

use super::board::{Board, FleetState};
use super::news::Event;
use super::track::{Colour, Die, Plane, Progress};
use super::trip::{Step, Trip};
use super::view::AeroplaneView;
use crate::rules::{Headline, Seat, Urgency};
use crate::words::{Phrase, say};

/// Characters of English, the longest language, that past events may take. The rest of a story's
/// limit is for names and for how things stand.
const ROOM: usize = 900;
/// Captures from before the last round that are still worth telling.
const MOST_EARLIER: usize = 2;

/// The last round, from the reader's own turn on, since that may have played itself. Auto-roll can
/// run through several rounds unseen, so captures since the reader's last choice come first.
pub fn tell(view: &AeroplaneView) -> Vec<Headline> {
    let (board, news) = (&view.board, &view.news);
    let reader = view.viewer.unwrap_or(board.mover());
    let round = news.round(reader, board.mover());
    let recent = news.newest_first().take(round).map(|event| {
        let urgency = if event.losses().is_empty() { Urgency::Normal } else { Urgency::High };
        urgency.of(line(board, event))
    });
    let earlier = (news.newest_first().take(news.since_choice(reader)).skip(round))
        .filter(|event| !event.losses().is_empty())
        .take(MOST_EARLIER)
        .map(|event| Urgency::Normal.of(say!("aeroplane-earlier", event = line(board, event))));
    let mut length = 0;
    let fits = |headline: &Headline| {
        length += headline.line.to_string().chars().count() + 1;
        length <= ROOM
    };
    let mut lines: Vec<_> = recent.chain(earlier).take_while(fits).collect();
    lines.reverse();
    lines.extend(how_things_stand(board).map(|line| Urgency::High.of(line)));
    lines
}

fn who(board: &Board, colour: Colour) -> Phrase {
    say!("aeroplane-who", sign = colour.sign(), player = board.seat(colour))
}

fn line(board: &Board, event: &Event) -> Phrase {
    match *event {
        Event::Moved(before, plane) => {
            let die = before.waiting().map_or(0, Die::pips);
            let (who, way) = (who(board, plane.colour), trip_words(&Trip::of(&before, plane)));
            let told =
                say!("aeroplane-moved", who = who, die = die, plane = plane.number(), deeds = way);
            match before.after(plane).state(plane.colour) {
                FleetState::Finished(rank) => say!("aeroplane-placed", moved = told, place = rank),
                _ => told,
            }
        }
        Event::Stuck(colour, die) => {
            say!("aeroplane-stuck", who = who(board, colour), die = die.pips())
        }
        Event::ThirdSix(before) => {
            let who = who(board, before.mover());
            let planes: Vec<_> = before.at_stake().map(Plane::name).collect();
            if planes.is_empty() {
                say!("aeroplane-third-six-spared", who = who)
            } else {
                say!("aeroplane-third-six", who = who, planes = planes)
            }
        }
        Event::Left(colour) => say!("aeroplane-left", who = who(board, colour)),
    }
}

/// The plane's own way, then whom it met.
fn trip_words(trip: &Trip) -> Phrase {
    let squares = trip.steps.iter().filter(|step| matches!(step, Step::Walked(_))).count();
    let turned = trip.steps.iter().find_map(|step| match step {
        Step::Bounced => Some(say!("aeroplane-bounced", left = Progress::FINISH.0 - trip.to.0)),
        Step::Blocked => Some(say!("aeroplane-blocked")),
        _ => None,
    });
    let first = turned.unwrap_or_else(|| match trip.to {
        Progress::FINISH => say!("aeroplane-finished"),
        _ if trip.from == Progress::HANGAR => say!("aeroplane-took-off"),
        to if trip.from <= Progress::ENTRANCE && to > Progress::ENTRANCE => {
            say!("aeroplane-turned-in")
        }
        _ => say!("aeroplane-walked", squares = squares),
    });
    let onward = trip.steps.iter().filter_map(|step| match step {
        Step::Jumped(_) => Some(say!("aeroplane-jumped")),
        Step::Flew => Some(say!("aeroplane-flew")),
        Step::FlightClosed => Some(say!("aeroplane-flight-closed")),
        _ => None,
    });
    let victims: Vec<_> = trip.captures().map(|(plane, _)| plane.name()).collect();
    let met = match victims.len() {
        0 => None,
        _ if trip.steps.contains(&Step::Crashed) => {
            Some(say!("aeroplane-crashed", planes = victims))
        }
        _ => Some(say!("aeroplane-captured", planes = victims)),
    };
    onward.chain(met).fold(first, |first, next| say!("aeroplane-then", first = first, next = next))
}

fn how_things_stand(board: &Board) -> Option<Phrase> {
    if board.is_over() {
        return (board.seated().count() > 2).then(|| say!("aeroplane-over"));
    }
    let who = who(board, board.mover());
    match board.waiting() {
        Some(die) => Some(say!("aeroplane-rolled", who = who, die = die.pips())),
        None if board.sixes() == 2 && board.preset.punishes_three_sixes() => {
            Some(say!("aeroplane-two-sixes"))
        }
        None => (board.sixes() > 0).then(|| say!("aeroplane-rolls-again")),
    }
}

pub fn badge(board: &Board, seat: Seat) -> Phrase {
    let Some(colour) = board.colour(seat) else { return say!("aeroplane-badge-absent") };
    let (sign, name) = (colour.sign(), colour.name());
    if let FleetState::Left(_) = board.state(colour) {
        return say!("aeroplane-badge-left", sign = sign, colour = name);
    }
    let finished = board.count_on(colour, Progress::FINISH);
    let planes = board.fleet(colour).len();
    say!("aeroplane-badge", sign = sign, colour = name, finished = finished, planes = planes)
}
