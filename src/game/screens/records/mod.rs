//! Games that are over: scores, statistics and replays.

mod figures_text;
mod high_scores;
mod playback;
mod recent_games;
mod replay;
mod review;
mod statistics;
mod table_picker;

pub use figures_text::{score_text, stats_text};
pub use high_scores::HighScores;
pub use recent_games::RecentGames;
pub use replay::ReplayScreen;
pub use statistics::Statistics;
