//! The side games. In each folder the rules know no terminal or clock, and `draw` shows them.

pub mod breakout;
pub mod twenty48;

/// The source of all randomness in a game.
type Random = rand::rngs::Xoshiro256PlusPlus;
