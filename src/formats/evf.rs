//! EVF replays: versions 0 to 4 are read, and version 4 is written.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::bytes::{Reader, from_bitmap, small_sides, to_bitmap};
use super::mouse::{Event, Recorder};
use super::{FormatError, Place, PlayedMode, Replay, avf};
use crate::board::{Board, Cell, Grid, Move, Outcome, Pos, TimedMove};

const NEWEST_VERSION: u8 = 4;
const PROGRAM: &str = env!("CARGO_PKG_NAME");
const CELL_PIXELS: u16 = 16;
const SMALLEST_CELL_PIXELS: u8 = 5;

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const NO_QUESTION_MARKS: u8 = 0x80;
const END_WITHOUT_CHECKSUM: u8 = 255;
/// In version 4, this event only lets time pass.
const PAUSE: u8 = 255;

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
    // The country.
    reader.take(2)?;
    let [began, ended] =
        [reader.number(8)?, reader.number(8)?].map(|count| timestamp(count.try_into().ok()?));
    let before_player = if summary & CONVERTED == 0 { 1 } else { 3 };
    let strings = (0..before_player + 3)
        .map(|_| reader.string())
        .collect::<Result<Vec<_>, _>>()?;
    let device = reader.short()?;
    reader.take(device.into())?;
    // An AVF has no time zone, so a converter stores the player's own clock as if that were UTC.
    let is_local =
        strings[0] == b"Arbiter" || (summary & CONVERTED != 0 && strings[0] == PROGRAM.as_bytes());
    Ok(Names {
        player: strings[before_player],
        began: began
            .filter(|_| is_local)
            .map(|it| TimeZone::UTC.to_datetime(it)),
        ended: ended.filter(|_| !is_local),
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
        ms += reader.number(if code == PAUSE { 2 } else { 1 })? as i64;
        match code {
            81..=83 | 99 | PAUSE => {}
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
    let last_ms = replay.record.moves.last().map_or(0, |last| last.ms);
    if replay.ms.max(last_ms) > u32::MAX.into() {
        return Err(Place::Whole.error("EVF holds games of up to 49 days"));
    }
    let (events, board) = events(replay);
    let local = replay.began.filter(|_| replay.ended.is_none());
    let summary = [
        (WON, board.outcome() == Some(Outcome::Won)),
        (NO_FLAGS, !replay.record.uses_flags()),
        (CONVERTED, local.is_some()),
    ];
    let summary = summary.into_iter().filter(|it| it.1).map(|it| it.0).sum();

    let mut bytes = vec![NEWEST_VERSION, summary, NO_QUESTION_MARKS, height, width];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.push(CELL_PIXELS as u8);
    bytes.extend(u16::from(replay.mode.unwrap_or(PlayedMode::STANDARD)).to_be_bytes());
    bytes.extend((layout.metrics().bbbv as u16).to_be_bytes());
    bytes.extend((replay.ms as u32).to_be_bytes());
    bytes.extend(b"XX");
    let length = 1000 * replay.ms as i64;
    let began = local
        .and_then(|it| TimeZone::UTC.to_timestamp(it).ok())
        .map(Timestamp::as_microsecond);
    let ended = replay
        .ended
        .map(Timestamp::as_microsecond)
        .or(began.map(|it| it + length));
    for moment in [ended.map(|it| it - length), ended] {
        bytes.extend(moment.unwrap_or(0).max(0).to_be_bytes());
    }
    let converter = local.map(|_| [PROGRAM, "utf-8"]).into_iter().flatten();
    for string in [PROGRAM]
        .into_iter()
        .chain(converter)
        .chain([replay.player.as_str(), "", ""])
    {
        bytes.extend(string.bytes().chain([0]));
    }
    // It names no device, and after the mines no metrics.
    bytes.extend([0, 0].into_iter().chain(to_bitmap(layout)).chain([0, 0]));
    let (mut now, mut pointer) = (0, [0; 2]);
    for (event, ms, pos) in events {
        while ms.saturating_sub(now) > u8::MAX.into() {
            let pause = u16::try_from(ms - now).unwrap_or(u16::MAX);
            bytes.extend([PAUSE].into_iter().chain(pause.to_be_bytes()));
            now += u64::from(pause);
        }
        bytes.extend(
            EVENTS
                .iter()
                .position(|&known| known == event)
                .map(|place| place as u8 + 1),
        );
        bytes.push(ms.saturating_sub(std::mem::replace(&mut now, ms)) as u8);
        for (last, cell) in pointer.iter_mut().zip([pos.x, pos.y]) {
            let pixel = CELL_PIXELS * cell + CELL_PIXELS / 2;
            bytes.extend(
                pixel
                    .wrapping_sub(std::mem::replace(last, pixel))
                    .to_be_bytes(),
            );
        }
    }
    // The end of the events, and an empty checksum.
    bytes.extend([0; 3]);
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
