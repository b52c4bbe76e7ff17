#!/usr/bin/env python3
"""Compares the time and bytes from a key to its last painted byte with nbmines, in one run."""

import fcntl
import json
import os
import select
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from build import built, installed

MOVES = 400
QUIET = 0.01
WINDOWS = [(80, 24), (200, 50)]


@contextmanager
def running(command: list[str], home: str, window: tuple[int, int]) -> Iterator[int]:
    """Runs a program in a pseudo-terminal of that many columns and rows, and yields the other end."""
    ours, theirs = os.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("HHHH", window[1], window[0], 0, 0))
    env = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "MINESWEEPER_HOME": home, "HOME": home}
    child = subprocess.Popen(
        command,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=env,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    )
    try:
        yield ours
    finally:
        child.kill()
        child.wait()
        os.close(ours)
        os.close(theirs)


def painted(terminal: int, keys: bytes, patience: float = 2.0, quiet: float = QUIET) -> tuple[float, int]:
    """Milliseconds from `keys` to the last byte that follows them, and how many bytes did."""
    began = last = time.perf_counter()
    os.write(terminal, keys)
    count = 0
    while select.select([terminal], [], [], quiet if count else patience)[0]:
        count += len(os.read(terminal, 1 << 16))
        last = time.perf_counter()
    return 1000 * (last - began), count


def cursor_moves(
    commands: dict[str, list[str]], window: tuple[int, int]
) -> dict[str, tuple[list[tuple[float, int]], int]]:
    """For each game, the time and bytes of each move, and the bytes of two idle seconds."""
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        terminals = {name: stack.enter_context(running(command, home, window)) for name, command in commands.items()}
        results: dict[str, tuple[list[tuple[float, int]], int]] = {}
        for name, terminal in terminals.items():
            painted(terminal, b"", quiet=0.3)
            results[name] = [], painted(terminal, b"")[1]
            # This game's first dig, so that there are numbers to draw. nbmines ignores it.
            painted(terminal, b"e", quiet=0.8)
        # Round a square, in keys that both games know. They take turns, so noise hits all alike.
        square = b"lllljjjjhhhhkkkk"
        for move in range(MOVES):
            for name, terminal in terminals.items():
                painted(terminal, b"", patience=0)
                results[name][0].append(painted(terminal, square[move % 16 : move % 16 + 1]))
    return results


def with_history(game: str, games: int) -> tuple[float, float]:
    """The median milliseconds to the main menu, and from there to the statistics."""
    line = {"version": 1, "id": "1", "date": "2026-01-01", "width": 9, "height": 9, "mines": 10, "preset": "easy"}
    line |= {"mode": "no-guess", "won": True, "ranked": True, "ms": 9000, "bbbv": 14, "clicks": 20}
    starts, statistics_screens = [], []
    with tempfile.TemporaryDirectory() as home:
        Path(home, "history.jsonl").write_text((json.dumps(line) + "\n") * games)
        for _ in range(15):
            began = time.perf_counter()
            with running([game], home, WINDOWS[0]) as terminal:
                starts.append(1000 * (time.perf_counter() - began) + painted(terminal, b"", quiet=0.1)[0])
                painted(terminal, b"se")
                statistics_screens.append(painted(terminal, b"\t", quiet=0.5)[0])
    return statistics.median(starts), statistics.median(statistics_screens)


def main() -> None:
    peer = [installed("nbmines", "nbsdgames"), "-l", "16", "-w", "30", "-m", "99"]
    game = built("minesweeper")
    commands = {
        "nbmines 30x16/99": peer,
        "This, 9x9/10": [game, "play", "easy", "--seed", "1"],
        "This, 30x16/99": [game, "play", "hard", "--seed", "1"],
        "This, 1000x1000/200000": [game, "play", "1000x1000/200000", "--seed", "1"],
    }
    print("| Window | Game | Median ms | Against nbmines | Median bytes | Most bytes | Idle bytes |")
    print("|---|---|---|---|---|---|---|")
    for window in WINDOWS:
        runs = cursor_moves(commands, window)
        peer_ms = statistics.median(ms for ms, _ in runs["nbmines 30x16/99"][0])
        for name, (moves, idle) in runs.items():
            ms, counts = statistics.median(ms for ms, _ in moves), [count for _, count in moves]
            figures = f"{ms:.2f} | {ms / peer_ms:.2f}x | {statistics.median(counts):.0f} | {max(counts)} | {idle}"
            print(f"| {window[0]}x{window[1]} | {name} | {figures} |")
    for games in (0, 100_000):
        start, screen = with_history(game, games)
        print(f"With {games} games of history: {start:.1f} ms to the menu, {screen:.1f} ms to the statistics.")


if __name__ == "__main__":
    main()
