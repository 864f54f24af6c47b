//! The turned picture, the controls and the story.

use super::*;
use crate::games::siguo::picture;
use crate::games::siguo::view::SiguoView;
use crate::rules::Tap;

fn taps(view: &SiguoView, draft: &str) -> Vec<Tap> {
    view.pad(&Look { draft, ..Look::default() }).keys().map(|key| key.tap.clone()).collect()
}

fn pixel(view: &SiguoView, (x, y): (i32, i32)) -> [u8; 3] {
    let picture = image::load_from_memory(&view.picture(&Look::default()).png()).unwrap();
    picture.into_rgb8().get_pixel(x as u32, y as u32).0
}

#[test]
fn each_player_sits_at_the_bottom_with_the_next_seat_on_their_right() {
    let game = deployed(Mode::Dark);
    let back_posts = ["i1", "q9", "i17", "a9"].map(point);
    for seat in seats() {
        let view = game.view(Viewer::Seat(seat));
        let [own, next] =
            [0, 1].map(|on| picture::centre(&view, back_posts[(seat.index() + on) % 4]));
        assert_eq!([own, next], [(480, 896), (896, 480)]);
        let text = view.text_board(&Look::default());
        let [top, bottom] = [2, 18].map(|line| text.lines().nth(line).unwrap().contains('?'));
        assert!(top && !bottom, "{text}");
    }
}

#[test]
fn one_side_is_square_and_the_other_round() {
    let view = deployed(Mode::Dark).view(Viewer::Public);
    let paper = pixel(&view, (2, 2));
    let fills_its_corner = |name| {
        let (x, y) = picture::centre(&view, point(name));
        pixel(&view, (x - 21, y - 20)) != paper
    };
    assert_eq!(["g1", "q11", "g17", "a11"].map(fills_its_corner), [true, false, true, false]);
}

#[test]
fn all_moves_since_the_viewers_last_turn_are_marked_and_told() {
    let mut game = deployed(Mode::Dark);
    play(&mut game, "h6-h5, l8-m8, j12-j13, f10-e10, j6-j5");
    for (number, marked) in [(2, ["m8", "j13", "e10", "j5"].as_slice()), (4, &["e10", "j5"])] {
        let viewer = Viewer::Seat(seat(number));
        let (view, story) = (game.view(viewer), story(&game, viewer));
        for name in ["h5", "m8", "j13", "e10", "j5"] {
            let (x, y) = picture::centre(&view, point(name));
            let gold = [(27, 0), (25, 12)].map(|(right, down)| pixel(&view, (x + right, y + down)));
            let gold = gold.contains(&[0xf5, 0xb0, 0x20]);
            assert_eq!([gold, story.contains(&point(name).label())], [marked.contains(&name); 2]);
        }
    }
}

#[test]
fn an_engineer_reaches_its_76_destinations_in_two_taps() {
    let view = open("Fj1,Ei2/Np8,Fq8,Kn9/Li14,Fh17/Fa8,Ed9 1").view(Viewer::Seat(seat(1)));
    let onward = |tap| if let Tap::Step(draft) = tap { taps(&view, &draft) } else { vec![tap] };
    let reached: Vec<_> = taps(&view, "").into_iter().flat_map(onward).collect();
    assert_eq!(view.actions().len(), 76);
    for action in view.actions() {
        assert!(reached.contains(&Tap::Play(action.to_string())), "{action}");
    }
}

#[test]
fn a_tap_on_the_turned_picture_moves_the_piece_that_is_drawn_there() {
    let mut game = deployed(Mode::Dark);
    play(&mut game, "h6-h5");
    let view = game.view(Viewer::Seat(seat(2)));
    let tap_on = |draft, name| {
        let at = picture::centre(&view, point(name));
        let regions = view.regions(&Look { draft, ..Look::default() });
        let hit = |area: crate::paint::Rect| area == crate::paint::Rect::around(at, area.size);
        regions.into_iter().find(|region| hit(region.area)).map(|region| region.tap)
    };
    assert_eq!(tap_on("", "l7"), Some(Tap::Step("l7".into())));
    assert_eq!(tap_on("l7", "k6"), Some(Tap::Play("l7-k6".into())));
    assert_eq!(tap_on("", "k6"), None);
}

#[test]
fn an_engineers_route_keeps_to_free_railway() {
    let occupied = ["i2", "k4", "i6", "g9"].map(point).into_iter().collect();
    for to in point("i2").reach(true, occupied) - point("i2").neighbours() {
        let route = point("i2").route(to, occupied);
        assert!(route.windows(2).all(|leg| leg[0].rail_neighbours().has(leg[1])), "{route:?}");
        assert!(route[1..route.len() - 1].iter().all(|&point| !occupied.has(point)), "{route:?}");
    }
}

#[test]
fn every_hidden_piece_can_be_marked_within_the_limits() {
    let view = deployed(Mode::Dark).view(Viewer::Seat(seat(1)));
    let note = |notes: String, at| view.annotate(&notes, &format!("{at}=M"));
    let notes = Point::ALL.fold(String::new(), note);
    let look = Look { notes: &notes, ..Look::default() };
    assert!(notes.split(' ').count() == 75 && notes.len() <= 1000);
    assert!(
        view.alt_text(&look).iter().map(|line| line.to_string().len() + 1).sum::<usize>() <= 1000
    );
    assert!(view.text_board(&look).chars().count() <= 2000);
    assert!(view.picture(&look) != view.picture(&Look::default()));
}

#[test]
fn the_fight_log_has_fights_and_departures_as_the_viewer_saw_them() {
    let mut game = position(Mode::Dark, "Fh1,Mi4,Gk6/Dl7,Mn9,Fq8/Mi14,Fh17/Md9,Fa10 4");
    play(&mut game, "d9-e9, k6-l7");
    game.forfeit(seat(3));
    let log = game.view(Viewer::Seat(seat(2))).recap();
    assert_eq!(
        log.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "#2 K6-L7: Red's piece took Blue's Major general (7).",
            "#2 Orange has resigned, and is out."
        ]
    );
}

#[test]
fn a_review_names_both_pieces_and_weighs_the_army_that_left() {
    let before = position(Mode::Dark, "Fh1,Mi4,Lp8/Mn9,Gm9,Fq8/Mi14,Fh17/Md9,Fa10 1");
    let mut after = before.clone();
    play(&mut after, "p8-q8");
    let action = Action::Move(point("p8"), point("q8"));
    let assessment = before.assess(seat(1), &action, &after).unwrap();
    assert_eq!(assessment.remark.to_string(), "P8-Q8: Red's Lieutenant (2) took Blue's Flag.");
    assert!(assessment.judgement.is_none() && assessment.swing > 0.3);
    assert!(assessment.balance.bands[1].1 < f32::EPSILON);
}
