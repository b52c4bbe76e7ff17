//! Words for what the folders above find, the same on screen and on the command line.

mod figures_text;
pub mod import_text;
pub mod progress_text;
pub mod race_text;
pub mod report_text;

pub use figures_text::{
    EFFICIENCY, SPEED, score_text, size_text, speed_figures, stats_text, timing_text,
};
