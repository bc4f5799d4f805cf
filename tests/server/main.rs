//! These tests run the real `selus-server`, and call it as its clients do.
//!
//! They use SQLite by default. If `SELUS_POSTGRES` names a PostgreSQL to create databases in, each
//! `Cluster` has two nodes, with the players on different ones.

mod absent_friend;
mod backup;
mod bad_input;
mod connections;
mod consent;
mod faults;
mod fresh;
mod health;
mod invites;
mod kills;
mod limits;
mod monitoring;
mod play;
mod polls;
#[cfg(target_os = "linux")]
mod proxies;
mod push;
mod site;
#[cfg(unix)]
mod stops;
mod storage;
mod support;
