//! Lessons, puzzles from the player's games, Rush, drills and the auto-player.

mod attempt;
mod drill;
mod drills;
mod ladder;
mod lesson;
mod lessons;
mod menu;
mod practice;
mod rush;
mod session;
mod studies;
mod supply;
mod watch;

pub use drill::DrillScreen;
pub use drills::Drills;
pub use lesson::LessonScreen;
pub use lessons::Lessons;
pub use menu::Train;
pub use rush::Rush;
pub use session::Session;
pub use studies::Studies;
pub use watch::Watch;
