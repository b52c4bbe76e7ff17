#!/usr/bin/env python3
"""Compares a player who has 100,000 games with one who has none, and with one whose file is locked.

It first times imports: of any folders that it is given, and of scripted games. It needs GNU time.
"""

import json
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from build import built
from pseudo_terminal import running
from review import boards, careful, replay

GAMES = 100_000
DIFFERENT_GAMES = 200
RUNS = 11
WINDOW = (80, 24)
BOARD = "*.*\nSSS\n"
# They flag both mines, and go to the last safe cell.
KEYS = b"wqddqa"


def fill(game: str, home: Path) -> None:
    """Gives a player that many Hard wins: some that the game itself stores, and copies of those."""
    env = {**os.environ, "MINESWEEPER_HOME": str(home)}
    with tempfile.TemporaryDirectory() as replays:
        for number, board in enumerate(boards(game, "hard", DIFFERENT_GAMES)):
            Path(replays, f"{number}.json").write_text(replay(board, careful))
        subprocess.run([game, "import", replays], env=env, check=True, stdout=subprocess.DEVNULL)
    with closing(sqlite3.connect(home / "games.sqlite")) as database, database:
        database.execute("UPDATE games SET flags = 0, ranked = 1, preset = 'hard', mode = 'no-guess'")
        for table in ("games", "replays"):
            rows = database.execute(f"SELECT * FROM {table} ORDER BY id").fetchall()
            insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})"
            for number in range(len(rows), GAMES):
                row = [f"{number * 0x9E3779B97F4A7C15 % 2**64:016x}", *rows[number % len(rows)][1:]]
                if table == "games":
                    row[1:3] = number, str(date(2020, 1, 1) + timedelta(number // 50))
                database.execute(insert, row)
        database.execute("DELETE FROM backup_queue")
    # The backup is up to date, as it would be after years of play.
    shutil.copy(home / "games.sqlite", home / "games.backup.sqlite")


def to_the_menu(game: str, home: Path) -> float:
    began = time.perf_counter()
    with running([game], str(home), WINDOW) as terminal:
        return 1000 * (time.perf_counter() - began) + terminal.painted(b"", quiet=0.1)[0]


def an_ending(game: str, home: Path, is_locked: bool) -> tuple[float, float, float]:
    """The milliseconds of the slowest key of a short game, of the one that wins it, and of quitting at once."""
    board = home / "board.txt"
    board.write_text(BOARD)
    with (
        running([game, "play", str(board)], str(home), WINDOW) as terminal,
        closing(sqlite3.connect(home / "games.sqlite")) as other_program,
    ):
        terminal.painted(b"", quiet=0.2)
        # This uncovers the board.
        terminal.painted(b"e", quiet=0.2)
        if is_locked:
            other_program.execute("BEGIN EXCLUSIVE")
        keys = [terminal.painted(bytes([key]), quiet=0.005)[0] for key in KEYS]
        ending = terminal.painted(b"e", quiet=0.005)[0]
        began = time.perf_counter()
        os.write(terminal.end, b"\x03")
        while not os.waitid(os.P_PID, terminal.pid, os.WEXITED | os.WNOWAIT | os.WNOHANG):
            terminal.painted(b"", patience=0.001, quiet=0.001)
        return max(keys), ending, 1000 * (time.perf_counter() - began)


def progress(game: str, home: Path) -> list[float]:
    """The milliseconds to open Progress and then the list of games, and of the slowest key in each."""
    with running([game], str(home), WINDOW) as terminal:
        terminal.painted(b"", quiet=0.1)
        terminal.painted(b"ssss")
        times = [terminal.painted(b"e", quiet=0.4)[0], max(terminal.painted(b"s")[0] for _ in range(6))]
        return [*times, terminal.painted(b"e", quiet=0.3)[0], max(terminal.painted(b"s")[0] for _ in range(40))]


def imports(game: str, folder: Path, games: int) -> None:
    """`folder` has replays to import, or else is given that many."""
    if games:
        for number, board in enumerate(boards(game, "hard", games)):
            (folder / f"{number}.json").write_text(replay(board, careful))
    with tempfile.TemporaryDirectory() as home:
        command = ["/usr/bin/time", "-f", "%U %S %M", game, "import", str(folder), "--json"]
        ran = subprocess.run(command, env={"MINESWEEPER_HOME": home}, check=True, capture_output=True, text=True)
    added, (user, system, kilobytes) = json.loads(ran.stdout)["added"], map(float, ran.stderr.split())
    print(f"Importing {added:,} games: {1000 * (user + system) / added:.1f} ms of CPU each, {kilobytes / 1000:.0f} MB.")


def main() -> None:
    game = built("minesweeper")
    for folder in sys.argv[1:]:
        imports(game, Path(folder), 0)
    for games in (500, 4000):
        with tempfile.TemporaryDirectory() as folder:
            imports(game, Path(folder), games)
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as old:
        fill(game, Path(old))
        print(f"A Hard win takes {Path(old, 'games.sqlite').stat().st_size / GAMES:.0f} bytes.\n")
        players = {
            "No games": (Path(new), False),
            f"{GAMES:,} games": (Path(old), False),
            "The same, locked": (Path(old), True),
        }
        times: dict[str, list[tuple[float, ...]]] = defaultdict(list)
        # They take turns, so noise hits all alike.
        for _ in range(RUNS):
            for name, (home, is_locked) in players.items():
                times[name].append((to_the_menu(game, home), *an_ending(game, home, is_locked)))
            # This takes in what the locked run has left waiting, so that no other run pays for it.
            subprocess.run([game, "stats"], env={"MINESWEEPER_HOME": old}, check=True, stdout=subprocess.DEVNULL)
        # The last game played would otherwise choose the table.
        with closing(sqlite3.connect(Path(old, "games.sqlite"))) as database, database:
            database.execute("DELETE FROM games WHERE width < 30")
        figures = (statistics.median(column) for column in zip(*(progress(game, Path(old)) for _ in range(5))))
        print("Progress: {:.0f} ms, a page {:.1f} ms. The list: {:.0f} ms, a row {:.1f} ms.\n".format(*figures))
        with closing(sqlite3.connect(Path(new, "games.sqlite"))) as database:
            assert database.execute("SELECT count(*) FROM games WHERE result = 'won'").fetchone() == (RUNS,)
    print("| Player | To the menu, ms | Slowest key, ms | Ending, ms | Quitting, ms |\n|---|---|---|---|---|")
    for name, runs in times.items():
        print(f"| {name} | {' | '.join(f'{statistics.median(column):.2f}' for column in zip(*runs))} |")


if __name__ == "__main__":
    main()
