//! Discord's rate limits, and its bad days on demand.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::world::{Call, World};

const GLOBAL_LIMIT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// An HTTP status and a JSON error code, with nothing done.
    Refuse(u16, u32),
    /// A 429, which holds for that path or, if it is global, for every counted request.
    Limit { wait: Duration, global: bool },
    /// The request takes effect, and its answer is a proxy's 502.
    LoseAnswer,
    /// The request takes effect, and is answered after this long.
    Slow(Duration),
    /// No effect and no answer.
    Hang,
}

/// A way in which Cloudflare refuses every request before it reaches Discord.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Block {
    /// A 429 with code 0, which names no wait.
    Ban,
    /// A 429 that is a web page.
    Page,
    /// A 403 with code 40333.
    Request,
}

struct Fault {
    method: &'static str,
    path_part: String,
    times: usize,
    effect: Effect,
}

#[derive(Default)]
pub struct Faults {
    planned: Vec<Fault>,
    /// When each 429 runs out, by path. The empty path is the global limit.
    bans: HashMap<String, Instant>,
    last_second: VecDeque<Instant>,
    pub block: Option<Block>,
    /// Every request with a file gets code 400001.
    pub uploads_limited: bool,
    /// More than fifty requests in a second are no misuse.
    pub unlimited: bool,
    /// Interactions sent before this have lost their tokens, as after fifteen minutes.
    pub tokens_valid_from: Option<Instant>,
    /// How many posts a channel takes in how long, as told in `X-RateLimit` headers.
    pub posts_allowed: Option<(u32, Duration)>,
    /// The same for edits.
    pub edits_allowed: Option<(u32, Duration)>,
    /// How long every answer takes to reach the bot.
    pub latency: Duration,
    windows: HashMap<String, (Instant, u32)>,
}

/// What is left of a route's allowance.
pub struct Allowance {
    pub limit: u32,
    pub remaining: u32,
    pub reset_after: Duration,
}

impl World {
    /// Spoils the next requests whose path holds `path_part`.
    pub fn spoil(&mut self, method: &'static str, path_part: &str, times: usize, effect: Effect) {
        self.faults.planned.push(Fault { method, path_part: path_part.into(), times, effect });
    }

    /// Forgets the faults that no request has met yet.
    pub fn heal(&mut self) {
        self.faults.planned.clear();
    }

    /// Whether every planned fault has been met.
    pub fn faults_are_spent(&self) -> bool {
        self.faults.planned.iter().all(|fault| fault.times == 0)
    }

    /// What befalls a request before it is looked at.
    pub(super) fn fate(&mut self, call: &Call) -> (Option<Effect>, Option<Allowance>) {
        let faults = &mut self.faults;
        if call.is_counted() && !faults.unlimited {
            faults.last_second.retain(|at| call.at - *at < Duration::from_secs(1));
            faults.last_second.push_back(call.at);
            if faults.last_second.len() > GLOBAL_LIMIT {
                self.misuse.push("over fifty requests in a second".into());
            }
        }
        for global in [true, false].into_iter().filter(|global| !global || call.is_counted()) {
            let ban = faults.bans.get(if global { "" } else { &call.path });
            if let Some(wait) = ban.and_then(|end| end.checked_duration_since(call.at)) {
                return (Some(Effect::Limit { wait, global }), None);
            }
        }
        let met = faults.planned.iter_mut().find(|fault| {
            fault.times > 0 && fault.method == call.method && call.path.contains(&fault.path_part)
        });
        let Some(fault) = met else { return faults.ration(call) };
        fault.times -= 1;
        if let Effect::Limit { wait, global } = fault.effect {
            let path = if global { String::new() } else { call.path.clone() };
            faults.bans.insert(path, call.at + wait);
        }
        (Some(fault.effect), None)
    }
}

impl Faults {
    fn ration(&mut self, call: &Call) -> (Option<Effect>, Option<Allowance>) {
        let (route, rationed) = match call.path.split_once("/messages") {
            Some((_, "")) => (call.path.as_str(), self.posts_allowed),
            Some((channel, _)) if call.method == "PATCH" && call.is_counted() => {
                (channel, self.edits_allowed)
            }
            _ => return (None, None),
        };
        let Some((limit, window)) = rationed else { return (None, None) };
        let (reset, used) = self.windows.entry(route.into()).or_insert((call.at, 0));
        if *reset <= call.at {
            (*reset, *used) = (call.at + window, 0);
        }
        *used += 1;
        let wait = *reset - call.at;
        let allowance =
            Allowance { limit, remaining: limit.saturating_sub(*used), reset_after: wait };
        ((*used > limit).then_some(Effect::Limit { wait, global: false }), Some(allowance))
    }
}
