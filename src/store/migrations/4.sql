-- Every game has flags, from which `ranked` follows. That column stays only for the indexes of records.
-- The bits are those of `GameFlag`: 4 a given board, 64 a daily one, 2048 an unknown reason, 4096 imported.
ALTER TABLE games RENAME COLUMN standing TO flags;
UPDATE games SET flags = CASE WHEN ranked THEN 0 WHEN daily THEN 64 WHEN preset IS NULL THEN 4 ELSE 2048 END
WHERE flags IS NULL;
UPDATE games SET flags = flags | 4096 WHERE imported;
ALTER TABLE games DROP COLUMN imported;

-- The 3BV that a game's start cells solved. `mod.rs` fills it in from the replays.
ALTER TABLE games ADD COLUMN given_bbbv INTEGER NOT NULL DEFAULT 0;
CREATE INDEX imported_wins ON games (preset, mode, ms) WHERE flags & 4096 AND result = 'won';

-- `turn` is the `number` that a row had in the folder where it was made, and it stays the same in a merge.
-- It orders equal scores, and tells equal drill times apart.
ALTER TABLE scores ADD COLUMN turn INTEGER;
UPDATE scores SET turn = number;
DROP INDEX scores_by_rank;
CREATE INDEX scores_by_rank ON scores (score_table, ms, points DESC, date, turn, id);
ALTER TABLE drill_times ADD COLUMN turn INTEGER;
UPDATE drill_times SET turn = number;
CREATE UNIQUE INDEX drill_times_once ON drill_times (turn, topic, ms);

-- When the attempt began, in Unix milliseconds. For an older one, the end of its game has to do.
ALTER TABLE daily_attempts ADD COLUMN began INTEGER;
UPDATE daily_attempts SET began = (SELECT 1000 * unixepoch(ended) FROM replays WHERE replays.id = daily_attempts.id);

-- The steps of the path. `misses` is the fewest with which one was done, and `is_perfect` says that it was
-- done with no miss and no hint. `unfinished` holds the moves of a board that is half done.
CREATE TABLE path_steps (step TEXT PRIMARY KEY, misses INTEGER, is_perfect INTEGER NOT NULL, unfinished TEXT) WITHOUT ROWID;

-- Each first try at a rated puzzle, by its time in Unix milliseconds. The last has the player's rating.
CREATE TABLE puzzle_tries (time INTEGER PRIMARY KEY, try TEXT NOT NULL);

-- What was taken away: saves, so that no merge brings them back, and scores, so that scores.json does not.
CREATE TABLE removed (what TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (what, id)) WITHOUT ROWID;

-- The rows that `import --remove` may take out, because an import added them. A game has a flag for this.
CREATE TABLE merged (table_name TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (table_name, key)) WITHOUT ROWID;

-- The writes that have come in from a waiting file, so that none is made twice.
CREATE TABLE arrived (id TEXT PRIMARY KEY) WITHOUT ROWID;

-- The games that have changed since the backup got them.
CREATE TABLE backup_queue (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL);
CREATE TRIGGER game_added AFTER INSERT ON games BEGIN INSERT INTO backup_queue (id) VALUES (new.id); END;
CREATE TRIGGER game_changed AFTER UPDATE ON games BEGIN INSERT INTO backup_queue (id) VALUES (new.id); END;
CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN INSERT INTO backup_queue (id) VALUES (old.id); END;
