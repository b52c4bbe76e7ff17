//! The real binary: its commands in pipes, and the game in a pseudo-terminal.

mod commands;
mod home;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;
