//! Helpers, and the bytes of small files. The tests are a file per topic.

mod boards;
mod errors;
mod grids;
mod links;
mod pasted;
mod properties;
mod races;
mod replays;
mod rmv;

use super::*;
use crate::board::{Grid, Move, Outcome, Pos};
use crate::testing::{layout, position, text_variants};

const ROWS: [&str; 2] = [".*..", "...*"];

fn board(bytes: impl AsRef<[u8]>) -> Layout {
    match read(bytes.as_ref()).unwrap() {
        Content::Board(layout) => layout,
        other => panic!("{other:?}"),
    }
}

fn replay(bytes: impl AsRef<[u8]>) -> Replay {
    match read(bytes.as_ref()).unwrap() {
        Content::Replay(replay) => replay,
        other => panic!("{other:?}"),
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

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, expected: &str) {
    let result = read(bytes.as_ref()).map_err(|error| error.to_string());
    assert!(
        result
            .as_ref()
            .is_err_and(|message| message.contains(expected)),
        "{:?} gave {result:?}",
        String::from_utf8_lossy(bytes.as_ref())
    );
}

#[track_caller]
fn assert_no_position(text: &str, mines: Option<u32>, expected: &str) {
    let result = read_position(text.as_bytes(), mines).map_err(|error| error.to_string());
    assert!(
        result
            .as_ref()
            .is_err_and(|message| message.contains(expected)),
        "{text:?} gave {result:?}"
    );
}

/// Digs, flags and chords.
fn clicks(replay: &Replay) -> [usize; 3] {
    let mut counts = [0; 3];
    for timed in &replay.record.moves {
        match timed.made {
            Move::Dig(_) => counts[0] += 1,
            Move::Flag(_) | Move::FlagAround(_) => counts[1] += 1,
            Move::Chord(_) => counts[2] += 1,
        }
    }
    counts
}

fn tatham_save(fields: &[(&str, &str)]) -> String {
    let signature = [("SAVEFILE", "a puzzle collection"), ("VERSION", "1")];
    let line = |(key, value): &(&str, &str)| format!("{key:8}:{}:{value}\n", value.len());
    signature.iter().chain(fields).map(line).collect()
}

/// `layout` with every number shown, `mine` for a mine, and `separator` between the cells.
fn solved(layout: &Layout, mine: &str, separator: &str) -> String {
    let grid = layout.grid();
    let cell = |pos| {
        if layout.is_mine(pos) {
            mine.to_owned()
        } else {
            layout.number(pos).to_string()
        }
    };
    (0..grid.height())
        .map(|y| grid.row(y).map(cell).collect::<Vec<_>>().join(separator) + "\n")
        .collect()
}
