//! The player's training, with their latest games taken in while a screen shows it.

use crate::game::Context;
use crate::game::job::Job;
use crate::store::{Training, TrainingChange};

pub struct Studies {
    pub training: Training,
    job: Option<Job<TrainingChange>>,
}

impl Studies {
    pub fn new(cx: &mut Context) -> Self {
        let study = cx.profile.study();
        let mut studies = Self {
            training: cx.profile.training(),
            job: study.map(|study| Job::start(|| study.run()).awaited_briefly()),
        };
        studies.tick(cx);
        studies
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let Some(job) = &mut self.job {
            job.poll(cx);
        }
        if let Some(job) = self.job.take_if(|job| !job.is_running())
            && let Some(change) = job.answer()
        {
            cx.profile.change_training(change.clone());
            self.refresh(cx);
        }
    }

    /// For when another screen may have changed it.
    pub fn refresh(&mut self, cx: &mut Context) {
        self.training = cx.profile.training();
    }
}
