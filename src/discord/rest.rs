//! Requests to Discord, each over in bounded time.
//!
//! The routes are serenity's. The loop around them is here because serenity's has no
//! timeout and no global limit, retries a 429 for ever without reading its code, and puts the
//! tokens of all interactions in one bucket.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, USER_AGENT};
use reqwest::{Client, Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::constants;
use serenity::http::{Http, HttpBuilder, LightMethod, Route};
use serenity::model::id::GenericId;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::failure::{ErrorBody, Failure, code};
use super::limits::{self, Bucket, BucketKey, Buckets, Throttle};
use super::payload::Body;
use super::watchdog::{Cause, OUTAGE_AFTER, Watchdog};
use crate::metrics::Metrics;

/// Forty requests a second, where Discord allows fifty. They are evenly spaced, because two
/// bursts that leave a second apart may arrive closer together.
const GAP: Duration = Duration::from_millis(25);
/// How long a request may wait for its turn, and then as long again for its answer.
const TIMEOUT: Duration = Duration::from_secs(10);
/// A little over Discord's three seconds, after which a first answer can no longer take effect.
const FIRST_ANSWER_TIMEOUT: Duration = Duration::from_millis(3_500);
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);
/// A match does not wait longer than this for Discord to allow its thread.
const LONGEST_THREAD_WAIT: Duration = Duration::from_secs(1);
const MOST_RETRIES: usize = 2;
/// For a 429 that names no usable wait.
const USUAL_WAIT: Duration = Duration::from_secs(1);
/// The most requests by token in flight: first answers, and the others. Each needs a connection,
/// and without a bound a bot that falls behind spends all its time on opening more.
const FIRST_ANSWERS: usize = 192;
const LATER_REQUESTS: usize = 64;
pub const CONNECTIONS: usize = FIRST_ANSWERS + LATER_REQUESTS;

pub struct Rest {
    client: Client,
    authorization: String,
    throttle: Throttle,
    buckets: Buckets,
    first_answers: Semaphore,
    later_requests: Semaphore,
    pub metrics: Arc<Metrics>,
    pub watchdog: Watchdog,
}

/// One request, which may take several attempts.
struct Call<'a> {
    method: LightMethod,
    route: Route<'a>,
    body: Option<&'a Body<'a>>,
    class: Class,
    bucket: Option<Arc<Bucket>>,
    timeout: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    FirstAnswer,
    /// A later request by an interaction's token.
    ByToken,
    /// It counts against the limit for the whole bot.
    Counted,
}

/// The body of a successful answer.
pub struct Answered(Vec<u8>);

/// Anything with an id, when only the id matters.
#[derive(Deserialize)]
pub struct Identified {
    pub id: GenericId,
}

impl Answered {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        // The parser's own message might quote a card.
        serde_json::from_slice(&self.0).map_err(|_| Failure::Unsure("an unreadable answer".into()))
    }

    pub fn id<Id: From<u64>>(&self) -> Result<Id, Failure> {
        Ok(self.read::<Identified>()?.id.get().into())
    }
}

impl Rest {
    pub fn new(client: Client, token: &str) -> Self {
        Self {
            client,
            authorization: format!("Bot {token}"),
            throttle: Throttle::new(GAP, 1),
            buckets: Buckets::new(),
            first_answers: Semaphore::new(FIRST_ANSWERS),
            later_requests: Semaphore::new(LATER_REQUESTS),
            metrics: Arc::new(Metrics::new()),
            watchdog: Watchdog::default(),
        }
    }

    /// What serenity's shards want. They take only the token from it.
    pub fn for_shards(&self) -> Http {
        HttpBuilder::new(&self.authorization).client(self.client.clone()).build()
    }

    /// Probes Discord whenever it seems not to answer. Nothing else ends a block.
    pub async fn watch(&self) -> Infallible {
        let probe = Call {
            method: LightMethod::Get,
            route: Route::UserMe,
            body: None,
            class: Class::Counted,
            bucket: None,
            timeout: PROBE_TIMEOUT,
        };
        let send = async || {
            self.throttle.next_slot().await;
            let _ = self.attempt(&probe).await;
        };
        self.watchdog.run(send).await
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        self.send(LightMethod::Get, route, None).await?.read()
    }

    /// Repeats nothing but a request that was rate limited, which certainly had no effect.
    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<&Body<'_>>,
    ) -> Result<Answered, Failure> {
        let (class, key, timeout) = match route {
            Route::InteractionResponse { .. } => (Class::FirstAnswer, None, FIRST_ANSWER_TIMEOUT),
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessage { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => {
                (Class::ByToken, Some(BucketKey::Token(token.into())), TIMEOUT)
            }
            _ => {
                let key = BucketKey::Route(method, route.ratelimiting_bucket());
                (Class::Counted, Some(key), TIMEOUT)
            }
        };
        let began = Instant::now();
        let bucket = key.map(|key| self.buckets.of(key, began));
        let call = Call { method, route, body, class, bucket, timeout };
        let for_thread = matches!(route, Route::ChannelMessageThreads { .. });
        let waits_until = began + if for_thread { LONGEST_THREAD_WAIT } else { timeout };
        let mut retries = 0..MOST_RETRIES;
        loop {
            let turn = timeout_at(began + timeout, self.turn(&call, waits_until)).await;
            let place = turn.map_err(|_| Failure::NotSent)??;
            let outcome = self.attempt(&call).await;
            drop(place);
            match outcome {
                Err(Failure::Limited(wait))
                    if Instant::now() + wait < waits_until && retries.next().is_some() =>
                {
                    sleep(wait).await;
                }
                outcome => return outcome,
            }
        }
    }

    /// Reads at most `most` bytes from an address that needs no token.
    pub async fn download(&self, url: reqwest::Url, most: usize) -> Result<Vec<u8>, Failure> {
        let mut response =
            self.client.get(url).timeout(TIMEOUT).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            if bytes.len() + chunk.len() > most {
                return Err(Failure::Refused(StatusCode::PAYLOAD_TOO_LARGE, Box::default()));
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    /// Waits until a request may leave. It waits out its own limit first, unless that lasts past
    /// `waits_until`, so that it holds no place which another channel's request could use.
    async fn turn(
        &self,
        call: &Call<'_>,
        waits_until: Instant,
    ) -> Result<Option<SemaphorePermit<'_>>, Failure> {
        while let Some(bucket) = &call.bucket
            && let Err(renewal) = bucket.take(Instant::now())
        {
            if renewal > waits_until {
                return Err(Failure::Limited(renewal - Instant::now()));
            }
            sleep_until(renewal).await;
        }
        loop {
            let place = match call.class {
                Class::FirstAnswer => self.first_answers.acquire().await.ok(),
                Class::ByToken => self.later_requests.acquire().await.ok(),
                Class::Counted => {
                    self.throttle.turn().await;
                    None
                }
            };
            if !self.watchdog.is_blocked() {
                return Ok(place);
            }
            drop(place);
            self.watchdog.unblocked().await;
        }
    }

    /// Sends a request once, and tells the watchdog how it fared.
    async fn attempt(&self, call: &Call<'_>) -> Result<Answered, Failure> {
        let mut request = (self.client.request(call.method.reqwest_method(), &*call.route.path()))
            .header(USER_AGENT, constants::USER_AGENT)
            .header(AUTHORIZATION, &self.authorization);
        if let Some(body) = call.body {
            request = body.add_to(request)?;
        }
        let sent = Instant::now();
        let response = request.timeout(call.timeout).send().await;
        let status = response.as_ref().ok().map(|response| response.status().as_u16());
        self.metrics.count_request(call.class == Class::Counted, status);
        let outcome = async { self.read(response?, call.bucket.as_deref()).await }.await;
        match outcome {
            Err(Failure::Unsure(_)) => self.watchdog.suspect(Cause::Silence, sent),
            Err(Failure::Blocked) => self.watchdog.suspect(Cause::Blocked, sent),
            _ if call.class == Class::Counted => self.watchdog.reassure(sent),
            _ => {}
        }
        outcome
    }

    async fn read(&self, response: Response, bucket: Option<&Bucket>) -> Result<Answered, Failure> {
        if let Some(bucket) = bucket {
            bucket.update(response.headers(), Instant::now());
        }
        let status = response.status();
        if status.is_success() {
            return Ok(Answered(response.bytes().await?.into()));
        }
        if !status.is_client_error() {
            return Err(Failure::Unsure(status.to_string()));
        }
        let error: Box<ErrorBody> =
            serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if error.is_cloudflares(status) {
            return Err(Failure::Blocked);
        }
        if status != StatusCode::TOO_MANY_REQUESTS || error.code == code::OLD_MESSAGE_EDIT_CAP {
            return Err(Failure::Refused(status, error));
        }
        let (now, wait) = (Instant::now(), error.retry_after.and_then(limits::seconds));
        let wait = wait.unwrap_or(USUAL_WAIT);
        tracing::warn!(?wait, global = error.global, "Discord asks the bot to wait");
        if error.global {
            self.throttle.hold_until(now + wait);
            if wait > OUTAGE_AFTER {
                self.watchdog.suspect(Cause::GlobalLimit, now);
            }
        } else if let Some(bucket) = bucket {
            bucket.hold_until(now + wait);
        }
        Err(Failure::Limited(wait))
    }
}
