//! Damage to the database, and what comes back.

use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use super::*;
use crate::placer::Random;

const PAGE: usize = 1024;

fn backed_up(home: &TempDir) -> u32 {
    let (backup, sql) = (
        Connection::open(backup(home)).unwrap(),
        "SELECT count(*) FROM games",
    );
    backup.query_one(sql, (), |row| row.get(0)).unwrap()
}

/// What a player finds who opens the game and then exports: each game with its replay, and the notices.
fn everything(home: &TempDir) -> (Vec<(Finished, Option<Replay>)>, String) {
    let (store, notices) = (Store::in_folder(home.path()), snapshot_notices(home));
    let with_replays = |database: &Database| {
        let games = database.games()?.into_iter();
        games
            .map(|game| Ok((game.clone(), database.replay_of(&game)?)))
            .collect()
    };
    (
        store.read(with_replays).unwrap_or_default(),
        notices + &store.take_notices().join(" "),
    )
}

fn snapshot_notices(home: &TempDir) -> String {
    let store = Store::in_folder(home.path());
    let failure = store.snapshot().err().map(|error| error.to_string());
    store.take_notices().join(" ") + &failure.unwrap_or_default()
}

#[test]
fn the_backup_takes_the_place_of_a_database_that_is_ruined_or_gone() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes.fill(0),
        |bytes| bytes[PAGE..].fill(0x55),
        |bytes| bytes.truncate(3000),
        |bytes| *bytes = b"some words of the player's".to_vec(),
    ];
    let home = tempdir().unwrap();
    run(&home, (1..=5).map(real_win));
    let before = everything(&home).0;
    for (number, damage) in (1..).zip(damages) {
        let mut bytes = fs::read(path(&home)).unwrap();
        damage(&mut bytes);
        fs::write(path(&home), &bytes).unwrap();
        let ((games, notices), aside) =
            (everything(&home), format!("games.sqlite.damaged-{number}"));
        assert!(
            notices.contains(&aside) && notices.contains("recovered: 5, 5 of them from the backup"),
            "{notices}"
        );
        assert_eq!(
            (&games, fs::read(home.path().join(aside)).unwrap()),
            (&before, bytes)
        );
    }
    fs::write(path(&home), "").unwrap();
    let (games, notices) = everything(&home);
    assert!(
        games == before && notices.contains("after that may be missing"),
        "{notices}"
    );
    fs::remove_file(path(&home)).unwrap();
    assert_eq!(everything(&home).0, before);
}

#[test]
fn with_the_backup_ruined_too_both_are_set_aside_and_play_goes_on() {
    let home = tempdir().unwrap();
    for file in [path(&home), backup(&home)] {
        fs::write(file, "no database").unwrap();
    }
    let notices = run(&home, [win(1)]);
    for words in [
        "games.sqlite.damaged-1",
        "games.backup.sqlite.damaged-1",
        "no sound backup",
    ] {
        assert!(notices.contains(words), "{notices}");
    }
    assert_eq!((times(&home), backed_up(&home)), (vec![1], 1));
}

#[test]
fn the_backup_has_everything_once_the_game_is_left_and_is_made_again_if_it_is_lost() {
    let home = tempdir().unwrap();
    run(&home, [real_win(1), real_win(2), step_done("flags", 0)]);
    fs::remove_file(backup(&home)).unwrap();
    run(
        &home,
        [Write::DeleteGame(GameId(1)), Write::EndStreak(EASY)],
    );
    run(&home, [save_of(&round(3, 2, 100), 500)]);
    let (games, before) = (everything(&home).0, snapshot(&home));
    for file in ["games.sqlite", "scores.json"] {
        fs::remove_file(home.path().join(file)).unwrap();
    }
    let after = snapshot(&home);
    assert!(!after.has_streak(EASY));
    assert_eq!(
        (everything(&home).0, after.saves, after.path, after.scores),
        (games, before.saves, before.path, before.scores)
    );
}

#[test]
fn a_row_that_cannot_be_read_comes_from_the_backup_or_is_named() {
    let home = tempdir().unwrap();
    run(&home, [real_win(1), real_win(2)]);
    let old_backup = fs::read(backup(&home)).unwrap();
    run(&home, [real_win(3), real_win(4), real_win(5)]);
    fs::write(backup(&home), old_backup).unwrap();
    let mut before = everything(&home).0;
    let damage = "UPDATE games SET player = CAST(x'c1' AS TEXT) WHERE number IN (1, 3);
                  UPDATE games SET ms = ms + 64 WHERE number = 2;
                  UPDATE replays SET record = x'ff' WHERE id LIKE '%5'";
    Connection::open(path(&home))
        .unwrap()
        .execute_batch(damage)
        .unwrap();
    let (games, notices) = everything(&home);
    (before[4].0.no_flags, before[4].1) = (None, None);
    before.remove(2);
    assert_eq!(games, before);
    assert!(
        notices.ends_with(
            "Lost: game:0000000000000003. Only the result is left of: game:0000000000000005."
        ),
        "{notices}"
    );
}

#[test]
fn a_flipped_bit_that_still_reads_never_gets_into_the_backup() {
    let home = tempdir().unwrap();
    run(&home, [real_win(1)]);
    let before = everything(&home).0;
    let mut bytes = fs::read(path(&home)).unwrap();
    for at in Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"Ada"))) {
        bytes[at] ^= 2;
    }
    fs::write(path(&home), bytes).unwrap();
    run(&home, [real_win(2)]);
    fs::remove_file(path(&home)).unwrap();
    assert_eq!(everything(&home).0[..1], before);
}

/// What came of each damage to a database of thirteen wins.
#[derive(Debug, Default)]
struct Sweep {
    /// All the games are as they were.
    whole: u32,
    /// Some are lost or have lost their moves, and the player was told.
    told: u32,
    /// One has changed, and nothing could show it.
    unnoticed: u32,
    /// The file now claims to be from a newer release, and is left alone.
    refused: u32,
    whole_games: usize,
}

fn sweep(has_backup: bool, damages: impl Fn(&[u8]) -> Vec<Vec<u8>>) -> Sweep {
    let start = tempdir().unwrap();
    run(&start, (1..=13).map(real_win));
    let (before, mut sweep) = (everything(&start).0, Sweep::default());
    for bytes in damages(&fs::read(path(&start)).unwrap()) {
        let home = tempdir().unwrap();
        fs::write(path(&home), bytes).unwrap();
        if has_backup {
            fs::copy(backup(&start), backup(&home)).unwrap();
        }
        let (games, notices) = everything(&home);
        sweep.whole_games += before.iter().filter(|game| games.contains(game)).count();
        *match () {
            () if games == before => &mut sweep.whole,
            () if notices.contains("newer version") => &mut sweep.refused,
            () if notices.contains("missing") || notices.contains(": game:") => &mut sweep.told,
            () => &mut sweep.unnoticed,
        } += 1;
        assert!(!notices.contains("cannot be used"), "{notices}");
    }
    println!("with a backup: {has_backup}, {sweep:?}");
    sweep
}

fn each_page_spoilt(bytes: &[u8]) -> Vec<Vec<u8>> {
    let spoilt = |(page, (from, fill)): (usize, (usize, u8))| {
        let mut bytes = bytes.to_vec();
        bytes[page * PAGE + from..(page + 1) * PAGE].fill(fill);
        bytes
    };
    let ways = [(PAGE / 2, 0), (0, 0x55)];
    (0..bytes.len() / PAGE)
        .flat_map(|page| ways.map(|way| (page, way)))
        .map(spoilt)
        .collect()
}

/// Most of so small a file is empty, so only bytes that are not zero are hit.
fn bits_flipped(count: u64) -> impl Fn(&[u8]) -> Vec<Vec<u8>> {
    move |bytes| {
        let used = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at] != 0));
        let flipped = |seed| {
            let (mut bytes, mut dice) = (bytes.to_vec(), Random::seed_from_u64(seed));
            bytes[used[dice.random_range(0..used.len())]] ^= 1 << dice.random_range(0..8);
            bytes
        };
        (0..count).map(flipped).collect()
    }
}

#[test]
fn no_spoilt_page_costs_a_game_that_the_backup_has() {
    let sweep = sweep(true, each_page_spoilt);
    assert!(
        sweep.whole > 100 && sweep.told + sweep.unnoticed + sweep.refused == 0,
        "{sweep:?}"
    );
}

#[test]
fn without_a_backup_a_spoilt_page_costs_little_and_is_told_of() {
    let sweep = sweep(false, each_page_spoilt);
    assert!(
        sweep.whole > 2 * sweep.told && sweep.unnoticed == 0,
        "{sweep:?}"
    );
}

#[test]
fn a_flipped_bit_changes_one_game_at_most() {
    let sweep = sweep(true, bits_flipped(150));
    assert_eq!(
        (sweep.told, sweep.whole_games),
        (
            0,
            13 * (150 - sweep.refused as usize) - sweep.unnoticed as usize
        )
    );
}

/// `cargo test --lib many_bits -- --ignored --nocapture` prints the figures.
#[test]
#[ignore = "it takes a minute"]
fn many_bits_are_flipped() {
    assert_eq!(sweep(true, bits_flipped(1000)).told, 0);
    assert!(sweep(false, bits_flipped(1000)).whole > 500);
}
