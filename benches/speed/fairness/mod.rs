//! What one person, one channel or a big database can do to everyone else.

pub mod boards;
pub mod heavy;
pub mod sizes;

use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;

use crate::duel::{Duel, USUAL_CLOCK};
use crate::load::Run;
use crate::standin::Bot;

const BYSTANDER_PAUSE: Duration = Duration::from_millis(20);

/// A twentieth of `count` with `--small`, which tries a part out and measures nothing.
fn scaled(count: usize) -> usize {
    if std::env::args().any(|argument| argument == "--small") { count / 20 } else { count }
}

/// Two people in another server, whose first picture has been drawn.
async fn bystanders(bot: &Bot) -> Duel {
    let mut duel = Duel::meet(&bot.discord, 1);
    duel.open(USUAL_CLOCK).await;
    duel.play(2).await;
    duel
}

/// The moves that the bystanders make for as long as `load` lasts, and what it comes to.
async fn beside<T>(bystanders: &mut Duel, load: impl Future<Output = T>) -> (Run, T) {
    let (began, mut replies) = (std::time::Instant::now(), Vec::new());
    let (done, ended) = tokio::sync::oneshot::channel::<()>();
    let moving = async {
        let mut ended = pin!(ended);
        while (&mut ended).now_or_never().is_none() {
            replies.push(bystanders.step().await);
            tokio::time::sleep(BYSTANDER_PAUSE).await;
        }
    };
    let (outcome, ()) = tokio::join!(load.inspect(|_| drop(done)), moving);
    (Run { replies, took: began.elapsed() }, outcome)
}
