"""Runs a program in a pseudo-terminal, and times what it paints."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

QUIET = 0.01
# The width and the height of a character, in pixels.
CHARACTER = (10, 20)
HAS_GRAPHICS = b"\x1b_Gi=31;OK\x1b\\"
ATTRIBUTES = b"\x1b[?62c"


@dataclass
class Terminal:
    end: int
    pid: int
    answers: bytes

    def painted(self, keys: bytes, patience: float = 2.0, quiet: float = QUIET) -> tuple[float, int]:
        """Milliseconds from `keys` to the last byte that follows them, and how many bytes did."""
        began = last = time.perf_counter()
        os.write(self.end, keys)
        count = 0
        while select.select([self.end], [], [], quiet if count else patience)[0]:
            chunk = os.read(self.end, 1 << 16)
            last = time.perf_counter()
            count += len(chunk)
            if chunk.endswith(b"\x1b[c"):
                os.write(self.end, self.answers)
        return 1000 * (last - began), count

    def cpu_ms(self) -> float:
        """What the program's threads have used so far. Linux only."""
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


@contextmanager
def running(command: list[str], home: str, window: tuple[int, int], pixels: bool = False) -> Iterator[Terminal]:
    """`window` is columns and rows."""
    ours, theirs = os.openpty()
    size = struct.pack("HHHH", window[1], window[0], window[0] * CHARACTER[0], window[1] * CHARACTER[1])
    fcntl.ioctl(ours, termios.TIOCSWINSZ, size)
    child = subprocess.Popen(
        command,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env={"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "MINESWEEPER_HOME": home, "HOME": home},
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    )
    try:
        yield Terminal(ours, child.pid, HAS_GRAPHICS * pixels + ATTRIBUTES)
    finally:
        child.kill()
        child.wait()
        os.close(ours)
        os.close(theirs)
