//! EVF replays: versions 0 to 4 are read, and version 3 is written.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::bytes::{Reader, from_bitmap, small_sides, to_bitmap};
use super::mouse::{Event, Recorder};
use super::{FormatError, Place, PlayedMode, Replay, avf};
use crate::board::{Board, Cell, Grid, Move, Outcome, Pos, TimedMove};

const NEWEST_VERSION: u8 = 4;
const WRITTEN_VERSION: u8 = 3;
const CELL_PIXELS: u16 = 16;
const SMALLEST_CELL_PIXELS: u8 = 5;
const LONGEST_MS: u64 = (1 << 24) - 1;

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const NO_QUESTION_MARKS: u8 = 0x80;
const END_WITHOUT_CHECKSUM: u8 = 255;

/// The events in the order of their codes, which start at 1.
const EVENTS: [Event; 12] = {
    use Event::*;
    [
        Idle,
        LeftDown,
        LeftUp,
        RightDown,
        RightUp,
        MiddleDown,
        MiddleUp,
        Flag,
        BothDown,
        ToggleLeft,
        ToggleRight,
        ToggleMiddle,
    ]
};

fn event(code: u8, place: Place) -> Result<Event, FormatError> {
    EVENTS
        .get(usize::from(code).wrapping_sub(1))
        .copied()
        .ok_or_else(|| place.error(format!("{code} is no EVF event")))
}

struct Header {
    version: u8,
    summary: u8,
    grid: Grid,
    mines: u16,
    cell_pixels: u8,
    mode: (Place, u16),
}

/// EVF has no magic number, so this is `None` unless every field is in range.
fn header(reader: &mut Reader<'_>) -> Option<Header> {
    let (version, summary) = (reader.byte().ok()?, reader.byte().ok()?);
    // The settings say that question marks are on even where they are not.
    reader.take(usize::from(version >= 3)).ok()?;
    let (height, width) = (reader.byte().ok()?, reader.byte().ok()?);
    let header = Header {
        version,
        summary,
        grid: Grid::new(width.into(), height.into()).ok()?,
        mines: reader.short().ok()?,
        cell_pixels: reader.byte().ok()?,
        mode: (reader.place(), reader.short().ok()?),
    };
    let is_in_range = version <= NEWEST_VERSION
        && usize::from(header.mines) <= header.grid.area()
        && header.cell_pixels >= SMALLEST_CELL_PIXELS
        && matches!(header.mode.1, 0..=255 | u16::MAX);
    is_in_range.then_some(header)
}

/// `None` if `bytes` do not start as an EVF does.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Replay, FormatError>> {
    let mut reader = Reader::new(bytes);
    let header = header(&mut reader)?;
    Some(read_body(reader, header))
}

fn read_body(mut reader: Reader<'_>, header: Header) -> Result<Replay, FormatError> {
    let Header {
        version,
        summary,
        grid,
        mines,
        cell_pixels,
        mode: (place, mode),
    } = header;
    let mode = PlayedMode::try_from(mode).map_err(|error| place.error(format!("EVF {error}")))?;
    // 3BV and time.
    reader.take(if version == 4 { 6 } else { 5 })?;
    let Names {
        player,
        began,
        ended,
    } = if version == 4 {
        read_names_v4(&mut reader, summary)
    } else {
        read_names(&mut reader, version)
    }?;

    let place = reader.place();
    let layout = from_bitmap(grid, reader.take(grid.area().div_ceil(8))?);
    if layout.mine_count() != u32::from(mines) {
        return Err(place.error(format!(
            "the header has {mines} mines, but the board has {}",
            layout.mine_count()
        )));
    }
    let mut recorder = Recorder::new(layout, cell_pixels);
    if version == 4 {
        read_events_v4(&mut reader, &mut recorder)
    } else {
        read_events(&mut reader, &mut recorder)
    }?;
    Ok(Replay {
        began,
        ended,
        mode: Some(mode),
        ..recorder.finish(player)
    })
}

struct Names<'a> {
    player: &'a [u8],
    began: Option<DateTime>,
    ended: Option<Timestamp>,
}

/// No game was played in 1970, so a count that small is one of seconds, as
/// Viennasweeper writes it. Any other is of microseconds.
fn timestamp(count: i64) -> Option<Timestamp> {
    const MICROSECONDS_A_YEAR: i64 = 365 * 24 * 3600 * 1_000_000;
    match count {
        ..=0 => None,
        1..MICROSECONDS_A_YEAR => Timestamp::from_second(count).ok(),
        _ => Timestamp::from_microsecond(count).ok(),
    }
}

fn read_names<'a>(reader: &mut Reader<'a>, version: u8) -> Result<Names<'a>, FormatError> {
    let strings = (0..if version >= 2 { 8 } else { 7 })
        .map(|_| reader.string())
        .collect::<Result<Vec<_>, _>>()?;
    let ended = str::from_utf8(strings[5])
        .ok()
        .and_then(|text| text.parse().ok());
    Ok(Names {
        player: strings[1],
        // A converted AVF keeps Arbiter's own text.
        began: avf::local_time(strings[4]),
        ended: ended.and_then(timestamp),
    })
}

fn read_names_v4<'a>(reader: &mut Reader<'a>, summary: u8) -> Result<Names<'a>, FormatError> {
    // Country and start.
    reader.take(10)?;
    let ended = reader.number(8)?.try_into().ok();
    let before_player = if summary & CONVERTED == 0 { 1 } else { 3 };
    let strings = (0..before_player + 3)
        .map(|_| reader.string())
        .collect::<Result<Vec<_>, _>>()?;
    let device = reader.short()?;
    reader.take(device.into())?;
    Ok(Names {
        player: strings[before_player],
        began: None,
        ended: ended.and_then(timestamp),
    })
}

fn read_events(reader: &mut Reader<'_>, recorder: &mut Recorder) -> Result<(), FormatError> {
    loop {
        let place = reader.place();
        let event = match reader.byte()? {
            0 => return reader.take(32).map(drop),
            END_WITHOUT_CHECKSUM => return Ok(()),
            code => event(code, place)?,
        };
        recorder.record(
            event,
            reader.number(3)? as i64,
            (reader.short()?.into(), reader.short()?.into()),
            place,
        )?;
    }
}

fn read_events_v4(reader: &mut Reader<'_>, recorder: &mut Recorder) -> Result<(), FormatError> {
    for _ in 0..reader.short()? {
        reader.string()?;
    }
    let (mut ms, mut x, mut y) = (0, 0, 0);
    loop {
        let (place, code) = (reader.place(), reader.byte()?);
        if code == 0 {
            let checksum = reader.short()?;
            return reader.take(checksum.into()).map(drop);
        }
        // Code 255 is a pause, with a longer delay.
        ms += reader.number(if code == 255 { 2 } else { 1 })? as i64;
        match code {
            81..=83 | 99 | 255 => {}
            100..=121 => {
                reader.take(2)?;
            }
            200 => {
                reader.take(10)?;
            }
            201 => {
                reader.take(2)?;
                reader.string()?;
            }
            _ => {
                let event = event(code, place)?;
                x += i64::from(reader.short()?.cast_signed());
                y += i64::from(reader.short()?.cast_signed());
                recorder.record(event, ms, (x, y), place)?;
            }
        }
    }
}

pub fn write(replay: &Replay) -> Result<Vec<u8>, FormatError> {
    let layout = &replay.record.layout;
    let (width, height) = small_sides(layout.grid(), "EVF")?;
    if replay
        .ms
        .max(replay.record.moves.last().map_or(0, |last| last.ms))
        > LONGEST_MS
    {
        return Err(Place::Whole.error("EVF holds games of up to 4 hours and 39 minutes"));
    }
    let (events, board) = events(replay);
    let flagged = replay.record.uses_flags();
    let summary = if board.outcome() == Some(Outcome::Won) {
        WON
    } else {
        0
    } | if flagged { 0 } else { NO_FLAGS };
    let mut bytes = vec![WRITTEN_VERSION, summary, NO_QUESTION_MARKS, height, width];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.push(CELL_PIXELS as u8);
    bytes.extend(u16::from(replay.mode.unwrap_or(PlayedMode::STANDARD)).to_be_bytes());
    bytes.extend((layout.metrics().bbbv as u16).to_be_bytes());
    bytes.extend(&replay.ms.to_be_bytes()[5..]);
    // EVF has no time without a zone. Noon in UTC is the same day nearly everywhere.
    let at_noon = |began: DateTime| {
        TimeZone::UTC
            .to_timestamp(began.date().at(12, 0, 0, 0))
            .ok()
    };
    let ended = replay.ended.or_else(|| at_noon(replay.began?));
    let began = ended.and_then(|ended| {
        ended
            .checked_sub(SignedDuration::from_millis(replay.ms as i64))
            .ok()
    });
    let [began, ended] = [began, ended].map(|moment| {
        moment
            .map_or(0, |moment| moment.as_microsecond().max(0))
            .to_string()
    });
    for string in [
        env!("CARGO_PKG_NAME"),
        replay.player.as_str(),
        "",
        "",
        &began,
        &ended,
        "XX",
        "",
    ] {
        bytes.extend(string.bytes().chain([0]));
    }
    bytes.extend(to_bitmap(layout));
    for (event, ms, pos) in events {
        bytes.extend(
            (1..)
                .zip(EVENTS)
                .find(|&(_, known)| known == event)
                .map(|(code, _): (u8, _)| code),
        );
        bytes.extend(&ms.to_be_bytes()[5..]);
        bytes.extend(
            [pos.x, pos.y]
                .into_iter()
                .flat_map(|cell| (CELL_PIXELS * cell + CELL_PIXELS / 2).to_be_bytes()),
        );
    }
    bytes.push(END_WITHOUT_CHECKSUM);
    Ok(bytes)
}

/// The clicks that make the replay's moves, and the board after them.
fn events(replay: &Replay) -> (Vec<(Event, u64, Pos)>, Board) {
    use Event::{Idle, LeftDown, LeftUp, RightDown, RightUp};

    let record = &replay.record;
    let (mut events, mut board) = (Vec::new(), Board::hidden(record.layout.clone()));
    let mut open_cell = None;
    if record.starts_dug {
        for &start in record.layout.starts() {
            if board.play(Move::Dig(start)) {
                events.extend([(LeftDown, 0, start), (LeftUp, 0, start)]);
                open_cell = Some(start);
            }
        }
    }
    for &TimedMove { ms, made } in &record.moves {
        let hidden: Vec<Pos> = board
            .grid()
            .neighbours(made.pos())
            .filter(|&near| board.cell(near) == Cell::Normal)
            .collect();
        let changed = board.play(made);
        if changed && let Move::Dig(pos) = made {
            open_cell = Some(pos);
        }
        let (clicks, cells): (&[Event], _) = match made {
            // The format has no place for idle clicks before the game starts.
            _ if !changed && open_cell.is_none() => continue,
            Move::Dig(pos) => (&[LeftDown, LeftUp], vec![pos]),
            Move::Chord(pos) => (&[LeftDown, RightDown, LeftUp, RightUp], vec![pos]),
            Move::Flag(pos) => (&[RightDown, RightUp], vec![pos]),
            Move::FlagAround(_) if changed => (&[RightDown, RightUp], hidden),
            Move::FlagAround(pos) if board.is_open(pos) => (&[RightDown, RightUp], vec![pos]),
            // It still counts, but a right click on its own hidden cell would leave a flag.
            Move::FlagAround(_) => (&[RightDown, RightUp], Vec::from_iter(open_cell)),
        };
        for pos in cells {
            events.extend(clicks.iter().map(|&click| (click, ms, pos)));
        }
    }
    // An unfinished game lasts until its last event.
    if let Some(&(_, _, pos)) = events
        .last()
        .filter(|last| last.1 < replay.ms && board.outcome().is_none())
    {
        events.push((Idle, replay.ms, pos));
    }
    (events, board)
}
