//! `selus-engine`, driven as its users drive it.

mod commands;
mod conformance;
mod driver;
mod partners;
mod searches;
mod seeds;
mod subcommands;
