"""Starts a worker under pdb, which stops at the first call of one of the functions that the last argument names."""

from __future__ import annotations

import os
import pdb
import sys
from types import FrameType
from typing import Any

from kata_driver.failures import FILE
from kata_driver.worker import Channel, serve


class Debugger(pdb.Pdb):
    def set_quit(self) -> None:
        """The exception with which pdb quits would count as the solution's crash."""
        os._exit(0)


def await_call(frame: FrameType, event: str, argument: object) -> Any:
    """A class's body has its name too, but no arguments."""
    code = frame.f_code
    if code.co_filename != FILE or code.co_name not in names or not code.co_argcount:
        return None
    debugger = Debugger(skip=["kata_driver.*"])
    debugger.reset()
    debugger.botframe = frame.f_back
    sys.settrace(debugger.trace_dispatch)
    return debugger.trace_dispatch


del sys.path[0]
_, solution, expected, *libraries, listed = sys.argv
sys.path += libraries
sys.setrecursionlimit(100_000)
channel = Channel()
hello = channel.receive()
names = listed.split() + (["__init__"] if "class" in hello["interface"] else [])
sys.settrace(await_call)
serve(channel, solution, expected, hello)
