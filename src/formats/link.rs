//! Board links: `b=SIZE&m=MINES`, bare or in a URL.

use super::{FormatError, Place, url};
use crate::board::{Grid, Layout};

/// The sizes that `b=1`, `b=2` and `b=3` stand for.
const LEVELS: [(&str, (usize, usize)); 3] = [("1", (9, 9)), ("2", (16, 16)), ("3", (30, 16))];
const CELLS_PER_DIGIT: usize = 5;
const RADIX: u32 = 1 << CELLS_PER_DIGIT;

/// The values of the parameter `name`. The `;` is that of `&amp;`.
fn values<'a>(link: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    link.split(['?', '#', '&', ';'])
        .filter_map(move |parameter| parameter.strip_prefix(name)?.strip_prefix('='))
}

/// Whether `word` is a board link, or the part of one before a line break.
pub(super) fn is_link(word: &str) -> bool {
    values(&url::plain(word), "b")
        .any(|size| size.starts_with(|first: char| first.is_ascii_digit()))
}

pub(super) fn read(link: &str, place: Place) -> Result<Layout, FormatError> {
    let link = url::plain(link);
    let value = |name| {
        let mut values = values(&link, name);
        let first = values.next().ok_or_else(|| {
            place.error(format!(
                "the link has no {name}=; copy all of it, and put it in quotes in a shell"
            ))
        })?;
        if values.any(|other| other != first) {
            return Err(place.second_board());
        }
        Ok(first)
    };
    let (width, height) = sides(value("b")?).ok_or_else(|| {
        place.error("a link's b= is 1, 2, 3, or a width and a height such as 4005 for 40x5")
    })?;
    let grid = Grid::new(width, height).map_err(|error| place.error(error))?;
    let mut is_mine = Vec::new();
    for character in value("m")?.chars() {
        let digit = character.to_digit(RADIX).ok_or_else(|| {
            place.error(format!(
                "unknown character {character:?}; a link's m= has only 0-9 and a-v"
            ))
        })?;
        is_mine.extend((0..CELLS_PER_DIGIT).rev().map(|bit| digit >> bit & 1 == 1));
    }
    let (found, wanted) = (
        is_mine.len() / CELLS_PER_DIGIT,
        grid.area().div_ceil(CELLS_PER_DIGIT),
    );
    if found != wanted {
        return Err(place.error(format!(
            "a {width}x{height} link has {wanted} digits after m=, not {found}; copy it again"
        )));
    }
    if is_mine[grid.area()..].contains(&true) {
        return Err(place.error(format!(
            "the link has a mine past the last cell of its {width}x{height} board; copy it again"
        )));
    }
    Ok(Layout::new(grid, |pos| is_mine[grid.index(pos)]))
}

fn sides(size: &str) -> Option<(usize, usize)> {
    if let Some(&(_, sides)) = LEVELS.iter().find(|(level, _)| *level == size) {
        return Some(sides);
    }
    if !size.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (width, height) = size.split_at(size.len() / 2);
    width.parse().ok().zip(height.parse().ok())
}

pub fn write(layout: &Layout) -> String {
    let grid = layout.grid();
    let (width, height) = (usize::from(grid.width()), usize::from(grid.height()));
    let size = match LEVELS.iter().find(|(_, sides)| *sides == (width, height)) {
        Some(&(level, _)) => level.to_owned(),
        None => {
            let digits = width.max(height).to_string().len();
            format!("{width:0digits$}{height:0digits$}")
        }
    };
    let mut digits = vec![0; grid.area().div_ceil(CELLS_PER_DIGIT)];
    for (index, pos) in grid.cells().enumerate() {
        let bit = CELLS_PER_DIGIT - 1 - index % CELLS_PER_DIGIT;
        digits[index / CELLS_PER_DIGIT] |= u32::from(layout.is_mine(pos)) << bit;
    }
    let mines: String = digits
        .into_iter()
        .filter_map(|digit| char::from_digit(digit, RADIX))
        .collect();
    format!("b={size}&m={mines}")
}
