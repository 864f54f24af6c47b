#[path = "../standin/mod.rs"]
mod standin;
