//! The player's training, with their latest games taken in while a screen shows it.

use std::collections::VecDeque;

use crate::game::Context;
use crate::game::job::{Job, Worker};
use crate::store::{Training, TrainingChange};

pub struct Studies {
    pub training: Training,
    /// In the order in which they will be done.
    jobs: VecDeque<Job<TrainingChange>>,
}

impl Studies {
    pub fn new(cx: &mut Context) -> Self {
        let (mut worker, mut jobs) = (Worker::default(), VecDeque::new());
        for study in cx.profile.studies() {
            let job = worker.start(|| study.run());
            jobs.push_back(if jobs.is_empty() {
                job.awaited_briefly()
            } else {
                job
            });
        }
        let training = cx.profile.training();
        let mut studies = Self { training, jobs };
        studies.tick(cx);
        studies
    }

    pub fn is_running(&self) -> bool {
        !self.jobs.is_empty()
    }

    pub fn tick(&mut self, cx: &mut Context) {
        while let Some(job) = self.jobs.front_mut() {
            job.poll(cx);
            if job.is_running() {
                return;
            }
            if let Some(change) = job.answer() {
                self.training.apply(change);
                cx.profile.change_training(change.clone());
            }
            self.jobs.pop_front();
        }
    }

    /// For when another screen may have changed it.
    pub fn refresh(&mut self, cx: &mut Context) {
        self.training = cx.profile.training();
    }
}
