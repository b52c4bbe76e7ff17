//! The game is killed at each of its writes in turn, and each write fails in turn.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::json;

use crate::home::{Home, files_in};
use crate::pty::Pty;
use crate::stored::copy_of;

const FAULTS: [&str; 3] = ["kill", "once", "full"];

/// Built by the C compiler that SQLite needs anyway.
static PRELOAD: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("disk_faults-{}.so", std::process::id()));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/binary/disk_faults.c");
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", source, "-ldl", "-o"])
        .arg(&library);
    assert!(cc.status().unwrap().success());
    library
});

/// Runs `command` on a copy of `start` with the fault at each write, until there are no more.
/// Returns how many there were.
fn at_each_write(start: &Home, fault: &str, command: &str, check: impl Fn(&Home, Pty)) -> usize {
    let strikes = |at: &usize| {
        let home = Home::copy_of(start.path());
        let settings = format!(
            "FAULT={fault} FAULT_AT={at} FAULT_MARK=struck LD_PRELOAD='{}'",
            PRELOAD.display()
        );
        check(
            &home,
            Pty::script(&home, &format!("{settings} exec $GAME {command}")),
        );
        home.path().join("struck").exists()
    };
    (1..).take_while(strikes).count()
}

/// A save that the next dig wins.
fn nearly_won(origin: serde_json::Value, progress: serde_json::Value) -> Home {
    let home = Home::new();
    let mut rows = vec!["........."; 9];
    (rows[0], rows[1], rows[8]) = (".********", "**.......", "........S");
    let record = json!({"rows": rows, "starts_dug": false, "moves": [{"ms": 0, "dig": [8, 8]}]});
    let game = json!({"id": "7", "origin": origin, "unranked": null, "recorded": false, "ms": 900, "cursor": [0, 0], "record": record});
    home.write(
        "saved.json",
        json!({"version": 1, "games": [game]}).to_string(),
    );
    home.write("progress.json", progress.to_string());
    assert_eq!(home.run("games").out, "No games yet.\n");
    home
}

/// `result` are the rows that the ending adds beside the game and its replay.
fn assert_each_ending_is_whole_or_not_there(
    start: &Home,
    result: &str,
    headline: &str,
    scores: usize,
) {
    let check = |home: &Home, mut pty: Pty| {
        pty.send_once_seen("Dug ", "e\x03").status();
        let parts = ["games", "replays", result].map(|rows| home.rows(rows));
        assert_eq!(parts, [1 - home.rows("saves"); 3]);
        // This takes in a waiting file.
        home.run("games");
        if home.rows("games") == 0 {
            let mut pty = Pty::game(home, "resume");
            pty.sees("Dug ")
                .send("e")
                .sees(headline)
                .send("\x03")
                .status();
        }
        let ran = home.run("scores --json");
        assert_eq!(
            (ran.json().as_array().unwrap().len(), &ran.err[..]),
            (scores, "")
        );
        assert_eq!(
            ["games", "replays", result, "saves"].map(|rows| home.rows(rows)),
            [1, 1, 1, 0]
        );
        assert_eq!(
            home.rows("pragma_integrity_check WHERE integrity_check = 'ok'"),
            1
        );
    };
    for fault in FAULTS {
        assert!(at_each_write(start, fault, "resume", check) > 50);
    }
}

#[test]
fn a_ranked_win_is_whole_or_not_there_and_counts_once() {
    let origin = json!({"dealt": {"size": "easy", "mode": "no-guess", "seed": null}});
    let start = nearly_won(origin, json!({"version": 1}));
    assert_each_ending_is_whole_or_not_there(&start, "scores", "Rank 1 in Easy", 1);
}

#[test]
fn a_daily_win_is_whole_or_not_there_and_keeps_the_streak() {
    let yesterday = json!({"id": "6", "result": {"won": true, "ms": 5, "helped": false}});
    let daily = json!({"2026-12-24": yesterday, "2026-12-25": {"id": "7", "result": null}});
    let start = nearly_won(
        json!({"daily": "2026-12-25"}),
        json!({"version": 1, "daily": daily}),
    );
    let result = "daily_attempts WHERE date = '2026-12-25' AND result ->> 'won'";
    assert_each_ending_is_whole_or_not_there(&start, result, "streak 2", 0);
}

#[test]
fn the_first_import_is_whole_or_not_there() {
    let start = copy_of("tests/stored/v1");
    let (old_files, games) = (
        files_in(start.path()),
        Home::copy_of(start.path()).run("games").out,
    );
    let check = |home: &Home, mut pty: Pty| {
        pty.status();
        let parts = || {
            [
                "games",
                "replays",
                "saves",
                "scores",
                "lessons",
                "daily_attempts",
            ]
            .map(|rows| home.rows(rows))
        };
        assert!([[0; 6], [2, 2, 3, 3, 1, 1]].contains(&parts()));
        let ran = home.run("games");
        assert_eq!(
            (&ran.out, &ran.err[..], parts()),
            (&games, "", [2, 2, 3, 3, 1, 1])
        );
        let files = files_in(home.path());
        assert!(old_files.iter().all(|(name, bytes)| files[name] == *bytes));
    };
    for fault in FAULTS {
        assert!(at_each_write(&start, fault, "games", check) > 30);
    }
}
