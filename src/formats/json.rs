//! Layouts and records as JSON.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::Line;
use super::{FormatError, Place, layout_text};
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

fn layout_from(rows: &[String]) -> Result<Layout, FormatError> {
    let lines = (1..).zip(rows).map(|(row, text)| Line {
        place: Place::Line(row),
        text,
    });
    layout_text::read_rows(lines).map_err(|error| match error.place {
        Place::Line(row) => Place::Whole.error(format!("row {row}: {}", error.problem)),
        _ => error,
    })
}

pub fn read_layout(text: &str) -> Result<Layout, FormatError> {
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
    Ok(serde_json::to_string(&json)? + "\n")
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
