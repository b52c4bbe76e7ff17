//! The game's use of the store. A failure becomes a notice, and play goes on.

use super::Context;
use crate::formats::Replay;
use crate::store::{
    Feat, Finished, GameId, Progress, Save, Saved2048, SavedGame, Score, Scores, Settings, Store,
    StoreError, Table,
};

/// What could not be written. It counts for this run, and each later save tries it again.
#[derive(Default)]
pub struct Unsaved {
    scores: Vec<(Table, Score)>,
    history: Vec<Finished>,
    replays: Vec<(GameId, Replay)>,
    /// Oldest first.
    games: Vec<SavedGame>,
    games_2048: Vec<Saved2048>,
    /// Games that are over, but whose saves could not be removed.
    dropped: Vec<GameId>,
    progress: Progress,
}

/// A kind of save that has a queue in [`Unsaved`].
pub trait Queued: Save {
    fn queue(unsaved: &mut Unsaved) -> &mut Vec<Self>;
}

impl Queued for SavedGame {
    fn queue(unsaved: &mut Unsaved) -> &mut Vec<Self> {
        &mut unsaved.games
    }
}

impl Queued for Saved2048 {
    fn queue(unsaved: &mut Unsaved) -> &mut Vec<Self> {
        &mut unsaved.games_2048
    }
}

impl Context {
    /// If `access` fails, the notice starts with `loss`.
    pub(super) fn stored<T>(
        &mut self,
        loss: &str,
        access: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Option<T> {
        let result = access(&mut self.store);
        for notice in self.store.take_notices() {
            self.notify(notice);
        }
        result
            .map_err(|error| self.notify(format!("{loss}: {error}.")))
            .ok()
    }

    /// The tables as they stand now, with what other processes have entered.
    pub(super) fn scores(&mut self) -> Scores {
        let scores = self.stored("Scores not loaded", Store::scores);
        self.with_unsaved(scores)
    }

    /// Enters a score and returns its rank, if it is among the best.
    pub(super) fn enter_score(&mut self, table: Table, feat: Feat, id: GameId) -> Option<usize> {
        let score = Score {
            name: self.settings.name.clone(),
            feat,
            date: self.today(),
            id,
        };
        self.unsaved.scores.push((table, score));
        self.newest_score = Some(id);
        let scores = self.save_scores().or_else(|| self.store.scores().ok());
        self.with_unsaved(scores).rank(table, id)
    }

    fn save_scores(&mut self) -> Option<Scores> {
        let unsaved = Some(self.unsaved.scores.clone()).filter(|unsaved| !unsaved.is_empty())?;
        let scores = self.stored("Score not saved", |store| store.add_scores(&unsaved))?;
        self.unsaved.scores.clear();
        Some(scores)
    }

    fn with_unsaved(&self, scores: Option<Scores>) -> Scores {
        let mut scores = scores.unwrap_or_default();
        self.unsaved
            .scores
            .iter()
            .for_each(|(table, score)| scores.enter(*table, score.clone()));
        scores
    }

    pub(super) fn history(&mut self) -> Vec<Finished> {
        let mut history = self
            .stored("History not loaded", |store| store.history())
            .unwrap_or_default();
        history.extend(self.unsaved.history.iter().cloned());
        history
    }

    pub(super) fn record(&mut self, game: Finished, replay: Replay) {
        self.unsaved.replays.push((game.id, replay));
        self.unsaved.history.push(game);
        self.save_records();
    }

    fn save_records(&mut self) {
        self.write_queue(
            "Replay not saved",
            |unsaved| &mut unsaved.replays,
            |store, (id, replay)| store.add_replay(*id, replay),
        );
        self.write_queue(
            "Game not added to the history",
            |unsaved| &mut unsaved.history,
            Store::add_to_history,
        );
    }

    /// Writes a queue in order, and keeps what is left at the first failure.
    fn write_queue<T>(
        &mut self,
        loss: &str,
        queue: fn(&mut Unsaved) -> &mut Vec<T>,
        write: impl Fn(&mut Store, &T) -> Result<(), StoreError>,
    ) {
        let waiting = std::mem::take(queue(&mut self.unsaved));
        let left = waiting
            .into_iter()
            .skip_while(|item| self.stored(loss, |store| write(store, item)).is_some())
            .collect();
        *queue(&mut self.unsaved) = left;
    }

    /// The last one left comes first.
    pub(super) fn saved_games<S: Queued>(&mut self) -> Vec<S> {
        let mut games: Vec<S> = self
            .stored("Saved game not loaded", Store::saved_games)
            .unwrap_or_default();
        games.retain(|game| !self.unsaved.dropped.contains(&game.id()));
        for unsaved in S::queue(&mut self.unsaved) {
            games.retain(|game| game.id() != unsaved.id());
            games.insert(0, unsaved.clone());
        }
        games
    }

    pub(super) fn save_game<S: Queued>(&mut self, game: S) {
        self.unsaved.dropped.retain(|&id| id != game.id());
        S::queue(&mut self.unsaved).retain(|unsaved| unsaved.id() != game.id());
        S::queue(&mut self.unsaved).push(game);
        self.save_games::<S>();
    }

    fn save_games<S: Queued>(&mut self) {
        self.write_queue("Game not saved", S::queue, |store, game| {
            store.save_game(game.clone())
        });
    }

    pub(super) fn drop_saved_game<S: Queued>(&mut self, id: GameId) {
        S::queue(&mut self.unsaved).retain(|unsaved| unsaved.id() != id);
        if self
            .stored("Saved game not removed", |store| {
                store.remove_saved_game::<S>(id)
            })
            .is_none()
        {
            self.unsaved.dropped.push(id);
        }
    }

    pub(super) fn progress(&mut self) -> Progress {
        let mut progress = self
            .stored("Progress not loaded", Store::progress)
            .unwrap_or_default();
        progress.add(&self.unsaved.progress);
        progress
    }

    pub(super) fn make_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.unsaved.progress);
        let new = std::mem::take(&mut self.unsaved.progress);
        if new != Progress::default()
            && self
                .stored("Progress not saved", |store| store.add_progress(&new))
                .is_none()
        {
            self.unsaved.progress = new;
        }
    }

    /// A last try at all that could not be written.
    pub(super) fn save_unsaved(&mut self) {
        self.save_scores();
        self.save_records();
        self.save_games::<SavedGame>();
        self.save_games::<Saved2048>();
        self.make_progress(|_| ());
    }

    /// Changes the settings in force, and those in the file.
    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.stored("Changed for this run only", |store| {
            store.change_settings(change)
        });
    }
}
