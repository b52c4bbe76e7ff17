//! The kinds of brick. A new kind takes a variant here, and the arms that the compiler asks for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    /// The number is the hits that are left, from 1 to 7.
    Normal(u8),
    /// Drops a power-up.
    Powered,
    Permanent,
    /// One part of the boss. All parts share its hits.
    Boss,
    /// Set down by the boss. It earns nothing, or the boss could be farmed.
    Guard,
}

/// What a hit does besides bouncing the ball.
pub struct Hit {
    pub leaves: Option<Brick>,
    pub points: u64,
    pub drops_power: bool,
}

impl Brick {
    pub const LEGEND: &str = "a level has . for nothing, 1-7 for a brick, P for a powered one, # for a permanent one and B for the boss";

    /// What a character of a level stands for: `Some(None)` is an empty place.
    pub fn from_sign(sign: char) -> Option<Option<Self>> {
        Some(Some(match sign.to_ascii_uppercase() {
            '.' => return Some(None),
            hits @ '1'..='7' => Self::Normal(hits as u8 - b'0'),
            'P' => Self::Powered,
            '#' => Self::Permanent,
            'B' => Self::Boss,
            _ => return None,
        }))
    }

    pub fn hit(self) -> Hit {
        let (leaves, points) = match self {
            Self::Normal(hits) => ((hits > 1).then(|| Self::Normal(hits - 1)), 10),
            Self::Powered => (None, 20),
            Self::Guard => (None, 0),
            Self::Permanent | Self::Boss => (Some(self), 0),
        };
        Hit {
            leaves,
            points,
            drops_power: self == Self::Powered,
        }
    }
}
