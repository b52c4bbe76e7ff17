//! Games that are over: scores, statistics, replays and reports.

mod commentary;
mod fetching;
mod figures_text;
mod high_scores;
mod playback;
mod recent_games;
mod replay;
mod report;
mod report_summary;
pub mod report_text;
mod statistics;
mod table_picker;

pub use fetching::Fetching;
pub use figures_text::{EFFICIENCY, SPEED, score_text, speed_figures, stats_text, timing_text};
pub use high_scores::HighScores;
pub use recent_games::RecentGames;
pub use replay::ReplayScreen;
pub use report::Report;
pub use statistics::Statistics;
