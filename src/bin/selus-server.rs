//! The server of live play.

fn main() -> std::process::ExitCode {
    selus::server::main()
}
