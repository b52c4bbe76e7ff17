//! The game's use of the store. A failure becomes a notice, and play goes on.

use super::Context;
use crate::store::{
    Feat, Finished, GameId, Progress, SavedGame, Score, Scores, Settings, Store, StoreError, Table,
};

/// What could not be written. It counts for this run, and each later save tries it again.
#[derive(Default)]
pub struct Unsaved {
    scores: Vec<(Table, Score)>,
    /// Oldest first.
    games: Vec<SavedGame>,
    progress: Progress,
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
        self.stored("History not loaded", |store| store.history())
            .unwrap_or_default()
    }

    /// The last one left comes first.
    pub(super) fn saved_games(&mut self) -> Vec<SavedGame> {
        let mut games = self
            .stored("Saved game not loaded", Store::saved_games)
            .unwrap_or_default();
        for unsaved in &self.unsaved.games {
            games.retain(|game| game.tag.id != unsaved.tag.id);
            games.insert(0, unsaved.clone());
        }
        games
    }

    pub(super) fn save_game(&mut self, game: SavedGame) {
        self.unsaved
            .games
            .retain(|unsaved| unsaved.tag.id != game.tag.id);
        self.unsaved.games.push(game);
        self.save_games();
    }

    fn save_games(&mut self) {
        for game in std::mem::take(&mut self.unsaved.games) {
            if self
                .stored("Game not saved", |store| store.save_game(game.clone()))
                .is_none()
            {
                self.unsaved.games.push(game);
            }
        }
    }

    pub(super) fn drop_saved_game(&mut self, id: GameId) {
        self.unsaved.games.retain(|unsaved| unsaved.tag.id != id);
        if self
            .store
            .saved_games()
            .is_ok_and(|games| games.iter().any(|game| game.tag.id == id))
        {
            self.stored("Saved game not removed", |store| {
                store.remove_saved_game(id)
            });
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
        self.save_games();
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
