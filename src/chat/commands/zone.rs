//! A time zone, as an option.

use super::options::{OptionType, Suggest, Takes};
use super::values::text;
use crate::chat::{Item, Value};
use crate::event::{zone, zone_names};
use crate::hall::Error;

pub const LONGEST: u16 = 50;

/// An IANA name that is known.
pub struct ZoneName(pub String);

impl ZoneName {
    pub fn new(typed: &str) -> Result<Self, Error> {
        Ok(Self(zone(typed)?.iana_name().unwrap_or_default().to_owned()))
    }
}

impl OptionType for ZoneName {
    const SUGGEST: Option<Suggest> =
        Some(|_, _, typed| Box::pin(async move { Ok(suggest(typed)) }));

    fn takes() -> Takes {
        text(LONGEST)
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(Self::new(value.text()?))
    }
}

fn suggest(typed: &str) -> Vec<Item> {
    let typed = typed.replace(' ', "_");
    let mut names: Vec<_> =
        zone_names().filter(|name| name.to_lowercase().contains(&typed)).collect();
    names.sort_unstable();
    names.into_iter().map(|name| Item { label: name.clone(), value: name, chosen: false }).collect()
}
