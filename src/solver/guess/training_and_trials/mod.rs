//! Tools, which are run as ignored tests: the network's trainer, which rewrites `weights.in`, and
//! the trials that measure what each part of the best guess is worth.

mod lines;
mod losses;
pub(super) mod playout;
mod training;
mod trials;
