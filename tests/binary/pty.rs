//! A program in a pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags, open};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, tcflow};

use crate::home::{BINARY, Home};

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    first_modes: String,
    /// All that the program has written.
    pub bytes: Vec<u8>,
    /// What it is told each time that it asks for the attributes, which is its last question.
    pub answers: String,
}

pub const ATTRIBUTES: &str = "\x1b[?62c";

pub fn command(home: &Home, program: &str, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home.path());
    command.env_remove("NO_COLOR");
    for (name, value) in [
        ("MINESWEEPER_HOME", home.path().to_str().unwrap()),
        ("LC_ALL", "C"),
        ("TERM", "xterm"),
        ("GAME", BINARY),
    ] {
        command.env(name, value);
    }
    command
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        cols,
        rows,
        ..PtySize::default()
    }
}

impl Pty {
    pub fn game(home: &Home, args: &str) -> Self {
        Self::spawn(command(
            home,
            BINARY,
            &args.split_whitespace().collect::<Vec<_>>(),
        ))
    }

    /// `$GAME` is the binary.
    pub fn script(home: &Home, script: &str) -> Self {
        Self::spawn(command(home, "bash", &["-c", script]))
    }

    fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            // Linux may report the end just ahead of the last bytes, so it is believed the second time.
            while let Some(length) =
                (0..2).find_map(|_| reader.read(&mut chunk).ok().filter(|&length| length > 0))
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let input = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            child,
            input,
            output,
            parser: vt100::Parser::new(24, 80, 0),
            first_modes,
            bytes: Vec::new(),
            answers: ATTRIBUTES.to_owned(),
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(text)
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    /// As a zoom does, with the size of a character in pixels.
    pub fn zoom(&mut self, width: u16, height: u16) -> &mut Self {
        let (rows, cols) = self.screen().size();
        let (pixel_width, pixel_height) = (cols * width, rows * height);
        self.master
            .resize(PtySize {
                rows,
                cols,
                pixel_width,
                pixel_height,
            })
            .unwrap();
        self
    }

    /// From now on the terminal takes no output.
    pub fn freeze(&mut self) -> &mut Self {
        tcflow(self.open_terminal(), Action::OOff).unwrap();
        self
    }

    /// Waits until no key is left for the program to read.
    pub fn until_read(&mut self) -> &mut Self {
        let terminal = self.open_terminal();
        let keys = || filedescriptor::pollfd {
            fd: terminal.as_raw_fd(),
            events: filedescriptor::POLLIN,
            revents: 0,
        };
        self.until_true(|| filedescriptor::poll(&mut [keys()], Some(Duration::ZERO)).unwrap() == 0)
    }

    fn open_terminal(&self) -> OwnedFd {
        let name = self.master.tty_name().unwrap();
        open(name, OFlags::NOCTTY, Mode::empty()).unwrap()
    }

    /// Waits for something that is not on the screen.
    #[track_caller]
    pub fn until_true(&mut self, holds: impl Fn() -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds() {
            assert!(Instant::now() < deadline, "it never came to that");
            std::thread::sleep(Duration::from_millis(2));
        }
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    /// Signals the job that has the terminal.
    pub fn signal_job(&mut self, signal: Signal) -> &mut Self {
        let leader = self.master.process_group_leader().unwrap();
        kill_process(Pid::from_raw(leader).unwrap(), signal).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        self.until_all(|pty| holds(pty.screen()))
    }

    /// For a condition that needs more than the screen.
    #[track_caller]
    pub fn until_all(&mut self, mut holds: impl FnMut(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !(self.frame_is_whole() && holds(self)) {
            assert!(
                self.read(deadline),
                "it never came to that:\n{}",
                self.screen().contents()
            );
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(words))
    }

    /// Sends nothing if the program ends first.
    #[cfg(target_os = "linux")]
    pub fn send_once_seen(&mut self, words: &str, keys: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.screen().contents().contains(words) && self.read(deadline) {}
        let _ = self.input.write_all(keys.as_bytes());
        self
    }

    /// Waits until it has written this many bytes in all.
    pub fn until_written(&mut self, bytes: usize) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.bytes.len() < bytes {
            assert!(self.read(deadline));
        }
        self
    }

    /// Waits for the program to end, and returns its status.
    pub fn status(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        assert!(
            Instant::now() < deadline,
            "it never ended:\n{}",
            self.screen().contents()
        );
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(
            (
                screen.mouse_protocol_mode(),
                screen.fgcolor(),
                screen.bold()
            ),
            (vt100::MouseProtocolMode::None, vt100::Color::Default, false)
        );
        assert_eq!(format!("{:?}", self.master.get_termios()), self.first_modes);
    }

    fn frame_is_whole(&self) -> bool {
        self.bytes
            .windows(8)
            .rev()
            .find(|bytes| bytes.starts_with(b"\x1b[?2026"))
            .is_none_or(|last| last[7] == b'l')
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let Ok(chunk) = self
            .output
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        else {
            return false;
        };
        self.parser.process(&chunk);
        let unsearched = self.bytes.len().saturating_sub(2);
        self.bytes.extend(chunk);
        if self.bytes[unsearched..]
            .windows(3)
            .any(|bytes| bytes == b"\x1b[c")
        {
            let _ = self.input.write_all(self.answers.as_bytes());
        }
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
