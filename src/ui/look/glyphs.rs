//! The characters that things are drawn with. Each is one column wide, and none is an emoji.

use crate::input::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyphs {
    pub is_unicode: bool,
    pub hidden: char,
    pub flag: char,
    pub mine: char,
    pub exploded: char,
    pub wrong_flag: char,
    /// The coach's marks for what is proven.
    pub safe: char,
    /// This marks a step of the path that was done with no miss and no hint.
    pub perfect: char,
    pub certain_mine: char,
    /// These stand for a rising chance of a mine.
    pub odds: [char; 5],
    /// Top left, top right, bottom left, bottom right.
    pub corners: [char; 4],
    /// A wall above or below the board, in even columns and in odd ones.
    pub level_wall: [char; 2],
    pub upright_wall: char,
    /// The past, the present and what is to come.
    pub timeline: [char; 3],
    /// A place with no tile in 2048.
    pub empty: char,
    /// The ball in the upper half of its row, and in the lower.
    pub ball: [char; 2],
    pub paddle: char,
    pub ellipsis: &'static str,
    /// The bars run from empty to full, in eighths of a row.
    pub bars: [char; 9],
    /// Up, left, down, right.
    arrows: [char; 4],
}

impl Glyphs {
    pub const UNICODE: Self = Self {
        is_unicode: true,
        hidden: '■',
        flag: '⚑',
        mine: '✱',
        exploded: '✸',
        wrong_flag: '✗',
        safe: '✓',
        perfect: '◆',
        certain_mine: '!',
        odds: ['▁', '▂', '▃', '▅', '▆'],
        corners: ['╭', '╮', '╰', '╯'],
        level_wall: ['─', '─'],
        upright_wall: '│',
        timeline: ['━', '●', '─'],
        empty: '·',
        ball: ['▀', '▄'],
        paddle: '▀',
        ellipsis: "…",
        bars: [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'],
        arrows: ['▴', '◂', '▾', '▸'],
    };

    pub const ASCII: Self = Self {
        is_unicode: false,
        hidden: '.',
        flag: 'F',
        mine: '*',
        exploded: 'X',
        wrong_flag: 'x',
        safe: 'o',
        perfect: '*',
        certain_mine: '!',
        odds: ['-', ':', '=', '+', '%'],
        corners: ['#'; 4],
        level_wall: ['#', ' '],
        upright_wall: '#',
        timeline: ['=', 'O', '-'],
        empty: '.',
        ball: ['o', 'o'],
        paddle: '=',
        ellipsis: "~",
        bars: [' ', '_', '_', '=', '=', '=', '#', '#', '#'],
        arrows: ['^', '<', 'v', '>'],
    };

    pub fn arrow(&self, direction: Direction) -> char {
        self.arrows[direction as usize]
    }
}
