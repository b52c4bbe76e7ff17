//! What the coach says of a replay at the step that is shown.

use std::cmp::Reverse;

use ratatui_core::text::Span;

use crate::board::{Cell, Move, Outcome};
use crate::coach::{Finding, Review, Risk, Verdict};
use crate::round::Playback;
use crate::sort::SortOn;
use crate::ui::words::{percent, seconds, side, time};
use crate::ui::{Canvas, Theme, Timeline};

const MOST_PAUSES: usize = 5;

#[derive(Clone, Copy)]
pub struct Commentary<'a> {
    pub playback: &'a Playback,
    /// `None` until it is done, and for a game that is not judged.
    pub review: Option<&'a Review>,
}

impl Commentary<'_> {
    pub fn finding(self, step: usize) -> Option<Finding> {
        let (number, _) = self.playback.move_at(step)?;
        self.review?.moves.get(number).copied()
    }

    fn verdict(self, step: usize) -> Option<Verdict> {
        self.finding(step)?.verdict
    }

    pub fn mistakes(self) -> impl Iterator<Item = usize> {
        (0..self.playback.step_count())
            .filter(move |&step| self.verdict(step).is_some_and(Verdict::is_mistake))
    }

    /// Going round at the ends.
    pub fn next_mistake(self, forward: bool) -> Option<usize> {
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

    /// Goes to the longest pause first, and then round the others.
    pub fn next_pause(self) -> Option<usize> {
        let thought_ms = |step| self.finding(step).map_or(0, |finding| finding.thought_ms);
        let mut steps: Vec<usize> = (0..self.playback.step_count())
            .filter(|&step| {
                self.finding(step)
                    .zip(self.review)
                    .is_some_and(|(it, review)| review.is_pause(&it))
            })
            .collect();
        steps.sort_on(|&step| Reverse(thought_ms(step)));
        steps.truncate(MOST_PAUSES);
        steps
            .iter()
            .skip_while(|&&step| step != self.playback.step())
            .nth(1)
            .or(steps.first())
            .copied()
    }

    pub fn move_notes(self, theme: &Theme) -> Vec<Span<'static>> {
        let (step, board) = (self.playback.step(), self.playback.board());
        let Some((_, timed)) = self.playback.move_at(step) else {
            let (result, style) = match board.outcome() {
                Some(Outcome::Won) => ("Won", theme.good),
                Some(Outcome::Lost) => ("Lost", theme.bad),
                None => ("Unfinished", theme.strong),
            };
            let time = self.review.map(|_| time(self.playback.total_ms));
            let mut notes = vec![Span::styled(result, style)];
            notes.extend(time.map(Span::from));
            notes.push(format!("3BV {}", board.layout().metrics().bbbv).into());
            return notes;
        };
        let what = match timed.made {
            Move::Dig(_) => "dig",
            Move::Flag(pos) if board.cell(pos) == Cell::Flagged => "unflag",
            Move::Flag(_) | Move::FlagAround(_) => "flag",
            Move::Chord(_) => "chord",
        };
        let made = format!("Move {}/{}: {what}", step + 1, self.playback.step_count());
        let Some(finding) = self.finding(step) else {
            return vec![made.into()];
        };
        let mut notes = vec![format!("{made} after {}", seconds(finding.thought_ms)).into()];
        notes.extend(verdict_note(&finding, theme));
        if let Move::Chord(number) = timed.made
            && let Some(flag) = board.wrong_flags_around(number).next()
        {
            let text = format!("Wrong flag {}", side(number, flag));
            notes.push(Span::styled(text, theme.bad));
            return notes;
        }
        notes.extend(
            finding
                .topic()
                .or(finding.easy_move.map(|(_, topic)| topic))
                .map(|it| Span::styled(it.title(), theme.dim)),
        );
        notes
    }

    pub fn timeline(self, canvas: &Canvas<'_>) -> Timeline {
        let fraction = |ms: u64| {
            if ms < self.playback.total_ms {
                ms as f64 / self.playback.total_ms as f64
            } else {
                1.0
            }
        };
        let mark = |step| {
            let (glyph, style) = match self.verdict(step)? {
                Verdict::ForcedGuess => ('?', canvas.theme.warning),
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

fn verdict_note(finding: &Finding, theme: &Theme) -> Option<Span<'static>> {
    Some(match (finding.verdict?, finding.risk) {
        (Verdict::Proven, _) => Span::styled("Proven", theme.good),
        _ if finding.is_sealed() => {
            Span::styled("Forced guess: no dig could settle it", theme.warning)
        }
        (Verdict::ForcedGuess, Some(Risk { odds, best, .. })) => Span::styled(
            format!("Forced guess, {} (best {})", percent(odds), percent(best)),
            theme.warning,
        ),
        (Verdict::ForcedGuess, None) => Span::styled("Forced guess", theme.warning),
        (Verdict::NeedlessGuess, Some(Risk { odds, .. })) => {
            Span::styled(format!("Needless guess, {}", percent(odds)), theme.bad)
        }
        (Verdict::NeedlessGuess, None) => Span::styled("Needless guess", theme.bad),
        (Verdict::CertainMine(_), _) => Span::styled("Certain mine", theme.bad),
        (Verdict::Unclear, _) => Span::styled("Too tangled to judge", theme.dim),
    })
}
