use std::collections::BTreeMap;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::club::{ANN, BOB, CYD, Club, DEE, FAR_ROOM, Member};
use crate::hall::month_of;
use crate::record::Record;
use crate::rules::Random;
use crate::store::{Against, Page, Tally};
use crate::table::Summary;

#[tokio::test]
async fn the_leaderboard_pages_and_shows_the_callers_own_line() {
    let club = Club::open().await;
    for number in 0..6 {
        let [winner, loser] =
            [0, 1].map(|seat| Member { id: 500 + 2 * number + seat, name: "someone", ..ANN });
        club.win("", [winner, loser]).await;
    }
    club.win("", [BOB, ANN]).await;
    let first =
        club.command(ANN, "leaderboard game:gomoku").await.says("`8` **ann** · 1338? · 0W 0D 1L");
    let second = club.tap(BOB, &first, "▶").await.says("`8` someone").says("`1` **bob** · 1662?");
    assert!(second.ephemeral && !second.labels().contains(&"▶"));
    club.tap(BOB, &second, "This month").await.says("**bob** · 1 pt ·");
    let overview = club.command(CYD, "leaderboard").await.says("**Reversi** · no results");
    assert_eq!(overview.text().matches("someone").count(), 3);
    club.command(CYD.at(FAR_ROOM), "leaderboard").await.omits("someone");
    club.command(CYD, "leaderboard game:reversi mode:dark").await.refuses("leave out");
    club.pass(32 * 86_400).await;
    club.command(BOB, "leaderboard period:month").await.omits("bob");
}

#[tokio::test]
async fn repeated_instant_resignations_and_draws_earn_nothing() {
    let club = Club::open().await;
    for remark in ["(+162)", "earns nothing"] {
        club.start("reversi", &[ANN, BOB]).await;
        club.play(&[ANN, BOB], "f5 d6").await;
        club.command(BOB, "resign").await.says(remark);
    }
    club.command(ANN, "stats").await.says("Rating **1662?** · 1W 0D 0L");
    for remark in ["→", "earns nothing"] {
        club.start("reversi", &[ANN, BOB]).await;
        club.play(&[ANN, BOB], "f5 d6").await;
        club.command(ANN, "draw").await;
        club.command(BOB, "draw").await.says(remark);
    }
    club.command(ANN, "stats").await.says("1W 1D 0L");
}

#[tokio::test]
async fn history_leads_to_replays_and_exports() {
    let club = Club::open().await;
    club.command(ANN, "export").await.refuses("haven't finished");
    let mut ids = Vec::new();
    for _ in 0..6 {
        ids.push(club.win("", [ANN, BOB]).await);
    }
    let oldest = club
        .tap(CYD, &club.command(CYD, "history player:ann").await, "▶")
        .await
        .says(&ids[0].to_string());
    let export = club.tap(CYD, &oldest, "Export 6").await;
    assert!(Record::verify(str::from_utf8(export.file(".json")).unwrap()).is_ok());
    assert!(export.file(".sgf").starts_with(b"(;"));
    let film = club.command(ANN, "replay").await;
    assert!(!film.ephemeral && film.file(".gif").starts_with(b"GIF89a"));
    let step = club.tap(CYD, &film, "Step through").await.says("Position 0 of 9");
    assert!(
        step.ephemeral && club.tap(CYD, &step, "+10").await.says("Position 9 of 9").id == step.id
    );
    club.command(CYD.at(FAR_ROOM), &format!("export match:{}", ids[0]))
        .await
        .refuses("no such table");
    club.command(BOB.in_dm(), &format!("export match:{}", ids[0])).await.file(".json");
    club.command(BOB, "stats player:ann")
        .await
        .says("Against bob: 6W")
        .says("6 now, 6 at best")
        .file(".png");
}

#[tokio::test]
async fn a_best_time_is_one_set_without_hints() {
    let club = Club::open().await;
    for (hinted, seconds) in [(true, 1), (false, 200), (false, 100), (false, 300)] {
        let id = club.start("minesweeper level:intermediate", &[ANN]).await;
        club.play(&[ANN], "e5").await;
        let began = club.hall.now();
        club.pass(seconds).await;
        // The clock gets an outage back, but one can think during it.
        club.hall.cut_off(began);
        club.hall.connected().await;
        if hinted {
            club.command(ANN, "hint").await.says("Try");
        }
        let position = club.table(id).await.stage.started().unwrap().position().to_text().unwrap();
        for (row, cells) in ('a'..).zip(position.split('/')) {
            for (column, _) in (1..).zip(cells.chars()).filter(|(_, cell)| *cell == '.') {
                club.command(ANN, &format!("move move:{row}{column}")).await;
            }
        }
        club.board().await.says("Cleared in");
    }
    club.command(ANN, "leaderboard game:minesweeper")
        .await
        .says("**ann** · 1:")
        .omits("provisional");
    let figures = club.hall.store().statistics(ANN.person(), None, None).await.unwrap();
    assert!((100_000..200_000).contains(&figures.best_times[0].millis));
    club.command(ANN, "stats").await.says("Cleared 4 of 4");
}

/// A player's figures, worked out from the finished tables alone.
#[derive(Debug, Default)]
struct Recount {
    rating: Glicko2Rating,
    rated: Tally,
    streaks: (u32, u32),
    tallies: BTreeMap<Against, Tally>,
}

fn recount(matches: &[Summary]) -> BTreeMap<u64, Recount> {
    let mut players = BTreeMap::<u64, Recount>::new();
    for table in matches {
        let verdict = table.verdict.as_ref().unwrap();
        let Some(places) =
            verdict.ending.outcome.places().filter(|_| !verdict.voided && !verdict.repeated)
        else {
            continue;
        };
        let ids = [0, 1].map(|seat| table.players.0[seat].person_id().unwrap());
        let before = ids.map(|id| players.entry(id.into()).or_default().rating);
        for (seat, other) in [(0, 1), (1, 0)] {
            let (won, lost) = (places[seat] < places[other], places[seat] > places[other]);
            let add = |tally: &mut Tally| {
                *(if won {
                    &mut tally.wins
                } else if lost {
                    &mut tally.losses
                } else {
                    &mut tally.draws
                }) += 1;
            };
            let player = players.get_mut(&ids[seat].into()).unwrap();
            let company = if table.rated {
                Against::Month(month_of(verdict.ended_at))
            } else {
                Against::Casual
            };
            let company = Some(company).filter(|_| !verdict.capped);
            for against in company.into_iter().chain([Against::Rival(ids[other])]) {
                add(player.tallies.entry(against).or_default());
            }
            if table.rated {
                let outcome = if won {
                    Outcomes::WIN
                } else if lost {
                    Outcomes::LOSS
                } else {
                    Outcomes::DRAW
                };
                player.rating =
                    glicko2(&before[seat], &before[other], &outcome, &Glicko2Config::new()).0;
                add(&mut player.rated);
                let streak = if won { player.streaks.0 + 1 } else { 0 };
                player.streaks = (streak, player.streaks.1.max(streak));
                assert!(
                    (table.players.0[seat].rating.unwrap().after.value - player.rating.rating)
                        .abs()
                        < 0.01
                );
            }
        }
    }
    players
}

#[tokio::test]
async fn every_figure_equals_a_recount_of_the_stored_matches() {
    let (club, mut random) = (Club::open().await, Random::seed_from_u64(7));
    let (mut members, mut ids) = ([ANN, BOB, CYD, DEE], Vec::new());
    for _ in 0..24 {
        members.shuffle(&mut random);
        let (pair, options) =
            ([members[0], members[1]], format!("rated:{}", random.random_bool(0.8)));
        let endings = [None, None, Some(&["draw", "draw"][..]), Some(&["resign"])];
        let Some(ending) = endings.choose(&mut random).unwrap() else {
            ids.push(club.win(&options, pair).await);
            continue;
        };
        ids.push(club.start(&format!("gomoku size:9 {options}"), &pair).await);
        club.play(&pair, "a1 a2").await;
        for (player, command) in pair.iter().zip(*ending) {
            club.command(*player, command).await.is_public();
        }
    }
    for id in [ids[2], ids[11]] {
        club.command(ANN.managing(), &format!("room void:{id}"))
            .await
            .says("voided the result")
            .is_public();
    }
    club.command(ANN.managing(), &format!("room void:{}", ids[2])).await.refuses("already");

    let (store, mut matches) = (club.hall.store(), Vec::new());
    for id in ids {
        matches.push(store.summary(id).await.unwrap().unwrap());
    }
    for (id, expected) in recount(&matches) {
        let stored = store.statistics(id.into(), None, None).await.unwrap();
        let standing = stored.standings[0].1;
        assert!((standing.rating - expected.rating.rating).abs() < 0.01);
        assert_eq!(
            (standing.tally, (standing.streak, standing.best_streak)),
            (expected.rated, expected.streaks)
        );
        let tallies: BTreeMap<_, _> =
            stored.tallies.into_iter().map(|(_, against, tally)| (against, tally)).collect();
        assert_eq!(tallies, expected.tallies);
        let played = matches.iter().filter(|table| {
            table.players.iter().any(|player| player.person_id() == Some(id.into()))
        });
        assert_eq!(
            store.history(id.into(), None, Page { number: 0, size: 99 }).await.unwrap().len(),
            played.count()
        );
    }
}
