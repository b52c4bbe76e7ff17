use super::*;

fn score(id: u64, ms: u64) -> Write {
    let (name, date) = (Default::default(), jiff::civil::date(2026, 1, 2));
    Write::Score(
        EASY,
        Score {
            name,
            value: ScoreValue::Ms(ms),
            date,
            id: GameId(id),
        },
    )
}

/// As the file has them, without the database's help.
fn ids_in_file(home: &TempDir) -> Vec<u64> {
    ids(&Store::in_folder(home.path())
        .read_scores()
        .unwrap()
        .unwrap())
}

#[test]
fn a_table_keeps_the_ten_fastest_and_the_earlier_of_a_tie() {
    let home = tempdir().unwrap();
    for id in 0..12 {
        run(&home, [score(id, 100 - id / 2)]);
    }
    assert_eq!(ids_in_file(&home), [10, 11, 8, 9, 6, 7, 4, 5, 2, 3]);
    fs::remove_file(home.path().join("scores.json")).unwrap();
    run(&home, []);
    assert_eq!(ids_in_file(&home), [10, 11, 8, 9, 6, 7, 4, 5, 2, 3]);
}

#[test]
fn one_game_has_one_entry_which_is_its_best() {
    let home = tempdir().unwrap();
    run(&home, [score(1, 50), score(2, 55), score(1, 60)]);
    assert_eq!(ids_in_file(&home), [1, 2]);
    run(&home, [score(2, 40)]);
    assert_eq!(ids_in_file(&home), [2, 1]);
}

#[test]
fn games_that_end_at_once_all_keep_their_scores_and_history() {
    let home = tempdir().unwrap();
    std::thread::scope(|scope| {
        for ms in 0..10 {
            let home = &home;
            scope.spawn(move || run(home, [win(ms)]));
        }
    });
    assert_eq!(ids_in_file(&home), Vec::from_iter(0..10));
    assert_eq!(times(&home).len(), 10);
}

#[test]
fn each_damaged_file_is_set_aside_whole_and_told_of_and_its_wins_come_back() {
    let (store, home) = store();
    run(&home, [win(7), ending(finished(false, 3)), win(5)]);
    let damages: [&[u8]; 4] = [
        b"{\"version\":1,\"tab",
        b"",
        b"\xff\x00\xfe",
        b"{\"version\":1,\"tables\":7}",
    ];
    for (number, damage) in (1..).zip(damages) {
        fs::write(home.path().join("scores.json"), damage).unwrap();
        assert_eq!(
            (ids(&store.scores().unwrap()), ids_in_file(&home)),
            (vec![5, 7], vec![5, 7])
        );
        let aside = format!("scores.json.damaged-{number}");
        assert!(store.take_notices()[0].contains(&aside));
        assert_eq!(fs::read(home.path().join(aside)).unwrap(), damage);
    }
}

#[test]
fn a_file_of_a_newer_version_is_left_untouched() {
    let (store, home) = store();
    let newer = r#"{"version":99,"tables":"unknown to us"}"#;
    for file in ["scores.json", "settings.json"] {
        fs::write(home.path().join(file), newer).unwrap();
    }
    assert!(matches!(store.scores(), Err(StoreError::Newer(_))));
    assert!(run(&home, [win(1)]).contains("scores.json is from a newer version"));
    assert!(matches!(
        store.change_settings(|_| ()),
        Err(StoreError::Newer(_))
    ));
    for file in ["scores.json", "settings.json"] {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), newer);
    }
}

#[cfg(unix)]
#[test]
fn a_write_keeps_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = tempdir().unwrap();
    let path = |name| home.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    symlink("elsewhere/scores", path("scores.json")).unwrap();
    run(&home, [win(1)]);
    fs::write(path("plain"), "").unwrap();
    assert_eq!(mode("elsewhere/scores"), mode("plain"));
    fs::set_permissions(path("scores.json"), fs::Permissions::from_mode(0o664)).unwrap();
    run(&home, [win(2)]);
    assert_eq!(mode("elsewhere/scores"), 0o664);

    fs::write(path("elsewhere/scores"), "{").unwrap();
    run(&home, [win(3)]);
    assert_eq!(fs::read(path("scores.json.damaged-1")).unwrap(), b"{");
    assert!(path("scores.json").is_symlink() && ids_in_file(&home) == [1, 2, 3]);
}
