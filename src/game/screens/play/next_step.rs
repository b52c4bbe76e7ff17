//! The one thing that an ending offers to do next.

use super::judgement::Judgement;
use crate::board::{Move, Preset};
use crate::coach::{Idea, PATH};
use crate::game::screens::{BoardScreen, Context, Difficulty, Nav, OnThePath};
use crate::round::Round;
use crate::store::{LastChoice, Table};

/// A player with no more games than this, imported ones too, is new.
const EARLY_GAMES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Medium,
    /// The number is the place of the chapter's first step on the path.
    Chapter(usize),
    Daily,
}

pub fn is_early(cx: &Context) -> bool {
    cx.snapshot().game_count <= EARLY_GAMES
}

impl NextStep {
    pub fn after_a_win(round: &Round, cx: &Context) -> Option<Self> {
        let has_had_the_daily = cx
            .snapshot()
            .progress
            .daily(cx.world().daily_date())
            .is_some();
        match Table::dealt_at(round.origin) {
            Some(Table::Preset(_, Preset::Easy)) => Some(Self::Medium),
            _ => (!has_had_the_daily).then_some(Self::Daily),
        }
    }

    /// A new player gets any chapter, and another only one on a pattern that they have not done.
    /// Nothing would have helped with a guess that was forced.
    pub fn after_a_loss(judgement: &Judgement, cx: &Context) -> Option<Self> {
        let fatal = judgement.fatal?;
        let chapter = match fatal.timed.made {
            Move::Chord(_) => PATH.chapter_with_id("flags"),
            _ => PATH.chapter_on(fatal.easy_move?.1),
        }?;
        let is_done = PATH.steps[chapter.steps.clone()]
            .iter()
            .all(|step| cx.snapshot().is_done(step));
        (is_early(cx) || (chapter.idea > Idea::OneNumber && !is_done))
            .then_some(Self::Chapter(chapter.steps.start))
    }

    pub fn offer(self) -> String {
        match self {
            Self::Medium => "Ready for a larger board? {accept} starts Medium.".to_owned(),
            Self::Chapter(step) => format!(
                "{{accept}} opens the chapter on this: {}.",
                PATH.steps[step].chapter().title
            ),
            Self::Daily => "{accept} opens today's board, the same for everyone.".to_owned(),
        }
    }

    pub fn take(self, round: &Round, cx: &mut Context) -> Nav {
        match self {
            Self::Medium => {
                let choice = LastChoice {
                    mode: round.mode().unwrap_or_default(),
                    ..cx.snapshot().last_choice
                };
                Difficulty::start(Preset::Medium.size(), choice, cx)
            }
            Self::Chapter(step) => Nav::open(OnThePath::screen(step, cx)),
            Self::Daily => BoardScreen::daily(cx.world().daily_date(), None, cx)
                .map_or(Nav::Stay, Nav::replace),
        }
    }
}
