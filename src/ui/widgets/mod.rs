//! The parts that screens are made of.

mod arena;
mod calendar;
mod charts;
mod choices;
mod footer;
mod lead_chart;
mod list;
mod note;
mod page;
mod pager;
mod scroll;
mod series;
mod tabs;
mod timeline;
mod title;

pub use calendar::Calendar;
pub use choices::Choices;
pub use footer::FooterPlace;
pub use lead_chart::LeadChart;
pub use list::{Item, List};
pub use note::Note;
pub use pager::Pager;
pub use scroll::Scrollable;
pub use series::{Better, Series};
pub use tabs::Tabs;
pub use timeline::Timeline;
pub use title::Title;
