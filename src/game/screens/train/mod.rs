//! The path, puzzles, Rush, drills and the auto-player.

mod analysis;
mod attempt;
mod drill;
mod drills;
mod lesson_pages;
mod menu;
mod own_mistake;
mod path_step;
mod proof_board;
mod puzzle;
mod rated;
mod rush;
mod source;
mod watch;

pub use analysis::BackgroundAnalysis;
pub use drill::Drill;
pub use drills::Drills;
pub use menu::{Train, next_on_the_path};
pub use own_mistake::OwnMistake;
pub use path_step::OnThePath;
pub use puzzle::PuzzleScreen;
pub use source::Pace;
pub use watch::Watch;
