//! The daily boards of the last weeks, and how each went.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui_core::layout::Size;

use crate::formats::Race;
use crate::game::job::Job;
use crate::game::screens::{BoardScreen, Context, Nav, View};
use crate::input::{Action, Direction, Gesture};
use crate::round::{DailyAttempt, DailyResult, GameId};
use crate::store::{KeptGame, Progress};
use crate::ui::{Calendar, Canvas, KeyHint, Note, Target, key, words};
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
#[derive(Default)]
pub struct DailyRecord {
    today: Date,
    progress: Progress,
    saved: Vec<GameId>,
}

impl DailyRecord {
    pub fn new(cx: &Context) -> Self {
        Self {
            today: cx.utc_today(),
            progress: cx.snapshot().progress.clone(),
            saved: cx
                .snapshot()
                .saved_games()
                .map(|(game, _)| game.id)
                .collect(),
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
            Some(attempt) if self.saved.contains(&attempt.id) => Day::UnderWay,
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

    /// For the main menu.
    pub fn summary(&self) -> String {
        let today = match self.day(self.today) {
            Day::Unplayed => "new",
            Day::UnderWay => "begun",
            Day::GivenUp | Day::Won | Day::Lost => "done",
        };
        match self.streak() {
            0 => today.to_owned(),
            streak => format!("{today}, streak {streak}"),
        }
    }
}

#[derive(Default)]
pub struct Daily {
    record: DailyRecord,
    /// How many days before today the selected one is.
    days_ago: u16,
    copied: bool,
    /// The line that is to be copied, which waits for its game from the disk.
    copying: Option<Job<String>>,
}

impl Daily {
    fn date(&self) -> Date {
        self.record
            .today
            .saturating_sub(i32::from(self.days_ago).days())
    }

    /// An attempt whose moves are not kept has only its line.
    fn line_with_code(&self, cx: &Context) -> Option<Job<String>> {
        let progress = &self.record.progress;
        let (line, id) = (
            share_line(self.date(), progress)?,
            progress.daily(self.date())?.id,
        );
        let replay = cx.profile.replay(KeptGame::Id(id));
        let race = move || Race::of(&replay().ok()?).ok();
        Some(
            Job::start(move || race().map_or(line.clone(), |race| challenge(&line, &race)))
                .awaited_briefly(),
        )
    }

    /// What is said of the selected day, and what the dig key does.
    fn description(&self) -> (String, &'static str) {
        let date = self.date();
        match self.record.day(date) {
            Day::Unplayed if self.days_ago == 0 => (
                "Today's board. Your first attempt counts.".to_owned(),
                "play",
            ),
            Day::Unplayed => (format!("The board of {date}, for practice."), "practise"),
            Day::UnderWay => (format!("Your attempt of {date} is under way."), "resume"),
            Day::GivenUp => (format!("Your attempt of {date} was given up."), "practise"),
            Day::Won | Day::Lost => (
                share_line(date, &self.record.progress).unwrap_or_default(),
                "practise",
            ),
        }
    }
}

impl View for Daily {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.copied = action == Action::Copy;
        match action {
            Action::Back => return Nav::Back,
            Action::Dig => {
                // The screen may have been open since before midnight.
                let is_today = self.days_ago == 0 && self.record.day(self.date()) == Day::Unplayed;
                let date = if is_today {
                    cx.utc_today()
                } else {
                    self.date()
                };
                return BoardScreen::daily(date, None, cx).map_or(Nav::Stay, Nav::open);
            }
            Action::Step(direction) => {
                let (dx, dy) = direction.delta();
                let days_ago = self.days_ago.saturating_add_signed(-(dx + 7 * dy) as i16);
                if days_ago < Calendar::days_shown(self.record.today, WEEKS) {
                    self.days_ago = days_ago;
                }
            }
            Action::Copy => self.copying = self.line_with_code(cx),
            _ => {}
        }
        Nav::Stay
    }

    fn point(&mut self, gesture: Gesture, target: Option<Target>, cx: &mut Context) -> Nav {
        if let Some(Target::Item(days_ago)) = target {
            self.days_ago = days_ago as u16;
            if gesture == Gesture::Click {
                return self.act(Action::Dig, cx);
            }
        }
        Nav::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        if let Some(job) = &mut self.copying {
            job.poll(cx);
        }
        if let Some(line) = self
            .copying
            .take_if(|job| !job.is_running())
            .as_ref()
            .and_then(Job::answer)
        {
            cx.copy(line.clone());
        }
        Nav::Stay
    }

    fn show(&mut self, cx: &mut Context) {
        self.record = DailyRecord::new(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.show(cx);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let (theme, glyphs) = (canvas.theme, canvas.glyphs);
        let (description, verb) = self.description();
        let streak = words::count(self.record.streak(), "day", "days");
        let notes = [
            Note::styled(description, theme.strong),
            Note::styled(
                format!("Streak: {streak}. A new board comes at midnight UTC."),
                theme.dim,
            ),
        ];
        let mut keys = vec![
            key(Action::Dig, verb),
            KeyHint::steps(&Direction::ALL, "day"),
        ];
        if matches!(self.record.day(self.date()), Day::Won | Day::Lost) {
            keys.push(key(
                Action::Copy,
                if self.copied { "Copied!" } else { "copy" },
            ));
        }
        keys.push(KeyHint::BACK);
        let mark = |date| match self.record.day(date) {
            Day::Unplayed => (' ', theme.base),
            Day::UnderWay => ('>', theme.notice),
            Day::Won => (glyphs.safe, theme.good),
            Day::GivenUp | Day::Lost => (glyphs.wrong_flag, theme.bad),
        };
        let area = canvas.page(
            "Daily Board",
            Size::new(canvas.column_width(), 2 * WEEKS + 7),
            &keys,
        );
        let note_rows = Note::all_lines(&notes, area.width).len() as u16;
        let calendar = Calendar {
            today: self.record.today,
            weeks: WEEKS,
            days_ago: self.days_ago,
        };
        let rest = calendar.draw(canvas, area, note_rows + 1, mark);
        canvas.text(&notes, rest);
    }
}
