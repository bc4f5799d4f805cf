//! `selus-server` hosts live games and serves the web game.

/// Under load, glibc's allocator took an eighth of the server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    selus::internal::server::main()
}
