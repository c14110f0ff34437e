"""The waits of an evening's practice: the first run, slow katas, time limits, many files, and `watch`."""

from __future__ import annotations

import os
import pty
import select
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import tomllib
from bench import KATA, LANGUAGES, REPOSITORY, SNAKES, edited, medians, ratio, run, write

FILES = 40
# Seconds between two saves.
PAUSE = 2
# In seconds, for a kata that sets none.
TIME_LIMITS = {"py": 4, "cpp": 1}


def test_edited(folder: Path, extension: str, env: dict[str, str] | None = None) -> None:
    run(folder, KATA, "test", write(folder / f"{SNAKES}.{extension}", edited(extension)), says="accepted", env=env)


def first_run(folder: Path) -> None:
    def on_an_empty_cache(extension: str) -> None:
        test_edited(folder, extension, {**os.environ, "KATA_CACHE_DIR": tempfile.mkdtemp(dir=folder)})

    for extension, goal in {"cpp": "4", "java": "3", "rs": "3", "py": "2", "js": ""}.items():
        # The second run on a cache builds what the first left for later.
        test_edited(folder, extension)
        seconds = medians(3, partial(on_an_empty_cache, extension), partial(test_edited, folder, extension))
        ratio(f"{LANGUAGES[extension]}, the first verdict, against a later one", goal, seconds)


def blind_75(folder: Path) -> None:
    def seconds(kata: str) -> float:
        source = (REPOSITORY / "solutions" / kata / "reference.py").read_text()
        solution = write(folder / f"{kata}.py", f"{source}# A copy of the reference is not compared with it.\n")
        return medians(3, partial(run, folder, KATA, "test", solution, says="accepted"))[0]

    sections = tomllib.loads((REPOSITORY / "lists/blind-75.toml").read_text())["section"]
    slowest = sorted(((seconds(kata), kata) for section in sections for kata in section["katas"]), reverse=True)
    snakes = seconds(SNAKES)
    for words, place, goal in [
        ("median", len(slowest) // 2, ""),
        ("slowest tenth starts", 7, "3"),
        ("slowest", 0, "10"),
    ]:
        own, kata = slowest[place]
        ratio(f"Python on the Blind 75, against Snakes and Ladders: the {words} (`{kata}`)", goal, [own, snakes])


def time_limits(folder: Path) -> None:
    for solution in sorted((REPOSITORY / "benches/exponential").iterdir()):
        seconds = medians(1, partial(run, folder, KATA, "test", solution, says="time limit", code=1))
        ratio(f"`{solution.name}`, exponential, against the limit", "1.5", [*seconds, TIME_LIMITS[solution.suffix[1:]]])


def many_files(folder: Path) -> None:
    def together(extension: str) -> None:
        for index in range(FILES):
            write(folder / f"{extension}/{index}/{SNAKES}.{extension}", edited(extension))
        run(folder, KATA, "test", extension, says=f"{FILES} accepted")

    for extension, goal in {"java": "0.25", "cpp": "0.4"}.items():
        (one,), (all_at_once,) = (
            medians(9, partial(test_edited, folder, extension)),
            medians(1, partial(together, extension)),
        )
        ratio(f"{LANGUAGES[extension]}, {FILES} files, against {FILES} runs", goal, [all_at_once, FILES * one])


def watching(folder: Path) -> None:
    def save_to_verdict(solution: Path, screen: int) -> float:
        # What is shown during the pause is about the last save.
        while select.select([screen], [], [], PAUSE)[0]:
            os.read(screen, 1 << 16)
        began, shown = time.perf_counter(), b""
        write(solution, edited(solution.suffix[1:]))
        while b" cases" not in shown.partition(b"testing")[2].partition(b"accepted")[2]:
            if not select.select([screen], [], [], 60)[0]:
                raise SystemExit(f"`watch` showed no verdict: {shown[-2000:]!r}")
            shown += os.read(screen, 1 << 16)
        return time.perf_counter() - began

    def test_after_a_pause(extension: str) -> float:
        time.sleep(PAUSE)
        began = time.perf_counter()
        test_edited(folder, extension)
        return time.perf_counter() - began

    for extension, name in LANGUAGES.items():
        solution, (screen, terminal) = write(folder / f"watched/{SNAKES}.{extension}", edited(extension)), pty.openpty()
        command = [KATA, "watch", str(solution)]
        with subprocess.Popen(command, cwd=folder, stdin=terminal, stdout=terminal, stderr=terminal) as watch:
            try:
                saves = [save_to_verdict(solution, screen) for _ in range(6)]
            finally:
                watch.kill()
        seconds = [median(saves[1:]), median(test_after_a_pause(extension) for _ in range(5))]
        ratio(f"{name}, save to verdict in `watch`, against `kata test`", "0.3" if name == "Java" else "1", seconds)


def main(scratch: Path) -> None:
    for wait in [first_run, blind_75, time_limits, many_files, watching]:
        wait(scratch)
