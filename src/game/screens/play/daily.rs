//! Today's daily board, once its first attempt is over.

use jiff::civil::Date;
use ratatui_core::layout::Size;

use crate::game::screens::{BoardScreen, Context, Nav, Screen, View};
use crate::input::Action;
use crate::round::DailyResult;
use crate::store::{Progress, SavedGame};
use crate::ui::{Canvas, KeyHint, Note, key, words};

/// How the first attempt at `date` went, once it has ended.
pub fn share_line(date: Date, progress: &Progress) -> Option<String> {
    let DailyResult { won, ms, helped } = progress.daily(date)?.result?;
    let (time, help) = (
        words::exact_time(ms),
        if helped { " with help" } else { "" },
    );
    let result = if won {
        format!(
            "won in {time}{help}, streak {}",
            progress.daily_streak(date)
        )
    } else {
        format!("lost after {time}")
    };
    Some(format!("Minesweeper daily {date}: {result}"))
}

pub struct Daily {
    copied: bool,
    date: Date,
    streak: u32,
    /// `None` if the attempt was given up.
    line: Option<String>,
}

impl Daily {
    /// Straight to the board while the first attempt is still to be made or finished.
    pub fn open(cx: &mut Context) -> Nav {
        let (date, progress) = (cx.utc_today(), cx.profile.progress());
        let saved: Vec<SavedGame> = cx.profile.saved_games();
        match progress.daily(date) {
            Some(first)
                if first.result.is_some() || saved.iter().all(|game| game.id != first.id) =>
            {
                Nav::open(Screen::Daily(Self {
                    copied: false,
                    date,
                    streak: progress.daily_streak(date),
                    line: share_line(date, &progress),
                }))
            }
            _ => BoardScreen::daily(date, cx).map_or(Nav::Stay, Nav::open),
        }
    }
}

impl View for Daily {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.copied = action == Action::Copy;
        match (action, &self.line) {
            (Action::Back, _) => return Nav::Back,
            (Action::Dig, _) => {
                return BoardScreen::daily(self.date, cx).map_or(Nav::Stay, Nav::replace);
            }
            (Action::Copy, Some(line)) => cx.copy(line.clone()),
            _ => {}
        }
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let notes = [
            Note::styled(
                self.line
                    .as_deref()
                    .unwrap_or("Today's first attempt was given up."),
                canvas.theme.strong,
            ),
            Note::plain(format!(
                "Your streak is {}.",
                words::count(self.streak, "day", "days")
            )),
            Note::plain(""),
            Note::styled(
                "Only the first attempt counts. The next board comes at midnight UTC.",
                canvas.theme.dim,
            ),
        ];
        let keys: Vec<KeyHint> = [key(Action::Dig, "practise")]
            .into_iter()
            .chain(
                self.line
                    .as_ref()
                    .map(|_| key(Action::Copy, if self.copied { "Copied!" } else { "copy" })),
            )
            .chain([KeyHint::BACK])
            .collect();
        let area = canvas.page("Daily Board", Size::new(60, 6), &keys);
        canvas.notes(&notes, area);
    }
}
