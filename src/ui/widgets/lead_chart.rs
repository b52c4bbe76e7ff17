//! Who led a race when, and by how much: a row of bars for each player.

use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::ui::Look;
use crate::ui::words::{fit, seconds};

const MOST_BARS: usize = 40;

#[derive(Clone, Debug)]
pub struct LeadChart {
    /// The player's, in milliseconds.
    leads: Vec<i64>,
    /// The player's and the rival's.
    names: [(String, Style); 2],
    bars: [char; 9],
    level: (char, Style),
}

impl LeadChart {
    pub fn new(leads: Vec<i64>, rival: String, Look { theme, glyphs, .. }: &Look) -> Self {
        Self {
            leads,
            names: [("You".to_owned(), theme.good), (rival, theme.bad)],
            bars: glyphs.bars,
            level: (glyphs.empty, theme.dim),
        }
    }

    /// Each row ends with that player's largest lead, if there is room.
    pub(super) fn lines(&self, width: usize) -> Vec<Line<'static>> {
        let name_width = self.names[1].0.width().min(width / 4).max(3);
        let figure_width = if width >= 44 { 17 } else { 0 };
        let count = width
            .saturating_sub(name_width + 1 + figure_width)
            .min(MOST_BARS);
        let largest = self
            .leads
            .iter()
            .map(|lead| lead.unsigned_abs())
            .max()
            .unwrap_or(0);
        let row = |((name, style), sign): (&(String, Style), i64)| {
            let own = |lead: &i64| lead.saturating_mul(sign).max(0).unsigned_abs();
            let bar = |nth: usize| match self
                .leads
                .get((nth * self.leads.len()).saturating_sub(1) / count)
                .map_or(0, own)
            {
                0 => Span::styled(self.level.0.to_string(), self.level.1),
                lead => {
                    let eighths = (8.0 * lead as f64 / largest as f64).ceil() as usize;
                    Span::styled(self.bars[eighths].to_string(), *style)
                }
            };
            let mut line = Line::from(Span::styled(fit(name, name_width, "") + " ", *style));
            line.extend((1..=count).map(bar));
            let most = self.leads.iter().map(own).max().filter(|&most| most > 0);
            let figure = most.map_or(String::new(), |most| format!(" led by {}", seconds(most)));
            line.push_span(Span::styled(fit(&figure, figure_width, ""), self.level.1));
            line
        };
        self.names.iter().zip([1, -1]).map(row).collect()
    }
}
