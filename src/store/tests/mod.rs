mod damage;
mod database;
mod merge;
mod old_files;
mod scores;
mod settings;
mod training;
mod waiting;

use std::fs;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Waker;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::board::{Mode, Move, Preset};
use crate::formats::Replay;
use crate::placer::Placer;
use crate::round::{GameFlag, GameId, Round};
use crate::testing::{ending, finished, text_variants};

const EASY: Table = Table::Preset(Mode::NoGuess, Preset::Easy);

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
    static WINDOWS: AtomicU64 = AtomicU64::new(1);
    let window = WINDOWS.fetch_add(1, Ordering::Relaxed);
    Profile::open(Store::in_folder(home.path()), window, Waker::noop().clone())
}

fn snapshot(home: &TempDir) -> Snapshot {
    profile(home).snapshot().clone()
}

fn path(home: &TempDir) -> PathBuf {
    home.path().join("games.sqlite")
}

fn backup(home: &TempDir) -> PathBuf {
    home.path().join("games.backup.sqlite")
}

/// A ranked Easy game on the board of its id, with so many moves of a win, one each `pace` ms.
fn round(id: u64, moves: usize, pace: u64) -> Round {
    let size = Preset::Easy.size();
    let (mut round, start) = (
        Round::undealt(GameId(id), size, Mode::NoGuess, None),
        size.grid().centre(),
    );
    let layout = Placer::new(size, Mode::NoGuess, start, id).unwrap().deal();
    round.deal(layout.clone());
    for pos in [start].into_iter().chain(size.grid().cells()) {
        let made = round.record().moves.len();
        if made < moves
            && !layout.is_mine(pos)
            && round.board().cell(pos) == crate::board::Cell::Normal
        {
            round.play(Move::Dig(pos), Duration::from_millis(pace * made as u64));
        }
    }
    round
}

/// The write that ends `round` so many minutes into 2026. If it is not over, it is given up.
fn end_of(round: &Round, minute: i64, name: &str) -> Write {
    let time = jiff::Timestamp::from_second(1_767_225_600 + 60 * minute).unwrap();
    let now = Duration::from_millis(round.record().moves.last().unwrap().ms);
    let date = time.to_zoned(jiff::tz::TimeZone::UTC).date();
    let game = Finished::of(round, name.to_owned().into(), Some(date), now);
    let replay = Replay {
        ended: Some(time),
        ..Replay::new(name.to_owned().into(), round.record().clone(), game.ms)
    };
    Write::End(game, replay.into(), None)
}

fn real_win(id: u64) -> Write {
    end_of(&round(id, usize::MAX, 100), id as i64, "Ada")
}

fn save_of(round: &Round, ms: u64) -> Write {
    Write::Save(
        Save::of(round, [0, 0].into(), Duration::from_millis(ms)),
        None,
    )
}

fn game_ids(home: &TempDir) -> Vec<u64> {
    found(home).0.iter().map(|game| game.id.0).collect()
}

/// Its id is its time.
fn win(ms: u64) -> Write {
    ending(finished(true, ms))
}

/// The games that a new start finds, and its notices.
fn found(home: &TempDir) -> (Vec<Finished>, String) {
    let store = Store::in_folder(home.path());
    (
        store.read(Database::games).unwrap(),
        store.take_notices().join(" "),
    )
}

fn times(home: &TempDir) -> Vec<u64> {
    found(home).0.iter().map(|game| game.ms).collect()
}

fn step_done(key: &str, misses: u32) -> Write {
    Write::Step(
        key.to_owned(),
        StepState {
            misses: Some(misses),
            is_perfect: misses == 0,
            unfinished: None,
        },
    )
}
