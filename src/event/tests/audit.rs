//! Works an event out again from its export alone, in the plainest way, to check it by.
#![allow(clippy::cast_precision_loss, clippy::float_cmp, reason = "quarters are exact")]

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Export {
    format: String,
    players: Vec<Player>,
    pub rounds: Vec<Vec<Game>>,
    standings: Vec<Line>,
}

#[derive(Deserialize)]
struct Player {
    id: String,
}

#[derive(Deserialize)]
pub struct Game {
    pub seats: Vec<String>,
    points: Option<Vec<f64>>,
    played: bool,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Line {
    id: String,
    rank: usize,
    points: f64,
    tiebreaks: Vec<f64>,
}

/// A game or a bye from one player's side.
pub struct Had<'a> {
    pub opponent: Option<&'a str>,
    pub is_first: bool,
    pub points: f64,
    pub played: bool,
}

impl Export {
    pub fn of(event: &super::Event) -> Self {
        serde_json::from_value(super::export::json(event)).unwrap()
    }

    pub fn id(&self, seed: usize) -> &str {
        &self.players[seed].id
    }

    fn ids(&self) -> impl Iterator<Item = &str> {
        self.players.iter().map(|player| player.id.as_str())
    }

    pub fn had(&self, id: &str) -> Vec<Had<'_>> {
        let had = self.rounds.iter().flatten().filter_map(|game| {
            let seat = game.seats.iter().position(|seated| seated == id)?;
            Some(Had {
                opponent: game.seats.get(1 - seat).map(String::as_str),
                is_first: seat == 0,
                points: game.points.as_ref()?[seat],
                played: game.played,
            })
        });
        had.collect()
    }

    pub fn points(&self, id: &str) -> f64 {
        self.had(id).iter().map(|had| had.points).sum()
    }

    /// 1 for each played game in seat 1, and -1 for each in seat 2.
    pub fn sides(&self, id: &str) -> Vec<i32> {
        let played = self.had(id).into_iter().filter(|had| had.played);
        played.map(|had| if had.is_first { 1 } else { -1 }).collect()
    }

    #[track_caller]
    pub fn check_standings(&self) {
        let keys: Vec<Vec<f64>> = self.ids().map(|id| self.key(id)).collect();
        let line = |(id, key): (&str, &Vec<f64>)| Line {
            id: id.to_owned(),
            rank: 1 + keys.iter().filter(|other| *other > key).count(),
            points: key[1],
            tiebreaks: key[2..].to_vec(),
        };
        let mut expected: Vec<_> = self.ids().zip(&keys).map(line).collect();
        expected.sort_by_key(|line| line.rank);
        assert_eq!(self.standings, expected);
    }

    /// Whether the player counts, their points, and their tie-breaks.
    fn key(&self, id: &str) -> Vec<f64> {
        let (had, points) = (self.had(id), self.points(id));
        let played = || had.iter().filter(|had| had.played);
        match self.format.as_str() {
            "swiss" => {
                let held = self.rounds.len() as f64;
                let value = |had: &Had| match had.opponent.filter(|_| had.played) {
                    Some(other) => self.points(other) + (held - self.had(other).len() as f64) / 2.0,
                    None => had.points * points.min(held / 2.0),
                };
                let wins = played().filter(|had| had.points == 1.0).count() as f64;
                let berger = had.iter().map(|had| value(had) * had.points).sum();
                vec![1.0, points, had.iter().map(value).sum(), wins, berger]
            }
            "round-robin" => self.round_robin_key(id),
            "knockout" => {
                let last = self.rounds.len() - 1;
                vec![1.0, (0..=last).filter(|round| self.goes_on(id, *round)).count() as f64]
            }
            _ => {
                let berger = played().map(|had| self.points(had.opponent.unwrap()) * had.points);
                vec![1.0, points, berger.sum(), played().count() as f64]
            }
        }
    }

    fn round_robin_key(&self, id: &str) -> Vec<f64> {
        let counts = |id: &str| {
            let games: Vec<_> =
                self.had(id).into_iter().filter(|had| had.opponent.is_some()).collect();
            2 * games.iter().filter(|had| !had.played && had.points == 0.0).count() <= games.len()
        };
        let counted: Vec<_> = self.ids().filter(|id| counts(id)).collect();
        let games = |id: &str| -> Vec<_> {
            let stands = |had: &Had| had.opponent.is_some_and(|other| counted.contains(&other));
            self.had(id).into_iter().filter(|had| counted.contains(&id) && stands(had)).collect()
        };
        let points = |id: &str| games(id).iter().map(|had| had.points).sum::<f64>();
        let mut key = vec![f64::from(u8::from(counts(id))), points(id), 0.0, 0.0, 0.0];
        for had in games(id) {
            let theirs = points(had.opponent.unwrap());
            key[2] += if theirs == key[1] { had.points } else { 0.0 };
            key[3] += theirs * had.points;
            key[4] += if had.played { had.points.floor() } else { 0.0 };
        }
        key
    }

    /// Whether the player survives a knockout's round, counted from 0.
    pub fn goes_on(&self, id: &str, round: usize) -> bool {
        let is_theirs = |game: &&Game| game.seats.iter().any(|seated| seated == id);
        let Some(last) = self.rounds[round].iter().rfind(is_theirs) else { return false };
        let points = last.points.as_ref().unwrap()[usize::from(last.seats[0] != id)];
        let better_seed = self.ids().find(|seed| last.seats.iter().any(|seated| seated == seed));
        points == 1.0 || (points == 0.5 && better_seed == Some(id))
    }
}
