"""Objects that the harness describes by their fields and links, and sends as a table with a row for each."""

from __future__ import annotations

from .failures import InvalidError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Layout = dict[str, Any]

# By the name of the type.
LAYOUTS: dict[str, Layout] = {}


def record_class(layout: Layout) -> type:
    blank = False if layout["are_flags"] else 0
    defaults = {**dict.fromkeys(layout["fields"], blank), **dict.fromkeys(layout["links"])}

    def construct(self: Any, *values: Any, **named: Any) -> None:
        if "x" in named:  # LeetCode's name for `val` in one constructor.
            named["val"] = named.pop("x")
        if len(values) > len(defaults) or named.keys() - defaults:
            raise TypeError(f"{layout['class']}() takes {', '.join(defaults)}")
        members = vars(self)
        members.update(defaults, **named)
        members.update(zip(defaults, values))
        if layout["is_list"] and members[layout["links"][0]] is None:
            members[layout["links"][0]] = []

    return type(layout["class"], (), {"__init__": construct})


def from_table(rows: list[list[Any]], layout: Layout, kind: type) -> list[Any]:
    """The nodes, with the root first."""
    nodes: list[Any] = [object.__new__(kind) for _ in rows]
    count = len(layout["fields"])
    for node, row in zip(nodes, rows):
        links = [None if link is None else nodes[link] for link in row[count:]]
        members = row[:count] + ([links] if layout["is_list"] else links)
        for name, member in zip(layout["fields"] + layout["links"], members):
            setattr(node, name, member)
    return nodes


def to_table(root: Any, layout: Layout, originals: set[int]) -> list[list[Any]]:
    nodes = [root]
    places: dict[int, int | None] = {id(None): None, id(root): 0}
    rows = []
    for node in nodes:
        if id(node) in originals:
            raise InvalidError("a copy that shares a node with the original")
        try:
            fields = [getattr(node, name) for name in layout["fields"]]
            links = [getattr(node, name) for name in layout["links"]]
            links = list(links[0] or ()) if layout["is_list"] else links
        except (AttributeError, TypeError):
            raise InvalidError(f"a value of type {type(node).__name__} in place of `{layout['class']}`") from None
        for link in links:
            if id(link) not in places:
                places[id(link)] = len(nodes)
                nodes.append(link)
        rows.append(fields + [places[id(link)] for link in links])
    return rows
