//! The `turnhall` command.

use std::process::ExitCode;

/// Each picture takes and frees a megabyte, between which the system's allocator strands far more
/// memory than the tables use.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    turnhall::run()
}
