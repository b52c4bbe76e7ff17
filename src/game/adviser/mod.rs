//! The coach on screen: a hint and the odds map, laid over whichever board is shown.

mod hint;
mod odds_map;

use std::time::Duration;

use ratatui_core::text::Span;

use super::Context;
use super::cursor::Cursor;
use super::task::Task;
use crate::board::{Board, Cell, Move, Pos};
use crate::coach::{Advice, Verdict, advise, explain_cell};
use crate::input::Action;
use crate::solver::{Analysis, analyse};
use crate::ui::{Canvas, KeyHint, Note, Stage, key};
use hint::{Hint, Phase};

#[derive(Default)]
pub struct Adviser {
    hint: Option<Hint>,
    odds: Option<Task<Option<Analysis>>>,
}

/// What a screen shows around its board.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub cursor: &'a Cursor,
    pub status: Vec<Span<'static>>,
    /// Shown above the coach's words.
    pub heading: Vec<Note>,
    /// Shown while the coach has nothing to say.
    pub notes: Vec<Note>,
    pub keys: Vec<KeyHint>,
}

impl Adviser {
    /// Takes the keys for the hint and the odds, and says whether `action` was one of them.
    pub fn act(&mut self, action: Action, board: &Board, cursor: &mut Cursor) -> bool {
        match (action, &mut self.hint) {
            (Action::Hint, Some(hint)) if !hint.is_spent() => hint.advance(cursor),
            (Action::Hint, _) => self.hint = Some(ask(board, cursor.pos, None, Phase::Where)),
            (Action::Next | Action::Previous, Some(hint)) if hint.has_pages() => {
                hint.turn_page(action == Action::Next, cursor.pos)
            }
            (Action::Odds, _) => {
                self.hint = None;
                self.odds = self.odds.is_none().then(|| work_out_odds(board));
            }
            _ => return false,
        }
        true
    }

    /// Shows at once what is certain about `cell`, or else what could be proven safe.
    pub fn explain(&mut self, board: &Board, cursor: Pos, cell: Option<Pos>) {
        self.hint = Some(ask(board, cursor, cell, Phase::Why));
    }

    /// The hint key, for a look at a move that has had its `verdict`: the proof, then its cell,
    /// then away.
    pub fn review(&mut self, verdict: Option<Verdict>, board: &Board, cursor: &mut Cursor) {
        match (&mut self.hint, verdict) {
            (Some(hint), _) if hint.is_spent() => self.hint = None,
            (Some(hint), _) => hint.advance(cursor),
            (None, Some(Verdict::CertainMine(mine))) => self.explain(board, cursor.pos, Some(mine)),
            (None, Some(Verdict::Proven)) => self.explain(board, cursor.pos, Some(cursor.pos)),
            (None, _) => self.explain(board, cursor.pos, None),
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.hint.as_ref()?.advice()
    }

    pub fn is_showing(&self) -> bool {
        self.hint.is_some() || self.odds.is_some()
    }

    /// A hint stays while the player flags the mines that it shows.
    pub fn follow(&mut self, made: Move, board: &Board) {
        match made {
            Move::Dig(_) | Move::Chord(_) => self.refresh(board),
            Move::Flag(_) | Move::FlagAround(_) => drop(self.hint.take_if(|hint| {
                hint.advice()
                    .is_none_or(|advice| advice.cell() == made.pos())
            })),
        }
    }

    /// For a board whose open cells have changed.
    pub fn refresh(&mut self, board: &Board) {
        self.hint = None;
        self.odds = self.odds.take().map(|_| work_out_odds(board));
    }

    pub fn tick(&mut self) {
        self.odds.iter_mut().for_each(Task::poll);
        self.hint.iter_mut().for_each(|hint| hint.task.poll());
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.odds
            .as_ref()
            .and_then(Task::next_tick)
            .or(self.hint.as_ref().and_then(|hint| hint.task.next_tick()))
    }

    /// Draws the scene with the coach's marks, words and keys.
    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context, mut scene: Scene<'_>) {
        if let Some(hint) = &self.hint {
            let own = hint
                .next_press()
                .map(|label| key(Action::Hint, label))
                .into_iter()
                .chain(hint.has_pages().then_some(key(Action::Next, "steps")));
            scene
                .keys
                .retain(|hint| !hint.is_for(Action::Hint) && !hint.is_for(Action::Next));
            scene.keys.splice(..0, own);
        }
        self.draw_for_onlooker(canvas, cx, scene);
    }

    /// The same without the keys.
    pub fn draw_for_onlooker(&self, canvas: &mut Canvas<'_>, cx: &Context, scene: Scene<'_>) {
        let Scene {
            board,
            cursor,
            status,
            mut heading,
            notes,
            keys,
        } = scene;
        let look = cx.look();
        let shown = self.hint.as_ref().and_then(|hint| hint.shown(&look, board));
        let analysis = self
            .odds
            .as_ref()
            .and_then(Task::answer)
            .and_then(Option::as_ref);
        heading.extend(match (&shown, analysis) {
            _ if self.next_tick().is_some() => vec![Note::styled("Thinking...", look.theme.dim)],
            (Some(shown), _) => vec![Note::plain(&shown.text)],
            (None, Some(analysis)) => odds_map::notes(&look, analysis, cursor.pos),
            (None, None) => notes,
        });
        // The view goes to a hint, and comes back when the cursor moves.
        let at_hint = self
            .hint
            .as_ref()
            .filter(|hint| hint.cursor == cursor.pos)
            .and(shown.as_ref());
        let stage = Stage {
            status,
            grid: board.grid(),
            viewport: &cursor.viewport,
            focus: at_hint.map_or(cursor.pos, |shown| shown.focus),
            notes: heading,
            keys: &keys,
        };
        stage.draw(canvas, |pos| {
            let is_selected = pos == cursor.pos;
            let shade = analysis
                .filter(|_| board.cell(pos) == Cell::Normal)
                .and_then(|analysis| analysis.odds(pos));
            let marked = shown
                .as_ref()
                .and_then(|shown| shown.marks.get(&pos).copied());
            let tile = marked
                .or(shade.map(|odds| odds_map::tile(&look, odds)))
                .unwrap_or_else(|| look.tile(board, pos));
            // The cursor would hide the colour of an explosion.
            look.selected_if(is_selected && board.cell(pos) != Cell::Exploded, tile)
        });
    }
}

fn ask(board: &Board, cursor: Pos, cell: Option<Pos>, phase: Phase) -> Hint {
    let copy = board.clone();
    let work = move || -> Option<Advice> {
        cell.and_then(|cell| explain_cell(&copy, cell))
            .or_else(|| advise(&copy, cursor))
    };
    Hint::new(Task::start(board.grid(), work), phase, cursor)
}

fn work_out_odds(board: &Board) -> Task<Option<Analysis>> {
    let position = board.position();
    Task::start(board.grid(), move || analyse(&position).ok())
}
