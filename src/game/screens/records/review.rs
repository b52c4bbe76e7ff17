//! A replay along with the verdict on each of its moves.

use std::cmp::Reverse;

use ratatui_core::text::Span;

use super::playback::Playback;
use crate::board::{Cell, Move, Outcome, Record};
use crate::coach::{Verdict, judge_all};
use crate::game::job::Job;
use crate::ui::words::{exact_time, percent};
use crate::ui::{Canvas, Timeline};

const LONGEST_HESITATIONS: usize = 5;

pub struct Review {
    pub playback: Playback,
    pub verdicts: Job<Vec<Option<Verdict>>>,
}

impl Review {
    pub fn new(record: Record, total_ms: u64) -> Self {
        let copy = record.clone();
        let verdicts =
            Job::start(move || judge_all(&copy).collect()).awaited_if_small(record.layout.grid());
        Self {
            playback: Playback::new(record, total_ms),
            verdicts,
        }
    }

    pub fn verdict(&self, step: usize) -> Option<Verdict> {
        *self
            .verdicts
            .answer()?
            .get(self.playback.move_at(step)?.0)?
    }

    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.playback.step_count())
            .filter(|&step| self.verdict(step).is_some_and(Verdict::is_mistake))
    }

    /// Going round at the ends.
    pub fn next_mistake(&self, forward: bool) -> Option<usize> {
        let (mistakes, step): (Vec<usize>, _) = (self.mistakes().collect(), self.playback.step());
        if forward {
            mistakes
                .iter()
                .find(|&&mistake| mistake > step)
                .or(mistakes.first())
        } else {
            mistakes
                .iter()
                .rfind(|&&mistake| mistake < step)
                .or(mistakes.last())
        }
        .copied()
    }

    /// The longest first, and then round the others.
    pub fn next_hesitation(&self) -> Option<usize> {
        let mut steps: Vec<usize> = (0..self.playback.step_count())
            .filter(|&step| self.playback.hesitation(step) > 0)
            .collect();
        steps.sort_by_key(|&step| Reverse(self.playback.hesitation(step)));
        steps.truncate(LONGEST_HESITATIONS);
        steps
            .iter()
            .skip_while(|&&step| step != self.playback.step())
            .nth(1)
            .or(steps.first())
            .copied()
    }

    pub fn move_notes(&self, canvas: &Canvas<'_>) -> Vec<Span<'static>> {
        let (theme, step, board) = (canvas.theme, self.playback.step(), self.playback.board());
        let Some((_, timed)) = self.playback.move_at(step) else {
            let (result, style) = match board.outcome() {
                Some(Outcome::Won) => ("Won", theme.good),
                Some(Outcome::Lost) => ("Lost", theme.bad),
                None => ("Unfinished", theme.strong),
            };
            return vec![
                Span::styled(result, style),
                exact_time(self.playback.total_ms).into(),
                format!("3BV {}", board.layout().metrics().bbbv).into(),
            ];
        };
        let what = match timed.made {
            Move::Dig(_) => "dig",
            Move::Flag(pos) if board.cell(pos) == Cell::Flagged => "unflag",
            Move::Flag(_) | Move::FlagAround(_) => "flag",
            Move::Chord(_) => "chord",
        };
        let verdict = self.verdict(step).map(|verdict| match verdict {
            Verdict::Proven => Span::styled("Proven", theme.good),
            Verdict::ForcedGuess { odds, best } => Span::styled(
                format!("Forced guess, {} (best {})", percent(odds), percent(best)),
                theme.notice,
            ),
            Verdict::NeedlessGuess { odds } => {
                Span::styled(format!("Needless guess, {}", percent(odds)), theme.bad)
            }
            Verdict::CertainMine(_) => Span::styled("Certain mine", theme.bad),
            Verdict::Unclear => Span::styled("Too tangled to judge", theme.dim),
        });
        let seconds = self.playback.hesitation(step) as f64 / 1000.0;
        [format!(
            "Move {}/{}: {what} after {seconds:.2} s",
            step + 1,
            self.playback.step_count()
        )
        .into()]
        .into_iter()
        .chain(verdict)
        .collect()
    }

    pub fn timeline(&self, canvas: &Canvas<'_>) -> Timeline {
        let fraction = |ms: u64| {
            if ms < self.playback.total_ms {
                ms as f64 / self.playback.total_ms as f64
            } else {
                1.0
            }
        };
        let mark = |step| {
            let (glyph, style) = match self.verdict(step)? {
                Verdict::ForcedGuess { .. } => ('?', canvas.theme.notice),
                verdict => verdict
                    .is_mistake()
                    .then_some((canvas.glyphs.wrong_flag, canvas.theme.bad))?,
            };
            Some((fraction(self.playback.move_at(step)?.1.ms), glyph, style))
        };
        Timeline::new(
            canvas,
            fraction(self.playback.ms()),
            (0..self.playback.step_count()).filter_map(mark).collect(),
        )
    }
}
