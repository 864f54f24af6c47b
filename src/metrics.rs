//! `/healthz`, Prometheus `/metrics` and the log's summary. Nothing here names a person, a server or a table.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};
use tokio::net::TcpListener;

use crate::hall::{Hall, lock};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// The histogram's bounds, up to Discord's deadline.
const ANSWER_SECONDS: [f64; 9] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0];

pub struct Metrics {
    registry: Registry,
    healthy: Gauge,
    tables: Gauge,
    players: Gauge,
    answers: Histogram,
    unanswered: Counter,
    requests: Family<[(&'static str, &'static str); 2], Counter>,
    outages: Counter,
    since_summary: Mutex<Period>,
}

/// What has happened since the last summary.
#[derive(Default)]
struct Period {
    answered: u64,
    unanswered: u64,
    failed_requests: u64,
    outages: u64,
}

type Shared = State<(Arc<Metrics>, Arc<Hall>)>;

fn register<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("turnhall");
        let all = &mut registry;
        let times = Histogram::new(ANSWER_SECONDS);
        Self {
            healthy: register(all, "healthy", "1 while /healthz answers 200", Gauge::default()),
            tables: register(all, "tables", "Unfinished tables", Gauge::default()),
            players: register(all, "players", "People seated at them", Gauge::default()),
            answers: register(all, "answer_seconds", "From an interaction to its answer", times),
            unanswered: register(all, "unanswered", "Answers that failed", Counter::default()),
            requests: register(all, "requests", "Requests to Discord", Family::default()),
            outages: register(
                all,
                "gateway_breaks",
                "Times the bot was cut off",
                Counter::default(),
            ),
            since_summary: Mutex::default(),
            registry,
        }
    }

    /// `counted` is whether it counts against Discord's limit for the whole bot.
    pub fn count_request(&self, counted: bool, status: Option<u16>) {
        let outcome = match status {
            Some(..400) => "ok",
            Some(429) => "limited",
            Some(400..500) => "refused",
            Some(500..) | None => "failed",
        };
        if outcome != "ok" {
            lock(&self.since_summary).failed_requests += 1;
        }
        let counted = if counted { "true" } else { "false" };
        self.requests.get_or_create(&[("counted", counted), ("outcome", outcome)]).inc();
    }

    /// How long an interaction took to answer, or none if it was not answered.
    pub fn count_answer(&self, took: Option<Duration>) {
        let mut period = lock(&self.since_summary);
        if let Some(took) = took {
            self.answers.observe(took.as_secs_f64());
            period.answered += 1;
        } else {
            self.unanswered.inc();
            period.unanswered += 1;
        }
    }

    pub fn count_outage(&self) {
        self.outages.inc();
        lock(&self.since_summary).outages += 1;
    }

    /// Logs how things stand, and what has happened since the last summary.
    pub async fn log_summary(&self, hall: &Hall, servers: usize) {
        let census = hall.census().await.ok();
        let (tables, players) = census.map(|census| (census.tables, census.players)).unzip();
        let Period { answered, unanswered, failed_requests, outages } =
            std::mem::take(&mut *lock(&self.since_summary));
        tracing::info!(
            servers,
            tables,
            players,
            answered,
            unanswered,
            failed_requests,
            outages,
            "summary"
        );
    }

    /// Returns once it is listening, and serves until the process ends.
    pub async fn serve(
        self: &Arc<Self>,
        address: SocketAddr,
        hall: Arc<Hall>,
    ) -> std::io::Result<()> {
        let listener = TcpListener::bind(address).await?;
        tracing::info!("health and metrics are at http://{}", listener.local_addr()?);
        let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(figures));
        tokio::spawn(axum::serve(listener, routes.with_state((self.clone(), hall))).into_future());
        Ok(())
    }
}

async fn health(State((_, hall)): Shared) -> impl IntoResponse {
    if hall.is_healthy() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "cut off from Discord, or unable to write the database\n")
    }
}

async fn figures(State((metrics, hall)): Shared) -> impl IntoResponse {
    metrics.healthy.set(hall.is_healthy().into());
    if let Ok(census) = hall.census().await {
        metrics.tables.set(census.tables.into());
        metrics.players.set(census.players.into());
    }
    let mut text = String::new();
    encode(&mut text, &metrics.registry).expect("writing to a string does not fail");
    ([(header::CONTENT_TYPE, OPEN_METRICS)], text)
}
