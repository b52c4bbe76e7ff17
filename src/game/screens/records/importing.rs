//! Imports a folder that was dropped on the game, and tells what came of it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ratatui_core::layout::Size;
use ratatui_core::text::{Line, Span};

use crate::career::{Import, ImportProgress, Imported, Survey};
use crate::formats::Name;
use crate::game::job;
use crate::game::job::Job;
use crate::game::screens::{Context, Controls, Nav, ProgressScreen, Screen, View};
use crate::input::{Action, Command, key};
use crate::store::StoreError;
use crate::ui::words::count;
use crate::ui::{Canvas, Item, List, Note, Pager, Scrollable};
use crate::wording::import_text::summary;

const FRAME: Duration = Duration::from_millis(100);

pub struct Importing {
    survey: Job<Result<Arc<Survey>, StoreError>>,
    /// The player's answers so far.
    import: Import,
    knows_whose_folder: bool,
    /// It starts once every question is answered.
    job: Option<Job<Result<Imported, StoreError>>>,
    progress: Arc<ImportProgress>,
    list: List,
    pager: Pager,
}

enum Question<'a> {
    WhoseFolder,
    WhichPlayer(&'a [(Name, u64)]),
}

impl Question<'_> {
    fn text(&self) -> &'static str {
        match self {
            Self::WhoseFolder => {
                "These games share no game and no name with yours. Whose are they?"
            }
            Self::WhichPlayer(_) => {
                "These replays are by several players. Whose shall be imported?"
            }
        }
    }

    fn answers(&self) -> Vec<Item> {
        match self {
            Self::WhoseFolder => vec![
                Item::new("Someone else's").detail("import only the replays"),
                Item::new("Mine").detail("merge scores and all"),
            ],
            Self::WhichPlayer(players) => {
                let item = |(name, games): &(Name, u64)| {
                    Item::new(name.as_str()).detail(count(*games, "game", "games"))
                };
                players.iter().map(item).collect()
            }
        }
    }
}

impl Importing {
    pub fn of(path: PathBuf, cx: &Context) -> Self {
        let progress = Arc::new(ImportProgress::default());
        let counted = progress.clone();
        let survey =
            cx.job_on_disk(move |store| Survey::of(vec![path], store, &counted).map(Arc::new));
        Self {
            survey: survey.awaited_briefly(),
            import: Import::default(),
            knows_whose_folder: false,
            job: None,
            progress,
            list: List::default(),
            pager: Pager::default(),
        }
    }

    fn question(&self) -> Option<Question<'_>> {
        let survey = self.survey.answer()?.as_ref().ok()?;
        if survey.has_doubtful_folder && !self.knows_whose_folder {
            return Some(Question::WhoseFolder);
        }
        (survey.players.len() > 1 && self.import.player.is_none())
            .then_some(Question::WhichPlayer(&survey.players))
    }

    fn is_working(&self) -> bool {
        self.survey.is_running() || self.job.as_ref().is_some_and(Job::is_running)
    }

    /// `None` until the import is over, and if its thread has failed.
    fn outcome(&self) -> Option<Result<&Imported, &StoreError>> {
        match self.survey.answer()? {
            Err(error) => Some(Err(error)),
            Ok(_) => self.job.as_ref()?.answer().map(Result::as_ref),
        }
    }

    fn lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let theme = canvas.theme;
        let notes = match self.outcome() {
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
            None if !self.is_working() => vec![Note::styled(job::FAILED, theme.bad)],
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
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([
            Command::CHOOSE.when(self.question().is_some()),
            key(Action::Dig, "see your progress", "Open Progress").when(self.outcome().is_some()),
            if self.is_working() {
                key(Action::Back, "stop", "Stop the import")
            } else {
                Command::BACK
            },
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if let Some(question) = self.question() {
            let selected = self.list.selected;
            match (action, question) {
                (Action::Back, _) => return Nav::Back,
                (Action::Dig, Question::WhoseFolder) => {
                    (self.knows_whose_folder, self.import.is_mine) = (true, selected == 1)
                }
                (Action::Dig, Question::WhichPlayer(players)) => {
                    self.import.player = Some(players[selected].0.clone())
                }
                _ => {}
            }
            if action == Action::Dig {
                self.list = List::default();
            }
            return Nav::Stay;
        }

        match action {
            Action::Back if self.is_working() => {
                cx.notify(
                    "Stopped. The games so far are kept, and you can import the folder again for the rest."
                        .to_owned(),
                );
                Nav::Back
            }
            Action::Back => Nav::Back,
            Action::Dig if self.outcome().is_some() => {
                Nav::replace(Screen::Progress(ProgressScreen::new(None, cx)))
            }
            _ => Nav::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        if let (Some(Ok(survey)), None, None) = (self.survey.answer(), self.question(), &self.job) {
            let (survey, import, progress) =
                (survey.clone(), self.import.clone(), self.progress.clone());
            let job = cx.job_on_disk(move |store| import.run(&survey, store, &progress));
            self.job = Some(job.awaited_briefly());
        }

        if self.is_working() {
            cx.tick_after(FRAME);
        }
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(
            match self.question().map(|question| question.answers().len()) {
                Some(len) => Scrollable::List(&mut self.list, len),
                None => Scrollable::Text(&mut self.pager),
            },
        )
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        if let Some(question) = self.question() {
            return canvas.list_page(
                "Import",
                &self.list,
                &question.answers(),
                &[Note::plain(question.text())],
            );
        }
        let width = canvas.column_width();
        let lines = self.lines(canvas, width.saturating_sub(2));
        let area = canvas.page("Import", Size::new(width, lines.len() as u16));
        self.pager.draw(canvas, lines, area);
    }
}
