//! The figures that go with a board.

use ratatui_core::text::Span;

use crate::board::{Board, Outcome};
use crate::ui::{Theme, words};

#[derive(Clone, Debug, Default)]
pub struct Status {
    /// The name of a lesson or a drill.
    pub heading: Option<String>,
    /// The mines, less the flags.
    pub mines_left: i64,
    /// The cells that are dug, and all that are safe.
    pub dug: Option<(u32, u32)>,
    pub ms: Option<u64>,
    /// A screen's own labels and values.
    pub figures: Vec<(&'static str, String)>,
    /// Words such as `Unranked`.
    pub tags: Vec<String>,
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

    pub(super) fn fields(self, theme: &Theme) -> Vec<Span<'static>> {
        let mut fields = Vec::from_iter(self.heading.map(|text| Span::styled(text, theme.accent)));
        fields.push(format!("Mines {}", self.mines_left).into());
        fields.extend(
            self.dug
                .map(|(dug, safe)| format!("Dug {dug}/{safe}").into()),
        );
        fields.extend(self.ms.map(|ms| words::clock(ms).into()));
        fields.extend(
            self.figures
                .iter()
                .map(|(label, value)| format!("{label} {value}").into()),
        );
        fields.extend(
            self.tags
                .into_iter()
                .map(|tag| Span::styled(tag, theme.dim)),
        );
        fields
    }
}
