//! Takes the terminal over, and gives it back whole however the program ends.

use std::io;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, KeyboardEnhancementFlags as Flags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};

use super::graphics::FORGET_ALL;
use super::output::Output;
use super::system::{disable_raw_mode, discard_input, enable_raw_mode};

/// How long a terminal that is behind gets to take what restores it.
const LAST_WAIT: Duration = Duration::from_secs(1);

/// Shared with the panic hook, so that the terminal is restored once.
static TAKEN: AtomicBool = AtomicBool::new(false);

static KEY_RELEASES: AtomicBool = AtomicBool::new(false);

static GRAPHICS: AtomicBool = AtomicBool::new(false);

pub struct Guard {
    pub output: Output,
    mouse: bool,
}

impl Guard {
    pub fn enter() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let (report, owner) = (std::panic::take_hook(), std::thread::current().id());
            std::panic::set_hook(Box::new(move |panic| {
                // The game outlives a worker thread, and still needs its terminal then.
                if std::thread::current().id() == owner {
                    restore(&mut Output::open());
                }
                report(panic);
            }));
        });
        let mut guard = Self {
            output: Output::open(),
            mouse: false,
        };
        guard.enter_again()?;
        Ok(guard)
    }

    /// After a stop, a shell has had the terminal and changed its modes.
    pub fn enter_again(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        self.mouse = false;
        execute!(self.output, EnterAlternateScreen, Hide, EnableFocusChange)?;
        // On Windows crossterm does not know the brackets, and a paste is told by its speed.
        if cfg!(unix) {
            execute!(self.output, EnableBracketedPaste)?;
        }
        Ok(())
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => execute!(self.output, EnableMouseCapture),
            (true, false) => execute!(self.output, DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Asks for key releases, which a terminal without the kitty protocol ignores. Says whether
    /// that is a change.
    pub fn set_key_releases(&mut self, wanted: bool) -> bool {
        let changed = KEY_RELEASES.load(Ordering::SeqCst) != wanted;
        if changed && wanted {
            KEY_RELEASES.store(true, Ordering::SeqCst);
            let flags = Flags::REPORT_EVENT_TYPES
                | Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES
                | Flags::REPORT_ALTERNATE_KEYS;
            // Windows refuses this, and sends releases anyway.
            let _ = execute!(self.output, PushKeyboardEnhancementFlags(flags));
        } else if changed {
            stop_key_releases(&mut self.output);
        }
        changed
    }

    /// The terminal has images to take away from now on.
    pub fn expect_graphics(&self) {
        GRAPHICS.store(true, Ordering::SeqCst);
    }

    pub fn give_back(&mut self) {
        restore(&mut self.output);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.give_back();
    }
}

fn stop_key_releases(output: &mut Output) {
    if KEY_RELEASES.swap(false, Ordering::SeqCst) {
        let _ = execute!(output, PopKeyboardEnhancementFlags);
    }
}

/// Each step is tried whatever became of the last, since the terminal may be gone.
fn restore(output: &mut Output) {
    if TAKEN.swap(false, Ordering::SeqCst) {
        stop_key_releases(output);
        let _ = execute!(output, DisableMouseCapture);
        let _ = execute!(output, DisableBracketedPaste, DisableFocusChange);
        if GRAPHICS.load(Ordering::SeqCst) {
            let _ = execute!(output, Print(FORGET_ALL));
        }
        let _ = execute!(
            output,
            SetAttribute(Attribute::Reset),
            LeaveAlternateScreen,
            Show
        );
        output.drain(LAST_WAIT);
        if !output.is_behind() {
            discard_input(output);
        }
        let _ = disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::Guard;

    const CHILD: &str = "MINESWEEPER_TEST_PANIC";

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os(CHILD).is_some() {
            let mut guard = Guard::enter().unwrap();
            guard.set_mouse(true).unwrap();
            guard.expect_graphics();
            panic!("on purpose");
        }
        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 99,
                ..PtySize::default()
            })
            .unwrap();
        let modes = pair.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut bytes = Vec::new();
        pair.master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut bytes)
            .unwrap();
        assert!(!child.wait().unwrap().success());

        assert!(String::from_utf8_lossy(&bytes).contains(super::FORGET_ALL));
        let mut parser = vt100::Parser::new(99, 80, 0);
        parser.process(&bytes);
        let screen = parser.screen();
        assert!(
            screen.contents().contains("on purpose")
                && !screen.alternate_screen()
                && !screen.hide_cursor()
        );
        assert_eq!(
            (screen.mouse_protocol_mode(), pair.master.get_termios()),
            (vt100::MouseProtocolMode::None, modes)
        );
    }
}
