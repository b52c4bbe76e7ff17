//! Metasweeper's EVFS: a run of games, each an EVF with a name before it and a checksum after it.

use super::bytes::Reader;
use super::{FormatError, Place, Replay, evf};

/// One game that cannot be read does not spoil the others. `None` if `bytes` are no EVFS, which
/// has no magic number, so that only its first game tells.
pub(super) fn read(bytes: &[u8]) -> Option<Vec<Result<Replay, FormatError>>> {
    let mut reader = Reader::new(bytes);
    reader.byte().ok().filter(|&version| version == 0)?;
    let checksum = reader.short().ok()?;
    let next = |reader: &mut Reader<'_>| {
        reader.string()?;
        let length = reader.number(4)? as usize;
        let game = evf::read(reader.take(length)?);
        reader.take(checksum.into())?;
        Ok(game)
    };
    let mut games = vec![next(&mut reader).ok()??];
    while !reader.rest().is_empty() {
        match next(&mut reader) {
            Ok(game) => games.push(game.unwrap_or_else(|| Err(Place::Whole.error("it is no EVF")))),
            Err(cut_short) => {
                games.push(Err(cut_short));
                break;
            }
        }
    }
    let numbered = |(number, game): (usize, Result<_, FormatError>)| {
        game.map_err(|error| Place::Whole.error(format!("game {number}: {}", error.problem)))
    };
    Some((1..).zip(games).map(numbered).collect())
}
