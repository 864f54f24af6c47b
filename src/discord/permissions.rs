//! What the bot asks of a server, in Discord's terms.

use serenity::model::Permissions as Bits;
use serenity::model::id::ApplicationId;

use crate::chat::{Permission, Permissions};

fn bit(permission: Permission) -> Bits {
    match permission {
        Permission::ViewChannel => Bits::VIEW_CHANNEL,
        Permission::SendMessages => Bits::SEND_MESSAGES,
        Permission::EmbedLinks => Bits::EMBED_LINKS,
        Permission::AttachFiles => Bits::ATTACH_FILES,
        Permission::CreateThreads => Bits::CREATE_PUBLIC_THREADS,
        Permission::SendInThreads => Bits::SEND_MESSAGES_IN_THREADS,
    }
}

fn name(permission: Permission) -> &'static str {
    match permission {
        Permission::ViewChannel => "View Channel",
        Permission::SendMessages => "Send Messages",
        Permission::EmbedLinks => "Embed Links",
        Permission::AttachFiles => "Attach Files",
        Permission::CreateThreads => "Create Public Threads",
        Permission::SendInThreads => "Send Messages in Threads",
    }
}

/// A list in Discord's own words, for the operator.
pub fn names(permissions: impl IntoIterator<Item = Permission>) -> String {
    permissions.into_iter().map(name).collect::<Vec<_>>().join(", ")
}

pub fn lacking(held: Bits) -> impl Iterator<Item = Permission> {
    Permission::ALL.into_iter().filter(move |&permission| !allow(held, bit(permission)))
}

pub fn allow(held: Bits, wanted: Bits) -> bool {
    held.administrator() || held.contains(wanted)
}

pub fn granted(held: Bits) -> Permissions {
    Permission::ALL.into_iter().filter(|&permission| allow(held, bit(permission))).collect()
}

pub fn invite_link(application: ApplicationId) -> String {
    let bits = Permission::ALL.into_iter().map(bit).collect::<Bits>().bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={bits}"
    )
}
