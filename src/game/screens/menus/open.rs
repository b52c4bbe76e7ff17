//! Takes a code, a link, a grid or a file. A board is played, and a replay is reviewed.

use ratatui_core::layout::Size;
use ratatui_core::text::{Line, Span};

use crate::formats::{Content, text};
use crate::game::job::Job;
use crate::game::screens::{BoardScreen, Context, Nav, Needs, ReplayScreen, View};
use crate::input::{Action, Typing};
use crate::open::{self, Files, OpenError};
use crate::ui::{Canvas, KeyHint, Note, below, words};

const WIDTH: u16 = 60;
/// Room for nearly every error, so that the page keeps its size.
const NOTE_ROWS: u16 = 3;
const LINE_BREAKS: [char; 2] = ['\r', '\n'];
const INVITATION: &str = "Paste or type a share code, a link, a grid or the path of a board or \
                          replay file, or drop a file on this window.";

#[derive(Default)]
pub struct Open {
    typed: String,
    /// From Enter or the end of a paste until the text changes.
    reading: Option<Job<Result<Content, OpenError>>>,
}

impl Open {
    fn read(&mut self, cx: &mut Context) -> Nav {
        self.typed
            .truncate(self.typed.trim_end_matches(LINE_BREAKS).len());
        let typed = self.typed.clone();
        let job = Job::start(move || open::text_or_path(&typed, Files::Regular));
        self.reading = Some(job.awaited_briefly());
        self.tick(cx)
    }

    /// One line shows its end, where the typing is. Several show only their number.
    fn field(&self, canvas: &Canvas<'_>, width: u16) -> Line<'static> {
        let shown = match self.line_count() {
            0 | 1 => text::printable(words::tail(&self.typed, usize::from(width) - 3)),
            lines => format!("({lines} lines)"),
        };
        Line::from(vec![
            Span::styled("> ", canvas.theme.dim),
            Span::styled(shown, canvas.theme.strong),
            Span::styled("_", canvas.theme.accent),
        ])
    }

    fn line_count(&self) -> usize {
        let lines = self.typed.split(LINE_BREAKS);
        lines.filter(|line| !line.is_empty()).count()
    }
}

impl View for Open {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Back => return Nav::Back,
            Action::Dig | Action::PasteEnds => return self.read(cx),
            // A paste takes the place of a text that did not open.
            Action::PasteBegins if self.reading.is_some() => self.typed.clear(),
            // Lines that are not shown cannot be mended, so they go at once.
            Action::Erase if self.line_count() > 1 => self.typed.clear(),
            Action::Erase => words::erase_last(&mut self.typed),
            Action::Type(typed) => self.typed.push(typed),
            _ => return Nav::Stay,
        }
        self.reading = None;
        Nav::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        let Some(job) = &mut self.reading else {
            return Nav::Stay;
        };
        job.poll(cx);
        Nav::replace(match job.answer() {
            Some(Ok(Content::Board(layout))) => BoardScreen::given(layout.clone(), cx),
            Some(Ok(Content::Replay(replay))) => ReplayScreen::open(replay.clone(), cx),
            Some(Err(_)) | None => return Nav::Stay,
        })
    }

    fn needs(&self) -> Needs {
        Needs {
            typing: Typing::Text,
            ..Needs::default()
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let note = match self.reading.as_ref().map(Job::answer) {
            None => Note::styled(INVITATION, canvas.theme.dim),
            Some(Some(Err(error))) => {
                Note::styled(format!("Not opened: {error}."), canvas.theme.bad)
            }
            Some(_) => Note::styled("Reading...", canvas.theme.notice),
        };
        let width = WIDTH.min(canvas.area().width.saturating_sub(2)).max(4);
        let note_rows = NOTE_ROWS.max(note.lines(width).len() as u16);
        let keys = [
            KeyHint::fixed("Enter", Action::Dig, "open"),
            KeyHint::fixed("Esc", Action::Back, "back"),
        ];
        let area = canvas.page("Open", Size::new(width, 2 + note_rows), &keys);
        canvas.render(self.field(canvas, width), area);
        canvas.notes(&[note], below(area, 2));
    }
}
