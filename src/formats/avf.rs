//! Minesweeper Arbiter's AVF replays.

use jiff::civil::{Date, DateTime, Time};

use super::bytes::Reader;
use super::mouse::{Event, Recorder};
use super::{FormatError, Place, Replay};
use crate::board::{Grid, Pos};

const CELL_PIXELS: u8 = 16;
const QUESTION_MARKS_ON: u8 = 17;

/// AVF has no magic number, so this goes by the level byte, and by the version or the text block.
pub(super) fn is_avf(bytes: &[u8]) -> bool {
    matches!(bytes.get(5), Some(3..=6))
        && (matches!(bytes[0], 35..=60) || text_block(bytes).is_some())
}

/// A lone `[` can occur earlier.
fn text_block(bytes: &[u8]) -> Option<usize> {
    bytes
        .windows(3)
        .position(|window| matches!(window, [b'[', b'0'..=b'3', b'|']))
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, FormatError> {
    let mut reader = Reader::new(bytes);
    reader.take(5)?;
    let (width, height, mines) = match reader.byte()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        _ => (
            usize::from(reader.byte()?) + 1,
            usize::from(reader.byte()?) + 1,
            reader.short()?,
        ),
    };
    let grid = Grid::new(width, height).map_err(|error| Place::Byte(6).error(error))?;
    let layout = reader.mines(grid, mines, |row, column| {
        Pos::new(column.wrapping_sub(1), row.wrapping_sub(1))
    })?;
    let mut recorder = Recorder::new(layout, CELL_PIXELS);

    reader.at += text_block(reader.rest()).ok_or_else(|| reader.cut_short())?;
    // A custom game has its size before the date.
    let fields = reader.rest().split(|&byte| byte == b'|');
    let began = fields.skip(1).take(2).find_map(local_time);
    recorder.question_marks_on = bytes[reader.at - 2] == QUESTION_MARKS_ON;
    reader.at += reader
        .rest()
        .iter()
        .position(|&byte| byte == b']')
        .ok_or_else(|| reader.cut_short())?
        + 1;
    // After some filler, the first event is the first thing that lies in second 1.
    reader.at += reader
        .rest()
        .windows(3)
        .position(|window| matches!(window, [_, 0..=1, 1]))
        .ok_or_else(|| reader.cut_short())?;
    loop {
        let (place, record) = (reader.place(), reader.take(8)?);
        let pair = |high: usize, low: usize| 256 * i64::from(record[high]) + i64::from(record[low]);
        if pair(6, 2) == 0 {
            return Ok(Replay {
                began,
                ..recorder.finish(player(reader.rest()))
            });
        }
        let event = match record[0] {
            3 => Event::LeftDown,
            11 => Event::LeftDownWithShift,
            5 | 21 => Event::LeftUp,
            9 => Event::RightDown,
            17 | 145 => Event::RightUp,
            33 => Event::MiddleDown,
            65 | 193 => Event::MiddleUp,
            _ => Event::Idle,
        };
        // Arbiter's clock starts at 1.
        recorder.record(
            event,
            1000 * (pair(6, 2) - 1) + 10 * i64::from(record[4]),
            (pair(1, 3), pair(5, 7)),
            place,
        )?;
    }
}

/// Reads the time at the start of `text`, which looks like `17.4.2018.19:45:57:5503`.
pub(super) fn local_time(text: &[u8]) -> Option<DateTime> {
    let is_part = |byte: &&u8| byte.is_ascii_digit() || b".:".contains(byte);
    let text: String = text
        .iter()
        .take_while(is_part)
        .map(|&byte| char::from(byte))
        .collect();
    let mut parts = text.split(['.', ':']);
    let (day, month) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    let year = parts.next()?.parse().ok().filter(|&year| year > 1970)?;
    let mut next = || parts.next().and_then(|part| part.parse().ok()).unwrap_or(0);
    let time = Time::new(next(), next(), next(), 0).unwrap_or_default();
    Some(Date::new(year, month, day).ok()?.to_datetime(time))
}

/// The line before the program's banner, at the very end.
fn player(trailer: &[u8]) -> &[u8] {
    const CHECKSUM: usize = 16;
    let lines = trailer
        .windows(3)
        .position(|window| window == b"cs=")
        .and_then(|at| trailer.get(at + 3 + CHECKSUM..));
    lines
        .unwrap_or_default()
        .trim_ascii_end()
        .rsplit(|&byte| byte == b'\r')
        .nth(1)
        .unwrap_or_default()
}
