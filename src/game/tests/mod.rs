//! The game as a player meets it: keys and clicks in, screens out.

mod arcade;
mod board_look;
mod career;
mod coaching;
mod commands;
mod daily;
mod first_hour;
mod flow;
mod honesty;
mod levels;
mod monkey;
mod mouse;
mod opening;
mod pages;
mod pausing;
mod player;
mod playing;
mod racing;
mod report;
mod saving;
mod screens;
mod settings;
mod sharing;
mod training;
mod travel;
mod windows;
