//! Signs of life during long runs. They go to standard error, and only to a terminal.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run that is over sooner shows nothing.
const DELAY: Duration = Duration::from_millis(300);
const FRAME: Duration = Duration::from_millis(120);

/// It is cleared when it is dropped.
pub struct Meter {
    bar: ProgressBar,
    /// The thread that draws ends when this is gone.
    _busy: Sender<()>,
}

impl Meter {
    pub fn of(steps: u64, unit: &str) -> Self {
        let bar = Self::bar(unit);
        bar.set_length(steps);
        Self::showing(bar, Box::new(|_| ()))
    }

    fn bar(unit: &str) -> ProgressBar {
        let style = ProgressStyle::with_template(&format!(
            "[{{bar:30}}] {{pos}}/{{len}} {unit}, {{eta}} left"
        ));
        ProgressBar::hidden().with_style(
            style
                .unwrap_or_else(|_| ProgressStyle::default_bar())
                .progress_chars("=> "),
        )
    }

    /// Shows the progress of work that keeps its own count of what is done, and of all that there is.
    pub fn following(unit: &str, count: impl Fn() -> (u64, u64) + Send + 'static) -> Self {
        let update = move |bar: &ProgressBar| {
            let (done, all) = count();
            bar.set_length(all);
            bar.set_position(done);
        };
        Self::showing(Self::bar(unit), Box::new(update))
    }

    pub fn step(&self) {
        self.bar.inc(1);
    }

    fn showing(bar: ProgressBar, update: Box<dyn Fn(&ProgressBar) + Send>) -> Self {
        let ((busy, done), shown) = (channel(), bar.clone());
        let still_busy = move |wait| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
        // Without a thread the work goes on all the same, unseen.
        let _ = std::thread::Builder::new().spawn(move || {
            if still_busy(DELAY) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while still_busy(FRAME) {
                    update(&shown);
                    shown.tick();
                }
            }
        });
        Self { bar, _busy: busy }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Says what is going on during one long step.
pub fn working<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let style = ProgressStyle::default_spinner().tick_chars(r"|/-\ ");
    let _spinner = Meter::showing(
        ProgressBar::hidden()
            .with_style(style)
            .with_message(message),
        Box::new(|_| ()),
    );
    work()
}
