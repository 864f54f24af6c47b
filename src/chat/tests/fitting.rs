//! Every card of every game and mode, in every language and for every viewer, fits Discord's limits
//! and a phone, and keeps its controls in place.

use std::collections::HashMap;

use rand::SeedableRng;

use super::club::{ANN, BOB, CYD, Club, DEE, Member};
use super::pretend::{Message, check_limits};
use crate::chat::cards::Showing;
use crate::chat::press::{Button, Press};
use crate::chat::{Card, Control};
use crate::games;
use crate::rules::contract::play_at_random;
use crate::rules::{Look, Options, Random, Seat, Tap, Time, Viewer};
use crate::store::{Screen, Shown, Style};
use crate::table::{Act, Offer, Proposal, Stage, Stamp, Table};
use crate::words::Language;

/// Of the longest kind: every character needs escaping.
const NAME: &str = "********************************";
const PROPOSALS: [Proposal; 3] = [Proposal::Draw, Proposal::Pause, Proposal::ResetSeries];
/// The words in Latin letters that Chinese players use too.
const LOAN_WORDS: [&str; 1] = ["Swap"];

/// For each game and mode, what `/play` takes, and its players in a room of their own.
fn every_mode() -> Vec<(String, Vec<Member>)> {
    let variants = games::ALL
        .iter()
        .flat_map(|kind| kind.shared_tests().variants.iter().map(move |variant| (kind, variant)));
    let mut modes = Vec::new();
    for (room, (kind, variant)) in (100..).zip(variants) {
        let terms = kind.terms(&Options::read(variant.split_whitespace()).unwrap()).unwrap();
        let members = [ANN, BOB, CYD, DEE].map(|who| Member {
            id: who.id + 10 * room,
            name: NAME,
            ..who.at(room)
        });
        let line = format!("{} {} clock:5+3", kind.info.name, variant.replace('=', ":"));
        modes.push((line, members[..terms.seats].to_vec()));
    }
    modes
}

/// Each of a table's live buttons, by its row and column.
fn buttons(card: &Card) -> Vec<((usize, usize), Button)> {
    let mut found = Vec::new();
    for (row, controls) in card.rows.iter().enumerate() {
        for (column, control) in controls.iter().enumerate() {
            if let Control::Button { id, .. } | Control::People { id, .. } = control
                && let Some(Press::Table(.., button)) = Press::read(id)
            {
                found.push(((row, column), button));
            }
        }
    }
    found
}

/// What each place on one screen has been used for.
#[derive(Default)]
struct Places(HashMap<(usize, usize), String>);

impl Places {
    /// No place is ever put to a second use. A game's keys count as one.
    fn check(&mut self, card: &Card) {
        for (place, button) in buttons(card) {
            let purpose = match button {
                Button::Move(..) | Button::Step(..) | Button::Note(..) => "a key".into(),
                Button::Join | Button::JoinSide(_) => "joining".into(),
                Button::Routine(_) => "routine".into(),
                Button::Accept(_) | Button::Decline | Button::Withdraw | Button::Return => {
                    "an answer".into()
                }
                other => format!("{other:?}"),
            };
            let first = self.0.entry(place).or_insert_with(|| purpose.clone());
            assert_eq!(*first, purpose, "at {place:?} of {card:?}");
        }
    }
}

fn with_an_offer(table: &Table, proposal: Proposal) -> Table {
    let mut offered = table.clone();
    if let Stage::Playing(playing) = &mut offered.stage {
        let (agreed, expires_at) = (vec![Seat::FIRST], Time(0));
        playing.offers.standing = Some(Offer { proposal, agreed, expires_at });
    }
    offered
}

fn lines_above_board(card: &Card) -> Vec<&str> {
    card.text.lines().take_while(|line| *line != "```").collect()
}

/// The line limit holds, the turn comes last, More comes first, and an offer moves nothing.
fn check_shape(seats: usize, card: &Card, offered: &Card) {
    for card in [card, offered] {
        let above = lines_above_board(card);
        assert!(above.len() <= 5 + seats.saturating_sub(2), "{}", card.text);
        assert!(above[above.len() - 1].contains('▶'), "{}", card.text);
        assert_eq!(buttons(card)[0], ((0, 0), Button::More));
    }
    assert!(
        offered.rows.len() > card.rows.len() && offered.rows.starts_with(&card.rows),
        "{offered:?}"
    );
    check_limits(offered);
}

/// Outside code and links, no English word is left in the text or on a button.
fn check_chinese(card: &Card) {
    let lines = lines_above_board(card);
    let prose = lines.iter().flat_map(|line| line.split('`').step_by(2));
    let labels = card.rows.iter().flatten().filter_map(|control| match control {
        Control::Button { label, .. } | Control::Menu { title: label, .. } => Some(label.as_str()),
        _ => None,
    });
    let words = prose.chain(labels).flat_map(|text| text.split(|c: char| !c.is_ascii_alphabetic()));
    let english: Vec<_> = words.filter(|it| it.len() > 2 && !LOAN_WORDS.contains(it)).collect();
    assert!(english.is_empty(), "{english:?} in {card:?}");
}

fn check_cards(table: &Table, proposal: Proposal, places: &mut HashMap<Screen, Places>) {
    let (language, text_boards) = (table.language, table.text_only);
    let offered = with_an_offer(table, proposal);
    let own = table
        .players
        .people()
        .flat_map(|(_, person)| [Screen::Ephemeral(person.id, 0.into()), Screen::Dm(person.id)]);
    for screen in own.take(3).chain([Screen::Public(table.place.channel())]) {
        let style = screen.reader().map(|_| Style { language, text_boards });
        let viewer = screen.reader().map_or(Viewer::Public, |reader| table.players.viewer(reader));
        let stamp = Stamp::seen_by(table.stage.started().unwrap(), viewer);
        let pad = table.stage.started().unwrap().view(viewer).shown().pad(&Look::default());
        let step = pad
            .keys()
            .find_map(|key| if let Tap::Step(draft) = &key.tap { Some(&**draft) } else { None });
        for draft in [""].into_iter().chain(step) {
            let shown = Shown { draft: Some((stamp, draft.into())), style, ..Shown::default() };
            let sketch = |table| Showing::new(table, screen, &shown, "0".repeat(70)).sketch();
            let plain = sketch(table);
            let card = plain.undrawn();
            check_limits(card);
            assert!(!card.text.ends_with('…'), "cut short: {}", card.text);
            if language != Language::English {
                check_chinese(card);
            }
            if table.stage.in_play().is_some() {
                let offered = sketch(&offered);
                check_shape(table.players.len(), card, offered.undrawn());
                places.entry(screen).or_default().check(offered.undrawn());
            }
        }
    }
}

#[tokio::test]
async fn every_card_of_random_play_fits_and_keeps_its_controls_in_place() {
    let (club, mut random) = (Club::open().await, Random::seed_from_u64(5));
    for (line, members) in every_mode() {
        let mut table = (*club.table(club.start(&line, &members).await).await).clone();
        let mut places = HashMap::new();
        for step in 0.. {
            let is_over = table.stage.started().unwrap().ending().is_some();
            if is_over {
                table = table.apply(Act::Redraw, club.hall.now()).unwrap().0;
            }
            // Every language at the start and the end, and between them one after another.
            for (index, language) in Language::ALL.into_iter().enumerate() {
                if is_over || step < 12 || step % 15 == 5 * index {
                    (table.language, table.text_only) = (language, step % 2 == 1);
                    check_cards(&table, PROPOSALS[step % PROPOSALS.len()], &mut places);
                }
            }
            let Stage::Playing(playing) = &mut table.stage else { break };
            play_at_random(&mut playing.game, &mut random);
        }
    }
}

#[tokio::test]
async fn every_lobby_keeps_its_controls_in_place_as_it_fills() {
    let club = Club::open().await;
    let languages = ["zh-CN", "zh-TW"].into_iter().cycle();
    for ((line, members), language) in every_mode().into_iter().zip(languages) {
        let [host, guests @ ..] = &members[..] else { unreachable!() };
        if guests.is_empty() {
            continue;
        }
        club.command(host.managing(), &format!("room language:{language}")).await;
        let mut lobbies = vec![club.command(*host, &format!("play {line}")).await];
        // Long enough for a full table to ask whether its host is still there.
        club.pass(180).await;
        for guest in guests {
            lobbies.push(club.command(*guest, "join").await);
        }
        let mut places = Places::default();
        for Message { card, .. } in &lobbies {
            assert!(buttons(card).iter().any(|(_, button)| *button == Button::Rules), "{card:?}");
            places.check(card);
            check_chinese(card);
        }
    }
}

#[tokio::test]
async fn every_games_rules_and_set_up_fit() {
    let club = Club::open().await;
    for language in Language::ALL {
        let who = Member { language, ..ANN };
        let help = club.command(who, "help").await;
        for (kind, label) in games::ALL.iter().zip(help.labels()) {
            let rules = club.command(who, &format!("rules game:{}", kind.info.name)).await;
            assert!(!rules.text().trim_end().ends_with('…') && !rules.file(".png").is_empty());
            let set_up = club.tap(who, &help, label).await;
            for (label, ..) in set_up.taps().into_iter().filter(|(.., value)| value.is_some()) {
                assert_eq!(
                    club.tap(who, &set_up, label).await.id,
                    set_up.id,
                    "{label} was refused"
                );
            }
        }
        club.command(who.managing(), "room").await;
    }
}
