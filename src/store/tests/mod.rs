mod database;
mod old_files;
mod scores;
mod settings;
mod training;

use std::fs;
use std::task::Waker;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::board::{Mode, Preset};
use crate::round::GameId;
use crate::testing::{ending, finished, text_variants};

const EASY: Table = Table::Mines(Mode::NoGuess, Preset::Easy);

fn store() -> (Store, TempDir) {
    let home = tempdir().unwrap();
    (Store::in_folder(home.path()), home)
}

fn ids(scores: &Scores) -> Vec<u64> {
    scores.table(EASY).iter().map(|score| score.id.0).collect()
}

/// One run of the game that makes these writes. Returns its notices.
fn run(home: &TempDir, writes: impl IntoIterator<Item = Write>) -> String {
    let mut profile = profile(home);
    for write in writes {
        profile.write(write);
    }
    profile.close();
    profile.take_notices().join(" ")
}

fn profile(home: &TempDir) -> Profile {
    Profile::open(Store::in_folder(home.path()), 1, Waker::noop().clone())
}

/// Its id is its time.
fn win(ms: u64) -> Write {
    ending(finished(true, ms))
}

/// The games that a new start finds, and its notices.
fn found(home: &TempDir) -> (Vec<Finished>, String) {
    let mut store = Store::in_folder(home.path());
    (
        store.read(Database::games).unwrap(),
        store.take_notices().join(" "),
    )
}

fn times(home: &TempDir) -> Vec<u64> {
    found(home).0.iter().map(|game| game.ms).collect()
}
