//! `history.jsonl` and `replays/`, which each held a part of a game.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::Deserialize;

use super::{OldFile, Trouble};
use crate::board::{Mode, Preset};
use crate::formats::{Replay, json, packed, text};
use crate::round::GameId;
use crate::sort::SortOn;
use crate::store::database::{Json, Sql, unwritable};
use crate::store::{BoardHash, Database, End, Finished, KeptGame, Scores, Table};

pub const HISTORY: &str = "history.jsonl";
pub const REPLAYS: &str = "replays";
const LAST_VERSION: u64 = 2;

#[derive(Deserialize)]
struct Line {
    version: u64,
    id: GameId,
    date: Date,
    width: u16,
    height: u16,
    mines: u32,
    preset: Option<Preset>,
    mode: Mode,
    won: bool,
    #[serde(default)]
    given_up: bool,
    ranked: bool,
    ms: u64,
    bbbv: u32,
    solved_bbbv: Option<u32>,
    clicks: u32,
}

impl From<Line> for Finished {
    fn from(line: Line) -> Self {
        Self {
            id: line.id,
            date: Some(line.date),
            player: None,
            width: line.width,
            height: line.height,
            mines: line.mines,
            preset: line.preset,
            mode: Some(line.mode),
            is_daily: false,
            end: match (line.won, line.given_up) {
                (true, _) => End::Won,
                (_, true) => End::GivenUp,
                _ => End::Lost,
            },
            ranked: line.ranked,
            standing: None,
            ms: line.ms,
            bbbv: line.bbbv,
            solved_bbbv: line.won.then_some(line.bbbv).or(line.solved_bbbv),
            clicks: line.clicks,
            no_flags: None,
            imported: false,
            board: None,
        }
    }
}

#[derive(Default)]
pub struct Games {
    /// Oldest first.
    history: Vec<Finished>,
    replays: Vec<OldReplay>,
}

struct OldReplay {
    /// What the replay alone tells. Its id is the one in the file's name, or else `content`.
    game: Finished,
    /// The same for every copy of the file.
    content: GameId,
    replay: Replay,
}

impl Games {
    pub fn is_empty(&self) -> bool {
        self.history.is_empty() && self.replays.is_empty()
    }

    pub fn read(&mut self, file: &OldFile) -> Result<(), Trouble> {
        if file.name == HISTORY {
            return self.read_history(&file.bytes()?);
        }
        let read =
            |bytes: Vec<u8>| json::read_replay(&text::decode(&bytes)).map_err(Trouble::unread);
        match file.bytes().and_then(read) {
            Ok(replay) => self.replays.push(OldReplay::new(&file.name, replay)),
            Err(trouble) if file.name.ends_with(".json") || file.name == REPLAYS => {
                return Err(trouble);
            }
            // It is the player's own, and never was a replay of this game.
            Err(_) => {}
        }
        Ok(())
    }

    /// A game is an object in ASCII with no other inside it. So it is found in any layout of the
    /// JSON, and in UTF-16 with lines of UTF-8 added to it, which version 1 could leave.
    fn read_history(&mut self, bytes: &[u8]) -> Result<(), Trouble> {
        let is_content = |byte: &u8| byte.is_ascii_graphic() && !b"[]".contains(byte);
        let text: String = bytes
            .iter()
            .copied()
            .filter(is_content)
            .map(char::from)
            .collect();
        let (mut seen, mut is_newer) = (HashSet::new(), false);
        let mut is_damaged = bytes.windows(4).any(|run| run == [0; 4])
            || !(text.is_empty() || text.starts_with('{'));
        for (start, _) in text.match_indices('{') {
            let object = text[start..]
                .split_inclusive('}')
                .next()
                .unwrap_or_default();
            match serde_json::from_str::<Line>(object) {
                Ok(line) if line.version > LAST_VERSION => is_newer = true,
                Ok(line) => self
                    .history
                    .extend(seen.insert(line.id).then(|| line.into())),
                Err(_) => is_damaged = true,
            }
        }
        match (self.history.is_empty(), is_newer, is_damaged) {
            (_, false, false) => Ok(()),
            (false, ..) => Err(Trouble::PartlyRead("lines")),
            (true, true, _) => Err(Trouble::unread("it is from a newer version")),
            (true, false, _) => Err(Trouble::unread("it is damaged")),
        }
    }

    /// The games come before all that were ever played into the database.
    pub fn put(mut self, database: &Database, scores: &Scores) -> Sql<()> {
        let mut entries = HashMap::new();
        for table in Table::all() {
            for score in scores.table(table) {
                database.add_score(table, score)?;
                entries.insert(score.id, (table, score));
            }
        }
        let replays = self.join_replays(database)?;
        let first_number = -(self.history.len() as i64);
        for (number, mut game) in (first_number..).zip(self.history) {
            if let Some(&(Table::Mines(mode, preset), score)) = entries.get(&game.id) {
                (game.mode, game.preset, game.ranked) = (Some(mode), Some(preset), true);
                game.player.get_or_insert_with(|| score.name.clone());
            }
            let kept = database.replay(KeptGame::Id(game.id))?.ok();
            let replay = replays.get(&game.id).or(kept.as_ref());
            if let Some(replay) = replay {
                game.player = Some(replay.player.clone());
                game.no_flags = Some(!replay.record.uses_flags());
                game.board = Some(BoardHash::of(&replay.record.layout));
            }
            database.put_game(number, &game, replay)?;
        }
        database
            .deleted()?
            .into_iter()
            .try_for_each(|id| database.delete_game(id))
    }

    /// Finds each replay's game: by its id, or if the file was renamed, by its figures. One that
    /// has no line of history is added to it.
    fn join_replays(&mut self, database: &Database) -> Sql<HashMap<GameId, Replay>> {
        let ids: HashSet<GameId> = self.history.iter().map(|game| game.id).collect();
        self.replays.sort_on(|old| {
            (
                !ids.contains(&old.game.id),
                old.game.id == old.content,
                old.replay.ended,
            )
        });
        let (mut joined, mut seen) = (HashMap::new(), HashSet::new());
        let figures = |it: &Finished| {
            (
                it.width, it.height, it.mines, it.end, it.ms, it.bbbv, it.clicks,
            )
        };
        for OldReplay {
            game,
            content,
            replay,
        } in std::mem::take(&mut self.replays)
        {
            if !seen.insert(content) {
                continue;
            }
            let is_its_line = |line: &&Finished| {
                figures(line) == figures(&game) && !joined.contains_key(&line.id)
            };
            let id = if ids.contains(&game.id) {
                game.id
            } else if let Some(line) = self.history.iter().rfind(is_its_line) {
                // It may have come in without its line at an earlier start.
                for table in ["games", "replays"] {
                    database.run(&format!("DELETE FROM {table} WHERE id = ?1"), [game.id])?;
                }
                line.id
            } else if is_kept(database, game.id, &replay)? {
                continue;
            } else {
                let place = self.history.iter().rposition(|line| line.date <= game.date);
                self.history
                    .insert(place.map_or(0, |before| before + 1), game.clone());
                game.id
            };
            joined.insert(id, replay);
        }
        Ok(joined)
    }
}

impl OldReplay {
    fn new(file_name: &str, replay: Replay) -> Self {
        let content =
            GameId::of_content(json::write_replay(&replay).unwrap_or_default().as_bytes());
        let mut words = file_name.split(|character: char| !character.is_ascii_hexdigit());
        let named = words
            .find(|word| word.len() == 16)
            .and_then(|id| id.parse().ok());
        let game = Finished {
            standing: None,
            ..Finished::replayed(named.unwrap_or(content), &replay)
        };
        Self {
            game,
            content,
            replay,
        }
    }
}

/// As when the player has exported the games into the old folder.
fn is_kept(database: &Database, id: GameId, replay: &Replay) -> Sql<bool> {
    let record = packed::write(&replay.record).map_err(unwritable)?;
    let sql = "SELECT 1 FROM replays WHERE ended IS ?1 AND record = ?2";
    Ok(database.game(KeptGame::Id(id))?.is_some()
        || database
            .first(sql, (Json(replay.ended), record), |_| Ok(()))?
            .is_some())
}

/// Only the attempts tell which games were daily boards, and a kill during an ending could leave
/// an attempt without the result that its game has.
pub fn settle_dailies(database: &Database) -> Sql<()> {
    database.0.execute_batch(
        "UPDATE games SET daily = 1 WHERE id IN (SELECT id FROM daily_attempts);
         UPDATE daily_attempts SET result = (
             SELECT json_object('won', json(iif(games.result = 'won', 'true', 'false')), 'ms', ms, 'helped', json('false'))
             FROM games WHERE games.id = daily_attempts.id AND games.result != 'given-up'
         ) WHERE result IS NULL",
    )
}
