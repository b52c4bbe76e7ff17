//! The formats that `generate` and `convert` write.

use std::io;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::CliError;
use crate::formats::{Content, Race, code, evf, json, layout_text, link, mbf, race_code, tatham};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// A row per line: * mine, . safe, S start
    Text,
    /// One line of JSON
    Json,
    /// A share code
    Code,
    /// MBF, which has no start cell
    Mbf,
    /// MBF as hex text
    MbfHex,
    /// A game ID for Simon Tatham's Mines
    Tatham,
    /// The b=…&m=… of a board link, which has no start cell
    Link,
    /// EVF version 3, for a replay only
    Evf,
    /// The game's own replay JSON, for a replay only
    Replay,
    /// A race code, for a replay only
    Race,
}

impl Format {
    /// Reads the name of one that needs no moves.
    pub fn for_boards() -> impl TypedValueParser<Value = Self> {
        let formats = Self::value_variants()
            .iter()
            .filter(|format| !matches!(format, Self::Evf | Self::Replay | Self::Race));
        PossibleValuesParser::new(formats.filter_map(Self::to_possible_value))
            .try_map(|name| Self::from_str(&name, true))
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Mbf | Self::Evf)
    }

    /// How many start cells it can hold.
    pub fn most_starts(self) -> usize {
        match self {
            Self::Mbf | Self::MbfHex | Self::Link => 0,
            Self::Tatham => 1,
            Self::Text | Self::Json | Self::Code | Self::Evf | Self::Replay | Self::Race => {
                usize::MAX
            }
        }
    }

    pub fn refuse_terminal(self, is_terminal: bool) -> Result<(), CliError> {
        if self.is_binary() && is_terminal {
            return Err(CliError::Failed(
                "that format is binary, and would garble the terminal; send it to a file or a pipe"
                    .to_owned(),
            ));
        }
        Ok(())
    }

    /// `eaten` is how many more mines were asked for than the board has.
    pub fn write(self, content: &Content, eaten: u32) -> Result<Vec<u8>, CliError> {
        let (layout, line) = (content.layout(), |text: String| (text + "\n").into_bytes());
        let written = match (self, content) {
            (Self::Text, _) => Ok(layout_text::write(layout).into_bytes()),
            (Self::Json, _) => Ok(line(
                json::write_layout(layout, eaten).map_err(io::Error::from)?,
            )),
            (Self::Code, _) => Ok(line(code::write(layout))),
            (Self::Mbf, _) => mbf::write(layout),
            (Self::MbfHex, _) => mbf::write_hex(layout).map(line),
            (Self::Tatham, _) => Ok(line(tatham::write(layout))),
            (Self::Link, _) => Ok(line(link::write(layout))),
            (Self::Evf, Content::Replay(replay)) => evf::write(replay),
            (Self::Replay, Content::Replay(replay)) => Ok(json::write_replay(replay)
                .map_err(io::Error::from)?
                .into_bytes()),
            (Self::Race, Content::Race(race)) => Ok(line(race_code::write(race))),
            (Self::Race, Content::Replay(replay)) => Ok(line(race_code::write(&Race::of(replay)?))),
            (Self::Evf | Self::Replay | Self::Race, _) => {
                return Err(CliError::Failed(
                    "that format is for replays, and this is a board with no moves".to_owned(),
                ));
            }
        };
        written.map_err(|error| CliError::Failed(error.to_string()))
    }
}
