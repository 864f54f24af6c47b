//! The real binary, as people use it from a shell and from a browser.

mod analysis;
#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod chromium;
mod folder;
mod guards;
mod hall;
mod learning;
mod local;
mod operating;
mod touch;
mod upgrade;
mod verify;
