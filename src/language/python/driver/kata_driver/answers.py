"""Writes what a solution returned as JSON: as it is, even if it is of the wrong type."""

from __future__ import annotations

from _operator import indexOf  # `operator` takes longer to import.

from .api import HIDDEN
from .arguments import element_of, is_plain
from .failures import InvalidError
from .quick_json import to_json
from .records import LAYOUTS, to_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .arguments import Arguments

MAX_DEPTH = 64
# More than fit in an answer. Only a tree that shares its subtrees can grow so large at no cost.
MAX_NODES = 1 << 23
INFINITY = float("inf")
ONLY_INTS = {int}
ONLY_STRINGS = {str}
LINKS = {"ListNode": "next", "TreeNode": "left", "GraphNode": "neighbors"}


class Writer:
    def __init__(self, takes_numerals: bool = False) -> None:
        # LeetCode compares a decoded tree as text, so there a node may hold "7" for 7.
        self.takes_numerals = takes_numerals
        # The identities of nodes that may not be part of the answer.
        self.originals: set[int] = set()

    def answer(self, spec: dict[str, Any], arguments: Arguments, result: Any) -> str:
        text = self.result(spec, arguments, result)
        if not spec["after"]:
            return text
        parts = [text]
        for index in spec["after"]:
            param = spec["params"][index]
            parts.append(str(HIDDEN.calls) if param["api"] else Writer().write(arguments.values[index], param["type"]))
        return f"[{','.join(parts)}]"

    def result(self, spec: dict[str, Any], arguments: Arguments, result: Any) -> str:
        if spec["returns"] == "nothing":
            return "null"
        if "value" in spec["returns"]:
            return self.write(result, spec["returns"]["value"])
        ((source, what),) = spec["returns"].items()
        if source == "tuple":
            if not isinstance(result, (tuple, list)) or len(result) != len(what):
                raise InvalidError(f"{kind_of(result)}, not a tuple of {len(what)} values")
            return f"[{','.join(map(self.write, result, what))}]"
        param = spec["params"][what]
        if source == "argument":
            return self.write(arguments.values[what], param["type"])
        if source == "prefix_of":
            # What lies beyond may be anything, even what JSON cannot hold.
            if isinstance(result, int) and result >= 0:
                del arguments.values[what][result:]
            return plain(result)
        identities = map(id, arguments.nodes[what])
        if source == "copy_of":
            self.originals = set(identities)
            return self.write(result, param["type"])
        if result is None:
            return "-1" if source == "index_in" else "null"
        try:
            index = indexOf(identities, id(result))
        except ValueError:
            raise InvalidError(f"{kind_of(result)} that is not one of the nodes of `{param['name']}`") from None
        return str(index) if source == "index_in" else plain(result.val)

    def write(self, value: Any, ty: str) -> str:
        if value is None or is_plain(ty):
            return plain(value)
        if ty == "maze":
            return maze(value)
        element = element_of(ty)
        if element:
            return f"[{','.join([self.write(item, element) for item in items_of(value)])}]"
        if ty in LAYOUTS:
            return plain(to_table(value, LAYOUTS[ty], self.originals))
        if not (hasattr(value, "val") and hasattr(value, LINKS[ty])):
            raise InvalidError(f"{kind_of(value)}, not a {ty}")
        shape: Callable[[Any], list[Any]] = {"ListNode": self.chain, "TreeNode": self.tree, "GraphNode": self.graph}[ty]
        try:
            return plain(shape(value))
        except (AttributeError, TypeError):
            raise InvalidError(f"a {ty} that links to something that is not a node") from None

    def chain(self, node: Any) -> list[Any]:
        nodes: list[Any] = []
        # A walk that is in a cycle comes back to the mark, which moves on each time that the length has doubled.
        mark = None
        while node is not None:
            if node is mark:
                raise InvalidError("a list with a cycle")
            if not len(nodes) & (len(nodes) - 1):
                mark = node
            nodes.append(node)
            node = node.next
        return self.values_of(nodes)

    def values_of(self, nodes: list[Any]) -> list[Any]:
        values = [node.val for node in nodes]
        are_usual = not self.originals and set(map(type, values)) == ONLY_INTS
        return values if are_usual else list(map(self.value_of, nodes))

    def tree(self, root: Any) -> list[Any]:
        slots = [root]
        seen = set()
        may_have_cycle = True
        for node in slots:
            if node is None:
                continue
            if may_have_cycle and id(node) in seen:
                check_shared_subtrees(root)
                may_have_cycle = False
            seen.add(id(node))
            slots += (node.left, node.right)
        while slots[-1] is None:
            slots.pop()
        return [None if node is None else self.value_of(node) for node in slots]

    def graph(self, first: Any) -> list[Any]:
        nodes = [first]
        seen = {id(first)}
        for node in nodes:
            for neighbour in node.neighbors or ():
                if id(neighbour) not in seen:
                    seen.add(id(neighbour))
                    nodes.append(neighbour)
        adjacency = {self.value_of(node): [other.val for other in node.neighbors or ()] for node in nodes}
        if len(adjacency) < len(nodes):
            raise InvalidError("a graph in which two nodes have the same value")
        if adjacency.keys() != set(range(1, len(nodes) + 1)):
            raise InvalidError(f"a graph whose nodes are not numbered 1 to {len(nodes)}")
        if first.val != 1:
            raise InvalidError(f"node {first.val} of a graph, not node 1")
        return [adjacency[value] for value in sorted(adjacency)]

    def value_of(self, node: Any) -> Any:
        if id(node) in self.originals:
            raise InvalidError("a copy that shares a node with the original")
        value = node.val
        if value is None:
            raise InvalidError("a node whose value is None")
        if self.takes_numerals and isinstance(value, str) and value.removeprefix("-").isdecimal():
            return int(value)
        return value


def check_shared_subtrees(root: Any) -> None:
    """A node that is met twice is harmless, unless it is its own descendant."""
    sizes = {id(None): 0}
    entered = set()
    waiting = [(root, False)]
    while waiting:
        node, is_leaving = waiting.pop()
        if is_leaving:
            size = sizes[id(node)] = 1 + sizes[id(node.left)] + sizes[id(node.right)]
            if size > MAX_NODES:
                raise InvalidError(f"a tree of more than {MAX_NODES} nodes")
        elif id(node) not in sizes:
            if id(node) in entered:
                raise InvalidError("a tree with a cycle")
            entered.add(id(node))
            waiting += ((node, True), (node.left, False), (node.right, False))


def plain(value: Any, depth: int = 0) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        if value.bit_length() > 64:
            raise InvalidError(f"an integer of {value.bit_length()} bits")
        return int.__repr__(value)
    if isinstance(value, float):
        if not -INFINITY < value < INFINITY:
            raise InvalidError("an infinity" if abs(value) == INFINITY else "NaN")
        return float.__repr__(value)
    if isinstance(value, str):
        return string(value)
    if hasattr(value, "tolist"):  # The arrays and numbers of `array` and numpy.
        return plain(value.tolist(), depth + 1)
    if depth >= MAX_DEPTH:
        raise InvalidError(f"a list that holds itself, or is nested more than {MAX_DEPTH} deep")
    items = items_of(value)
    kinds = set(map(type, items))
    if kinds == ONLY_INTS and max(max(items), -min(items)).bit_length() <= 64:
        return repr(items).replace(" ", "")
    if kinds == ONLY_STRINGS and "".join(items).isascii():
        return to_json(items)
    return f"[{','.join([plain(item, depth + 1) for item in items])}]"


def string(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InvalidError("a string that is not Unicode text") from None
    return to_json(text)


def items_of(value: Any) -> list[Any]:
    """Like LeetCode, it takes a tuple, deque, set or any other iterable for a list."""
    if type(value) is list:
        return value
    if isinstance(value, (str, bytes, dict, type)) or not hasattr(value, "__iter__") or hasattr(value, "val"):
        raise InvalidError(kind_of(value))
    return list(value)


def maze(value: Any) -> str:
    rows = [items_of(row) for row in items_of(value)]
    if len(set(map(len, rows))) > 1:
        raise InvalidError("a maze whose rows differ in length")
    if not rows or not rows[0]:
        raise InvalidError("a maze with no cells")
    try:
        return f'{{"walls":{plain(["".join(map(wall_digit, row)) for row in rows])}}}'
    except (KeyError, TypeError, IndexError):
        raise InvalidError("a maze with a cell that is not a dict of the booleans n, e, s and w") from None


def wall_digit(cell: Any) -> str:
    n, e, s, w = cell["n"], cell["e"], cell["s"], cell["w"]
    if not type(n) is type(e) is type(s) is type(w) is bool:
        raise TypeError
    return "0123456789abcdef"[n + 2 * e + 4 * s + 8 * w]


def kind_of(value: object) -> str:
    return "None" if value is None else f"a value of type {type(value).__name__}"
