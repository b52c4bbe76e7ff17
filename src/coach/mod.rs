//! The game explains itself: hints, verdicts on moves, lessons, drills and the auto-player.

mod advice;
mod autoplay;
mod drill;
mod lesson;
mod pattern;
mod prover;
mod reasoning;
mod refutation;
mod sentence;
mod step;
#[cfg(test)]
mod tests;
mod verdict;

pub use advice::{Advice, advise, explain_cell};
pub use autoplay::{AutoPlayer, series_deal};
pub use drill::drill;
pub use lesson::{Lesson, LessonTask};
pub use reasoning::{Goal, explain};
pub use sentence::Naming;
pub use step::Step;
pub use verdict::{Verdict, judge, judge_all};
