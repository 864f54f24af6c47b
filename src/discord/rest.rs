//! Requests to Discord, each over in bounded time.
//!
//! Routes, headers and the reading of rate-limit headers are serenity's. The loop around them is
//! here because serenity's has no timeout and no global limit, retries a 429 for ever without
//! reading its code, and puts the tokens of all interactions in one bucket.

use std::sync::Arc;
use std::time::Duration;

use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Client, Response, StatusCode};
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::failure::{Complaint, Failure, code};
use super::limits::{Buckets, SharedBucket, Throttle};
use super::payload::Body;
use super::vigil::Vigil;
use crate::metrics::Metrics;

const PATIENCE: Duration = Duration::from_secs(10);
/// A little over Discord's three seconds, after which a first answer can no longer take effect.
const FIRST_ANSWER_PATIENCE: Duration = Duration::from_millis(3_500);
const MOST_RETRIES: usize = 2;
/// For a 429 that names no usable wait.
const USUAL_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_hours(1);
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
    metrics: Arc<Metrics>,
    pub vigil: Vigil,
}

/// The body of a successful answer.
pub struct Answered(Vec<u8>);

impl Answered {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        // The parser's own message might quote a card.
        serde_json::from_slice(&self.0).map_err(|_| Failure::Unsure("an unreadable answer".into()))
    }
}

impl Rest {
    pub fn new(client: Client, token: &str, metrics: Arc<Metrics>) -> Self {
        let authorization = format!("Bot {token}");
        Self {
            client,
            authorization,
            throttle: Throttle::new(),
            buckets: Buckets::new(),
            first_answers: Semaphore::new(FIRST_ANSWERS),
            later_requests: Semaphore::new(LATER_REQUESTS),
            metrics,
            vigil: Vigil::default(),
        }
    }

    /// What serenity's shards want. They take only the token from it.
    pub fn for_shards(&self) -> Http {
        HttpBuilder::new(&self.authorization).client(self.client.clone()).build()
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        self.send(LightMethod::Get, route, None).await?.read()
    }

    /// Repeats nothing but a request that was rate limited, which certainly had no effect.
    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Body>,
    ) -> Result<Answered, Failure> {
        let first_answer = matches!(route, Route::InteractionResponse { .. });
        let by_token = first_answer
            || matches!(
                route,
                Route::WebhookOriginalInteractionResponse { .. }
                    | Route::WebhookFollowupMessages { .. }
            );
        let bucket = (!by_token).then(|| self.buckets.of(route.ratelimiting_bucket()));
        let sent = Instant::now();
        let deadline = sent + if first_answer { FIRST_ANSWER_PATIENCE } else { PATIENCE };
        let outline = Request::new(route, method);
        let request = self.build(outline.clone(), body)?;
        let attempts = async {
            let lane = if first_answer { &self.first_answers } else { &self.later_requests };
            let _place = if by_token { lane.acquire().await.ok() } else { None };
            let mut retries = 0..MOST_RETRIES;
            loop {
                let copy = request.try_clone().expect("the body is in memory");
                match self.attempt(&outline, copy, bucket.as_ref()).await {
                    Err(Failure::Limited(wait))
                        if Instant::now() + wait < deadline && retries.next().is_some() =>
                    {
                        sleep_until(Instant::now() + wait).await;
                    }
                    outcome => return outcome,
                }
            }
        };
        let late = |_| Err(Failure::Unsure("no answer in time".into()));
        let outcome = timeout_at(deadline, attempts).await.unwrap_or_else(late);
        match outcome {
            Err(Failure::Unsure(_)) => self.vigil.doubt(sent),
            Ok(_) | Err(Failure::Refused(..)) if !by_token => self.vigil.reassure(),
            _ => {}
        }
        outcome
    }

    /// Reads at most `most` bytes from an address that needs no token.
    pub async fn download(&self, url: reqwest::Url, most: usize) -> Result<Vec<u8>, Failure> {
        let mut response =
            self.client.get(url).timeout(PATIENCE).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            if bytes.len() + chunk.len() > most {
                return Err(Failure::Refused(StatusCode::PAYLOAD_TOO_LARGE, Box::default()));
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    fn build(&self, outline: Request<'_>, body: Option<Body>) -> Result<reqwest::Request, Failure> {
        let Body { bytes, content_type, with_response } = body.unwrap_or_default();
        let outline = outline.body(content_type.is_some().then_some(bytes));
        let Ok(builder) = outline.build(&self.client, &self.authorization, None) else {
            // Only a token that no header can hold gets here.
            return Err(Failure::Refused(StatusCode::UNAUTHORIZED, Box::default()));
        };
        let mut request = builder.build()?;
        if let Some(content_type) = content_type {
            request.headers_mut().insert(CONTENT_TYPE, content_type);
        }
        request.url_mut().set_query(with_response.then_some("with_response=true"));
        Ok(request)
    }

    /// A request with a bucket counts against the bot's limit; one by an interaction's token has
    /// none and does not.
    async fn attempt(
        &self,
        outline: &Request<'_>,
        request: reqwest::Request,
        bucket: Option<&SharedBucket>,
    ) -> Result<Answered, Failure> {
        if let Some(bucket) = bucket {
            let mut bucket = bucket.lock().await;
            let now = Instant::now();
            if bucket.not_before > now {
                return Err(Failure::Limited(bucket.not_before - now));
            }
            bucket.not_before = now;
            bucket.allowance.pre_hook(outline, &drop).await;
            drop(bucket);
            self.throttle.turn().await;
        }
        let response = self.client.execute(request).await;
        let status = response.as_ref().ok().map(|response| response.status().as_u16());
        self.metrics.count_request(bucket.is_some(), status);
        let response = response?;
        if response.status() == StatusCode::TOO_MANY_REQUESTS {
            return Err(self.limited(response, bucket).await);
        }
        if let Some(bucket) = bucket {
            // Headers that cannot be read leave the allowance as it was.
            let _ = bucket.lock().await.allowance.post_hook(&response, outline, &drop, false).await;
        }
        match response.status() {
            status if status.is_success() => Ok(Answered(response.bytes().await?.into())),
            status if status.is_client_error() => {
                Err(Failure::Refused(status, complaint(response).await))
            }
            status => Err(Failure::Unsure(status.to_string())),
        }
    }

    async fn limited(&self, response: Response, bucket: Option<&SharedBucket>) -> Failure {
        let header = response.headers().get(RETRY_AFTER);
        let header = header.and_then(|seconds| seconds.to_str().ok()?.parse().ok());
        let complaint = complaint(response).await;
        if complaint.code == code::OLD_MESSAGE_EDIT_CAP {
            return Failure::Refused(StatusCode::TOO_MANY_REQUESTS, complaint);
        }
        let seconds = complaint.retry_after.or(header);
        let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let wait = wait.unwrap_or(USUAL_WAIT).min(LONGEST_WAIT);
        tracing::warn!(?wait, global = complaint.global, "Discord asks the bot to wait");
        if complaint.global {
            self.throttle.hold_until(Instant::now() + wait);
            self.vigil.doubt(Instant::now());
        } else if let Some(bucket) = bucket {
            let mut bucket = bucket.lock().await;
            bucket.not_before = bucket.not_before.max(Instant::now() + wait);
        }
        Failure::Limited(wait)
    }
}

async fn complaint(response: Response) -> Box<Complaint> {
    response.json().await.unwrap_or_default()
}
