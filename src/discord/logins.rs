//! Getting in: the token, and Discord's daily allowance of logins.

use std::time::Duration;

use reqwest::{StatusCode, Url};
use serde::Deserialize;
use serenity::http::Route;

use super::Error;
use super::failure::Failure;
use super::rest::Rest;

const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(30);
/// With this many logins to spare, logging in is instant.
const PLENTY: u32 = 200;
/// Logins that are never planned for, since a shard may log in a few more times before it is given up.
const RESERVE: u32 = 20;

/// How Discord wants the bot to connect.
#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: Url,
    pub shards: u32,
    #[serde(rename = "session_start_limit")]
    pub allowance: Allowance,
}

/// The day's logins. Discord resets the token of a bot that uses more.
#[derive(Deserialize)]
pub struct Allowance {
    pub remaining: u32,
    /// The milliseconds until it is renewed.
    reset_after: u64,
}

impl GatewayInfo {
    /// How long to wait before all shards log in. When logins run low, those that remain are
    /// spread over the time until the allowance is renewed, so that no crash loop can use them up.
    pub fn wait(&self) -> Duration {
        let spare = self.allowance.remaining.saturating_sub(self.shards);
        if spare >= PLENTY {
            return Duration::ZERO;
        }
        let starts = spare.saturating_sub(RESERVE) / self.shards.max(1) + 1;
        Duration::from_millis(self.allowance.reset_after) / starts
    }
}

pub async fn gateway_info(rest: &Rest) -> Result<GatewayInfo, Error> {
    insist("name its gateway", || rest.get(Route::GatewayBot)).await
}

/// Repeats a request that the bot cannot do without, until Discord grants or refuses it.
pub async fn insist<T, F>(what: &'static str, request: impl Fn() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, Failure>>,
{
    let mut wait = FIRST_RETRY;
    loop {
        match request().await {
            Ok(granted) => return Ok(granted),
            Err(Failure::Refused(StatusCode::UNAUTHORIZED, _)) => return Err(Error::TokenRefused),
            Err(ref failure @ Failure::Refused(_, ref error)) => {
                let fields = error.errors.as_object().map(|_| format!(" {}", error.errors));
                return Err(Error::Refused(
                    what,
                    format!("{failure}{}", fields.unwrap_or_default()),
                ));
            }
            Err(failure) => tracing::warn!(%failure, ?wait, "cannot yet get Discord to {what}"),
        }
        tokio::time::sleep(wait).await;
        wait = SLOWEST_RETRY.min(2 * wait);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Duration = Duration::from_hours(24);

    fn info(shards: u32, remaining: u32, renewal: Duration) -> GatewayInfo {
        let reset_after = renewal.as_millis().try_into().unwrap();
        GatewayInfo {
            url: "wss://gateway.invalid".parse().unwrap(),
            shards,
            allowance: Allowance { remaining, reset_after },
        }
    }

    #[test]
    fn an_ordinary_restart_does_not_wait() {
        assert_eq!(info(1, 250, DAY).wait(), Duration::ZERO);
        assert_eq!(info(16, 250, DAY).wait(), Duration::ZERO);
    }

    #[test]
    fn a_crash_loop_leaves_the_reserve_untouched() {
        for shards in [1, 2, 7, 64] {
            let (mut remaining, mut renewal) = (1_000, DAY);
            while let Some(left) = renewal.checked_sub(info(shards, remaining, renewal).wait())
                && left >= Duration::from_millis(1)
            {
                (remaining, renewal) = (remaining - shards, left);
            }
            assert!((RESERVE..PLENTY).contains(&remaining), "{shards} shards left {remaining}");
        }
    }
}
