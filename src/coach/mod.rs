//! The game explains itself: hints, the review of a game, lessons, puzzles and the auto-player.

mod advice;
mod autoplay;
mod lesson;
mod path;
mod pattern;
mod prover;
mod puzzle;
mod rating;
mod reasoning;
mod refutation;
mod review;
mod sentence;
mod step;
#[cfg(test)]
mod tests;
mod topic;
mod verdict;

pub use advice::{Advice, advise, explain_cell};
#[cfg(test)]
pub(crate) use autoplay::dig_all_that_is_proven;
pub use autoplay::{AutoPlayer, EarlyGuesses, series_deal};
pub use lesson::{CellMark, Lesson, LessonPage, Task};
pub use path::{Chapter, Idea, PATH, PathStep, StepKind};
pub use puzzle::Puzzle;
pub use rating::Rating;
pub use reasoning::{Goal, explain};
pub use review::{Cause, Circumstances, Clicks, Finding, Moment, Review, Timing, Tip, Weakness};
pub use sentence::{Naming, capitalised};
pub use step::Step;
pub use topic::Topic;
pub use verdict::{Risk, Verdict, judge};
