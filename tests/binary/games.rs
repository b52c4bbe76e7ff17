//! `games`, `export` and `game:ID`.

use std::fs;

use serde_json::json;

use crate::home::{Home, files_in};
use crate::stored::{copy_of, version_1};

const WIN: &str = "replays/000001-a9e0f9f1d53804ef.json";

#[test]
fn games_are_listed_latest_first_with_null_for_what_an_old_one_lacks() {
    let home = version_1();
    fs::remove_file(home.path().join("replays/000002-3075f166d7ee672d.json")).unwrap();
    assert_eq!(
        home.run("games --json").json(),
        json!([
            {"id": "3075f166d7ee672d", "date": "2026-12-25", "table": "daily", "player": null, "imported": false,
             "result": "lost", "ranked": false, "ms": 0, "bbbv": 55, "solved_bbbv": null, "clicks": 5,
             "no_flags": null, "replay": false},
            {"id": "a9e0f9f1d53804ef", "date": "2026-12-25", "table": "easy", "player": "Zoë", "imported": false,
             "result": "won", "ranked": true, "ms": 476, "bbbv": 15, "solved_bbbv": 15, "clicks": 79,
             "no_flags": false, "replay": true},
        ])
    );
    home.run("review game:last").fails(1, "only the result");
    let exported = home.run("export out");
    assert!(
        exported.out == "Exported 2 games.\n"
            && exported.err.contains("Only in export.sqlite: 1 game")
    );
}

#[test]
fn a_table_is_chosen_by_any_of_its_names() {
    let counts = [
        ("v1", "easy", 1),
        ("v1", "Beginner", 1),
        ("v1", "daily", 1),
        ("v1", "9x9/10", 0),
        ("v2", "easy", 0),
        ("v2", "easy-tricky", 2),
        ("v2-training", "9x3x4", 1),
    ];
    for (fixture, table, count) in counts {
        let games = copy_of(&format!("tests/stored/{fixture}"))
            .run(&format!("games --json --table {table}"));
        assert_eq!(games.json().as_array().unwrap().len(), count, "{table}");
    }
    Home::new()
        .run("games --table hrad")
        .fails(2, "a table is easy");
}

#[test]
fn csv_has_the_keys_of_the_json_and_a_name_stays_text() {
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("@a,\"b\"", "'@a,\"b\""),
        ("-2", "'-2"),
        ("a=b", "a=b"),
    ] {
        let home = version_1();
        let replay = fs::read_to_string(home.path().join(WIN)).unwrap();
        home.write(WIN, replay.replace("\"Zoë\"", &json!(name).to_string()));
        let (game, bytes) = (
            home.run("games --json").json()[1].clone(),
            home.run("games --csv").bytes,
        );
        let mut reader = csv::Reader::from_reader(&bytes[..]);
        let (header, row) = (
            reader.headers().unwrap().clone(),
            reader.records().last().unwrap().unwrap(),
        );
        assert_eq!(
            (header.len(), &game["player"]),
            (game.as_object().unwrap().len(), &json!(name))
        );
        for (key, value) in header.iter().zip(&row) {
            let expected = game[key].to_string();
            assert_eq!(
                value,
                if key == "player" {
                    cell
                } else {
                    expected.trim_matches('"')
                }
            );
        }
    }
    assert!(Home::new().run("games --csv").out.starts_with("id,date,"));
}

#[test]
fn a_kept_game_stands_wherever_a_replay_file_may() {
    let home = version_1();
    for command in [
        "review {} --json",
        "check {} --json",
        "convert {} --format evf",
    ] {
        let ran = home.run(&command.replace("{}", "game:A9E0f9f1d53804ef"));
        assert_eq!(
            (ran.status, ran.bytes),
            (Some(0), home.run(&command.replace("{}", WIN)).bytes)
        );
    }
    let mut replay = home.run(&format!("convert {WIN} --format replay")).json();
    (replay["table"], replay["result"]) = (json!("easy"), json!("won"));
    assert_eq!(
        home.run("convert game:A9E0f9f1d53804ef --format replay")
            .json(),
        replay
    );
    assert_eq!(home.run("check game:last --json").json()["width"], 16);
    home.run("check game:77").fails(1, "no such game");
    home.run("check game:first").fails(2, "game:last");
    Home::new().run("review game:last").fails(1, "no such game");
    home.run("convert daily --format replay")
        .fails(1, "no moves");
    #[cfg(unix)]
    for (command, words) in [
        ("replay game:last", "Replay of Zo"),
        ("play game:last", "Unranked"),
    ] {
        crate::pty::Pty::game(&home, command).sees(words);
    }
}

#[test]
fn games_that_are_exported_into_the_old_folder_do_not_come_in_again() {
    let home = version_1();
    let games = home.run("games").out;
    home.run("export replays");
    assert_eq!(home.run("games").out, games);
}

#[test]
fn no_command_overwrites_its_own_input() {
    let home = version_1();
    home.run("games");
    fs::hard_link(home.path().join(WIN), home.path().join("linked.json")).unwrap();
    let before = files_in(home.path());
    let same_files = [
        ("linked.json", "linked.json"),
        ("linked.json", "replays/../linked.json"),
        ("'linked.json'", "linked.json"),
        (WIN, "linked.json"),
        ("game:last", "games.sqlite"),
    ];
    for (input, output) in same_files {
        home.run(&format!("convert {input} --format text --output {output}"))
            .fails(1, "this is the input");
    }
    let mut redirected = home.command("convert - --format text --output linked.json");
    redirected.stdin(fs::File::open(home.path().join("linked.json")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(1));
    assert_eq!(files_in(home.path()), before);
    assert_eq!(
        home.run("convert linked.json --format text --output code.txt")
            .status,
        Some(0)
    );
}
