//! Every card of random play fits Discord's limits, in every language, for every viewer.

use rand::SeedableRng;

use super::club::{ANN, BOB, CYD, Club, DEE, Member};
use super::pretend::check_limits;
use crate::chat::cards::Showing;
use crate::chat::{Card, Control};
use crate::games;
use crate::rules::contract::play_at_random;
use crate::rules::{Look, Options, Random, Seat, Tap, Time, Viewer};
use crate::store::{Screen, Shown, Style};
use crate::table::{Act, Offer, Proposal, Stage, Stamp, Table};
use crate::words::Language;

/// Of the longest kind: every character needs escaping.
const NAME: &str = "********************************";

/// The same table, with an offer standing.
fn with_an_offer(table: &Table) -> Table {
    let mut offered = table.clone();
    if let Stage::Playing(playing) = &mut offered.stage {
        let (agreed, expires_at) = (vec![Seat::FIRST], Time(0));
        playing.offers.standing = Some(Offer { proposal: Proposal::Draw, agreed, expires_at });
    }
    offered
}

/// The line limit holds, the turn comes last, More comes first, and an offer moves nothing.
fn check_shape(table: &Table, screen: Screen, shown: &Shown, card: &Card) {
    let offered = with_an_offer(table);
    let offered = Showing::new(&offered, screen, shown, "x".repeat(70)).sketch();
    let offered = offered.undrawn();
    for card in [card, offered] {
        let above: Vec<_> = card.text.lines().take_while(|line| *line != "```").collect();
        assert!(above.len() <= 5 + table.players.len().saturating_sub(2), "{}", card.text);
        assert!(above[above.len() - 1].contains('▶'), "{}", card.text);
        assert!(matches!(&card.rows[0][0], Control::Button { id, .. } if id.contains("more")));
    }
    assert!(
        offered.rows.len() > card.rows.len() && offered.rows.starts_with(&card.rows),
        "{offered:?}"
    );
    check_limits(offered);
}

fn check_cards(table: &mut Table, language: Language, text_boards: bool) {
    table.language = language;
    table.text_only = text_boards;
    let own = table.players.people().map(|(_, person)| Screen::Ephemeral(person.id, 0.into()));
    for screen in own.chain([Screen::Public(table.place.channel())]) {
        let style = screen.reader().map(|_| Style { language, text_boards });
        let viewer = screen.reader().map_or(Viewer::Public, |reader| table.players.viewer(reader));
        let stamp = Stamp::seen_by(table.stage.started().unwrap(), viewer);
        let pad = table.stage.started().unwrap().view(viewer).shown().pad(&Look::default());
        let step = pad
            .keys()
            .find_map(|key| if let Tap::Step(draft) = &key.tap { Some(&**draft) } else { None });
        for draft in [""].into_iter().chain(step) {
            let shown = Shown { draft: Some((stamp, draft.into())), style, ..Shown::default() };
            let sketch = Showing::new(table, screen, &shown, "x".repeat(70)).sketch();
            let card = sketch.undrawn();
            check_limits(card);
            assert!(!card.text.ends_with('…'), "cut short: {}", card.text);
            if table.stage.in_play().is_some() {
                check_shape(table, screen, &shown, card);
            }
        }
    }
}

#[tokio::test]
async fn every_card_of_random_play_fits() {
    let (club, mut random) = (Club::open().await, Random::seed_from_u64(5));
    let mut rooms = 100..;
    for kind in games::ALL {
        for variant in kind.shared_tests().variants {
            let seats =
                kind.terms(&Options::read(variant.split_whitespace()).unwrap()).unwrap().seats;
            let room = rooms.next().unwrap();
            let members = [ANN, BOB, CYD, DEE].map(|who| Member {
                id: who.id + 10 * room,
                name: NAME,
                ..who.at(room)
            });
            let line = format!("{} {} clock:5+3", kind.info.name, variant.replace('=', ":"));
            let mut table = (*club.table(club.start(&line, &members[..seats]).await).await).clone();
            for step in 0.. {
                let is_over = table.stage.started().unwrap().ending().is_some();
                if is_over {
                    table = table.apply(Act::Redraw, club.hall.now()).unwrap().0;
                }
                for language in
                    Language::ALL.into_iter().filter(|_| is_over || step < 12 || step % 5 == 0)
                {
                    check_cards(&mut table, language, step % 2 == 1);
                }
                let Stage::Playing(playing) = &mut table.stage else { break };
                play_at_random(&mut playing.game, &mut random);
            }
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
