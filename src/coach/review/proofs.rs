//! The simplest proof of each move of a game, given the mines that the player has flagged with
//! reason or has needed before. It looks only near the move, so a large board costs no more.

use crate::board::{Board, Cell, Pos};
use crate::coach::prover::Prover;
use crate::coach::reasoning::{Goal, Question, simplest_proof};
use crate::coach::verdict::Judge;
use crate::coach::{Step, Topic};
use crate::solver::{Budget, CellState, Certainty, Spot, Technique, clues_near};

/// How many numbers a proof is first sought among, and the work that this may take.
const NEARBY_CLUES: usize = 48;
const NEARBY_WORK: usize = 400_000;
/// A proof that needs the whole board is sought there until this many cells have been covered.
const WHOLE_BOARD_CELLS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proved {
    /// Of the cells of a move, the hardest to prove.
    pub cell: Pos,
    pub topic: Topic,
    /// The topic of the last proof, if this one rests on the same numbers.
    pub follows_from: Option<Topic>,
}

pub struct Proofs {
    prover: Prover,
    whole_boards_left: usize,
    /// The numbers of the last proof's key step, and the topic under which they were first used.
    last: Option<(Vec<Pos>, Topic)>,
}

/// The step that gives the proof of a cell its topic.
struct KeyStep {
    cell: Pos,
    topic: Topic,
    numbers: Vec<Pos>,
}

impl Proofs {
    pub fn new(board: &Board) -> Self {
        Self {
            prover: Prover::new(board.position()),
            whole_boards_left: WHOLE_BOARD_CELLS / board.grid().area(),
            last: None,
        }
    }

    /// Keeps up with a move that has changed `pos`.
    pub fn follow(&mut self, pos: Pos, board: &Board) {
        if let Cell::Dug(number) = board.cell(pos) {
            self.prover.open(pos, number);
        }
    }

    /// The cells are certain.
    pub fn of_safe_cells(&mut self, cells: &[Pos], judge: &Judge) -> Option<Proved> {
        let steps = cells.iter().map(|&cell| self.key_step(cell, false, judge));
        let steps: Option<Vec<KeyStep>> = steps.collect();
        self.hardest(steps?)
    }

    /// `None` unless all of the cells are certain to be mines.
    pub fn of_mines(&mut self, cells: &[Pos], judge: &mut Judge) -> Option<Proved> {
        let mut steps = Vec::new();
        for &cell in cells {
            if judge.tracker.certainty(cell) != Certainty::Mine {
                return None;
            }
            steps.push(self.key_step(cell, true, judge)?);
        }
        self.hardest(steps)
    }

    fn hardest(&mut self, steps: Vec<KeyStep>) -> Option<Proved> {
        let KeyStep {
            cell,
            topic,
            numbers,
        } = steps.into_iter().max_by_key(|step| step.topic)?;
        let last = self.last.take();
        let follows_from = last
            .filter(|(earlier, _)| topic.technique > Technique::Single && *earlier == numbers)
            .map(|(_, topic)| topic);
        self.last = Some((numbers, follows_from.unwrap_or(topic)));
        Some(Proved {
            cell,
            topic,
            follows_from,
        })
    }

    fn key_step(&mut self, cell: Pos, is_mine: bool, judge: &Judge) -> Option<KeyStep> {
        if self.is_plain(cell, is_mine) {
            if is_mine {
                self.know(cell);
            }
            return Some(KeyStep {
                cell,
                topic: Technique::Single.into(),
                numbers: Vec::new(),
            });
        }
        let steps = self.steps(cell, is_mine, judge);
        for &mine in steps.iter().flat_map(|step| &step.mines) {
            self.know(mine);
        }
        Some(KeyStep {
            cell,
            topic: Topic::of(&steps)?,
            numbers: Topic::key_step(&steps)?.numbers().collect(),
        })
    }

    /// Whether `cell` is known, or one number beside it settles it. Most moves are like that.
    fn is_plain(&self, cell: Pos, is_mine: bool) -> bool {
        let (knowledge, spot) = (&self.prover.knowledge, self.prover.spot(cell));
        let settles = |near| {
            let site = knowledge.site(near);
            site.is_clue() && site.need == if is_mine { site.unknown_count() } else { 0 }
        };
        knowledge.site(spot).status == CellState::Mine
            || knowledge.frame().neighbours(spot).into_iter().any(settles)
    }

    fn steps(&mut self, cell: Pos, is_mine: bool, judge: &Judge) -> Vec<Step> {
        let question = Question {
            goal: Goal::Cell(cell),
            cells: &[cell],
            is_mine,
        };
        let nearby = clues_near(&self.prover.knowledge, self.prover.spot(cell), NEARBY_CLUES);
        self.take_in_flags(&nearby, cell, judge);
        self.prover.budget = Budget::of(NEARBY_WORK);
        let steps = simplest_proof(&mut self.prover, nearby, question, Technique::Group);
        if !steps.is_empty() || self.whole_boards_left == 0 {
            return steps;
        }
        self.whole_boards_left -= 1;
        let all = self.prover.clues();
        self.take_in_flags(&all, cell, judge);
        self.prover.budget = Budget::full();
        simplest_proof(&mut self.prover, all, question, Technique::Count)
    }

    /// A flag beside `clues` that was set without proof counts once there is one, unless it is on
    /// the `cell` in question.
    fn take_in_flags(&mut self, clues: &[Spot], cell: Pos, judge: &Judge) {
        let mines: Vec<Pos> = clues
            .iter()
            .flat_map(|&clue| self.prover.knowledge.unknown_around(clue))
            .map(|spot| self.prover.pos(spot))
            .filter(|&pos| pos != cell && judge.board.cell(pos) == Cell::Flagged)
            .filter(|&pos| judge.tracker.knows_mine(pos))
            .collect();
        for mine in mines {
            self.know(mine);
        }
    }

    fn know(&mut self, mine: Pos) {
        let spot = self.prover.spot(mine);
        if self.prover.knowledge.site(spot).status == CellState::Unknown {
            self.prover.know(spot);
        }
    }
}
