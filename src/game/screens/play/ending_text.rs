//! What the win and lose screens say.

use ratatui_core::text::Span;

use super::game_result::GameResult;
use crate::board::{Cell, Move, Pos};
use crate::coach::Verdict;
use crate::round::{Fact, Round};
use crate::store::Table;
use crate::ui::words::{count, exact_time, percent};
use crate::ui::{Canvas, Note};

/// `verdicts` are those on every dig, once they are known.
pub fn win(
    canvas: &Canvas<'_>,
    round: &Round,
    result: &GameResult,
    verdicts: Option<&[Verdict]>,
) -> Vec<Note> {
    let (theme, game, bests) = (canvas.theme, result.game, result.bests());
    let standing = match (
        Table::entered_by(round),
        result.rank,
        round.standing.why_unranked(),
    ) {
        (Some(table), Some(rank), _) => {
            Span::styled(format!("Rank {rank} in {}", table.title()), theme.strong)
        }
        _ if result.daily_line.is_some() => Span::styled("Today's daily board", theme.strong),
        _ if round.daily_date().is_some() => Span::styled(
            "Practice: only the first attempt on the day counts",
            theme.dim,
        ),
        (.., Some(reason)) => Span::styled(format!("Unranked: {}", why(reason)), theme.dim),
        _ => Span::styled("Outside the best ten", theme.dim),
    };
    let figure = |text: String, is_best: bool| {
        if is_best {
            Span::styled(text + " (personal best)", theme.good)
        } else {
            text.into()
        }
    };
    let mut figures = vec![Span::from(format!("3BV {}", game.bbbv))];
    figures.extend(
        game.speed()
            .map(|speed| figure(format!("3BV/s {speed:.2}"), bests.speed)),
    );
    figures.extend(
        game.efficiency()
            .map(|efficiency| figure(format!("Efficiency {efficiency:.0}%"), bests.efficiency)),
    );
    figures.extend(verdicts.map(|verdicts| {
        match verdicts
            .iter()
            .filter(|verdict| verdict.is_mistake())
            .count() as u64
        {
            0 => Span::from("No needless guesses."),
            needless => format!(
                "You got away with {}.",
                count(needless, "needless guess", "needless guesses")
            )
            .into(),
        }
    }));
    let headline = vec![
        Span::styled("You win", theme.good),
        figure(exact_time(game.ms), bests.time),
        standing,
    ];
    vec![Note::Fields(headline), Note::Fields(figures)]
}

fn why(reason: Fact) -> &'static str {
    match reason {
        Fact::Custom => "custom size",
        Fact::Seed => "chosen seed",
        Fact::Given => "a known board",
        Fact::Daily => "a daily board",
        Fact::Retry => "a retry",
        Fact::Undo => "undo was used",
        Fact::Help => "the coach helped",
        Fact::Ended | Fact::EndedElsewhere => "it had ended already",
    }
}

/// `verdict` is that on the fatal move, once it is known.
pub fn loss(canvas: &Canvas<'_>, round: &Round, verdict: Option<&Verdict>) -> Vec<Note> {
    let (name, reason) = match verdict {
        Some(Verdict::CertainMine(_)) => ("Avoidable", "That cell was provably a mine.".to_owned()),
        Some(&Verdict::NeedlessGuess { odds }) => (
            "Avoidable",
            format!(
                "That cell had a {} chance of a mine, and another could be proven safe.",
                percent(odds)
            ),
        ),
        Some(&Verdict::ForcedGuess { odds, best }) => (
            "Forced guess",
            format!(
                "Nothing was certain. Its chance of a mine was {}; the best on offer was {}.",
                percent(odds),
                percent(best)
            ),
        ),
        Some(Verdict::Unclear) => (
            "No verdict",
            "The position was too tangled to judge.".to_owned(),
        ),
        Some(Verdict::Proven) | None => ("", String::new()),
    };
    let mut notes = vec![
        Note::Fields(vec![
            Span::styled("Game over", canvas.theme.bad),
            Span::styled(name, canvas.theme.strong),
        ]),
        Note::plain(reason),
    ];
    let board = round.board();
    if let Some(Move::Chord(number)) = round.record().moves.last().map(|last| last.made) {
        let is_wrong =
            |&pos: &Pos| board.cell(pos) == Cell::Flagged && !board.layout().is_mine(pos);
        let wrong: Vec<String> = board
            .grid()
            .neighbours(number)
            .filter(is_wrong)
            .map(|pos| format!("{} at {pos}", side(number, pos)))
            .collect();
        let flags = if wrong.len() == 1 {
            "a wrong flag"
        } else {
            "wrong flags"
        };
        notes.push(Note::plain(format!(
            "The chord trusted {flags}, marked {}: {}.",
            canvas.glyphs.wrong_flag,
            wrong.join(" and ")
        )));
    }
    notes
}

/// Where `pos` lies from its neighbour `centre`.
fn side(centre: Pos, pos: Pos) -> &'static str {
    const SIDES: [[&str; 3]; 3] = [
        ["above left", "above", "above right"],
        ["left", "here", "right"],
        ["below left", "below", "below right"],
    ];
    SIDES[usize::from(pos.y + 1 - centre.y)][usize::from(pos.x + 1 - centre.x)]
}

/// What can be passed on: the daily board's line, and the share code.
pub fn sharing(canvas: &Canvas<'_>, result: &GameResult, code: &str) -> Vec<Note> {
    /// Longer than any preset's, and than anyone would copy from the screen.
    const LONGEST_SHOWN: usize = 160;
    const LABEL: &str = "Code ";
    let mut notes = Vec::new();
    if let Some(line) = &result.daily_line {
        notes.push(Note::styled(line, canvas.theme.accent));
    }
    let width = usize::from(canvas.area().width).min(80);
    let code = match code.len() {
        length if length > LONGEST_SHOWN => canvas.keymap.fill_in(&format!(
            "Its code has {length} characters; {{copy}} copies it."
        )),
        // Whole on one line matters more than the label.
        length if (length..length + LABEL.len()).contains(&width) => code.to_owned(),
        _ => format!("{LABEL}{}", code),
    };
    notes.push(Note::styled(code, canvas.theme.dim));
    notes
}

/// What the copy key copies. Both lines together still work as a code.
pub fn clipping(result: &GameResult, code: &str) -> String {
    match &result.daily_line {
        Some(line) => format!("{line}\n{}", code),
        _ => code.to_owned(),
    }
}
