//! The grid of tiles, as large as the terminal allows.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use super::Tiles;
use crate::ui::{Canvas, Note, centred};

/// Draws the status, the tiles and the notes in the middle of the window.
pub fn draw(canvas: &mut Canvas<'_>, tiles: &Tiles, status: Vec<Span<'static>>, notes: &[Note]) {
    let area = canvas.arena_room();
    const WALLS: u16 = 2;
    let side = tiles.side() as u16;
    // Two rows more for the status and a note. A tile's last row and column are the gap after it.
    let room = area.height.saturating_sub(WALLS + 2);
    let columns = area.width.saturating_sub(WALLS + 1) / side;
    // An even pitch gives a tile a middle row, and twice as many columns make it square.
    let pitch_y = (((room + 1) / side).min((columns / 2).max(4)) / 2 * 2).max(1);
    let pitch_x = columns.clamp(1, (2 * pitch_y + 1).max(7));
    let tile_height = (pitch_y - 1).max(1);
    let frame = canvas.arena(
        (
            pitch_x * side + WALLS + 1,
            pitch_y * (side - 1) + tile_height + WALLS,
        ),
        status,
        notes,
    );
    canvas.walls(frame);

    for (place, &value) in tiles.values().iter().enumerate() {
        let (column, row) = (place as u16 % side, place as u16 / side);
        let tile = Rect::new(
            frame.x + 2 + column * pitch_x,
            frame.y + 1 + row * pitch_y,
            pitch_x - 1,
            tile_height,
        )
        .intersection(frame);
        let (text, style) = match value {
            0 => (canvas.glyphs.empty.to_string(), canvas.theme.dim),
            _ => (
                label(value, tiles.newest() == Some(place), tile.width.into()),
                canvas.theme.tile(value.ilog2() as usize - 1),
            ),
        };
        canvas.fill(tile, style);
        let large = in_blocks(&text).filter(|lines| {
            canvas.glyphs.is_unicode && tile.height >= 7 && lines[0].width() <= tile.width.into()
        });
        let lines = large.unwrap_or_else(|| vec![Line::from(text)]);
        let place = centred(tile, tile.width, lines.len() as u16);
        canvas.centre_lines(lines, place);
    }
}

/// The first spelling that fits. Brackets mark the newest tile.
fn label(value: u64, is_newest: bool, width: usize) -> String {
    let mut spellings = if is_newest {
        vec![format!("[{value}]"), format!("+{value}")]
    } else {
        Vec::new()
    };
    spellings.push(value.to_string());
    spellings.extend(
        (1..)
            .zip("kMGTP".chars())
            .filter(|(power, _)| value >> (10 * power) > 0)
            .map(|(power, unit)| format!("{}{unit}", value >> (10 * power))),
    );
    let shortest = spellings.last().cloned().unwrap_or_default();
    spellings
        .into_iter()
        .find(|spelling| spelling.len() <= width)
        .unwrap_or(shortest)
}

/// `label` three rows high, if it has only digits and brackets.
fn in_blocks(label: &str) -> Option<Vec<Line<'static>>> {
    const SIGNS: &str = "0123456789[]";
    const ROWS: [&str; 3] = [
        "▄▄▄|▄▄ |▄▄▄|▄▄▄|▄ ▄|▄▄▄|▄▄▄|▄▄▄|▄▄▄|▄▄▄|┌|┐",
        "█ █| █ |▄▄█|▄▄█|█▄█|█▄▄|█▄▄|  █|█▄█|█▄█|│|│",
        "█▄█|▄█▄|█▄▄|▄▄█|  █|▄▄█|█▄█|  █|█▄█|▄▄█|└|┘",
    ];
    let line = |row: &str| {
        let parts = label
            .chars()
            .map(|sign| row.split('|').nth(SIGNS.find(sign)?));
        Some(parts.collect::<Option<Vec<_>>>()?.join(" ").into())
    };
    ROWS.into_iter().map(line).collect()
}
