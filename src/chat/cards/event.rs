//! What an event shows the room: its live card, its calls, and its podium.

use super::{clock, game_name, options, unusual};
use crate::chat::builder::{CardBuilder, countdown, date_and_time, dotted, mention};
use crate::chat::press::{CardKind, EventButton, EventView, Press};
use crate::chat::{Card, Door};
use crate::event::{
    Attendance, CHECK_IN, Chart, Event, Finish, Format, Pairing, Repeat, Seed, Stage, Standing,
    Who, game_line,
};
use crate::ids::EventId;
use crate::rules::{PLAYERS, Time, Tone};
use crate::store::EventBoard;
use crate::words::{Arg, Language, Phrase, say};

/// The card shows this many leaders, and this many games. The rest is one tap away.
const LEADERS: usize = 5;
const GAMES: usize = 6;

/// Makes the controls of one event on one kind of card.
#[derive(Clone, Copy)]
pub struct AtEvent(pub EventId, pub CardKind);

impl AtEvent {
    pub fn press(self, button: EventButton) -> Press {
        Press::Event(self.0, self.1, button)
    }

    pub fn buttons(
        self,
        card: &mut CardBuilder,
        buttons: impl IntoIterator<Item = (Phrase, EventButton, Tone)>,
    ) {
        let control = |(label, button, tone)| card.button(&label, &self.press(button), tone);
        let controls: Vec<_> = buttons.into_iter().map(control).collect();
        card.buttons(controls);
    }
}

pub struct EventCards<'a> {
    event: &'a Event,
    language: Language,
    boards: &'a [EventBoard],
    door: &'a dyn Door,
}

impl<'a> EventCards<'a> {
    pub fn new(
        event: &'a Event,
        language: Language,
        boards: &'a [EventBoard],
        door: &'a dyn Door,
    ) -> Self {
        Self { event, language, boards, door }
    }

    pub fn card(&self) -> Card {
        let (event, mut card) = (self.event, CardBuilder::new(self.language));
        card.heading(&say!("tournament-heading", title = event.plan.title()));
        card.small(&small_print(event));
        card.lines(progress(event));
        if event.sheet.round == 0 {
            card.lines(entrants(event));
        } else if event.stage.finish().is_some() {
            card.lines(medals(event));
        } else {
            self.write_round(&mut card);
        }
        card.lines(series(event));
        AtEvent(event.id, CardKind::PublicBoard).buttons(&mut card, controls(event));
        card.finish()
    }

    fn write_round(&self, card: &mut CardBuilder) {
        let Event { sheet, roster, .. } = self.event;
        let leader = |line: &Standing| {
            let (name, points) = (roster[line.player].who.name(), line.merit.points.to_string());
            say!("chart-rank", rank = line.rank, name = name, points = points)
        };
        if sheet.pairings.iter().any(|game| !game.is_running()) {
            card.lines(self.event.standings().iter().take(LEADERS).map(leader));
        }
        card.lines(sheet.running().take(GAMES).map(|game| self.game(game)));
        let more = sheet.running().skip(GAMES).count();
        card.lines((more > 0).then(|| say!("tournament-more-games", count = more)));
        let byes = sheet.byes.iter().filter(|bye| bye.round == sheet.round);
        let resting: Vec<_> = byes.map(|bye| roster[bye.player].who.name()).collect();
        if !resting.is_empty() && self.event.stage == Stage::Round && !self.event.plan.at_once {
            card.small(&say!("tournament-byes", names = resting));
        }
        let paused = names(self.event, Attendance::Absent);
        if !paused.is_empty() && self.event.plan.format != Format::Knockout {
            card.small(&say!("tournament-paused", names = paused));
        }
    }

    /// A game's players and result or, while it is being played, the way to its board.
    pub fn game(&self, game: &Pairing) -> Phrase {
        dotted([game_line(self.event, game)].into_iter().chain(self.link(game)))
    }

    fn link(&self, game: &Pairing) -> Option<Phrase> {
        let (site, board) =
            (self.event.site, self.boards.iter().find(|it| Some(it.table) == game.table)?);
        let link = match board.thread {
            Some(thread) => self.door.link(Some(site.server), thread, None),
            None => self.door.link(Some(site.server), site.channel, Some(board.message?)),
        };
        Some(say!("tournament-board-link", link = Arg::Markup(link)))
    }

    pub fn check_in_call(&self) -> Card {
        let (event, mut card) = (self.event, CardBuilder::new(self.language));
        let awaited = event.roster.iter().filter(|(_, entrant)| !entrant.is_active());
        let who: Vec<_> = awaited.map(|(player, _)| self.address(&mut card, player)).collect();
        let when =
            countdown(if let Stage::CheckIn { until } = event.stage { until } else { Time(0) });
        card.line(&say!("call-check-in", title = event.plan.title(), when = when, who = who));
        let check_in = (say!("button-check-in"), EventButton::Join, Tone::Good);
        AtEvent(event.id, CardKind::Menu).buttons(&mut card, [check_in]);
        card.finish()
    }

    /// Pings the players of these games, each beside a link to their board.
    pub fn call(&self, games: &[&Pairing]) -> Card {
        let (Event { id, plan, roster, .. }, mut card) =
            (self.event, CardBuilder::new(self.language));
        let (title, round) = (plan.title(), games.first().map_or(0, |game| game.round));
        if plan.at_once {
            let who: Vec<_> =
                Seed::all(roster.len()).map(|player| self.address(&mut card, player)).collect();
            card.line(&say!("call-at-once", title = title, who = who));
        } else {
            card.line(&match plan.format {
                Format::Arena => say!("bold", text = title),
                _ => say!("call-round", title = title, round = round),
            });
            for game in games.iter().filter(|game| game.is_running()) {
                let [first, second] = game.players.map(|player| self.address(&mut card, player));
                let players = say!("chart-game-running", first = first, second = second);
                card.line(&dotted([players].into_iter().chain(self.link(game))));
            }
        }
        let button = if plan.is_league() {
            (say!("button-my-board"), EventButton::Board, Tone::Primary)
        } else {
            card.small(&say!("call-ready"));
            (say!("button-ready"), EventButton::Ready, Tone::Good)
        };
        AtEvent(*id, CardKind::Menu).buttons(&mut card, [button, standings_button()]);
        card.finish()
    }

    /// A mention that notifies, or a computer's name.
    fn address(&self, card: &mut CardBuilder, player: Seed) -> Arg {
        let who = &self.event.roster[player].who;
        let Who::Person { id, .. } = *who else { return who.name().into() };
        card.ping(id);
        mention(id)
    }

    pub fn podium(&self, pictured: bool) -> Card {
        let (event, mut card) = (self.event, CardBuilder::new(self.language));
        let winners: Vec<_> =
            event.winners().iter().map(|it| event.roster[*it].who.name()).collect();
        let (title, count) = (event.plan.title(), winners.len());
        card.heading(&match count {
            0 => say!("podium-nobody", title = title),
            1 => say!("podium-winner", title = title, winner = winners),
            _ => say!("podium-shared", title = title, winners = winners),
        });
        card.lines(medals(event));
        if pictured {
            let chart =
                if event.plan.format == Format::Knockout { Chart::Games } else { Chart::Standings };
            let page = chart.page(event, 0, self.language);
            card.attach("standings.png".into(), page.picture.png(), &page.lines);
        }
        AtEvent(event.id, CardKind::Menu).buttons(&mut card, [standings_button()]);
        card.finish()
    }
}

fn small_print(Event { id, plan, stage, .. }: &Event) -> Phrase {
    let mut parts = vec![say!("print-tournament", id = id.to_string())];
    if plan.name.is_some() {
        parts.extend([game_name(plan.kind.info.name), plan.format.name()]);
    }
    parts.extend(options(plan.kind, &unusual(plan.kind, &plan.terms.options).without(PLAYERS)));
    parts.extend([
        clock(plan.control),
        if plan.rated { say!("print-rated") } else { say!("print-unrated") },
    ]);
    parts.extend(plan.local_start().filter(|_| stage.is_before_start()).map(Phrase::literal));
    parts.extend((plan.repeat != Repeat::Never).then(|| plan.repeat.name()));
    dotted(parts)
}

/// How far the event has come, and what happens next.
pub fn progress(event: &Event) -> Vec<Phrase> {
    let Event { plan, sheet, roster, .. } = event;
    let (round, rounds) = (sheet.round, sheet.rounds);
    let starts = |at| say!("tournament-starts", at = date_and_time(at), when = countdown(at));
    let mut lines = match (event.stage, plan.starts) {
        (Stage::Entry, Some(at)) if plan.is_league() => vec![starts(at)],
        (Stage::Entry, Some(at)) => {
            vec![starts(at), say!("tournament-check-in-opens", minutes = CHECK_IN.as_secs() / 60)]
        }
        (Stage::Entry, None) => vec![say!("tournament-host-starts")],
        (Stage::CheckIn { until }, _) => vec![starts(until), say!("tournament-check-in")],
        (Stage::Round, _) if plan.at_once => vec![say!("tournament-all-open")],
        (Stage::Round, _) => vec![say!("tournament-round", round = round, rounds = rounds)],
        (Stage::Break { until }, _) => {
            vec![say!(
                "tournament-break",
                round = round + 1,
                rounds = rounds,
                when = countdown(until)
            )]
        }
        (Stage::Arena { until, .. }, _) if event.takes_entries() => {
            vec![say!("tournament-arena", when = countdown(until))]
        }
        (Stage::Arena { .. }, _) => vec![say!("tournament-last-games")],
        (Stage::Over { finish, .. }, _) => vec![match finish {
            Finish::Complete => say!("tournament-complete"),
            Finish::NoPairing => say!("tournament-no-pairing", round = round),
            Finish::Deserted => say!("tournament-deserted", round = round),
            Finish::CalledOff => say!("tournament-called-off", fewest = Event::FEWEST_PLAYERS),
            Finish::Cancelled => say!("tournament-cancelled"),
        }],
    };
    match plan.rounds.filter(|_| plan.format == Format::Swiss) {
        Some(asked) if event.stage.is_before_start() => {
            lines.push(say!("tournament-rounds-asked", rounds = asked));
        }
        Some(asked) if (1..asked).contains(&rounds) => {
            lines.push(say!(
                "tournament-rounds-cut",
                asked = asked,
                players = roster.len(),
                rounds = rounds
            ));
        }
        _ => {}
    }
    lines
}

pub fn entrants(event: &Event) -> Vec<Phrase> {
    let (count, most) = (event.roster.len(), event.plan.format.most_players());
    let everyone = event.roster.iter().map(|(_, entrant)| entrant.who.name()).collect::<Vec<_>>();
    match event.stage {
        Stage::Over { .. } => Vec::new(),
        _ if count == 0 => vec![say!("tournament-no-entrants")],
        Stage::CheckIn { .. } => {
            let lists = [
                ("tournament-checked-in", Attendance::Active),
                ("tournament-awaited", Attendance::Entered),
            ];
            let lists = lists.map(|(id, attendance)| (id, names(event, attendance)));
            let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
            lists.map(|(id, names)| say!(id, count = names.len(), names = names)).collect()
        }
        _ => vec![say!("tournament-entrants", count = count, most = most, names = everyone)],
    }
}

fn names(event: &Event, attendance: Attendance) -> Vec<Phrase> {
    let those = event.roster.iter().filter(|(_, entrant)| entrant.attendance == attendance);
    those.map(|(_, entrant)| entrant.who.name()).collect()
}

/// A line for each of the first three ranks.
fn medals(event: &Event) -> Vec<Phrase> {
    let standings = if event.winners().is_empty() { Vec::new() } else { event.standings() };
    let line = |(rank, medal): (usize, &str)| {
        let ranked: Vec<_> =
            standings.iter().filter(|it| it.rank == rank && it.merit.counts).collect();
        let points = ranked.first()?.merit.points.to_string();
        let names: Vec<_> = ranked.iter().map(|it| event.roster[it.player].who.name()).collect();
        Some(say!("podium-line", medal = medal, names = names, points = points))
    };
    (1..).zip(["🥇", "🥈", "🥉"]).filter_map(line).collect()
}

fn series(event: &Event) -> Option<Phrase> {
    match (event.next_start(), event.stage.finish()) {
        (Some(at), _) => Some(say!("tournament-next", at = date_and_time(at))),
        (None, Some(_)) if event.plan.repeat != Repeat::Never => Some(say!("tournament-no-next")),
        _ => None,
    }
}

fn standings_button() -> (Phrase, EventButton, Tone) {
    (say!("chart-standings"), EventButton::Show(EventView::Standings, 0), Tone::Plain)
}

fn controls(event: &Event) -> Vec<(Phrase, EventButton, Tone)> {
    let label = if matches!(event.stage, Stage::CheckIn { .. }) {
        say!("button-check-in")
    } else {
        say!("button-join")
    };
    let (join, leave) = (
        (label, EventButton::Join, Tone::Good),
        (say!("button-leave"), EventButton::AskLeave, Tone::Plain),
    );
    let manage = (say!("button-manage"), EventButton::Manage, Tone::Plain);
    match (event.stage.finish(), event.sheet.round) {
        (Some(_), 0) => Vec::new(),
        (Some(_), _) => vec![
            standings_button(),
            (say!("button-export"), EventButton::Export, Tone::Plain),
            manage,
        ],
        (None, 0) => {
            let rules =
                (say!("button-how-it-works"), EventButton::Show(EventView::Rules, 0), Tone::Plain);
            vec![join, leave, rules, manage]
        }
        (None, _) => {
            let board = (say!("button-my-board"), EventButton::Board, Tone::Primary);
            vec![join, leave, standings_button(), board, manage]
        }
    }
}
