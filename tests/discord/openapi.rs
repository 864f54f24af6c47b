//! The bot's requests against Discord's own description of its API.

use std::collections::BTreeSet;
use std::time::Instant;

use boon::{Compiler, Schemas};
use serde_json::{Value, json};

use crate::anywhere::with_user_installs;
use crate::standin::{Bot, Call, Effect, permission};
use crate::support::{FIVE_IN_A_ROW, LULL, gomoku, in_a_thread, junqi, seeded, taps};

/// Makes the bot send every kind of request that it has.
async fn tour(bot: &Bot) {
    let mut first = junqi(bot).await;
    let (room, mut ann) = (first.room, first.players[0].clone());
    ann.permissions |= permission::MANAGE_CHANNELS;
    let more = ann.taps(&first.board().await, "More").await.shown().clone();
    ann.submits(&more, &ann.taps(&more, "Save layout").await, "wall").await;
    ann.taps(&more, "Private board").await;
    ann.taps(ann.taps(&first.view(0).await, "More…").await.shown(), "Post board").await;
    bot.discord.world().spoil("POST", "/callback", 1, Effect::LoseAnswer);
    ann.types(room, "help").await;
    first.play_on(4, &mut seeded(1)).await;

    let mut second = in_a_thread(bot, room, json!({ "clock": "1d" })).await;
    let stale = second.board().await;
    second.alternate("o15").await;
    let (control, values) = &taps(&stale, 'm')[0];
    second.players[1].uses(&stale, control, values).await;
    second.conclude().await;

    let mut third = gomoku(bot).await;
    third.players[0].type_with(third.room, "settings", &json!({ "text-boards": true })).await;
    third.players[0].types(third.room, "board").await;
    third.alternate(FIVE_IN_A_ROW).await;
    for command in
        ["tables", "games", "leaderboard", "stats", "history", "export", "replay", "privacy export"]
    {
        third.players[1].types(third.room, command).await;
    }
    ann.types(room, "room").await;
    ann.types(room, "play aeroplane").await;
    bot.discord.quiet_for(LULL).await;
    bot.discord.world().faults.tokens_valid_from = Some(Instant::now());
    first.conclude().await;
    bot.discord.quiet_for(LULL).await;
}

/// The most specific of the described paths that fits.
fn template<'a>(spec: &'a Value, call: &Call) -> &'a str {
    let fits = |template: &&String| {
        let (wanted, given) = (template.split('/'), call.path.split('/'));
        wanted.clone().count() == given.clone().count()
            && wanted.zip(given).all(|(wanted, given)| wanted == given || wanted.starts_with('{'))
    };
    let paths = spec["paths"].as_object().unwrap().keys().filter(fits);
    paths.min_by_key(|template| template.matches('{').count()).expect("the path is not described")
}

#[tokio::test]
#[ignore = "needs outside data"]
async fn every_kind_of_request_fits_discords_openapi_description() {
    let shared = std::env::var("TURNHALL_SHARED").expect("TURNHALL_SHARED is not set");
    let spec = std::fs::read(format!("{shared}/discord/openapi.json")).unwrap();
    let spec: Value = serde_json::from_slice(&spec).unwrap();
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource("urn:discord", spec.clone()).unwrap();
    let bot = with_user_installs().await;
    tour(&bot).await;

    let (calls, mut operations, mut callbacks) =
        (bot.discord.world().calls.clone(), BTreeSet::new(), BTreeSet::new());
    for call in &calls {
        let (path, method) = (template(&spec, call), call.method.to_lowercase());
        let operation = &spec["paths"][path][&method];
        operations.insert(operation["operationId"].as_str().expect("the method is not described"));
        assert_eq!(call.body.is_null(), operation["requestBody"].is_null(), "{call:?}");
        if !call.body.is_null() {
            let path = path.replace('/', "~1").replace('{', "%7B").replace('}', "%7D");
            let at = format!(
                "urn:discord#/paths/{path}/{method}/requestBody/content/application~1json/schema"
            );
            let schema = compiler.compile(&at, &mut schemas).unwrap();
            schemas
                .validate(&call.body, schema)
                .unwrap_or_else(|error| panic!("{call:?}\n{error:#}"));
            assert!(schemas.validate(&json!(7), schema).is_err(), "{at} checks nothing");
        }
        callbacks.extend(call.body["type"].as_u64().filter(|_| call.path.ends_with("/callback")));
    }
    println!("{} requests: {operations:?}", calls.len());
    assert_eq!(callbacks, BTreeSet::from([4, 5, 6, 7, 8, 9]));
    assert_eq!(operations.len(), 15);
}
