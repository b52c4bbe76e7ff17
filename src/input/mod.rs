//! Turns terminal events into [`Action`]s. Nothing beyond this folder sees a key code.

mod action;
mod command;
#[cfg(any(windows, test))]
mod console_keys;
mod handler;
mod key;
mod keymap;
mod layouts;
#[cfg(test)]
mod tests;

pub use action::{Action, Direction, Gesture, Point};
pub use command::{
    Command, EDGES, JUMPS, LEFT_AND_RIGHT, NEXT_AND_PREVIOUS, STEPS, UP_AND_DOWN, key, keys,
};
#[cfg(windows)]
pub use console_keys::ConsoleKeys;
pub use handler::{InputHandler, Typing};
pub use key::Key;
pub use keymap::{Binding, GROUPS, Keymap, NoKeyLeft};
