//! Layouts, and the game's own replays, as JSON.

use serde::de::{Error as _, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::Line;
use super::{Content, FormatError, Place, Replay, layout_text};
use crate::board::{Layout, Record, TimedMove};

#[derive(Serialize, Deserialize)]
struct LayoutJson {
    width: Option<u16>,
    height: Option<u16>,
    mines: Option<u32>,
    #[serde(default)]
    eaten: u32,
    rows: Vec<String>,
}

pub fn layout_from(rows: &[String]) -> Result<Layout, FormatError> {
    let lines = (1..).zip(rows).map(|(row, text)| Line {
        place: Place::Line(row),
        text,
    });
    layout_text::read_rows(lines).map_err(|error| match error.place {
        Place::Line(row) => Place::Whole.error(format!("row {row}: {}", error.problem)),
        _ => error,
    })
}

/// The version of the replay format.
const VERSION: u64 = 1;

#[derive(Serialize)]
struct ReplayJson<'a> {
    version: u64,
    #[serde(flatten)]
    replay: &'a Replay,
}

/// Just enough of a value to tell what it is.
#[derive(Deserialize)]
struct Outline {
    version: Option<serde_json::Value>,
    record: Option<IgnoredAny>,
    player: Option<IgnoredAny>,
    rows: Option<IgnoredAny>,
    tables: Option<IgnoredAny>,
}

/// Reads the value that starts on the line `first`, below any title.
pub(super) fn read(text: &str, first: Place) -> Result<Content, FormatError> {
    let title_lines = if let Place::Line(line) = first {
        line - 1
    } else {
        0
    };
    // Blank lines stand in for the title, so that errors name the right line.
    let text: String = text
        .lines()
        .enumerate()
        .flat_map(|(index, line)| [if index < title_lines { "" } else { line }, "\n"])
        .collect();
    match serde_json::from_str(&text) {
        Ok(Outline { record: Some(_), .. } | Outline { player: Some(_), rows: None, .. }) => read_replay(&text).map(Content::Replay),
        Ok(Outline { version: Some(_), rows: None, tables, .. }) => Err(Place::Whole.error(format!(
            "this is {}, and holds no board or replay; to bring it over, import the folder that it is in",
            tables.map_or("a data file", |_| "the file of high scores")
        ))),
        _ => read_layout(&text.to_ascii_lowercase()).map(Content::Board),
    }
}

pub fn read_replay(text: &str) -> Result<Replay, FormatError> {
    match serde_json::from_str::<Outline>(text)?
        .version
        .map(|it| it.as_u64())
    {
        Some(Some(VERSION)) => {}
        Some(Some(2..)) => {
            return Err(
                Place::Whole.error("this replay is from a newer version; upgrade to watch it")
            );
        }
        _ => {
            return Err(
                Place::Whole.error("a replay needs \"version\": 1, as a number with no quotes")
            );
        }
    }
    let mut replay: Replay = serde_json::from_str(text)?;
    // As in every format, the time of a finished game is that of its last move.
    if replay.record.final_board().outcome().is_some() {
        replay.ms = replay
            .record
            .changes()
            .last()
            .map_or(0, |(_, last)| last.ms);
    } else if let Some(last) = replay.record.moves.last() {
        replay.ms = replay.ms.max(last.ms);
    }
    Ok(replay)
}

pub fn write_replay(replay: &Replay) -> serde_json::Result<String> {
    Ok(serde_json::to_string(&ReplayJson {
        version: VERSION,
        replay,
    })? + "\n")
}

fn read_layout(text: &str) -> Result<Layout, FormatError> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<LayoutJson>();
    let json = values
        .next()
        .ok_or_else(|| Place::Whole.error("there is no JSON value"))??;
    if values.next().is_some() {
        return Err(Place::Whole.error("more follows the first board; give one board at a time"));
    }
    let layout = layout_from(&json.rows)?;
    let claims = [
        (
            "width",
            json.width.map(u32::from),
            layout.grid().width().into(),
        ),
        (
            "height",
            json.height.map(u32::from),
            layout.grid().height().into(),
        ),
        ("mines", json.mines, layout.mine_count()),
    ];
    for (key, claimed, found) in claims {
        if let Some(claimed) = claimed.filter(|&claimed| claimed != found) {
            return Err(
                Place::Whole.error(format!("\"{key}\" is {claimed}, but the rows give {found}"))
            );
        }
    }
    Ok(layout)
}

/// `eaten` is how many more mines were asked for than the layout has.
pub fn write_layout(layout: &Layout, eaten: u32) -> serde_json::Result<String> {
    let (width, height) = (Some(layout.grid().width()), Some(layout.grid().height()));
    let json = LayoutJson {
        width,
        height,
        mines: Some(layout.mine_count()),
        eaten,
        rows: layout_text::rows(layout),
    };
    serde_json::to_string(&json)
}

#[derive(Serialize, Deserialize)]
struct RecordJson {
    rows: Vec<String>,
    starts_dug: bool,
    moves: Vec<TimedMove>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RecordJson {
            rows: layout_text::rows(&self.layout),
            starts_dug: self.starts_dug,
            moves: self.moves.clone(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RecordJson {
            rows,
            starts_dug,
            moves,
        } = RecordJson::deserialize(deserializer)?;
        let layout = layout_from(&rows).map_err(D::Error::custom)?;
        for timed in &moves {
            layout
                .grid()
                .require(timed.made.pos())
                .map_err(D::Error::custom)?;
        }
        if !moves.is_sorted_by_key(|timed| timed.ms) {
            return Err(D::Error::custom("the moves are not in order of time"));
        }
        Ok(Self {
            layout,
            starts_dug,
            moves,
        })
    }
}
