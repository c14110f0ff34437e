"""Imports `json` with its regular expressions compiled only if they are used.

The driver's calls use none, and importing `re` would take a quarter of a worker's start.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class LazyRe:
    """Stands in for `re` during the import."""

    MULTILINE, DOTALL, VERBOSE = 8, 16, 64

    def compile(self, *arguments: Any) -> LazyPattern:
        return LazyPattern(arguments)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(real_re(), name)


class LazyPattern:
    def __init__(self, arguments: tuple[Any, ...]) -> None:
        self.arguments = arguments

    def __getattr__(self, method: str) -> Any:
        return lambda *given, **named: getattr(real_re().compile(*self.arguments), method)(*given, **named)


def withdraw() -> None:
    if isinstance(sys.modules.get("re"), LazyRe):
        del sys.modules["re"]


def real_re() -> Any:
    withdraw()
    return __import__("re")


sys.modules.setdefault("re", LazyRe())  # type: ignore[arg-type]
json = __import__("json")
withdraw()
# A solution that uses `json` gets a plain copy of its own.
for module in [name for name in sys.modules if name.partition(".")[0] == "json"]:
    del sys.modules[module]

parse = json.JSONDecoder().raw_decode
to_json: Callable[[object], str] = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
