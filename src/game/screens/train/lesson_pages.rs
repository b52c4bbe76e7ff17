//! The pages of a lesson, and the marks that they put on its board.

use crate::board::{Board, Cell, Pos};
use crate::coach::{CellMark, Lesson, LessonPage};
use crate::solver::{Chance, analyse};
use crate::ui::{Canvas, Note, Symbol, Tile};

pub struct LessonPages {
    pub lesson: Lesson,
    pub pages: Vec<LessonPage>,
    pub page: usize,
}

impl LessonPages {
    pub fn of(lesson: Lesson) -> Self {
        Self {
            lesson,
            pages: lesson.pages(),
            page: 0,
        }
    }

    pub fn has_next_page(&self) -> bool {
        self.page + 1 < self.pages.len()
    }

    /// A page that asks for a flag turns by itself once its mine has one.
    pub fn follow(&mut self, board: &Board) {
        let page = &self.pages[self.page];
        let is_flagged_mine = |&(pos, mark): &(Pos, CellMark)| {
            mark == CellMark::Mine && board.cell(pos) == Cell::Flagged
        };
        if self.has_next_page()
            && page.text.contains("{flag}")
            && page.pointers.iter().any(is_flagged_mine)
        {
            self.page += 1;
        }
    }

    pub fn notes(&self, canvas: &Canvas<'_>) -> Vec<Note> {
        let turn = if self.has_next_page() {
            "{next} goes on"
        } else {
            "{next} starts over"
        };
        let place = format!("Page {} of {}. {turn}.", self.page + 1, self.pages.len());
        vec![
            words(&self.pages[self.page].text, canvas),
            Note::styled(canvas.keymap.fill_in(&place), canvas.theme.prompt),
        ]
    }

    /// A cell that has been dug since has no mark.
    pub fn marks(&self, board: &Board) -> Vec<(Pos, Tile)> {
        let tile = |&(pos, mark): &(Pos, CellMark)| {
            let flagged = board.cell(pos) == Cell::Flagged;
            let tile = match (mark, board.cell(pos)) {
                (CellMark::Letter(mark), Cell::Dug(number)) => Tile {
                    mark,
                    ..Tile::of(Symbol::Clue(number))
                },
                (CellMark::Candidate, Cell::Normal) => Tile::of(Symbol::Candidate),
                (CellMark::Safe, Cell::Normal | Cell::Flagged) => {
                    Tile::of(Symbol::Safe { flagged })
                }
                (CellMark::Mine, _) => Tile::of(Symbol::CertainMine { flagged }),
                _ => return None,
            };
            Some((pos, tile))
        };
        self.pages[self.page]
            .pointers
            .iter()
            .filter_map(tile)
            .collect()
    }
}

/// A lesson's text, with the player's keys and glyphs in it.
pub fn words(text: &str, canvas: &Canvas<'_>) -> Note {
    let text = text.replace("{safe}", &canvas.glyphs.safe.to_string());
    let text = text.replace("{mine}", &canvas.glyphs.certain_mine.to_string());
    Note::plain(
        canvas
            .keymap
            .fill_in(&text)
            .replace("marked ", "marked\u{a0}"),
    )
}

/// What a lesson says of a flag that has just been set at `pos`, if that is not proven.
pub fn doubt_about_flag(board: &Board, pos: Pos) -> Option<&'static str> {
    let board = Some(board).filter(|it| it.cell(pos) == Cell::Flagged)?;
    match analyse(&board.position()).ok()?.chance(pos)? {
        Chance::Mine => None,
        Chance::Safe => Some("That flag is wrong. {flag} takes it off, and {hint} says why."),
        Chance::Unproven(_) => Some("Nothing proves a mine there yet. {flag} takes the flag off."),
    }
}
