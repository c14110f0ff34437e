"""`kata` beside its peers, on one solution and 200 small cases."""

from __future__ import annotations

import json
import shutil
import sys
from functools import partial
from pathlib import Path

from bench import KATA, LANGUAGES, REPOSITORY, SNAKES, as_toml, cases, edited, medians, ratio, run, write

ROUNDS = 9
CASES = cases(200)
ANSWERS = "".join(f"{answer}\n" for _, answer in CASES)
FLOORS = REPOSITORY / "benches/floors"


def as_lines(board: list[list[int]]) -> str:
    return f"{len(board)} {' '.join(str(cell) for row in board for cell in row)}\n"


class Contest:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        run(folder, sys.executable, "-m", "venv", "peers")
        run(folder, "peers/bin/pip", "install", "--quiet", "pytest", "online-judge-tools", "setuptools")
        write(folder / "bench.toml", as_toml(CASES))
        write(folder / "cases.json", json.dumps(CASES))
        write(folder / "boards.txt", "".join(as_lines(board) for board, _ in CASES))
        write(folder / "Cargo.toml", '[package]\nname = "peer"\nedition = "2024"\n[lib]\ndoctest = false\n')
        for index, (board, answer) in enumerate(CASES):
            write(folder / f"test/{index}.in", as_lines(board))
            write(folder / f"test/{index}.out", f"{answer}\n")

    def kata(self, extension: str, *, edit: bool = True, generate: bool = False, size: int | None = None) -> None:
        solution = self.folder / f"{SNAKES}.{extension}"
        if edit:
            write(solution, edited(extension, size))
        flags = [] if generate else ["--case", "bench", "--generate", "0"]
        says = "wrong answer" if size else "accepted" if generate else "accepted on 200 written cases"
        run(self.folder, KATA, "test", solution, "--cases", "bench.toml", *flags, says=says, code=int(bool(size)))

    def kata_with_own_copy(self, solution: Path) -> None:
        flags = ["--cases", "../bench.toml", "--case", "bench", "--generate", "0"]
        run(solution.parent, KATA, "test", solution, *flags, says="accepted on 200 written cases")

    def cargo_test(self, *, edit: bool = True) -> None:
        if edit:
            boards = [json.dumps(board).replace("[", "vec![") for board, _ in CASES]
            tests = "".join(
                f"#[test] fn case_{index}() {{ assert_eq!(Solution::snakes_and_ladders({board}), {answer}); }}\n"
                for index, (board, (_, answer)) in enumerate(zip(boards, CASES))
            )
            write(self.folder / "src/lib.rs", f"{edited('rs')}pub struct Solution;\n{tests}")
        run(self.folder, "cargo", "test", "--quiet", says="200 passed")

    def go_test(self) -> None:
        boards = [json.dumps(board).replace("[", "{").replace("]", "}") for board, _ in CASES]
        rows = "".join(f"{{[][]int{board}, {answer}}},\n" for board, (_, answer) in zip(boards, CASES))
        write(self.folder / "go/go.mod", "module peer\n\ngo 1.22\n")
        write(self.folder / "go/solution.go", edited("go"))
        write(self.folder / "go/cases_test.go", f"package solution\n\nvar cases = []testCase{{\n{rows}}}\n")
        shutil.copy(FLOORS / "solution_test.go", self.folder / "go")
        run(self.folder / "go", "go", "test", says="ok")

    def pytest(self) -> None:
        write(self.folder / "solution.py", edited("py"))
        shutil.copy(FLOORS / "test_solution.py", self.folder)
        run(self.folder, "peers/bin/pytest", "--quiet", "test_solution.py", says="200 passed")

    def oj(self) -> None:
        self.compile_cpp()
        run(self.folder, "peers/bin/oj", "test", "--command", "./a.out", says="200 cases")

    def compile_cpp(self) -> None:
        write(self.folder / "solution.hpp", edited("cpp"))
        run(self.folder, "g++", "-std=c++20", "-O2", "-I.", FLOORS / "main.cpp")

    def floor(self, extension: str) -> None:
        """The bare compiler or interpreter, and one process that prints every answer."""
        command: list[str | Path]
        if extension == "cpp":
            self.compile_cpp()
            command = ["./a.out"]
        elif extension == "java":
            write(self.folder / "Solution.java", f"import java.util.*;\n{edited('java')}")
            run(self.folder, "javac", "-d", "classes", "Solution.java", FLOORS / "Main.java")
            command = [program("java"), "-cp", "classes", "Main"]
        else:
            main = write(
                self.folder / f"main.{extension}", edited(extension) + (FLOORS / f"main.{extension}").read_text()
            )
            if extension == "rs":
                run(self.folder, "rustc", "--edition=2024", main)
            starters: dict[str, list[str | Path]] = {
                "rs": ["./main"],
                "py": [sys.executable, "-I", "-S", main],
                "js": [program("node"), main],
            }
            command = starters[extension]
        with (self.folder / "boards.txt").open() as boards:
            run(self.folder, *command, says=ANSWERS, env={}, stdin=boards)


def program(name: str) -> str:
    return shutil.which(name) or name


def main(scratch: Path) -> None:
    contest, timed = Contest(scratch), partial(medians, ROUNDS)
    kata = contest.kata
    ratio("Rust, edited, against `cargo test`", "0.5", timed(partial(kata, "rs"), contest.cargo_test))
    unchanged = medians(5 * ROUNDS, partial(kata, "rs", edit=False), partial(contest.cargo_test, edit=False))
    ratio("Rust, unchanged, against `cargo test`", "0.3", unchanged)
    (scratch / "own/katas").mkdir(parents=True)
    run(scratch / "own", KATA, "new", SNAKES, "--copy", SNAKES)
    for name in [SNAKES, "909"]:
        own = partial(contest.kata_with_own_copy, write(scratch / f"own/{name}.rs", edited("rs")))
        unchanged = medians(5 * ROUNDS, own, partial(contest.cargo_test, edit=False))
        ratio(f"The same for `{name}.rs`, with the workspace's own copy of the kata", "0.3", unchanged)
    ratio("Python, edited, against pytest", "0.2", timed(partial(kata, "py"), contest.pytest))
    ratio("C++, edited, against `g++ -O2` and `oj test`", "0.25", medians(3, partial(kata, "cpp"), contest.oj))
    ratio("Go, edited, against `go test`", "0.8", timed(partial(kata, "go"), contest.go_test))
    for generate, cases_run in [(False, "200 cases"), (True, "the default run")]:
        scripts = timed(partial(kata, "ts", generate=generate), partial(kata, "js", generate=generate))
        ratio(f"TypeScript, edited, against JavaScript, on {cases_run}", "1.2", scripts)
    for extension, name in LANGUAGES.items():
        written, whole = partial(kata, extension), partial(kata, extension, generate=True)
        alone, generated, floor = timed(written, whole, partial(contest.floor, extension))
        ratio(f"{name}, edited, against its floor", {"java": "0.7", "js": "2"}.get(extension, ""), [alone, floor])
        ratio(f"{name}, edited, with generated cases, against without", "2", [generated, alone])
    wrong = timed(partial(kata, "py", generate=True, size=4), partial(kata, "py", generate=True))
    ratio("Python, a wrong answer shrunk and shown, against a pass", "0.3 s more", wrong)
