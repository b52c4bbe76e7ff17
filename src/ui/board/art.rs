//! Signs that are drawn large, out of characters. Each has three rows.

use super::{CellSize, Sign};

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

/// It starts at the cell's second column. `None` for a sign that stays one character.
pub fn of(sign: Sign, size: CellSize) -> Option<Art> {
    let (large, huge) = match sign {
        Sign::Number(number @ 1..=8) | Sign::Spent(number @ 1..=8) | Sign::Clue(number @ 1..=8) => {
            let index = usize::from(number - 1);
            (LINED_DIGITS[index], BLOCK_DIGITS[index])
        }
        Sign::Flag | Sign::Swept => (["▗▄▄▖", "▐▀▀▘", ""], ["▗▄▄▄▖", "▐███▌", "▐    "]),
        Sign::Mine | Sign::Exploded => (["▁▄▄▁", "████", "▔▀▀▔"], [" ▃▄▃ ", "▟███▙", "▝███▘"]),
        Sign::WrongFlag => (["▗▖▗▖", "▗▛▜▖", ""], ["▗▖ ▗▖", " ▜▄▛ ", "▗▛ ▜▖"]),
        Sign::Safe { flagged: false } => (["  ▗▖", "▜▄▛ ", ""], ["   ▗▖", "▄ ▗▛ ", "▝█▛  "]),
        Sign::CertainMine { flagged: false } => ([" ▐▌ ", " ▗▖ ", ""], ["  ▄  ", "  █  ", "  ▄  "]),
        _ => return None,
    };
    match size {
        CellSize::LARGE => Some(large),
        CellSize::HUGE => Some(huge),
        _ => None,
    }
}
