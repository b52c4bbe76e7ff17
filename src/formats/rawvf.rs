//! RAWVF replays: `Key: value` lines, a board, and a line of text for each event.

use std::iter::Peekable;

use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::mouse::{Event, Recorder};
use super::text::{Alphabet, Line, lines};
use super::{FormatError, Place, PlayedMode, Replay, avf};
use crate::board::{Grid, Layout};

const ALPHABET: Alphabet<bool> = Alphabet {
    // A colon shows that the rows have run into the next `Key:` line.
    cell: |character| (character != ':').then_some(character == '*'),
    legend: "a RAWVF board has * for a mine and 0 for a safe cell",
};

const SIZE_KEYS: [&str; 3] = ["width", "height", "mines"];

fn is_key(line: Line<'_>, key: &str) -> bool {
    line.text
        .split_once(':')
        .is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case(key))
}

pub(super) fn is_rawvf(text: &str) -> bool {
    let has = |key| lines(text).take(100).any(|line| is_key(line, key));
    has("rawvf_version") || (has("width") && (has("board") || has("events")))
}

struct Header<'a> {
    values: FxHashMap<String, Line<'a>>,
    end: Place,
}

impl Header<'_> {
    fn is(&self, key: &str, value: &str) -> Option<Place> {
        self.values
            .get(key)
            .filter(|line| line.text.eq_ignore_ascii_case(value))
            .map(|line| line.place)
    }

    fn mode(&self) -> Option<PlayedMode> {
        match &self.values.get("mode")?.text.to_ascii_lowercase()[..] {
            "classic" => Some(PlayedMode::STANDARD),
            "upk" => Some(PlayedMode::REPLAYED_BOARD),
            "density" => Some(PlayedMode::DENSITY),
            "classic ng" => Some(PlayedMode::NO_GUESS),
            "cheat (hinted)" => Some(PlayedMode::HELPED),
            _ => None,
        }
    }

    fn number<T: std::str::FromStr>(&self, key: &str) -> Result<T, FormatError> {
        let line = self
            .values
            .get(key)
            .ok_or_else(|| self.end.error(format!("the header has no {key}")))?;
        line.text
            .parse()
            .map_err(|_| line.place.error(format!("{key} is not a number in range")))
    }
}

/// Reads up to the board's first row.
fn read_header<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>> + Clone>,
) -> Result<Header<'a>, FormatError> {
    let starts_board = |line: Line<'_>| is_key(line, "board") && line.text.ends_with(':');
    // The reference converter writes none: its rows follow the last key.
    let has_board_line = lines.clone().any(starts_board);
    let mut header = Header {
        values: FxHashMap::default(),
        end: Place::Whole,
    };
    while let Some(&line) = lines.peek() {
        let pair = line.text.split_once(':');
        if pair.is_none()
            && !has_board_line
            && SIZE_KEYS.iter().all(|&key| header.values.contains_key(key))
        {
            return Ok(header);
        }
        lines.next();
        header.end = line.place;
        if starts_board(line) {
            return Ok(header);
        }
        if let Some((key, value)) = pair {
            let value = Line {
                text: value.trim(),
                ..line
            };
            header.values.insert(key.trim().to_lowercase(), value);
        }
    }
    Err(header
        .end
        .error("the file ends with no board; RAWVF has Width, Height and Mines, and then the rows"))
}

/// `text` is what `bytes` decode to.
pub(super) fn read(text: &str, bytes: &[u8]) -> Result<Replay, FormatError> {
    let mut lines = lines(text).peekable();
    let header = read_header(&mut lines)?;
    if let Some(place) = header
        .is("mode", "cheat")
        .or(header.is("level", "marathon"))
    {
        return Err(
            place.error("the cheat and marathon modes are not supported, since their rules differ")
        );
    }
    let layout = read_board(&header, &mut lines)?;
    let cell_pixels = if header.values.contains_key("squaresize") {
        header.number::<std::num::NonZeroU8>("squaresize")?.get()
    } else {
        16
    };
    let mut recorder = Recorder::new(layout, cell_pixels);
    recorder.question_marks_on = header
        .is("marks", "on")
        .or(header.is("questionmarks", "on"))
        .is_some();
    recorder.left_click_chords = header.is("superclick", "on").is_some();
    for line in lines.filter(|line| {
        line.text
            .starts_with(|first: char| first.is_ascii_digit() || first == '-')
    }) {
        read_event(line, &mut recorder)?;
    }
    let player = header.values.get("player").map_or("", |line| line.text);
    // It has the form of the file that it was converted from: a time on the player's clock, or Unix seconds.
    let stamp = header.values.get("timestamp").map(|line| line.text);
    let local_time = |text: &str| {
        avf::local_time(text.as_bytes())
            .or_else(|| text.parse().ok().filter(|_| text.contains('-')))
    };
    let undecoded = player
        .contains(char::REPLACEMENT_CHARACTER)
        .then(|| player_bytes(bytes));
    Ok(Replay {
        mode: header.mode(),
        began: stamp.and_then(local_time),
        ended: stamp.and_then(|it| {
            Timestamp::from_second(it.parse().ok().filter(|&seconds| seconds > 0)?).ok()
        }),
        ..recorder.finish(undecoded.flatten().unwrap_or(player.as_bytes()))
    })
}

/// Old programs write the name in a code page.
fn player_bytes(bytes: &[u8]) -> Option<&[u8]> {
    bytes.split(|byte| b"\r\n".contains(byte)).find_map(|line| {
        let (key, name) = line.split_at(line.iter().position(|&byte| byte == b':')?);
        key.trim_ascii()
            .eq_ignore_ascii_case(b"player")
            .then(|| name[1..].trim_ascii())
    })
}

fn read_board<'a>(
    header: &Header<'_>,
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> Result<Layout, FormatError> {
    let (width, height) = (header.number("width")?, header.number("height")?);
    // LlamaSweeper leaves it out.
    let mines = header
        .values
        .get("mines")
        .map(|_| header.number::<u32>("mines"))
        .transpose()?;
    let grid = Grid::new(width, height).map_err(|error| header.end.error(error))?;
    let cells = ALPHABET.read(lines.by_ref().take(height), Some(width))?;
    if cells.grid() != grid {
        return Err(header.end.error(format!(
            "the file ends after {} of the board's {height} rows",
            cells.grid().height()
        )));
    }
    if let Some(extra) =
        lines.next_if(|line| line.width() == width && line.cells().all(|cell| "*0".contains(cell)))
    {
        return Err(extra.place.error(format!(
            "this is one more row than the header's height of {height}"
        )));
    }
    let layout = Layout::new(grid, |pos| cells[pos]);
    if let Some(mines) = mines.filter(|&mines| mines != layout.mine_count()) {
        return Err(header.end.error(format!(
            "the header has {mines} mines, but the board has {}",
            layout.mine_count()
        )));
    }
    Ok(layout)
}

/// `SECONDS NAME [COL ROW] (PX PY) ...`
fn read_event(line: Line<'_>, recorder: &mut Recorder) -> Result<(), FormatError> {
    let malformed = || {
        line.place
            .error("an event reads SECONDS NAME (X Y); this one is cut or mistyped")
    };
    let mut words = line.text.split_whitespace();
    let seconds = words
        .next()
        .and_then(|word| word.replace(',', ".").parse::<f64>().ok())
        .filter(|seconds| seconds.abs() < 1e9)
        .ok_or_else(malformed)?;
    let event = match &words.next().ok_or_else(malformed)?.to_ascii_lowercase()[..] {
        "start" | "won" | "boom" | "blast" | "nonstandard" | "sx" | "sy" | "solved" => {
            return Ok(());
        }
        "mv" => Event::Idle,
        "lc" => Event::LeftDown,
        "sc" => Event::LeftDownWithShift,
        "lr" => Event::LeftUp,
        "rc" => Event::RightDown,
        "rr" => Event::RightUp,
        "mc" => Event::MiddleDown,
        "mr" => Event::MiddleUp,
        "cc" => Event::BothDown,
        "pf" => Event::Flag,
        "mt" => Event::ToggleQuestionMarks,
        other => {
            return Err(line.place.error(format!(
                "{:?} is no RAWVF event",
                other.chars().take(20).collect::<String>()
            )));
        }
    };
    let bracketed = line
        .text
        .split_once('(')
        .and_then(|(_, rest)| rest.split_once(')'));
    let mut numbers = bracketed
        .map_or("", |(inside, _)| inside)
        .split_whitespace()
        .map(|word| word.parse().ok());
    let pixel = numbers.next().flatten().zip(numbers.next().flatten());
    let pixel = pixel
        .or((event == Event::ToggleQuestionMarks).then_some((0, 0)))
        .ok_or_else(malformed)?;
    recorder.record(event, (1000.0 * seconds).round() as i64, pixel, line.place)
}
