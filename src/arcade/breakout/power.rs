//! The power-ups. A new one takes a variant here, a place in `ALL`, and the arms that the
//! compiler asks for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Grow,
    Shrink,
    Faster,
    Slower,
    Invincible,
    ExtraLife,
    ExtraBall,
}

/// What catching one does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PowerEffect {
    /// For a while, the paddle is this many times as wide.
    Paddle(f64),
    /// For a while, the balls are this many times as fast.
    Speed(f64),
    /// For a while, the floor bounces.
    Floor,
    Life,
    Ball,
}

impl Power {
    pub const ALL: [Self; 7] = [
        Self::Grow,
        Self::Shrink,
        Self::Faster,
        Self::Slower,
        Self::Invincible,
        Self::ExtraLife,
        Self::ExtraBall,
    ];

    pub fn effect(self) -> PowerEffect {
        match self {
            Self::Grow => PowerEffect::Paddle(1.5),
            Self::Shrink => PowerEffect::Paddle(0.65),
            Self::Faster => PowerEffect::Speed(1.35),
            Self::Slower => PowerEffect::Speed(0.7),
            Self::Invincible => PowerEffect::Floor,
            Self::ExtraLife => PowerEffect::Life,
            Self::ExtraBall => PowerEffect::Ball,
        }
    }

    /// How it looks as it falls, its name, and whether a player wants it.
    pub fn look(self) -> (&'static str, &'static str, bool) {
        match self {
            Self::Grow => ("<->", "Grow", true),
            Self::Shrink => (">-<", "Shrink", false),
            Self::Faster => (">>>", "Faster", false),
            Self::Slower => ("<<<", "Slower", true),
            Self::Invincible => ("===", "Invincible", true),
            Self::ExtraLife => ("1UP", "Extra life", true),
            Self::ExtraBall => ("o+o", "Extra ball", true),
        }
    }
}
