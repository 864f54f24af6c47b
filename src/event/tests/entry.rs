//! Options, entry, check-in, outages and repeats.

use super::*;

fn timed(starts: &'static str) -> Wishes<'static> {
    Wishes { starts: Some(starts), ..Wishes::default() }
}

#[test]
fn an_option_that_cannot_be_followed_names_its_cause() {
    let (swiss, long) = (Wishes::default, "x".repeat(61));
    for (wishes, id) in [
        (Wishes { rounds: Some(33), ..swiss() }, "tournament-swiss-rounds"),
        (Wishes { rounds: Some(0), ..swiss() }, "tournament-swiss-rounds"),
        (Wishes { rounds: Some(3), ..wish(Format::RoundRobin) }, "tournament-round-robin-rounds"),
        (Wishes { rounds: Some(3), ..wish(Format::Knockout) }, "tournament-no-rounds"),
        (Wishes { computers: Some(9), ..swiss() }, "tournament-computers"),
        (Wishes { interval: Some("61m"), ..swiss() }, "tournament-bad-break"),
        (Wishes { interval: Some("-1m"), ..swiss() }, "tournament-bad-break"),
        (Wishes { name: Some(&long), ..swiss() }, "tournament-long-name"),
        (Wishes { variant: Some("blitz"), ..swiss() }, "tournament-bad-variant"),
        (Wishes { clock: "1d".parse().ok(), ..wish(Format::Arena) }, "tournament-slow-arena"),
        (Wishes { at_once: true, ..wish(Format::RoundRobin) }, "tournament-at-once-league"),
    ] {
        assert_eq!(plan("gomoku", &wishes).unwrap_err().phrase().id, id);
    }
}

#[test]
fn a_variant_is_a_mode_or_rule_for_two() {
    let word = |game: &str, variant, option: &str| {
        let plan = plan(game, &Wishes { variant, ..Wishes::default() }).ok()?;
        assert_eq!(plan.terms.seats, 2);
        plan.terms.options.word(option).map(str::to_owned)
    };
    assert_eq!(word("gomoku", None, "opening").unwrap(), "swap2");
    assert_eq!(word("gomoku", Some("Renju"), "opening").unwrap(), "free");
    assert_eq!(word("gomoku", Some("renju, swap2"), "opening").unwrap(), "swap2");
    assert_eq!(word("junqi", Some("翻棋"), "mode").unwrap(), "flip");
    assert_eq!(word("aeroplane", None, "rules").unwrap(), "classic");
    assert_eq!(word("minesweeper", None, "mode").unwrap(), "flags");
    assert_eq!(word("minesweeper", Some("race expert"), "level").unwrap(), "expert");
    assert_eq!(word("minesweeper", Some("coop"), "mode"), None);
}

#[test]
fn the_field_is_from_three_to_the_formats_most() {
    Night::open(&wish(Format::Swiss), 2, 0).refuses(Act::Start, "tournament-too-few");
    Night::open(&wish(Format::Arena), 64, 0).refuses(joining(64), "tournament-full");
    let wishes = Wishes { computers: Some(8), ..wish(Format::RoundRobin) };
    Night::open(&wishes, 4, 0).refuses(joining(4), "tournament-full");
}

#[test]
fn equal_ratings_are_seeded_by_lot() {
    let top_seed = |lot| {
        let mut night = Night::open(&wish(Format::Swiss), 0, lot);
        for id in (0..3).map(person) {
            night.act(Act::Join { id, name: String::new(), rating: 1500.0 });
        }
        night.act(Act::Start);
        night.event.roster[Seed(0)].who.person()
    };
    assert!((0..3).all(|number| (0..20).any(|lot| top_seed(lot) == Some(person(number)))));
}

#[test]
fn whoever_does_not_check_in_is_dropped() {
    let mut night = Night::open(&timed("30m"), 4, 0);
    night.refuses(joining(0), "tournament-already-in");
    night.pass(minutes(20));
    assert_eq!(night.event.stage, Stage::CheckIn { until: NOON + minutes(30) });
    for number in [1, 3, 7] {
        night.act(joining(number));
    }
    night.pass(minutes(10));
    let seeded: Vec<_> = night.event.roster.0.iter().filter_map(|one| one.who.person()).collect();
    assert_eq!((seeded, night.running().len()), ([1, 3, 7].map(person).to_vec(), 1));
}

#[test]
fn a_league_has_no_check_in() {
    let mut night = Night::open(&Wishes { clock: "1d".parse().ok(), ..timed("30m") }, 4, 0);
    night.pass(minutes(29));
    assert_eq!(night.event.stage, Stage::Entry);
    night.pass(minutes(1));
    assert_eq!(night.running().len(), 2);
}

#[test]
fn a_withdrawal_resigns_and_pauses_and_a_removal_is_for_good() {
    let mut night = Night::started(&wish(Format::Swiss), 6, 0);
    night.act(Act::Leave(person(0)));
    night.act(Act::Remove(person(1)));
    assert_eq!(night.running().len(), 1);
    night.play_round();
    assert!(night.running().as_flattened().iter().all(|player| *player > 1));
    night.act(joining(0));
    night.act(Act::Leave(person(1)));
    night.refuses(joining(1), "tournament-removed");
    assert_eq!(night.event.roster.active().len(), 5);
}

#[test]
fn cancelling_stops_the_games_the_title_and_the_series() {
    let mut night = Night::started(&Wishes { repeat: Repeat::Daily, ..timed("1h") }, 4, 0);
    night.win(0);
    night.act(Act::Cancel);
    assert_eq!((night.running().len(), night.event.winners()), (0, vec![]));
    assert_eq!((night.event.wake_at(), &night.sequel), (None, &None));
    night.refuses(joining(5), "tournament-over");
}

fn go_down(night: &mut Night, span: Duration) {
    let began = night.now;
    night.now = began + span;
    for _ in 0..2 {
        night.note(News::Outage { began, ended: night.now });
    }
    night.pass(Duration::ZERO);
}

#[test]
fn after_an_outage_at_the_start_time_check_in_begins() {
    for up in [5, 25] {
        let mut night = Night::open(&timed("30m"), 4, 0);
        night.pass(minutes(up));
        go_down(&mut night, minutes(120));
        assert_eq!(night.event.stage, Stage::CheckIn { until: night.now + minutes(10) });
    }
}

#[test]
fn an_outage_is_given_back_to_a_break_and_to_an_arena() {
    let mut night = Night::started(&wish(Format::Knockout), 3, 0);
    night.win(1);
    go_down(&mut night, minutes(7));
    assert_eq!(night.event.stage, Stage::Break { until: NOON + minutes(8) });
    let mut night = Night::started(&wish(Format::Arena), 3, 0);
    go_down(&mut night, minutes(7));
    assert!(matches!(night.event.stage, Stage::Arena { until, .. } if until == NOON + minutes(67)));
}

#[test]
fn a_series_stops_after_three_in_a_row_were_called_off() {
    let wishes = Wishes { repeat: Repeat::Daily, computers: Some(3), ..timed("1h") };
    let mut night = Night::open(&wishes, 0, 0);
    let mut finishes = Vec::new();
    loop {
        let day = Duration::from_hours(24) * u32::try_from(finishes.len()).unwrap();
        assert_eq!(night.event.plan.starts, Some(NOON + minutes(60) + day));
        if finishes.len() == 2 {
            night.act(Act::Start);
        }
        night.play_out();
        finishes.extend(night.finish());
        let Some(sequel) = night.sequel.take() else { break };
        night.event = sequel;
    }
    let (off, held) = (Finish::CalledOff, Finish::Complete);
    assert_eq!(finishes, [off, off, held, off, off, off]);
}
