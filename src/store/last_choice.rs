//! What the difficulty screens were last left at. Commands do not look at it.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::version::{Format, UnknownKeys};
use crate::board::{Mode, Preset, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastChoice {
    /// The size of the last game started: a preset, or the same as `custom`.
    pub size: Size,
    pub custom: Option<Size>,
    pub mode: Mode,
}

impl Default for LastChoice {
    fn default() -> Self {
        Self {
            size: Preset::Easy.size(),
            custom: None,
            mode: Mode::default(),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Menus {
    #[serde(flatten)]
    pub last: LastChoice,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl Document for Menus {
    const FORMAT: Format = Format {
        file: "menus.json",
        migrations: &[],
    };
}
