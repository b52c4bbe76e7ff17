//! A file per screen, with its state, its input and its drawing.

mod board;
mod confirm;
mod custom;
mod daily;
mod difficulty;
mod drill;
mod ending;
mod help;
mod high_scores;
mod learn;
mod lesson;
mod menu;
mod pause;
mod recent_games;
mod replay;
mod saved_games;
mod settings;
mod statistics;

pub use board::BoardScreen;
pub use confirm::Confirm;
pub use custom::Custom;
pub use daily::Daily;
pub use difficulty::Difficulty;
pub use drill::DrillScreen;
pub use ending::Ending;
pub use help::Help;
pub use high_scores::HighScores;
pub use learn::Learn;
pub use lesson::LessonScreen;
pub use menu::Menu;
pub use pause::Pause;
pub use recent_games::RecentGames;
pub use replay::ReplayScreen;
pub use saved_games::SavedGames;
pub use settings::SettingsScreen;
pub use statistics::Statistics;

use super::Context;
use super::screen::{Nav, Screen, View};
