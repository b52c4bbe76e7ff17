//! Waits for a kept game to come from the disk, which it nearly always does before the next frame.

use crate::formats::Replay;
use crate::game::job::Job;
use crate::game::screens::{
    BoardScreen, Context, Controls, Nav, ReplayScreen, Report, Screen, View,
};
use crate::input::Action;
use crate::round::GameId;
use crate::store::{KeptGame, StoreError};
use crate::ui::{Canvas, Note};

/// What is done with the game. It gives a notice if it gives no screen.
type Then = fn(Replay, &mut Context) -> Option<Screen>;

pub struct Fetching {
    job: Job<Result<Replay, StoreError>>,
    then: Then,
}

impl Fetching {
    pub fn replay(id: GameId, cx: &Context) -> Nav {
        Self::open(id, |replay, cx| Some(ReplayScreen::open(replay, cx)), cx)
    }

    pub fn report(id: GameId, cx: &Context) -> Nav {
        Self::open(id, |replay, cx| Some(Report::of(replay.into(), cx)), cx)
    }

    pub fn race(id: GameId, cx: &Context) -> Nav {
        Self::open(id, |replay, cx| BoardScreen::race_replay(&replay, cx), cx)
    }

    fn open(id: GameId, then: Then, cx: &Context) -> Nav {
        let job = Job::start(cx.profile.replay(KeptGame::Id(id)));
        Nav::open(Screen::Fetching(Self {
            job: job.awaited_briefly(),
            then,
        }))
    }
}

impl View for Fetching {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([])
    }

    fn act(&mut self, _: Action, _: &mut Context) -> Nav {
        Nav::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        match self.job.answer() {
            Some(Ok(replay)) => (self.then)(replay.clone(), cx).map_or(Nav::Back, Nav::replace),
            Some(Err(error)) => {
                cx.notify(format!("No replay: {error}."));
                Nav::Back
            }
            None => Nav::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let text = self.job.answer_or("Reading...").err().unwrap_or_default();
        canvas.text_page("Replay", &[Note::styled(text, canvas.theme.dim)]);
    }
}
