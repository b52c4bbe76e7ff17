//! A file per screen, with its state, its input and its drawing.

mod arcade;
mod menus;
mod play;
mod records;
mod train;

pub use arcade::*;
pub use menus::*;
pub use play::*;
pub use records::*;
pub use train::*;

use super::Context;
use super::screen::{Activity, Answer, Controls, Nav, Screen, View};
