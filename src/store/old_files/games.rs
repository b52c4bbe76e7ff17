//! `history.jsonl` and `replays/`, which each held a part of a game.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::Deserialize;

use super::{OldFile, Trouble};
use crate::board::{Mode, Preset};
use crate::formats::{Replay, json, text};
use crate::round::{GameFlag, GameFlags, GameId};
use crate::sort::SortOn;
use crate::store::database::Sql;
use crate::store::{BoardHash, Database, End, Finished, Scores, Table};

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
            table: (line.preset.map(|preset| Table::Preset(line.mode, preset)))
                .unwrap_or(Table::Custom(line.width, line.height, line.mines)),
            mode: Some(line.mode),
            end: match (line.won, line.given_up) {
                (true, _) => End::Won,
                (_, true) => End::GivenUp,
                _ => End::Lost,
            },
            flags: GameFlags::of(match line.preset {
                _ if line.ranked => None,
                Some(_) => Some(GameFlag::UnknownReason),
                None => Some(GameFlag::Given),
            }),
            ms: line.ms,
            bbbv: line.bbbv,
            solved_bbbv: line.won.then_some(line.bbbv).or(line.solved_bbbv),
            given_bbbv: 0,
            clicks: line.clicks,
            no_flags: None,
            board: None,
        }
    }
}

#[derive(Default)]
pub struct Games {
    /// The oldest game comes first.
    history: Vec<Finished>,
    replays: Vec<OldReplay>,
}

struct OldReplay {
    /// What the replay alone tells, under the id in the file's name if that has one.
    game: Finished,
    is_named_by_the_game: bool,
    replay: Replay,
}

impl Games {
    pub fn read(&mut self, file: &OldFile) -> Result<(), Trouble> {
        if file.name == HISTORY {
            return self.read_history(&file.bytes()?);
        }
        let replay = json::read_replay(&text::decode(&file.bytes()?)).map_err(Trouble::unread)?;
        let mut words = file
            .name
            .split(|character: char| !character.is_ascii_hexdigit());
        let id = words
            .find(|word| word.len() == 16)
            .and_then(|id| id.parse().ok());
        self.replays.push(OldReplay {
            game: Finished::replayed(id.unwrap_or(GameId(0)), &replay),
            is_named_by_the_game: file.is_by_the_game(),
            replay,
        });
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

    pub fn put(mut self, database: &Database, scores: &Scores) -> Sql<()> {
        let replays = self.join_replays();
        let entries = HashMap::<GameId, _>::from_iter(
            scores
                .all()
                .map(|(table, score)| (score.id, (table, score))),
        );
        database.add_scores(scores)?;
        for (number, mut game) in (1..).zip(self.history) {
            if let Some(&(table @ Table::Preset(mode, _), score)) = entries.get(&game.id) {
                (game.table, game.mode, game.flags) = (table, Some(mode), GameFlags::default());
                game.player = Some(score.name.clone());
            }
            let replay = replays.get(&game.id);
            if let Some(replay) = replay {
                game.player = Some(replay.player.clone());
                game.no_flags = Some(!replay.record.uses_flags());
                game.board = Some(BoardHash::of(&replay.record.layout));
            }
            database.put_game(number, &game, replay)?;
        }
        Ok(())
    }

    /// Finds each replay's game: by its id, or if the file was renamed, by its figures. A replay
    /// that the game wrote, and that has no line of history, is added to the history.
    fn join_replays(&mut self) -> HashMap<GameId, Replay> {
        let ids: HashSet<GameId> = self.history.iter().map(|game| game.id).collect();
        self.replays
            .sort_on(|old| (!ids.contains(&old.game.id), old.replay.ended));
        let figures = |it: &Finished| {
            (
                it.width, it.height, it.mines, it.end, it.ms, it.bbbv, it.clicks,
            )
        };
        let mut joined = HashMap::new();
        for old in std::mem::take(&mut self.replays) {
            let is_its_line = |line: &&Finished| {
                figures(line) == figures(&old.game) && !joined.contains_key(&line.id)
            };
            let id = if ids.contains(&old.game.id) {
                old.game.id
            } else if let Some(line) = self.history.iter().rfind(is_its_line) {
                line.id
            } else if old.is_named_by_the_game && !joined.contains_key(&old.game.id) {
                let place = self
                    .history
                    .iter()
                    .rposition(|line| line.date <= old.game.date);
                self.history
                    .insert(place.map_or(0, |before| before + 1), old.game.clone());
                old.game.id
            } else {
                continue;
            };
            joined.entry(id).or_insert(old.replay);
        }
        joined
    }
}

/// Only the attempts tell which games were daily boards, and a kill during an ending could leave
/// an attempt without the result that its game has.
pub fn settle_dailies(database: &Database) -> Sql<()> {
    database.0.execute_batch(
        "UPDATE games SET daily = 1 WHERE NOT daily AND id IN (SELECT id FROM daily_attempts);
         UPDATE daily_attempts SET began = (SELECT 1000 * unixepoch(ended) FROM replays WHERE id = daily_attempts.id) WHERE began IS NULL;
         UPDATE daily_attempts SET result = (
             SELECT json_object('won', json(iif(games.result = 'won', 'true', 'false')), 'ms', ms, 'helped', json('false'))
             FROM games WHERE games.id = daily_attempts.id AND games.result != 'given-up'
         ) WHERE result IS NULL",
    )
}
