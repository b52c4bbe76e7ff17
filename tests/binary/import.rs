//! `import` and `progress`.

use serde_json::{Value, json};

use crate::home::Home;

/// A win on 2x2 that takes so many seconds.
fn rawvf(player: &str, seconds: u32) -> String {
    format!(
        "Player: {player}\nWidth: 2\nHeight: 2\nMines: 1\nBoard:\n0*\n00\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n\
         1 lc (8 24)\n1 lr (8 24)\n{seconds} lc (24 24)\n{seconds} lr (24 24)\n"
    )
}

fn counts(home: &Home, args: &str) -> [Value; 3] {
    let imported = home.run(&format!("import {args} --json")).json();
    ["added", "known", "removed"].map(|key| imported[key].clone())
}

#[test]
fn a_game_is_kept_once_whatever_its_name_or_format() {
    let home = Home::new();
    home.write("in/a/b/c/one.rawvf", rawvf("Ada", 5));
    home.write("in/copy", rawvf("Ada", 5));
    home.write("in/two.rawvf", rawvf("Ada", 6));
    home.write("in/notes.txt", "hello");
    home.write("in/board.txt", "*..\n..S\n");
    home.run("convert in/two.rawvf --format evf --output in/two.evf");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", home.path().join("in/a/loop")).unwrap();
    let imported = home.run("import in --json").json();
    assert_eq!(
        (&imported["added"], &imported["known"]),
        (&json!(2), &json!(2))
    );
    assert_eq!(imported["skipped"].as_array().unwrap().len(), 2);
    assert_eq!(
        imported["skipped"][0]["why"],
        "this is a board with no moves"
    );
    home.run("export out");
    assert_eq!(counts(&home, "in out"), [0, 6, 0]);
    assert_eq!(home.rows("analyses"), 2);

    let game = &home.run("games --json").json()[0];
    assert_eq!(
        ["imported", "ranked", "date", "table"].map(|key| game[key].clone()),
        [json!(true), json!(false), json!(null), json!("2x2/1")]
    );
    assert_eq!(
        [
            home.run("stats --json").json(),
            home.run("scores --json").json()
        ],
        [json!([]), json!([])]
    );
    assert_eq!(home.run("import nowhere").status, Some(1));
}

#[test]
fn one_players_games_can_be_taken_in_and_out() {
    let home = Home::new();
    for (name, seconds) in [("Ada", 5), ("Ada", 6)] {
        home.write(&format!("in/{seconds}"), rawvf(name, seconds));
    }
    home.write("in/7", rawvf("Bo\u{1b}]x\u{7}", 6));
    home.write("in/8", rawvf("ADA 77", 8));
    home.write("in/9", rawvf("AdaG12", 9));
    let summary = home.run("import in").out;
    assert_eq!(
        summary,
        "Added 4 games.\nPlayers found: Ada (4), Bo?]x? (1).\nLeft out: 1 game by players other than Ada.\n\
         To add another player's games: minesweeper import PATH --player NAME\n"
    );
    assert_eq!(counts(&home, "in --player bo?]x?"), [1, 0, 0]);
    assert_eq!(counts(&home, "in --remove --player Ada"), [0, 0, 4]);
    assert_eq!(
        ["games", "replays", "analyses"].map(|table| home.rows(table)),
        [1; 3]
    );
    assert_eq!(counts(&home, "in"), [4, 0, 0]);
}

#[test]
fn games_that_were_played_here_are_known_and_never_removed() {
    let home = crate::stored::copy_of("tests/stored/v3");
    home.run("export out");
    home.run("convert game:last --format evf --output out/last.evf");
    assert_eq!(counts(&home, "out"), [0, 3, 0]);
    assert_eq!(counts(&home, "out --remove"), [0, 3, 0]);

    let elsewhere = Home::copy_of(&home.path().join("out"));
    elsewhere.run("import .");
    let told = |home: &Home| {
        let win = home.run("games --table easy --json").json()[0].clone();
        ["ms", "bbbv", "clicks", "player"].map(|key| win[key].clone())
    };
    assert_eq!(told(&elsewhere), told(&home));
}

#[test]
fn progress_has_the_months_and_the_best_time_for_each_3bv() {
    let home = Home::new();
    assert_eq!(home.run("progress").out, "No games yet.\n");
    for (began, seconds) in [
        ("2020-05-01T00:00", 9),
        ("2020-05-31T23:59", 6),
        ("2020-07-04T12:00", 7),
    ] {
        home.write("game.rawvf", rawvf("Ada", seconds));
        let mut replay = home.run("convert game.rawvf --format replay").json();
        replay["began"] = began.into();
        home.write(&format!("in/{seconds}.json"), replay.to_string());
    }
    home.run("import in");
    let progress = home.run("progress --json").json();
    assert_eq!(
        ["table", "games", "best_by_bbbv", "months"].map(|key| progress[key].clone()),
        [
            json!("2x2/1"),
            json!(3),
            json!({"3": 6000}),
            json!([
                {"month": "2020-05", "games": 2, "wins": 2, "median_ms": 7500, "best_ms": 6000},
                {"month": "2020-07", "games": 1, "wins": 1, "median_ms": 7000, "best_ms": 7000},
            ])
        ]
    );
    assert_eq!(home.run("progress hard --json").json()["games"], 0);
}
