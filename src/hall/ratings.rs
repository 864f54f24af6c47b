//! Glicko-2, with each match a rating period of its own and each day away one more.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::rules::{Seat, Seats, Terms, Time};
use crate::store::{Standing, Tally};
use crate::table::{Rating, RatingChange, Score};

/// A rating whose deviation is above this is marked as provisional.
const SETTLED: f64 = 110.0;
/// Rating points in one unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;

pub fn is_provisional(rating: Rating) -> bool {
    rating.deviation > SETTLED
}

/// The rating, grown less certain with each whole day since it was last changed.
pub fn rating_now(standing: &Standing, now: Time) -> Rating {
    let days = (now.since(standing.rated_at).as_secs_f64() / 86_400.0).floor();
    let variance = standing.deviation.powi(2) + days * (standing.volatility * SCALE).powi(2);
    Rating {
        value: standing.rating,
        deviation: variance.sqrt().min(Glicko2Rating::new().deviation),
    }
}

pub(super) fn newcomer(now: Time) -> Standing {
    let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
    let (tally, streak, best_streak) = (Tally::default(), 0, 0);
    Standing { rating, deviation, volatility, rated_at: now, tally, streak, best_streak }
}

/// The other side as one opponent, who is as far ahead of `own` as that side's mean rating is
/// ahead of the own side's. So a strong partner makes a win worth less.
fn as_one(own: Glicko2Rating, [ours, theirs]: [Seats; 2], all: &[Glicko2Rating]) -> Glicko2Rating {
    let mean = |side: Seats, figure: fn(&Glicko2Rating) -> f64| {
        let figures = side.iter().map(|seat| (figure(&all[seat.index()]), 1.0));
        let (sum, count) = figures.fold((0.0, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        sum / count
    };
    Glicko2Rating {
        rating: mean(theirs, |it| it.rating) + (own.rating - mean(ours, |it| it.rating)),
        deviation: mean(theirs, |it| it.deviation.powi(2)).sqrt(),
        volatility: mean(theirs, |it| it.volatility),
    }
}

/// Rates one match as each player's results against the other sides. Everything is by seat.
pub(super) fn rate(
    standings: &mut [Standing],
    places: &[u8],
    terms: &Terms,
    now: Time,
) -> Vec<RatingChange> {
    let aged = |standing: &Standing| Glicko2Rating {
        rating: standing.rating,
        deviation: rating_now(standing, now).deviation,
        volatility: standing.volatility,
    };
    let before: Vec<_> = standings.iter().map(aged).collect();
    let rate_seat = |(seat, standing): (Seat, &mut Standing)| {
        let (own, opponents) = (before[seat.index()], terms.opponents_of(seat));
        let result = |side: Seats| {
            let outcome = match Score::of(places, seat, side) {
                Score::Win => Outcomes::WIN,
                Score::Draw => Outcomes::DRAW,
                Score::Loss => Outcomes::LOSS,
            };
            (as_one(own, [terms.side_of(seat), side], &before), outcome)
        };
        let results: Vec<_> =
            terms.sides().filter(|side| !side.contains(seat)).map(result).collect();
        let after = glicko2_rating_period(&own, &results, &Glicko2Config::new());
        let score = Score::of(places, seat, opponents);
        (standing.rating, standing.deviation) = (after.rating, after.deviation);
        (standing.volatility, standing.rated_at) = (after.volatility, now);
        standing.tally.add(score, 1);
        standing.streak = if score == Score::Win { standing.streak + 1 } else { 0 };
        standing.best_streak = standing.best_streak.max(standing.streak);
        let shown =
            |rating: Glicko2Rating| Rating { value: rating.rating, deviation: rating.deviation };
        RatingChange { before: shown(own), after: shown(after) }
    };
    Seat::all(terms.seats).zip(standings).map(rate_seat).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn standing(rating: f64, deviation: f64) -> Standing {
        Standing { rating, deviation, ..newcomer(Time(0)) }
    }

    /// The worked example in Glickman's description of Glicko-2: a win and two losses.
    #[test]
    fn four_players_are_rated_by_their_pairs() {
        let mut table = [(1500.0, 200.0), (1400.0, 30.0), (1550.0, 100.0), (1700.0, 300.0)]
            .map(|(rating, deviation)| standing(rating, deviation));
        let terms = Terms { seats: 4, ..Terms::for_two(crate::rules::Options::default()) };
        let after = rate(&mut table, &[3, 4, 2, 1], &terms, Time(0))[0].after;
        assert!((after.value - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.02, "{after:?}");
    }

    #[test]
    fn partners_gain_what_one_player_of_their_mean_rating_would() {
        let duel = Terms::for_two(crate::rules::Options::default());
        let teams = Terms { seats: 4, teams: crate::rules::Teams::Opposite, ..duel.clone() };
        let gain = |change: &RatingChange| change.after.value - change.before.value;
        let mut two = [1500.0, 1700.0].map(|rating| standing(rating, 80.0));
        let mut four = [1300.0, 1650.0, 1700.0, 1750.0].map(|rating| standing(rating, 80.0));
        let alone = rate(&mut two, &[1, 2], &duel, Time(0));
        for (seat, change) in rate(&mut four, &[1, 2, 1, 2], &teams, Time(0)).iter().enumerate() {
            assert!((gain(change) - gain(&alone[seat % 2])).abs() < 1e-6, "{change:?}");
        }
    }

    #[test]
    fn absence_makes_a_rating_provisional_again() {
        let settled = standing(1700.0, 60.0);
        let after = |days: u64| rating_now(&settled, Time(0) + Duration::from_hours(24 * days));
        assert!(!is_provisional(after(30)));
        assert!(is_provisional(after(90)));
        assert!(after(100_000).deviation <= 350.0);
    }
}
