//! The boards and positions that every benchmark uses.

use minesweeper::board::{Board, Mode, Move, Position, Size};
use minesweeper::placer::Placer;
use minesweeper::solver::analyse;

pub fn placer(size: &str, mode: Mode) -> Placer {
    let size: Size = size.parse().unwrap();
    Placer::new(size, mode, size.grid().centre(), 1).unwrap()
}

/// Hard games, played by logic until half of their safe cells are dug.
pub fn mid_games(count: usize) -> Vec<Position> {
    let mut placer = placer("hard", Mode::NoGuess);
    let mid_game = |_| {
        let mut board = Board::new(placer.deal());
        loop {
            for pos in analyse(&board.position()).unwrap().safe() {
                board.play(Move::Dig(pos));
                let position = board.position();
                if position
                    .grid()
                    .cells()
                    .filter_map(|pos| position.number(pos))
                    .count()
                    > 381 / 2
                {
                    return position;
                }
            }
        }
    };
    (0..count).map(mid_game).collect()
}
