//! A replay's place in time, and the ways to move it.

use std::sync::Arc;
use std::time::Duration;

use crate::board::{Board, Rewindable, TimedMove};
use crate::formats::Replay;

const SPEEDS: [f64; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
/// While it plays, the timeline moves this often.
const FRAME: Duration = Duration::from_millis(40);

pub struct Playback {
    pub replay: Arc<Replay>,
    /// The numbers of the moves that change the board. These are the steps.
    steps: Vec<usize>,
    /// With the steps made so far.
    board: Rewindable,
    ms: f64,
    pub total_ms: u64,
    speed: usize,
    /// While it plays: the moment up to which it has.
    pub playing_since: Option<Duration>,
}

impl Playback {
    pub fn new(replay: Arc<Replay>) -> Self {
        let record = &replay.record;
        let total_ms = record.moves.last().map_or(0, |last| last.ms).max(replay.ms);
        Self {
            steps: record.changes(),
            board: Rewindable::new(record.board_before(0)),
            replay,
            ms: 0.0,
            total_ms,
            speed: 2,
            playing_since: None,
        }
    }

    pub fn board(&self) -> &Board {
        self.board.board()
    }

    pub fn ms(&self) -> u64 {
        self.ms as u64
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// How many steps have been made.
    pub fn step(&self) -> usize {
        self.board.move_count()
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// A step's number among all moves, and the move.
    pub fn move_at(&self, step: usize) -> Option<(usize, TimedMove)> {
        self.steps
            .get(step)
            .map(|&number| (number, self.replay.record.moves[number]))
    }

    /// The step that is the move with this number.
    pub fn step_of(&self, number: usize) -> usize {
        self.steps.partition_point(|&earlier| earlier < number)
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Goes to just before `step` is made.
    pub fn go_to(&mut self, step: usize) {
        self.make_steps(step.min(self.steps.len()));
        self.ms = self.ms_after(self.step()) as f64;
    }

    pub fn seek(&mut self, ms: f64) {
        self.ms = ms.clamp(0.0, self.total_ms as f64);
        self.make_steps(
            self.steps
                .partition_point(|&number| self.replay.record.moves[number].ms as f64 <= self.ms),
        );
    }

    pub fn advance(&mut self, now: Duration) {
        if let Some(since) = self.playing_since {
            self.seek(self.ms + now.saturating_sub(since).as_secs_f64() * 1000.0 * self.speed());
            self.playing_since = Some(now).filter(|_| self.ms < self.total_ms as f64);
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.playing_since.map(|_| FRAME)
    }

    fn ms_after(&self, steps: usize) -> u64 {
        steps
            .checked_sub(1)
            .and_then(|last| self.move_at(last))
            .map_or(0, |(_, timed)| timed.ms)
    }

    fn make_steps(&mut self, steps: usize) {
        self.board.rewind_to(steps);
        for &number in &self.steps[self.board.move_count()..steps] {
            self.board.play(self.replay.record.moves[number].made);
        }
    }
}
