mod change;
mod stats;

use super::*;
use crate::board::{Mode, Preset};
use crate::round::{Fact, Standing};
use crate::store::{Finished, Table};
use crate::testing::finished;

const EASY: Table = Table::Mines(Mode::NoGuess, Preset::Easy);
