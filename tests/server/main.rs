//! `selus-server`, as its clients see it. The tests run on SQLite or, if `SELUS_POSTGRES` names a
//! PostgreSQL to make databases in, on two nodes with the players on different ones.

mod bad_input;
mod consent;
mod faults;
mod kills;
mod limits;
mod play;
mod polls;
mod site;
mod storage;
mod support;
