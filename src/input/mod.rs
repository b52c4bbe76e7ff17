//! Turns terminal events into [`Action`]s. Nothing beyond this folder sees a key code.

mod action;
mod background;
mod handler;
mod key;
mod keymap;
mod layouts;
#[cfg(test)]
mod tests;

pub use action::{Action, Direction, Gesture, Point};
pub use background::BACKGROUND_QUERY;
pub use handler::{InputHandler, Typing};
pub use key::Key;
pub use keymap::{BINDINGS, Binding, Keymap, Stranded};
