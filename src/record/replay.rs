use std::time::Duration;

use crate::paint::Animation;
use crate::rules::{AnyView, Log, LogEntry, Look, Match, Setup, Viewer};
use crate::words::Language;

const MOST_FRAMES: usize = 800;
/// Under what Discord lets any server upload.
const MOST_BYTES: usize = 8_000_000;
/// Frames are paced to last about this long together, within the next two bounds.
const RUNNING_TIME: Duration = Duration::from_secs(75);
const SHORTEST_PAUSE: Duration = Duration::from_millis(160);
const LONGEST_PAUSE: Duration = Duration::from_millis(800);
const FINAL_PAUSE: Duration = Duration::from_secs(4);

/// The positions of a finished match with every secret lifted, from the end of any preparation.
pub struct Replay {
    setup: Setup,
    log: Log,
    /// For each position, the index of the last entry that leads to it.
    steps: Vec<usize>,
}

impl Replay {
    pub fn of(game: &Match) -> Self {
        let mut replay =
            Self { setup: game.setup().clone(), log: game.log().clone(), steps: Vec::new() };
        let mut steps = Vec::new();
        replay.play_back(0..replay.log.len(), |index, game| {
            let entry = replay.log.line(index).entry;
            let moved = matches!(
                entry,
                LogEntry::Start { .. } | LogEntry::Move { .. } | LogEntry::Undo { .. }
            );
            if moved && !game.position().preparing() {
                steps.push(index);
            }
        });
        // The last position is as the match ended, whatever ended it.
        steps.pop();
        steps.push(replay.log.len() - 1);
        replay.steps = steps;
        replay
    }

    /// The number of positions: at least one.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// The position at `step`, from 0; past the end, the last.
    pub fn view(&self, step: usize) -> Box<dyn AnyView> {
        let entry = self.steps[step.min(self.len() - 1)];
        revealed(&self.play_back([entry], |_, _| {}))
    }

    /// A frame a position. A very long match leaves out positions evenly, to stay quick and small.
    pub fn gif(&self, language: Language) -> Vec<u8> {
        self.gif_within(MOST_BYTES, language)
    }

    pub(super) fn gif_within(&self, most_bytes: usize, language: Language) -> Vec<u8> {
        let mut frames = self.len().min(MOST_FRAMES);
        loop {
            let gif = self.animate(frames, language);
            if gif.len() <= most_bytes || frames == 1 {
                return gif;
            }
            // Frames further apart differ more, so aim well under.
            frames = (frames * (most_bytes / 2) / gif.len()).max(1);
        }
    }

    fn animate(&self, frames: usize, language: Language) -> Vec<u8> {
        let look = Look { language, ..Look::default() };
        let pace = (RUNNING_TIME / u32::try_from(frames).unwrap_or(u32::MAX))
            .clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        let last = self.len() - 1;
        let step = |frame: usize| (frame * last).checked_div(frames - 1).unwrap_or(last);
        let mut animation: Option<Animation> = None;
        self.play_back((0..frames).map(|frame| self.steps[step(frame)]), |index, game| {
            let picture = revealed(game).shown().picture(&look);
            let pause = if index == self.steps[last] { FINAL_PAUSE } else { pace };
            match &mut animation {
                Some(animation) => animation.show(picture, pause),
                None => animation = Some(Animation::new(picture, pause)),
            }
        });
        animation.expect("a replay has a position").gif()
    }

    /// Plays the log up to each of the entries at `stops`, which ascend, and visits the match there.
    fn play_back(
        &self,
        stops: impl IntoIterator<Item = usize>,
        mut visit: impl FnMut(usize, &Match),
    ) -> Match {
        const REPLAYS: &str = "a match replays from its own log";
        let mut game = Match::resume(self.setup.clone(), &self.log.line(0)).expect(REPLAYS);
        for stop in stops {
            for index in game.log().len()..=stop {
                game.replay(&self.log.line(index)).expect(REPLAYS);
            }
            visit(stop, &game);
        }
        game
    }
}

fn revealed(game: &Match) -> Box<dyn AnyView> {
    let mut position = game.position().copy();
    position.reveal();
    position.view(Viewer::Public)
}
