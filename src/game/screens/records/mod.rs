//! Games that are over: scores, progress, the list of games, replays and reports.

mod commentary;
mod fetching;
mod game_list;
mod high_scores;
mod importing;
mod parts_table;
mod progress;
mod progress_panels;
mod replay;
mod report;
mod report_parts;

pub use fetching::Fetching;
pub use game_list::GameList;
pub use high_scores::HighScores;
pub use importing::Importing;
pub use progress::ProgressScreen;
pub use replay::ReplayScreen;
pub use report::Report;
