//! Viennasweeper's RMV replays, versions 1 and 2.

use jiff::Timestamp;

use super::bytes::Reader;
use super::mouse::{Event, Recorder};
use super::{FormatError, PlayedMode, Replay};
use crate::board::{Grid, Layout, Pos};

/// The magic number takes in the high byte of the version, which no text has.
pub(super) const MAGIC: &[u8] = b"*rmv\0";
const V1_CELL_PIXELS: u8 = 16;
/// Version 1 counts pixels from the corner of the window.
const V1_BOARD_CORNER: (i64, i64) = (12, 56);

/// The events in the order of their codes, which start at 1.
const EVENTS: [Event; 7] = {
    use Event::*;
    [
        Idle, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp,
    ]
};

#[derive(Clone, Copy, PartialEq)]
enum Version {
    One,
    Two,
}

struct Sections<'a> {
    player: Reader<'a>,
    board: Reader<'a>,
    early_flags: Reader<'a>,
    properties: Reader<'a>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, FormatError> {
    let mut reader = Reader::new(bytes);
    reader.take(MAGIC.len())?;
    let version = match (reader.place(), reader.byte()?) {
        (_, 1) => Version::One,
        (_, 2) => Version::Two,
        (place, other) => {
            return Err(place.error(format!(
                "RMV version {other} is not supported, only 1 and 2; convert it to EVF or RAWVF"
            )));
        }
    };
    let Sections {
        player,
        mut board,
        early_flags,
        mut properties,
    } = sections(&mut reader, version)?;
    let began = board.number(4)? as i64;
    let layout = read_layout(board)?;

    let question_marks_on = properties.byte()? != 0;
    // Whether flags were used.
    properties.byte()?;
    let place = properties.place();
    let mode = PlayedMode::try_from(u16::from(properties.byte()?))
        .map_err(|error| place.error(format!("RMV {error}")))?;
    let cell_pixels = match version {
        Version::One => V1_CELL_PIXELS,
        Version::Two => read_cell_pixels(properties)?,
    };

    let grid = layout.grid();
    let mut recorder = Recorder::new(layout, cell_pixels);
    read_early_flags(early_flags, grid, cell_pixels, &mut recorder)?;
    recorder.question_marks_on = question_marks_on;
    read_events(reader, version, &mut recorder)?;
    let replay = recorder.finish(read_player(player)?);
    let ended = Timestamp::from_millisecond(1000 * began + replay.ms as i64);
    Ok(Replay {
        ended: ended.ok().filter(|_| began > 0),
        mode: Some(mode),
        ..replay
    })
}

/// Leaves `reader` at the first event.
fn sections<'a>(reader: &mut Reader<'a>, version: Version) -> Result<Sections<'a>, FormatError> {
    // The program, and the size of the file, which real ones get wrong.
    reader.take(if version == Version::One { 4 } else { 6 })?;
    let mut length = |is_there: bool| {
        if is_there {
            reader.short().map(usize::from)
        } else {
            Ok(0)
        }
    };
    let texts = length(version == Version::One)? + length(true)?;
    let (player, board) = (length(true)?, length(true)?);
    let (early_flags, properties) = (length(true)?, length(true)?);
    let extensions = length(version == Version::Two)?;
    // The lengths of the events, which mark their own end, and of the checksum.
    reader.take(6)?;
    reader.take(texts)?;
    let sections = Sections {
        player: reader.section(player)?,
        board: reader.section(board)?,
        early_flags: reader.section(early_flags)?,
        properties: reader.section(properties)?,
    };
    reader.take(extensions)?;
    Ok(sections)
}

/// The name, or else the nickname. A later field is a secret token, which is never read.
fn read_player(mut section: Reader<'_>) -> Result<&[u8], FormatError> {
    for _ in 0..section.short()?.min(2) {
        let length = section.byte()?;
        let name = section.take(length.into())?;
        if !name.trim_ascii().is_empty() {
            return Ok(name);
        }
    }
    Ok(&[])
}

fn read_layout(mut section: Reader<'_>) -> Result<Layout, FormatError> {
    let place = section.place();
    let grid = Grid::new(section.byte()?.into(), section.byte()?.into())
        .map_err(|error| place.error(error))?;
    let mines = section.short()?;
    section.mines(grid, mines, Pos::new)
}

fn read_cell_pixels(mut properties: Reader<'_>) -> Result<u8, FormatError> {
    // The level and the 3BV.
    properties.take(3)?;
    match (properties.place(), properties.byte()?) {
        (place, 0) => Err(place.error("a cell is 0 pixels wide; the file is damaged")),
        (_, pixels) => Ok(pixels),
    }
}

fn read_early_flags(
    mut section: Reader<'_>,
    grid: Grid,
    cell_pixels: u8,
    recorder: &mut Recorder,
) -> Result<(), FormatError> {
    if section.rest().is_empty() {
        return Ok(());
    }
    let pixel = |cell: u16| i64::from(cell) * i64::from(cell_pixels);
    for _ in 0..section.short()? {
        let place = section.place();
        let pos = grid
            .require(Pos::new(section.byte()?.into(), section.byte()?.into()))
            .map_err(|error| place.error(error))?;
        recorder.record(Event::Flag, 0, (pixel(pos.x), pixel(pos.y)), place)?;
    }
    Ok(())
}

fn read_events(
    mut reader: Reader<'_>,
    version: Version,
    recorder: &mut Recorder,
) -> Result<(), FormatError> {
    // Every click brings its own position, so only the time of other events matters.
    const NOWHERE: (i64, i64) = (-1, -1);
    // The recording starts with the release that makes the first dig.
    recorder.record(Event::LeftDown, 0, NOWHERE, reader.place())?;
    let mut ms = 0;
    loop {
        let place = reader.place();
        match (reader.byte()?, version) {
            (code @ 1..=7, _) => {
                ms = reader.number(3)? as i64;
                // The buttons that are down.
                reader.byte()?;
                let (x, y) = (reader.short()?, reader.short()?);
                let pixel = match version {
                    Version::One => (
                        i64::from(x) - V1_BOARD_CORNER.0,
                        i64::from(y) - V1_BOARD_CORNER.1,
                    ),
                    Version::Two => (x.cast_signed().into(), y.cast_signed().into()),
                };
                recorder.record(EVENTS[usize::from(code) - 1], ms, pixel, place)?;
            }
            // A short movement.
            (28, Version::Two) => {
                ms += i64::from(reader.byte()?);
                reader.byte()?;
                recorder.record(Event::Idle, ms, NOWHERE, place)?;
            }
            // A cell's look changed.
            (9..=14 | 18..=27, _) => {
                reader.take(2)?;
            }
            (0, Version::One) => {
                reader.take(4)?;
            }
            // The game ends here, as lost, won or neither.
            (15..=17, _) => {
                return recorder.record(Event::Idle, reader.number(3)? as i64, NOWHERE, place);
            }
            (code, _) => {
                return Err(place.error(format!("{code} is no RMV event; the file is damaged")));
            }
        }
    }
}
