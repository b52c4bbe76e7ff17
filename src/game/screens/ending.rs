//! The win and lose screens, which leave the board in view.

use std::time::Duration;

use ratatui::text::Span;

use super::{BoardScreen, Context, Help, HighScores, Nav, Screen, View};
use crate::board::{Cell, Move, Pos};
use crate::game::cursor::Cursor;
use crate::game::finish::{Summary, finish};
use crate::game::round::Round;
use crate::input::{Action, Direction, Gesture};
use crate::store::Unranked;
use crate::ui::{Canvas, Note, Stage, Theme, key, words};

/// The dig key starts a new game only after the keys have rested this long, which is longer than
/// the delay before a held key repeats.
const REST: Duration = Duration::from_millis(1500);

pub struct Ending {
    round: Round,
    cursor: Cursor,
    summary: Summary,
    last_key: Duration,
}

impl Ending {
    /// Stores a round that has just ended.
    pub fn of(mut round: Round, cursor: Cursor, cx: &mut Context) -> Screen {
        let summary = finish(&mut round, cx);
        let state = if summary.game.won {
            Screen::Win
        } else {
            Screen::Lose
        };
        state(Self {
            round,
            cursor,
            summary,
            last_key: cx.now,
        })
    }

    fn win_notes(&self, theme: &Theme) -> Vec<Note> {
        let Summary { game, rank, bests } = &self.summary;
        let standing = match (self.round.table(), rank, self.round.tag.unranked) {
            (Some(table), Some(rank), _) => {
                Span::styled(format!("Rank {rank} in {}", table.title()), theme.strong)
            }
            (.., Some(reason)) => Span::styled(format!("Unranked: {}", why(reason)), theme.dim),
            _ => Span::styled("Outside the best ten", theme.dim),
        };
        let figure = |text: String, is_best: bool| {
            if is_best {
                Span::styled(text + " (personal best)", theme.good)
            } else {
                text.into()
            }
        };
        let mut figures = vec![Span::from(format!("3BV {}", game.bbbv))];
        figures.extend(
            game.speed()
                .map(|speed| figure(format!("3BV/s {speed:.2}"), bests.speed)),
        );
        figures
            .extend(game.efficiency().map(|efficiency| {
                figure(format!("Efficiency {efficiency:.0}%"), bests.efficiency)
            }));
        vec![
            Note::Fields(vec![
                Span::styled("You win", theme.good),
                figure(words::exact_time(game.ms), bests.time),
                standing,
            ]),
            Note::Fields(figures),
        ]
    }

    fn lose_notes(&self, canvas: &Canvas<'_>) -> Vec<Note> {
        let mut notes = vec![Note::styled("Game over", canvas.theme.bad)];
        let board = self.round.board();
        if let Some(Move::Chord(number)) = self.round.record().moves.last().map(|last| last.made) {
            let is_wrong =
                |&pos: &Pos| board.cell(pos) == Cell::Flagged && !board.layout().is_mine(pos);
            let wrong: Vec<String> = board
                .grid()
                .neighbours(number)
                .filter(is_wrong)
                .map(|pos| pos.to_string())
                .collect();
            notes.push(Note::plain(format!(
                "The chord trusted a wrong flag: {} at {}.",
                canvas.glyphs.wrong_flag,
                wrong.join(" and ")
            )));
        }
        notes
    }
}

fn why(reason: Unranked) -> &'static str {
    match reason {
        Unranked::Custom => "custom size",
        Unranked::Seed => "chosen seed",
        Unranked::Given => "a known board",
        Unranked::Retry => "a retry",
        Unranked::Undo => "undo was used",
        Unranked::EndedElsewhere => "it had ended already",
    }
}

impl View for Ending {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let rested = cx.now >= std::mem::replace(&mut self.last_key, cx.now) + REST;
        match action {
            Action::Dig if rested => Nav::replace(BoardScreen::after(&self.round, Action::New, cx)),
            Action::New | Action::Retry => {
                Nav::replace(BoardScreen::after(&self.round, action, cx))
            }
            Action::Back => Nav::Menu,
            Action::Help => Nav::open(Screen::Help(Help::minesweeper())),
            Action::Undo if !self.summary.game.won => {
                self.cursor.pos = self.round.undo().unwrap_or(self.cursor.pos);
                Nav::replace(Screen::Board(BoardScreen::new(
                    self.round.clone(),
                    self.cursor.clone(),
                )))
            }
            Action::Next if self.summary.game.won => {
                Nav::open(Screen::HighScores(HighScores::new(self.round.table(), cx)))
            }
            _ => {
                self.cursor.act(action, self.round.board());
                Nav::Stay
            }
        }
    }

    fn point(&mut self, gesture: Gesture, pos: Pos, _: &mut Context) -> Nav {
        self.cursor.point(gesture, pos, self.round.board());
        Nav::Stay
    }

    fn scroll(&mut self, direction: Direction, _: &mut Context) -> Nav {
        self.cursor.scroll(direction, self.round.board());
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let (look, board) = (cx.look(), self.round.board());
        let (mut notes, special) = if self.summary.game.won {
            (self.win_notes(canvas.theme), key(Action::Next, "scores"))
        } else {
            (self.lose_notes(canvas), key(Action::Undo, "undo"))
        };
        if self.round.eaten() > 0 {
            notes.push(Note::styled(
                words::caterpillar(self.round.eaten()),
                canvas.theme.notice,
            ));
        }
        let stage = Stage {
            status: self.round.status(canvas.theme, cx.now),
            grid: board.grid(),
            viewport: &self.cursor.viewport,
            focus: self.cursor.pos,
            notes,
            keys: &[
                key(Action::New, "new game"),
                special,
                key(Action::Retry, "retry"),
                key(Action::Back, "menu"),
            ],
        };
        // The cursor would hide the colour of the explosion.
        stage.draw(canvas, |pos| {
            look.selected_if(
                pos == self.cursor.pos && board.cell(pos) != Cell::Exploded,
                look.tile(board, pos),
            )
        });
    }
}
