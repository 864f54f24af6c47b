//! The HTTPS client, which reaches either Discord or nothing but a stand-in.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::redirect::Policy;
use reqwest::{Certificate, Client};

use super::Error;
use super::rest::CONNECTIONS;
use crate::settings::Standin;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

pub fn build(standin: Option<&Standin>) -> Result<Client, Error> {
    let mut builder = Client::builder()
        .https_only(true)
        .redirect(Policy::none())
        .connect_timeout(CONNECT_TIMEOUT)
        .pool_max_idle_per_host(CONNECTIONS);
    if let Some(standin) = standin {
        let unusable = |why: String| Error::Certificate(standin.ca.clone(), why);
        let pem = std::fs::read(&standin.ca).map_err(|error| unusable(error.to_string()))?;
        let authority = Certificate::from_pem_bundle(&pem).ok().and_then(|mut all| all.pop());
        builder = builder
            .no_proxy()
            .dns_resolver(Arc::new(Always(standin.rest)))
            .tls_built_in_root_certs(false)
            .add_root_certificate(authority.ok_or_else(|| unusable("it holds none".into()))?);
    }
    builder.build().map_err(|error| Error::Setup(error.to_string()))
}

/// Gives one address for every name.
struct Always(SocketAddr);

impl Resolve for Always {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(std::iter::once(self.0));
        Box::pin(std::future::ready(Ok(addresses)))
    }
}
