"""The three kinds of call: a function, the methods of a class in turn, and a round trip."""

from __future__ import annotations

from time import process_time_ns

from . import lookup
from .answers import Writer, kind_of
from .arguments import Reader, is_passed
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
        self.methods = {
            method["name"]: (lookup.checked_method(program, owner, method["name"], count_passed(method)), method)
            for method in methods
        }
        self.reader = Reader(program.namespace)

    def answer(self, values: list[Any]) -> str:
        self.ns = 0
        names, lists = values
        methods = [self.methods[name] for name in names[1:]]
        given = [self.reader.read(spec["params"], raw) for (_, spec), raw in zip(methods, lists[1:])]
        first = self.reader.read(self.params, lists[0])
        writer = Writer()
        results: list[Any] = []
        written: dict[int, str] = {}
        started = process_time_ns()
        instance = self.owner(*first.passed)
        for (name, spec), arguments in zip(methods, given):
            result = getattr(instance, name)(*arguments.passed)
            # A later call may change a list, so it is written now, with the clock stopped.
            if type(result) not in IMMUTABLE or "argument" in spec["returns"]:
                self.ns += process_time_ns() - started
                written[len(results)] = writer.answer(spec, arguments, result)
                started = process_time_ns()
            results.append(result)
        self.ns += process_time_ns() - started
        parts = ["null"]
        for index, result in enumerate(results):
            parts.append(written.get(index) or writer.answer(methods[index][1], given[index], result))
        return f"[{','.join(parts)}]"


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


def count_passed(spec: Spec) -> int:
    return sum(map(is_passed, spec["params"]))
