use proptest::prelude::*;

use super::*;
use crate::board::{Mode, Move, Size};
use crate::coach::advise;
use crate::coach::explain_cell;
use crate::placer::Placer;
use crate::solver::analyse;
use crate::testing::{any_layout, seeded};
use crate::ui::{Glyphs, Theme};

fn shown(advice: &Advice, page: Option<usize>, board: &Board) -> HintView {
    let mut hint = Hint::new(
        Job::done(Some(advice.clone())),
        HintStage::Why,
        advice.cell(),
    );
    hint.page = page;
    hint.shown(&look(), board).unwrap()
}

fn look() -> Look {
    Look {
        theme: Theme::colourless(),
        glyphs: Glyphs::ASCII,
        cell_steps: 0,
        has_pixels: false,
    }
}

fn names(text: &str, letter: char) -> bool {
    let is_in_range = |first, last| text.contains(&format!("({first}) to ({last})"));
    text.contains(&format!("({letter})"))
        || ('a'..letter).any(|first| (letter..='z').any(|last| is_in_range(first, last)))
}

fn assert_names_its_numbers(HintView { text, marks, .. }: &HintView) {
    for tile in marks.values() {
        if let Symbol::Clue(number) = tile.symbol {
            let name = match number {
                0 => "this blank".to_owned(),
                _ => format!("this {number}"),
            };
            let is_named = match tile.mark {
                '<' => text.to_lowercase().contains(&name),
                letter => names(text, letter),
            };
            assert!(is_named, "{:?} is not named in {text:?}", tile.mark);
        }
    }
}

/// Returns how many of the proofs were of a mine and took more than one number.
fn assert_every_proof_finishes(board: &Board) -> usize {
    let analysis = analyse(&board.position()).unwrap();
    let mut hard_mines = 0;
    for cell in analysis.safe().chain(analysis.mines()) {
        let advice = explain_cell(board, cell).unwrap();
        let (is_mine, steps) = (board.layout().is_mine(cell), advice.steps().len());
        hard_mines += usize::from(is_mine && advice.steps()[steps - 1].because.len() > 1);
        for page in 0..steps {
            assert_names_its_numbers(&shown(&advice, Some(page), board));
        }
        for page in [None, Some(steps - 1)] {
            let shown = shown(&advice, page, board);
            assert_names_its_numbers(&shown);
            let (symbol, endings) = match is_mine {
                true => (
                    Symbol::CertainMine { flagged: false },
                    ["a mine.", "are mines."],
                ),
                false => (Symbol::Safe { flagged: false }, ["is safe.", "are safe."]),
            };
            assert_eq!(shown.marks[&cell].symbol, symbol);
            let text = shown.text;
            assert!(endings.iter().any(|it| text.ends_with(it)), "{text}");
        }
    }
    hard_mines
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_proof_ends_at_its_cell_and_names_the_numbers_that_it_marks(layout in any_layout(6, 5)) {
        assert_every_proof_finishes(&Board::new(layout));
    }
}

#[test]
fn so_does_every_proof_on_the_way_through_a_fiendish_board() {
    let (size, mut hard_mines): (Size, _) = ("9x9/16".parse().unwrap(), 0);
    for seed in 0..4 {
        let mut placer = Placer::new(size, Mode::Fiendish, size.grid().centre(), seed).unwrap();
        let mut board = Board::new(placer.deal());
        while board.outcome().is_none() {
            hard_mines += assert_every_proof_finishes(&board);
            for safe in analyse(&board.position()).unwrap().safe() {
                board.play(Move::Dig(safe));
            }
        }
    }
    assert!(hard_mines > 50, "{hard_mines}");
}

#[test]
fn the_first_press_asks_about_the_number_with_which_the_second_begins() {
    let size: Size = "easy".parse().unwrap();
    for seed in 0..20 {
        let mut cursor = size.grid().centre();
        let board = Board::new(
            Placer::new(size, Mode::NoGuess, cursor, seed)
                .unwrap()
                .deal(),
        );
        let advice = advise(&board, cursor).unwrap();
        let mut hint = Hint::new(Job::done(Some(advice.clone())), HintStage::Where, cursor);
        let question = hint.shown(&look(), &board).unwrap();
        let first = Vec::from_iter(advice.steps()[0].numbers());
        assert!(question.text.ends_with('?') && question.marks.len() == first.len());
        hint.advance(&mut cursor);
        let answer = hint.shown(&look(), &board).unwrap();
        assert!(first.iter().all(|pos| question.marks.contains_key(pos)
            && ['a', 'b', '<'].contains(&answer.marks[pos].mark)));
    }
}
