//! The main menu, and the small screens that ask or tell something.

mod confirm;
mod custom;
mod difficulty;
mod help;
mod help_text;
mod keys;
mod main_menu;
mod open;
mod pause;
mod position;
mod settings;

pub use confirm::Confirm;
pub use custom::Custom;
pub use difficulty::Difficulty;
pub use help::Help;
pub use keys::KeysScreen;
pub use main_menu::Menu;
pub use open::Open;
pub use pause::Pause;
pub use position::PositionScreen;
pub use settings::{SettingsScreen, type_name};
