//! The grid of tiles, as large as the terminal allows.

use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Style};
use ratatui_core::text::{Line, Span};

use super::Tiles;
use crate::ui::{Art, BLOCK_DIGITS, Canvas, Note, centred};

/// From one tile to the next, in columns and rows, where tiles have digits of blocks.
const LEAST_LARGE_PITCH: (u16, u16) = (18, 4);
/// For a number that is too long for the board's digits.
const NARROW_DIGITS: Art = [
    "▄▄▄|▄▄ |▄▄▄|▄▄▄|▄ ▄|▄▄▄|▄▄▄|▄▄▄|▄▄▄|▄▄▄",
    "█ █| █ |▄▄█|▄▄█|█▄█|█▄▄|█▄▄|  █|█▄█|█▄█",
    "█▄█|▄█▄|█▄▄|▄▄█|  █|▄▄█|█▄█|  █|█▄█|▄▄█",
];

/// Draws the status, the tiles and the notes in the middle of the window.
pub fn draw(canvas: &mut Canvas<'_>, tiles: &Tiles, status: Vec<Span<'static>>, notes: &[Note]) {
    let (area, side) = (canvas.arena_room(), tiles.side() as u16);
    // The status and a note take a row each. A tile's last column is the gap after it.
    let (columns, rows) = (
        area.width.saturating_sub(3) / side,
        area.height.saturating_sub(2) / side,
    );
    let is_large =
        canvas.glyphs.is_unicode && columns >= LEAST_LARGE_PITCH.0 && rows >= LEAST_LARGE_PITCH.1;
    let (pitch_x, pitch_y, wall) = match is_large {
        true => {
            let rows = rows.min(columns / 2);
            ((2 * rows).max(LEAST_LARGE_PITCH.0), rows, 0)
        }
        false => (
            columns.clamp(1, 7),
            (area.height.saturating_sub(3) / side).clamp(1, 2),
            1,
        ),
    };
    let height = if is_large { pitch_y } else { 1 };
    let frame = canvas.arena(
        (
            pitch_x * side + 4 * wall - 1,
            pitch_y * (side - 1) + height + 2 * wall,
        ),
        status,
        notes,
    );
    if !is_large {
        canvas.walls(frame);
    }
    for (place, &value) in tiles.values().iter().enumerate() {
        let (column, row) = (place as u16 % side, place as u16 / side);
        let tile = Rect::new(
            frame.x + 2 * wall + column * pitch_x,
            frame.y + wall + row * pitch_y,
            pitch_x - 1,
            height,
        )
        .intersection(frame);
        let (text, style) = match value {
            0 if is_large => (
                canvas.glyphs.empty.to_string(),
                canvas.theme.dim.bg(canvas.theme.board.open[0]),
            ),
            0 => (canvas.glyphs.empty.to_string(), canvas.theme.dim),
            _ => (
                label(value, tile.width.into()),
                canvas.theme.tile(value.ilog2() as usize - 1),
            ),
        };
        let face = if is_large {
            without_gap(canvas, tile, style)
        } else {
            tile
        };
        canvas.fill(face, style);
        let lines = in_blocks(&text, face.width).filter(|_| is_large);
        let lines = lines.unwrap_or_else(|| vec![Line::from(text)]);
        let middle = centred(face, face.width, lines.len() as u16);
        canvas.centre_lines(lines, middle);
        if tiles.newest() == Some(place) && face.width > 3 {
            canvas.put(
                face.x + u16::from(is_large),
                face.y,
                canvas.glyphs.empty,
                style,
            );
        }
    }
}

/// Draws the half row that parts a large tile from the next, and returns the rest. The digits' own empty half
/// row decides whether it goes above or below, so that they are in the middle.
fn without_gap(canvas: &mut Canvas<'_>, tile: Rect, style: Style) -> Rect {
    let (half, row, top) = match tile.height % 2 {
        0 => ("▀", tile.bottom().saturating_sub(1), tile.y),
        _ => ("▄", tile.y, tile.y + 1),
    };
    let ink = match style.bg {
        Some(Color::Reset) => None,
        Some(colour) => Some(Style::new().fg(colour)),
        None => Some(Style::new()),
    };
    if let Some(ink) = ink {
        canvas.render(
            Span::styled(half.repeat(tile.width.into()), ink),
            Rect {
                y: row,
                height: 1,
                ..tile
            },
        );
    }
    Rect {
        y: top,
        height: tile.height.saturating_sub(1),
        ..tile
    }
}

/// The first spelling that fits.
fn label(value: u64, width: usize) -> String {
    let with_unit = (1..)
        .zip("kMGTP".chars())
        .filter(|(power, _)| value >> (10 * power) > 0)
        .map(|(power, unit)| format!("{}{unit}", value >> (10 * power)));
    let spellings = Vec::from_iter([value.to_string()].into_iter().chain(with_unit));
    let fitting = spellings.iter().find(|spelling| spelling.len() <= width);
    fitting.or(spellings.last()).cloned().unwrap_or_default()
}

/// `label` three rows high, if it has only digits and fits in `width` with a margin.
fn in_blocks(label: &str, width: u16) -> Option<Vec<Line<'static>>> {
    let digits: Vec<usize> = label
        .chars()
        .map(|it| Some(it.to_digit(10)? as usize))
        .collect::<Option<_>>()?;
    let wide = |row: usize| String::from_iter(digits.iter().map(|&digit| BLOCK_DIGITS[digit][row]));
    let narrow = |row: usize| {
        Vec::from_iter(
            digits
                .iter()
                .filter_map(|&digit| NARROW_DIGITS[row].split('|').nth(digit)),
        )
        .join(" ")
    };
    [[0, 1, 2].map(wide), [0, 1, 2].map(narrow)]
        .into_iter()
        .map(|rows| Vec::from(rows.map(Line::from)))
        .find(|lines| lines[0].width() + 2 <= width.into())
}
