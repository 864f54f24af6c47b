//! Whether players can reach the bot, and if not, since when.

use std::time::Duration;

use crate::rules::Time;

/// More than two of Discord's heartbeats, by when serenity should have noticed by itself.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);

/// Changes whenever a connected shard hears from Discord.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signs {
    pub events: u64,
    /// Of the last heartbeat that was answered.
    pub latency: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Connected,
    CutOff { since: Time },
}

#[derive(Clone)]
struct Shard {
    up: bool,
    signs: Signs,
    /// Never later than the truth, so that doubt favours the players.
    heard: Time,
}

pub struct Pulse {
    shards: Vec<Shard>,
    taken: Time,
    whole: bool,
    /// Discord is answering requests.
    answering: bool,
}

impl Pulse {
    pub fn new(shards: usize, now: Time) -> Self {
        let shard = Shard { up: false, signs: Signs::default(), heard: now };
        Self { shards: vec![shard; shards], taken: now, whole: false, answering: true }
    }

    /// Takes each shard's signs, or none for one that is not connected.
    pub fn take(&mut self, readings: impl Fn(usize) -> Option<Signs>, now: Time) -> Option<Change> {
        let before = std::mem::replace(&mut self.taken, now);
        let mut since: Option<Time> = None;
        for (index, shard) in self.shards.iter_mut().enumerate() {
            let reading = readings(index);
            if let Some(signs) = reading.filter(|signs| *signs != shard.signs) {
                (shard.signs, shard.heard) = (signs, before);
            }
            let up = reading.is_some() && now.since(shard.heard) < LONGEST_SILENCE;
            if std::mem::replace(&mut shard.up, up) && !up {
                since = Some(since.map_or(shard.heard, |since| since.min(shard.heard)));
            }
        }
        let whole = self.shards.iter().all(|shard| shard.up);
        let mended = !std::mem::replace(&mut self.whole, whole) && whole && self.answering;
        since.map(|since| Change::CutOff { since }).or(mended.then_some(Change::Connected))
    }

    /// Takes the start of the stretch in which no request has been answered, if there is one.
    pub fn take_silence(&mut self, since: Option<Time>) -> Option<Change> {
        match (std::mem::replace(&mut self.answering, since.is_none()), since) {
            (true, Some(since)) => Some(Change::CutOff { since }),
            (false, None) if self.whole => Some(Change::Connected),
            _ => None,
        }
    }

    /// A shard has logged in or resumed, which shows a break even if no reading fell within it.
    pub fn reconnected(&mut self, index: usize) -> Option<Change> {
        let shard = self.shards.get_mut(index)?;
        let since = std::mem::replace(&mut shard.heard, self.taken);
        self.whole = false;
        std::mem::take(&mut shard.up).then_some(Change::CutOff { since })
    }

    /// The earliest moment at which a shard that is still up was last heard.
    pub fn last_heard(&self) -> Option<Time> {
        self.shards.iter().filter(|shard| shard.up).map(|shard| shard.heard).min()
    }

    pub fn is_whole(&self) -> bool {
        self.whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[expect(clippy::unnecessary_wraps, reason = "it stands for a reading")]
    fn after(events: u64) -> Option<Signs> {
        Some(Signs { events, latency: None })
    }

    /// Two shards, connected and last heard at 1,000.
    fn connected() -> Pulse {
        let mut pulse = Pulse::new(2, Time(0));
        assert_eq!(pulse.take(|shard| after(1).filter(|_| shard == 0), Time(1_000)), None);
        assert_eq!(pulse.take(|_| after(2), Time(2_000)), Some(Change::Connected));
        assert_eq!(pulse.take(|_| after(2), Time(3_000)), None);
        pulse
    }

    const CUT_OFF: Option<Change> = Some(Change::CutOff { since: Time(1_000) });

    #[test]
    fn one_lost_shard_cuts_the_hall_off_from_when_it_was_last_heard() {
        let mut pulse = connected();
        assert_eq!(pulse.take(|shard| after(3).filter(|_| shard == 0), Time(4_000)), CUT_OFF);
        assert_eq!(pulse.take(|_| after(4), Time(5_000)), Some(Change::Connected));
    }

    #[test]
    fn a_break_between_two_readings_is_not_missed() {
        let mut pulse = connected();
        assert_eq!(pulse.reconnected(1), CUT_OFF);
        assert_eq!(pulse.take(|_| after(2), Time(4_000)), Some(Change::Connected));
    }

    #[test]
    fn the_hall_is_connected_only_when_requests_are_answered_too() {
        let mut pulse = connected();
        assert_eq!(pulse.take_silence(Some(Time(1_000))), CUT_OFF);
        assert_eq!(pulse.reconnected(1), CUT_OFF);
        assert_eq!(pulse.take(|_| after(3), Time(4_000)), None);
        assert_eq!(pulse.take_silence(None), Some(Change::Connected));
    }

    #[test]
    fn a_shard_that_only_looks_connected_is_found_out_by_its_silence() {
        assert_eq!(connected().take(|_| after(2), Time(1_000) + LONGEST_SILENCE), CUT_OFF);
    }
}
