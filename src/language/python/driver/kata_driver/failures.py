"""The replies that hold no answer."""

from __future__ import annotations

import os

from .quick_json import to_json

SOLUTION = "kata_solution"
FILE = SOLUTION + ".py"
MAX_FRAMES = 40
MAX_MESSAGE = 1000

PYTHON_2 = "this is Python 2, and only Python 3 is run"
# How to install a library for this interpreter. The library's name must follow.
INSTALL = "\n" + os.environ["KATA_INSTALL"]
NO_SORTED_CONTAINERS = f"it needs the library `sortedcontainers`.{INSTALL} sortedcontainers"
# Why a name that the solution takes for granted may be missing.
ABSENT = {
    **dict.fromkeys(("xrange", "raw_input", "unichr", "basestring"), PYTHON_2),
    **dict.fromkeys(("SortedList", "SortedKeyList", "SortedDict", "SortedSet"), NO_SORTED_CONTAINERS),
}


class InvalidError(Exception):
    """What came back is no value. The words follow "returned"."""


class UnfitError(Exception):
    """The solution cannot run."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line

    def reply(self, expected: str) -> bytes:
        message = quote(f"{self}\n{expected}")
        return f'{{"unfit":{message},"line":{self.line or "null"}}}'.encode()


def crash(error: BaseException) -> bytes:
    kind = "error"
    if isinstance(error, RecursionError):
        kind = "stack_overflow"
    elif isinstance(error, MemoryError):
        kind = "out_of_memory"
    frames = ",".join(f'{{"line":{line},"function":{quote(function)}}}' for line, function in trace(error))
    return f'{{"crash":{{"message":{quote(describe(error))},"kind":"{kind}","trace":[{frames}]}}}}'.encode()


def describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"called exit({'' if error.code is None else repr(error.code)}) instead of returning"
    if isinstance(error, RecursionError):
        return "stack overflow (RecursionError)"
    try:
        words = str(error)
    except Exception:
        words = ""
    if len(words) > MAX_MESSAGE:
        words = words[:MAX_MESSAGE] + "…"
    if isinstance(error, NameError):
        words += "".join(f"; {why}" for name, why in ABSENT.items() if f"'{name}'" in words)
    if isinstance(error, ModuleNotFoundError) and error.name:
        words += f". {how_to_install(error.name)}"
    return f"{type(error).__name__}: {words}" if words else type(error).__name__


def how_to_install(module: str) -> str:
    return f"If it is a library, install it.{INSTALL} {module.partition('.')[0]}"


def trace(error: BaseException) -> list[tuple[int, str]]:
    """The solution's own lines and their functions, the innermost first."""
    own = []
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE:
            own.append(step)
        step = step.tb_next
    return [(step.tb_lineno or 1, step.tb_frame.f_code.co_name) for step in reversed(own[-MAX_FRAMES:])]


def quote(text: str) -> str:
    """A message as a JSON string, whatever it holds."""
    return to_json(text.encode(errors="backslashreplace").decode())
