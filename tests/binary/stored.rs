//! What each release stored still opens. The files in `tests/stored/` were written by the game,
//! and never change.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

use crate::home::{Home, files_in};

pub fn version_1() -> Home {
    copy_of("tests/stored/v1")
}

pub fn copy_of(fixture: &str) -> Home {
    Home::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join(fixture))
}

#[test]
fn old_files_come_in_whole_and_stay_as_they_are() {
    for fixture in ["v1", "v2", "v2-training"] {
        let home = copy_of(&format!("tests/stored/{fixture}"));
        let before = files_in(home.path());
        for command in ["scores", "export out", "games"] {
            let ran = home.run(command);
            assert_eq!((ran.status, &ran.err[..]), (Some(0), ""));
        }
        let after = files_in(home.path());
        assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));
        // An export adds what the history knew of each game.
        let replays = |folder| {
            let files = files_in(&home.path().join(folder)).into_values();
            BTreeSet::from_iter(files.filter_map(|bytes| {
                let mut replay: Map<String, Value> = serde_json::from_slice(&bytes).ok()?;
                replay.retain(|key, _| !["table", "result", "level"].contains(&key.as_str()));
                Some(Value::from(replay).to_string())
            }))
        };
        assert_eq!(replays("out"), replays("replays"));
    }
}

#[test]
fn version_1_scores_history_replays_and_codes_open() {
    let home = version_1();
    let scores = home.run("scores --json").json();
    let tables: Vec<_> = scores
        .as_array()
        .unwrap()
        .iter()
        .map(|score| (score["table"].clone(), score["name"].clone()))
        .collect();
    assert_eq!(
        tables,
        ["easy", "2048", "breakout"].map(|table| (json!(table), json!("Zoë")))
    );
    let stats = home.run("stats --json").json();
    assert_eq!(
        (&stats[0]["won"], &stats[0]["best_ms"], &stats[1]["table"]),
        (&json!(1), &scores[0]["ms"], &json!("daily"))
    );

    let mut replays: Vec<_> = fs::read_dir(home.path().join("replays"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    replays.sort();
    let won = home
        .run(&format!("check replays/{} --json", replays[0]))
        .json();
    assert_eq!(
        (&won["won"], won["seconds"].as_f64()),
        (&json!(true), scores[0]["ms"].as_f64().map(|ms| ms / 1000.0))
    );
    assert_eq!(
        home.run("convert code.txt --format text").out,
        home.run(&format!("convert replays/{} --format text", replays[0]))
            .out
    );
}

#[cfg(unix)]
#[test]
fn version_1_saves_progress_and_settings_open() {
    let home = version_1();
    let mut pty = crate::pty::Pty::game(&home, "");
    pty.sees("2 games")
        .send("wee")
        .sees("Mines 98")
        .sees("X flag")
        .send("pwe")
        .sees("Start Game");
    pty.send("sssse")
        .sees("Puzzle 1 of 3 is next")
        .send("\tsse")
        .sees("best streak 1")
        .send("\x1b")
        .sees("Rush")
        .send("\x1b")
        .sees("Start Game");
    pty.send("sse")
        .sees("Breakout")
        .send("e")
        .sees("Continue")
        .send("we")
        .sees("Score");
    assert!(
        !String::from_utf8_lossy(&pty.bytes).contains("damaged")
            && !String::from_utf8_lossy(&pty.bytes).contains("settings.json")
    );
}

#[test]
fn version_2_scores_and_history_open() {
    let home = copy_of("tests/stored/v2");
    assert_eq!(
        home.run("scores --json").json(),
        json!([{"table": "easy-tricky", "rank": 1, "name": "Zoë", "ms": 4682, "date": "2026-12-25"}])
    );
    let stats = &home.run("stats --json").json()[0];
    assert_eq!(
        ["table", "played", "given_up", "streak", "best_streak"].map(|key| stats[key].clone()),
        [json!("easy-tricky"), json!(1), json!(1), json!(0), json!(1)]
    );
}

#[cfg(unix)]
#[test]
fn version_2_saves_and_menus_open() {
    let home = copy_of("tests/stored/v2");
    let mut pty = crate::pty::Pty::game(&home, "");
    pty.sees("Continue").send("e").sees("< tricky >");
    pty.send("\x1b").sees("Start Game").send("we");
    pty.sees("Tricky").sees("34/71");
}

#[test]
fn a_rush_score_and_a_loss_with_its_solved_3bv_open() {
    let home = copy_of("tests/stored/v2-training");
    assert_eq!(
        home.run("scores --json").json(),
        json!([{"table": "rush", "rank": 1, "name": "Zoë", "points": 2, "date": "2026-12-25"}])
    );
    assert_eq!(home.run("stats --json").json()[0]["played"], 1);
}

#[test]
fn version_3_games_scores_and_replays_open() {
    let home = copy_of("tests/stored/v3");
    let games = home.run("games --json").json();
    let told =
        |game: &serde_json::Value| ["table", "player", "result"].map(|key| game[key].clone());
    assert_eq!(
        Vec::from_iter(games.as_array().unwrap().iter().map(told)),
        [["daily", "Zoë", "given-up"], ["easy", "Zoë", "won"]].map(|game| game.map(|it| json!(it)))
    );
    let replay = home
        .run(&format!(
            "check game:{} --json",
            games[1]["id"].as_str().unwrap()
        ))
        .json();
    assert_eq!(
        (&replay["won"], &replay["bbbv"]),
        (&json!(true), &games[1]["bbbv"])
    );
    let scores = home.run("scores --json").json();
    assert_eq!(scores[0]["ms"], games[1]["ms"]);
    fs::remove_file(home.path().join("scores.json")).unwrap();
    assert_eq!(home.run("scores --json").json(), scores);
}

#[cfg(unix)]
#[test]
fn version_3_saves_lessons_and_menus_open() {
    let home = copy_of("tests/stored/v3");
    crate::pty::Pty::game(&home, "resume").sees("Mines 98");
    let mut pty = crate::pty::Pty::game(&home, "");
    pty.sees("Continue").send("e").sees("< gentle >");
    pty.send("\x1b")
        .sees("Start Game")
        .send("ssse")
        .sees("Puzzle 1 of 3 is next");
    pty.send("\x1b")
        .sees("Start Game")
        .send("sse")
        .sees("Breakout");
    pty.send("e").sees("points, 4x4");
}

/// What `games`, `scores` and `stats` print, but for today's counts.
pub fn printed(home: &Home) -> [Value; 3] {
    ["games", "scores", "stats"]
        .map(|command| without_today(home.run(&format!("{command} --json")).json()))
}

fn without_today(mut rows: Value) -> Value {
    for row in rows.as_array_mut().unwrap() {
        row.as_object_mut()
            .unwrap()
            .retain(|key, _| !key.ends_with("_today"));
    }
    rows
}

#[test]
fn a_played_folder_prints_what_its_release_printed() {
    for fixture in ["v3-played", "v4"] {
        let home = copy_of(&format!("tests/stored/{fixture}"));
        let [mut ours, mut theirs] = [
            printed(&home),
            ["games", "scores", "stats"].map(|command| {
                let text = fs::read(home.path().join(format!("printed/{command}.json"))).unwrap();
                without_today(serde_json::from_slice(&text).unwrap())
            }),
        ];
        if fixture == "v3-played" {
            // That release counted the daily game among the custom ones.
            let rows = [1, 2].map(|row| (ours[2][row]["table"].take(), ours[2][row]["won"].take()));
            assert_eq!(
                rows,
                [(json!("daily"), json!(1)), (json!("custom"), json!(1))]
            );
            (ours[2], theirs[2]) = (ours[2][0].take(), theirs[2][0].take());
        }
        assert_eq!(ours, theirs);
        let rows = [
            "saves",
            "saved_records",
            "rivals",
            "lessons",
            "puzzles",
            "practice_days",
            "daily_attempts",
            "deleted",
        ];
        assert_eq!(rows.map(|table| home.rows(table)), [3, 2, 2, 1, 3, 1, 1, 1]);
    }
}

#[test]
fn version_4_keeps_the_path_and_the_rating() {
    let path = copy_of("tests/stored/v4").run("train --json").json();
    assert_eq!(
        (&path["next"], &path["steps"][1]["misses"]),
        (&json!(2), &json!(0))
    );
    assert!(path["rating"].as_u64() < Some(800));
}
