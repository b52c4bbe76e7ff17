//! Turns terminal events into [`Action`]s. Nothing beyond this folder sees a key code.

mod action;
#[cfg(any(windows, test))]
mod console_keys;
mod handler;
mod key;
mod keymap;
mod layouts;
#[cfg(test)]
mod tests;

pub use action::{Action, Direction, Gesture, Point};
#[cfg(windows)]
pub use console_keys::ConsoleKeys;
pub use handler::{InputHandler, Typing};
pub use key::Key;
pub use keymap::{Binding, GROUPS, Keymap, Stranded};
