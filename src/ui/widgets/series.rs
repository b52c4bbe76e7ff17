//! A figure from game to game: a dot for each game, a rolling mean, and a mark at each new best.

use jiff::civil::Date;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use crate::ui::{Canvas, below};

/// The index has a bit for each quarter, from the top left. Braille would be finer, but many fonts lack
/// it.
const QUARTERS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];
/// The worst of the games, by this share, lie off the chart, so that one does not flatten the rest.
const LEFT_OUT: f64 = 0.03;
/// No mean is taken, and no line drawn, across so many days without a game.
const LONGEST_GAP: i32 = 365;
const COLUMNS_A_DATE: u16 = 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Better {
    Lower,
    Higher,
}

struct Dot {
    date: Date,
    value: f64,
    mean: Option<f64>,
    is_best: bool,
}

pub struct Series {
    points: Vec<Dot>,

    range: (f64, f64),
    window: usize,
}

impl Series {
    /// `values` are oldest first. `None` if there are none.
    pub fn of(values: &[(Date, f64)], better: Better) -> Option<Self> {
        values.first()?;
        let window = (values.len() / 12).clamp(3, 100);
        let sign = if better == Better::Lower { 1.0 } else { -1.0 };
        let (mut points, mut best) = (Vec::new(), f64::MAX);
        for run in
            values.chunk_by(|a, b| b.0.duration_since(a.0).as_hours() < 24 * i64::from(LONGEST_GAP))
        {
            let mut sum = 0.0;
            for (nth, &(date, value)) in run.iter().enumerate() {
                sum += value - nth.checked_sub(window).map_or(0.0, |old| run[old].1);
                let mean = (nth + 1 >= window).then(|| sum / window as f64);
                points.push(Dot {
                    date,
                    value,
                    mean,
                    is_best: sign * value < best,
                });
                best = best.min(sign * value);
            }
        }
        let mut ranked = Vec::from_iter(values.iter().map(|(_, value)| sign * value));
        let kept = ((1.0 - LEFT_OUT) * (ranked.len() - 1) as f64).ceil() as usize;
        let worst = *ranked.select_nth_unstable_by(kept, f64::total_cmp).1;
        let (best, worst) = (sign * best, sign * worst);
        Some(Self {
            points,
            range: (best.min(worst), best.max(worst)),
            window,
        })
    }
}

/// The dots of a chart, two across and two down in each character.
struct Dots {
    area: Rect,
    bits: Vec<u8>,
}

impl Dots {
    fn new(area: Rect) -> Self {
        Self {
            area,
            bits: vec![0; area.area() as usize],
        }
    }

    /// `along` and `up` run from 0 to 1, from the bottom left.
    fn set(&mut self, along: f64, up: f64) {
        let (columns, rows) = (usize::from(self.area.width), usize::from(self.area.height));
        if (0.0..=1.0).contains(&up) {
            let x = ((along * (2 * columns) as f64) as usize).min(2 * columns - 1);
            let y = ((1.0 - up) * (2 * rows - 1) as f64).round() as usize;
            self.bits[y / 2 * columns + x / 2] |= 1 << (2 * (y % 2) + x % 2);
        }
    }

    fn line(&mut self, from: (f64, f64), to: (f64, f64)) {
        let across = (to.0 - from.0).abs() * f64::from(2 * self.area.width);
        let steps = across
            .max((to.1 - from.1).abs().min(2.0) * f64::from(2 * self.area.height))
            .ceil()
            .max(1.0);
        for share in (1..=steps as usize).map(|step| step as f64 / steps) {
            self.set(
                from.0 + share * (to.0 - from.0),
                from.1 + share * (to.1 - from.1),
            );
        }
    }

    /// Draws `glyph` for every character that has a dot, or else the quarters.
    fn draw(&self, canvas: &mut Canvas<'_>, glyph: Option<char>, style: Style) {
        for (place, &bits) in self
            .area
            .positions()
            .zip(&self.bits)
            .filter(|&(_, &bits)| bits != 0)
        {
            canvas.put(
                place.x,
                place.y,
                glyph.unwrap_or(QUARTERS[usize::from(bits)]),
                style,
            );
        }
    }
}

impl Canvas<'_> {
    pub fn series(&mut self, name: &str, series: &Series, label: fn(f64) -> String, area: Rect) {
        let (theme, plain) = (self.theme, |glyph| {
            Some(glyph).filter(|_| !self.glyphs.is_unicode)
        });
        let (dot, line, best) = (
            plain('.').unwrap_or('·'),
            plain('-'),
            plain('*').unwrap_or('◆'),
        );
        let heading = vec![
            Span::styled(name.to_owned(), theme.strong),
            Span::styled(
                format!("   {} average of {}", line.unwrap_or('▄'), series.window),
                theme.accent,
            ),
            Span::styled(format!("   {best} new best"), theme.good),
        ];
        self.column(vec![Line::from(heading)], area);
        let (area, (low, high)) = (below(area, 1), series.range);
        let labels = [high, low.midpoint(high), low].map(label);
        let axis = labels.iter().map(String::len).max().unwrap_or(0) as u16 + 1;
        let plot = Rect::new(
            area.x + axis,
            area.y,
            area.width.saturating_sub(axis),
            area.height.saturating_sub(1),
        );
        if plot.is_empty() {
            return;
        }
        for (text, row) in labels
            .iter()
            .zip([0, (plot.height - 1) / 2, plot.height - 1])
        {
            let text = format!("{text:>0$}", usize::from(axis - 1));
            self.render(
                Span::styled(text, theme.dim),
                Rect::new(area.x, plot.y + row, axis, 1),
            );
        }
        let up = |value: f64| {
            if high > low {
                (value - low) / (high - low)
            } else {
                0.5
            }
        };
        let [mut games, mut means, mut bests] = [(); 3].map(|()| Dots::new(plot));
        let mut last = None;
        for (nth, point) in series.points.iter().enumerate() {
            let along = (nth as f64 + 0.5) / series.points.len() as f64;
            if point.is_best {
                &mut bests
            } else {
                &mut games
            }
            .set(along, up(point.value));
            let mean = point.mean.map(|mean| (along, up(mean)));
            if let Some(to) = mean {
                means.line(last.unwrap_or(to), to);
            }
            last = mean;
        }
        games.draw(self, Some(dot), theme.dim);
        means.draw(self, line, theme.accent);
        bests.draw(self, Some(best), theme.good);
        self.date_axis(
            series,
            Rect {
                y: plot.bottom(),
                height: 1,
                ..plot
            },
        );
    }

    /// Each label begins under the game whose date it is, but for the last, which ends there.
    fn date_axis(&mut self, series: &Series, row: Rect) {
        let (spans, mut last) = ((row.width / COLUMNS_A_DATE).max(1), String::new());
        let date_at = |nth: u16| {
            series.points[(series.points.len() - 1) * usize::from(nth) / usize::from(spans)].date
        };
        let days = date_at(spans).duration_since(date_at(0)).as_hours() / 24;
        let format = if days > 30 * i64::from(spans) {
            "%b %Y"
        } else {
            "%-d %b %Y"
        };
        for nth in 0..=spans {
            let text = date_at(nth).strftime(format).to_string();
            let (width, x) = (text.len() as u16, row.width / spans * nth);
            let x = if nth == spans {
                row.width.saturating_sub(width)
            } else {
                x
            };
            // The one before the last would run into it.
            let is_crowded = nth > 0 && nth < spans && x + 2 * width + 2 > row.width;
            if text != last && !is_crowded {
                self.render(
                    Span::styled(text.clone(), self.theme.dim),
                    Rect {
                        x: row.x + x,
                        width,
                        ..row
                    },
                );
                last = text;
            }
        }
    }
}
