//! Asks before one key throws a game away.

use ratatui_core::layout::Size;

use crate::game::screens::{Answer, Context, Controls, Nav, View};
use crate::input::{Action, Command};
use crate::round::GameId;
use crate::store::Table;
use crate::ui::{Canvas, Item, List, Note, Scrollable, below};

pub struct Confirm {
    /// What no and yes answer. With none, the dialog just closes.
    answers: [Option<Answer>; 2],
    question: String,
    /// No and yes, in words.
    choices: [&'static str; 2],
    /// It starts on No, so that a second stray key does no harm either.
    list: List,
}

impl Confirm {
    pub fn new(answer: Answer) -> Self {
        let (question, yes) = match answer {
            Answer::Discard => ("Give up this game?", "Yes, throw it away"),
            Answer::Delete => (
                "Delete this game for good? A loss will still count in your win rate.",
                "Yes, with its replay and score",
            ),
            _ => ("Give up this game?", "Yes, start a new game"),
        };
        Self {
            answers: [None, Some(answer)],
            question: question.to_owned(),
            choices: ["No, keep it", yes],
            list: List::default(),
        }
    }

    /// Game `id` is unfinished, so a first dig in another game ends the streak at `table`.
    pub fn unfinished(table: Table, id: GameId) -> Self {
        Self {
            answers: [Some(Answer::Resume(id)), Some(Answer::EndStreak)],
            question: format!(
                "You have an unfinished game of {}. A dig in a new one ends your streak.",
                table.title()
            ),
            choices: ["Go on with that game", "End my streak, and dig"],
            list: List::default(),
        }
    }

    /// `loss` says what is not saved.
    pub fn exit(loss: &str) -> Self {
        Self {
            question: format!(
                "Nothing can be written to the disk at the moment. If you exit now, you lose {loss}."
            ),
            choices: ["No, stay and keep trying", "Yes, exit anyway"],
            ..Self::new(Answer::Exit)
        }
    }
}

impl View for Confirm {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([Command::CHOOSE])
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        match action {
            Action::Dig => self.answers[self.list.selected].map_or(Nav::Back, Nav::Answer),
            _ => Nav::Stay,
        }
    }

    fn is_asking(&self) -> bool {
        true
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::List(&mut self.list, 2))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let area = canvas.page("Confirm", Size::new(canvas.column_width(), 8));
        let area = canvas.text(&[Note::styled(&self.question, canvas.theme.strong)], area);
        self.list
            .draw(canvas, &self.choices.map(Item::new), below(area, 1));
    }
}
