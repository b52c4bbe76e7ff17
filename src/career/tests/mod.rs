mod change;
mod stats;

use super::study;
use crate::board::{Move, Pos, Record, TimedMove};
use crate::coach::{Cause, Moment};
use crate::testing::layout;

use super::*;
use crate::round::{GameFlag, GameFlags};
use crate::store::Finished;
use crate::testing::finished;

#[test]
fn a_player_who_sets_no_flags_gets_puzzles_without_them() {
    let flags_in_a_puzzle = |first: Move| {
        let layout = layout(&[".*.*.*.*.", "........*", ".........", "...S....."]);
        let moves = [first; 11].into_iter().chain([Move::Dig(Pos::new(2, 0))]);
        let moves = moves.map(|made| TimedMove { ms: 0, made }).collect();
        let record = Record {
            layout,
            starts_dug: true,
            moves,
        };
        let moment = Moment {
            number: 11,
            cause: Cause::Thought,
        };
        let puzzle = study::mistake_at(&record, moment)
            .unwrap()
            .puzzle()
            .unwrap();
        (puzzle.is_bare, puzzle.board().flags() > 0)
    };
    assert!(!flags_in_a_puzzle(Move::Flag(Pos::new(8, 1))).0);
    assert_eq!(flags_in_a_puzzle(Move::Dig(Pos::new(3, 3))), (true, false));
}
