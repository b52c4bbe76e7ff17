#!/usr/bin/env python3
"""Compares dealing, exact odds and par with Simon Tatham's Mines and ms_toollib, in one run.

It then measures the levels of logic, which no peer has. `peers.py levels` does only that,
`peers.py deal` only compares dealing, and `peers.py par` only par.
"""

import importlib
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import NamedTuple

from build import ROOT, built, cpu_ms, installed

SECONDS = 2.0
HIDDEN = 10  # ms_toollib's code for a hidden cell
MINE = -1  # and for a mine
PAR_BOARDS = 500


class Size(NamedTuple):
    width: int
    height: int
    mines: int
    # Whether ms_toollib's fresh deals ever succeed here; if not, only its repairing placer runs.
    fresh: bool = True


SIZES = [Size(9, 9, 10), Size(16, 16, 40), Size(30, 16, 99), Size(30, 20, 130)]
SIZES += [Size(30, 16, 170, fresh=False), Size(100, 100, 2000, fresh=False)]
LEVELS = ("gentle", "tricky", "fiendish")
CUSTOM_SIZES = ["5x5/5", "8x8/10", "30x16/30", "30x16/170", "30x16/240"]
CUSTOM_SIZES += ["100x100/500", "100x100/2000", "100x100/3500", "1000x1000/200000"]


def toollib() -> ModuleType:
    folder = ROOT / "target" / "peers"
    if not folder.exists():
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--target", folder, "ms-toollib"], check=True)
    sys.path.insert(0, str(folder))
    return importlib.import_module("ms_toollib")


def child_seconds(command: list[str]) -> float:
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return usage.ru_utime + usage.ru_stime


def own_seconds(work: Callable[[], object], count: int) -> float:
    began = time.process_time()
    for _ in range(count):
        work()
    return time.process_time() - began


def ms_each(seconds_for: Callable[[int], float]) -> float:
    """CPU time for one board, from a batch so long that starting it costs next to nothing."""
    count = 2
    while (seconds := seconds_for(count)) < SECONDS:
        count = int(count * min(20, 1.3 * SECONDS / max(seconds, 1e-4))) + 1
    return 1000 * seconds / count


def compare_deals(timed: str, tatham: str, library: ModuleType) -> None:
    print("| Board | In a batch, ms | Anew, ms | Tatham, ms | ms_toollib, ms | Lead in a batch | Lead anew |")
    print("|---|---|---|---|---|---|---|")
    for width, height, mines, fresh in SIZES:
        name = f"{width}x{height}/{mines}"
        ours = ms_each(lambda n: child_seconds([timed, "deal", name, str(n)]))
        anew = ms_each(lambda n: child_seconds([timed, "deal-anew", name, str(n)]))
        theirs = ms_each(lambda n: child_seconds([tatham, "--generate", str(n), f"{width}x{height}n{mines}"]))
        placers = [library.laymine_solvable_adjust] + [library.laymine_solvable] * fresh
        deals = [partial(place, height, width, mines, height // 2, width // 2) for place in placers]
        best = min(ms_each(partial(own_seconds, deal)) for deal in deals)
        leads = " | ".join(f"{min(theirs, best) / own:.0f}x" for own in (ours, anew))
        print(f"| {name} | {ours:.3g} | {anew:.3g} | {theirs:.3g} | {best:.4g} | {leads} |", flush=True)


def compare_odds(timed: str, library: ModuleType) -> None:
    lines = subprocess.run([timed, "odds", "500"], check=True, capture_output=True, text=True).stdout.splitlines()
    ours, theirs, difference = [], [], 0.0
    for position in map(json.loads, lines):
        shown = [HIDDEN if number is None else number for number, _ in position["cells"]]
        rows = [shown[start : start + 30] for start in range(0, len(shown), 30)]
        began = time.perf_counter()
        odds, _ = library.cal_probability_onboard(rows, 99)
        theirs.append(1000 * (time.perf_counter() - began))
        ours.append(position["ms"])
        pairs = zip((own for _, own in position["cells"]), (other for row in odds for other in row))
        difference = max([difference] + [abs(own - other) for own, other in pairs if own is not None])
    this, peer = statistics.median(ours), statistics.median(theirs)
    print(f"\nOdds, median of {len(lines)} positions: {this:.3f} ms against {peer:.3f} ms, {peer / this:.0f}x.")
    print(f"The slowest took {max(ours):.2f} ms. The odds differ by at most {difference:.0e}.")


def numbers(board: str) -> list[list[int]]:
    """A board's text, as ms_toollib takes a layout."""
    rows = board.split()

    def mines_around(x: int, y: int) -> int:
        return sum(row[max(x - 1, 0) : x + 2].count("*") for row in rows[max(y - 1, 0) : y + 2])

    return [[MINE if cell == "*" else mines_around(x, y) for x, cell in enumerate(row)] for y, row in enumerate(rows)]


def par_and_zini(game: str, library: ModuleType, board: str) -> dict:
    output, with_par = cpu_ms([game, "check", "-", "--json", "--par"], board)
    _, without_par = cpu_ms([game, "check", "-", "--json"], board)
    report = json.loads(output)
    layout = numbers(board)
    began = time.process_time()
    zini = library.cal_zini(layout)
    zini_ms = 1000 * (time.process_time() - began)
    return {
        "bbbv": report["bbbv"],
        "zini": zini,
        "par": report["par"],
        "saved": zini - report["par"],
        "worse": report["par"] > zini,
        "par_ms": with_par - without_par,
        "zini_ms": zini_ms,
    }


def compare_par(library: ModuleType) -> None:
    game = built("minesweeper", "--bin", "minesweeper")
    print("\n| Hard boards | 3BV | ZiNi | Par | Clicks saved | Par is worse on | Par, ms | ZiNi, ms |")
    print("|---|---|---|---|---|---|---|---|")
    for name, options in (("Classic", ["--classic"]), ("No-guess", [])):
        command = [game, "generate", "hard", "--count", str(PAR_BOARDS), "--seed", "2027", *options]
        texts = subprocess.check_output(command, text=True).split("\n\n")
        boards = [par_and_zini(game, library, text) for text in texts]
        row = [name] + [f"{mean(boards, figure):.2f}" for figure in ("bbbv", "zini", "par", "saved")]
        row += [f"{mean(boards, 'worse'):.1%}", f"{mean(boards, 'par_ms'):.1f}", f"{mean(boards, 'zini_ms'):.2f}"]
        print(f"| {' | '.join(row)} |", flush=True)


def describe_boards(timed: str) -> None:
    print("\n| Board | Random deals that are no-guess | Their mean 3BV | Mean 3BV as dealt | Mines eaten |")
    print("|---|---|---|---|---|", flush=True)
    for size in ("9x9/10", "16x16/40", "30x16/99", "30x20/130", "30x16/170", "30x16/240"):
        subprocess.run([timed, "boards", size, "20000"], check=True)


def dealt(timed: str, size: str, mode: str, count: int, starts: str) -> list[dict]:
    command = [timed, "levels", size, mode, str(count), starts]
    return [json.loads(line) for line in subprocess.check_output(command, text=True).splitlines()]


def mean(boards: list[dict], figure: str) -> float:
    return statistics.fmean(board[figure] for board in boards)


def describe_levels(timed: str) -> None:
    print("\n| Board | Logic | Centre: mean ms | 99th | Anywhere: mean ms | 99th | Mean 3BV | Missed |")
    print("|---|---|---|---|---|---|---|---|")
    for size in ("easy", "medium", "hard", "evil"):
        for mode in ("no-guess", *LEVELS):
            centre, anywhere = (dealt(timed, size, mode, 600, starts) for starts in ("centre", "anywhere"))
            row = [size.title(), mode]
            for boards in (centre, anywhere):
                percentiles = statistics.quantiles((board["ms"] for board in boards), n=100)
                row += [f"{mean(boards, 'ms'):.2f}", f"{percentiles[98]:.1f}"]
            row += [f"{mean(centre, 'bbbv'):.1f}", str(sum(not board["reached"] for board in centre + anywhere))]
            print(f"| {' | '.join(row)} |", flush=True)
    print(f"\n| Board | {' | '.join(LEVELS)} |\n|---|---|---|---|")
    for size in CUSTOM_SIZES:
        row = [size]
        for mode in LEVELS:
            boards = dealt(timed, size, mode, 20, "anywhere")
            row.append(f"{mean(boards, 'reached'):.0%} in {mean(boards, 'ms'):.1f} ms")
        print(f"| {' | '.join(row)} |", flush=True)


def main() -> None:
    if sys.argv[1:] == ["par"]:
        compare_par(toollib())
        return
    timed = built("timed", "--bench", "timed")
    if sys.argv[1:] == ["deal"]:
        compare_deals(timed, installed("sgt-mines", "sgt-puzzles"), toollib())
        return
    if sys.argv[1:] != ["levels"]:
        tatham, library = installed("sgt-mines", "sgt-puzzles"), toollib()
        compare_deals(timed, tatham, library)
        compare_odds(timed, library)
        compare_par(library)
        describe_boards(timed)
    describe_levels(timed)


if __name__ == "__main__":
    main()
