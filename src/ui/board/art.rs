//! Signs that are drawn large, out of characters. Each has three rows.

use super::{CellSize, Symbol};

pub type Art = [&'static str; 3];

/// For a cell of 6x3, whose rows are too few for digits of blocks.
const LINED_DIGITS: [Art; 8] = [
    [" ╺┓ ", "  ┃ ", " ╺┻╸"],
    ["╺━━┓", "┏━━┛", "┗━━╸"],
    ["╺━━┓", " ━━┫", "╺━━┛"],
    ["╻  ╻", "┗━━┫", "   ╹"],
    ["┏━━╸", "┗━━┓", "╺━━┛"],
    ["┏━━╸", "┣━━┓", "┗━━┛"],
    ["╺━━┓", "   ┃", "   ╹"],
    ["┏━━┓", "┣━━┫", "┗━━┛"],
];

const BLOCK_DIGITS: [Art; 8] = [
    [" ▗▄  ", " ▀█  ", " ▄█▄ "],
    ["▗▄▄▄ ", " ▄▄▟▌", "▐▙▄▄▖"],
    ["▗▄▄▄ ", " ▗▄▟▘", "▗▄▄▟▘"],
    ["▗▖ ▄ ", "▐▙▄█▖", "   █ "],
    ["▗▄▄▄▖", "▐▙▄▄ ", "▗▄▄▟▘"],
    [" ▄▄▄ ", "▐▙▄▄ ", "▝▙▄▟▘"],
    ["▗▄▄▄▖", "  ▗▛ ", "  █  "],
    [" ▄▄▄ ", "▝▙▄▟▘", "▝▙▄▟▘"],
];

/// It starts at the cell's second column. `None` for a symbol that stays one character.
pub fn of(symbol: Symbol, size: CellSize) -> Option<Art> {
    let (large, huge) = match symbol {
        Symbol::Number(number @ 1..=8)
        | Symbol::Finished(number @ 1..=8)
        | Symbol::Clue(number @ 1..=8) => {
            let index = usize::from(number - 1);
            (LINED_DIGITS[index], BLOCK_DIGITS[index])
        }
        Symbol::Flag | Symbol::FoundMine => (["▗▄▄▖", "▐▀▀▘", ""], ["▗▄▄▄▖", "▐███▌", "▐    "]),
        Symbol::Mine | Symbol::Exploded => (["▁▄▄▁", "████", "▔▀▀▔"], [" ▃▄▃ ", "▟███▙", "▝███▘"]),
        Symbol::WrongFlag => (["▗▖▗▖", "▗▛▜▖", ""], ["▗▖ ▗▖", " ▜▄▛ ", "▗▛ ▜▖"]),
        Symbol::Safe { flagged: false } => (["  ▗▖", "▜▄▛ ", ""], ["   ▗▖", "▄ ▗▛ ", "▝█▛  "]),
        Symbol::CertainMine { flagged: false } => {
            ([" ▐▌ ", " ▗▖ ", ""], ["  ▄  ", "  █  ", "  ▄  "])
        }
        _ => return None,
    };
    match size {
        CellSize::LARGE => Some(large),
        CellSize::HUGE => Some(huge),
        _ => None,
    }
}
