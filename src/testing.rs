//! What the tests of several folders share: fixtures drawn as pictures, and brute force.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::board::{Board, Grid, Layout, Mode, Move, Outcome, Pos, Position, Preset, Record};
use crate::formats::Replay;
use crate::round::GameId;
use crate::store::{End, Finished, Table, Write};

/// A property test with this runs the same `cases` every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}

fn picture<'a>(rows: &'a [&str]) -> (Grid, impl Fn(Pos) -> u8 + 'a) {
    let grid = Grid::new(rows[0].len(), rows.len()).unwrap();
    (grid, |pos: Pos| {
        rows[usize::from(pos.y)].as_bytes()[usize::from(pos.x)]
    })
}

/// `*` is a mine and `S` a start cell.
pub fn layout(rows: &[&str]) -> Layout {
    let (grid, at) = picture(rows);
    Layout::new(grid, |pos| at(pos) == b'*')
        .with_starts(grid.cells().filter(|&pos| at(pos) == b'S'))
        .unwrap()
}

/// A digit is an open cell.
pub fn position(mines: u32, rows: &[&str]) -> Position {
    let (grid, at) = picture(rows);
    Position::new(grid, mines, |pos| {
        at(pos).is_ascii_digit().then(|| at(pos) - b'0')
    })
}

/// A layout of up to `width` by `height` cells, with start cells scattered over it.
pub fn any_layout(width: usize, height: usize) -> impl Strategy<Value = Layout> {
    let rolls = prop::collection::vec(0..100u8, width * height);
    (1..=width, 2..=height, 10..45u8, 5..45u8, rolls).prop_map(
        |(width, height, mines, starts, rolls)| {
            let grid = Grid::new(width, height).unwrap();
            let roll = |pos| rolls[grid.index(pos)];
            Layout::new(grid, |pos| roll(pos) < mines)
                .with_starts(grid.cells().filter(|&pos| roll(pos) >= 100 - starts))
                .unwrap()
        },
    )
}

pub fn hidden_cells(position: &Position) -> Vec<Pos> {
    position
        .grid()
        .cells()
        .filter(|&pos| position.number(pos).is_none())
        .collect()
}

/// Every set of mines among `cells` that satisfies `numbers`, and `total` if there is one.
pub fn fillings(
    position: &Position,
    cells: &[Pos],
    numbers: &[Pos],
    total: Option<u32>,
) -> Vec<u64> {
    let bits = |number: Pos| {
        position
            .grid()
            .neighbours(number)
            .filter_map(|near| cells.iter().position(|&cell| cell == near))
            .map(|bit| 1 << bit)
            .sum()
    };
    let mut sums: Vec<(u64, u32)> = numbers
        .iter()
        .map(|&pos| (bits(pos), position.number(pos).unwrap().into()))
        .collect();
    sums.extend(total.map(|total| ((1 << cells.len()) - 1, total)));
    let can_fit = |mines: u64, decided: usize| {
        sums.iter().all(|&(bits, sum)| {
            let placed = (mines & bits).count_ones();
            placed <= sum && sum <= placed + (bits >> decided).count_ones()
        })
    };
    let mut found: Vec<u64> = Some(0).filter(|_| can_fit(0, 0)).into_iter().collect();
    for bit in 0..cells.len() {
        found = found
            .into_iter()
            .flat_map(|mines| [mines, mines | 1 << bit])
            .filter(|&mines| can_fit(mines, bit + 1))
            .collect();
    }
    found
}

/// Every layout that fits a position, as bits over its hidden cells.
pub fn all_fillings(position: &Position) -> Vec<u64> {
    let numbers: Vec<Pos> = position
        .grid()
        .cells()
        .filter(|&pos| position.number(pos).is_some())
        .collect();
    fillings(
        position,
        &hidden_cells(position),
        &numbers,
        Some(position.mine_count()),
    )
}

/// Each hidden cell's share of the layouts that fit; `None` if none does.
pub fn brute_odds(position: &Position) -> Option<Vec<(Pos, f64)>> {
    let all = all_fillings(position);
    let share = |bit: usize| {
        all.iter().filter(|&&mines| mines >> bit & 1 == 1).count() as f64 / all.len() as f64
    };
    (!all.is_empty()).then(|| {
        hidden_cells(position)
            .into_iter()
            .zip((0..).map(share))
            .collect()
    })
}

/// Whether digging what `safe_cells` finds, again and again, wins.
pub fn is_cleared_by(layout: &Layout, safe_cells: impl Fn(&Position) -> Vec<Pos>) -> bool {
    let mut board = Board::new(layout.clone());
    while board.outcome().is_none() {
        let safe = safe_cells(&board.position());
        if safe.is_empty() {
            return false;
        }
        for pos in safe {
            board.play(Move::Dig(pos));
        }
    }
    assert_eq!(
        board.outcome(),
        Some(Outcome::Won),
        "a cell that was called safe held a mine"
    );
    true
}

pub fn brute_safe(position: &Position) -> Vec<Pos> {
    brute_odds(position)
        .unwrap()
        .into_iter()
        .filter(|&(_, odds)| odds == 0.0)
        .map(|(pos, _)| pos)
        .collect()
}

pub fn finished(won: bool, ms: u64) -> Finished {
    Finished {
        id: GameId(ms),
        date: Some(jiff::civil::date(2026, 1, 2)),
        player: None,
        width: 9,
        height: 9,
        mines: 10,
        table: Table::Preset(Mode::NoGuess, Preset::Easy),
        mode: Some(Mode::NoGuess),
        end: if won { End::Won } else { End::Lost },
        flags: Default::default(),
        ms,
        bbbv: 20,
        solved_bbbv: won.then_some(20),
        clicks: 25,
        given_bbbv: 0,
        no_flags: None,
        board: None,
    }
}

/// The write that ends `game`, with a record that is beside the point.
pub fn ending(game: Finished) -> Write {
    let record = Record {
        layout: layout(&["*S."]),
        starts_dug: true,
        moves: Vec::new(),
    };
    let replay = Replay::new(game.player.clone().unwrap_or_default(), record, game.ms);
    Write::End(game, replay.into(), None)
}

/// `text` as various people, systems and editors would have saved it.
pub fn text_variants(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let mut variants = vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    let retyped = [
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n"),
        format!("\n\n{}", text.replace('\n', "\n\n")),
        format!("  {}", text.replace('\n', "\n\t")),
        text.trim_end().to_owned(),
        text.to_uppercase(),
        text.to_lowercase(),
        crlf,
        marked,
    ];
    variants.extend(retyped.map(String::into_bytes));
    variants
}
