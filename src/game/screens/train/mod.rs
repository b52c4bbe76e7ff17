//! Lessons, puzzles from the player's games, Rush, drills and the auto-player.

mod analysis;
mod attempt;
mod drill;
mod drills;
mod ladder;
mod lesson;
mod lessons;
mod menu;
mod own_mistake;
mod practice;
mod puzzle;
mod rush;
mod source;
mod today;
mod watch;

pub use analysis::BackgroundAnalysis;
pub use drill::Drill;
pub use drills::Drills;
pub use lesson::LessonScreen;
pub use lessons::Lessons;
pub use menu::Train;
pub use own_mistake::OwnMistake;
pub use puzzle::PuzzleScreen;
pub use watch::Watch;
