#!/usr/bin/env python3
"""Compares this checkout with another git revision, in one run: the build from nothing, and what a player waits for.

Usage: benches/revision.py REVISION
"""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from build import ROOT, cpu_ms
from latency import CORNER, INPUTS, MOVES, WINDOWS, start

RUNS = 15
COMMANDS = [
    "generate easy --count 60000 --seed 1",
    "generate hard --count 3000 --seed 1",
    "generate hard --logic fiendish --count 30 --seed 1",
    "autoplay hard --games 100 --seed 1 --jobs 1",
    "check daily:2026-01-01 --par",
]


def cold_build(source: Path, target: Path) -> float:
    """The seconds that it takes, without the downloads."""
    subprocess.run(["cargo", "fetch", "--quiet", "--locked"], cwd=source, check=True)
    began = time.perf_counter()
    subprocess.run(["cargo", "build", "--quiet", "--release", "--target-dir", target], cwd=source, check=True)
    return time.perf_counter() - began


def row(name: str, figures: list[float]) -> None:
    theirs, ours = figures
    print(f"| {name} | {theirs:.4g} | {ours:.4g} | {ours / theirs:.2f} |", flush=True)


def compare_commands(games: list[str]) -> None:
    for command in COMMANDS:
        # They take turns, so noise hits both alike.
        runs = [[cpu_ms([game, *command.split()], "")[1] for game in games] for _ in range(RUNS)]
        row(f"`{command}`, CPU ms", [min(times) for times in zip(*runs)])


def compare_keys(games: list[str]) -> None:
    for window, pixels in [(window, False) for window in WINDOWS] + [(WINDOWS[-1], True)]:
        with ExitStack() as stack:
            terminals = [start(stack, [game, "play", "hard", "--seed", "1"], window, pixels) for game in games]
            medians = []
            for terminal in terminals:
                terminal.painted(CORNER + b"qssssdddde", quiet=0.6)
            for before, keys in INPUTS.values():
                for terminal in terminals:
                    terminal.painted(before, patience=0.1, quiet=0.1)
                runs = [[it.painted(keys(move, window), 0.05, 0.003)[0] for it in terminals] for move in range(MOVES)]
                medians.append([statistics.median(times) for times in zip(*runs)])
        name = f"The worst kind of input at {window[0]}x{window[1]}{' in pixels' * pixels}, ms"
        row(name, max(medians, key=lambda pair: pair[1] / pair[0]))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(f"| | {sys.argv[1]} | This checkout | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        clone, targets = Path(folder, "clone"), [Path(folder, "theirs"), Path(folder, "ours")]
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", sys.argv[1]], cwd=clone, check=True)
        row("`cargo build --release`, s", [cold_build(*build) for build in zip([clone, ROOT], targets)])
        games = [str(target / "release/minesweeper") for target in targets]
        compare_commands(games)
        compare_keys(games)


if __name__ == "__main__":
    main()
