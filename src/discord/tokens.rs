//! The interaction tokens by which messages can still be reached.
//!
//! An edit or a removal by token does not count against the bot's fifty requests a second.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::ids::MessageId;

/// Discord honours a token for fifteen minutes.
const LIFETIME: Duration = Duration::from_mins(14);
const SWEEP_EVERY: Duration = Duration::from_mins(1);
/// Past this many tokens, messages are reached through their channels.
const MOST_TOKENS: usize = 20_000;

#[derive(Default)]
pub struct Tokens(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    tokens: HashMap<MessageId, (Arc<str>, Instant)>,
    swept: Option<Instant>,
}

impl Tokens {
    /// `message` is the one that the interaction made, or whose control it came from.
    pub fn keep(&self, message: MessageId, token: Arc<str>, now: Instant) {
        let mut kept = self.lock();
        if kept.swept.is_none_or(|swept| now > swept + SWEEP_EVERY) {
            kept.swept = Some(now);
            kept.tokens.retain(|_, (_, expiry)| *expiry > now);
        }
        if kept.tokens.len() < MOST_TOKENS {
            kept.tokens.insert(message, (token, now + LIFETIME));
        }
    }

    pub fn of(&self, message: MessageId, now: Instant) -> Option<Arc<str>> {
        let kept = self.lock();
        let (token, expiry) = kept.tokens.get(&message)?;
        (*expiry > now).then(|| Arc::clone(token))
    }

    pub fn forget(&self, message: MessageId) {
        self.lock().tokens.remove(&message);
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_given_up_before_discord_expires_it() {
        let (tokens, start) = (Tokens::default(), Instant::now());
        tokens.keep(1.into(), "token".into(), start);
        assert!(tokens.of(1.into(), start + Duration::from_mins(13)).is_some());
        assert!(tokens.of(1.into(), start + Duration::from_secs(890)).is_none());
    }

    #[test]
    fn tokens_take_bounded_memory() {
        let (tokens, start) = (Tokens::default(), Instant::now());
        for message in 0..2 * MOST_TOKENS as u64 {
            tokens.keep(message.into(), "token".into(), start);
        }
        assert_eq!(tokens.lock().tokens.len(), MOST_TOKENS);
        tokens.keep(0.into(), "token".into(), start + LIFETIME + SWEEP_EVERY);
        assert_eq!(tokens.lock().tokens.len(), 1);
    }
}
