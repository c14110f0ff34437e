"""Gives a solution a stack that is deep, yet overflows before memory runs out."""

from __future__ import annotations

import _thread  # It is documented, and much quicker to import than `threading`.
import faulthandler
import sys
from os import _exit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A stack of 256 MB gives LeetCode's own limit, 550,000. Before 3.11 a call takes twice the memory.
CALLS_PER_MB = 2150 if sys.hexversion >= 0x030B0000 else 1600
# With it the harness stops a solution that takes too long, and asks where it is.
SIGTERM = 15


def run(work: Callable[[], object], stack_mb: int) -> None:
    """Runs `work`, which ends the process, on a thread of its own."""

    def deeply() -> None:
        try:
            _thread.stack_size(0)
            # Should the machine's stack give out first, the harness reads what this prints.
            faulthandler.enable(2, all_threads=False)
            faulthandler.register(SIGTERM, 2, all_threads=True, chain=True)
            limit_recursion(stack_mb * CALLS_PER_MB)
            work()
        except BaseException:
            sys.__excepthook__(*sys.exc_info())
        _exit(1)

    _thread.stack_size(stack_mb << 20)
    _thread.start_new_thread(deeply, ())
    forever = _thread.allocate_lock()
    forever.acquire()
    forever.acquire()


def limit_recursion(limit: int) -> None:
    """A solution may lower the limit, but not raise it."""
    set_limit = sys.setrecursionlimit
    set_limit(limit)
    sys.setrecursionlimit = lambda wanted: set_limit(min(wanted, limit))
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        lift_native_limit(limit)


def lift_native_limit(limit: int) -> None:
    """Python 3.12 and 3.13 end recursion through native code, such as `@cache`, after a few thousand calls.

    They have no setting for it, so this writes the count of the calls that are left. It follows the recursion limit
    in the thread's state, whose layout is the same in all releases of a version. It is written only once the public
    C API has been seen to count in it.
    """
    try:
        import ctypes
    except ImportError:  # The toolchain has a caveat for this.
        return
    api = ctypes.pythonapi
    api.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
    fields = api.PyThreadState_Get()
    for count in range(7, 17):
        if fields[count - 1] == limit:
            before = fields[count]
            api.Py_EnterRecursiveCall(b"")
            is_counted = fields[count] == before - 1
            api.Py_LeaveRecursiveCall()
            if is_counted:
                fields[count] = limit * 3 // 2  # Such a call counts three.
            return
