//! Draws every screen that shows a board: the board, its status, its notes and its footer.

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use super::layout::{Arrangement, ScreenPlan};
use super::{Placement, Status, Tile, Viewport};
use crate::board::{Grid, Pos};
use crate::input::Action;
use crate::ui::canvas::text_width;
use crate::ui::{Canvas, Note, Target, below};

/// Each bar of a race is this wide, where they share a line.
const BAR_WIDTH: u16 = 12;

pub struct BoardPage<'a> {
    pub status: Status,
    pub grid: Grid,
    pub viewport: &'a Viewport,
    /// The cell to keep in view.
    pub focus: Pos,
    pub notes: Vec<Note>,
    /// Notes that are left out where they would cover the board.
    pub asides: Vec<Note>,
    /// Whether the notes may lie over the board, if that allows larger cells.
    pub may_cover: bool,
    /// The cells that they should then leave in sight.
    pub spoken_of: Vec<Pos>,
    /// A line that is too long for a panel, and goes below the board.
    pub footnote: Option<Note>,
    pub button: Option<(&'static str, Action)>,
}

impl BoardPage<'_> {
    pub fn draw(mut self, canvas: &mut Canvas<'_>, tile_at: impl Fn(Pos) -> Tile) {
        let window = canvas.area();
        let mut needed = self.notes.clone();
        needed.extend(canvas.notices.iter().cloned());
        self.notes.append(&mut self.asides);
        self.notes.append(&mut canvas.notices);
        let footnote_rows = self
            .footnote
            .as_ref()
            .map_or(0, |note| note.lines(window.width).len());
        let race = self
            .status
            .race_fields(canvas.look, BAR_WIDTH)
            .map(|it| Note::Fields(it.into()));
        let rows_of = |notes: &[Note]| Note::all_lines(notes, text_width(window)).len();
        let rows = footnote_rows + rows_of(race.as_slice()) + rows_of(&self.notes);
        let layout = ScreenPlan::of(
            self.grid,
            window,
            canvas.look,
            rows.min(window.height.into()) as u16,
            self.may_cover,
        );
        if let Some(placement) = self
            .viewport
            .place(&layout, canvas.look, self.grid, self.focus)
        {
            canvas.board(placement, &tile_at);
            canvas.targets.board = Some(placement);
        }
        canvas.footer.row = Some(layout.footer_row);
        if let (Arrangement::Covered, Some(placement)) = (layout.arrangement, canvas.targets.board)
        {
            if !self.draw_covered(canvas, needed, layout, &placement) {
                // Smaller cells leave room beside the board.
                self.may_cover = false;
                self.draw(canvas, tile_at);
            }
            return;
        }

        if layout.arrangement != Arrangement::Panel {
            self.notes.splice(..0, race);
        }
        let mut notes_area = layout.notes;
        if let Some(footnote) = self.footnote.take() {
            let above_keys = Rect {
                y: layout.footer_row.saturating_sub(1),
                height: 1,
                ..window
            };
            let has_row_below = layout.frame.bottom() < layout.footer_row;
            match layout.arrangement {
                Arrangement::Stacked if matches!(footnote, Note::Timeline(_)) => {
                    notes_area = canvas.wide_note(&footnote, layout.frame, notes_area);
                }
                Arrangement::Stacked => {
                    let rest = canvas.notes(&std::mem::take(&mut self.notes), notes_area);
                    canvas.wide_note(&footnote, layout.frame, rest);
                }
                Arrangement::Panel
                    if has_row_below && footnote.lines(layout.frame.width).len() == 1 =>
                {
                    let (x, y, width) = (layout.frame.x, layout.frame.bottom(), layout.frame.width);
                    canvas.wide_note(&footnote, layout.frame, Rect::new(x, y, width, 1));
                }
                Arrangement::Panel if has_row_below && footnote_rows == 1 => {
                    canvas.wide_note(&footnote, layout.frame, above_keys);
                }
                Arrangement::Narrow | Arrangement::Panel
                    if matches!(footnote, Note::Timeline(_)) =>
                {
                    notes_area = canvas.wide_note(&footnote, notes_area, notes_area);
                }
                _ => self.notes.push(footnote),
            }
        }
        match layout.arrangement {
            Arrangement::Panel => return self.draw_panel(canvas, notes_area, layout.frame),
            Arrangement::Stacked | Arrangement::Covered => {
                canvas.notes(&self.notes, notes_area);
            }
            Arrangement::Narrow => {
                let mut lines = Note::panel_lines(&self.notes, notes_area.width, canvas.look);
                if lines.len() > notes_area.height.into() {
                    lines = Note::all_lines(&self.notes, notes_area.width);
                }
                canvas.column(lines, notes_area);
            }
        }
        self.draw_status_line(canvas, &layout);
    }

    /// A timeline shares the status line. Notes go below the board if they can, even if the footer has to take
    /// the place of the status for that. Says whether they found a place.
    fn draw_covered(
        &self,
        canvas: &mut Canvas<'_>,
        mut notes: Vec<Note>,
        mut layout: ScreenPlan,
        board: &Placement,
    ) -> bool {
        let (width, rows) = (layout.notes.width, usize::from(layout.notes.height));
        match self.footnote.clone() {
            Some(timeline @ Note::Timeline(_)) => {
                layout.status.width = width / 2;
                let rest = Rect {
                    x: width / 2,
                    width: width / 2 - 1,
                    ..layout.status
                };
                canvas.wide_note(&timeline, rest, rest);
            }
            Some(footnote) if footnote.lines(width).len() <= rows => {
                layout.notes = canvas.wide_note(&footnote, layout.frame, layout.notes);
            }
            footnote => notes.extend(footnote),
        }
        let lines = Note::all_lines(&notes, width);
        match lines.len().saturating_sub(layout.notes.height.into()) {
            0 => canvas.centre_lines(lines, layout.notes),
            1 if layout.status.width == width => {
                canvas.centre_lines(
                    lines,
                    Rect {
                        height: layout.notes.height + 1,
                        ..layout.notes
                    },
                );
                canvas.footer.row = Some(layout.status.y);
                return true;
            }
            _ if canvas.card(&notes, board, &self.spoken_of) => {}
            _ => return false,
        }
        self.draw_status_line(canvas, &layout);
        true
    }

    fn button_line(&self, canvas: &Canvas<'_>) -> Option<(Line<'static>, Action)> {
        let (label, action) = self.button?;
        let text = if canvas.theme.has_colour {
            format!(" {label} ")
        } else {
            format!("[{label}]")
        };
        Some((Line::styled(text, canvas.theme.button), action))
    }

    /// Draws the status over the middle of the board, as far as the window allows, with the button
    /// after it.
    fn draw_status_line(
        &self,
        canvas: &mut Canvas<'_>,
        ScreenPlan {
            status,
            frame,
            arrangement,
            ..
        }: &ScreenPlan,
    ) {
        let mut fields = self.status.fields(canvas.theme);
        if *arrangement == Arrangement::Covered {
            // No row is left for a race, and the status line has the player's own figure.
            let race = self.status.race_fields(canvas.look, BAR_WIDTH);
            fields.extend(race.into_iter().flatten().skip(1));
        }
        let lines = Note::Fields(fields).lines(status.width);
        let unused = usize::from(status.height).saturating_sub(lines.len());
        // The button is left out where the status needs its room.
        let room = |(button, _): &(Line<'_>, Action)| button.width() as u16 + 3;
        let button = self.button_line(canvas).filter(|button| {
            lines.len() == 1 && lines[0].width() as u16 + room(button) + 2 <= status.width
        });
        let rows = Rect {
            width: status.width - button.as_ref().map_or(0, room),
            ..*status
        };
        let mut last = Rect::ZERO;
        for (line, row) in lines.into_iter().zip(rows.rows().skip(unused)) {
            last = over(*frame, row, line.width());
            canvas.render(line, last);
        }
        if let Some((line, action)) = button {
            let width = line.width() as u16;
            let place = Rect {
                x: (last.right() + 3).max(frame.right().saturating_sub(width + 1)),
                width,
                ..last
            };
            canvas.render(line, place);
            canvas.target(place, Target::Key(action));
        }
    }

    /// The figures give way to the notes, the least needed first.
    fn draw_panel(&self, canvas: &mut Canvas<'_>, panel: Rect, frame: Rect) {
        let notes = Note::panel_lines(&self.notes, panel.width, canvas.look);
        let mut button = self.button_line(canvas);
        let mut groups = self
            .status
            .panel_groups(canvas.look, panel.width.min(Note::FIGURES_WIDTH));
        let rows = |groups: &[Vec<Line<'_>>], has_button: bool| {
            groups.iter().map(|group| group.len() + 1).sum::<usize>()
                + 2 * usize::from(has_button)
                + notes.len()
        };
        while rows(&groups, button.is_some()) > panel.height.into() && !groups.is_empty() {
            if groups.len() > 2 || button.take().is_none() {
                groups.pop();
            }
        }
        let slack = panel
            .height
            .saturating_sub(rows(&groups, button.is_some()) as u16);
        // Level with the first row of cells, unless the notes need the rows above that.
        let skipped = (frame.y + 1).saturating_sub(panel.y).min(slack);
        let mut area = below(panel, skipped);
        for mut group in groups {
            group.push(Line::default());
            area = canvas.column(group, area);
            // Right below the title, it is in the same place from one game to the next.
            if let Some((line, action)) = button.take() {
                let width = line.width() as u16;
                canvas.target(
                    Rect {
                        width,
                        height: 1,
                        ..area
                    },
                    Target::Key(action),
                );
                area = canvas.column(vec![line, Line::default()], area);
            }
        }
        canvas.column(notes, area);
    }
}

/// The place in `row` for a line of `width` that is centred on `frame`, as far as the row allows.
fn over(frame: Rect, row: Rect, width: usize) -> Rect {
    let width = width.min(row.width.into()) as u16;
    let x = (frame.x + frame.width / 2).saturating_sub(width / 2);
    let margin = u16::from(width + 2 <= row.width);
    Rect {
        x: x.clamp(row.x + margin, row.right() - width - margin),
        width,
        ..row
    }
}

impl Canvas<'_> {
    /// Draws `note` under `frame` at the top of `area`, and returns what is left below it.
    fn wide_note(&mut self, note: &Note, frame: Rect, mut area: Rect) -> Rect {
        let is_timeline = matches!(note, Note::Timeline(_));
        let width = if is_timeline {
            frame.width.max(Note::FIGURES_WIDTH).min(area.width)
        } else {
            area.width
        };
        for line in self.fitted(note.lines(width), area.height) {
            let place = over(frame, Rect { height: 1, ..area }, line.width());
            self.render(line, place);
            if is_timeline {
                self.target(place, Target::Along(0.0));
            }
            area = below(area, 1);
        }
        area
    }
}
