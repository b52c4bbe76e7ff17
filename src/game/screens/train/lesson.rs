//! One lesson.

use super::practice::{Practice, Ruling};
use crate::board::{Board, Cell, Move, Pos};
use crate::coach::{CellMark, Lesson, LessonPage, LessonTask};
use crate::formats::layout_text;
use crate::game::board_view::{BoardView, DIG, FLAG, HINT, MOVING, ODDS};
use crate::game::screens::{Context, Controls, Nav, Screen, View};
use crate::input::{Action, NEXT_AND_PREVIOUS, key, keys};
use crate::solver::{Chance, analyse};
use crate::store::Write;
use crate::ui::{Canvas, Note, Symbol, Tile};

pub struct LessonScreen {
    index: usize,
    lesson: Lesson,
    pages: Vec<LessonPage>,
    page: usize,
    practice: Practice,
    clicks: u32,
    has_chorded: bool,
}

impl LessonScreen {
    /// `None` after the last lesson.
    pub fn new(index: usize) -> Option<Self> {
        let lesson = *Lesson::ALL.get(index)?;
        Some(Self {
            index,
            lesson,
            pages: lesson.pages(),
            page: 0,
            practice: Practice::new(Board::new(layout_text::read(lesson.text).ok()?)),
            clicks: 0,
            has_chorded: false,
        })
    }

    fn is_cleared(&self) -> bool {
        self.practice.board.outcome().is_some()
    }

    fn is_done(&self) -> bool {
        let board = &self.practice.board;
        match self.lesson.task() {
            LessonTask::Clear => self.is_cleared(),
            LessonTask::Chord => self.is_cleared() && self.has_chorded,
            LessonTask::Clicks(most) => self.is_cleared() && self.clicks <= most,
            LessonTask::Flag => board
                .grid()
                .cells()
                .all(|pos| (board.cell(pos) == Cell::Flagged) == board.layout().is_mine(pos)),
        }
    }

    fn has_next_page(&self) -> bool {
        self.page + 1 < self.pages.len()
    }

    fn play(&mut self, action: Action, cx: &mut Context) {
        let (practice, pages) = (&self.practice, self.pages.len());
        // The cursor starts on a blank cell, where the dig key has no other use.
        let is_on_a_blank = practice.board.cell(practice.view.cursor.pos) == Cell::Dug(0);
        match action {
            Action::Hint
                if self.lesson.task() == LessonTask::Flag && self.hint_at_a_mine().is_some() =>
            {
                return;
            }
            _ if self.practice.view.overlays.is_showing() => {}
            Action::Dig if is_on_a_blank && self.has_next_page() => return self.turn_page(1),
            Action::Next => return self.turn_page(1),
            Action::Previous => return self.turn_page(pages - 1),
            _ => {}
        }
        if let Some(made) = self.practice.act(action, cx) {
            self.attempt(made, cx);
        }
    }

    /// `None` while a flag is wrong, which the usual hint points out.
    fn hint_at_a_mine(&mut self) -> Option<()> {
        let Practice {
            board,
            view,
            refusal,
        } = &mut self.practice;
        let analysis = analyse(&board.position()).ok()?;
        let is_flagged = |&pos: &Pos| board.cell(pos) == Cell::Flagged;
        let mine = analysis.mines().find(|pos| !is_flagged(pos))?;
        if analysis.safe().any(|pos| is_flagged(&pos)) {
            return None;
        }
        *refusal = None;
        view.cursor.pos = mine;
        view.overlays.explain(board, mine, Some(mine));
        Some(())
    }

    fn turn_page(&mut self, by: usize) {
        self.page = (self.page + by) % self.pages.len();
        self.practice.refusal = None;
    }

    fn attempt(&mut self, made: Move, cx: &mut Context) {
        let digs = !self.practice.board.cells_dug_by(made).is_empty();
        if digs && self.lesson.task() == LessonTask::Flag {
            self.practice.refusal = Some("This lesson needs flags only.".to_owned());
            return;
        }
        let ruling = self.practice.attempt(made);
        self.clicks += u32::from(ruling != Ruling::Refused);
        self.has_chorded |= ruling == Ruling::Proven && matches!(made, Move::Chord(_));
        if let Some(doubt) = self.doubt_about_flag(made.pos()) {
            self.practice.refusal = Some(doubt.to_owned());
        }
        if self.is_done() {
            self.practice.view.overlays.clear();
            cx.profile.write(Write::Lesson(self.lesson.id.to_owned()));
        }
    }

    fn doubt_about_flag(&self, pos: Pos) -> Option<&'static str> {
        let board = Some(&self.practice.board).filter(|it| it.cell(pos) == Cell::Flagged)?;
        match analyse(&board.position()).ok()?.chance(pos)? {
            Chance::Mine => None,
            Chance::Safe => Some("That flag is wrong. {flag} takes it off, and {hint} says why."),
            Chance::Unproven(_) => {
                Some("Nothing proves a mine there yet. {flag} takes the flag off.")
            }
        }
    }

    /// `None` for a cell that has been dug since.
    fn tile(&self, pos: Pos, pointer: CellMark) -> Option<Tile> {
        let cell = self.practice.board.cell(pos);
        let flagged = cell == Cell::Flagged;
        match (pointer, cell) {
            (CellMark::Letter(mark), Cell::Dug(number)) => Some(Tile {
                mark,
                ..Tile::of(Symbol::Clue(number))
            }),
            (CellMark::Candidate, Cell::Normal) => Some(Tile::of(Symbol::Candidate)),
            (CellMark::Safe, Cell::Normal | Cell::Flagged) => {
                Some(Tile::of(Symbol::Safe { flagged }))
            }
            (CellMark::Mine, _) => Some(Tile::of(Symbol::CertainMine { flagged })),
            _ => None,
        }
    }

    fn go_to(index: usize) -> Nav {
        Self::new(index).map_or(Nav::Back, |lesson| Nav::replace(Screen::Lesson(lesson)))
    }

    /// The last page shows the way.
    fn show_how(&mut self) {
        if let Some(fresh) = Self::new(self.index) {
            *self = Self {
                page: fresh.pages.len() - 1,
                ..fresh
            };
        }
    }

    fn notes(&self, canvas: &Canvas<'_>) -> Vec<Note> {
        let words = |text: &str| {
            let text = text.replace("{safe}", &canvas.glyphs.safe.to_string());
            let text = text.replace("{mine}", &canvas.glyphs.certain_mine.to_string());
            Note::plain(
                canvas
                    .keymap
                    .fill_in(&text)
                    .replace("marked ", "marked\u{a0}"),
            )
        };

        if self.is_done() {
            vec![
                Note::styled("Well done", canvas.theme.good),
                words(&self.lesson.field("after")),
            ]
        } else if self.is_cleared() {
            let text = match self.lesson.task() {
                LessonTask::Chord => "That cleared it, but with no chord.".to_owned(),
                _ => format!("That took {} clicks.", self.clicks),
            };
            vec![Note::styled(text, canvas.theme.notice)]
        } else {
            let turn = if self.has_next_page() {
                "{next} goes on"
            } else {
                "{next} starts over"
            };
            let place = format!("Page {} of {}. {turn}.", self.page + 1, self.pages.len());
            let place = Note::styled(canvas.keymap.fill_in(&place), canvas.theme.accent);
            vec![words(&self.pages[self.page].text), place]
        }
    }
}

impl View for LessonScreen {
    fn controls(&self, _: &Context) -> Controls {
        let skip = key(Action::New, "skip", "Go to the next lesson");
        if self.is_done() {
            let is_last = self.index + 1 == Lesson::ALL.len();
            let next = key(
                Action::Dig,
                if is_last { "finish" } else { "next lesson" },
                "Go on",
            );
            return Controls::untimed([
                next,
                key(Action::Retry, "again", "Start the lesson again"),
                skip.in_footer(false),
            ]);
        }
        let restart = key(Action::Retry, "restart", "Start the lesson again");
        if self.is_cleared() {
            return Controls::untimed([
                key(
                    Action::Dig,
                    "show me how",
                    "Start again, with the way shown",
                ),
                restart.in_footer(false),
                skip,
            ]);
        }
        let pages = keys(NEXT_AND_PREVIOUS, "", "Turn the pages of the lesson");
        Controls::untimed([
            MOVING[0],
            MOVING[1],
            MOVING[2],
            pages,
            DIG,
            FLAG,
            HINT,
            ODDS.in_footer(false),
            restart,
            skip,
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Retry => return Self::go_to(self.index),
            Action::New => return Self::go_to(self.index + 1),
            Action::Dig if self.is_done() => return Self::go_to(self.index + 1),
            Action::Dig if self.is_cleared() => self.show_how(),
            _ if self.is_done() || self.is_cleared() => {}
            _ => self.play(action, cx),
        }
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.practice.view, &self.practice.board))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let (number, lessons) = (self.index + 1, Lesson::ALL.len());
        let title = format!("{number}/{lessons} {}", self.lesson.field("title"));
        let mut status = self.practice.status(title);
        if let LessonTask::Clicks(most) = self.lesson.task() {
            status
                .figures
                .push(("Clicks", format!("{}/{most}", self.clicks)));
        }

        let mut scene = self.practice.scene(canvas, status, self.notes(canvas));
        if !self.is_done() && !self.is_cleared() {
            let tile = |&(pos, pointer): &(Pos, CellMark)| Some((pos, self.tile(pos, pointer)?));
            scene.pointed_at = self.pages[self.page]
                .pointers
                .iter()
                .filter_map(tile)
                .collect();
        }
        self.practice.view.draw(canvas, scene);
    }
}
