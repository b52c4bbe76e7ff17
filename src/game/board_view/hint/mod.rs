//! A hint in three presses: where to look, why, and which cell.

use rustc_hash::FxHashMap;

use crate::board::{Board, Cell, Pos};
use crate::coach::{Advice, Naming, Step};
use crate::game::job::Job;
use crate::input::Direction;
use crate::solver::Reason;
use crate::ui::{Look, Symbol, Tile, words};

/// Up to this length a proof is shown whole. With a heading it then still fits under Hard.
const LONGEST_TEXT: usize = 225;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    Where,
    Why,
    There,
}

pub struct Hint {
    pub job: Job<Option<Advice>>,
    stage: HintStage,
    /// The one step that is shown, if the player is going through them.
    page: Option<usize>,
    /// Whether the hint began with a question, from which its answer must then go on.
    has_asked: bool,
    /// Where the cursor was at the last press.
    pub cursor: Pos,
}

/// A hint as it looks now.
#[derive(Default)]
pub struct HintView {
    pub text: String,
    pub marks: FxHashMap<Pos, Tile>,
    pub focus: Pos,
}

impl HintView {
    /// The proof of `advice`, for a page that shows one by itself.
    pub fn of(advice: &Advice, look: &Look, board: &Board) -> Option<Self> {
        Hint::new(
            Job::done(Some(advice.clone())),
            HintStage::Why,
            advice.cell(),
        )
        .shown(look, board)
    }
}

impl Hint {
    pub fn new(job: Job<Option<Advice>>, stage: HintStage, cursor: Pos) -> Self {
        Self {
            job,
            stage,
            page: None,
            has_asked: stage == HintStage::Where,
            cursor,
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.job.answer()?.as_ref()
    }

    fn steps(&self) -> &[Step] {
        self.advice().map_or(&[], Advice::steps)
    }

    /// What another press would do.
    pub fn next_press(&self) -> Option<&'static str> {
        match (self.advice()?, self.stage) {
            (Advice::Mine { .. }, _) | (_, HintStage::There) => None,
            (advice, HintStage::Where) if !advice.steps().is_empty() => Some("why"),
            _ => Some("go there"),
        }
    }

    pub fn is_finished(&self) -> bool {
        !self.job.is_running() && self.next_press().is_none()
    }

    pub fn advance(&mut self, cursor: &mut Pos) {
        let Some(cell) = self.advice().map(Advice::cell) else {
            return;
        };
        if self.stage == HintStage::Where && !self.steps().is_empty() {
            self.stage = HintStage::Why;
        } else {
            (self.stage, *cursor) = (HintStage::There, cell);
        }
        (self.page, self.cursor) = (None, *cursor);
    }

    pub fn has_pages(&self) -> bool {
        self.stage == HintStage::Why && self.steps().len() > 1
    }

    pub fn turn_page(&mut self, forward: bool, cursor: Pos) {
        let last = self.steps().len() - 1;
        self.cursor = cursor;
        self.page = match (self.page, forward) {
            (None, true) => Some(0),
            (None, false) => Some(last),
            (Some(page), true) => Some(page + 1).filter(|_| page < last),
            (Some(page), false) => page.checked_sub(1),
        };
    }

    pub fn shown(&self, look: &Look, board: &Board) -> Option<HintView> {
        let advice = self.advice()?;
        let mut marker = Marker {
            look,
            board,
            shown: HintView {
                focus: advice.cell(),
                ..HintView::default()
            },
        };
        let glyphs = &look.glyphs;
        let text = match (advice, advice.steps().last()) {
            (
                &Advice::Guess {
                    cell,
                    odds,
                    exact,
                    reason,
                },
                _,
            ) => {
                marker.shown.marks.insert(cell, Tile::of(Symbol::Candidate));
                let opening = if exact {
                    "Nothing is certain here"
                } else {
                    "This is too tangled to be sure of anything"
                };
                format!(
                    "{opening}. The best guess is marked ?, with {} of a mine.{}",
                    words::a_chance(odds),
                    why_guess(reason)
                )
            }
            (_, None) => {
                let is_mine = matches!(advice, Advice::Mine { .. });
                marker.conclusion(advice.cell(), is_mine);
                format!(
                    "The marked cell is {}, but the proof is too tangled to spell out.",
                    if is_mine { "a mine" } else { "safe" }
                )
            }
            (_, Some(_)) if self.stage == HintStage::Where => marker.ask(&advice.steps()[0]),
            (_, Some(_)) => marker.why(advice.steps(), self.page, self.has_asked),
        };
        marker.shown.text = match advice {
            Advice::WrongFlag { cell, .. } => {
                marker.conclusion(*cell, false);
                format!("The flag marked {} is wrong. {text}", glyphs.wrong_flag)
            }
            _ => text,
        };
        Some(marker.shown)
    }
}

fn why_guess(reason: Reason) -> String {
    match reason {
        Reason::Safest => String::new(),
        Reason::Unavoidable => {
            " It is part of a 50/50 that no other dig can settle, so waiting gains nothing."
                .to_owned()
        }
        Reason::Endgame { wins, layouts } => format!(
            " {layouts} layouts are left, and starting there wins {wins} of them; no cell wins more."
        ),
        Reason::Lookahead { progress } => {
            format!(
                " It looks best for this move and those that follow, with {} of proving another cell safe.",
                words::a_chance(progress)
            )
        }
    }
}

/// Puts marks on a board, and finds the words that go with them.
struct Marker<'a> {
    look: &'a Look,
    board: &'a Board,
    shown: HintView,
}

impl Marker<'_> {
    /// Marks the numbers of a proof's first step, and asks its question.
    fn ask(&mut self, step: &Step) -> String {
        let pointer = self.look.glyphs.arrow(Direction::Left);
        for pos in step.numbers() {
            self.number(pos, pointer);
        }
        self.shown.focus = step.numbers().next().unwrap_or(self.shown.focus);
        step.question(pointer)
    }

    fn why(&mut self, steps: &[Step], page: Option<usize>, has_asked: bool) -> String {
        if let Some(page) = page {
            let text = self.tell(&steps[..page], &steps[page..=page]);
            self.shown.focus = steps[page].numbers().next().unwrap_or(self.shown.focus);
            return format!("Step {} of {}: {text}", page + 1, steps.len());
        }
        let (earlier, last) = steps.split_at(steps.len() - 1);
        if let Some(whole) = (steps.len() <= 3)
            .then(|| self.tell(&[], steps))
            .filter(|whole| whole.len() <= LONGEST_TEXT || earlier.is_empty())
        {
            return whole;
        }
        self.shown.marks.clear();
        if has_asked {
            let first = self.tell(&[], &steps[..1]);
            last[0]
                .safe
                .iter()
                .for_each(|&safe| self.conclusion(safe, false));
            let more = words::count(earlier.len() as u64, "more step shows", "more steps show");
            return format!(
                "{first} From there, {more} that each cell marked {} is safe.",
                self.look.glyphs.safe
            );
        }
        format!(
            "Each {} is a proven mine. {}",
            self.look.glyphs.certain_mine,
            self.tell(earlier, last)
        )
    }

    /// Marks all of `steps`, and only the mines of those that came `earlier`.
    fn tell(&mut self, earlier: &[Step], steps: &[Step]) -> String {
        let mut letters: Vec<(Pos, char)> = Vec::new();
        let mut alphabet = ('a'..='z').chain(std::iter::repeat('+'));
        for pos in steps.iter().flat_map(Step::numbers) {
            if letters.iter().all(|&(lettered, _)| lettered != pos) {
                letters.extend(alphabet.next().map(|letter| (pos, letter)));
            }
        }
        for &(pos, letter) in &letters {
            self.number(
                pos,
                if letters.len() > 1 {
                    letter
                } else {
                    self.look.glyphs.arrow(Direction::Left)
                },
            );
        }
        for &cell in steps
            .iter()
            .flat_map(|step| &step.because)
            .flat_map(|clue| &clue.cells)
        {
            if self.board.cell(cell) == Cell::Normal {
                self.shown.marks.insert(cell, Tile::of(Symbol::Candidate));
            }
        }
        for &mine in earlier.iter().chain(steps).flat_map(|step| &step.mines) {
            self.conclusion(mine, true);
        }
        for &safe in steps.iter().flat_map(|step| &step.safe) {
            self.conclusion(safe, false);
        }
        let signs = (self.look.glyphs.safe, self.look.glyphs.certain_mine);
        steps
            .iter()
            .map(|step| step.sentence(Naming::Letters(&letters), signs))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn number(&mut self, pos: Pos, mark: char) {
        if let Cell::Dug(number) = self.board.cell(pos) {
            self.shown.marks.insert(
                pos,
                Tile {
                    mark,
                    ..Tile::of(Symbol::Clue(number))
                },
            );
        }
    }

    fn conclusion(&mut self, cell: Pos, is_mine: bool) {
        let flagged = self.board.cell(cell) == Cell::Flagged;
        let symbol = if is_mine {
            Symbol::CertainMine { flagged }
        } else {
            Symbol::Safe { flagged }
        };
        self.shown.marks.insert(cell, Tile::of(symbol));
    }
}

#[cfg(test)]
mod tests;
