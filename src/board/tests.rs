use proptest::prelude::*;

use super::*;
use crate::testing::{any_layout, layout, seeded};

fn at(x: u16, y: u16) -> Pos {
    Pos::new(x, y)
}

fn shown(board: &Board) -> Vec<String> {
    let glyph = |pos| match board.cell(pos) {
        Cell::Normal => '.',
        Cell::Dug(number) => char::from(b'0' + number),
        Cell::Flagged => 'F',
        Cell::Exploded => 'X',
        Cell::Wall => '#',
    };
    (0..board.grid().height())
        .map(|y| board.grid().row(y).map(glyph).collect())
        .collect()
}

#[test]
fn a_zero_opens_its_region_up_to_the_numbers() {
    let mut board = Board::new(layout(&["...*.", "...*.", "....."]));
    board.play(Move::Dig(at(0, 0)));
    assert_eq!(shown(&board), ["002..", "002..", "001.."]);
    assert_eq!(
        (board.dug_cells(), board.safe_cells(), board.outcome()),
        (9, 13, None)
    );
}

#[test]
fn the_largest_opening_needs_no_recursion() {
    let mut board = Board::new(Layout::new(Grid::new(1000, 1000).unwrap(), |pos| {
        pos == at(0, 0)
    }));
    board.play(Move::Dig(at(500, 500)));
    assert_eq!(board.outcome(), Some(Outcome::Won));
}

#[test]
fn a_flag_guards_its_cell_from_a_dig_and_from_a_flood() {
    let mut board = Board::new(layout(&["....", "...*"]));
    assert!(board.play(Move::Flag(at(0, 0))));
    assert!(!board.play(Move::Dig(at(0, 0))));
    board.play(Move::Dig(at(0, 1)));
    assert_eq!(shown(&board), ["F01.", "001."]);
    assert!(
        !board.play(Move::Flag(at(1, 1))),
        "an open cell takes no flag"
    );
    board.play(Move::Flag(at(0, 0)));
    assert_eq!((board.cell(at(0, 0)), board.flags()), (Cell::Normal, 0));
}

#[test]
fn a_mine_ends_the_game_and_nothing_moves_after() {
    let mut board = Board::new(layout(&["*..", "..*"]));
    board.play(Move::Dig(at(0, 0)));
    assert!(!board.play(Move::Dig(at(1, 0))));
    assert_eq!(shown(&board), ["X..", "..."]);
    assert_eq!(board.outcome(), Some(Outcome::Lost));
}

#[test]
fn beyond_the_edge_is_wall_that_no_move_changes() {
    let mut board = Board::new(layout(&["*.", ".."]));
    for outside in [at(2, 0), at(0, 2), at(u16::MAX, u16::MAX)] {
        assert_eq!(board.cell(outside), Cell::Wall);
        for make in [Move::Dig, Move::Flag, Move::Chord, Move::FlagAround] {
            assert!(!board.play(make(outside)));
        }
    }
}

#[test]
fn a_chord_needs_its_flags_and_trusts_them() {
    let mut board = Board::new(layout(&["*..", ".S.", "..."]));
    assert!(!board.play(Move::Chord(at(1, 1))));
    let mut wrong = board.clone();
    board.play(Move::Flag(at(0, 0)));
    board.play(Move::Chord(at(1, 1)));
    assert_eq!(board.outcome(), Some(Outcome::Won));
    wrong.play(Move::Flag(at(1, 0)));
    wrong.play(Move::Chord(at(1, 1)));
    assert_eq!(shown(&wrong), ["XF0", "110", "000"]);
}

#[test]
fn a_number_flags_its_neighbours_only_if_all_must_be_mines() {
    let mut board = Board::new(layout(&["**.", "SSS"]));
    assert!(!board.play(Move::FlagAround(at(1, 1))));
    board.play(Move::Flag(at(0, 0)));
    assert!(board.play(Move::FlagAround(at(0, 1))));
    assert_eq!(shown(&board), ["FF.", "221"]);
}

#[test]
fn sizes_are_read_in_any_case_and_refused_with_what_would_work() {
    assert_eq!("BEGINNER".parse(), Ok(Preset::Easy.size()));
    assert_eq!("1000X2/5".parse(), Size::new(1000, 2, 5));
    for text in ["30x16x99", "30X16X99", "30 × 16 × 99"] {
        assert_eq!(text.parse(), Ok(Preset::Hard.size()));
    }
    for side in ["1x9/3", "1x9x3", "9x1001/3", "99999999999999999999999x9/3"] {
        assert_eq!(
            side.parse::<Size>().unwrap_err().to_string(),
            "a side is 2 to 1000 cells"
        );
    }
    for text in ["", "huge", "9x9", "9x9/-1", "x/", "9x9x", "9x9x9x9"] {
        assert_eq!(text.parse::<Size>(), Err(BoardError::NotASize));
    }
}

#[test]
fn a_start_must_be_a_safe_cell_of_the_board() {
    let start_at = |pos| {
        layout(&["*.", ".."])
            .with_starts([pos])
            .unwrap_err()
            .to_string()
    };
    assert!(start_at(at(0, 0)).contains("holds a mine"));
    assert!(start_at(at(2, 0)).contains("off the board"));
}

#[test]
fn metrics_count_openings_and_islands() {
    let metrics = layout(&["...*.*...", "...***...", "........."]).metrics();
    assert_eq!(
        metrics,
        Metrics {
            bbbv: 6,
            openings: 2,
            islands: 2
        }
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rewinding_gives_the_board_that_fewer_moves_give(
        layout in any_layout(6, 6),
        rolls in prop::collection::vec((0..4usize, 0..36usize), 0..30),
    ) {
        let grid = layout.grid();
        let kinds = [Move::Dig, Move::Flag, Move::Chord, Move::FlagAround];
        let moves = rolls.iter().map(|&(kind, cell)| TimedMove { ms: 0, made: kinds[kind](grid.nth(cell % grid.area())) }).collect();
        let record = Record { layout, starts_dug: true, moves };
        let mut rewindable = Rewindable::new(record.board_before(0));
        for timed in &record.moves {
            rewindable.play(timed.made);
        }
        prop_assert_eq!(rewindable.last_change(), record.changes().pop().map(|(number, _)| number));
        let state = |board: &Board| (shown(board), board.outcome(), board.dug_cells(), board.flags());
        for count in (0..record.moves.len()).rev() {
            rewindable.rewind_to(count);
            prop_assert_eq!(state(rewindable.board()), state(&record.board_before(count)));
        }
    }

    #[test]
    fn bbbv_is_the_digs_of_a_player_who_takes_zeros_first(layout in any_layout(12, 12)) {
        let mut safe: Vec<Pos> = layout.grid().cells().filter(|&pos| !layout.is_mine(pos)).collect();
        safe.sort_by_key(|&pos| layout.number(pos));
        let mut board = Board::hidden(layout.clone());
        let digs = safe.into_iter().filter(|&pos| board.play(Move::Dig(pos))).count();
        prop_assert_eq!(board.outcome(), Some(Outcome::Won));
        prop_assert_eq!(layout.metrics().bbbv as usize, digs);
    }
}
