use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::task::Wake;
use std::time::{Duration, SystemTime};

use rusqlite::Connection;

use super::*;

fn path(home: &TempDir) -> PathBuf {
    home.path().join("games.sqlite")
}

fn backup(home: &TempDir) -> PathBuf {
    home.path().join("games.backup.sqlite")
}

fn date_backup_to_last_week(home: &TempDir) {
    let file = fs::File::options().write(true).open(backup(home)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(7 * 24 * 3600))
        .unwrap();
}

#[test]
fn reading_makes_no_file() {
    let (mut store, home) = store();
    assert_eq!(
        (store.scores().unwrap(), run(&home, [])),
        Default::default()
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error_that_names_it() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    let mut store = Store::in_folder(&home.path().join("file/folder"));
    assert_eq!(store.scores().unwrap(), Scores::default());
    assert!(
        store
            .write(|_| Ok(()))
            .unwrap_err()
            .to_string()
            .contains("folder")
    );
}

#[test]
fn a_game_ends_once() {
    let home = tempdir().unwrap();
    let again = Finished {
        ms: 2,
        ..finished(true, 9)
    };
    run(&home, [ending(finished(false, 9)), ending(again)]);
    assert_eq!(found(&home).0, [finished(false, 9)]);
    assert!(!home.path().join("scores.json").exists());
}

#[test]
fn a_newer_database_is_refused_and_left_alone() {
    let (mut store, home) = store();
    run(&home, [win(1)]);
    Connection::open(path(&home))
        .unwrap()
        .pragma_update(None, "user_version", 4)
        .unwrap();
    let before = fs::read(path(&home)).unwrap();
    assert!(run(&home, [win(2)]).contains("Game not saved: games.sqlite is from a newer version"));
    assert!(matches!(
        store.read(Database::games),
        Err(StoreError::Newer(_))
    ));
    assert_eq!(
        (
            ids(&store.scores().unwrap()),
            fs::read(path(&home)).unwrap()
        ),
        (vec![1], before)
    );
}

#[test]
fn a_locked_database_holds_nothing_up_and_is_written_once_it_is_free() {
    struct Bell(Sender<()>);
    impl Wake for Bell {
        fn wake(self: Arc<Self>) {
            let _ = self.0.send(());
        }
    }

    let ((store, home), (bell, rung)) = (store(), channel());
    run(&home, [win(9)]);
    let profile = Profile::open(store, 1, Arc::new(Bell(bell)).into());
    let lock = Connection::open(path(&home)).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    profile.write(win(5));
    assert_eq!(ids(&profile.scores()), [5, 9]);
    let notices = rung
        .iter()
        .map(|()| profile.take_notices())
        .find(|it| !it.is_empty());
    assert_eq!(
        notices.unwrap(),
        ["Game not saved: games.sqlite is locked by another program."]
    );
    drop(lock);
    while !profile.is_all_written() {
        std::thread::yield_now();
    }
    assert_eq!(times(&home), [9, 5]);
}

#[test]
fn the_backup_takes_the_place_of_a_database_that_is_damaged_or_gone() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes.fill(0),
        |bytes| bytes[1024..].fill(0x55),
        |bytes| bytes.truncate(3000),
        |bytes| *bytes = b"some words of the player's".to_vec(),
    ];
    let home = tempdir().unwrap();
    run(&home, [win(1)]);
    for (number, damage) in (1..).zip(damages) {
        let mut bytes = fs::read(path(&home)).unwrap();
        damage(&mut bytes);
        fs::write(path(&home), &bytes).unwrap();
        let ((games, notices), aside) = (found(&home), format!("games.sqlite.damaged-{number}"));
        assert!(
            notices.contains(&aside) && notices.contains("back from the backup"),
            "{notices}"
        );
        assert_eq!(
            (games.len(), fs::read(home.path().join(aside)).unwrap()),
            (1, bytes)
        );
    }
    fs::write(path(&home), "").unwrap();
    assert_eq!(times(&home), [1]);
    fs::remove_file(path(&home)).unwrap();
    assert_eq!(times(&home), [1]);
}

#[test]
fn with_the_backup_damaged_too_both_are_set_aside_and_play_goes_on() {
    let home = tempdir().unwrap();
    for file in [path(&home), backup(&home)] {
        fs::write(file, "no database").unwrap();
    }
    let notices = run(&home, [win(1)]);
    assert!(
        notices.contains("games.sqlite.damaged-1")
            && notices.contains("games.backup.sqlite.damaged-1")
    );
    assert_eq!(times(&home), [1]);
}

#[test]
fn the_backup_is_renewed_on_a_new_day_and_after_much_play() {
    let home = tempdir().unwrap();
    let backed_up = || {
        let count = |row: &rusqlite::Row<'_>| row.get::<_, u32>(0);
        Connection::open(backup(&home))
            .unwrap()
            .query_one("SELECT count(*) FROM games", (), count)
            .unwrap()
    };
    run(&home, [win(1)]);
    run(&home, [win(2)]);
    assert_eq!(backed_up(), 1);
    date_backup_to_last_week(&home);
    run(&home, [win(3)]);
    assert_eq!(backed_up(), 3);
    run(&home, (4..200).map(win));
    assert!(backed_up() > 3);
}

#[test]
fn damage_that_only_the_backup_comes_upon_does_not_get_into_it() {
    let home = tempdir().unwrap();
    run(&home, [win(1)]);
    date_backup_to_last_week(&home);
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'replays'";
    let database = Connection::open(path(&home)).unwrap();
    let page: usize = database.query_one(sql, (), |row| row.get(0)).unwrap();
    let mut bytes = fs::read(path(&home)).unwrap();
    // The page's count of unused bytes, which no query looks at.
    bytes[(page - 1) * 1024 + 7] = 9;
    fs::write(path(&home), bytes).unwrap();
    drop(database);
    let notices = run(&home, [Write::Lesson("flags")]);
    assert!(notices.contains("games.sqlite.damaged-1"), "{notices}");
    assert_eq!(times(&home), [1]);
}

#[cfg(unix)]
#[test]
fn a_link_to_an_absent_drive_is_an_error_and_not_a_fresh_start() {
    let (mut store, home) = store();
    std::os::unix::fs::symlink("drive/games", path(&home)).unwrap();
    assert!(store.read(Database::games).is_err());
    assert!(run(&home, [win(1)]).contains("Game not saved"));
    fs::create_dir(home.path().join("drive")).unwrap();
    assert_eq!(run(&home, [win(2)]), "");
    assert!(path(&home).is_symlink() && times(&home) == [2]);
}

#[test]
fn the_excerpt_has_the_record_holders_however_long_ago_they_were() {
    let home = tempdir().unwrap();
    let fastest = Finished {
        bbbv: 2,
        ..finished(true, 1000)
    };
    let speediest = Finished {
        bbbv: 90,
        clicks: 500,
        ..finished(true, 2000)
    };
    let thriftiest = Finished {
        clicks: 5,
        ..finished(true, 3000)
    };
    let holders = [fastest, speediest, thriftiest];
    run(
        &home,
        holders
            .clone()
            .map(ending)
            .into_iter()
            .chain((5000..5300).map(win)),
    );
    let games = profile(&home).read(Database::games);
    assert_eq!((&games[..3], games.len()), (&holders[..], 110));
}
