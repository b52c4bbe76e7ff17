//! A record in few bytes, as the store keeps it: about four for each move.

use serde::{Deserialize, Serialize};

use super::{FormatError, Place};
use crate::board::{Grid, Layout, Move, Pos, Record, TimedMove};

/// A move is stored as its place in this list, so the order never changes.
const KINDS: [fn(Pos) -> Move; 4] = [Move::Dig, Move::Flag, Move::Chord, Move::FlagAround];

/// Written by postcard, which takes fewer bytes for a smaller number. Cells are counted in reading order.
#[derive(Serialize, Deserialize)]
struct Packed {
    width: usize,
    height: usize,
    /// A bit for each cell, the lowest first.
    mines: Vec<u8>,
    starts: Vec<usize>,
    starts_dug: bool,
    /// The milliseconds since the move before, and four times the cell plus the kind.
    moves: Vec<(u64, usize)>,
}

pub fn write(record: &Record) -> postcard::Result<Vec<u8>> {
    let (layout, grid) = (&record.layout, record.layout.grid());
    let mut mines = vec![0; grid.area().div_ceil(8)];
    for (cell, pos) in grid.cells().enumerate() {
        mines[cell / 8] |= u8::from(layout.is_mine(pos)) << (cell % 8);
    }
    let mut last_ms = 0;
    let pack = |&TimedMove { ms, made }: &TimedMove| {
        let kind = KINDS.iter().position(|kind| kind(made.pos()) == made);
        let wait = ms.saturating_sub(std::mem::replace(&mut last_ms, ms));
        (
            wait,
            grid.index(made.pos()) * KINDS.len() + kind.unwrap_or(0),
        )
    };
    postcard::to_stdvec(&Packed {
        width: grid.width().into(),
        height: grid.height().into(),
        mines,
        starts: layout.starts().iter().map(|&pos| grid.index(pos)).collect(),
        starts_dug: record.starts_dug,
        moves: record.moves.iter().map(pack).collect(),
    })
}

pub fn read(bytes: &[u8]) -> Result<Record, FormatError> {
    unpack(bytes).ok_or_else(|| Place::Whole.error("the game's moves are damaged"))
}

fn unpack(bytes: &[u8]) -> Option<Record> {
    let packed: Packed = postcard::from_bytes(bytes).ok()?;
    let grid = Grid::new(packed.width, packed.height).ok()?;
    if packed.mines.len() != grid.area().div_ceil(8) {
        return None;
    }
    let pos = |cell: usize| {
        (cell < grid.area())
            .then(|| Pos::new((cell % packed.width) as u16, (cell / packed.width) as u16))
    };
    let is_mine = |pos| packed.mines[grid.index(pos) / 8] >> (grid.index(pos) % 8) & 1 == 1;
    let starts: Option<Vec<Pos>> = packed.starts.iter().map(|&cell| pos(cell)).collect();
    let mut ms = 0_u64;
    let timed = |&(wait, code): &(u64, usize)| {
        ms = ms.checked_add(wait)?;
        let made = KINDS[code % KINDS.len()](pos(code / KINDS.len())?);
        Some(TimedMove { ms, made })
    };
    Some(Record {
        layout: Layout::new(grid, is_mine).with_starts(starts?).ok()?,
        starts_dug: packed.starts_dug,
        moves: packed.moves.iter().map(timed).collect::<Option<_>>()?,
    })
}
