//! The rules and the computer with no window.

fn main() -> std::process::ExitCode {
    selus::engine::main()
}
