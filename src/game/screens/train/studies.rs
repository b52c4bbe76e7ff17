//! The player's training, with their games analysed while a screen shows it.
//!
//! This is done when the player turns to training or to their progress, so that no game waits for it.

use crate::career::study;
use crate::game::Context;
use crate::game::job::Job;
use crate::solver::is_cancelled;
use crate::store::{Database, Training};

pub struct Studies {
    pub training: Training,
    /// On the latest games. It stores each as it goes, so little is lost if the player leaves.
    job: Job<()>,
    /// On all the others, which nothing waits for.
    rest: Option<Job<()>>,
}

impl Studies {
    pub fn new(cx: &mut Context) -> Self {
        let keeper = cx.profile.keeper();
        let games = cx
            .profile
            .read(|database| database.unstudied(study::VERSION));
        let job = Job::start(move || {
            for id in games.into_iter().take_while(|_| !is_cancelled()) {
                study::cut_puzzles(&keeper, id);
            }
        });
        Self {
            job: job.awaited_briefly(),
            rest: None,
            training: cx.profile.read(Database::training),
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.is_running() {
            self.job.poll(cx);
            self.refresh(cx);
        }
        if !self.is_running() && self.rest.is_none() {
            let keeper = cx.profile.keeper();
            self.rest = Some(Job::start(move || study::catch_up(&keeper)));
        }
    }

    /// For when another screen may have changed it.
    pub fn refresh(&mut self, cx: &mut Context) {
        self.training = cx.profile.read(Database::training);
    }
}
