"""Turns the values of a request into what a solution takes."""

from __future__ import annotations

from .api import HIDDEN
from .records import LAYOUTS, from_table
from .supplied import DIRECTIONS, OURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

CELLS = {
    f"{walls:x}": {**{side: bool(walls >> bit & 1) for bit, side in enumerate("nesw")}, "visited": False}
    for walls in range(16)
}


class Arguments:
    """`values` and `nodes` have an item for every parameter, passed or not."""

    __slots__ = ("nodes", "passed", "values")

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.nodes: list[list[Any]] = []
        self.passed: list[Any] = []


class Reader:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.node_classes: dict[str, Callable[[int], Any]] = {}

    def read(self, params: list[dict[str, Any]], values: list[Any]) -> Arguments:
        arguments = Arguments()
        for param, raw in zip(params, values):
            role = param["role"]
            nodes: list[Any] = []
            value = raw
            if param["api"]:
                HIDDEN.hide(raw)
                value = self.namespace[param["api"]["class"]]() if is_passed(param) else None
            elif role == "plain":
                value = self.build(raw, param["type"], nodes)
            elif "node_of" in role:
                value = next(node for node in arguments.nodes[role["node_of"]] if node.val == raw)
            elif raw >= 0:
                source, target = role["link"]
                if arguments.nodes[source]:
                    arguments.nodes[source][-1].next = arguments.nodes[target][raw]
                else:
                    arguments.values[source] = arguments.nodes[target][raw]
            arguments.values.append(value)
            arguments.nodes.append(nodes)
        arguments.passed = [value for param, value in zip(params, arguments.values) if is_passed(param)]
        return arguments

    def build(self, raw: Any, ty: str, nodes: list[Any]) -> Any:
        """Adds the nodes that it makes to `nodes`."""
        if ty == "directions":
            DIRECTIONS.rewind(raw["orders"])
            return None
        if is_plain(ty):
            return raw
        if ty == "maze":
            return [[CELLS[digit].copy() for digit in row] for row in raw["walls"]]
        element = element_of(ty)
        if element:
            return [self.build(item, element, nodes) for item in raw]
        if not raw:
            return None
        if ty in LAYOUTS:
            made = from_table(raw, LAYOUTS[ty], self.record_class(LAYOUTS[ty]["class"]))
        elif ty == "ListNode":
            made = linked_list(raw, self.node_class("ListNode", "next"))
        elif ty == "TreeNode":
            made = tree(raw, self.node_class("TreeNode", "left", "right"))
        else:
            made = graph(raw, self.node_class("Node", "neighbors"))
        nodes += made
        return made[0]

    def node_class(self, name: str, *links: str) -> Callable[[int], Any]:
        """The solution's own copy, if it will do: that may have methods of its own."""
        if name not in self.node_classes:
            chosen: Any = self.namespace.get(name)
            try:
                sample = chosen(7)
                hash(sample)
                will_do = sample.val == 7 and not any(getattr(sample, link) for link in links)
            except Exception:
                will_do = False
            self.node_classes[name] = chosen if will_do else OURS[name]  # type: ignore[assignment]
        return self.node_classes[name]

    def record_class(self, name: str) -> Any:
        """The same for a class whose constructor is not called."""
        own = self.namespace.get(name)
        return own if isinstance(own, type) and vars(own).get("__hash__", hash) else OURS[name]


def is_passed(param: dict[str, Any]) -> bool:
    is_hidden = param["type"] == "directions" or (param["type"] == "int" and param["api"])
    return not is_hidden and "link" not in param["role"]


def is_plain(ty: str) -> bool:
    """Whether JSON gives its values as they are."""
    return ty.islower() and ty != "maze"


def element_of(ty: str) -> str:
    """The element type of an array or list, and nothing for any other type."""
    if ty.endswith("[]"):
        return ty[:-2]
    return ty[5:-1] if ty.startswith("list<") else ""


def linked_list(values: list[int], make: Callable[[int], Any]) -> list[Any]:
    nodes = list(map(make, values))
    for node, following in zip(nodes, nodes[1:]):
        node.next = following
    return nodes


def tree(slots: list[int | None], make: Callable[[int], Any]) -> list[Any]:
    made = [None if value is None else make(value) for value in slots]
    nodes = [node for node in made if node is not None]
    for parent, left, right in zip(nodes, made[1::2], [*made[2::2], None]):
        parent.left, parent.right = left, right
    return nodes


def graph(adjacency: list[list[int]], make: Callable[[int], Any]) -> list[Any]:
    nodes = [make(index + 1) for index in range(len(adjacency))]
    for node, neighbours in zip(nodes, adjacency):
        node.neighbors = [nodes[value - 1] for value in neighbours]
    return nodes
