//! The game as a player meets it: keys and clicks in, screens out.

mod arcade;
mod coaching;
mod keeping;
mod monkey;
mod mouse;
mod player;
mod playing;
mod screens;
mod settings;
mod sharing;
