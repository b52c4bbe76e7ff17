//! The side games.

mod breakout;
pub mod level_text;
mod more_games;
mod twenty48;
mod twenty48_start;

pub use breakout::BreakoutScreen;
pub use more_games::MoreGames;
pub use twenty48::Twenty48;
pub use twenty48_start::Twenty48Start;
