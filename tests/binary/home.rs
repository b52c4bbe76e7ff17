//! A folder of its own for each test, and commands that run in it.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rusqlite::Connection;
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

    /// A copy of `folder`, and of the folders in it.
    pub fn copy_of(folder: &Path) -> Self {
        let home = Self::new();
        for (name, bytes) in files_in(folder) {
            home.write(&name, bytes);
        }
        home
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.path().join("games.sqlite")).unwrap()
    }

    /// How many rows `SELECT ... FROM` these `rows` gives; none if there is no such table yet.
    pub fn rows(&self, rows: &str) -> u32 {
        let sql = format!("SELECT count(*) FROM {rows}");
        self.database()
            .query_one(&sql, (), |row| row.get(0))
            .unwrap_or(0)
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

/// Every file that holds anything, by its path from `folder`.
pub fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            let inner = files_in(&path).into_iter();
            files.extend(inner.map(|(file, bytes)| (format!("{name}/{file}"), bytes)));
        } else {
            files.insert(name, std::fs::read(path).unwrap());
        }
    }
    files.retain(|_, bytes| !bytes.is_empty());
    files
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
