//! The game, on the desktop and in the browser.

fn main() -> std::process::ExitCode {
    selus::game::run()
}
