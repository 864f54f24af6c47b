//! A match in words: what happened, how things stand, and the rules.

use super::field::{End, Event, Exit, Field, March, Mode, SEATS, Tag, seats, side};
use super::view::SiguoView;
use crate::games::junqi::battle::Battle;
use crate::games::junqi::story::{self, lull, marched};
use crate::rules::{Headline, Seat, Urgency};
use crate::words::{Phrase, say};

pub fn colour(seat: Seat) -> Phrase {
    const NAMES: [&str; SEATS] = ["junqi-red", "junqi-blue", "siguo-orange", "siguo-green"];
    say!(NAMES[seat.index()])
}

pub fn piece(view: &SiguoView, tag: Tag) -> Phrase {
    let colour = colour(view.field.owner(tag));
    match view.known(tag) {
        Some(piece) => say!("junqi-piece", colour = colour, rank = piece.rank),
        None => say!("siguo-piece-hidden", colour = colour),
    }
}

pub fn badge(view: &SiguoView, seat: Seat) -> Phrase {
    const SHAPES: [&str; SEATS] = ["🟥", "🔵", "🟧", "🟢"];
    let badge = say!("siguo-badge", shape = SHAPES[seat.index()], colour = colour(seat));
    if !view.field.is_in(seat) {
        say!("siguo-badge-out", badge = badge)
    } else if view.is_deploying() && !view.field.deploying.contains(seat) {
        say!("junqi-badge-ready", badge = badge)
    } else {
        badge
    }
}

pub fn tell(view: &SiguoView) -> Vec<Phrase> {
    let lines = headlines(view).into_iter().map(|headline| headline.line);
    lines.chain(seats().filter_map(|seat| losses(view, seat))).collect()
}

/// The reader's own last move is told too: how an attack came out is news to the attacker.
pub fn headlines(view: &SiguoView) -> Vec<Headline> {
    if view.is_deploying() {
        let message = match view.viewer.seat() {
            None => "siguo-deploying",
            Some(_) if !view.is_arranging() => "siguo-waiting",
            Some(_) if view.field.mode == Mode::Partner => "siguo-arrange-together",
            Some(_) => "junqi-arrange",
        };
        return vec![Urgency::Normal.of(say!(message))];
    }
    let round = view.field.round_of(view.reader()).iter().flat_map(|&event| {
        let plain = event.march().is_some_and(|march| march.fight.is_none());
        let urgency = if plain { Urgency::Low } else { Urgency::High };
        narrate(view, event).into_iter().map(move |line| urgency.of(line))
    });
    let situation = match view.field.end {
        Some(End::Beaten(beaten)) => {
            let [one, other] = [0, 2].map(|across| colour(Seat::at(beaten.index() + across)));
            Some(say!("siguo-end-beaten", one = one, other = other))
        }
        Some(End::Quiet) => Some(say!("junqi-end-quiet", limit = view.quiet())),
        None => lull(view).filter(|_| view.is_playing()),
    };
    round.chain(situation.map(|line| Urgency::High.of(line))).collect()
}

/// Every fight so far as the viewer saw it, and every seat that went out, with the move's number.
pub fn fights(view: &SiguoView) -> Vec<Phrase> {
    let (mut lines, mut number) = (Vec::new(), 0_usize);
    for &event in &view.field.events {
        number += usize::from(event.march().is_some());
        if matches!(event, Event::Move(March { fight: Some(_), .. }) | Event::Out(..)) {
            let numbered = |line| say!("junqi-numbered", number = number, fight = line);
            lines.extend(narrate(view, event).into_iter().map(numbered));
        }
    }
    lines
}

fn narrate(view: &SiguoView, event: Event) -> Vec<Phrase> {
    match event {
        Event::Move(march) => {
            let fallen = march.fallen().map(|tag| view.field.owner(tag));
            let shown = fallen.filter(|&seat| march.flags_shown[side(seat).index()]);
            let shown = shown.filter_map(|seat| {
                let flag = view.field.flags[seat.index()]?;
                Some(say!("junqi-flag-shown", colour = colour(seat), point = flag.0))
            });
            [marched(view, march)].into_iter().chain(shown).collect()
        }
        Event::Skip(seat, used) => {
            let limit = Field::LAST_TIMEOUT;
            vec![say!("siguo-skipped", colour = colour(seat), used = used, limit = limit)]
        }
        Event::Out(seat, exit) => {
            let message = match exit {
                Exit::FlagTaken => "siguo-out-flag",
                Exit::NoMove => "siguo-out-no-move",
                Exit::Resigned => "siguo-out-resigned",
                Exit::TimedOut => "siguo-out-time",
            };
            vec![say!(message, colour = colour(seat))]
        }
    }
}

fn losses(view: &SiguoView, seat: Seat) -> Option<Phrase> {
    let fallen = view.marches().flat_map(March::fallen);
    let fallen = fallen.filter(|&tag| view.field.owner(tag) == seat);
    story::fallen(view, colour(seat).into(), fallen)
}

pub fn legend() -> Vec<Phrase> {
    let messages = [
        "junqi-legend-ranks",
        "junqi-legend-bomb",
        "junqi-legend-mine",
        "siguo-legend-flag",
        "junqi-legend-board",
        "siguo-legend-armies",
    ];
    messages.into_iter().map(|message| say!(message)).collect()
}

pub fn rules(mode: Mode) -> Vec<Phrase> {
    let seeing = match mode {
        Mode::Dark => "siguo-rules-dark",
        Mode::Partner => "siguo-rules-partner",
        Mode::Open => "siguo-rules-open",
    };
    let messages = [
        "siguo-rules-aim",
        "siguo-rules-deploy",
        "junqi-rules-moving",
        "siguo-rules-curves",
        "junqi-rules-headquarters",
        "junqi-rules-ranks",
        "junqi-rules-fighting",
        seeing,
        "siguo-rules-out",
        "siguo-rules-ending",
    ];
    messages.into_iter().map(|message| say!(message)).collect()
}
