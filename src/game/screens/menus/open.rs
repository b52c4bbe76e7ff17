//! Takes a code, a link, a grid or a file. A board is played, a race code is raced, a replay is watched, a position is
//! solved and a folder is imported.

use ratatui_core::layout::Size;
use ratatui_core::text::{Line, Span};

use crate::formats::{Content, text};
use crate::game::job::Job;
use crate::game::screens::{
    BoardScreen, Context, Controls, Importing, Nav, PositionScreen, ReplayScreen, Screen, View,
};
use crate::input::{Action, Command, Direction, Typing};
use crate::open::{self, OpenError, Opened};
use crate::store::{KeptGame, OtherFolder};
use crate::ui::{Canvas, Note, below, words};

/// Room for nearly every error, so that the page keeps its size.
const NOTE_ROWS: u16 = 3;
const MOST_LINES_SHOWN: u16 = 9;
const INVITATION: &str = "Paste or type a code to play or race, a link, a grid or the path of a file, or \
                          drop a file on this window. A folder of replays or a data folder is imported.";

#[derive(Default)]
pub struct Open {
    typed: String,
    is_pasting: bool,
    /// This job lasts from Enter or the end of a paste until the text changes.
    reading: Option<Job<Result<Opened, OpenError>>>,
}

impl Open {
    /// Opens the screen for a paste that has begun on the screen before.
    pub fn in_a_paste() -> Self {
        Self {
            is_pasting: true,
            ..Self::default()
        }
    }

    fn read(&mut self, cx: &mut Context) -> Nav {
        // A paste breaks its lines with carriage returns, and may follow lines that were typed.
        let lines = self.typed.replace("\r\n", "\n").replace('\r', "\n");
        self.typed = lines.trim_end_matches('\n').to_owned();
        let typed = self.typed.clone();
        let job = match KeptGame::named(&typed) {
            Some(Ok(game)) => {
                let replay = cx.profile.replay(game);
                Job::start(move || {
                    Ok(Opened::Content(Content::Replay(
                        replay().map_err(OpenError::new)?,
                    )))
                })
            }
            Some(Err(error)) => Job::done(Err(OpenError::new(error))),
            None => cx.job_on_disk(move |store| {
                match open::file_named(&typed)
                    .filter(|path| store.owns(path) || OtherFolder::is_at(path))
                {
                    Some(path) => Ok(Opened::Games(path)),
                    None => open::anything(&typed),
                }
            }),
        };
        self.reading = Some(job.awaited_briefly());
        self.tick(cx)
    }

    /// The ends of the last `most` lines, where the typing is.
    fn field(&self, canvas: &Canvas<'_>, width: u16, most: u16) -> Vec<Line<'static>> {
        let line = |typed: &str| {
            let shown = text::printable(words::tail(typed, usize::from(width) - 3));
            Line::from(vec![
                Span::styled("> ", canvas.theme.dim),
                Span::styled(shown, canvas.theme.strong),
            ])
        };
        let mut lines: Vec<_> = self
            .typed
            .rsplit('\n')
            .take(most.into())
            .map(line)
            .collect();
        lines.reverse();
        if let Some(last) = lines.last_mut() {
            last.push_span(Span::styled("_", canvas.theme.accent));
        }
        lines
    }
}

impl View for Open {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([
            Command::fixed("Enter", Action::Dig, "open", "Open what is typed"),
            Command::fixed(
                "Down",
                Action::Step(Direction::Down),
                "new line",
                "Begin another line of a grid",
            ),
            Command::fixed("Esc", Action::Back, "back", "Go back"),
            Command::fixed(
                "?",
                Action::Help,
                "help",
                "Explain the screen, while nothing is typed",
            ),
        ])
        .typing(Typing::Text)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if matches!(action, Action::PasteBegins | Action::PasteEnds) {
            self.is_pasting = action == Action::PasteBegins;
        }
        match action {
            Action::Back => return Nav::Back,
            // Further on, it may be part of a link.
            Action::Type('?') if self.typed.is_empty() && !self.is_pasting => return Nav::Help,
            Action::Dig | Action::PasteEnds => return self.read(cx),
            // A paste takes the place of a text that did not open.
            Action::PasteBegins if self.reading.is_some() => self.typed.clear(),
            Action::Step(Direction::Down) => self.typed.push('\n'),
            Action::Erase => words::erase_last(&mut self.typed),
            Action::Type(typed) => self.typed.push(typed),
            _ => return Nav::Stay,
        }
        self.reading = None;
        Nav::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        let Some(job) = &self.reading else {
            return Nav::Stay;
        };
        Nav::replace(match job.answer() {
            Some(Ok(Opened::Content(Content::Board(layout)))) => {
                BoardScreen::given(layout.clone(), cx)
            }
            Some(Ok(Opened::Content(Content::Replay(replay)))) => {
                ReplayScreen::open(replay.clone(), cx)
            }
            Some(Ok(Opened::Content(Content::Race(race)))) => {
                return BoardScreen::race(race.clone().into(), cx).map_or(Nav::Back, Nav::replace);
            }
            Some(Ok(Opened::Position(position))) => {
                Screen::Position(PositionScreen::new(position.clone()))
            }
            Some(Ok(Opened::Games(path))) => Screen::Importing(Importing::of(path.clone(), cx)),
            Some(Err(_)) | None => return Nav::Stay,
        })
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let theme = canvas.theme;
        let note = match self.reading.as_ref().map(|job| job.answer_or("Reading...")) {
            None => Note::styled(INVITATION, theme.dim),
            Some(Err(text)) => Note::styled(text, theme.dim),
            Some(Ok(Err(error))) => Note::styled(format!("Not opened: {error}."), theme.bad),
            Some(Ok(Ok(_))) => Note::plain(""),
        };
        let width = canvas.column_width().max(4);
        let note_rows = NOTE_ROWS.max(note.lines(width).len() as u16);
        let room = canvas.page_body().height.saturating_sub(1 + note_rows);
        let field = self.field(canvas, width, room.clamp(1, MOST_LINES_SHOWN));
        let area = canvas.page("Open", Size::new(width, field.len() as u16 + 1 + note_rows));
        let rest = canvas.column(field, area);
        canvas.text(&[note], below(rest, 1));
    }
}
