use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::board::{Mode, Preset};
use crate::input::{Action, Direction, Key};
use crate::testing::{finished, text_variants};

const EASY: Table = Table::Mines(Mode::NoGuess, Preset::Easy);

fn store() -> (Store, TempDir) {
    let home = tempdir().unwrap();
    (Store::in_folder(home.path()), home)
}

fn score(id: u64, ms: u64) -> [(Table, Score); 1] {
    [(
        EASY,
        Score {
            name: Default::default(),
            feat: Feat::Ms(ms),
            date: jiff::civil::date(2026, 1, 2),
            id: GameId(id),
        },
    )]
}

fn ids(scores: &Scores) -> Vec<u64> {
    scores.table(EASY).iter().map(|score| score.id.0).collect()
}

fn settings_from(bytes: impl AsRef<[u8]>) -> (Settings, String) {
    let (mut store, home) = store();
    fs::write(home.path().join("settings.json"), bytes).unwrap();
    (store.settings().unwrap(), store.take_notices().concat())
}

#[test]
fn a_table_keeps_the_ten_fastest_and_the_earlier_of_a_tie() {
    let (mut store, _home) = store();
    for id in 0..12 {
        store.add_scores(&score(id, 100 - id / 2)).unwrap();
    }
    assert_eq!(
        ids(&store.scores().unwrap()),
        [10, 11, 8, 9, 6, 7, 4, 5, 2, 3]
    );
}

#[test]
fn one_game_has_one_entry() {
    let (mut store, _home) = store();
    store.add_scores(&score(1, 50)).unwrap();
    assert_eq!(ids(&store.add_scores(&score(1, 60)).unwrap()), [1]);
}

#[test]
fn games_that_end_at_once_all_keep_their_scores_and_history() {
    let (mut store, home) = store();
    std::thread::scope(|scope| {
        for id in 0..10 {
            let mut store = Store::in_folder(home.path());
            scope.spawn(move || {
                store.add_scores(&score(id, id)).unwrap();
                store.add_to_history(&finished(true, id)).unwrap();
            });
        }
    });
    assert_eq!(ids(&store.scores().unwrap()), Vec::from_iter(0..10));
    assert_eq!(store.history().unwrap().len(), 10);
}

#[test]
fn each_damaged_file_is_set_aside_whole_and_told_of() {
    let (mut store, home) = store();
    let damages: [&[u8]; 4] = [
        b"{\"version\":1,\"tab",
        b"",
        b"\xff\x00\xfe",
        b"{\"version\":1,\"tables\":7}",
    ];
    for (number, damage) in (1..).zip(damages) {
        fs::write(home.path().join("scores.json"), damage).unwrap();
        assert_eq!(store.scores().unwrap(), Scores::default());
        let aside = format!("scores.json.damaged-{number}");
        assert!(store.take_notices()[0].contains(&aside));
        assert_eq!(fs::read(home.path().join(aside)).unwrap(), damage);
    }
}

#[test]
fn a_file_of_a_newer_version_is_left_untouched() {
    let (mut store, home) = store();
    let newer = r#"{"version":2,"tables":"unknown to us"}"#;
    for file in ["scores.json", "settings.json"] {
        fs::write(home.path().join(file), newer).unwrap();
    }
    assert!(matches!(store.scores(), Err(StoreError::Newer(_))));
    assert!(matches!(
        store.add_scores(&score(1, 1)),
        Err(StoreError::Newer(_))
    ));
    assert!(matches!(
        store.change_settings(|_| ()),
        Err(StoreError::Newer(_))
    ));
    for file in ["scores.json", "settings.json"] {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), newer);
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error_that_names_it() {
    let (_, home) = store();
    fs::write(home.path().join("file"), "").unwrap();
    let mut store = Store::in_folder(&home.path().join("file/folder"));
    assert_eq!(store.scores().unwrap(), Scores::default());
    assert!(
        store
            .add_scores(&score(1, 1))
            .unwrap_err()
            .to_string()
            .contains("folder")
    );
}

#[test]
fn a_torn_line_of_history_costs_that_line_alone() {
    let (mut store, home) = store();
    let path = home.path().join("history.jsonl");
    for ms in [1, 2] {
        store.add_to_history(&finished(true, ms)).unwrap();
    }
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() - 20]).unwrap();
    store.add_to_history(&finished(true, 3)).unwrap();
    assert_eq!(
        store.history().unwrap(),
        [finished(true, 1), finished(true, 3)]
    );
}

#[test]
fn statistics_count_every_game_and_time_ranked_wins() {
    let helped = Finished {
        ranked: false,
        ..finished(true, 1)
    };
    let history = [
        finished(true, 4000),
        finished(true, 10_000),
        helped,
        finished(true, 5000),
        finished(false, 10),
        finished(true, 20_000),
    ];
    let stats = Stats::of(&history, Category::Preset(EASY));
    assert_eq!(
        (stats.played, stats.won, stats.streak, stats.best_streak),
        (6, 5, 1, 3)
    );
    assert_eq!((stats.best_ms, stats.median_ms), (Some(4000), Some(7500)));
    assert_eq!(
        (
            stats.best_bbbv_per_second,
            stats.mean_bbbv_per_second,
            stats.best_efficiency
        ),
        (Some(5.0), Some(3.0), Some(80.0))
    );
    assert_eq!(Stats::of(&history, Category::Custom), Stats::default());
}

#[test]
fn settings_read_the_same_however_they_were_typed() {
    let text = "{\n\"theme\": \"high contrast\",\n\"mouse\": false,\n\"keys\": {\"up\": [\"z\"], \"left\": [\"q\"], \"flag\": [\"a\"]}\n}\n";
    let (expected, _) = settings_from(text);
    assert_eq!(
        (expected.theme, expected.mouse),
        (ThemeChoice::HighContrast, false)
    );
    assert_eq!(
        expected.keymap.action(Key::named("q").unwrap()),
        Some(Action::Step(Direction::Left))
    );
    for variant in text_variants(text) {
        assert_eq!(settings_from(variant), (expected.clone(), String::new()));
    }
    assert_eq!(
        settings_from(r#"{"Theme": "No-Color", "NAME": "Zoë \"Z\" Li"}"#)
            .0
            .name
            .as_str(),
        "Zoë \"Z\" Li"
    );
}

#[test]
fn a_mistake_in_the_settings_is_named_and_never_written_over() {
    let mistakes = [
        ("{\n\"name\": \"a\"\n\"mouse\": true}", "line 3"),
        (r#"{"theme": "pink"}"#, "\"theme\""),
        (r#"{"nmae": "a"}"#, "\"nmae\""),
        (r#"{"keys": {"fly": ["x"]}}"#, "\"fly\""),
        (r#"{"keys": {"up": ["banana"]}}"#, "\"banana\""),
        (r#"{"keys": {"up": ["x"], "down": ["X"]}}"#, "two actions"),
        (r#"{"keys": {"flag": ["esc"]}}"#, "\"back\""),
    ];
    for (text, named) in mistakes {
        let (mut store, home) = store();
        let path = home.path().join("settings.json");
        fs::write(&path, text).unwrap();
        assert!(store.settings().unwrap().keymap.key(Action::Back).is_some());
        assert!(store.take_notices().concat().contains(named), "{text}");
        assert!(matches!(
            store.change_settings(|settings| settings.mouse = false),
            Err(StoreError::SettingsMistake)
        ));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_name_cannot_command_the_terminal() {
    assert_eq!(
        settings_from(r#"{"name": "a\u001b[2J\u202eb"}"#)
            .0
            .name
            .as_str(),
        "a?[2J?b"
    );
}

#[test]
fn replays_are_kept_for_the_tables_and_the_latest_hundred() {
    let (mut store, home) = store();
    let record = crate::board::Record {
        layout: crate::testing::layout(&["*S."]),
        starts_dug: true,
        moves: Vec::new(),
    };
    let replay = crate::formats::Replay {
        player: Default::default(),
        ended: None,
        mode: None,
        ms: 5,
        record,
    };
    store.add_scores(&score(3, 1)).unwrap();
    store.add_replay(GameId(0), &replay).unwrap();
    fs::write(home.path().join("replays/1-my-best.json"), "").unwrap();
    (1..110).for_each(|id| store.add_replay(GameId(id), &replay).unwrap());
    assert_eq!(
        store.replay_ids(),
        (10..110).chain([3]).map(GameId).collect()
    );
    assert_eq!(
        (
            store.replay(GameId(3)).unwrap(),
            store.replay(GameId(4)).unwrap()
        ),
        (Some(replay.clone()), None)
    );
    assert!(home.path().join("replays/1-my-best.json").exists());

    // Tables that are set aside may be mended, and then want their replays.
    fs::write(home.path().join("scores.json"), "{").unwrap();
    store.scores().unwrap();
    store.add_replay(GameId(110), &replay).unwrap();
    assert!(store.replay_ids().contains(&GameId(3)));
}
