//! What a server first sees of the bot, and the names that it sees.

use serde_json::json;

use crate::anywhere::with_user_installs;
use crate::standin::{Bot, Id, World, permission};
use crate::support::{LULL, assert_holds};

/// A new server's channels: one that takes a role, two that are open to all, and its system channel.
fn add_server(world: &mut World, shut_to_bot: &[usize]) -> Vec<Id> {
    let mut channels = vec![world.add_room_without_bot()];
    let server = world.channel(channels[0]).server.unwrap();
    for index in 1..4 {
        channels.push(world.add_channel(server));
        let channel = world.channel(channels[index]);
        (channel.open_to_all, channel.is_system) = (true, index == 3);
        if shut_to_bot.contains(&index) {
            channel.bot_may &= !permission::SEND;
        }
    }
    world.add_bot_to(channels[0]);
    channels
}

#[tokio::test]
async fn a_new_server_is_welcomed_once_where_the_bot_may_write() {
    let mut bot = Bot::running().await;
    let cases = [(&[][..], [0, 0, 0, 1]), (&[3, 1], [0, 0, 1, 0]), (&[1, 2, 3], [0; 4])];
    let servers = cases.map(|(shut, _)| bot.discord.change(|world| add_server(world, shut)));
    bot.discord.until("every try", |world| world.answered_with(403) == 5).await;
    let welcome = bot
        .discord
        .find("a welcome", |world| world.saying(servers[1][2], "Welcome").cloned())
        .await;
    let set_up = bot.discord.person("ann").taps(&welcome, "Reversi").await;
    assert!(!set_up.is_public() && set_up.shown().control("Open a table").is_some());

    bot.kill().await;
    bot.start().await;
    bot.discord.quiet_for(LULL).await;
    let world = bot.discord.world();
    for (channels, (_, expected)) in servers.iter().zip(cases) {
        assert_eq!(
            channels.iter().map(|id| world.shown(*id).count()).collect::<Vec<_>>(),
            expected
        );
    }
    assert_eq!(world.answered_with(403), 5, "a login is no arrival");
}

#[tokio::test]
async fn people_go_by_their_nicknames_in_a_room_and_by_their_own_names_elsewhere() {
    let bot = with_user_installs().await;
    let [ann, bob] = ["ann", "bob"].map(|name| bot.discord.person(name));
    let (room, abroad) = bot.discord.change(|world| {
        world.nicknames.extend([(ann.id, "Queen".into()), (bob.id, "Rook".into())]);
        (world.add_room("en-US"), world.add_guest_channel(ann.id, true))
    });
    let lobby = ann.type_with(room, "play gomoku", &json!({ "opponent": bob.id })).await;
    assert_holds(&lobby.text(), "**Queen**");
    assert_holds(&bob.taps(lobby.shown(), "Accept").await.text(), "**Rook**");
    assert_holds(&ann.types(ann.dm(), "play minesweeper").await.text(), "**ann**");
    assert_holds(&ann.types(abroad, "play reversi").await.text(), "**ann**");
}
