//! The player's training, with their games analysed while a screen shows it.
//!
//! This is done when the player turns to training or to their progress, so that no game waits for it.

use crate::career::study;
use crate::game::Context;
use crate::game::job::Job;

pub struct BackgroundAnalysis {
    /// This job analyses the latest games. It stores each as it goes, so little is lost if the player
    /// leaves.
    job: Job<()>,
    /// This job analyses all the other games, and nothing waits for it.
    rest: Option<Job<()>>,
}

impl BackgroundAnalysis {
    pub fn new(cx: &mut Context) -> Self {
        let job = cx.job_on_disk(study::cut_puzzles);
        Self {
            job: job.awaited_briefly(),
            rest: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if !self.is_running() && self.rest.is_none() {
            self.rest = Some(cx.job_on_disk(study::catch_up));
        }
    }
}
