//! Signs that are drawn large, out of characters. Each has three rows.

use super::Symbol;

pub type Art = [&'static str; 3];

/// The digits 0 to 9, each five columns wide. The upper half of the first row is empty.
pub const BLOCK_DIGITS: [Art; 10] = [
    [" ▄▄▄ ", "▐▌ ▐▌", "▝▙▄▟▘"],
    [" ▗▄  ", " ▀█  ", " ▄█▄ "],
    ["▗▄▄▄ ", " ▄▄▟▌", "▐▙▄▄▖"],
    ["▗▄▄▄ ", " ▗▄▟▘", "▗▄▄▟▘"],
    ["▗▖ ▄ ", "▐▙▄█▖", "   █ "],
    ["▗▄▄▄▖", "▐▙▄▄ ", "▗▄▄▟▘"],
    [" ▄▄▄ ", "▐▙▄▄ ", "▝▙▄▟▘"],
    ["▗▄▄▄▖", "  ▗▛ ", "  █  "],
    [" ▄▄▄ ", "▝▙▄▟▘", "▝▙▄▟▘"],
    [" ▄▄▄ ", "▝▙▄▟▌", " ▄▄▟▘"],
];

/// It starts at the second column of a large cell. `None` for a symbol that stays one character.
pub fn of(symbol: Symbol) -> Option<Art> {
    Some(match symbol {
        Symbol::Number(number @ 1..=8)
        | Symbol::Finished(number @ 1..=8)
        | Symbol::Clue(number @ 1..=8) => BLOCK_DIGITS[usize::from(number)],
        Symbol::Flag | Symbol::FoundMine => ["▗▄▄▄▖", "▐███▌", "▐    "],
        Symbol::Mine | Symbol::Exploded => [" ▃▄▃ ", "▟███▙", "▝███▘"],
        Symbol::WrongFlag => ["▗▖ ▗▖", " ▜▄▛ ", "▗▛ ▜▖"],
        Symbol::Safe { flagged: false } => ["   ▗▖", "▄ ▗▛ ", "▝█▛  "],
        Symbol::CertainMine { flagged: false } => ["  ▄  ", "  █  ", "  ▄  "],
        Symbol::Question | Symbol::Candidate => ["▗▄▄▄ ", "  ▄▟▘", "  ▄  "],
        _ => return None,
    })
}
