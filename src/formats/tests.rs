use proptest::prelude::*;

use super::*;
use crate::board::{Board, Grid, Move, Outcome, Pos, TimedMove};
use crate::testing::{any_layout, layout, position, seeded, text_variants};

const ROWS: [&str; 2] = [".*..", "...*"];

fn board(bytes: impl AsRef<[u8]>) -> Layout {
    match read(bytes.as_ref()).unwrap() {
        Content::Board(layout) => layout,
        Content::Replay(_) => panic!("a replay"),
    }
}

fn replay(bytes: impl AsRef<[u8]>) -> Replay {
    match read(bytes.as_ref()).unwrap() {
        Content::Replay(replay) => replay,
        Content::Board(_) => panic!("a board"),
    }
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref()).unwrap_err().to_string()
}

fn moves(replay: &Replay) -> Vec<(u64, Move)> {
    replay
        .record
        .moves
        .iter()
        .map(|timed| (timed.ms, timed.made))
        .collect()
}

fn rawvf(header: &str, events: &str) -> String {
    format!(
        "RawVF_Version: 5\nWidth: 4\nHeight: 2\nMines: 2\n{header}Board:\n0*00\n000*\nEvents:\n{events}"
    )
}

/// The same short game in each replay format: a dig, a flag after one second, a chord after two.
fn same_game() -> Vec<Vec<u8>> {
    let clicks: [(u8, u8, &str, u16, u16); 8] = [
        (2, 3, "lc", 0, 8),
        (3, 5, "lr", 0, 8),
        (4, 9, "rc", 1000, 24),
        (5, 17, "rr", 1000, 24),
        (2, 3, "lc", 2000, 8),
        (4, 9, "rc", 2000, 8),
        (3, 5, "lr", 2000, 8),
        (5, 17, "rr", 2000, 8),
    ];
    let mut files = Vec::new();
    for version in 0..=3 {
        let mut file = [
            &[version, 0xf0][..],
            &[0x80][..usize::from(version == 3)],
            &[2, 4, 0, 2, 16, 0, 0, 0, 99, 0, 0, 9],
            b"other\0Ada\0\0\0\0\0\0",
        ]
        .concat();
        file.extend((version >= 2).then_some(0).into_iter().chain([0x41]));
        file.extend(clicks.iter().flat_map(|&(code, _, _, ms, x)| {
            [&[code, 0][..], &ms.to_be_bytes(), &x.to_be_bytes(), &[0, 8]].concat()
        }));
        file.extend([0; 33]);
        files.push(file);
    }
    let mut v4 = [
        &[4, 0x08, 0, 2, 4, 0, 2, 16, 0, 0, 0, 99, 0, 0, 0, 9][..],
        b"XX",
        &[0; 16],
        b"other\0converter\0utf-8\0Ada\0\0\0",
        &[0, 1, 7, 0x41, 0, 1],
        b"metric\0",
    ]
    .concat();
    let (mut last_ms, mut last) = (0, (0, 0));
    for (code, _, _, ms, x) in clicks {
        let skipped = [100, 0, 1, 1, 201, 0, 0, 0, b'x', 0, 82, 0];
        v4.extend(
            [
                &skipped[..],
                &[255],
                &(ms - last_ms).to_be_bytes(),
                &[code, 0],
                &(x.cast_signed() - last.0).to_be_bytes(),
                &(8i16 - last.1).to_be_bytes(),
            ]
            .concat(),
        );
        (last_ms, last) = (ms, (x.cast_signed(), 8));
    }
    files.push([&v4[..], &[0, 0, 0]].concat());

    let mut avf = [
        &[52, 0, 0, 0, 0, 6, 3, 1, 0, 2, 1, 2, 2, 4, b'[', 127, 9][..],
        b"[3|today|B9T99.00]",
        &[7, 7],
    ]
    .concat();
    avf.extend(
        clicks
            .iter()
            .flat_map(|&(_, code, _, ms, x)| [code, 0, 1 + (ms / 1000) as u8, x as u8, 0, 0, 0, 8]),
    );
    files.push(
        [
            &avf[..],
            &[0; 8],
            b"cs=0123456789abcdef\rRealTime: 9\rAda\rArbiter",
        ]
        .concat(),
    );
    let events: String = clicks
        .iter()
        .map(|(_, _, name, ms, x)| {
            format!("{}.50 {name} 1 1 ({x} 8) (l)\nnumber1 1 1\n", ms / 1000)
        })
        .collect();
    files.push(
        rawvf(
            "Player: Ada\n",
            &format!("-0.3 mv (-4 2)\n0.0 start\n{events}"),
        )
        .into(),
    );
    files
}

#[test]
fn every_replay_format_gives_the_same_game_whatever_its_header_claims() {
    let at = Pos::new;
    for file in same_game() {
        let replay = replay(&file);
        assert_eq!(
            moves(&replay),
            [
                (0, Move::Dig(at(0, 0))),
                (1000, Move::Flag(at(1, 0))),
                (2000, Move::Chord(at(0, 0)))
            ]
        );
        assert_eq!(
            (replay.player.as_str(), replay.ms, &replay.record.layout),
            ("Ada", 2000, &layout(&["S*..", "...*"]))
        );
        assert_eq!(replay.record.final_board().outcome(), None);
    }
}

#[test]
fn a_cut_replay_is_refused_with_its_byte() {
    for file in &same_game()[..6] {
        let message = error(&file[..file.len() - 60]);
        assert!(
            message.starts_with("byte ") && message.contains("cut short"),
            "{message}"
        );
    }
}

#[test]
fn clicks_become_moves_as_in_the_programs_that_record_them() {
    let made = |header: &str, clicks: &str| {
        let events: String = clicks
            .split(' ')
            .map(|name| format!("0 {name} (8 8)\n"))
            .collect();
        replay(rawvf(header, &events))
            .record
            .moves
            .iter()
            .map(|timed| format!("{:?}", timed.made)[..3].to_owned())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(made("", "rc lc lr lc lr rr"), "Fla Cho Cho");
    assert_eq!(made("", "lc rc rr lr"), "Cho");
    assert_eq!(made("", "sc lr mc mr"), "Cho Cho");
    assert_eq!(
        made("Marks: on\n", "rc rr rc rr rc rr rc rr"),
        "Fla Fla Fla"
    );
    assert_eq!(made("", "mt rc rr rc rr rc rr lc lr"), "Fla Fla Dig");
    assert_eq!(made("", "lc lr rc rr"), "Dig Fla");
}

#[test]
fn a_game_ends_at_its_last_move_and_later_events_are_ignored() {
    let lost = replay(rawvf(
        "",
        "1 lc (0 0)\n1 lr (0 0)\n2 lc (16 0)\n2.25 lr (16 0)\n9 rc (40 0)\n",
    ));
    assert_eq!(
        (
            lost.record.final_board().outcome(),
            lost.ms,
            lost.record.moves.len()
        ),
        (Some(Outcome::Lost), 1250, 2)
    );
}

#[test]
fn what_cannot_be_read_is_named_with_its_place() {
    let mut recursive = same_game().remove(3);
    recursive[9] = 11;
    let cases: [(&[u8], &str); 13] = [
        (
            b"*..\n\n.S\n",
            "line 3: this row has 2 cells, but the board is 3 wide",
        ),
        (b"*..\n.o.\n", "line 2: unknown character 'o'"),
        (b"*.o\n...\n", "line 1: unknown character 'o'"),
        (b"{\n\"rows\": [\"*.\",\n}", "line 3: "),
        (
            br#"{"mines":3,"rows":["*."]}"#,
            "\"mines\" is 3, but the rows give 1",
        ),
        (b"2x1x1\nHH\n", "`minesweeper solve`"),
        (
            b"04 03 00 02 03 00 01",
            "byte 7: an MBF board with 2 mines has 8 bytes",
        ),
        (
            b"04 03 00 02 03 00 03 00",
            "byte 6: the mine at 3,0 is listed twice",
        ),
        (&[9, 9, 0, 1, 9, 0], "byte 4: "),
        (b"9x9n10#12345", "Specific"),
        (b"4x2:0,0,u1", "has 2 hex digits, not 1"),
        (b"ms2abcdef", "newer version"),
        (&recursive, "byte 8: EVF mode 11 is not supported"),
    ];
    for (bytes, expected) in cases {
        assert!(error(bytes).contains(expected), "{}", error(bytes));
    }
    assert!(error(rawvf("Mode: Cheat\n", "")).starts_with("line 5: the cheat"));
    assert!(error(rawvf("", "0.5 lc (3")).starts_with("line 9: "));
    assert!(
        error(rawvf("", &"0 mv (0 0)\n".repeat(2_000_001))).contains("limit of 2000000 events")
    );
    assert!(
        position_text::read("3x2x1\nHH1\n")
            .unwrap_err()
            .to_string()
            .contains("ends after 1 of 2 rows")
    );
}

#[test]
fn no_escape_in_a_file_reaches_the_terminal() {
    assert_eq!(
        replay(rawvf("Player: \u{1b}[31mEve\u{9b}\n", ""))
            .player
            .as_str(),
        "?[31mEve?"
    );
    assert!(!error("*.\n.\u{1b}\n").contains('\u{1b}'));
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let spaced = |text: &str| {
        text.chars()
            .flat_map(|character| [character, ' '])
            .collect::<String>()
    };
    let titled = |text: &str| {
        [
            "My best board",
            "Board 12, from Ada's list.",
            "=== HARD ===",
            "Width: 8",
        ]
        .map(|title| format!("{title}\n{text}").into_bytes())
    };
    let expected = layout(&["S*......", "...*..*."]);
    for text in [
        layout_text::write(&expected),
        code::write(&expected) + "\n",
        tatham::write(&expected) + "\n",
    ] {
        for variant in [
            text_variants(&text),
            titled(&text).into(),
            vec![spaced(&text).into()],
        ]
        .concat()
        {
            assert_eq!(
                board(&variant),
                expected,
                "{}",
                String::from_utf8_lossy(&variant)
            );
        }
    }
    for text in [
        mbf::write_hex(&layout(&ROWS)).unwrap(),
        json::write_layout(&layout(&ROWS), 0).unwrap(),
    ] {
        for variant in [text_variants(&text), titled(&text).into()].concat() {
            assert_eq!(
                board(&variant),
                layout(&ROWS),
                "{}",
                String::from_utf8_lossy(&variant)
            );
        }
    }
    let text = "3x2x2\nHF?\n121\n";
    for variant in [
        text_variants(text),
        titled(text).into(),
        vec![spaced(text).into()],
    ]
    .concat()
    {
        assert_eq!(
            position_text::read(&text::decode(&variant)).unwrap(),
            position(2, &["...", "121"])
        );
    }
    let text = String::from_utf8(same_game().pop().unwrap()).unwrap();
    for variant in [text_variants(&text), titled(&text).into()].concat() {
        assert_eq!(replay(variant).record, replay(&text).record);
    }
}

#[test]
fn a_masked_id_from_mines_itself_is_read_and_written_back() {
    // Printed by `sgt-mines --generate 1 7x5n6#1`.
    let id = "7x5:4,4,m43cceb010";
    let layout = board(id);
    assert_eq!(
        (
            layout.mine_count(),
            layout.number(layout.starts()[0]),
            tatham::write(&layout).as_str()
        ),
        (6, 0, id)
    );
}

#[test]
fn codes_never_change_and_every_typo_is_refused() {
    let code = "ms1skt2713ea31";
    assert_eq!(board(code), layout(&["*..S", ".*.S"]));
    for index in 0..code.len() {
        let mut typos = vec![
            format!("{}{}", &code[..index], &code[index + 1..]),
            code[..index].to_owned(),
        ];
        typos.extend(
            ('0'..='9')
                .chain('a'..='z')
                .map(|typed| format!("{}{typed}{}", &code[..index], &code[index + 1..])),
        );
        let mut swapped = code.as_bytes().to_vec();
        swapped.swap(index, index.saturating_sub(1));
        typos.push(String::from_utf8(swapped).unwrap());
        assert!(
            typos
                .iter()
                .all(|typo| typo == code || read(typo.as_bytes()).is_err())
        );
    }
}

#[test]
fn the_largest_board_fits_a_code_and_an_id() {
    let layout = Layout::new(Grid::new(1000, 1000).unwrap(), |pos| {
        (pos.x ^ pos.y) % 5 == 1
    })
    .with_starts([Pos::new(999, 999)])
    .unwrap();
    assert!(board(code::write(&layout)) == layout && board(tatham::write(&layout)) == layout);
    assert!(mbf::write(&layout).unwrap_err().to_string().contains("255"));
}

/// Random moves on a random layout, up to the end of the game.
fn any_replay() -> impl Strategy<Value = Replay> {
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
                player: "Zoë 山".to_owned().into(),
                ended: Some(Timestamp::from_second(1_800_000_000).unwrap()),
                ms,
                record,
            }
        })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn boards_round_trip(layout in any_layout(40, 12)) {
        let keeping = |starts: usize| layout.clone().with_starts(layout.starts().iter().copied().take(starts)).unwrap();
        prop_assert_eq!(&board(layout_text::write(&layout)), &layout);
        prop_assert_eq!(&board(json::write_layout(&layout, 0).unwrap()), &layout);
        for starts in [0, 1, usize::MAX] {
            prop_assert_eq!(board(code::write(&keeping(starts))), keeping(starts));
        }
        prop_assert_eq!(board(tatham::write(&layout)), keeping(1));
        prop_assert_eq!(board(mbf::write(&layout).unwrap()), keeping(0));
        prop_assert_eq!(board(mbf::write_hex(&layout).unwrap()), keeping(0));
    }

    #[test]
    fn replays_round_trip(original in any_replay()) {
        prop_assert_eq!(&replay(json::write_replay(&original).unwrap()), &original);
        let exported = replay(evf::write(&original, false).unwrap());
        let cells = |board: Board| board.grid().cells().map(|pos| board.cell(pos)).collect::<Vec<_>>();
        prop_assert_eq!(cells(exported.record.final_board()), cells(original.record.final_board()));
        prop_assert_eq!((exported.ms, exported.player, exported.ended), (original.ms, original.player, original.ended));
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn no_bytes_panic_a_reader(
        seed in 0..14usize, edits in prop::collection::vec((any::<usize>(), any::<u8>(), 0..4u8), 0..6), noise in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let board = layout(&["S*..", "...*"]);
        let texts = [layout_text::write(&board), code::write(&board), tatham::write(&board), mbf::write_hex(&board).unwrap(), "2x1x1\nH1".into()];
        let own = json::write_replay(&replay(&same_game()[0])).unwrap();
        let mut bytes = [same_game(), texts.map(String::into_bytes).into(), vec![own.into(), noise]].concat().swap_remove(seed);
        for (at, byte, edit) in edits {
            let at = at % (bytes.len() + 1);
            match edit {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, byte),
                _ => bytes.get_mut(at).into_iter().for_each(|old| *old = byte),
            }
        }
        let errors = [read(&bytes).err(), position_text::read(&text::decode(&bytes)).err()];
        prop_assert!(errors.iter().flatten().all(|error| !error.to_string().contains(char::is_control)));
    }
}
