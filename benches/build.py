"""Finds or builds the programs that the benchmarks run."""

import json
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def built(name: str, *cargo_target: str) -> str:
    """The path of a release build of one of this project's targets."""
    command = ["cargo", "build", "--release", "--quiet", "--message-format=json", *cargo_target]
    lines = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    artifacts = [json.loads(line) for line in lines]
    return next(a["executable"] for a in artifacts if a.get("executable") and a["target"]["name"] == name)


def installed(program: str, package: str) -> str:
    """The path of a peer from a Debian package."""
    path = shutil.which(program, path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")
    return path or sys.exit(f"{program} is missing; on Debian, run: apt-get install {package}")


def cpu_ms(command: list[str], text: str) -> tuple[str, float]:
    """What a command prints when it is given `text`, and the CPU milliseconds of its whole process."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output(command, input=text, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
