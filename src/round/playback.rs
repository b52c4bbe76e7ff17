//! A game that has been played, followed through time: to watch it, or to pace another against it.

use std::time::Duration;

use crate::board::{Board, Move, Record, Rewindable, Split, TimedMove};
use crate::formats::Race;

const SPEEDS: [f64; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
/// While it plays, the timeline moves this often.
const FRAME: Duration = Duration::from_millis(40);

#[derive(Clone, Debug)]
pub struct Playback {
    /// How the game stood after each change of the board. These are the steps.
    splits: Vec<Split>,
    /// The move that makes each step, with its number among all moves. A race code has none.
    moves: Vec<(usize, Move)>,
    dug_at_start: u32,
    /// The board after the steps made so far.
    board: Rewindable,
    ms: f64,
    pub total_ms: u64,
    speed: usize,
    /// The moment up to which the game has been played, or `None` while it is paused.
    pub playing_since: Option<Duration>,
}

impl Playback {
    /// `ms` is the game's time.
    pub fn of(record: &Record, ms: u64) -> Self {
        let with_move =
            |(number, split): (usize, Split)| ((number, record.moves[number].made), split);
        let (moves, splits) = record.changes().into_iter().map(with_move).unzip();
        let total_ms = record.moves.last().map_or(0, |last| last.ms).max(ms);
        Self {
            moves,
            ..Self::new(record.board_before(0), splits, total_ms)
        }
    }

    pub fn of_race(race: &Race) -> Self {
        Self::new(
            Board::new(race.layout.clone()),
            race.splits.clone(),
            race.end.ms,
        )
    }

    fn new(start: Board, splits: Vec<Split>, total_ms: u64) -> Self {
        Self {
            splits,
            moves: Vec::new(),
            dug_at_start: start.dug_cells(),
            board: Rewindable::new(start),
            ms: 0.0,
            total_ms,
            speed: 2,
            playing_since: None,
        }
    }

    /// The cells that were open at `ms`.
    pub fn dug_at(&self, ms: u64) -> u32 {
        let last = self.steps_by(ms as f64).checked_sub(1);
        last.map_or(self.dug_at_start, |last| self.splits[last].dug)
    }

    /// The milliseconds by which another game leads this one: how much later this first had more
    /// cells. `None` if it never had.
    pub fn lead_of(&self, other: Split) -> Option<i64> {
        let passed = self
            .splits
            .get(self.splits.partition_point(|it| it.dug <= other.dug))?;
        i64::try_from(i128::from(passed.ms) - i128::from(other.ms)).ok()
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
        self.moves.len()
    }

    /// A step's number among all moves, and the move.
    pub fn move_at(&self, step: usize) -> Option<(usize, TimedMove)> {
        let &(number, made) = self.moves.get(step)?;
        Some((
            number,
            TimedMove {
                ms: self.splits[step].ms,
                made,
            },
        ))
    }

    /// The step that is the move with this number.
    pub fn step_of(&self, number: usize) -> usize {
        self.moves.partition_point(|&(earlier, _)| earlier < number)
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Goes to just before `step` is made.
    pub fn go_to(&mut self, step: usize) {
        self.make_steps(step);
        self.ms = self.ms_after(self.step()) as f64;
    }

    pub fn seek(&mut self, ms: f64) {
        self.ms = ms.clamp(0.0, self.total_ms as f64);
        self.make_steps(self.steps_by(self.ms));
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

    fn steps_by(&self, ms: f64) -> usize {
        self.splits.partition_point(|split| split.ms as f64 <= ms)
    }

    fn ms_after(&self, steps: usize) -> u64 {
        steps
            .checked_sub(1)
            .and_then(|last| self.move_at(last))
            .map_or(0, |(_, timed)| timed.ms)
    }

    fn make_steps(&mut self, steps: usize) {
        self.board.rewind_to(steps);
        for &(_, made) in self.moves.iter().take(steps).skip(self.board.move_count()) {
            self.board.play(made);
        }
    }
}
