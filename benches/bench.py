"""What the benchmarks share: the binary, Snakes and Ladders cases, and timing."""

from __future__ import annotations

import itertools
import json
import os
import random
import re
import subprocess
import time
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Any

REPOSITORY = Path(__file__).resolve().parent.parent
KATA = os.environ.get("KATA", str(REPOSITORY / "target/release/kata"))
SNAKES = "snakes-and-ladders"
LANGUAGES = {"rs": "Rust", "py": "Python", "cpp": "C++", "java": "Java", "js": "JavaScript"}
# An edit adds a test for a size that no board has, so the code is new and its answers are not.
GUARDS = {
    "rs": "if board.len() == {} {{ return 0; }}",
    "py": "        if len(board) == {}: return 0",
    "cpp": "if (board.size() == {}) return 0;",
    "java": "if (board.length == {}) return 0;",
    "js": "if (board.length === {}) return 0;",
    "ts": "if (board.length === {}) return 0;",
    "go": "if len(board) == {} {{ return 0 }}",
}
SIZES = itertools.count(100)

Board = list[list[int]]
Case = tuple[Board, int]


def cases(count: int) -> list[Case]:
    """Small boards with their answers, the same on every run."""
    draw = random.Random(count)
    return [case(draw, draw.randint(2, 6)) for _ in range(count)]


def case(draw: random.Random, side: int) -> Case:
    last = side * side
    jumps = [-1, *(draw.randint(1, last) if draw.random() < 0.3 else -1 for _ in range(last - 2)), -1]
    rolls, queue = {1: 0}, deque([1])
    while queue:
        square = queue.popleft()
        for landing in range(square + 1, min(square + 6, last) + 1):
            end = landing if jumps[landing - 1] == -1 else jumps[landing - 1]
            if end not in rolls:
                rolls[end] = rolls[square] + 1
                queue.append(end)
    rows = [jumps[row * side : (row + 1) * side][:: -1 if row % 2 else 1] for row in range(side)]
    return rows[::-1], rolls.get(last, -1)


def as_toml(some: Sequence[Case], name: str = "bench") -> str:
    return "".join(
        f'[[case]]\nname = "{name} {index}"\ninput.board = {json.dumps(board)}\nexpect = {answer}\n'
        for index, (board, answer) in enumerate(some)
    )


def reference(extension: str) -> str:
    return (REPOSITORY / "solutions" / SNAKES / f"reference.{extension}").read_text()


def edited(extension: str, size: int | None = None) -> str:
    guard = GUARDS[extension].format(next(SIZES) if size is None else size)
    header = r"^.*snakes_?[aA]nd_?[lL]adders.*\bboard\b.*[{:]$"
    source, found = re.subn(header, lambda line: f"{line[0]}\n{guard}", reference(extension), count=1, flags=re.M)
    assert found
    return source


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def run(folder: Path, *command: str | Path, says: str = "", code: int = 0, **setting: Any) -> str:
    """Runs a command, and refuses to time one that did not give the right verdict."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False, **setting)
    printed: str = done.stdout + done.stderr
    if done.returncode != code or says not in printed:
        raise SystemExit(f"{command} ended with {done.returncode}, not with {code} and {says!r}:\n{printed[-2000:]}")
    return printed


def medians(rounds: int, *contenders: Callable[[], object]) -> list[float]:
    """The median seconds of each, taking turns, after one round to warm up."""
    seconds: list[list[float]] = [[] for _ in contenders]
    for _ in range(rounds + 1):
        for own, contender in zip(seconds, contenders):
            began = time.perf_counter()
            contender()
            own.append(time.perf_counter() - began)
    return [median(own[1:]) for own in seconds]


def ratio(work: str, goal: str, seconds: Sequence[float]) -> None:
    ours, theirs = seconds
    print(f"| {work} | {ours / theirs:.2f} | {goal} | {ours:.3f} s, {theirs:.3f} s |", flush=True)
