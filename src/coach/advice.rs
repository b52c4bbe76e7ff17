//! The hint for a board in play, where the player's flags have a say.

use super::reasoning::{Goal, explain};
use super::step::Step;
use crate::board::{Board, Cell, Pos, Position};
use crate::solver::{Analysis, BestMove, Chance, Reason, analyse, choose};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// `cell` is safe. There are no steps if the position is too tangled to spell them out.
    Safe {
        cell: Pos,
        steps: Vec<Step>,
    },
    /// `cell` is safe, and has a flag on it.
    WrongFlag {
        cell: Pos,
        steps: Vec<Step>,
    },
    Mine {
        cell: Pos,
        steps: Vec<Step>,
    },
    /// Nothing is certain, or, if `exact` is false, nothing was found to be.
    Guess {
        cell: Pos,
        odds: f64,
        exact: bool,
        reason: Reason,
    },
}

impl Advice {
    pub fn cell(&self) -> Pos {
        let (Self::Safe { cell, .. }
        | Self::WrongFlag { cell, .. }
        | Self::Mine { cell, .. }
        | Self::Guess { cell, .. }) = self;
        *cell
    }

    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Safe { steps, .. } | Self::WrongFlag { steps, .. } | Self::Mine { steps, .. } => {
                steps
            }
            Self::Guess { .. } => &[],
        }
    }
}

/// What a player at `cursor` should do next. `None` if there is nothing left to dig.
///
/// Like the solver, this never looks at the mines: a flag counts as right only if that is provable.
pub fn advise(board: &Board, cursor: Pos) -> Option<Advice> {
    let position = board.position();
    let analysis = analyse(&position).ok()?;
    let nearest =
        |cells: &mut dyn Iterator<Item = Pos>| cells.min_by_key(|&cell| cursor.steps_to(cell));
    if let Some(cell) = nearest(
        &mut analysis
            .safe()
            .filter(|&pos| board.cell(pos) == Cell::Flagged),
    ) {
        return Some(Advice::WrongFlag {
            cell,
            steps: steps_to(Goal::Cell(cell), board, &position, &analysis),
        });
    }
    let steps = steps_to(Goal::SafeNear(Some(cursor)), board, &position, &analysis);
    let proven = steps
        .last()
        .and_then(|last| nearest(&mut last.safe.iter().copied()));
    if let Some(cell) = proven.or_else(|| nearest(&mut analysis.safe())) {
        return Some(Advice::Safe { cell, steps });
    }
    let BestMove { cell, reason } = choose(&position, &analysis)?;
    Some(Advice::Guess {
        cell,
        odds: analysis.odds(cell)?,
        exact: analysis.is_exact(),
        reason,
    })
}

/// Why `cell` is safe or a mine, if either is certain.
pub fn explain_cell(board: &Board, cell: Pos) -> Option<Advice> {
    let position = board.position();
    let analysis = analyse(&position).ok()?;
    let steps = steps_to(Goal::Cell(cell), board, &position, &analysis);
    match analysis.chance(cell)? {
        Chance::Safe => Some(Advice::Safe { cell, steps }),
        Chance::Mine => Some(Advice::Mine { cell, steps }),
        Chance::Unproven(_) => None,
    }
}

fn steps_to(goal: Goal, board: &Board, position: &Position, analysis: &Analysis) -> Vec<Step> {
    let rightly_flagged: Vec<Pos> = analysis
        .mines()
        .filter(|&pos| board.cell(pos) == Cell::Flagged && goal != Goal::Cell(pos))
        .collect();
    explain(position, analysis, &rightly_flagged, goal)
}
