"""How `kata` grows with more submissions, cases, cells and cores."""

from __future__ import annotations

import json
import re
import subprocess
import time
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from bench import KATA, REPOSITORY, SNAKES, as_toml, cases, medians, ratio, reference, run, write

WRITTEN = ["--case", "bench", "--generate", "0"]
HOSTILE = """import os
class Solution:
    def snakesAndLadders(self, board):
        hoard = [bytearray(1 << 20) for _ in range(300)]
        while hoard:
            os.write(1, b"x" * 65536)
"""


def watched(folder: Path, *arguments: str) -> tuple[float, int, list[Any]]:
    """The seconds of a run, the peak megabytes of the harness without its workers, and the results."""
    began, peak_kb = time.perf_counter(), 0
    command = [KATA, "test", *arguments, "--report", "json=report.json"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as harness:
        while harness.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{harness.pid}/status").read_text())
            peak_kb = int(found[1]) if found else peak_kb
            time.sleep(0.01)
    return time.perf_counter() - began, peak_kb // 1024, json.loads((folder / "report.json").read_text())["results"]


def submissions(folder: Path, count: int, *flags: str, hostile: bool = False) -> tuple[float, int]:
    write(folder / f"katas/{SNAKES}/cases/bench.toml", as_toml(cases(200)))
    for index in range(count):
        write(folder / f"solutions/{SNAKES}/user{index}.py", f"{reference('py')}# {folder.name} {index}\n")
    if hostile:
        write(folder / f"solutions/{SNAKES}/hostile.py", HOSTILE)
    seconds, peak_mb, results = watched(folder, *WRITTEN, *flags)
    passed = [result["solution"] for result in results if result["verdict"] == "accepted" and result["passed"] == 200]
    assert len(passed) == count and len(results) == count + hostile and not any("hostile" in name for name in passed)
    return seconds, peak_mb


def many_cases(folder: Path, files: int) -> tuple[float, int]:
    thousand = cases(1000)
    for index in range(files):
        write(folder / f"katas/{SNAKES}/cases/{index}.toml", as_toml(thousand, f"bench {index}"))
    write(folder / f"solutions/{SNAKES}/mine.rs", reference("rs"))
    seconds, peak_mb, [result] = watched(folder, *WRITTEN)
    assert result["verdict"] == "accepted" and result["passed"] == 1000 * files
    return seconds, peak_mb


def maze(folder: Path, side: int) -> partial[str]:
    given = f"{{ width = {side}, height = {side}, seed = 1 }}"
    file = write(folder / f"{side}.toml", f'[[case]]\nname = "bench"\ninput = {given}\n')
    solution = REPOSITORY / "solutions/perfect-maze/reference.rs"
    return partial(run, folder, KATA, "test", solution, "--cases", file, *WRITTEN, says="accepted on 1 written case")


def stress(folder: Path, extension: str) -> str:
    solution = write(folder / f"{SNAKES}.{extension}", reference(extension) + "\n")
    runs = (run(folder, KATA, "stress", solution, "--for", "4s", says="no failure") for _ in range(5))
    rates = sorted(int(printed.split(" at ")[-1].split()[0]) for printed in runs)
    return f"{median(rates):,} ({rates[0]:,} to {rates[-1]:,})"


def main(scratch: Path) -> None:
    submissions(scratch / "warm", 1)
    (few, _), (many, peak) = submissions(scratch / "a", 100), submissions(scratch / "b", 1000, hostile=True)
    ratio(f"1,000 Python submissions and a hostile one ({peak} MB), against 100", "10, under 100 MB", [many, few])
    turns = [[submissions(scratch / "jobs", 200, "--jobs", jobs)[0] for jobs in "12"] for _ in range(3)]
    ratio("200 submissions with `--jobs 1`, against `--jobs 2`", "at least 1.7", list(map(median, zip(*turns))))
    (few, _), (many, peak) = many_cases(scratch / "c", 10), many_cases(scratch / "d", 100)
    ratio(f"100,000 cases in 100 files ({peak} MB), against 10,000", "at most 12, and 250 MB", [many, few])
    mazes = medians(5, maze(scratch, 1000), maze(scratch, 316))
    ratio("a 1,000×1,000 maze, against a tenth of the cells", "at most 12", mazes)
    print(f"\n`kata stress`, boards a second: Rust {stress(scratch, 'rs')}, Python {stress(scratch, 'py')}")
    print(f"`kata list`: {medians(9, partial(run, scratch, KATA, 'list', says=SNAKES))[0] * 1000:.0f} ms")
