use rusqlite::Connection;

use super::*;

#[test]
fn reading_makes_no_file() {
    let (store, home) = store();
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
    let store = Store::in_folder(&home.path().join("file/folder"));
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
    let (store, home) = store();
    run(&home, [win(1)]);
    Connection::open(path(&home))
        .unwrap()
        .pragma_update(None, "user_version", 5)
        .unwrap();
    let before = fs::read(path(&home)).unwrap();
    assert!(
        run(&home, [win(2)]).contains("waiting file for now: games.sqlite is from a newer version")
    );
    assert!(matches!(
        store.read(Database::games),
        Err(StoreError::Newer(_))
    ));
    assert_eq!(
        (
            ids(&store.scores().unwrap()),
            fs::read(path(&home)).unwrap()
        ),
        (vec![1, 2], before)
    );
}

#[cfg(unix)]
#[test]
fn a_link_to_an_absent_drive_is_an_error_and_not_a_fresh_start() {
    let (store, home) = store();
    std::os::unix::fs::symlink("drive/games", path(&home)).unwrap();
    assert!(store.read(Database::games).is_err());
    assert!(run(&home, [win(1)]).contains("waiting file"));
    fs::create_dir(home.path().join("drive")).unwrap();
    assert_eq!(run(&home, [win(2)]), "");
    assert!(path(&home).is_symlink() && times(&home) == [1, 2]);
}

#[test]
fn the_snapshot_has_the_record_holders_however_long_ago_they_were() {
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
    let Snapshot {
        records,
        best_games,
        ..
    } = snapshot(&home);
    assert_eq!(
        (records[&EASY].speed, records[&EASY].efficiency),
        (holders[1].speed(), holders[2].efficiency())
    );
    assert_eq!(
        (&best_games[&holders[0].id], best_games.len()),
        (&holders[0], 10)
    );
}

#[test]
fn a_database_of_version_3_is_migrated_with_its_old_games_and_drill_times() {
    let home = tempdir().unwrap();
    let old = Database::at(&path(&home), Duration::ZERO).unwrap();
    old.migrate(0, 3).unwrap();
    let game = |id: u8, preset: &str, ranked: u8| {
        format!(
            "INSERT INTO games VALUES ('{id}', {id}, '2026-01-02', NULL, 9, 9, 10, {preset}, 'no-guess', 0, 'won', {ranked}, NULL, 5, 9, 9, 9, NULL, 0, NULL);"
        )
    };
    let rows = [
        game(1, "'easy'", 1),
        game(2, "'easy'", 0),
        game(3, "NULL", 0),
    ]
    .concat();
    old.0
        .execute_batch(
            &(rows + "INSERT INTO drill_times VALUES (1, 'pair', 700), (2, 'pair', 700)"),
        )
        .unwrap();
    let (games, notices) = found(&home);
    let counts = Vec::from_iter(
        games
            .iter()
            .map(|game| (game.flags.is_ranked(), game.flags.is_fair())),
    );
    assert_eq!(
        (counts, &notices[..]),
        (vec![(true, true), (false, false), (false, true)], "")
    );
    assert_eq!(
        snapshot(&home)
            .training
            .in_drills(crate::solver::Technique::Pair.into())
            .ms,
        1400
    );
}

#[test]
fn the_keys_of_tables_never_change() {
    let keys = Vec::from_iter(Table::with_scores().map(String::from)).join(" ");
    let presets = |mode| format!("easy{mode} medium{mode} hard{mode} evil{mode}");
    let presets = [
        "",
        "-gentle",
        "-tricky",
        "-fiendish",
        "-no-luck",
        "-classic",
    ]
    .map(presets);
    assert_eq!(keys, presets.join(" ") + " rush 2048 2048-timed breakout");
}
