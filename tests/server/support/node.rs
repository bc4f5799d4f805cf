//! A real `selus-server` on a free port.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tokio::sync::watch;

use super::client::Client;

pub struct Node {
    command: Command,
    pub process: Child,
    /// None while it is down.
    address: watch::Sender<Option<SocketAddr>>,
}

impl Node {
    /// Runs in `folder`, and adds to the file `log` there.
    pub fn start(folder: &Path, flags: &[&str]) -> Node {
        let log = File::options().create(true).append(true).open(folder.join("log")).unwrap();
        let mut command = command(folder, flags);
        let process = command.stderr(log).spawn().unwrap();
        let mut node = Node { command, process, address: watch::Sender::default() };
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
        self.address.send_replace(Some(address_of(&mut self.process).expect("the server starts")));
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn command(folder: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_selus-server"));
    command
        .current_dir(folder)
        .args(["--listen", "127.0.0.1:0"])
        .args(flags)
        .stdout(Stdio::piped());
    command
}

/// Reads the line that a server prints once it listens.
pub fn address_of(server: &mut Child) -> Option<SocketAddr> {
    let mut line = String::new();
    BufReader::new(server.stdout.as_mut()?).read_line(&mut line).ok()?;
    line.split_once("http://")?.1.strip_suffix("/\n")?.parse().ok()
}
