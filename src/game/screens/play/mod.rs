//! A game of Minesweeper, from its first dig to its ending.

mod autosave;
mod board;
mod daily;
mod ending;
mod ending_text;
mod game_result;
mod round_status;
mod saved_games;

pub use board::BoardScreen;
pub use daily::Daily;
pub use ending::Ending;
pub use saved_games::SavedGames;
