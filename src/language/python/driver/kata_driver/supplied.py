"""What a solution may use without defining or importing it."""

from __future__ import annotations

import sys

from .api import api_class, functions
from .homes import HOMES
from .records import LAYOUTS, record_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r})"


class Node:
    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


class Directions:
    """The orders of the current case, four letters each."""

    def __init__(self) -> None:
        self.rewind("nesw")

    def rewind(self, letters: str) -> None:
        self.letters = letters
        self.at = 0

    def next_order(self) -> list[str]:
        at = self.at
        self.at = (at + 4) % len(self.letters)
        return list(self.letters[at : at + 4])


DIRECTIONS = Directions()

OURS: dict[str, object] = {
    "ListNode": ListNode,
    "TreeNode": TreeNode,
    "Node": Node,
    "randomize_direction": DIRECTIONS.next_order,
    "randomizeDirection": DIRECTIONS.next_order,
}

SORTED_CONTAINERS = {
    "sortedcontainers": "",
    **dict.fromkeys(("SortedList", "SortedKeyList", "SortedDict", "SortedSet"), "sortedcontainers"),
}


def add_described(hello: dict[str, Any]) -> dict[str, object]:
    """Adds what only this kata supplies. Returns its API, which replaces any stand-in of the solution's."""
    LAYOUTS.update(hello["records"])
    OURS.update({layout["class"]: record_class(layout) for layout in LAYOUTS.values()})
    names: dict[str, object] = {}
    for function in hello["interface"].get("functions", ()):
        for param in function["params"]:
            if api := param["api"]:
                names = functions(api) if param["type"] == "int" else {api["class"]: api_class(api)}
    OURS.update(names)
    return names


def supply(names: Iterable[str]) -> dict[str, object]:
    """Our own definitions, and those of `names` that LeetCode imports."""
    homes = {**HOMES, **SORTED_CONTAINERS}
    wanted = set(names)
    if not wanted.isdisjoint(("eval", "exec", "globals")):
        wanted.update(HOMES)
    namespace = {**OURS, "quit": sys.exit}
    for name in wanted.intersection(homes):
        try:
            module = __import__(homes[name] or name)
        except ImportError:
            continue
        namespace[name] = getattr(module, name, None) if homes[name] else module
    return namespace
