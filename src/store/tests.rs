use std::fs;

use tempfile::{TempDir, tempdir};

use super::document::Document;
use super::*;
use crate::board::Outcome;
use crate::board::{Mode, Preset};
use crate::coach::{Cause, Puzzle};
use crate::input::{Action, Direction, Key};
use crate::round::GameId;
use crate::solver::Technique;
use crate::testing::{finished, text_variants};

const EASY: Table = Table::Mines(Mode::NoGuess, Preset::Easy);

fn store() -> (Store, TempDir) {
    let home = tempdir().unwrap();
    (Store::in_folder(home.path()), home)
}

fn add_score(store: &mut Store, id: u64, ms: u64) -> Result<(), StoreError> {
    let date = jiff::civil::date(2026, 1, 2);
    store.add_score(
        EASY,
        Score::new(Default::default(), ScoreValue::Ms(ms), date, GameId(id)),
    )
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
        add_score(&mut store, id, 100 - id / 2).unwrap();
    }
    assert_eq!(
        ids(&store.scores().unwrap()),
        [10, 11, 8, 9, 6, 7, 4, 5, 2, 3]
    );
}

#[test]
fn one_game_has_one_entry() {
    let (mut store, _home) = store();
    add_score(&mut store, 1, 50).unwrap();
    add_score(&mut store, 1, 60).unwrap();
    assert_eq!(ids(&store.scores().unwrap()), [1]);
}

#[test]
fn games_that_end_at_once_all_keep_their_scores_and_history() {
    let (mut store, home) = store();
    std::thread::scope(|scope| {
        for id in 0..10 {
            let mut store = Store::in_folder(home.path());
            scope.spawn(move || {
                add_score(&mut store, id, id).unwrap();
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
    let newer = r#"{"version":99,"tables":"unknown to us"}"#;
    for file in ["scores.json", "settings.json"] {
        fs::write(home.path().join(file), newer).unwrap();
    }
    assert!(matches!(store.scores(), Err(StoreError::Newer(_))));
    assert!(matches!(
        add_score(&mut store, 1, 1),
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
        add_score(&mut store, 1, 1)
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
    let today = history[0].date;
    let stats = Stats::of(&history, Category::Preset(EASY), today);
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
    assert_eq!(
        Stats::of(&history, Category::Custom, today),
        Stats::default()
    );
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
        (r#"{"unbind": ["esc"]}"#, "\"back\""),
        (r#"{"unbind": ["x"], "keys": {"up": "x"}}"#, "also under"),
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
    add_score(&mut store, 3, 1).unwrap();
    store.add_replay(GameId(0), &replay).unwrap();
    fs::write(home.path().join("replays/1-my-best.json"), "").unwrap();
    for id in 1..110 {
        store.add_replay(GameId(id), &replay).unwrap();
    }
    assert_eq!(
        store.replay_ids(),
        Vec::from_iter([3].into_iter().chain(10..110).map(GameId))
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

#[test]
fn an_older_version_goes_through_each_later_migration() {
    const FORMAT: version::Format = version::Format {
        file: "any.json",
        migrations: &[
            Some(|value| value["steps"] = "1 to 2".into()),
            Some(|value| {
                value["steps"] = format!("{}, 2 to 3", value["steps"].as_str().unwrap()).into()
            }),
        ],
    };
    let steps = |version: u64| {
        let read =
            FORMAT.read::<serde_json::Value>(&format!(r#"{{"version":{version},"steps":"none"}}"#));
        read.ok()
            .map(|value| value.map(|value| value["steps"].clone()))
    };
    let opened = |text: &str| Some(Some(text.into()));
    assert_eq!(
        [0, 1, 2, 3, 4].map(steps),
        [
            Some(None),
            opened("1 to 2, 2 to 3"),
            opened("none, 2 to 3"),
            opened("none"),
            None
        ]
    );
}

#[test]
fn unknown_tables_and_keys_are_written_back() {
    let (mut store, home) = store();
    let files = [
        (
            "scores.json",
            r#"{"version":1,"KEPT1":1,"latest":"maze","tables":{"maze":{"KEPT2":2},"easy":[{"name":"a","ms":5,"date":"2026-01-01","id":"5","KEPT3":3}]}}"#,
        ),
        (
            "progress.json",
            r#"{"version":1,"KEPT1":1,"KEPT2":2,"daily":{"2026-01-01":{"id":"5","result":null,"KEPT3":3}}}"#,
        ),
        (
            "saved.json",
            r#"{"version":1,"KEPT1":1,"games":[{"id":"5","origin":"given","unranked":"given","recorded":false,"ms":0,"cursor":[0,0],"KEPT2":2,"KEPT3":3,"record":{"rows":["*.S."],"starts_dug":true,"moves":[]}}]}"#,
        ),
    ];
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    add_score(&mut store, 1, 1).unwrap();
    store
        .update(|progress: &mut Progress| progress.reach_streak("pair", 1))
        .unwrap();
    let round = store.saved_games::<SavedGame>().unwrap()[0]
        .round()
        .unwrap();
    let again = SavedGame::of(&round, Default::default(), Default::default());
    store.change_saves(&SaveChange::Put(again)).unwrap();
    for (name, before) in files {
        let text = fs::read_to_string(home.path().join(name)).unwrap();
        assert!(
            text != before
                && text.matches("KEPT").count() == 3
                && text.matches("version").count() == 1,
            "{text}"
        );
    }
    assert_eq!(ids(&store.scores().unwrap()), [1, 5]);
}

#[cfg(unix)]
#[test]
fn a_write_keeps_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (mut store, home) = store();
    let path = |name| home.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    symlink("elsewhere/scores", path("scores.json")).unwrap();
    add_score(&mut store, 1, 1).unwrap();
    fs::write(path("plain"), "").unwrap();
    assert_eq!(mode("elsewhere/scores"), mode("plain"));
    fs::set_permissions(path("scores.json"), fs::Permissions::from_mode(0o664)).unwrap();
    add_score(&mut store, 2, 2).unwrap();
    assert_eq!(mode("elsewhere/scores"), 0o664);

    fs::write(path("elsewhere/scores"), "{").unwrap();
    add_score(&mut store, 3, 3).unwrap();
    assert_eq!(fs::read(path("scores.json.damaged-1")).unwrap(), b"{");
    assert!(path("scores.json").is_symlink() && ids(&store.scores().unwrap()) == [3]);

    let game = r#"{"version":1,"games":[{"id":"7","tiles":[],"points":0,"timed":false,"ms":0}]}"#;
    fs::write(path("elsewhere/2048"), game).unwrap();
    symlink(path("elsewhere/2048"), path("2048.json")).unwrap();
    store
        .change_saves(&SaveChange::<Saved2048>::Remove(GameId(7)))
        .unwrap();
    assert!(path("2048.json").is_symlink() && store.saved_games::<Saved2048>().unwrap().is_empty());
}

#[test]
fn a_history_that_an_editor_has_saved_takes_new_games() {
    let line = |ms| history::FORMAT.write(&finished(true, ms), 1).unwrap() + "\n";
    let mut variants = text_variants(&(line(1) + &line(2)));
    variants.retain(|bytes| !bytes.starts_with(b"{\"VERSION"));
    // The first release added UTF-8 lines to a UTF-16 file.
    variants.push([&text_variants(&line(1))[0][..], b"\n", line(2).as_bytes()].concat());
    for bytes in variants {
        let (mut store, home) = store();
        fs::write(home.path().join("history.jsonl"), &bytes).unwrap();
        assert_eq!(store.history().unwrap().len(), 2);
        store.add_to_history(&finished(true, 3)).unwrap();
        assert_eq!(
            store.history().unwrap(),
            [1, 2, 3].map(|ms| finished(true, ms)),
            "{bytes:?}"
        );
    }
}

#[test]
fn only_new_lines_of_history_are_read_unless_its_end_has_changed() {
    let (mut store, home) = store();
    let path = home.path().join("history.jsonl");
    let times = |store: &Store| Vec::from_iter(store.history().unwrap().iter().map(|game| game.ms));
    for ms in [1, 2] {
        store.add_to_history(&finished(true, ms)).unwrap();
    }
    assert_eq!(times(&store), [1, 2]);
    let edit =
        |from, to| fs::write(&path, fs::read_to_string(&path).unwrap().replace(from, to)).unwrap();
    edit("\"ms\":1,", "\"ms\":7,");
    store.add_to_history(&finished(true, 3)).unwrap();
    assert_eq!(times(&store), [1, 2, 3]);
    edit("\"ms\":3,", "\"ms\":9,");
    assert_eq!(times(&store), [7, 2, 9]);
}

#[test]
fn a_profile_does_not_wait_for_a_disk_that_is_locked() {
    let (store, _home) = store();
    let mut profile = Profile::open(store.clone());
    let lock = store.data.lock().unwrap();
    let rank = profile.enter_score(
        EASY,
        ScoreValue::Ms(5),
        GameId(1),
        jiff::civil::date(2026, 1, 2),
    );
    profile.flush();
    assert!(rank == Some(1) && profile.is_writing());
    drop(lock);
    profile.write_now();
    assert_eq!(
        (
            ids(&store.clone().scores().unwrap()),
            profile.take_notices()
        ),
        (vec![1], vec![])
    );
}

#[test]
fn a_large_file_is_read_again_only_once_it_has_changed() {
    let (mut store, home) = store();
    let path = home.path().join("2048.json");
    let write = |points: u64, modified| {
        let game = format!(r#"{{"id":"7","tiles":[],"points":{points},"timed":false,"ms":0}}"#);
        fs::write(
            &path,
            format!(r#"{{"version":1,"games":[{game}]}}{}"#, " ".repeat(1 << 20)),
        )
        .unwrap();
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(modified))
            .unwrap();
    };
    let read = [(1, 1000), (2, 1000), (3, 2000)].map(|(points, modified)| {
        write(points, modified);
        store.saved_games::<Saved2048>().unwrap()[0].points
    });
    assert_eq!(read, [1, 1, 3]);
}

#[test]
fn progress_counts_losses_and_today_and_does_without_what_the_first_release_lacks() {
    let today = jiff::civil::date(2026, 1, 3);
    let loss = Finished {
        solved_bbbv: Some(6),
        date: today,
        ..finished(false, 4000)
    };
    let wins = (1..=13).map(|seconds| finished(true, 1000 * seconds));
    let history: Vec<Finished> = wins.chain([finished(false, 9000), loss]).collect();
    let stats = Stats::of(&history, Category::Preset(EASY), today);
    assert_eq!(
        (stats.played, stats.played_today, stats.won_today),
        (15, 1, 0)
    );
    assert_eq!(stats.last_twelve_ms, Some(7500));
    assert_eq!(
        stats.trend[12..],
        [(20.0 / 13.0, Outcome::Won), (1.5, Outcome::Lost)]
    );
}

fn mistake(seed: u64) -> Mistake {
    let puzzle = Puzzle::drill(Technique::Single.into(), seed).unwrap();
    Mistake::new(Cause::Loss, &puzzle)
}

#[test]
fn a_full_set_of_puzzles_keeps_fifty_new_ones_and_those_that_are_not_learnt() {
    let (today, mut training) = (jiff::civil::date(2026, 1, 3), Training::default());
    let mut missed = mistake(0);
    missed.miss(today);
    training.apply(&TrainingChange::Tried(missed.clone()));
    for seed in 1..300 {
        let mut mistake = mistake(seed);
        if seed < 200 {
            mistake.solve(today);
        }
        training.apply(&TrainingChange::Tried(mistake));
    }
    let due = training.due(today);
    assert_eq!(due[0], missed);
    assert_eq!(due[1..], Vec::from_iter((249..300).rev().map(mistake)));
    assert_eq!(training.due(today.tomorrow().unwrap()).len(), 200);
}

#[test]
fn a_change_to_the_training_that_comes_late_or_twice_does_no_harm() {
    let (today, mut training) = (jiff::civil::date(2026, 1, 3), Training::default());
    let (mut mistake, topic) = (mistake(0), Technique::Pair.into());
    mistake.miss(today);
    let missed = TrainingChange::Tried(mistake.clone());
    assert_eq!((mistake.solve(today), mistake.solve(today)), (1, 1));
    let solved = TrainingChange::Tried(mistake);
    let drilled = |id, ms| TrainingChange::Drilled {
        topic,
        id: GameId(id),
        ms,
    };
    for change in [
        solved,
        drilled(1, 100),
        drilled(2, 300),
        missed,
        drilled(1, 100),
    ] {
        training.apply(&change);
    }
    assert_eq!(training.due(today), []);
    assert_eq!(training.in_drills(topic).mean_ms(), Some(200));
}

#[test]
fn stored_training_opens_with_its_puzzles_and_times() {
    let text = include_str!("../../tests/stored/v2-training/training.json");
    let training: Training = Training::FORMAT.read(text).unwrap().unwrap();
    let (stored, single) = (jiff::civil::date(2026, 12, 25), Technique::Single.into());
    assert_eq!(training.due(stored), []);
    let due = training.due(stored.tomorrow().unwrap());
    assert_eq!(due[0].puzzle().unwrap().topic, single);
    let times = [training.in_games(single), training.in_drills(single)].map(|it| it.times);
    assert_eq!(times, [1, 1]);
    assert_eq!(
        Training::FORMAT.write(&training, 1).unwrap(),
        text.trim_end()
    );
}
