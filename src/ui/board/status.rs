//! The figures that go with a board.

use ratatui_core::text::{Line, Span};

use crate::board::{Board, Outcome};
use crate::ui::{Glyphs, Look, Note, Theme, words};

#[derive(Clone, Debug, Default)]
pub struct Status {
    pub title: String,
    /// Whether even a status of one line has the title, as that of a lesson must.
    pub is_title_needed: bool,
    /// The mines, less the flags.
    pub mines_left: i64,
    /// The cells that are dug, and all that are safe.
    pub dug: Option<(u32, u32)>,
    pub ms: Option<u64>,
    /// A screen's own labels and values.
    pub figures: Vec<(&'static str, String)>,
    /// Words such as `Unranked`.
    pub tags: Vec<String>,
    /// The player's best time on such a board, and the milliseconds by which this game leads that one.
    pub best_ms: Option<u64>,
    pub lead_ms: Option<i64>,
    pub rival: Option<RivalStatus>,
    /// The game is over, and its notes give the time and what a panel's figures would.
    pub is_summed_up: bool,
}

/// How far the other game of a race has come. Never where, which would give safe cells away.
#[derive(Clone, Debug)]
pub struct RivalStatus {
    pub name: String,
    pub dug: u32,
    /// The player's lead. `None` once they are further than the rival ever got.
    pub lead_ms: Option<i64>,
}

impl RivalStatus {
    fn lead_span(&self, theme: &Theme) -> Span<'static> {
        match self.lead_ms {
            Some(_) => lead_span(self.lead_ms, theme),
            None => Span::styled("ahead", theme.good),
        }
    }
}

impl Status {
    pub fn of(board: &Board) -> Self {
        let mines_left = match board.outcome() {
            Some(Outcome::Won) => 0,
            _ => i64::from(board.layout().mine_count()) - i64::from(board.flags()),
        };
        Self {
            mines_left,
            dug: Some((board.dug_cells(), board.safe_cells())),
            ..Self::default()
        }
    }

    pub(super) fn fields(&self, theme: &Theme) -> Vec<Span<'static>> {
        let mut fields = Vec::from_iter(
            self.is_title_needed
                .then(|| Span::styled(self.title.clone(), theme.accent)),
        );
        fields.push(format!("Mines {}", self.mines_left).into());
        fields.extend(
            self.dug
                .map(|(dug, safe)| format!("Dug {dug}/{safe}").into()),
        );
        let ms = self.ms.filter(|_| !self.is_summed_up);
        fields.extend(ms.map(|ms| words::clock(ms).into()));
        fields.extend(
            self.figures
                .iter()
                .map(|(label, value)| format!("{label} {value}").into()),
        );
        fields.extend(
            self.tags
                .iter()
                .map(|tag| Span::styled(tag.clone(), theme.dim)),
        );
        fields
    }

    /// The player's bar, the rival's bar and the lead, for a layout with no panel.
    pub(super) fn race_fields(&self, look: &Look, bar_width: u16) -> Option<[Span<'static>; 3]> {
        let (rival, (dug, safe)) = (self.rival.as_ref()?, self.dug?);
        let field = |name: &str, dug, style| {
            let [done, to_do] = bar(dug, safe, bar_width, &look.glyphs);
            Span::styled(format!("{name}\u{a0}{done}{to_do}"), style)
        };
        // The same width for every lead keeps the bars still.
        let mut lead = rival.lead_span(&look.theme);
        lead.content = format!("{:\u{a0}<14}", lead.content).into();
        Some([
            field("You", dug, look.theme.accent),
            field(&rival.name, rival.dug, look.theme.bad),
            lead,
        ])
    }

    /// The figures for a panel, in groups of lines with the most needed first.
    pub(super) fn panel_groups(
        &self,
        Look { theme, glyphs, .. }: &Look,
        width: u16,
    ) -> Vec<Vec<Line<'static>>> {
        let mut heading = vec![Span::styled(self.title.clone(), theme.accent)];
        let tags = self
            .tags
            .iter()
            .filter(|tag| !self.title.to_lowercase().contains(&tag.to_lowercase()));
        heading.extend(tags.map(|tag| Span::styled(tag.clone(), theme.dim)));
        let mut groups = vec![Note::Fields(heading).lines(width)];
        if self.is_summed_up {
            return groups;
        }
        let row = |label, value: Span<'static>| {
            Note::spread(Span::styled(label, theme.dim), value, width)
        };
        let strong = |value: String| Span::styled(value, theme.strong);
        let mut figures = Vec::from_iter(self.ms.map(|ms| row("Time", strong(words::clock(ms)))));
        figures.push(row("Mines", strong(self.mines_left.to_string())));
        let bar_line = |dug, safe, style| {
            let [done, to_do] = bar(dug, safe, width, glyphs);
            Line::from(vec![
                Span::styled(done, style),
                Span::styled(to_do, theme.dim),
            ])
        };
        if let Some((dug, safe)) = self.dug {
            figures.push(row("Dug", format!("{dug}/{safe}").into()));
            figures.push(bar_line(dug, safe, theme.accent));
            if let Some(rival) = &self.rival {
                let lead = rival.lead_span(theme);
                figures.extend([
                    bar_line(rival.dug, safe, theme.bad),
                    Line::styled(rival.name.clone(), theme.bad),
                    row("You are", lead),
                ]);
            }
        }
        figures.extend(
            self.figures
                .iter()
                .map(|(label, value)| row(label, strong(value.clone()))),
        );
        groups.push(figures);
        if let Some(best) = self.best_ms {
            groups.push(vec![
                row("Best", words::time(best).into()),
                row("Pace", lead_span(self.lead_ms, theme)),
            ]);
        }
        groups
    }
}

fn lead_span(lead_ms: Option<i64>, theme: &Theme) -> Span<'static> {
    let gap = |ms: i64| words::seconds(ms.unsigned_abs());
    match lead_ms {
        Some(-9..10) => "level".into(),
        Some(lead @ 0..) => Span::styled(gap(lead) + " ahead", theme.good),
        Some(lead) => Span::styled(gap(lead) + " behind", theme.bad),
        None => Span::styled("-", theme.dim),
    }
}

/// The part that is done, and the rest.
fn bar(dug: u32, safe: u32, width: u16, glyphs: &Glyphs) -> [String; 2] {
    let ([done, _, to_do], width) = (glyphs.timeline, u64::from(width));
    let filled = width * u64::from(dug.min(safe)) / u64::from(safe.max(1));
    [(done, filled), (to_do, width - filled)]
        .map(|(glyph, times)| glyph.to_string().repeat(times as usize))
}
