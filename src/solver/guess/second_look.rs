//! Decides among the finalists. One proven cell often leads nowhere, and so may a safe next
//! guess, so this supposes a second dig too, and weighs all that it sees.

use super::fifty_fifty::risk_of_walling_one;
use super::lookahead::Candidate;
use super::next_moves::NextMoves;
use super::what_if::{Outlook, WhatIf};
use super::{ROUNDING, highest_first};
use crate::solver::Spot;

/// A number less likely than this gets no second dig.
const RARE: f64 = 0.03;
/// A second dig is judged by this share of what it could show.
const MOST_OUTCOMES: f64 = 0.95;
/// The [`sequel`] that stands in where no second dig is tried.
const TYPICAL: [f64; 3] = [0.5, 0.08, 0.45];

/// Something that tells how often a guess goes on to win: its name, and its weight. The weights
/// are fitted to games on Hard, and the trial `fit_the_weights` fits them afresh.
pub(super) type Sign = (&'static str, f64);

const FIRST_LOOK: Sign = ("log of the first score", 0.4476);
const SAFETY: Sign = ("log of the safety", 0.3123);
const IN_FIFTY_FIFTY: Sign = ("is the mine of a 50/50", 0.1928);
const WALLS_FIFTY_FIFTY: Sign = ("is a mine that walls in a 50/50", 0.2466);
const LOOSE: Sign = ("is beside no number", -0.0044);
const BREADTH: Sign = ("breadth of what it proves", 0.0565);
const RISK_LEFT: Sign = ("odds to face if the proven cells stall", -0.2247);
const GOOD_GUESSES: Sign = ("good guesses left", 0.0276);
const PROVEN_RISK: Sign = ("risk after the only proven cell", -0.4177);
const PROVEN_BREADTH: Sign = ("breadth after the only proven cell", 0.0155);
const GUESS_ODDS: Sign = ("next guess is riskier than the safest", -0.4119);
const GUESS_STALL: Sign = ("stall after the next guess", 0.0495);
const GUESS_RISK: Sign = ("risk after the next guess", -0.5723);
const GUESS_BREADTH: Sign = ("breadth after the next guess", 0.0530);

/// `finalists` come best first, and that order stands if the budget runs out.
pub(super) fn best(what_if: &mut WhatIf<'_>, finalists: &[Candidate]) -> Option<Candidate> {
    let first = finalists.first().copied();
    if finalists.len() < 2 {
        return first;
    }
    let best = finalists.iter().copied().min_by_key(|finalist| {
        let signs = signs(what_if, finalist).into_iter();
        highest_first(signs.map(|((_, weight), amount)| weight * amount).sum())
    });
    if what_if.is_spent() { first } else { best }
}

/// The amounts of a finalist's signs. A sign may come many times, and then they add up.
pub(super) fn signs(what_if: &mut WhatIf<'_>, finalist: &Candidate) -> Vec<(Sign, f64)> {
    let Candidate { cell, safety, .. } = *finalist;
    let mut signs = vec![
        (FIRST_LOOK, finalist.score.ln()),
        (SAFETY, safety.ln()),
        (IN_FIFTY_FIFTY, finalist.fifty_fifty / safety),
        (
            WALLS_FIFTY_FIFTY,
            risk_of_walling_one(what_if, cell) / safety,
        ),
        (LOOSE, f64::from(!what_if.is_beside_number(cell))),
    ];
    let mut unseen = 1.0;
    for number in what_if.numbers(cell) {
        if unseen > ROUNDING
            && let Some(outlook) = what_if.outlook(&[(cell, number)])
        {
            let share = outlook.chance / safety;
            for (sign, amount) in signs_after(what_if, (cell, number), &outlook, share) {
                signs.push((sign, share * amount));
            }
            unseen -= share;
        }
    }
    signs
}

/// The signs once `first` is dug, which is the last supposition and has this `outlook`.
fn signs_after(
    what_if: &mut WhatIf<'_>,
    first: (Spot, u8),
    outlook: &Outlook,
    share: f64,
) -> Vec<(Sign, f64)> {
    let next = NextMoves::of(&what_if.supposed, outlook);
    let safest = next.guesses.first().map_or(0.5, |&(_, odds)| odds.min(0.5));
    // The fewer unknown neighbours a cell has, the likelier its number is to settle some.
    let unknown = |&cell: &Spot| f64::from(what_if.supposed.site(cell).unknown_count());
    let stalls = |cell: &Spot| (1.0 - 1.2 / unknown(cell)).max(0.1);
    let all_stall: f64 = next.proven.iter().map(stalls).product();
    let goodness = |&(_, odds): &(_, f64)| (0.15 - odds).max(0.0);
    let mut signs = vec![
        (BREADTH, next.breadth()),
        (RISK_LEFT, safest * all_stall),
        (GOOD_GUESSES, next.guesses.iter().map(goodness).sum()),
    ];
    let second = next.to_try(what_if, outlook).filter(|_| share > RARE);
    let [stall, risk, breadth] = second.map_or(TYPICAL, |(cell, odds)| {
        sequel(what_if, first, cell, outlook.chance * (1.0 - odds))
    });
    match next.proven.len() {
        0 => signs.extend([
            (GUESS_ODDS, second.map_or(0.0, |(_, odds)| odds - safest)),
            (GUESS_STALL, stall),
            (GUESS_RISK, risk),
            (GUESS_BREADTH, breadth),
        ]),
        1 => signs.extend([(PROVEN_RISK, risk), (PROVEN_BREADTH, breadth)]),
        _ => {}
    }
    signs
}

/// What follows two digs, which go as supposed with this `chance`: how often play stalls with
/// nothing proven, the mean risk of the third dig, and the mean breadth of what is proven.
fn sequel(what_if: &mut WhatIf<'_>, first: (Spot, u8), second: Spot, chance: f64) -> [f64; 3] {
    let (mut stall, mut risk, mut breadth, mut seen) = (0.0, 0.0, 0.0, f64::MIN_POSITIVE);
    for number in what_if.numbers(second) {
        if seen <= MOST_OUTCOMES * chance
            && let Some(outlook) = what_if.outlook(&[first, (second, number)])
        {
            let next = NextMoves::of(&what_if.supposed, &outlook);
            stall += outlook.chance * f64::from(next.proven.is_empty());
            risk += outlook.chance * (1.0 - next.safety);
            breadth += outlook.chance * next.breadth();
            seen += outlook.chance;
        }
    }
    [stall, risk, breadth].map(|sum| sum / seen)
}
