#!/usr/bin/env python3
"""Compares the time from a key or a click to its last painted byte with nbmines, in one run.

It then counts the bytes and the CPU time of the board in pixels.
"""

import statistics
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from build import built, installed
from pseudo_terminal import Terminal, running
from review import boards

Window = tuple[int, int]

MOVES = 160
FIRST_DIGS = 100
WINDOWS = [(80, 24), (200, 50)]
SIZES = ["easy", "hard", "1000x1000/200000"]
PEER = "nbmines"
CORNER = b"\x1b[H\x1b[5~"
# Round a square, in letters that both games know.
LETTERS = [bytes([letter]) for letter in b"lllljjjjhhhhkkkk"]
ARROWS = [b"\x1b[" + bytes([letter]) for letter in b"CCCCBBBBDDDDAAAA"]


def mouse(button: int, ends: bytes) -> Callable[[int, Window], bytes]:
    """Reports of one button, on two cells in turn that every board has."""

    def report(move: int, window: Window) -> bytes:
        column, row = window[0] // 2 - 4 - 8 * (move % 2), window[1] // 2 - 6
        return b"".join(b"\x1b[<%d;%d;%d%c" % (button, column, row, end) for end in ends)

    return report


# Each has the keys that come before it, and its own for each move.
INPUTS: dict[str, tuple[bytes, Callable[[int, Window], bytes]]] = {
    "letter": (b"", lambda move, _: LETTERS[move % 16]),
    "arrow": (b"", lambda move, _: ARROWS[move % 16]),
    "flag key": (CORNER, lambda *_: b"q"),
    "right click": (b"", mouse(2, b"Mm")),
    "pointer": (b"", mouse(35, b"M")),
    "left press": (b"", mouse(0, b"M")),
}


def median(runs: list[tuple[float, int]]) -> float:
    return statistics.median(ms for ms, _ in runs)


def start(stack: ExitStack, command: list[str], window: Window, pixels: bool = False) -> Terminal:
    home = stack.enter_context(tempfile.TemporaryDirectory())
    terminal = stack.enter_context(running(command, home, window, pixels))
    terminal.painted(b"", quiet=0.3)
    return terminal


def compare_keys(game: str, peer: list[str], window: Window) -> None:
    with ExitStack() as stack:
        terminals = {size: start(stack, [game, "play", size, "--seed", "1"], window) for size in SIZES}
        idle = sum(terminal.painted(b"", patience=1)[1] for terminal in terminals.values())
        for terminal in terminals.values():
            # So that there are numbers to draw, a clock that runs, and a corner that stays hidden.
            terminal.painted(CORNER + b"qssssdddde", quiet=0.6)
        nbmines = start(stack, peer, window)
        runs: dict[tuple[str, str], list[tuple[float, int]]] = defaultdict(list)
        for kind, (before, keys) in INPUTS.items():
            for terminal in terminals.values():
                terminal.painted(before, patience=0.1, quiet=0.1)
            # They take turns, so noise hits all alike.
            for move in range(MOVES):
                runs[PEER, kind].append(nbmines.painted(LETTERS[move % 16], quiet=0.003))
                for size, terminal in terminals.items():
                    terminal.painted(b"", patience=0, quiet=0)
                    runs[size, kind].append(terminal.painted(keys(move, window), quiet=0.003))
                assert move < 9 or all(median(runs[size, kind]) < 100 for size in SIZES), f"{kind} paints nothing"
    for size in SIZES:
        ratios = {kind: median(runs[size, kind]) / median(runs[PEER, kind]) for kind in INPUTS}
        figures = " | ".join(f"{ratio:.2f}" for ratio in ratios.values())
        print(f"| {window[0]}x{window[1]} | {size} | {figures} | {max(ratios.values()):.2f} |")
    print(f"| | nbmines takes {median(runs[PEER, 'letter']):.2f} ms. Idle bytes: {idle} |", flush=True)


def first_digs(game: str) -> None:
    for window in WINDOWS:
        with ExitStack() as stack:
            terminal, digs = start(stack, [game, "play", "hard"], window), []
            for _ in range(FIRST_DIGS):
                digs.append(terminal.painted(b"e"))
                terminal.painted(b"n")
        slowest = max(ms for ms, _ in digs)
        print(
            f"A first dig on Hard at {window[0]}x{window[1]}: median {median(digs):.2f} ms, slowest {slowest:.2f} ms."
        )


def in_pixels(game: str) -> None:
    print("\n| Window | First frame, CPU ms | Cursor move, most bytes | Whole board, bytes |\n|---|---|---|---|")
    for window in [(80, 24), (120, 35), (200, 50)]:
        with ExitStack() as stack:
            # All but one cell is open, which takes the most looks and colours.
            board = Path(stack.enter_context(tempfile.TemporaryDirectory()), "board.txt")
            rows = boards(game, "hard", 1)[0].replace(".", "S")
            board.write_text(rows.replace("*S*", "*.*", 1))
            terminal = start(stack, [game, "play", str(board)], window, pixels=True)
            # This uncovers the board.
            terminal.painted(b"e", quiet=0.2)
            cpu = terminal.cpu_ms()
            keys = [bytes([key]) for key in b"s" + (b"d" * 25 + b"s" + b"a" * 25 + b"s") * 3]
            move = max(terminal.painted(key, patience=0.02)[1] for key in keys)
            terminal.painted(b"p")
            whole = terminal.painted(b"p", quiet=0.1)[1]
        assert move and whole, "the board is not painted"
        print(f"| {window[0]}x{window[1]} | {cpu:.0f} | {move} | {whole:,} |")


def main() -> None:
    peer = [installed(PEER, "nbsdgames"), "-l", "16", "-w", "30", "-m", "99"]
    game = built("minesweeper")
    print(f"| Window | Board | {' | '.join(INPUTS)} | Worst |\n|---|---|{'---|' * len(INPUTS)}---|")
    for window in WINDOWS:
        compare_keys(game, peer, window)
    print()
    first_digs(game)
    in_pixels(game)


if __name__ == "__main__":
    main()
