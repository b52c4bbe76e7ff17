#!/usr/bin/env python3
"""Times `review` on scripted games, from Hard to boards with ten and a hundred times the cells."""

import json
import statistics
import subprocess
from collections import deque
from collections.abc import Callable, Iterator

from build import built, cpu_ms

Cell = tuple[int, int]
Move = tuple[str, Cell]

HARD_GAMES = 100
LARGE_SIZES = ["100x100/2000", "316x316/20000", "1000x1000/200000"]


class Board:
    def __init__(self, text: str) -> None:
        self.rows = text.split()
        self.cells = {(x, y): sign for y, row in enumerate(self.rows) for x, sign in enumerate(row)}
        self.start = next(cell for cell, sign in self.cells.items() if sign == "S")
        self.open: set[Cell] = set()

    def around(self, cell: Cell) -> list[Cell]:
        x, y = cell
        square = ((x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)
        return [near for near in square if near in self.cells]

    def is_mine(self, cell: Cell) -> bool:
        return self.cells[cell] == "*"

    def dig(self, cell: Cell) -> list[Cell]:
        """Returns the cells that open."""
        opened = [cell]
        self.open.add(cell)
        for each in opened:
            if not any(map(self.is_mine, self.around(each))):
                hidden = [near for near in self.around(each) if near not in self.open]
                self.open.update(hidden)
                opened += hidden
        return opened


def careful(board: Board) -> Iterator[Move]:
    """Flags and chords by single numbers. When stuck, it digs a safe cell at the edge, proven or not."""
    flags: set[Cell] = set()
    yield "dig", board.start
    changed = deque(board.dig(board.start))
    edge: deque[Cell] = deque()
    anywhere = iter(board.cells)
    while True:
        while changed:
            cell = changed.pop()
            for number in [near for near in [cell, *board.around(cell)] if near in board.open]:
                hidden = [near for near in board.around(number) if near not in board.open and near not in flags]
                mines = sum(map(board.is_mine, hidden))
                if hidden and mines == 0:
                    yield "chord", number
                    changed.extend(new for near in hidden if near not in board.open for new in board.dig(near))
                elif mines == len(hidden):
                    yield from (("flag", mine) for mine in hidden)
                    flags.update(hidden)
                    changed.extend(hidden)
                elif number == cell:
                    edge.extend(hidden)
        cell = edge.popleft() if edge else next(anywhere, None)
        if cell is None:
            return
        if cell not in board.open and not board.is_mine(cell):
            yield "dig", cell
            changed.extend(board.dig(cell))


def reckless(board: Board) -> Iterator[Move]:
    """Digs the safe cells in reading order, with no flags, so that many are guesses."""
    for cell in [board.start, *board.cells]:
        if cell not in board.open and not board.is_mine(cell):
            board.dig(cell)
            yield "dig", cell


def replay(text: str, player: Callable[[Board], Iterator[Move]]) -> str:
    board = Board(text)
    moves = [{"ms": 300 * number, kind: cell} for number, (kind, cell) in enumerate(player(board))]
    record = {"rows": board.rows, "starts_dug": False, "moves": moves}
    return json.dumps({"version": 1, "player": player.__name__, "ended": None, "ms": 0, "record": record})


def boards(game: str, size: str, count: int) -> list[str]:
    command = [game, "generate", size, "--count", str(count), "--seed", "2027"]
    return subprocess.check_output(command, text=True).split("\n\n")


def main() -> None:
    game = built("minesweeper", "--bin", "minesweeper")
    for player in (careful, reckless):
        games = (replay(text, player) for text in boards(game, "hard", HARD_GAMES))
        times = [cpu_ms([game, "review", "-", "--json"], text)[1] for text in games]
        print(f"Hard, {player.__name__}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    print("\n| Board | Player | Moves | Unclear | CPU s | Without par | Against the row above |")
    print("|---|---|---|---|---|---|---|")
    for player in (careful, reckless):
        before = None
        for size in LARGE_SIZES:
            (text,) = boards(game, size, 1)
            report, total = cpu_ms([game, "review", "-", "--json"], replay(text, player))
            par = cpu_ms([game, "check", "-", "--par"], text)[1] - cpu_ms([game, "check", "-"], text)[1]
            moves = json.loads(report)["moves"]
            unclear = sum(move["verdict"] == "unclear" for move in moves)
            ratio = f"{(total - par) / before:.1f}x" if before else ""
            before = total - par
            figures = f"{len(moves):,} | {unclear:,} | {total / 1000:.2f} | {before / 1000:.2f} | {ratio}"
            print(f"| {size} | {player.__name__} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
