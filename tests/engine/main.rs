//! `selus-engine`, driven as its users drive it.

mod commands;
mod conformance;
mod driver;
mod searches;
mod seeds;
mod subcommands;
