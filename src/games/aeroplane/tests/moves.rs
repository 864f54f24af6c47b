//! Where a roll takes a plane. `R15` is a Red plane at its own progress 15, and `Rh` one in the
//! hangar.

use super::{played, position, text};
use crate::games::aeroplane::track::{Colour, Plane, Progress};
use crate::games::aeroplane::trip::{Step, Trip};

fn written(colour: Colour, at: Progress) -> String {
    format!("{}{at}", colour.letter().to_ascii_uppercase())
}

/// The first plane uses the roll. Gives its stops and, after `x`, the planes that it sent back.
fn trip(rules: &str, planes: &str, roll: u8) -> String {
    let planes = planes.to_lowercase();
    let fleets = Colour::ALL.map(|colour| {
        let own = planes.split(' ').filter_map(|plane| plane.strip_prefix(colour.letter()));
        own.chain(["h"]).collect::<Vec<_>>().join(",")
    });
    let before = position(rules, &format!("{} {} {roll}", fleets.join("/"), &planes[..1])).board;
    let plane = Plane { colour: before.mover(), index: 0 };
    let (trip, after) = (Trip::of(&before, plane), before.after(plane));

    let mut words: Vec<_> = trip.stops().iter().map(Progress::to_string).collect();
    words.extend(trip.steps.contains(&Step::Crashed).then(|| "h".to_owned()));
    assert_eq!(words.last(), Some(&after.at(plane).to_string()));
    for (other, at) in Colour::ALL.into_iter().flat_map(|colour| before.planes(colour)) {
        let captured = trip.captures().any(|capture| capture == (other, at));
        assert!(other == plane || after.at(other) == if captured { Progress::HANGAR } else { at });
    }
    words.extend(trip.captures().map(|(victim, at)| format!("x{}", written(victim.colour, at))));
    words.join(" ")
}

macro_rules! cases {
    ($rules:literal; $($name:ident: $planes:literal, $roll:literal => $trip:literal;)*) => {$(
        #[test]
        fn $name() {
            assert_eq!(trip($rules, $planes, $roll), $trip);
        }
    )*};
}

cases! { "classic";
    a_take_off_goes_only_to_the_pad: "Rh B40", 6 => "0";
    the_first_square_is_not_the_planes_own_colour: "R0", 1 => "1";
    a_plane_jumps_once_and_never_twice: "R0", 2 => "2 6";
    the_first_square_is_not_safe: "R0 B40", 1 => "1 xB40";
    a_six_jumps_too: "R0", 6 => "6 10";
    passing_over_a_plane_does_nothing: "R3 B43", 4 => "7";
    a_plane_captures_before_and_after_a_jump: "R7 G23 G27", 3 => "10 14 xG23 xG27";
    no_second_jump_follows_a_jump_and_a_flight: "R11", 3 => "14 18 30";
    a_jump_follows_a_flight: "R15", 3 => "18 30 34";
    a_move_captures_at_every_stop: "R15 B5 Y53 G43 Y8", 3 => "18 30 34 xB5 xY53 xG43 xY8";
    a_move_that_ends_on_30_spares_34: "R13 B1 B5 Y53 G43 Y8", 1 => "14 18 30 xB1 xB5 xY53 xG43";
    a_flight_hits_only_the_opposite_colour_on_53: "R16 Y52 Y54 B53 G53", 2 => "18 30 34";
    walking_past_18_gives_no_flight: "R17 Y53", 2 => "19";
    a_jump_onto_30_stops_there: "R25", 1 => "26 30";
    nobody_flies_backwards: "R27 Y53", 3 => "30 34";
    the_entrance_is_not_safe: "R43 G11", 3 => "46 50 xG11";
    nobody_jumps_from_the_entrance: "R47", 3 => "50";
    entering_the_home_column_knocks_nobody_off_the_ring: "R49 G12", 2 => "51";
    an_exact_roll_finishes: "R50", 6 => "56";
    nobody_jumps_in_the_home_column: "R52", 2 => "54";
    too_high_a_roll_bounces: "R54", 5 => "53";
    a_bounce_may_end_where_it_began: "R53", 6 => "53";
    the_deepest_bounce_stays_in_the_column: "R55", 6 => "51";
    a_whole_stack_is_captured: "R20 B10 B10", 3 => "23 xB10 xB10";
    planes_of_one_colour_share_a_square: "R20 R23", 3 => "23";
    a_pad_is_beside_the_ring: "R10 B0", 4 => "14 18 30";
    the_ring_wraps_round: "G12 R1", 2 => "14 18 30 xR1";
    blue_crosses_the_green_column: "B16 G53 R53", 2 => "18 30 34 xG53";
    yellow_crosses_the_red_column: "Y17 R53", 1 => "18 30 34 xR53";
    a_plain_stack_blocks_nobody: "R20 B10 B10", 4 => "24";
    a_flight_captures_a_plain_stack: "R16 Y53 Y53", 2 => "18 30 34 xY53 xY53";
    equal_progress_is_not_the_same_square: "R20 B23 Y23 G23", 3 => "23";
}

cases! { "online";
    a_five_takes_off: "Rh", 5 => "0";
    stopping_on_a_blockade_sends_all_back: "R20 B10 B10", 3 => "23 h xB10 xB10";
    a_plane_turned_back_gets_no_jump: "R20 B10 B10", 4 => "22";
    a_closed_flight_leaves_an_ordinary_jump: "R16 Y53 Y53", 2 => "18 22";
    a_retreat_ends_on_the_pad: "R0 B40 B40", 4 => "0";
    a_plane_turned_back_gets_no_flight: "R17 B6 B6", 3 => "18";
    a_plane_turned_back_still_captures: "R20 B10 B10 G35", 4 => "22 xG35";
    a_plane_turns_again_at_a_second_blockade: "R20 B8 B8 G32 G32", 4 => "20";
    a_retreat_can_end_on_a_blockade: "R20 B8 B8 G32 G32", 3 => "19 h xG32 xG32";
    a_jump_passes_over_a_blockade: "R20 B11 B11", 2 => "22 26";
    a_jump_can_end_on_a_blockade: "R20 B13 B13", 2 => "22 26 h xB13 xB13";
    a_crash_ends_the_move: "R15 B5 B5 Y53", 3 => "18 h xB5 xB5";
    a_plane_that_jumped_to_a_closed_flight_stays: "R11 Y53 Y53", 3 => "14 18";
    a_flight_captures_before_it_crashes: "R15 Y53 G43 G43", 3 => "18 30 h xY53 xG43 xG43";
    ones_own_blockade_is_no_obstacle: "R20 R22 R22", 3 => "23";
    a_blockade_past_the_entrance_is_no_obstacle: "R49 G12 G12", 4 => "53";
}

cases! { "quick";
    an_even_roll_takes_off: "Rh", 4 => "0";
}

#[test]
fn a_six_earns_its_roll_even_after_a_crash() {
    assert_eq!(text(&played("online", "17,h/10,10/-/- r 6", "1")), "h,h/h,h/-/- r -");
}

#[test]
fn each_colour_has_its_landmarks_on_the_ring() {
    let landmarks = [[0, 17, 29, 49], [13, 30, 42, 10], [26, 43, 3, 23], [39, 4, 16, 36]];
    for (colour, squares) in Colour::ALL.into_iter().zip(landmarks) {
        assert_eq!([1, 18, 30, 50].map(|at| Progress(at).square(colour)), squares.map(Some));
        assert_eq!([-1, 0, 51, 56].map(|at| Progress(at).square(colour)), [None; 4]);
        for at in 1..=50 {
            let painted = Colour::of_square(Progress(at).square(colour).unwrap());
            assert_eq!(painted == colour, at % 4 == 2);
        }
    }
}
