//! What all screens share: the time, the settings, the store and the notices.

use std::time::Duration;

use jiff::Zoned;
use rand::{Rng, SeedableRng};

use super::Request;
use super::keeping::Unsaved;
use crate::board::{Mode, Preset, Size};
use crate::input::Action;
use crate::placer::Dice;
use crate::store::{GameId, GlyphChoice, Settings, Store, ThemeChoice};
use crate::ui::{Glyphs, KeyHint, Look, Theme, key};

/// A key pressed sooner than this after a notice appeared leaves it up.
const NOTICE_TIME: Duration = Duration::from_secs(3);

/// What the game is told of the world, so that a test can stand in for it.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    pub seed: u64,
    pub calendar: fn() -> Zoned,
    pub utf8: bool,
    pub no_color: bool,
}

pub(super) struct Notice {
    pub text: String,
    since: Duration,
    pub drawn: bool,
}

/// What the difficulty screens were last left at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    /// `None` for Custom.
    pub preset: Option<Preset>,
    pub custom: Option<Size>,
    pub mode: Mode,
}

pub struct Context {
    pub(super) now: Duration,
    pub(super) surroundings: Surroundings,
    pub(super) store: Store,
    pub(super) settings: Settings,
    pub(super) notices: Vec<Notice>,
    pub(super) requests: Vec<Request>,
    /// Whether the last key copied something.
    pub(super) copied: bool,
    pub(super) choice: Choice,
    /// The score that was last entered in this run.
    pub(super) newest_score: Option<GameId>,
    pub(super) unsaved: Unsaved,
    dice: Dice,
}

impl Context {
    pub fn new(store: Store, surroundings: Surroundings) -> Self {
        let mut cx = Self {
            now: Duration::ZERO,
            surroundings,
            store,
            settings: Settings::default(),
            notices: Vec::new(),
            requests: Vec::new(),
            copied: false,
            choice: Choice {
                preset: Some(Preset::Easy),
                custom: None,
                mode: Mode::NoGuess,
            },
            newest_score: None,
            unsaved: Unsaved::default(),
            dice: Dice::seed_from_u64(surroundings.seed),
        };
        cx.settings = cx
            .stored("Settings not loaded", Store::settings)
            .unwrap_or_default();
        // Trouble with the scores is better heard of before a game than after it.
        cx.scores();
        cx
    }

    /// An event that waited in a queue may be older than the last tick; time never goes back.
    pub(super) fn advance(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    pub(super) fn random(&mut self) -> u64 {
        self.dice.next_u64()
    }

    pub(super) fn today(&self) -> jiff::civil::Date {
        (self.surroundings.calendar)().date()
    }

    /// The date of the daily board.
    pub(super) fn utc_today(&self) -> jiff::civil::Date {
        (self.surroundings.calendar)()
            .with_time_zone(jiff::tz::TimeZone::UTC)
            .date()
    }

    pub(super) fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
        self.copied = true;
    }

    /// The copy key's hint, which also says that it has worked: no ending has a row to spare.
    pub(super) fn copy_hint(&self, label: &'static str) -> KeyHint {
        key(Action::Copy, if self.copied { "Copied!" } else { label })
    }

    pub(super) fn shows_unicode(&self) -> bool {
        self.surroundings.utf8 || self.settings.glyphs == GlyphChoice::Unicode
    }

    pub(super) fn look(&self) -> Look {
        let theme = match self.settings.theme {
            _ if self.surroundings.no_color => Theme::colourless(),
            ThemeChoice::Default => Theme::terminal(),
            ThemeChoice::Light => Theme::light(),
            ThemeChoice::HighContrast => Theme::high_contrast(),
            ThemeChoice::NoColour => Theme::colourless(),
        };
        let unicode = self.shows_unicode() && self.settings.glyphs != GlyphChoice::Ascii;
        Look {
            theme,
            glyphs: if unicode {
                Glyphs::UNICODE
            } else {
                Glyphs::ASCII
            },
        }
    }

    pub(super) fn notify(&mut self, text: String) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice {
            text,
            since: self.now,
            drawn: false,
        });
    }

    pub(super) fn drop_old_notices(&mut self) {
        self.copied = false;
        self.notices
            .retain(|notice| !notice.drawn || self.now < notice.since + NOTICE_TIME);
    }
}
