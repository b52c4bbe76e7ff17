//! Waits for a kept game to come from the disk, which it nearly always does before the next frame.

use ratatui_core::layout::Size;

use crate::formats::Replay;
use crate::game::job::Job;
use crate::game::screens::{Context, Nav, ReplayScreen, Report, Screen, View};
use crate::input::Action;
use crate::round::GameId;
use crate::store::{KeptGame, StoreError};
use crate::ui::{Canvas, KeyHint};

pub struct Fetching {
    job: Job<Result<Replay, StoreError>>,
    then: fn(Replay, &Context) -> Screen,
}

impl Fetching {
    pub fn replay(id: GameId, cx: &Context) -> Nav {
        Self::open(id, ReplayScreen::open, cx)
    }

    pub fn report(id: GameId, cx: &Context) -> Nav {
        Self::open(id, |replay, cx| Report::of(replay.into(), cx), cx)
    }

    fn open(id: GameId, then: fn(Replay, &Context) -> Screen, cx: &Context) -> Nav {
        let keeper = cx.profile.keeper();
        let job = Job::start(move || keeper.replay(KeptGame::Id(id)));
        Nav::open(Screen::Fetching(Self {
            job: job.awaited_briefly(),
            then,
        }))
    }
}

impl View for Fetching {
    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        match action {
            Action::Back => Nav::Back,
            _ => Nav::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.job.poll(cx);
        match self.job.answer() {
            Some(Ok(replay)) => Nav::replace((self.then)(replay.clone(), cx)),
            Some(Err(error)) => {
                cx.notify(format!("No replay: {error}."));
                Nav::Back
            }
            None => Nav::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let area = canvas.page("Replay", Size::new(30, 1), &[KeyHint::BACK]);
        canvas.when_read(self.job.answer(), area);
    }
}
