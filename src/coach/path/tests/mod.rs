mod search;

use super::{Idea, PATH, StepKind};
use crate::board::{Board, Cell, Move, Pos};
use crate::coach::puzzle::proof_as_shown;
use crate::coach::{Goal, Step, Task, rating};
use crate::solver::{Technique, analyse};
use crate::testing::is_cleared_by;

/// A point where one number at a time is not enough, and the simplest way past it.
#[derive(Clone)]
struct Crux {
    idea: Idea,
    proof: Vec<Step>,
    board: Board,
}

impl Crux {
    fn weight(&self) -> i32 {
        rating::difficulty(&self.proof).unwrap()
    }

    fn is_hard(&self) -> bool {
        Step::hardest(&self.proof) >= Some(Technique::Group) && self.idea != Idea::LastMines
    }
}

/// The proof with the earliest idea, and of those the easiest.
fn simplest(board: &Board) -> Option<Crux> {
    let analysis = analyse(&board.position()).unwrap();
    let crux = |cell| {
        let proof = proof_as_shown(board, Goal::Cell(cell));
        Some(Crux {
            idea: Idea::of_proof(&proof)?,
            proof,
            board: board.clone(),
        })
    };
    analysis
        .safe()
        .filter_map(crux)
        .min_by_key(|crux| (crux.idea, crux.weight()))
}

/// Plays as a learner would, with flags. `None` if logic does not clear the board.
fn cruxes(mut board: Board) -> Option<Vec<Crux>> {
    let mut cruxes = Vec::new();
    loop {
        let moves = board
            .grid()
            .cells()
            .flat_map(|pos| [Move::FlagAround(pos), Move::Chord(pos)]);
        while moves.clone().filter(|&made| board.play(made)).count() > 0 {}
        if board.outcome().is_some() {
            return Some(cruxes);
        }
        let crux = simplest(&board)?;
        for step in &crux.proof {
            let unflagged = Vec::from_iter(
                step.mines
                    .iter()
                    .filter(|&&mine| board.cell(mine) == Cell::Normal),
            );
            let flags = unflagged.into_iter().copied().map(Move::Flag);
            flags
                .chain(step.safe.iter().copied().map(Move::Dig))
                .for_each(|made| _ = board.play(made));
        }
        cruxes.push(crux);
    }
}

/// Whether proven digs, and chords with the flags that they need, clear `board` in so many clicks.
fn can_be_cleared_in(clicks: u32, board: &Board) -> bool {
    if board.outcome().is_some() || clicks == 0 {
        return board.outcome().is_some();
    }
    let analysis = analyse(&board.position()).unwrap();
    let is_hidden = |pos: &Pos| board.cell(*pos) == Cell::Normal;
    let chord = |number: Pos| {
        let around = board.grid().neighbours(number).filter(is_hidden);
        let (mines, safe): (Vec<_>, Vec<_>) =
            around.partition(|&pos| analysis.odds(pos) == Some(1.0));
        let is_proven = safe.len() > 1 && safe.iter().all(|&pos| analysis.odds(pos) == Some(0.0));
        is_proven.then(|| {
            Vec::from_iter(
                mines
                    .into_iter()
                    .map(Move::Flag)
                    .chain([Move::Chord(number)]),
            )
        })
    };
    let mut plans = board
        .open_cells()
        .filter_map(chord)
        .chain(analysis.safe().map(|pos| vec![Move::Dig(pos)]));
    plans.any(|plan| {
        let mut after = board.clone();
        plan.iter().for_each(|&made| _ = after.play(made));
        clicks
            .checked_sub(plan.len() as u32)
            .is_some_and(|left| can_be_cleared_in(left, &after))
    })
}

#[test]
fn every_block_is_read_and_the_path_has_its_shape() {
    let count = |kind| PATH.steps.iter().filter(|step| step.kind == kind).count();
    let blocks = include_str!("../steps.txt").matches("# ").count();
    assert_eq!(
        (
            count(StepKind::Lesson),
            count(StepKind::Puzzle) + count(StepKind::Board)
        ),
        (18, blocks)
    );
    assert!(count(StepKind::Board) >= 50);
    for chapter in &PATH.chapters {
        let kinds = Vec::from_iter(
            PATH.steps[chapter.steps.clone()]
                .iter()
                .map(|step| step.kind as u8),
        );
        assert!(
            kinds.is_sorted() && kinds.ends_with(&[StepKind::Board as u8]),
            "{}",
            chapter.id
        );
        let is_on_logic = chapter.lesson.is_some_and(|it| it.task() == Task::Clear);
        let puzzles = kinds.iter().filter(|&&it| it == StepKind::Puzzle as u8);
        assert_eq!(
            puzzles.count(),
            3 * usize::from(is_on_logic),
            "{}",
            chapter.id
        );
    }
    assert_eq!(PATH.chapter_with_id("one-two").unwrap().name(), "1-2");
}

#[test]
fn each_step_needs_the_idea_of_its_chapter_and_no_later_one() {
    for step in PATH
        .steps
        .iter()
        .filter(|step| step.kind != StepKind::Lesson)
    {
        let (chapter, mut board) = (step.chapter(), step.puzzle().board());
        if step.kind == StepKind::Puzzle {
            assert_eq!(simplest(&board).unwrap().idea, chapter.idea, "{}", step.key);
            continue;
        }
        let safe_cells = |position: &_| analyse(position).unwrap().safe().collect();
        assert!(is_cleared_by(&step.layout, safe_cells), "{}", step.key);
        let latest = cruxes(board.clone())
            .unwrap()
            .iter()
            .map(|crux| crux.idea)
            .max();
        if chapter.lesson.is_some() {
            assert_eq!(
                latest.unwrap_or(Idea::OneNumber),
                chapter.idea,
                "{}",
                step.key
            );
        }
        match step.task {
            Task::Clicks(most) => {
                assert!(can_be_cleared_in(most, &board) && !can_be_cleared_in(most - 1, &board))
            }
            Task::Flag => {
                board
                    .grid()
                    .cells()
                    .for_each(|pos| _ = board.play(Move::FlagAround(pos)));
                assert_eq!(board.flags(), step.layout.mine_count());
            }
            _ => {}
        }
    }
}

#[test]
fn the_challenges_rise_to_five_hard_cruxes_and_more() {
    let challenges = PATH
        .steps
        .iter()
        .filter(|step| step.chapter().lesson.is_none());
    let played = Vec::from_iter(challenges.map(|step| cruxes(step.puzzle().board()).unwrap()));
    assert!(
        played
            .iter()
            .map(|cruxes| cruxes.iter().map(Crux::weight).sum::<i32>())
            .is_sorted()
    );
    let hard = Vec::from_iter(
        played
            .iter()
            .map(|cruxes| cruxes.iter().filter(|it| it.is_hard()).count()),
    );
    assert!(hard.is_sorted() && hard[hard.len() - 8] >= 5, "{hard:?}");
    let grades = PATH
        .steps
        .iter()
        .rev()
        .take(8)
        .map(|step| crate::placer::grade(&step.layout).unwrap());
    assert!(grades.map(|it| it.group + it.count).min() >= Some(5));
}

#[test]
fn the_next_step_follows_the_furthest_chapter_and_then_goes_back_for_the_rest() {
    let next =
        |done: &dyn Fn(usize, StepKind) -> bool| PATH.next(|step| done(step.chapter, step.kind));
    assert_eq!(next(&|_, _| false), Some(0));
    assert_eq!(
        next(&|chapter, kind| chapter == 6 && kind == StepKind::Lesson),
        Some(PATH.chapters[6].steps.start + 1)
    );
    assert_eq!(next(&|chapter, _| chapter > 0), Some(0));
    assert_eq!(next(&|_, _| true), None);
}
