//! The old files that are one JSON value each.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{OldFile, Trouble};
use crate::board::{Pos, Record};
use crate::coach::Timing;
use crate::formats::text;
use crate::round::{DailyAttempt, GameFlag, GameFlags, GameId, Origin};
use crate::store::database::Sql;
use crate::store::{Database, GameAnalysis, Mistake, Save, Saved2048, SavedGame};

pub const NAMES: [&str; 5] = [
    "saved.json",
    "2048.json",
    "progress.json",
    "training.json",
    "menus.json",
];

/// The last one left comes first.
#[derive(Deserialize)]
struct Saves<S> {
    games: Vec<S>,
}

#[derive(Deserialize)]
struct OldSave {
    id: GameId,
    origin: Origin,
    /// In version 1, this and `recorded` are all of the standing.
    unranked: Option<GameFlag>,
    recorded: bool,
    #[serde(default)]
    standing: GameFlags,
    ms: u64,
    cursor: Pos,
    #[serde(default)]
    marks: Vec<Pos>,
    #[serde(default)]
    only_first_dig: bool,
    record: Record,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Progress {
    lessons: Vec<String>,
    drills: HashMap<String, u32>,
    daily: HashMap<Date, DailyAttempt>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Training {
    games: Vec<StudiedGame>,
    mistakes: Vec<Mistake>,
    drills: BTreeMap<String, Vec<DrillTime>>,
}

#[derive(Deserialize)]
struct StudiedGame {
    id: GameId,
    topics: BTreeMap<String, Timing>,
}

#[derive(Deserialize)]
struct DrillTime {
    ms: u64,
}

pub fn put(file: &OldFile, database: &Database) -> Sql<Result<(), Trouble>> {
    let whole = |put: Sql<()>| put.map(Ok);
    let outcome = match file.name.as_str() {
        "saved.json" => read(file, 2).map(|saves| put_saves(saves, database)),
        "2048.json" => read(file, 1).map(|saves: Saves<Saved2048>| {
            whole(
                saves
                    .games
                    .into_iter()
                    .rev()
                    .try_for_each(|game| database.put_save(&Save::Twenty48(game))),
            )
        }),
        "progress.json" => read(file, 1).map(|progress| whole(put_progress(progress, database))),
        "training.json" => read(file, 1).map(|training| whole(put_training(training, database))),
        _ => read(file, 1).map(|choice| whole(database.set_last_choice(Some(choice)))),
    };
    outcome.unwrap_or_else(|trouble| Ok(Err(trouble)))
}

fn read<T: DeserializeOwned>(file: &OldFile, last_version: u64) -> Result<T, Trouble> {
    // A game that another window had finished is simply one on a known board.
    let text = text::decode(&file.bytes()?).replace("\"ended-elsewhere\"", "\"given\"");
    let value: Value = serde_json::from_str(&text).unwrap_or_default();
    match value["version"].as_u64() {
        Some(version) if version > last_version => {
            Err(Trouble::unread("it is from a newer version"))
        }
        version => (version.and_then(|_| T::deserialize(value).ok()))
            .ok_or_else(|| Trouble::unread("it is damaged")),
    }
}

fn put_saves(saves: Saves<Value>, database: &Database) -> Sql<Result<(), Trouble>> {
    let mut outcome = Ok(());
    for save in saves.games.into_iter().rev() {
        let Ok(old) = OldSave::deserialize(save) else {
            outcome = Err(Trouble::PartlyRead("a game"));
            continue;
        };
        let mut flags = old.standing;
        flags.merge(GameFlags::of(
            old.unranked
                .into_iter()
                .chain(old.recorded.then_some(GameFlag::Ended)),
        ));
        let game = SavedGame {
            id: old.id,
            origin: old.origin,
            flags,
            ms: old.ms,
            clicks: old.record.moves.len(),
            cursor: old.cursor,
            marks: old.marks,
            only_first_dig: old.only_first_dig,
        };
        database.put_save(&Save::Minesweeper(game, old.record.into()))?;
    }
    Ok(outcome)
}

fn put_progress(progress: Progress, database: &Database) -> Sql<()> {
    for lesson in &progress.lessons {
        database.add_lesson(lesson)?;
    }
    for (topic, &streak) in &progress.drills {
        database.reach_streak(topic, streak)?;
    }
    progress
        .daily
        .into_iter()
        .try_for_each(|(date, attempt)| database.add_daily(date, attempt, None))
}

fn put_training(training: Training, database: &Database) -> Sql<()> {
    // No analyser has this version, so the times hold only until the game is analysed again.
    const OLD_ANALYSER: u32 = 0;
    for StudiedGame { id, topics } in training.games {
        let analysis = GameAnalysis {
            topics,
            ..GameAnalysis::default()
        };
        database.put_analysis(id, OLD_ANALYSER, &analysis)?;
    }
    for (topic, times) in &training.drills {
        times
            .iter()
            .try_for_each(|time| database.add_drill_time(topic, time.ms))?;
    }
    training
        .mistakes
        .iter()
        .try_for_each(|mistake| database.put_puzzle(mistake))
}
