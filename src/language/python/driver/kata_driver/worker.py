"""The worker's life: take the first request, load the solution, answer calls until they end."""

from __future__ import annotations

import gc
import sys
from os import _exit, write

from . import stack
from .calls import bind
from .failures import InvalidError, UnfitError, crash, quote
from .loading import load
from .quick_json import parse
from .supplied import add_described

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

END_OF_PRINTS = b"\x00\x1ek\x00"
# With the usual 700, most of the time for a large tree or trie goes into looking for cycles that are not there.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


class Channel:
    """Requests, replies and prints. It holds its own references, for a solution may replace those in `sys`."""

    def __init__(self) -> None:
        self.requests = open(3, "rb")  # noqa: SIM115
        self.replies = open(4, "wb")  # noqa: SIM115
        # Written line by line, so that a solution that is ended for its time has been heard.
        self.prints = open(1, "w", 1, "utf-8", "backslashreplace", closefd=False)  # noqa: SIM115
        sys.stdout = sys.stderr = self.prints

    def receive(self) -> Any:
        line = self.requests.readline()
        if not line:
            _exit(0)
        return parse(line.decode())[0]

    def send(self, reply: bytes) -> None:
        for stream in (self.prints, sys.stdout, sys.__stdout__):
            try:  # noqa: SIM105
                stream.flush()  # type: ignore[union-attr]
            except Exception:  # The solution closed it, or put something else in its place.
                pass
        write(1, END_OF_PRINTS)
        self.replies.write(reply + b"\n")
        self.replies.flush()


def start(solution: str, expected: str, libraries: list[str]) -> None:
    """`expected` is the signature that a refusal shows."""
    sys.path += libraries
    del sys.argv[1:]
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    channel = Channel()
    hello = channel.receive()
    stack.run(lambda: serve(channel, solution, expected, hello), hello["stack_mb"])


def serve(channel: Channel, solution: str, expected: str, hello: dict[str, Any]) -> NoReturn:
    api = add_described(hello)
    channel.send(b'{"started":true}')
    try:
        program = load(solution)
        program.namespace.update(api)
        calls = bind(program, hello["interface"])
    except UnfitError as unfit:
        channel.send(unfit.reply(expected))
        _exit(0)
    except BaseException as error:
        channel.send(crash(error))
        _exit(0)
    channel.send(b'{"ready":true}')
    while True:
        index, *arguments = channel.receive()
        call = calls[index]
        try:
            value = call.answer(arguments)
            reply = f'{{"ns":{call.ns},"value":{value}}}'.encode()
        except InvalidError as invalid:
            reply = f'{{"ns":{call.ns},"invalid":{quote(str(invalid))}}}'.encode()
        except BaseException as error:
            reply = crash(error)
        channel.send(reply)
