//! Steps in plain words.

use super::Topic;
use super::refutation::{Clash, Consequence, Overflow, Refutation, refute};
use super::step::{Clue, Step};
use crate::board::Pos;
use crate::solver::Technique;

/// More numbers than this are counted, and not listed.
const MOST_LISTED: usize = 10;

/// How a sentence tells the numbers apart.
#[derive(Clone, Copy)]
pub enum Naming<'a> {
    /// "the 1 at 3,4"
    Coordinates,
    /// "the 1 (a)", by the letters on the board; "this 1" if it is the only one marked.
    /// A no-break space keeps the letter with its number.
    Letters(&'a [(Pos, char)]),
}

impl Naming<'_> {
    fn number(self, clue: &Clue) -> String {
        let number = if clue.number == 0 {
            "blank".to_owned()
        } else {
            clue.number.to_string()
        };
        match (self, self.letter(clue)) {
            (Self::Coordinates, _) => format!("the {number} at {}", clue.pos),
            (_, Some(letter)) => format!("the {number}\u{a0}({letter})"),
            (_, None) => format!("this {number}"),
        }
    }

    /// "the 1 (a)" for one number. For more, letters alone keep it short: "(a), (c) and (d)",
    /// or "(a) to (f)".
    fn numbers<'c>(self, clues: impl IntoIterator<Item = &'c Clue>) -> String {
        let clues: Vec<&Clue> = clues.into_iter().collect();
        let letters: Vec<char> = clues.iter().filter_map(|clue| self.letter(clue)).collect();
        let is_a_run = |first: char| (first..).take(clues.len()).eq(letters.iter().copied());
        let name = |clue: &Clue| match self.letter(clue) {
            Some(letter) => format!("({letter})"),
            None => self.number(clue),
        };
        match (&clues[..], &letters[..]) {
            ([], _) => String::new(),
            ([only], _) => self.number(only),
            (_, &[first, _, _, _, .., last]) if is_a_run(first) => format!("({first}) to ({last})"),
            (all, _) if all.len() > MOST_LISTED => format!("these {} numbers", all.len()),
            ([earlier @ .., last], _) => {
                let earlier: Vec<String> = earlier.iter().map(|clue| name(clue)).collect();
                format!("{} and {}", earlier.join(", "), name(last))
            }
        }
    }

    fn letter(self, clue: &Clue) -> Option<char> {
        let Self::Letters(letters @ [_, _, ..]) = self else {
            return None;
        };
        let &(_, letter) = letters.iter().find(|&&(pos, _)| pos == clue.pos)?;
        Some(letter)
    }

    /// The cells that a step concludes about.
    fn cells(self, cells: &[Pos], sign: char) -> String {
        match (self, cells) {
            (Self::Coordinates, [cell]) => format!("the cell at {cell}"),
            (Self::Coordinates, _) => "the cells listed".to_owned(),
            (Self::Letters(_), [_]) => format!("the cell marked {sign}"),
            (Self::Letters(_), _) => format!("the cells marked {sign}"),
        }
    }
}

fn spelled(count: usize) -> String {
    let words = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    words
        .get(count)
        .map_or_else(|| count.to_string(), |&word| word.to_owned())
}

fn one_or_more<'a>(count: usize, one: &'a str, more: &'a str) -> &'a str {
    if count == 1 { one } else { more }
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "two mines", or "two more mines" if it has some already.
fn needs(clue: &Clue) -> String {
    let more = if clue.need < clue.number { " more" } else { "" };
    format!(
        "{}{more} {}",
        spelled(clue.need.into()),
        one_or_more(clue.need.into(), "mine", "mines")
    )
}

fn all_are_mines(cells: usize) -> &'static str {
    match cells {
        1 => "that is a mine",
        2 => "both are mines",
        _ => "all are mines",
    }
}

impl Step {
    /// `signs` are what marks a safe cell and a mine on the board.
    pub fn sentence(&self, naming: Naming<'_>, signs: (char, char)) -> String {
        let body = match (self.technique, self.satisfied_and_short()) {
            (Technique::Single, _) => self
                .because
                .iter()
                .map(|clue| self.single(clue, naming))
                .collect(),
            (_, Some((satisfied, short))) => self.pair(satisfied, short, naming),
            (Technique::Count, _) => self.count(naming, signs),
            _ => self.supposition(naming, signs),
        };
        match self.pattern {
            Some(pattern) => format!(
                "{}: {body}",
                capitalised(Topic::from(pattern).full_phrase())
            ),
            None => capitalised(body),
        }
    }

    /// What a player must ask to find this step. `pointer` marks its numbers on the board.
    pub fn question(&self, pointer: char) -> String {
        match (self.technique, &self.because[..]) {
            (Technique::Count, []) => {
                "Count the mines that are left, and the hidden cells. What follows?".to_owned()
            }
            (Technique::Count, _) => {
                format!(
                    "Count the mines that are left. How many of them do the numbers marked {pointer} need?"
                )
            }
            (_, [clue]) => {
                let (name, cells) = (
                    format!("This {} (marked {pointer})", clue.number),
                    clue.cells.len(),
                );
                let (room, neighbours) = (
                    spelled(cells),
                    one_or_more(cells, "neighbour", "neighbours"),
                );
                let what = format!("What must {} be?", one_or_more(cells, "that", "they"));
                match (clue.need, clue.number) {
                    (0, 0) => format!(
                        "The blank marked {pointer} touches no mine. What must its neighbours be?"
                    ),
                    (0, number) => {
                        let mines = one_or_more(number.into(), "its mine", "all its mines");
                        format!("{name} has {mines} flagged. What must its other {neighbours} be?")
                    }
                    (need, number) if need == number => {
                        format!("{name} has {room} hidden {neighbours}. {what}")
                    }
                    _ => format!(
                        "{name} needs {} and has {room} {neighbours} left. {what}",
                        needs(clue)
                    ),
                }
            }
            (_, [_, _]) => format!(
                "Compare the two numbers marked {pointer}. How many mines are in the cells that they share, and what does that leave for the others?"
            ),
            _ => format!(
                "Read the numbers marked {pointer} together. Which cell is the same however their mines lie?"
            ),
        }
    }

    fn single(&self, clue: &Clue, naming: Naming<'_>) -> String {
        let (name, cells) = (naming.number(clue), clue.cells.len());
        let others = one_or_more(cells, "neighbour is", "neighbours are");
        let (room, so) = (spelled(cells), all_are_mines(cells));
        let neighbours = one_or_more(cells, "neighbour", "neighbours");
        match (clue.need, clue.number) {
            (0, 0) => format!("{name} touches no mine, so its hidden {others} safe."),
            (0, 1) => format!("{name} already touches a mine, so its other {others} safe."),
            (0, number) => format!(
                "{name} already touches {} mines, so its other {others} safe.",
                spelled(number.into())
            ),
            (need, number) if need == number => {
                format!("{name} has only {room} hidden {neighbours}, so {so}.")
            }
            _ => format!(
                "{name} needs {} and has only {room} {neighbours} left, so {so}.",
                needs(clue)
            ),
        }
    }

    fn pair(&self, satisfied: &Clue, short: &Clue, naming: Naming<'_>) -> String {
        let (satisfied_name, short_name, wanted) =
            (naming.number(satisfied), naming.number(short), needs(short));
        let safe = one_or_more(self.safe.len(), "neighbour is", "neighbours are");
        // Without this, a 2 that can take only one mine looks like a slip.
        let lack = if satisfied.need < satisfied.number {
            format!(", which lacks {}", spelled(satisfied.need.into()))
        } else {
            String::new()
        };
        let own = short.cells_apart_from(satisfied);
        if satisfied.need == 0 {
            return format!(
                "{satisfied_name} can take no more mines. {} needs {wanted}, and has only {} {} that {satisfied_name} does not touch, so {}.",
                capitalised(short_name),
                spelled(own),
                one_or_more(own, "place", "places"),
                all_are_mines(own)
            );
        }
        if own == 0 {
            let them = one_or_more(short.need.into(), "it", "them");
            return format!(
                "{short_name} needs {wanted}, and every place for {them} also touches {satisfied_name}{lack}. That fills {satisfied_name}, so its other {safe} safe."
            );
        }
        let (shared, mines) = (
            spelled(satisfied.need.into()),
            one_or_more(own, "cell is a mine", "cells are mines"),
        );
        let found = format!(
            "{short_name} needs {wanted} and can share only {shared} with {satisfied_name}{lack}, so its unshared {mines}."
        );
        if self.safe.is_empty() {
            return found;
        }
        let fills = one_or_more(satisfied.need.into(), "mine fills", "mines fill");
        format!("{found} The shared {fills} {satisfied_name}, so its other {safe} safe.")
    }

    fn count(&self, naming: Naming<'_>, (safe_sign, mine_sign): (char, char)) -> String {
        let left = self.mines_left as usize;
        let only = format!(
            "count the mines: {} {} left",
            spelled(left),
            one_or_more(left, "is", "are")
        );
        let numbers = naming.numbers(&self.because);
        let touches_none = |cell: &Pos| self.because.iter().all(|clue| !clue.cells.contains(cell));
        let (safe, is) = (
            naming.cells(&self.safe, safe_sign),
            one_or_more(self.safe.len(), "is", "are"),
        );
        if self.safe.is_empty() {
            let suiting = if self.because.is_empty() {
                String::new()
            } else {
                format!(" and suit {numbers}")
            };
            format!(
                "{only}, and too few other cells can hold one{suiting}. So {} {}.",
                naming.cells(&self.mines, mine_sign),
                one_or_more(self.mines.len(), "is a mine", "are mines")
            )
        } else if left == 0 {
            "count the mines: all of them are found, so every other hidden cell is safe.".to_owned()
        } else if self.safe.iter().all(touches_none) {
            let (need, all) = (
                one_or_more(self.because.len(), "needs", "need"),
                if left == 2 {
                    "both"
                } else {
                    one_or_more(left, "it", "them all")
                },
            );
            format!("{only}, and {numbers} {need} {all}. So {safe} {is} safe.")
        } else {
            let them = one_or_more(left, "it", "them");
            format!(
                "{only}. However you place {them} to suit {numbers}, {safe} {is} never used, so {} safe.",
                one_or_more(self.safe.len(), "it is", "they are")
            )
        }
    }

    /// Supposes the opposite, and follows it to numbers that cannot be met.
    fn supposition(&self, naming: Naming<'_>, (safe_sign, mine_sign): (char, char)) -> String {
        let (cells, is_safe) = if self.safe.is_empty() {
            (&self.mines, false)
        } else {
            (&self.safe, true)
        };
        let (sign, opposite, truth) = if is_safe {
            (safe_sign, "held a mine", "safe")
        } else {
            (mine_sign, "were safe", "a mine")
        };
        let train = cells
            .first()
            .and_then(|&cell| refute(&self.because, cell, is_safe))
            .map(|refutation| refutation.clauses(naming));
        let then = train.unwrap_or_else(|| {
            let numbers = naming.numbers(&self.because);
            format!("no way of placing the other mines would suit {numbers}")
        });
        format!(
            "suppose {} {opposite}. Then {then}. So that cell is {truth}.",
            naming.cells(&cells[..cells.len().min(1)], sign)
        )
    }
}

impl Refutation<'_> {
    fn clauses(&self, naming: Naming<'_>) -> String {
        let mut said = Vec::new();
        for &consequence in &self.train {
            said.push(match consequence {
                Consequence::Full(clue) => format!("{} would be full", naming.number(clue)),
                Consequence::NeedsAll { clue, cells } => {
                    let cells = one_or_more(cells, "its last cell", "all its other cells");
                    format!("{} would need {cells}", naming.number(clue))
                }
            });
        }
        match &self.clash {
            Clash::TooMany(clue) => {
                said.push(format!("{} would have too many mines", naming.number(clue)));
            }
            Clash::TooFew(clue) => {
                said.push(format!("{} would run short of mines", naming.number(clue)));
            }
            Clash::Count(overflow) if said.is_empty() => return overflow.clauses(naming),
            Clash::Count(overflow) => {
                return format!("{}. Now {}", in_turn(&said), overflow.clauses(naming));
            }
        }
        in_turn(&said)
    }
}

/// "A, B, and C"
fn in_turn(clauses: &[String]) -> String {
    match clauses {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{}, and {last}", earlier.join(", "))
        }
        _ => clauses.concat(),
    }
}

impl Overflow<'_> {
    fn clauses(&self, naming: Naming<'_>) -> String {
        let (satisfied, short) = (
            naming.numbers(self.satisfied.iter().copied()),
            naming.numbers(self.short.iter().copied()),
        );
        let room = match self.room {
            0 => "no more mines".to_owned(),
            1 => "only one more mine".to_owned(),
            room => format!("only {} more mines", spelled(room)),
        };
        let elsewhere = match self.elsewhere {
            0 => "no room".to_owned(),
            cells => format!("room for {}", spelled(cells)),
        };
        let twice = match (self.counts_twice, self.short.len()) {
            (false, _) => "",
            (true, 2) => " (a mine beside both counts twice)",
            (true, _) => " (a mine beside two counts twice)",
        };
        format!(
            "{satisfied} could take {room}, but {short} would need {}, with {elsewhere} elsewhere{twice}",
            spelled(self.need)
        )
    }
}
