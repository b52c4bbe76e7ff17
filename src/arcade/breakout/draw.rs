//! The field, fitted to the terminal. Its size in pixels never changes, so resizing is safe.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Style;
use ratatui_core::text::Span;

use super::ball::Vector;
use super::wall::{FIELD_WIDTH, ROW_HEIGHT};
use super::{Breakout, Brick};
use crate::ui::{Canvas, Note, Target};

/// The status, the top wall, the paddle, a note and the footer.
const OTHER_ROWS: u16 = 5;
/// The fewest rows between the bricks and the paddle.
const FREE_ROWS: u16 = 3;

/// The smallest terminal in which every brick has a place of its own.
pub fn smallest(run: &Breakout) -> Size {
    Size::new(
        2 + (FIELD_WIDTH / run.wall.brick_width.min(2.0)) as u16,
        run.wall.rows.len() as u16 + FREE_ROWS + OTHER_ROWS,
    )
}

/// Turns pixels into columns and rows. Bricks always get whole rows, and the free space below
/// them is squeezed or stretched to fill the rest.
struct Projection {
    field: Rect,
    columns_a_pixel: f64,
    bricks: f64,
    rows_a_brick: u16,
    squeeze: f64,
}

impl Projection {
    fn column(&self, x: f64) -> u16 {
        // The small addend keeps rounding from moving an edge that lies exactly between two columns.
        self.field.x + ((x * self.columns_a_pixel + 1e-6) as u16).min(self.field.width)
    }

    /// The column, the row, and whether in its lower half.
    fn place(&self, point: Vector) -> (u16, u16, bool) {
        let y = point.y.min(self.bricks) * f64::from(self.rows_a_brick)
            + (point.y - self.bricks).max(0.0) * self.squeeze;
        (
            self.column(point.x).min(self.field.right() - 1),
            self.field.y + (y / ROW_HEIGHT) as u16,
            y % ROW_HEIGHT >= ROW_HEIGHT / 2.0,
        )
    }
}

/// Draws the status, the field and the notes in the middle of the window.
pub fn draw(
    canvas: &mut Canvas<'_>,
    run: &Breakout,
    mut status: Vec<Span<'static>>,
    mut notes: Vec<Note>,
) {
    let area = canvas.arena_room();
    let theme = canvas.theme;
    let power_style = |is_good| if is_good { theme.good } else { theme.bad };
    if run.wall.has_boss() {
        status.push(Span::styled(
            format!("Boss {}", run.wall.boss_hits),
            theme.bad,
        ));
    }
    if !run.powers.is_empty() && !run.is_over() {
        let field = |&(power, left): &(super::power::Power, f64)| {
            Span::styled(
                format!("{} {:.0}", power.look().1, left.ceil()),
                power_style(power.look().2),
            )
        };
        notes = vec![Note::Fields(run.powers.iter().map(field).collect())];
    }
    let room = Size::new(
        area.width.saturating_sub(2),
        area.height.saturating_sub(OTHER_ROWS - 1),
    );
    let rows = run.floor() / ROW_HEIGHT;
    let scale = (f64::from(room.width) / FIELD_WIDTH)
        .min(f64::from(room.height) / rows)
        .max(1.0);
    // Every brick gets the same whole number of columns.
    let columns_a_brick = (scale.min(f64::from(room.width) / FIELD_WIDTH) * run.wall.brick_width)
        .floor()
        .max(1.0);
    let columns_a_pixel = columns_a_brick / run.wall.brick_width;
    let frame = canvas.arena(
        (
            ((columns_a_pixel * FIELD_WIDTH + 1e-6) as u16).min(room.width) + 2,
            ((scale * rows) as u16).min(room.height) + 2,
        ),
        status,
        &notes,
    );
    if frame.width < 3 || frame.height < 3 {
        return;
    }
    canvas.walls(frame);
    let field = Rect::new(frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2);
    canvas.target(
        Rect {
            y: area.y,
            height: area.height,
            ..field
        },
        Target::Along(0.0),
    );
    let (bricks, rows_a_brick) = (run.wall.height(), scale as u16);
    let free = ROW_HEIGHT * f64::from(field.height) - bricks * f64::from(rows_a_brick);
    let to = Projection {
        field,
        columns_a_pixel,
        bricks,
        rows_a_brick,
        squeeze: free.max(0.0) / (run.floor() - bricks),
    };

    draw_bricks(canvas, run, &to);
    draw_floor(canvas, run, &to);
    for &(power, at) in &run.drops {
        let ((sign, _, is_good), (column, row, _)) = (power.look(), to.place(at));
        canvas.render(
            Span::styled(sign, power_style(is_good)),
            Rect::new(
                column
                    .saturating_sub(1)
                    .clamp(field.x, field.right().max(field.x + 3) - 3),
                row,
                3,
                1,
            ),
        );
    }
    for ball in &run.balls {
        let (column, row, is_lower) = to.place(ball.at);
        canvas.put(
            column,
            row,
            canvas.glyphs.ball[usize::from(is_lower)],
            theme.strong,
        );
    }
}

fn draw_bricks(canvas: &mut Canvas<'_>, run: &Breakout, to: &Projection) {
    let (wall, theme) = (&run.wall, canvas.theme);
    let tops = (to.field.y..to.field.bottom()).step_by(to.rows_a_brick.into());
    for (y, row) in tops.zip(&wall.rows) {
        for (index, brick) in row
            .iter()
            .enumerate()
            .filter_map(|(index, brick)| Some((index, (*brick)?)))
        {
            let [left, right] = [index, index + 1]
                .map(|edge| to.column(wall.left + edge as f64 * wall.brick_width));
            // A gap tells one brick from the next, but the boss is all of a piece.
            let gap = right - left > 2
                && !(brick == Brick::Boss && row.get(index + 1) == Some(&Some(Brick::Boss)));
            let width = usize::from(right - left) - usize::from(gap);
            let (text, style): (String, Style) = match brick {
                Brick::Normal(hits) => (hits.to_string(), theme.rainbow[usize::from(hits) - 1]),
                Brick::Powered => ("P".into(), theme.plain_tile),
                Brick::Permanent => ("#".repeat(width), theme.dim),
                Brick::Boss => ("B".repeat(width), theme.solid(theme.board.certain_mine)),
                Brick::Guard => ("g".into(), theme.solid(theme.board.clue)),
            };
            let place = Rect::new(left, y, width as u16, to.rows_a_brick);
            for (nth, row) in place.rows().enumerate() {
                // Half a row parts a tall brick from the one below.
                let rim = style
                    .bg
                    .filter(|_| nth > 0 && row.bottom() == place.bottom());
                let span = match rim.filter(|_| canvas.glyphs.is_unicode && brick != Brick::Boss) {
                    Some(colour) => Span::styled("▀".repeat(width), Style::new().fg(colour)),
                    None => Span::styled(format!("{text:^width$}"), style),
                };
                canvas.render(span, row);
            }
        }
    }
}

/// The paddle, on a floor that is open unless it bounces.
fn draw_floor(canvas: &mut Canvas<'_>, run: &Breakout, to: &Projection) {
    let reach = run.paddle_width() / 2.0;
    let paddle = to.column(run.paddle - reach + 0.5)..to.column(run.paddle + reach + 0.5);
    for column in to.field.x..to.field.right() {
        let (glyph, style) = match (paddle.contains(&column), run.floor_bounces()) {
            (true, _) => (canvas.glyphs.paddle, canvas.theme.accent),
            (false, true) => ('~', canvas.theme.good),
            (false, false) => (' ', canvas.theme.base),
        };
        canvas.put(column, to.field.bottom(), glyph, style);
    }
}
