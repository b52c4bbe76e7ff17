//! How fast an earlier game went, to race against.

use crate::board::Record;

#[derive(Clone, Debug)]
pub struct Pace {
    /// The cells dug after each move, and the time of that move.
    moves: Vec<(u32, u64)>,
}

impl Pace {
    pub fn of(record: &Record) -> Self {
        let (mut board, mut moves) = (record.board_before(0), Vec::new());
        for timed in &record.moves {
            board.play(timed.made);
            moves.push((board.dug_cells(), timed.ms));
        }
        Self { moves }
    }

    /// The milliseconds by which a game with `dug` cells at `ms` leads: how much later the earlier
    /// game first had more.
    pub fn lead(&self, dug: u32, ms: u64) -> Option<i64> {
        let (_, passed_at) = self.moves.iter().find(|&&(then_dug, _)| then_dug > dug)?;
        Some(i64::try_from(*passed_at).ok()? - i64::try_from(ms).ok()?)
    }
}
