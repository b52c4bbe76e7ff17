-- Each game's first ending. `number` puts the games in order, the imported ones before all others.
-- `board` is a hash of the mines, and `standing` has a bit for each fact.
CREATE TABLE games (
    id TEXT PRIMARY KEY, number INTEGER NOT NULL, date TEXT, player TEXT,
    width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
    preset TEXT, mode TEXT, daily INTEGER NOT NULL,
    result TEXT NOT NULL, ranked INTEGER NOT NULL, standing INTEGER,
    ms INTEGER NOT NULL, bbbv INTEGER NOT NULL, solved_bbbv INTEGER, clicks INTEGER NOT NULL,
    no_flags INTEGER, imported INTEGER NOT NULL, board INTEGER
);
CREATE INDEX games_in_order ON games (number);
CREATE INDEX games_by_date ON games (date, number);
CREATE INDEX games_by_table ON games (preset, mode, number);
CREATE INDEX games_by_board ON games (board);
CREATE INDEX wins_by_speed ON games (preset, mode, 1.0 * bbbv / ms) WHERE ranked AND result = 'won';
CREATE INDEX wins_by_efficiency ON games (preset, mode, 1.0 * bbbv / clicks) WHERE ranked AND result = 'won';

-- The moves are kept apart, so that a list of all games does not have to read them.
CREATE TABLE replays (
    id TEXT PRIMARY KEY, ended TEXT, evf_mode INTEGER, record BLOB NOT NULL,
    began TEXT, inherited INTEGER NOT NULL, name_bytes BLOB
);

-- The game that a kept or saved one was raced against, as replay JSON or a race code.
CREATE TABLE rivals (id TEXT PRIMARY KEY, rival TEXT NOT NULL);

-- Boards that may be in no kept game: those that were begun in game `id`, or watched, with no id.
CREATE TABLE seen (board INTEGER NOT NULL, id TEXT NOT NULL, PRIMARY KEY (board, id)) WITHOUT ROWID;

-- Games that the player has deleted, so that neither scores.json nor an old file brings them back.
CREATE TABLE deleted (id TEXT PRIMARY KEY) WITHOUT ROWID;

-- Unfinished games. The record is apart, so that it is not rewritten when only the clock has moved.
CREATE TABLE saves (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, state TEXT NOT NULL);
CREATE TABLE saved_records (id TEXT PRIMARY KEY, record BLOB NOT NULL);

-- The window that last resumed a game. One that was never resumed belongs to the window that began it.
CREATE TABLE owners (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, owner INTEGER NOT NULL, is_behind INTEGER NOT NULL);

-- Every score, from which scores.json gets the best ten of each table.
CREATE TABLE scores (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL, score_table TEXT NOT NULL,
    name TEXT NOT NULL, date TEXT NOT NULL, ms INTEGER, points INTEGER,
    UNIQUE (id, score_table)
);
CREATE INDEX scores_by_rank ON scores (score_table, ms, points DESC);

CREATE TABLE daily_attempts (date TEXT PRIMARY KEY, id TEXT NOT NULL, result TEXT) WITHOUT ROWID;
CREATE TABLE lessons (lesson TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE practice_days (date TEXT PRIMARY KEY, day TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE drill_streaks (topic TEXT PRIMARY KEY, best INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE drill_times (number INTEGER PRIMARY KEY, topic TEXT NOT NULL, ms INTEGER NOT NULL);
CREATE INDEX drill_times_by_topic ON drill_times (topic);
CREATE TABLE puzzles (number INTEGER PRIMARY KEY, layout TEXT NOT NULL UNIQUE, tries INTEGER NOT NULL, puzzle TEXT NOT NULL);

-- A cache: a game is analysed again if the analyser's version is another.
CREATE TABLE analyses (id TEXT PRIMARY KEY, version INTEGER NOT NULL, analysis TEXT NOT NULL);

-- The files of format versions 1 and 2 that have been read.
CREATE TABLE old_files (name TEXT PRIMARY KEY, stamp TEXT NOT NULL) WITHOUT ROWID;

-- One row. Each transaction draws a new `change`, by which other windows notice it.
CREATE TABLE profile (change INTEGER NOT NULL, last_choice TEXT);
INSERT INTO profile VALUES (random(), NULL);
