//! The real binary: its commands in pipes, and the game in a pseudo-terminal.

mod absurd;
mod commands;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod disk_faults;
#[cfg(unix)]
mod faults;
mod formats;
mod games;
#[cfg(unix)]
mod graphics;
mod home;
mod import;
mod imports;
#[cfg(unix)]
mod jobs;
#[cfg(unix)]
mod keys;
mod logic;
mod moving;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod race;
mod review;
mod stored;
#[cfg(unix)]
mod terminal;
mod usage;
