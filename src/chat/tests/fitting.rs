//! Every card of random play fits Discord's limits, in every language, for every viewer.

use rand::SeedableRng;

use super::club::{ANN, BOB, CYD, Club, DEE, Member};
use super::pretend::check_limits;
use crate::chat::cards::{Showing, Surface};
use crate::games;
use crate::hall::Table;
use crate::rules::contract::play_at_random;
use crate::rules::{Look, Options, Random, Tap};
use crate::store::Person;
use crate::words::Language;

/// Of the longest kind: every character needs escaping.
const NAME: &str = "********************************";

fn check_cards(table: &mut Table, language: Language, text_boards: bool) {
    table.sheet.affairs.language = language;
    table.sheet.affairs.text_only = text_boards;
    let readers = table.people().map(|(_, person)| Some(Person { language, ..person.clone() }));
    for mut reader in readers.chain([None]).collect::<Vec<_>>() {
        if let Some(reader) = &mut reader {
            reader.preferences.text_boards = text_boards;
        }
        let (reader, surface) =
            (reader.as_ref(), if reader.is_some() { Surface::Loose } else { Surface::Room });
        let viewer = reader.map_or(crate::rules::Viewer::Public, |reader| table.viewer(reader.id));
        let pad = table.started().unwrap().view(viewer).shown().pad(&Look::default());
        let step = pad
            .keys()
            .find_map(|key| if let Tap::Step(draft) = &key.tap { Some(&**draft) } else { None });
        for draft in [""].into_iter().chain(step) {
            let sketch = Showing { table, surface, reader, draft, link: "x".repeat(70) }.sketch();
            let card = sketch.undrawn();
            check_limits(card);
            assert!(card.text.contains(&table.sheet.id.to_string()), "cut short: {}", card.text);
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
                let is_over = table.in_play().is_none();
                if is_over {
                    table.follow_match(club.hall.now()).unwrap();
                }
                for language in
                    Language::ALL.into_iter().filter(|_| is_over || step < 12 || step % 5 == 0)
                {
                    check_cards(&mut table, language, step % 2 == 1);
                }
                if is_over {
                    break;
                }
                play_at_random(table.game.as_mut().unwrap(), &mut random);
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
