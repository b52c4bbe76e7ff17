//! The parts that screens are made of.

mod arena;
mod calendar;
mod charts;
mod choices;
mod key_line;
mod lead_chart;
mod list;
mod note;
mod page;
mod pager;
mod series;
mod tabs;
mod timeline;
mod title;

pub use calendar::Calendar;
pub use choices::Choices;
pub use key_line::{KeyHint, key};
pub use lead_chart::LeadChart;
pub use list::{Item, List};
pub use note::Note;
pub use pager::Pager;
pub use series::{Better, Series};
pub use tabs::Tabs;
pub use timeline::Timeline;
pub use title::Title;
