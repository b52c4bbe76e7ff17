//! The daily boards of the last weeks, and how each went.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui_core::layout::Size;

use super::ending_text::copied_code;
use crate::formats::{Race, race_code};
use crate::game::job::Job;
use crate::game::screens::{BoardScreen, Context, Controls, Nav, View};
use crate::input::{Action, Gesture, STEPS, key, keys};
use crate::round::{DailyAttempt, DailyResult};
use crate::store::{KeptGame, Progress, Snapshot};
use crate::ui::{Calendar, Canvas, Note, Target, words};
use crate::wording::race_text::{caveat, challenge};

const WEEKS: u16 = 5;

/// How the first attempt at `date` went, once it has ended.
pub fn share_line(date: Date, progress: &Progress) -> Option<String> {
    let DailyResult {
        won,
        ms,
        helped,
        seen,
    } = progress.daily(date)?.result?;
    let (time, help) = (words::time(ms), caveat(helped, seen));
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

#[derive(Clone, Copy, PartialEq)]
enum Day {
    Unplayed,
    UnderWay,
    GivenUp,
    Won,
    Lost,
}

/// What the player has made of the daily boards.
pub struct DailyRecord<'a> {
    today: Date,
    progress: &'a Progress,
    snapshot: &'a Snapshot,
}

impl<'a> DailyRecord<'a> {
    pub fn new(cx: &'a Context) -> Self {
        Self {
            today: cx.world().daily_date(),
            progress: &cx.snapshot().progress,
            snapshot: cx.snapshot(),
        }
    }

    fn day(&self, date: Date) -> Day {
        match self.progress.daily(date) {
            None => Day::Unplayed,
            Some(DailyAttempt {
                result: Some(result),
                ..
            }) if result.won => Day::Won,
            Some(DailyAttempt {
                result: Some(_), ..
            }) => Day::Lost,
            Some(attempt) if self.snapshot.save(attempt.id).is_some() => Day::UnderWay,
            Some(_) => Day::GivenUp,
        }
    }

    /// Yesterday's streak lives on until today's attempt is over.
    fn streak(&self) -> u32 {
        match (self.day(self.today), self.today.yesterday()) {
            (Day::Unplayed | Day::UnderWay, Ok(yesterday)) => self.progress.daily_streak(yesterday),
            _ => self.progress.daily_streak(self.today),
        }
    }

    /// Today's state and the streak, as the main menu shows them.
    pub fn summary(&self) -> String {
        let today = match self.day(self.today) {
            Day::Unplayed => "new",
            Day::UnderWay => "begun",
            Day::GivenUp => "given up",
            Day::Won => "won",
            Day::Lost => "lost",
        };
        match self.streak() {
            0 => today.to_owned(),
            streak => format!("{today}, streak {streak}"),
        }
    }
}

#[derive(Default)]
pub struct Daily {
    /// How many days before today the selected one is.
    days_ago: u16,
    /// The line that is to be copied and its code, which wait for their game from the disk.
    copying: Option<Job<(String, Option<String>)>>,
    /// What is shown of the last copy, until the next key.
    copied: Option<String>,
}

impl Daily {
    fn date(&self, cx: &Context) -> Date {
        cx.world()
            .daily_date()
            .saturating_sub(i32::from(self.days_ago).days())
    }

    /// An attempt whose moves are not kept has only its line.
    fn line_with_code(&self, cx: &Context) -> Option<Job<(String, Option<String>)>> {
        let progress = &cx.snapshot().progress;
        let (line, id) = (
            share_line(self.date(cx), progress)?,
            progress.daily(self.date(cx))?.id,
        );
        let replay = cx.profile.replay(KeptGame::Id(id));
        let race = move || Race::of(&replay().ok()?).ok();
        Some(
            Job::start(move || {
                race().map_or((line.clone(), None), |race| {
                    (challenge(&line, &race), Some(race_code::write(&race)))
                })
            })
            .awaited_briefly(),
        )
    }

    /// What is said of the selected day, and what the dig key does.
    fn description(&self, cx: &Context) -> (String, &'static str) {
        let date = self.date(cx);
        match DailyRecord::new(cx).day(date) {
            Day::Unplayed if self.days_ago == 0 => (
                "Today's board. Your first attempt counts.".to_owned(),
                "play",
            ),
            Day::Unplayed => (format!("The board of {date}, for practice."), "practise"),
            Day::UnderWay => (format!("Your attempt of {date} is under way."), "resume"),
            Day::GivenUp => (format!("Your attempt of {date} was given up."), "practise"),
            Day::Won | Day::Lost => (
                share_line(date, &cx.snapshot().progress).unwrap_or_default(),
                "practise",
            ),
        }
    }
}

impl View for Daily {
    fn controls(&self, cx: &Context) -> Controls {
        let has_result = matches!(
            DailyRecord::new(cx).day(self.date(cx)),
            Day::Won | Day::Lost
        );

        Controls::untimed([
            key(
                Action::Dig,
                self.description(cx).1,
                "Play the board of the selected day",
            ),
            keys(STEPS, "day", "Select another day"),
            key(
                Action::Copy,
                "copy",
                "Copy your result, with a code for friends to race",
            )
            .when(has_result),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.copied = None;
        match action {
            Action::Dig => {
                return BoardScreen::daily(self.date(cx), None, cx).map_or(Nav::Stay, Nav::open);
            }
            Action::Step(direction) => {
                let (dx, dy) = direction.delta();
                let days_ago = self.days_ago.saturating_add_signed(-(dx + 7 * dy) as i16);
                if days_ago < Calendar::days_shown(cx.world().daily_date(), WEEKS) {
                    self.days_ago = days_ago;
                }
            }
            Action::Copy => self.copying = self.line_with_code(cx),
            _ => {}
        }
        Nav::Stay
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        _: &mut Context,
    ) -> Option<Action> {
        let Target::Item(days_ago) = target? else {
            return None;
        };
        self.days_ago = days_ago as u16;
        (gesture == Gesture::Click).then_some(Action::Dig)
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        if let Some((line, code)) = self
            .copying
            .take_if(|job| !job.is_running())
            .as_ref()
            .and_then(Job::answer)
        {
            cx.copy(line.clone());
            self.copied = Some(code.as_ref().unwrap_or(line).clone());
        }
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let record = DailyRecord::new(cx);
        let (theme, glyphs) = (canvas.theme, canvas.glyphs);
        let (description, _) = self.description(cx);
        let streak = words::count(record.streak(), "day", "days");
        let mut notes = [
            Note::styled(description, theme.strong),
            Note::styled(
                format!("Streak: {streak}. A new board comes at midnight UTC."),
                theme.dim,
            ),
        ];
        if let Some(code) = &self.copied {
            notes = copied_code(theme, code).into();
        }
        let mark = |date| match record.day(date) {
            Day::Unplayed => (' ', theme.base),
            Day::UnderWay => ('>', theme.invitation),
            Day::Won => (glyphs.safe, theme.good),
            Day::GivenUp | Day::Lost => (glyphs.wrong_flag, theme.bad),
        };
        let area = canvas.page(
            "Daily Board",
            Size::new(canvas.column_width(), 2 * WEEKS + 7),
        );
        let note_rows = Note::all_lines(&notes, area.width).len() as u16;
        let calendar = Calendar {
            today: record.today,
            weeks: WEEKS,
            days_ago: self.days_ago,
        };
        let rest = calendar.draw(canvas, area, note_rows + 1, mark);
        canvas.text(&notes, rest);
    }
}
