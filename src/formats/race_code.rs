//! Race codes: a share code's board, and then a name, a time and a few splits.

use super::range_coder::{Decoder, Encoder};
use super::{FormatError, Name, Place, Race, code};
use crate::board::{Board, Layout, Split};

/// `mr`, and the version of the format.
const PREFIX: &str = "mr1";
/// The cells that the game dug are cut into up to this many equal stretches.
const STRETCHES: u32 = 24;
/// The end of each is timed in so many parts of the game's time.
const TICKS: u64 = 1000;
/// A stretch is read as up to this many splits at a steady pace.
const STEPS: u32 = 16;
const LONGEST_NAME_BYTES: u64 = 256;

/// A race as its code has it.
struct Fields {
    layout: Layout,
    name: Vec<u8>,
    end: Split,
    is_won: bool,
    /// When each stretch ended.
    ticks: Vec<u64>,
}

pub(super) fn is_race_code(text: &str) -> bool {
    code::begins_with(b"mr", text)
}

pub fn write(race: &Race) -> String {
    let ticks_in_all = u128::from(race.end.ms.min(TICKS));
    let tick = |dug: u32| {
        let split = race.splits.iter().find(|split| split.dug >= dug);
        let ms = split.unwrap_or(&race.end).ms.min(race.end.ms);
        (u128::from(ms) * ticks_in_all / u128::from(race.end.ms.max(1))) as u64
    };
    let fields = Fields {
        layout: race.layout.clone(),
        name: race.player.as_str().into(),
        end: race.end,
        is_won: race.is_won,
        ticks: stretch_ends(&race.layout, race.end)
            .into_iter()
            .skip(1)
            .map(tick)
            .collect(),
    };
    code::spell(PREFIX, &fields, put)
}

/// `code` has no spaces.
pub(super) fn read(code: &str, end: code::End, place: Place) -> Result<Race, FormatError> {
    let Fields {
        layout,
        name,
        end,
        is_won,
        ticks,
    } = code::parse(PREFIX, code, end, place, take, put)?;
    let ms = |tick: u64| {
        (u128::from(tick) * u128::from(end.ms)).div_ceil(end.ms.clamp(1, TICKS).into()) as u64
    };
    let times = [0].into_iter().chain(ticks).map(ms);
    let marks = Vec::from_iter(
        times
            .zip(stretch_ends(&layout, end))
            .map(|(ms, dug)| Split { ms, dug }),
    );
    Ok(Race {
        splits: marks
            .windows(2)
            .flat_map(|two| steadily(two[0], two[1]))
            .collect(),
        player: Name::from(String::from_utf8_lossy(&name).into_owned()),
        layout,
        end,
        is_won,
    })
}

/// The cells that are open at the start, and at the end of each stretch.
fn stretch_ends(layout: &Layout, end: Split) -> Vec<u32> {
    let start = Board::new(layout.clone()).dug_cells();
    let gain = end.dug.saturating_sub(start);
    let stretches = gain.min(STRETCHES);
    (0..=stretches)
        .map(|nth| start + (gain * nth).div_ceil(stretches.max(1)))
        .collect()
}

fn steadily(from: Split, to: Split) -> impl Iterator<Item = Split> {
    let steps = (to.dug - from.dug).min(STEPS);
    (1..=steps).map(move |nth| Split {
        ms: from.ms + (u128::from(to.ms - from.ms) * u128::from(nth) / u128::from(steps)) as u64,
        dug: from.dug + (to.dug - from.dug) * nth / steps,
    })
}

fn put(encoder: &mut Encoder, fields: &Fields) {
    let Fields { layout, end, .. } = fields;
    code::put_layout(encoder, layout);
    put_bytes(encoder, &fields.name, LONGEST_NAME_BYTES);
    put_bytes(
        encoder,
        &end.ms.to_be_bytes()[end.ms.leading_zeros() as usize / 8..],
        8,
    );
    encoder.value(fields.is_won.into(), 2);
    if !fields.is_won {
        encoder.value(end.dug.into(), u64::from(layout.safe_cells()) + 1);
    }
    let mut last = 0;
    for &tick in &fields.ticks {
        encoder.value(tick - last, end.ms.min(TICKS) - last + 1);
        last = tick;
    }
}

fn take(decoder: &mut Decoder<'_>) -> Option<Fields> {
    let layout = code::take_layout(decoder)?;
    let name = take_bytes(decoder, LONGEST_NAME_BYTES)?;
    let ms = take_bytes(decoder, 8)?
        .into_iter()
        .fold(0, |ms, byte| ms << 8 | u64::from(byte));
    let is_won = decoder.value(2)? == 1;
    let dug = match is_won {
        true => layout.safe_cells(),
        false => decoder.value(u64::from(layout.safe_cells()) + 1)? as u32,
    };
    let (end, mut ticks) = (Split { ms, dug }, Vec::new());
    for _ in 1..stretch_ends(&layout, end).len() {
        let last = ticks.last().copied().unwrap_or(0);
        ticks.push(last + decoder.value(ms.min(TICKS) - last + 1)?);
    }
    Some(Fields {
        layout,
        name,
        end,
        is_won,
        ticks,
    })
}

fn put_bytes(encoder: &mut Encoder, bytes: &[u8], most: u64) {
    encoder.value(bytes.len() as u64, most + 1);
    for &byte in bytes {
        encoder.value(byte.into(), 256);
    }
}

fn take_bytes(decoder: &mut Decoder<'_>, most: u64) -> Option<Vec<u8>> {
    (0..decoder.value(most + 1)?)
        .map(|_| Some(decoder.value(256)? as u8))
        .collect()
}
