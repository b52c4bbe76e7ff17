//! Moving to another machine, and playing on two.

use serde_json::json;

use crate::home::{Home, files_in};
use crate::stored::{copy_of, printed};

const FIXTURES: [&str; 6] = ["v1", "v2", "v2-training", "v3", "v3-played", "v4"];
const TABLES: [&str; 8] = [
    "saves",
    "saved_records",
    "rivals",
    "lessons",
    "puzzles",
    "drill_times",
    "practice_days",
    "daily_attempts",
];

fn fixture(name: &str) -> Home {
    copy_of(&format!("tests/stored/{name}"))
}

fn import(home: &Home, from: &Home, rest: &str) -> serde_json::Value {
    home.run(&format!("import --json {}{rest}", from.path().display()))
        .json()
}

#[test]
fn a_data_folder_of_every_version_and_its_export_come_over_whole_and_stay_as_they_are() {
    for name in FIXTURES {
        let (source, old) = (fixture(name), fixture(name));
        let before = files_in(source.path());
        old.run("export out");
        for (from, rest) in [(&source, ""), (&old, "/out")] {
            let new = Home::new();
            assert_eq!(import(&new, from, rest)["known"], 0, "{name}");
            assert_eq!(printed(&new), printed(&old), "{name}");
            assert_eq!(
                TABLES.map(|it| new.rows(it)),
                TABLES.map(|it| old.rows(it)),
                "{name}"
            );
            assert_eq!(import(&new, from, rest)["added"], 0);
            import(&new, from, &format!("{rest} --remove"));
            assert_eq!(
                (printed(&new), TABLES.map(|it| new.rows(it))),
                (printed(&Home::new()), [0; 8]),
                "{name}"
            );
        }
        assert_eq!(files_in(source.path()), before);
    }
}

#[test]
fn a_database_is_known_under_any_name_and_read_though_it_is_damaged() {
    let (old, new) = (fixture("v3-played"), Home::new());
    let mut bytes = files_in(old.path()).remove("games.sqlite").unwrap();
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'games_by_date'";
    let page: usize = old.database().query_one(sql, (), |row| row.get(0)).unwrap();
    bytes[page * 1024 - 512..page * 1024].fill(0);
    new.write("from the laptop", &bytes);
    let ran = new.run("import .");
    assert!(
        ran.out.contains("It is damaged. Games recovered: 6."),
        "{}",
        ran.out
    );
    assert_eq!(
        (printed(&new), &files_in(new.path())["from the laptop"]),
        (printed(&old), &bytes)
    );
}

#[test]
fn an_exported_replay_keeps_its_table_and_its_result() {
    for name in FIXTURES {
        let (old, new) = (fixture(name), Home::new());
        old.run("export out");
        std::fs::remove_file(old.path().join("out/export.sqlite")).unwrap();
        import(&new, &old, "/out");
        for game in new.run("games --json").json().as_array().unwrap() {
            let is_it = |it: &serde_json::Value| {
                ["ms", "table", "result"]
                    .iter()
                    .all(|key| it[key] == game[key])
            };
            assert!(
                printed(&old)[0].as_array().unwrap().iter().any(is_it),
                "{game}"
            );
        }
        assert!(new.rows("games") > 0);
    }
}

#[test]
fn a_friends_games_are_only_replays_until_they_are_claimed() {
    let (home, friend) = (fixture("v3"), fixture("v3-played"));
    friend.write("settings.json", "{}");
    std::fs::remove_file(friend.path().join("scores.json")).unwrap();
    friend
        .database()
        .execute_batch("UPDATE games SET player = 'guest'; UPDATE scores SET name = 'guest'")
        .unwrap();
    let [_, scores, stats] = printed(&home);
    let ran = home.run(&format!("import {}", friend.path().display()));
    assert!(
        ran.out.starts_with("Added 6 games.") && ran.out.contains("--mine"),
        "{}",
        ran.out
    );
    assert_eq!(
        (&printed(&home)[1..], home.rows("saves")),
        (&[scores, stats][..], 2)
    );
    assert_eq!(import(&home, &friend, " --mine")["added"], 5);
    assert_eq!(
        (&printed(&home)[2][0]["played"], home.rows("games")),
        (&json!(4), 8)
    );
    assert_eq!(import(&home, &friend, " --remove")["removed"], 6);
    assert_eq!(printed(&home), printed(&fixture("v3")));
    // These two have one name.
    assert_eq!(
        import(&home, &fixture("v3-played"), "")["not_merged"],
        json!([])
    );
}

#[test]
fn old_replays_that_were_imported_give_way_when_their_folder_is_copied_in() {
    let (old, new) = (fixture("v2"), Home::new());
    assert_eq!(import(&new, &old, "/replays")["added"], 2);
    for (name, bytes) in files_in(old.path()) {
        new.write(&name, bytes);
    }
    assert_eq!(printed(&new), printed(&old));
    new.run("export replays");
    assert_eq!(printed(&new), printed(&old));
}

#[test]
fn the_own_database_is_never_imported() {
    let home = fixture("v3");
    assert_eq!(home.run("import .").out, "Added 0 games.\n");
    assert!(
        home.run("import games.sqlite")
            .out
            .contains("your games already")
    );
}

#[test]
fn a_daily_board_is_not_shown_before_its_day_is_over_and_counts_as_seen_once_converted() {
    let home = Home::new();
    let code = Home::new().run("convert daily --format code").out;
    for (board, is_shown) in [
        ("daily", false),
        (code.trim(), false),
        ("daily:2999-01-01", false),
        ("daily:2020-01-01", true),
    ] {
        assert_eq!(
            home.run(&format!("check {board}")).out.contains('*'),
            is_shown
        );
        let report = home.run(&format!("check {board} --par --json")).json();
        assert_eq!(
            (report["par_moves"].is_array(), report["par"].is_u64()),
            (is_shown, true)
        );
    }
    home.run("check daily --start 0,0")
        .fails(2, "until its day is over");
    assert_eq!(home.rows("seen"), 0);
    home.run("convert daily --format text");
    assert_eq!(home.rows("seen"), 1);
}
