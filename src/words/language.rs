use serde::{Deserialize, Serialize};

/// A language that the whole catalogue is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Simplified,
    #[serde(rename = "zh-TW")]
    Traditional,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    /// The name of its folder in `assets/locales`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-CN",
            Self::Traditional => "zh-TW",
        }
    }

    /// The best match for a Discord or browser locale; English where there is none.
    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let mut parts = locale.split(['-', '_']);
        match (parts.next(), parts.next()) {
            (Some("zh"), Some("tw" | "hk" | "mo" | "hant")) => Self::Traditional,
            (Some("zh"), _) => Self::Simplified,
            _ => Self::English,
        }
    }
}
