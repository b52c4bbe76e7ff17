use serde_json::Value;

use super::*;
use crate::formats::json;
use crate::solver::Technique;

const HISTORY: &str = include_str!("../../../tests/stored/v2/history.jsonl");
const SCORES: &str = include_str!("../../../tests/stored/v2/scores.json");
const SAVED: &str = include_str!("../../../tests/stored/v2/saved.json");
const WIN: &str = include_str!("../../../tests/stored/v2/replays/000001-946f845ba2d59391.json");
const WIN_FILE: &str = "replays/000001-946f845ba2d59391.json";
const WIN_ID: GameId = GameId(0x946f_845b_a2d5_9391);

fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("replays")).unwrap();
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    home
}

fn assert_has_the_win_and_its_replay_once(home: &TempDir) {
    let ((games, notices), store) = (found(home), Store::in_folder(home.path()));
    let summary = Vec::from_iter(games.iter().map(|game| {
        (
            game.table.to_string(),
            game.flags.is_ranked(),
            game.has_replay(),
        )
    }));
    let tricky = |has_replay| ("easy-tricky".to_owned(), true, has_replay);
    assert_eq!(
        (summary, notices),
        (vec![tricky(true), tricky(false)], String::new())
    );
    let replay = store
        .read(|it| it.replay(KeptGame::Id(WIN_ID)))
        .unwrap()
        .unwrap();
    let as_it_was = Replay {
        table: None,
        result: None,
        level: None,
        ..replay
    };
    assert_eq!(json::write_replay(&as_it_was).unwrap(), WIN);
}

#[test]
fn a_replay_finds_its_game_under_any_name_and_counts_once() {
    let names = [
        WIN_FILE,
        "replays/my best.json",
        "replays/best",
        "replays/0123456789abcdef.json",
    ];
    for chosen in 1..1 << names.len() {
        let copies = (0..).zip(names).filter(|(bit, _)| chosen >> bit & 1 == 1);
        let mut files = Vec::from_iter(copies.map(|(_, name)| (name, WIN)));
        files.extend([("history.jsonl", HISTORY), ("replays/notes.txt", "mine")]);
        assert_has_the_win_and_its_replay_once(&home_with(&files));
    }
}

#[test]
fn a_history_reads_the_same_however_it_was_saved_and_each_game_counts_once() {
    let lines = Vec::from_iter(
        HISTORY
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    let mut variants = text_variants(HISTORY);
    variants.retain(|bytes| !bytes.starts_with(b"{\"VERSION"));
    let (first, second) = HISTORY.split_once('\n').unwrap();
    variants.extend([
        [&text_variants(first)[0][..], b"\n", second.as_bytes()].concat(),
        HISTORY.repeat(2).into(),
        format!("{:#}\n{:#}", lines[0], lines[1]).into(),
        format!("{:#}", Value::from(lines)).into(),
    ]);
    for bytes in variants {
        let home = home_with(&[(WIN_FILE, WIN)]);
        fs::write(home.path().join("history.jsonl"), bytes).unwrap();
        assert_has_the_win_and_its_replay_once(&home);
    }
}

#[test]
fn a_history_that_cannot_be_read_is_named_at_each_start_until_it_is_mended() {
    let damages = [
        ("\0".repeat(HISTORY.len()), "damaged"),
        ("id,date\n1,2026-12-25\n".to_owned(), "damaged"),
        (HISTORY.replace("\"version\":2", "\"version\":3"), "newer"),
    ];
    for (damaged, why) in damages {
        for (replay, meanwhile) in [(WIN_FILE, 1), ("replays/best.json", 0)] {
            let home = home_with(&[("history.jsonl", &damaged), (replay, WIN)]);
            for _ in 0..2 {
                let (games, notices) = found(&home);
                assert!(
                    notices.starts_with("history.jsonl could not be read") && notices.contains(why)
                );
                assert_eq!(games.len(), meanwhile);
            }
            fs::write(home.path().join("history.jsonl"), HISTORY).unwrap();
            assert_has_the_win_and_its_replay_once(&home);
        }
    }
}

#[test]
fn a_replay_that_is_mended_joins_its_game_which_stays_before_the_new_ones() {
    let home = home_with(&[("history.jsonl", HISTORY), (WIN_FILE, "{")]);
    assert!(found(&home).1.contains(WIN_FILE));
    fs::write(home.path().join(WIN_FILE), WIN).unwrap();
    assert_has_the_win_and_its_replay_once(&home);

    let home = home_with(&[("history.jsonl", "?")]);
    let later = Finished {
        date: Some(jiff::civil::date(2027, 1, 1)),
        ..finished(true, 5)
    };
    run(&home, [ending(later)]);
    fs::write(home.path().join("history.jsonl"), HISTORY).unwrap();
    assert_eq!(times(&home), [4682, 1253, 5]);
}

#[test]
fn a_torn_line_costs_that_line_alone_and_is_told_of_once() {
    let home = home_with(&[(
        "history.jsonl",
        &format!("{}{HISTORY}", &HISTORY[..50].replace("946", "111")),
    )]);
    let (games, notices) = found(&home);
    assert!(
        games.len() == 2 && notices.contains("history.jsonl has lines"),
        "{notices}"
    );
    assert_eq!(found(&home), (games, String::new()));
}

#[test]
fn a_replay_without_its_line_is_ranked_only_if_a_table_says_so() {
    for (scores, table, ranked) in [
        ("scores.json", "easy-tricky", true),
        ("other", "9x9/10", false),
    ] {
        let games = found(&home_with(&[(WIN_FILE, WIN), (scores, SCORES)])).0;
        assert!(
            matches!(&games[..], [game] if game.table.to_string() == table && game.flags.is_ranked() == ranked)
        );
    }
}

#[test]
fn lost_tables_get_back_the_wins_of_the_history() {
    let home = home_with(&[("history.jsonl", HISTORY), (WIN_FILE, WIN)]);
    Store::in_folder(home.path()).scores().unwrap();
    assert_eq!(
        fs::read_to_string(home.path().join("scores.json")).unwrap(),
        SCORES
    );
}

#[test]
fn a_save_comes_in_once_with_its_standing_and_a_damaged_one_costs_no_other() {
    let helped = SAVED
        .replace("\"unranked\":null", "\"unranked\":\"help\"")
        .replace("[{\"id\"", "[{},{\"id\"");
    let home = home_with(&[("saved.json", &helped)]);
    assert!(
        found(&home)
            .1
            .contains("saved.json has a game that could not be read")
    );
    let saves = Vec::from_iter(snapshot(&home).saved_games().map(|(game, _)| game.clone()));
    assert!(
        matches!(&saves[..], [save] if save.flags.has(GameFlag::Help) && save.ms == 1517 && save.marks.len() == 1)
    );
    run(&home, [Write::RemoveSave(saves[0].id)]);
    assert_eq!(snapshot(&home).saves, []);
}

#[test]
fn a_daily_ending_that_was_cut_short_comes_in_whole() {
    let progress =
        format!(r#"{{"version":1,"daily":{{"2026-12-25":{{"id":"{WIN_ID}","result":null}}}}}}"#);
    let saved = SAVED.replace("7cc79093ae704055", &WIN_ID.to_string());
    let home = home_with(&[
        ("history.jsonl", HISTORY),
        ("progress.json", &progress),
        ("saved.json", &saved),
    ]);
    let snapshot = snapshot(&home);
    assert_eq!(
        snapshot
            .progress
            .daily_streak(jiff::civil::date(2026, 12, 25)),
        1
    );
    assert_eq!(snapshot.saves, []);
}

#[test]
fn training_comes_in_with_its_puzzles_and_times() {
    let home = home_with(&[
        (
            "training.json",
            include_str!("../../../tests/stored/v2-training/training.json"),
        ),
        (
            "history.jsonl",
            include_str!("../../../tests/stored/v2-training/history.jsonl"),
        ),
    ]);
    let training = snapshot(&home).training;
    let (stored, single) = (jiff::civil::date(2026, 12, 25), Technique::Single.into());
    assert_eq!(training.due(stored), []);
    let due = training.due(stored.tomorrow().unwrap());
    assert_eq!(due[0].puzzle().unwrap().topic, single);
    let times = [training.in_games(single), training.in_drills(single)].map(|it| it.ms);
    assert_eq!(times, [1083, 1071]);
}

#[test]
fn a_replay_that_is_put_into_the_old_folder_does_not_become_an_own_game() {
    let home = home_with(&[
        ("replays/2026-12-25-946f845ba2d59391.json", WIN),
        ("replays/friend.json", WIN),
    ]);
    run(&home, [win(5)]);
    assert_eq!(times(&home), [5]);
}
