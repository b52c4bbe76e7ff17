//! A game of Minesweeper, from its first dig to its ending.

mod autosave;
mod board;
mod daily;
mod deal;
mod ending;
mod ending_text;
mod judgement;
mod name_prompt;
mod next_step;
mod round_status;
mod saved_games;
mod starting;
mod taken;
mod tap;

pub use autosave::Autosave;
pub use board::BoardScreen;
pub use daily::{Daily, DailyRecord};
pub use ending::Ending;
pub use saved_games::SavedGames;
pub use taken::Taken;
