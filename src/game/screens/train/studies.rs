//! The player's training, with their latest games analysed while a screen shows it.
//!
//! This is done when the player turns to training, so that no game waits for it.

use crate::board::Record;
use crate::coach::{Moment, Puzzle, Review, Subject};
use crate::formats::Replay;
use crate::game::Context;
use crate::game::job::Job;
use crate::solver::is_cancelled;
use crate::store::{Analysis, Database, KeptGame, Mistake, Training, Write};

/// It goes up whenever `analyse` would find something else in the same game.
const ANALYSER_VERSION: u32 = 1;
/// A larger game could hold up all the others.
const LARGEST_BOARD: usize = 10_000;

pub struct Studies {
    pub training: Training,
    /// It stores each game as it goes, so little is lost if the player leaves.
    job: Job<()>,
}

impl Studies {
    pub fn new(cx: &mut Context) -> Self {
        let (keeper, version) = (cx.profile.keeper(), ANALYSER_VERSION);
        let games = cx.profile.read(|database| database.unanalysed(version));
        let job = Job::start(move || {
            for id in games {
                // A game that cannot be read now is left for another time.
                let analysis = keeper
                    .replay(KeptGame::Id(id))
                    .map(|replay| analyse(&replay));
                if is_cancelled() {
                    break;
                } else if let Ok(analysis) = analysis {
                    keeper.write(Write::Analysis {
                        id,
                        version,
                        analysis,
                    });
                }
            }
        });
        Self {
            job: job.awaited_briefly(),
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
    }

    /// For when another screen may have changed it.
    pub fn refresh(&mut self, cx: &mut Context) {
        self.training = cx.profile.read(Database::training);
    }
}

/// `None` if nothing could be proven safe at that moment.
pub fn mistake_at(record: &Record, Moment { number, cause }: Moment) -> Option<Mistake> {
    let puzzle = Puzzle::about(&record.board_before(number), record.moves[number].made)?;
    Some(Mistake::new(cause, &puzzle))
}

fn analyse(Replay { record, ms, .. }: &Replay) -> Analysis {
    if record.layout.grid().area() > LARGEST_BOARD {
        return Analysis::default();
    }
    let review = Review::of(record, *ms);
    let topic_time = |(subject, timing)| match subject {
        Subject::Proof(topic) => Some((topic.key(), timing)),
        _ => None,
    };
    let moments = review.moments_to_practise().into_iter();
    Analysis {
        topics: review
            .time_spent()
            .into_iter()
            .filter_map(topic_time)
            .collect(),
        mistakes: moments
            .filter_map(|moment| mistake_at(record, moment))
            .collect(),
    }
}
