use std::sync::LazyLock;

use proptest::prelude::*;

use super::rmv::Rmv;
use super::*;
use crate::board::{Board, TimedMove};
use crate::testing::{any_layout, seeded};

/// Random moves on a random layout, up to the end of the game.
pub(super) fn any_replay() -> impl Strategy<Value = Replay> {
    (
        any_layout(9, 9),
        any::<bool>(),
        prop::collection::vec((0..4usize, 0..81usize, 0..900u64), 0..40),
    )
        .prop_map(|(layout, starts_dug, rolls)| {
            let mut record = Record {
                layout,
                starts_dug,
                moves: Vec::new(),
            };
            let (mut board, mut ms) = (record.board_before(0), 0);
            for (kind, cell, delay) in rolls {
                if board.outcome().is_none() {
                    let made = [Move::Dig, Move::Flag, Move::Chord, Move::FlagAround][kind](
                        board.grid().nth(cell % board.grid().area()),
                    );
                    ms += if board.dug_cells() > 0 { delay } else { 0 };
                    board.play(made);
                    record.moves.push(TimedMove { ms, made });
                }
            }
            Replay {
                ended: Some(Timestamp::from_second(1_800_000_000).unwrap()),
                mode: PlayedMode::try_from(ms as u16 % 12).ok(),
                ..Replay::new("Zoë 山".to_owned().into(), record, ms)
            }
        })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_packed_record_round_trips_and_a_damaged_one_does_no_harm(replay in any_replay(), at: usize, byte: u8) {
        let mut bytes = packed::write(&replay.record).unwrap();
        prop_assert_eq!(packed::read(&bytes).unwrap(), replay.record);
        let at = at % bytes.len();
        prop_assert!(packed::read(&bytes[..at]).is_err());
        bytes[at] = byte;
        if let Ok(record) = packed::read(&bytes) {
            prop_assert!(record.moves.iter().all(|timed| record.layout.grid().require(timed.made.pos()).is_ok()));
        }
    }

    #[test]
    fn boards_round_trip(layout in any_layout(40, 12)) {
        let keeping = |starts: usize| layout.clone().with_starts(layout.starts().iter().copied().take(starts)).unwrap();
        prop_assert_eq!(&board(layout_text::write(&layout)), &layout);
        prop_assert_eq!(&board(json::write_layout(&layout, 0).unwrap()), &layout);
        for starts in [0, 1, usize::MAX] {
            prop_assert_eq!(board(code::write(&keeping(starts))), keeping(starts));
        }
        prop_assert_eq!(board(tatham::write(&layout)), keeping(1));
        let id = tatham::write(&layout);
        let (size, description) = id.split_once(':').unwrap();
        prop_assert_eq!(board(tatham_save(&[("PARAMS", size), ("DESC", description)])), keeping(1));
        prop_assert_eq!(board(format!("https://example.org/mines.html#{}", id.replace(':', "%3A").replace(',', "%2C"))), keeping(1));
        prop_assert_eq!(board(link::write(&layout)), keeping(0));
        prop_assert_eq!(board(mbf::write(&layout).unwrap()), keeping(0));
        prop_assert_eq!(board(mbf::write_hex(&layout).unwrap()), keeping(0));
    }

    #[test]
    fn solved_grids_round_trip(layout in any_layout(9, 9), mine in 0..3usize, separator in 0..5usize, is_fenced: bool) {
        prop_assume!((1..layout.grid().area()).contains(&(layout.mine_count() as usize)));
        let (grid, expected) = (layout.grid(), layout.clone().with_starts([]).unwrap());
        let pasted = |text: String| if is_fenced { format!("Look:\n```\n{text}```\nThanks") } else { text };
        prop_assert_eq!(&board(pasted(solved(&layout, ["*", "x", "X"][mine], ["", " ", ",", "\t", ", "][separator]))), &expected);
        let header = format!("{}x{}x{}\n", grid.width(), grid.height(), layout.mine_count());
        prop_assert_eq!(&board(pasted(header + &solved(&layout, ["F", "m", "?"][mine], ""))), &expected);
    }

    #[test]
    fn plain_positions_round_trip(layout in any_layout(9, 9), flag in 0..3usize, separator in 0..4usize) {
        let (grid, expected) = (layout.grid(), Board::new(layout.clone()).position());
        let cell = |pos| match expected.number(pos) {
            Some(number) => number.to_string(),
            None if layout.is_mine(pos) && pos.x % 2 == 1 => ["x", "*", "F"][flag].to_owned(),
            None => "?".to_owned(),
        };
        let text: String = (0..grid.height()).map(|y| grid.row(y).map(cell).collect::<Vec<_>>().join(["", " ", ",", "\t"][separator]) + "\n").collect();
        prop_assume!(text.contains('?'));
        prop_assert_eq!(read_position(text.as_bytes(), Some(layout.mine_count())), Ok(expected.clone()), "{}", text);
    }

    #[test]
    fn words_beside_a_row_never_lose_it(layout in any_layout(12, 6), words in "[a-r]{1,6}( [a-z]{1,6}){0,2}", mark in "[ :#<>=/-]{0,3}", is_before: bool) {
        let mut rows = layout_text::rows(&layout);
        prop_assume!(rows[0].contains(['*', '.']));
        rows[0] = if is_before { format!("{words}{mark} {}", rows[0]) } else { format!("{} {mark}{words}", rows[0]) };
        prop_assert!(read(rows.join("\n").as_bytes()).is_err(), "{:?}", rows);
    }

    #[test]
    fn rmv_round_trips(original in any_replay(), version in 1..=2u8) {
        let mut expected = replay(evf::write(&original).unwrap());
        // An RMV starts at its first dig.
        prop_assume!(matches!(moves(&expected).first(), Some((_, Move::Dig(_)))));
        let read = replay(Rmv::of(&expected, version).bytes());
        (expected.ended, expected.mode) = (read.ended, read.mode);
        prop_assert_eq!(read, expected);
    }

    #[test]
    fn replays_round_trip(original in any_replay()) {
        prop_assert_eq!(&replay(json::write_replay(&original).unwrap()), &original);
        let exported = replay(evf::write(&original).unwrap());
        let cells = |board: Board| board.grid().cells().map(|pos| board.cell(pos)).collect::<Vec<_>>();
        prop_assert_eq!(cells(exported.record.final_board()), cells(original.record.final_board()));
        prop_assert_eq!(exported.mode, original.mode.or(Some(PlayedMode::STANDARD)));
        prop_assert_eq!(&replay(evf::write(&exported).unwrap()), &exported);
        prop_assert_eq!((exported.ms, exported.player, exported.ended), (original.ms, original.player, original.ended));
    }
}

/// A small file of every format.
static SEEDS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let board = layout(&["S*..", "...*"]);
    let texts = [
        layout_text::write(&board),
        code::write(&board),
        tatham::write(&board),
        mbf::write_hex(&board).unwrap(),
        json::write_replay(&replay(&same_game()[0])).unwrap(),
        "2x1x1\nH1".into(),
        format!("<https://example.org/#?{}&x=%31>", link::write(&board)),
        "www.example.org/mines.html#4x2%3Au41".into(),
        tatham_save(&[("PARAMS", "4x2"), ("DESC", "0,0,u41")]),
        solved(&board, "x", ","),
        "So:\n```\n1 ? x\n1 ? ?\n```\n".into(),
        rawvf("", "0 lc (1 1)").replace("Board:", ""),
    ];
    let rmvs = [1, 2].map(|version| Rmv::short_game(version).bytes());
    [
        same_game(),
        texts.map(String::into_bytes).into(),
        rmvs.into(),
    ]
    .concat()
});

proptest! {
    #![proptest_config(seeded(15_000))]

    #[test]
    fn no_bytes_panic_a_reader(
        seed in 0..=SEEDS.len(), edits in prop::collection::vec((any::<usize>(), any::<u8>(), 0..4u8), 0..6), noise in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let mut bytes = SEEDS.get(seed).cloned().unwrap_or(noise);
        for (at, byte, edit) in edits {
            let at = at % (bytes.len() + 1);
            match edit {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, byte),
                _ => bytes.get_mut(at).into_iter().for_each(|old| *old = byte),
            }
        }
        let errors = [read(&bytes).err(), read_position(&bytes, Some(1)).err(), read_argument(&text::decode(&bytes)).and_then(Result::err)];
        prop_assert!(errors.iter().flatten().all(|error| !error.to_string().contains(char::is_control)));
    }
}
