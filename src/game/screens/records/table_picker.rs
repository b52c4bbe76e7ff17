//! Which table High Scores shows: a tab, and a toggle for the kind of board.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use crate::board::{Mode, Preset};
use crate::input::{Action, Gesture};
use crate::store::Table;
use crate::ui::{Canvas, KeyHint, Tabs, Target, below, centred, key};

/// The presets' tabs come first, and then a screen's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct TablePicker {
    tabs: Tabs,
    mode: Mode,
}

impl TablePicker {
    /// `own` is the screen's own tab to open at, if `table` is not a preset's.
    pub fn at(table: Option<Table>, own: Option<usize>) -> Self {
        let (mode, selected) = match table {
            Some(Table::Mines(mode, preset)) => (mode, preset as usize),
            _ => (
                Mode::default(),
                own.map_or(0, |own| Preset::ALL.len() + own),
            ),
        };
        Self {
            tabs: Tabs { selected },
            mode,
        }
    }

    /// The preset's table, or else which of the screen's own tabs is selected.
    pub fn picked(self) -> Result<Table, usize> {
        match Preset::ALL.get(self.tabs.selected) {
            Some(&preset) => Ok(Table::Mines(self.mode, preset)),
            None => Err(self.tabs.selected - Preset::ALL.len()),
        }
    }

    /// Says whether `action` has picked another table.
    pub fn act(&mut self, action: Action, own_tabs: usize) -> bool {
        if action == Action::Flag && self.picked().is_ok() {
            self.mode = Mode::ALL[action.cycle(self.mode.index(), Mode::ALL.len())];
            return true;
        }
        self.tabs.travel(action, Preset::ALL.len() + own_tabs)
    }

    /// The same for the mouse.
    pub fn point(&mut self, gesture: Gesture, target: Option<Target>) -> bool {
        let (Gesture::Click, Some(Target::Tab(tab))) = (gesture, target) else {
            return false;
        };
        self.tabs.selected = tab;
        true
    }

    /// `other_screen` is where Tab leads.
    pub fn keys(self, other_screen: &'static str) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::sideways("table"), key(Action::Next, other_screen)];
        keys.extend(self.picked().ok().map(|_| key(Action::Flag, "boards")));
        keys
    }

    /// Returns what is left of `area` below it.
    pub fn draw(self, canvas: &mut Canvas<'_>, own_tabs: &[String], area: Rect) -> Rect {
        let presets = Preset::ALL.map(|preset| preset.title().to_owned());
        self.tabs.draw(canvas, &[&presets, own_tabs].concat(), area);
        if self.picked().is_ok() {
            let toggle = Line::from(vec![
                Span::styled("Boards ", canvas.theme.dim),
                format!("< {} >", self.mode.name()).into(),
            ]);
            let place = centred(
                Rect {
                    height: 1,
                    ..below(area, 1)
                },
                toggle.width() as u16,
                1,
            );
            canvas.render(toggle, place);
            canvas.target(place, Target::Key(Action::Flag));
        }
        below(area, if area.height > 12 { 3 } else { 2 })
    }
}
