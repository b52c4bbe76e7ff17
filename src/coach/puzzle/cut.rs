//! Cuts a puzzle out of a game, around the proof that a move took or missed.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Puzzle, copied, proof};
use crate::board::{Board, Cell, Grid, Layout, Move, Pos};
use crate::coach::{Goal, Step, Topic};
use crate::solver::{Chance, Technique, analyse};
use crate::sort::SortOn;

/// How many cells are kept around a proof's numbers. A cut changes the numbers along it, and
/// where that spoils the proof it is made further out, or at last not at all.
const MARGINS: [u16; 4] = [2, 3, 6, 30];
const SMALLEST: (u16, u16) = (9, 7);
const LARGEST: (u16, u16) = (30, 20);

/// What is done with a cell that an easier technique proves safe.
#[derive(Clone, Copy, PartialEq)]
enum Removal {
    Dig,
    /// A dig shows a number, which may give the proof away. A mine shows none.
    Mine,
}

impl Puzzle {
    /// About the proof of the cells that `made` digs or flags on `board`. If they have none, or it
    /// makes no puzzle, it is about the nearest safe cell. `None` if nothing was certain.
    pub fn about(board: &Board, made: Move) -> Option<Self> {
        let mut proofs: Vec<Vec<Step>> = cells_in_question(board, made)?
            .into_iter()
            .map(|cell| proof(board, Goal::Cell(cell)))
            .collect();
        proofs.sort_on(|steps| Reverse(Topic::of(steps)));
        let easiest = proof(board, Goal::SafeNear(Some(made.pos())));
        if board.digs_a_mine(made) {
            // What a loss teaches is the easy move that was there.
            proofs.retain(|steps| Step::hardest(steps) <= Step::hardest(&easiest));
        }
        proofs.push(easiest);
        proofs.iter().find_map(|steps| {
            let mut excerpts = MARGINS
                .iter()
                .filter_map(|&margin| Excerpt::of(steps, made.pos(), margin, board.grid()));
            excerpts.find_map(|excerpt| {
                cut(board, steps, &excerpt, Removal::Dig)
                    .or_else(|| cut(board, steps, &excerpt, Removal::Mine))
            })
        })
    }
}

/// Of a chord's cells, those that were not safe matter most.
fn cells_in_question(board: &Board, made: Move) -> Option<Vec<Pos>> {
    let analysis = analyse(&board.position()).ok()?;
    let mut cells = match made {
        Move::Flag(pos) => vec![pos],
        Move::FlagAround(pos) => {
            let around = board.grid().neighbours(pos);
            around
                .filter(|&near| board.cell(near) == Cell::Normal)
                .collect()
        }
        _ => board.cells_dug_by(made),
    };
    let is_safe = |cell: &Pos| analysis.chance(*cell) == Some(Chance::Safe);
    if !cells.iter().all(is_safe) {
        cells.retain(|cell| !is_safe(cell));
    }
    Some(cells)
}

fn cut(whole: &Board, steps: &[Step], excerpt: &Excerpt, removal: Removal) -> Option<Puzzle> {
    let technique = Step::hardest(steps)?;
    let numbers = steps.iter().flat_map(Step::numbers);
    let numbers: Vec<Pos> = numbers.map(|pos| excerpt.inside(pos)).collect();
    let is_by_the_proof = |cell: Pos| numbers.iter().any(|number| number.touches(cell));
    let mut board = Board::new(copied(whole, excerpt.grid()?, |pos| excerpt.outside(pos))?);
    loop {
        let simplest = proof(&board, Goal::SafeNear(numbers.last().copied()));
        if Step::hardest(&simplest)? >= technique {
            // It is still the same puzzle if the technique proves a cell by those numbers.
            let analysis = analyse(&board.position()).ok()?;
            let topic = analysis
                .safe()
                .filter(|&cell| technique == Technique::Count || is_by_the_proof(cell))
                .filter_map(|cell| Topic::of(&proof(&board, Goal::Cell(cell))))
                .filter(|topic| topic.technique == technique)
                .max_by_key(|&topic| Some(topic) == Topic::of(steps))?;
            return Some(Puzzle::at(&board, topic)).filter(|it| !it.is_too_easy(Puzzle::DIGS));
        }
        for &cell in &simplest.last()?.safe {
            // The proof's own numbers must stay as they are.
            if removal == Removal::Dig || is_by_the_proof(cell) {
                board.play(Move::Dig(cell));
            } else if !board.is_open(cell) {
                board = with_mine(&board, cell)?;
            }
        }
    }
}

fn with_mine(board: &Board, cell: Pos) -> Option<Board> {
    let grid = board.grid();
    let layout = Layout::new(grid, |pos| pos == cell || board.layout().is_mine(pos));
    layout.with_starts(board.open_cells()).ok().map(Board::new)
}

/// The part of a board that a puzzle keeps.
struct Excerpt {
    columns: Range<u16>,
    rows: Range<u16>,
}

impl Excerpt {
    /// Around a proof, and the `focus` too if there is room. `None` if it would be too large.
    fn of(steps: &[Step], focus: Pos, margin: u16, grid: Grid) -> Option<Self> {
        if Step::hardest(steps)? == Technique::Count {
            return Self::around(&[Pos::new(0, 0), grid.last()], margin, grid);
        }
        let numbers: Vec<Pos> = steps.iter().flat_map(Step::numbers).collect();
        Self::around(&[&numbers[..], &[focus]].concat(), margin, grid)
            .or_else(|| Self::around(&numbers, margin, grid))
    }

    fn around(cells: &[Pos], margin: u16, grid: Grid) -> Option<Self> {
        let span = |along: fn(&Pos) -> u16, side: u16, least: u16, most: u16| {
            let first = cells.iter().map(along).min()?.saturating_sub(margin);
            let end = side.min(cells.iter().map(along).max()? + margin + 1);
            let length = (end - first).max(least).min(side);
            let first = ((first + end).saturating_sub(length) / 2).min(side - length);
            (length <= most).then_some(first..first + length)
        };
        Some(Self {
            columns: span(|pos| pos.x, grid.width(), SMALLEST.0, LARGEST.0)?,
            rows: span(|pos| pos.y, grid.height(), SMALLEST.1, LARGEST.1)?,
        })
    }

    fn grid(&self) -> Option<Grid> {
        Grid::new(self.columns.len(), self.rows.len()).ok()
    }

    fn inside(&self, pos: Pos) -> Pos {
        Pos::new(pos.x - self.columns.start, pos.y - self.rows.start)
    }

    fn outside(&self, pos: Pos) -> Pos {
        Pos::new(pos.x + self.columns.start, pos.y + self.rows.start)
    }
}
