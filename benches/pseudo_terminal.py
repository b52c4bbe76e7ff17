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

QUIET = 0.01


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
