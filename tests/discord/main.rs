//! The real binary, driven through a stand-in for Discord as people would drive it.
#![cfg(unix)]

mod anywhere;
mod arriving;
mod bad_days;
mod crashes;
mod doctor;
mod fairness;
mod games;
mod gateway;
mod hosting;
mod losses;
mod openapi;
mod operations;
mod partners;
mod races;
mod records;
mod refusals;
#[path = "../standin/mod.rs"]
mod standin;
mod starting;
mod storage;
mod support;
mod tournaments;
mod upgrade;
