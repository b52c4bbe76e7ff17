//! The title over the main menu, with a strip of board below it.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use crate::board::{Grid, Pos};
use crate::ui::board::{CellSize, Placement};
use crate::ui::{Canvas, Symbol, Tile, centred};

const PIXELS: [&str; 5] = [
    "#   #|###|#   #|####| ###|#   #|####|####|### |####|### ",
    "## ##| # |##  #|#   |#   |#   #|#   |#   |#  #|#   |#  #",
    "# # #| # |# # #|### | ## |# # #|### |### |### |### |### ",
    "#   #| # |#  ##|#   |   #|## ##|#   |#   |#   |#   |# # ",
    "#   #|###|#   #|####|### |#   #|####|####|#   |####|#  #",
];
/// The first so many letters have a colour of their own.
const MINE: usize = 4;
const TAGLINE: &str = "Minesweeper that never needs a guess";
/// `.` is hidden and `F` a flag.
const STRIP: &str = "....F21 1F3F2 1F2F4F3F21....";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Title {
    /// Two columns to a pixel.
    Large,
    Medium,
    Letters,
}

impl Title {
    /// The largest that fits in `rows`.
    pub fn fitting(canvas: &Canvas<'_>, rows: u16) -> Self {
        let has_columns =
            |per_pixel: usize| per_pixel * PIXELS[0].len() <= canvas.page_body().width.into();
        if canvas.glyphs.is_unicode && has_columns(2) && Self::Large.rows(canvas) <= rows {
            Self::Large
        } else if has_columns(1) && Self::Medium.rows(canvas) <= rows {
            Self::Medium
        } else {
            Self::Letters
        }
    }

    /// The title's rows, with the blank one below it.
    pub fn rows(self, canvas: &Canvas<'_>) -> u16 {
        match self {
            Self::Large => 11,
            Self::Medium if canvas.glyphs.is_unicode => 7,
            Self::Medium => 9,
            Self::Letters => 2,
        }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        if self == Self::Letters {
            let words = [
                Span::styled("M I N E ", theme.bad),
                Span::styled("S W E E P E R", theme.accent),
            ];
            return canvas.centre_lines(vec![Line::from_iter(words)], area);
        }
        let mut lines = self.letters(canvas);
        let size = if self == Self::Large {
            CellSize::MEDIUM
        } else {
            CellSize::SMALL
        };
        lines.extend((self == Self::Large).then(Line::default));
        let strip_row = area.y + lines.len() as u16;
        lines.resize(self.rows(canvas) as usize - 2, Line::default());
        lines.push(Line::styled(TAGLINE, theme.dim));
        canvas.centre_lines(lines, area);

        let Ok(grid) = Grid::new(STRIP.len(), 2) else {
            return;
        };
        let cells = Rect {
            y: strip_row,
            height: size.rows,
            ..centred(area, grid.width() * size.columns, 0)
        };
        let strip = Placement {
            frame: cells,
            cells,
            size,
            first: Pos::new(0, 0),
            grid,
        };
        canvas.board(strip, |pos| {
            Tile::of(match STRIP.as_bytes()[usize::from(pos.x)] {
                b'.' => Symbol::Hidden,
                b'F' => Symbol::Flag,
                digit => Symbol::Number(digit.saturating_sub(b'0')),
            })
        });
    }

    fn letters(self, canvas: &Canvas<'_>) -> Vec<Line<'static>> {
        // With half blocks, two rows of pixels share a line and the pixels are square.
        let rows_per_line = if self == Self::Medium && canvas.glyphs.is_unicode {
            2
        } else {
            1
        };
        let mut lines = Vec::new();
        for rows in PIXELS.chunks(rows_per_line) {
            let (mut line, mut letter) = (Line::default(), 0);
            for (column, upper) in rows[0].bytes().enumerate() {
                letter += usize::from(upper == b'|');
                let lower = rows.get(1).map_or(b' ', |row| row.as_bytes()[column]);
                let pixel = match (self, upper, lower) {
                    (Self::Large, b'#', _) => "██",
                    (Self::Large, ..) => "  ",
                    (_, b'#', _) if !canvas.glyphs.is_unicode => "#",
                    (_, b'#', b'#') => "█",
                    (_, b'#', _) => "▀",
                    (_, _, b'#') => "▄",
                    _ => " ",
                };
                line.push_span(Span::styled(
                    pixel,
                    if letter < MINE {
                        canvas.theme.bad
                    } else {
                        canvas.theme.accent
                    },
                ));
            }
            lines.push(line);
        }
        lines
    }
}
