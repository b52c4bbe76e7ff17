//! As many puzzles as the player can solve in three minutes, or until the third miss.

use ratatui_core::text::Span;

use super::attempt::{Attempt, Turn};
use super::source::{Pace, PuzzleRules, PuzzleSource, Recipe};
use crate::coach::{Puzzle, Task};
use crate::game::screens::{Context, HighScores, Nav, Screen};
use crate::input::{Action, Command, key};
use crate::round::GameId;
use crate::store::{ScoreValue, Table};
use crate::ui::words::{clock, count};
use crate::ui::{Canvas, Note};

const LENGTH_MS: u64 = 3 * 60 * 1000;
const MOST_MISSES: u32 = 3;

pub struct Rush {
    id: GameId,
    /// The time that the finished puzzles took.
    spent_ms: u64,
    points: u32,
    misses: u32,
    last_turn: Option<Turn>,
}

impl Rush {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            id: cx.new_id(),
            spent_ms: 0,
            points: 0,
            misses: 0,
            last_turn: None,
        }
    }

    fn left_ms(&self, attempt: &Attempt, cx: &Context) -> u64 {
        let running_ms = if attempt.is_over {
            0
        } else {
            attempt.clock.ms(cx.now)
        };
        LENGTH_MS.saturating_sub(self.spent_ms + running_ms)
    }
}

impl PuzzleSource for Rush {
    fn title(&self) -> String {
        "Rush".to_owned()
    }

    fn rules(&self) -> PuzzleRules {
        PuzzleRules {
            task: Task::Digs(1),
            pace: Pace::Rush,
            ..PuzzleRules::TIMED
        }
    }

    fn next(&mut self, cx: &mut Context) -> Option<Recipe> {
        let (number, seed) = (self.points + self.misses, cx.random());
        (self.misses < MOST_MISSES).then(|| Box::new(move || Puzzle::rush(number, seed)) as Recipe)
    }

    /// Each point is entered as it is earned, however the rush may end.
    fn record(&mut self, turn: Turn, attempt: &Attempt, cx: &mut Context) {
        if turn == Turn::Moved {
            return;
        }
        self.spent_ms += attempt.clock.ms(cx.now);
        self.last_turn = Some(turn);
        if turn == Turn::Solved {
            self.points += 1;
            cx.enter_score(Table::Rush, ScoreValue::Points(self.points.into()), self.id);
        } else {
            self.misses += 1;
        }
    }

    fn time_left_ms(&self, attempt: &Attempt, cx: &Context) -> Option<u64> {
        Some(self.left_ms(attempt, cx))
    }

    fn figures(&self, attempt: &Attempt, cx: &Context) -> Vec<(&'static str, String)> {
        vec![
            (
                "Time left",
                clock(self.left_ms(attempt, cx).next_multiple_of(1000)),
            ),
            ("Solved", self.points.to_string()),
            ("Misses", format!("{}/{MOST_MISSES}", self.misses)),
        ]
    }

    fn notes(&self, attempt: &Attempt, canvas: &Canvas<'_>, _: &Context) -> Vec<Note> {
        let was_right = self.last_turn == Some(Turn::Solved);
        let praise = was_right.then(|| Note::styled("The last one was right.", canvas.theme.good));
        praise
            .into_iter()
            .chain([Note::plain(attempt.task())])
            .collect()
    }

    fn summary(&self, cx: &Context) -> Option<Vec<Note>> {
        let theme = cx.look().theme;
        let (why, badge) = match self.misses {
            MOST_MISSES => ("Three misses", theme.losing_badge()),
            _ => ("Time is up", theme.badge),
        };
        let rank = cx.snapshot().scores.rank(Table::Rush, self.id);
        Some(vec![Note::Headline {
            badge: vec![
                Span::styled(why, badge),
                Span::styled(count(self.points, "point", "points"), badge),
            ],
            fields: Vec::from_iter(
                rank.map(|rank| Span::styled(format!("Rank {rank} in Rush"), theme.strong)),
            ),
        }])
    }

    fn commands(&self, attempt: Option<&Attempt>, _: &Context) -> Vec<Command> {
        let commands = [
            key(Action::New, "again", "Start another rush"),
            key(Action::Next, "scores", "Show the high scores"),
        ];
        commands.map(|it| it.when(attempt.is_none())).into()
    }

    fn act(&mut self, action: Action, _: Option<&mut Attempt>, cx: &mut Context) -> Option<Nav> {
        if action == Action::New {
            self.start_over(cx);
            return None;
        }
        Some(Nav::open(Screen::HighScores(HighScores::new(
            Some(Table::Rush),
            cx,
        ))))
    }

    fn start_over(&mut self, cx: &mut Context) -> bool {
        *self = Self::new(cx);
        true
    }
}
