//! The bot's application, as it is set up in the Developer Portal.

use serde::Deserialize;
use serenity::http::Route;
use serenity::model::Permissions;
use serenity::model::id::ApplicationId;

use super::failure::Failure;
use super::rest::Rest;

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    pub interactions_endpoint_url: Option<String>,
    pub custom_install_url: Option<String>,
    pub privacy_policy_url: Option<String>,
    pub terms_of_service_url: Option<String>,
    #[serde(rename = "integration_types_config")]
    pub installs: Option<Installs>,
}

/// The ways of installing the application that are switched on.
#[derive(Deserialize)]
pub struct Installs {
    #[serde(rename = "0")]
    pub server: Option<Install>,
    #[serde(rename = "1")]
    pub user: Option<Install>,
}

#[derive(Deserialize)]
pub struct Install {
    /// What Discord's own link, behind "Add App", asks for.
    #[serde(rename = "oauth2_install_params")]
    pub link: Option<InstallLink>,
}

#[derive(Deserialize)]
pub struct InstallLink {
    pub scopes: Vec<String>,
    pub permissions: Option<Permissions>,
}

impl Application {
    /// Whether people can add the application to their own accounts.
    pub fn has_user_installs(&self) -> bool {
        self.installs.as_ref().is_some_and(|installs| installs.user.is_some())
    }

    /// Also finds out whether the token is good, without spending a login.
    pub async fn get(rest: &Rest) -> Result<Self, Failure> {
        rest.get(Route::Oauth2ApplicationCurrent).await
    }
}
