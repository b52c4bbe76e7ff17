//! The game as a player meets it: keys and clicks in, screens out.

mod arcade;
mod board_look;
mod career;
mod coaching;
mod daily;
mod flow;
mod focus;
mod levels;
mod monkey;
mod mouse;
mod opening;
mod player;
mod playing;
mod report;
mod saving;
mod screens;
mod settings;
mod sharing;
mod training;
mod travel;
mod windows;
