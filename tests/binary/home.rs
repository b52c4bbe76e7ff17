//! A folder of its own for each test, and commands that run in it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_minesweeper");

pub struct Home(tempfile::TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args.split_whitespace())
            .env("MINESWEEPER_HOME", self.path())
            .current_dir(self.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        self.pipe("", args)
    }

    pub fn pipe(&self, input: impl AsRef<[u8]>, args: &str) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        // A command that refuses its arguments reads nothing.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            status: output.status.code(),
            out: text(&output.stdout),
            err: text(&output.stderr),
            bytes: output.stdout.clone(),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.err);
        serde_json::from_slice(&self.bytes).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, status: i32, words: &str) {
        assert_eq!(
            (self.status, &self.out[..]),
            (Some(status), ""),
            "{}",
            self.err
        );
        assert!(self.err.contains(words), "no {words:?} in {:?}", self.err);
    }
}
