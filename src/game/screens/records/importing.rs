//! Imports a folder that was dropped on the game, and tells what came of it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ratatui_core::layout::Size;
use ratatui_core::text::{Line, Span};

use crate::career::{Import, ImportProgress, Imported};
use crate::game::job::Job;
use crate::game::screens::{Context, Nav, ProgressScreen, Screen, View};
use crate::input::Action;
use crate::store::StoreError;
use crate::ui::{Canvas, KeyHint, Note, Pager, key};
use crate::wording::import_text::summary;

const FRAME: Duration = Duration::from_millis(100);

pub struct Importing {
    job: Job<Result<Imported, StoreError>>,
    progress: Arc<ImportProgress>,
    pager: Pager,
}

impl Importing {
    pub fn of(path: PathBuf, cx: &Context) -> Self {
        let (keeper, progress) = (cx.profile.keeper(), Arc::new(ImportProgress::default()));
        let import = Import {
            paths: vec![path],
            player: None,
            removes: false,
        };
        let counted = progress.clone();
        Self {
            job: Job::start(move || import.run(&keeper, &counted)).awaited_briefly(),
            progress,
            pager: Pager::default(),
        }
    }

    fn lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let theme = canvas.theme;
        let notes = match self.job.answer() {
            Some(Ok(imported)) => {
                let skipped = imported.skipped.iter();
                let skipped =
                    skipped.map(|it| Note::styled(format!("{}: {}", it.file, it.why), theme.dim));
                // The command lists them all.
                summary(imported, false)
                    .into_iter()
                    .map(Note::plain)
                    .chain(skipped.take(200))
                    .collect()
            }
            Some(Err(error)) => vec![Note::styled(
                format!("The import stopped: {error}."),
                theme.bad,
            )],
            None => {
                let (done, found) = self.progress.done_of_found();
                let filled = (u64::from(width) * done / found.max(done).max(1)) as usize;
                let [full, _, empty] = canvas.glyphs.timeline.map(String::from);
                let bar = [
                    Span::styled(full.repeat(filled), theme.accent),
                    Span::styled(empty.repeat(usize::from(width) - filled), theme.dim),
                ];
                return vec![
                    format!("{done} of {found} files").into(),
                    Line::from_iter(bar),
                ];
            }
        };
        Note::all_lines(&notes, width)
    }
}

impl View for Importing {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.pager.travel(action);
        match action {
            Action::Back if self.job.is_running() => {
                cx.notify(
                    "Stopped. The games so far are kept, and the same folder brings the rest."
                        .to_owned(),
                );
                Nav::Back
            }
            Action::Back => Nav::Back,
            Action::Dig if !self.job.is_running() => {
                Nav::replace(Screen::Progress(ProgressScreen::new(None, cx)))
            }
            _ => Nav::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.job.poll(cx);
        if self.job.is_running() {
            cx.tick_after(FRAME);
        }
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let keys: &[KeyHint] = match self.job.is_running() {
            true => &[key(Action::Back, "stop")],
            false => &[key(Action::Dig, "see your progress"), KeyHint::BACK],
        };
        let width = canvas.column_width();
        let lines = self.lines(canvas, width.saturating_sub(2));
        let area = canvas.page("Import", Size::new(width, lines.len() as u16), keys);
        self.pager.draw(canvas, lines, area);
    }
}
