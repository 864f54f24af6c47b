use super::*;
use crate::games::gomoku::rule::Foul;
use crate::games::gomoku::state::Finish;
use crate::rules::contract::outside_data;

/// The first `N` columns of each row.
fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let rows = table.lines().skip(1).map(|line| line.split('\t').take(N).collect::<Vec<_>>());
    rows.map(|columns| columns.try_into().unwrap()).collect()
}

#[test]
#[ignore = "needs outside data"]
fn gomocup_games_end_on_their_last_move_as_recorded() {
    let table = outside_data("gomoku_games.tsv");
    let games = rows(&table);
    assert_eq!(games.len(), 394);
    for [rule, size, moves, winner, ending] in games {
        let rule = Rule::ALL.into_iter().find(|known| known.name() == rule).unwrap();
        let game = after(Gomoku::free(rule, size.parse().unwrap()), moves);
        let status = match winner {
            "black" => won_by(Seat::FIRST),
            "white" => won_by(Seat::SECOND),
            _ => Status::Over(Outcome::draw()),
        };
        assert_eq!(game.status(), status, "{moves}");
        assert_eq!(game.finish == Some(Finish::FullBoard), ending == "full_board", "{moves}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn forbidden_points_and_their_kinds_agree_with_other_programs() {
    let table = outside_data("renju_forbidden.tsv");
    let positions = rows(&table);
    assert_eq!(positions.len(), 320);
    for [id, _, moves, forbidden, kinds] in positions {
        let foul = |kind| match kind {
            "33" => Foul::DoubleThree,
            "44" => Foul::DoubleFour,
            _ => Foul::Overline,
        };
        let listed = forbidden.split(' ').zip(kinds.split(' ')).filter(|&(at, _)| at != "-");
        let mut expected: Vec<_> = listed.map(|(at, kind)| (point(at), foul(kind))).collect();
        expected.sort_by_key(|(at, _)| (at.row, at.column));
        assert_eq!(
            after(Gomoku::free(Rule::Renju, 15), moves).forbidden,
            expected,
            "position {id}"
        );
    }
}
