//! A [`Node`] is a real `selus-server` on a free port.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tokio::sync::watch;

use super::client::Client;

pub const CERTIFICATE: &str = "certificate.pem";

pub struct Node {
    command: Command,
    pub process: Child,
    pub start_line: String,
    /// The address is `None` while the node is down.
    address: watch::Sender<Option<SocketAddr>>,
}

impl Node {
    /// Runs in `folder`, and adds to the file `log` there.
    pub fn start(folder: &Path, flags: &[&str]) -> Node {
        Node::spawn(command(folder, flags), folder)
    }

    /// Starts one that ignores a signal, as `nohup` would.
    #[cfg(unix)]
    pub fn start_ignoring(signal: &str, folder: &Path) -> Node {
        let server = command(folder, &[]);
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("trap '' {signal}; exec \"$0\" \"$@\"")]);
        shell.arg(server.get_program()).args(server.get_args());
        shell.current_dir(folder).stdout(Stdio::piped());
        Node::spawn(shell, folder)
    }

    fn spawn(mut command: Command, folder: &Path) -> Node {
        let log = File::options().create(true).append(true).open(folder.join("log")).unwrap();
        let process = command.stderr(log).spawn().unwrap();
        let address = watch::Sender::default();
        let mut node = Node { command, process, start_line: String::new(), address };
        node.await_listening();
        node
    }

    /// A new client, with no token. It follows the node through restarts.
    pub fn client(&self) -> Client {
        Client::new(self.address.subscribe())
    }

    /// Kills it with no warning.
    pub fn kill(&mut self) {
        self.address.send_replace(None);
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        self.process = self.command.spawn().unwrap();
        self.await_listening();
    }

    fn await_listening(&mut self) {
        self.start_line = start_line(&mut self.process).expect("the server starts");
        let (_, url) = self.start_line.split_once(" is at http://").unwrap();
        self.address.send_replace(Some(url.strip_suffix("/\n").unwrap().parse().unwrap()));
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn command(folder: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_selus-server"));
    command.args(["--listen", "127.0.0.1:0"]).args(flags);
    if !flags.contains(&"--metrics") {
        command.arg("--no-metrics");
    }
    // A server trusts only its own test's certificate, so it can post to no real push service.
    command.env("SSL_CERT_FILE", folder.join(CERTIFICATE)).env_remove("SSL_CERT_DIR");
    command.current_dir(folder).stdout(Stdio::piped());
    command
}

/// Reads the line that a server prints once it listens.
pub fn start_line(server: &mut Child) -> Option<String> {
    let mut line = String::new();
    BufReader::new(server.stdout.as_mut()?).read_line(&mut line).ok()?;
    Some(line).filter(|line| !line.is_empty())
}
