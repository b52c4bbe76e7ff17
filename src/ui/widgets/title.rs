//! The title over the main menu.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use crate::ui::{Canvas, Note};

const PIXELS: [&str; 5] = [
    "#   #|###|#   #|####| ###|#   #|####|####|### |####|### ",
    "## ##| # |##  #|#   |#   |#   #|#   |#   |#  #|#   |#  #",
    "# # #| # |# # #|### | ## |# # #|### |### |### |### |### ",
    "#   #| # |#  ##|#   |   #|## ##|#   |#   |#   |#   |# # ",
    "#   #|###|#   #|####|### |#   #|####|####|#   |####|#  #",
];
/// The first so many letters take the colour of a flag.
const MINE: usize = 4;
const TAGLINE: &str = "Minesweeper that never needs a guess";
/// A strip of board: `.` is hidden and `F` a flag.
const STRIP: &str = "....F21 1F3F2 12F4F....";

impl Canvas<'_> {
    /// The largest title that fits in `area` and leaves `spare_rows` rows free.
    pub fn title(&self, area: Rect, spare_rows: usize) -> Vec<Line<'static>> {
        let room = usize::from(area.height).saturating_sub(spare_rows);
        let mut lines = self.large_letters();
        if PIXELS[0].len() > area.width.into() || lines.len() + 2 > room {
            let word = |text, style| Span::styled(text, style);
            let mut lines = vec![Line::from(vec![
                word("M I N E ", self.theme.flag),
                word("S W E E P E R", self.theme.accent),
            ])];
            lines.extend((room > 1).then(Line::default));
            return lines;
        }
        if lines.len() + 4 <= room {
            lines.extend([self.strip()]);
        }
        lines.extend(Note::styled(TAGLINE, self.theme.dim).lines(area.width));
        lines.push(Line::default());
        lines
    }

    /// With half blocks, two rows of pixels share a line and the pixels are square.
    fn large_letters(&self) -> Vec<Line<'static>> {
        let line = |rows: &[&str]| {
            let lower = rows
                .get(1)
                .copied()
                .unwrap_or_default()
                .chars()
                .chain(std::iter::repeat(' '));
            let mut letter = 0;
            let pixel = |pixels: (char, char)| {
                letter += usize::from(pixels.0 == '|');
                let glyph = match pixels {
                    ('#', _) if !self.glyphs.is_unicode => "#",
                    ('#', '#') => "█",
                    ('#', _) => "▀",
                    (_, '#') => "▄",
                    _ => " ",
                };
                Span::styled(
                    glyph,
                    if letter < MINE {
                        self.theme.flag
                    } else {
                        self.theme.accent
                    },
                )
            };
            rows[0].chars().zip(lower).map(pixel).collect()
        };
        PIXELS
            .chunks(if self.glyphs.is_unicode { 2 } else { 1 })
            .map(line)
            .collect()
    }

    fn strip(&self) -> Line<'static> {
        let cell = |sign: char| {
            let (glyph, style) = match (sign, sign.to_digit(10)) {
                (_, Some(number)) => (sign, self.theme.numbers[number as usize - 1]),
                ('F', _) => (self.glyphs.flag, self.theme.flag),
                ('.', _) => (self.glyphs.hidden, self.theme.hidden),
                _ => (' ', self.theme.base),
            };
            Span::styled(format!("{glyph} "), style)
        };
        STRIP.chars().map(cell).collect()
    }
}
