//! The win and lose screens, which leave the board in view.

use std::time::Duration;

use super::{BoardScreen, Context, Help, HighScores, Nav, ReplayScreen, Screen, View};
use crate::board::Board;
use crate::coach::{Verdict, judge, judge_all};
use crate::game::adviser::{Adviser, Scene};
use crate::game::cursor::Cursor;
use crate::game::finish::{Summary, finish};
use crate::game::report;
use crate::game::round::Round;
use crate::game::task::Task;
use crate::input::Action;
use crate::ui::{Canvas, Note, key, words};

/// The dig key starts a new game only after the keys have rested this long, which is well over
/// the delay before a held key repeats.
const REST: Duration = Duration::from_millis(1500);

pub struct Ending {
    round: Round,
    cursor: Cursor,
    summary: Summary,
    /// On every dig of a win, or on the last of a loss.
    verdicts: Task<Vec<Verdict>>,
    /// The board before the last move, on which the coach shows what could have been known.
    as_it_stood: Board,
    adviser: Adviser,
    last_key: Duration,
}

impl Ending {
    /// Stores a round that has just ended.
    pub fn of(mut round: Round, cursor: Cursor, cx: &mut Context) -> Screen {
        let summary = finish(&mut round, cx);
        let (record, won) = (round.record().clone(), summary.game.won);
        let as_it_stood = record.board_before(record.moves.len().saturating_sub(1));
        let board = as_it_stood.clone();
        let verdicts = Task::start_long(board.grid(), move |wanted| match record.moves.last() {
            Some(fatal) if !won => Vec::from_iter(judge(&board, fatal.made)),
            _ => judge_all(&record)
                .take_while(|_| wanted())
                .flatten()
                .collect(),
        });
        let state = if won { Screen::Win } else { Screen::Lose };
        state(Self {
            round,
            cursor,
            summary,
            verdicts,
            as_it_stood,
            adviser: Adviser::default(),
            last_key: cx.now,
        })
    }

    fn verdicts(&self) -> Option<&[Verdict]> {
        self.verdicts.answer().map(Vec::as_slice)
    }

    fn act_on_loss(&mut self, action: Action) -> Nav {
        match action {
            Action::Undo => {
                self.cursor.pos = self.round.undo().unwrap_or(self.cursor.pos);
                return Nav::replace(Screen::Board(BoardScreen::new(
                    self.round.clone(),
                    self.cursor.clone(),
                )));
            }
            Action::Hint => {
                let verdict = self.verdicts().and_then(<[_]>::first).copied();
                self.adviser
                    .review(verdict, &self.as_it_stood, &mut self.cursor);
            }
            _ if self
                .adviser
                .act(action, &self.as_it_stood, &mut self.cursor) => {}
            _ => drop(self.cursor.act(action, self.round.board())),
        }
        Nav::Stay
    }
}

impl View for Ending {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let rested = cx.now >= std::mem::replace(&mut self.last_key, cx.now) + REST;
        match action {
            Action::Dig if rested => {
                return Nav::replace(BoardScreen::after(&self.round, Action::New, cx));
            }
            Action::New | Action::Retry => {
                return Nav::replace(BoardScreen::after(&self.round, action, cx));
            }
            Action::Back if self.adviser.is_showing() => self.adviser = Adviser::default(),
            Action::Back => return Nav::Menu,
            Action::Help => return Nav::open(Screen::Help(Help::minesweeper())),
            Action::Copy => cx.copy(report::clipping(&self.summary)),
            Action::Replay => {
                return Nav::open(ReplayScreen::open(self.summary.replay.clone(), cx));
            }
            _ if !self.summary.game.won => return self.act_on_loss(action),
            Action::Next => {
                return Nav::open(Screen::HighScores(HighScores::new(self.round.table(), cx)));
            }
            _ => drop(self.cursor.act(action, self.round.board())),
        }
        Nav::Stay
    }

    fn board(&mut self) -> Option<(&Board, &mut Cursor)> {
        Some((self.round.board(), &mut self.cursor))
    }

    fn tick(&mut self, _: &mut Context) -> Nav {
        self.verdicts.poll();
        self.adviser.tick();
        Nav::Stay
    }

    fn next_tick(&self, _: Duration) -> Option<Duration> {
        self.verdicts.next_tick().or(self.adviser.next_tick())
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let mut keys = vec![key(Action::New, "new game")];
        let mut notes = if self.summary.game.won {
            keys.extend(self.round.table().map(|_| key(Action::Next, "scores")));
            report::win(canvas, &self.round, &self.summary, self.verdicts())
        } else {
            keys.extend([key(Action::Hint, "why"), key(Action::Undo, "undo")]);
            report::loss(canvas, &self.round, self.verdicts().and_then(<[_]>::first))
        };
        if self.round.eaten() > 0 {
            notes.push(Note::styled(
                words::caterpillar(self.round.eaten()),
                canvas.theme.notice,
            ));
        }
        notes.extend(report::sharing(canvas, &self.summary));
        keys.extend([
            key(Action::Replay, "replay"),
            cx.copy_hint("copy code"),
            key(Action::Retry, "retry"),
            key(Action::Back, "menu"),
        ]);
        let mut board = self.round.board();
        if self.adviser.is_showing() {
            (board, keys) = (
                &self.as_it_stood,
                vec![
                    key(Action::Odds, "odds"),
                    key(Action::Undo, "play on"),
                    key(Action::New, "new game"),
                    key(Action::Back, "back"),
                ],
            );
        }
        let status = self.round.status_of(board, canvas.theme, cx.now);
        self.adviser.draw(
            canvas,
            cx,
            Scene {
                board,
                cursor: &self.cursor,
                status,
                heading: Vec::new(),
                notes,
                keys,
            },
        );
    }
}
