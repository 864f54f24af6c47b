//! The world in Discord's JSON.

use serde_json::{Value, json};

use super::message::Message;
use super::world::{APPLICATION, Id, World, permission};

pub const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;
const STAMP: &str = "2026-01-01T00:00:00+00:00";

/// `base` with the fields of `more`.
pub fn with(mut base: Value, more: Value) -> Value {
    if let (Some(base), Value::Object(more)) = (base.as_object_mut(), more) {
        base.extend(more);
    }
    base
}

pub fn user(world: &World, id: Id) -> Value {
    let name = world.users.get(&id).map_or("bot", String::as_str);
    json!({
        "id": id.to_string(), "username": name, "discriminator": "0",
        "global_name": null, "avatar": null, "bot": id == APPLICATION,
    })
}

pub fn application(world: &World) -> Value {
    let link = json!({
        "scopes": ["applications.commands", "bot"], "permissions": permission::USUAL.to_string(),
    });
    let usual = json!({
        "id": APPLICATION.to_string(), "name": "Gamekeeper", "description": "", "icon": null,
        "bot_public": true, "bot_require_code_grant": false, "owner": user(world, 1),
        "verify_key": "", "flags": 0, "interactions_endpoint_url": null,
        "integration_types_config": { "0": { "oauth2_install_params": link } },
    });
    with(usual, world.portal.clone())
}

pub fn command(registered: &Value) -> Value {
    with(registered.clone(), json!({ "id": "1", "application_id": APPLICATION.to_string() }))
}

pub fn member(world: &World, id: Id, permissions: u64) -> Value {
    json!({
        "user": user(world, id), "permissions": permissions.to_string(),
        "nick": world.nicknames.get(&id), "roles": [], "joined_at": STAMP, "deaf": false, "mute": false, "flags": 0,
    })
}

pub fn channel(world: &World, id: Id) -> Value {
    let channel = &world.channels[&id];
    let Some(server) = channel.server else {
        let recipients: Vec<_> = channel.recipient.iter().map(|id| user(world, *id)).collect();
        let kind = if channel.installer.is_some() { 3 } else { 1 };
        return json!({ "id": id.to_string(), "type": kind, "recipients": recipients });
    };
    let shut = json!({ "id": server.to_string(), "type": 0, "allow": "0", "deny": permission::SEND.to_string() });
    let overwrites = Vec::from_iter((!channel.open_to_all).then_some(shut));
    let particulars = match channel.parent {
        // Its parent is a category.
        None => json!({
            "type": if channel.voice { 2 } else { 0 },
            "parent_id": "7", "position": 0, "permission_overwrites": overwrites,
        }),
        Some(parent) => json!({
            "type": 11, "parent_id": parent.to_string(), "owner_id": APPLICATION.to_string(),
            "thread_metadata": {
                "archived": channel.archived, "locked": channel.locked,
                "auto_archive_duration": 1440, "archive_timestamp": STAMP,
            },
        }),
    };
    with(
        json!({ "id": id.to_string(), "guild_id": server.to_string(), "name": "games" }),
        particulars,
    )
}

pub fn server(world: &World, id: Id) -> Value {
    let channels = |threads: bool| -> Vec<Value> {
        let here = world.channels.iter().filter(|(_, it)| it.server == Some(id) && !it.archived);
        let wanted = here.filter(|(_, it)| it.parent.is_some() == threads);
        wanted.map(|(id, _)| channel(world, *id)).collect()
    };
    let system = world.channels.iter().find(|(_, it)| it.server == Some(id) && it.is_system);
    json!({
        "system_channel_id": system.map(|(id, _)| id.to_string()),
        "id": id.to_string(), "name": "club", "owner_id": "1", "preferred_locale": world.servers[&id],
        "channels": channels(false), "threads": channels(true),
        "joined_at": STAMP, "member_count": 1, "large": false, "unavailable": false,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0,
        "premium_progress_bar_enabled": false,
        "roles": [], "members": [], "emojis": [], "features": [], "stickers": [], "presences": [],
        "voice_states": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

pub fn attachment(id: Id, name: &str, size: usize) -> Value {
    let url = format!("https://cdn.discordapp.com/attachments/{id}/{name}");
    json!({ "id": id.to_string(), "filename": name, "size": size, "url": url, "proxy_url": url })
}

pub fn message(world: &World, message: &Message) -> Value {
    let files = message.files.iter().map(|file| attachment(file.id, &file.name, file.bytes.len()));
    let flags =
        message.only_for.map_or(0, |_| EPHEMERAL) | if message.loading { LOADING } else { 0 };
    json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(), "flags": flags,
        "content": message.content, "embeds": message.embeds, "components": message.rows,
        "attachments": files.collect::<Value>(), "author": user(world, APPLICATION),
        "type": 0, "timestamp": STAMP, "edited_timestamp": null, "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [],
    })
}
