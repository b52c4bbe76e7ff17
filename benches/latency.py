#!/usr/bin/env python3
"""Compares the time and bytes from a key to its last painted byte with nbmines, in one run."""

import statistics
import tempfile
from contextlib import ExitStack

from build import built, installed
from pseudo_terminal import painted, running

MOVES = 400
WINDOWS = [(80, 24), (200, 50)]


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


if __name__ == "__main__":
    main()
