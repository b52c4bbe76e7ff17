//! Lessons, drills and the auto-player.

mod drill;
mod learn;
mod lesson;
mod practice;
mod watch;

pub use drill::DrillScreen;
pub use learn::Learn;
pub use lesson::LessonScreen;
pub use watch::Watch;
