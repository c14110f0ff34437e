"""The three kinds of call: a function, the methods of a class in turn, and a round trip."""

from __future__ import annotations

from time import process_time_ns

from . import lookup
from .answers import Writer, kind_of
from .arguments import Arguments, Reader, is_passed, is_plain
from .failures import InvalidError, UnfitError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .loading import Program

    Spec = dict[str, Any]

IMMUTABLE = frozenset((int, bool, float, str, type(None)))


def bind(program: Program, interface: Spec) -> list[Call]:
    """What serves each index of a request."""
    if "class" in interface:
        return [ClassCall(program, interface["class"])]
    if "round_trip" in interface:
        return [kind(program, interface["round_trip"]) for kind in (RoundTripCall, EncodeCall, DecodeCall)]
    return [FunctionCall(program, function) for function in interface["functions"]]


class Call:
    # The CPU time that the solution took for the last request.
    ns = 0

    def answer(self, values: list[Any]) -> str:
        """The value of the reply, in JSON."""
        raise NotImplementedError

    def timed(self, find: Callable[[], Any], arguments: list[Any]) -> Any:
        started = process_time_ns()
        result = find()(*arguments)
        if hasattr(result, "__next__"):  # A generator has its work still to do.
            result = list(result)
        self.ns += process_time_ns() - started
        return result


class FunctionCall(Call):
    def __init__(self, program: Program, spec: Spec) -> None:
        self.spec = spec
        self.find = lookup.find_function(program, "Solution", spec["name"], count_passed(spec))
        self.reader = Reader(program.namespace)

    def answer(self, values: list[Any]) -> str:
        self.ns = 0
        arguments = self.reader.read(self.spec["params"], values)
        return Writer().answer(self.spec, arguments, self.timed(self.find, arguments.passed))


class ClassCall(Call):
    def __init__(self, program: Program, spec: Spec) -> None:
        name, methods = spec["name"], spec["methods"]
        classes = lookup.own_classes(program)
        owner = classes.get(lookup.spelling(name, classes) or "")
        owner = owner or lookup.find_class(program, name, [method["name"] for method in methods])
        if owner is None:
            raise UnfitError(f"no class is named `{name}`, and no other has its methods")
        lookup.check_constructor(program, owner, count_passed(spec))
        self.owner = owner
        self.params = spec["params"]
        self.spellings = {
            method["name"]: lookup.checked_method(program, owner, method["name"], count_passed(method))
            for method in methods
        }
        self.specs = {method["name"]: method for method in methods}
        # A case may make 100,000 calls. These take their arguments as JSON gives them, and no answer refers to those.
        self.simple = {method["name"] for method in methods if is_simple(method)}
        self.void = {method["name"] for method in methods if method["returns"] == "nothing"}
        self.reader = Reader(program.namespace)

    def answer(self, values: list[Any]) -> str:
        self.ns = 0
        names, lists = values[0][1:], values[1][1:]
        given = {
            index: self.reader.read(self.specs[name]["params"], lists[index])
            for index, name in enumerate(names)
            if name not in self.simple
        }
        for index, arguments in given.items():
            lists[index] = arguments.passed
        first = self.reader.read(self.params, values[1][0])
        writer, spellings, void, none = Writer(), self.spellings, self.void, Arguments()
        results: list[Any] = []
        written: dict[int, str] = {}
        started = process_time_ns()
        instance = self.owner(*first.passed)
        for name, passed in zip(names, lists):
            result = getattr(instance, spellings[name])(*passed)
            # A later call may change a list, so it is written now, with the clock stopped.
            if type(result) not in IMMUTABLE or len(results) in given:
                self.ns += process_time_ns() - started
                written[len(results)] = writer.answer(self.specs[name], given.get(len(results), none), result)
                started = process_time_ns()
            results.append(result)
        self.ns += process_time_ns() - started
        parts = [
            "null" if name in void else written.get(index) or writer.answer(self.specs[name], none, results[index])
            for index, name in enumerate(names)
        ]
        return f"[{','.join(['null', *parts])}]"


class RoundTripCall(Call):
    def __init__(self, program: Program, spec: Spec) -> None:
        self.spec = spec
        self.encode = lookup.find_function(program, spec["class"], spec["encode"], 1)
        self.decode = lookup.find_function(program, spec["class"], spec["decode"], 1)
        self.reader = Reader(program.namespace)

    def answer(self, values: list[Any]) -> str:
        self.ns = 0
        return self.decoded(self.encoded(values))

    def encoded(self, values: list[Any]) -> str | None:
        text = self.timed(self.encode, self.reader.read([self.spec["param"]], values).passed)
        # None often stands for the empty tree, and LeetCode hands it on as it is.
        if text is not None and not isinstance(text, str):
            raise InvalidError(f"{kind_of(text)} from `{self.spec['encode']}`, not a string")
        return text

    def decoded(self, text: str | None) -> str:
        return Writer(takes_numerals=True).write(self.timed(self.decode, [text]), self.spec["param"]["type"])


class EncodeCall(RoundTripCall):
    def answer(self, values: list[Any]) -> str:
        self.ns = 0
        return Writer().write(self.encoded(values), "string")


class DecodeCall(RoundTripCall):
    def answer(self, values: list[Any]) -> str:
        self.ns = 0
        return self.decoded(values[0])


def is_simple(spec: Spec) -> bool:
    are_plain = all(
        param["role"] == "plain" and is_passed(param) and is_plain(param["type"]) for param in spec["params"]
    )
    return are_plain and not spec["after"] and (spec["returns"] == "nothing" or "value" in spec["returns"])


def count_passed(spec: Spec) -> int:
    return sum(map(is_passed, spec["params"]))
