"""The questions that a solution may ask about a hidden argument."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Secret:
    """The hidden integer or list of the current case."""

    def __init__(self) -> None:
        self.hide(1)

    def hide(self, value: Any) -> None:
        self.value = value
        self.calls = 0

    def at_least(self, number: int) -> bool:
        return self.compare(number) <= 0

    def compare(self, number: int) -> int:
        self.calls += 1
        return int(self.value > number) - int(self.value < number)

    def item(self, index: int) -> int:
        self.calls += 1
        if not 0 <= index < len(self.value):
            raise IndexError(f"the API was asked for index {index}, and the length is {len(self.value)}")
        return int(self.value[index])

    def length(self) -> int:
        return len(self.value)


HIDDEN = Secret()


def functions(api: dict[str, Any]) -> dict[str, Any]:
    return {name: getattr(HIDDEN, query.replace("-", "_")) for name, query in api["methods"]}


def api_class(api: dict[str, Any]) -> type:
    return type(api["class"], (), functions(api))
