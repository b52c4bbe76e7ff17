//! What all screens share: the time, the profile and the notices.

use std::task::Waker;
use std::time::Duration;

use jiff::Zoned;
use jiff::civil::Date;
use rand::{Rng, SeedableRng};

use super::Request;
use super::job;
use super::job::Job;
use crate::formats::text::printable;
use crate::placer::Random;
use crate::round::{Clock, GameId};
use crate::session::World;
use crate::store::{
    CellChoice, GlyphChoice, Profile, Score, ScoreValue, Settings, Snapshot, Store, Table,
    ThemeChoice, Write,
};
use crate::ui::{Background, Glyphs, Look, Theme};

/// A key pressed sooner than this after a notice appeared leaves it up.
const NOTICE_TIME: Duration = Duration::from_secs(3);

/// What the game is told of the world, so that a test can stand in for it.
#[derive(Clone, Copy, Debug)]
pub struct Environment {
    pub seed: u64,
    pub calendar: fn() -> Zoned,
    pub utf8: bool,
    pub no_color: bool,
    pub has_256_colours: bool,
    pub background: Background,
}

/// What the terminal has said of itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    pub background: Option<Background>,
    /// Whether it draws the Unicode glyphs two columns wide, which no layout allows for.
    pub has_wide_symbols: bool,
    /// Whether it shows images, by kitty's protocol.
    pub has_graphics: bool,
}

pub(super) struct Notice {
    pub text: String,
    /// Otherwise it only says what a key has done.
    pub is_warning: bool,
    since: Duration,
    pub drawn: bool,
}

pub struct Context {
    /// The time of the screen that is up. It stands still while that screen is out of sight, so no
    /// screen has to stop its clocks.
    pub(super) now: Duration,
    /// The time since the run began.
    uptime: Duration,
    pub(super) environment: Environment,
    pub(super) profile: Profile,
    /// The score that was last entered in this run.
    pub(super) newest_score: Option<GameId>,
    pub(super) notices: Vec<Notice>,
    pub(super) requests: Vec<Request>,
    /// How long until the screen changes without a key, if it will.
    pub(super) next_tick: Option<Duration>,

    pub(super) capabilities: Capabilities,
    random: Random,
}

impl Context {
    pub fn new(store: Store, environment: Environment, waker: Waker) -> Self {
        job::wake_with(waker.clone());
        Self {
            now: Duration::ZERO,
            uptime: Duration::ZERO,
            environment,
            profile: Profile::open(store, environment.seed, waker),
            newest_score: None,
            notices: Vec::new(),
            requests: Vec::new(),
            next_tick: None,

            capabilities: Capabilities::default(),
            random: Random::seed_from_u64(environment.seed),
        }
    }

    /// What the terminal says counts for more than the environment.
    pub fn learn(&mut self, capabilities: Capabilities) {
        let world = &mut self.environment;
        world.background = capabilities.background.unwrap_or(world.background);
        world.has_256_colours |= capabilities.has_graphics;
        self.capabilities = capabilities;
    }

    /// An event that waited in a queue may be older than the last tick; time never goes back.
    pub(super) fn advance(&mut self, uptime: Duration, is_in_sight: bool) {
        let passed = uptime.saturating_sub(self.uptime);
        self.uptime += passed;
        if is_in_sight {
            self.now += passed;
        }
    }

    pub(super) fn random(&mut self) -> u64 {
        self.random.next_u64()
    }

    pub(super) fn new_id(&mut self) -> GameId {
        GameId(self.random())
    }

    pub(super) fn tick_after(&mut self, wait: Duration) {
        self.next_tick = Some(self.next_tick.map_or(wait, |sooner| sooner.min(wait)));
    }

    /// Asks for a tick when the seconds of a running `clock` change.
    pub(super) fn tick_with(&mut self, clock: Clock) {
        if let Some(wait) = clock.next_second(self.now) {
            self.tick_after(wait);
        }
    }

    pub(super) fn world(&self) -> World<'_> {
        World {
            now: self.now,
            calendar: self.environment.calendar,
            snapshot: self.snapshot(),
            settings: self.settings(),
        }
    }

    pub(super) fn today(&self) -> Date {
        self.world().today()
    }

    pub(super) fn write_all(&mut self, writes: impl IntoIterator<Item = Write>) {
        writes
            .into_iter()
            .for_each(|write| self.profile.write(write));
    }

    pub(super) fn snapshot(&self) -> &Snapshot {
        self.profile.snapshot()
    }

    /// Starts a job that may wait for the disk.
    pub(super) fn job_on_disk<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Job<T> {
        Job::start(self.profile.on_disk(work))
    }

    pub(super) fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    /// Enters a score of today, and returns its rank if it is among the best.
    pub(super) fn enter_score(
        &mut self,
        table: Table,
        value: ScoreValue,
        id: GameId,
    ) -> Option<usize> {
        let score = self.score(value, id);
        self.profile.write(Write::Score(table, score));

        self.newest_score = Some(id);
        self.snapshot().scores.rank(table, id)
    }

    /// The player's, of today.
    pub(super) fn score(&self, value: ScoreValue, id: GameId) -> Score {
        let (name, date) = (self.settings().name.clone(), self.today());
        Score {
            name,
            value,
            date,
            id,
        }
    }

    pub(super) fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    pub fn shows_unicode(&self) -> bool {
        self.environment.utf8 || self.settings().glyphs == GlyphChoice::Unicode
    }

    pub(super) fn look(&self) -> Look {
        let theme = match self.settings().theme {
            ThemeChoice::Default if self.environment.no_color => Theme::colourless(),
            ThemeChoice::Default if !self.environment.has_256_colours => Theme::sixteen_colours(),
            ThemeChoice::Default => Theme::following(self.environment.background),
            ThemeChoice::Retro => Theme::retro(),
            ThemeChoice::Light => Theme::light(),
            ThemeChoice::HighContrast => Theme::high_contrast(),
            ThemeChoice::NoColour => Theme::colourless(),
        };
        let unicode = self.shows_unicode()
            && !self.capabilities.has_wide_symbols
            && self.settings().glyphs != GlyphChoice::Ascii;
        Look {
            theme,
            cell_steps: match self.settings().cells {
                CellChoice::Auto if unicode => 0,
                CellChoice::Larger if unicode => 1,
                CellChoice::Smaller if unicode => -1,
                _ => -i8::MAX,
            },
            has_pixels: self.capabilities.has_graphics
                && !self.settings().only_characters
                && unicode
                && theme.has_colour,
            glyphs: if unicode {
                Glyphs::UNICODE
            } else {
                Glyphs::ASCII
            },
        }
    }

    /// Takes the setting of the cells' size one step up or down.
    pub(super) fn resize_cells(&mut self, is_larger: bool) {
        let (cells, name) = match (self.settings().cells, is_larger) {
            (CellChoice::Auto | CellChoice::Larger, true) => (CellChoice::Larger, "larger"),
            (CellChoice::Larger, false) | (CellChoice::Smaller, true) => (CellChoice::Auto, "auto"),
            (CellChoice::Auto, false) | (CellChoice::Small, true) => {
                (CellChoice::Smaller, "smaller")
            }
            (CellChoice::Smaller | CellChoice::Small, false) => (CellChoice::Small, "small"),
        };
        self.profile
            .change_settings(move |settings| settings.cells = cells);
        self.notices.retain(|notice| !notice.drawn);
        self.add_notice(format!("The size of cells is set to {name}."), false);
    }

    pub(super) fn notify(&mut self, text: String) {
        self.add_notice(text, true);
    }

    fn add_notice(&mut self, text: String, is_warning: bool) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice {
            text,
            is_warning,
            since: self.uptime,
            drawn: false,
        });
    }

    pub(super) fn take_profile_notices(&mut self) {
        for text in self.profile.take_notices() {
            self.notify(printable(&text));
        }
    }

    pub(super) fn drop_old_notices(&mut self) {
        self.notices
            .retain(|notice| !notice.drawn || self.uptime < notice.since + NOTICE_TIME);
    }
}
